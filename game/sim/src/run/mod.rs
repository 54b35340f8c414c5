//! A run: its state, and the tick that moves it.

mod event;
mod fight;
mod progress;
mod reload;
mod state;

pub use event::Event;
pub use state::{Outcome, Pedestal, RoomState, State, Tally};

use crate::{
    augment::Augment,
    content::{Content, Difficulty, Hero, Mode, Realm, Weapon},
    dungeon::{Depth, Floor, FloorError, Plan, Room, Setup},
    input::Input,
    seed::digest,
    space::Terrain,
    time::Ticks,
};
use std::sync::Arc;

/// One attempt, from the first room to victory or death.
#[derive(Clone, Debug)]
pub struct Run {
    content: Arc<Content>,
    setup: Setup,
    /// All made at the start, so that going down neither fails nor stalls.
    floors: Vec<Arc<Floor>>,
    /// The scene of a run that is one room.
    trial_room: Option<String>,
    state: State,
    events: Vec<Event>,
}

/// The parts of a run that a tick reads and never changes.
#[derive(Clone, Copy)]
struct Rules<'a> {
    content: &'a Content,
    setup: &'a Setup,
    mode: &'a Mode,
    difficulty: &'a Difficulty,
    hero: &'a Hero,
    weapon: &'a Weapon,
    floor: &'a Floor,
    next_floor: Option<&'a Floor>,
}

impl Run {
    pub fn new(content: Arc<Content>, setup: Setup) -> Result<Self, FloorError> {
        Self::on(content, setup, None)
    }

    /// A run in the one room `rooms/<name>.rgs`, with its enemies or its treasure.
    pub fn trial(content: Arc<Content>, setup: Setup, room: &str) -> Result<Self, FloorError> {
        Self::on(content, setup, Some(room))
    }

    /// Advances by one tick. A run that has ended stays as it is.
    pub fn tick(&mut self, input: Input) {
        self.events.clear();
        if self.state.outcome.is_some() {
            return;
        }
        let rules = Rules::new(&self.content, &self.setup, &self.floors, self.state.depth);
        let (state, events) = (&mut self.state, &mut self.events);
        state.now = state.now + Ticks(1);
        let terrain = state.terrain(rules.floor);
        state.player.travel(input, rules.hero, terrain, events);
        state.keep_player_clear(rules);
        state.player.shoot(input, rules.hero, rules.weapon, &mut state.shots, events);
        state.enter_room(rules, events);
        state.move_enemies(rules, events);
        state.move_shots(rules, events);
        state.move_bullets(rules, events);
        state.settle_fight(rules, events);
        state.take_augment(input, events);
        state.descend(rules, events);
        state.player.held = input;
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn floor(&self) -> &Arc<Floor> {
        &self.floors[self.state.depth.0 as usize]
    }

    /// Every floor of the run, from the first down.
    pub fn floors(&self) -> &[Arc<Floor>] {
        &self.floors
    }

    /// The room the player is in.
    pub fn room(&self) -> &Room {
        self.floor().room(self.state.room)
    }

    pub fn realm(&self) -> &Realm {
        &self.content.realms[&self.floor().realm]
    }

    pub fn hero(&self) -> &Hero {
        self.rules().hero
    }

    pub fn weapon(&self) -> &Weapon {
        self.rules().weapon
    }

    pub fn terrain(&self) -> Terrain<'_> {
        self.state.terrain(self.floor())
    }

    /// A fingerprint of the content, the floor and the state, equal on every machine.
    pub fn hash(&self) -> u64 {
        digest(&(digest(&*self.content), digest(&**self.floor()), &self.setup, &self.state))
    }

    /// Puts an augment on, as if it had been taken from a pedestal.
    pub(crate) fn wear(&mut self, augment: Augment) {
        self.state.player.take(augment, 0);
    }

    fn on(content: Arc<Content>, setup: Setup, room: Option<&str>) -> Result<Self, FloorError> {
        let floors = floors_of(&content, &setup, room)?;
        let state = State::new(Rules::new(&content, &setup, &floors, Depth(0)));
        Ok(Self { content, setup, floors, trial_room: room.map(str::to_owned), state, events: Vec::new() })
    }

    fn rules(&self) -> Rules<'_> {
        Rules::new(&self.content, &self.setup, &self.floors, self.state.depth)
    }
}

fn floors_of(
    content: &Content,
    setup: &Setup,
    trial_room: Option<&str>,
) -> Result<Vec<Arc<Floor>>, FloorError> {
    if let Some(room) = trial_room {
        return Ok(vec![Arc::new(Plan::new(content, setup, Depth(0))?.trial(room)?)]);
    }
    let count = content.modes.get(&setup.mode).map_or(1, |mode| mode.floors.len() as u32);
    (0..count).map(|depth| Plan::new(content, setup, Depth(depth))?.generate().map(Arc::new)).collect()
}

impl<'a> Rules<'a> {
    /// What multiplies the health of enemies on this floor.
    fn toughness(self) -> f32 {
        self.difficulty.enemy_health * (1.0 + self.mode.enemy_health_per_depth * self.floor.depth.0 as f32)
    }

    fn new(content: &'a Content, setup: &'a Setup, floors: &'a [Arc<Floor>], depth: Depth) -> Self {
        let mode = &content.modes[&setup.mode];
        let hero = &content.heroes[&mode.hero];
        Self {
            content,
            setup,
            mode,
            difficulty: &content.difficulties[&setup.difficulty],
            hero,
            weapon: &content.weapons[&hero.weapon],
            floor: &floors[depth.0 as usize],
            next_floor: floors.get(depth.0 as usize + 1).map(Arc::as_ref),
        }
    }
}
