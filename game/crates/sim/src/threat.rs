//! What bullets, special attacks, hazards and bombs have in common: an id, and how long each player has been
//! warned of them.

use ashroot_core::{
    ids::{PlayerId, ThreatId},
    time::Ticks,
};
use serde::{Deserialize, Serialize};

/// The most players that a run can have. Every bullet has room for this many warnings.
pub const MAX_PLAYERS: usize = 2;

/// Nothing hurts a player until it has been in their view or on their threat ring for this long: 0.4 s.
pub const MIN_WARNING: Ticks = Ticks(24);

/// Each kind of threat counts its ids up in a range of its own. Bullets count up from zero.
pub(crate) const HAZARD_IDS: u32 = 0b100 << 29;
pub(crate) const BOMB_IDS: u32 = 0b101 << 29;
pub(crate) const SPECIAL_ATTACK_IDS: u32 = 0b110 << 29;

/// A threat's id, and what has passed between it and each player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ThreatState {
    pub id: ThreatId,
    warnings: [Warning; MAX_PLAYERS],
}

/// How well one player has been warned of one threat, and whether it has touched them.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Warning {
    /// Ticks that the threat has been in view or on the ring. Once a bullet's count has reached [`MIN_WARNING`], it
    /// rises only while the bullet is on the ring.
    ticks_shown: u8,
    /// The threat has passed through the player without enough warning, and so did no damage.
    pub(crate) is_forgiven: bool,
    pub(crate) has_grazed: bool,
    /// The threat has hurt the player, and is still there.
    pub(crate) has_hit: bool,
}

impl ThreatState {
    #[inline]
    pub(crate) fn new(id: ThreatId) -> Self {
        Self { id, warnings: Default::default() }
    }

    #[inline]
    pub fn warning(&self, player: PlayerId) -> Warning {
        self.warnings[player.index()]
    }

    #[inline]
    pub(crate) fn warning_mut(&mut self, player: PlayerId) -> &mut Warning {
        &mut self.warnings[player.index()]
    }

    pub(crate) fn has_hit_anyone(&self) -> bool {
        self.warnings.iter().any(|warning| warning.has_hit)
    }

    /// Makes it a threat that nobody has been shown.
    pub(crate) fn restart_warnings(&mut self) {
        self.warnings.iter_mut().for_each(Warning::restart);
    }
}

impl Warning {
    #[inline]
    pub fn time_shown(self) -> Ticks {
        Ticks(self.ticks_shown.into())
    }

    /// Whether the threat has been shown for long enough to hurt.
    #[inline]
    pub fn is_complete(self) -> bool {
        self.time_shown() >= MIN_WARNING
    }

    #[inline]
    pub(crate) fn count_tick(&mut self) {
        self.ticks_shown = self.ticks_shown.saturating_add(1);
    }

    pub(crate) fn restart(&mut self) {
        self.ticks_shown = 0;
    }

    /// A forgiven bullet never hurts. A threat that stays, such as a hazard, is forgiven only until it has been shown.
    pub(crate) fn end_forgiveness_if_complete(&mut self) {
        if self.is_complete() {
            self.is_forgiven = false;
        }
    }
}
