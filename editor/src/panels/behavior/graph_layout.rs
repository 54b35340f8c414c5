//! Lays out a behavior tree as boxes: the root on the left, and children from the top down in their order.

use super::tree_edit::{NodeAddress, Placement};
use crate::form::diagnostic_path;
use ashroot_content::Behavior;
use ashroot_core::range::{Count, Span};
use fyrox::core::{algebra::Vector2, math::Rect, reflect::Reflect};

// Sizes are in pixels.
pub const BOX_HEIGHT: f32 = 20.0;
/// The gap between a parent's box and its children's.
pub const COLUMN_GAP: f32 = 22.0;
const ROW_HEIGHT: f32 = 23.0;
const MARGIN: f32 = 8.0;

#[derive(Default)]
pub struct GraphLayout {
    /// The boxes are in the order of [`Enemy::node_statuses`](ashroot_sim::world::Enemy::node_statuses), root first.
    pub boxes: Vec<NodeBox>,
}

pub struct NodeBox {
    pub address: NodeAddress,
    /// The node's reflection path.
    pub path: String,
    pub rect: Rect<f32>,
    pub text: String,
    /// Whether the node can have children.
    pub is_branch: bool,
    /// The index of the parent's box.
    pub parent: Option<usize>,
}

/// Where a dragged node would go if it were dropped.
pub struct DropTarget<'a> {
    pub node: &'a NodeBox,
    pub placement: Placement,
}

impl GraphLayout {
    pub fn new(tree: &Behavior) -> Self {
        let mut layout = Self::default();
        let mut next_row_y = MARGIN;
        layout.add_node(tree, None, NodeAddress::new(), String::new(), &mut next_row_y);
        layout
    }

    pub fn size(&self) -> Vector2<f32> {
        let corners = self.boxes.iter().map(|node| node.rect.right_bottom_corner());
        corners.fold(Vector2::zeros(), |size, corner| size.sup(&corner)).add_scalar(MARGIN)
    }

    pub fn node_at(&self, point: Vector2<f32>) -> Option<&NodeBox> {
        self.boxes.iter().find(|node| node.rect.inflate(2.0, (ROW_HEIGHT - BOX_HEIGHT) / 2.0).contains(point))
    }

    /// The top and bottom edges of a box mean before and after it, and the middle of a branch means inside it.
    pub fn drop_target(&self, dragged: &[usize], point: Vector2<f32>) -> Option<DropTarget<'_>> {
        let nearby = self.boxes.iter().filter(|node| node.distance_to(point) < ROW_HEIGHT);
        let node = nearby.min_by(|a, b| a.distance_to(point).total_cmp(&b.distance_to(point)))?;
        if node.address.starts_with(dragged) {
            return None;
        }
        let share_of_height = (point.y - node.rect.y()) / BOX_HEIGHT;
        let is_root = node.parent.is_none();
        let placement = if node.is_branch && (is_root || (0.2..0.8).contains(&share_of_height)) {
            Placement::Inside
        } else if share_of_height < 0.5 {
            Placement::Before
        } else {
            Placement::After
        };
        Some(DropTarget { node, placement })
    }

    /// Returns the index of the innermost node that contains a diagnostic's field.
    pub fn owner_of_field(&self, field: &str) -> Option<usize> {
        self.boxes.iter().rposition(|node| field.starts_with(&diagnostic_path(&node.path)))
    }

    /// Adds the boxes of a node and everything under it. Returns the y of the node's own box.
    fn add_node(
        &mut self,
        node: &Behavior,
        parent: Option<usize>,
        address: NodeAddress,
        path: String,
        next_row_y: &mut f32,
    ) -> f32 {
        let index = self.boxes.len();
        let text = describe(node);
        let x = parent.map_or(MARGIN, |parent| self.boxes[parent].rect.right_top_corner().x + COLUMN_GAP);
        let width = (text.chars().count() as f32 * 6.3 + 16.0).round();
        let children_path = children_path(node, &path);
        self.boxes.push(NodeBox {
            address: address.clone(),
            path,
            rect: Rect::new(x, *next_row_y, width, BOX_HEIGHT),
            text,
            is_branch: node.children().is_some(),
            parent,
        });

        let mut child_ys = Vec::new();
        for (child_index, child) in node.children().unwrap_or_default().iter().enumerate() {
            let child_address = [&address[..], &[child_index]].concat();
            let child_path = format!("{children_path}[{child_index}]");
            child_ys.push(self.add_node(child, Some(index), child_address, child_path, next_row_y));
        }
        // A parent is centered on its children, and only a node without any takes up a row.
        match (child_ys.first(), child_ys.last()) {
            (Some(first), Some(last)) => self.boxes[index].rect.position.y = ((first + last) / 2.0).round(),
            _ => *next_row_y += ROW_HEIGHT,
        }
        self.boxes[index].rect.y()
    }
}

impl NodeBox {
    fn distance_to(&self, point: Vector2<f32>) -> f32 {
        let nearest = point.sup(&self.rect.position).inf(&self.rect.right_bottom_corner());
        (nearest - point).norm()
    }
}

/// Returns the reflection path of a node's list of children, which is its last field.
fn children_path(node: &Behavior, node_path: &str) -> String {
    let mut last_field = String::new();
    node.fields_ref(&mut |fields| {
        if let Some(field) = fields.last() {
            last_field = field.name.to_owned();
        }
    });
    if node_path.is_empty() { last_field } else { format!("{node_path}.{last_field}") }
}

/// Returns a node's kind and its parameters, such as "Repeat  1-2".
fn describe(node: &Behavior) -> String {
    let mut words = vec![node.as_ref().to_owned()];
    node.fields_ref(&mut |fields| {
        for field in fields {
            let value = field.value.field_value_as_any_ref();
            if let Some(span) = value.downcast_ref::<Span>() {
                words.push(describe_range(span.min, span.max));
            } else if let Some(count) = value.downcast_ref::<Count>() {
                words.push(describe_range(count.min as f32, count.max as f32));
            } else if let Some(number) = value.downcast_ref::<f32>() {
                words.push(number.to_string());
            } else if let Some(text) = value.downcast_ref::<String>() {
                words.push(text.clone());
            }
        }
    });
    words.join("  ")
}

fn describe_range(min: f32, max: f32) -> String {
    if min == max { min.to_string() } else { format!("{min}-{max}") }
}
