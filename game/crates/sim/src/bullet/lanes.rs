//! The part of each bullet that every tick reads, laid out for eight bullets at a time.

use crate::{math::Vec3, time::DT};
use bytemuck::cast;
use serde::{Deserialize, Serialize};
use wide::{CmpEq, CmpLt, f32x8, i32x8};

pub(super) const LANES: usize = 8;

/// Eight bullets, seen from above.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[repr(align(32))]
pub(super) struct Pack {
    x: [f32; LANES],
    z: [f32; LANES],
    speed_x: [f32; LANES],
    speed_z: [f32; LANES],
    sin: [f32; LANES],
    cos: [f32; LANES],
    pub due: [i32; LANES],
}

/// One bullet of a pack.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub at: [f32; 2],
    pub velocity: [f32; 2],
    /// The sine and cosine of one tick's turn.
    pub turn: (f32, f32),
    /// The first tick in which it might meet a solid or expire.
    pub due: i32,
}

impl Pack {
    #[inline]
    pub fn get(&self, lane: usize) -> Lane {
        Lane {
            at: [self.x[lane], self.z[lane]],
            velocity: [self.speed_x[lane], self.speed_z[lane]],
            turn: (self.sin[lane], self.cos[lane]),
            due: self.due[lane],
        }
    }

    #[inline]
    pub fn set(&mut self, lane: usize, bullet: Lane) {
        [self.x[lane], self.z[lane]] = bullet.at;
        [self.speed_x[lane], self.speed_z[lane]] = bullet.velocity;
        (self.sin[lane], self.cos[lane]) = bullet.turn;
        self.due[lane] = bullet.due;
    }

    /// Turns and moves all eight. Returns a bit for each that is due `now` or ends within `reach` of `focus`.
    #[inline]
    pub fn advance(&mut self, now: i32, focus: Vec3, reach: f32) -> u32 {
        let (sin, cos) = (f32x8::from(self.sin), f32x8::from(self.cos));
        let (speed_x, speed_z) = (f32x8::from(self.speed_x), f32x8::from(self.speed_z));
        let (speed_x, speed_z) = (speed_x * cos + speed_z * sin, speed_z * cos - speed_x * sin);
        let (x, z) = (f32x8::from(self.x) + speed_x * DT, f32x8::from(self.z) + speed_z * DT);
        (self.x, self.z) = (x.to_array(), z.to_array());
        (self.speed_x, self.speed_z) = (speed_x.to_array(), speed_z.to_array());
        let (across, along) = (x - focus.x, z - focus.z);
        let near = (across * across + along * along).cmp_lt(f32x8::splat(reach * reach));
        (cast::<_, i32x8>(near) | i32x8::from(self.due).cmp_eq(i32x8::splat(now))).move_mask() as u32
    }
}
