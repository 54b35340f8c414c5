//! The effects on and around an enemy: its outline, blob shadow, wind-up ring, muzzles, shield, status effect and trail.

use super::colors::{HEALING_COLOR, SHIELD_COLOR, SPARK_COLOR, WARNING_COLOR, WEAK_POINT_COLOR};
use crate::{
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
};
use ashroot_content::{Content, StatusEffect};
use ashroot_core::math::{Vec3, direction, heading, normalize_or_zero, up};
use ashroot_level::space::CollisionWorld;
use ashroot_sim::{
    run::Run,
    world::{Enemy, OpenWeakPoint},
};
use std::collections::VecDeque;

const BLOB_SHADOW_COLOR: DrawColor = DrawColor::new(10, 12, 14);

/// An enemy's outline has a colour while it is healed or shielded, and an elite's always has. Any other is pale.
pub(super) fn outline_color(enemy: &Enemy, content: &Content) -> Option<DrawColor> {
    if enemy.status.healing_timer.is_running() {
        Some(HEALING_COLOR)
    } else if enemy.status.shield > 0.0 {
        Some(SHIELD_COLOR)
    } else {
        enemy.elite.as_ref().map(|elite| content.elites[elite].color.into())
    }
}

/// The colour of the shot type that causes the enemy's status effect. Paralysis wins over slowing, and slowing
/// over burning.
pub(super) fn status_effect_color(enemy: &Enemy, content: &Content) -> Option<DrawColor> {
    let condition = &enemy.status;
    let candidates = content.shot_types.values().filter_map(|shot_type| {
        let (rank, is_active) = match shot_type.ailment {
            StatusEffect::Paralysed(_) => (0, condition.paralysed.is_running()),
            StatusEffect::Slowed { .. } => (1, condition.slowed.is_running()),
            StatusEffect::Burning { .. } => (2, condition.burns_left > 0),
            StatusEffect::Unharmed => return None,
        };
        is_active.then_some((rank, shot_type.color))
    });
    candidates.min_by_key(|&(rank, _)| rank).map(|(_, color)| color.into())
}

/// Draws the blob shadow, the wind-up ring, the shield and the specks that rise off an enemy.
pub(super) fn draw(
    enemy: &Enemy,
    feet: Vec3,
    collision: CollisionWorld,
    time: f32,
    status_color: Option<DrawColor>,
    billboards: &mut Vec<Billboard>,
) {
    let ground = if enemy.body.grounded { Some(feet) } else { ground_under(feet, collision) };
    billboards.extend(ground.map(|ground| {
        let radius = enemy.body.shape.radius * 1.2;
        Billboard::new(BillboardKind::FlatDisc, ground + up(0.04), radius, BLOB_SHADOW_COLOR, 0.4)
    }));
    if enemy.wind_up > 0.0 && enemy.wind_up < 1.0 {
        draw_wind_up_ring(enemy, feet, billboards);
    }
    if enemy.status.shield > 0.0 {
        draw_shield(enemy, feet, billboards);
    }
    if let Some(status_color) = status_color {
        draw_rising_specks(enemy, feet, time, status_color, 2.5, billboards);
        let status = &enemy.status;
        if status.burns_left > 0 && !status.paralysed.is_running() && !status.slowed.is_running() {
            draw_flames(enemy, feet, status_color, billboards);
        }
    }
    if enemy.status.healing_timer.is_running() {
        draw_rising_specks(enemy, feet, time, HEALING_COLOR, 2.5, billboards);
    }
    if enemy.is_entering {
        draw_rising_specks(enemy, feet, time, SPARK_COLOR, 1.2, billboards);
    }
}

/// Draws a point that bullets are about to come from: a light that grows and draws embers in over the wind-up.
pub(super) fn draw_muzzle(position: Vec3, wind_up: f32, time: f32, billboards: &mut Vec<Billboard>) {
    let color = WARNING_COLOR;
    let radius = 0.1 + 0.2 * wind_up;
    // Light alone is lost against snow or a bright sky, so there is a dark patch behind it.
    billboards.push(Billboard::new(BillboardKind::Puff, position, radius * 1.3, color.shaded(0.25), 0.7));
    billboards.push(Billboard::new(BillboardKind::Glow, position, radius, color, 0.7 + 0.5 * wind_up));
    let rays = Billboard::new(BillboardKind::Flare, position, radius, color, 0.4 + 0.6 * wind_up);
    billboards.push(rays.with_rotation(time * 0.8, 0.0));
    if wind_up < 1.0 {
        for ember in 0..6 {
            let phase = ember as f32;
            let inwards = direction(phase * 2.4, (phase * 1.3).sin());
            let distance = 1.0 - (wind_up * 2.0 + phase / 6.0).fract();
            let glow = Billboard::new(
                BillboardKind::Glow,
                position - inwards * distance,
                0.07,
                color,
                2.0 * (1.0 - distance),
            );
            billboards.push(glow.with_direction(inwards * 0.6));
        }
    }
}

/// Draws the points that dead enemies are about to fire from.
pub(super) fn draw_death_emitters(run: &Run, time: f32, billboards: &mut Vec<Billboard>) {
    for emitter in &run.world().projectiles.death_emitters {
        draw_muzzle(emitter.feet + up(1.1), emitter.wind_up(), time, billboards);
    }
}

