//! Descriptions of effects, weapons and boosts that several screens share.

use super::{
    images::icons::{BANE_COLOR, BOON_COLOR},
    widgets::rich_text::{colored, dimmed},
};
use ashroot_content::{CardLine, CardWriter, Content, FireMode, Weapon, augment::Augment, format_number};
use ashroot_sim::world::Player;
use std::collections::BTreeMap;

/// Writes card text with the numbers that a player would get.
pub(super) fn card_writer<'a>(content: &'a Content, player: &Player) -> CardWriter<'a> {
    CardWriter::new(content).with_damage_factor(player.damage_factor())
}

/// Rich text, with a line for each effect. A loss has a mark too, for those who cannot tell red from green.
pub(super) fn describe_lines(lines: &[CardLine]) -> String {
    let describe = |line: &CardLine| {
        if line.is_gain {
            colored(BOON_COLOR, &line.text)
        } else {
            colored(BANE_COLOR, &format!("{} (!)", line.text))
        }
    };
    join_lines(lines.iter().map(describe))
}

/// Rich text: what something does, and under that its line of flavour.
pub(super) fn with_flavour(effects: String, flavour: &str) -> String {
    if flavour.is_empty() { effects } else { join_lines([effects, dimmed(flavour)]) }
}

/// Rich text: a weapon's own numbers, its effects and its affixes.
pub(super) fn describe_weapon(weapon: &Weapon, affixes: Option<&Augment>, writer: CardWriter) -> String {
    let pellets = if weapon.pellets > 1 { format!("{} \u{d7} ", weapon.pellets) } else { String::new() };
    let trigger = if weapon.mode == FireMode::Automatic { "Hold" } else { "Press" };
    let [damage, rate, range] = [weapon.damage, weapon.rate, weapon.range].map(format_number);
    let numbers = format!(
        "{pellets}{damage} damage a shot, {rate} shots a second, {range} m of range. {trigger} to fire"
    );
    let own_effects = CardLine::join(&writer.effects(weapon.effects()));
    let affixes = describe_lines(&writer.augment(affixes.iter().flat_map(|affixes| &affixes.effects)));
    join_lines([numbers, own_effects, affixes])
}

/// Leaves the empty ones out.
pub(super) fn join_lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// `boosts` has a count for each item id. Items that the content no longer has are left out.
pub(super) fn describe_boosts(boosts: &BTreeMap<String, u32>, content: &Content) -> String {
    let descriptions: Vec<String> = boosts
        .iter()
        .filter_map(|(id, count)| Some(format!("{count}\u{d7} {}", content.items.get(id)?.title)))
        .collect();
    descriptions.join(", ")
}
