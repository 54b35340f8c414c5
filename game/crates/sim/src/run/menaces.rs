//! The steps of a tick in which bombs, beams, rushes and quakes are aimed, shown, and then act.

use super::{Event, DamageKind, Rules, World};
use crate::{
    bullet::Height,
    enemy::Enemy,
    math::{Vec3, distance_xz, direction, heading, horizontal, normalize_or_zero, up, yaw_of},
    menace::{LaserAim, AttackShape, SpecialAttackKind, SpecialAttack},
    sight::{FieldOfView, LOOKAHEAD_SECONDS, ThreatMark, Frustum},
    space::CollisionWorld,
    time::{DT, Ticks},
};

/// A beam burns this often.
const BURN: Ticks = Ticks(6);
/// Metres that a rush runs on past where the player stood.
const OVERRUN: f32 = 2.5;
/// What the player could be in within this many seconds is on the ring, unless it is in view.
const SOON: f32 = 0.7;

impl World {
    pub(super) fn move_menaces(&mut self, rules: Rules, events: &mut Vec<Event>) {
        if self.time_stop.is_running() {
            return;
        }
        let (terrain, mut menaces) = (self.terrain(rules), std::mem::take(&mut self.special_attacks.all));
        menaces.retain_mut(|menace| {
            menace.age = menace.age + Ticks(1);
            let owner = self.enemies.iter().find(|enemy| enemy.id == menace.owner);
            if owner.is_some_and(|owner| !follow(menace, owner, self.player.ground_position(), terrain)) {
                return false;
            }
            let (source, body) = (menace.shape.origin(menace.age.seconds()), self.player.body);
            if !self.player.dash_timer.is_running() && menace.is_tripped(body.shape, body.feet, 0.0, 0.0) {
                menace.set_off(body.feet);
            }
            events.extend(
                (menace.age == menace.telegraph)
                    .then_some(Event::SpecialAttackFired { position: source, kind: menace.shape.kind() }),
            );
            if menace.is_active() {
                self.suffer(menace, source, rules, events);
            }
            menace.age + Ticks(1) < menace.telegraph + menace.duration
        });
        self.special_attacks.all = menaces;
    }

    /// Counts a tick of warning for each menace that is in view, or puts it on the ring.
    pub(super) fn warn_of_menaces(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let (terrain, view, player) =
            (self.terrain(rules), Frustum::of(&self.player, FieldOfView::RULES), &self.player);
        let (feet, figure) = (player.ground_position(), player.hurtbox(rules.hero).shape);
        for menace in &mut self.special_attacks.all {
            let source = menace.shape.origin(menace.age.seconds());
            let (closing, height) = match menace.shape {
                AttackShape::Laser { turn, drift, from, height, .. } => {
                    (turn.abs() * distance_xz(from, feet) + drift.norm(), height)
                }
                _ => (0.0, 1.0),
            };
            // A quake shakes the view and lights all the ground, wherever one looks.
            let is_seen = menace.shape.kind() == SpecialAttackKind::Quake || view.can_see(source, terrain);
            let is_near = menace.shape.distance_to(feet) < (player.stats.speed + closing) * SOON + 1.0;
            if is_near && !is_seen {
                self.ring.add(ThreatMark {
                    yaw: yaw_of(source - feet),
                    height: if height < 0.8 { Height::Low } else { Height::Chest },
                    seconds: menace.telegraph.since(menace.age).seconds().min(LOOKAHEAD_SECONDS),
                    will_hit: menace.shape.distance_to(feet) < figure.radius + 0.5,
                    shown: menace.shown(),
                    is_bullet: false,
                });
            }
            if is_seen || is_near {
                menace.tag.shown = menace.tag.shown.saturating_add(1);
                events.push(Event::ThreatShown { threat: menace.tag.id });
            }
        }
    }

    /// Only a beam hurts more than once. Its burns give no grace, and count as one hit.
    fn suffer(&mut self, menace: &mut SpecialAttack, source: Vec3, rules: Rules, events: &mut Vec<Event>) {
        let (kind, player) = (menace.shape.kind(), &self.player);
        let is_due = menace.struck_at.is_none_or(|last| kind == SpecialAttackKind::Laser && menace.age.since(last) >= BURN);
        let is_sheltered = kind == SpecialAttackKind::Bomb && !self.terrain(rules).is_clear(source, player.body.center());
        if !is_due
            || is_sheltered
            || !player.can_be_hurt()
            || !menace.covers(player.hurtbox(rules.hero).shape, player.body.feet, 0.0, 0.0)
        {
            return;
        }
        let (damage, hits) =
            (menace.damage * rules.difficulty.enemy_damage * rules.ferocity(), self.stats.hits);
        let from = normalize_or_zero(horizontal(source - player.body.feet));
        // Like a hazard it stays, so it is forgiven only until it has been shown.
        menace.tag.forgiven &= !menace.tag.is_warned();
        if kind != SpecialAttackKind::Quake && self.block(&menace.tag, damage, from, rules, events) {
            menace.struck_at = Some(menace.age);
            return;
        }
        self.strike(&mut menace.tag, (DamageKind::SpecialAttack(kind), ""), damage, from, rules, events);
        if self.stats.hits > hits {
            self.stats.hits -= u32::from(std::mem::replace(&mut menace.tag.has_hit, true));
            menace.struck_at = Some(menace.age);
            if kind == SpecialAttackKind::Laser {
                self.player.invulnerable_timer = Ticks(0);
            }
        }
    }
}

/// Keeps a menace with its owner, and on the player until it locks. Says whether it goes on.
fn follow(menace: &mut SpecialAttack, owner: &Enemy, player: Vec3, terrain: CollisionWorld) -> bool {
    let (feet, is_aiming, is_active) = (owner.body.feet, !menace.is_aim_locked(), menace.is_active());
    match &mut menace.shape {
        AttackShape::Laser { from, yaw, tilt, length, height, turn, drift, aim } => {
            match *aim {
                LaserAim::Player(aside) if is_aiming => {
                    *yaw = yaw_of(player - feet) + aside;
                    *tilt = libm::atan2f(player.y - feet.y, distance_xz(player, feet).max(3.0));
                }
                // At a corner of the round it ends, rather than swing across the room.
                LaserAim::Sideways if owner.patrol.leg().is_some_and(|leg| leg.dot(&heading(*yaw)).abs() > 0.35) => {
                    return false;
                }
                _ => *yaw += *turn * DT * f32::from(is_active),
            }
            (*from, *drift) = (feet + up(*height), horizontal(owner.body.velocity));
            *length = AttackShape::LASER_RANGE
                * terrain.cast(*from, direction(*yaw, *tilt) * AttackShape::LASER_RANGE).unwrap_or(1.0);
        }
        AttackShape::Rush { from, remaining: way, speed, .. } => {
            if is_aiming {
                *way = horizontal(player - feet) + normalize_or_zero(horizontal(player - feet)) * OVERRUN;
                menace.duration = Ticks::from_seconds(way.norm() / *speed).max(Ticks(1));
            } else if is_active {
                *way = normalize_or_zero(*way) * (way.norm() - *speed * DT).max(0.01);
            }
            *from = feet;
        }
        _ => {}
    }
    true
}
