//! A hint that teaches one thing during a real run, as a designer writes it. No save holds it.

use crate::prelude::*;

/// The most characters of an answer or a hint, which share one small card.
pub(crate) const MAX_CARD_TEXT: usize = 200;

/// A short text that teaches one thing when it first matters in a run, without pausing the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5d0c3f0e-6b1f-4c0a-9a57-2f4e8b7d91c3")]
#[serde(deny_unknown_fields)]
pub struct Hint {
    /// The hint's heading. Use the word that the cards of augments and items use for the same thing.
    pub title: String,
    /// One or two short sentences. A control in braces, such as `{sword}`, is shown as the player's own key. The
    /// triggers `WeakEnemy` and `CarriesItem` add more words in braces.
    pub text: String,
    /// What brings the hint up.
    pub when: HintTrigger,
    /// The hint also comes up when an enemy winds up one of these bullet patterns.
    #[reflect(tag = "patterns")]
    #[serde(default)]
    pub patterns: Vec<String>,
    /// The heroes that the hint is for. If there are none, it is for all.
    #[reflect(tag = "heroes")]
    #[serde(default)]
    pub heroes: Vec<String>,
    /// What shows that the player has learnt the hint, if they do it while it is up. It then never comes again.
    #[serde(default)]
    pub until: HintGoal,
    /// How many seconds the hint stays up, unless it is learnt sooner.
    #[reflect(min_value = 2.0, max_value = 30.0)]
    #[serde(default = "default_seconds")]
    pub seconds: f32,
    /// How many times a player who does not learn the hint is shown it, over all their runs.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    #[serde(default = "default_showings")]
    pub showings: u32,
    /// Of the hints that are waiting, the one with the highest priority is shown first.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[serde(default)]
    pub priority: u32,
}

/// What brings a hint up.
#[derive(
    Clone,
    Copy,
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
#[type_uuid(id = "b3a6e2d4-0c78-4f15-8e92-7a1d5c6f40b8")]
#[serde(deny_unknown_fields)]
pub enum HintTrigger {
    /// An enemy fires while there are bullets that skim the ground.
    #[default]
    LowBullets,
    /// An enemy charges a laser.
    Laser,
    /// An enemy begins a stomp.
    Stomp,
    /// An enemy's guard stops a shot, or its resistance weakens one.
    ShotResisted,
    /// An enemy is weak to one of the hero's shot types. In the text, `{enemy}` is its name, `{shot_type}` is the
    /// name of that shot type, and `{shot_key}` is the key that chooses it.
    WeakEnemy,
    /// The player carries an item. In the text, `{item}` is its name, and `{about}` is the sentence on its card.
    CarriesItem,
    /// The player has less than this share of their mana.
    ManaBelow(#[reflect(display_name = "Share", min_value = 0.01, max_value = 1.0)] f32),
    /// The player fires off the beat in a fight, and has fired at least this many shots in the run. This never
    /// happens while the settings give the beat's bonus without timing.
    OffBeat(#[reflect(display_name = "Shots", min_value = 1.0, max_value = 1000.0)] u32),
    /// The player grazes a bullet, and has grazed at least this many in the run.
    Grazed(#[reflect(display_name = "Count", min_value = 1.0, max_value = 1000.0)] u32),
    /// A bullet hits the player, who has taken at least this many hits in the run.
    HitByBullet(#[reflect(display_name = "Hits", min_value = 1.0, max_value = 1000.0)] u32),
    /// The player's shot does more damage for being fired from high ground.
    HighGround,
    /// The player falls into a pit.
    Fell,
}

/// What shows that a player has learnt a hint.
#[derive(
    Clone,
    Copy,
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
#[type_uuid(id = "e71f9a25-3d46-4b8c-a0f3-96c2b8d5e017")]
#[serde(deny_unknown_fields)]
pub enum HintGoal {
    /// There is nothing to do but read the hint.
    #[default]
    Read,
    /// The player jumps.
    Jump,
    /// The player dashes.
    Dash,
    /// The player hits an enemy with the sword.
    SwordHit,
    /// The player sends a bullet back with the sword.
    Parry,
    /// The player raises the shield.
    RaiseShield,
    /// The player fires with another shot type than the hero's first.
    OtherShotType,
    /// The player uses an item that they carry.
    UseItem,
    /// The player builds a chain of this many shots on the beat.
    Chain(#[reflect(display_name = "Shots", min_value = 1.0, max_value = 20.0)] u32),
}

impl HintTrigger {
    /// The words that the text of a hint with this trigger may have in braces, besides the controls.
    pub fn words(self) -> &'static [&'static str] {
        match self {
            Self::WeakEnemy => &["enemy", "shot_type", "shot_key"],
            Self::CarriesItem => &["item", "about"],
            _ => &[],
        }
    }
}

impl Default for Hint {
    fn default() -> Self {
        Self {
            title: String::new(),
            text: String::new(),
            when: HintTrigger::default(),
            patterns: Vec::new(),
            heroes: Vec::new(),
            until: HintGoal::default(),
            seconds: default_seconds(),
            showings: default_showings(),
            priority: 0,
        }
    }
}

impl Definition for Hint {
    const FOLDER: &'static str = "hints";

    fn validate(&self, validator: &mut Validator) {
        let message = format!("a hint needs a text of 1 to {MAX_CARD_TEXT} characters");
        validator.require((1..=MAX_CARD_TEXT).contains(&self.text.trim().chars().count()), "text", message);
        validator.require(
            self.patterns.is_empty() || self.when.words().is_empty(),
            "patterns",
            "this trigger names an enemy or an item, which a pattern cannot; remove the patterns",
        );
    }
}

fn default_seconds() -> f32 {
    8.0
}

fn default_showings() -> u32 {
    1
}
