//! Where a group's volleys come from.

use super::{actor::Shooter, group::RolledGroup};
use ashroot_content::{Muzzle, Offset};
use ashroot_core::{
    math::{Vec3, horizontal, right_of, rotate_about, up},
    time::Ticks,
};
use std::f32::consts::TAU;

/// Where the muzzles of a group are at one moment.
pub(super) struct Muzzles<'a> {
    pub muzzle: &'a Muzzle,
    pub rolled: &'a RolledGroup,
    /// The age of the emitter or the bullet that fires the group.
    pub now: Ticks,
    /// Where that fires from by itself, and the metres of the group's `lift` in that.
    pub body: Vec3,
    pub lift: f32,
    pub target: Vec3,
    pub shooter: Option<&'a Shooter<'a>>,
}

impl Muzzles<'_> {
    pub fn for_each(&self, mut visit: impl FnMut(Vec3)) {
        let ahead = || horizontal(self.target - self.body).try_normalize(1e-4).unwrap_or_else(Vec3::z);
        match self.muzzle {
            Muzzle::Body => visit(self.body),
            Muzzle::Nodes(prefix) => {
                let mut has_node = false;
                if let Some(Shooter { feet, yaw, scale, muzzles, .. }) = self.shooter {
                    for (_, place) in muzzles.iter().filter(|(name, _)| name.starts_with(prefix)) {
                        visit(feet + up(self.lift) + rotate_about(place * *scale, Vec3::y(), *yaw));
                        has_node = true;
                    }
                }
                if !has_node {
                    visit(self.body);
                }
            }
            &Muzzle::Orbit { count, radius, rate, tilt } => {
                let (_, seconds) = self.rolled.progress(self.now);
                let right = right_of(ahead());
                let far_side = rotate_about(-ahead(), right, -tilt.to_radians());
                for index in 0..count.min(Muzzle::MAX_NODES as u32) {
                    let (sine, cosine) =
                        libm::sincosf(rate.to_radians() * seconds + TAU * index as f32 / count as f32);
                    visit(self.body + (right * cosine + far_side * sine) * radius);
                }
            }
            Muzzle::Path(places) => {
                let (fraction, _) = self.rolled.progress(self.now);
                let place = place_along(places, fraction);
                visit(self.body + right_of(ahead()) * place.x + up(place.y) + ahead() * place.z);
            }
        }
    }
}

/// The point at a fraction of the way along a Catmull-Rom spline, as metres right, up and ahead.
fn place_along(places: &[Offset], fraction: f32) -> Vec3 {
    let last = places.len().saturating_sub(1);
    let point = |index: usize| {
        places.get(index.min(last)).map_or(Vec3::zeros(), |at| Vec3::new(at.right, at.up, at.ahead))
    };
    let position = fraction.clamp(0.0, 1.0) * last as f32;
    let (index, t) = (position as usize, position.fract());
    let [before, from, to, after] = [index.saturating_sub(1), index, index + 1, index + 2].map(point);
    let square = before * 2.0 - from * 5.0 + to * 4.0 - after;
    let cube = (from - to) * 3.0 + after - before;
    from + ((to - before) + (square + cube * t) * t) * (t / 2.0)
}
