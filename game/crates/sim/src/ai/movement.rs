//! The leaves of a behaviour tree that walk or fly.

use super::{AiAction, AiInput, AiOutput, Status, places};
use ashroot_core::{
    math::{Vec3, distance_xz, horizontal, normalize_or_zero, right_of, up},
    range::Span,
    rng::Rng,
    time::Ticks,
};
use ashroot_level::space::Route;
use serde::{Deserialize, Serialize};

/// How often the route to a moving goal is found again.
const REPLAN_INTERVAL: Ticks = Ticks(30);
const NEVER: Ticks = Ticks(u32::MAX);
/// A flyer has arrived within this many metres of its goal.
const ARRIVAL_DISTANCE: f32 = 0.8;

/// A walk in progress.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct MoveTask {
    time_left: Ticks,
    replan_timer: Ticks,
    route: Route,
    /// Where a flyer is going in a straight line, without a route.
    flight_goal: Option<Vec3>,
    /// 1 to circle the target one way, and -1 the other.
    strafe_sign: f32,
}

impl MoveTask {
    pub fn new(seconds: Span, rng: &mut Rng) -> Self {
        Self {
            time_left: Ticks::from_seconds(rng.span(seconds)),
            replan_timer: Ticks(0),
            route: Route::default(),
            flight_goal: None,
            strafe_sign: rng.sign(),
        }
    }

    pub fn wander(&mut self, input: &AiInput, output: &mut AiOutput) -> Status {
        let is_walking =
            self.walk_to(input, output, NEVER, |rng| places::nearby(input, Span::new(4.0, 10.0), rng).pop());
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
        if distance < metres.min && input.can_see_target() {
            self.walk_to(input, output, REPLAN_INTERVAL, |rng| {
                let places = places::nearby(input, Span::new(3.0, 6.0), rng);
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
            if input.is_flying {
                return input.is_well_inside(ahead) && body.shape.fits(input.collision, ahead);
            }
            input.open_ground(ahead).is_some_and(|ground| (ground.y - body.feet.y).abs() < 0.6)
        };
        if let Some(sign) = [self.strafe_sign, -self.strafe_sign].into_iter().find(is_free) {
            self.strafe_sign = sign;
            output.walk = sideways * sign;
        }
        Status::running_until(self.time_left.count_down())
    }

    pub fn perch(&mut self, input: &AiInput, output: &mut AiOutput) -> Status {
        let is_starting = !self.replan_timer.is_running();
        if is_starting && input.body.grounded && places::is_perch(input, input.body.feet) {
            return Status::Succeeded;
        }
        if self.walk_to(input, output, NEVER, |rng| places::perch(input, rng)) {
            return if self.time_left.count_down() { Status::Failed } else { Status::Running };
        }
        if !is_starting {
            output.actions.push(AiAction::Land);
        }
        Status::success_if(!is_starting)
    }

    /// Walks towards a goal that is picked again after each `replan_interval`. False once there is nowhere to go.
    fn walk_to(
        &mut self,
        input: &AiInput,
        output: &mut AiOutput,
        replan_interval: Ticks,
        pick_goal: impl FnOnce(&mut Rng) -> Option<Vec3>,
    ) -> bool {
        let feet = input.body.feet;
        if input.is_hopping {
            return true;
        }
        if self.replan_timer.count_down() {
            self.replan_timer = replan_interval;
            let goal = pick_goal(output.rng);
            self.flight_goal = goal.filter(|&goal| input.is_flying && can_fly_straight(input, goal));
            let route_goal = goal.filter(|_| self.flight_goal.is_none());
            self.route = route_goal
                .map(|goal| Route::find(input.nav_grid, feet, goal, input.agility))
                .unwrap_or_default();
        }

        if let Some(goal) = self.flight_goal {
            let is_on_its_way = distance_xz(goal, feet) > ARRIVAL_DISTANCE;
            if is_on_its_way {
                output.walk = normalize_or_zero(horizontal(goal - feet));
            }
            return is_on_its_way;
        }
        let Some(step) = self.route.follow(feet) else { return false };
        output.walk = step.direction_from(feet);
        output.step = Some(step);
        true
    }
}

/// Whether a flyer can get over a goal at its present height, and would see it from there.
fn can_fly_straight(input: &AiInput, goal: Vec3) -> bool {
    let body = input.body;
    let above_goal = Vec3::new(goal.x, body.center().y, goal.z);
    above_goal.y > goal.y
        && input
            .collision
            .sweep(body.center(), above_goal - body.center(), body.shape.radius.min(1.0) * 0.9)
            .is_none()
        && input.collision.is_clear(above_goal, goal + up(0.5))
}
