//! A kind of enemy, as a designer writes it.

use super::phase::{Phase, validate_phases};
use crate::{prelude::*, presentation::MAX_CARD_TEXT};
use ashroot_core::time::Ticks;

/// How long an enemy takes to appear, and a boss to change phase. It does nothing meanwhile.
pub const ENTRANCE_TIME: Ticks = Ticks(60);
/// How long an enemy with an epithet takes to appear.
const BOSS_ENTRANCE_TIME: Ticks = Ticks(150);
const MAX_SPLITS: usize = 12;

/// A kind of enemy or boss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e611cf3-799a-466a-96ed-34951325c588")]
#[serde(rename = "EnemyKind", deny_unknown_fields)]
pub struct EnemyDef {
    /// The enemy's name, which is shown on the boss bar and the death screen.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// The enemy's model, with its feet at the origin, facing +Z.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefab: String,
    /// The enemy's full health, on the first floor at normal difficulty.
    #[reflect(min_value = 0.1, max_value = 100000.0)]
    pub health: f32,
    /// The enemy's speed, in metres a second.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub speed: f32,
    /// The radius of the enemy's body in metres, both for being hit and for colliding with walls.
    #[reflect(min_value = 0.25, max_value = 4.5)]
    pub radius: f32,
    /// The height of the enemy's body, in metres.
    #[reflect(min_value = 0.8, max_value = 20.0)]
    pub height: f32,
    /// How the enemy behaves as its health falls. Most enemies have one phase.
    pub phases: Vec<Phase>,
    /// The distance from which the enemy attacks, in metres. The nodes `InRange` and `Chase` use it.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    #[serde(default = "default_range")]
    pub range: f32,
    /// The distance in metres within which the enemy notices a player that it can see, or who fires. Until
    /// then it wanders. At 0, it always knows where the player is.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[serde(default)]
    pub sight: f32,
    /// How fast the enemy turns, in degrees a second.
    #[reflect(min_value = 10.0, max_value = 720.0)]
    #[serde(default = "default_turn_rate")]
    pub turn_rate: f32,
    /// The angle in front of the enemy that its shield covers, in degrees. Shots bounce off the shield; the
    /// sword and explosions go through.
    #[reflect(min_value = 0.0, max_value = 270.0)]
    #[serde(default)]
    pub guard: f32,
    /// The share of a shot's damage that the enemy ignores. It takes the sword's damage in full.
    #[reflect(min_value = 0.0, max_value = 0.9)]
    #[serde(default)]
    pub resistance: f32,
    /// The shot types that do double damage to the enemy.
    #[reflect(tag = "shot_types")]
    #[serde(default)]
    pub weak_to: Vec<String>,
    /// The damage of the stomp with which the enemy answers a player who is too close to be fired at. At 0 it
    /// fires even so, and bullets that the player runs into before they have been seen pass through.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[serde(default = "default_stomp")]
    pub stomp: f32,
    /// How much of a wave's budget the enemy uses up, in a mode with a `ramp`. A first fight is drawn from the
    /// realm's cheapest kinds.
    #[reflect(min_value = 0.1, max_value = 100.0)]
    #[serde(default = "default_cost")]
    pub cost: f32,
    /// How many more enemies of this kind appear with each one.
    #[reflect(min_value = 0.0, max_value = 12.0)]
    #[serde(default)]
    pub pack: u32,
    /// The route that the enemy patrols if its marker has no waypoints.
    #[serde(default)]
    pub round: PatrolShape,
    /// How the enemy gets from one level of the ground to another.
    #[serde(default)]
    pub locomotion: Locomotion,
    /// The enemies that appear on walkable ground nearby when this one dies; 12 at most. They do not split
    /// again.
    #[reflect(tag = "enemies")]
    #[serde(default)]
    pub splits_into: Vec<String>,
    /// The amber that killing the enemy gives, in a mode with builds.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    #[serde(default)]
    pub amber: u32,
    /// The animation with which the enemy appears.
    #[serde(default, serialize_with = "cosmetic")]
    pub entrance: Entrance,
    /// A subtitle that is shown under the enemy's name as it appears. An enemy with an epithet takes 2.5 s to
    /// appear, and cannot be hurt meanwhile.
    #[serde(default, serialize_with = "cosmetic_wording")]
    pub epithet: String,
    /// One short sentence on how to beat the enemy, which is shown when it is first met, and in the journal. A
    /// control in braces, such as `{shield}`, is shown as the player's own key.
    #[serde(default, serialize_with = "cosmetic")]
    pub answer: String,
}

