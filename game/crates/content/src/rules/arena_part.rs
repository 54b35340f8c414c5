//! The parts of a boss's room that come and go with the phases of its fight.

use ashroot_core::{geometry::Solid, math::Vec3};
use serde::{Deserialize, Serialize};

/// Phase 0 is the time before and after the fight, and the boss's own phases are counted from 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ArenaPart {
    pub first_phase: u32,
    pub last_phase: u32,
    /// From its place in the scene to where it comes from and goes to.
    pub travel: Vec3,
    /// Those of a part that stands in phase 0 are among the solids of the room as well.
    pub solids: Vec<Solid>,
}

impl ArenaPart {
    pub const MAX_PHASE: u32 = 8;
    /// While parts arrive, every collision in the room is tested against each of their solids.
    pub const MAX_SOLIDS_IN_A_ROOM: usize = 160;

    pub fn stands_in(&self, phase: u32) -> bool {
        (self.first_phase..=self.last_phase).contains(&phase)
    }
}
