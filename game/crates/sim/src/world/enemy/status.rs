//! An enemy's passing states: status effects, its shield, its healing, and whether it has noticed a player.

use ashroot_content::StatusEffect;
use ashroot_core::time::{TICK_RATE, Ticks};
use serde::{Deserialize, Serialize};

/// After this long without paralysis, the next paralysis lasts its full time again.
const PARALYSIS_RECOVERY: Ticks = Ticks(5 * TICK_RATE);
/// An enemy loses a player whom it has not seen or heard for this long.
const ALERT_TIME: Ticks = Ticks(5 * TICK_RATE);

/// All the `Ticks` here count down.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct EnemyStatus {
    pub paralysed: Ticks,
    pub slowed: Ticks,
    /// How many more times burning will hurt it.
    pub burns_left: u32,
    /// The damage that its shield will still absorb.
    pub shield: f32,
    pub shield_timer: Ticks,
    /// Runs while it is being healed.
    pub healing_timer: Ticks,
    /// Runs while it knows where its target is.
    pub alert_timer: Ticks,
    /// The fraction of its health that it can still be healed by, so that no fight goes on for ever.
    pub(crate) healing_left: f32,
    /// How often it has been paralysed since it last recovered.
    paralysis_count: u8,
    recovery_timer: Ticks,
    slow_factor: f32,
    burn_damage: f32,
    burn_timer: Ticks,
    /// The speed factor is added to this every tick, and the enemy's trees run each time that it passes 1.
    think_progress: f32,
}

impl EnemyStatus {
    pub(super) fn new() -> Self {
        Self { healing_left: 0.5, ..Self::default() }
    }

    /// What multiplies the enemy's speed and its rate of attack.
    pub fn speed_factor(&self) -> f32 {
        if self.paralysed.is_running() {
            0.0
        } else if self.slowed.is_running() {
            self.slow_factor
        } else {
            1.0
        }
    }

    /// Applies a status effect, and says whether it took hold.
    pub(crate) fn apply(&mut self, effect: StatusEffect) -> bool {
        match effect {
            StatusEffect::Unharmed => return false,
            StatusEffect::Paralysed(_) if self.paralysed.is_running() => return false,
            StatusEffect::Paralysed(seconds) => {
                // Each paralysis lasts half as long as the one before.
                self.paralysed = Ticks(Ticks::from_seconds(seconds).0 >> self.paralysis_count.min(16));
                if !self.paralysed.is_running() {
                    return false;
                }
                self.paralysis_count += 1;
                self.recovery_timer = self.paralysed + PARALYSIS_RECOVERY;
            }
            StatusEffect::Slowed { share, seconds } => {
                self.slow_factor = share;
                self.slowed = Ticks::from_seconds(seconds);
            }
            StatusEffect::Burning { damage, seconds } => {
                if self.burns_left == 0 {
                    self.burn_timer = Ticks(TICK_RATE);
                }
                self.burn_damage = damage;
                self.burns_left = seconds;
            }
        }
        true
    }

    pub(crate) fn alert(&mut self) {
        self.alert_timer = ALERT_TIME;
    }

    /// Lets a tick pass, and returns the damage of a burn that falls in it.
    pub(crate) fn advance(&mut self) -> Option<f32> {
        for timer in [&mut self.paralysed, &mut self.slowed, &mut self.healing_timer, &mut self.alert_timer] {
            timer.count_down();
        }
        if self.recovery_timer.count_down() {
            self.paralysis_count = 0;
        }
        if self.shield_timer.count_down() {
            self.shield = 0.0;
        }
        if self.burns_left == 0 || !self.burn_timer.count_down() {
            return None;
        }
        self.burns_left -= 1;
        self.burn_timer = Ticks(TICK_RATE);
        Some(self.burn_damage)
    }

    /// Says whether the enemy's trees run in this tick. A slowed enemy skips some ticks.
    pub(crate) fn take_turn_to_think(&mut self) -> bool {
        self.think_progress += self.speed_factor();
        let is_due = self.think_progress >= 1.0;
        if is_due {
            self.think_progress -= 1.0;
        }
        is_due
    }
}
