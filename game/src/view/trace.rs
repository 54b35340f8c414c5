//! The way that a fatal blow came, in a death review.

use crate::{
    mesh::Tint,
    render::{Mote, MoteKind},
};
use ashroot_keep::recording::Review;
use ashroot_sim::{
    math::{Vec3, heading, up},
    run::{DamageKind, Run},
    time::Ticks,
};
use std::f32::consts::TAU;

/// Nothing else is this colour, so the one shot stands out among a thousand.
const TRACE: Tint = Tint::new(255, 240, 120);

/// The path is bright as far as the shot has come at `now`, and dashed from there to where it hit.
/// `dims` has the other bullets step back.
pub(crate) fn draw_trace(review: &Review, run: &Run, now: Ticks, dims: bool, motes: &mut Vec<Mote>) {
    let shot = run.threat_position(review.killer.threat);
    if dims && review.killer.kind == DamageKind::Bullet {
        motes.iter_mut().for_each(|mote| mote.dim(0.3, shot));
    }
    let Some(&(_, last)) = review.path.last() else { return };
    for (index, pair) in review.path.windows(2).enumerate() {
        let [(_, from), (tick, to)] = [pair[0], pair[1]];
        if from != to && (tick <= now || index % 6 < 3) {
            motes.push(Mote::ray(from, to, 0.05, TRACE, if tick <= now { 1.0 } else { 0.7 }));
        }
    }
    // A beam, a blast or a quake reaches further than it goes.
    if (last - review.impact).norm() > 1.5 {
        motes.push(Mote::ray(last, review.impact, 0.025, TRACE, 0.7));
    }
    motes.push(Mote::new(MoteKind::Hoop, review.impact - up(0.8), 0.6, TRACE, 0.9));
    if let Some(at) = shot {
        halo(at, motes);
    }
}

/// Two crossed rings, so that one is seen from any side.
fn halo(at: Vec3, motes: &mut Vec<Mote>) {
    let level = |step: u32| heading(step as f32 * TAU / 16.0) * 0.65;
    for step in 0..16 {
        let (from, to) = (level(step), level(step + 1));
        motes.push(Mote::ray(at + from, at + to, 0.025, TRACE, 1.0));
        motes.push(Mote::ray(at + from.xzy(), at + to.xzy(), 0.025, TRACE, 1.0));
    }
}
