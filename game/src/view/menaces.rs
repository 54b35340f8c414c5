//! Lobbed bombs, beams, the lanes of rushes, and quakes with their havens.

use crate::{
    mesh::Tint,
    render::{Mote, MoteKind},
    settings::Hues,
};
use ashroot_sim::{
    math::{Vec3, distance_xz, direction, heading, right_of, normalize_or_zero, up},
    menace::{LaserAim, AttackShape, SpecialAttack},
    run::Run,
    space::Tile,
    time::DT,
};
use std::f32::consts::TAU;

const HAVEN: Tint = Tint::new(120, 235, 255);

pub(super) fn draw(run: &Run, between: f32, hues: Hues, motes: &mut Vec<Mote>) {
    let danger = hues.high();
    for menace in run.world().special_attacks.iter() {
        let (age, charge) = (menace.age.seconds() - (1.0 - between) * DT, menace.charge());
        let source = menace.shape.origin(age.max(0.0));
        match menace.shape {
            AttackShape::Bomb { target: at, flight, radius, .. } => {
                let swollen =
                    ((age - flight.seconds()) / menace.telegraph.since(flight).seconds()).clamp(0.0, 1.0);
                let size = AttackShape::BOMB_RADIUS * (0.6 + 0.6 * swollen + 0.06 * swollen * (age * 30.0).sin());
                motes.push(Mote::new(MoteKind::Orb, source + up(0.2 * swollen), size, danger, 1.0));
                blast_ring(at, radius, charge, danger, motes);
            }
            AttackShape::Laser { from, yaw, tilt, length, height, aim, .. } => {
                let (to, tint) =
                    (from + direction(yaw, tilt) * length, if height < 0.8 { hues.low() } else { danger });
                motes.push(Mote::new(
                    MoteKind::Glow,
                    from + heading(yaw) * 0.8,
                    0.15 + 0.5 * charge,
                    tint,
                    1.5,
                ));
                if menace.is_active() {
                    motes.push(Mote::ray(
                        from,
                        to,
                        AttackShape::LASER_RADIUS * (1.0 + 0.12 * (age * 40.0).sin()),
                        tint,
                        1.0,
                    ));
                    motes.push(Mote::new(MoteKind::Glow, to - heading(yaw) * 0.3, 0.7, tint, 1.6));
                } else if aim != LaserAim::Sideways {
                    // It flashes faster once it has stopped following the player.
                    let flash = (age * if menace.is_aim_locked() { 36.0 } else { 15.0 }).sin();
                    motes.push(Mote::ray(from, to, 0.025 + 0.03 * charge, tint, 0.65 + 0.35 * flash));
                }
            }
            AttackShape::Rush { from, remaining: way, body, .. } => lane(menace, from, way, body.radius, danger, motes),
            AttackShape::Quake { safe_zones: ref havens, radius } => quake(run, menace, havens, radius, danger, motes),
            _ => {}
        }
    }
}

/// The rim of a blast, and a stain that fills it as its time comes.
pub(super) fn blast_ring(at: Vec3, radius: f32, share: f32, danger: Tint, motes: &mut Vec<Mote>) {
    motes.push(Mote::new(MoteKind::Mark, at + up(0.06), radius * share, danger, 0.35));
    motes.push(Mote::new(MoteKind::Hoop, at + up(0.08), radius, danger, 0.9));
    for ember in 0..24 {
        let at = at + heading(ember as f32 * TAU / 24.0) * radius + up(0.2 + 0.5 * share);
        motes.push(Mote::new(MoteKind::Glow, at, 0.08 + 0.08 * share, danger, 1.0).heading(up(1.0)));
    }
}

/// Its edges, and arrowheads down its middle.
fn lane(menace: &SpecialAttack, from: Vec3, way: Vec3, radius: f32, danger: Tint, motes: &mut Vec<Mote>) {
    let (start, ahead, opacity) = (from + up(0.1), normalize_or_zero(way), if menace.is_aim_locked() { 0.9 } else { 0.35 });
    for side in [-1.0, 1.0].map(|side| right_of(ahead) * side * (radius + 0.4)) {
        motes.push(Mote::ray(start + side, start + side + way, 0.04, danger, opacity));
        for step in 1..=(way.norm() * menace.charge() / 2.0) as u32 {
            let tip = start + ahead * step as f32 * 2.0;
            motes.push(Mote::ray(tip, tip - ahead * 0.8 + side * 0.6, 0.05, danger, opacity));
        }
    }
}

/// The ground lights up and then erupts, all but the havens, over which stand columns of cool light.
fn quake(run: &Run, menace: &SpecialAttack, havens: &[Vec3], radius: f32, danger: Tint, motes: &mut Vec<Mote>) {
    let (room, age) = (run.room(), menace.age.seconds());
    let [columns, rows] = [room.half_size.x, room.half_size.z].map(|half| (half / 1.6) as i32);
    for (x, z) in (-columns..=columns).flat_map(|x| (-rows..=rows).map(move |z| (x as f32, z as f32))) {
        let noise = (x * 12.9 + z * 78.2).sin();
        let point =
            room.placement.origin + Vec3::new(x + noise * 0.3, 0.0, z + (noise * 9.0).sin() * 0.3) * 1.6;
        let is_outside = havens.iter().all(|&haven| distance_xz(haven, point) > radius + 0.6);
        let Some(height) = run.floor().nav_grid.height(Tile::at(point)).filter(|_| is_outside) else {
            continue;
        };
        let at = Vec3::new(point.x, height + 0.07, point.z);
        motes.push(Mote::new(
            MoteKind::Mark,
            at,
            0.25 + 0.6 * menace.charge(),
            danger,
            0.3 + 0.2 * (age * 12.0 + noise * 3.0).sin(),
        ));
        if menace.is_active() {
            motes.push(Mote::ray(at, at + up(1.6 + (age * 14.0 + noise * 9.0).sin()), 0.07, danger, 0.8));
        }
    }
    for &haven in havens {
        motes.push(Mote::new(MoteKind::Mark, haven + up(0.09), radius, HAVEN, 0.4));
        motes.push(Mote::new(MoteKind::Hoop, haven + up(0.1), radius, HAVEN, 1.0));
        for post in 0..14 {
            let foot = haven + heading(age * 0.5 + post as f32 * TAU / 14.0) * radius;
            motes.push(Mote::ray(foot, foot + up(9.0), 0.035, HAVEN, 0.55));
        }
    }
}
