//! A text widget whose text and color change.

use super::{Widget, colors};
use fyrox::{
    core::color::Color,
    gui::{
        BuildContext, Thickness, UserInterface, VerticalAlignment,
        brush::Brush,
        formatted_text::WrapMode,
        style::{Style, resource::StyleResourceExt},
        text::{TextBuilder, TextMessage},
        utils::make_simple_tooltip,
        widget::{WidgetBuilder, WidgetMessage},
    },
};

/// A label is hidden while it is empty. It sends no message while it stays the same, so the editor can sleep.
pub struct Label {
    root: Widget,
    text: String,
    /// None stands for the text color of the editor's style.
    color: Option<Color>,
}

impl Label {
    pub fn single_line(ctx: &mut BuildContext, text: &str) -> Self {
        Self::new(ctx, text, WidgetBuilder::new(), |builder| builder)
    }

    pub fn small(ctx: &mut BuildContext, text: &str) -> Self {
        let dim = WidgetBuilder::new().with_foreground(Brush::Solid(colors::DIM).into());
        Self::new(ctx, text, dim, |builder| builder.with_font_size(11.0.into()))
    }

    /// Small text that wraps.
    pub fn note(ctx: &mut BuildContext, text: &str) -> Self {
        let dim = WidgetBuilder::new().with_foreground(Brush::Solid(colors::DIM).into());
        Self::new(ctx, text, dim, |builder| builder.with_font_size(12.0.into()).with_wrap(WrapMode::Word))
    }

    /// Small text for a cell of a table. It begins empty.
    pub fn cell(ctx: &mut BuildContext) -> Self {
        Self::new(ctx, "", WidgetBuilder::new(), |builder| builder.with_font_size(12.0.into()))
    }

    pub fn wrapping(ctx: &mut BuildContext) -> Self {
        Self::new(ctx, "", WidgetBuilder::new(), |builder| builder.with_wrap(WrapMode::Word))
    }

    pub fn root(&self) -> Widget {
        self.root
    }

    pub fn set_tooltip(&mut self, ctx: &mut BuildContext, tooltip: &str) {
        let tooltip = (!tooltip.is_empty()).then(|| make_simple_tooltip(ctx, tooltip));
        ctx[self.root].set_tooltip(tooltip);
    }

    pub fn set(&mut self, ui: &UserInterface, text: &str, color: Option<Color>) {
        if self.text.is_empty() != text.is_empty() {
            ui.send(self.root, WidgetMessage::Visibility(!text.is_empty()));
        }
        if self.text != text {
            self.text = text.to_owned();
            ui.send(self.root, TextMessage::Text(text.to_owned()));
        }
        self.set_color(ui, color);
    }

    pub fn set_color(&mut self, ui: &UserInterface, color: Option<Color>) {
        if self.color == color {
            return;
        }
        self.color = color;
        let brush = match color {
            Some(color) => Brush::Solid(color).into(),
            None => ui.style.property(Style::BRUSH_TEXT),
        };
        ui.send(self.root, WidgetMessage::Foreground(brush));
    }

    fn new(
        ctx: &mut BuildContext,
        text: &str,
        widget: WidgetBuilder,
        apply_style: impl FnOnce(TextBuilder) -> TextBuilder,
    ) -> Self {
        let margin = Thickness { left: 3.0, top: 1.0, right: 3.0, bottom: 1.0 };
        let builder = TextBuilder::new(widget.with_margin(margin).with_visibility(!text.is_empty()))
            .with_text(text)
            .with_vertical_text_alignment(VerticalAlignment::Center);
        let root = apply_style(builder).build(ctx);
        Self { root: root.to_base(), text: text.to_owned(), color: None }
    }
}
