//! Single fights, in which something is forced on the bot.

use crate::record::{Bouts, Case, Toll};
use ashroot_sim::{
    augment::{Augment, AugmentRoller, Points, Pool, Rarity, StatEntry, Terms, factory},
    bot::{Bot, Skill},
    content::Content,
    dungeon::{Depth, FloorError, Setup},
    loot::{Item, Offer},
    run::{Command, Event, Run},
    seed::Seed,
    time::{TICK_RATE, Ticks},
};
use serde::Serialize;
use std::sync::Arc;

/// A fight that has lasted this long is called off.
const LONGEST: Ticks = Ticks(600 * TICK_RATE);
/// How often the bare fight is repeated.
const REPEATS: u64 = 3;
/// Fights in which the build of a won run is tried.
const GROWTH_FIGHTS: u64 = 2;

/// Something that is tried.
#[derive(Clone, Copy)]
pub(crate) enum Trial<'a> {
    /// The most of one stat that a roll can give or take.
    Stat(&'a StatEntry, Side),
    /// A roll of one rarity.
    Rarity(&'a Rarity),
    /// A roll as the first floor makes it.
    Roll,
}

/// Whether a stat is gained or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Boon,
    Bane,
}

impl Side {
    pub fn name(self) -> &'static str {
        if self == Self::Boon { "boon" } else { "bane" }
    }

    pub(crate) fn terms(self, entry: &StatEntry) -> &Terms {
        if self == Self::Boon { &entry.boon } else { &entry.bane }
    }

    /// The cost at which a stat is tried. It is the greatest, since a small effect is lost in the noise.
    pub(crate) fn cost(self, entry: &StatEntry) -> Points {
        Points((self.terms(entry).points.max as i32).saturating_mul(if self == Self::Boon { 1 } else { -1 }))
    }
}

impl<'a> Trial<'a> {
    /// All that a pool can give.
    pub fn all(pool: &'a Pool) -> impl Iterator<Item = Self> {
        let stats = [Side::Boon, Side::Bane].into_iter().flat_map(move |side| {
            let drawn = pool.stats.iter().filter(move |entry| side.terms(entry).weight > 0.0);
            drawn.map(move |entry| Self::Stat(entry, side))
        });
        let rarities = pool.rarities.iter().filter(|rarity| rarity.weight > 0.0);
        stats.chain(rarities.map(Self::Rarity)).chain([Self::Roll])
    }

    pub fn name(self) -> String {
        match self {
            Self::Stat(entry, side) => format!("{}/{}", side.name(), entry.stat),
            Self::Rarity(rarity) => format!("rarity/{}", rarity.name),
            Self::Roll => "roll".to_owned(),
        }
    }

    fn augment(self, pool: &Pool, seed: Seed) -> Option<Augment> {
        let mut pool = pool.clone();
        match self {
            Self::Stat(entry, side) => {
                return Some(factory(&entry.stat)?.make(side.cost(entry), side.terms(entry).price).into());
            }
            Self::Rarity(rarity) => pool.rarities = vec![rarity.clone()],
            Self::Roll => {}
        }
        AugmentRoller::new(&pool).roll(seed, Depth(0))
    }
}

/// Fights one fight bare, and then with each trial. The seed picks the weapon, among all that a run may hold.
pub(crate) fn try_all(
    content: &Arc<Content>,
    mode: &str,
    case: Case,
    pool: &Pool,
    trials: &[Trial],
) -> Result<Bouts, FloorError> {
    let mut start = Run::single_fight(content.clone(), Setup::new(case.seed, mode, &case.player.difficulty))?;
    let is_found = |name: &&String| content.weapons[*name].weight > 0.0 || **name == start.hero().weapon;
    let weapons: Vec<&String> = content.weapons.keys().filter(is_found).collect();
    let weapon = case.seed.derive("weapon", 0).rng().pick(&weapons).map(|&name| Offer::Weapon(name.clone()));
    give(&mut start, weapon);
    let bot = |seed| Bot::new(case.player.skill, seed);
    let repeats =
        (0..REPEATS).map(|index| fight(&start, bot(case.seed.derive("repeat", index)), [])).collect();
    let tried = trials.iter().filter_map(|trial| {
        let augment = Offer::Augment(trial.augment(pool, case.seed)?);
        Some((trial.name(), fight(&start, bot(case.seed), [augment])))
    });
    Ok(Bouts { bare: fight(&start, bot(case.seed), []), repeats, trials: tried.collect(), case })
}

/// The same fights for the bare hero, and with all that lasts of what `run` has found.
pub(crate) fn growth(run: &Run, skill: Skill) -> Result<Vec<[Toll; 2]>, FloorError> {
    let (state, player) = (run.world(), &run.world().player);
    let mut build = vec![Offer::Weapon(run.weapon_id().to_owned())];
    build.extend(player.augments.iter().cloned().map(Offer::Augment));
    build.extend(player.gear.relics.iter().cloned().map(Offer::Relic));
    build.extend(state.companion.iter().map(|companion| Offer::Companion(companion.kind.clone())));
    for (name, &count) in &player.gear.boosts {
        build.extend((0..count).map(|_| Offer::Item(Item::named(name))));
    }
    let pair = |index| {
        let setup = Setup { seed: run.setup().seed.derive("growth", index), ..run.setup().clone() };
        let start = Run::single_fight(run.content().clone(), setup)?;
        let bot = Bot::new(skill, start.setup().seed);
        Ok([fight(&start, bot.clone(), []), fight(&start, bot, build.iter().cloned())])
    };
    (0..GROWTH_FIGHTS).map(pair).collect()
}

/// The bot is healed after each hit, so that every fight is fought to its end and can be compared.
fn fight(start: &Run, mut bot: Bot, wares: impl IntoIterator<Item = Offer>) -> Toll {
    let (mut run, mut toll) = (start.clone(), Toll::default());
    give(&mut run, wares);
    loop {
        run.tick(bot.input(&run));
        let before = toll.lost;
        toll.count(&run);
        if run.world().fight.is_none() || !bot.can_go_on(&run) || toll.ticks >= LONGEST {
            return toll;
        }
        if toll.lost > before {
            run.command(&Command::Heal).expect("a run that is not over can be healed");
        }
    }
}

fn give(run: &mut Run, wares: impl IntoIterator<Item = Offer>) {
    for ware in wares {
        run.command(&Command::Give(ware)).expect("the ware is of this content, and the run has not begun");
    }
}

impl Toll {
    /// Adds the tick that has just run.
    pub fn count(&mut self, run: &Run) {
        self.ticks = self.ticks + Ticks(1);
        for event in run.events() {
            if let Event::Hurt { damage, .. } = event {
                self.lost += damage / run.world().player.stats.max_health;
            }
        }
    }
}
