//! Aims the enemies' bombs, lasers, rushes, quakes and stomps, and has them hit the players.

use super::player_damage::{Hit, hurt_player, try_block};
use crate::{
    context::TickContext,
    event::{Event, ThreatKind},
    special_attack::{AttackShape, LaserAim, SpecialAttack, SpecialAttackKind},
    world::{Enemies, Enemy, Player, Projectiles, choose_target, living, living_mut},
};
use ashroot_core::{
    math::{Vec3, direction, distance_xz, heading, horizontal, normalize_or_zero, up, yaw_of},
    time::{DT, Ticks},
};
use ashroot_level::space::CollisionWorld;

/// A laser burns this often.
const LASER_INTERVAL: Ticks = Ticks(6);
/// Metres that a rush runs on past where its target stood.
const RUSH_OVERRUN: f32 = 2.5;

pub fn update(
    projectiles: &mut Projectiles,
    players: &mut [Player],
    enemies: &Enemies,
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let Projectiles { special_attacks, special_attack_sources, time_stop, .. } = projectiles;
    if time_stop.is_running() {
        return;
    }
    special_attacks.all.retain_mut(|attack| {
        attack.age = attack.age + Ticks(1);
        if let Some(owner) = enemies.by_id(attack.owner)
            && let Some(target) = choose_target(players, owner.body.feet)
            && !follow_owner(attack, owner, target.target_position(), collision)
        {
            return false;
        }
        let origin = attack.origin();
        let touches_bomb = |player: &&Player| {
            !player.dash_timer.is_running()
                && attack.is_bomb_touched(player.body.shape, player.body.feet, 0.0, 0.0)
        };
        if let Some(player) = living(players).find(touches_bomb) {
            attack.detonate(player.body.feet);
        }
        if attack.age == attack.telegraph {
            events.push(Event::SpecialAttackFired { position: origin, kind: attack.shape.kind() });
        }
        for player in living_mut(players) {
            if attack.is_active() && reaches(attack, origin, player, collision, context) {
                let hit = Hit::new(
                    attack.threat.id,
                    ThreatKind::SpecialAttack(attack.shape.kind()),
                    special_attack_sources.source_of(attack.threat.id),
                    context.scaled_damage(attack.damage, player.room),
                    normalize_or_zero(horizontal(origin - player.body.feet)),
                );
                hit_player(attack, player, &hit, context, events);
            }
        }
        attack.age + Ticks(1) < attack.telegraph + attack.duration
    });
}

/// Whether an active attack hits a player in this tick. Only a laser hits more than once, and cover stops a bomb or
/// a stomp.
fn reaches(
    attack: &SpecialAttack,
    origin: Vec3,
    player: &Player,
    collision: CollisionWorld,
    context: &TickContext,
) -> bool {
    let kind = attack.shape.kind();
    let is_due = attack.last_hit[player.id.index()]
        .is_none_or(|last| kind == SpecialAttackKind::Laser && attack.age.since(last) >= LASER_INTERVAL);
    is_due
        && player.can_be_hurt()
        && (!matches!(kind, SpecialAttackKind::Lob | SpecialAttackKind::Stomp)
            || collision.is_clear(origin, player.body.center()))
        && attack.covers(player.hurtbox(context.hero).shape, player.body.feet, 0.0, 0.0)
}

fn hit_player(
    attack: &mut SpecialAttack,
    player: &mut Player,
    hit: &Hit,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let kind = attack.shape.kind();
    let last_hit = &mut attack.last_hit[player.id.index()];
    let warning = attack.threat.warning_mut(player.id);
    warning.end_forgiveness_if_complete();
    // A quake comes through the ground, where no shield helps.
    if kind != SpecialAttackKind::Quake && try_block(player, hit, *warning, context.hero, events) {
        *last_hit = Some(attack.age);
    } else if hurt_player(player, hit, warning, context.hero, events) {
        *last_hit = Some(attack.age);
        // All the burns of one laser count as one hit, and give no time of safety.
        if warning.has_hit {
            player.run_stats.hits_taken -= 1;
        }
        warning.has_hit = true;
        if kind == SpecialAttackKind::Laser {
            player.invulnerable_timer = Ticks(0);
        }
    }
}

/// Keeps an attack with its owner, and on its target until the aim locks. Says whether the attack goes on.
fn follow_owner(attack: &mut SpecialAttack, owner: &Enemy, target: Vec3, collision: CollisionWorld) -> bool {
    let feet = owner.body.feet;
    let is_aiming = !attack.is_aim_locked();
    let is_active = attack.is_active();
    match &mut attack.shape {
        AttackShape::Laser { from, yaw, tilt, length, height, turn, drift, aim } => {
            let has_turned_corner = |leg: Vec3| leg.dot(&heading(*yaw)).abs() > 0.35;
            match *aim {
                LaserAim::Player(offset) if is_aiming => {
                    *yaw = yaw_of(target - feet) + offset;
                    *tilt = libm::atan2f(target.y - feet.y, distance_xz(target, feet).max(3.0));
                }
                // At a corner of the patrol the laser ends, so that it does not swing across the room.
                LaserAim::Sideways if owner.patrol.direction().is_some_and(has_turned_corner) => {
                    return false;
                }
                _ if is_active => *yaw += *turn * DT,
                _ => {}
            }
            *from = feet + up(*height);
            *drift = horizontal(owner.body.velocity);
            let ray = direction(*yaw, *tilt) * AttackShape::LASER_RANGE;
            *length = AttackShape::LASER_RANGE * collision.raycast(*from, ray).unwrap_or(1.0);
        }
        AttackShape::Rush { from, remaining, speed, .. } => {
            if is_aiming {
                let to_target = horizontal(target - feet);
                *remaining = to_target + normalize_or_zero(to_target) * RUSH_OVERRUN;
                attack.duration = Ticks::from_seconds(remaining.norm() / *speed).max(Ticks(1));
            } else if is_active {
                *remaining = normalize_or_zero(*remaining) * (remaining.norm() - *speed * DT).max(0.01);
            }
            *from = feet;
        }
        AttackShape::Lob { .. } | AttackShape::Quake { .. } | AttackShape::Stomp { .. } => {}
    }
    true
}
