//! Staging a fight in the yard, and reading what happened in it.

use super::{Yard, aim_at, play};
use ashroot_core::math::Vec3;
use ashroot_sim::{
    event::{DamageSource, Event},
    input::Input,
    run::{Command, Run},
};

pub const IDLE: &str = "Wait((min: 60, max: 60))";
/// Nine metres north of the player.
pub const AHEAD: [f32; 2] = [0.5, -0.5];

/// Enemies with 1000 health that do nothing, and have finished appearing.
pub fn dummies(yard: Yard, places: &[[f32; 2]]) -> Run {
    against(yard, places, IDLE)
}

/// Enemies with 1000 health, a tick before the first of them thinks.
pub fn against(yard: Yard, places: &[[f32; 2]], tree: &str) -> Run {
    let mut run = yard.enemies(&[], tree).run();
    play(&mut run, 60, north());
    spawn(&mut run, "test", places);
    run
}

/// Adds enemies, and waits until the first is about to think.
pub fn spawn(run: &mut Run, kind: &str, places: &[[f32; 2]]) {
    let places = places.iter().map(|&[x, z]| Vec3::new(x, 0.0, z)).collect();
    run.command(&Command::Spawn { kind: kind.into(), elite: None, positions: places }).unwrap();
    let dormant = run.world().enemies.iter().map(|enemy| enemy.wake_timer.0).min().unwrap();
    play(run, dormant.saturating_sub(1), north());
}

/// A hero who outlasts any test.
pub fn sturdy() -> Yard {
    Yard::new().hero(|hero| hero.health = 1000.0)
}

pub fn north() -> Input {
    Input::default().looking(std::f32::consts::PI, 0.0)
}

/// Aiming at an enemy, by its index.
pub fn at(run: &Run, enemy: usize) -> Input {
    aim_at(run, run.world().enemies[enemy].body.center())
}

/// Taps the trigger once, off the beat, and waits for so many ticks.
pub fn shoot(run: &mut Run, aim: Input, ticks: u32) -> Vec<Event> {
    while run.world().now.0 % 30 != 14 {
        run.tick(&[aim]);
    }
    [play(run, 1, Input { fire: true, ..aim }), play(run, ticks, aim)].concat()
}

/// Holds one input, and returns the ticks, counted from 0, in which something happened.
pub fn ticks_of(run: &mut Run, ticks: u32, input: Input, is_it: impl Fn(&Event) -> bool) -> Vec<u32> {
    (0..ticks).filter(|_| play(run, 1, input).iter().any(&is_it)).collect()
}

/// Holds one input until something holds, and returns all that happened. It must within a minute.
#[track_caller]
pub fn until(run: &mut Run, input: Input, holds: impl Fn(&Run) -> bool) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..3600 {
        if holds(run) {
            return events;
        }
        events.extend(play(run, 1, input));
    }
    panic!("it did not come about");
}

/// What enemies lost to one source, blow by blow.
pub fn wounds(events: &[Event], wanted: DamageSource) -> Vec<f32> {
    let wound = |event: &Event| match event {
        Event::EnemyHurt { damage, source, .. } if *source == wanted => Some(round(*damage)),
        _ => None,
    };
    events.iter().filter_map(wound).collect()
}

/// What the player lost, blow by blow.
pub fn hurts(events: &[Event]) -> Vec<f32> {
    let hurt =
        |event: &Event| if let Event::Hurt { damage, .. } = event { Some(round(*damage)) } else { None };
    events.iter().filter_map(hurt).collect()
}

/// The health that each enemy lacks.
pub fn lost(run: &Run) -> Vec<f32> {
    run.world().enemies.iter().map(|enemy| round(enemy.max_health - enemy.health)).collect()
}

/// To hundredths.
pub fn round(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
