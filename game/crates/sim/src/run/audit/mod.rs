//! Watches a run from outside the rules, for what they promise: that every hit was warned of, and that a fight can
//! be read. It is plain and slow, so only a run that asks for it has one.

mod readability;
mod warnings;

pub use readability::Readability;

use crate::{event::Event, run::Run};
use ashroot_content::RoomKind;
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
    /// How often a player has fallen into a pit.
    pub falls: u32,
    /// The part of `damage_taken` that was lost in bosses' rooms.
    pub boss_damage_taken: f32,
    /// The ticks in fights.
    pub fight_ticks: u32,
    /// Those of them in bosses' rooms.
    pub boss_ticks: u32,
    /// Those of them in which the first player last stood on high ground.
    raised_ticks: u32,
}

impl Audit {
    pub(crate) fn new(run: &Run) -> Self {
        let warnings =
            run.world().players.iter().map(|player| WarningAudit::new(run.view(player.id))).collect();
        Self {
            warnings,
            readability: Readability::default(),
            damage_taken: 0.0,
            falls: 0,
            boss_damage_taken: 0.0,
            fight_ticks: 0,
            boss_ticks: 0,
            raised_ticks: 0,
        }
    }

    /// Hits that had less than 0.4 s of warning. Anything but 0 is a bug.
    pub fn unwarned_hits(&self) -> u32 {
        self.warnings.iter().map(|audit| audit.unwarned_hits).sum()
    }

    /// Of the ticks in fights, the share in which the first player last stood 1.6 m or more above the room's lowest
    /// doorway.
    pub fn raised_share(&self) -> f32 {
        self.raised_ticks as f32 / self.fight_ticks.max(1) as f32
    }

    /// Looks at the tick that has just run.
    pub(crate) fn observe(&mut self, run: &Run) {
        self.warnings.resize_with(run.world().players.len(), WarningAudit::default);
        for (audit, player) in self.warnings.iter_mut().zip(&run.world().players) {
            audit.observe(run.view(player.id));
        }
        self.readability.observe(run.first_view());
        let is_in_boss_room = run.first_view().room().kind == RoomKind::Boss;
        if let Some(room) = run.world().floor_state.fight_room() {
            let doors = run.floor().room(room).doors.iter().map(|door| door.position);
            let lowest = doors.min_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or_default();
            self.fight_ticks = self.fight_ticks.saturating_add(1);
            self.boss_ticks = self.boss_ticks.saturating_add(is_in_boss_room.into());
            self.raised_ticks = self
                .raised_ticks
                .saturating_add(run.first_view().player().has_high_ground_over(lowest).into());
        }
        for event in run.events() {
            match event {
                Event::PlayerHurt { damage, .. } => {
                    self.damage_taken += damage;
                    if is_in_boss_room {
                        self.boss_damage_taken += damage;
                    }
                }
                Event::Fell { .. } => self.falls = self.falls.saturating_add(1),
                _ => {}
            }
        }
    }
}
