//! The buttons that the bot presses in a fight: the trigger, the sword, the shield, shot types and items.

use super::{
    habits::Habits,
    rhythm::Rhythm,
    skill::{PRESS_INTERVAL, Skill},
};
use crate::observation::{EnemySighting, Observation};
use ashroot_content::{FireMode, ItemEffect, SwordStyle};
use ashroot_core::{
    math::{angle_delta, yaw_of},
    rng::Rng,
};
use ashroot_sim::input::Input;
use serde::{Deserialize, Serialize};

/// The bot aims down the sights at what is further off than this many metres.
const MIN_AIM_DISTANCE: f32 = 20.0;
/// The mana that it keeps beyond what raises the shield, even against an enemy that has a weakness.
const MANA_RESERVE: f32 = 1.0;
/// It lunges from further off than this many metres only at an enemy that needs it, or has less than this share of its health.
const CLOSE_DISTANCE: f32 = 3.2;
const FINISHING_HEALTH: f32 = 0.15;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct WeaponControl {
    shot_type: u8,
    rhythm: Rhythm,
}

impl WeaponControl {
    /// Adds the buttons to `input`. `raises_shield` says that the bot has found no way to dodge.
    pub fn press_buttons(
        &mut self,
        seen: Observation,
        skill: Skill,
        target: &EnemySighting,
        raises_shield: bool,
        input: Input,
        rng: &mut Rng,
    ) -> Input {
        let player = seen.player();
        let weapon = seen.weapon();
        let distance = target.distance_to(player.body.feet);
        let can_press = seen.now().0.is_multiple_of(PRESS_INTERVAL);
        let is_on_target = angle_delta(player.yaw, yaw_of(target.feet - player.body.feet)).abs() < 0.3;
        self.choose_shot_type(seen, rng);
        let item = item_to_use(seen, distance).filter(|_| can_press);
        let is_item_selected = item == player.inventory.selected.as_deref();
        let tap = self.rhythm.should_tap(seen, skill, rng);
        let pulls_trigger = match weapon.mode {
            FireMode::Automatic => tap.unwrap_or(true),
            FireMode::SemiAutomatic => tap.unwrap_or(can_press),
            FireMode::Charge => tap.unwrap_or(player.draw() >= 1.0),
        };
        let fires = is_on_target && distance < player.attributes.range && pulls_trigger;
        Input {
            // A weapon that charges is held drawn until it is to fire.
            fire: fires != (weapon.mode == FireMode::Charge),
            aim: (Habits::of(seen).aims || (distance > MIN_AIM_DISTANCE && player.attributes.spread > 0.0))
                && !raises_shield,
            sword: distance < seen.hero().sword.reach
                && is_worth_striking(seen, target, distance, is_on_target),
            shield: raises_shield
                && player.mana > seen.hero().shield.least
                && !player.shield_timer.is_running(),
            shot_type: target.weakness.filter(|_| player.mana > mana_reserve(seen)).unwrap_or(self.shot_type),
            use_item: item.is_some() && is_item_selected,
            next_item: item.is_some() && !is_item_selected,
            ..input
        }
    }

    /// Against an enemy with no weakness, the bot spends mana in bursts of one shot type, and keeps some back for the shield.
    fn choose_shot_type(&mut self, seen: Observation, rng: &mut Rng) {
        let mana_fraction = seen.player().mana / seen.player().attributes.max_mana;
        if mana_fraction < 0.4 || seen.player().mana < mana_reserve(seen) {
            self.shot_type = 0;
        } else if mana_fraction > 0.9 && self.shot_type == 0 {
            let random = rng.between(1.0, seen.hero().shot_types.len() as f32) as u8;
            self.shot_type = Habits::of(seen).shot_type.unwrap_or(random);
        }
    }
}

fn mana_reserve(seen: Observation) -> f32 {
    seen.hero().shield.least + MANA_RESERVE
}

/// Whether to use the sword on a target that is within its reach.
fn is_worth_striking(seen: Observation, target: &EnemySighting, distance: f32, is_on_target: bool) -> bool {
    match seen.hero().sword.style {
        SwordStyle::Swing => true,
        SwordStyle::Thrust(_) | SwordStyle::Throw(_) => is_on_target,
        SwordStyle::Lunge(_) => {
            let is_finishing = target.health_fraction < FINISHING_HEALTH && target.shape.radius < 1.5;
            is_on_target
                && (distance < CLOSE_DISTANCE
                    || target.resists_shots
                    || target.shield_arc > 0.0
                    || is_finishing)
        }
    }
}

/// The id of the item that is worth using now, with the target so many metres off.
fn item_to_use(seen: Observation<'_>, target_distance: f32) -> Option<&str> {
    let player = seen.player();
    let is_hard_fight = seen.enemies().count() >= 5 || player.health < player.attributes.max_health * 0.6;
    let is_protected = seen.time_stop().is_running() || player.invisible_timer.is_running();
    let is_worth_using = |id: &&String| match seen.item_effect(id) {
        // The last bomb is kept for a cracked wall.
        Some(ItemEffect::Bomb { .. }) => {
            (4.0..9.0).contains(&target_distance)
                && seen.bombs().next().is_none()
                && player.inventory.count(id) > 1
        }
        _ => is_hard_fight && !is_protected,
    };
    player.inventory.items.keys().find(is_worth_using).map(String::as_str)
}
