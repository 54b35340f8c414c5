//! Has the bot play one stretch of a fight several times: bare, which is without any gear, and with each augment to be
//! measured. Many short stretches tell more than a few whole fights, and all the plays share the way up to theirs.

use crate::{
    exposure::exposure_of_tick,
    record::{BotConfig, FightCost},
};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::{
    Content,
    augment::{Augment, Effect},
};
use ashroot_core::{
    ids::{Depth, EnemyId},
    range::Count,
    seed::Seed,
    time::{TICK_RATE, Ticks},
};
use ashroot_level::{
    dungeon::{Floor, FloorError, FloorPlan, RunSetup},
    loot::Offer,
};
use ashroot_sim::{
    event::Event,
    run::{Command, Run},
};
use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

/// The fights are drawn from the rooms of this many floors, because making a floor takes as long as three fights.
const FLOOR_COUNT: u32 = 60;
/// A stretch ends once the enemies have lost this much health.
const STRETCH_HEALTH: f32 = 200.0;
/// A stretch is stopped when it has lasted this long.
const MAX_STRETCH_LENGTH: Ticks = Ticks(120 * TICK_RATE);
/// Later stretches of a fight than this are never picked.
const MAX_STRETCHES: usize = 8;
/// The bot is held at one of these shares of its health, so that healing and conditions on health count.
const HEALTH_LEVELS: [f32; 8] = [1.0, 1.0, 0.9, 0.8, 0.7, 0.6, 0.45, 0.35];
/// But it always has the health to survive this much damage.
const SURVIVED_DAMAGE: f32 = 7.0;
/// Its health is put back when it has healed by this many points.
const HEALTH_SLACK: f32 = 0.5;

/// Makes the fights of one content, mode and bot.
pub(crate) struct FightMaker<'a> {
    content: Arc<Content>,
    mode: &'a str,
    bot: &'a BotConfig,
    /// The floors that have been made so far, by number.
    floors: Mutex<BTreeMap<u32, Arc<Floor>>>,
}

/// One stretch of a fight, ready to be played any number of times.
pub(crate) struct Fight {
    start: Run,
    skill: Skill,
    health_level: f32,
    /// What it has cost with each set of effects so far. Two pools often ask for the same.
    played: Vec<(Vec<Effect>, FightCost)>,
}

impl<'a> FightMaker<'a> {
    pub fn new(content: &Content, mode: &'a str, bot: &'a BotConfig) -> Self {
        Self { content: Arc::new(without_loot(content)), mode, bot, floors: Mutex::default() }
    }

    /// The seed picks the floor, the room, the weapon among all that a run can have, the bot's health and the
    /// stretch.
    pub fn fight(&self, seed: Seed) -> Result<Fight, FloorError> {
        let mut rng = seed.derive("fight", 0).rng();
        let floor = self.floor(rng.count(Count::new(0, FLOOR_COUNT - 1)))?;
        let mut start = Run::single_fight_on(self.content.clone(), self.setup(seed), floor);
        let obtainable = self
            .content
            .weapons
            .iter()
            .filter(|(id, weapon)| weapon.weight > 0.0 || **id == start.hero().weapon);
        let weapons: Vec<Offer> = obtainable.map(|(id, _)| Offer::weapon(id)).collect();
        if let Some(weapon) = rng.pick(&weapons) {
            command(&mut start, Command::Give(weapon.clone()));
        }
        let health_level = rng.pick(&HEALTH_LEVELS).copied().unwrap_or(1.0);
        let mut fight = Fight { start, skill: self.bot.skill, health_level, played: Vec::new() };
        fight.start = rng.pick(&fight.stretch_starts()).expect("a fight has a first stretch").clone();
        Ok(fight)
    }

    fn floor(&self, number: u32) -> Result<Arc<Floor>, FloorError> {
        let floors = || self.floors.lock().expect("nothing panics while it holds the floors");
        if let Some(floor) = floors().get(&number) {
            return Ok(floor.clone());
        }
        let realms = &self.content.modes[self.mode].floors;
        let realm = &realms[number as usize % realms.len()];
        let setup = self.setup(Seed(number.into()));
        let floor = Arc::new(FloorPlan::in_realm(&self.content, &setup, Depth(0), realm)?.generate()?);
        floors().insert(number, floor.clone());
        Ok(floor)
    }

