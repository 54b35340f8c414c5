//! Descriptions of effects, weapons and boosts that several screens share.

use super::{
    images::icons::{BANE_COLOR, BOON_COLOR},
    widgets::rich_text::colored,
};
use ashroot_content::{Content, FireMode, Weapon, augment::Effect};
use std::collections::BTreeMap;

/// The first stats of the registry are the core stats, which are listed even when nothing changes them.
pub(super) const CORE_STAT_COUNT: usize = 6;

/// Rich text. A bane has a mark too, for those who cannot tell red from green.
pub(super) fn describe_effect(effect: &Effect) -> String {
    if effect.is_boon() {
        colored(BOON_COLOR, &effect.to_string())
    } else {
        colored(BANE_COLOR, &format!("{effect} (!)"))
    }
}

pub(super) fn describe_weapon_stats(weapon: &Weapon) -> String {
    let pellets = if weapon.pellets > 1 { format!("{} \u{d7} ", weapon.pellets) } else { String::new() };
    let trigger = if weapon.mode == FireMode::Automatic { "hold" } else { "press" };
    format!(
        "{pellets}{} damage,  {} a second,  {} m,  {trigger} to fire",
        weapon.damage, weapon.rate, weapon.range
    )
}

/// `boosts` has a count for each item id. Items that the content no longer has are left out.
pub(super) fn describe_boosts(boosts: &BTreeMap<String, u32>, content: &Content) -> String {
    let descriptions: Vec<String> = boosts
        .iter()
        .filter_map(|(id, count)| Some(format!("{count}\u{d7} {}", content.items.get(id)?.title)))
        .collect();
    descriptions.join(", ")
}
