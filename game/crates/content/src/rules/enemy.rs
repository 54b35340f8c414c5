//! A kind of enemy, as a designer writes it.

use crate::{Content, prelude::*};
use ashroot_core::time::Ticks;

/// How long an enemy takes to appear, and a boss to change phase. It does nothing meanwhile.
pub const ENTRANCE_TIME: Ticks = Ticks(60);

/// An enemy or a boss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e611cf3-799a-466a-96ed-34951325c588")]
#[serde(deny_unknown_fields)]
pub struct EnemyDef {
    /// Shown on the boss bar and the death screen.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// Its model, with its feet at the origin, facing +Z.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefab: String,
    /// On the first floor at normal difficulty.
    #[reflect(min_value = 0.1, max_value = 100000.0)]
    pub health: f32,
    /// Metres a second.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub speed: f32,
    /// Metres from its axis to where it is hit and where it meets walls.
    #[reflect(min_value = 0.25, max_value = 2.5)]
    pub radius: f32,
    /// Metres.
    #[reflect(min_value = 0.8, max_value = 10.0)]
    pub height: f32,
    /// What it does as its health falls. Most enemies have one phase.
    pub phases: Vec<Phase>,
    /// Metres from which it attacks. `InRange` and `Chase` read it.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    #[serde(default = "range")]
    pub range: f32,
    /// Metres within which it notices a player that it can see, or that fires. Until then it wanders. At 0 it always knows.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[serde(default)]
    pub sight: f32,
    /// Degrees a second.
    #[reflect(min_value = 10.0, max_value = 720.0)]
    #[serde(default = "turn_rate")]
    pub turn_rate: f32,
    /// Degrees of its front that a shield covers. Shots glance off it; the sword and blasts do not.
    #[reflect(min_value = 0.0, max_value = 270.0)]
    #[serde(default)]
    pub guard: f32,
    /// The share of a shot's damage that it shrugs off. The sword's it takes in full.
    #[reflect(min_value = 0.0, max_value = 0.9)]
    #[serde(default)]
    pub resistance: f32,
    /// How many more come with it.
    #[reflect(min_value = 0.0, max_value = 12.0)]
    #[serde(default)]
    pub pack: u32,
    /// The round that it walks where its marker has no waypoints.
    #[serde(default)]
    pub round: PatrolShape,
    /// What appears on walkable ground nearby when it dies; 12 at most. These do not split in turn.
    #[reflect(tag = "enemies")]
    #[serde(default)]
    pub splits_into: Vec<String>,
    /// What it yields, in a mode with builds.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    #[serde(default)]
    pub amber: u32,
    /// How it appears.
    #[serde(default, serialize_with = "cosmetic")]
    pub entrance: Entrance,
    /// Shown under its title as it appears. One that has an epithet takes 2.5 s to, and cannot be hurt meanwhile.
    #[serde(default, serialize_with = "cosmetic_wording")]
    pub epithet: String,
}

/// The round of an enemy that patrols by nature.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumMessage,
)]
#[type_uuid(id = "6fb46065-bd8d-40b6-bf46-ebcf68bffbd6")]
#[serde(deny_unknown_fields)]
pub enum PatrolShape {
    /// None: it goes where its tree takes it.
    #[default]
    Free,
    /// To and fro along one line.
    BackAndForth,
    /// Round the middle of the room.
    Loop,
}

/// How an enemy is seen to appear.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumMessage,
)]
#[type_uuid(id = "bd4139fd-5459-4027-9bfe-e4ce068f9789")]
#[serde(deny_unknown_fields)]
pub enum Entrance {
    /// It grows out of the ground.
    #[default]
    Rises,
    /// It bounds in from far off.
    Leaps,
    /// It winds up out of the ground.
    Uncoils,
    /// It shakes itself free of a heap.
    Bursts,
    /// It circles down from the sky.
    Swoops,
    /// It gathers out of specks of light.
    Gathers,
}

/// A stronger make of any enemy, outlined in its colour.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "acbf5308-b1f8-440f-a43e-43b3ece6b462")]
#[serde(deny_unknown_fields)]
pub struct Elite {
    /// For the console and the records.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// Its outline. Only the hue counts.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// How often it is drawn, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// Multiplies health.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub health: f32,
    /// Multiplies speed.
    #[reflect(min_value = 0.1, max_value = 3.0)]
    pub speed: f32,
    /// Multiplies radius and height.
    #[reflect(min_value = 0.5, max_value = 1.5)]
    pub size: f32,
    /// Added to what it yields.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub amber: u32,
    /// Trees that run beside its own.
    #[reflect(tag = "behaviors")]
    #[serde(default)]
    pub behaviors: Vec<String>,
}

/// A stretch of a fight. A change of phase clears the air of bullets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4fda85db-41e4-40fc-842f-a920a3c41290")]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// The share of health at which it begins: 1 for the first, and less for each next.
    #[reflect(min_value = 0.01, max_value = 1.0)]
    pub from_health: f32,
    /// The tree that drives it.
    #[reflect(tag = "behaviors")]
    pub behavior: String,
}

impl Default for EnemyDef {
    fn default() -> Self {
        let (title, prefab, health, speed, radius, height, phases, sight, guard, resistance) =
            Default::default();
        let (pack, round, splits_into, amber, entrance, epithet) = Default::default();
        Self {
            title,
            prefab,
            health,
            speed,
            radius,
            height,
            phases,
            range: range(),
            sight,
            turn_rate: turn_rate(),
            guard,
            resistance,
            pack,
            round,
            splits_into,
            amber,
            entrance,
            epithet,
        }
    }
}

impl EnemyDef {
    /// How long it takes to appear.
    pub fn entrance_time(&self) -> Ticks {
        if self.epithet.is_empty() { ENTRANCE_TIME } else { Ticks(150) }
    }
}

fn range() -> f32 {
    20.0
}

fn turn_rate() -> f32 {
    290.0
}

impl Definition for Elite {
    const FOLDER: &'static str = "elites";
}

impl Definition for EnemyDef {
    const FOLDER: &'static str = "enemies";

    fn audit(&self, _: &Content, audit: &mut Validator) {
        audit.require(self.splits_into.len() <= 12, "splits_into", "has more than 12 entries");
        let begins = self.phases.first().is_some_and(|phase| phase.from_health == 1.0);
        audit.require(begins, "phases", "needs a first phase with from_health: 1");
        for (index, pair) in self.phases.windows(2).enumerate() {
            let field = format!("phases[{}].from_health", index + 1);
            audit.require(
                pair[1].from_health < pair[0].from_health,
                field,
                "must be less than the phase before",
            );
        }
    }
}
