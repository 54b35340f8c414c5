//! A run: its state, and the tick that moves it.

mod arms;
mod bout;
mod console;
mod event;
mod fight;
mod floors;
mod fog;
mod gather;
mod harm;
mod items;
mod killer;
mod menaces;
mod muster;
mod perils;
mod progress;
mod reactions;
mod reload;
mod rules;
mod snapshot;
mod state;
mod trade;
mod wounds;

pub use console::Command;
pub use event::Event;
pub use floors::FloorJob;
pub use fog::FogOfWar;
pub use killer::{Killer, DamageKind};
pub use perils::Bomb;
pub use reactions::StatusPatch;
pub use snapshot::{RULES_VERSION, Snapshot};
pub use state::{Outcome, RoomState, World, RunStats};
pub use trade::{Pedestal, Refusal};

use crate::{
    augment::Augment,
    bullet::BulletPool,
    content::{Content, Hero, Mode, Realm, Weapon},
    dungeon::{Depth, Floor, FloorError, Room, Setup},
    enemy::Enemy,
    hazard::{Hazard, HazardEffect},
    input::Input,
    math::{Vec3, distance_xz, angle_delta, yaw_of},
    seed::{Seed, hash_of},
    sight::Audit,
    space::{Solid, CollisionWorld},
    time::Ticks,
};
use floors::Floors;
use rules::Rules;
use std::sync::Arc;

/// Radians to either side within which an enemy is on any screen.
const IN_FRONT: f32 = 0.68;

/// One attempt, from the first room to victory or death.
#[derive(Clone, Debug)]
pub struct Run {
    content: Arc<Content>,
    setup: Setup,
    floors: Floors,
    /// The solids of the locks that the state has not opened.
    barriers: Vec<Solid>,
    /// The scene of a run that is one room.
    trial_room: Option<String>,
    world: World,
    events: Vec<Event>,
    audit: Audit,
}

impl Run {
    pub fn new(content: Arc<Content>, setup: Setup) -> Result<Self, FloorError> {
        Self::on(content, setup, None)
    }

    /// A run in the one room `rooms/<name>.rgs`, with its enemies or its treasure.
    pub fn single_room(content: Arc<Content>, setup: Setup, room: &str) -> Result<Self, FloorError> {
        Self::on(content, setup, Some(room))
    }

    /// Advances by one tick. A run that has ended stays as it is.
    pub fn tick(&mut self, input: Input) {
        self.events.clear();
        if self.world.outcome.is_some() {
            return;
        }
        let rules = Rules::new(&self.content, &self.setup, &self.floors, &self.barriers, self.world.depth);
        let (state, events) = (&mut self.world, &mut self.events);
        state.now = state.now + Ticks(1);
        state.travel(input, rules, events);
        let terrain = state.terrain(rules);
        state.player.travel(input, rules.hero, terrain, events);
        state.keep_player_clear(rules);
        state.wear_off(rules);
        state.player.hold_shield(input, rules.hero, events);
        state.fire(input, rules, events);
        state.quicken(rules, events);
        state.swing(input, rules, events);
        state.enter_room(rules, events);
        state.handle_items(input, rules, events);
        state.move_enemies(rules, events);
        state.move_companion(rules, events);
        state.burn_fuses(rules, events);
        state.move_shots(rules, events);
        state.spin_orbs(events);
        state.pulse_patches(rules, events);
        state.bury(rules, events);
        state.move_bullets(rules, events);
        state.move_menaces(rules, events);
        state.meet_hazards(rules, events);
        state.settle_fight(rules, events);
        // Nothing heals, rewards or carries off a player who has just died.
        let is_alive = state.outcome != Some(Outcome::Died);
        if is_alive {
            state.react(rules, events);
            state.gather(rules, events);
            state.open_locks(rules, events);
            state.trade(input, rules, events);
        }
        state.warn(rules, events);
        state.warn_of_menaces(rules, events);
        state.warn_of_perils(rules, events);
        if rules.realm().fog_of_war {
            state.fog.lift(state.player.eye(), terrain);
        }
        if is_alive && state.take_exit(rules, events) {
            let floor = self.floors.descend(state.depth, &self.content, &self.setup);
            state.descend_to(&floor, &self.content, &self.content.modes[&self.setup.mode], events);
        }
        state.player.held = input;
        self.audit.observe(state.now, events);
        if events.iter().any(|event| matches!(event, Event::Unlocked { .. } | Event::Descended)) {
            self.barriers = self.world.barriers(self.floor());
        }
    }

    pub fn world(&self) -> &World {
        &self.world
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
        &self.floors[self.world.depth]
    }

