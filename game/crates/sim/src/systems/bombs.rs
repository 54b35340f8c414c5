//! The players' bombs, which break pots and cracked walls, and hurt enemies and players alike.

use super::{
    enemy_damage::hurt_enemy,
    locks, pickups,
    player_damage::{Hit, hurt_player, try_block},
};
use crate::{
    context::TickContext,
    event::{EnemyDamageSource, Event, ThreatKind},
    world::{Bomb, Enemy, FloorState, Loot, Player, living_mut},
};
use ashroot_core::math::{Vec3, distance_xz, heading, horizontal, normalize_or_zero, up};
use ashroot_level::{
    dungeon::{LinkId, Lock},
    loot::ContainerKind,
    space::CollisionWorld,
};

/// Metres that a bomb is thrown. A player who stands still is just outside its usual blast.
const THROW_DISTANCE: f32 = 4.5;

/// Where a bomb that a player throws now would land: ahead of them, short of any solid, on the ground.
pub fn landing_point(player: &Player, collision: CollisionWorld) -> Vec3 {
    let from = player.body.center();
    let ahead = heading(player.yaw);
    let wall = collision.raycast(from, ahead * THROW_DISTANCE);
    let distance = wall.map_or(THROW_DISTANCE, |fraction| fraction * THROW_DISTANCE - 0.4).max(0.0);
    let above = from + ahead * distance;
    above - up(collision.raycast(above, up(-10.0)).unwrap_or_default() * 10.0)
}

pub fn burn_fuses(
    bombs: &mut Vec<Bomb>,
    players: &mut [Player],
    enemies: &mut [Enemy],
    floor_state: &mut FloorState,
    loot: &mut Loot,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let collision = context.collision(floor_state);
    for Bomb { owner, position, radius, damage, item, mut threat, .. } in
        bombs.extract_if(.., |bomb| bomb.fuse.count_down())
    {
        let reaches = |point: Vec3, size: f32| {
            (point - position).norm() < radius + size && collision.is_clear(position + up(0.5), point)
        };
        events.push(Event::BombExploded { position });
        for enemy in enemies.iter_mut() {
            if reaches(enemy.body.feet + up(1.0), enemy.body.shape.radius) {
                hurt_enemy(enemy, owner, damage, EnemyDamageSource::Blast, events);
            }
        }
        pickups::open_containers(
            ContainerKind::Pot,
            |pot| reaches(pot + up(0.5), 0.5),
            loot,
            context,
            events,
        );
        for (index, link) in context.floor.links.iter().enumerate() {
            // Anywhere along the width of a cracked wall will do.
            if link.lock == Lock::Hidden && distance_xz(link.lock_door.position, position) < radius + 2.0 {
                locks::unlock(LinkId(index), floor_state, context, events);
            }
        }
        for player in living_mut(players).filter(|player| reaches(player.body.center(), 0.0)) {
            let from = normalize_or_zero(horizontal(position - player.body.feet));
            let hit = Hit::new(threat.id, ThreatKind::OwnBomb, &item, damage, from);
            let warning = threat.warning_mut(player.id);
            if !try_block(player, &hit, *warning, context.hero, events) {
                hurt_player(player, &hit, warning, context.hero, events);
            }
        }
    }
}
