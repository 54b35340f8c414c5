//! A run: its state, and the tick that moves it.

mod event;
mod fight;
mod harm;
mod progress;
mod reload;
mod state;

pub use event::Event;
pub use state::{Outcome, Pedestal, RoomState, State, Tally};

use crate::{
    augment::Augment,
    bullet::Swarm,
    content::{Content, Difficulty, Hero, Mode, Realm, Weapon},
    dungeon::{Depth, Floor, FloorError, Plan, Room, Setup},
    enemy::Enemy,
    input::Input,
    math::{Vec3, apart, turn_between, yaw_of},
    seed::{Seed, digest},
    sight::Audit,
    space::Terrain,
    time::{DT, Ticks},
};
use std::sync::Arc;

/// Radians to either side within which an enemy is on any screen.
const IN_FRONT: f32 = 0.68;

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
    audit: Audit,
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
        state.player.shoot(
            input,
            rules.hero,
            rules.weapon,
            (terrain, &state.enemies),
            &mut state.shots,
            events,
        );
        state.player.gain_mana(rules.hero.mana.regeneration * DT, rules.hero);
        state.enter_room(rules, events);
        state.move_enemies(rules, events);
        state.move_shots(rules, events);
        state.move_bullets(rules, events);
        state.settle_fight(rules, events);
        state.take_augment(input, events);
        state.descend(rules, events);
        state.warn(rules, events);
        state.player.held = input;
        self.audit.observe(state.now, events);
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

    /// The enemies in front of the player with no solid before them.
    pub fn enemies_in_sight(&self) -> impl Iterator<Item = &Enemy> {
        let player = &self.state.player;
        self.state.enemies.iter().filter(move |enemy| {
            turn_between(player.yaw, yaw_of(enemy.body.feet - player.eye())).abs() < IN_FRONT
                && self.terrain().is_clear(player.eye(), enemy.body.middle())
        })
    }

    /// While no enemy is in sight, the yaw of the nearest, so that nobody hunts for the last one.
    pub fn pointer(&self) -> Option<f32> {
        let feet = self.state.player.body.feet;
        let places = self.state.enemies.iter().map(|enemy| enemy.body.feet);
        let nearest = places.min_by(|a, b| apart(*a, feet).total_cmp(&apart(*b, feet)))?;
        self.enemies_in_sight().next().is_none().then(|| yaw_of(nearest - feet))
    }

    /// Hits that had less than 0.4 s of warning, by an audit of the events. Anything but 0 is a fault.
    pub fn unwarned_hits(&self) -> u32 {
        self.audit.unwarned_hits
    }

    /// Turns the warning rule off, to show that the audit notices.
    pub fn show_no_mercy(&mut self) {
        self.state.merciless = true;
    }

    /// A fingerprint of the content, the floor and the state, equal on every machine.
    pub fn hash(&self) -> u64 {
        digest(&(digest(&*self.content), digest(&**self.floor()), &self.setup, &self.state))
    }

    /// Puts an augment on, as if it had been taken from a pedestal.
    pub(crate) fn wear(&mut self, augment: Augment) {
        self.state.player.take(augment, 0);
    }

    /// Begins a trial that has not been ticked yet with other patterns, other dice and another start.
    pub(crate) fn vary(&mut self, content: Arc<Content>, seed: Seed, start: Vec3) {
        (self.content, self.setup.seed) = (content, seed);
        self.state.player.place(start);
    }

    pub(crate) fn bullets_mut(&mut self) -> &mut Swarm {
        &mut self.state.bullets
    }

    fn on(content: Arc<Content>, setup: Setup, room: Option<&str>) -> Result<Self, FloorError> {
        let floors = floors_of(&content, &setup, room)?;
        let state = State::new(Rules::new(&content, &setup, &floors, Depth(0)));
        Ok(Self {
            content,
            setup,
            floors,
            trial_room: room.map(str::to_owned),
            state,
            events: Vec::new(),
            audit: Audit::default(),
        })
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
