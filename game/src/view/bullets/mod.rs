//! The enemies' bullets. A bullet's colour tells the player what to do about it, and its shape what it is.

mod landing_marks;
mod parry_cue;
mod prominence;
mod style;
mod tells;

use super::frame_info::FrameInfo;
use crate::{
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
};
use ashroot_content::BulletClass;
use ashroot_core::{math::Vec3, time::DT};

use ashroot_sim::run::PlayerView;
use landing_marks::LandingMarks;
use parry_cue::ParryCue;
use prominence::prominence;
use style::Style;
use tells::{ShownTell, TELL_TIME, Tells};

/// A bullet begins to fade when its edge is this many of its radii from the camera.
const FADE_START_RADII: f32 = 10.0;
/// A bullet is invisible when its edge is this many of its radii from the camera.
const FADE_END_RADII: f32 = 3.0;
/// A larger bullet fades as one of this radius does, or it would be gone while there is still time to dodge it.
const MAX_FADE_RADIUS: f32 = 0.2;
/// A bullet that is faster than this many metres a second leaves a trail.
const TRAIL_MIN_SPEED: f32 = 10.5;
/// A bullet has a shadow while it is less than this many metres above the ground.
const SHADOW_MAX_HEIGHT: f32 = 3.0;
const SHADOW_COLOR: DrawColor = DrawColor::new(12, 8, 14);

pub(super) fn draw(
    view: PlayerView,
    frame: FrameInfo,
    camera_position: Vec3,
    billboards: &mut Vec<Billboard>,
) {
    let projectiles = &view.world().projectiles;
    let collision = view.run().collision();
    let target = view.player().ground_position();
    let palette = frame.accessibility.palette;
    // While time is stopped the bullets stand still, so there is nothing to interpolate.
    let tick_fraction = if projectiles.time_stop.is_running() { 1.0 } else { frame.tick_fraction };
    // The frame shows a moment that is this many seconds before the latest tick.
    let lag = DT * (1.0 - tick_fraction);
    let mut tells = Tells::new(target, frame.accessibility.flash);
    let mut landing_marks = LandingMarks::new(target);
    let mut parry_cue = ParryCue::new(view);
    let player_feet = view.player().body.feet;

    for (bullet, tell) in projectiles.bullets.with_tells(collision, target, TELL_TIME) {
        let position = bullet.position() - bullet.velocity() * lag;
        let age = bullet.age.seconds() + tick_fraction * DT;
        let height = view.nav_grid().ground_under(position).map(|ground| position.y - ground.position.y);
        let style = Style::of(&bullet, age, height, palette);
        let tell = ShownTell::of(&bullet, tell, lag);

        // A bullet that is about to split or to aim anew matters wherever it is.
        let prominence = prominence(&bullet, player_feet).max(tell.map_or(0.0, |tell| tell.strength));
        // A bullet grows as it leaves the shooter, and shrinks as its life runs out.
        let seconds_left = bullet.lifetime.since(bullet.age).seconds();
        let scale = (0.35 + age * 2.2).min(0.4 + seconds_left * 4.0).min(1.0);
        let mut radius = bullet.radius * scale * (0.75 + 0.35 * prominence);
        let opacity = near_fade((position - camera_position).norm(), bullet.radius) * prominence;

        // The trail comes first, so that the bullet is drawn over it.
        if opacity > 0.9 && bullet.velocity().norm() > TRAIL_MIN_SPEED {
            let tail = position - bullet.velocity() * age.min(0.08);
            billboards.push(Billboard::line(position, tail, radius * 0.3, style.color, 0.4));
        }
        if opacity > 0.0 {
            if let Some(tell) = tell {
                radius *= tells.swelling(tell);
                tells.add(tell, &bullet, position, radius, style.color, opacity);
            }
            billboards.push(style.billboard(position, radius, opacity));
        }
        if let Some(height) = height.filter(|height| (0.0..SHADOW_MAX_HEIGHT).contains(height)) {
            let ground = Vec3::new(position.x, position.y - height + 0.04, position.z);
            // The lower a bullet flies, the darker its shadow is.
            let darkness = (0.7 - 0.45 * height / SHADOW_MAX_HEIGHT) * prominence;
            billboards.push(Billboard::new(BillboardKind::FlatDisc, ground, radius, SHADOW_COLOR, darkness));
            // A heavy bullet has no room for a second colour, so a ring under it says that a jump clears it.
            if style.is_low && bullet.class == BulletClass::Heavy {
                let radius = radius * 1.4 + 0.1;
                billboards.push(Billboard::new(
                    BillboardKind::FlatRing,
                    ground,
                    radius,
                    palette.low_color(),
                    0.9 * prominence,
                ));
            }
        }
        landing_marks.consider(&bullet, style.color);
        parry_cue.consider(&bullet, position);
    }
    tells.draw(billboards);
    parry_cue.draw(billboards);
    landing_marks.draw(collision, lag, billboards);
}

/// The opacity of a bullet at a distance from the camera. One that brushes past must not fill the screen.
fn near_fade(distance: f32, radius: f32) -> f32 {
    let radii = (distance - radius) / radius.min(MAX_FADE_RADIUS);
    ((radii - FADE_END_RADII) / (FADE_START_RADII - FADE_END_RADII)).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bullet_of_any_size_is_solid_at_three_metres_and_gone_at_the_camera() {
        for radius in [0.05, 0.18, 0.6, 1.0] {
            assert!(near_fade(3.0, radius) > 0.99 && near_fade(radius * 1.5, radius) == 0.0, "{radius}");
        }
    }
}
