//! The checks of a definition that look at other files.
//!
//! A file that has errors is left out of its table, and has been reported already. So these checks pass over an
//! id that they cannot find in a table.

use crate::{
    augment::Pool,
    effects::{Effects, ReactionEffect, ReactionTrigger, StatDef},
    presentation::{DialoguePool, DialogueTrigger, FALLBACK_MOOD, Lore, Mood},
    rules::{EnemyDef, Hero, Mode, Realm, Relic, StatusEffect, Synergy, Weapon},
    tables::Content,
    validator::{Definition, Validator},
};
use ashroot_core::range::Span;
use std::any::Any;

/// Checks a definition against `content`, which holds the tables that were loaded before its own.
pub(crate) fn check_against_other_files(definition: &dyn Any, content: &Content, validator: &mut Validator) {
    if let Some(effects) = effects_of(definition) {
        check_effects(effects, content, validator);
    } else if let Some(pool) = definition.downcast_ref() {
        check_pool(pool, content, validator);
    } else if let Some(pool) = definition.downcast_ref() {
        check_dialogue_pool(pool, content, validator);
    } else if let Some(mode) = definition.downcast_ref() {
        check_heat_lists(mode, content, validator);
    } else if definition.is::<Lore>() {
        check_lore_id(validator);
    } else if definition.is::<Mood>() {
        check_mood_id(validator);
    }
}

fn effects_of(definition: &dyn Any) -> Option<Effects<'_>> {
    (definition.downcast_ref().map(Relic::effects))
        .or(definition.downcast_ref().map(StatDef::effects))
        .or(definition.downcast_ref().map(Weapon::effects))
        .or(definition.downcast_ref().map(Hero::effects))
        .or(definition.downcast_ref().map(Synergy::effects))
}

fn check_effects(effects: Effects, content: &Content, validator: &mut Validator) {
    let mut require_status_effect = |field: String, id: &str| {
        let has_effect =
            content.shot_types.get(id).is_none_or(|shot_type| shot_type.ailment != StatusEffect::Unharmed);
        let message = format!(
            "shots of the type \"{id}\" have no ailment, so this would do nothing; choose a type that has one"
        );
        validator.require(has_effect, field, message);
    };
    for (index, reaction) in effects.reactions.iter().enumerate() {
        if let ReactionTrigger::Afflicted(shot_type) = &reaction.on {
            require_status_effect(format!("reactions[{index}].on"), shot_type);
        }
        if let ReactionEffect::Afflict { shot_type, .. } | ReactionEffect::Patch { shot_type, .. } =
            &reaction.deed
        {
            require_status_effect(format!("reactions[{index}].deed"), shot_type);
        }
    }
    let of_modifiers =
        effects.modifiers.iter().enumerate().map(|(index, modifier)| ("modifiers", index, &modifier.when));
    let of_reactions =
        effects.reactions.iter().enumerate().map(|(index, reaction)| ("reactions", index, &reaction.when));
    for (list, index, conditions) in of_modifiers.chain(of_reactions) {
        for condition in conditions {
            if let Some(ReactionTrigger::Afflicted(shot_type)) = condition.event() {
                require_status_effect(format!("{list}[{index}].when"), shot_type);
            }
        }
    }
}

/// A boon or a bane that its stat's bounds forbid would be paid for, and do nothing.
fn check_pool(pool: &Pool, content: &Content, validator: &mut Validator) {
    for (index, entry) in pool.stats.iter().enumerate() {
        let Some(stat) = content.stats.get(&entry.stat) else { continue };
        for (side, pricing, bound) in
            [("boon", &entry.boon, stat.bounds.max), ("bane", &entry.bane, stat.bounds.min)]
        {
            validator.require(
                pricing.weight == 0.0 || bound != 0.0,
                format!("stats[{index}].{side}.weight"),
                format!("the bounds in stats/{}.ron allow no {side}; set this weight to 0", entry.stat),
            );
        }
    }
    for (index, unique) in pool.uniques.iter().enumerate() {
        for (number, effect) in unique.effects.iter().enumerate() {
            let field = format!("uniques[{index}].effects[{number}].amount");
            let Some(stat) = content.stats.get(&effect.stat) else { continue };
            let Span { min, max } = stat.bounds;
            validator.require(
                min <= effect.amount.min && effect.amount.max <= max,
                field,
                format!(
                    "the bounds in stats/{}.ron are {min} to {max}; keep this amount within them",
                    effect.stat
                ),
            );
        }
    }
}

fn check_dialogue_pool(pool: &DialoguePool, content: &Content, validator: &mut Validator) {
    if let DialogueTrigger::Boss(id) | DialogueTrigger::Slain(id) = &pool.on {
        let has_epithet = content.enemies.get(id).is_none_or(|enemy| !enemy.epithet.is_empty());
        let message = format!(
            "this dialogue would never play, because enemies/{id} has no epithet; give it one, or choose another enemy"
        );
        validator.require(has_epithet, "on", message);
    }
}

fn check_heat_lists(mode: &Mode, content: &Content, validator: &mut Validator) {
    for (field, list) in [("heat_ladder", &mode.heat_ladder), ("heat", &mode.heat)] {
        for (id, condition) in &content.heat {
            let ranks = condition.ranks.len();
            let message = format!(
                "heat/{id}.ron has {ranks} ranks, and is named more often than that; remove the rest"
            );
            validator.require(list.iter().filter(|other| *other == id).count() <= ranks, field, message);
        }
    }
}

fn check_lore_id(validator: &mut Validator) {
    let id = &validator.file_id;
    if !validator.knows(EnemyDef::FOLDER, id) {
        let message = format!(
            "this file would never be used, because there is no enemies/{id}.ron; \
             give it the same file name as the enemy that it describes"
        );
        validator.error("", message);
    }
}

fn check_mood_id(validator: &mut Validator) {
    let id = &validator.file_id;
    if id != FALLBACK_MOOD && !validator.knows(Realm::FOLDER, id) {
        let message = format!(
            "this file would never be used, because there is no realms/{id}.ron; \
             give it the same file name as its realm, or name it {FALLBACK_MOOD}.ron"
        );
        validator.error("", message);
    }
}
