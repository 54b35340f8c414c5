//! All of a floor that never moves: one mesh a room, built off the frame.

use super::facing;
use crate::{
    files::{Library, Placed},
    mesh::{self, Detail, Facets, Form, Paint, Palette, Piece},
    render::{mesh_node, shared_material},
};
use ashroot_sim::{
    content::{Content, Realm},
    dungeon::{Floor, ROOM_SIZE, Room, Side},
    math::{Vec3, up, yaw_of},
};
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    scene::{graph::Graph, mesh::surface::SurfaceResource, node::Node},
};
use std::sync::{
    Arc,
    mpsc::{Receiver, channel},
};

/// Trees beyond each outer wall, so that a room stands in a forest.
const BACKDROP_TREES: u32 = 4;

pub(super) struct Scenery {
    arriving: Receiver<SurfaceResource>,
    /// The centre of each room, and the nodes of it that are in the scene so far.
    rooms: Vec<(Vec3, Vec<Handle<Node>>)>,
    arrived: usize,
}

impl Scenery {
    pub fn new(
        graph: &mut Graph,
        library: &Library,
        floor: &Arc<Floor>,
        content: &Arc<Content>,
        in_forest: bool,
    ) -> Self {
        let rooms = floor.rooms.iter().map(|room| {
            let (rest, _) = library.room(&room.scene).copy_into(graph);
            graph[rest].set_position(room.placement.origin);
            graph[rest].set_rotation(facing(yaw_of(room.placement.facing.outward())));
            (room.placement.origin, vec![rest])
        });
        let rooms = rooms.collect();
        let (sender, arriving) = channel();
        let mut meshes = room_meshes(library, floor, content, in_forest);
        // Sending fails once the stage is gone, which ends the work.
        std::thread::spawn(move || meshes.try_for_each(|mesh| sender.send(mesh)));
        Self { arriving, rooms, arrived: 0 }
    }

    pub fn is_ready(&self) -> bool {
        self.arrived == self.rooms.len()
    }

    /// Adds the rooms that have been built since the last time.
    pub fn receive(&mut self, graph: &mut Graph) {
        for surface in self.arriving.try_iter() {
            let root = graph.get_root();
            self.rooms[self.arrived].1.push(mesh_node(graph, root, surface, shared_material()));
            self.arrived += 1;
        }
    }

    pub fn frame(&mut self, graph: &mut Graph, eye: Vec3, fog_distance: f32) {
        self.receive(graph);
        for (centre, nodes) in &self.rooms {
            // Walls hide all but the rooms next door and those seen down a line of doorways.
            let (x, z) = ((centre.x - eye.x).abs(), (centre.z - eye.z).abs());
            let in_line = x.min(z) < ROOM_SIZE / 2.0 && x.max(z) < fog_distance * 1.5 + ROOM_SIZE / 2.0;
            let seen = in_line || x.max(z) < ROOM_SIZE * 1.5;
            // Shadows are drawn three times over, and those of a room well behind a wall are not seen.
            let shades = x.max(z) < ROOM_SIZE * 0.95;
            for &node in nodes {
                graph[node].set_cast_shadows(shades);
                if graph[node].visibility() != seen {
                    graph[node].set_visibility(seen);
                }
            }
        }
    }
}

/// The one mesh of each room, built as it is asked for. `in_forest` adds the trees outside the walls.
pub fn room_meshes(
    library: &Library,
    floor: &Arc<Floor>,
    content: &Arc<Content>,
    in_forest: bool,
) -> impl Iterator<Item = SurfaceResource> + Send + use<> {
    let (floor, content) = (floor.clone(), content.clone());
    let pieces: Vec<_> = floor.rooms.iter().map(|room| pieces_of(room, &floor, library)).collect();
    let rooms = pieces.into_iter().enumerate();
    rooms.map(move |(index, pieces)| build(&floor.rooms[index], &pieces, &floor, &content, in_forest))
}

/// A room's scene, the signs over its doors and its plugs, in the world.
fn pieces_of(room: &Room, floor: &Floor, library: &Library) -> Vec<(Piece, Matrix4<f32>)> {
    let mut pieces = Vec::new();
    let mut add = |placed: &[Placed], at: Vec3, towards: Vec3| {
        let pose = Matrix4::new_translation(&at) * facing(yaw_of(towards)).to_homogeneous();
        pieces.extend(placed.iter().map(|placed| (placed.piece.clone(), pose * placed.pose)));
    };
    add(&library.room(&room.scene).pieces, room.placement.origin, room.placement.facing.outward());
    for door in &room.doors {
        add(
            &library.prefab(&format!("sign_{}", floor.room(door.to).kind)).pieces,
            door.at,
            -door.side.outward(),
        );
    }
    for (min, max) in room.plugs.iter().map(|plug| plug.bounds()) {
        // Set back a little, so that it reads as a doorway walled up.
        let size = (max - min).map(|metres| if metres < 2.0 { metres - 0.16 } else { metres }) - up(0.3);
        let wall =
            Piece { paint: Paint::Stone, ..Piece::plain(Form::Paving, size, mesh::Tint::new(0, 0, 0)) };
        pieces.push((wall, Matrix4::new_translation(&((min + max) / 2.0 - up(0.15)))));
    }
    pieces
}

fn build(
    room: &Room,
    pieces: &[(Piece, Matrix4<f32>)],
    floor: &Floor,
    content: &Content,
    in_forest: bool,
) -> SurfaceResource {
    let realm = &content.realms[&floor.realm];
    let (mut facets, palette) = (Facets::default(), Palette::of(&realm.look));
    for (piece, pose) in pieces {
        piece.draw(facets.at(*pose), &palette);
    }
    for tree in &room.trees {
        mesh::tree(
            facets.at(Matrix4::new_translation(&tree.foot)),
            &content.trees[&tree.style],
            tree.seed,
            Detail::Near,
        );
    }
    if in_forest {
        backdrop(&mut facets, room, floor, realm, content);
    }
    facets.into_surface()
}

fn backdrop(facets: &mut Facets, room: &Room, floor: &Floor, realm: &Realm, content: &Content) {
    let mut dice = room.trees.first().map(|tree| tree.seed).unwrap_or_default().derive("backdrop", 0).dice();
    for (side, index) in
        Side::ALL.into_iter().flat_map(|side| (0..BACKDROP_TREES).map(move |index| (side, index)))
    {
        let along = ((index as f32 + dice.between(0.1, 0.9)) / BACKDROP_TREES as f32 - 0.5) * ROOM_SIZE;
        let foot = room.placement.origin
            + side.threshold()
            + side.turn(Vec3::new(along, 0.0, dice.between(4.0, 9.0)));
        let outside = floor.rooms.iter().all(|room| room.depth_inside(foot) < -3.5);
        if let Some(style) = dice.weighted(&realm.trees, |choice| choice.weight).filter(|_| outside) {
            let pose = Matrix4::new_translation(&foot) * Matrix4::new_scaling(dice.between(1.0, 1.45));
            mesh::tree(facets.at(pose), &content.trees[&style.name], dice.seed(), Detail::Far);
        }
    }
}
