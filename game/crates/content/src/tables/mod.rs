//! All content, as a table for each kind of definition.

#[cfg(test)]
mod tests;

use crate::{
    augment::Pool,
    effects::{StatDef, built_in_stats},
    file_kind::FileKind,
    presentation::*,
    rules::*,
    validator::{Definition, KnownIds, first_unknown_id},
};
use ashroot_core::hash::{cosmetic, hash_of};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The definitions of one kind, by id.
pub type Table<T> = BTreeMap<String, T>;

/// Fills the tables of [`Content`], one at a time.
pub(crate) trait TableLoader {
    /// `content` holds the tables that have been loaded so far.
    fn load_table<T: Definition>(&mut self, content: &Content) -> Table<T>;
}

/// Declares the kinds of RON file. One line puts a kind in the loader, `check` and the editor.
macro_rules! tables {
    ($($(#[$attribute:meta])? $table:ident: $kind:ty,)*) => {
        /// All content. Once [`Content::load`] has accepted it, every id that it refers to is in its table.
        #[derive(Clone, Debug, Default, Serialize, Deserialize)]
        pub struct Content {
            pub rooms: Table<RoomTemplate>,
            /// The muzzles in the prefab of each enemy that has any, by the enemy's id.
            #[serde(default)]
            pub muzzles: Table<MuzzleNodes>,
            $($(#[$attribute])? pub $table: Table<$kind>,)*
        }

        /// Every kind of RON file.
        pub static KINDS: &[FileKind] = &[$(FileKind::new::<$kind>()),*];

        impl Content {
            pub(crate) fn load_tables(&mut self, loader: &mut impl TableLoader) {
                $(self.$table = loader.load_table(self);)*
            }

            /// Fails with the first id that is not in its table. Content that is read from a save may have one.
            pub fn check_ids(&self) -> Result<(), String> {
                let mut known_ids = KnownIds::new();
                known_ids.insert("rooms".to_owned(), self.rooms.keys().cloned().collect());
                $(known_ids.insert(<$kind>::FOLDER.to_owned(), self.$table.keys().cloned().collect());)*
                $(check_table_ids(&self.$table, &known_ids)?;)*
                Ok(())
            }
        }
    };
}

// Tables are loaded in this order, so the checks of a kind may look at the tables above it.
// Those that serde skips are in no save and no hash.
tables! {
    #[serde(serialize_with = "cosmetic")] sounds: Sound,
    shot_types: ShotType,
    #[serde(default = "built_in_stats")] stats: StatDef,
    weapons: Weapon,
    items: ItemDef,
    relics: Relic,
    #[serde(default)] synergies: Synergy,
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
    #[serde(default)] heat: HeatCondition,
    modes: Mode,
    realms: Realm,
    feats: Feat,
    #[serde(skip)] music: Score,
    #[serde(skip)] moods: Mood,
    #[serde(skip)] speakers: Speaker,
    #[serde(skip)] story: DialoguePool,
    #[serde(skip)] lore: Lore,
    #[serde(skip)] lessons: Lesson,
    #[serde(skip)] hints: Hint,
}

impl Content {
    /// A hash of everything that the rules read, equal on every machine. Use it, not `hash_of`, to compare content.
    pub fn rules_hash(&self) -> u64 {
        hash_of(&(self, self.rarity_name_groups()))
    }

    /// For each rarity of each pool, the index of the first rarity with the same name.
    ///
    /// The names are cosmetic. But an upgrade at the forge skips any rarity that is named like the augment's own,
    /// even in another pool, so it does matter to the rules which rarities share a name.
    fn rarity_name_groups(&self) -> Vec<u32> {
        let rarities = self.pools.values().flat_map(|pool| &pool.rarities);
        let mut first_index_of_name = BTreeMap::new();
        rarities
            .zip(0..)
            .map(|(rarity, index)| *first_index_of_name.entry(&rarity.name).or_insert(index))
            .collect()
    }
}

impl FileKind {
    /// The kind of a file, given its path inside `data/`, such as `patterns/ring.ron`.
    pub fn of(file: &str) -> Option<&'static Self> {
        let (folder, _) = file.split_once('/').filter(|_| file.ends_with(".ron"))?;
        KINDS.iter().find(|kind| kind.folder == folder)
    }
}

fn check_table_ids<T: Definition>(table: &Table<T>, known_ids: &KnownIds) -> Result<(), String> {
    match table.values().find_map(|definition| first_unknown_id(definition, known_ids)) {
        Some(id) => Err(format!("its content lacks {id}")),
        None => Ok(()),
    }
}
