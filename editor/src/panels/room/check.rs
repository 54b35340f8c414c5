//! The room check lists what is wrong with the open room. A line about a node is a button that selects the node.

use crate::widgets::{self, Label, Slot, Widget, colors};
use ashroot::rooms::{ParsedRoom, RoomDiagnostic};
use ashroot_content::{KnownIds, RoomKind};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        Thickness, UserInterface, border::BorderBuilder, brush::Brush, button::ButtonBuilder,
        decorator::DecoratorBuilder, message::UiMessage, widget::WidgetBuilder,
    },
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
    text: String,
    color: Color,
    /// The node that the line is about, or `Handle::NONE`.
    node: Handle<Node>,
}

impl CheckLine {
    pub fn without_node(text: impl Into<String>, color: Color) -> Self {
        Self { text: text.into(), color, node: Handle::NONE }
    }
}

/// Checks a room as one of the given kind. `build_error` is why a trial floor could not be built with the room,
/// and is shown only if nothing else is wrong.
pub fn check_room(
    graph: &Graph,
    room: &ParsedRoom,
    kind: RoomKind,
    known_ids: &KnownIds,
    build_error: Option<String>,
) -> Vec<CheckLine> {
    let node_name = |handle| graph.try_get_node(handle).map(|node| node.name()).ok();
    let line_about_node = |diagnostic: &RoomDiagnostic, color| CheckLine {
        text: format!("{} {}", node_name(diagnostic.node).unwrap_or_default(), diagnostic.message),
        color,
        node: diagnostic.node,
    };
    let mut lines: Vec<CheckLine> =
        room.errors.iter().map(|error| line_about_node(error, colors::ERROR)).collect();
    for error in room.validate(kind).into_iter().chain(room.unknown_names(known_ids)) {
        let text = match node_name(error.node) {
            Some(name) => format!("The room {} ({name})", error.message),
            None => format!("The room {}", error.message),
        };
        lines.push(CheckLine { text, color: colors::ERROR, node: error.node });
    }
    if lines.is_empty() {
        lines.push(match build_error {
            Some(error) => CheckLine::without_node(format!("The room {error}"), colors::ERROR),
            None => CheckLine::without_node(format!("Fit to be a {kind} room."), colors::GOOD),
        });
    }
    lines.extend(room.non_solid.iter().map(|warning| line_about_node(warning, colors::WARNING)));
    lines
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
    let ctx = &mut ui.build_ctx();
    let background = DecoratorBuilder::new(BorderBuilder::new(WidgetBuilder::new()))
        .with_normal_brush(Brush::Solid(colors::BACKGROUND).into())
        .with_hover_brush(Brush::Solid(colors::PANEL).into())
        .build(ctx);
    ButtonBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(1.0)))
        .with_back(background)
        .with_content(label.root())
        .build(ctx)
        .to_base()
}
