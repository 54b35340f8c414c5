//! The ground that the bot has learnt to walk round.

use ashroot_level::{dungeon::RoomId, space::Tile};
use ashroot_core::math::{Vec3, up};
use ashroot_sim::{run::Run, fairness::{FieldOfView, Frustum}};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Metres that it leaves between its way and a hazard.
const BERTH: f32 = 0.7;

/// The hazards of one floor that stay in their place. It remembers them from other rooms too: a way round one
/// may lead out of its room, and forgetting it there would lead straight back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pitfalls {
    known: BTreeSet<(RoomId, usize)>,
    tiles: BTreeSet<Tile>,
}

impl Pitfalls {
    /// Learns of those on its screen or on the ring.
    pub fn look(&mut self, run: &Run) {
        let (room, view) = (run.room(), Frustum::of(&run.world().player, FieldOfView::SCREEN));
        for (index, hazard) in room.hazards.iter().enumerate() {
            let [at] = hazard.route[..] else { continue };
            let is_shown = || {
                view.can_see(at + up(0.3), run.collision())
                    || run.hazards_shown().any(|(shown, _)| std::ptr::eq(shown, hazard))
            };
            if !self.known.contains(&(room.id, index)) && is_shown() {
                self.known.insert((room.id, index));
                let reach = (hazard.radius + BERTH).ceil() as i32;
                let offsets = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |z| (x, z)));
                let near = offsets.map(|offset| Tile::at(at).shifted(offset));
                self.tiles.extend(near.filter(|&tile| hazard.distance_to(run.floor().nav_grid.footing(tile)) < BERTH));
            }
        }
    }

    pub fn lie_at(&self, at: Vec3) -> bool {
        self.tiles.contains(&Tile::at(at))
    }
}
