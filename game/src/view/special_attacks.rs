//! The enemies' special attacks and their telegraphs: lobbed bombs, lasers, rushes, quakes and stomps.

use super::{colors::WARNING_COLOR, frame_info::FrameInfo, shared_effects::draw_blast_ring};
use crate::{
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
};
use ashroot_core::{
    math::{Vec3, direction, distance_xz, heading, normalize_or_zero, right_of, up},
    time::DT,
};
use ashroot_level::space::Tile;
use ashroot_sim::{
    run::PlayerView,
    special_attack::{AttackShape, LaserAim, SpecialAttack},
};

const SAFE_ZONE_COLOR: DrawColor = DrawColor::new(120, 235, 255);
/// A laser below this many metres can be jumped over, and has the colour of low threats.
const LOW_LASER_HEIGHT: f32 = 0.8;
/// Metres between the glowing spots of a quake.
const QUAKE_SPOT_SPACING: f32 = 1.6;

pub(super) fn draw(view: PlayerView, frame: FrameInfo, billboards: &mut Vec<Billboard>) {
    let palette = frame.accessibility.palette;
    let threat_color = palette.high_color();
    // While time is stopped the attacks stand still, so there is nothing to interpolate.
    let tick_fraction =
        if view.world().projectiles.time_stop.is_running() { 1.0 } else { frame.tick_fraction };
    for attack in view.world().projectiles.special_attacks.iter() {
        let age = attack.age.seconds() - (1.0 - tick_fraction) * DT;
        // Marked ground takes the colour of a threat once it is nearly too late to leave it.
        let mark_color = |color| if attack.is_aim_locked() { color } else { WARNING_COLOR };
        match attack.shape {
            AttackShape::Lob { target, flight, radius, .. } => {
                let fuse_progress =
                    ((age - flight.seconds()) / attack.telegraph.since(flight).seconds()).clamp(0.0, 1.0);
                draw_bomb(attack, age, fuse_progress, threat_color, billboards);
                draw_blast_ring(
                    target,
                    radius,
                    attack.wind_up_progress(),
                    mark_color(threat_color),
                    billboards,
                );
            }
            AttackShape::Laser { from, yaw, tilt, length, height, aim, .. } => {
                let laser = Laser {
                    from,
                    to: from + direction(yaw, tilt) * length,
                    forward: heading(yaw),
                    color: mark_color(if height < LOW_LASER_HEIGHT {
                        palette.low_color()
                    } else {
                        threat_color
                    }),
                    has_aiming_line: aim != LaserAim::Sideways,
                };
                draw_laser(attack, laser, age, billboards);
            }
            AttackShape::Rush { from, remaining, body, .. } => {
                // The lane lies on the ground: from high ground or from the air, it would pass at the height of the eye.
                let ground_under = |point| view.nav_grid().ground_under(point).map(|node| node.position.y);
                let end_height = ground_under(from + remaining).unwrap_or(from.y).min(from.y);
                let start_height = ground_under(from).unwrap_or(end_height).clamp(end_height, from.y);
                let start = Vec3::new(from.x, start_height, from.z);
                let path = remaining + up(end_height - start_height);
                draw_rush_lane(attack, start, path, body.radius, mark_color(threat_color), billboards);
            }
            AttackShape::Stomp { center, radius } => {
                // The player is inside from the start, where the rim alone would be easy to miss.
                let color = mark_color(threat_color);
                billboards.push(Billboard::new(
                    BillboardKind::FlatDisc,
                    center + up(0.05),
                    radius,
                    color,
                    0.35,
                ));
                draw_blast_ring(
                    center,
                    radius,
                    attack.wind_up_progress(),
                    mark_color(threat_color),
                    billboards,
                );
            }
            AttackShape::Quake { ref safe_zones, radius } => {
                draw_quake(view, attack, safe_zones, radius, threat_color, billboards);
                for &center in safe_zones {
                    draw_safe_zone(center, radius, billboards);
                }
            }
        }
    }
}

/// Draws a bomb, which swells and throbs once it has landed.
fn draw_bomb(
    attack: &SpecialAttack,
    age: f32,
    fuse_progress: f32,
    color: DrawColor,
    billboards: &mut Vec<Billboard>,
) {
    let position = attack.shape.origin(age.max(0.0)) + up(0.2 * fuse_progress);
    let radius =
        AttackShape::BOMB_RADIUS * (0.6 + 0.6 * fuse_progress + 0.06 * fuse_progress * (age * 14.0).sin());
    billboards.push(Billboard::new(BillboardKind::Orb, position, radius, color, 1.0));
}

struct Laser {
    from: Vec3,
    to: Vec3,
    /// The horizontal direction in which it points.
    forward: Vec3,
    color: DrawColor,
    has_aiming_line: bool,
}

