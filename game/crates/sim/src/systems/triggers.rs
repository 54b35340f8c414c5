//! Fires the trigger volumes, switches and breakables of the rooms that players are in.

use super::{fights, pickups, rooms::ENTRY_DISTANCE, spawning::Spawner};
use crate::{
    context::TickContext,
    event::Event,
    world::{Enemies, FloorState, Loot, Player, Projectiles, SwordArc, TriggerId},
};
use ashroot_content::{RoomKind, Trigger, TriggerCause, TriggerLoot};
use ashroot_core::{geometry::Solid, math::Vec3, range::Span};
use ashroot_level::{
    dungeon::{EnemySpawn, Room},
    loot::Item,
};

/// A bomb breaks what is within this many metres.
const BOMB_REACH: f32 = 4.0;
/// A shot that meets a wall within this many metres of a breakable has hit that.
const SHOT_MARGIN: f32 = 0.05;
const LOOT_DISTANCE: Span = Span::new(0.3, 1.2);
/// An enemy's seed comes from the number of its wave. Those of triggers are counted from here, clear of the room's own.
const FIRST_WAVE: u32 = 1000;

pub fn update(
    players: &mut [Player],
    enemies: &mut Enemies,
    projectiles: &mut Projectiles,
    floor_state: &mut FloorState,
    loot: &mut Loot,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    for player_index in 0..players.len() {
        let player = &players[player_index];
        let (player_id, room) = (player.id, context.floor.room(player.room));
        // A wave shuts the doors, so nothing fires for a player who still stands in a doorway.
        if player.is_dead || room.distance_inside(player.body.feet) < ENTRY_DISTANCE {
            continue;
        }
        for (index, trigger) in room.triggers(context.content).iter().enumerate() {
            let id = TriggerId { room: room.id, index };
            let player = &players[player_index];
            if floor_state.triggers.fired_at(id).is_some() {
                continue;
            }
            let is_reached = trigger.cause.is_reached_from(room.placement.undo(player.body.center()));
            let fires = match &trigger.cause {
                TriggerCause::Volume { .. } => is_reached,
                TriggerCause::Switch { .. } => is_reached && player.pressed(|input| input.take),
                TriggerCause::Breakable { solids, hits } => {
                    let new_hits = count_hits(solids, *hits, player, room, context, events);
                    new_hits > 0 && {
                        let state = floor_state.triggers.entry(id);
                        state.hits = state.hits.saturating_add(new_hits);
                        state.hits >= *hits
                    }
                }
            };
            if !fires {
                continue;
            }
            floor_state.triggers.entry(id).fired_at = Some(context.now);
            events.push(Event::Triggered { player: player_id, room: room.id, index });
            projectiles.bullets.invalidate_sweeps();
            for drop in &trigger.loot {
                let from = room.placement.apply(drop.position);
                pickups::scatter(items_of(drop, context), from, LOOT_DISTANCE, room, loot, context);
            }
            // A shop may borrow the scene of a fight.
            if !trigger.spawns.is_empty() && room.kind != RoomKind::Shop {
                if floor_state.fight.is_none() {
                    let fight =
                        fights::close_doors(player_id, players, projectiles, floor_state, context, events);
                    fight.waves_spawned = room.wave_count();
                }
                spawn_wave(trigger, index, &mut Spawner { enemies, players, room, context, events });
            }
        }
    }
}

/// How often a player has hit a breakable in this tick. A bomb counts for all the hits that it takes.
fn count_hits(
    solids: &[Solid],
    hits_to_break: u32,
    player: &Player,
    room: &Room,
    context: &TickContext,
    events: &[Event],
) -> u32 {
    let nearest_points = |point: Vec3| {
        let in_scene = room.placement.undo(point);
        solids.iter().map(move |solid| room.placement.apply(in_scene.sup(&solid.min).inf(&solid.max)))
    };
    let hits = events.iter().filter(|event| event.concerns(player.id)).map(|event| match *event {
        Event::ShotHitWall { position, .. } => {
            solids.iter().any(|solid| solid.contains(room.placement.undo(position), SHOT_MARGIN)).into()
        }
        Event::SwungSword { .. } => {
            let (arc, center) = (SwordArc::new(player, context.hero), player.body.center());
            let is_struck =
                |point: Vec3| (point - center).norm() <= context.hero.sword.reach && arc.faces(point);
            nearest_points(center).any(is_struck).into()
        }
        Event::BombExploded { position }
            if nearest_points(position).any(|point| (point - position).norm() < BOMB_REACH) =>
        {
            hits_to_break
        }
        _ => 0,
    });
    hits.sum()
}

fn items_of(drop: &TriggerLoot, context: &TickContext) -> Vec<Item> {
    match drop.item.as_str() {
        TriggerLoot::AMBER => vec![Item::Amber(drop.count)],
        TriggerLoot::KEY => vec![Item::Key; drop.count as usize],
        id if context.content.items.contains_key(id) => vec![Item::named(id); drop.count as usize],
        // The Room panel names it. A room that is in no list is played without that check.
        _ => Vec::new(),
    }
}

fn spawn_wave(trigger: &Trigger, index: usize, spawner: &mut Spawner) {
    let (context, room) = (spawner.context, spawner.room);
    let floor_seed = context.setup.seed.derive("triggers", context.floor.depth.0.into());
    let mut rng = floor_seed.derive("room", room.id.0 as u64).derive("trigger", index as u64).rng();
    for (point, marker) in trigger.spawns.iter().enumerate() {
        let named: Vec<&String> =
            marker.enemies.iter().filter(|id| context.content.enemies.contains_key(*id)).collect();
        let kind = rng.pick(&named).copied().or_else(|| {
            rng.weighted(&context.realm().enemies, |choice| choice.weight).map(|choice| &choice.name)
        });
        // A tree or a chest may have taken the marker's own tile.
        let position = context.nav_grid().nearest_walkable(room.placement.apply(marker.position), 4);
        let (Some(kind), Some(position)) = (kind, position) else { continue };
        let mut patrol: Vec<Vec3> =
            marker.waypoints.iter().map(|&waypoint| room.placement.apply(waypoint)).collect();
        if !patrol.is_empty() {
            patrol.push(position);
        }
        let spawn =
            EnemySpawn { kind: kind.clone(), elite: None, point, wave: FIRST_WAVE + index as u32, patrol };
        spawner.spawn_with_pack(&spawn, position);
    }
    spawner.events.push(Event::WaveSpawned);
}