/// Draws a weak point as a golden ball round a turning star. The star turns faster as the point wears.
pub(super) fn draw_weak_point(
    weak_point: OpenWeakPoint,
    position: Vec3,
    viewer: Vec3,
    time: f32,
    billboards: &mut Vec<Billboard>,
) {
    let radius = weak_point.definition.radius;
    let to_viewer = viewer + up(1.6) - position;
    // One in the room fades as the player comes up to it, or it would fill the view.
    let opacity = (to_viewer.norm() / radius / 2.0 - 1.0).clamp(0.0, 1.0);
    // It is drawn on its near side, so that a model which sways does not swallow it.
    let position = position + normalize_or_zero(to_viewer) * radius * 0.8;
    let color = WEAK_POINT_COLOR.shaded(1.0 - 0.35 * weak_point.wear);
    let ball = Billboard::new(BillboardKind::WeakPoint, position, radius * 0.85, color, opacity);
    billboards.push(ball.with_rotation(time * 0.8 + weak_point.wear * 12.0, 0.0));
    billboards.push(Billboard::new(BillboardKind::Glow, position, radius * 1.1, color, 0.4 * opacity));
}

/// Draws a streak through the positions of `trail`, which thins and fades from the first to the last.
pub(super) fn draw_rush_trail(
    enemy: &Enemy,
    trail: &VecDeque<Vec3>,
    color: DrawColor,
    billboards: &mut Vec<Billboard>,
) {
    for (index, (&from, &to)) in trail.iter().zip(trail.iter().skip(1)).enumerate() {
        let strength = 1.0 - index as f32 / trail.len() as f32;
        let radius = enemy.body.shape.radius.min(1.0) * 0.35 * strength;
        billboards.push(Billboard::line(from, to, radius, color, 0.5 * strength));
    }
}

/// The point of a solid that lies straight under an enemy in the air. Over a pit there is none.
fn ground_under(feet: Vec3, collision: CollisionWorld) -> Option<Vec3> {
    const MAX_METRES: f32 = 20.0;
    let (from, ray) = (feet + up(0.1), up(-MAX_METRES));
    collision.raycast(from, ray).map(|fraction| from + ray * fraction)
}

/// Draws a ring round an enemy's feet that closes on it as its wind-up goes on.
fn draw_wind_up_ring(enemy: &Enemy, feet: Vec3, billboards: &mut Vec<Billboard>) {
    let radius = enemy.body.shape.radius;
    // A small enemy has a small ring, or a crowd of them would be one blur.
    let ring_radius = radius * 1.2 + (1.0 - enemy.wind_up) * (radius * 3.0).min(1.8);
    let opacity = (enemy.wind_up * 4.0).min(0.9);
    // The dark disc lets the ring show on snow.
    billboards.extend(enemy.body.grounded.then(|| {
        Billboard::new(
            BillboardKind::FlatDisc,
            feet + up(0.05),
            ring_radius * 1.2,
            BLOB_SHADOW_COLOR,
            0.3 * opacity,
        )
    }));
    billboards.push(Billboard::new(
        BillboardKind::FlatRing,
        feet + up(0.1),
        ring_radius,
        WARNING_COLOR,
        opacity,
    ));
}

fn draw_shield(enemy: &Enemy, feet: Vec3, billboards: &mut Vec<Billboard>) {
    let cylinder = enemy.body.shape;
    let radius = cylinder.radius * 1.3 + 0.35;
    let half_height = (cylinder.height * 0.62).max(radius);
    let bubble =
        Billboard::new(BillboardKind::Bubble, feet + up(cylinder.height / 2.0), radius, SHIELD_COLOR, 1.0);
    billboards.push(bubble.with_direction(up(half_height / radius)));
}

/// Draws small flames up the body of an enemy that burns.
fn draw_flames(enemy: &Enemy, feet: Vec3, color: DrawColor, billboards: &mut Vec<Billboard>) {
    let cylinder = enemy.body.shape;
    for flame in 0..4 {
        let phase = flame as f32;
        let base = feet + heading(phase * 2.4) * cylinder.radius * 0.9 + up(cylinder.height * 0.18 * phase);
        let radius = 0.14 + 0.12 * cylinder.radius;
        billboards.push(Billboard::flame(base, radius, radius * 3.6, color, 0.9));
    }
}

fn draw_rising_specks(
    enemy: &Enemy,
    feet: Vec3,
    time: f32,
    color: DrawColor,
    brightness: f32,
    billboards: &mut Vec<Billboard>,
) {
    let cylinder = enemy.body.shape;
    for speck in 0..(cylinder.radius * 12.0) as u32 {
        let phase = speck as f32;
        let rise = (time * 0.8 + phase * 0.618).fract();
        let position = feet + heading(phase * 2.4) * cylinder.radius * 1.15 + up(rise * cylinder.height);
        let glow =
            Billboard::new(BillboardKind::Glow, position, 0.1, color, brightness * rise * (1.0 - rise));
        billboards.push(glow.with_direction(up(0.5)));
    }
}
