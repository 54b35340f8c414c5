//! The part of each bullet that every tick reads, laid out so that SIMD handles eight bullets at a time.

use crate::bullet::{Bullet, Motion, MovementType};
use ashroot_core::{math::Vec3, simd::Floats, time::DT};
use bytemuck::{Pod, Zeroable, cast};
use fyrox_core::algebra::{Scalar, Vector3};
use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};
use wide::{CmpEq, f32x8, i32x8};

pub(crate) const LANES: usize = 8;
/// How many numbers a [`Motion`] has, and how many of those a step changes.
const MOTION_ROWS: usize = 18;
const CHANGING_ROWS: usize = 10;
/// A zigzag strays from a straight line no more than a bullet that curves by this many radians a second.
const ZIGZAG_CURVE: f32 = 1.5;

/// Eight bullets. Each row holds one number of all eight.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Pack {
    motion: [[f32; LANES]; MOTION_ROWS],
    radius: [f32; LANES],
    /// The first tick in which the bullet might meet a solid or expire.
    pub(super) next_sweep: [i32; LANES],
    /// The most by which the bullet's velocity changes in a second, horizontally and vertically.
    swerve: [f32; LANES],
    vertical_swerve: [f32; LANES],
}

impl Pack {
    /// Begins to fetch a pack from memory, if there is one at that index.
    #[inline(always)]
    pub fn prefetch(packs: &[Self], index: usize) {
        if let Some(pack) = packs.get(index) {
            let cache_lines: &[[u8; 64]; size_of::<Self>() / 64] = bytemuck::cast_ref(pack);
            (0..cache_lines.len()).for_each(|line| prefetch_index(cache_lines, line));
        }
    }

    #[inline(always)]
    pub fn motion(&self) -> Motion<Floats> {
        motion_from(|row| Floats(self.motion[row]))
    }

    #[inline(always)]
    pub fn radius(&self) -> Floats {
        Floats(self.radius)
    }

    /// Bounds on how fast each bullet's velocity changes, horizontally and vertically, in metres a second each
    /// second.
    #[inline(always)]
    pub fn swerve(&self) -> (Floats, Floats) {
        (Floats(self.swerve), Floats(self.vertical_swerve))
    }

    #[inline(always)]
    pub fn position_of(&self, lane: usize) -> Vec3 {
        Vec3::new(self.motion[0][lane], self.motion[1][lane], self.motion[2][lane])
    }

    #[inline(always)]
    pub fn motion_of(&self, lane: usize) -> Motion {
        motion_from(|row| self.motion[row][lane])
    }

    #[inline(always)]
    pub fn radius_of(&self, lane: usize) -> f32 {
        self.radius[lane]
    }

    #[inline(always)]
    pub fn swerve_of(&self, lane: usize) -> f32 {
        self.swerve[lane]
    }

    /// Puts a bullet in a lane, with its first sweep due `now`.
    #[inline]
    pub(super) fn set(&mut self, lane: usize, bullet: &Bullet, now: i32) {
        let motion = &bullet.motion;
        for (row, value) in self.motion.iter_mut().zip(rows_of(motion)) {
            row[lane] = value;
        }
        self.radius[lane] = bullet.radius;
        self.next_sweep[lane] = now;

        // The speed goes on changing after this, so the bounds are those of the fastest that it can become.
        let seconds_left = bullet.ends.speed.min(bullet.lifetime).since(bullet.age).seconds();
        let top_speed = motion.speed.abs().max((motion.speed + motion.acceleration * seconds_left).abs());
        let turning = motion.turn_sine * (top_speed * 2.0 / DT);
        let zigzag = if bullet.movement == MovementType::Zigzag { ZIGZAG_CURVE * top_speed } else { 0.0 };
        self.swerve[lane] = turning.norm() + motion.acceleration.abs() + motion.gravity.xz().norm() + zigzag;
        let steepness = if turning.x == 0.0 && turning.z == 0.0 { motion.heading.y.abs() } else { 1.0 };
        self.vertical_swerve[lane] =
            turning.xz().norm() + motion.acceleration.abs() * steepness + motion.gravity.y.abs();
    }

    /// Copies the bullet at one index of a list of packs to another.
    #[inline]
    pub(super) fn copy_lane(packs: &mut [Self], from: usize, to: usize) {
        let words: &mut [[[u32; LANES]; MOTION_ROWS + 4]] = bytemuck::cast_slice_mut(packs);
        let lane = words[from / LANES].each_ref().map(|row| row[from % LANES]);
        for (row, value) in words[to / LANES].iter_mut().zip(lane) {
            row[to % LANES] = value;
        }
    }

    /// Moves all eight by a tick. Returns a bit for each whose sweep is due `now`, and a bit for each whose step
    /// may have come within `reach` of `center` along X and Z.
    #[inline(always)]
    pub(super) fn step(&mut self, now: i32, center: Vec3, reach: f32) -> (u32, u32) {
        let mut motion = self.motion();
        let step = motion.step();
        let rows = rows_of(&motion);
        for (row, values) in self.motion.iter_mut().zip(&rows).take(CHANGING_ROWS) {
            *row = values.0;
        }
        let gap_x = (motion.position.x - center.x).abs() - step.x.abs();
        let gap_z = (motion.position.z - center.z).abs() - step.z.abs();
        let is_near = gap_x.max(gap_z).below(self.radius() + reach);
        let is_due = i32x8::from(self.next_sweep).cmp_eq(i32x8::splat(now));
        (cast::<_, f32x8>(is_due).move_mask() as u32, is_near)
    }

    /// A bit for each bullet whose edge is within `metres` of a point.
    #[inline]
    pub(super) fn within(&self, point: Vec3, metres: f32) -> u32 {
        let [x, y, z] = [0, 1, 2].map(|axis| Floats(self.motion[axis]) - point[axis]);
        let reach = self.radius() + metres;
        (x * x + y * y + z * z).below(reach * reach)
    }
}

/// The numbers that a step changes come first.
#[inline(always)]
fn rows_of<T: Scalar + Copy>(motion: &Motion<T>) -> [T; MOTION_ROWS] {
    let Motion {
        position: p,
        heading: h,
        speed,
        drift: d,
        acceleration,
        gravity: g,
        turn_sine: t,
        turn_cosine,
    } = *motion;
    [
        p.x,
        p.y,
        p.z,
        h.x,
        h.y,
        h.z,
        speed,
        d.x,
        d.y,
        d.z,
        acceleration,
        g.x,
        g.y,
        g.z,
        t.x,
        t.y,
        t.z,
        turn_cosine,
    ]
}

#[inline(always)]
fn motion_from<T: Scalar + Copy>(row: impl Fn(usize) -> T) -> Motion<T> {
    let vector = |first: usize| Vector3::new(row(first), row(first + 1), row(first + 2));
    Motion {
        position: vector(0),
        heading: vector(3),
        speed: row(6),
        drift: vector(7),
        acceleration: row(10),
        gravity: vector(11),
        turn_sine: vector(14),
        turn_cosine: row(17),
    }
}
