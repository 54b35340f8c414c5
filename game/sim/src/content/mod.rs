//! Everything in `data/` as plain values, loaded and validated once.
//!
//! A field's `#[reflect]` attribute is its rule: `min_value` and `max_value` bound the numbers
//! in it, and `tag` names the folder that the names in it refer to.

mod audit;
mod brackets;
mod entries;
mod fault;
mod kinds;
mod load;
mod locate;
mod look;
mod mode;
mod mood;
mod realm;
mod rewards;
mod score;
mod setting;
mod sound;
mod spelling;
mod splice;
mod text;
mod trials;
mod tuning;
mod values;

pub use crate::{arsenal::Weapon, dungeon::Generator};
pub(crate) use audit::{Validator, Definition};
pub use audit::{KnownIds, STATS};
pub use entries::{Entry, split_entries};
pub use fault::{Diagnostic, Diagnostics};
pub use kinds::{FileKind, AnyDefinition};
pub use load::Sources;
pub use look::{Cliffs, Look, Undergrowth};
pub use mode::{Difficulty, Mode};
pub use mood::{Mood, Sky, Weather};
pub use realm::{Realm, RoomList};
pub use rewards::{Builds, Spoils};
pub use score::{BEATS_IN_A_BAR, Layer, Part, Played, Score};
pub(crate) use setting::set_field;
pub use sound::{Sound, Tone, Wave};
pub(crate) use spelling::suggestion;
pub use spelling::{composed, title_of};
pub use splice::{splice, tidy};
pub use text::{DEEPEST_TEXT, LARGEST_TEXT, decode, parse};
pub use trials::{Goal, Scatter, Spread, WaveOrder, Waves};
pub use tuning::{
    AimTuning, DashTuning, FlowTuning, Hero, ManaTuning, Quickening, ShieldTuning, SwordTuning,
};
pub use values::{Choice, Count, Rgb, Span};

use crate::{
    arsenal::ShotType,
    augment::Pool,
    behavior::Behavior,
    bullet::Pattern,
    companion::CompanionDef,
    dungeon::RoomTemplate,
    enemy::{Elite, EnemyDef},
    feat::Feat,
    flora::TreeStyle,
    hazard::HazardDef,
    loot::ItemDef,
    relic::Relic,
    story::{Lore, Speaker, DialoguePool},
    tryout::Lesson,
};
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
            fn fill_shelves(&mut self, loader: &mut load::Loader) {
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
    sounds: Sound,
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
        crate::seed::hash_of(self)
    }
}

/// What content files import to declare their types.
pub(crate) mod prelude {
    pub(crate) use super::{Validator, Choice, Count, Definition, Rgb, Span};
    pub use fyrox_core::{reflect::prelude::*, type_traits::prelude::*};
    pub use serde::{Deserialize, Serialize};
    pub use strum_macros::{AsRefStr, EnumMessage, EnumString, VariantNames};
}
