//! The Room panel's tools for the selected nodes.

use crate::{node_placer::Ground, open_scene::OpenScene};
use ashroot::nodes::{Hull, Marker, RoomSettings, Shape};
use ashroot_core::math::up;
use fyrox::{
    core::{math::aabb::AxisAlignedBoundingBox, pool::Handle},
    graph::SceneGraph,
    scene::node::Node,
};
use fyroxed_base::{
    Message,
    command::Command,
    scene::commands::graph::{AddNodeCommand, MoveNodeCommand},
};

/// Moves each selected node to the nearest grid point, and stands it on what is below it.
pub fn snap_selection_to_ground(scene: &OpenScene) -> Result<(), &'static str> {
    let mut commands = Vec::new();
    for handle in scene.selected_nodes() {
        let node = &scene.graph[handle];
        let position = node.global_position();
        let bounds = visible_bounds(scene, handle);
        let ground = Ground::of(&scene.read_room().template).without(bounds).under(position, bounds.min.y);
        let new_position = scene.to_local(node.parent(), ground + up(position.y - bounds.min.y));
        commands.push(Command::new(MoveNodeCommand::new(
            handle,
            **node.local_transform().position(),
            new_position,
        )));
    }
    if commands.is_empty() {
        return Err("Select what to stand on the ground.");
    }
    scene.editor.message_sender.do_command_group(commands);
    Ok(())
}

/// Gives a collision hull to each selected model that has none.
pub fn add_hulls_to_selection(scene: &OpenScene) -> Result<(), &'static str> {
    let mut commands = Vec::new();
    for handle in scene.selected_nodes() {
        let has_mesh = scene.graph.traverse_iter(handle).any(|(_, node)| node.is_mesh());
        let has_hull = scene.graph.traverse_iter(handle).any(|(_, node)| node.cast::<Hull>().is_some());
        if has_mesh && !has_hull {
            commands.push(Command::new(AddNodeCommand::new(Node::new(Hull::default()), handle, false)));
        }
    }
    if commands.is_empty() {
        return Err("Select an imported model that has no hull.");
    }
    scene.editor.message_sender.do_command_group(commands);
    Ok(())
}

/// Selects the room's settings node, and adds one if there is none.
pub fn select_room_settings(scene: &OpenScene) {
    let sender = &scene.editor.message_sender;
    match scene.settings_node() {
        Some(handle) => sender.send(Message::SelectObject { handle: handle.into() }),
        None => {
            sender.do_command(AddNodeCommand::new(Node::new(RoomSettings::default()), scene.root(), true))
        }
    }
}

fn is_shape_or_marker(node: &Node) -> bool {
    node.cast::<Shape>().is_some() || node.cast::<Marker>().is_some()
}

/// Returns the box around what can be seen of a node and its children.
fn visible_bounds(scene: &OpenScene, handle: Handle<Node>) -> AxisAlignedBoundingBox {
    let visible_nodes =
        scene.graph.traverse_iter(handle).filter(|(_, node)| node.is_mesh() || is_shape_or_marker(node));
    let boxes = visible_nodes.map(|(_, node)| node.local_bounding_box().transform(&node.global_transform()));
    let union =
        boxes.reduce(|a, b| AxisAlignedBoundingBox::from_min_max(a.min.inf(&b.min), a.max.sup(&b.max)));
    union.unwrap_or(AxisAlignedBoundingBox::from_point(scene.graph[handle].global_position()))
}
