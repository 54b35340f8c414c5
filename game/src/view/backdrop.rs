//! The forest and the ground outside the walls of a floor, which are seen from high ground.

use crate::mesh::{self, FlatMesh, PIT_FILL_HEIGHT, Palette, TreeDetail};
use ashroot_content::{Content, ROOM_SIZE, Realm};
use ashroot_core::{
    math::{Vec3, up},
    rng::Rng,
};
use ashroot_level::dungeon::{Cell, Floor, Room};
use fyrox::core::algebra::Matrix4;
use std::collections::BTreeSet;

/// Metres between the trees beyond a wall.
const TREE_SPACING: f32 = 8.0;
/// The ground of a cell is cut into this many squares each way.
const GROUND_SQUARES: u32 = 4;

/// Adds trees beyond a room's walls, wherever no other room is, so that the room stands in a forest.
pub(super) fn add_trees_around_room(
    builder: &mut FlatMesh,
    room: &Room,
    floor: &Floor,
    content: &Content,
    rng: &mut Rng,
) {
    let realm = &content.realms[&floor.realm];
    for edge in room.edges() {
        let count = (2.0 * edge.half_length / TREE_SPACING).ceil();
        for index in 0..count as u32 {
            let offset = ((index as f32 + rng.between(0.1, 0.9)) / count * 2.0 - 1.0) * edge.half_length;
            let foot = edge.point(offset) + edge.side.outward() * rng.between(4.0, 9.0) - up(0.3);
            let is_outside = floor.rooms.iter().all(|room| room.distance_inside(foot) < -3.5);
            add_backdrop_tree(builder, is_outside.then_some(foot), realm, content, rng);
        }
    }
}

/// Covers the empty cells round a room on a grid with turf, or with what fills the realm's pits.
pub(super) fn add_ground_around_room(builder: &mut FlatMesh, room: &Room, floor: &Floor, palette: &Palette) {
    let around = |cell: &Cell| {
        let Cell { x, y } = *cell;
        (x - 1..=x + 1).flat_map(move |x| (y - 1..=y + 1).map(move |y| Cell { x, y }))
    };
    let is_empty = |cell: &Cell| floor.rooms.iter().all(|room| !room.cells.contains(cell));
    let (color, height) =
        palette.pit_fill.map_or((palette.turf.shaded(0.7), -0.2), |fill| (fill, PIT_FILL_HEIGHT));
    let builder = builder.set_transform(Matrix4::identity());
    for cell in BTreeSet::from_iter(room.cells.iter().flat_map(around).filter(is_empty)) {
        for (x, z) in (0..GROUND_SQUARES).flat_map(|x| (0..GROUND_SQUARES).map(move |z| (x, z))) {
            let corner = |(dx, dz): (u32, u32)| {
                let share = Vec3::new((x + dx) as f32, 0.0, (z + dz) as f32) / GROUND_SQUARES as f32;
                cell.center() + (share - Vec3::new(0.5, 0.0, 0.5)) * ROOM_SIZE + up(height)
            };
            builder.add_face(&[(0, 0), (1, 0), (1, 1), (0, 1)].map(corner), color);
        }
    }
}

/// Picks one of the realm's trees, and adds it in low detail unless `foot` is `None`.
pub(super) fn add_backdrop_tree(
    builder: &mut FlatMesh,
    foot: Option<Vec3>,
    realm: &Realm,
    content: &Content,
    rng: &mut Rng,
) {
    let choice = rng.weighted(&realm.trees, |choice| choice.weight);
    if let Some(choice) = choice
        && let Some(foot) = foot
    {
        let transform = Matrix4::new_translation(&foot) * Matrix4::new_scaling(rng.between(1.0, 1.45));
        mesh::add_tree(
            builder.set_transform(transform),
            &content.trees[&choice.name],
            rng.seed(),
            TreeDetail::Far,
        );
    }
}
