//! The planes of a solid, and sweeps against eight of them at a time.

use crate::math::{Vec3, horizontal};
use serde::{Deserialize, Serialize};
use wide::{CmpGe, CmpGt, CmpLt, f32x8};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Plane {
    pub normal: Vec3,
    pub offset: f32,
    /// The length of the normal seen from above: 1 for a wall, 0 for a floor.
    pub lean: f32,
}

/// How far a sweep keeps off solids, in metres.
#[derive(Clone, Copy, Debug, Default)]
pub struct SweepMargin {
    /// All the way, in every direction.
    pub margin: f32,
    /// Level, on top of the margin: nothing at the start, and this much at the end.
    pub spread: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<Plane>", into = "Vec<Plane>")]
pub struct Planes {
    each: Vec<Plane>,
    packs: Vec<Pack>,
}

#[derive(Clone, Debug)]
struct Pack {
    normal: [f32x8; 3],
    offset: f32x8,
    lean: f32x8,
}

impl Plane {
    pub fn new(normal: Vec3, offset: f32) -> Self {
        Self { normal, offset, lean: horizontal(normal).norm() }
    }

    /// The part of a convex outline that lies behind it.
    pub fn clip(&self, outline: &[Vec3]) -> Vec<Vec3> {
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let kept = edges.flat_map(|(from, to)| {
            let [a, b] = [from, to].map(|corner| self.offset - self.normal.dot(corner));
            [(a >= 0.0).then_some(*from), (a * b < 0.0).then(|| from.lerp(to, a / (a - b)))]
        });
        kept.flatten().collect()
    }

    /// How far a level disc over `at`, at `height`, reaches behind the plane.
    pub fn depth(&self, at: Vec3, height: f32, radius: f32) -> f32 {
        self.offset + radius * self.lean - self.normal.dot(&Vec3::new(at.x, height, at.z))
    }
}

impl Planes {
    pub fn iter(&self) -> impl Iterator<Item = &Plane> {
        self.each.iter()
    }

    /// The share of the way along `delta` at which a point from `from` is behind them all: 0 if it
    /// starts there, and infinite if it never is.
    #[inline(always)]
    pub fn entry(&self, from: Vec3, delta: Vec3, berth: SweepMargin) -> f32 {
        let (mut enter, mut leave) = (f32x8::ZERO, f32x8::ONE);
        for Pack { normal: [x, y, z], offset, lean } in &self.packs {
            let along = |v: Vec3| *x * v.x + *y * v.y + *z * v.z;
            let depth = *offset + berth.margin - along(from);
            let rate = along(delta) - *lean * berth.spread;
            let share = depth / rate;
            let never = rate.cmp_ge(f32x8::ZERO) & depth.cmp_lt(f32x8::ZERO);
            enter = enter.fast_max(rate.cmp_lt(f32x8::ZERO) & share);
            leave =
                leave.fast_min(never.blend(-f32x8::ONE, rate.cmp_gt(f32x8::ZERO).blend(share, f32x8::ONE)));
        }
        let enter = greatest(enter);
        // Without a jump, since the processor cannot guess which it will be.
        enter + greatest(leave.cmp_lt(f32x8::splat(enter)) & f32x8::splat(f32::INFINITY))
    }
}

impl From<Vec<Plane>> for Planes {
    fn from(each: Vec<Plane>) -> Self {
        let packs = each.chunks(8).map(|planes| {
            // Spare lanes repeat a plane, which changes nothing.
            let lanes = |part: &dyn Fn(&Plane) -> f32| {
                f32x8::from(std::array::from_fn::<_, 8, _>(|lane| part(&planes[lane % planes.len()])))
            };
            Pack {
                normal: [0, 1, 2].map(|axis| lanes(&|plane| plane.normal[axis])),
                offset: lanes(&|plane| plane.offset),
                lean: lanes(&|plane| plane.lean),
            }
        });
        Self { packs: packs.collect(), each }
    }
}

impl From<Planes> for Vec<Plane> {
    fn from(planes: Planes) -> Self {
        planes.each
    }
}

/// Adding zero leaves one kind of zero, whichever the processor chose.
#[inline]
fn greatest(lanes: f32x8) -> f32 {
    let more = |a: f32, b: f32| if a > b { a } else { b };
    let [a, b, c, d, e, f, g, h] = lanes.to_array();
    more(more(more(a, e), more(b, f)), more(more(c, g), more(d, h))) + 0.0
}
