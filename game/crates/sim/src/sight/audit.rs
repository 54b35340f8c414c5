//! Checks the warning rule from the events alone. It shares no counter or constant with the rule.

use super::ThreatId;
use crate::{run::Event, time::Ticks};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Seconds of warning that every hit must have had.
const OWED: f32 = 0.4;
/// Longer than anything lives, so what was last shown this long ago is gone.
const MEMORY: Ticks = Ticks(1500);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Audit {
    /// In how many ticks each danger was shown, and the last of them.
    shown: BTreeMap<ThreatId, (u32, Ticks)>,
    pub unwarned_hits: u32,
}

impl Audit {
    /// Reads the events of the tick `now`. Being shown in the tick of a hit is too late for it.
    pub fn observe(&mut self, now: Ticks, events: &[Event]) {
        let mut cause = None;
        for event in events {
            match *event {
                Event::Struck { by } => cause = Some(by),
                Event::Hurt { .. } => {
                    // Hurt without a named cause was never warned of.
                    let ticks =
                        cause.take().and_then(|by| self.shown.get(&by)).map_or(0, |(ticks, _)| *ticks);
                    self.unwarned_hits += u32::from(Ticks(ticks) < Ticks::from_seconds(OWED));
                }
                _ => {}
            }
        }
        for event in events {
            if let Event::ThreatShown { threat: danger } = *event {
                let (ticks, last) = self.shown.entry(danger).or_default();
                *ticks += u32::from(std::mem::replace(last, now) != now);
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
    use crate::math::Vec3;

    fn unwarned(shown_for: u32, hit: &[Event]) -> u32 {
        let mut audit = Audit::default();
        let shown = Event::ThreatShown { threat: ThreatId(7) };
        (1..=shown_for).for_each(|tick| audit.observe(Ticks(tick), &[shown.clone(), shown.clone()]));
        audit.observe(Ticks(100), hit);
        audit.unwarned_hits
    }

    #[test]
    fn a_hit_needs_24_ticks_of_warning_of_its_own_cause() {
        let hurt = || Event::Hurt { damage: 1.0, from: Vec3::x() };
        let by = |id| [Event::Struck { by: ThreatId(id) }, hurt()];
        assert_eq!([unwarned(24, &by(7)), unwarned(23, &by(7)), unwarned(24, &by(8))], [0, 1, 1]);
        assert_eq!(unwarned(24, &[hurt()]), 1);
    }
}
