//! Where the bot wants to go, before it takes any attack into account.

use super::{
    hazards::KnownHazards,
    perception::{self, Perception},
    skill::SkillTuning,
};
use ashroot_content::RoomKind;
use ashroot_core::{
    math::{Vec3, distance_xz, heading, horizontal, normalize_or_zero, right_of},
    time::{TICK_RATE, Ticks},
};
use ashroot_level::{loot::ContainerKind, space::Route};
use ashroot_sim::{run::PlayerView, special_attack::AttackShape, world::Enemy};

/// Metres that the bot likes to keep from enemies.
const PREFERRED_DISTANCE: f32 = 12.0;
/// Metres that it leaves between its back and a wall, to dodge in.
const WALL_CLEARANCE: f32 = 5.0;
/// After this long without hurting an enemy, it closes in on its target.
const STALEMATE_TIME: Ticks = Ticks(4 * TICK_RATE);
/// Metres ahead at which it looks for a hidden enemy, each for two seconds.
const SEARCH_DISTANCES: [u32; 4] = [12, 20, 12, 6];

pub(super) enum FightMove {
    /// Follow a route to the target.
    Chase,
    /// Move in this direction, or stand still if it is zero.
    Step(Vec3),
}

/// The bot gets in range, goes round a shield, and walks up to what only the sword hurts. Otherwise it retreats.
pub(super) fn choose_fight_move(view: PlayerView, perception: &Perception, target: &Enemy) -> FightMove {
    let world = view.world();
    let feet = view.player().body.feet;
    let definition = &view.content().enemies[&target.kind];
    let to_target = normalize_or_zero(horizontal(target.body.feet - feet));
    let is_stalemate = world.now.since(world.progress.last_progress) > STALEMATE_TIME && !target.is_entering;
    let needs_sword =
        target.guards_against(to_target, definition) || is_stalemate || definition.resistance > 0.5;
    let range = if needs_sword { view.hero().sword.reach * 0.9 } else { view.weapon().range * 0.7 };
    if target.distance_to(feet) > range {
        FightMove::Chase
    } else if definition.guard > 0.0 {
        let right = right_of(to_target);
        let side_faced = right.dot(&heading(target.yaw)).signum();
        FightMove::Step(right * -side_faced)
    } else {
        let min_distance = PREFERRED_DISTANCE.min(range * 0.6);
        FightMove::Step(retreat_direction(view, perception, target, to_target, min_distance))
    }
}

/// The bot backs off until all the enemies that it knows of are in front, and none is close. It does not circle
/// them, since that is running sideways into what it cannot see.
fn retreat_direction(
    view: PlayerView,
    perception: &Perception,
    target: &Enemy,
    to_target: Vec3,
    min_distance: f32,
) -> Vec3 {
    let player = view.player();
    let mut away = Vec3::zeros();
    for offset in perception.enemy_offsets(view) {
        let direction = normalize_or_zero(offset);
        if offset.norm() < min_distance || direction.dot(&to_target) < 0.75 {
            away -= direction;
        }
    }
    let away = normalize_or_zero(away);
    let center = player.body.center();
    let keeps_target_in_sight = view.collision().is_clear(player.eye() + away * 2.0, target.body.center());
    let has_room = view.collision().is_clear(center, center + away * WALL_CLEARANCE);
    if keeps_target_in_sight && has_room { away } else { Vec3::zeros() }
}

/// During a quake, the direction of the nearest safe zone. It gets shorter over the last three metres.
pub(super) fn direction_to_safe_zone(view: PlayerView, tuning: &SkillTuning) -> Option<Vec3> {
    let feet = view.player().body.feet;
    perception::special_attacks(view, tuning.reaction_time).find_map(|attack| {
        let AttackShape::Quake { safe_zones, .. } = &attack.shape else { return None };
        let nearest =
            safe_zones.iter().min_by(|a, b| distance_xz(**a, feet).total_cmp(&distance_xz(**b, feet)))?;
        Some((horizontal(nearest - feet) / 3.0).cap_magnitude(1.0))
    })
}

/// A walkable point of the room along a yaw, from which to look for a hidden enemy.
pub(super) fn search_point(view: PlayerView, yaw: f32) -> Option<Vec3> {
    let feet = view.player().body.feet;
    let attempt = (view.world().now.0 / (2 * TICK_RATE)) as usize;
    let max_distance = SEARCH_DISTANCES[attempt % SEARCH_DISTANCES.len()];
    let mut points = (1..=max_distance).rev().map(|metres| feet + heading(yaw) * metres as f32);
    points.find(|&point| {
        view.room().distance_inside(point) > 2.0 && view.floor().nav_grid.nearest_walkable(point, 2).is_some()
    })
}

/// A route to `goal` that avoids known hazards, other pedestals and the boss's room.
pub(super) fn find_route(view: PlayerView, hazards: &KnownHazards, goal: Vec3) -> Route {
    let floor = view.floor();
    let pedestals = view.room().pedestals.iter().map(|pedestal| pedestal.position);
    let pedestals: Vec<Vec3> = pedestals.filter(|&position| position != goal).collect();
    // The boss's room is no short cut: it is sealed, or else a fight that should come last.
    let boss_room = floor
        .rooms
        .iter()
        .find(|room| room.kind == RoomKind::Boss && room.distance_inside(goal) < 0.0)
        .filter(|room| !view.world().floor_state.has_visited(room.id));
    let is_avoided = |point: Vec3| {
        hazards.contains(point)
            || pedestals.iter().any(|&pedestal| distance_xz(pedestal, point) < 1.2)
            || boss_room.is_some_and(|room| room.distance_inside(point) > 0.0)
    };
    Route::find_avoiding(&floor.nav_grid, view.player().body.feet, goal, is_avoided)
}

/// Whether the player is hardly moving, or a step in `direction` leads into a pot.
pub(super) fn is_obstructed(view: PlayerView, direction: Vec3) -> bool {
    let body = view.player().body;
    horizontal(body.velocity).norm() < 1.0
        || perception::closed_containers(view, ContainerKind::Pot)
            .any(|pot| distance_xz(pot, body.feet + direction) < 0.9)
}
