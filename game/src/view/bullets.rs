//! The enemies' bullets. A bullet's shape and colour tell the player how it moves.

use super::frame_info::FrameInfo;
use crate::{
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
    settings::ThreatColors,
};
use ashroot_core::{
    math::{Vec3, heading, normalize_or_zero},
    time::DT,
};
use ashroot_level::space::Tile;
use ashroot_sim::{
    bullet::{Bullet, MovementType},
    run::Run,
};

/// A bullet begins to fade when it is this many of its radii from the camera.
const FADE_START_RADII: f32 = 11.0;
/// A bullet is invisible when it is this many of its radii from the camera.
const FADE_END_RADII: f32 = 4.0;
/// A bullet that is faster than this many metres a second leaves a trail.
const TRAIL_MIN_SPEED: f32 = 10.5;
/// A bullet has a shadow while it is less than this many metres above the ground.
const SHADOW_MAX_HEIGHT: f32 = 2.5;

struct Style {
    shape: BillboardKind,
    color: DrawColor,
    direction: Vec3,
}

pub(super) fn draw(run: &Run, frame: FrameInfo, camera_position: Vec3, billboards: &mut Vec<Billboard>) {
    // While time is stopped the bullets stand still, so there is nothing to interpolate.
    let tick_fraction =
        if run.world().projectiles.time_stop.is_running() { 1.0 } else { frame.tick_fraction };
    for bullet in run.world().projectiles.bullets.iter() {
        let position = bullet.position() - bullet.velocity() * DT * (1.0 - tick_fraction);
        let age = bullet.age.seconds() + tick_fraction * DT;
        let Style { shape, color, direction } = style_of(&bullet, age, frame.accessibility.palette);

        // A bullet that brushes past the camera fades, so that it does not fill the screen.
        let radii_from_camera = (position - camera_position).norm() / bullet.radius;
        let near_fade =
            ((radii_from_camera - FADE_END_RADII) / (FADE_START_RADII - FADE_END_RADII)).clamp(0.0, 1.0);
        // A bullet that is climbing away overhead shrinks and dims, so that those that matter stand out.
        let is_climbing = bullet.velocity().y > 0.0;
        let overhead = if is_climbing { (position.y - camera_position.y - 0.6).clamp(0.0, 1.0) } else { 0.0 };
        // A bullet grows as it leaves the shooter, and shrinks as its life runs out.
        let seconds_left = bullet.lifetime.since(bullet.age).seconds();
        let scale = (0.35 + age * 2.2).min(0.4 + seconds_left * 4.0).min(1.0);
        let radius = bullet.radius * scale * (1.1 - 0.45 * overhead);
        let opacity = near_fade * (1.0 - 0.4 * overhead);

        if opacity > 0.0 {
            billboards
                .push(Billboard::new(shape, position, radius, color, opacity).with_direction(direction));
        }
        if opacity == 1.0 && bullet.velocity().norm() > TRAIL_MIN_SPEED {
            let tail = position - bullet.velocity() * age.min(0.08);
            billboards.push(Billboard::line(position, tail, radius * 0.3, color, 0.4));
        }
        if let Some(ground_height) = run.floor().nav_grid.height(Tile::at(position))
            && (0.0..SHADOW_MAX_HEIGHT).contains(&(position.y - ground_height))
        {
            let shadow = Vec3::new(position.x, ground_height + 0.04, position.z);
            billboards.push(Billboard::new(
                BillboardKind::FlatDisc,
                shadow,
                bullet.radius,
                color.shaded(0.3),
                0.5,
            ));
        }
    }
}

fn style_of(bullet: &Bullet, age: f32, palette: ThreatColors) -> Style {
    let high_shade = |shade| palette.shade_or_family(shade, palette.high_color());
    let curving_shade = |shade| palette.shade_or_family(shade, palette.curving_color());
    let upright = |shape, color| Style { shape, color, direction: Vec3::zeros() };
    match bullet.movement {
        MovementType::Straight => upright(BillboardKind::Orb, palette.high_color()),
        MovementType::Low => upright(BillboardKind::Puck, palette.low_color()),
        MovementType::Curving => {
            let spin = heading(age * 6.0 * bullet.motion.angular_velocity().y.signum());
            Style {
                shape: BillboardKind::Swirl,
                color: palette.curving_color(),
                direction: Vec3::new(spin.x, spin.z, spin.x),
            }
        }
        MovementType::Darting => Style {
            shape: BillboardKind::Dart,
            color: high_shade(DrawColor::new(255, 56, 84)),
            direction: normalize_or_zero(bullet.velocity()),
        },
        MovementType::Rebounding(_) => {
            upright(BillboardKind::Square, high_shade(DrawColor::new(255, 96, 60)))
        }
        MovementType::Homing(_) => upright(BillboardKind::Star, curving_shade(DrawColor::new(226, 70, 255))),
        MovementType::Zigzag | MovementType::Returning(_) => {
            upright(BillboardKind::Bolt, curving_shade(DrawColor::new(255, 70, 190)))
        }
    }
}
