//! Watches a run from outside the rules, for what they promise: that every hit was warned of, and that a fight can
//! be read. It is plain and slow, so only a run that asks for it has one.

mod readability;
mod warnings;

pub use readability::Readability;

use crate::{event::Event, run::Run};
use serde::{Deserialize, Serialize};
use warnings::WarningAudit;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Audit {
    /// One for each player.
    warnings: Vec<WarningAudit>,
    /// As the first player sees the run.
    pub readability: Readability,
    /// The health that all players have lost to threats.
    pub damage_taken: f32,
}

impl Audit {
    pub(crate) fn new(run: &Run) -> Self {
        let warnings =
            run.world().players.iter().map(|player| WarningAudit::new(run.view(player.id))).collect();
        Self { warnings, readability: Readability::default(), damage_taken: 0.0 }
    }

    /// Hits that had less than 0.4 s of warning. Anything but 0 is a bug.
    pub fn unwarned_hits(&self) -> u32 {
        self.warnings.iter().map(|audit| audit.unwarned_hits).sum()
    }

    /// Looks at the tick that has just run.
    pub(crate) fn observe(&mut self, run: &Run) {
        self.warnings.resize_with(run.world().players.len(), WarningAudit::default);
        for (audit, player) in self.warnings.iter_mut().zip(&run.world().players) {
            audit.observe(run.view(player.id));
        }
        self.readability.observe(run.first_view());
        for event in run.events() {
            if let Event::PlayerHurt { damage, .. } = event {
                self.damage_taken += damage;
            }
        }
    }
}
