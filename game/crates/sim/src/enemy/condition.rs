//! What passes over an enemy: ailments, a ward, healing, and whether it knows where the player is.

use crate::{
    arsenal::StatusEffect,
    time::{TICK_RATE, Ticks},
};
use serde::{Deserialize, Serialize};

/// After this long unparalysed, paralysis takes its full time again.
const RECOVERY: Ticks = Ticks(5 * TICK_RATE);
/// It loses a player that it has not seen or heard for this long.
const MEMORY: Ticks = Ticks(5 * TICK_RATE);

/// The `Ticks` all count down.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct EnemyStatus {
    pub paralysed: Ticks,
    pub slowed: Ticks,
    /// Burns to come.
    pub burns_left: u32,
    /// The damage that its ward will still stop.
    pub shield: f32,
    pub shield_timer: Ticks,
    /// Runs while it is being healed.
    pub healing_timer: Ticks,
    /// Runs while it knows where the player is.
    pub alert_timer: Ticks,
    /// The share of its health that it can still be healed by, so that no fight goes on for ever.
    pub(crate) mendable: f32,
    /// Paralyses since it last recovered.
    shocks: u8,
    recovery: Ticks,
    slow_share: f32,
    burn_damage: f32,
    next_burn: Ticks,
    /// Adds up its pace; it thinks each time this passes 1.
    urge: f32,
}

impl EnemyStatus {
    pub(super) fn new() -> Self {
        Self { mendable: 0.5, ..Self::default() }
    }

    /// What multiplies its speed and its rate of attack.
    pub fn speed_factor(&self) -> f32 {
        match (self.paralysed.is_running(), self.slowed.is_running()) {
            (true, _) => 0.0,
            (_, true) => self.slow_share,
            _ => 1.0,
        }
    }

    /// Says whether it took hold.
    pub(crate) fn afflict(&mut self, ailment: StatusEffect) -> bool {
        match ailment {
            StatusEffect::Unharmed => return false,
            StatusEffect::Paralysed(_) if self.paralysed.is_running() => return false,
            StatusEffect::Paralysed(seconds) => {
                self.paralysed = Ticks(Ticks::from_seconds(seconds).0 >> self.shocks.min(16));
                if !self.paralysed.is_running() {
                    return false;
                }
                (self.shocks, self.recovery) = (self.shocks + 1, self.paralysed + RECOVERY);
            }
            StatusEffect::Slowed { share, seconds } => {
                (self.slow_share, self.slowed) = (share, Ticks::from_seconds(seconds))
            }
            StatusEffect::Burning { damage, seconds } => {
                if self.burns_left == 0 {
                    self.next_burn = Ticks(TICK_RATE);
                }
                (self.burn_damage, self.burns_left) = (damage, seconds);
            }
        }
        true
    }

    pub(crate) fn notice(&mut self) {
        self.alert_timer = MEMORY;
    }

    /// Lets a tick pass, and returns the damage of a burn that falls in it.
    pub(crate) fn advance(&mut self) -> Option<f32> {
        for timer in [&mut self.paralysed, &mut self.slowed, &mut self.healing_timer, &mut self.alert_timer] {
            timer.count_down();
        }
        if self.recovery.count_down() {
            self.shocks = 0;
        }
        if self.shield_timer.count_down() {
            self.shield = 0.0;
        }
        (self.burns_left > 0 && self.next_burn.count_down()).then(|| {
            (self.burns_left, self.next_burn) = (self.burns_left - 1, Ticks(TICK_RATE));
            self.burn_damage
        })
    }

    /// Whether it thinks in this tick. One that is slowed leaves some out.
    pub(crate) fn is_due(&mut self) -> bool {
        self.urge += self.speed_factor();
        let is_due = self.urge >= 1.0;
        self.urge -= f32::from(is_due);
        is_due
    }
}
