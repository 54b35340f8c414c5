//! A player: their body, health, attributes, belongings and warnings.

mod active_effects;
mod build;
mod companion;
mod flow;
mod gear;
mod inventory;
mod placed_shield;
mod sword_arc;

pub use active_effects::ActiveEffects;
pub(crate) use build::Situation;
pub use companion::Companion;
pub use flow::Flow;
pub use gear::{Gear, Orb, TimedBonus};
pub use inventory::Inventory;
pub use placed_shield::PlacedShield;
pub use sword_arc::SwordArc;

use crate::{
    bullet::Hurtbox,
    event::{Event, PlayerDamageCause},
    fairness::{FieldOfView, Frustum, ThreatRing},
    input::{CameraBoom, Input},
    threat::Warning,
};
use active_effects::EffectMemory;
use ashroot_content::{
    BulletClass, Content, HIGH_GROUND, Hero, ItemEffect,
    augment::{Attributes, Augment},
};
use ashroot_core::{
    ids::{PlayerId, ThreatId},
    math::{Vec3, direction, distance_xz, up},
    rng::Rng,
    seed::Seed,
    time::Ticks,
};
use ashroot_level::{
    dungeon::RoomId,
    loot::Item,
    space::{Body, Cylinder, NavGrid},
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Metres from the feet to the eye.
pub const EYE_HEIGHT: f32 = 1.65;
/// Metres within which a pit is a threat.
const PIT_WARNING_RANGE: i32 = 5;
/// A player who runs off a gallery can fall into a pit that begins this many metres below it.
const PIT_WARNING_DEPTH: f32 = 8.0;

/// Every timer and cooldown here counts down.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub body: Body,
    pub yaw: f32,
    pub pitch: f32,
    /// The room that the player is in. In a corridor, it is the one that they left.
    pub room: RoomId,
    pub health: f32,
    pub mana: f32,
    /// Set in the tick in which their health runs out. A dead player takes no part until the next floor.
    pub is_dead: bool,
    /// What dealt the last blow.
    pub killer: Option<PlayerDamageCause>,
    /// The augments that they wear.
    pub augments: Vec<Augment>,
    /// Their attributes at this moment, with all their effects.
    pub attributes: Attributes,
    #[serde(skip)]
    pub effects: Arc<ActiveEffects>,
    pub inventory: Inventory,
    pub gear: Gear,
    pub companion: Option<Companion>,
    pub flow: Flow,
    /// What is coming at them from outside their view.
    pub ring: ThreatRing,
    pub run_stats: RunStats,
    /// Stored dashes. The fraction is the one that is being recharged.
    pub dashes: f32,
    pub dash_timer: Ticks,
    /// The time after a dash in which they still pass through what a dash passes through.
    pub linger_timer: Ticks,
    /// The safe time after a hit or a time stop.
    pub invulnerable_timer: Ticks,
    /// The time in which enemies do not know where they are.
    pub invisible_timer: Ticks,
    pub sword_cooldown: Ticks,
    pub is_aiming: bool,
    pub is_shielded: bool,
    /// The time that is left of a shield that is not held.
    pub shield_timer: Ticks,
    pub placed_shield: Option<PlacedShield>,
    /// What the hazard that they stand in multiplies their running speed by.
    pub ground_speed_factor: f32,
    /// Whether they have been away from the portal since it opened, so that stepping into it leads down.
    pub is_exit_armed: bool,
    pub(crate) input: Input,
    /// The input of the tick before, which tells a press from a hold. Each tick sets it anew.
    #[serde(skip)]
    pub(crate) previous_input: Input,
    pub(crate) movement: MovementState,
    pub(crate) trigger: TriggerState,
    /// The random stream of their weapon, items and reactions.
    pub(crate) rng: Rng,
    pub(crate) effect_memory: EffectMemory,
    /// One for each hazard of their room.
    pub(crate) hazard_warnings: Vec<HazardWarning>,
    /// What they have been shown of the pits near them, which count as one threat.
    pub(crate) pit_warning: Option<HazardWarning>,
    /// The second between two burns from a hazard.
    pub(crate) burn_cooldown: Ticks,
    /// The square of the fog of war that they were last in.
    pub(crate) fog_square: Option<[i32; 2]>,
    augment_slots: usize,
}

/// A player's own figures for the run.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct RunStats {
    pub kills: u32,
    /// Hits taken.
    pub hits_taken: u32,
    /// Threats that passed through the player for want of warning.
    pub forgiven_hits: u32,
    pub grazes: u32,
    pub shots: u32,
    pub amber_earned: u32,
    pub amber_spent: u32,
}

