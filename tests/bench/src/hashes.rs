//! Prints hashes of a storm and of whole runs. `scripts/same-hashes` compares them between builds.

mod dump;

use ashroot_bot::{bot::{Bot, Skill}, sandbox::Storm};
use ashroot_level::dungeon::Setup;
use ashroot_sim::run::Run;
use ashroot_core::{seed::Seed, time::Ticks};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (content, _) = dump::from_arguments()?;
    let setup = |seed| Setup::new(seed, "classic", "normal");
    for room in content.rooms.keys().take(4) {
        let mut run = Run::trial(content.clone(), setup(Seed(1)), room)?;
        let (mut storm, mut bot) = (Storm::new(&run), Bot::new(Skill::Average, Seed(1)));
        for _ in 0..400 {
            storm.feed(&mut run, 2_000);
            run.tick(bot.input(&run));
        }
        println!("storm in {room}: {:016x}", run.hash());
    }
    for (seed, skill) in [(Seed(1), Skill::Expert), (Seed(2), Skill::Novice)] {
        let mut run = Run::new(content.clone(), setup(seed))?;
        Bot::new(skill, seed).play(&mut run, Ticks(20_000));
        println!("run {seed}, tick {}: {:016x}", run.state().now.0, run.hash());
    }
    Ok(())
}
