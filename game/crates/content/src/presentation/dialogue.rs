//! The story: who speaks, what they say and when. No rule reads it, and no save holds it.

use crate::{Content, prelude::*};
use xxhash_rust::xxh3::xxh3_64;

/// More would not fit a subtitle.
const LONGEST_LINE: usize = 160;

/// A pool of exchanges for one kind of moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "f3a54497-e92e-4c68-871d-ac119f5a4250")]
#[serde(deny_unknown_fields)]
pub struct DialoguePool {
    /// When one of them is told.
    pub on: DialogueTrigger,
    /// The first carries the plot, and is told first. After it come those never heard, the most particular first.
    pub exchanges: Vec<Exchange>,
}

/// A moment at which there is talk.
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
#[type_uuid(id = "62cd6198-4f23-4da6-af32-075aa8bc53bd")]
#[serde(deny_unknown_fields)]
pub enum DialogueTrigger {
    /// The player dies.
    #[default]
    Death,
    /// The run is won.
    Victory,
    /// A floor of this realm begins.
    Arrival(#[reflect(display_name = "Realm", tag = "realms")] String),
    /// This enemy makes its entrance. It needs an epithet, and the fight waits for the talk.
    Boss(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// It falls, and the run goes on.
    Slain(#[reflect(display_name = "Enemy", tag = "enemies")] String),
}

/// A few lines that are told together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "39a2ab23-4ecf-48dd-ac50-aa2860d502d1")]
#[serde(deny_unknown_fields)]
pub struct Exchange {
    /// All must hold.
    #[serde(default)]
    pub when: Vec<DialogueCondition>,
    /// In the order that they are spoken.
    pub lines: Vec<Line>,
}

/// What one speaker says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "62dcc603-911d-4c2a-8dec-3d7572a99143")]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// Who says it.
    #[reflect(tag = "speakers")]
    pub by: String,
    /// The subtitle, of 160 characters at most. Once it is changed, it has no voice until `scripts/voices` is run.
    pub text: String,
}

/// Someone who speaks, and how `scripts/voices` makes their voice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "94826aaf-35ff-4d91-ab85-0b8d7b5f3377")]
#[serde(deny_unknown_fields)]
pub struct Speaker {
    /// Shown over their lines.
    pub title: String,
    /// Of their name.
    pub color: Rgb,
    /// A voice of Piper's, such as `en_US-john-medium`.
    pub model: String,
    /// Semitones up or down.
    #[reflect(min_value = -12.0, max_value = 12.0)]
    pub pitch: f32,
    /// Multiplies how fast they speak.
    #[reflect(min_value = 0.5, max_value = 2.0)]
    pub pace: f32,
    /// How loud a second voice, a fifth lower, speaks with them.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default)]
    pub undertone: f32,
    /// How large a hall they seem to stand in.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default)]
    pub hall: f32,
}

/// What the bestiary says of the enemy whose name the file has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "351f3307-4528-45d7-86b4-0a4b4f93aaa6")]
#[serde(deny_unknown_fields)]
pub struct Lore {
    /// What it is, and how to meet it.
    pub text: String,
}

impl Line {
    /// Where its voice is, inside `data/`. The name follows from the words, so no line has another's voice.
    pub fn voice_file(&self) -> String {
        format!("voices/{}/{:08x}.oga", self.by, xxh3_64(self.text.as_bytes()) as u32)
    }
}

impl Exchange {
    /// What a profile remembers it by, wherever it is moved to.
    pub fn key(&self) -> String {
        let words: String = self.lines.iter().map(|line| line.text.as_str()).collect();
        format!("{:08x}", xxh3_64(words.as_bytes()) as u32)
    }
}

impl Definition for Lore {
    const FOLDER: &'static str = "lore";

    fn audit(&self, _: &Content, audit: &mut Validator) {
        let has_enemy = audit.names.get("enemies").is_some_and(|enemies| enemies.contains(&audit.stem));
        audit.require(has_enemy, "", "would be passed over: lore has the name of a file in enemies/");
    }
}

impl Definition for Speaker {
    const FOLDER: &'static str = "speakers";
}

impl Definition for DialoguePool {
    const FOLDER: &'static str = "story";

    fn audit(&self, content: &Content, audit: &mut Validator) {
        if let DialogueTrigger::Boss(name) | DialogueTrigger::Slain(name) = &self.on {
            let has_entrance = content.enemies.get(name).is_none_or(|kind| !kind.epithet.is_empty());
            audit.require(has_entrance, "on", format!("would never be told: enemies/{name} has no epithet"));
        }
        for (index, exchange) in self.exchanges.iter().enumerate() {
            audit.require(!exchange.lines.is_empty(), format!("exchanges[{index}].lines"), "is empty");
            for (at, line) in exchange.lines.iter().enumerate() {
                let (field, letters) =
                    (format!("exchanges[{index}].lines[{at}].text"), line.text.trim().chars().count());
                let message = format!("has {letters} letters; 1 to {LONGEST_LINE} are allowed");
                audit.require((1..=LONGEST_LINE).contains(&letters), field, message);
            }
        }
    }
}

/// Something that is true of this run, or of earlier ones.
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
#[type_uuid(id = "f722b506-2896-4014-88ae-a6f4a65221cd")]
#[serde(deny_unknown_fields)]
pub enum DialogueCondition {
    /// The player has less than two fifths of their health.
    #[default]
    Wounded,
    /// The player has not been hit in this run.
    Untouched,
    /// A companion has joined them.
    Befriended,
    /// They hold this weapon.
    Holding(#[reflect(display_name = "Weapon", tag = "weapons")] String),
    /// They are in this realm.
    In(#[reflect(display_name = "Realm", tag = "realms")] String),
    /// This enemy has just killed them.
    KilledBy(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// A hazard has.
    KilledByHazard,
    /// Their own bomb has.
    KilledByOwnBomb,
    /// This enemy ended their last run.
    LastKilledBy(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// At least this many earlier runs have ended in death.
    Deaths(#[reflect(display_name = "Count", min_value = 1.0, max_value = 1000.0)] u32),
    /// An earlier run was won.
    HasWon,
}
