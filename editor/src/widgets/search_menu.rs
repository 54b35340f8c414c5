//! A button that opens a list of choices, which typing narrows down.

use super::{
    Label, Widget, button, colors, column, flat_button, header_and_body, is_click, row, scroll_area,
    set_visible,
};
use fyrox::gui::{
    BuildContext, Thickness, UserInterface, VerticalAlignment,
    grid::Column,
    message::{KeyCode, UiMessage},
    popup::{Placement, PopupBuilder, PopupMessage},
    scroll_viewer::ScrollViewerMessage,
    text::TextMessage,
    text_box::{TextBoxBuilder, TextCommitMode},
    widget::{WidgetBuilder, WidgetMessage},
};

pub struct SearchMenu {
    pub button: Widget,
    popup: Widget,
    search_box: Widget,
    scroll_area: Widget,
    no_match: Label,
    choices: Vec<Choice>,
    /// In lower case.
    search: String,
}

struct Choice {
    button: Widget,
    /// The name and the description, in lower case.
    name: String,
    description: String,
}

impl SearchMenu {
    /// Each choice is a name and a description.
    pub fn new<'a>(
        ctx: &mut BuildContext,
        caption: &str,
        tooltip: &str,
        choices: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Self {
        let choices: Vec<Choice> =
            choices.into_iter().map(|(name, description)| Choice::new(ctx, name, description)).collect();
        let search_box = TextBoxBuilder::new(
            WidgetBuilder::new().with_name("search").with_height(22.0).with_margin(Thickness::uniform(1.0)),
        )
        .with_text_commit_mode(TextCommitMode::Immediate)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx)
        .to_base();
        let advice = Label::small(ctx, "Type to search. Enter takes the best match.");
        let no_match = Label::wrapping(ctx);
        let list = column(ctx, choices.iter().map(|choice| choice.button).chain([no_match.root()]));
        let scroll_area = scroll_area(ctx, list);
        let content = header_and_body(ctx, [search_box, advice.root()], scroll_area);
        let popup = PopupBuilder::new(WidgetBuilder::new().with_width(520.0).with_height(290.0))
            .with_content(content)
            .build(ctx)
            .to_base();
        Self {
            button: button(ctx, caption, tooltip),
            popup,
            search_box,
            scroll_area,
            no_match,
            choices,
            search: String::new(),
        }
    }

    /// Returns the index of a choice that has been made.
    pub fn on_message(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<usize> {
        if is_click(message, self.button) {
            self.filter(ui, "");
            ui.send(self.search_box, TextMessage::Text(String::new()));
            ui.send_many(
                self.popup,
                [PopupMessage::Placement(Placement::LeftBottom(self.button)), PopupMessage::Open],
            );
        } else if let Some(PopupMessage::Open) = message.data_for(self.popup) {
            ui.send(self.search_box, WidgetMessage::Focus);
        } else if let Some(TextMessage::Text(search)) = message.data_from(self.search_box) {
            self.filter(ui, search);
        }
        let key = match message.data() {
            Some(WidgetMessage::KeyDown(key))
                if message.destination() == self.search_box && ui[self.popup].visibility() =>
            {
                Some(*key)
            }
            _ => None,
        };
        let chosen = match key {
            Some(KeyCode::Enter | KeyCode::NumpadEnter) => self.best_match(),
            _ => self.choices.iter().position(|choice| is_click(message, choice.button)),
        };
        if chosen.is_some() || key == Some(KeyCode::Escape) {
            ui.send(self.popup, PopupMessage::Close);
        }
        chosen
    }

    fn filter(&mut self, ui: &UserInterface, search: &str) {
        self.search = search.trim().to_lowercase();
        // Descriptions are searched only if no name fits.
        let fits_name = self.choices.iter().any(|choice| choice.name.contains(&self.search));
        for choice in &self.choices {
            set_visible(
                ui,
                choice.button,
                if fits_name { &choice.name } else { &choice.description }.contains(&self.search),
            );
        }
        self.no_match.set(
            ui,
            if self.best_match().is_some() { "" } else { "Nothing matches." },
            Some(colors::DIM),
        );
        ui.send(self.scroll_area, ScrollViewerMessage::VerticalScroll(0.0));
    }

    fn best_match(&self) -> Option<usize> {
        let ranked = self
            .choices
            .iter()
            .enumerate()
            .filter_map(|(index, choice)| Some((choice.rank(&self.search)?, index)));
        ranked.min().map(|(_, index)| index)
    }
}

impl Choice {
    fn new(ctx: &mut BuildContext, name: &str, description: &str) -> Self {
        let cells = [
            (Column::strict(115.0), Label::single_line(ctx, name).root()),
            (Column::stretch(), Label::note(ctx, &description.replace('\n', " ")).root()),
        ];
        let content = row(ctx, cells);
        Self {
            button: flat_button(ctx, content),
            name: name.to_lowercase(),
            description: description.to_lowercase(),
        }
    }

    /// 0 for the best kind of match, and `None` for none.
    fn rank(&self, search: &str) -> Option<usize> {
        [
            self.name == search,
            self.name.starts_with(search),
            self.name.contains(search),
            self.description.contains(search),
        ]
        .iter()
        .position(|&fits| fits)
    }
}
