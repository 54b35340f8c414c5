//! The buttons that the bot presses in a fight: the trigger, the sword, the shield, shot types and items.

use super::{
    perception,
    rhythm::Rhythm,
    skill::{PRESS_INTERVAL, Skill},
};
use ashroot_content::{FireMode, ItemEffect};
use ashroot_core::{
    math::{angle_delta, yaw_of},
    rng::Rng,
};
use ashroot_sim::{input::Input, run::PlayerView, world::Enemy};
use serde::{Deserialize, Serialize};

/// The bot aims down the sights at what is further off than this many metres.
const MIN_AIM_DISTANCE: f32 = 20.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct WeaponControl {
    shot_type: u8,
    rhythm: Rhythm,
}

impl WeaponControl {
    /// Adds the buttons to `input`. `is_cornered` says that the bot has found no way to dodge.
    pub fn press_buttons(
        &mut self,
        view: PlayerView,
        skill: Skill,
        target: &Enemy,
        is_cornered: bool,
        input: Input,
        rng: &mut Rng,
    ) -> Input {
        let player = view.player();
        let weapon = view.weapon();
        let distance = target.distance_to(player.body.feet);
        let can_press = view.world().now.0.is_multiple_of(PRESS_INTERVAL);
        let is_on_target = angle_delta(player.yaw, yaw_of(target.body.feet - player.body.feet)).abs() < 0.3;
        self.choose_shot_type(view, rng);
        let item = item_to_use(view, distance).filter(|_| can_press);
        let is_item_selected = item == player.inventory.selected.as_deref();
        let pulls_trigger = self
            .rhythm
            .should_tap(view, skill, rng)
            .unwrap_or(weapon.mode == FireMode::Automatic || can_press);
        Input {
            fire: is_on_target && distance < weapon.range && pulls_trigger,
            aim: distance > MIN_AIM_DISTANCE && weapon.spread > 0.0 && !is_cornered,
            sword: distance < view.hero().sword.reach,
            shield: is_cornered && player.mana > view.hero().shield.least,
            shot_type: self.shot_type,
            use_item: item.is_some() && is_item_selected,
            next_item: item.is_some() && !is_item_selected,
            ..input
        }
    }

    /// The bot spends mana in bursts of one shot type, and keeps some back for the shield.
    fn choose_shot_type(&mut self, view: PlayerView, rng: &mut Rng) {
        let mana_fraction = view.player().mana / view.player().stats.max_mana;
        if mana_fraction < 0.4 {
            self.shot_type = 0;
        } else if mana_fraction > 0.9 && self.shot_type == 0 {
            self.shot_type = rng.between(1.0, view.hero().shot_types.len() as f32) as u8;
        }
    }
}

/// The id of the item that is worth using now, with the target so many metres off.
fn item_to_use(view: PlayerView<'_>, target_distance: f32) -> Option<&str> {
    let player = view.player();
    let is_hard_fight = view.enemies_in_sight().count() >= 5 || player.health < player.stats.max_health * 0.6;
    let is_protected = view.world().projectiles.time_stop.is_running() || player.invisible_timer.is_running();
    let is_worth_using = |id: &&String| match view.content().items.get(*id).map(|item| &item.effect) {
        // The last bomb is kept for a cracked wall.
        Some(ItemEffect::Bomb { .. }) => {
            (4.0..9.0).contains(&target_distance)
                && perception::bombs(view).next().is_none()
                && player.inventory.count(id) > 1
        }
        _ => is_hard_fight && !is_protected,
    };
    player.inventory.items.keys().find(is_worth_using).map(String::as_str)
}
