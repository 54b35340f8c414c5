//! What the bot does with its hands in a fight, besides aiming: trigger, sword, shield, types of shot and items.

use super::{Skill, rhythm::Rhythm};
use ashroot_content::{FireMode, ItemEffect};
use ashroot_sim::{world::Enemy, input::Input, run::Run};
use ashroot_core::{math::{angle_delta, yaw_of}, rng::Rng};
use serde::{Deserialize, Serialize};

/// Ticks between two presses of one button, at its quickest.
pub(super) const PRESS: u32 = 10;
/// It aims down the sights at what is further off than this many metres.
const FAR: f32 = 20.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Arms {
    shot_type: u8,
    #[serde(default)]
    rhythm: Rhythm,
}

impl Arms {
    /// Adds the buttons to `input`. `is_cornered` is whether it has found no way to dodge.
    pub fn wield(
        &mut self,
        run: &Run,
        skill: Skill,
        target: &Enemy,
        is_cornered: bool,
        input: Input,
        dice: &mut Rng,
    ) -> Input {
        let (state, player, weapon) = (run.world(), &run.world().player, run.weapon());
        let (gap, is_press) = (target.distance_to(player.body.feet), state.now.0.is_multiple_of(PRESS));
        let is_on_target = angle_delta(player.yaw, yaw_of(target.body.feet - player.body.feet)).abs() < 0.3;
        // It spends mana in bursts of one type, and keeps some back for the shield.
        let share = player.mana / player.stats.max_mana;
        if share < 0.4 {
            self.shot_type = 0;
        } else if share > 0.9 && self.shot_type == 0 {
            self.shot_type = dice.between(1.0, run.hero().shot_types.len() as f32) as u8;
        }
        let wanted = wanted_item(run, gap).filter(|_| is_press);
        let is_selected = wanted == player.inventory.selected.as_deref();
        let pulls =
            self.rhythm.taps(run, skill, dice).unwrap_or(weapon.mode == FireMode::Automatic || is_press);
        Input {
            fire: is_on_target && gap < weapon.range && pulls,
            aim: gap > FAR && weapon.spread > 0.0 && !is_cornered,
            sword: gap < run.hero().sword.reach,
            shield: is_cornered && player.mana > run.hero().shield.least,
            shot_type: self.shot_type,
            use_item: wanted.is_some() && is_selected,
            next_item: wanted.is_some() && !is_selected,
            ..input
        }
    }
}

/// The item that is worth using now, with its target so many metres off.
fn wanted_item(run: &Run, gap: f32) -> Option<&str> {
    let (state, player) = (run.world(), &run.world().player);
    let is_hard = run.enemies_in_sight().count() >= 5 || player.health < player.stats.max_health * 0.6;
    let is_calm = state.time_stop.is_running() || player.invisible_timer.is_running();
    let is_wanted = |name: &&String| match run.content().items.get(*name).map(|kind| &kind.effect) {
        // The last bomb is kept for a cracked wall.
        Some(ItemEffect::Bomb { .. }) => {
            (4.0..9.0).contains(&gap) && state.bombs.is_empty() && player.inventory.count(name) > 1
        }
        _ => is_hard && !is_calm,
    };
    player.inventory.items.keys().find(is_wanted).map(String::as_str)
}
