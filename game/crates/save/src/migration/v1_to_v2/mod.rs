//! From version 1 to version 2, in which the world has parts and a list of players, bullets move in three
//! dimensions, and fields have plain names.

mod bullets;
mod enemies;
mod floors;
mod players;
mod world;

use super::{
    FileFacts, Step,
    value::{EditResult, Malformed, ValueExt, record},
};
use rmpv::Value;

pub(super) const STEP: Step =
    Step { index, content: floors::content, floor: floors::floor, timeline, finish_index };

fn index(index: &mut Value) -> EditResult {
    index.rename(&[("label", "meta"), ("stretches", "segments")])?;
    index.field("segments")?.each(|segment| segment.rename(&[("play", "timeline")]))?;

    // Version 1 does not say when it was written. The earliest that can be is the run's start plus its length.
    let summary = index.field("summary")?;
    summary.add("hero", "")?;
    summary.add("heat", 0)?;
    let began = summary["id"]["began"].as_i64().unwrap_or_default();
    let seconds = summary["ticks"].as_i64().unwrap_or_default() / 60;
    index.add("written", began.saturating_add(seconds).saturating_mul(1000))?;

    let meta = index.field("meta")?;
    meta.rename(&[("bequest", "carryover"), ("chronicle", "discoveries")])?;
    meta.field("carryover")?.rename(&[("locked", "locked_relics")])?;
    meta.field("carryover")?.add("locked_bosses", Value::Array(Vec::new()))?;
    meta.field("discoveries")?.rename(&[
        ("slain", "killed"),
        ("outclassed", "killed_unhurt"),
        ("foes", "enemies_in_fight"),
    ])?;
    let empty = || Value::Map(Vec::new());
    meta.add("recap", record([("damage_taken", empty()), ("damage_dealt", empty()), ("floors", empty())]))?;
    meta.field("bot")?.if_some(bot)
}

/// Adds the totals, and drops the floors that an endless run had left behind, which version 1 went on listing.
fn finish_index(index: &mut Value, facts: &FileFacts) -> EditResult {
    let mut keyframes = Vec::new();
    for segment in index.field("segments")?.items()? {
        let own =
            facts.keyframes.get(&segment["timeline"].number()?).ok_or(Malformed("a timeline".to_owned()))?;
        let endless_modes = facts.endless_modes.get(&segment["content"].number()?);
        let passed = own.iter().map(|keyframe| {
            let is_endless = endless_modes.is_some_and(|modes| modes.contains(&keyframe.mode));
            if is_endless { keyframe.depth } else { 0 }
        });
        let floors = segment.field("floors")?.items()?;
        floors.drain(..passed.min().unwrap_or_default().min(floors.len()));
        keyframes.push(own);
    }
    let all = || keyframes.iter().copied().flatten();
    let (first, last) = all().next().zip(all().next_back()).ok_or(Malformed("a snapshot".to_owned()))?;
    let count: usize = keyframes.iter().map(|own| own.len()).sum();
    index.add(
        "totals",
        record([("hash", last.hash.clone()), ("first_tick", first.tick.into()), ("keyframes", count.into())]),
    )
}

fn timeline(timeline: &mut Value) -> EditResult {
    timeline.rename(&[("stills", "keyframes"), ("marks", "tick_hashes"), ("hashes", "second_hashes")])?;
    timeline.field("inputs")?.wrap_in_list();
    let no_positions =
        record([("first_tick", 0.into()), ("rows", Value::Array(Vec::new())), ("enemy_kinds", record([]))]);
    timeline.add("positions", no_positions)?;
    timeline.field("keyframes")?.each(|keyframe| {
        keyframe.rename(&[("occasion", "reason")])?;
        if let Some(command) = keyframe.field("reason")?.variant("Command") {
            if let Some(spawn) = command.variant("Spawn") {
                spawn.rename(&[("places", "positions")])?;
            }
            command.variant("Give").map_or(Ok(()), floors::offer)?;
        }
        snapshot(keyframe.field("snapshot")?)
    })
}

fn snapshot(snapshot: &mut Value) -> EditResult {
    snapshot.rename(&[("state", "world"), ("trial_room", "single_room")])?;
    snapshot.field("setup")?.add("hero", Value::Nil)?;
    snapshot.field("setup")?.add("heat", Value::Array(Vec::new()))?;
    // The audit of version 1 counted other things.
    *snapshot.field("audit")? = Value::Nil;
    // The last tick's events have been shown already. Only the bot reads them again, and only these three.
    let events = snapshot.field("events")?.items()?;
    *events = events
        .iter()
        .filter_map(|event| match event.as_str()? {
            "Descended" => Some("Descended".into()),
            "DoorsShut" => Some("DoorsClosed".into()),
            "Travelled" => Some(record([("Travelled", record([("player", 0.into())]))])),
            _ => None,
        })
        .collect();
    world::world(snapshot.field("world")?)
}

fn bot(bot: &mut Value) -> EditResult {
    bot.rename(&[
        ("dice", "rng"),
        ("senses", "perception"),
        ("replan", "replan_timer"),
        ("manoeuvre", "maneuver"),
        ("rethink", "maneuver_timer"),
        ("waver", "aim_error"),
        ("balked", "blocked_time"),
        ("bound_for", "destination"),
        ("arms", "weapon_control"),
        ("tried", "weapons_tried"),
    ])?;
    bot.add("watchdog", record([("first_depth", Value::Nil), ("last_milestone", Value::Nil)]))?;
    bot.field("maneuver")?.rename(&[("is_hopeless", "expects_hit")])?;
    bot.field("maneuver")?.add("follows_route", false)?;
    enemies::forget_route(bot)?;
    let origin = || Value::Array(vec![0_f32.into(); 3]);
    let anchor = Value::Array(vec![origin(), 0.into()]);
    bot.add(
        "detour",
        record([
            ("anchor", anchor),
            ("last_step_at", 0.into()),
            ("failures", Value::Array(Vec::new())),
            ("sidestep", origin()),
        ]),
    )?;
    bot.add("search", record([("trip", Value::Nil)]))?;
    bot.add("vantage", record([("goal", Value::Nil), ("timer", 0.into())]))?;

    let weapon_control = bot.field("weapon_control")?;
    weapon_control.add("rhythm", record([("beat", 0.into()), ("error", 0_f32.into())]))?;
    weapon_control.field("rhythm")?.rename(&[("beat", "next_beat"), ("error", "timing_error")])?;

    bot.add("strafe", record([("is_left", false.into()), ("blocked_time", 0.into())]))?;
    bot.add("unused_tools", Value::Array(Vec::new()))?;

    // The bot knew more than it may now, so it looks round afresh.
    let perception = bot.field("perception")?;
    *perception = record([("ignores_ring", perception["ignores_ring"].clone())]);
    Ok(())
}
