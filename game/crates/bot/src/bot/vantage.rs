//! Decides whether high ground is worth going to.
//!
//! The bot has no liking for height. For some places in the room, it works out how much sooner the enemies that it
//! knows of would die, by the bonus that the HUD shows. It weighs that against the way there and the lack of room to dodge.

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
/// The seconds that it expects to need for an enemy on level ground.
const KILL_SECONDS: f32 = 6.0;
/// A second on the way costs this many seconds, and so many more for each bullet in sight.
const TRAVEL_COST: f32 = 0.3;
const TRAVEL_COST_PER_BULLET: f32 = 0.05;
/// It wants this many metres of level ground round a place. With a third of the directions or fewer open, the place is worth nothing.
const DODGE_DISTANCE: f32 = 2.0;
const MIN_OPEN_SHARE: f32 = 1.0 / 3.0;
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
        if present_bonus(seen, perception) > 0.0 || seen.high_ground_damage() == 0.0 {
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
        let travel_cost = TRAVEL_COST + TRAVEL_COST_PER_BULLET * seen.bullets(RANGE).count() as f32;
        let gain = |place: Vec3, metres: f32| {
            seconds_saved(seen, perception, place) * roominess(seen, perception, place)
                - metres / player.attributes.speed * travel_cost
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

/// The seconds by which the known enemies would die sooner, if they were shot from a place.
fn seconds_saved(seen: Observation, perception: &Perception, place: Vec3) -> f32 {
    let is_too_close = |enemy: Vec3| {
        distance_xz(enemy, place) < MIN_ENEMY_DISTANCE && (place.y - enemy.y).abs() < HIGH_GROUND
    };
    if perception.enemy_positions().any(is_too_close) {
        return 0.0;
    }
    let overlooked = perception.enemy_positions().filter(|&enemy| {
        place.y - enemy.y >= HIGH_GROUND
            && distance_xz(enemy, place) < seen.player().attributes.range * positioning::RANGE_USED
            && seen.collision().is_clear(place + up(EYE_HEIGHT), enemy + up(1.0))
    });
    let bonus = seen.high_ground_damage();
    overlooked.count() as f32 * KILL_SECONDS * bonus / (1.0 + bonus)
}

/// From 0 to 1: how freely the bot could dodge at a place without leaving its level.
fn roominess(seen: Observation, perception: &Perception, place: Vec3) -> f32 {
    const DIRECTIONS: u32 = 8;
    let ends =
        (0..DIRECTIONS).map(|turn| place + heading(turn as f32 * TAU / DIRECTIONS as f32) * DODGE_DISTANCE);
    let is_open = |&end: &Vec3| seen.nav_grid().ground_at(end).is_some() && !perception.hazards.contains(end);
    let open_share = ends.filter(is_open).count() as f32 / DIRECTIONS as f32;
    (open_share - MIN_OPEN_SHARE).max(0.0) / (1.0 - MIN_OPEN_SHARE)
}
