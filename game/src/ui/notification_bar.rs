//! A bar of text along the top of the window, for news about files.
//!
//! It is built in code, since a broken `.ui` file is one of the things that it reports.

use super::screens::scale_to_fit;
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    gui::{
        Thickness, UiContainer, UserInterface,
        border::{Border, BorderBuilder},
        brush::Brush,
        font::FontResource,
        formatted_text::WrapMode,
        text::{Text, TextBuilder, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use std::time::{Duration, Instant};

/// How long "Reloaded" stays up.
const SHORT_DURATION: Duration = Duration::from_secs(2);
const FONT_SIZE: f32 = 16.0;

pub(crate) struct NotificationBar {
    ui: Handle<UserInterface>,
    bar: Handle<Border>,
    text: Handle<Text>,
    side_margin: f32,
    font_scale: f32,
    hide_time: Option<Instant>,
}

impl NotificationBar {
    /// `side_margin` is the fraction of the window's width that the bar leaves free on each side.
    pub fn new(uis: &mut UiContainer, side_margin: f32, font: FontResource) -> Self {
        let mut ui = UserInterface::new(Vector2::new(100.0, 100.0));
        let context = &mut ui.build_ctx();
        let white = Brush::Solid(Color::WHITE).into();
        let text_widget = WidgetBuilder::new().with_margin(Thickness::uniform(8.0)).with_foreground(white);
        let text = TextBuilder::new(text_widget)
            .with_font(font)
            .with_wrap(WrapMode::Word)
            .with_font_size(FONT_SIZE.into())
            .build(context);
        let bar_widget =
            WidgetBuilder::new().with_visibility(false).with_hit_test_visibility(false).with_child(text);
        let bar =
            BorderBuilder::new(bar_widget).with_stroke_thickness(Thickness::zero().into()).build(context);
        Self { ui: uis.add(ui), bar, text, side_margin, font_scale: 1.0, hide_time: None }
    }

    /// Shows the error of a reload until the next reload, or says briefly that the reload has worked.
    pub fn show_reload_result(&mut self, uis: &UiContainer, error: Option<&str>) {
        match error {
            Some(error) => {
                self.show(uis, format!("{error}\nThe last good version stays in use."), true, None)
            }
            None => self.show(uis, "Reloaded".to_owned(), false, Some(SHORT_DURATION)),
        }
    }

    /// Shows a text for long enough to read it twice.
    pub fn show_message(&mut self, uis: &UiContainer, text: String, is_error: bool) {
        let duration = SHORT_DURATION * 2 + Duration::from_millis(60) * text.chars().count() as u32;
        self.show(uis, text, is_error, Some(duration));
    }

    /// Fits the bar to the window, and hides it when its time is up.
    pub fn update(&mut self, uis: &UiContainer, window_size: Vector2<f32>, text_scale: f32) {
        let ui = &uis[self.ui];
        let position = Vector2::x() * window_size.x * self.side_margin;
        let width = window_size.x * (1.0 - 2.0 * self.side_margin);
        let font_scale = scale_to_fit(window_size).max(0.75) * text_scale;
        if self.font_scale != font_scale {
            self.font_scale = font_scale;
            ui.send(self.text, TextMessage::FontSize((FONT_SIZE * font_scale).into()));
        }
        if ui[self.bar].width() != width || ui[self.bar].desired_local_position() != position {
            ui.send(self.bar, WidgetMessage::Width(width));
            ui.send(self.bar, WidgetMessage::DesiredPosition(position));
        }
        if self.hide_time.is_some_and(|hide_time| hide_time < Instant::now()) {
            self.hide_time = None;
            ui.send(self.bar, WidgetMessage::Visibility(false));
        }
    }

    fn show(&mut self, uis: &UiContainer, text: String, is_error: bool, duration: Option<Duration>) {
        let color =
            if is_error { Color::from_rgba(120, 22, 22, 235) } else { Color::from_rgba(20, 70, 56, 235) };
        let ui = &uis[self.ui];
        ui.send(self.text, TextMessage::Text(text));
        ui.send(self.bar, WidgetMessage::Background(Brush::Solid(color).into()));
        ui.send(self.bar, WidgetMessage::Visibility(true));
        self.hide_time = duration.map(|duration| Instant::now() + duration);
    }
}
