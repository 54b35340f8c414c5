//! Removes dead enemies, drops their loot, and spawns what they split into.

use super::{heat, pickups, spawning::Spawner};
use crate::{
    context::TickContext,
    event::Event,
    world::{Enemies, Enemy, FloorState, Loot, Player, Projectiles},
};
use ashroot_core::range::Span;
use ashroot_level::{dungeon::Room, loot::Item};

/// Metres from a dead enemy within which its drops land.
const DROP_DISTANCE: Span = Span::new(0.3, 1.2);

pub fn remove_dead(
    enemies: &mut Enemies,
    projectiles: &mut Projectiles,
    players: &mut [Player],
    loot: &mut Loot,
    floor_state: &FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let Some(room) = context.fight_room(floor_state) else { return };
    let dead: Vec<Enemy> = enemies.all.extract_if(.., |enemy| !enemy.is_alive()).collect();
    for enemy in dead {
        players[enemy.last_attacker.index()].run_stats.kills += 1;
        projectiles.special_attacks.interrupt(enemy.id);
        events.push(Event::EnemyDied {
            player: enemy.last_attacker,
            id: enemy.id,
            position: enemy.body.center(),
        });
        if enemy.is_minion {
            continue;
        }
        for pickup in pickups::scatter(
            roll_drops(&enemy, room, context),
            enemy.body.feet,
            DROP_DISTANCE,
            room,
            loot,
            context,
        ) {
            pickup.is_drop = true;
        }
        let splits_into = &context.content.enemies[&enemy.kind].splits_into;
        if !splits_into.is_empty() {
            projectiles.bullets.clear();
        }
        let mut spawner = Spawner { enemies, players, room, context, events };
        if !enemy.is_boss() {
            heat::leave_behind(&enemy, projectiles, &mut spawner);
        }
        for (index, kind) in (0..).zip(splits_into) {
            spawner.spawn_minion(kind, enemy.body.feet, enemy.seed.derive("split", index));
        }
    }
}

/// The drops follow from the enemy's seed alone, so how the fight went has no say in them.
fn roll_drops(enemy: &Enemy, room: &Room, context: &TickContext) -> Vec<Item> {
    let TickContext { content, mode, .. } = context;
    let mut rng = enemy.seed.derive("drops", 0).rng();
    let is_boss = room.boss() == Some(&enemy.kind);
    let item_count =
        if is_boss { mode.spoils.boss_items } else { rng.chance(mode.spoils.drop_chance).into() };
    let mut drops: Vec<Item> =
        (0..item_count).filter_map(|_| content.draw_item(is_boss, &mut rng)).map(Item::named).collect();
    let amber =
        content.enemies[&enemy.kind].amber + enemy.elite.as_ref().map_or(0, |id| content.elites[id].amber);
    if mode.builds.enabled && amber > 0 {
        drops.push(Item::Amber(amber));
    }
    drops
}
