//! The script that has a part of a boss's room, or of an enemy's model, come and go with the phases of the fight.

use super::prelude::*;
use ashroot_content::ArenaPart;
use ashroot_core::math::{Vec3, up};

data_script! {
    /// In a boss's room, the node and its solids are there only in some phases of the fight. In an enemy's prefab, the
    /// node is shown only in those phases.
    ShowInPhases = "6d1f0c84-7a35-4be2-9c58-e3a9b4f7d210" {
        /// The first phase in which it is there. The boss's phases are counted from 1, and 0 is the time before and
        /// after the fight.
        #[reflect(min_value = 0.0, max_value = 8.0, step = 1.0)]
        first_phase: u32 = 2,
        /// The last phase in which it is there.
        #[reflect(min_value = 0.0, max_value = 8.0, step = 1.0)]
        last_phase: u32 = ArenaPart::MAX_PHASE,
        /// In a room, the metres from its place to where it comes from and goes to.
        travel: Vec3 = up(-6.0),
    }
}

impl ShowInPhases {
    /// The part that it makes of its node, as yet without solids.
    pub fn part(&self) -> ArenaPart {
        ArenaPart {
            first_phase: *self.first_phase,
            last_phase: *self.last_phase,
            travel: *self.travel,
            solids: Vec::new(),
        }
    }
}
