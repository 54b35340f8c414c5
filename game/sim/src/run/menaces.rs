//! The steps of a tick in which bombs, beams, rushes and quakes are aimed, shown, and then act.

use super::{Event, Means, Rules, State};
use crate::{
    bullet::Height,
    enemy::Enemy,
    math::{Vec3, apart, direction, heading, level, unit, up, yaw_of},
    menace::{Aim, Form, Kind, Menace},
    sight::{Cone, HORIZON, Threat, View},
    space::Terrain,
    time::{DT, Ticks},
};

/// A beam burns this often.
const BURN: Ticks = Ticks(6);
/// Metres that a rush runs on past where the player stood.
const OVERRUN: f32 = 2.5;
/// What the player could be in within this many seconds is on the ring, unless it is in view.
const SOON: f32 = 0.7;

impl State {
    pub(super) fn move_menaces(&mut self, rules: Rules, events: &mut Vec<Event>) {
        if self.stopped.is_running() {
            return;
        }
        let (terrain, mut menaces) = (self.terrain(rules), std::mem::take(&mut self.menaces.all));
        menaces.retain_mut(|menace| {
            menace.age = menace.age + Ticks(1);
            let owner = self.enemies.iter().find(|enemy| enemy.id == menace.owner);
            if owner.is_some_and(|owner| !follow(menace, owner, self.player.footing(), terrain)) {
                return false;
            }
            let (source, body) = (menace.form.source(menace.age.seconds()), self.player.body);
            if !self.player.dashing.is_running() && menace.is_tripped(body.figure, body.feet, 0.0, 0.0) {
                menace.set_off(body.feet);
            }
            events.extend(
                (menace.age == menace.tell)
                    .then_some(Event::Unleashed { at: source, kind: menace.form.kind() }),
            );
            if menace.is_active() {
                self.suffer(menace, source, rules, events);
            }
            menace.age + Ticks(1) < menace.tell + menace.lasts
        });
        self.menaces.all = menaces;
    }

    /// Counts a tick of warning for each menace that is in view, or puts it on the ring.
    pub(super) fn warn_of_menaces(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let (terrain, view, player) =
            (self.terrain(rules), View::of(&self.player, Cone::RULES), &self.player);
        let (feet, figure) = (player.footing(), player.target(rules.hero).figure);
        for menace in &mut self.menaces.all {
            let source = menace.form.source(menace.age.seconds());
            let (closing, height) = match menace.form {
                Form::Beam { turn, drift, from, height, .. } => {
                    (turn.abs() * apart(from, feet) + drift.norm(), height)
                }
                _ => (0.0, 1.0),
            };
            // A quake shakes the view and lights all the ground, wherever one looks.
            let is_seen = menace.form.kind() == Kind::Quake || view.shows(source, terrain);
            let is_near = menace.form.gap(feet) < (player.stats.speed + closing) * SOON + 1.0;
            if is_near && !is_seen {
                self.ring.add(Threat {
                    yaw: yaw_of(source - feet),
                    height: if height < 0.8 { Height::Low } else { Height::Chest },
                    seconds: menace.tell.since(menace.age).seconds().min(HORIZON),
                    will_hit: menace.form.gap(feet) < figure.radius + 0.5,
                    shown: menace.shown(),
                    is_bullet: false,
                });
            }
            if is_seen || is_near {
                menace.tag.shown = menace.tag.shown.saturating_add(1);
                events.push(Event::Shown { danger: menace.tag.id });
            }
        }
    }

    /// Only a beam hurts more than once. Its burns give no grace, and count as one hit.
    fn suffer(&mut self, menace: &mut Menace, source: Vec3, rules: Rules, events: &mut Vec<Event>) {
        let (kind, player) = (menace.form.kind(), &self.player);
        let is_due = menace.struck_at.is_none_or(|last| kind == Kind::Beam && menace.age.since(last) >= BURN);
        let is_sheltered = kind == Kind::Bomb && !self.terrain(rules).is_clear(source, player.body.middle());
        if !is_due
            || is_sheltered
            || !player.can_be_hurt()
            || !menace.covers(player.target(rules.hero).figure, player.body.feet, 0.0, 0.0)
        {
            return;
        }
        let (damage, hits) =
            (menace.damage * rules.difficulty.enemy_damage * rules.ferocity(), self.tally.hits);
        let from = unit(level(source - player.body.feet));
        // Like a hazard it stays, so it is forgiven only until it has been shown.
        menace.tag.forgiven &= !menace.tag.is_warned();
        if kind != Kind::Quake && self.block(&menace.tag, damage, from, rules, events) {
            menace.struck_at = Some(menace.age);
            return;
        }
        self.strike(&mut menace.tag, (Means::Menace(kind), ""), damage, from, rules, events);
        if self.tally.hits > hits {
            self.tally.hits -= u32::from(std::mem::replace(&mut menace.tag.has_hit, true));
            menace.struck_at = Some(menace.age);
            if kind == Kind::Beam {
                self.player.grace = Ticks(0);
            }
        }
    }
}

/// Keeps a menace with its owner, and on the player until it locks. Says whether it goes on.
fn follow(menace: &mut Menace, owner: &Enemy, player: Vec3, terrain: Terrain) -> bool {
    let (feet, is_aiming, is_active) = (owner.body.feet, !menace.is_locked(), menace.is_active());
    match &mut menace.form {
        Form::Beam { from, yaw, tilt, length, height, turn, drift, aim } => {
            match *aim {
                Aim::Player(aside) if is_aiming => {
                    *yaw = yaw_of(player - feet) + aside;
                    *tilt = libm::atan2f(player.y - feet.y, apart(player, feet).max(3.0));
                }
                // At a corner of the round it ends, rather than swing across the room.
                Aim::Abeam if owner.patrol.leg().is_some_and(|leg| leg.dot(&heading(*yaw)).abs() > 0.35) => {
                    return false;
                }
                _ => *yaw += *turn * DT * f32::from(is_active),
            }
            (*from, *drift) = (feet + up(*height), level(owner.body.velocity));
            *length = Form::BEAM_REACH
                * terrain.cast(*from, direction(*yaw, *tilt) * Form::BEAM_REACH).unwrap_or(1.0);
        }
        Form::Rush { from, way, speed, .. } => {
            if is_aiming {
                *way = level(player - feet) + unit(level(player - feet)) * OVERRUN;
                menace.lasts = Ticks::from_seconds(way.norm() / *speed).max(Ticks(1));
            } else if is_active {
                *way = unit(*way) * (way.norm() - *speed * DT).max(0.01);
            }
            *from = feet;
        }
        _ => {}
    }
    true
}
