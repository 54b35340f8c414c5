//! Where the bot goes to look for an enemy that is hidden. The HUD points to it, but not how far or how high it is.

use crate::observation::Observation;
use ashroot_core::{
    math::{Vec3, angle_delta, heading},
    rng::Rng,
    time::{TICK_RATE, Ticks},
};
use ashroot_level::space::Tile;
use serde::{Deserialize, Serialize};

/// Metres ahead at which it looks, each for so long.
const DISTANCES: [u32; 5] = [12, 20, 12, 6, 32];
const LOOK_TIME: Ticks = Ticks(3 * TICK_RATE);
/// Each of one, two or three levels comes up equally often in this many attempts.
const LEVELS_TRIED: usize = 6;
/// After this long without progress, it picks places on another level, and gives each this long to be walked to.
const PATIENCE: Ticks = Ticks(10 * TICK_RATE);
const TRIP_TIME: Ticks = Ticks(8 * TICK_RATE);
/// A search without progress is cut into spells of this length. From the third on, the bot pushes on in every other one.
const SPELL: Ticks = Ticks(15 * TICK_RATE);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Search {
    /// The place on another level that it is on its way to, and since when.
    trip: Option<(Vec3, Ticks)>,
}

impl Search {
    /// Where to go, given the yaw that the HUD points along. There is no goal while it is still turning that way.
    pub fn goal(&mut self, seen: Observation, yaw: f32, rng: &mut Rng) -> Option<Vec3> {
        let feet = seen.player().body.feet;
        self.trip
            .take_if(|(place, since)| seen.now().since(*since) > TRIP_TIME || (*place - feet).norm() < 1.0);
        if pushes_on(seen) {
            self.trip = None;
        } else if self.trip.is_none() && seen.idle_time() > PATIENCE {
            // In an L-shaped room, the HUD may point across the missing corner.
            let round_corner = || point_ahead(seen, yaw).is_none().then(|| seen.room_center());
            self.trip =
                place_on_another_level(seen, yaw, rng).or_else(round_corner).map(|place| (place, seen.now()));
        }
        let is_facing = angle_delta(seen.player().yaw, yaw).abs() < 0.5;
        self.trip.map(|(place, _)| place).or_else(|| point_ahead(seen, yaw).filter(|_| is_facing))
    }
}

/// Whether the bot has searched for so long that it makes for the enemy, whatever the level or the danger. From a
/// small perch every way leads towards a pit, so it would otherwise stand there for good.
pub(super) fn pushes_on(seen: Observation) -> bool {
    let spells = seen.idle_time().0 / SPELL.0;
    spells >= 2 && spells.is_multiple_of(2)
}

/// A point of the room along a yaw. Where there are several levels, it tries each in turn.
fn point_ahead(seen: Observation, yaw: f32) -> Option<Vec3> {
    let feet = seen.player().body.feet;
    let attempt = (seen.now().0 / LOOK_TIME.0) as usize;
    let points =
        (1..=DISTANCES[attempt % DISTANCES.len()]).rev().map(|metres| feet + heading(yaw) * metres as f32);
    points.filter(|&point| seen.distance_inside_room(point) > 2.0).find_map(|point| {
        let levels = seen.nav_grid().levels(Tile::at(point)).iter().filter(|node| node.needs_no_ride());
        levels.cycle().nth(attempt % LEVELS_TRIED).map(|node| node.position)
    })
}

/// Random ground along a yaw that is above or below the player.
fn place_on_another_level(seen: Observation, yaw: f32, rng: &mut Rng) -> Option<Vec3> {
    let ground = seen.player().ground_position();
    let points = (0..16).map(|metres| ground + heading(yaw) * metres as f32);
    let nodes = points
        .filter(|&point| seen.distance_inside_room(point) > 1.0)
        .flat_map(|point| seen.nav_grid().levels(Tile::at(point)));
    let places: Vec<Vec3> = nodes
        .filter(|node| node.is_walkable() && (node.position.y - ground.y).abs() > 2.0)
        .map(|node| node.position)
        .collect();
    rng.pick(&places).copied()
}
