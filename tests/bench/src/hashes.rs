//! Prints the hashes of bullet storms and of whole runs. `scripts/same-hashes` compares them between builds.

mod content_dump;

use ashroot_bot::{
    bot::{Bot, Skill},
    sandbox::BulletStorm,
};
use ashroot_content::Content;
use ashroot_core::{seed::Seed, time::Ticks};
use ashroot_level::dungeon::RunSetup;
use ashroot_sim::run::Run;
use std::{error::Error, sync::Arc};

const STORM_ROOMS: usize = 4;
const STORM_TICKS: u32 = 400;
const STORM_BULLETS: u32 = 2_000;
const MAX_RUN_LENGTH: Ticks = Ticks(20_000);

fn main() -> Result<(), Box<dyn Error>> {
    let (content, _) = content_dump::load_from_args()?;
    for room in content.rooms.keys().take(STORM_ROOMS) {
        let run = play_in_storm(&content, room)?;
        println!("storm in {room}: {:016x}", run.hash());
    }
    for (seed, skill) in [(Seed(1), Skill::Expert), (Seed(2), Skill::Novice)] {
        let mut run = Run::new(content.clone(), classic_setup(seed))?;
        Bot::new(skill, seed).play(&mut run, MAX_RUN_LENGTH);
        println!("run {seed}, tick {}: {:016x}", run.world().now.0, run.hash());
    }
    Ok(())
}

/// Lets the bot play in one room that is kept full of bullets, and returns the run.
fn play_in_storm(content: &Arc<Content>, room: &str) -> Result<Run, Box<dyn Error>> {
    let mut run = Run::single_room(content.clone(), classic_setup(Seed(1)), room)?;
    let mut storm = BulletStorm::new(run.first_view());
    let mut bot = Bot::new(Skill::Average, Seed(1));
    for _ in 0..STORM_TICKS {
        // A run that has ended refuses commands.
        if run.world().outcome.is_some() {
            break;
        }
        let add_bullets = storm.refill(&run, STORM_BULLETS);
        run.command(&add_bullets)?;
        let input = bot.input(run.first_view());
        run.tick(&[input]);
    }
    Ok(run)
}

fn classic_setup(seed: Seed) -> RunSetup {
    RunSetup::new(seed, "classic", "normal")
}
