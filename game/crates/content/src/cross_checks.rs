//! The checks of a definition that look at other files.
//!
//! A file that has errors is left out of its table, and has been reported already. So these checks pass over an
//! id that they cannot find in a table.

use crate::{
    presentation::{DialoguePool, DialogueTrigger, FALLBACK_MOOD, Lore, Mood},
    rules::{EnemyDef, Realm, Relic, RelicEffect, RelicTrigger, StatusEffect},
    tables::Content,
    validator::{Definition, Validator},
};
use std::any::Any;

/// Checks a definition against `content`, which holds the tables that were loaded before its own.
pub(crate) fn check_against_other_files(definition: &dyn Any, content: &Content, validator: &mut Validator) {
    if let Some(relic) = definition.downcast_ref() {
        check_relic(relic, content, validator);
    } else if let Some(pool) = definition.downcast_ref() {
        check_dialogue_pool(pool, content, validator);
    } else if definition.is::<Lore>() {
        check_lore_id(validator);
    } else if definition.is::<Mood>() {
        check_mood_id(validator);
    }
}

fn check_relic(relic: &Relic, content: &Content, validator: &mut Validator) {
    for (index, reaction) in relic.reactions.iter().enumerate() {
        let mut require_status_effect = |field: &str, id: &str| {
            let has_effect = content
                .shot_types
                .get(id)
                .is_none_or(|shot_type| shot_type.ailment != StatusEffect::Unharmed);
            let message = format!(
                "shots of the type \"{id}\" have no ailment, so this would do nothing; choose a type that has one"
            );
            validator.require(has_effect, format!("reactions[{index}].{field}"), message);
        };
        if let RelicTrigger::Afflicted(shot_type) = &reaction.on {
            require_status_effect("on", shot_type);
        }
        if let RelicEffect::Afflict { shot_type, .. } | RelicEffect::Patch { shot_type, .. } = &reaction.deed
        {
            require_status_effect("deed", shot_type);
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
