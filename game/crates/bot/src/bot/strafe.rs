//! How the strafer moves while it sees an enemy, which is how anyone does in any shooter.

use crate::observation::Observation;
use ashroot_core::{
    math::{Vec3, heading, right_of},
    time::Ticks,
};
use serde::{Deserialize, Serialize};

const DASH_INTERVAL: Ticks = Ticks(120);
const JUMP_INTERVAL: Ticks = Ticks(150);
/// It turns back once it has gone at less than a third of its speed for this long.
const MAX_BLOCKED_TIME: Ticks = Ticks(18);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Strafe {
    is_left: bool,
    blocked_time: Ticks,
}

pub(super) struct StrafeStep {
    pub direction: Vec3,
    pub jump: bool,
    pub dash: bool,
}

impl Strafe {
    pub fn step(&mut self, seen: Observation) -> StrafeStep {
        let player = seen.player();
        let sideways = |is_left: bool| right_of(heading(player.yaw)) * if is_left { -1.0 } else { 1.0 };
        let is_blocked = player.body.velocity.dot(&sideways(self.is_left)) < player.attributes.speed / 3.0;
        self.blocked_time = if is_blocked { self.blocked_time + Ticks(1) } else { Ticks(0) };
        if self.blocked_time > MAX_BLOCKED_TIME {
            *self = Self { is_left: !self.is_left, blocked_time: Ticks(0) };
        }
        let is_due = |interval: Ticks| seen.now().0.is_multiple_of(interval.0);
        StrafeStep {
            direction: sideways(self.is_left),
            jump: is_due(JUMP_INTERVAL),
            dash: is_due(DASH_INTERVAL),
        }
    }
}
