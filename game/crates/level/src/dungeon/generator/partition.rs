//! Binary space partition: a rectangle split in two, again and again, and the two halves joined each time.

use crate::dungeon::layout::even;
use ashroot_core::{math::Vec3, range::Span, seed::Rng};
use std::ops::Range;

/// The indices of the two level axes in a `Vec3`.
const X: usize = 0;
const Z: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Leaf {
    pub min: Vec3,
    pub max: Vec3,
}

/// Two leaves that face each other across a split. The first lies on the lower side of it.
pub(super) struct Joint {
    pub leaves: [usize; 2],
    pub axis: usize,
    pub at: f32,
}

pub(super) struct Splitter {
    pub horizontal_chance: f32,
    pub factor: Span,
    /// Metres along the side of the smallest leaf, and of the smallest that holds the arena.
    pub least: f32,
    pub arena: f32,
    /// For each axis, whether the arena is at its high end.
    pub corner: [bool; 3],
}

#[derive(Default)]
pub(super) struct Partition {
    pub leaves: Vec<Leaf>,
    pub joints: Vec<Joint>,
    /// A leaf in a corner that is large enough for the boss. Only one joint leads to it.
    pub arena: usize,
}

impl Splitter {
    pub fn split(&self, size: Vec3, iterations: u32, dice: &mut Rng) -> Partition {
        let mut partition = Partition { arena: usize::MAX, ..Partition::default() };
        self.divide(Leaf { min: Vec3::zeros(), max: size }, iterations, true, &mut partition, dice);
        partition
    }

    /// Adds the leaves of one part, and returns their indices.
    fn divide(
        &self,
        part: Leaf,
        times: u32,
        has_arena: bool,
        all: &mut Partition,
        dice: &mut Rng,
    ) -> Range<usize> {
        let (size, arena) =
            (part.max - part.min, if has_arena { self.arena.max(self.least) } else { self.least });
        // A horizontal line on the map divides Z.
        let axes = if dice.chance(self.horizontal_chance) { [Z, X] } else { [X, Z] };
        let Some(axis) = axes.into_iter().find(|&axis| times > 0 && size[axis] >= self.least + arena) else {
            all.arena = if has_arena { all.leaves.len() } else { all.arena };
            all.leaves.push(part);
            return all.leaves.len() - 1..all.leaves.len();
        };
        let is_high = self.corner[axis];
        let (low_needs, high_needs) = if is_high { (self.least, arena) } else { (arena, self.least) };
        let at = part.min[axis]
            + even(size[axis] * dice.span(self.factor)).clamp(low_needs, size[axis] - high_needs);
        let (mut low, mut high) = (part, part);
        (low.max[axis], high.min[axis]) = (at, at);
        let low = self.divide(low, times - 1, has_arena && !is_high, all, dice);
        let high = self.divide(high, times - 1, has_arena && is_high, all, dice);
        all.join(low.clone(), high.clone(), axis, at);
        low.start..high.end
    }
}

impl Partition {
    /// Joins the two leaves that share most of a split. The arena is passed over once it has a joint.
    fn join(&mut self, low: Range<usize>, high: Range<usize>, axis: usize, at: f32) {
        let (leaves, along) = (&self.leaves, X + Z - axis);
        let touching = |side: Range<usize>| -> Vec<usize> {
            let is_free = |leaf: &usize| *leaf != self.arena || side.len() == 1;
            let touches = |leaf: &usize| leaves[*leaf].min[axis] == at || leaves[*leaf].max[axis] == at;
            side.clone().filter(is_free).filter(touches).collect()
        };
        let (low, high) = (touching(low), touching(high));
        let shared = |&[a, b]: &[usize; 2]| {
            leaves[a].max[along].min(leaves[b].max[along]) - leaves[a].min[along].max(leaves[b].min[along])
        };
        let pairs = low.iter().flat_map(|&a| high.iter().map(move |&b| [a, b]));
        let best = pairs.max_by(|a, b| shared(a).total_cmp(&shared(b)));
        self.joints.extend(best.map(|leaves| Joint { leaves, axis, at }));
    }
}