    /// The floors of the run, from the first down. An endless run has none above the player's.
    pub fn floors(&self) -> &[Arc<Floor>] {
        self.floors.held()
    }

    /// In an endless run, the making of the next floor. Unless another thread has finished that by then, the
    /// tick that goes down does it.
    pub fn next_floor_job(&self) -> Option<FloorJob> {
        self.floors.job_below(self.world.depth, &self.content, &self.setup)
    }

    /// The room the player is in.
    pub fn room(&self) -> &Room {
        self.floor().room(self.world.room)
    }

    pub fn realm(&self) -> &Realm {
        &self.content.realms[&self.floor().realm]
    }

    pub fn hero(&self) -> &Hero {
        self.rules().hero
    }

    pub fn mode(&self) -> &Mode {
        self.rules().mode
    }

    /// The one in hand.
    pub fn weapon(&self) -> &Weapon {
        self.world.player.gear.weapon(self.hero(), &self.content).1
    }

    /// Its stem.
    pub fn weapon_id(&self) -> &str {
        self.world.player.gear.weapon(self.hero(), &self.content).0
    }

    pub fn collision(&self) -> CollisionWorld<'_> {
        self.world.terrain_of(self.floor(), &self.barriers)
    }

    pub fn is_endless(&self) -> bool {
        self.floors.is_endless()
    }

    /// The hazards of the player's room that have been in view or on the ring.
    pub fn hazards_shown(&self) -> impl Iterator<Item = (&Hazard, HazardEffect)> {
        let noticed =
            self.room().hazards.iter().zip(&self.world.notices).filter(|(_, notice)| notice.tag.shown > 0);
        noticed.map(|(hazard, _)| (hazard, self.content.hazards[&hazard.kind].effect))
    }

    /// The enemies in front of the player with no solid before them.
    pub fn enemies_in_sight(&self) -> impl Iterator<Item = &Enemy> {
        let player = &self.world.player;
        self.world.enemies.iter().filter(move |enemy| {
            angle_delta(player.yaw, yaw_of(enemy.body.feet - player.eye())).abs() < IN_FRONT
                && self.collision().is_clear(player.eye(), enemy.body.center())
        })
    }

    /// While no enemy is in sight, the yaw of the nearest, so that nobody hunts for the last one.
    pub fn nearest_enemy_yaw(&self) -> Option<f32> {
        let feet = self.world.player.body.feet;
        let places = self.world.enemies.iter().map(|enemy| enemy.body.feet);
        let nearest = places.min_by(|a, b| distance_xz(*a, feet).total_cmp(&distance_xz(*b, feet)))?;
        self.enemies_in_sight().next().is_none().then(|| yaw_of(nearest - feet))
    }

    /// Hits that had less than 0.4 s of warning, by an audit of the events. Anything but 0 is a fault.
    pub fn unwarned_hits(&self) -> u32 {
        self.audit.unwarned_hits
    }

    /// Turns the warning rule off, to show that the audit notices.
    pub fn show_no_mercy(&mut self) {
        self.world.merciless = true;
    }

    /// A fingerprint of the content, the floor and the state, equal on every machine.
    pub fn hash(&self) -> u64 {
        hash_of(&(self.content.rules_hash(), hash_of(&**self.floor()), &self.setup, &self.world))
    }

    /// Puts an augment on, as if it had been taken from a pedestal.
    pub(crate) fn wear(&mut self, augment: Augment) {
        self.world.player.take(augment, 0);
    }

    /// Begins a trial that has not been ticked yet with other patterns, other dice and another start.
    pub(crate) fn vary(&mut self, content: Arc<Content>, seed: Seed, start: Vec3) {
        (self.content, self.setup.seed) = (content, seed);
        self.world.player.place(start);
    }

    pub(crate) fn bullets_mut(&mut self) -> &mut BulletPool {
        &mut self.world.bullets
    }

    fn on(content: Arc<Content>, setup: Setup, room: Option<&str>) -> Result<Self, FloorError> {
        let floors = Floors::generate(&content, &setup, room, Depth(0))?;
        Ok(Self::upon(content, setup, floors, room))
    }

    fn upon(content: Arc<Content>, setup: Setup, floors: Floors, room: Option<&str>) -> Self {
        let state = World::new(Rules::new(&content, &setup, &floors, &[], Depth(0)));
        Self {
            barriers: state.barriers(&floors[Depth(0)]),
            content,
            setup,
            floors,
            trial_room: room.map(str::to_owned),
            world: state,
            events: Vec::new(),
            audit: Audit::default(),
        }
    }

    fn rules(&self) -> Rules<'_> {
        Rules::new(&self.content, &self.setup, &self.floors, &self.barriers, self.world.depth)
    }
}
