//! A hero: the player's numbers before any augment.

use super::abilities::{DashTuning, ShieldTuning, SwordTuning};
use crate::{
    effects::{Bonus, Effects, Modifier, Reaction},
    prelude::*,
};

/// Each type of shot is selected by one of the number keys.
const MAX_SHOT_TYPES: usize = 9;

/// The character that the player controls, and how they move and fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "ac887834-099a-4f58-91cf-a0e7fa6b14cd")]
#[serde(deny_unknown_fields)]
pub struct Hero {
    /// The hero's name, as players see it. Without one, the file's name is used.
    #[serde(default, serialize_with = "cosmetic")]
    pub title: String,
    /// One sentence that tells players how the hero plays.
    #[serde(default, serialize_with = "cosmetic")]
    pub about: String,
    /// The hero's model, seen in the over-the-shoulder view. The weapon is attached to its node `Hand`, and
    /// its node `Aim` tilts with the view.
    #[reflect(tag = "prefabs")]
    #[serde(default = "default_prefab", serialize_with = "cosmetic")]
    pub prefab: String,
    /// The hero's full health. It never regenerates.
    #[reflect(min_value = 1.0, max_value = 10000.0)]
    pub health: f32,
    /// The distance from the body's axis within which a bullet hurts, in metres.
    #[reflect(min_value = 0.05, max_value = 0.4)]
    pub hurt_radius: f32,
    /// The seconds after a hit during which nothing else can hurt the hero.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub grace: f32,
    /// The running speed, in metres a second.
    #[reflect(min_value = 1.0, max_value = 30.0)]
    pub run_speed: f32,
    /// The share of any change in speed that also applies to the fire rate. At 0.5, +20% speed fires 10%
    /// faster.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default)]
    pub haste: f32,
    /// The seconds that it takes to go from standing to full speed.
    #[reflect(min_value = 0.01, max_value = 2.0)]
    pub run_up: f32,
    /// How well the hero can steer in the air, as a share of steering on the ground.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub air_control: f32,
    /// The height of a jump, in metres.
    #[reflect(min_value = 0.1, max_value = 3.0)]
    pub jump_height: f32,
    /// In the air, the hero pulls up onto a ledge that is this many metres above the feet or less.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    #[serde(default = "default_ledge_reach")]
    pub ledge_reach: f32,
    /// The health that a fall into a pit costs, before the difficulty and the hero's defense.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[serde(default = "default_fall_damage")]
    pub fall_damage: f32,
    /// The acceleration of gravity, in metres a second squared.
    #[reflect(min_value = 5.0, max_value = 100.0)]
    pub gravity: f32,
    /// The seconds after running off an edge during which a jump still works.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub coyote_time: f32,
    /// The seconds for which a jump, dash or shot that was pressed too early is remembered.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub input_buffer: f32,
    /// How the dash works.
    pub dash: DashTuning,
    /// How much mana the hero holds, and how time and grazed bullets restore it.
    #[serde(default)]
    pub mana: ManaTuning,
    /// The beat, and the damage that a chain of shots on it adds.
    pub flow: FlowTuning,
    /// What holding the aim button does.
    #[serde(default)]
    pub aim: AimTuning,
    /// How the sword works.
    #[serde(default)]
    pub sword: SwordTuning,
    /// How the shield works.
    #[serde(default)]
    pub shield: ShieldTuning,
    /// The hero's types of shot, in the order of their keys; 9 at most. The first is fired at no cost when
    /// mana runs out.
    #[reflect(tag = "shot_types")]
    #[serde(default)]
    pub shot_types: Vec<String>,
    /// The share of a shot's damage that each extra projectile does.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default = "default_split_damage")]
    pub split_damage: f32,
    /// The weapon that a run begins with.
    #[reflect(tag = "weapons")]
    pub weapon: String,
    /// How many augments can be worn at once.
    #[reflect(min_value = 1.0, max_value = 4.0)]
    pub augment_slots: u32,
    /// The amounts of stats that the hero always has.
    #[serde(default)]
    pub bonuses: Vec<Bonus>,
    /// The changes to the player's attributes, which may have conditions.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What is done when something happens.
    #[serde(default)]
    pub reactions: Vec<Reaction>,
}

