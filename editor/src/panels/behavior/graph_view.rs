//! Draws a behavior tree as boxes and lines, and highlights the nodes that an enemy is running.

use super::{
    graph_layout::{BOX_HEIGHT, COLUMN_GAP, DropTarget, GraphLayout, NodeBox},
    tree_edit::Placement,
};
use crate::{
    store::FieldDiagnostic,
    widgets::{DrawingArea, Painter, Widget, colors},
};
use ashroot_core::time::Ticks;
use ashroot_sim::ai::NodeStatus;
use fyrox::{
    core::{color::Color, math::Rect},
    gui::{BuildContext, UserInterface, brush::Brush, widget::WidgetMessage},
};

/// How long a node stays highlighted after it has succeeded or failed.
const RESULT_DURATION: Ticks = Ticks(24);
const RUNNING_COLOR: Color = Color::opaque(176, 124, 24);
const SUCCEEDED_COLOR: Color = Color::opaque(44, 110, 66);
const FAILED_COLOR: Color = Color::opaque(128, 48, 48);
const BRANCH_OUTLINE_COLOR: Color = Color::opaque(96, 140, 196);
const DROP_MARKER_COLOR: Color = Color::from_rgba(110, 220, 255, 150);

pub struct GraphView {
    pub area: DrawingArea,
    layout: GraphLayout,
    /// The widgets of each box of the layout.
    nodes: Vec<NodeWidgets>,
    /// Shows where a dragged node would go.
    drop_marker: Widget,
}

struct NodeWidgets {
    body: Widget,
    /// The segments of the line from the node's parent.
    line: Vec<Widget>,
    highlight: Option<Color>,
}

impl GraphView {
    pub fn new(ctx: &mut BuildContext) -> Self {
        Self {
            area: DrawingArea::new(ctx, "graph"),
            layout: GraphLayout::default(),
            nodes: Vec::new(),
            drop_marker: Widget::NONE,
        }
    }

    pub fn layout(&self) -> &GraphLayout {
        &self.layout
    }

    /// Returns the index of the node at a reflection path, or else that of the root. None if there is no tree.
    pub fn node_or_root(&self, path: &str) -> Option<usize> {
        let boxes = &self.layout.boxes;
        if boxes.is_empty() {
            return None;
        }
        Some(boxes.iter().position(|node| node.path == path).unwrap_or(0))
    }

    pub fn node_widget(&self, index: usize) -> Widget {
        self.nodes[index].body
    }

    pub fn show(
        &mut self,
        ui: &mut UserInterface,
        layout: GraphLayout,
        selected_path: &str,
        diagnostics: &[FieldDiagnostic],
    ) {
        self.layout = layout;
        self.nodes.clear();
        let selected = self.node_or_root(selected_path);
        let layout = &self.layout;
        let nodes_with_errors: Vec<usize> =
            diagnostics.iter().filter_map(|diagnostic| layout.owner_of_field(&diagnostic.field)).collect();
        self.area.draw(ui, |painter| {
            for (index, node) in layout.boxes.iter().enumerate() {
                let line = match node.parent {
                    Some(parent) => draw_line(painter, layout.boxes[parent].rect, node.rect),
                    None => Vec::new(),
                };
                let body =
                    draw_box(painter, node, selected == Some(index), nodes_with_errors.contains(&index));
                self.nodes.push(NodeWidgets { body, line, highlight: None });
            }
            self.drop_marker = painter.fill_rect(Rect::new(0.0, 0.0, 0.0, 0.0), DROP_MARKER_COLOR);
            layout.size()
        });
    }

