//! A pattern's file.

use super::{
    bullet::SingleBullet,
    group::{BulletGroup, Stage},
};
use crate::prelude::*;

/// An enemy's bullet attack: a wind-up, and then groups of bullets and stages, which all begin at the same time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e468594a-86b7-4e48-9e31-eca5220acd61")]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    /// The seconds of warning before the first bullet.
    #[reflect(min_value = 0.3, max_value = 5.0)]
    pub wind_up: f32,
    /// The groups of bullets. Each rolls its own numbers every time the pattern is fired. Together they fire
    /// 50,000 bullets at most.
    #[serde(default)]
    pub groups: Vec<BulletGroup>,
    /// What the emitter does, in order. It is an unseen bullet that starts at rest in the enemy's body, and that
    /// the groups are fired from. It stops after 50,000 bullets or about two million stages, and its stages end
    /// after 60 s. All its bullets together have the same limits, with the 60 s counted from its last bullet.
    #[serde(default)]
    pub stages: Vec<Stage>,
    /// Named lists of stages, for `Do` to use.
    #[serde(default)]
    pub parts: Vec<Part>,
    /// The bullets that `Shoot` stages fire.
    #[serde(default)]
    pub bullet: SingleBullet,
}

/// A named list of stages, which the emitter or any bullet of the pattern can go through.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "aff28bab-6eeb-4921-b9ca-4fb9fe8e1232")]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// The name by which `Do` refers to the part.
    pub name: String,
    /// The names of the values that `Do` hands over, for the part's formulas to use.
    #[serde(default)]
    pub parameters: Vec<String>,
    /// The stages, in order.
    pub stages: Vec<Stage>,
}
