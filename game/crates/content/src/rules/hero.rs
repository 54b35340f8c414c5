//! The player's numbers before any augment.

use crate::prelude::*;

/// Who the player is, and how they move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "ac887834-099a-4f58-91cf-a0e7fa6b14cd")]
#[serde(deny_unknown_fields)]
pub struct Hero {
    /// The body, seen over the shoulder. The weapon goes on its node `Hand`; its node `Aim` tilts with the view.
    #[reflect(tag = "prefabs")]
    #[serde(default = "tyr", serialize_with = "cosmetic")]
    pub prefab: String,
    /// Full health. It never regenerates.
    #[reflect(min_value = 1.0, max_value = 10000.0)]
    pub health: f32,
    /// Metres from the body's axis within which a bullet hurts.
    #[reflect(min_value = 0.05, max_value = 0.4)]
    pub hurt_radius: f32,
    /// Seconds after a hit in which nothing else hurts.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub grace: f32,
    /// Metres a second.
    #[reflect(min_value = 1.0, max_value = 30.0)]
    pub run_speed: f32,
    /// The share of any change in speed that the fire rate takes too: at 0.5, +20% speed fires 10% faster.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default)]
    pub haste: f32,
    /// Seconds from standing to full speed.
    #[reflect(min_value = 0.01, max_value = 2.0)]
    pub run_up: f32,
    /// Steering in the air, as a share of that on the ground.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub air_control: f32,
    /// Metres.
    #[reflect(min_value = 0.1, max_value = 3.0)]
    pub jump_height: f32,
    /// Metres a second, each second.
    #[reflect(min_value = 5.0, max_value = 100.0)]
    pub gravity: f32,
    /// Seconds after leaving an edge in which a jump still works.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub coyote_time: f32,
    /// Seconds for which a jump, dash or shot pressed too early is remembered.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub input_buffer: f32,
    /// The dash.
    pub dash: DashTuning,
    /// Mana, and the grazes that restore it.
    #[serde(default)]
    pub mana: ManaTuning,
    /// The beat and its chain.
    pub flow: FlowTuning,
    /// Aiming.
    #[serde(default)]
    pub aim: AimTuning,
    /// The sword.
    #[serde(default)]
    pub sword: SwordTuning,
    /// The shield.
    #[serde(default)]
    pub shield: ShieldTuning,
    /// The types of shot, in the order of their keys; 9 at most. The first is fired when mana runs out, at no cost.
    #[reflect(tag = "shot_types")]
    #[serde(default)]
    pub shot_types: Vec<String>,
    /// The share of a shot's damage that each added projectile does.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default = "split_damage")]
    pub split_damage: f32,
    /// The weapon that a run begins with.
    #[reflect(tag = "weapons")]
    pub weapon: String,
    /// How many augments can be worn at once.
    #[reflect(min_value = 1.0, max_value = 4.0)]
    pub augment_slots: u32,
}

/// A short burst of speed in which nothing hurts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "f2dce08a-8fbb-4d08-ac30-dd4eae3d7c6c")]
#[serde(deny_unknown_fields)]
pub struct DashTuning {
    /// How many can be stored.
    #[reflect(min_value = 0.0, max_value = 6.0)]
    pub charges: u32,
    /// How long one lasts.
    #[reflect(min_value = 0.02, max_value = 1.0)]
    pub seconds: f32,
    /// Seconds after it in which still nothing hurts, since nobody can see what a dash will end in.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default)]
    pub linger: f32,
    /// Multiplies running speed.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub speed: f32,
    /// Seconds to get one back.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    pub recharge: f32,
}

/// Mana starts empty, and comes with time and with bullets that only just miss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4a0ed56b-0986-4b07-9e5b-11afd9d23cf0")]
#[serde(deny_unknown_fields)]
pub struct ManaTuning {
    /// The most that can be held.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub most: f32,
    /// Gained each second.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub regeneration: f32,
    /// Gained for each bullet grazed.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub graze: f32,
    /// Metres by which a bullet may miss and still graze.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub graze_reach: f32,
}

