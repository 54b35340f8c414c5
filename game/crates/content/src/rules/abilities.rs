//! A hero's three abilities. Whatever their styles, the one that moves is called the dash, the one that defends the
//! shield, and the one that fights up close the sword.

use crate::prelude::*;

/// The dash: a short burst of speed during which nothing can hurt the hero.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "f2dce08a-8fbb-4d08-ac30-dd4eae3d7c6c")]
#[serde(deny_unknown_fields)]
pub struct DashTuning {
    /// How it moves the hero.
    #[serde(default)]
    pub style: DashStyle,
    /// How many dashes can be stored.
    #[reflect(min_value = 0.0, max_value = 6.0)]
    pub charges: u32,
    /// How long a dash lasts, in seconds.
    #[reflect(min_value = 0.02, max_value = 1.0)]
    pub seconds: f32,
    /// The seconds after a dash during which the hero still cannot be hurt, since nobody can see what a dash
    /// will end in.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default)]
    pub linger: f32,
    /// Multiplies running speed during a dash.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub speed: f32,
    /// The seconds that it takes to regain one dash.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    pub recharge: f32,
}

/// The sword. A swing hurts every enemy in an arc, through cover and shields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6ee540b1-d892-47cb-841e-357395187f01")]
#[serde(deny_unknown_fields, default)]
pub struct SwordTuning {
    /// How it strikes.
    pub style: SwordStyle,
    /// The sword's model, with the blade along +Z.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefab: String,
    /// The damage of one swing.
    #[reflect(min_value = 0.1, max_value = 1000.0)]
    pub damage: f32,
    /// How far a swing reaches, in metres from the player to an enemy's edge.
    #[reflect(min_value = 0.5, max_value = 20.0)]
    pub reach: f32,
    /// The angle that a swing covers, in degrees.
    #[reflect(min_value = 10.0, max_value = 360.0)]
    pub arc: f32,
    /// The seconds between two swings.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub interval: f32,
    /// A swing sends back each ordinary bullet in its arc that would hit within this many seconds. At 0, it sends
    /// none back.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub parry_window: f32,
    /// The damage that a bullet does to an enemy once it has been sent back.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub parry_damage: f32,
}

/// The hero's shield, which is paid for with mana.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "fd5915e1-2266-4d3b-a4e9-070409a014b5")]
#[serde(deny_unknown_fields, default)]
pub struct ShieldTuning {
    /// How it defends the hero.
    pub style: ShieldStyle,
    /// The models that make up a wall or a decoy.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefabs: Vec<String>,
    /// The mana that a held shield uses each second. Mana does not regenerate while any shield is up.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub drain: f32,
    /// The mana that is used for each point of damage that the shield stops.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub strain: f32,
    /// The mana that is needed to raise the shield. One that is not held also costs this much.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub least: f32,
}

impl Default for SwordTuning {
    fn default() -> Self {
        Self {
            style: SwordStyle::Swing,
            prefab: "sword".to_owned(),
            damage: 4.0,
            reach: 3.2,
            arc: 150.0,
            interval: 0.5,
            parry_window: 0.2,
            parry_damage: 4.0,
        }
    }
}

impl Default for ShieldTuning {
    fn default() -> Self {
        Self { style: ShieldStyle::Held, prefabs: Vec::new(), drain: 3.0, strain: 0.5, least: 1.0 }
    }
}

/// How a dash moves the hero.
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
#[type_uuid(id = "9265e084-a172-42a5-bf95-cd01cd878373")]
#[serde(deny_unknown_fields)]
pub enum DashStyle {
    /// It goes straight and level, even in the air.
    #[default]
    Straight,
    /// It follows the ground and can be steered. A jump ends it, and keeps its speed.
    Slide,
    /// It is an arc this many metres high, which ends where it lands.
    Leap(#[reflect(display_name = "Metres", min_value = 0.5, max_value = 4.0)] f32),
    /// It covers all its ground at once, and passes heavy bullets too.
    Blink,
}

/// How the shield defends the hero.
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
#[type_uuid(id = "a8d51bb0-d9ea-4cca-914d-19a27c8f229c")]
#[serde(deny_unknown_fields)]
pub enum ShieldStyle {
    /// While it is held up, nothing but the ground can hurt the hero, and the weapon does not fire.
    #[default]
    Held,
    /// A press raises it for this many seconds only.
    Counter(#[reflect(display_name = "Seconds", min_value = 0.1, max_value = 3.0)] f32),
    /// A press sets down a wall for this many seconds, which stops bullets and lets shots through.
    Wall(#[reflect(display_name = "Seconds", min_value = 0.5, max_value = 20.0)] f32),
    /// A press leaves a double for this many seconds, at which enemies aim in place of the hero. It stops the bullets that hit it.
    Decoy(#[reflect(display_name = "Seconds", min_value = 0.5, max_value = 20.0)] f32),
}

/// How the sword strikes.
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
#[type_uuid(id = "67a65ad5-530a-4a75-811f-c090c4ae1600")]
#[serde(deny_unknown_fields)]
pub enum SwordStyle {
    /// It hurts every enemy in its arc and within its reach.
    #[default]
    Swing,
    /// The same, and it pushes them back by this many metres.
    Thrust(#[reflect(display_name = "Metres", min_value = 0.0, max_value = 12.0)] f32),
    /// The hero springs at an enemy in its arc and within its reach, and cannot be hurt for this many seconds.
    Lunge(#[reflect(display_name = "Seconds", min_value = 0.0, max_value = 1.0)] f32),
    /// It flies as far as its reach at this many metres a second, and comes back. It hits on both ways.
    Throw(#[reflect(display_name = "Speed", min_value = 5.0, max_value = 60.0)] f32),
}

impl DashTuning {
    /// The metres that it covers for a hero who runs at `run_speed`.
    pub fn distance(&self, run_speed: f32) -> f32 {
        run_speed * self.speed * self.seconds
    }

    /// The upward speed that it begins with.
    pub fn rise_speed(&self) -> f32 {
        if let DashStyle::Leap(height) = self.style { 4.0 * height / self.seconds } else { 0.0 }
    }

    /// The gravity during it, for a hero whose own is `usual`.
    pub fn gravity(&self, usual: f32) -> f32 {
        match self.style {
            DashStyle::Straight | DashStyle::Blink => 0.0,
            DashStyle::Slide => usual,
            DashStyle::Leap(_) => 2.0 * self.rise_speed() / self.seconds,
        }
    }
}
