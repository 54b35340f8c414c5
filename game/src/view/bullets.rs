//! Bullets and shots as motes. A bullet's shape and colour say how it moves.

use super::eyes::SHOT_COLOR;
use crate::{
    mesh::Tint,
    render::{Mote, MoteKind},
    settings::Hues,
};
use ashroot_sim::{
    bullet::{Bullet, Motion},
    math::{Vec3, heading, normalize_or_zero},
    run::Run,
    space::Tile,
    time::DT,
};

/// A bullet begins to fade this many of its radii from the camera, and is gone at this many.
const FADING: (f32, f32) = (11.0, 4.0);
/// A bullet faster than this many metres a second leaves a trail.
const FAST: f32 = 10.5;
/// Metres over which a shot drifts from the muzzle onto its true line.
const CONVERGENCE: f32 = 9.0;

/// `eye` is the camera. Shots are drawn as if they began `from_muzzle` away from where they do.
pub(super) fn draw(run: &Run, between: f32, eye: Vec3, from_muzzle: Vec3, hues: Hues, motes: &mut Vec<Mote>) {
    let [high, low, curving] = [hues.high(), hues.low(), hues.curving()];
    shots(run, between, from_muzzle, motes);
    let between = if run.world().time_stop.is_running() { 1.0 } else { between };
    super::menaces::draw(run, between, hues, motes);
    let place = |bullet: &Bullet| bullet.position - bullet.velocity * DT * (1.0 - between);
    for bullet in run.world().bullets.iter() {
        let (at, age) = (place(&bullet), bullet.age.seconds() + between * DT);
        let (kind, tint, heading) = match bullet.motion {
            Motion::Curving => {
                let spin = heading(age * 6.0 * bullet.curve.signum());
                (MoteKind::Whirl, curving, Vec3::new(spin.x, spin.z, spin.x))
            }
            Motion::Low => (MoteKind::Puck, low, Vec3::zeros()),
            Motion::Darting => {
                (MoteKind::Dart, hues.shade(high, Tint::new(255, 56, 84)), normalize_or_zero(bullet.velocity))
            }
            Motion::Rebounding(_) => {
                (MoteKind::Square, hues.shade(high, Tint::new(255, 96, 60)), Vec3::zeros())
            }
            Motion::Homing(_) => {
                (MoteKind::Star, hues.shade(curving, Tint::new(226, 70, 255)), Vec3::zeros())
            }
            Motion::Zigzag | Motion::Returning(_) => {
                (MoteKind::Bolt, hues.shade(curving, Tint::new(255, 70, 190)), Vec3::zeros())
            }
            _ => (MoteKind::Orb, high, Vec3::zeros()),
        };
        // One that brushes past the camera fades, rather than fill the view.
        let opacity =
            (((at - eye).norm() / bullet.radius - FADING.1) / (FADING.0 - FADING.1)).clamp(0.0, 1.0);
        // One that is climbing away overhead dims, so that those that matter stand out.
        let aloft = if bullet.velocity.y > 0.0 { ((at.y - eye.y - 0.6) / 1.0).clamp(0.0, 1.0) } else { 0.0 };
        // It swells as it leaves the shooter, and dwindles as its life runs out.
        let size = (0.35 + age * 2.2).min(0.4 + bullet.lifetime.since(bullet.age).seconds() * 4.0).min(1.0);
        let (radius, opacity) = (bullet.radius * size * (1.1 - 0.45 * aloft), opacity * (1.0 - 0.4 * aloft));
        motes.extend((opacity > 0.0).then(|| Mote::new(kind, at, radius, tint, opacity).heading(heading)));
        if opacity == 1.0 && bullet.velocity.norm() > FAST {
            motes.push(Mote::ray(at, at - bullet.velocity * age.min(0.08), radius * 0.3, tint, 0.4));
        }
        if let Some(ground) =
            run.floor().nav_grid.height(Tile::at(at)).filter(|ground| (0.0..2.5).contains(&(at.y - ground)))
        {
            motes.push(Mote::new(
                MoteKind::Mark,
                Vec3::new(at.x, ground + 0.04, at.z),
                bullet.radius,
                tint.shaded(0.3),
                0.5,
            ));
        }
    }
}

/// A glow, and a trail that is longer the faster it is.
fn shots(run: &Run, between: f32, from_muzzle: Vec3, motes: &mut Vec<Mote>) {
    for shot in &run.world().shots {
        let kind = shot.shot_type.as_ref().and_then(|name| run.content().shot_types.get(name));
        let (tint, speed) = (kind.map_or(SHOT_COLOR, |kind| kind.color.into()), shot.velocity.norm());
        let flown = (shot.age.seconds() - (1.0 - between) * DT) * speed;
        let place = |behind: f32| {
            let aside = from_muzzle
                * (1.0 - (flown - behind) / CONVERGENCE).max(0.0)
                * f32::from(shot.is_from_muzzle);
            shot.position - normalize_or_zero(shot.velocity) * (speed * DT * (1.0 - between) + behind) + aside
        };
        if flown > 0.0 {
            let size = shot.radius * (0.25 + flown * 0.12).min(1.3);
            motes.push(Mote::new(MoteKind::Glow, place(0.0), size, tint, 1.5).heading(normalize_or_zero(shot.velocity)));
            motes.push(Mote::ray(
                place(0.0),
                place((speed * 0.045).min(flown * 0.8)),
                (size * 0.2).min(0.03),
                tint,
                0.5,
            ));
        }
    }
}
