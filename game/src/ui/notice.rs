//! A strip of text across the window, about files. It is built here, since a broken `.ui` file is one thing it reports.

use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    gui::{
        Thickness, UiContainer, UserInterface,
        border::{Border, BorderBuilder},
        brush::Brush,
        formatted_text::WrapMode,
        text::{Text, TextBuilder, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use std::time::{Duration, Instant};

/// How long good news stays up.
const BRIEFLY: Duration = Duration::from_secs(2);

pub(crate) struct Notice {
    ui: Handle<UserInterface>,
    strip: Handle<Border>,
    text: Handle<Text>,
    inset: f32,
    scale: f32,
    until: Option<Instant>,
}

impl Notice {
    /// `inset` is the share of the window's width that it leaves free on each side.
    pub fn new(uis: &mut UiContainer, inset: f32) -> Self {
        let mut ui = UserInterface::new(Vector2::new(100.0, 100.0));
        let ctx = &mut ui.build_ctx();
        let white = Brush::Solid(Color::WHITE).into();
        let text = TextBuilder::new(
            WidgetBuilder::new().with_margin(Thickness::uniform(8.0)).with_foreground(white),
        )
        .with_wrap(WrapMode::Word)
        .with_font_size(16.0.into())
        .build(ctx);
        let strip =
            WidgetBuilder::new().with_visibility(false).with_hit_test_visibility(false).with_child(text);
        let strip = BorderBuilder::new(strip).with_stroke_thickness(Thickness::zero().into()).build(ctx);
        Self { ui: uis.add(ui), strip, text, inset, scale: 1.0, until: None }
    }

    /// Shows a fault until it is mended, or else says for a moment that all is well.
    pub fn report(&mut self, uis: &UiContainer, fault: Option<&str>) {
        match fault {
            Some(fault) => {
                self.show(uis, format!("{fault}\nThe last good version stays in use."), true, None)
            }
            None => self.show(uis, "Reloaded".to_owned(), false, Some(BRIEFLY)),
        }
    }

    /// Shows a text for long enough to read it twice.
    pub fn tell(&mut self, uis: &UiContainer, text: String, is_bad: bool) {
        let time = BRIEFLY * 2 + Duration::from_millis(60) * text.len() as u32;
        self.show(uis, text, is_bad, Some(time));
    }

    pub fn present(&mut self, uis: &UiContainer, size: Vector2<f32>) {
        let ui = &uis[self.ui];
        let (corner, width) = (Vector2::x() * size.x * self.inset, size.x * (1.0 - 2.0 * self.inset));
        let scale = super::sheets::scale_for(size).max(0.75);
        if std::mem::replace(&mut self.scale, scale) != scale {
            ui.send(self.text, TextMessage::FontSize((16.0 * scale).into()));
        }
        if (ui[self.strip].width(), ui[self.strip].desired_local_position()) != (width, corner) {
            ui.send(self.strip, WidgetMessage::Width(width));
            ui.send(self.strip, WidgetMessage::DesiredPosition(corner));
        }
        if self.until.take_if(|until| *until < Instant::now()).is_some() {
            ui.send(self.strip, WidgetMessage::Visibility(false));
        }
    }

    fn show(&mut self, uis: &UiContainer, text: String, is_bad: bool, time: Option<Duration>) {
        let color =
            if is_bad { Color::from_rgba(120, 22, 22, 235) } else { Color::from_rgba(20, 70, 56, 235) };
        let ui = &uis[self.ui];
        ui.send(self.text, TextMessage::Text(text));
        ui.send(self.strip, WidgetMessage::Background(Brush::Solid(color).into()));
        ui.send(self.strip, WidgetMessage::Visibility(true));
        self.until = time.map(|time| Instant::now() + time);
    }
}
