//! Shares out turns to attack, so that the enemies of a fight never close every way at once.

use crate::{
    context::TickContext,
    world::{Enemy, Player},
};
use ashroot_core::{
    math::{angle_delta, heading, yaw_of},
    time::Ticks,
};

/// Whether the enemy at an index may begin an attack on its target now.
pub fn may_attack(index: usize, enemies: &[Enemy], target: &Player, context: &TickContext) -> bool {
    let TickContext { difficulty, now, .. } = *context;
    let enemy = &enemies[index];
    let director = &difficulty.director;
    let offset = |enemy: &Enemy| enemy.body.feet - target.ground_position();
    let is_behind = |enemy: &Enemy| offset(enemy).dot(&heading(target.yaw)) < 0.0;
    let others = enemies.iter().filter(|other| other.id != enemy.id);

    let hesitation = |enemy: &Enemy| hesitation(enemy, target, context);
    let ready_for = |enemy: &Enemy| enemy.turn.waiting_since.map_or(Ticks(0), |since| now.since(since));
    let waited = |enemy: &Enemy| ready_for(enemy).since(hesitation(enemy));
    let longest_wait = others.clone().map(waited).max().unwrap_or_default();
    let is_owed_to_another = longest_wait.seconds() > director.patience && longest_wait > waited(enemy);

    // One attack may follow another within a turn.
    if enemy.wind_up > 0.0 || is_owed_to_another {
        return !is_owed_to_another;
    }

    let attackers_behind = others.clone().filter(|other| other.wind_up > 0.0 && is_behind(other)).count();
    let is_rear_full = is_behind(enemy) && attackers_behind >= difficulty.attackers_behind as usize;

    let attackers = others.clone().filter(|other| other.wind_up > 0.0 || now < other.turn.ends);
    let goes_with = |other: &Enemy| {
        let degrees_apart = angle_delta(yaw_of(offset(enemy)), yaw_of(offset(other))).abs().to_degrees();
        degrees_apart.floor() <= director.arc && now.since(other.turn.began).seconds() >= director.stagger
    };
    let has_room = attackers.clone().count() < (director.attackers + context.heat.attackers) as usize
        && attackers.clone().all(goes_with);

    has_room && !is_rear_full && ready_for(enemy) >= hesitation(enemy)
}

/// Keeps the times of an enemy's turn, once it has acted in a tick.
pub fn note_turn(enemy: &mut Enemy, was_attacking: bool, target: &Player, context: &TickContext) {
    let now = context.now;
    let linger = Ticks::from_seconds(context.difficulty.director.linger) + hesitation(enemy, target, context);
    let turn = &mut enemy.turn;
    if enemy.wind_up > 0.0 {
        if !was_attacking {
            turn.began = now;
        }
        turn.ends = now + linger;
    }
    let can_act = enemy.status.speed_factor() > 0.0 && !enemy.wake_timer.is_running();
    turn.waiting_since = (enemy.intent.wants_turn && can_act).then(|| turn.waiting_since.unwrap_or(now));
}

/// For how long an enemy waits before it takes a turn, and keeps the turn afterwards, because its target is above it.
/// The wait slows a lone enemy, and the longer turn slows a crowd.
fn hesitation(enemy: &Enemy, target: &Player, context: &TickContext) -> Ticks {
    let is_below = target.has_high_ground_over(enemy.body.feet);
    Ticks::from_seconds(if is_below { context.mode.high_ground_delay } else { 0.0 })
}
