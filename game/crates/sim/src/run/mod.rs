//! A run: content, floors and a world, and the three ways to change them.
//!
//! Once a run has begun, only [`Run::tick`], [`Run::command`] and [`Run::reload`] change it, and a recording keeps
//! all three. So saves, replays, the bot and the lab agree on every machine.

mod audit;
mod carryover;
mod command;
mod console;
mod floors;
mod player_view;
mod reload;
mod setup;
mod snapshot;

pub use crate::systems::offers::Refusal;
pub use audit::{Audit, Readability};
pub use carryover::Carryover;
pub use command::Command;
pub use floors::FloorJob;
pub use player_view::PlayerView;
pub use snapshot::{RULES_VERSION, Snapshot};

use crate::{
    context::TickContext,
    correction::Correction,
    event::Event,
    heat::HeatRules,
    input::Input,
    systems,
    tick::tick,
    world::{Barriers, World},
};
use ashroot_content::{Content, Hero, Mode, Realm};
use ashroot_core::{
    hash::hash_of,
    ids::{Depth, PlayerId},
    time::Ticks,
};
use ashroot_level::{
    dungeon::{Floor, RunSetup},
    space::{CollisionWorld, NavGrid},
};
use floors::Floors;
use std::sync::Arc;

/// One attempt, from the first room to victory or death.
#[derive(Clone, Debug)]
pub struct Run {
    scenario: Scenario,
    world: World,
    events: Vec<Event>,
    audit: Option<Audit>,
}

/// What a run is played on. No system changes it.
#[derive(Clone, Debug)]
struct Scenario {
    content: Arc<Content>,
    setup: RunSetup,
    floors: Floors,
    barriers: Barriers,
    heat: HeatRules,
    /// The id of the scene, in a run that is one room.
    single_room: Option<String>,
}

impl Scenario {
    fn new(content: Arc<Content>, setup: RunSetup, floors: Floors, single_room: Option<String>) -> Self {
        Self {
            heat: HeatRules::new(&content, &setup),
            content,
            setup,
            floors,
            barriers: Barriers::default(),
            single_room,
        }
    }

    fn hero_id(&self) -> &str {
        self.setup.hero.as_ref().unwrap_or(&self.content.modes[&self.setup.mode].hero)
    }

    fn move_platforms(&mut self, world: &World) {
        let floor_state = &world.floor_state;
        self.barriers.arena_phase = floor_state.fight.map_or(0, |_| floor_state.arena.phase_at(world.now));
        self.barriers.platforms.update(world, &self.floors[world.floor_state.depth], &self.content);
    }

    fn context(&self, depth: Depth, now: Ticks) -> TickContext<'_> {
        let content = &*self.content;
        let mode = &content.modes[&self.setup.mode];
        TickContext {
            now,
            content,
            setup: &self.setup,
            mode,
            difficulty: &content.difficulties[&self.setup.difficulty],
            hero: &content.heroes[self.setup.hero.as_ref().unwrap_or(&mode.hero)],
            heat: &self.heat,
            floor: &self.floors[depth],
            is_last_floor: self.floors.is_last(depth),
            barriers: &self.barriers,
        }
    }
}

impl Run {
    /// Advances by one tick, with an input for each player in the order of their ids. A player who has no input
    /// presses nothing. A run that has ended stays as it is.
    pub fn tick(&mut self, inputs: &[Input]) {
        self.advance(inputs, None);
    }

    /// As [`tick`](Self::tick), for the playback of a recording that the rules no longer reproduce.
    pub fn tick_corrected(&mut self, inputs: &[Input], correction: &Correction) {
        self.advance(inputs, Some(correction));
    }

