//! Loads content, with the checks that need a generator, a nav grid or a grown tree.

use crate::{
    dungeon::{FloorPlan, LayoutError, find_unknown_ids, validate_room},
    trees,
};
use ashroot_content::{Content, Diagnostics, Realm, RoomKind, RoomList, Sources, TreeStyle, Validator};
use ashroot_core::{ids::Depth, seed::Seed};
use rayon::prelude::*;
use std::any::Any;

/// Loads and validates all content, or lists every error in it.
pub fn load_content(sources: &Sources) -> Result<Content, Diagnostics> {
    Content::load(sources, &validate_definition)
}

fn validate_definition(definition: &dyn Any, content: &Content, validator: &mut Validator) {
    if let Some(realm) = definition.downcast_ref() {
        validate_realm(realm, content, validator);
    } else if let Some(list) = definition.downcast_ref() {
        validate_room_list(list, content, validator);
    } else if let Some(style) = definition.downcast_ref() {
        validate_tree_style(style, validator);
    }
}

fn validate_realm(realm: &Realm, content: &Content, validator: &mut Validator) {
    let has_weight = realm.hazards.iter().any(|scatter| scatter.weight > 0.0);
    validator.require(
        has_weight || realm.hazards_per_room.max == 0,
        "hazards",
        "needs an entry with a weight above 0",
    );
    validator.require(realm.treasure_guards.len() <= 12, "treasure_guards", "has more than 12 entries");
    match check_generator(&validator.file_id, realm, content) {
        Ok(()) => {}
        Err(LayoutError::Generator(cause)) => validator.error("generator", cause),
        Err(LayoutError::Rooms(cause)) => validator.error("rooms", cause),
    }
}

/// Checks the realm's generator at every depth and difficulty at which a mode uses the realm.
fn check_generator(realm_id: &str, realm: &Realm, content: &Content) -> Result<(), LayoutError> {
    let mut checked = Vec::new();
    for mode in content.modes.values() {
        for (depth, _) in (0..).zip(&mode.floors).filter(|(_, id)| *id == realm_id) {
            for difficulty in content.difficulties.values() {
                let plan = FloorPlan::from_definitions(
                    content,
                    realm_id,
                    realm,
                    mode,
                    difficulty,
                    Depth(depth),
                    Seed(0),
                );
                let case = (depth, plan.generator.clone());
                if !checked.contains(&case) {
                    plan.check_generator()?;
                    checked.push(case);
                }
            }
        }
    }
    Ok(())
}

fn validate_room_list(list: &RoomList, content: &Content, validator: &mut Validator) {
    let by_kind = RoomKind::ALL.into_iter().flat_map(|kind| {
        let choices = list.entries_for(kind).iter().enumerate();
        choices.map(move |(index, choice)| (format!("{kind}[{index}].name"), &choice.name, Some(kind)))
    });
    let required =
        list.required.iter().enumerate().map(|(index, id)| (format!("required[{index}]"), id, None));
    let entries: Vec<_> = by_kind.chain(required).collect();

    // Each room needs a nav grid, which makes this most of the time that loading takes.
    let Validator { valid_rooms, known_ids, .. } = &*validator;
    let results: Vec<_> = entries
        .into_par_iter()
        .filter_map(|(field, id, kind)| {
            // A scene that could not be read has been reported already.
            let template = content.rooms.get(id)?;
            let kind = kind.unwrap_or(template.likely_kind());
            let usage = Some((id.clone(), kind)).filter(|usage| !valid_rooms.contains(usage))?;
            let errors =
                [validate_room(template, kind, &content.hazards), find_unknown_ids(template, known_ids)];
            Some((field, usage, errors.concat()))
        })
        .collect();
    for (field, usage, errors) in results {
        for error in &errors {
            validator.error(&field, format!("rooms/{}.rgs {}", usage.0, error.message));
        }
        validator.valid_rooms.extend(errors.is_empty().then_some(usage));
    }

    for kind in [RoomKind::Start, RoomKind::Boss] {
        let required = list.required.iter().filter_map(|id| content.rooms.get(id));
        let count = required.filter(|template| template.likely_kind() == kind).count();
        validator.require(count <= 1, "required", format!("has {count} {kind} rooms, and a floor has one"));
    }
}

fn validate_tree_style(style: &TreeStyle, validator: &mut Validator) {
    validator.require(style.girth.tip <= style.girth.trunk, "girth.tip", "is thicker than the trunk");
    let error =
        |seed| trees::grow(style, Seed(seed)).and(trees::check_bough_style(&style.bough, Seed(seed))).err();
    if let Some((field, message)) = (0..3).find_map(error) {
        validator.error(field, message);
    }
}
