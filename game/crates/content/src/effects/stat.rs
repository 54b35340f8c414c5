//! A stat factory, which turns an amount into modifiers and reactions.

use super::{Effects, modifier::Modifier, reaction::Reaction, reaction_effect::ReactionEffect};
use crate::{prelude::*, ron_text::parse};
use std::{collections::BTreeMap, sync::LazyLock};

/// Something that an augment can give more or less of. Its numbers are those of one unit, and more of it is better
/// for the player. Card text is written from them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "3d2850eb-3230-44e2-b10f-86debb926704")]
#[serde(rename = "Stat", deny_unknown_fields, default)]
pub struct StatDef {
    /// The stat's name in tables and reports.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// The text that follows an amount of the stat in tables, such as `%`.
    #[serde(serialize_with = "cosmetic")]
    pub unit: String,
    /// The units that one point buys. A pool sets its own price, and the editor starts that from this.
    #[reflect(min_value = 0.001, max_value = 1000.0)]
    #[serde(serialize_with = "cosmetic")]
    pub per_point: f32,
    /// The least and the most that a player can have from all sources together. With a `min` of 0 the stat is only
    /// ever a boon, and with a `max` of 0 only a bane. A stat with reactions has to be one or the other.
    #[reflect(min_value = -100000.0, max_value = 100000.0)]
    pub bounds: Span,
    /// The changes to attributes. Their amounts are multiplied by that of the stat.
    pub modifiers: Vec<Modifier>,
    /// What is done when something happens.
    pub reactions: Vec<Reaction>,
    /// What in the reactions is multiplied by the amount of the stat, without its sign.
    pub grows: Growth,
    /// The stat's rune on icons: points from -1 to 1 with spaces between them, and a semicolon between lines.
    #[serde(serialize_with = "cosmetic")]
    pub rune: String,
    /// First words for the name of an augment that has this stat as a boon. Without any, the title is used.
    #[serde(serialize_with = "cosmetic")]
    pub adjectives: Vec<String>,
    /// Second words for the name of an augment that has this stat as a boon.
    #[serde(serialize_with = "cosmetic")]
    pub nouns: Vec<String>,
    /// Endings for the name of an augment that has this stat as a bane.
    #[serde(serialize_with = "cosmetic")]
    pub curses: Vec<String>,
}

/// The number of a reaction that grows with the amount of its stat.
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
#[type_uuid(id = "4b05e256-ad05-43b0-bf7b-4b23a8fe0df8")]
pub enum Growth {
    /// The deed's damage or amount. A deed that has neither grows in radius or in seconds.
    #[default]
    Power,
    /// The reaction's chance, up to 100%.
    Chance,
}

/// The twenty stats that all content has, whether or not it has files for them. A file takes the place of one.
pub fn built_in_stats() -> BTreeMap<String, StatDef> {
    static STATS: LazyLock<BTreeMap<String, StatDef>> = LazyLock::new(|| {
        parse("built_in_stats.ron", include_str!("built_in_stats.ron"))
            .expect("the built-in stats are valid RON")
    });
    STATS.clone()
}

impl Default for StatDef {
    fn default() -> Self {
        Self {
            title: String::new(),
            unit: "%".to_owned(),
            per_point: 2.0,
            bounds: Span::new(-1e5, 1e5),
            modifiers: Vec::new(),
            reactions: Vec::new(),
            grows: Growth::Power,
            rune: "0,-1 0,1".to_owned(),
            adjectives: Vec::new(),
            nouns: Vec::new(),
            curses: Vec::new(),
        }
    }
}

impl StatDef {
    pub fn effects(&self) -> Effects<'_> {
        Effects { bonuses: &[], modifiers: &self.modifiers, reactions: &self.reactions }
    }

    /// An amount, brought within the stat's bounds.
    pub fn bounded(&self, amount: f32) -> f32 {
        amount.max(self.bounds.min).min(self.bounds.max)
    }

    pub fn modifiers_at(&self, amount: f32) -> impl Iterator<Item = Modifier> {
        self.modifiers
            .iter()
            .map(move |modifier| Modifier { amount: modifier.amount * amount, ..modifier.clone() })
    }

    pub fn reactions_at(&self, amount: f32) -> impl Iterator<Item = Reaction> {
        self.reactions.iter().cloned().map(move |mut reaction| {
            match (self.grows, reaction.deed.power_mut()) {
                (Growth::Chance, _) => reaction.chance = (reaction.chance * amount.abs()).min(1.0),
                (Growth::Power, Some(power)) => *power *= amount.abs(),
                (Growth::Power, None) => {}
            }
            reaction
        })
    }

    pub fn can_rise(&self) -> bool {
        self.bounds.max > 0.0
    }

    /// Whether less than none of it does anything to a player who has nothing else.
    pub fn can_fall(&self) -> bool {
        let is_felt = |modifier: &Modifier| modifier.amount < 0.0 || !modifier.attribute.starts_at_minimum();
        self.bounds.min < 0.0 && (!self.reactions.is_empty() || self.modifiers.iter().any(is_felt))
    }

    /// Whether it comes in whole numbers, so that a fraction of one does nothing.
    pub fn is_whole(&self) -> bool {
        self.reactions.is_empty() && self.modifiers.iter().all(|modifier| modifier.attribute.is_whole())
    }
}

impl Definition for StatDef {
    const FOLDER: &'static str = "stats";

    fn validate(&self, validator: &mut Validator) {
        let Span { min, max } = self.bounds;
        validator.require(!self.title.trim().is_empty(), "title", "a stat needs a title");
        validator.require(!self.effects().is_empty(), "modifiers", "a stat needs a modifier or a reaction");
        let message =
            "a player begins with 0 of every stat; make min 0 or less, and max 0 or more, but not both 0";
        validator.require(min <= 0.0 && max >= 0.0 && min < max, "bounds", message);
        let message = "a stat with reactions is either a boon or a bane; set min to 0 for a boon, or max to 0 for a bane";
        validator.require(self.reactions.is_empty() || min == 0.0 || max == 0.0, "bounds", message);
        for (index, reaction) in self.reactions.iter().enumerate() {
            let has_power = reaction.deed.clone().power_mut().is_some_and(|power| *power != 0.0);
            let message = "this deed has no number that could grow with the stat; give it one, or set `grows` to Chance";
            validator.require(
                has_power || self.grows == Growth::Chance,
                format!("reactions[{index}].deed"),
                message,
            );
        }
        let is_only_a_loss = |modifier: &Modifier| modifier.amount != 0.0 && !modifier.is_gain();
        validator.require(
            !self.reactions.is_empty()
                || self.modifiers.is_empty()
                || !self.modifiers.iter().all(is_only_a_loss),
            "modifiers[0].amount",
            "more of a stat has to be better; change the sign, and for a bane set the max of `bounds` to 0",
        );
        for (index, reaction) in self.reactions.iter().enumerate() {
            let gives_itself = matches!(&reaction.deed, ReactionEffect::Surge { bonus, .. } if bonus.stat == validator.file_id);
            validator.require(
                !gives_itself,
                format!("reactions[{index}].deed"),
                "a stat cannot give itself; choose another",
            );
        }
        validator.require_rune(&self.rune, "rune");
        self.effects().validate(validator);
    }
}