    fn advance(&mut self, inputs: &[Input], correction: Option<&Correction>) {
        let Self { scenario, world, events, .. } = self;
        events.clear();
        if world.outcome.is_some() {
            return;
        }
        world.now = world.now + Ticks(1);
        let depth = world.floor_state.depth;
        scenario.move_platforms(world);
        let context = scenario.context(depth, world.now);
        let has_taken_exit = tick(world, inputs, correction, &context, events);
        if let Some(correction) = correction {
            correction.correct(world, &context, events);
        }
        if has_taken_exit {
            let next_depth = scenario.floors.descend(depth, &scenario.content, &scenario.setup);
            systems::floors::descend(world, &scenario.context(next_depth, world.now), events);
        }
        systems::floors::note_progress(world, events);
        if events
            .iter()
            .any(|event| matches!(event, Event::Unlocked { .. } | Event::Triggered { .. } | Event::Descended))
        {
            self.update_barriers();
        } else {
            // A player may have come into another room.
            scenario.move_platforms(world);
        }
        if let Some(mut audit) = self.audit.take() {
            audit.observe(self);
            self.audit = Some(audit);
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// What happened in the last tick or command.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The run as one player sees it.
    pub fn view(&self, player: PlayerId) -> PlayerView<'_> {
        PlayerView::new(self, player)
    }

    /// The run as its first player sees it, for tools that play alone.
    pub fn first_view(&self) -> PlayerView<'_> {
        self.view(PlayerId::FIRST)
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.scenario.content
    }

    pub fn setup(&self) -> &RunSetup {
        &self.scenario.setup
    }

    /// The floor that the players are on.
    pub fn floor(&self) -> &Arc<Floor> {
        &self.scenario.floors[self.world.floor_state.depth]
    }

    /// The floors of the run, from the first down. An endless run has none above the players'.
    pub fn floors(&self) -> &[Arc<Floor>] {
        self.scenario.floors.held()
    }

    /// In an endless run, the making of the next floor. Unless another thread has finished that by then, the
    /// tick that goes down does it.
    pub fn next_floor_job(&self) -> Option<FloorJob> {
        self.scenario.floors.job_below(self.world.floor_state.depth, self.content(), self.setup())
    }

    pub fn realm(&self) -> &Realm {
        &self.content().realms[&self.floor().realm]
    }

    pub fn mode(&self) -> &Mode {
        &self.content().modes[&self.setup().mode]
    }

    pub fn hero(&self) -> &Hero {
        &self.content().heroes[self.hero_id()]
    }

    pub fn hero_id(&self) -> &str {
        self.scenario.hero_id()
    }

    /// All that is solid now.
    pub fn collision(&self) -> CollisionWorld<'_> {
        self.scenario.barriers.collision(self.floor(), &self.world.floor_state)
    }

    /// The ground as it is now. In a boss's room that has changed, it covers only that room.
    pub fn nav_grid(&self) -> &NavGrid {
        self.context().nav_grid()
    }

    pub fn is_endless(&self) -> bool {
        self.scenario.floors.is_endless()
    }

    /// Whether the boss's seals have all that the realm's goal asks for.
    pub fn is_goal_met(&self) -> bool {
        systems::locks::is_goal_met(&self.world.players, &self.world.floor_state, &self.context())
    }

    /// The amber for salvaging the offer on a pedestal, or none if that cannot be done.
    pub fn salvage_value(&self, pedestal: usize) -> Option<u32> {
        systems::offers::salvage_value(&self.world.loot.pedestals[pedestal], &self.context())
    }

    /// None unless the run was begun [`with_audit`](Self::with_audit).
    pub fn audit(&self) -> Option<&Audit> {
        self.audit.as_ref()
    }

    /// The audit's count of hits that had less than 0.4 s of warning.
    pub fn unwarned_hits(&self) -> Option<u32> {
        self.audit().map(Audit::unwarned_hits)
    }

    /// A copy to try moves in, which has no audit to slow it.
    pub fn fork(&self) -> Self {
        Self { scenario: self.scenario.clone(), world: self.world.clone(), events: Vec::new(), audit: None }
    }

    /// The hash of the content's rules, the floor and the world. It is equal on every machine.
    pub fn hash(&self) -> u64 {
        hash_of(&(self.content().rules_hash(), hash_of(&**self.floor()), self.setup(), &self.world))
    }

    fn context(&self) -> TickContext<'_> {
        self.scenario.context(self.world.floor_state.depth, self.world.now)
    }

    fn update_barriers(&mut self) {
        self.scenario.barriers = Barriers::new(self.floor(), &self.world.floor_state, self.content());
        self.scenario.move_platforms(&self.world);
    }
}
