//! A behaviour tree as boxes and lines: the root on the left, and children from the top down in their order.

use super::surgery::{Spot, Trail};
use crate::{
    form::{Note, as_field},
    widgets::{Board, Widget, ink},
};
use ashroot_sim::{
    behavior::{NodeStatus, Behavior},
    content::{Count, Span},
    time::Ticks,
};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect, reflect::Reflect},
    gui::{UserInterface, brush::Brush, widget::WidgetMessage},
};

/// Pixels.
const HEIGHT: f32 = 20.0;
const ROW: f32 = 23.0;
const GAP: f32 = 22.0;
const MARGIN: f32 = 8.0;
/// How long a node stays tinted after it has succeeded or failed.
const AFTERGLOW: Ticks = Ticks(24);
const RUNNING: Color = Color::opaque(176, 124, 24);

/// Its boxes are in the order of [`Enemy::activity`](ashroot_sim::enemy::Enemy::activity).
#[derive(Default)]
pub struct Graph {
    pub boxes: Vec<NodeBox>,
    /// Shows where a dragged node would land.
    marker: Widget,
}

pub struct NodeBox {
    pub trail: Trail,
    /// Its reflection path.
    pub path: String,
    rect: Rect<f32>,
    text: String,
    is_branch: bool,
    parent: Option<usize>,
    pub card: Widget,
    /// The line from its parent.
    lines: Vec<Widget>,
    lit: Option<Color>,
}

impl Graph {
    pub fn of(tree: &Behavior) -> Self {
        let mut graph = Self::default();
        graph.place(tree, None, Trail::new(), String::new(), &mut MARGIN.clone());
        graph
    }

    pub fn draw(&mut self, board: &mut Board, ui: &mut UserInterface, selected: &str, notes: &[Note]) {
        let blamed: Vec<Option<usize>> = notes.iter().map(|note| self.owner_of(&note.field)).collect();
        board.draw(ui, |drawing| {
            for index in 0..self.boxes.len() {
                let from = self.boxes[index].parent.map(|parent| self.boxes[parent].rect);
                let node = &mut self.boxes[index];
                let (rect, y) = (node.rect, node.rect.center().y);
                let lines = from.into_iter().flat_map(|from| {
                    let (x, top) = (rect.x() - GAP / 2.0, from.center().y);
                    let across = |x, y| Rect::new(x, y - 1.0, GAP / 2.0, 2.0);
                    [
                        across(x - GAP / 2.0, top),
                        Rect::new(x - 1.0, y.min(top) - 1.0, 2.0, (y - top).abs() + 2.0),
                        across(x, y),
                    ]
                });
                node.lines =
                    lines.map(|line| drawing.block(line, ink::PANEL.lerp(ink::FAINT, 0.5))).collect();
                let (rim, width) = match (node.path == selected, blamed.contains(&Some(index))) {
                    (chosen, true) => (ink::FAULT, if chosen { 3.0 } else { 2.0 }),
                    (true, _) => (Color::WHITE, 2.0),
                    _ if node.is_branch => (Color::opaque(96, 140, 196), 1.0),
                    _ => (ink::PANEL.lerp(ink::FAINT, 0.6), 1.0),
                };
                (node.card, node.lit) = (drawing.card(rect, ink::PANEL, rim, width), None);
                drawing.text(
                    Rect::new(rect.x() + 7.0, rect.y(), rect.w() - 7.0, HEIGHT),
                    &node.text,
                    ink::TEXT,
                );
            }
            self.marker = drawing.block(Rect::new(0.0, 0.0, 0.0, 0.0), Color::from_rgba(110, 220, 255, 150));
            self.boxes
                .iter()
                .fold(Vector2::zeros(), |size, node| size.sup(&node.rect.right_bottom_corner()))
                .add_scalar(MARGIN)
        });
    }

    /// Lights the running branch, and tints nodes that have just ended.
    pub fn light(&mut self, ui: &UserInterface, activity: &[NodeStatus], now: Ticks) {
        for (index, node) in self.boxes.iter_mut().enumerate() {
            let color = match activity.get(index) {
                Some(NodeStatus::Running) => Some(RUNNING),
                Some(&NodeStatus::Succeeded(at)) if now.since(at) < AFTERGLOW => {
                    Some(Color::opaque(44, 110, 66))
                }
                Some(&NodeStatus::Failed(at)) if now.since(at) < AFTERGLOW => Some(Color::opaque(128, 48, 48)),
                _ => None,
            };
            if std::mem::replace(&mut node.lit, color) != color {
                let paint =
                    |widget, color| ui.send(widget, WidgetMessage::Background(Brush::Solid(color).into()));
                paint(node.card, color.unwrap_or(ink::PANEL));
                for &line in &node.lines {
                    paint(
                        line,
                        if color == Some(RUNNING) { ink::WARNING } else { ink::PANEL.lerp(ink::FAINT, 0.5) },
                    );
                    ui.send(line, WidgetMessage::ZIndex(usize::from(color == Some(RUNNING))));
                }
            }
        }
    }

