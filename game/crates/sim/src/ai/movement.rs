//! The leaves of a behaviour tree that walk.

use super::{AiInput, AiOutput, Status};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, horizontal, normalize_or_zero, right_of},
    range::Span,
    rng::Rng,
    time::Ticks,
};
use ashroot_level::space::Route;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// How often the route to a moving goal is found again.
const REPLAN_INTERVAL: Ticks = Ticks(30);
const NEVER: Ticks = Ticks(u32::MAX);

/// A walk in progress.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct MoveTask {
    time_left: Ticks,
    replan_timer: Ticks,
    route: Route,
    /// 1 to circle the target one way, and -1 the other.
    strafe_sign: f32,
}

impl MoveTask {
    pub fn new(seconds: Span, rng: &mut Rng) -> Self {
        Self {
            time_left: Ticks::from_seconds(rng.span(seconds)),
            replan_timer: Ticks(0),
            route: Route::default(),
            strafe_sign: rng.sign(),
        }
    }

    pub fn wander(&mut self, input: &AiInput, output: &mut AiOutput) -> Status {
        let is_walking = self
            .walk_to(input, output, NEVER, |rng| open_ground_nearby(input, Span::new(4.0, 10.0), rng).pop());
        Status::running_until(self.time_left.count_down() || !is_walking)
    }

    pub fn approach(&mut self, within: f32, input: &AiInput, output: &mut AiOutput) -> Status {
        if distance_xz(input.body.feet, input.target) <= within && input.can_see_target() {
            return Status::Succeeded;
        }
        self.walk_to(input, output, REPLAN_INTERVAL, |_| Some(input.target));
        if self.time_left.count_down() { Status::Failed } else { Status::Running }
    }

    /// Approaches to half of the enemy's range, and succeeds even if the time runs out first.
    pub fn chase(&mut self, input: &AiInput, output: &mut AiOutput) -> Status {
        Status::running_until(self.approach(input.range / 2.0, input, output) != Status::Running)
    }

    pub fn keep_distance(&mut self, metres: Span, input: &AiInput, output: &mut AiOutput) -> Status {
        let to_target = |point: &Vec3| distance_xz(*point, input.target);
        let distance = to_target(&input.body.feet);
        if distance < metres.min {
            self.walk_to(input, output, REPLAN_INTERVAL, |rng| {
                let places = open_ground_nearby(input, Span::new(3.0, 6.0), rng);
                places.into_iter().max_by(|a, b| to_target(a).total_cmp(&to_target(b)))
            });
        } else if distance > metres.max || !input.can_see_target() {
            self.walk_to(input, output, REPLAN_INTERVAL, |_| Some(input.target));
        } else {
            return Status::Succeeded;
        }
        Status::running_until(self.time_left.count_down())
    }

    pub fn strafe(&mut self, input: &AiInput, output: &mut AiOutput) -> Status {
        let body = input.body;
        let sideways = right_of(normalize_or_zero(horizontal(input.target - body.feet)));
        let is_free = |sign: &f32| {
            let ahead = body.feet + sideways * *sign * (body.shape.radius + 0.7);
            input.is_open_ground(ahead) && (input.ground_at(ahead).y - body.feet.y).abs() < 0.6
        };
        if let Some(sign) = [self.strafe_sign, -self.strafe_sign].into_iter().find(is_free) {
            self.strafe_sign = sign;
            output.walk = sideways * sign;
        }
        Status::running_until(self.time_left.count_down())
    }

    /// Walks towards a goal that is picked again after each `replan_interval`. False once there is nowhere to go.
    fn walk_to(
        &mut self,
        input: &AiInput,
        output: &mut AiOutput,
        replan_interval: Ticks,
        pick_goal: impl FnOnce(&mut Rng) -> Option<Vec3>,
    ) -> bool {
        if self.replan_timer.count_down() {
            self.replan_timer = replan_interval;
            let route = pick_goal(output.rng).map(|goal| Route::find(input.nav_grid, input.body.feet, goal));
            self.route = route.unwrap_or_default();
        }
        let Some(direction) = self.route.follow(input.nav_grid, input.body.feet) else { return false };
        output.walk = direction;
        true
    }
}

/// Up to ten random points of open ground, so many metres from the enemy.
fn open_ground_nearby(input: &AiInput, metres: Span, rng: &mut Rng) -> Vec<Vec3> {
    let points = (0..10).map(|_| input.body.feet + heading(rng.between(0.0, TAU)) * rng.span(metres));
    points.filter(|&point| input.is_open_ground(point)).map(|point| input.ground_at(point)).collect()
}
