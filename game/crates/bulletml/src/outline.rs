//! The translated pattern, in seconds, metres and degrees to the left, before it is written as text.

use crate::expression::Expression;
use ashroot_content::{DirectionBase, DriftAxis, SpeedBase};

pub struct Outline {
    pub stages: Vec<Stage>,
    pub parts: Vec<Part>,
    /// The metres a second of a bullet that is given no speed.
    pub default_speed: Expression,
}

pub struct Part {
    pub name: String,
    /// The line of the element that it is made from.
    pub line: usize,
    pub parameter_count: usize,
    pub stages: Vec<Stage>,
}

/// The stages of a pattern that BulletML needs.
pub enum Stage {
    Wait(Expression),
    /// Unless it `waits`, it goes on beside the following stages.
    Change {
        change: Change,
        seconds: Expression,
        waits: bool,
    },
    Shoot {
        direction: Direction,
        speed: Speed,
        stages: Vec<Stage>,
    },
    Repeat {
        times: Expression,
        stages: Vec<Stage>,
    },
    /// `part` is an index into the parts.
    Do {
        part: usize,
        with: Vec<Expression>,
    },
    Meanwhile(Vec<Stage>),
    Vanish,
}

pub enum Change {
    Speed(Speed),
    Turn(Direction),
    /// Degrees a second.
    Curve(Expression),
    Drift(DriftAxis, Speed),
}

pub struct Direction {
    pub from: DirectionBase,
    pub angle: Expression,
}

pub struct Speed {
    pub from: SpeedBase,
    pub value: Expression,
}

impl Stage {
    /// Its own numbers and formulas, without those of the stages inside it.
    pub fn expressions(&self) -> Vec<&Expression> {
        match self {
            Self::Wait(value) | Self::Repeat { times: value, .. } => vec![value],
            Self::Change { change, seconds, .. } => match change {
                Change::Speed(speed) | Change::Drift(_, speed) => vec![&speed.value, seconds],
                Change::Turn(Direction { angle, .. }) | Change::Curve(angle) => vec![angle, seconds],
            },
            Self::Shoot { direction, speed, .. } => vec![&direction.angle, &speed.value],
            Self::Do { with, .. } => with.iter().collect(),
            Self::Meanwhile(_) | Self::Vanish => Vec::new(),
        }
    }
}
