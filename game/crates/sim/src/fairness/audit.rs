//! Checks the fairness rule from the events alone. It shares no counter or constant with the rule.

use crate::event::Event;
use ashroot_core::{
    ids::{PlayerId, ThreatId},
    time::Ticks,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Seconds of warning that every hit must have had.
const REQUIRED_SECONDS: f32 = 0.4;
/// Longer than any threat lives, so one that was last shown this long ago is gone.
const MEMORY: Ticks = Ticks(1500);

/// The audit of one player.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct WarningAudit {
    /// In how many ticks each threat was shown, and the last of those ticks.
    shown: BTreeMap<ThreatId, (u32, Ticks)>,
    pub unwarned_hits: u32,
}

impl WarningAudit {
    /// Reads the events of the tick `now`. To be shown in the very tick of a hit is too late for that hit.
    pub fn observe(&mut self, audited: PlayerId, now: Ticks, events: &[Event]) {
        for event in events {
            if let Event::PlayerHurt { player, cause, .. } = event
                && *player == audited
            {
                let ticks_shown = self.shown.get(&cause.threat).map_or(0, |(ticks, _)| *ticks);
                if Ticks(ticks_shown) < Ticks::from_seconds(REQUIRED_SECONDS) {
                    self.unwarned_hits += 1;
                }
            }
        }
        for event in events {
            if let Event::ThreatShown { player, threat } = *event
                && player == audited
            {
                let (ticks, last_shown) = self.shown.entry(threat).or_default();
                if *last_shown != now {
                    *last_shown = now;
                    *ticks += 1;
                }
            }
        }
        // Ids are given out in order, so the oldest come first.
        while let Some(oldest) = self.shown.first_entry().filter(|entry| now.since(entry.get().1) > MEMORY) {
            oldest.remove();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::event::{PlayerDamageCause, ThreatKind};
    use ashroot_core::math::Vec3;

    /// The unwarned hits of the first player, when threat 7 is shown to `shown_to` and then `hit_by` hits them.
    fn unwarned_hits(shown_to: PlayerId, ticks_shown: u32, hit_by: u32) -> u32 {
        let player = PlayerId::FIRST;
        let mut audit = WarningAudit::default();
        let shown = Event::ThreatShown { player: shown_to, threat: ThreatId(7) };
        for tick in 1..=ticks_shown {
            audit.observe(player, Ticks(tick), &[shown.clone(), shown.clone()]);
        }
        let cause = PlayerDamageCause {
            threat: ThreatId(hit_by),
            kind: ThreatKind::Bullet,
            source_id: String::new(),
        };
        audit.observe(
            player,
            Ticks(100),
            &[Event::PlayerHurt { player, damage: 1.0, from: Vec3::x(), cause }],
        );
        audit.unwarned_hits
    }

    #[test]
    fn a_hit_needs_24_ticks_of_warning() {
        assert_eq!(unwarned_hits(PlayerId::FIRST, 24, 7), 0);
        assert_eq!(unwarned_hits(PlayerId::FIRST, 23, 7), 1);
    }

    #[test]
    fn a_warning_of_another_threat_or_to_another_player_does_not_count() {
        assert_eq!(unwarned_hits(PlayerId::FIRST, 24, 8), 1);
        assert_eq!(unwarned_hits(PlayerId(1), 24, 7), 1);
    }
}
