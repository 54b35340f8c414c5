//! The part of each bullet that every tick reads, laid out so that SIMD moves eight bullets at a time.

use ashroot_core::{math::Vec3, time::DT};
use bytemuck::cast;
use serde::{Deserialize, Serialize};
use wide::{CmpEq, CmpLt, f32x8, i32x8};

pub(super) const LANES: usize = 8;

/// The horizontal motion of eight bullets.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[repr(align(32))]
pub(super) struct Pack {
    x: [f32; LANES],
    z: [f32; LANES],
    speed_x: [f32; LANES],
    speed_z: [f32; LANES],
    sin: [f32; LANES],
    cos: [f32; LANES],
    pub next_sweep: [i32; LANES],
}

/// One bullet of a pack.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub position: [f32; 2],
    pub velocity: [f32; 2],
    /// The sine and cosine of one tick's turn.
    pub turn: (f32, f32),
    /// The first tick in which the bullet might meet a solid or expire.
    pub next_sweep: i32,
}

impl Pack {
    #[inline]
    pub fn get(&self, lane: usize) -> Lane {
        Lane {
            position: [self.x[lane], self.z[lane]],
            velocity: [self.speed_x[lane], self.speed_z[lane]],
            turn: (self.sin[lane], self.cos[lane]),
            next_sweep: self.next_sweep[lane],
        }
    }

    #[inline]
    pub fn set(&mut self, lane: usize, bullet: Lane) {
        [self.x[lane], self.z[lane]] = bullet.position;
        [self.speed_x[lane], self.speed_z[lane]] = bullet.velocity;
        (self.sin[lane], self.cos[lane]) = bullet.turn;
        self.next_sweep[lane] = bullet.next_sweep;
    }

    /// Turns and moves all eight. Returns a bit for each whose sweep is due `now`, or that ends within `radius` of
    /// `center`.
    #[inline]
    pub fn advance(&mut self, now: i32, center: Vec3, radius: f32) -> u32 {
        let sin = f32x8::from(self.sin);
        let cos = f32x8::from(self.cos);
        let old_speed_x = f32x8::from(self.speed_x);
        let old_speed_z = f32x8::from(self.speed_z);
        let speed_x = old_speed_x * cos + old_speed_z * sin;
        let speed_z = old_speed_z * cos - old_speed_x * sin;
        let x = f32x8::from(self.x) + speed_x * DT;
        let z = f32x8::from(self.z) + speed_z * DT;
        self.x = x.to_array();
        self.z = z.to_array();
        self.speed_x = speed_x.to_array();
        self.speed_z = speed_z.to_array();

        let dx = x - center.x;
        let dz = z - center.z;
        let is_near = (dx * dx + dz * dz).cmp_lt(f32x8::splat(radius * radius));
        let is_due = i32x8::from(self.next_sweep).cmp_eq(i32x8::splat(now));
        (cast::<_, i32x8>(is_near) | is_due).move_mask() as u32
    }
}
