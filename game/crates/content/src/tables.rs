//! All content, as a table for each kind of definition.

use crate::{
    FileKind, KnownIds, Validator, augment::Pool, load, presentation::*, rules::*, validator::Definition,
};
use ashroot_core::hash::{cosmetic, hash_of};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Things of one kind, by file stem.
pub type Table<T> = BTreeMap<String, T>;

/// Declares the kinds of RON file. One line here puts a kind in the loader, `check` and the editor.
macro_rules! shelves {
    ($($(#[$stored:meta])? $shelf:ident: $kind:ty,)*) => {
        /// All content. Once [`Content::load`] has passed it, every name in it is on its shelf.
        #[derive(Clone, Debug, Default, Serialize, Deserialize)]
        pub struct Content {
            pub rooms: Table<RoomTemplate>,
            $($(#[$stored])? #[serde(default)] pub $shelf: Table<$kind>,)*
        }

        /// Every kind of RON file.
        pub static KINDS: &[FileKind] = &[$(FileKind::new::<$kind>()),*];

        impl Content {
            pub(crate) fn fill_shelves(&mut self, loader: &mut load::Loader) {
                $(self.$shelf = loader.shelf(self);)*
            }

            /// Fails with the first name that is on no shelf, as one in content read from a save may be.
            pub fn check_names(&self) -> Result<(), String> {
                let mut names = KnownIds::from([("rooms".to_owned(), self.rooms.keys().cloned().collect())]);
                $(names.insert(<$kind>::FOLDER.to_owned(), self.$shelf.keys().cloned().collect());)*
                $(self.$shelf.values().try_for_each(|thing| Validator::check_names(thing, &names))?;)*
                Ok(())
            }
        }
    };
}

// A kind's own rules may look at the kinds above it. Those that are skipped are in no save and no hash.
shelves! {
    #[serde(serialize_with = "cosmetic")] sounds: Sound,
    weapons: Weapon,
    shot_types: ShotType,
    items: ItemDef,
    relics: Relic,
    companions: CompanionDef,
    heroes: Hero,
    difficulties: Difficulty,
    patterns: Pattern,
    behaviors: Behavior,
    enemies: EnemyDef,
    elites: Elite,
    hazards: HazardDef,
    trees: TreeStyle,
    pools: Pool,
    room_lists: RoomList,
    modes: Mode,
    realms: Realm,
    feats: Feat,
    #[serde(skip)] music: Score,
    #[serde(skip)] moods: Mood,
    #[serde(skip)] speakers: Speaker,
    #[serde(skip)] story: DialoguePool,
    #[serde(skip)] lore: Lore,
    #[serde(skip)] lessons: Lesson,
}

impl Content {
    /// A fingerprint of all that the rules read, equal on every machine.
    pub fn rules_hash(&self) -> u64 {
        hash_of(self)
    }
}
