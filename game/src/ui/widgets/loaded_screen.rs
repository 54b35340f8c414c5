//! One loaded `.ui` file: its widgets, and what has been written to them.

use super::handles::{Widget, WidgetFinder};
use crate::mesh::DrawColor;
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    gui::{UiNode, UserInterface, brush::Brush},
};
use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

/// The name of the widget that holds all others, and is fitted to the window. Every file needs one.
pub(in crate::ui) const FRAME: &str = "frame";

pub(in crate::ui) struct LoadedScreen {
    pub handle: Handle<UserInterface>,
    /// The struct of handles that the screen's code has declared with `declare_widgets!`.
    pub(super) declared_widgets: Box<dyn Any>,
    pub(super) by_name: BTreeMap<String, Widget>,
    pub(super) frame: Widget,
    /// The highlight that is laid over the button with the focus.
    pub(super) focus_highlight: Widget,
    pub(super) focused_node: Cell<Handle<UiNode>>,
    widgets: Vec<LoadedWidget>,
}

pub(super) struct LoadedWidget {
    pub node: Handle<UiNode>,
    pub width_in_file: f32,
    pub background_in_file: Option<DrawColor>,
    /// The text last written to the widget. Laying text out is slow, so the same text is not sent twice.
    pub last_text: RefCell<Option<String>>,
}

impl LoadedScreen {
    /// Indexes the widgets of `ui`, which the engine is to keep under `handle`.
    pub fn new(
        ui: &UserInterface,
        handle: Handle<UserInterface>,
        find_declared_widgets: impl FnOnce(&mut WidgetFinder) -> Box<dyn Any>,
    ) -> Self {
        let mut finder = WidgetFinder::default();
        let mut widgets = Vec::new();
        for (node_handle, node) in ui.pair_iter() {
            let background_in_file = match node.background() {
                Brush::Solid(color) => Some(DrawColor::new(color.r, color.g, color.b)),
                _ => None,
            };
            finder.by_name.insert(node.name().to_owned(), Widget { index: Some(widgets.len()) });
            widgets.push(LoadedWidget {
                node: node_handle,
                width_in_file: node.width(),
                background_in_file,
                last_text: RefCell::default(),
            });
        }
        Self {
            handle,
            declared_widgets: find_declared_widgets(&mut finder),
            frame: finder.find(FRAME, true),
            focus_highlight: finder.find("focus", false),
            focused_node: Cell::default(),
            by_name: finder.by_name,
            widgets,
        }
    }

    pub(super) fn get(&self, widget: Widget) -> Option<&LoadedWidget> {
        self.widgets.get(widget.index?)
    }
}

/// Applies the messages that have been sent to `ui`, and lays it out. The engine would do so a frame late.
pub(in crate::ui) fn update_layout_now(ui: &mut UserInterface, window_size: Vector2<f32>) {
    while ui.poll_message().is_some() {}
    ui.update(window_size, 0.0, &Default::default());
}
