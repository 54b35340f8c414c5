//! The Room panel's tools for scene nodes: they put pieces and markers on the ground and on the grid.

use super::open_scene::OpenScene;
use crate::{setup::GRID_METRES, widgets};
use ashroot::nodes::{Hull, Marker, MarkerKind, RoomSettings, Shape};
use ashroot_content::{RoomTemplate, Side};
use ashroot_core::math::{Vec3, distance_xz, horizontal, up};
use ashroot_level::space::Solids;
use fyrox::{
    core::{math::aabb::AxisAlignedBoundingBox, pool::Handle},
    graph::SceneGraph,
    gui::{menu::MenuItemMessage, message::UiMessage},
    scene::node::Node,
};
use fyroxed_base::{
    Editor, Message,
    command::Command,
    scene::commands::graph::{AddNodeCommand, MoveNodeCommand},
};
use strum::VariantNames;

/// A new node stands on whatever is lower than this, and so not on walls or lintels.
const MAX_GROUND_HEIGHT_METRES: f32 = 2.0;
/// A new node keeps this far from the edge of the room.
const EDGE_MARGIN_METRES: f32 = 2.0;
/// A new node goes this far ahead of a camera that does not look down at the ground.
const DEFAULT_DISTANCE_METRES: f32 = 8.0;

/// Every node that the Room panel has a button for.
pub fn placeable_nodes() -> Vec<Node> {
    let markers = MarkerKind::VARIANTS.iter().filter_map(|name| name.parse().ok()).map(Marker::preset);
    Shape::presets().map(Node::new).chain(markers.map(Node::new)).collect()
}

/// Takes over our entries in the Create menu, which would leave a node hanging in front of the camera.
pub fn intercept_create_menu(message: &mut UiMessage, editor: &mut Editor) {
    let is_menu_click = matches!(message.data(), Some(MenuItemMessage::Click));
    if !is_menu_click || !OpenScene::current(editor).is_some_and(|scene| scene.is_room()) {
        return;
    }
    let entry = editor.scenes.current_scene_entry_mut();
    let created = editor.menu.create_entity_menu.sub_menus.handle_ui_message(
        message,
        &editor.message_sender,
        &mut *entry.controller,
        &entry.selection,
        &mut editor.engine,
    );
    if let Some(node) = created
        && is_shape_or_marker(&node)
    {
        widgets::consume_message(message);
        if let Some(scene) = OpenScene::current(editor) {
            place_node(&scene, node);
        }
    }
}

/// Adds a node on the ground where the camera looks, and selects it.
pub fn place_node(scene: &OpenScene, node: Node) {
    let is_marker = |kind| node.cast::<Marker>().is_some_and(|marker| *marker.kind == kind);
    let room = scene.read_room().template;
    let mut ground = ground_under(scene, camera_target(scene, &room), MAX_GROUND_HEIGHT_METRES, None);
    if is_marker(MarkerKind::Doorway) {
        ground = nearest_free_doorway(&room, ground).unwrap_or(ground);
    }
    let parent = if is_marker(MarkerKind::Waypoint) {
        selected_patroller(scene).unwrap_or(scene.root())
    } else {
        scene.root()
    };
    let bottom = node.local_bounding_box().min.y * node.local_transform().scale().y;
    let position = to_local(scene, parent, ground - up(bottom));
    // Adding a node puts it on the origin, whatever its own position, so a second command moves it.
    let handle = scene.graph.generate_free_handles(1)[0];
    scene.editor.message_sender.do_command_group(vec![
        Command::new(AddNodeCommand::new(node, parent, true)),
        Command::new(MoveNodeCommand::new(handle, Vec3::zeros(), position)),
    ]);
}

/// Moves each selected node to the nearest grid point, and stands it on what is below it.
pub fn snap_selection_to_ground(scene: &OpenScene) -> Result<(), &'static str> {
    let mut commands = Vec::new();
    for handle in scene.selected_nodes() {
        let node = &scene.graph[handle];
        let position = node.global_position();
        let bounds = visible_bounds(scene, handle);
        let max_height = (bounds.min.y + 0.5).max(MAX_GROUND_HEIGHT_METRES);
        let ground = ground_under(scene, position, max_height, Some(bounds));
        let new_position = to_local(scene, node.parent(), ground + up(position.y - bounds.min.y));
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

/// Returns the point where the camera's line of sight meets the ground, kept inside the room.
fn camera_target(scene: &OpenScene, room: &RoomTemplate) -> Vec3 {
    let camera = &scene.graph[scene.game_scene.camera_controller.camera];
    let position = camera.global_position();
    let forward = camera.look_vector();
    let looks_down = forward.y < -0.05;
    let distance = if looks_down { position.y / -forward.y } else { DEFAULT_DISTANCE_METRES };
    let limit = room.half_size().add_scalar(-EDGE_MARGIN_METRES).abs();
    (position + forward * distance).sup(&-limit).inf(&limit)
}

/// Returns the middle of the nearest side of the room that has no doorway yet.
fn nearest_free_doorway(room: &RoomTemplate, point: Vec3) -> Option<Vec3> {
    let free_sides = Side::ALL.into_iter().filter(|&side| !room.has_doorway(side));
    free_sides
        .map(|side| room.middle_of(side))
        .min_by(|a, b| distance_xz(*a, point).total_cmp(&distance_xz(*b, point)))
}

/// Returns the spawn or hazard marker that is selected, or that the selected waypoint belongs to.
fn selected_patroller(scene: &OpenScene) -> Option<Handle<Node>> {
    let selected = *scene.selected_nodes().first()?;
    let (handle, _) =
        scene.graph.find_up(selected, &mut |node| node.cast::<Marker>().is_some_and(Marker::can_patrol))?;
    Some(handle)
}

fn to_local(scene: &OpenScene, parent: Handle<Node>, global_position: Vec3) -> Vec3 {
    let global_to_local = scene.graph[parent].global_transform().try_inverse().unwrap_or_default();
    global_to_local.transform_point(&global_position.into()).coords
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

/// Returns the grid point nearest to `position`, on top of the highest solid that is no higher than `max_height`.
/// Solids within `own_bounds` belong to the node that is being moved, and do not count.
fn ground_under(
    scene: &OpenScene,
    position: Vec3,
    max_height: f32,
    own_bounds: Option<AxisAlignedBoundingBox>,
) -> Vec3 {
    let grid_point = horizontal(position).map(|metres| (metres / GRID_METRES).round() * GRID_METRES);
    let mut solids = scene.read_room().template.solids;
    solids.retain(|solid| {
        let (min, max) = solid.bounds();
        let is_own =
            own_bounds.is_some_and(|own| min.add_scalar(0.2) >= own.min && max.add_scalar(-0.2) <= own.max);
        !is_own && max.y <= max_height
    });
    let ray_length = max_height + 4.0;
    let hit_fraction =
        Solids::new(solids).without_doors().raycast(grid_point + up(max_height), up(-ray_length));
    let height = hit_fraction.map_or(0.0, |fraction| max_height - ray_length * fraction);
    let height_in_whole_centimetres = (height * 100.0).round() / 100.0;
    grid_point + up(height_in_whole_centimetres)
}
