//! What the game starts with when it is launched from the editor.
//!
//! A form shows these types, so their field names are its captions and their doc comments are its tooltips.

use ashroot_bot::sandbox::AugmentSpec;
use ashroot_core::{ids::Depth, seed::Seed};
use fyrox::core::reflect::prelude::*;

#[derive(Clone, Debug, Reflect)]
pub struct Loadout {
    /// The realm that the room's enemies, trees and light come from.
    #[reflect(tag = "realms")]
    pub realm: String,
    /// The seed decides the room's trees and enemies.
    pub seed: String,
    /// The difficulty, weapon and augments also apply when a tree, a pattern or a behaviour is played by itself.
    #[reflect(tag = "built-in difficulties")]
    difficulty: String,
    /// The weapon that the player starts with.
    #[reflect(tag = "weapons")]
    weapon: String,
    /// Up to four augments that the player wears from the start.
    pub augments: Vec<LoadoutAugment>,
}

#[derive(Clone, Debug, Default, Reflect)]
pub struct LoadoutAugment {
    /// The pool that the augment is rolled from.
    #[reflect(tag = "augments")]
    pool: String,
    /// The seed on the augment's card in the Augments panel, at depth 0.
    seed: u32,
}

impl Default for Loadout {
    fn default() -> Self {
        Self {
            realm: "dusk_grove".into(),
            seed: "1".into(),
            difficulty: "normal".into(),
            weapon: "revolver".into(),
            augments: Vec::new(),
        }
    }
}

impl Loadout {
    /// The command-line options that set the difficulty and equip the player.
    pub fn player_options(&self) -> Vec<String> {
        let mut options =
            vec![format!("--difficulty={}", self.difficulty), format!("--weapon={}", self.weapon)];
        options.extend(self.augments.iter().map(|augment| format!("--wear={}", augment.to_spec())));
        options
    }

    /// The command-line options that decide a room's enemies, trees and light.
    pub fn room_options(&self) -> Vec<String> {
        vec![format!("--try=realms/{}", self.realm), format!("--seed={}", self.seed)]
    }
}

impl LoadoutAugment {
    pub fn to_spec(&self) -> AugmentSpec {
        AugmentSpec { pool: self.pool.clone(), seed: Seed(self.seed.into()), depth: Depth(0) }
    }
}
