//! The lights round an enemy, and the way that it comes on stage.

use super::{foes::WARD, numbers::HEALING};
use crate::{
    mesh::Tint,
    render::{Mote, MoteKind},
};
use ashroot_sim::{
    arsenal::StatusEffect,
    content::Content,
    enemy::{Enemy, Entrance},
    math::{Vec3, heading, up},
};
use std::f32::consts::{PI, TAU};

/// How an enemy stands part of the way through its entrance.
pub(super) struct Arrival {
    pub offset: Vec3,
    /// Radians.
    pub turn: f32,
    pub height: f32,
    pub girth: f32,
}

/// `share` runs from 0 to 1.
pub(super) fn arrival(entrance: Entrance, share: f32, yaw: f32) -> Arrival {
    let (left, whole) = (1.0 - share, Arrival { offset: Vec3::zeros(), turn: 0.0, height: 1.0, girth: 1.0 });
    match entrance {
        Entrance::Leaps => Arrival {
            offset: heading(yaw) * -30.0 * left + up(9.0 * (left * 1.5 * PI).sin().abs() + 3.0 * left),
            ..whole
        },
        Entrance::Uncoils => {
            Arrival { offset: up(-7.0 * left * left), turn: left * left * 2.0 * TAU, ..whole }
        }
        Entrance::Bursts => Arrival {
            offset: up(-4.0 * (1.0 - share.powi(4))),
            turn: 0.25 * left * (share * 50.0).sin(),
            ..whole
        },
        Entrance::Swoops => Arrival {
            offset: (heading(yaw + PI + left * 3.0) * 16.0 + up(15.0)) * left,
            turn: left * 2.5,
            ..whole
        },
        Entrance::Gathers => Arrival { height: 1.0 + left * left, girth: share * share, ..whole },
        _ => Arrival { height: share, girth: share.sqrt(), ..whole },
    }
}

/// The colour of the type of shot whose ailment shows most on it.
pub(super) fn ailment_tint(enemy: &Enemy, content: &Content) -> Option<Tint> {
    let condition = &enemy.status;
    let ranked = content.shot_types.values().filter_map(|kind| match kind.ailment {
        StatusEffect::Paralysed(_) if condition.paralysed.is_running() => Some((0, kind.color)),
        StatusEffect::Slowed { .. } if condition.slowed.is_running() => Some((1, kind.color)),
        StatusEffect::Burning { .. } if condition.burns_left > 0 => Some((2, kind.color)),
        _ => None,
    });
    ranked.min_by_key(|it| it.0).map(|it| it.1.into())
}

/// Its shadow, its wind-up's closing ring of embers, its ward, and what rises off it.
pub(super) fn draw(
    enemy: &Enemy,
    feet: Vec3,
    time: f32,
    ailment: Option<Tint>,
    danger: Tint,
    motes: &mut Vec<Mote>,
) {
    let figure = enemy.body.shape;
    motes.push(Mote::new(MoteKind::Mark, feet + up(0.04), figure.radius * 1.2, Tint::new(30, 6, 20), 0.4));
    if enemy.charge > 0.0 && enemy.charge < 1.0 {
        // A small thing has a small ring, or a swarm would be one blur.
        let (size, reach) = (
            figure.radius.min(0.6) / 0.6,
            figure.radius * 1.1 + 2.0 * (1.0 - enemy.charge) * figure.radius.min(0.6) / 0.6,
        );
        for ember in 0..16 {
            let at = feet + up(1.1) + heading(time + ember as f32 * TAU / 16.0) * reach;
            motes.push(Mote::new(
                MoteKind::Glow,
                at,
                (0.12 + 0.16 * enemy.charge) * size * size,
                danger,
                0.5 + enemy.charge,
            ));
        }
        motes.push(Mote::new(MoteKind::Mark, feet + up(0.05), reach, danger, 0.3 * enemy.charge));
    }
    for hoop in (0..5).filter(|_| enemy.status.shield > 0.0) {
        let rise = (time * 0.25 + hoop as f32 / 5.0).fract();
        let radius = figure.radius * (1.0 + 0.7 * (rise * PI).sin());
        motes.push(Mote::new(
            MoteKind::Hoop,
            feet + up(rise * figure.height),
            radius,
            WARD,
            (rise * PI).sin(),
        ));
    }
    let mending = enemy.status.healing_timer.is_running().then_some(HEALING);
    let entering = enemy.is_entering.then_some(Tint::new(255, 240, 200));
    for (tint, light) in
        [(ailment, 5.0), (mending, 5.0), (entering, 1.2)].into_iter().filter_map(|it| Some((it.0?, it.1)))
    {
        for speck in (0..(figure.radius * 24.0) as u32).map(|speck| speck as f32) {
            let rise = (time * 0.8 + speck * 0.618).fract();
            let at = feet + heading(speck * 2.4) * figure.radius * 1.15 + up(rise * figure.height);
            motes.push(
                Mote::new(MoteKind::Glow, at, 0.13, tint, light * rise * (1.0 - rise)).heading(up(0.5)),
            );
        }
    }
}
