//! What a realm asks of the player: its goal, its waves and its hazards.

use crate::prelude::*;

/// What the player must do to leave a floor.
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
#[type_uuid(id = "2f9d7e53-a6b8-4c14-9f27-8e3a5d0c6bdd")]
pub enum Goal {
    /// Beat the boss, and step into its portal.
    #[default]
    Boss,
    /// The boss's doors are sealed until every other enemy is dead.
    AllEnemies,
    /// The boss's doors are sealed until the player brings this many runes. The boss's death opens stairs far
    /// from the start.
    Runes(#[reflect(display_name = "Runes", min_value = 1.0, max_value = 9.0)] u32),
}

/// How enemies come to a fight. Each wave waits until the one before is dead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "c3e8a1d9-5b27-4f60-8d93-1f6b4e7a0cee")]
#[serde(deny_unknown_fields, default)]
pub struct Waves {
    /// Where the enemies of each wave appear.
    pub order: WaveOrder,
    /// How many waves a room has.
    #[reflect(min_value = 1.0, max_value = 8.0)]
    pub count: Count,
    /// The chance that a room has one more wave.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub extra_chance: f32,
    /// How many enemies each wave has on top of the difficulty's number, as far as it has spawn points.
    #[reflect(min_value = 0.0, max_value = 6.0)]
    pub extra_enemies: Count,
}

/// Where the enemies of each wave appear.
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
#[type_uuid(id = "4a7f2c68-d093-4b85-a1e4-9c2d6f8b5eff")]
pub enum WaveOrder {
    /// At the markers of every wave that the room marks, in order, and then from the first wave again.
    #[default]
    Fixed,
    /// At the markers of the room's first wave, and then at those of waves drawn at random from the later
    /// ones.
    Drawn,
    /// Evenly spaced round the room's middle, on walkable ground. A scene that marks several waves keeps its
    /// own markers, as does a room that has a spawn point on high ground, or where no ring fits.
    Ring,
}

/// A hazard that is scattered through fights.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "71b4e9c2-3f8a-4d56-92c7-5a0e8d1f7b10")]
#[serde(rename = "Scatter", deny_unknown_fields)]
pub struct HazardChoice {
    /// The kind of hazard.
    #[reflect(tag = "hazards")]
    pub name: String,
    /// How often this hazard is drawn, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// How the hazard is arranged on the ground. One that patrols always gets a straight path.
    #[serde(default)]
    pub spread: Spread,
}

/// How a scattered hazard is arranged on the ground.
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
#[type_uuid(id = "95e0c7a3-8d41-4a29-b6f8-3d7c1e5a9f21")]
pub enum Spread {
    /// One hazard by itself.
    #[default]
    Single,
    /// A few hazards that overlap.
    Patch,
    /// A row of hazards across the ground. Spikes rise along it one after another.
    Path,
    /// A row of hazards along the foot of the walls.
    Edge,
}

impl Default for Waves {
    fn default() -> Self {
        Self {
            order: WaveOrder::Fixed,
            count: Count::new(1, 1),
            extra_chance: 0.0,
            extra_enemies: Count::default(),
        }
    }
}
