//! Setting up a fight in the yard, and reading what happened in it.

use super::{Yard, aim_at, feet, play};
use ashroot_core::math::{Vec3, distance_xz};
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    input::Input,
    run::{Command, Run},
};

/// A behavior tree that does nothing.
pub const IDLE: &str = "Wait((min: 60, max: 60))";
/// A behavior tree that fires the yard's pattern again and again.
pub const KEEP_FIRING: &str = r#"Fire("test")"#;
/// A behavior tree that fires the yard's pattern once.
pub const FIRE_ONCE: &str = r#"Sequence([Fire("test"), Wait((min: 60, max: 60))])"#;
/// A pattern group of one bullet, aimed at the player.
pub const ONE_BULLET: &str = "formation: Fan, bullets: (min: 1, max: 1)";
/// The x and z that are nine metres north of the player.
pub const AHEAD: [f32; 2] = [0.5, -0.5];

/// The most ticks that a test waits for something: one minute.
const MAX_WAIT: u32 = 3600;
/// The ticks between two beats, at 120 beats a minute.
pub const BEAT: u32 = 30;

/// A run with enemies that have 1000 health, do nothing, and have finished appearing.
pub fn dummies(yard: Yard, positions: &[[f32; 2]]) -> Run {
    enemies_with_behavior(yard, positions, IDLE)
}

/// A run with enemies that have 1000 health, one tick before the first of them acts.
pub fn enemies_with_behavior(yard: Yard, positions: &[[f32; 2]], tree: &str) -> Run {
    let mut run = yard.enemies(&[], tree).run();
    play(&mut run, 60, look_north());
    spawn(&mut run, "test", positions);
    run
}

/// Adds enemies, and waits until the first is about to act.
pub fn spawn(run: &mut Run, kind: &str, positions: &[[f32; 2]]) {
    let positions = positions.iter().map(|&[x, z]| Vec3::new(x, 0.0, z)).collect();
    run.command(&Command::Spawn { kind: kind.into(), elite: None, positions }).unwrap();
    let ticks_to_wake = run.world().enemies.iter().map(|enemy| enemy.wake_timer.0).min().unwrap();
    play(run, ticks_to_wake.saturating_sub(1), look_north());
}

/// A yard whose hero has enough health to outlast any test.
pub fn yard_with_tough_hero() -> Yard {
    Yard::new().hero(|hero| hero.health = 1000.0)
}

/// Looks along -Z, across the yard. The default input looks the other way, at the wall.
pub fn look_north() -> Input {
    Input::default().looking(std::f32::consts::PI, 0.0)
}

pub fn run_north() -> Input {
    look_north().moving(-Vec3::z())
}

/// Aims at an enemy, given its index.
pub fn aim_at_enemy(run: &Run, enemy: usize) -> Input {
    aim_at(run, run.world().enemies[enemy].body.center())
}

/// Taps the trigger once, halfway between two beats, and then waits for `ticks`.
pub fn shoot(run: &mut Run, aim: Input, ticks: u32) -> Vec<Event> {
    play_until(run, aim, |run| run.world().now.0 % BEAT == 14);
    [play(run, 1, Input { fire: true, ..aim }), play(run, ticks, aim)].concat()
}

/// Holds one input, and returns the ticks, counted from 0, that had a matching event.
pub fn ticks_with_event(
    run: &mut Run,
    ticks: u32,
    input: Input,
    is_match: impl Fn(&Event) -> bool,
) -> Vec<u32> {
    (0..ticks).filter(|_| play(run, 1, input).iter().any(&is_match)).collect()
}

/// Holds one input until `is_done`, and returns all events. Fails if that takes more than a minute.
#[track_caller]
pub fn play_until(run: &mut Run, input: Input, is_done: impl Fn(&Run) -> bool) -> Vec<Event> {
    steer_until(run, |_| input, is_done)
}

/// Like [`play_until`], but chooses a new input for each tick.
#[track_caller]
pub fn steer_until(
    run: &mut Run,
    mut choose_input: impl FnMut(&Run) -> Input,
    is_done: impl Fn(&Run) -> bool,
) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..MAX_WAIT {
        if is_done(run) {
            return events;
        }
        let input = choose_input(run);
        events.extend(play(run, 1, input));
    }
    panic!("what the test waits for did not happen in {MAX_WAIT} ticks");
}

/// Whether an enemy's bullet is less than `metres` from the player.
pub fn is_bullet_within(run: &Run, metres: f32) -> bool {
    run.world().projectiles.bullets.iter().any(|bullet| distance_xz(bullet.position(), feet(run)) < metres)
}

/// The damage of each hit that enemies took from one source.
pub fn damage_dealt(events: &[Event], wanted: EnemyDamageSource) -> Vec<f32> {
    let damage_of = |event: &Event| match event {
        Event::EnemyHurt { damage, source, .. } if *source == wanted => Some(round(*damage)),
        _ => None,
    };
    events.iter().filter_map(damage_of).collect()
}

/// The damage of each hit that the player took.
pub fn damage_taken(events: &[Event]) -> Vec<f32> {
    let damage_of = |event: &Event| match event {
        Event::PlayerHurt { damage, .. } => Some(round(*damage)),
        _ => None,
    };
    events.iter().filter_map(damage_of).collect()
}

pub fn enemy_health_lost(run: &Run) -> Vec<f32> {
    run.world().enemies.iter().map(|enemy| round(enemy.max_health - enemy.health)).collect()
}

/// Rounds to hundredths.
pub fn round(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
