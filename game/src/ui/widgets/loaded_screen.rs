//! One loaded `.ui` file: its widgets, and what has been written to them.

use super::{
    handles::{Widget, WidgetFinder},
    text_fit::TextFitter,
};
use crate::{mesh::DrawColor, nodes::Plate};
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{UiNode, UserInterface, brush::Brush, text::Text},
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
    /// The texts that the code does not fill, with their English from the file.
    pub fixed_texts: Vec<(Widget, String)>,
    /// The plates that the world shows through, with their tints.
    pub backings: Vec<(Widget, Color)>,
    pub text_fitter: TextFitter,
    widgets: Vec<LoadedWidget>,
}

pub(super) struct LoadedWidget {
    pub node: Handle<UiNode>,
    pub size_in_file: Vector2<f32>,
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
                size_in_file: Vector2::new(node.width(), node.height()),
                background_in_file,
                last_text: RefCell::default(),
            });
        }
        let declared_widgets = find_declared_widgets(&mut finder);
        let mut fixed_texts = Vec::new();
        let mut backings = Vec::new();
        for (index, node) in ui.linear_iter().enumerate() {
            let widget = Widget { index: Some(index) };
            if let Some(text) = node.cast::<Text>().filter(|_| !finder.declared_names.contains(node.name())) {
                fixed_texts.push((widget, text.text()));
            } else if let (Some(_), Brush::Solid(tint)) = (node.cast::<Plate>(), node.background())
                && tint.a < u8::MAX
            {
                backings.push((widget, tint));
            }
        }
        Self {
            handle,
            declared_widgets,
            fixed_texts,
            backings,
            text_fitter: TextFitter::new(ui),
            frame: finder.find(FRAME, true),
            focus_highlight: finder.find("focus", false),
            focused_node: Cell::default(),
            by_name: finder.by_name,
            widgets,
        }
    }

    /// As [`update_layout_now`], and fits the texts to their places.
    pub fn update_layout(&mut self, ui: &mut UserInterface, window_size: Vector2<f32>, text_scale: f32) {
        while ui.poll_message().is_some() {}
        ui.update_layout(window_size);
        self.text_fitter.fit(ui, window_size, text_scale);
        update_layout_now(ui, window_size);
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
