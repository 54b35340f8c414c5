//! The room check: what is wrong with the open room, each finding a button that selects its node.

use crate::widgets::{self, Label, Slot, Widget, ink};
use ashroot::rooms::{Finding, RoomReading};
use ashroot_sim::{content::KnownIds, dungeon::RoomKind};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        Thickness, UserInterface, border::BorderBuilder, brush::Brush, button::ButtonBuilder,
        decorator::DecoratorBuilder, message::UiMessage, widget::WidgetBuilder,
    },
    scene::{graph::Graph, node::Node},
};

pub struct Check {
    slot: Slot,
    lines: Vec<Line>,
    buttons: Vec<Widget>,
}

#[derive(PartialEq)]
pub struct Line {
    text: String,
    color: Color,
    node: Handle<Node>,
}

impl Line {
    pub fn plain(text: impl Into<String>, color: Color) -> Self {
        Self { text: text.into(), color, node: Handle::NONE }
    }

    /// `unplayable` is why a trial of the room failed, which matters if nothing else explains it.
    pub fn all(
        graph: &Graph,
        reading: &RoomReading,
        kind: RoomKind,
        names: &KnownIds,
        unplayable: Option<String>,
    ) -> Vec<Self> {
        let name = |node| graph.try_get_node(node).map(|node| node.name()).ok();
        let of_node = |color| {
            move |Finding { node, text, .. }: &Finding| Self {
                text: format!("{} {text}", name(*node).unwrap_or_default()),
                color,
                node: *node,
            }
        };
        let of_room = |Finding { node, text, .. }| Self {
            text: format!(
                "The room {text}{}",
                name(node).map(|name| format!(" ({name})")).unwrap_or_default()
            ),
            color: ink::FAULT,
            node,
        };
        let mut lines: Vec<Self> = reading.faults.iter().map(of_node(ink::FAULT)).collect();
        lines.extend(reading.flaws(kind).into_iter().chain(reading.unknown_names(names)).map(of_room));
        if lines.is_empty() {
            lines.push(match unplayable {
                Some(flaw) => Self::plain(format!("The room {flaw}"), ink::FAULT),
                None => Self::plain(format!("Fit to be a {kind} room."), ink::GOOD),
            });
        }
        lines.extend(reading.ghosts.iter().map(of_node(ink::WARNING)));
        lines
    }
}

impl Check {
    pub fn new(ui: &mut UserInterface) -> Self {
        Self { slot: Slot::new(&mut ui.build_ctx()), lines: Vec::new(), buttons: Vec::new() }
    }

    pub fn root(&self) -> Widget {
        self.slot.root()
    }

    pub fn has_faults(&self) -> bool {
        self.lines.iter().any(|line| line.color == ink::FAULT)
    }

    pub fn show(&mut self, ui: &mut UserInterface, lines: Vec<Line>) {
        if self.lines == lines {
            return;
        }
        let button = |line: &Line| {
            let mut label = Label::wrapped(&mut ui.build_ctx());
            label.set(ui, &line.text, Some(line.color));
            if line.node.is_none() {
                return label.root();
            }
            let ctx = &mut ui.build_ctx();
            let back = DecoratorBuilder::new(BorderBuilder::new(WidgetBuilder::new()))
                .with_normal_brush(Brush::Solid(ink::PAPER).into())
                .with_hover_brush(Brush::Solid(ink::PANEL).into());
            let button = ButtonBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(1.0)));
            button.with_back(back.build(ctx)).with_content(label.root()).build(ctx).to_base()
        };
        self.buttons = lines.iter().map(button).collect();
        let list = widgets::column(&mut ui.build_ctx(), self.buttons.iter().copied());
        self.slot.fill(ui, list);
        self.lines = lines;
    }

    /// The node of the finding that a message clicks.
    pub fn clicked(&self, message: &UiMessage) -> Option<Handle<Node>> {
        self.buttons
            .iter()
            .position(|&button| widgets::clicked(message, button))
            .map(|index| self.lines[index].node)
    }
}
