//! Splits version 1's one flat state into the parts of the world.

use super::{
    bullets,
    enemies::{self, threat},
    floors, players,
};
use crate::migration::value::{EditResult, Malformed, ValueExt, record};
use rmpv::Value;

pub(super) fn world(state: &mut Value) -> EditResult {
    let mut progress = state.field("tally")?.split_off_same(&[
        "floors_cleared",
        "rooms_cleared",
        "amber_asked",
        "peak_bullets",
        "last_progress",
    ])?;
    progress.rename(&[("amber_asked", "total_shop_prices")])?;
    let player = players::player(state)?;
    let mut enemies = state.split_off(&[("enemies", "all"), ("next_enemy", "next_id")])?;
    enemies.field("all")?.each(enemies::enemy)?;
    enemies.add("kinds_met", Value::Array(Vec::new()))?;
    enemies.add("held_back", Value::Array(Vec::new()))?;
    *state = record([
        ("now", state.take("now")?),
        ("players", vec![player].into()),
        ("enemies", enemies),
        ("projectiles", projectiles(state)?),
        ("floor_state", floor_state(state)?),
        ("loot", loot(state)?),
        ("progress", progress),
        ("outcome", state.take("outcome")?),
        ("unranked", state.take("unranked")?),
    ]);
    Ok(())
}

fn floor_state(state: &mut Value) -> Result<Value, Malformed> {
    let mut level = state.split_off_same(&["depth", "rooms", "fog", "portal", "unlocked"])?;
    level.rename(&[("portal", "open_exit")])?;
    level.field("fog")?.rename(&[("lifted", "revealed")])?;
    level.add("hazard_ids_used", state.take("next_danger")?)?;
    level.add("arena", record([("from", 0.into()), ("to", 0.into()), ("changes_at", 0.into())]))?;
    level.add("triggers", Value::Array(Vec::new()))?;
    let mut fight = state.split_off(&[
        ("fight", "room"),
        ("wave", "waves_spawned"),
        ("is_challenged", "is_challenge"),
    ])?;
    fight.add("began", 0)?;
    level.add("fight", if fight["room"].is_nil() { Value::Nil } else { fight })?;
    Ok(level)
}

fn loot(state: &mut Value) -> Result<Value, Malformed> {
    let mut loot = state.split_off_same(&["pedestals", "pickups", "opened"])?;
    loot.field("pedestals")?.each(floors::pedestal)?;
    loot.field("pickups")?.each(|pickup| pickup.rename(&[("at", "position"), ("airborne", "air_timer")]))?;
    Ok(loot)
}

fn projectiles(state: &mut Value) -> Result<Value, Malformed> {
    let mut projectiles = state.split_off(&[
        ("bullets", "bullets"),
        ("menaces", "special_attacks"),
        ("shots", "shots"),
        ("bombs", "bombs"),
        ("patches", "patches"),
        ("stopped", "time_stop"),
        ("menacers", "special_attack_sources"),
    ])?;
    projectiles.add("bombs_thrown", 0)?;
    projectiles.add("death_emitters", Value::Array(Vec::new()))?;
    bullets::pool(projectiles.field("bullets")?, state.take("shooters")?, threat)?;
    let special_attacks = projectiles.field("special_attacks")?;
    special_attacks.rename(&[("begun", "started")])?;
    special_attacks.field("all")?.each(enemies::special_attack)?;
    projectiles.field("shots")?.each(|shot| {
        shot.rename(&[
            ("at", "position"),
            ("life", "lifetime"),
            ("blast", "blast_radius"),
            ("struck", "enemies_hit"),
        ])?;
        let straight = ["gravity", "guidance", "knockback"].map(|name| (name, 0_f32.into()));
        shot.add("flight", record(straight))?;
        shot.field("flight")?.add("leg", "OneWay")?;
        shot.add("is_on_beat", false)?;
        shot.add("owner", 0)
    })?;
    projectiles.field("bombs")?.each(|bomb| {
        bomb.rename(&[("at", "position"), ("length", "full_fuse")])?;
        threat(bomb)?;
        bomb.add("owner", 0)
    })?;
    projectiles.field("patches")?.each(|patch| {
        patch.rename(&[("at", "position"), ("left", "time_left")])?;
        patch.add("owner", 0)
    })?;
    Ok(projectiles)
}