    /// The words of the running leaves.
    pub fn running(&self) -> Vec<&str> {
        self.boxes
            .iter()
            .filter(|node| node.lit == Some(RUNNING) && !node.is_branch)
            .map(|node| node.text.as_str())
            .collect()
    }

    pub fn at(&self, point: Vector2<f32>) -> Option<&NodeBox> {
        self.boxes.iter().find(|node| node.rect.inflate(2.0, (ROW - HEIGHT) / 2.0).contains(point))
    }

    /// Where the node at `from` lands if it is dropped at a point: the edges of a box are beside it, and its middle inside.
    pub fn landing(&self, from: &[usize], point: Vector2<f32>) -> Option<(&NodeBox, Spot)> {
        let distance = |node: &NodeBox| {
            (point.sup(&node.rect.position).inf(&node.rect.right_bottom_corner()) - point).norm()
        };
        let node = self
            .boxes
            .iter()
            .filter(|node| distance(node) < ROW)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let down = (point.y - node.rect.y()) / HEIGHT;
        let spot = match down {
            _ if node.is_branch && (node.parent.is_none() || (0.2..0.8).contains(&down)) => Spot::Inside,
            ..0.5 => Spot::Before,
            _ => Spot::After,
        };
        (!node.trail.starts_with(from)).then_some((node, spot))
    }

    pub fn mark(&self, ui: &UserInterface, landing: Option<(&NodeBox, Spot)>) {
        let rect = landing.map_or(Rect::new(0.0, 0.0, 0.0, 0.0), |(NodeBox { rect, .. }, spot)| match spot {
            Spot::Inside => *rect,
            Spot::Before => Rect::new(rect.x() - 6.0, rect.y() - 4.0, rect.w() + 12.0, 5.0),
            Spot::After => Rect::new(rect.x() - 6.0, rect.y() + HEIGHT - 1.0, rect.w() + 12.0, 5.0),
        });
        let (width, height) = (WidgetMessage::Width(rect.w()), WidgetMessage::Height(rect.h()));
        ui.send_many(self.marker, [WidgetMessage::DesiredPosition(rect.position), width, height]);
    }

    /// Lays out a node and all under it, with `top` as the first free row.
    fn place(
        &mut self,
        node: &Behavior,
        parent: Option<usize>,
        trail: Trail,
        path: String,
        top: &mut f32,
    ) -> f32 {
        let (index, text, children) = (self.boxes.len(), describe(node), node.children());
        let x = parent.map_or(MARGIN, |parent| self.boxes[parent].rect.right_top_corner().x + GAP);
        let rect = Rect::new(x, *top, (text.chars().count() as f32 * 6.3 + 16.0).round(), HEIGHT);
        // A node's children are its last field.
        let mut field = String::new();
        node.fields_ref(&mut |fields| field.extend(fields.last().map(|field| field.name)));
        let list = if path.is_empty() { field } else { format!("{path}.{field}") };
        let (card, lines, lit) = Default::default();
        self.boxes.push(NodeBox {
            trail: trail.clone(),
            path,
            rect,
            text,
            is_branch: children.is_some(),
            parent,
            card,
            lines,
            lit,
        });
        let rows = children.unwrap_or_default().iter().enumerate().map(|(place, child)| {
            self.place(child, Some(index), [&trail[..], &[place]].concat(), format!("{list}[{place}]"), top)
        });
        match rows.collect::<Vec<f32>>()[..] {
            [] => *top += ROW,
            [first, .., last] | [first @ last] => {
                self.boxes[index].rect.position.y = ((first + last) / 2.0).round()
            }
        }
        self.boxes[index].rect.y()
    }

    /// The innermost node that a fault's field is in.
    fn owner_of(&self, field: &str) -> Option<usize> {
        (0..self.boxes.len()).rev().find(|&index| field.starts_with(&as_field(&self.boxes[index].path)))
    }
}

/// A node's kind and its parameters, such as "Repeat  1-2".
fn describe(node: &Behavior) -> String {
    let mut text = node.as_ref().to_owned();
    let range = |min: f32, max: f32| if min == max { min.to_string() } else { format!("{min}-{max}") };
    node.fields_ref(&mut |fields| {
        for value in fields.iter().map(|field| field.value.field_value_as_any_ref()) {
            let word = (value.downcast_ref::<Span>().map(|span| range(span.min, span.max)))
                .or(value.downcast_ref::<Count>().map(|count| range(count.min as f32, count.max as f32)))
                .or(value.downcast_ref::<f32>().map(f32::to_string))
                .or(value.downcast_ref::<String>().cloned());
            text.extend(word.map(|word| format!("  {word}")));
        }
    });
    text
}
