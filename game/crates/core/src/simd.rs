//! Lets the hot loops use wider instructions on the processors that have them.

use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Sub, SubAssign};
use wide::{CmpLt, f32x8};

/// Runs a hot loop with AVX2 if the processor has it. Only the code that is inlined into `work` gains, so mark the
/// closure and what it calls `#[inline(always)]`. Nothing is fused or reordered, so the results are the same bits.
#[inline(always)]
pub fn with_widest_instructions<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has AVX2, which is all that the function needs.
        return unsafe { with_avx2(work) };
    }
    work()
}

/// Eight numbers, with arithmetic on each. The compiler chooses the instructions for each function that uses it,
/// whereas those of `wide::f32x8` are the same for the whole program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Floats(pub [f32; 8]);

impl Floats {
    #[inline(always)]
    pub fn abs(self) -> Self {
        self.each(self, |number, _| number.abs())
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        self.each(self, |number, _| number.sqrt())
    }

    /// In a lane where either is NaN, it gives `other`.
    #[inline(always)]
    pub fn max(self, other: impl Into<Self>) -> Self {
        self.each(other.into(), |a, b| if a > b { a } else { b })
    }

    /// In a lane where either is NaN, it gives `other`.
    #[inline(always)]
    pub fn min(self, other: impl Into<Self>) -> Self {
        self.each(other.into(), |a, b| if a < b { a } else { b })
    }

    /// A bit for each lane that is less than that of `other`.
    #[inline(always)]
    pub fn below(self, other: impl Into<Self>) -> u32 {
        // The compiler gives a calculation the width of what uses its result, and `wide` uses halves. To pass the
        // result through memory lets all that comes before be done eight at a time.
        let difference = std::hint::black_box(self - other);
        f32x8::from(difference.0).cmp_lt(f32x8::ZERO).move_mask() as u32
    }

    #[inline(always)]
    fn each(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..8 {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl From<f32> for Floats {
    #[inline(always)]
    fn from(number: f32) -> Self {
        Self([number; 8])
    }
}

macro_rules! operator {
    ($operator:ident, $method:ident, $assigning:ident, $assign:ident) => {
        impl<T: Into<Floats>> $operator<T> for Floats {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                self.each(other.into(), f32::$method)
            }
        }

        impl $assigning for Floats {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(Add, add, AddAssign, add_assign);
operator!(Sub, sub, SubAssign, sub_assign);
operator!(Mul, mul, MulAssign, mul_assign);
operator!(Div, div, DivAssign, div_assign);
