//! A word to the designer about reloaded files. It is built here, since a broken `.ui` file is one thing it reports.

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
    until: Option<Instant>,
}

impl Notice {
    pub fn new(uis: &mut UiContainer) -> Self {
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
        Self { ui: uis.add(ui), strip, text, until: None }
    }

    /// Shows a fault until it is mended, or else says for a moment that all is well.
    pub fn report(&mut self, uis: &UiContainer, fault: Option<&str>) {
        let (text, color) = match fault {
            Some(fault) => {
                (format!("{fault}\nThe last good version stays in use."), Color::from_rgba(120, 22, 22, 235))
            }
            None => ("Reloaded".to_owned(), Color::from_rgba(20, 70, 56, 200)),
        };
        let ui = &uis[self.ui];
        ui.send(self.text, TextMessage::Text(text));
        ui.send(self.strip, WidgetMessage::Background(Brush::Solid(color).into()));
        ui.send(self.strip, WidgetMessage::Visibility(true));
        self.until = fault.is_none().then(|| Instant::now() + BRIEFLY);
    }

    pub fn present(&mut self, uis: &UiContainer, size: Vector2<f32>) {
        let ui = &uis[self.ui];
        if ui[self.strip].width() != size.x {
            ui.send(self.strip, WidgetMessage::Width(size.x));
        }
        if self.until.take_if(|until| *until < Instant::now()).is_some() {
            ui.send(self.strip, WidgetMessage::Visibility(false));
        }
    }
}
