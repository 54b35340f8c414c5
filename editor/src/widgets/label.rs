//! Text that changes.

use super::{Widget, ink};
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

/// It is hidden while it is empty, and sends nothing while it stays the same, so the editor can sleep.
pub struct Label {
    root: Widget,
    text: String,
    /// None is the style's own.
    color: Option<Color>,
}

impl Label {
    pub fn line(ctx: &mut BuildContext, text: &str) -> Self {
        Self::new(ctx, text, WidgetBuilder::new(), |builder| builder)
    }

    pub fn small(ctx: &mut BuildContext, text: &str) -> Self {
        let faint = WidgetBuilder::new().with_foreground(Brush::Solid(ink::FAINT).into());
        Self::new(ctx, text, faint, |builder| builder.with_font_size(11.0.into()))
    }

    pub fn wrapped(ctx: &mut BuildContext) -> Self {
        Self::new(ctx, "", WidgetBuilder::new(), |builder| builder.with_wrap(WrapMode::Word))
    }

    pub fn root(&self) -> Widget {
        self.root
    }

    pub fn tip(&mut self, ctx: &mut BuildContext, tip: &str) {
        let tip = (!tip.is_empty()).then(|| make_simple_tooltip(ctx, tip));
        ctx[self.root].set_tooltip(tip);
    }

    pub fn set(&mut self, ui: &UserInterface, text: &str, color: Option<Color>) {
        if self.text.is_empty() != text.is_empty() {
            ui.send(self.root, WidgetMessage::Visibility(!text.is_empty()));
        }
        if self.text != text {
            text.clone_into(&mut self.text);
            ui.send(self.root, TextMessage::Text(text.to_owned()));
        }
        self.color(ui, color);
    }

    pub fn color(&mut self, ui: &UserInterface, color: Option<Color>) {
        if std::mem::replace(&mut self.color, color) != color {
            let brush = color
                .map_or_else(|| ui.style.property(Style::BRUSH_TEXT), |color| Brush::Solid(color).into());
            ui.send(self.root, WidgetMessage::Foreground(brush));
        }
    }

    fn new(
        ctx: &mut BuildContext,
        text: &str,
        widget: WidgetBuilder,
        style: impl FnOnce(TextBuilder) -> TextBuilder,
    ) -> Self {
        let margin = Thickness { left: 3.0, top: 1.0, right: 3.0, bottom: 1.0 };
        let builder = TextBuilder::new(widget.with_margin(margin).with_visibility(!text.is_empty()));
        let root =
            style(builder.with_text(text).with_vertical_text_alignment(VerticalAlignment::Center)).build(ctx);
        Self { root: root.to_base(), text: text.to_owned(), color: None }
    }
}
