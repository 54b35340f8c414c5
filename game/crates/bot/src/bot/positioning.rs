//! Where the bot wants to go, before it takes any attack into account.

use super::{
    detour::Detour, habits::Habits, hazards::KnownHazards, perception::Perception, skill::SkillTuning,
    vantage::Vantage,
};
use crate::observation::{EnemySighting, Observation};
use ashroot_core::{
    math::{Vec3, angle_delta, distance_xz, heading, horizontal, normalize_or_zero, right_of, yaw_of},
    time::{TICK_RATE, Ticks},
};
use ashroot_level::{loot::ContainerKind, space::Route};

/// The share of its weapon's range from which the bot shoots.
pub(super) const RANGE_USED: f32 = 0.7;
/// Metres that the bot likes to keep from enemies.
const PREFERRED_DISTANCE: f32 = 12.0;
/// Metres that it leaves between its back and a wall, to dodge in.
const WALL_CLEARANCE: f32 = 5.0;
/// After this long without hurting an enemy, it closes in on its target.
const STALEMATE_TIME: Ticks = Ticks(4 * TICK_RATE);
/// It counts on no sword for an enemy that is more than this many metres above or below it.
const SWORD_HEIGHT: f32 = 3.2;
/// How long it steps each way, when it is rewarded for moving.
const SIDESTEP_TIME: Ticks = Ticks(45);

pub(super) enum FightMove {
    /// Follow a route to the target, or to high ground.
    GoTo(Vec3),
    /// Move in this direction, or stand still if it is zero.
    Step(Vec3),
}

/// The bot takes high ground that pays, gets in range, goes round a shield, and walks up to what only the sword hurts. Otherwise it retreats.
pub(super) fn choose_fight_move(
    seen: Observation,
    perception: &Perception,
    vantage: &Vantage,
    target: &EnemySighting,
    has_sword: bool,
) -> FightMove {
    let feet = seen.player().body.feet;
    let to_target = normalize_or_zero(horizontal(target.feet - feet));
    let is_stalemate = seen.idle_time() > STALEMATE_TIME && !target.is_entering;
    let is_above = seen.player().has_high_ground_over(target.feet);
    let is_guarded =
        !is_above && angle_delta(target.yaw, yaw_of(-to_target)).abs().to_degrees() < target.shield_arc / 2.0;
    // Without a sword, it still has to get near to go round a shield.
    let closes_in = is_guarded || is_stalemate || (target.resists_shots && has_sword);
    let habits = Habits::of(seen);
    let shooting_range = (seen.player().attributes.range * RANGE_USED).min(habits.within.unwrap_or(f32::MAX));
    let range = if closes_in { seen.hero().sword.reach * 0.9 } else { shooting_range };
    let is_on_another_level =
        (target.feet.y - seen.player().ground_position().y).abs() > seen.hero().sword.reach.min(SWORD_HEIGHT);
    if let Some(place) = vantage.goal().filter(|_| !is_stalemate && !target.resists_shots) {
        FightMove::GoTo(place)
    } else if target.distance_to(feet) > range || (closes_in && is_on_another_level) {
        FightMove::GoTo(target.feet)
    } else if target.shield_arc > 0.0 && !is_above {
        let right = right_of(to_target);
        let side_faced = right.dot(&heading(target.yaw)).signum();
        FightMove::Step(right * -side_faced)
    } else {
        let bonus_distance = habits.beyond.filter(|&metres| metres < range).unwrap_or_default();
        let min_distance = PREFERRED_DISTANCE.min(range * 0.6).max(bonus_distance);
        let retreat = retreat_direction(seen, perception, target, to_target, min_distance);
        let side = if (seen.now().0 / SIDESTEP_TIME.0).is_multiple_of(2) { 1.0 } else { -1.0 };
        FightMove::Step(if habits.keeps_moving && retreat == Vec3::zeros() {
            right_of(to_target) * side
        } else {
            retreat
        })
    }
}

/// The bot backs off until all the enemies that it knows of are in front, and none is close. It does not circle
/// them, since that is running sideways into what it cannot see.
fn retreat_direction(
    seen: Observation,
    perception: &Perception,
    target: &EnemySighting,
    to_target: Vec3,
    min_distance: f32,
) -> Vec3 {
    let player = seen.player();
    let mut away = Vec3::zeros();
    for offset in perception.enemy_offsets(seen) {
        let direction = normalize_or_zero(offset);
        if offset.norm() < min_distance || direction.dot(&to_target) < 0.75 {
            away -= direction;
        }
    }
    let away = normalize_or_zero(away);
    let center = player.body.center();
    let keeps_target_in_sight = seen.collision().is_clear(player.eye() + away * 2.0, target.center());
    let has_room = seen.collision().is_clear(center, center + away * WALL_CLEARANCE);
    let has_ground = (1..=3)
        .all(|metres| seen.nav_grid().ground_at(player.ground_position() + away * metres as f32).is_some());
    if keeps_target_in_sight && has_room && has_ground { away } else { Vec3::zeros() }
}

/// The way off ground that a special attack has marked, if the player is on any. In a quake's safe zone, it is zero.
pub(super) fn way_off_marked_ground(
    seen: Observation,
    perception: &Perception,
    tuning: &SkillTuning,
) -> Option<Vec3> {
    let mut telegraphs = perception.telegraphs(seen, tuning.reaction_time);
    telegraphs.find_map(|(telegraph, unseen)| telegraph.way_out(seen.player().body.feet, unseen))
}

/// A route to `goal` that avoids known hazards, other pedestals, the steps that have just failed, and the boss's room.
pub(super) fn find_route(seen: Observation, hazards: &KnownHazards, detour: &Detour, goal: Vec3) -> Route {
    let pedestals = seen.pedestals(seen.player().room).map(|(_, pedestal)| pedestal.position);
    let pedestals: Vec<Vec3> = pedestals.filter(|&position| position != goal).collect();
    // The boss's room is no short cut: it is sealed, or else a fight that should come last.
    let is_in_boss_room = seen.waiting_boss_room();
    let avoids_boss_room = !is_in_boss_room(goal);
    let is_avoided = |point: Vec3| {
        hazards.contains(point)
            || detour.avoids(point)
            || pedestals.iter().any(|&pedestal| distance_xz(pedestal, point) < 1.2)
            || (avoids_boss_room && is_in_boss_room(point))
    };
    Route::find_avoiding(seen.nav_grid(), seen.player().body.feet, goal, detour.agility(), is_avoided)
}

/// Whether the player is hardly moving, or a step in `direction` leads into a pot.
pub(super) fn is_obstructed(seen: Observation, direction: Vec3) -> bool {
    let body = seen.player().body;
    horizontal(body.velocity).norm() < 1.0
        || seen.closed_containers(ContainerKind::Pot).any(|pot| distance_xz(pot, body.feet + direction) < 0.9)
}
