//! What the editor shows of content, made by the game's own drawing code.

pub use crate::{
    ui::{floor_map, icon, screen_pictures},
    view::{Orbit, Theatre, room_meshes},
};

use crate::{
    assets::Library,
    mesh::{self, Detail, Facets},
    nodes::{self, Form, Marker, Paint, RoomSettings, Shape},
    render::{mesh_node, preview_material},
};
use ashroot_sim::{
    content::Content,
    dungeon::{Floor, Rock, Tree},
    math::{Vec3, distance_xz, right_of, normalize_or_zero, up, yaw_of},
};
use fyrox::{
    core::{
        algebra::{Matrix4, UnitQuaternion},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{Scene, base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
};

/// Adds one mesh of `trees` under `parent`, lit for a scene without a sun.
pub fn add_trees(graph: &mut Graph, parent: Handle<Node>, content: &Content, trees: &[Tree]) -> Handle<Node> {
    let mut facets = Facets::default();
    for tree in trees {
        let pose = Matrix4::new_translation(&tree.foot);
        mesh::tree(facets.at(pose), &content.trees[&tree.style], tree.seed, Detail::Near);
    }
    mesh_node(graph, parent, facets.into_surface(), preview_material())
}

/// A floor as an ordinary scene: a copy of each room, its walled-up doorways, its trees, and any rock as plain walls.
pub fn floor_scene(library: &Library, floor: &Floor) -> Result<Scene, String> {
    let mut scene = crate::rooms::plain_scene();
    let graph = &mut scene.graph;
    for room in &floor.rooms {
        let scene = room.scene.as_ref().map(|scene| library.scene(&format!("rooms/{scene}.rgs")));
        let source = scene.transpose()?.unwrap_or_default().graph;
        // The trees that a tree area stands for are there themselves.
        let mut is_kept = |_, node: &Node| {
            let is_area =
                node.cast::<Marker>().is_some_and(|marker| *marker.kind == nodes::MarkerKind::TreeArea);
            !is_area && node.cast::<RoomSettings>().is_none()
        };
        let (copy, _) =
            source.copy_node(source.root(), graph, false, &mut is_kept, &mut |_, _| {}, &mut |_, _, _| {});
        graph[copy].set_name(format!(
            "Room {}: {} ({})",
            room.id.0,
            room.scene.as_deref().unwrap_or("cavern"),
            room.kind
        ));
        graph[copy].set_position(room.placement.origin);
        graph[copy].set_rotation(UnitQuaternion::new(up(yaw_of(room.placement.facing.outward()))));
        graph.update_hierarchical_data();
        let plugs = room.plugs.iter().map(|plug| {
            let mut wall = Shape::new(
                BaseBuilder::new().with_name("Walled-up doorway"),
                Form::Paving,
                Paint::Stone,
                true,
            );
            let (min, max) = plug.bounds();
            wall.set_scale(max - min);
            (Node::new(wall), (min + max) / 2.0)
        });
        let trees = room.trees.iter().map(|tree| {
            let (base, style) =
                (BaseBuilder::new().with_name(&tree.style), &library.content.trees[&tree.style]);
            (Node::new(nodes::Tree::new(base, style, tree.seed)), tree.foot)
        });
        let to_room = graph[copy].global_transform().try_inverse().unwrap_or_default();
        for (mut node, at) in plugs.chain(trees) {
            node.set_position(to_room.transform_point(&at.into()).coords);
            node.set_rotation(graph[copy].local_transform().rotation().inverse());
            let node = graph.add_node(node);
            graph.link_nodes(node, copy);
        }
    }
    floor.rock.iter().for_each(|rock| add_rock(graph, rock));
    Ok(scene)
}

fn add_rock(graph: &mut Graph, rock: &Rock) {
    let (group, (min, max)) =
        (PivotBuilder::new(BaseBuilder::new().with_name("Rock")).build_node(), rock.bounds());
    let group = graph.add_node(group);
    let walls = rock.squares(min, max).flat_map(|square| square.walls).map(|[from, to]| {
        let (middle, behind) = ((from + to) / 2.0, normalize_or_zero(right_of(to - from)) * 0.5);
        (
            "Cliff",
            Paint::Stone,
            middle + behind + up(3.5),
            Vec3::new(1.0, 7.0, distance_xz(from, to)),
            yaw_of(to - from),
        )
    });
    let ground = ("Ground", Paint::Turf, (min + max) / 2.0 - up(0.6), max - min + up(1.0), 0.0);
    for (name, paint, at, size, yaw) in walls.filter(|wall| wall.3.z > 0.2).chain([ground]) {
        let mut shape = Shape::new(BaseBuilder::new().with_name(name), Form::Block, paint, true);
        shape.set_position(at);
        shape.set_scale(size);
        shape.set_rotation(UnitQuaternion::new(up(yaw)));
        let shape = graph.add_node(Node::new(shape));
        graph.link_nodes(shape, group);
    }
}
