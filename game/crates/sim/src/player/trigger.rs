//! Firing the weapon.

use super::Player;
use crate::{
    arsenal::FireMode,
    content::{Hero, Weapon},
    enemy::Enemy,
    input::Input,
    math::{Vec3, normalize_or_zero},
    run::Event,
    sight::{CameraBoom, under_crosshair},
    space::CollisionWorld,
    time::{DT, Ticks},
};
use serde::{Deserialize, Serialize};

/// A press this short, in seconds, is a tap: it fires once, however quick the weapon.
const TAP: f32 = 0.2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Trigger {
    /// Seconds until the weapon is ready.
    cooldown: f32,
    /// Counts down a press that has not been fired yet.
    pressed: Ticks,
    /// The beat that press was on.
    beat: Option<u32>,
    held_for: Ticks,
}

/// A shot that the trigger has let go.
pub(crate) struct Pull {
    pub way: Vec3,
    /// What the beat multiplies its damage by.
    pub power: f32,
}

impl Player {
    /// The shots of this tick. A weapon that is quicker than the ticks has several.
    pub(crate) fn pull_trigger(
        &mut self,
        input: Input,
        hero: &Hero,
        weapon: &Weapon,
        surroundings: (CollisionWorld, &[Enemy]),
        events: &mut Vec<Event>,
    ) -> Vec<Pull> {
        if self.flow.advance(&hero.flow) {
            events.push(Event::Beat);
        }
        let trigger = &mut self.trigger;
        trigger.cooldown -= DT;
        trigger.pressed.count_down();
        trigger.held_for = if input.fire { trigger.held_for + Ticks(1) } else { Ticks(0) };
        if input.fire && !self.held.fire {
            trigger.pressed = Ticks::from_seconds(hero.input_buffer) + Ticks(1);
            trigger.beat = self.flow.beat_now(&hero.flow);
        }
        if trigger.cooldown > 0.0 {
            return Vec::new();
        }
        let pressed = std::mem::take(&mut trigger.pressed).is_running();
        let repeats = weapon.mode == FireMode::Automatic && trigger.held_for.seconds() >= TAP;
        if self.is_shielded || !(pressed || repeats) {
            trigger.cooldown = 0.0;
            return Vec::new();
        }
        let mut beat = trigger.beat.filter(|_| pressed);
        let way = self.line_of_fire(input.boom, weapon.range, surroundings);
        let mut pulls = Vec::new();
        while pulls.is_empty() || (repeats && self.trigger.cooldown < 0.0) {
            // The remainder is carried over, so that a rate need not divide the tick rate.
            self.trigger.cooldown += 1.0 / self.stats.rate;
            let power = self.flow.shoot(beat.take(), &hero.flow, &self.stats);
            events.push(Event::Fired { chain: self.flow.chain });
            pulls.push(Pull { way, power });
        }
        pulls
    }

    fn line_of_fire(&self, boom: CameraBoom, range: f32, (terrain, enemies): (CollisionWorld, &[Enemy])) -> Vec3 {
        if boom == CameraBoom(0) {
            return self.aim();
        }
        let camera = self.eye() + boom.offset(self.yaw, self.pitch);
        normalize_or_zero(under_crosshair(camera, self.eye(), self.aim(), range, terrain, enemies) - self.eye())
    }
}
