//! The one model of how a bullet moves: a step of one tick, and the sum of any number of those steps.

use ashroot_core::{
    math::{Vec3, angle_delta, normalize_or_zero},
    time::{DT, Ticks},
};
use fyrox_core::algebra::{ClosedAddAssign, ClosedMulAssign, ClosedSubAssign, Complex, Scalar, Vector3};
use serde::{Deserialize, Serialize};

/// A bullet's velocity is `heading * speed + drift`. In each tick the heading turns, the speed and the drift change,
/// and then the bullet moves. With `T` a SIMD type, it is the motion of several bullets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion<T: Scalar = f32> {
    pub position: Vector3<T>,
    /// A unit vector, which a bullet keeps even while it stands still.
    pub heading: Vector3<T>,
    pub speed: T,
    pub drift: Vector3<T>,
    /// What the speed gains in a second.
    pub acceleration: T,
    /// What the drift gains in a second.
    pub gravity: Vector3<T>,
    /// One tick's turn as a quaternion: the axis times the sine of half the angle, and the cosine of that half.
    pub(super) turn_sine: Vector3<T>,
    pub(super) turn_cosine: T,
}

/// A number, or several in SIMD lanes.
pub trait Real: Scalar + Copy + From<f32> + ClosedAddAssign + ClosedSubAssign + ClosedMulAssign {}

impl<T: Scalar + Copy + From<f32> + ClosedAddAssign + ClosedSubAssign + ClosedMulAssign> Real for T {}

impl<T: Real> Motion<T> {
    /// Metres a second.
    #[inline(always)]
    pub fn velocity(&self) -> Vector3<T> {
        add_scaled(self.drift, self.heading, self.speed)
    }

    /// Moves on by one tick, and returns how far.
    #[inline(always)]
    pub fn step(&mut self) -> Vector3<T> {
        let dt = T::from(DT);
        let half = cross(self.turn_sine, self.heading);
        let sideways = add(half, half);
        self.heading =
            add(self.heading, add_scaled(cross(self.turn_sine, sideways), sideways, self.turn_cosine));
        self.speed += self.acceleration * dt;
        self.drift = add_scaled(self.drift, self.gravity, dt);
        let step = scale(self.velocity(), dt);
        self.position = add(self.position, step);
        step
    }

    /// How fast the velocity is changing, in metres a second each second.
    #[inline(always)]
    pub(super) fn velocity_change(&self) -> Vector3<T> {
        self.turn_sine.cross(&self.heading) * (self.speed * T::from(2.0 / DT))
            + self.heading * self.acceleration
            + self.gravity
    }
}

impl Motion {
    /// Motion in a straight line.
    #[inline]
    pub fn new(position: Vec3, heading: Vec3, speed: f32) -> Self {
        let zero = Vec3::zeros();
        Self {
            position,
            heading,
            speed,
            drift: zero,
            acceleration: 0.0,
            gravity: zero,
            turn_sine: zero,
            turn_cosine: 1.0,
        }
    }

    pub fn with_velocity(position: Vec3, velocity: Vec3) -> Self {
        let mut motion = Self::new(position, Vec3::z(), 0.0);
        motion.set_velocity(velocity);
        motion
    }

    /// Replaces the heading, the speed and the drift. Without any velocity, the heading stays.
    pub fn set_velocity(&mut self, velocity: Vec3) {
        self.heading = velocity.try_normalize(1e-6).unwrap_or(self.heading);
        self.speed = velocity.norm();
        self.drift = Vec3::zeros();
    }

    /// Has the heading turn about a unit axis, at `rate` radians a second. About +Y, that is to the left.
    #[inline]
    pub fn set_turn(&mut self, axis: Vec3, rate: f32) {
        let angle = rate * DT;
        let angle = if angle.abs() > 3.0 { angle_delta(0.0, angle) } else { angle };
        let (sine, cosine) = if rate == 0.0 { (0.0, 1.0) } else { libm::sincosf(angle / 2.0) };
        self.turn_sine = axis * sine;
        self.turn_cosine = cosine;
    }

    /// The axis that the heading turns about, times the radians a second.
    pub fn angular_velocity(&self) -> Vec3 {
        normalize_or_zero(self.turn_sine) * (2.0 * libm::atan2f(self.turn_sine.norm(), self.turn_cosine) / DT)
    }

    /// The same as so many calls of [`step`](Self::step), but for rounding, at the cost of about two.
    #[inline]
    pub fn after(&self, ticks: Ticks) -> Self {
        let steps = ticks.0 as f32;
        // The mean over the steps of the time that has passed when each is made.
        let mean_seconds = (steps + 1.0) / 2.0 * DT;
        let mean_speed = self.speed + self.acceleration * mean_seconds;
        let (heading, sum_of_velocities) = if self.turn_sine == Vec3::zeros() {
            (self.heading, self.heading * mean_speed * steps)
        } else {
            self.turn_for(ticks, mean_speed)
        };
        let sum_of_drifts = (self.drift + self.gravity * mean_seconds) * steps;
        Self {
            position: self.position + (sum_of_velocities + sum_of_drifts) * DT,
            heading,
            speed: self.speed + self.acceleration * ticks.seconds(),
            drift: self.drift + self.gravity * ticks.seconds(),
            ..*self
        }
    }

    /// The heading after some steps, and the sum of `heading * speed` over them.
    ///
    /// The part of the heading along the axis stays. The rest is a complex number that each step multiplies by the
    /// same factor, so its sum is a geometric series, which is taken about the middle step.
    fn turn_for(&self, ticks: Ticks, mean_speed: f32) -> (Vec3, Vec3) {
        let steps = ticks.0 as f32;
        let sine = self.turn_sine.norm().max(1e-15);
        let axis = self.turn_sine / sine;
        let along = axis * axis.dot(&self.heading);
        let across = self.heading - along;
        let to_vector = |number: Complex<f32>| across * number.re + axis.cross(&across) * number.im;

        let half_step = Complex::new(self.turn_cosine, sine);
        let half_turn = half_step.powu(ticks.0);
        let sum_of_cosines = half_turn.im / sine;
        // The sum of k sin(k angle), with k counted from the middle. For a small turn the exact form cancels out.
        let weighted_sines = if steps * sine < 0.1 {
            sine * steps * (steps * steps - 1.0) / 6.0
        } else {
            (half_turn.im * half_step.re - steps * half_turn.re * sine) / (2.0 * sine * sine)
        };
        let about_middle = Complex::new(mean_speed * sum_of_cosines, self.acceleration * DT * weighted_sines);
        let sum = along * mean_speed * steps + to_vector(half_turn * half_step * about_middle);
        (along + to_vector(half_turn * half_turn), sum)
    }
}

// These four do what `nalgebra` does, but are always inlined. The step is slow if one of them is called.

#[inline(always)]
fn add<T: Real>(a: Vector3<T>, b: Vector3<T>) -> Vector3<T> {
    Vector3::new(a.x + b.x, a.y + b.y, a.z + b.z)
}

#[inline(always)]
fn scale<T: Real>(vector: Vector3<T>, factor: T) -> Vector3<T> {
    Vector3::new(vector.x * factor, vector.y * factor, vector.z * factor)
}

#[inline(always)]
fn add_scaled<T: Real>(base: Vector3<T>, vector: Vector3<T>, factor: T) -> Vector3<T> {
    add(base, scale(vector, factor))
}

#[inline(always)]
fn cross<T: Real>(a: Vector3<T>, b: Vector3<T>) -> Vector3<T> {
    Vector3::new(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
}
