//! The cursor of turtle graphics, which the symbols of an L-system move and turn.

use ashroot_content::Angles;
use ashroot_core::math::{Vec3, normalize_or_zero, rotate_about};

/// The joint that the turtle stands on, and the way that it faces.
#[derive(Clone, Copy)]
pub(super) struct Turtle {
    pub joint: usize,
    pub forward: Vec3,
    pub left: Vec3,
}

impl Turtle {
    /// Obeys a symbol that turns it by some degrees. Any other symbol does nothing.
    pub fn turn(&mut self, letter: char, degrees: f32, angles: Angles) {
        let angle = degrees.to_radians();
        let turtle_up = self.forward.cross(&self.left);
        match letter {
            '+' => self.rotate(turtle_up, angle * angles.lean),
            '-' => self.rotate(turtle_up, -angle * angles.lean),
            '&' => self.rotate(self.left, angle * angles.lean),
            '^' => self.rotate(self.left, -angle * angles.lean),
            '/' => self.rotate(self.forward, angle * angles.roll),
            _ => {}
        }
    }

    /// Turns towards `force`, and furthest when the turtle faces at a right angle to it.
    pub fn bend_towards(&mut self, force: Vec3) {
        let torque = self.forward.cross(&force);
        self.rotate(normalize_or_zero(torque), torque.norm().min(1.0));
    }

    fn rotate(&mut self, axis: Vec3, angle: f32) {
        self.forward = normalize_or_zero(rotate_about(self.forward, axis, angle));
        self.left = normalize_or_zero(rotate_about(self.left, axis, angle));
    }
}
