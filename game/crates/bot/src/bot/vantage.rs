//! Decides whether high ground is worth going to.
//!
//! The bot has no liking for height. It works out what its shots would be worth from some places in the room, by the
//! bonus that the HUD shows and the enemies that it knows of, and takes off the shots that it would lose on the way.

use super::{detour::Detour, perception::Perception, positioning};
use crate::observation::Observation;
use ashroot_content::HIGH_GROUND;
use ashroot_core::{
    math::{Vec3, distance_xz, heading, up},
    rng::Rng,
    time::Ticks,
};
use ashroot_level::space::Tile;
use ashroot_sim::world::EYE_HEIGHT;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// The time between two looks round.
const RETHINK_INTERVAL: Ticks = Ticks(60);
/// How many points are tried in each, and within how many metres.
const TRIES: u32 = 60;
const RANGE: f32 = 22.0;
/// The bot expects to stay at a place for this many seconds.
const STAY_SECONDS: f32 = 12.0;
/// The share of its damage that it expects to lose while it is on its way.
const TRAVEL_LOSS: f32 = 0.5;
/// It takes no place that is within this many metres of an enemy on the same level.
const MIN_ENEMY_DISTANCE: f32 = 7.0;
/// Metres within which it has arrived.
const ARRIVAL_DISTANCE: f32 = 1.5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Vantage {
    /// The high ground that it is on its way to.
    goal: Option<Vec3>,
    timer: Ticks,
}

impl Vantage {
    /// Call it in every tick of a fight.
    pub fn update(&mut self, seen: Observation, perception: &Perception, rng: &mut Rng) {
        let feet = seen.player().ground_position();
        self.goal.take_if(|goal| (*goal - feet).norm() < ARRIVAL_DISTANCE);
        if self.timer.count_down() {
            self.timer = RETHINK_INTERVAL;
            self.goal = self.best_place(seen, perception, rng);
        }
    }

    pub fn goal(&self) -> Option<Vec3> {
        self.goal
    }

    fn best_place(&self, seen: Observation, perception: &Perception, rng: &mut Rng) -> Option<Vec3> {
        let player = seen.player();
        let feet = player.ground_position();
        let lowest_enemy = perception.enemy_positions().map(|enemy| enemy.y).reduce(f32::min)?;
        // It can shoot what it sees from where it is, and would walk to the others anyway.
        let worth_here = shot_worth(seen, perception, feet).max(1.0);
        if worth_here >= 1.0 + seen.high_ground_damage() {
            return None;
        }

        let points = (0..TRIES).map(|_| feet + heading(rng.between(0.0, TAU)) * rng.between(0.0, RANGE));
        let nodes = points.flat_map(|point| seen.nav_grid().levels(Tile::at(point)));
        let places = nodes
            .filter(|node| {
                node.needs_no_ride() && node.is_in_the_open() && node.position.y >= lowest_enemy + HIGH_GROUND
            })
            .map(|node| node.position)
            .filter(|&place| seen.distance_inside_room(place) > 1.0 && !perception.hazards.contains(place));
        let gain = |place: Vec3, metres: f32| {
            (shot_worth(seen, perception, place) - worth_here) * STAY_SECONDS
                - metres / player.attributes.speed * TRAVEL_LOSS
        };
        // It keeps to the place that it has set out for while that still pays.
        let pays = |&place: &Vec3| {
            let route = positioning::find_route(seen, &perception.hazards, &Detour::default(), place);
            route.length() > 0.0 && gain(place, route.length()) > 0.0
        };
        self.goal.filter(pays).or_else(|| {
            let guesses = places.map(|place| (place, gain(place, distance_xz(place, feet))));
            guesses.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(place, _)| place).filter(pays)
        })
    }
}

/// The share by which the bot's shots from where it stands are worth more than level ones.
pub(super) fn present_bonus(seen: Observation, perception: &Perception) -> f32 {
    let has_high_ground = perception.enemy_positions().any(|enemy| seen.player().has_high_ground_over(enemy));
    if has_high_ground { seen.high_ground_damage() } else { 0.0 }
}

/// What a shot from a place would be worth against the best of the known enemies, where a level shot is worth 1.
fn shot_worth(seen: Observation, perception: &Perception, place: Vec3) -> f32 {
    let is_above = |enemy: Vec3| place.y - enemy.y >= HIGH_GROUND;
    let is_too_close = |enemy: Vec3| {
        distance_xz(enemy, place) < MIN_ENEMY_DISTANCE && (place.y - enemy.y).abs() < HIGH_GROUND
    };
    if perception.enemy_positions().any(is_too_close) {
        return 0.0;
    }
    let in_sight = perception.enemy_positions().filter(|&enemy| {
        distance_xz(enemy, place) < seen.player().attributes.range * positioning::RANGE_USED
            && seen.collision().is_clear(place + up(EYE_HEIGHT), enemy + up(1.0))
    });
    in_sight
        .map(|enemy| if is_above(enemy) { 1.0 + seen.high_ground_damage() } else { 1.0 })
        .fold(0.0, f32::max)
}
