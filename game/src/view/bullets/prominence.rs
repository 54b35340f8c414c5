//! Decides how strongly a bullet is drawn, so that those that are coming for the player stand out from the rest.

use ashroot_core::math::{Vec3, horizontal};
use ashroot_sim::bullet::{Bullet, MovementType};
use std::ops::Range;

/// Over these metres from the player, a bullet fades to `FAR_PROMINENCE`.
const FAR_DISTANCES: Range<f32> = 14.0..34.0;
const FAR_PROMINENCE: f32 = 0.55;
/// Over these metres a second away from the player, a bullet fades to `RECEDING_PROMINENCE`.
const RECEDING_SPEEDS: Range<f32> = 0.5..2.5;
const RECEDING_PROMINENCE: f32 = 0.33;
/// A player can still run into a receding bullet that is near, so it fades only over these metres.
const RECEDING_DISTANCES: Range<f32> = 2.0..5.0;
/// Over these metres above the player's feet, a bullet passes out of the reach of a jump.
const OVERHEAD_HEIGHTS: Range<f32> = 3.0..4.0;
const OVERHEAD_PROMINENCE: f32 = 0.18;

/// From 1 for a bullet that is near and coming, down to `OVERHEAD_PROMINENCE`. It changes smoothly along a path.
#[inline]
pub(super) fn prominence(bullet: &Bullet, player_feet: Vec3) -> f32 {
    let from_player = bullet.position() - player_feet;
    let distance = horizontal(from_player).norm();
    let fade_to = |floor: f32, share: f32| 1.0 - (1.0 - floor) * share;
    let far = fade_to(FAR_PROMINENCE, ramp(distance, FAR_DISTANCES));
    if can_turn_back(bullet) {
        return far;
    }
    let velocity = bullet.velocity();
    let speed_away = horizontal(from_player).dot(&velocity) / distance.max(0.01);
    let receding = ramp(speed_away, RECEDING_SPEEDS) * ramp(distance, RECEDING_DISTANCES);
    let overhead = ramp(from_player.y, OVERHEAD_HEIGHTS) * stays_up(bullet, velocity);
    far.min(fade_to(RECEDING_PROMINENCE, receding)).min(fade_to(OVERHEAD_PROMINENCE, overhead))
}

#[inline]
fn can_turn_back(bullet: &Bullet) -> bool {
    matches!(
        bullet.movement,
        MovementType::Homing(_) | MovementType::Returning(_) | MovementType::Rebounding(1..)
    )
}

/// From 0 to 1, how clearly a bullet will come no lower. One that hangs still may be about to drop.
#[inline]
fn stays_up(bullet: &Bullet, velocity: Vec3) -> f32 {
    let flies_on = ramp(velocity.y, -0.3..0.0) * ramp(velocity.norm_squared(), 0.25..2.25);
    // A lob comes down again, and so does a strand of a helix.
    if flies_on == 0.0
        || bullet.motion.gravity.y < 0.0
        || horizontal(bullet.motion.angular_velocity()).norm() > 0.2
    {
        0.0
    } else {
        flies_on
    }
}

/// 0 up to the start of a range, and 1 from its end.
#[inline]
fn ramp(value: f32, range: Range<f32>) -> f32 {
    ((value - range.start) / (range.end - range.start)).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_core::{math::up, time::Ticks};
    use ashroot_sim::bullet::Motion;

    /// A bullet at chest height, some metres along Z from a player at the origin.
    fn bullet(distance: f32, speed_away: f32) -> Bullet {
        let motion = Motion::with_velocity(Vec3::new(0.0, 1.1, distance), Vec3::z() * speed_away);
        Bullet::new(motion, 0.2, 1.0, Ticks(600))
    }

    fn of(bullet: Bullet) -> f32 {
        prominence(&bullet, Vec3::zeros())
    }

    #[test]
    fn a_near_bullet_that_is_coming_outshines_a_far_one_which_outshines_one_that_is_leaving() {
        let [near, far, leaving] = [bullet(8.0, -6.0), bullet(40.0, -6.0), bullet(8.0, 6.0)].map(of);
        assert!(near == 1.0 && far < 0.6 && leaving < far && leaving > 0.2, "{near}, {far}, {leaving}");
    }

    #[test]
    fn a_leaving_bullet_stays_solid_while_it_is_within_a_step_or_can_come_back() {
        assert_eq!(of(bullet(1.5, 6.0)), 1.0);
        for movement in [MovementType::Homing(40), MovementType::Rebounding(1), MovementType::Returning(9)] {
            let mut leaving = bullet(8.0, 6.0);
            leaving.movement = movement;
            assert_eq!(of(leaving), 1.0, "{movement:?}");
        }
    }

    #[test]
    fn a_bullet_overhead_fades_only_if_it_will_not_come_down() {
        let level = Motion::with_velocity(up(5.0), Vec3::z() * 6.0);
        let falling = Motion::with_velocity(up(5.0), up(-6.0));
        let hanging = Motion::new(up(5.0), Vec3::z(), 0.0);
        let mut lobbed = level;
        lobbed.gravity = up(-9.0);
        let mut winding = level;
        winding.set_turn(Vec3::z(), 2.0);
        let is_faded = |motion| of(Bullet::new(motion, 0.2, 1.0, Ticks(600))) < 0.99;
        assert!(is_faded(level));
        assert_eq!([falling, hanging, lobbed, winding].map(is_faded), [false; 4]);
    }
}
