//! The effects on the player's side: orbs, the patches that relics leave on the ground, the shield and the
//! sword's arc.

use super::{
    animation::ease_toggle, colors::SHOT_COLOR, frame_info::FrameInfo, player_animation::swing_progress,
};
use crate::render::{Billboard, BillboardKind};
use ashroot_content::{FireMode, StatusEffect, SwordStyle};
use ashroot_core::math::{Vec3, direction, heading, up};
use ashroot_sim::{
    run::{PlayerView, Run},
    world::{EYE_HEIGHT, Orb, Player},
};

const SHIELD_RADIUS: f32 = 0.58;
const DRAW_RING_DISTANCE: f32 = 2.5;
/// A lunge reaches further than its blow, whose arc is drawn no larger than this many metres.
const MAX_SLASH_REACH: f32 = 4.0;

#[derive(Default)]
pub(super) struct PlayerEffects {
    /// How far the shield is raised, from 0 to 1.
    shield_raised: f32,
}

impl PlayerEffects {
    /// `head` is the player's eye as this frame shows it.
    pub fn update(
        &mut self,
        view: PlayerView,
        head: Vec3,
        frame: FrameInfo,
        billboards: &mut Vec<Billboard>,
    ) {
        let (run, player) = (view.run(), view.player());
        let seconds = frame.run_seconds(run);
        draw_orbs(player, head - up(EYE_HEIGHT), seconds, billboards);
        draw_ground_patches(run, seconds, billboards);
        ease_toggle(&mut self.shield_raised, player.is_shielded, 22.0, frame.dt);
        if self.shield_raised > 0.05 {
            let forward = direction(frame.camera.yaw, frame.camera.pitch);
            let radius = SHIELD_RADIUS * (0.7 + 0.3 * self.shield_raised);
            billboards.push(Billboard::new(
                BillboardKind::RuneShield,
                head + forward * 0.9,
                radius,
                SHOT_COLOR,
                self.shield_raised,
            ));
        }
        if view.weapon().mode == FireMode::Charge && player.draw() > 0.0 {
            // A ring closes on the crosshair as the weapon is drawn.
            let ahead = head + direction(frame.camera.yaw, frame.camera.pitch) * DRAW_RING_DISTANCE;
            let (radius, brightness) =
                if player.draw() < 1.0 { (0.34 - 0.24 * player.draw(), 0.8) } else { (0.1, 2.5) };
            billboards.push(
                Billboard::new(BillboardKind::Bubble, ahead, radius, SHOT_COLOR, brightness)
                    .with_direction(up(1.0)),
            );
        }
        let swing = swing_progress(view, frame.tick_fraction);
        let sword = &run.hero().sword;
        if swing < 1.0
            && let SwordStyle::Thrust(_) = sword.style
        {
            let (from, forward) = (head - up(0.35), direction(frame.camera.yaw, frame.camera.pitch));
            billboards.push(Billboard::line(
                from + forward,
                from + forward * sword.reach,
                0.04,
                SHOT_COLOR,
                1.0 - swing,
            ));
        } else if swing < 1.0 && !matches!(sword.style, SwordStyle::Throw(_)) {
            let angles = [frame.camera.yaw, sword.arc.to_radians()];
            billboards.push(Billboard::slash(
                head - up(1.0),
                sword.reach.min(MAX_SLASH_REACH) * 0.65,
                angles,
                swing * 1.7,
                SHOT_COLOR,
            ));
        }
    }
}

/// Draws each orb that circles the player, with fainter copies behind it as a trail.
fn draw_orbs(player: &Player, feet: Vec3, seconds: f32, billboards: &mut Vec<Billboard>) {
    for orb in 0..player.gear.orbs.len() {
        for copy in 0..5 {
            let lag = copy as f32;
            let position = player.gear.orb_position(orb, feet, seconds - lag * 0.018);
            let radius = Orb::RADIUS * (0.45 - 0.07 * lag);
            billboards.push(Billboard::new(
                BillboardKind::Glow,
                position,
                radius,
                SHOT_COLOR,
                1.0 - 0.18 * lag,
            ));
        }
    }
}

/// Draws each patch as a stain with small flames or specks, which fade in its last second.
fn draw_ground_patches(run: &Run, seconds: f32, billboards: &mut Vec<Billboard>) {
    for patch in &run.world().projectiles.patches {
        let shot_type = run.content().shot_types.get(&patch.shot_type);
        let color = shot_type.map_or(SHOT_COLOR, |shot_type| shot_type.color.into());
        let burns =
            shot_type.is_some_and(|shot_type| matches!(shot_type.ailment, StatusEffect::Burning { .. }));
        let opacity = patch.time_left.seconds().min(1.0);
        billboards.push(Billboard::new(
            BillboardKind::FlatDisc,
            patch.position + up(0.05),
            patch.radius,
            color,
            0.22 * opacity,
        ));
        for flame in 0..(patch.radius * 6.0) as u32 {
            // The patch's position is part of the phase, so that no two patches look alike.
            let phase = flame as f32 + patch.position.x;
            let rise = (seconds * 1.3 + phase * 0.618).rem_euclid(1.0);
            let offset = heading(phase * 2.4) * patch.radius * (phase * 0.37).rem_euclid(1.0).sqrt();
            if burns {
                billboards.push(Billboard::flame(patch.position + offset, 0.16, 0.55 * opacity, color, 0.9));
                continue;
            }
            let position = patch.position + offset + up(rise * 0.7);
            let brightness = opacity * (1.0 - rise) * 1.5;
            let glow = Billboard::new(BillboardKind::Glow, position, 0.14 * (1.2 - rise), color, brightness);
            billboards.push(glow.with_direction(up(0.6)));
        }
    }
}
