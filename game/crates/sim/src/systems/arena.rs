//! Has a boss's room follow the phases of its fight, and gets everyone out of what has changed.

use crate::{
    ai::Hop,
    context::TickContext,
    event::Event,
    world::{ArenaState, Enemy, FloorState, Player, Projectiles, living_mut},
};
use ashroot_core::time::Ticks;
use ashroot_level::space::{Body, CollisionWorld, Cylinder, NavNode, Traversal};

/// A body that has lost its place is put on ground within this many metres.
const ESCAPE_RANGE: i32 = 16;

/// Announces a change when the boss has come to another phase. Once the fight is over, the room is as it was at once.
pub fn follow_boss(
    floor_state: &mut FloorState,
    enemies: &mut [Enemy],
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let ArenaState { to, .. } = floor_state.arena;
    let from = floor_state.arena.phase_at(context.now);
    let Some(room) = context.fight_room(floor_state) else {
        if to != 0 {
            floor_state.arena = ArenaState { from, to: 0, changes_at: context.now + Ticks(1) };
        }
        return;
    };
    let Some(boss) = enemies.first_mut().filter(|enemy| room.boss() == Some(&enemy.kind)) else { return };
    let phase = boss.phase as u32 + 1;
    if phase != to && !context.floor.arena_stages.is_empty() {
        floor_state.arena =
            ArenaState { from, to: phase, changes_at: context.now + ArenaState::WARNING_TIME };
        boss.wake_timer = boss.wake_timer.max(ArenaState::WARNING_TIME);
        events.push(Event::ArenaShook);
    }
}

/// In the tick of a change, takes players out of the solids that have come, and enemies off the ground that has gone.
pub fn settle(
    players: &mut [Player],
    enemies: &mut [Enemy],
    projectiles: &mut Projectiles,
    floor_state: &FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    if floor_state.arena.changes_at != context.now {
        return;
    }
    let collision = context.collision(floor_state);
    let nav_grid = context.nav_grid();
    let nearest_ground = |body: &Body, collision: CollisionWorld| {
        let is_free = |node: &NavNode| {
            node.is_walkable() && node.has_clearance && Cylinder::PLAYER.fits(collision, node.position)
        };
        nav_grid.nearest_node(body.feet, ESCAPE_RANGE, is_free).map(|node| node.position)
    };
    for player in living_mut(players).filter(|player| !player.body.shape.fits(collision, player.body.feet)) {
        if let Some(ground) = nearest_ground(&player.body, collision) {
            player.teleport(ground);
        }
    }
    for enemy in enemies.iter_mut().filter(|enemy| enemy.altitude.is_none() && enemy.hop.is_none()) {
        if !nav_grid.is_over_ground(enemy.body.feet) {
            enemy.hop = nearest_ground(&enemy.body, collision)
                .map(|ground| Hop::new(enemy.body.feet, ground, Traversal::Jump));
        }
    }
    projectiles.bullets.invalidate_sweeps();
    events.push(Event::ArenaChanged);
}
