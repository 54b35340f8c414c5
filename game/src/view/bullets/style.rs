//! Chooses a bullet's shape and colour.

use crate::{
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
    settings::ThreatColors,
};
use ashroot_content::BulletClass;
use ashroot_core::math::{Vec3, heading};
use ashroot_sim::bullet::{Bullet, MovementType};

/// A bullet that flies level and less than this many metres above the ground can be jumped over.
const LOW_HEIGHT: f32 = 0.5;

pub(super) struct Style {
    pub color: DrawColor,
    pub is_low: bool,
    shape: BillboardKind,
    pose: Pose,
}

enum Pose {
    Upright,
    Along(Vec3),
    /// Turned on the screen by this many radians.
    Turned(f32),
}

impl Style {
    /// `age` is in seconds, and `height` in metres above the ground, if there is any below the bullet.
    pub fn of(bullet: &Bullet, age: f32, height: Option<f32>, palette: ThreatColors) -> Self {
        let is_low = match bullet.movement {
            MovementType::Low => true,
            MovementType::Straight | MovementType::Curving | MovementType::Darting => false,
            // The other types say nothing about the height that the bullet was fired at.
            _ => height.is_some_and(|height| height < LOW_HEIGHT) && bullet.velocity().y.abs() < 1.0,
        };
        let color = match bullet.class {
            BulletClass::Heavy => palette.heavy_color(),
            _ if is_low => palette.low_color(),
            _ => palette.high_color(),
        };
        let (shape, pose) = match bullet.class {
            BulletClass::Heavy => (BillboardKind::SpikedBall, Pose::Turned(age * 0.7)),
            BulletClass::Breakable => (BillboardKind::Glass, Pose::Turned(0.25 * (age * 4.0).sin())),
            BulletClass::Ordinary => ordinary_shape(bullet, age),
        };
        Self { color, is_low, shape, pose }
    }

    pub fn billboard(&self, position: Vec3, radius: f32, opacity: f32) -> Billboard {
        let billboard = Billboard::new(self.shape, position, radius, self.color, opacity);
        match self.pose {
            Pose::Upright => billboard,
            Pose::Along(direction) => billboard.with_direction(direction),
            Pose::Turned(angle) => billboard.with_rotation(angle, 0.0),
        }
    }
}

/// The shape of an ordinary bullet tells how it moves.
fn ordinary_shape(bullet: &Bullet, age: f32) -> (BillboardKind, Pose) {
    match bullet.movement {
        MovementType::Straight => (BillboardKind::Orb, Pose::Upright),
        MovementType::Low => (BillboardKind::Puck, Pose::Upright),
        MovementType::Curving => {
            let spin = heading(age * 6.0 * bullet.motion.angular_velocity().y.signum());
            (BillboardKind::Swirl, Pose::Along(Vec3::new(spin.x, spin.z, spin.x)))
        }
        MovementType::Darting => {
            let direction = bullet.velocity().try_normalize(1e-3).unwrap_or(bullet.motion.heading);
            (BillboardKind::Dart, Pose::Along(direction))
        }
        MovementType::Rebounding(_) => (BillboardKind::Cube, Pose::Upright),
        MovementType::Homing(_) => (BillboardKind::Star, Pose::Upright),
        MovementType::Zigzag | MovementType::Returning(_) => (BillboardKind::Bolt, Pose::Upright),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_core::time::Ticks;
    use ashroot_sim::bullet::Motion;

    const PALETTE: ThreatColors = ThreatColors::Standard;
    const MOVEMENTS_AT_CHEST_HEIGHT: [MovementType; 6] = [
        MovementType::Straight,
        MovementType::Curving,
        MovementType::Darting,
        MovementType::Rebounding(2),
        MovementType::Homing(40),
        MovementType::Zigzag,
    ];

    /// The style of a bullet at rest.
    fn style(class: BulletClass, movement: MovementType, height: f32) -> Style {
        let mut bullet = Bullet::new(Motion::new(Vec3::zeros(), Vec3::x(), 0.0), 0.2, 1.0, Ticks(60));
        bullet.class = class;
        bullet.movement = movement;
        Style::of(&bullet, 0.5, Some(height), PALETTE)
    }

    #[test]
    fn an_ordinary_bullets_colour_tells_only_whether_to_jump() {
        for movement in MOVEMENTS_AT_CHEST_HEIGHT {
            assert_eq!(style(BulletClass::Ordinary, movement, 1.1).color, PALETTE.high_color());
        }
        for movement in [MovementType::Low, MovementType::Rebounding(2), MovementType::Zigzag] {
            assert_eq!(style(BulletClass::Ordinary, movement, 0.3).color, PALETTE.low_color());
        }
    }

    #[test]
    fn a_heavy_or_breakable_bullet_keeps_its_look_however_it_moves() {
        for movement in MOVEMENTS_AT_CHEST_HEIGHT.into_iter().chain([MovementType::Low]) {
            let heavy = style(BulletClass::Heavy, movement, 0.3);
            assert!(heavy.shape == BillboardKind::SpikedBall && heavy.color == PALETTE.heavy_color());
            assert!(style(BulletClass::Breakable, movement, 0.3).shape == BillboardKind::Glass);
        }
    }

    #[test]
    fn a_dart_at_rest_points_along_its_heading() {
        let dart = style(BulletClass::Ordinary, MovementType::Darting, 1.1);
        assert!(matches!(dart.pose, Pose::Along(direction) if direction == Vec3::x()));
    }
}