    /// Highlights the running branch, and the nodes that have just ended.
    pub fn show_activity(&mut self, ui: &UserInterface, activity: &[NodeStatus], now: Ticks) {
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let highlight = activity.get(index).and_then(|activity| highlight_color(activity, now));
            if node.highlight == highlight {
                continue;
            }
            node.highlight = highlight;
            set_background(ui, node.body, highlight.unwrap_or(colors::PANEL));
            let is_running = highlight == Some(RUNNING_COLOR);
            for &segment in &node.line {
                set_background(ui, segment, if is_running { colors::WARNING } else { idle_line_color() });
                // Siblings' lines overlap, so that of the running one goes on top.
                ui.send(segment, WidgetMessage::ZIndex(if is_running { 1 } else { 0 }));
            }
        }
    }

    /// Returns the text of each leaf that is highlighted as running.
    pub fn running_leaves(&self) -> Vec<&str> {
        let mut leaves = Vec::new();
        for (node, node_widgets) in self.layout.boxes.iter().zip(&self.nodes) {
            if !node.is_branch && node_widgets.highlight == Some(RUNNING_COLOR) {
                leaves.push(node.text.as_str());
            }
        }
        leaves
    }

    pub fn show_drop_marker(&self, ui: &UserInterface, target: Option<DropTarget>) {
        let rect = target.map_or(Rect::new(0.0, 0.0, 0.0, 0.0), |target| drop_marker_rect(&target));
        ui.send_many(
            self.drop_marker,
            [
                WidgetMessage::DesiredPosition(rect.position),
                WidgetMessage::Width(rect.w()),
                WidgetMessage::Height(rect.h()),
            ],
        );
    }
}

/// Draws a line out of the parent, up or down the middle of the gap, and into the child.
fn draw_line(painter: &mut Painter, parent: Rect<f32>, child: Rect<f32>) -> Vec<Widget> {
    let half_gap = COLUMN_GAP / 2.0;
    let middle_x = child.x() - half_gap;
    let parent_y = parent.center().y;
    let child_y = child.center().y;
    let segments = [
        Rect::new(middle_x - half_gap, parent_y - 1.0, half_gap, 2.0),
        Rect::new(middle_x - 1.0, child_y.min(parent_y) - 1.0, 2.0, (child_y - parent_y).abs() + 2.0),
        Rect::new(middle_x, child_y - 1.0, half_gap, 2.0),
    ];
    segments.into_iter().map(|segment| painter.fill_rect(segment, idle_line_color())).collect()
}

fn draw_box(painter: &mut Painter, node: &NodeBox, is_selected: bool, has_error: bool) -> Widget {
    let (outline, outline_width) = match (has_error, is_selected) {
        (true, true) => (colors::ERROR, 3.0),
        (true, false) => (colors::ERROR, 2.0),
        (false, true) => (Color::WHITE, 2.0),
        (false, false) if node.is_branch => (BRANCH_OUTLINE_COLOR, 1.0),
        (false, false) => (colors::PANEL.lerp(colors::DIM, 0.6), 1.0),
    };
    let rect = node.rect;
    let body = painter.rounded_rect(rect, colors::PANEL, outline, outline_width);
    painter.text(Rect::new(rect.x() + 7.0, rect.y(), rect.w() - 7.0, BOX_HEIGHT), &node.text, colors::TEXT);
    body
}

fn drop_marker_rect(target: &DropTarget) -> Rect<f32> {
    let rect = target.node.rect;
    match target.placement {
        Placement::Inside => rect,
        Placement::Before => Rect::new(rect.x() - 6.0, rect.y() - 4.0, rect.w() + 12.0, 5.0),
        Placement::After => Rect::new(rect.x() - 6.0, rect.y() + BOX_HEIGHT - 1.0, rect.w() + 12.0, 5.0),
    }
}

fn highlight_color(activity: &NodeStatus, now: Ticks) -> Option<Color> {
    match *activity {
        NodeStatus::Idle => None,
        NodeStatus::Running => Some(RUNNING_COLOR),
        NodeStatus::Succeeded(ended) => (now.since(ended) < RESULT_DURATION).then_some(SUCCEEDED_COLOR),
        NodeStatus::Failed(ended) => (now.since(ended) < RESULT_DURATION).then_some(FAILED_COLOR),
    }
}

fn idle_line_color() -> Color {
    colors::PANEL.lerp(colors::DIM, 0.5)
}

fn set_background(ui: &UserInterface, widget: Widget, color: Color) {
    ui.send(widget, WidgetMessage::Background(Brush::Solid(color).into()));
}
