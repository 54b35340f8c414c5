//! Shares out turns to attack, so that the enemies of a fight never close every way at once.

use crate::world::{Enemy, Player};
use ashroot_content::Difficulty;
use ashroot_core::{
    math::{angle_delta, heading, yaw_of},
    time::Ticks,
};

/// Whether the enemy at an index may begin an attack on its target now.
pub fn may_attack(
    index: usize,
    enemies: &[Enemy],
    target: &Player,
    difficulty: &Difficulty,
    now: Ticks,
) -> bool {
    let enemy = &enemies[index];
    let director = &difficulty.director;
    let offset = |enemy: &Enemy| enemy.body.feet - target.ground_position();
    let is_behind = |enemy: &Enemy| offset(enemy).dot(&heading(target.yaw)) < 0.0;
    let others = enemies.iter().filter(|other| other.id != enemy.id);

    let waited = |enemy: &Enemy| enemy.turn.waiting_since.map_or(Ticks(0), |since| now.since(since));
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
    let has_room =
        attackers.clone().count() < director.attackers as usize && attackers.clone().all(goes_with);

    has_room && !is_rear_full
}

/// Keeps the times of an enemy's turn, once it has acted in a tick.
pub fn note_turn(enemy: &mut Enemy, was_attacking: bool, difficulty: &Difficulty, now: Ticks) {
    let turn = &mut enemy.turn;
    if enemy.wind_up > 0.0 {
        if !was_attacking {
            turn.began = now;
        }
        turn.ends = now + Ticks::from_seconds(difficulty.director.linger);
    }
    let can_act = enemy.status.speed_factor() > 0.0 && !enemy.wake_timer.is_running();
    turn.waiting_since = (enemy.intent.wants_turn && can_act).then(|| turn.waiting_since.unwrap_or(now));
}
