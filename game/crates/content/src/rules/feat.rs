//! Feats: things to do in a run, which unlock relics and starting weapons for later ones.

use crate::{Content, prelude::*};

/// Something to do in one ranked run, and what it unlocks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4b0c6f0e-8f55-4a0b-9d0e-51a7c3d2e6b4")]
#[serde(deny_unknown_fields)]
pub struct Feat {
    /// Shown to players.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// What it takes.
    pub task: FeatTask,
    /// Runs on random seeds do not offer these until it is done.
    #[reflect(tag = "relics")]
    #[serde(default)]
    pub relics: Vec<String>,
    /// Once it is done, those runs can start with one of these.
    #[reflect(tag = "weapons")]
    #[serde(default)]
    pub weapons: Vec<String>,
}

/// What a feat takes.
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
#[type_uuid(id = "d2f1a7b9-3c64-4e8a-b5f2-7e90c41d8a35")]
#[serde(deny_unknown_fields)]
pub enum FeatTask {
    /// Win a run.
    #[default]
    Win,
    /// Kill an enemy of this kind.
    Slay(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// Kill one without being hit while it lives.
    Outclass(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// Kill this many enemies.
    Kills(#[reflect(display_name = "Count", min_value = 1.0, max_value = 100000.0)] u32),
    /// Graze this many bullets.
    Grazes(#[reflect(display_name = "Count", min_value = 1.0, max_value = 100000.0)] u32),
    /// Hold this many relics.
    Relics(#[reflect(display_name = "Count", min_value = 1.0, max_value = 100.0)] u32),
    /// Spend this much amber.
    Spend(#[reflect(display_name = "Amber", min_value = 1.0, max_value = 100000.0)] u32),
}

impl FeatTask {
    /// For players, such as "Slay Fenrir".
    pub fn describe(&self, content: &Content) -> String {
        let title = |kind: &String| content.enemies.get(kind).map_or(kind, |kind| &kind.title).clone();
        match self {
            Self::Win => "Win a run".to_owned(),
            Self::Slay(kind) => format!("Slay {}", title(kind)),
            Self::Outclass(kind) => format!("Slay {} without being hit", title(kind)),
            Self::Kills(count) => format!("Kill {count} enemies in one run"),
            Self::Grazes(count) => format!("Graze {count} bullets in one run"),
            Self::Relics(count) => format!("Hold {count} relics"),
            Self::Spend(amber) => format!("Spend {amber} amber in one run"),
        }
    }
}

impl Feat {
    /// The titles of what it unlocks.
    pub fn rewards(&self, content: &Content) -> String {
        let weapons =
            self.weapons.iter().map(|name| format!("{} as a starting weapon", content.weapons[name].title));
        let relics = self.relics.iter().map(|name| content.relics[name].title.clone());
        relics.chain(weapons).collect::<Vec<_>>().join(", ")
    }
}

impl Definition for Feat {
    const FOLDER: &'static str = "feats";

    fn audit(&self, _: &Content, audit: &mut Validator) {
        audit.require(!self.title.trim().is_empty(), "title", "is empty");
    }
}
