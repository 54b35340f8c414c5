//! Prints the hashes of bullet storms and of whole runs. `scripts/same-hashes` compares them between builds.

mod content_dump;

use ashroot_bot::{
    bot::{Bot, Skill},
    sandbox::Storm,
};
use ashroot_core::{seed::Seed, time::Ticks};
use ashroot_level::dungeon::Setup;
use ashroot_sim::run::Run;

const STORM_ROOMS: usize = 4;
const STORM_TICKS: u32 = 400;
const STORM_BULLETS: u32 = 2_000;
const MAX_RUN_LENGTH: Ticks = Ticks(20_000);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (content, _) = content_dump::load_from_args()?;
    let setup = |seed| Setup::new(seed, "classic", "normal");
    for room in content.rooms.keys().take(STORM_ROOMS) {
        let mut run = Run::single_room(content.clone(), setup(Seed(1)), room)?;
        let mut storm = Storm::new(run.first_view());
        let mut bot = Bot::new(Skill::Average, Seed(1));
        for _ in 0..STORM_TICKS {
            if run.world().outcome.is_some() {
                break;
            }
            run.command(&storm.feed(&run, STORM_BULLETS))?;
            let input = bot.input(run.first_view());
            run.tick(&[input]);
        }
        println!("storm in {room}: {:016x}", run.hash());
    }
    for (seed, skill) in [(Seed(1), Skill::Expert), (Seed(2), Skill::Novice)] {
        let mut run = Run::new(content.clone(), setup(seed))?;
        Bot::new(skill, seed).play(&mut run, MAX_RUN_LENGTH);
        println!("run {seed}, tick {}: {:016x}", run.world().now.0, run.hash());
    }
    Ok(())
}
