//! The story: who speaks, what they say and when. No rule reads it, and no save holds it.

use crate::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

/// The most characters that fit in a subtitle.
const MAX_LINE_LENGTH: usize = 160;

/// The exchanges of dialogue that can play at one kind of moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "f3a54497-e92e-4c68-871d-ac119f5a4250")]
#[serde(rename = "Talk", deny_unknown_fields)]
pub struct DialoguePool {
    /// The moment at which one of these exchanges plays.
    pub on: DialogueTrigger,
    /// The exchanges to choose from. The first that can play for a hero carries the plot, and plays first. After it come those that
    /// the player has never heard, the most specific first.
    pub exchanges: Vec<Exchange>,
}

/// A moment at which dialogue plays.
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
    /// This enemy makes its entrance. The enemy needs an epithet, and the fight waits until the dialogue
    /// ends.
    Boss(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// This enemy dies, and the run goes on. The enemy needs an epithet.
    Slain(#[reflect(display_name = "Enemy", tag = "enemies")] String),
}

/// A few lines of dialogue that play together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "39a2ab23-4ecf-48dd-ac50-aa2860d502d1")]
#[serde(deny_unknown_fields)]
pub struct Exchange {
    /// The conditions that must all be true for this exchange to play.
    #[serde(default)]
    pub when: Vec<DialogueCondition>,
    /// The lines, in the order in which they are spoken.
    pub lines: Vec<Line>,
}

/// Something that is true of this run, or of earlier runs.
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
    /// A companion has joined the player.
    Befriended,
    /// The player holds this weapon.
    Holding(#[reflect(display_name = "Weapon", tag = "weapons")] String),
    /// The player is in this realm.
    In(#[reflect(display_name = "Realm", tag = "realms")] String),
    /// This enemy has just killed the player.
    KilledBy(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// A hazard has just killed the player.
    KilledByHazard,
    /// The player's own bomb has just killed them.
    KilledByOwnBomb,
    /// This enemy killed the player in their last run.
    LastKilledBy(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// At least this many earlier runs have ended in death.
    Deaths(#[reflect(display_name = "Count", min_value = 1.0, max_value = 1000.0)] u32),
    /// The player is this hero. An exchange in which a hero speaks needs no such condition, since it plays for no other.
    Playing(#[reflect(display_name = "Hero", tag = "heroes")] String),
    /// An earlier run was won.
    HasWon,
}

/// One line of dialogue.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "62dcc603-911d-4c2a-8dec-3d7572a99143")]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// The speaker who says this line.
    #[reflect(tag = "speakers")]
    pub by: String,
    /// The subtitle, of 160 characters at most. After it is changed, the line has no voice until
    /// `scripts/voices` is run.
    pub text: String,
}

/// A character who speaks, and how `scripts/voices` makes their voice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "94826aaf-35ff-4d91-ab85-0b8d7b5f3377")]
#[serde(deny_unknown_fields)]
pub struct Speaker {
    /// The name that is shown above the speaker's lines.
    pub title: String,
    /// The color of the speaker's name.
    pub color: Rgb,
    /// The Piper text-to-speech voice to use, such as `en_US-john-medium`.
    pub model: String,
    /// How far the voice is shifted up or down, in semitones.
    #[reflect(min_value = -12.0, max_value = 12.0)]
    pub pitch: f32,
    /// Multiplies how fast the speaker talks.
    #[reflect(min_value = 0.5, max_value = 2.0)]
    pub pace: f32,
    /// The volume of a second voice that speaks along, a fifth lower.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default)]
    pub undertone: f32,
    /// The amount of reverb: how large a hall the speaker seems to stand in.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default)]
    pub hall: f32,
}

/// The bestiary's entry for an enemy. The file has the same name as the enemy's file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "351f3307-4528-45d7-86b4-0a4b4f93aaa6")]
#[serde(deny_unknown_fields)]
pub struct Lore {
    /// What the enemy is, and how to fight it.
    pub text: String,
}

impl Line {
    /// The path of this line's recording inside `data/`. It is named by a hash of the text, so a line that has
    /// been edited never plays an old recording.
    pub fn voice_file(&self) -> String {
        format!("voices/{}/{:08x}.oga", self.by, xxh3_64(self.text.as_bytes()) as u32)
    }
}

impl Exchange {
    /// The key by which a profile remembers having heard this exchange. Moving the exchange does not change it.
    pub fn key(&self) -> String {
        let words: String = self.lines.iter().map(|line| line.text.as_str()).collect();
        format!("{:08x}", xxh3_64(words.as_bytes()) as u32)
    }
}

impl Definition for Lore {
    const FOLDER: &'static str = "lore";
}

impl Definition for Speaker {
    const FOLDER: &'static str = "speakers";
}

impl Definition for DialoguePool {
    const FOLDER: &'static str = "story";

    fn validate(&self, validator: &mut Validator) {
        for (exchange_index, exchange) in self.exchanges.iter().enumerate() {
            let path = format!("exchanges[{exchange_index}].lines");
            validator.require(!exchange.lines.is_empty(), &path, "the list is empty; add at least one line");
            for (line_index, line) in exchange.lines.iter().enumerate() {
                let length = line.text.trim().chars().count();
                validator.require(
                    (1..=MAX_LINE_LENGTH).contains(&length),
                    format!("{path}[{line_index}].text"),
                    format!("this line has {length} characters; 1 to {MAX_LINE_LENGTH} are allowed"),
                );
            }
        }
    }
}
