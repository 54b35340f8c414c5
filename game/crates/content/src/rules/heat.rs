//! Heat: conditions that a player takes on to make a run harder.

use crate::prelude::*;

const MAX_RANKS: usize = 5;

/// One way to make a run harder, in ranks. A rank has the effects of those below it too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "fdf6689a-9ed1-4d83-8c68-2847ae380d1c")]
#[serde(deny_unknown_fields)]
pub struct HeatCondition {
    /// The condition's name, as players see it.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// Its ranks, the mildest first; 1 to 5 of them.
    pub ranks: Vec<HeatRank>,
}

/// One rank of a condition of Heat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "18793495-1c0d-40cc-96fc-f1ebf7674640")]
#[serde(deny_unknown_fields)]
pub struct HeatRank {
    /// The points of Heat that this rank adds.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub points: u32,
    /// What this rank adds to the run.
    pub effect: HeatEffect,
}

/// What a rank of Heat does. Amounts of one kind add up.
#[derive(
    Clone,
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
#[type_uuid(id = "025d2e60-250f-4372-a964-6844eeff22e0")]
#[serde(deny_unknown_fields)]
pub enum HeatEffect {
    /// Bosses have the phases that are marked `extra`.
    #[default]
    ExtraPhases,
    /// Enemies have this many per cent more health.
    EnemyHealth(#[reflect(display_name = "Per cent", min_value = 1.0, max_value = 300.0)] f32),
    /// Enemies and hazards do this many per cent more damage.
    EnemyDamage(#[reflect(display_name = "Per cent", min_value = 1.0, max_value = 300.0)] f32),
    /// Enemies move this many per cent faster.
    EnemySpeed(#[reflect(display_name = "Per cent", min_value = 1.0, max_value = 100.0)] f32),
    /// The `rank` in patterns' formulas rises by this much, up to 1.
    PatternRank(#[reflect(display_name = "Rank", min_value = 0.01, max_value = 1.0)] f32),
    /// One more enemy may have a turn to attack at once.
    Attackers,
    /// This many per cent of the enemies that would be ordinary are elites.
    Elites(#[reflect(display_name = "Per cent", min_value = 1.0, max_value = 100.0)] f32),
    /// Enemies arrive with a shield that takes this many per cent of their health.
    Shields(#[reflect(display_name = "Per cent", min_value = 1.0, max_value = 300.0)] f32),
    /// An enemy that is not burning regains this many per cent of its health a second, until it has regained half.
    Regeneration(#[reflect(display_name = "Per cent", min_value = 0.1, max_value = 50.0)] f32),
    /// An enemy fires this pattern from where it has died.
    DeathPattern(#[reflect(display_name = "Pattern", tag = "patterns")] String),
    /// An enemy of this kind comes out of each that dies.
    DeathSpawn(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// Each wave has one more enemy.
    Crowds,
    /// One of the realm's enemies joins a boss at each change of phase.
    Escorts,
    /// One of the realm's enemies joins a fight each time that this many seconds have passed, up to three times.
    Reinforcements(#[reflect(display_name = "Seconds", min_value = 5.0, max_value = 120.0)] f32),
    /// Shops charge this many per cent more.
    Prices(#[reflect(display_name = "Per cent", min_value = 1.0, max_value = 300.0)] f32),
    /// Going down a floor restores no health.
    NoRest,
}

impl Definition for HeatCondition {
    const FOLDER: &'static str = "heat";

    fn validate(&self, validator: &mut Validator) {
        validator.require(!self.title.trim().is_empty(), "title", "a condition needs a title");
        validator.require(
            (1..=MAX_RANKS).contains(&self.ranks.len()),
            "ranks",
            format!("a condition needs 1 to {MAX_RANKS} ranks"),
        );
    }
}
