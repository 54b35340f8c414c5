//! Converts frames, pixels and clockwise degrees on a screen into the measures of a pattern.

use crate::{
    document::{Amount, AmountKind},
    expression::{Expression, Operator},
    outline::{Change, Direction, Speed, Stage},
};
use ashroot_content::{DirectionBase, DriftAxis, SpeedBase};
use ashroot_core::time::TICK_RATE;
use std::convert::identity;

/// A frame is a tick.
const FRAME_RATE: f64 = TICK_RATE as f64;
/// The longest life that a pattern can give its bullets, in seconds.
pub const LIFETIME: f64 = 20.0;
/// The bounds of the fields of stages.
const MAX_SECONDS: f64 = 1000.0;
const MAX_SPEED: f64 = 300.0;
const MAX_ROUNDS: f64 = 1e6;
const MAX_NUMBER: f64 = 1e9;

#[derive(Clone, Copy)]
pub struct Units {
    /// Metres a pixel.
    pub scale: f64,
    pub is_horizontal: bool,
}

impl Units {
    /// Without a direction, a bullet flies at the player.
    pub fn direction(self, direction: Option<&Amount>) -> Direction {
        let Some(Amount { kind, value }) = direction else {
            return Direction { from: DirectionBase::Player, angle: Expression::Number(0.0) };
        };
        // The player is at 180° on a vertical screen, and at 270° on a horizontal one.
        let (from, origin) = match kind {
            AmountKind::Aim => (DirectionBase::Player, 0.0),
            AmountKind::Absolute => (DirectionBase::Fixed, if self.is_horizontal { 270.0 } else { 180.0 }),
            AmountKind::Relative => (DirectionBase::Heading, 0.0),
            AmountKind::Sequence => (DirectionBase::Previous, 0.0),
        };
        let within_half_a_turn = |angle: f64| 180.0 - (180.0 - angle).rem_euclid(360.0);
        Direction { from, angle: value.scaled(-1.0, |angle| within_half_a_turn(origin + angle)) }
    }

    /// Without a speed, a bullet flies a pixel a frame.
    pub fn speed(self, speed: Option<&Amount>) -> Speed {
        let Some(Amount { kind, value }) = speed else {
            return Speed { from: SpeedBase::Zero, value: self.metres_a_second(&Expression::Number(1.0)) };
        };
        let from = match kind {
            AmountKind::Aim | AmountKind::Absolute => SpeedBase::Zero,
            AmountKind::Relative => SpeedBase::Current,
            AmountKind::Sequence => SpeedBase::Previous,
        };
        Speed { from, value: self.metres_a_second(value) }
    }

    pub fn change_direction(self, direction: &Amount, term: &Expression) -> Stage {
        if direction.kind == AmountKind::Sequence {
            let rate = direction.value.scaled(-FRAME_RATE, identity).clamped(-MAX_NUMBER, MAX_NUMBER);
            change_over(Change::Curve(rate), term)
        } else {
            change_over(Change::Turn(self.direction(Some(direction))), &at_least_a_frame(term))
        }
    }

    pub fn change_speed(self, speed: &Amount, term: &Expression) -> Stage {
        let (speed, term) = self.speed_and_term(speed, term);
        change_over(Change::Speed(speed), &term)
    }

    /// The enemy faces down a vertical screen and to the left on a horizontal one. So a positive `horizontal` is to
    /// its left or behind it, and a positive `vertical` is ahead of it or to its left.
    pub fn accel(
        self,
        horizontal: Option<&Amount>,
        vertical: Option<&Amount>,
        term: &Expression,
    ) -> Vec<Stage> {
        let axes = if self.is_horizontal {
            [(horizontal, DriftAxis::Ahead, -1.0), (vertical, DriftAxis::Right, -1.0)]
        } else {
            [(horizontal, DriftAxis::Right, -1.0), (vertical, DriftAxis::Ahead, 1.0)]
        };
        let drifts = axes.into_iter().filter_map(|(amount, axis, sign)| {
            let (speed, term) = Self { scale: self.scale * sign, ..self }.speed_and_term(amount?, term);
            Some(change_over(Change::Drift(axis, speed), &term))
        });
        drifts.collect()
    }

    /// In a change, a `sequence` is what the speed gains in each frame.
    fn speed_and_term(self, speed: &Amount, term: &Expression) -> (Speed, Expression) {
        if speed.kind != AmountKind::Sequence {
            return (self.speed(Some(speed)), at_least_a_frame(term));
        }
        // A term such as 9999 stands for ever. It is cut short, so that the bounds of the speed leave the rate alone.
        let top_speed = MAX_SPEED / (self.scale.abs() * FRAME_RATE);
        let frames_to_top_speed = speed.value.number().map_or(f64::MAX, |gain| top_speed / gain.abs());
        let term = term.clone().clamped(0.0, frames_to_top_speed.clamp(1.0, LIFETIME * FRAME_RATE));
        let gain = Expression::binary(Operator::Multiply, speed.value.clone(), term.clone().floor());
        (Speed { from: SpeedBase::Current, value: self.metres_a_second(&gain) }, term)
    }

    fn metres_a_second(self, pixels_a_frame: &Expression) -> Expression {
        pixels_a_frame.scaled(self.scale * FRAME_RATE, identity).clamped(-MAX_SPEED, MAX_SPEED)
    }
}

/// The reference library drops the fraction of a frame. Three decimals are enough to tell one tick from the next.
pub fn seconds(frames: &Expression) -> Expression {
    let seconds =
        Expression::binary(Operator::Divide, frames.clone().floor(), Expression::Number(FRAME_RATE));
    let rounded = seconds.number().map(|seconds| Expression::Number((seconds * 1000.0).round() / 1000.0));
    rounded.unwrap_or(seconds).clamped(0.0, MAX_SECONDS)
}

/// The reference library goes through a repeat at least once.
pub fn rounds(times: &Expression) -> Expression {
    let times = times.number().map_or_else(|| times.clone(), |times| Expression::Number(times.floor()));
    times.at_least_one().clamped(1.0, MAX_ROUNDS)
}

pub fn argument(value: &Expression) -> Expression {
    value.clone().clamped(-MAX_NUMBER, MAX_NUMBER)
}

/// In the reference library a change takes effect in the next frame at the soonest.
fn at_least_a_frame(term: &Expression) -> Expression {
    term.clone().at_least_one()
}

fn change_over(change: Change, term: &Expression) -> Stage {
    Stage::Change { change, seconds: seconds(term), waits: false }
}