/// What the movement system remembers of a player.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct MovementState {
    /// The height of the ground that they last stood on.
    pub ground_height: f32,
    /// Where they last stood on ground that stays in place, and has a way back.
    pub last_foothold: Vec3,
    pub air_jumps_left: u32,
    /// The time after leaving an edge in which a jump still works.
    pub coyote_timer: Ticks,
    /// The time for which a press that came too early is remembered.
    pub jump_buffer: Ticks,
    pub dash_buffer: Ticks,
    pub dash_direction: Vec3,
    /// The time in which a launch cannot be steered against.
    pub launch_timer: Ticks,
}

/// What the weapon system remembers of a player.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct TriggerState {
    /// Seconds until the weapon is ready.
    pub cooldown: f32,
    /// The time for which a press that has not been fired yet is remembered.
    pub press_buffer: Ticks,
    /// The beat that this press was on.
    pub beat: Option<u32>,
    pub held_for: Ticks,
    /// How many shots in a row have hit, and the time until that is forgotten.
    pub hit_streak: u32,
    pub streak_timer: Ticks,
}

/// What a player has been shown of one hazard.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct HazardWarning {
    pub threat: ThreatId,
    pub warning: Warning,
    pub last_shown: Ticks,
}

pub(crate) fn living(players: &[Player]) -> impl Iterator<Item = &Player> + Clone {
    players.iter().filter(|player| !player.is_dead)
}

pub(crate) fn living_mut(players: &mut [Player]) -> impl Iterator<Item = &mut Player> {
    players.iter_mut().filter(|player| !player.is_dead)
}

/// The living player who is nearest to a point. An invisible player counts only if there is no other.
pub(crate) fn choose_target(players: &[Player], point: Vec3) -> Option<&Player> {
    living(players).min_by(|a, b| {
        let by_visibility = a.invisible_timer.is_running().cmp(&b.invisible_timer.is_running());
        by_visibility.then(distance_xz(a.body.feet, point).total_cmp(&distance_xz(b.body.feet, point)))
    })
}

impl Player {
    pub(crate) fn new(id: PlayerId, hero: &Hero, content: &Content, run_seed: Seed) -> Self {
        let base = Attributes::base(hero, &content.weapons[&hero.weapon]);
        let mut player = Self {
            id,
            body: Body::new(Cylinder::PLAYER, Vec3::zeros()),
            yaw: 0.0,
            pitch: 0.0,
            room: RoomId(0),
            health: base.max_health,
            mana: base.max_mana,
            is_dead: false,
            killer: None,
            augments: Vec::new(),
            attributes: base,
            inventory: Inventory::default(),
            gear: Gear::default(),
            companion: None,
            flow: Flow::default(),
            ring: ThreatRing::default(),
            run_stats: RunStats::default(),
            dashes: hero.dash.charges as f32,
            dash_timer: Ticks(0),
            linger_timer: Ticks(0),
            invulnerable_timer: Ticks(0),
            invisible_timer: Ticks(0),
            sword_cooldown: Ticks(0),
            is_aiming: false,
            is_shielded: false,
            shield_timer: Ticks(0),
            placed_shield: None,
            ground_speed_factor: 1.0,
            is_exit_armed: false,
            input: Input::default(),
            previous_input: Input::default(),
            movement: MovementState::default(),
            trigger: TriggerState::default(),
            rng: run_seed.derive("arms", id.0.into()).rng(),
            effects: Arc::default(),
            effect_memory: EffectMemory::default(),
            hazard_warnings: Vec::new(),
            pit_warning: None,
            burn_cooldown: Ticks(0),
            fog_square: None,
            augment_slots: hero.augment_slots as usize,
        };
        player.update_effects(hero, content);
        player
    }

    pub fn eye(&self) -> Vec3 {
        self.body.feet + up(EYE_HEIGHT)
    }

    /// The unit vector that they look along.
    pub fn aim(&self) -> Vec3 {
        direction(self.yaw, self.pitch)
    }

    pub fn frustum(&self, field_of_view: FieldOfView) -> Frustum {
        Frustum::new(self.eye(), self.yaw, self.pitch, field_of_view)
    }

    pub fn hurtbox(&self, hero: &Hero) -> Hurtbox {
        let shape = Cylinder { radius: hero.hurt_radius, height: EYE_HEIGHT };
        Hurtbox { player: self.id, feet: self.body.feet, shape, graze: hero.mana.graze_reach }
    }

    /// Their position on the ground that they last stood on. Enemies aim there, so a jump does not draw fire upwards.
    pub fn ground_position(&self) -> Vec3 {
        Vec3::new(self.body.feet.x, self.movement.ground_height, self.body.feet.z)
    }

