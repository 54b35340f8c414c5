//! Measures how much stronger the final build of a run is than the bare hero.

use crate::record::FightCost;
use ashroot_bot::bot::{Bot, Skill};
use ashroot_core::time::{TICK_RATE, Ticks};
use ashroot_level::dungeon::{FloorError, RunSetup};
use ashroot_sim::run::{Command, PlayerView, Run};

/// A fight is stopped when it has lasted this long.
const MAX_FIGHT_LENGTH: Ticks = Ticks(600 * TICK_RATE);
/// In how many fights the build of a won run is tried.
const GROWTH_FIGHTS: u64 = 2;

/// Plays a few fights twice each: bare, and then with the build that the player ended their run with.
pub(crate) fn measure_growth(view: PlayerView, skill: Skill) -> Result<Vec<[FightCost; 2]>, FloorError> {
    let play_pair = |index| {
        let setup = RunSetup { seed: view.setup().seed.derive("growth", index), ..view.setup().clone() };
        let start = Run::single_fight(view.content().clone(), setup)?;
        let bot = Bot::new(skill, start.setup().seed);
        Ok([play_fight(start.clone(), bot.clone()), play_fight(start.with_build_of(view.player()), bot)])
    };
    (0..GROWTH_FIGHTS).map(play_pair).collect()
}

/// The bot is healed after each hit, so that every fight is played to its end and can be compared.
fn play_fight(mut run: Run, mut bot: Bot) -> FightCost {
    let mut cost = FightCost::default();
    loop {
        let input = bot.input(run.first_view());
        run.tick(&[input]);
        let lost_before = cost.lost;
        cost.add_tick(run.first_view());
        if run.world().floor_state.fight.is_none()
            || !bot.can_continue(&run)
            || cost.ticks >= MAX_FIGHT_LENGTH
        {
            return cost;
        }
        if cost.lost > lost_before {
            run.command(&Command::Heal).expect("a run that is not over can be healed");
        }
    }
}
