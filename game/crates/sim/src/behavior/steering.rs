//! The leaves that walk.

use super::{Orders, Senses, brain::Status};
use crate::{
    content::Span,
    math::{Vec3, distance_xz, heading, horizontal, right_of, normalize_or_zero, up},
    seed::Rng,
    space::{Reach, Route, Tile},
    time::Ticks,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// How long a route to a moving goal is trusted.
const REPLAN: Ticks = Ticks(30);
/// Enemies keep this many metres from a room's edge, and so out of its doorways.
const MARGIN: f32 = 2.0;

/// A walk in progress.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Errand {
    left: Ticks,
    replan: Ticks,
    route: Route,
    /// 1 to circle one way, -1 the other.
    way: f32,
}

impl Senses<'_> {
    pub(super) fn can_see_player(&self) -> bool {
        self.terrain.is_clear(self.body.feet + up(1.1), self.player + up(1.1))
    }

    pub(super) fn is_open(&self, point: Vec3) -> bool {
        let tile = Tile::at(point);
        self.ground.reach(tile) == Reach::Walking
            && self.ground.is_roomy(tile)
            && self.room.distance_inside(point) > MARGIN
    }

    /// A few open places within `metres`.
    fn places_nearby(&self, metres: Span, dice: &mut Rng) -> Vec<Vec3> {
        let tries = (0..10).map(|_| self.body.feet + heading(dice.between(0.0, TAU)) * dice.span(metres));
        tries.filter(|&point| self.is_open(point)).map(|point| self.ground.footing(Tile::at(point))).collect()
    }
}

impl Errand {
    pub fn new(seconds: Span, dice: &mut Rng) -> Self {
        Self {
            left: Ticks::from_seconds(dice.span(seconds)),
            replan: Ticks(0),
            route: Route::default(),
            way: dice.sign(),
        }
    }

    pub fn wander(&mut self, senses: &Senses, orders: &mut Orders) -> Status {
        let walking = self.go(senses, orders, Ticks(u32::MAX), |dice| {
            senses.places_nearby(Span::new(4.0, 10.0), dice).pop()
        });
        Status::until(self.left.count_down() || !walking)
    }

    pub fn approach(&mut self, within: f32, senses: &Senses, orders: &mut Orders) -> Status {
        if distance_xz(senses.body.feet, senses.player) <= within && senses.can_see_player() {
            return Status::Succeeded;
        }
        self.go(senses, orders, REPLAN, |_| Some(senses.player));
        if self.left.count_down() { Status::Failed } else { Status::Running }
    }

    pub fn keep_distance(&mut self, metres: Span, senses: &Senses, orders: &mut Orders) -> Status {
        let distance = |point: &Vec3| distance_xz(*point, senses.player);
        let here = distance(&senses.body.feet);
        if here < metres.min {
            self.go(senses, orders, REPLAN, |dice| {
                let places = senses.places_nearby(Span::new(3.0, 6.0), dice);
                places.into_iter().max_by(|a, b| distance(a).total_cmp(&distance(b)))
            });
        } else if here > metres.max || !senses.can_see_player() {
            self.go(senses, orders, REPLAN, |_| Some(senses.player));
        } else {
            return Status::Succeeded;
        }
        Status::until(self.left.count_down())
    }

    pub fn strafe(&mut self, senses: &Senses, orders: &mut Orders) -> Status {
        let body = senses.body;
        let across = right_of(normalize_or_zero(horizontal(senses.player - body.feet)));
        let is_free = |way: &f32| {
            let ahead = body.feet + across * *way * (body.shape.radius + 0.7);
            senses.is_open(ahead) && (senses.ground.footing(Tile::at(ahead)).y - body.feet.y).abs() < 0.6
        };
        if let Some(way) = [self.way, -self.way].into_iter().find(is_free) {
            self.way = way;
            orders.walk = across * way;
        }
        Status::until(self.left.count_down())
    }

    /// Walks towards a goal that is chosen anew after `trusted`. False once there is nowhere to go.
    fn go(
        &mut self,
        senses: &Senses,
        orders: &mut Orders,
        trusted: Ticks,
        goal: impl FnOnce(&mut Rng) -> Option<Vec3>,
    ) -> bool {
        if self.replan.count_down() {
            self.replan = trusted;
            let route = goal(orders.dice).map(|goal| Route::find(senses.ground, senses.body.feet, goal));
            self.route = route.unwrap_or_default();
        }
        let direction = self.route.follow(senses.ground, senses.body.feet);
        orders.walk = direction.unwrap_or(orders.walk);
        direction.is_some()
    }
}
