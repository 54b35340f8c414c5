//! Brings a player who has fallen into a pit back to its edge, for a little health.

use super::player_damage::{Hit, hurt_player};
use crate::{
    context::TickContext,
    event::{Event, ThreatKind},
    world::{FloorState, Player},
};
use ashroot_core::{
    math::{Vec3, horizontal, normalize_or_zero, up},
    time::{TICK_RATE, Ticks},
};
use ashroot_level::space::{CollisionWorld, NavNode};

/// The `source_id` of a fall's damage.
const SOURCE_ID: &str = "fall";
/// Metres from where a player last stood within which ground is looked for, at first and at most.
const RETURN_RANGES: [i32; 2] = [4, 14];
/// How long a player stands still after a fall, so that the keys that they are holding do not run them in again.
const RECOVERY_TIME: Ticks = Ticks(24);
/// A player who stands where the nav grid knows no ground is checked this often for a way out.
const TRAP_CHECK_INTERVAL: u32 = 2 * TICK_RATE;

pub fn update(player: &mut Player, floor_state: &FloorState, context: &TickContext, events: &mut Vec<Event>) {
    let collision = context.collision(floor_state);
    let nav_grid = context.nav_grid();
    let Player { body, movement, .. } = player;
    let is_on_known_ground = nav_grid.ground_at(body.feet).is_some_and(|node| !node.is_pit());
    if body.grounded && is_on_known_ground {
        movement.last_foothold = body.feet;
    }

    let is_lifted = body.velocity.y > 0.0;
    let is_due = body.grounded && !is_on_known_ground && context.now.0.is_multiple_of(TRAP_CHECK_INTERVAL);
    if nav_grid.has_fallen(body) && !is_lifted && !is_over_platform(player, collision) {
        let edge = edge_to_return_to(player, floor_state, context);
        // Ground that a boss has taken from under a player was no pit that they could have been warned of.
        let has_lost_ground =
            context.barriers.arena_phase > 0 && !nav_grid.is_over_ground(player.movement.last_foothold);
        if !has_lost_ground {
            hurt_by_fall(player, edge, context, events);
        }
        bring_back(player, edge, context, events);
    } else if is_due && is_trapped(player, collision, context) {
        // Nothing warned of this place, so the way out is free.
        bring_back(player, edge_to_return_to(player, floor_state, context), context, events);
    }
}

fn is_over_platform(player: &Player, collision: CollisionWorld) -> bool {
    let feet = player.body.feet;
    let mut columns =
        collision.moving_solids().iter().filter_map(|solid| solid.column(feet, player.body.shape.radius));
    columns.any(|column| column.top <= feet.y + 0.5)
}

fn is_trapped(player: &Player, collision: CollisionWorld, context: &TickContext) -> bool {
    !is_over_platform(player, collision)
        && context.nav_grid().is_cut_off(collision.without_doors_or_platforms(), player.body.feet)
}

fn hurt_by_fall(player: &mut Player, edge: Vec3, context: &TickContext, events: &mut Vec<Event>) {
    if let Some(mut shown) = player.pit_warning {
        shown.warning.end_forgiveness_if_complete();
        let damage = context.hero.fall_damage * context.difficulty.enemy_damage;
        let from = normalize_or_zero(horizontal(player.body.feet - edge));
        let hit = Hit::new(shown.threat, ThreatKind::Fall, SOURCE_ID, damage, from);
        if damage > 0.0 {
            // The safe time after one fall must not cover the next, or falling would be a way to stay safe.
            player.invulnerable_timer = Ticks(0);
            hurt_player(player, &hit, &mut shown.warning, context.hero, events);
        }
        player.pit_warning = Some(shown);
    }
}

fn bring_back(player: &mut Player, edge: Vec3, context: &TickContext, events: &mut Vec<Event>) {
    player.teleport(edge);
    player.movement.launch_timer = RECOVERY_TIME;
    // They have had no time to see what is coming at their new place.
    player.invulnerable_timer = player.invulnerable_timer.max(Ticks::from_seconds(context.hero.grace));
    events.push(Event::Fell { player: player.id });
}

/// Safe ground that can be walked to, near where the player last stood. It is a step back from the pit, on their side
/// of any door, and inside the room of a fight.
fn edge_to_return_to(player: &Player, floor_state: &FloorState, context: &TickContext) -> Vec3 {
    let floor = context.floor;
    let collision = context.collision(floor_state);
    let foothold = player.movement.last_foothold;
    let room = floor.room(player.room);
    let is_safe = |node: &NavNode| {
        let point = node.position;
        node.is_walkable()
            && node.is_in_the_open()
            && (floor_state.fight.is_none() || room.distance_inside(point) > 1.0)
            && room.hazards.iter().all(|hazard| hazard.distance_to(point) > 0.5)
            && player.body.shape.fits(collision, point)
            && collision.is_clear(foothold + up(1.5), point + up(1.5))
    };
    let is_well_back = |node: &NavNode| {
        is_safe(node) && context.nav_grid().nearest_pit_edge(node.position, 1, 3.0).is_none()
    };
    let nearest = |range| {
        context
            .nav_grid()
            .nearest_node(foothold, range, is_well_back)
            .or_else(|| context.nav_grid().nearest_node(foothold, range, is_safe))
    };
    RETURN_RANGES.into_iter().find_map(nearest).map_or(room.center, |node| node.position)
}
