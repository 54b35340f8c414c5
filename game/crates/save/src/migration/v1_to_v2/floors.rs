//! The floors, and the content.

use super::bullets;
use crate::migration::value::{EditResult, ValueExt, record};
use rmpv::Value;

const AT: [(&str, &str); 1] = [("at", "position")];

pub(super) fn content(content: &mut Value) -> EditResult {
    // The run was played with a sword that sent no bullet back.
    content.field("heroes")?.each_value(|hero| hero.field("sword")?.add("parry_window", 0_f32))?;
    // Its hero caught no ledge.
    content.field("heroes")?.each_value(|hero| hero.add("ledge_reach", 0_f32))?;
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
        for list in ["triggers", "moving_platforms", "boughs", "arena_parts"] {
            room.add(list, Value::Array(Vec::new()))?;
        }
        room.field("options")?.add("is_l_shaped", false)?;
        room.field("solids")?.each(solid)?;
        room.field("hazards")?.each(|hazard| hazard.rename(&AT))?;
        room.field("tree_areas")?.each(|area| area.rename(&[("centre", "center")]))
    })
}

pub(super) fn floor(floor: &mut Value) -> EditResult {
    floor.rename(&[("ground", "nav_grid")])?;
    floor.add("arena_stages", Value::Array(Vec::new()))?;
    nav_grid(floor.field("nav_grid")?)?;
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
        let node_count = rock.field("distances")?.items()?.len();
        rock.add("heights", vec![Value::from(0_f32); node_count])?;
        rock.field("decorations")?.each(|decoration| decoration.rename(&AT))
    })
}

/// Version 1 has one height and one byte of flags for every tile. Each that can be walked to becomes a node. Ground
/// that takes a jump is left out, since nothing says where that jump is.
fn nav_grid(grid: &mut Value) -> EditResult {
    const OPEN_SIDES: u64 = 0b1111;
    const WALKING: u64 = 0b10 << 4;
    const OLD_CLEARANCE: u64 = 1 << 7;
    const NEW_CLEARANCE: u64 = 1 << 6;

    let tiles = std::mem::take(grid.field("patches")?.items()?);
    let mut nodes = Vec::new();
    let mut last_tile = 0;
    for (tile, patch) in tiles.iter().enumerate() {
        let flags = patch[1].as_u64().unwrap_or_default();
        if flags & WALKING != 0 {
            let clearance = if flags & OLD_CLEARANCE != 0 { NEW_CLEARANCE } else { 0 };
            let tiles_after_last = tile - std::mem::replace(&mut last_tile, tile);
            nodes.push(Value::Array(vec![
                tiles_after_last.into(),
                patch[0].clone(),
                (flags & OPEN_SIDES | clearance).into(),
            ]));
        }
    }
    let columns = grid["columns"].number()?;
    let area = record([
        ("origin", grid.take("corner")?),
        ("columns", columns.into()),
        ("rows", (tiles.len() / columns.max(1)).into()),
    ]);
    *grid = record([("area", area), ("nodes", nodes.into()), ("links", Value::Array(Vec::new()))]);
    Ok(())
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
    let cell = room.take("cell")?;
    room.add("cells", if cell.is_nil() { Vec::new() } else { vec![cell] })?;
    room.add("is_l_shaped", false)?;
    room.add("boughs", Value::Array(Vec::new()))?;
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
    solid.field("planes")?.each(|plane| plane.take("lean").map(drop))
}
