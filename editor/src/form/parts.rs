//! What reflection cannot tell: the variants of an enum, and how to make an item for a list.
//!
//! A new enum, or a new type of list item, needs a line in [`PARTS`]. A test names any that is missing.

use ashroot_sim::{
    arsenal::{StatusEffect, FireMode},
    augment::{Bonus, Exclusion, Rarity, StatEntry},
    behavior::Behavior,
    bullet::{Formation, BulletGroup, Height, BulletKind},
    content::{Choice, Cliffs, Generator, Goal, Layer, Scatter, Sky, Spread, Tone, Wave, WaveOrder, Weather},
    dungeon::{Noise, Walk},
    enemy::{Entrance, Phase, PatrolShape},
    feat::FeatTask,
    flora::{Foliage, Rule},
    hazard::HazardEffect,
    loot::ItemEffect,
    relic::{RelicEffect, RelicTrigger, Reaction},
    story::{DialogueCondition, Exchange, DialogueTrigger, Line},
    tryout::{LessonGoal, Dummy},
};
use fyrox::core::reflect::Reflect;
use std::{any::Any, str::FromStr};
use strum::{EnumMessage, VariantNames};

static PARTS: &[Part] = &[
    choice::<StatusEffect>(),
    choice::<Behavior>(),
    choice::<DialogueCondition>(),
    choice::<Cliffs>(),
    choice::<RelicEffect>(),
    choice::<LessonGoal>(),
    choice::<Dummy>(),
    choice::<Entrance>(),
    choice::<FireMode>(),
    choice::<Foliage>(),
    choice::<Formation>(),
    choice::<Generator>(),
    choice::<Goal>(),
    choice::<Height>(),
    choice::<ItemEffect>(),
    choice::<DialogueTrigger>(),
    choice::<Noise>(),
    choice::<RelicTrigger>(),
    choice::<HazardEffect>(),
    choice::<PatrolShape>(),
    choice::<BulletKind>(),
    choice::<Sky>(),
    choice::<Spread>(),
    choice::<FeatTask>(),
    choice::<Walk>(),
    choice::<Wave>(),
    choice::<WaveOrder>(),
    choice::<Weather>(),
    list::<Behavior>(),
    list::<Bonus>(),
    list::<Choice>(),
    list::<DialogueCondition>(),
    list::<Exchange>(),
    list::<Exclusion>(),
    list::<BulletGroup>(),
    list::<Layer>(),
    list::<Line>(),
    list::<Phase>(),
    list::<Rarity>(),
    list::<Reaction>(),
    list::<Rule>(),
    list::<Scatter>(),
    list::<StatEntry>(),
    list::<String>(),
    list::<Tone>(),
    list::<crate::panels::Worn>(),
];

enum Part {
    Choice(Variants),
    List { is: fn(&dyn Any) -> bool, item: fn() -> Box<dyn Reflect> },
}

/// An enum.
pub struct Variants {
    pub names: &'static [&'static str],
    /// The name and doc comment of a value's variant, if it is of this enum.
    describe: fn(&dyn Any) -> Option<(String, &'static str)>,
    pub make: fn(&str) -> Option<Box<dyn Reflect>>,
}

/// The enum of a value, and the name and doc comment of its variant.
pub fn variants_of(value: &dyn Reflect) -> Option<(&'static Variants, String, &'static str)> {
    PARTS.iter().find_map(|part| match part {
        Part::Choice(variants) => {
            (variants.describe)(value.as_any_raw()).map(|(name, doc)| (variants, name, doc))
        }
        Part::List { .. } => None,
    })
}

/// A default item for a list.
pub fn item_for(list: &dyn Reflect) -> Option<Box<dyn Reflect>> {
    PARTS.iter().find_map(|part| match part {
        Part::List { is, item } => is(list.as_any_raw()).then(item),
        Part::Choice(_) => None,
    })
}

const fn choice<T: Reflect + VariantNames + AsRef<str> + FromStr + EnumMessage>() -> Part {
    Part::Choice(Variants {
        names: T::VARIANTS,
        describe: |any| {
            any.downcast_ref::<T>()
                .map(|it| (it.as_ref().to_owned(), it.get_documentation().unwrap_or_default()))
        },
        make: |name| Some(Box::new(name.parse::<T>().ok()?)),
    })
}

const fn list<T: Reflect + Default>() -> Part {
    Part::List { is: |any| any.is::<Vec<T>>(), item: || Box::new(T::default()) }
}
