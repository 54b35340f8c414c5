//! Shows at the top of the Inspector what uses a file and what it uses, as links.

use crate::{
    file_commands::FileCommand,
    store::{ContentStore, show_file},
    widgets::{self, Label, Slot, Widget, colors, editor_ui},
};
use fyrox::gui::{BuildContext, UserInterface, message::UiMessage, widget::WidgetMessage};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin};

/// A longer list is cut short until the user asks for the rest.
const MAX_FOLDED_LINKS: usize = 4;

pub struct ReferenceLinks {
    slot: Slot,
    shown: Option<References>,
    is_unfolded: bool,
    buttons: Vec<(Widget, LinkAction)>,
}

#[derive(PartialEq)]
struct References {
    file: String,
    /// Each file comes with whether it exists.
    users: Vec<(String, bool)>,
    uses: Vec<(String, bool)>,
}

#[derive(Clone)]
enum LinkAction {
    Follow(String),
    Unfold,
    Ask(FileCommand),
}

impl ReferenceLinks {
    pub fn new(editor: &mut Editor) -> Self {
        let inspector_head = editor.plugins.get::<InspectorPlugin>().head;
        let ui = editor_ui(editor);
        let slot = Slot::new(&mut ui.build_ctx());
        ui.send(slot.root(), WidgetMessage::link_with(inspector_head));
        Self { slot, shown: None, is_unfolded: false, buttons: Vec::new() }
    }

    pub fn show(&mut self, ui: &mut UserInterface, store: &ContentStore, file: Option<&str>) {
        let exists = |file: &str| store.data.bytes(file).is_some();
        let list = |files: Vec<&str>| files.into_iter().map(|file| (file.to_owned(), exists(file))).collect();
        let references = file.filter(|file| exists(file)).map(|file| References {
            file: file.to_owned(),
            users: list(store.references.users(file)),
            uses: list(store.references.uses(file)),
        });
        if references != self.shown {
            self.is_unfolded &= self.shown.as_ref().map(|shown| shown.file.as_str()) == file;
            self.shown = references;
            self.rebuild(ui);
        }
    }

    /// Returns a command that the user has asked for.
    pub fn on_message(&mut self, message: &UiMessage, editor: &mut Editor) -> Option<FileCommand> {
        let (_, action) = self.buttons.iter().find(|(button, _)| widgets::is_click(message, *button))?;
        match action.clone() {
            LinkAction::Follow(file) => show_file(editor, &file),
            LinkAction::Unfold => {
                self.is_unfolded = true;
                self.rebuild(editor_ui(editor));
            }
            LinkAction::Ask(command) => return Some(command),
        }
        None
    }

    fn rebuild(&mut self, ui: &mut UserInterface) {
        self.buttons.clear();
        let Some(references) = self.shown.take() else { return self.slot.clear(ui) };
        let file = &references.file;
        let mut first_row = vec![
            self.button(
                &mut ui.build_ctx(),
                "Rename\u{2026}",
                LinkAction::Ask(FileCommand::Rename(file.clone())),
            ),
            self.button(
                &mut ui.build_ctx(),
                "Delete\u{2026}",
                LinkAction::Ask(FileCommand::Delete(file.clone())),
            ),
        ];
        if !file.ends_with(".ron") {
            first_row.push(Label::single_line(&mut ui.build_ctx(), file).root());
        }
        let mut rows = vec![widgets::wrapping_row(&mut ui.build_ctx(), first_row)];
        rows.push(self.link_row(
            ui,
            if references.users.is_empty() { "No other file refers to it." } else { "Used by" },
            &references.users,
        ));
        if !references.uses.is_empty() {
            rows.push(self.link_row(ui, "Uses", &references.uses));
        }
        let content = widgets::column(&mut ui.build_ctx(), rows);
        self.slot.set_content(ui, content);
        self.shown = Some(references);
    }

    fn link_row(&mut self, ui: &mut UserInterface, heading: &str, files: &[(String, bool)]) -> Widget {
        let count = if self.is_unfolded || files.len() <= MAX_FOLDED_LINKS {
            files.len()
        } else {
            MAX_FOLDED_LINKS - 1
        };
        let mut cells = vec![Label::small(&mut ui.build_ctx(), heading).root()];
        let mut add_link = |text: &str, color, action: Option<LinkAction>| {
            let mut label = Label::small(&mut ui.build_ctx(), text);
            label.set_color(ui, Some(color));
            let link = widgets::flat_button(&mut ui.build_ctx(), label.root());
            self.buttons.extend(action.map(|action| (link, action)));
            cells.push(link);
        };
        for (file, exists) in &files[..count] {
            add_link(
                file,
                if *exists { colors::LINK } else { colors::ERROR },
                exists.then(|| LinkAction::Follow(file.clone())),
            );
        }
        if count < files.len() {
            add_link(&format!("{} more", files.len() - count), colors::TEXT, Some(LinkAction::Unfold));
        }
        widgets::wrapping_row(&mut ui.build_ctx(), cells)
    }

    fn button(&mut self, ctx: &mut BuildContext, text: &str, action: LinkAction) -> Widget {
        let button = widgets::button(ctx, text, "");
        self.buttons.push((button, action));
        button
    }
}
