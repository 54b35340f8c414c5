//! Playing a run as its first player.

use ashroot_core::math::{Vec3, pitch_of, yaw_of};
use ashroot_sim::{
    event::Event,
    input::Input,
    run::{Command, Run},
    world::{Player, World},
};

/// Holds one input for some ticks, and returns all events.
pub fn play(run: &mut Run, ticks: u32, input: Input) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        run.tick(&[input]);
        events.extend_from_slice(run.events());
    }
    events
}

/// Presses the key that takes what is on a pedestal, without turning.
pub fn take_offer(run: &mut Run, slot: u8) {
    let look = Input::default().looking(player(run).yaw, 0.0);
    play(run, 1, look);
    play(run, 1, Input { take: true, slot, ..look });
}

pub fn player(run: &Run) -> &Player {
    run.first_view().player()
}

pub fn feet(run: &Run) -> Vec3 {
    player(run).body.feet
}

/// Puts the player somewhere, facing north.
pub fn teleport(run: &mut Run, feet: [f32; 3]) {
    run.command(&Command::Teleport { feet: feet.into(), yaw: std::f32::consts::PI }).unwrap();
}

pub fn aim_at(run: &Run, point: Vec3) -> Input {
    let line = point - player(run).eye();
    Input::default().looking(yaw_of(line), pitch_of(line))
}

pub fn run_console_line(run: &mut Run, line: &str) -> Result<(), String> {
    Command::parse(line, run).and_then(|command| run.command(&command))
}

/// Gives the player items, weapons, relics or companions. `ids` has spaces between them.
pub fn give(run: &mut Run, ids: &str) {
    for id in ids.split_whitespace() {
        run_console_line(run, &format!("give {id}")).unwrap();
    }
}

/// Changes the world directly, by way of a snapshot.
pub fn edit_world(run: &mut Run, change: impl FnOnce(&mut World)) {
    let mut snapshot = run.snapshot();
    change(&mut snapshot.world);
    *run = Run::restore(snapshot, run.content().clone(), run.floors().to_vec());
}