/// Shots begun on the beat build a chain that adds damage.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "bc655f0b-2b05-4c74-b243-f0537f2e7f41")]
#[serde(deny_unknown_fields)]
pub struct FlowTuning {
    /// Beats a minute, at rest.
    #[reflect(min_value = 30.0, max_value = 240.0)]
    pub tempo: f32,
    /// Seconds before or after a beat that count as on it.
    #[reflect(min_value = 0.01, max_value = 0.5)]
    pub window: f32,
    /// The longest chain.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub max_chain: u32,
    /// Share of damage that each link adds, at 100% flow.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub bonus_per_link: f32,
    /// How the beat quickens in danger.
    #[serde(default)]
    pub quickening: Quickening,
}

/// Beats a minute that danger adds. The tempo moves towards their sum by one at each beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b0558d71-c633-4687-944f-b1f4c1601945")]
#[serde(deny_unknown_fields, default)]
pub struct Quickening {
    /// For each enemy beyond the first.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub per_enemy: f32,
    /// The most that enemies add.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub crowd: f32,
    /// Added in a fight as health falls from a half to nothing.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub wounds: f32,
}

impl Quickening {
    /// With `health` as a share of the most.
    pub fn wanted(&self, enemies: usize, health: f32) -> f32 {
        let Some(more) = enemies.checked_sub(1) else { return 0.0 };
        (self.per_enemy * more as f32).min(self.crowd) + self.wounds * (1.0 - 2.0 * health).clamp(0.0, 1.0)
    }
}

/// A swing hurts every enemy in an arc, through cover and shields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6ee540b1-d892-47cb-841e-357395187f01")]
#[serde(deny_unknown_fields, default)]
pub struct SwordTuning {
    /// Its model, with the blade along +Z.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefab: String,
    /// Health that it takes.
    #[reflect(min_value = 0.1, max_value = 1000.0)]
    pub damage: f32,
    /// Metres from the player to an enemy's edge.
    #[reflect(min_value = 0.5, max_value = 8.0)]
    pub reach: f32,
    /// Degrees that it covers.
    #[reflect(min_value = 10.0, max_value = 360.0)]
    pub arc: f32,
    /// Seconds between swings.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub interval: f32,
}

/// While it is held up, nothing but the ground hurts, and the weapon does not fire.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "fd5915e1-2266-4d3b-a4e9-070409a014b5")]
#[serde(deny_unknown_fields, default)]
pub struct ShieldTuning {
    /// Mana each second. Mana does not regenerate meanwhile.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub drain: f32,
    /// Mana for each point of damage stopped.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub strain: f32,
    /// Mana needed to raise it.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub least: f32,
}

/// What holding the aim button does, besides the weapon's zoom.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e10cf951-38b9-4ab4-926c-367797343e5e")]
#[serde(deny_unknown_fields, default)]
pub struct AimTuning {
    /// Multiplies the weapon's spread.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub spread: f32,
    /// Multiplies running speed.
    #[reflect(min_value = 0.1, max_value = 1.0)]
    pub speed: f32,
}

impl Default for ManaTuning {
    fn default() -> Self {
        Self { most: 10.0, regeneration: 0.7, graze: 0.1, graze_reach: 0.5 }
    }
}

impl Default for SwordTuning {
    fn default() -> Self {
        Self { prefab: "sword".to_owned(), damage: 4.0, reach: 3.2, arc: 150.0, interval: 0.5 }
    }
}

impl Default for ShieldTuning {
    fn default() -> Self {
        Self { drain: 3.0, strain: 0.5, least: 1.0 }
    }
}

impl Default for AimTuning {
    fn default() -> Self {
        Self { spread: 0.3, speed: 0.8 }
    }
}

fn split_damage() -> f32 {
    0.3
}

fn tyr() -> String {
    "tyr".to_owned()
}

impl Definition for Hero {
    const FOLDER: &'static str = "heroes";

    fn audit(&self, _: &crate::Content, audit: &mut Validator) {
        audit.require(self.shot_types.len() <= 9, "shot_types", "has more than 9 entries");
    }
}
