//! Marks the ground where falling bullets will land. A mark fills from its middle, and is full as its bullet lands.

use crate::{
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
};
use ashroot_core::{
    math::{Vec3, distance_xz, horizontal, normalize_or_zero, up},
    time::Ticks,
};
use ashroot_level::space::CollisionWorld;
use ashroot_sim::bullet::Bullet;

/// A mark appears this long before its bullet lands.
const LOOKAHEAD: Ticks = Ticks(120);
/// Each mark costs up to 23 rays, so only this many are drawn: those nearest to the player.
const MAX_MARKS: usize = 192;
/// Without gravity, a bullet counts as falling if it drops by more than this for each metre along the ground.
const STEEP_SLOPE: f32 = 0.45;
/// A mark is wider than its bullet by this many metres, which is about the width of a player that a bullet can hit.
const MARGIN: f32 = 0.35;

pub(super) struct LandingMarks {
    player_ground: Vec3,
    falling: Vec<Falling>,
}

struct Falling {
    bullet: Bullet,
    color: DrawColor,
    /// Roughly how many metres from the player it lands.
    miss: f32,
}

impl LandingMarks {
    pub fn new(player_ground: Vec3) -> Self {
        Self { player_ground, falling: Vec::new() }
    }

    /// Notes a bullet if it is falling. This casts no ray.
    #[inline]
    pub fn consider(&mut self, bullet: &Bullet, color: DrawColor) {
        if let Some(landing) = rough_landing(bullet, self.player_ground.y) {
            self.falling.push(Falling {
                bullet: *bullet,
                color,
                miss: distance_xz(landing, self.player_ground),
            });
        }
    }

    /// `lag` is the seconds by which the frame is behind the bullets.
    pub fn draw(mut self, collision: CollisionWorld, lag: f32, billboards: &mut Vec<Billboard>) {
        if self.falling.len() > MAX_MARKS {
            self.falling.select_nth_unstable_by(MAX_MARKS, |a, b| a.miss.total_cmp(&b.miss));
            self.falling.truncate(MAX_MARKS);
        }
        billboards.extend(self.falling.iter().filter_map(|falling| falling.mark(collision, lag)));
    }
}

impl Falling {
    /// None if the bullet does not land in time, or meets a wall first.
    fn mark(&self, collision: CollisionWorld, lag: f32) -> Option<Billboard> {
        let (seconds, impact) = self.bullet.predict_impact(collision, LOOKAHEAD)?;
        // A step back keeps the rays out of a wall that the bullet hits.
        let place = impact - normalize_or_zero(horizontal(impact - self.bullet.position())) * 0.02;
        let height_at = |offset: Vec3| {
            let fraction = collision.raycast(place + offset + up(0.3), up(-0.6))?;
            (fraction > 0.0).then_some(place.y + 0.3 - 0.6 * fraction)
        };
        let height = height_at(Vec3::zeros())?;
        let slope = [Vec3::x(), Vec3::z()].map(|axis| {
            let rise = height_at(axis * 0.1).map_or(0.0, |beside| (beside - height) / 0.1);
            // Anything steeper is the edge of a step.
            if rise.abs() < 1.0 { rise } else { 0.0 }
        });
        let progress = (1.0 - (seconds + lag) / LOOKAHEAD.seconds()).max(0.0);
        let opacity = (progress * 8.0).min(self.bullet.age.seconds() * 8.0).min(1.0);
        let position = Vec3::new(place.x, height + 0.06, place.z);
        let radius = self.bullet.radius + MARGIN;
        let mark = Billboard::new(BillboardKind::LandingMark, position, radius, self.color, opacity);
        // The square spends most of the filling on the last second, when the time left matters.
        Some(mark.with_fill_and_slope(progress * progress, slope))
    }
}

/// Where a falling bullet comes down to a height, if its speed and its heading stay. None if it is not falling.
#[inline]
fn rough_landing(bullet: &Bullet, ground_height: f32) -> Option<Vec3> {
    let velocity = bullet.velocity();
    let gravity = (-bullet.motion.gravity.y).max(0.0);
    if gravity == 0.0 {
        if velocity.y >= 0.0 || -velocity.y <= STEEP_SLOPE * horizontal(velocity).norm() {
            return None;
        }
        // A strand of a helix dips steeply in each turn, and rises again.
        if bullet.predict(Ticks(30)).velocity().y > velocity.y * 0.5 && bullet.motion.acceleration == 0.0 {
            return None;
        }
    }
    let drop = (bullet.position().y - ground_height).max(0.0);
    let landing_speed = (velocity.y * velocity.y + 2.0 * gravity * drop).sqrt();
    let seconds = if gravity > 0.0 { (velocity.y + landing_speed) / gravity } else { drop / landing_speed };
    Some(bullet.position() + horizontal(velocity) * seconds - up(drop))
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_core::geometry::Solid;
    use ashroot_level::space::Solids;
    use ashroot_sim::bullet::Motion;

    fn block(min: Vec3, max: Vec3) -> Solid {
        let corner =
            |bits: usize| Vec3::from_fn(|axis, _| if bits >> axis & 1 == 1 { max[axis] } else { min[axis] });
        Solid::hull(&(0..8).map(corner).collect::<Vec<_>>(), |point| point).unwrap()
    }

    /// Where the marks of some bullets are, on level ground with a wall at x = 10 and the player at the origin.
    fn marks(motions: impl IntoIterator<Item = Motion>) -> Vec<Vec3> {
        let ground = block(Vec3::new(-30.0, -1.0, -30.0), Vec3::new(30.0, 0.0, 30.0));
        let wall = block(Vec3::new(10.0, 0.0, -30.0), Vec3::new(11.0, 9.0, 30.0));
        let mut marks = LandingMarks::new(Vec3::zeros());
        for motion in motions {
            marks.consider(&Bullet::new(motion, 0.2, 1.0, Ticks(600)), DrawColor::new(255, 0, 0));
        }
        let mut billboards = Vec::new();
        marks.draw(Solids::new(vec![ground, wall]).without_doors(), 0.0, &mut billboards);
        billboards.iter().map(Billboard::position).collect()
    }

    fn lob(from_x: f32) -> Motion {
        let mut motion = Motion::with_velocity(Vec3::new(from_x, 0.1, 0.0), Vec3::new(4.0, 7.5, 0.0));
        motion.gravity = up(-10.0);
        motion
    }

    fn raindrop(z: f32) -> Motion {
        Motion::with_velocity(Vec3::new(0.0, 9.0, z), up(-7.0))
    }

    #[test]
    fn rain_and_lobs_mark_where_they_land() {
        let marks = marks([raindrop(2.0), lob(0.0)]);
        assert!((marks[0] - Vec3::new(0.0, 0.0, 2.0)).norm() < 0.1, "{marks:?}");
        assert!((marks[1] - Vec3::new(6.0, 0.0, 0.0)).norm() < 0.15, "{marks:?}");
    }

    #[test]
    fn a_bullet_that_flies_level_stands_still_or_meets_a_wall_has_no_mark() {
        let level = Motion::with_velocity(up(1.1), Vec3::new(0.0, -1.0, 7.0));
        assert!(marks([level, Motion::new(up(5.0), up(-1.0), 0.0), lob(7.0)]).is_empty());
    }

    #[test]
    fn in_a_downpour_the_marks_nearest_the_player_are_kept() {
        let marks = marks((0..2000).rev().map(|index| raindrop(index as f32 * 0.01)));
        assert!(marks.len() == MAX_MARKS && marks.iter().all(|mark| mark.z < 2.0));
    }
}