/// Draws the glow at a laser's source, and then its aiming line or, once it fires, the laser itself.
fn draw_laser(attack: &SpecialAttack, laser: Laser, age: f32, billboards: &mut Vec<Billboard>) {
    let Laser { from, to, forward, color, has_aiming_line } = laser;
    let wind_up = attack.wind_up_progress();
    billboards.push(Billboard::new(
        BillboardKind::Glow,
        from + forward * 0.8,
        0.15 + 0.5 * wind_up,
        color,
        1.5,
    ));
    if attack.is_active() {
        billboards.push(Billboard::beam(from, to, AttackShape::LASER_RADIUS, color));
        billboards.push(Billboard::new(BillboardKind::Glow, to - forward * 0.3, 0.7, color, 1.6));
    } else if has_aiming_line {
        // The line blinks faster once it has stopped following the player.
        let blink_rate = if attack.is_aim_locked() { 17.0 } else { 8.0 };
        let opacity = 0.65 + 0.35 * (age * blink_rate).sin();
        billboards.push(Billboard::line(from, to, 0.025 + 0.03 * wind_up, color, opacity));
    }
}

/// Draws the two edges of the lane that an enemy will rush along, and arrowheads down its middle.
fn draw_rush_lane(
    attack: &SpecialAttack,
    from: Vec3,
    path: Vec3,
    enemy_radius: f32,
    color: DrawColor,
    billboards: &mut Vec<Billboard>,
) {
    let start = from + up(0.1);
    let forward = normalize_or_zero(path);
    let opacity = if attack.is_aim_locked() { 0.9 } else { 0.35 };
    let arrow_count = (path.norm() * attack.wind_up_progress() / 2.0) as u32;
    for side in [-1.0, 1.0] {
        let to_edge = right_of(forward) * side * (enemy_radius + 0.4);
        billboards.push(Billboard::line(start + to_edge, start + to_edge + path, 0.04, color, opacity));
        for arrow in 1..=arrow_count {
            let tip = start + forward * arrow as f32 * 2.0;
            billboards.push(Billboard::line(tip, tip - forward * 0.8 + to_edge * 0.6, 0.05, color, opacity));
        }
    }
}

/// Lights up the ground of the whole room outside the safe zones, and makes it erupt once the quake is active.
fn draw_quake(
    view: PlayerView,
    attack: &SpecialAttack,
    safe_zones: &[Vec3],
    safe_radius: f32,
    color: DrawColor,
    billboards: &mut Vec<Billboard>,
) {
    let room = view.room();
    let age = attack.age.seconds();
    let spot_radius = 0.25 + 0.6 * attack.wind_up_progress();
    let half_columns = (room.half_size.x / QUAKE_SPOT_SPACING) as i32;
    let half_rows = (room.half_size.z / QUAKE_SPOT_SPACING) as i32;
    for column in -half_columns..=half_columns {
        for row in -half_rows..=half_rows {
            let x = column as f32;
            let z = row as f32;
            let noise = (x * 12.9 + z * 78.2).sin();
            let jittered = Vec3::new(x + noise * 0.3, 0.0, z + (noise * 9.0).sin() * 0.3);
            let point = room.placement.origin + jittered * QUAKE_SPOT_SPACING;
            if room.distance_inside(point) < 0.0
                || safe_zones.iter().any(|&center| distance_xz(center, point) <= safe_radius + 0.6)
            {
                continue;
            }
            for ground in view.nav_grid().levels(Tile::at(point)).iter().filter(|node| !node.is_pit()) {
                let position = Vec3::new(point.x, ground.position.y + 0.07, point.z);
                let opacity = 0.3 + 0.2 * (age * 12.0 + noise * 3.0).sin();
                billboards.push(Billboard::new(
                    BillboardKind::FlatDisc,
                    position,
                    spot_radius,
                    color,
                    opacity,
                ));
                if attack.is_active() {
                    let height = 1.5 + 0.7 * (age * 9.0 + noise * 9.0).sin();
                    billboards.push(Billboard::flame(position, 0.3, height, color, 0.8));
                }
            }
        }
    }
}

/// Draws a column of cool light over ground that a quake spares.
fn draw_safe_zone(center: Vec3, radius: f32, billboards: &mut Vec<Billboard>) {
    billboards.push(Billboard::new(BillboardKind::FlatDisc, center + up(0.09), radius, SAFE_ZONE_COLOR, 0.4));
    billboards.push(Billboard::new(BillboardKind::FlatRing, center + up(0.1), radius, SAFE_ZONE_COLOR, 1.0));
    billboards.push(
        Billboard::new(BillboardKind::Pillar, center, radius, SAFE_ZONE_COLOR, 1.0).with_direction(up(11.0)),
    );
}
