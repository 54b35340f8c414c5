//! The game's drawing code that the editor uses to preview content.

pub use crate::{
    ui::{augment_icon, floor_map, screen_textures},
    view::{OrbitCamera, PreviewScene, sign_position, static_meshes},
};

use crate::{
    assets::AssetLibrary,
    mesh::{DrawColor, FlatMesh, Palette, ShapeData},
    nodes::{self, Form, Marker, Paint, RoomSettings, Shape},
    render::{add_mesh_node, preview_material},
    view::{add_room_plants, player_stand_in},
};
use ashroot_content::{Content, Look, Side};
use ashroot_core::math::{Vec3, distance_xz, normalize_or_zero, right_of, up, yaw_of};
use ashroot_level::{
    dungeon::{Floor, Rock, Room, Tree},
    space::Cylinder,
    trees::Bough,
};
use fyrox::{
    core::{
        algebra::{Matrix4, UnitQuaternion},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{Scene, base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
};

/// Adds one mesh of trees and boughs under `parent`, lit for a scene without a sun.
pub fn add_plants(
    graph: &mut Graph,
    parent: Handle<Node>,
    content: &Content,
    trees: &[Tree],
    boughs: &[Bough],
) -> Handle<Node> {
    let mut builder = FlatMesh::default();
    add_room_plants(&mut builder, trees, boughs, content, &Palette::from_look(&Look::default()));
    add_mesh_node(graph, parent, builder.into_surface(), preview_material())
}

/// Adds a cage of the size of a hitbox under `parent`, if there is one, and beside it a figure of the player's height.
pub fn add_size_guide(graph: &mut Graph, parent: Handle<Node>, hitbox: Option<Cylinder>) -> Handle<Node> {
    const WIRE_METRES: f32 = 0.03;
    let look = Look::default();
    let figure_position = Vec3::x() * -(hitbox.map_or(1.0, |hitbox| hitbox.radius) + 1.0);
    let mut mesh = player_stand_in(&look);
    if let Some(Cylinder { radius, height }) = hitbox {
        let mut add = |form, center: Vec3, size: Vec3| {
            let transform = Matrix4::new_translation(&(center - figure_position));
            ShapeData::new(form, size, DrawColor::new(110, 245, 130).glowing(1.0))
                .add_to(mesh.set_transform(transform), &Palette::from_look(&look));
        };
        for level in [0.0, 0.5, 1.0] {
            add(Form::Hoop, up(level * height), Vec3::new(2.0 * radius, WIRE_METRES, 2.0 * radius));
        }
        for side in Side::ALL {
            add(
                Form::Block,
                side.outward() * radius + up(height / 2.0),
                Vec3::new(WIRE_METRES, height, WIRE_METRES),
            );
        }
        // This points the way that the prefab must face.
        add(Form::Block, Vec3::z() * (radius + 0.4), Vec3::new(2.0 * WIRE_METRES, WIRE_METRES, 0.8));
    }
    let guide = add_mesh_node(graph, parent, mesh.into_surface(), preview_material());
    graph[guide].set_position(figure_position);
    guide
}

/// Turns a floor into an ordinary scene that can be edited: a copy of each room with its walled-up doorways and
/// its trees, and any rock as plain walls.
pub fn floor_scene(library: &AssetLibrary, floor: &Floor) -> Result<Scene, String> {
    let mut scene = crate::rooms::empty_scene();
    for room in &floor.rooms {
        add_room(&mut scene.graph, library, room)?;
    }
    if let Some(rock) = &floor.rock {
        add_rock(&mut scene.graph, rock);
    }
    Ok(scene)
}

fn add_room(graph: &mut Graph, library: &AssetLibrary, room: &Room) -> Result<(), String> {
    let source = match &room.scene {
        Some(id) => library.load_scene(&format!("rooms/{id}.rgs"))?.graph,
        None => Scene::default().graph,
    };
    // Tree areas are left out, because the trees that grew in them are added below.
    let mut should_copy = |_, node: &Node| {
        let is_tree_area =
            node.cast::<Marker>().is_some_and(|marker| *marker.kind == nodes::MarkerKind::TreeArea);
        !is_tree_area && node.cast::<RoomSettings>().is_none()
    };
    let (root, _) =
        source.copy_node(source.root(), graph, false, &mut should_copy, &mut |_, _| {}, &mut |_, _, _| {});
    let scene_name = room.scene.as_deref().unwrap_or("cavern");
    graph[root].set_name(format!("Room {}: {scene_name} ({})", room.id.0, room.kind));
    graph[root].set_position(room.placement.origin);
    graph[root].set_rotation(UnitQuaternion::new(up(yaw_of(room.placement.facing.outward()))));
    graph.update_hierarchical_data();

    // The floor gives positions in the world, but these nodes become children of the room.
    let world_to_room = graph[root].global_transform().try_inverse().unwrap_or_default();
    let mut add_child = |mut node: Node, world_position: Vec3| {
        node.set_position(world_to_room.transform_point(&world_position.into()).coords);
        node.set_rotation(graph[root].local_transform().rotation().inverse());
        let child = graph.add_node(node);
        graph.link_nodes(child, root);
    };
    for solid in &room.doorway_walls {
        let (min, max) = solid.bounds();
        let base = BaseBuilder::new().with_name("Walled-up doorway");
        let mut wall = Shape::new(base, Form::Paving, Paint::Stone, true);
        wall.set_scale(max - min);
        add_child(Node::new(wall), (min + max) / 2.0);
    }
    for tree in &room.trees {
        let base = BaseBuilder::new().with_name(&tree.style);
        let style = &library.content.trees[&tree.style];
        add_child(Node::new(nodes::Tree::new(base, style, tree.seed)), tree.position);
    }
    Ok(())
}

/// Adds a block for each wall of the rock, and one for the ground under all of it.
fn add_rock(graph: &mut Graph, rock: &Rock) {
    let group = graph.add_node(PivotBuilder::new(BaseBuilder::new().with_name("Rock")).build_node());
    let mut add_block = |name: &str, paint: Paint, center: Vec3, size: Vec3, yaw: f32| {
        let mut shape = Shape::new(BaseBuilder::new().with_name(name), Form::Block, paint, true);
        shape.set_position(center);
        shape.set_scale(size);
        shape.set_rotation(UnitQuaternion::new(up(yaw)));
        let block = graph.add_node(Node::new(shape));
        graph.link_nodes(block, group);
    };
    let (min, max) = rock.bounds();
    for [from, to] in rock.squares(min, max).flat_map(|square| square.walls) {
        let length = distance_xz(from, to);
        if length > 0.2 {
            let into_rock = normalize_or_zero(right_of(to - from)) * 0.5;
            let center = (from + to) / 2.0 + into_rock + up(3.5);
            add_block("Cliff", Paint::Stone, center, Vec3::new(1.0, 7.0, length), yaw_of(to - from));
        }
    }
    add_block("Ground", Paint::Turf, (min + max) / 2.0 - up(0.6), max - min + up(1.0), 0.0);
}
