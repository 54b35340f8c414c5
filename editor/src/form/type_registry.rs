//! What reflection cannot tell: the variants of an enum, and how to make a new item for a list.
//!
//! A new enum needs a line in [`ENUMS`], and a new type of list item needs one in [`LISTS`]. A test names any
//! that is missing.

use crate::loadout::LoadoutAugment;
use ashroot_bot::sandbox::Dummy;
use ashroot_content::{
    Aim, Attribute, Behavior, Bonus, BulletClass, BulletGroup, BulletKind, Choice, Cliffs, Condition,
    Counter, DashStyle, DialogueCondition, DialogueTrigger, DirectionBase, DriftAxis, Entrance, Exchange,
    FeatTask, FireMode, Foliage, Formation, FormationPlane, FormulaText, Generator, Goal, Growth,
    HazardChoice, HazardEffect, HeatEffect, HeatRank, Height, HintGoal, HintTrigger, ItemEffect, Layer,
    LessonGoal, Line, Locomotion, Modifier, Muzzle, Noise, Offset, Part, PatrolShape, Phase, PitFill,
    Reaction, ReactionEffect, ReactionTrigger, Rule, ScenePoint, ShieldStyle, Sky, Skyline, SpeedBase,
    Spread, Stage, StatusEffect, SwordStyle, Tone, Walk, WallStyle, Wave, WaveOrder, WeakPoint, Weather,
    augment::{Exclusion, Rarity, StatEntry, Unique, UniqueEffect},
};
use fyrox::core::reflect::Reflect;
use std::{any::Any, str::FromStr};
use strum::{EnumMessage, VariantNames};

static ENUMS: &[EnumType] = &[
    enum_type::<StatusEffect>(),
    enum_type::<Behavior>(),
    enum_type::<DialogueCondition>(),
    enum_type::<Cliffs>(),
    enum_type::<ReactionEffect>(),
    enum_type::<LessonGoal>(),
    enum_type::<HintTrigger>(),
    enum_type::<HintGoal>(),
    enum_type::<Dummy>(),
    enum_type::<Entrance>(),
    enum_type::<FireMode>(),
    enum_type::<Foliage>(),
    enum_type::<Formation>(),
    enum_type::<Generator>(),
    enum_type::<Goal>(),
    enum_type::<Height>(),
    enum_type::<ItemEffect>(),
    enum_type::<DialogueTrigger>(),
    enum_type::<Noise>(),
    enum_type::<ReactionTrigger>(),
    enum_type::<HazardEffect>(),
    enum_type::<PatrolShape>(),
    enum_type::<BulletKind>(),
    enum_type::<Sky>(),
    enum_type::<Skyline>(),
    enum_type::<Spread>(),
    enum_type::<FeatTask>(),
    enum_type::<Walk>(),
    enum_type::<Wave>(),
    enum_type::<WaveOrder>(),
    enum_type::<Weather>(),
    enum_type::<Aim>(),
    enum_type::<BulletClass>(),
    enum_type::<DirectionBase>(),
    enum_type::<DriftAxis>(),
    enum_type::<FormationPlane>(),
    enum_type::<Muzzle>(),
    enum_type::<SpeedBase>(),
    enum_type::<Stage>(),
    enum_type::<Attribute>(),
    enum_type::<Condition>(),
    enum_type::<Counter>(),
    enum_type::<Growth>(),
    enum_type::<Locomotion>(),
    enum_type::<PitFill>(),
    enum_type::<WallStyle>(),
    enum_type::<DashStyle>(),
    enum_type::<ShieldStyle>(),
    enum_type::<SwordStyle>(),
    enum_type::<HeatEffect>(),
];

static LISTS: &[ListType] = &[
    list_of::<Behavior>(),
    list_of::<Bonus>(),
    list_of::<Choice>(),
    list_of::<DialogueCondition>(),
    list_of::<Exchange>(),
    list_of::<Exclusion>(),
    list_of::<BulletGroup>(),
    list_of::<Layer>(),
    list_of::<Line>(),
    list_of::<LoadoutAugment>(),
    list_of::<Phase>(),
    list_of::<Rarity>(),
    list_of::<Reaction>(),
    list_of::<Rule>(),
    list_of::<HazardChoice>(),
    list_of::<StatEntry>(),
    list_of::<String>(),
    list_of::<Tone>(),
    list_of::<FormulaText>(),
    list_of::<Offset>(),
    list_of::<Part>(),
    list_of::<Stage>(),
    list_of::<Condition>(),
    list_of::<Modifier>(),
    list_of::<Unique>(),
    list_of::<UniqueEffect>(),
    list_of::<ScenePoint>(),
    list_of::<WeakPoint>(),
    list_of::<HeatRank>(),
];

pub struct EnumType {
    pub variant_names: &'static [&'static str],
    /// Makes the variant of this name, with default fields.
    pub make_variant: fn(&str) -> Option<Box<dyn Reflect>>,
    /// Returns the name and doc comment of a value's variant, if the value is of this enum.
    describe: fn(&dyn Any) -> Option<(String, &'static str)>,
}

struct ListType {
    matches: fn(&dyn Any) -> bool,
    make_item: fn() -> Box<dyn Reflect>,
}

/// The variant that an enum value has.
pub struct VariantInfo {
    pub enum_type: &'static EnumType,
    pub name: String,
    pub doc: &'static str,
}

/// Returns None unless the value is of a registered enum.
pub fn variant_info(value: &dyn Reflect) -> Option<VariantInfo> {
    ENUMS.iter().find_map(|enum_type| {
        let (name, doc) = (enum_type.describe)(value.as_any_raw())?;
        Some(VariantInfo { enum_type, name, doc })
    })
}

/// Returns None unless the value is a registered list.
pub fn default_item(list: &dyn Reflect) -> Option<Box<dyn Reflect>> {
    let list_type = LISTS.iter().find(|list_type| (list_type.matches)(list.as_any_raw()))?;
    Some((list_type.make_item)())
}

/// Returns None unless the value is a list, of any type.
pub fn list_length(value: &dyn Reflect) -> Option<usize> {
    let mut length = None;
    value.as_list(&mut |list| length = list.map(|list| list.reflect_len()));
    length
}

const fn enum_type<T: Reflect + VariantNames + AsRef<str> + FromStr + EnumMessage>() -> EnumType {
    EnumType {
        variant_names: T::VARIANTS,
        make_variant: |name| Some(Box::new(name.parse::<T>().ok()?)),
        describe: |value| {
            let variant = value.downcast_ref::<T>()?;
            Some((variant.as_ref().to_owned(), variant.get_documentation().unwrap_or_default()))
        },
    }
}

const fn list_of<T: Reflect + Default>() -> ListType {
    ListType { matches: |value| value.is::<Vec<T>>(), make_item: || Box::new(T::default()) }
}
