//! The scenes that new rooms start from.

use crate::nodes::{Form, Marker, MarkerKind, Paint, RoomSettings, Shape};
use ashroot_content::{ROOM_SIZE, RoomKind, Side, WALL_HEIGHT};
use ashroot_core::math::{Vec3, up, yaw_of};
use fyrox::{
    core::{algebra::UnitQuaternion, color::Color, pool::Handle},
    graph::SceneGraph,
    scene::{
        EnvironmentLightingSource, Scene, base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder,
    },
};

/// A room with all that a room of `kind` needs, and nothing else.
pub fn new_room(kind: RoomKind) -> Scene {
    let mut scene = empty_room();
    let graph = &mut scene.graph;
    graph.add_node(Node::new(RoomSettings::default()));
    let markers = add_group(graph, "Markers");
    let mut add_marker = |kind: MarkerKind, name: String, position: Vec3, size: Vec3| {
        let marker = Marker::new(BaseBuilder::new().with_name(name), kind);
        add_child(graph, markers, Node::new(marker), position, size, Side::South);
    };
    let unit_size = Vec3::repeat(1.0);
    for side in Side::ALL {
        add_marker(MarkerKind::Doorway, format!("Doorway {side}"), side.threshold(), unit_size);
    }
    for (number, &[x, z]) in (1..).zip(spawn_positions(kind)) {
        add_marker(MarkerKind::Spawn, format!("Spawn {number}"), Vec3::new(x, 0.0, z), unit_size);
    }
    for (number, &[x, z]) in (1..).zip(loot_positions(kind)) {
        add_marker(MarkerKind::Loot, format!("Loot {number}"), Vec3::new(x, 0.0, z), unit_size);
    }
    add_marker(MarkerKind::TreeArea, "Trees".to_owned(), Vec3::zeros(), Vec3::new(26.0, 1.0, 26.0));
    scene
}

/// The X and Z of each spawn marker in a new room.
fn spawn_positions(kind: RoomKind) -> &'static [[f32; 2]] {
    match kind {
        RoomKind::Combat => &[[0.0, 0.0], [8.0, 8.0], [-8.0, 8.0], [8.0, -8.0], [-8.0, -8.0]],
        RoomKind::Boss => &[[0.0, 0.0]],
        RoomKind::Start
        | RoomKind::Treasure
        | RoomKind::Altar
        | RoomKind::Secret
        | RoomKind::Shop
        | RoomKind::Challenge => &[],
    }
}

/// The X and Z of each loot marker in a new room.
fn loot_positions(kind: RoomKind) -> &'static [[f32; 2]] {
    match kind {
        RoomKind::Treasure => &[[0.0, 0.0]],
        RoomKind::Boss => &[[-5.5, -5.5], [0.0, -7.5], [5.5, -5.5]],
        RoomKind::Altar => &[[-4.0, -3.0], [0.0, -5.0], [4.0, -3.0]],
        RoomKind::Start | RoomKind::Combat | RoomKind::Secret | RoomKind::Shop | RoomKind::Challenge => &[],
    }
}

/// A room with only ground, and an outer wall that has a door in each side.
pub(crate) fn empty_room() -> Scene {
    let mut scene = empty_scene();
    let graph = &mut scene.graph;
    let walls = add_group(graph, "Outer walls");
    // `base` is the middle of the shape's underside, before the shape is turned to its side of the room.
    let mut add_shape = |name: String, form, paint, side: Side, base: Vec3, size: Vec3| {
        let shape = Shape::new(BaseBuilder::new().with_name(name), form, paint, true);
        add_child(graph, walls, Node::new(shape), side.rotate(base + up(size.y / 2.0)), size, side);
    };
    let ground_size = Vec3::new(ROOM_SIZE, 1.0, ROOM_SIZE);
    add_shape("Ground".to_owned(), Form::Turf, Paint::Turf, Side::South, up(-1.0), ground_size);
    let wall_size = Vec3::new(13.0, WALL_HEIGHT, 1.0);
    for side in Side::ALL {
        for (name, form, base, size) in [
            ("Left wall", Form::Masonry, Vec3::new(9.0, 0.0, 15.5), wall_size),
            ("Right wall", Form::Masonry, Vec3::new(-9.0, 0.0, 15.5), wall_size),
            ("Door", Form::Arch, Vec3::new(0.0, 0.0, 15.3), Vec3::new(6.0, 5.4, 1.4)),
            ("Tower", Form::Masonry, Vec3::new(15.0, 0.0, 15.0), Vec3::new(2.0, 6.4, 2.0)),
        ] {
            add_shape(format!("{name} {side}"), form, Paint::Stone, side, base, size);
        }
    }
    scene
}

/// An empty scene with even light and no sky. The game ignores both, and the light of the engine's default sky
/// makes the editor five times slower without a graphics card.
pub fn empty_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    let options = &mut *scene.rendering_options;
    options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    options.ambient_lighting_color = Color::repeat_opaque(150);
    options.clear_color = Some(Color::opaque(14, 18, 26));
    scene
}

fn add_group(graph: &mut Graph, name: &str) -> Handle<Node> {
    graph.add_node(PivotBuilder::new(BaseBuilder::new().with_name(name)).build_node())
}

fn add_child(
    graph: &mut Graph,
    parent: Handle<Node>,
    mut node: Node,
    position: Vec3,
    size: Vec3,
    facing: Side,
) {
    node.set_position(position);
    node.set_scale(size);
    node.set_rotation(UnitQuaternion::new(up(yaw_of(facing.outward()))));
    let child = graph.add_node(node);
    graph.link_nodes(child, parent);
}
