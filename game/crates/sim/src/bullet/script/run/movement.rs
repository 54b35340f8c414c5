//! The stages that change how a bullet or an emitter moves.

use super::Runner;
use crate::bullet::script::{changes, thread::Thread};
use ashroot_content::{
    DirectionBase, SpeedBase,
    program::{Change, Direction},
};
use ashroot_core::{math::Vec3, time::Ticks};

/// No stage gives a bullet more metres a second than this, however they add up.
const MAX_SPEED: f32 = 600.0;
/// Metres from a solid at which a bullet lands.
const LANDING_GAP: f32 = 0.15;

impl Runner<'_, '_> {
    pub(super) fn change(&mut self, change: &Change, ticks: Ticks, thread: &mut Thread) {
        let frame = self.script.frame;
        match change {
            Change::Speed { to, from } => {
                let given = self.evaluator.evaluate(to, thread.locals());
                let mut speed = self.speed(given, *from, self.actor.body.motion.speed, thread);
                if speed != 0.0 && std::mem::take(&mut self.script.aiming.is_fresh) {
                    speed = self.settings.fair_speed(speed, self.distance());
                }
                changes::change_speed(self.actor.body, speed, ticks);
            }
            Change::Turn(direction) => {
                let heading = self.heading(direction, thread);
                changes::turn_to(self.actor.body, heading, &frame, ticks);
                if thread.aims_at_target(direction.from) && self.actor.shooter.is_none() {
                    self.note_aiming(ticks);
                } else {
                    self.script.aiming.until = None;
                }
            }
            Change::Curve(rate) => {
                let rate = self.evaluator.evaluate(rate, thread.locals()).to_radians();
                changes::curve(self.actor.body, frame.normal, rate, ticks);
                self.script.aiming.until = None;
            }
            Change::Drift { axis, to, from } => {
                let axis = frame.drift_axis(*axis);
                let base =
                    if *from == SpeedBase::Zero { 0.0 } else { self.actor.body.motion.drift.dot(&axis) };
                let speed = base + self.evaluator.evaluate(to, thread.locals()) * self.settings.speed_factor;
                changes::change_drift(self.actor.body, axis, speed.clamp(-MAX_SPEED, MAX_SPEED), ticks);
            }
        }
    }

    /// A bullet that aims anew is a new threat, and slows down if it is close. One that only goes on homing is not.
    fn note_aiming(&mut self, ticks: Ticks) {
        let distance = self.distance();
        let body = &mut *self.actor.body;
        let aiming = &mut self.script.aiming;
        if !aiming.is_continued_by(body.age, ticks) {
            body.aimed_at = body.age;
            aiming.is_fresh = true;
            if body.motion.acceleration == 0.0 {
                body.motion.speed = self.settings.fair_speed(body.motion.speed, distance);
            }
        }
        aiming.until = Some(body.age + ticks);
    }

    /// The speed that a stage gives, which becomes the thread's previous speed. `first` is the whole speed if it is
    /// relative to a previous one that there is not.
    pub(super) fn speed(&self, given: f32, base: SpeedBase, first: f32, thread: &mut Thread) -> f32 {
        let given = given * self.settings.speed_factor;
        let speed = match base {
            SpeedBase::Zero => given,
            SpeedBase::Current => self.actor.body.motion.speed + given,
            SpeedBase::Previous => thread.previous_speed.map_or(first, |previous| previous + given),
        };
        *thread.previous_speed.insert(speed.clamp(-MAX_SPEED, MAX_SPEED))
    }

    pub(super) fn heading(&mut self, direction: &Direction, thread: &Thread) -> Vec3 {
        let angle = self.evaluator.evaluate(&direction.angle, thread.locals()).to_radians();
        let pitch = self.evaluator.evaluate(&direction.pitch, thread.locals()).to_radians();
        let own = self.actor.body.motion.heading;
        let base = match (direction.from, thread.previous_heading) {
            (DirectionBase::Player, _) => self.to_target().try_normalize(1e-4).unwrap_or(own),
            (DirectionBase::Fixed, _) => self.script.frame.fixed,
            // A long chain of turns would otherwise let the length stray from 1.
            (DirectionBase::Heading, _) => own.try_normalize(1e-4).unwrap_or(own),
            (DirectionBase::Previous, Some(previous)) => previous.try_normalize(1e-4).unwrap_or(own),
            (DirectionBase::Previous, None) => return self.to_target().try_normalize(1e-4).unwrap_or(own),
        };
        self.script.frame.turned(base, angle, pitch)
    }

    /// Stops the bullet if its next step would take it to a solid, and says whether it did.
    pub(super) fn try_to_land(&mut self) -> bool {
        let body = &mut *self.actor.body;
        let mut next = body.motion;
        let step = next.step();
        let Some(direction) = step.try_normalize(1e-6) else { return false };
        let delta = step + direction * LANDING_GAP;
        let Some(fraction) = self.actor.collision.raycast(body.position(), delta) else { return false };
        body.motion.position += direction * (delta.norm() * fraction - LANDING_GAP).max(0.0);
        changes::stop(body);
        self.update_variables();
        true
    }
}
