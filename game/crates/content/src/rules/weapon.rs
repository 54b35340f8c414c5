//! A weapon, as a designer writes it.

use crate::{
    effects::{Bonus, Effects, Modifier, Reaction},
    prelude::*,
};

/// A weapon that the player shoots with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7bfbdd49-21fb-4e78-9487-c989c7e5f33f")]
#[serde(deny_unknown_fields, default)]
pub struct Weapon {
    /// The weapon's name, as players see it.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// One sentence that tells players how the weapon plays.
    #[serde(serialize_with = "cosmetic")]
    pub about: String,
    /// The weapon's model. Shots appear to leave from its node `Muzzle`.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefab: String,
    /// The sound of each shot.
    #[reflect(tag = "sounds")]
    #[serde(serialize_with = "cosmetic")]
    pub sound: String,
    /// What holding the trigger does.
    pub mode: FireMode,
    /// The damage of each pellet.
    #[reflect(min_value = 0.01, max_value = 1000.0)]
    pub damage: f32,
    /// The fire rate: the most shots in a second.
    #[reflect(min_value = 0.2, max_value = 30.0)]
    pub rate: f32,
    /// The speed of a shot, in metres a second.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub shot_speed: f32,
    /// The radius of a shot, in metres.
    #[reflect(min_value = 0.01, max_value = 0.5)]
    pub shot_radius: f32,
    /// How far a shot flies, in metres.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub range: f32,
    /// How many projectiles one shot fires.
    #[reflect(min_value = 1.0, max_value = 16.0)]
    pub pellets: u32,
    /// The angle by which each pellet may stray from the aim, in degrees.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub spread: f32,
    /// How fast its shots fall, in metres a second squared.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub gravity: f32,
    /// How fast its shots turn to follow the crosshair, in degrees a second.
    #[reflect(min_value = 0.0, max_value = 1440.0)]
    pub guidance: f32,
    /// Whether its shots pass through every enemy, turn round at their range or at a wall, and fly back to the player.
    pub returns: bool,
    /// The metres by which a hit pushes an enemy of ordinary size away. Below 0 it pulls the enemy nearer.
    #[reflect(min_value = -12.0, max_value = 12.0)]
    pub knockback: f32,
    /// The speed at which each shot throws the player back, in metres a second. Aimed down, it lifts them.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub kick: f32,
    /// How hard the weapon is seen to kick; the revolver's is 1. It does not move the aim.
    #[reflect(min_value = 0.0, max_value = 4.0)]
    #[serde(serialize_with = "cosmetic")]
    pub recoil: f32,
    /// How much the view is magnified while aiming.
    #[reflect(min_value = 1.0, max_value = 1.45)]
    #[serde(serialize_with = "cosmetic")]
    pub zoom: f32,
    /// The amounts of stats that the weapon gives while it is held.
    pub bonuses: Vec<Bonus>,
    /// The changes to the player's attributes while it is held, which may have conditions.
    pub modifiers: Vec<Modifier>,
    /// What is done when something happens while it is held.
    pub reactions: Vec<Reaction>,
    /// The pools that a found weapon's rarity and affixes are rolled from, in a mode with builds. One is picked.
    #[reflect(tag = "augments")]
    pub affix_pools: Vec<String>,
    /// How often crates and shops hold this weapon, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
}

/// What holding the trigger does.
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
#[type_uuid(id = "bcda3898-9162-43d6-9628-bb83a9c81504")]
#[serde(deny_unknown_fields)]
pub enum FireMode {
    /// The weapon fires for as long as the trigger is held.
    #[default]
    Automatic,
    /// The weapon fires once for each press.
    SemiAutomatic,
    /// The weapon is drawn while the trigger is held, and fires on its release. A full draw takes the time of one shot,
    /// and an early release does far less damage.
    Charge,
}

impl Default for Weapon {
    fn default() -> Self {
        Self {
            title: String::new(),
            about: String::new(),
            prefab: String::new(),
            sound: String::new(),
            mode: FireMode::Automatic,
            damage: 2.0,
            rate: 4.0,
            shot_speed: 70.0,
            shot_radius: 0.14,
            range: 60.0,
            pellets: 1,
            spread: 0.0,
            gravity: 0.0,
            guidance: 0.0,
            returns: false,
            knockback: 0.0,
            kick: 0.0,
            recoil: 1.0,
            zoom: 1.2,
            bonuses: Vec::new(),
            modifiers: Vec::new(),
            reactions: Vec::new(),
            affix_pools: Vec::new(),
            weight: 1.0,
        }
    }
}

impl Weapon {
    pub fn effects(&self) -> Effects<'_> {
        Effects { bonuses: &self.bonuses, modifiers: &self.modifiers, reactions: &self.reactions }
    }
}

impl Definition for Weapon {
    const FOLDER: &'static str = "weapons";

    fn validate(&self, validator: &mut Validator) {
        self.effects().validate(validator);
    }
}
