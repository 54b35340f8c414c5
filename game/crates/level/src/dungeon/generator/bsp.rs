//! The binary space partition of the `caves` generator.
//!
//! A rectangle is split in two, and so is each half, again and again. Each split adds one link between a leaf on
//! either side of it, so the leaves form a tree. The part in one corner always stays large enough for the boss's room.

use crate::dungeon::layout::round_to_even;
use ashroot_content::Side;
use ashroot_core::{math::Vec3, range::Span, rng::Rng};
use std::ops::Range;

/// The indices of the two horizontal axes in a `Vec3`.
const X: usize = 0;
const Z: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Region {
    pub min: Vec3,
    pub max: Vec3,
}

/// A link between two leaves that face each other across a split.
pub(super) struct LeafLink {
    /// Indices into [`Partition::leaves`]. The first leaf is on the lower side of the split.
    pub leaves: [usize; 2],
    /// The index of the axis that the split divides.
    pub axis: usize,
    /// The coordinate of the split on that axis.
    pub split_at: f32,
}

pub(super) struct Splitter {
    /// The chance that a split runs from west to east, where either way is possible.
    pub horizontal_chance: f32,
    /// Where a split falls, as a fraction of the region.
    pub split_fraction: Span,
    /// Metres along the side of the smallest leaf.
    pub min_leaf_size: f32,
    /// Metres along the side of the smallest leaf that holds the boss's room.
    pub min_boss_leaf_size: f32,
    /// For each axis, whether the boss's leaf is at its high end.
    pub boss_corner: [bool; 3],
}

pub(super) struct Partition {
    pub leaves: Vec<Region>,
    pub links: Vec<LeafLink>,
    /// The index of the leaf in a corner that is large enough for the boss. Only one link leads to it.
    pub boss_leaf: usize,
}

impl Splitter {
    /// Splits a rectangle of `size` up to `iterations` times over.
    pub fn split(&self, size: Vec3, iterations: u32, rng: &mut Rng) -> Partition {
        // No leaf is the boss's until the recursion comes to its corner.
        let mut partition = Partition { leaves: Vec::new(), links: Vec::new(), boss_leaf: usize::MAX };
        self.split_region(Region { min: Vec3::zeros(), max: size }, iterations, true, &mut partition, rng);
        partition
    }

    /// Adds the leaves and links of one region, and returns the indices of those leaves.
    fn split_region(
        &self,
        region: Region,
        iterations: u32,
        has_boss: bool,
        partition: &mut Partition,
        rng: &mut Rng,
    ) -> Range<usize> {
        let size = region.max - region.min;
        let min_corner_size =
            if has_boss { self.min_boss_leaf_size.max(self.min_leaf_size) } else { self.min_leaf_size };
        // A horizontal line on the map divides Z.
        let axes = if rng.chance(self.horizontal_chance) { [Z, X] } else { [X, Z] };
        let can_split = |&axis: &usize| iterations > 0 && size[axis] >= self.min_leaf_size + min_corner_size;
        let Some(axis) = axes.into_iter().find(can_split) else {
            let leaf = partition.leaves.len();
            partition.leaves.push(region);
            if has_boss {
                partition.boss_leaf = leaf;
            }
            return leaf..leaf + 1;
        };

        let is_boss_high = self.boss_corner[axis];
        let min_low_size = if is_boss_high { self.min_leaf_size } else { min_corner_size };
        let min_high_size = if is_boss_high { min_corner_size } else { self.min_leaf_size };
        let low_size = round_to_even(size[axis] * rng.span(self.split_fraction));
        let split_at = region.min[axis] + low_size.clamp(min_low_size, size[axis] - min_high_size);
        let mut low = region;
        low.max[axis] = split_at;
        let mut high = region;
        high.min[axis] = split_at;

        let low_leaves = self.split_region(low, iterations - 1, has_boss && !is_boss_high, partition, rng);
        let high_leaves = self.split_region(high, iterations - 1, has_boss && is_boss_high, partition, rng);
        partition.link_halves(&low_leaves, &high_leaves, axis, split_at);
        low_leaves.start..high_leaves.end
    }
}

impl LeafLink {
    /// The side by which the link leaves each of its two leaves.
    pub fn sides(&self) -> [Side; 2] {
        if self.axis == X { [Side::East, Side::West] } else { [Side::South, Side::North] }
    }
}

impl Partition {
    /// Swaps two leaves, and updates all that refers to them.
    pub fn swap_leaves(&mut self, a: usize, b: usize) {
        self.leaves.swap(a, b);
        let linked_leaves = self.links.iter_mut().flat_map(|link| &mut link.leaves);
        for leaf in linked_leaves.chain([&mut self.boss_leaf]) {
            if *leaf == a {
                *leaf = b;
            } else if *leaf == b {
                *leaf = a;
            }
        }
    }

    /// Links the two leaves, one from each half, that share the longest part of a split.
    fn link_halves(&mut self, low: &Range<usize>, high: &Range<usize>, axis: usize, split_at: f32) {
        let low = self.linkable_leaves(low, axis, split_at);
        let high = self.linkable_leaves(high, axis, split_at);
        let along = if axis == X { Z } else { X };
        let shared_length = |pair: &[usize; 2]| {
            let [a, b] = pair.map(|leaf| self.leaves[leaf]);
            a.max[along].min(b.max[along]) - a.min[along].max(b.min[along])
        };
        let pairs = low.iter().flat_map(|&a| high.iter().map(move |&b| [a, b]));
        if let Some(leaves) = pairs.max_by(|a, b| shared_length(a).total_cmp(&shared_length(b))) {
            self.links.push(LeafLink { leaves, axis, split_at });
        }
    }

    /// The leaves of one half that touch a split. The boss's leaf has its one link already, unless it is the whole half.
    fn linkable_leaves(&self, half: &Range<usize>, axis: usize, split_at: f32) -> Vec<usize> {
        let is_linkable = |&leaf: &usize| {
            let Region { min, max } = self.leaves[leaf];
            let touches_split = min[axis] == split_at || max[axis] == split_at;
            touches_split && (leaf != self.boss_leaf || half.len() == 1)
        };
        half.clone().filter(is_linkable).collect()
    }
}
