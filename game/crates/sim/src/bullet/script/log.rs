//! A record of the stages that bullets go through, for the editor's timeline.

use ashroot_content::DirectionBase;
use ashroot_content::program::{Address, Change, Instruction};
use ashroot_core::{ids::ThreatId, time::Ticks};

/// A stage that a bullet has begun.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StageRecord {
    pub bullet: ThreatId,
    /// It is the same for all the bullets of a pattern that have the same list of stages.
    pub list: Address,
    /// The bullet's age.
    pub age: Ticks,
    pub kind: StageKind,
    /// 0 for a stage that takes no time, and for a `Land`, whose length is not known yet.
    pub duration: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageKind {
    Wait,
    Land,
    Speed,
    Aim,
    Turn,
    Curve,
    Drift,
    Gravity,
    Fire,
    Vanish,
}

impl StageKind {
    /// None for an instruction that only decides what comes next.
    pub(super) fn of(instruction: &Instruction) -> Option<Self> {
        Some(match instruction {
            Instruction::Wait(_) => Self::Wait,
            Instruction::Land => Self::Land,
            Instruction::Change { change, .. } => match change {
                Change::Speed { .. } => Self::Speed,
                Change::Turn(direction) if direction.from == DirectionBase::Player => Self::Aim,
                Change::Turn(_) => Self::Turn,
                Change::Curve(_) => Self::Curve,
                Change::Drift { .. } => Self::Drift,
            },
            Instruction::Gravity(_) => Self::Gravity,
            Instruction::Fire(_) | Instruction::FirePattern(_) | Instruction::Shoot(_) => Self::Fire,
            Instruction::Vanish => Self::Vanish,
            Instruction::BeginLoop { .. }
            | Instruction::EndLoop { .. }
            | Instruction::Call { .. }
            | Instruction::Fork { .. }
            | Instruction::Return => return None,
        })
    }
}
