//! The floors, and the content.

use super::bullets;
use crate::migration::value::{EditResult, ValueExt, record};
use rmpv::Value;

const AT: [(&str, &str); 1] = [("at", "position")];

pub(super) fn content(content: &mut Value) -> EditResult {
    // The run was played with a sword that sent no bullet back.
    content.field("heroes")?.each_value(|hero| hero.field("sword")?.add("parry_window", 0_f32))?;
    // Its enemies fired at any range, and waited only for those behind the player.
    content.field("enemies")?.each_value(|enemy| enemy.add("stomp", 0_f32))?;
    let director = record([
        ("attackers", 100.into()),
        ("arc", 180_f32.into()),
        ("stagger", 0_f32.into()),
        ("linger", 0_f32.into()),
        ("patience", 3600_f32.into()),
    ]);
    content.field("difficulties")?.each_value(|difficulty| difficulty.add("director", director.clone()))?;
    content.field("patterns")?.each_value(|pattern| pattern.field("groups")?.each(bullets::group))?;
    content.field("rooms")?.each_value(|room| {
        room.rename(&[("terms", "options"), ("spawn_terms", "spawn_options"), ("mist", "fog_distance")])?;
        room.add("triggers", Value::Array(Vec::new()))?;
        room.field("solids")?.each(solid)?;
        room.field("hazards")?.each(|hazard| hazard.rename(&AT))?;
        room.field("tree_areas")?.each(|area| area.rename(&[("centre", "center")]))
    })
}

pub(super) fn floor(floor: &mut Value) -> EditResult {
    floor.rename(&[("ground", "nav_grid")])?;
    floor.field("nav_grid")?.rename(&[("corner", "origin"), ("patches", "cells")])?;
    floor.field("exit")?.rename(&AT)?;
    floor.field("solids")?.each(solid)?;
    floor.field("rooms")?.each(room)?;
    floor.field("links")?.each(|link| {
        link.rename(&[("guarded", "lock_door")])?;
        link.field("lock_door")?.rename(&AT)
    })?;
    floor.field("rock")?.if_some(|rock| {
        rock.rename(&[
            ("corner", "origin"),
            ("open", "distances"),
            ("stamped", "under_scene"),
            ("tilings", "decorations"),
        ])?;
        rock.field("decorations")?.each(|decoration| decoration.rename(&AT))
    })
}

fn room(room: &mut Value) -> EditResult {
    room.rename(&[
        ("half", "half_size"),
        ("centre", "center"),
        ("plugs", "doorway_walls"),
        ("offers", "pedestals"),
        ("caches", "containers"),
    ])?;
    room.add("damage_factor", 1_f32)?;
    room.field("doors")?.each(|door| door.rename(&AT))?;
    room.field("gates")?.each(solid)?;
    room.field("doorway_walls")?.each(solid)?;
    room.field("pedestals")?.each(pedestal)?;
    room.field("containers")?
        .each(|container| container.rename(&[("at", "position"), ("holds", "contents")]))?;
    room.field("trees")?.each(|tree| {
        tree.rename(&[("foot", "position")])?;
        solid(tree.field("trunk")?)
    })
}

/// A pedestal of a floor, or of the world.
pub(super) fn pedestal(pedestal: &mut Value) -> EditResult {
    pedestal.rename(&[("at", "position"), ("stand", "kind"), ("ware", "offer")])?;
    offer(pedestal.field("offer")?)
}

pub(super) fn offer(offer: &mut Value) -> EditResult {
    offer.rename_variant(&[("Raise", "RaiseRarity"), ("Reroll", "RerollBane")]);
    if let Some(weapon) = offer.variant("Weapon") {
        *weapon = record([("id", weapon.clone()), ("affixes", Value::Nil)]);
    }
    offer.variant("Augment").map_or(Ok(()), augment)
}

pub(super) fn augment(augment: &mut Value) -> EditResult {
    augment.add("icon", "")
}

fn solid(solid: &mut Value) -> EditResult {
    solid.field("planes")?.each(|plane| plane.rename(&[("lean", "normal_length_xz")]))
}
