//! Makes the first of the list of players, from version 1's player and what its state kept beside them.

use super::{
    bullets,
    enemies::{SPECIAL_ATTACK_KINDS, body, forget_route, warning},
    floors,
};
use crate::migration::value::{EditResult, Malformed, ValueExt, record};
use rmpv::Value;

/// Takes the player's fields out of the state.
pub(super) fn player(state: &mut Value) -> Result<Value, Malformed> {
    let mut player = state.take("player")?;
    player.rename(&[
        ("worn", "augments"),
        ("dashing", "dash_timer"),
        ("grace", "invulnerable_timer"),
        ("pouch", "inventory"),
        ("unseen", "invisible_timer"),
        ("swinging", "sword_cooldown"),
        ("mire", "ground_speed_factor"),
        ("stats", "attributes"),
        ("slots", "augment_slots"),
        ("held", "input"),
    ])?;
    let mut movement = player.split_off(&[
        ("footing", "ground_height"),
        ("air_jumps", "air_jumps_left"),
        ("coyote", "coyote_timer"),
        ("jump_wanted", "jump_buffer"),
        ("dash_wanted", "dash_buffer"),
        ("dash_direction", "dash_direction"),
        ("thrown", "launch_timer"),
    ])?;
    movement.add("last_foothold", player["body"]["feet"].clone())?;
    player.add("movement", movement)?;
    let mut from_state = state.split_off(&[
        ("room", "room"),
        ("killer", "killer"),
        ("companion", "companion"),
        ("ring", "ring"),
        ("tally", "run_stats"),
        ("portal_armed", "is_exit_armed"),
        ("dice", "rng"),
        ("notices", "hazard_warnings"),
        ("scorched", "burn_cooldown"),
    ])?;
    player.entries()?.append(from_state.entries()?);
    player.add("id", 0)?;
    player.add("linger_timer", 0)?;
    player.add("shield_timer", 0)?;
    player.add("placed_shield", Value::Nil)?;
    player.field("trigger")?.add("hit_streak", 0)?;
    player.field("trigger")?.add("streak_timer", 0)?;
    player.field("input")?.add("auto_beat", false)?;
    bullets::threat_ring(player.field("ring")?)?;
    player.add("is_dead", state["outcome"].as_str() == Some("Died"))?;
    player.add("fog_square", state.field("fog")?.take("last")?)?;

    body(player.field("body")?)?;
    // These two are now worked out when a file is opened.
    player.take("bare")?;
    player.take("bonuses")?;
    attributes(player.field("attributes")?)?;
    player.field("augments")?.each(floors::augment)?;
    let memory = effect_memory(player.field("gear")?.field("relics")?, &mut state.take("cooldowns")?)?;
    player.add("effect_memory", memory)?;
    flow(player.field("flow")?)?;
    gear(player.field("gear")?)?;
    player.field("run_stats")?.rename(&[("hits", "hits_taken")])?;
    player.field("trigger")?.rename(&[("pressed", "press_buffer")])?;
    player.field("killer")?.if_some(killer)?;
    player.field("companion")?.if_some(companion)?;
    player.add("pit_warning", Value::Nil)?;
    player.field("hazard_warnings")?.each(|hazard| {
        let mut tag = hazard.take("tag")?;
        hazard.add("threat", tag.take("id")?)?;
        hazard.add("warning", warning(tag)?)
    })?;
    Ok(player)
}

fn attributes(attributes: &mut Value) -> EditResult {
    attributes.rename(&[
        ("rate", "fire_rate"),
        ("critical", "critical_chance"),
        ("projectiles", "extra_projectiles"),
        ("blast", "blast_radius"),
        ("sword", "sword_damage"),
    ])?;
    // Version 1 left a haste of 0 out.
    attributes.add("haste", 0_f32)?;
    attributes.add("potion_healing", 1_f32)?;
    // The range and the spread are those of the weapon, which only the content can tell. Restoring a run fills them in.
    attributes.add("range", 0_f32)?;
    attributes.add("spread", 0_f32)
}

/// Version 1 has a list of cooldowns for each held relic, in their order.
fn effect_memory(relics: &mut Value, cooldowns: &mut Value) -> Result<Value, Malformed> {
    let mut reactions = Vec::new();
    for (relic, ticks) in relics.items()?.iter().zip(cooldowns.items()?) {
        let states = ticks.items()?.drain(..).map(|tick| record([("ready_at", tick), ("count", 0.into())]));
        reactions.push((
            format!("relics/{}", relic.as_str().unwrap_or_default()).into(),
            Value::Array(states.collect()),
        ));
    }
    Ok(record([("reactions", Value::Map(reactions)), ("time_since", Value::Array(Vec::new()))]))
}

fn flow(flow: &mut Value) -> EditResult {
    flow.add("haste", 0_f32)?;
    flow.add("beats_since_shot", 0_f32)?;
    flow.rename(&[("linked", "last_chained_beat"), ("haste", "extra_tempo")])
}

fn gear(gear: &mut Value) -> EditResult {
    gear.rename(&[("surges", "timed_bonuses")])?;
    gear.add("affixes", Value::Nil)?;
    gear.add("engravings", Value::Array(Vec::new()))?;
    gear.field("timed_bonuses")?.each(|bonus| {
        bonus.rename(&[("left", "time_left")])?;
        bonus.add("stacks", 1)
    })?;
    gear.field("orbs")?.each(|orb| orb.rename(&[("hits", "hits_left"), ("resting", "cooldown")]))
}

fn killer(killer: &mut Value) -> EditResult {
    killer.rename(&[("danger", "threat"), ("means", "kind"), ("by", "source_id")])?;
    killer.add("pattern", "")?;
    let kind = killer.field("kind")?;
    if let Some(special_attack) = kind.variant("Menace") {
        special_attack.rename_variant(&SPECIAL_ATTACK_KINDS);
    }
    kind.rename_variant(&[("Menace", "SpecialAttack")]);
    Ok(())
}

fn companion(companion: &mut Value) -> EditResult {
    companion.rename(&[
        ("seat", "rest_spot"),
        ("reloading", "throw_cooldown"),
        ("foraging", "heal_cooldown"),
        ("still_for", "player_still_for"),
        ("replan", "replan_timer"),
    ])?;
    forget_route(companion)?;
    body(companion.field("body")?)
}
