//! The scenes that new rooms start from.

use crate::nodes::{Form, Marker, MarkerKind, Paint, RoomSettings, Shape};
use ashroot_sim::{
    dungeon::{ROOM_SIZE, RoomKind, Side, WALL_HEIGHT},
    math::{Vec3, up, yaw_of},
};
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
    let markers = group(graph, "Markers");
    let mut mark = |kind: MarkerKind, name: String, at: Vec3, size: Vec3| {
        place(
            graph,
            markers,
            Node::new(Marker::new(BaseBuilder::new().with_name(name), kind)),
            at,
            size,
            Side::South,
        );
    };
    let (spawns, loot): (&[[f32; 2]], &[[f32; 2]]) = match kind {
        RoomKind::Combat => (&[[0.0, 0.0], [8.0, 8.0], [-8.0, 8.0], [8.0, -8.0], [-8.0, -8.0]], &[]),
        RoomKind::Treasure => (&[], &[[0.0, 0.0]]),
        RoomKind::Boss => (&[[0.0, 0.0]], &[[-5.5, -5.5], [0.0, -7.5], [5.5, -5.5]]),
        RoomKind::Altar => (&[], &[[-4.0, -3.0], [0.0, -5.0], [4.0, -3.0]]),
        _ => (&[], &[]),
    };
    for side in Side::ALL {
        mark(MarkerKind::Doorway, format!("Doorway {side}"), side.threshold(), Vec3::repeat(1.0));
    }
    for (kind, places) in [(MarkerKind::Spawn, spawns), (MarkerKind::Loot, loot)] {
        for (number, &[x, z]) in (1..).zip(places) {
            mark(kind, format!("{} {number}", kind.as_ref()), Vec3::new(x, 0.0, z), Vec3::repeat(1.0));
        }
    }
    mark(MarkerKind::TreeArea, "Trees".to_owned(), Vec3::zeros(), Vec3::new(26.0, 1.0, 26.0));
    scene
}

/// Ground, and an outer wall with a door in each side.
pub(crate) fn empty_room() -> Scene {
    let mut scene = plain_scene();
    let graph = &mut scene.graph;
    let walls = group(graph, "Outer walls");
    let mut build = |name: String, form, paint, side: Side, at: Vec3, size: Vec3| {
        let shape = Shape::new(BaseBuilder::new().with_name(name), form, paint, true);
        place(graph, walls, Node::new(shape), side.turn(at + up(size.y / 2.0)), size, side);
    };
    build(
        "Ground".to_owned(),
        Form::Turf,
        Paint::Turf,
        Side::South,
        up(-1.0),
        Vec3::new(ROOM_SIZE, 1.0, ROOM_SIZE),
    );
    for side in Side::ALL {
        let wall = Vec3::new(13.0, WALL_HEIGHT, 1.0);
        for (name, form, at, size) in [
            ("Left wall", Form::Masonry, Vec3::new(9.0, 0.0, 15.5), wall),
            ("Right wall", Form::Masonry, Vec3::new(-9.0, 0.0, 15.5), wall),
            ("Door", Form::Arch, Vec3::new(0.0, 0.0, 15.3), Vec3::new(6.0, 5.4, 1.4)),
            ("Tower", Form::Masonry, Vec3::new(15.0, 0.0, 15.0), Vec3::new(2.0, 6.4, 2.0)),
        ] {
            build(format!("{name} {side}"), form, Paint::Stone, side, at, size);
        }
    }
    scene
}

/// An empty scene with even light and no sky. The game ignores both, and the stock sky's light
/// makes the editor five times slower without a graphics card.
pub(crate) fn plain_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    let options = &mut *scene.rendering_options;
    options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    (options.ambient_lighting_color, options.clear_color) =
        (Color::repeat_opaque(150), Some(Color::opaque(14, 18, 26)));
    scene
}

fn group(graph: &mut Graph, name: &str) -> Handle<Node> {
    graph.add_node(PivotBuilder::new(BaseBuilder::new().with_name(name)).build_node())
}

fn place(graph: &mut Graph, parent: Handle<Node>, mut node: Node, at: Vec3, size: Vec3, facing: Side) {
    node.set_position(at);
    node.set_scale(size);
    node.set_rotation(UnitQuaternion::new(up(yaw_of(facing.outward()))));
    let node = graph.add_node(node);
    graph.link_nodes(node, parent);
}
