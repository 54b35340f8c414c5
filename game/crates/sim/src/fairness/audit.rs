//! Checks the fairness rule from the events alone. It shares no counter or constant with the rule.

use crate::event::{Event, ThreatKind};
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
/// The most bullet ids that are remembered. It is four times as many as can be in the air.
const MAX_BULLETS: usize = 1 << 22;

/// The audit of one player.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct WarningAudit {
    /// In how many ticks each threat but a bullet was shown, and the last of those ticks.
    shown: BTreeMap<ThreatId, (u32, Ticks)>,
    bullets: BulletCounts,
    pub unwarned_hits: u32,
}

/// In how many ticks each bullet was shown. Their ids are given out in order, so this is a list and not a map.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct BulletCounts {
    first_id: u32,
    /// For each id from the first on: the count, and the lowest bits of the tick in which it last rose.
    counts: Vec<(u8, u8)>,
    /// How many of them were there already when it last forgot some.
    old: u32,
}

impl WarningAudit {
    /// Reads the events of the tick `now`. To be shown in the very tick of a hit is too late for that hit.
    pub fn observe(&mut self, audited: PlayerId, now: Ticks, events: &[Event]) {
        for event in events {
            match event {
                Event::BulletsAimed { threats, .. } => threats.iter().for_each(|&id| self.bullets.reset(id)),
                Event::PlayerHurt { player, cause, .. } if *player == audited => {
                    let ticks_shown = match cause.kind {
                        ThreatKind::Bullet => self.bullets.count(cause.threat),
                        _ => self.shown.get(&cause.threat).map_or(0, |(ticks, _)| *ticks),
                    };
                    self.unwarned_hits +=
                        u32::from(Ticks(ticks_shown) < Ticks::from_seconds(REQUIRED_SECONDS));
                }
                _ => {}
            }
        }
        for event in events.iter().filter(|event| event.player() == Some(audited)) {
            match event {
                Event::BulletsShown { threats, .. } => {
                    threats.iter().for_each(|&id| self.bullets.add(id, now))
                }
                Event::ThreatShown { threat, .. } => {
                    let (ticks, last_shown) = self.shown.entry(*threat).or_default();
                    *ticks += u32::from(std::mem::replace(last_shown, now) != now);
                }
                _ => {}
            }
        }
        self.shown.retain(|_, (_, last_shown)| now.since(*last_shown) <= MEMORY);
        if now.0.is_multiple_of(MEMORY.0) {
            self.bullets.forget(self.bullets.old as usize);
            self.bullets.old = self.bullets.counts.len() as u32;
        }
    }
}

impl BulletCounts {
    fn index_of(&self, id: ThreatId) -> usize {
        id.0.wrapping_sub(self.first_id) as usize
    }

    fn count(&self, id: ThreatId) -> u32 {
        self.counts.get(self.index_of(id)).map_or(0, |&(count, _)| count.into())
    }

    fn reset(&mut self, id: ThreatId) {
        let index = self.index_of(id);
        if let Some(entry) = self.counts.get_mut(index) {
            *entry = (0, 0);
        }
    }

    #[inline]
    fn add(&mut self, id: ThreatId, now: Ticks) {
        if self.index_of(id) >= self.counts.len() {
            self.make_room_for(id);
        }
        // The top bit tells a tick from none.
        let stamp = now.0 as u8 | 0x80;
        let index = self.index_of(id);
        let (count, last_stamp) = &mut self.counts[index];
        *count = count.saturating_add(u8::from(std::mem::replace(last_stamp, stamp) != stamp));
    }

    #[cold]
    fn make_room_for(&mut self, id: ThreatId) {
        let before_first = self.first_id.wrapping_sub(id.0) as usize;
        if (1..MAX_BULLETS).contains(&before_first) {
            self.counts.splice(..0, std::iter::repeat_n((0, 0), before_first));
            self.first_id = id.0;
            self.old = 0;
            return;
        }
        if self.index_of(id) >= MAX_BULLETS {
            self.forget(self.index_of(id) - MAX_BULLETS / 2);
        }
        self.counts.resize(self.index_of(id) + 1, (0, 0));
    }

    /// Drops so many of the lowest ids.
    fn forget(&mut self, ids: usize) {
        self.counts.drain(..ids.min(self.counts.len()));
        self.first_id = self.first_id.wrapping_add(ids as u32);
        self.old = self.old.saturating_sub(ids as u32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::event::PlayerDamageCause;
    use ashroot_core::math::Vec3;

    /// The unwarned hits of the first player, when threat 7 is shown to `shown_to` and then `hit_by` hits them.
    fn unwarned_hits(shown_to: PlayerId, ticks_shown: u32, hit_by: u32) -> u32 {
        unwarned_hits_after(shown_to, ticks_shown, &[], hit_by)
    }

    fn unwarned_hits_after(shown_to: PlayerId, ticks_shown: u32, then: &[Event], hit_by: u32) -> u32 {
        let player = PlayerId::FIRST;
        let mut audit = WarningAudit::default();
        let shown = Event::BulletsShown { player: shown_to, threats: vec![ThreatId(7)] };
        for tick in 1..=ticks_shown {
            audit.observe(player, Ticks(tick), &[shown.clone(), shown.clone()]);
        }
        audit.observe(player, Ticks(99), then);
        let cause = PlayerDamageCause {
            threat: ThreatId(hit_by),
            kind: ThreatKind::Bullet,
            source_id: String::new(),
            pattern: String::new(),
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
    fn a_bullet_that_aims_anew_needs_a_new_warning() {
        let aimed = |id| [Event::BulletsAimed { threats: vec![ThreatId(id)], position: Vec3::zeros() }];
        assert_eq!(unwarned_hits_after(PlayerId::FIRST, 24, &aimed(7), 7), 1);
        assert_eq!(unwarned_hits_after(PlayerId::FIRST, 24, &aimed(6), 7), 0);
    }

    #[test]
    fn a_warning_of_another_threat_or_to_another_player_does_not_count() {
        assert_eq!(unwarned_hits(PlayerId::FIRST, 24, 8), 1);
        assert_eq!(unwarned_hits(PlayerId(1), 24, 7), 1);
    }
}
