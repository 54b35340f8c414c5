//! The hazards that the bot has learnt to walk round.

use ashroot_core::math::{Vec3, up};
use ashroot_level::{
    dungeon::RoomId,
    hazard::Hazard,
    space::{NavGrid, Tile},
};
use ashroot_sim::{fairness::FieldOfView, run::PlayerView};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Metres that the bot leaves between its route and a hazard.
const MARGIN: f32 = 0.7;

/// The hazards of one floor that do not move. The bot remembers those of other rooms too: a route round one may
/// lead out of its room, and forgetting it there would lead straight back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct KnownHazards {
    /// Each hazard's room, and its index there.
    seen: BTreeSet<(RoomId, usize)>,
    /// The tiles that are on or near those hazards.
    tiles: BTreeSet<Tile>,
}

impl KnownHazards {
    /// Learns of the hazards that are on the screen or on the threat ring.
    pub fn update(&mut self, view: PlayerView) {
        let room = view.room();
        let frustum = view.player().frustum(FieldOfView::SCREEN);
        for (index, hazard) in room.hazards.iter().enumerate() {
            let [position] = hazard.route[..] else { continue };
            let is_shown = || {
                frustum.can_see(position + up(0.3), view.collision())
                    || view.hazards_shown().any(|(shown, _)| std::ptr::eq(shown, hazard))
            };
            if !self.seen.contains(&(room.id, index)) && is_shown() {
                self.seen.insert((room.id, index));
                self.add_tiles(hazard, position, &view.floor().nav_grid);
            }
        }
    }

    /// Whether a point is on or near a known hazard.
    pub fn contains(&self, point: Vec3) -> bool {
        self.tiles.contains(&Tile::at(point))
    }

    fn add_tiles(&mut self, hazard: &Hazard, position: Vec3, nav_grid: &NavGrid) {
        let radius = (hazard.radius + MARGIN).ceil() as i32;
        for x in -radius..=radius {
            for z in -radius..=radius {
                let tile = Tile::at(position).shifted((x, z));
                if hazard.distance_to(nav_grid.ground_position(tile)) < MARGIN {
                    self.tiles.insert(tile);
                }
            }
        }
    }
}
