//! Turns a rewritten word into the joints of a tree, and gives each joint its radius.

use super::{grammar::Symbol, turtle::Turtle};
use ashroot_content::{Angles, Girth, TreeStyle};
use ashroot_core::math::{Vec3, heading, normalize_or_zero, right_of, up};

/// The heights of the joints of the straight trunk, as fractions of its height.
const TRUNK_JOINT_HEIGHTS: [f32; 3] = [0.14, 0.55, 1.0];
/// The indices of the trunk's joints from which the roots and the crown grow.
const ROOTS_JOINT: usize = 1;
const CROWN_JOINT: usize = TRUNK_JOINT_HEIGHTS.len();
/// The radius at the top of the trunk, as a fraction of the trunk's radius.
const TRUNK_TOP_RADIUS: f32 = 0.82;
/// The radius at the start of the longest root, as a fraction of the trunk's radius.
const ROOT_RADIUS: f32 = 0.62;

/// The shape of a tree, with its base at the origin.
#[derive(Clone, Debug, PartialEq)]
pub struct Skeleton {
    /// The first joint is the base, and every other comes after its parent.
    pub joints: Vec<Joint>,
    pub leaf_clusters: Vec<LeafCluster>,
}

/// The end of a straight piece of trunk, branch or root.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    pub position: Vec3,
    /// The index of the joint where the piece begins. The base is its own parent.
    pub parent: usize,
    pub radius: f32,
    pub is_root: bool,
}

/// A cluster of leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LeafCluster {
    pub position: Vec3,
    /// The direction of the branch that carries the cluster.
    pub heading: Vec3,
    /// The cluster's size, in metres.
    pub size: f32,
}

impl Skeleton {
    pub(super) fn build(
        style: &TreeStyle,
        scale: f32,
        yaw: f32,
        crown: &[Symbol<f32>],
        roots: &[Symbol<f32>],
    ) -> Self {
        let trunk_joint =
            |height, parent| Joint { position: up(height), parent, radius: 0.0, is_root: false };
        let mut tree = Self { joints: vec![trunk_joint(-0.3, 0)], leaf_clusters: Vec::new() };
        for (parent, fraction) in TRUNK_JOINT_HEIGHTS.into_iter().enumerate() {
            tree.joints.push(trunk_joint(style.trunk * scale * fraction, parent));
        }
        let turtle_at = |joint| Turtle { joint, forward: Vec3::y(), left: heading(yaw) };
        tree.follow_word(crown, turtle_at(CROWN_JOINT), style, scale, false);
        tree.follow_word(roots, turtle_at(ROOTS_JOINT), style, scale, true);
        tree.assign_radii(&style.girth, scale);
        tree
    }

    /// A twig that grows from `base` in the direction `forward`, and is `radius` metres thick there.
    pub(super) fn twig(
        style: &TreeStyle,
        word: &[Symbol<f32>],
        base: Vec3,
        forward: Vec3,
        radius: f32,
    ) -> Self {
        let first = Joint { position: base, parent: 0, radius, is_root: false };
        let mut twig = Self { joints: vec![first], leaf_clusters: Vec::new() };
        let turtle = Turtle { joint: 0, forward, left: -normalize_or_zero(right_of(forward)) };
        twig.follow_word(word, turtle, style, 1.0, false);

        let loads = twig.loads();
        for (joint, load) in twig.joints.iter_mut().zip(&loads) {
            joint.radius =
                (radius * libm::powf(load / loads[0].max(1e-3), style.girth.taper)).max(style.girth.tip);
        }
        twig
    }

    /// Moves the turtle by each symbol of a word, adding joints and leaves as it goes.
    fn follow_word(
        &mut self,
        word: &[Symbol<f32>],
        mut turtle: Turtle,
        style: &TreeStyle,
        scale: f32,
        is_root: bool,
    ) {
        let droop = if is_root { 0.0 } else { style.droop };
        let angles = if is_root { Angles::default() } else { style.angles };
        let mut stack = Vec::new();
        for symbol in word {
            let value = symbol.values.first().copied().unwrap_or_default();

            let length = value.clamp(0.0, 20.0);
            let position = self.joints[turtle.joint].position;

            match symbol.letter {
                'F' if length > 0.01 => {
                    turtle.bend_towards(up(-droop * length));
                    let mut end = position + turtle.forward * length * scale;
                    if is_root {
                        // Roots run half buried, low enough to walk over.
                        end.y = end.y.clamp(-0.04, 0.12);
                    }
                    self.joints.push(Joint { position: end, parent: turtle.joint, radius: 0.0, is_root });
                    turtle.joint = self.joints.len() - 1;
                }
                'L' => self.leaf_clusters.push(LeafCluster {
                    position,
                    heading: turtle.forward,
                    size: length * scale,
                }),
                '[' => stack.push(turtle),
                ']' => turtle = stack.pop().unwrap_or(turtle),
                letter => turtle.turn(letter, value, angles),
            }
        }
    }

    /// Each joint's load, which is the total length of the branches beyond it.
    fn loads(&self) -> Vec<f32> {
        let mut loads = vec![0.0; self.joints.len()];
        for (index, joint) in self.joints.iter().enumerate().skip(1).rev() {
            let length = (joint.position - self.joints[joint.parent].position).norm();
            loads[joint.parent] += loads[index] + length;
        }
        loads
    }

    /// Sets each joint's radius from its load. So no branch is thicker than the one that it grows from, and every
    /// branch ends in a point.
    fn assign_radii(&mut self, girth: &Girth, scale: f32) {
        let loads = self.loads();
        let root_loads = self.joints.iter().zip(&loads).filter(|(joint, _)| joint.is_root);
        let max_root_load = root_loads.map(|(_, &load)| load).fold(1e-3, f32::max);
        let crown_load = loads[CROWN_JOINT].max(1e-3);
        let trunk_radii = [girth.flare, 1.0, (1.0 + TRUNK_TOP_RADIUS) / 2.0, TRUNK_TOP_RADIUS];
        for (index, joint) in self.joints.iter_mut().enumerate() {
            let fraction = if index < trunk_radii.len() {
                trunk_radii[index]
            } else if joint.is_root {
                ROOT_RADIUS * libm::powf(loads[index] / max_root_load, girth.taper)
            } else {
                TRUNK_TOP_RADIUS * libm::powf(loads[index] / crown_load, girth.taper)
            };
            joint.radius = (girth.trunk * fraction).max(girth.tip) * scale;
        }
    }
}
