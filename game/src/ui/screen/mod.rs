//! One `.ui` file on show.

mod pen;

pub(crate) use pen::Pen;

use super::{Sheet, canvas::Point, copies::multiply};
use crate::{assets::Library, mesh::Tint};
use fyrox::{
    core::{algebra::Matrix3, pool::Handle},
    graph::SceneGraph,
    gui::{UiContainer, UiNode, UserInterface, brush::Brush, widget::WidgetMessage},
    resource::texture::TextureResource,
};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

/// The widget that holds all others, and is fitted to the window.
pub(super) const FRAME: &str = "frame";

pub(super) struct Screen {
    pub handle: Handle<UserInterface>,
    widgets: BTreeMap<String, Widget>,
    /// The widget that has been given the focus.
    focused: Cell<Handle<UiNode>>,
}

struct Widget {
    handle: Handle<UiNode>,
    /// Its width and its background in the file.
    full_width: f32,
    tint: Option<Tint>,
    /// The text last given to it; laying text out again is not cheap.
    text: RefCell<Option<String>>,
}

/// Lays out what has been sent to a screen. Left to the engine, that would show a frame late.
pub(super) fn settle(ui: &mut UserInterface, size: Point) {
    while ui.poll_message().is_some() {}
    ui.update(size, 0.0, &Default::default());
}

impl Screen {
    /// Reads a sheet's file into the engine's screen `handle`.
    pub fn read(
        sheet: Sheet,
        library: &Library,
        pictures: &[(&str, TextureResource)],
        handle: Handle<UserInterface>,
        uis: &mut UiContainer,
    ) -> Self {
        let mut ui = library.screen(sheet.into());
        sheet.copies().iter().for_each(|&(name, count)| multiply(&mut ui, name, count));
        let widgets = ui.pair_iter().map(|(handle, node)| {
            let tint = if let Brush::Solid(it) = node.background() {
                Some(Tint::new(it.r, it.g, it.b))
            } else {
                None
            };
            (
                node.name().to_owned(),
                Widget { handle, full_width: node.width(), tint, text: RefCell::default() },
            )
        });
        let screen = Self { widgets: widgets.collect(), handle, focused: Cell::default() };
        uis[handle] = ui;
        for (name, picture) in pictures {
            screen.pen(uis).picture(name, Some(picture.clone()));
        }
        screen
    }

    /// Shows it over a window of `size` pixels, with `scale` of them to a unit, or hides it.
    pub fn present(&self, uis: &mut UiContainer, is_shown: bool, size: Point, scale: f32) {
        let pen = self.pen(uis);
        let Some(frame) = pen.node(FRAME).filter(|frame| is_shown || frame.visibility()) else { return };
        pen.show(FRAME, is_shown);
        if Point::new(frame.width(), frame.height()) != size / scale || frame.render_transform()[0] != scale {
            pen.resize(FRAME, size / scale);
            pen.send(FRAME, WidgetMessage::RenderTransform(Matrix3::new_scaling(scale)));
        }
        if !is_shown {
            // A hidden text box must not go on taking keys.
            self.focused.take();
            uis[self.handle].send(uis[self.handle].root(), WidgetMessage::Focus);
        }
        settle(&mut uis[self.handle], size);
    }

    pub fn pen<'a>(&'a self, uis: &'a UiContainer) -> Pen<'a> {
        Pen::new(self, &uis[self.handle])
    }
}
