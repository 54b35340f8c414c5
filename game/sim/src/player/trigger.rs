//! Firing the weapon.

use super::Player;
use crate::{
    bullet::{Bullet, Motion, Swarm},
    content::{Hero, Weapon},
    enemy::Enemy,
    input::Input,
    math::{Vec3, unit},
    run::Event,
    sight::{Boom, under_crosshair},
    space::Terrain,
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

impl Player {
    pub(crate) fn shoot(
        &mut self,
        input: Input,
        hero: &Hero,
        weapon: &Weapon,
        surroundings: (Terrain, &[Enemy]),
        shots: &mut Swarm,
        events: &mut Vec<Event>,
    ) {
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
            return;
        }
        let pressed = std::mem::take(&mut trigger.pressed).is_running();
        if !pressed && trigger.held_for.seconds() < TAP {
            trigger.cooldown = 0.0;
            return;
        }
        // The remainder is carried over, so that a rate need not divide the tick rate.
        trigger.cooldown += 1.0 / self.stats.rate;
        let power = self.flow.shoot(trigger.beat.filter(|_| pressed), &hero.flow, &self.stats);
        // From the eye, which is never inside a wall: no shot starts on the far side of one.
        shots.push(Bullet {
            at: self.eye(),
            velocity: self.line_of_fire(input.boom, weapon.range, surroundings) * weapon.shot_speed,
            curve: 0.0,
            radius: weapon.shot_radius,
            damage: self.stats.damage * power,
            age: Ticks(0),
            life: Ticks::from_seconds(weapon.range / weapon.shot_speed),
            motion: Motion::Straight,
        });
        events.push(Event::Fired { chain: self.flow.chain });
    }

    fn line_of_fire(&self, boom: Boom, range: f32, (terrain, enemies): (Terrain, &[Enemy])) -> Vec3 {
        if boom == Boom(0) {
            return self.aim();
        }
        let camera = self.eye() + boom.offset(self.yaw, self.pitch);
        unit(under_crosshair(camera, self.eye(), self.aim(), range, terrain, enemies) - self.eye())
    }
}
