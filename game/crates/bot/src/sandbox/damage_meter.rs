//! Measures the damage that one player deals.

use ashroot_core::time::{TICK_RATE, Ticks};
use ashroot_sim::{event::Event, run::PlayerView};
use std::collections::VecDeque;

/// The meter averages over this long.
const WINDOW: Ticks = Ticks(5 * TICK_RATE);

#[derive(Clone, Debug, Default)]
pub struct DamageMeter {
    /// Damage a second, over the last five seconds.
    pub rate: f32,
    /// The most damage a second that there has been over five whole seconds.
    pub best: f32,
    /// The damage of the latest hit.
    pub last_hit: f32,
    pub total: f32,
    /// The time and the damage of each hit in the window.
    recent_hits: VecDeque<(Ticks, f32)>,
    /// When the present burst of fire began.
    burst_start: Ticks,
}

impl DamageMeter {
    /// Counts the tick that has just run.
    pub fn observe(&mut self, view: PlayerView) {
        let now = view.world().now;
        if self.recent_hits.is_empty() {
            self.burst_start = now;
        }
        for event in view.own_events() {
            if let Event::EnemyHurt { damage, .. } = *event {
                self.recent_hits.push_back((now, damage));
                self.last_hit = damage;
                self.total += damage;
            }
        }
        self.recent_hits.retain(|&(time, _)| now.since(time) < WINDOW);
        let duration = now.since(self.burst_start).clamp(Ticks(TICK_RATE), WINDOW);
        // The sum of no floats is -0.0, which would be printed with its sign.
        let recent_damage = self.recent_hits.iter().fold(0.0, |sum, (_, damage)| sum + damage);
        self.rate = recent_damage / duration.seconds();
        if duration == WINDOW {
            self.best = self.best.max(self.rate);
        }
    }
}
