//! A kind of enemy, as a designer writes it.

use crate::content::{Content, prelude::*};

/// An enemy or a boss.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e611cf3-799a-466a-96ed-34951325c588")]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EnemyKind {
    /// Shown on the boss bar and the death screen.
    pub title: String,
    /// Its model, with its feet at the origin, facing +Z.
    #[reflect(tag = "prefabs")]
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
}

/// A stretch of a fight. A change of phase clears the air of bullets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4fda85db-41e4-40fc-842f-a920a3c41290")]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Phase {
    /// The share of health at which it begins: 1 for the first, and less for each next.
    #[reflect(min_value = 0.01, max_value = 1.0)]
    pub from_health: f32,
    /// The tree that drives it.
    #[reflect(tag = "behaviors")]
    pub behavior: String,
}

impl Kind for EnemyKind {
    const FOLDER: &'static str = "enemies";

    fn audit(&self, _: &Content, audit: &mut Audit) {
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
