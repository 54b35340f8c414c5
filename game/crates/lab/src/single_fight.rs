//! Has the bot play one fight several times: bare, which is without any gear, and with the gear to be measured.

use crate::{
    record::{Case, FightCost, SingleFight},
    trial::Trial,
};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::{Content, augment::Pool};
use ashroot_core::time::{TICK_RATE, Ticks};
use ashroot_level::{
    dungeon::{FloorError, RunSetup},
    loot::{Item, Offer},
};
use ashroot_sim::run::{Command, PlayerView, Run};
use std::sync::Arc;

/// A fight is stopped when it has lasted this long.
const MAX_FIGHT_LENGTH: Ticks = Ticks(600 * TICK_RATE);
/// How often the bare fight is repeated.
const BARE_REPEATS: u64 = 3;
/// In how many fights the build of a won run is tried.
const GROWTH_FIGHTS: u64 = 2;

/// Plays one fight bare, and then with each trial. The seed picks the weapon, among all that a run can have.
pub(crate) fn play_trials(
    content: &Arc<Content>,
    mode: &str,
    case: Case,
    pool: &Pool,
    trials: &[Trial],
) -> Result<SingleFight, FloorError> {
    let mut start =
        Run::single_fight(content.clone(), RunSetup::new(case.seed, mode, &case.player.difficulty))?;
    let is_obtainable = |id: &&String| content.weapons[*id].weight > 0.0 || **id == start.hero().weapon;
    let weapons: Vec<&String> = content.weapons.keys().filter(is_obtainable).collect();
    let weapon = case.seed.derive("weapon", 0).rng().pick(&weapons).map(|&id| Offer::Weapon(id.clone()));
    give(&mut start, weapon);

    let new_bot = |seed| Bot::new(case.player.skill, seed);
    let bare = play_fight(&start, new_bot(case.seed), []);
    let repeats = (0..BARE_REPEATS)
        .map(|index| play_fight(&start, new_bot(case.seed.derive("repeat", index)), []))
        .collect();
    let trial_costs = trials.iter().filter_map(|trial| {
        let augment = Offer::Augment(trial.make_augment(pool, case.seed)?);
        Some((trial.name(), play_fight(&start, new_bot(case.seed), [augment])))
    });
    Ok(SingleFight { bare, repeats, trials: trial_costs.collect(), case })
}

/// Plays a few fights twice each: bare, and then with the build that the player ended their run with.
pub(crate) fn measure_growth(view: PlayerView, skill: Skill) -> Result<Vec<[FightCost; 2]>, FloorError> {
    let build = final_build(view);
    let play_pair = |index| {
        let setup = RunSetup { seed: view.setup().seed.derive("growth", index), ..view.setup().clone() };
        let start = Run::single_fight(view.content().clone(), setup)?;
        let bot = Bot::new(skill, start.setup().seed);
        Ok([play_fight(&start, bot.clone(), []), play_fight(&start, bot, build.iter().cloned())])
    };
    (0..GROWTH_FIGHTS).map(play_pair).collect()
}

/// Everything that the player has found and that lasts: weapon, augments, relics, companion and boosts.
fn final_build(view: PlayerView) -> Vec<Offer> {
    let player = view.player();
    let mut build = vec![Offer::Weapon(view.weapon_id().to_owned())];
    build.extend(player.augments.iter().cloned().map(Offer::Augment));
    build.extend(player.gear.relics.iter().cloned().map(Offer::Relic));
    build.extend(player.companion.iter().map(|companion| Offer::Companion(companion.kind.clone())));
    for (id, &count) in &player.gear.boosts {
        build.extend((0..count).map(|_| Offer::Item(Item::named(id))));
    }
    build
}

/// The bot is healed after each hit, so that every fight is played to its end and can be compared.
fn play_fight(start: &Run, mut bot: Bot, gear: impl IntoIterator<Item = Offer>) -> FightCost {
    let mut run = start.clone();
    let mut cost = FightCost::default();
    give(&mut run, gear);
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

fn give(run: &mut Run, gear: impl IntoIterator<Item = Offer>) {
    for offer in gear {
        run.command(&Command::Give(offer)).expect("the gear is from this content, and the run has not begun");
    }
}
