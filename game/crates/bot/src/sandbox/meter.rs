//! Measures the player's damage from a run's events.

use ashroot_sim::{event::Event, run::Run};
use ashroot_core::time::{TICK_RATE, Ticks};
use std::collections::VecDeque;

/// The meter averages over this long.
const WINDOW: Ticks = Ticks(5 * TICK_RATE);

#[derive(Clone, Debug, Default)]
pub struct Meter {
    /// Damage a second, over the last five seconds.
    pub rate: f32,
    /// The highest that the rate has been over five whole seconds.
    pub best: f32,
    pub last_hit: f32,
    pub total: f32,
    hits: VecDeque<(Ticks, f32)>,
    /// When the present burst of fire began.
    began: Ticks,
}

impl Meter {
    /// Takes note of the tick that has just run.
    pub fn observe(&mut self, run: &Run) {
        let now = run.world().now;
        if self.hits.is_empty() {
            self.began = now;
        }
        for event in run.events() {
            if let Event::EnemyHurt { damage, .. } = *event {
                self.hits.push_back((now, damage));
                (self.last_hit, self.total) = (damage, self.total + damage);
            }
        }
        self.hits.retain(|&(at, _)| now.since(at) < WINDOW);
        let firing = now.since(self.began).clamp(Ticks(TICK_RATE), WINDOW);
        self.rate = self.hits.iter().fold(0.0, |sum, (_, damage)| sum + damage) / firing.seconds();
        if firing == WINDOW {
            self.best = self.best.max(self.rate);
        }
    }
}

impl std::fmt::Display for Meter {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:.1} damage a second     last hit {:.2}", self.rate, self.last_hit)?;
        if self.best > 0.0 { write!(f, "     best {:.1}", self.best) } else { Ok(()) }
    }
}
