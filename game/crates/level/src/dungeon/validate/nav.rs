//! The nav grid of a room scene by itself.

use crate::{
    dungeon::{floor::Placement, scene_space},
    space::{NavGrid, NavNode, NavWorld, Solids},
    trees::{Bough, bough_error},
};
use ashroot_content::{HazardDef, RoomTemplate, Table};
use ashroot_core::{geometry::Solid, math::Vec3};

/// Each bough that can grow, with the index of its marker. It leads straight to its marker's target number `choice`,
/// counted round and round.
pub(super) fn straight_boughs(
    template: &RoomTemplate,
    choice: usize,
) -> impl Iterator<Item = (usize, Bough)> {
    template.boughs.iter().enumerate().filter_map(move |(index, marker)| {
        let target = *marker.targets.get(choice % marker.targets.len().max(1))?;
        bough_error(marker, target)
            .is_none()
            .then(|| (index, Bough::straight(marker.start, target, marker.width)))
    })
}

/// The scene's solids, its straight boughs and the invisible walls above its own.
pub(super) fn all_solids(template: &RoomTemplate, bough_choice: usize) -> Vec<Solid> {
    let boughs = straight_boughs(template, bough_choice).flat_map(|(_, bough)| bough.solids());
    let walls = template.outline().edges().into_iter().map(scene_space::wall_above);
    template.solids.iter().cloned().chain(boughs).chain(walls).collect()
}

pub(super) fn nav_grid_from(
    template: &RoomTemplate,
    solids: &Solids,
    hazards: &Table<HazardDef>,
    start: Vec3,
) -> NavGrid {
    let collision = solids.without_doors();
    let swept = Solids::new(scene_space::swept_solids(template, Placement::IDENTITY).collect());
    let rides = scene_space::rides(template, Placement::IDENTITY, hazards, collision);
    let world = NavWorld { collision, swept: Some(swept.without_doors()), rides: &rides };
    NavGrid::build(world, -template.half_size(), template.half_size(), &[start])
}

/// Builds the nav grid from the doorway that leads to the most ground, so that one blocked doorway does not make
/// everything else look unreachable.
pub(super) fn build_nav_grid(
    template: &RoomTemplate,
    solids: &Solids,
    hazards: &Table<HazardDef>,
) -> NavGrid {
    let mut best = nav_grid_from(template, solids, hazards, template.entrance());
    for doorway in template.valid_doorways() {
        let just_inside = doorway.position - doorway.side.outward() * 0.16;
        if !best.ground_at(just_inside).is_some_and(NavNode::is_walkable) {
            let other = nav_grid_from(template, solids, hazards, just_inside);
            if other.walkable_area() > best.walkable_area() {
                best = other;
            }
        }
    }
    best
}
