//! Lists what is wrong with the open scene. A line about a node is a button that selects the node.

use crate::widgets::{self, Label, Slot, Widget, colors};
use ashroot::rooms::RoomDiagnostic;
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{UserInterface, message::UiMessage},
    scene::{graph::Graph, node::Node},
};

pub struct CheckList {
    slot: Slot,
    lines: Vec<CheckLine>,
    /// One widget for each line.
    line_widgets: Vec<Widget>,
}

#[derive(PartialEq)]
pub struct CheckLine {
    pub text: String,
    pub color: Color,
    /// The node that the line is about, or `Handle::NONE`.
    pub node: Handle<Node>,
}

impl CheckLine {
    pub fn without_node(text: impl Into<String>, color: Color) -> Self {
        Self { text: text.into(), color, node: Handle::NONE }
    }

    /// The diagnostic's message follows its node's name.
    pub fn about_node(graph: &Graph, diagnostic: &RoomDiagnostic, color: Color) -> Self {
        let name = graph.try_get_node(diagnostic.node).map_or("The room", |node| node.name());
        Self { text: format!("{name} {}", diagnostic.message), color, node: diagnostic.node }
    }
}

impl CheckList {
    pub fn new(ui: &mut UserInterface) -> Self {
        Self { slot: Slot::new(&mut ui.build_ctx()), lines: Vec::new(), line_widgets: Vec::new() }
    }

    pub fn root(&self) -> Widget {
        self.slot.root()
    }

    pub fn has_errors(&self) -> bool {
        self.lines.iter().any(|line| line.color == colors::ERROR)
    }

    pub fn show(&mut self, ui: &mut UserInterface, lines: Vec<CheckLine>) {
        if self.lines == lines {
            return;
        }
        self.line_widgets = lines.iter().map(|line| build_line(ui, line)).collect();
        let list = widgets::column(&mut ui.build_ctx(), self.line_widgets.iter().copied());
        self.slot.set_content(ui, list);
        self.lines = lines;
    }

    /// Returns the node of a line, if a message is a click on that line.
    pub fn clicked_node(&self, message: &UiMessage) -> Option<Handle<Node>> {
        let index = self.line_widgets.iter().position(|&widget| widgets::is_click(message, widget))?;
        Some(self.lines[index].node)
    }
}

fn build_line(ui: &mut UserInterface, line: &CheckLine) -> Widget {
    let mut label = Label::wrapping(&mut ui.build_ctx());
    label.set(ui, &line.text, Some(line.color));
    if line.node.is_none() {
        return label.root();
    }
    widgets::flat_button(&mut ui.build_ctx(), label.root())
}