    fn setup(&self, seed: Seed) -> RunSetup {
        RunSetup::new(seed, self.mode, &self.bot.difficulty)
    }
}

impl Fight {
    /// Plays it bare, with the same random numbers for the bot as each trial has.
    pub fn play_bare(&self) -> FightCost {
        self.play(&mut self.start.clone(), self.start.setup().seed)
    }

    /// Plays it bare, with other random numbers for the bot.
    pub fn play_repeat(&self, index: u64) -> FightCost {
        self.play(&mut self.start.clone(), self.start.setup().seed.derive("repeat", index))
    }

    pub fn play_with(&mut self, augment: Augment) -> FightCost {
        if let Some((_, cost)) = self.played.iter().find(|(effects, _)| *effects == augment.effects) {
            return *cost;
        }
        let effects = augment.effects.clone();
        let cost = self.play(&mut self.start.clone().with_augments([augment]), self.start.setup().seed);
        self.played.push((effects, cost));
        cost
    }

    /// Plays the whole fight bare, and returns the run at the start of each stretch.
    fn stretch_starts(&self) -> Vec<Run> {
        let mut run = self.start.clone();
        let mut starts = Vec::new();
        loop {
            starts.push(run.clone());
            let cost = self.play(&mut run, self.start.setup().seed.derive("approach", starts.len() as u64));
            let goes_on = run.world().floor_state.fight.is_some() && run.world().outcome.is_none();
            if !goes_on || cost.ticks >= MAX_STRETCH_LENGTH || starts.len() == MAX_STRETCHES {
                return starts;
            }
        }
    }

    /// Plays one stretch.
    fn play(&self, run: &mut Run, bot_seed: Seed) -> FightCost {
        let mut bot = Bot::new(self.skill, bot_seed);
        let mut cost = FightCost::default();
        let mut exposure = 0.0;
        let mut progress = HealthTaken::default();
        let attributes = run.first_view().player().attributes;
        let safe_level = SURVIVED_DAMAGE * (1.0 - attributes.defense) / attributes.max_health;
        let level = self.health_level.max(safe_level).min(1.0);
        loop {
            let player = run.first_view().player();
            let surplus = player.health - level * player.attributes.max_health;
            if !(-1e-3..HEALTH_SLACK).contains(&surplus) {
                command(run, Command::SetHealth(level));
            }
            let input = bot.input(run.first_view());
            run.tick(&[input]);
            cost.add_tick(run.first_view());
            exposure += exposure_of_tick(run.first_view());
            progress.observe(run);
            let is_over = run.world().floor_state.fight.is_none() || progress.total >= STRETCH_HEALTH;
            if is_over || !bot.can_continue(run) || cost.ticks >= MAX_STRETCH_LENGTH {
                return FightCost { exposure: Some(exposure), ..cost };
            }
        }
    }
}

/// The health that enemies have lost, without the damage beyond their deaths.
#[derive(Default)]
struct HealthTaken {
    total: f32,
    /// The most that each enemy can still add. What it regains and loses again does not count.
    left: BTreeMap<EnemyId, f32>,
}

impl HealthTaken {
    fn observe(&mut self, run: &Run) {
        for enemy in run.world().enemies.iter() {
            let left = self.left.entry(enemy.id).or_insert(enemy.health);
            self.total += (*left - enemy.health).max(0.0);
            *left = left.min(enemy.health);
        }
        for event in run.events() {
            if let Event::EnemyDied { id, .. } = event {
                self.total += self.left.remove(id).unwrap_or_default();
            }
        }
    }
}

/// A potion or a bomb that turns up in one play and not in another would be luck, and nothing else.
fn without_loot(content: &Content) -> Content {
    let mut content = content.clone();
    for spoils in content.modes.values_mut().map(|mode| &mut mode.spoils) {
        (spoils.drop_chance, spoils.weapon_crates, spoils.health_crates) = (0.0, 0, 0);
    }
    for realm in content.realms.values_mut() {
        (realm.pots, realm.chests) = (Count::new(0, 0), Count::new(0, 0));
    }
    content
}

fn command(run: &mut Run, command: Command) {
    run.command(&command).expect("the run is not over, and the command names only what its content has");
}