/// The route that an enemy patrols if its marker has no waypoints.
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
    /// The enemy does not patrol, and goes where its behaviour tree takes it.
    #[default]
    Free,
    /// The enemy walks back and forth along one line.
    BackAndForth,
    /// The enemy walks round the middle of the room.
    Loop,
}

/// How an enemy gets from one level of the ground to another.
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
#[type_uuid(id = "90f4ecf3-afb0-4378-89a1-ac8aa05d4c9b")]
#[serde(deny_unknown_fields)]
pub enum Locomotion {
    /// The enemy takes ramps and stairs, and drops off ledges.
    #[default]
    Walks,
    /// The enemy also jumps onto the ledges and over the gaps that a player can.
    Jumps,
    /// The enemy also climbs straight up, by as much as 9 m.
    Climbs,
    /// The enemy flies this many metres above the ground, or above the player's ground if that is higher.
    Flies(#[reflect(display_name = "Altitude", min_value = 0.5, max_value = 12.0)] f32),
}

/// The animation with which an enemy appears.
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
    /// The enemy grows out of the ground.
    #[default]
    Rises,
    /// The enemy leaps in from far away.
    Leaps,
    /// The enemy spirals up out of the ground.
    Uncoils,
    /// The enemy shakes itself free of a heap.
    Bursts,
    /// The enemy circles down from the sky.
    Swoops,
    /// The enemy forms out of specks of light.
    Gathers,
}

/// A modifier that makes any enemy stronger, and outlines it in a color.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "acbf5308-b1f8-440f-a43e-43b3ece6b462")]
#[serde(deny_unknown_fields)]
pub struct Elite {
    /// The elite's name, which is shown in the console and the records.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// The color of the enemy's outline. Only its hue matters.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// How often this kind of elite is drawn, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// Multiplies the enemy's health.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub health: f32,
    /// Multiplies the enemy's speed.
    #[reflect(min_value = 0.1, max_value = 3.0)]
    pub speed: f32,
    /// Multiplies the enemy's radius and height.
    #[reflect(min_value = 0.5, max_value = 1.5)]
    pub size: f32,
    /// The amber that is added to what killing the enemy gives.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub amber: u32,
    /// Behaviour trees that run alongside the enemy's own.
    #[reflect(tag = "behaviors")]
    #[serde(default)]
    pub behaviors: Vec<String>,
}

impl Default for EnemyDef {
    fn default() -> Self {
        Self {
            title: String::new(),
            prefab: String::new(),
            health: 0.0,
            speed: 0.0,
            radius: 0.0,
            height: 0.0,
            phases: Vec::new(),
            range: default_range(),
            sight: 0.0,
            turn_rate: default_turn_rate(),
            guard: 0.0,
            resistance: 0.0,
            weak_to: Vec::new(),
            stomp: default_stomp(),
            cost: default_cost(),
            pack: 0,
            round: PatrolShape::default(),
            locomotion: Locomotion::default(),
            splits_into: Vec::new(),
            amber: 0,
            entrance: Entrance::default(),
            epithet: String::new(),
            answer: String::new(),
        }
    }
}

impl EnemyDef {
    /// How long this enemy takes to appear.
    pub fn entrance_time(&self) -> Ticks {
        if self.epithet.is_empty() { ENTRANCE_TIME } else { BOSS_ENTRANCE_TIME }
    }
}

fn default_stomp() -> f32 {
    2.0
}

fn default_cost() -> f32 {
    1.5
}

fn default_range() -> f32 {
    20.0
}

fn default_turn_rate() -> f32 {
    290.0
}

impl Definition for Elite {
    const FOLDER: &'static str = "elites";
}

impl Definition for EnemyDef {
    const FOLDER: &'static str = "enemies";

    fn validate(&self, validator: &mut Validator) {
        validator.require_at_most(MAX_SPLITS, &self.splits_into, "splits_into");
        let message = format!("an answer has at most {MAX_CARD_TEXT} characters");
        validator.require(self.answer.chars().count() <= MAX_CARD_TEXT, "answer", message);
        for (index, id) in self.weak_to.iter().enumerate() {
            let is_first = !self.weak_to[..index].contains(id);
            validator.require(
                is_first,
                format!("weak_to[{index}]"),
                format!("\"{id}\" is in the list twice"),
            );
        }
        validate_phases(&self.phases, validator);
    }
}
