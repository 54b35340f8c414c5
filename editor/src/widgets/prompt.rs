//! A dialog that asks one question, with or without a line to type.

use super::{
    Label, Slot, Widget, button, colors, column, header_and_body, is_click, is_key_release, scroll_area,
    set_visible, text_box, wrapping_row,
};
use fyrox::{
    graph::SceneGraph,
    gui::{
        UserInterface,
        formatted_text::WrapMode,
        message::{KeyCode, UiMessage},
        text::TextMessage,
        text_box::TextBox,
        widget::{WidgetBuilder, WidgetMessage},
        window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};

pub struct Prompt {
    window: Widget,
    question: Label,
    answer_box: Widget,
    error: Label,
    buttons: Slot,
    accept_button: Widget,
    cancel_button: Widget,
    /// The key that opened the dialog must not also answer it.
    is_enter_down: bool,
}

impl Prompt {
    pub fn new(ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let (question, error, buttons) = (Label::wrapping(ctx), Label::wrapping(ctx), Slot::new(ctx));
        let answer_box = text_box(ctx, "", WrapMode::Letter);
        ctx[answer_box].set_name("answer");
        let lines = column(ctx, [error.root()]);
        let error_area = scroll_area(ctx, lines);
        let content = header_and_body(ctx, [question.root(), answer_box, buttons.root()], error_area);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(500.0).with_height(190.0))
            .can_minimize(false)
            .can_maximize(false)
            .open(false)
            .with_title(WindowTitle::text(""))
            .with_content(content)
            .build(ctx)
            .to_base();
        Self {
            window,
            question,
            answer_box,
            error,
            buttons,
            accept_button: Widget::NONE,
            cancel_button: Widget::NONE,
            is_enter_down: false,
        }
    }

    /// `action` is the caption of the button that accepts. Without an `answer` to begin with, nothing can be typed.
    pub fn open(
        &mut self,
        ui: &mut UserInterface,
        title: &str,
        question: &str,
        answer: Option<&str>,
        action: &str,
    ) {
        let ctx = &mut ui.build_ctx();
        self.accept_button = button(ctx, action, "");
        self.cancel_button = button(ctx, "Cancel", "");
        let row = wrapping_row(ctx, [self.accept_button, self.cancel_button]);
        self.buttons.set_content(ui, row);
        self.question.set(ui, question, None);
        self.error.set(ui, "", None);
        self.is_enter_down = false;
        set_visible(ui, self.answer_box, answer.is_some());
        ui.send(self.answer_box, TextMessage::Text(answer.unwrap_or_default().to_owned()));
        ui.send(self.window, WindowMessage::Title(WindowTitle::text(title)));
        ui.send(
            self.window,
            WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: false },
        );
        ui.send(if answer.is_some() { self.answer_box } else { self.cancel_button }, WidgetMessage::Focus);
    }

    /// Returns the answer once it is accepted. The dialog stays open until [`Self::finish`].
    pub fn on_message(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<String> {
        if !ui[self.window].visibility() {
            return None;
        }
        if is_click(message, self.cancel_button) || is_key_release(message, KeyCode::Escape) {
            ui.send(self.window, WindowMessage::Close);
        }
        self.is_enter_down |= message.destination() == self.answer_box
            && matches!(message.data(), Some(WidgetMessage::KeyDown(KeyCode::Enter)));
        let is_entered = is_key_release(message, KeyCode::Enter) && std::mem::take(&mut self.is_enter_down);
        let answer = ui.try_get_of_type::<TextBox>(self.answer_box).ok()?;
        (is_entered || is_click(message, self.accept_button)).then(|| answer.text().trim().to_owned())
    }

    /// Closes the dialog, or shows why the answer will not do.
    pub fn finish(&mut self, ui: &UserInterface, result: Result<(), String>) {
        match result {
            Ok(()) => ui.send(self.window, WindowMessage::Close),
            Err(error) => self.error.set(ui, &error, Some(colors::ERROR)),
        }
    }
}