    /// What enemies aim at: their decoy, or else their own position on the ground.
    pub fn target_position(&self) -> Vec3 {
        self.placed_shield.filter(|shield| shield.is_decoy).map_or(self.ground_position(), |decoy| decoy.feet)
    }

    /// From 0 to 1: how far they have drawn a weapon that charges.
    pub fn draw(&self) -> f32 {
        (self.trigger.held_for.seconds() * self.attributes.fire_rate).min(1.0)
    }

    /// Whether the ground that they last stood on is high ground, as seen from some feet.
    pub fn has_high_ground_over(&self, feet: Vec3) -> bool {
        self.movement.ground_height - feet.y >= HIGH_GROUND
    }

    /// A point just over the edge of the nearest pit that they could soon fall into.
    pub fn nearest_pit_edge(&self, nav_grid: &NavGrid) -> Option<Vec3> {
        nav_grid.nearest_pit_edge(self.ground_position(), PIT_WARNING_RANGE, PIT_WARNING_DEPTH)
    }

    /// Whether they are neither in the air nor on a platform over a pit.
    pub(crate) fn stands_on_ground(&self, nav_grid: &NavGrid) -> bool {
        self.body.grounded && nav_grid.is_over_ground(self.body.feet)
    }

    /// Where their camera was in the last tick.
    pub fn camera_boom(&self) -> CameraBoom {
        self.input.boom
    }

    /// The index of the shot type that they have chosen.
    pub fn shot_type(&self) -> u8 {
        self.input.shot_type
    }

    pub fn is_wounded(&self) -> bool {
        self.health < self.attributes.max_health - 1e-3
    }

    pub fn can_be_hurt(&self) -> bool {
        !self.dash_timer.is_running() && !self.safe_time().is_running()
    }

    /// No dash passes through a heavy bullet.
    pub fn can_be_hurt_by(&self, class: BulletClass) -> bool {
        if class == BulletClass::Heavy { !self.invulnerable_timer.is_running() } else { self.can_be_hurt() }
    }

    /// What is left of the safe time after a hit, a time stop or a dash.
    pub fn safe_time(&self) -> Ticks {
        self.invulnerable_timer.max(self.linger_timer)
    }

    /// Whether they would pick an item up, or else leave it lying.
    pub fn wants_item(&self, item: &Item, content: &Content) -> bool {
        let Item::Kind(id) = item else { return true };
        let Some(definition) = content.items.get(id) else { return false };
        match definition.effect {
            ItemEffect::Heal(_) => self.is_wounded() && self.attributes.potion_healing > 0.0,
            ItemEffect::Boost(_) => self.gear.boosts.get(id).is_none_or(|&count| count < definition.most),
            ItemEffect::Orbs { .. } => self.gear.orbs.len() < definition.most as usize,
            ItemEffect::Bomb { .. } | ItemEffect::Invisibility(_) | ItemEffect::TimeStop(_) => {
                self.inventory.count(id) < definition.most
            }
        }
    }

    /// Whether the numbers that the rules divide or index by are usable, which those from a file may not be.
    pub(crate) fn is_consistent(&self) -> bool {
        self.augment_slots > 0
            && self.gear.orbs.iter().all(|orb| orb.hits_left > 0)
            && self.inventory.is_consistent()
    }

    /// Whether a button went down in this tick.
    pub(crate) fn pressed(&self, button: impl Fn(&Input) -> bool) -> bool {
        button(&self.input) && !button(&self.previous_input)
    }

    /// Stands the player somewhere, at rest.
    pub(crate) fn teleport(&mut self, feet: Vec3) {
        self.body = Body::new(Cylinder::PLAYER, feet);
        self.movement.ground_height = feet.y;
        self.movement.last_foothold = feet;
        self.dash_timer = Ticks(0);
    }

    /// Turns the player to look along a yaw, at the horizon.
    pub(crate) fn face(&mut self, yaw: f32) {
        self.yaw = yaw;
        self.pitch = 0.0;
    }

    pub(crate) fn gain_mana(&mut self, mana: f32) {
        self.mana = (self.mana + mana).min(self.attributes.max_mana).max(0.0);
    }

    pub(crate) fn heal(&mut self, health: f32, events: &mut Vec<Event>) {
        if self.is_wounded() && self.health > 0.0 {
            let health = health.min(self.attributes.max_health - self.health);
            self.health += health;
            events.push(Event::Healed { player: self.id, health });
        }
    }

    pub(crate) fn turn_invisible(&mut self, seconds: f32) {
        self.invisible_timer = self.invisible_timer.max(Ticks::from_seconds(seconds));
    }
}
