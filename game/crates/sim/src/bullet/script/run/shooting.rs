//! The stages that fire bullets.

use super::Runner;
use crate::bullet::{
    Bullet, Motion, MovementType,
    script::{
        actor::Launch,
        group::RolledGroup,
        state::{Frame, Script},
        thread::Thread,
        volley::Volley,
    },
};
use ashroot_content::{Height, program::Shoot};
use ashroot_core::time::Ticks;
use std::ops::Range;

/// A script that has this many groups under way begins no more.
const MAX_GROUPS: usize = 256;

impl Runner<'_, '_> {
    pub(super) fn shoot(&mut self, shoot: &Shoot, thread: &mut Thread) {
        let heading = self.heading(&shoot.direction, thread);
        let given = self.evaluator.evaluate(&shoot.speed, thread.locals());
        let speed =
            self.speed(given, shoot.speed_from, shoot.bullet.speed * self.settings.speed_factor, thread);
        thread.previous_heading = Some(heading);
        // An emitter may be going through the stages of another pattern, which has a height of its own.
        let is_emitter = self.actor.shooter.is_some();
        let height = if is_emitter { shoot.bullet.height.metres() } else { self.script.frame.aim_height };
        let position = self.actor.origin(height);
        if !self.evaluator.budget.take_bullet() || !self.actor.can_fire_from(position, height) {
            return;
        }
        let motion = Motion::new(position, heading, self.settings.fair_speed(speed, self.distance()));
        let damage = shoot.bullet.damage * self.settings.damage_factor;
        let bullet = Bullet {
            class: shoot.class,
            movement: if height < Height::Chest.metres() {
                MovementType::Low
            } else {
                MovementType::Straight
            },
            ..Bullet::new(motion, shoot.bullet.radius, damage, Ticks::from_seconds(shoot.bullet.lifetime))
        };
        let frame = Frame { aim_height: height, ..self.script.frame };
        let script = Script::of_bullet(shoot.stages, thread.locals(), frame, self.script.place);
        self.actor.launches.push(Launch { bullet, script });
    }

    /// Rolls some groups, fires the volleys that have no delay, and returns the age at the last volley.
    pub(super) fn start_groups(&mut self, groups: Range<u32>, locals: &[f32]) -> Ticks {
        let age = self.actor.body.age;
        let first = self.script.groups.len();
        let rolled =
            RolledGroup::roll_all(self.program, groups, age, locals, self.settings, &mut self.evaluator);
        self.script.groups.extend(rolled.take(MAX_GROUPS.saturating_sub(first)));
        let last_volley =
            self.script.groups[first..].iter().map(RolledGroup::last_volley).fold(age, Ticks::max);
        self.fire_due_volleys(first);
        last_volley
    }

    /// Looks only at the script's groups from the index `first` on.
    pub(super) fn fire_due_volleys(&mut self, first: usize) {
        let Self { script, actor, program, settings, evaluator } = self;
        let age = actor.body.age;
        let finished = script.groups.extract_if(first.., |rolled| {
            if rolled.next_volley > age {
                return false;
            }
            let Some(group) = program.groups.get(rolled.group as usize) else { return true };
            rolled.first_target.get_or_insert(actor.target);
            Volley { group, rolled, settings, frame: script.frame }.fire(actor, evaluator);
            rolled.volleys_fired = rolled.volleys_fired.saturating_add(1);
            rolled.next_volley = age + rolled.interval;
            rolled.volleys_fired >= rolled.volleys
        });
        finished.for_each(drop);
    }
}