/// The hero's mana. It starts empty, and is gained over time and by grazing: letting a bullet only just miss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4a0ed56b-0986-4b07-9e5b-11afd9d23cf0")]
#[serde(deny_unknown_fields)]
pub struct ManaTuning {
    /// The most mana that the hero can hold.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub most: f32,
    /// The mana that is gained each second.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub regeneration: f32,
    /// The mana that is gained for each bullet grazed.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub graze: f32,
    /// The distance in metres by which a bullet may miss and still count as a graze.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub graze_reach: f32,
    /// The mana that is gained for each breakable bullet destroyed.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[serde(default = "default_mana_per_break")]
    pub per_break: f32,
}

/// The beat. Shots that are begun on it build a chain that adds damage.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "bc655f0b-2b05-4c74-b243-f0537f2e7f41")]
#[serde(deny_unknown_fields)]
pub struct FlowTuning {
    /// The tempo outside fights, in beats a minute.
    #[reflect(min_value = 30.0, max_value = 240.0)]
    pub tempo: f32,
    /// The seconds before or after a beat within which a shot counts as on the beat.
    #[reflect(min_value = 0.01, max_value = 0.5)]
    pub window: f32,
    /// The most links that a chain can have.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub max_chain: u32,
    /// The share of a shot's damage that each link of the chain adds, at 100% flow.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub bonus_per_link: f32,
    /// The share of a shot's damage that each beat adds, at 100% flow, for a player who has chosen the average
    /// bonus in place of timing.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[serde(default = "default_auto_bonus")]
    pub auto_bonus: f32,
    /// How much faster the beat gets in a fight.
    #[serde(default)]
    pub quickening: TempoScaling,
}

fn default_auto_bonus() -> f32 {
    1.0
}

/// The beats a minute that a fight adds to the tempo. On each beat, the tempo moves one beat a minute towards
/// the total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b0558d71-c633-4687-944f-b1f4c1601945")]
#[serde(rename = "Quickening", deny_unknown_fields, default)]
pub struct TempoScaling {
    /// The beats a minute that are added for each enemy after the first.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub per_enemy: f32,
    /// The most beats a minute that enemies can add.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub crowd: f32,
    /// The beats a minute that are added in a fight, gradually, as health falls from half to nothing.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub wounds: f32,
}

impl TempoScaling {
    /// The beats a minute that a fight adds, given how many enemies it has and the player's share of full health.
    pub fn extra_tempo(&self, enemies: usize, health_fraction: f32) -> f32 {
        let Some(extra_enemies) = enemies.checked_sub(1) else { return 0.0 };
        let from_enemies = (self.per_enemy * extra_enemies as f32).min(self.crowd);
        let from_low_health = self.wounds * (1.0 - 2.0 * health_fraction).clamp(0.0, 1.0);
        from_enemies + from_low_health
    }
}

/// What holding the aim button does, besides the weapon's zoom.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e10cf951-38b9-4ab4-926c-367797343e5e")]
#[serde(deny_unknown_fields, default)]
pub struct AimTuning {
    /// Multiplies the weapon's spread while aiming.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub spread: f32,
    /// Multiplies running speed while aiming.
    #[reflect(min_value = 0.1, max_value = 1.0)]
    pub speed: f32,
}

impl Default for ManaTuning {
    fn default() -> Self {
        Self {
            most: 10.0,
            regeneration: 0.7,
            graze: 0.1,
            graze_reach: 0.5,
            per_break: default_mana_per_break(),
        }
    }
}

fn default_ledge_reach() -> f32 {
    1.2
}

fn default_fall_damage() -> f32 {
    1.0
}

fn default_mana_per_break() -> f32 {
    0.25
}

impl Default for AimTuning {
    fn default() -> Self {
        Self { spread: 0.3, speed: 0.8 }
    }
}

fn default_split_damage() -> f32 {
    0.3
}

fn default_prefab() -> String {
    "tyr".to_owned()
}

impl Hero {
    /// Its name in English, given its id.
    pub fn title_or(&self, id: &str) -> String {
        if self.title.is_empty() { crate::spelling::title_of(id) } else { self.title.clone() }
    }

    pub fn effects(&self) -> Effects<'_> {
        Effects { bonuses: &self.bonuses, modifiers: &self.modifiers, reactions: &self.reactions }
    }
}

impl Definition for Hero {
    const FOLDER: &'static str = "heroes";

    fn validate(&self, validator: &mut Validator) {
        validator.require_at_most(MAX_SHOT_TYPES, &self.shot_types, "shot_types");
        self.effects().validate(validator);
    }
}
