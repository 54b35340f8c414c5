//! A grown word as joints in space, with the girth of each.

use super::grammar::Module;
use ashroot_content::{Angles, Girth, TreeStyle};
use ashroot_core::math::{Vec3, heading, normalize_or_zero, rotate_about, up};

/// The joints of the straight trunk, as shares of its height.
const TRUNK_JOINTS: [f32; 3] = [0.14, 0.55, 1.0];
/// The share of the trunk's radius left at its top.
const TRUNK_TOP: f32 = 0.82;
/// The share of the trunk's radius that the longest root begins with.
const ROOT: f32 = 0.62;

/// A tree, with its foot at the origin.
#[derive(Clone, Debug, PartialEq)]
pub struct Skeleton {
    /// The first is the foot, and each comes after its parent.
    pub joints: Vec<Joint>,
    pub sprouts: Vec<Sprout>,
}

/// The end of a length of wood.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    pub at: Vec3,
    /// Where that length begins. The foot is its own parent.
    pub parent: usize,
    pub radius: f32,
    pub is_root: bool,
}

/// A place for leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprout {
    pub at: Vec3,
    pub heading: Vec3,
    /// Metres.
    pub size: f32,
}

#[derive(Clone, Copy)]
struct Turtle {
    joint: usize,
    heading: Vec3,
    left: Vec3,
}

impl Skeleton {
    pub(super) fn trace(
        style: &TreeStyle,
        scale: f32,
        yaw: f32,
        crown: &[Module<f32>],
        roots: &[Module<f32>],
    ) -> Self {
        let joint = |at, parent| Joint { at, parent, radius: 0.0, is_root: false };
        let mut tree = Self { joints: vec![joint(up(-0.3), 0)], sprouts: Vec::new() };
        for (parent, share) in TRUNK_JOINTS.into_iter().enumerate() {
            tree.joints.push(joint(up(style.trunk * scale * share), parent));
        }
        let turtle = |joint| Turtle { joint, heading: Vec3::y(), left: heading(yaw) };
        tree.follow(crown, turtle(TRUNK_JOINTS.len()), style, scale, false);
        tree.follow(roots, turtle(1), style, scale, true);
        tree.taper(&style.girth, scale);
        tree
    }

    fn follow(
        &mut self,
        word: &[Module<f32>],
        mut turtle: Turtle,
        style: &TreeStyle,
        scale: f32,
        is_root: bool,
    ) {
        let (droop, angles) = if is_root { (0.0, Angles::default()) } else { (style.droop, style.angles) };
        let mut saved = Vec::new();
        for module in word {
            let value = module.values.first().copied().unwrap_or_default();
            let (angle, length) = (value.to_radians(), value.clamp(0.0, 20.0));
            let (from, top) = (self.joints[turtle.joint].at, turtle.heading.cross(&turtle.left));
            match module.symbol {
                'F' if length > 0.01 => {
                    turtle.bend(up(-droop * length));
                    let mut at = from + turtle.heading * length * scale;
                    if is_root {
                        // Roots run half buried, low enough to walk over.
                        at.y = at.y.clamp(-0.04, 0.12);
                    }
                    self.joints.push(Joint { at, parent: turtle.joint, radius: 0.0, is_root });
                    turtle.joint = self.joints.len() - 1;
                }
                'L' => self.sprouts.push(Sprout { at: from, heading: turtle.heading, size: length * scale }),
                '+' => turtle.turn(top, angle * angles.lean),
                '-' => turtle.turn(top, -angle * angles.lean),
                '&' => turtle.turn(turtle.left, angle * angles.lean),
                '^' => turtle.turn(turtle.left, -angle * angles.lean),
                '/' => turtle.turn(turtle.heading, angle * angles.roll),
                '[' => saved.push(turtle),
                ']' => turtle = saved.pop().unwrap_or(turtle),
                _ => {}
            }
        }
    }

    /// The girth transform: a joint's radius follows the length of wood beyond it, so no branch
    /// is thicker than what it grows from and every one ends in a point.
    fn taper(&mut self, girth: &Girth, scale: f32) {
        let mut load = vec![0.0; self.joints.len()];
        let mut root_load = 1e-3_f32;
        for (index, joint) in self.joints.iter().enumerate().skip(1).rev() {
            let carried = load[index] + (joint.at - self.joints[joint.parent].at).norm();
            if joint.is_root {
                root_load = root_load.max(load[index]);
            }
            load[joint.parent] += carried;
        }
        let crown_load = load[TRUNK_JOINTS.len()].max(1e-3);
        let trunk = [girth.flare, 1.0, (1.0 + TRUNK_TOP) / 2.0, TRUNK_TOP];
        for (index, joint) in self.joints.iter_mut().enumerate() {
            let (thickest, whole) = if joint.is_root { (ROOT, root_load) } else { (TRUNK_TOP, crown_load) };
            let share = trunk
                .get(index)
                .copied()
                .unwrap_or_else(|| thickest * libm::powf(load[index] / whole, girth.taper));
            joint.radius = (girth.trunk * share).max(girth.tip) * scale;
        }
    }
}

impl Turtle {
    fn turn(&mut self, axis: Vec3, angle: f32) {
        self.heading = normalize_or_zero(rotate_about(self.heading, axis, angle));
        self.left = normalize_or_zero(rotate_about(self.left, axis, angle));
    }

    /// Leans towards `pull`, the more so the more it lies across it.
    fn bend(&mut self, pull: Vec3) {
        let torque = self.heading.cross(&pull);
        self.turn(normalize_or_zero(torque), torque.norm().min(1.0));
    }
}
