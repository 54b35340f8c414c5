//! The hazards that the bot has seen.

use crate::observation::Observation;
use ashroot_content::HazardEffect;
use ashroot_core::math::Vec3;
use ashroot_level::{dungeon::RoomId, hazard::Hazard, space::Tile};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Metres that the bot leaves between its route and a hazard.
const MARGIN: f32 = 0.7;

/// The hazards of one floor. The bot remembers those of other rooms too: a route round one may
/// lead out of its room, and forgetting it there would lead straight back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct KnownHazards {
    /// Each hazard's room, and its index there.
    seen: BTreeSet<(RoomId, usize)>,
    /// The tiles that are on or near those that do not move.
    tiles: BTreeSet<Tile>,
}

impl KnownHazards {
    /// Learns of the hazards that are on the screen.
    pub fn update(&mut self, seen: Observation) {
        for index in seen.hazards_in_sight() {
            if self.seen.insert((seen.player().room, index))
                && let Some((hazard, _)) = seen.hazard(index)
                && let [position] = hazard.route[..]
            {
                self.add_tiles(hazard, position);
            }
        }
    }

    /// Those of the player's room that are within so many metres of them.
    pub fn near<'a>(
        &self,
        seen: Observation<'a>,
        metres: f32,
    ) -> impl Iterator<Item = (&'a Hazard, HazardEffect)> {
        let player = seen.player();
        let in_room = self.seen.range((player.room, 0)..=(player.room, usize::MAX));
        let hazards = in_room.filter_map(move |&(_, index)| seen.hazard(index));
        hazards.filter(move |(hazard, _)| hazard.distance_to(player.body.feet) < metres)
    }

    /// Whether a point is on or near a known hazard.
    pub fn contains(&self, point: Vec3) -> bool {
        self.tiles.contains(&Tile::at(point))
    }

    fn add_tiles(&mut self, hazard: &Hazard, position: Vec3) {
        let radius = (hazard.radius + MARGIN).ceil() as i32;
        for x in -radius..=radius {
            for z in -radius..=radius {
                let tile = Tile::at(position).shifted((x, z));
                if hazard.distance_to(tile.center(position.y)) < MARGIN {
                    self.tiles.insert(tile);
                }
            }
        }
    }
}
