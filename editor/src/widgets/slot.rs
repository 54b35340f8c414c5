//! A container for one widget that is replaced from time to time.

use super::Widget;
use fyrox::gui::{
    BuildContext, Thickness, UserInterface,
    border::BorderBuilder,
    brush::Brush,
    widget::{WidgetBuilder, WidgetMessage},
};

pub struct Slot {
    root: Widget,
    content: Widget,
}

impl Slot {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let transparent = WidgetBuilder::new().with_background(Brush::transparent().into());
        let root = BorderBuilder::new(transparent).with_stroke_thickness(Thickness::zero().into()).build(ctx);
        Self { root: root.to_base(), content: Widget::NONE }
    }

    pub fn root(&self) -> Widget {
        self.root
    }

    pub fn set_content(&mut self, ui: &UserInterface, content: Widget) {
        self.clear(ui);
        ui.send(content, WidgetMessage::LinkWith(self.root));
        self.content = content;
    }

    pub fn clear(&mut self, ui: &UserInterface) {
        if self.content.is_some() {
            ui.send(self.content, WidgetMessage::Remove);
            self.content = Widget::NONE;
        }
    }
}
