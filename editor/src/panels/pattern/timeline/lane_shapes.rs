//! Turns the stages of a lane into boxes. Stages that are too short to tell apart become one box, so the number of
//! boxes depends on the width of the timeline, however many stages there are.

use super::axis::TimeAxis;
use crate::panels::pattern::lanes::StageSpan;
use ashroot_sim::bullet::StageKind;

// Sizes are in pixels.
pub const MARK_WIDTH: f32 = 3.0;
/// A box that is narrower than this is joined to a neighbour of its kind that it touches.
const MIN_SEPARATE_WIDTH: f32 = 5.0;
/// Two boxes that are no further apart than this touch.
const MAX_TOUCHING_GAP: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StageBox {
    pub kind: StageKind,
    pub left: f32,
    pub right: f32,
}

#[derive(Default)]
pub struct LaneShapes {
    /// Waits and landings, which lie behind the other stages.
    pub background: Vec<StageBox>,
    /// The other stages, in rows. Kinds that would cover each other are in different rows.
    pub rows: Vec<Vec<StageBox>>,
}

impl LaneShapes {
    pub fn new(stages: &[StageSpan], axis: &TimeAxis) -> Self {
        let mut shapes = Self::default();
        for boxes in boxes_by_kind(stages, axis) {
            if matches!(boxes[0].kind, StageKind::Wait | StageKind::Land) {
                shapes.background.extend(boxes);
            } else if let Some(row) = shapes.rows.iter_mut().find(|row| !hide_each_other(row, &boxes)) {
                row.extend(boxes);
            } else {
                shapes.rows.push(boxes);
            }
        }
        shapes
    }
}

impl StageBox {
    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    pub fn overlap(&self, other: &Self) -> f32 {
        self.right.min(other.right) - self.left.max(other.left)
    }
}

fn boxes_by_kind(stages: &[StageSpan], axis: &TimeAxis) -> Vec<Vec<StageBox>> {
    let mut kinds: Vec<Vec<StageBox>> = Vec::new();
    for &StageSpan { kind, start, end } in stages {
        let left = axis.x_of(start);
        let right = axis.x_of(end).max(left + MARK_WIDTH);
        if right <= axis.left || left > axis.right {
            continue;
        }
        let new = StageBox { kind, left: left.max(axis.left), right: right.min(axis.right + MARK_WIDTH) };
        let Some(boxes) = kinds.iter_mut().find(|boxes| boxes[0].kind == kind) else {
            kinds.push(vec![new]);
            continue;
        };
        let is_joined = |last: &StageBox| {
            let is_narrow = last.width().min(new.width()) < MIN_SEPARATE_WIDTH;
            new.left < last.right - MAX_TOUCHING_GAP
                || (is_narrow && new.left <= last.right + MAX_TOUCHING_GAP)
        };
        match boxes.last_mut().filter(|last| is_joined(last)) {
            Some(last) => last.right = last.right.max(new.right),
            None => boxes.push(new),
        }
    }
    kinds
}

/// A mark at the end of a longer stage hides nothing, but two marks in one place do.
fn hide_each_other(first: &[StageBox], second: &[StageBox]) -> bool {
    let hides = |a: &StageBox, b: &StageBox| {
        let allowed = if a.width().max(b.width()) < 2.0 * MARK_WIDTH { 1.0 } else { MARK_WIDTH + 0.5 };
        a.overlap(b) > allowed
    };
    first.iter().any(|a| second.iter().any(|b| hides(a, b)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_core::time::Ticks;

    const AXIS: TimeAxis = TimeAxis { left: 0.0, right: 500.0, first: 0.0, last: 5000.0 };

    fn span(kind: StageKind, start: u32, end: u32) -> StageSpan {
        StageSpan { kind, start: Ticks(start), end: Ticks(end) }
    }

    #[test]
    fn thousands_of_tiny_stages_become_one_box_of_each_kind() {
        let round = |tick| {
            [
                span(StageKind::Fire, tick, tick),
                span(StageKind::Turn, tick, tick + 2),
                span(StageKind::Wait, tick, tick + 2),
            ]
        };
        let stages: Vec<StageSpan> = (0..4000).step_by(2).flat_map(round).collect();
        let shapes = LaneShapes::new(&stages, &AXIS);
        assert_eq!(shapes.background.len(), 1);
        assert_eq!(shapes.rows.iter().map(Vec::len).collect::<Vec<_>>(), [1, 1]);
    }

    #[test]
    fn stages_that_follow_each_other_share_a_row() {
        let stages = [
            span(StageKind::Speed, 0, 600),
            span(StageKind::Fire, 600, 600),
            span(StageKind::Speed, 600, 900),
        ];
        assert_eq!(LaneShapes::new(&stages, &AXIS).rows.iter().map(Vec::len).collect::<Vec<_>>(), [3]);
    }
}
