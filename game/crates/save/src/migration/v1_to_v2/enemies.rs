//! The enemies, their behaviour trees, and their special attacks.

use super::bullets;
use crate::migration::value::{EditResult, Malformed, ValueExt, record};
use rmpv::Value;

pub(super) const SPECIAL_ATTACK_KINDS: [(&str, &str); 2] = [("Beam", "Laser"), ("Bomb", "Lob")];

pub(super) fn body(body: &mut Value) -> EditResult {
    body.rename(&[("figure", "shape")])
}

/// A route of version 1 has no heights. Its walker finds a new one within half a second.
pub(super) fn forget_route(walker: &mut Value) -> EditResult {
    walker.field("route")?.items()?.clear();
    Ok(())
}

/// Turns the `tag` of a bullet, a bomb or a special attack into a `threat` with a warning for each of two players.
pub(super) fn threat(owner: &mut Value) -> EditResult {
    let mut tag = owner.take("tag")?;
    let id = tag.take("id")?;
    let unwarned = record([
        ("ticks_shown", 0.into()),
        ("is_forgiven", false.into()),
        ("has_grazed", false.into()),
        ("has_hit", false.into()),
    ]);
    owner.add("threat", record([("id", id), ("warnings", vec![warning(tag)?, unwarned].into())]))
}

/// The warning of a `tag` whose id has been taken out.
pub(super) fn warning(mut tag: Value) -> Result<Value, Malformed> {
    tag.rename(&[("shown", "ticks_shown"), ("forgiven", "is_forgiven"), ("grazed", "has_grazed")])?;
    Ok(tag)
}

pub(super) fn enemy(enemy: &mut Value) -> EditResult {
    enemy.rename(&[
        ("dormant", "wake_timer"),
        ("charge", "wind_up"),
        ("condition", "status"),
        ("habits", "elite_brains"),
        ("roaming", "idle_brain"),
        ("dice", "rng"),
    ])?;
    enemy.add("last_attacker", 0)?;
    enemy.add("is_perched", false)?;
    enemy.add("weak_point_damage", Value::Array(Vec::new()))?;
    enemy.add("arena", Value::Nil)?;
    enemy.add("knockback", Value::Array(vec![0_f32.into(); 3]))?;
    enemy.add("hop", Value::Nil)?;
    enemy.add("altitude", Value::Nil)?;
    forget_route(enemy.field("patrol")?)?;
    body(enemy.field("body")?)?;
    let intent = enemy.field("intent")?;
    *intent = record([
        ("walk", intent[0].clone()),
        ("wind_up", intent[1].clone()),
        ("wants_turn", false.into()),
        ("step", Value::Nil),
    ]);
    enemy.add("turn", record([("began", 0.into()), ("ends", 0.into()), ("waiting_since", Value::Nil)]))?;
    enemy.field("status")?.rename(&[
        ("burns", "burns_left"),
        ("ward", "shield"),
        ("warded", "shield_timer"),
        ("mending", "healing_timer"),
        ("aware", "alert_timer"),
        ("mendable", "healing_left"),
        ("shocks", "paralysis_count"),
        ("recovery", "recovery_timer"),
        ("slow_share", "slow_factor"),
        ("next_burn", "burn_timer"),
        ("urge", "think_progress"),
    ])?;
    brain(enemy.field("brain")?)?;
    brain(enemy.field("idle_brain")?)?;
    enemy.field("elite_brains")?.each(brain)
}

fn brain(node: &mut Value) -> EditResult {
    node.rename(&[("doing", "state")])?;
    let state = node.field("state")?;
    state.rename_variant(&[("Nothing", "Idle"), ("Child", "RunningChild"), ("Casting", "UsingSkill")]);
    if let Some(walk) = state.variant("Walking") {
        walk.rename(&[("left", "time_left"), ("replan", "replan_timer"), ("way", "strafe_sign")])?;
        forget_route(walk)?;
        walk.add("flight_goal", Value::Nil)?;
    }
    state.variant("Firing").map_or(Ok(()), bullets::emitter)?;
    node.field("children")?.items()?.iter_mut().try_for_each(brain)
}

pub(super) fn special_attack(attack: &mut Value) -> EditResult {
    attack.rename(&[("form", "shape"), ("tell", "telegraph"), ("lasts", "duration")])?;
    threat(attack)?;
    let last_hit = attack.take("struck_at")?;
    attack.add("last_hit", vec![last_hit, Value::Nil])?;
    let shape = attack.field("shape")?;
    shape.rename_variant(&SPECIAL_ATTACK_KINDS);
    if let Some(laser) = shape.variant("Laser") {
        laser.field("aim")?.rename_variant(&[("Abeam", "Sideways")]);
    }
    for (variant, names) in
        [("Lob", ("at", "target")), ("Rush", ("way", "remaining")), ("Quake", ("havens", "safe_zones"))]
    {
        if let Some(fields) = shape.variant(variant) {
            fields.rename(&[names])?;
        }
    }
    Ok(())
}
