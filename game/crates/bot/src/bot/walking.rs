//! Turns where the bot wants to go into movement: along a route, past hazards, or in a maneuver that dodges.

use super::{
    Bot,
    dodge::{self, Maneuver, Wish},
    positioning,
};
use crate::observation::Observation;
use ashroot_content::HazardEffect;
use ashroot_core::{
    math::{Vec3, distance_xz, heading, horizontal, normalize_or_zero, up, yaw_of},
    time::{TICK_RATE, Ticks},
};
use ashroot_level::space::Traversal;
use ashroot_sim::input::Input;

/// How long the bot follows a route before it finds a new one.
const REPLAN_INTERVAL: Ticks = Ticks(20);
/// After waiting this long for a way past a hazard, the bot dashes through.
const MAX_BLOCKED_TIME: Ticks = Ticks(4 * TICK_RATE);
/// For this long after that, it walks on without dodging.
const PUSH_THROUGH_TIME: Ticks = Ticks(40);

impl Bot {
    /// Adds movement to `look`. The bot keeps to one maneuver until its timer runs out, and only then asks for the
    /// direction that it would like to go in.
    pub(super) fn dodge(
        &mut self,
        seen: Observation,
        look: Input,
        wish: impl FnOnce(&mut Self) -> Wish,
    ) -> Input {
        let tuning = self.skill.tuning();
        let is_new = self.maneuver_timer.count_down();
        if is_new {
            self.maneuver_timer = tuning.maneuver_interval;
            let way_off = positioning::way_off_marked_ground(seen, &self.perception, &tuning);
            let wish = way_off.map_or_else(|| wish(self), |direction| Wish { direction, is_route: false });
            self.maneuver = dodge::choose_maneuver(
                seen,
                &self.perception,
                wish,
                &tuning,
                &self.unused_tools,
                &mut self.rng,
            );
        }
        let Maneuver { direction, jump, dash, follows_route, .. } = self.maneuver;
        if follows_route {
            return self.follow_route(seen, look);
        }
        Input { jump: is_new && jump, dash: is_new && dash, ..look.moving(direction) }
    }

    /// Adds movement to `look`: in the wanted direction, unless hazards or bombs have to be dodged.
    pub(super) fn walk_past_hazards(&mut self, seen: Observation, look: Input, wish: Wish) -> Input {
        let wanted = wish.direction;
        let is_safe =
            seen.bombs().next().is_none() && self.perception.hazards.near(seen, 4.0).next().is_none();
        if is_safe {
            self.blocked_time = Ticks(0);
            return if wish.is_route { self.follow_route(seen, look) } else { look.moving(wanted) };
        }
        if self.blocked_time > MAX_BLOCKED_TIME {
            let is_through = self.blocked_time > MAX_BLOCKED_TIME + PUSH_THROUGH_TIME;
            self.blocked_time = if is_through { Ticks(0) } else { self.blocked_time + Ticks(1) };
            return Input { dash: self.blocked_time == MAX_BLOCKED_TIME + Ticks(2), ..look.moving(wanted) };
        }
        let input = self.dodge(seen, look, |_| wish);
        if self.maneuver.direction.dot(&wanted) < 0.9 {
            self.blocked_time = self.blocked_time + Ticks(1);
        }
        input
    }

    /// The direction in which the route to `goal` leads from here, or else that of the goal itself.
    pub(super) fn wish_to_go(&mut self, seen: Observation, goal: Vec3) -> Wish {
        let body = seen.player().body;
        // A route that was found in mid-air would lead back to the take-off.
        if self.replan_timer.count_down() && body.grounded {
            self.replan_timer = REPLAN_INTERVAL;
            self.route = positioning::find_route(seen, &self.perception.hazards, &self.detour, goal);
        }
        // In an updraft it cannot get down to a step below it, so it makes for one beyond the wind.
        let mut touched = self.perception.hazards.near(seen, 0.5);
        if !body.grounded && touched.any(|(_, effect)| matches!(effect, HazardEffect::Updraft(_))) {
            self.route.skip_steps_within(body.feet, 3.5);
        }
        if let Some(step) = self.route.follow(body.feet) {
            if let Some(aside) = self.detour.update(body.feet, step.position, seen.now(), &mut self.rng)
                && !leads_into_pit(seen, aside)
            {
                return Wish { direction: aside, is_route: false };
            }
            return Wish { direction: step.direction_from(body.feet), is_route: true };
        }
        let direction = normalize_or_zero(horizontal(goal - body.feet));
        let is_at_pit = seen
            .nav_grid()
            .ground_at(body.feet)
            .is_some_and(|node| node.is_beside_pit() && node.needs_no_ride())
            && !seen.nav_grid().is_over_ground(body.feet + direction);
        Wish { direction: if is_at_pit { Vec3::zeros() } else { direction }, is_route: false }
    }

    /// Adds the movement and the jump that the next step of the route takes to `look`.
    pub(super) fn follow_route(&mut self, seen: Observation, look: Input) -> Input {
        let player = seen.player();
        let feet = player.body.feet;
        let Some(step) = self.route.follow(feet) else { return look };
        let direction = step.direction_from(feet);
        if step.traversal != Traversal::Jump {
            return look.moving(direction);
        }

        // A ledge that is higher than a jump has to be faced, to pull up onto it.
        let needs_pull_up = step.position.y - player.ground_position().y > seen.hero().jump_height;
        let look = if needs_pull_up { self.turn_towards(seen, yaw_of(direction), 0.0) } else { look };
        let is_ready = !needs_pull_up || direction.dot(&heading(player.yaw)) > 0.8;
        let is_at_edge =
            seen.nav_grid().ground_at(feet + direction * 0.6).is_none() || step.position.y > feet.y + 0.3;
        let is_near = is_at_edge || distance_xz(step.position, feet) < 3.0;
        // The key has to come up between two jumps.
        let jump = player.body.grounded && is_ready && is_near && seen.now().0.is_multiple_of(2);
        Input { jump, ..look.moving(if is_ready { direction } else { Vec3::zeros() }) }
    }

    /// When it is caught on a corner or a pot, the bot hops now and then, as a person would.
    pub(super) fn should_hop(&mut self, seen: Observation, direction: Vec3) -> bool {
        direction.norm() > 0.0 && positioning::is_obstructed(seen, direction) && self.rng.chance(0.04)
    }
}

/// Whether there is nothing to stand on a few metres along a direction, and no wall before that.
fn leads_into_pit(seen: Observation, direction: Vec3) -> bool {
    let center = seen.player().body.center();
    (1..=3).map(|metres| center + direction * metres as f32).any(|point| {
        seen.collision().is_clear(center, point) && seen.collision().is_clear(point, point - up(12.0))
    })
}
