//! Running, jumping and dashing.

use super::Player;
use crate::{
    content::Hero,
    input::Input,
    math::{Vec3, heading, horizontal, move_towards, normalize_or_zero, up},
    run::Event,
    space::CollisionWorld,
    time::{DT, Ticks},
};

/// How long a launch carries the player before they can steer.
const FLUNG: Ticks = Ticks(24);

impl Player {
    pub(crate) fn travel(&mut self, input: Input, hero: &Hero, terrain: CollisionWorld, events: &mut Vec<Event>) {
        (self.yaw, self.pitch) = (input.yaw_radians(), input.pitch_radians());
        self.is_aiming = input.aim;
        self.invulnerable_timer.count_down();
        self.remember_presses(input, hero);
        self.dash(input, hero, events);
        self.jump(hero, events);
        self.steer(input, hero);

        let falling = -self.body.velocity.y;
        self.body.advance(terrain, if self.dash_timer.is_running() { 0.0 } else { hero.gravity });
        self.coyote.count_down();
        if self.body.grounded {
            (self.ground_position, self.air_jumps) = (self.body.feet.y, self.stats.air_jumps as u32);
            self.coyote = Ticks::from_seconds(hero.coyote_time) + Ticks(1);
            if falling > 3.0 {
                events.push(Event::Landed { speed: falling });
            }
        }
    }

    /// Throws the player `height` metres up, at a level velocity.
    pub(crate) fn throw(&mut self, velocity: Vec3, height: f32, hero: &Hero) {
        self.body.velocity = velocity + up((2.0 * hero.gravity * height).sqrt());
        (self.body.grounded, self.coyote, self.dash_timer, self.thrown) = (false, Ticks(0), Ticks(0), FLUNG);
    }

    /// A press that comes a moment too early still counts.
    fn remember_presses(&mut self, input: Input, hero: &Hero) {
        let presses = [
            (&mut self.jump_wanted, input.jump && !self.held.jump),
            (&mut self.dash_wanted, input.dash && !self.held.dash),
        ];
        for (wanted, pressed) in presses {
            wanted.count_down();
            if pressed {
                *wanted = Ticks::from_seconds(hero.input_buffer) + Ticks(1);
            }
        }
    }

    fn dash(&mut self, input: Input, hero: &Hero, events: &mut Vec<Event>) {
        self.dashes = (self.dashes + DT * self.stats.dash_recharge).min(self.stats.dash_charges);
        if self.dash_timer.is_running() && self.dash_timer.count_down() {
            // A dash ends at running speed, so that it always covers the same ground.
            self.body.velocity = self.body.velocity.cap_magnitude(self.stats.speed);
            self.invulnerable_timer = self.invulnerable_timer.max(Ticks::from_seconds(hero.dash.linger));
        }
        if self.dash_wanted.is_running() && !self.dash_timer.is_running() && self.dashes >= 1.0 {
            self.dashes -= 1.0;
            self.dash_wanted = Ticks(0);
            self.dash_timer = Ticks::from_seconds(hero.dash.seconds);
            let wish = input.move_direction();
            self.dash_direction = if wish.norm() > 0.1 { normalize_or_zero(wish) } else { heading(self.yaw) };
            events.push(Event::Dashed);
        }
    }

    fn jump(&mut self, hero: &Hero, events: &mut Vec<Event>) {
        let can_jump = self.coyote.is_running() || self.air_jumps > 0;
        if self.jump_wanted.is_running() && can_jump && !self.dash_timer.is_running() {
            self.air_jumps -= u32::from(!self.coyote.is_running());
            (self.jump_wanted, self.coyote) = (Ticks(0), Ticks(0));
            self.body.velocity.y = (2.0 * hero.gravity * hero.jump_height).sqrt();
            self.body.grounded = false;
            events.push(Event::Jumped);
        }
    }

    fn steer(&mut self, input: Input, hero: &Hero) {
        let (speed, velocity) = (self.stats.speed, self.body.velocity);
        self.body.velocity = if self.dash_timer.is_running() {
            // Level, even in the air: a dash goes exactly where it is pointed.
            self.dash_direction * speed * hero.dash.speed
        } else if !self.thrown.count_down() {
            velocity
        } else {
            // Stopping and turning are as quick as starting, so that a dodge never drifts.
            let grip = if self.body.grounded { 1.0 } else { hero.air_control };
            let share = self.ground_speed_factor * if self.is_aiming { hero.aim.speed } else { 1.0 };
            move_towards(horizontal(velocity), input.move_direction() * speed * share, speed / hero.run_up * grip * DT)
                + up(velocity.y)
        };
    }
}
