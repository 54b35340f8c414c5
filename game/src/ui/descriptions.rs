//! Descriptions of effects, weapons, boosts, feats and runs that several screens share.

use super::{
    images::rune_icons::{BANE_COLOR, BOON_COLOR},
    widgets::rich_text::{colored, dimmed},
};
use ashroot_bot::sandbox::DamageMeter;
use ashroot_content::{Content, Feat, Rgb, Synergy, Weapon, augment::Augment, title_of};
use ashroot_language::{CardLine, CardWriter, Decimal, Language, tr};
use ashroot_save::RunSummary;
use ashroot_sim::world::Player;
use std::collections::BTreeMap;

const SYNERGY_COLOR: Rgb = Rgb::new(255, 214, 102);

/// Writes card text with the numbers that a player would get.
pub(super) fn card_writer<'a>(
    content: &'a Content,
    player: &Player,
    language: &'a Language,
) -> CardWriter<'a> {
    CardWriter::new(content).in_language(language).with_damage_factor(player.damage_factor())
}

/// Rich text in green or red. A triangle says the same, for those who cannot tell the two apart.
pub(super) fn gain_or_loss(text: &str, is_gain: bool) -> String {
    if is_gain {
        colored(BOON_COLOR, &format!("\u{25b2}\u{a0}{text}"))
    } else {
        colored(BANE_COLOR, &format!("\u{25bc}\u{a0}{text}"))
    }
}

/// Rich text, with a line for each effect.
pub(super) fn describe_lines(lines: &[CardLine]) -> String {
    join_lines(lines.iter().map(|line| gain_or_loss(&line.text, line.is_gain)))
}

/// Rich text: what something does, and under that its line of flavour, which is given in English.
pub(super) fn with_flavour(effects: String, flavour: &str, language: &Language) -> String {
    if flavour.is_empty() { effects } else { join_lines([effects, dimmed(&language.text(flavour))]) }
}

/// Rich text: a weapon's own numbers, its effects and its affixes.
pub(super) fn describe_weapon(weapon: &Weapon, affixes: Option<&Augment>, writer: CardWriter) -> String {
    let own_effects = writer.join(&writer.effects(weapon.effects()));
    let affixes = describe_lines(&writer.augment(affixes.iter().flat_map(|affixes| &affixes.effects)));
    join_lines([writer.weapon(weapon), own_effects, affixes])
}

/// Leaves the empty ones out.
pub(super) fn join_lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// `boosts` has a count for each item id. Items that the content no longer has are left out.
pub(super) fn describe_boosts(
    boosts: &BTreeMap<String, u32>,
    content: &Content,
    language: &Language,
) -> String {
    language.list(boosts.iter().filter_map(|(id, &count)| {
        Some(tr!(language, "count-of", count = count, item = language.phrase(&content.items.get(id)?.title)))
    }))
}

/// The relics and starting weapons that a feat unlocks, in a line.
pub(super) fn describe_rewards(feat: &Feat, content: &Content, language: &Language) -> String {
    let relics = feat.relics.iter().map(|id| language.text(&content.relics[id].title));
    let weapons = feat.weapons.iter().map(|id| language.phrase(&content.weapons[id].title));
    let weapons = weapons.map(|weapon| tr!(language, "starting-weapon", weapon = weapon));
    let bosses = feat
        .bosses
        .iter()
        .map(|id| tr!(language, "unlocked-boss", boss = language.phrase(&content.enemies[id].title)));
    language.list(relics.chain(weapons).chain(bosses))
}

/// The news that a feat has been done.
pub(crate) fn describe_feat(feat: &Feat, content: &Content, language: &Language) -> String {
    let rewards = describe_rewards(feat, content, language);
    let id = if rewards.is_empty() { "feat-done" } else { "feat-done.unlocked" };
    tr!(language, id, feat = language.phrase(&feat.title), rewards = rewards)
}

/// Such as "Saga on normal".
pub(super) fn describe_mode(summary: &RunSummary, language: &Language) -> String {
    let [mode, difficulty] = [&summary.mode, &summary.difficulty].map(|id| language.phrase(&title_of(id)));
    let text = tr!(
        language,
        if summary.unranked { "run-mode.unranked" } else { "run-mode" },
        mode = mode,
        difficulty = difficulty
    );
    if summary.heat > 0 { tr!(language, "run-mode.heat", mode = text, points = summary.heat) } else { text }
}

/// Such as "Saga on normal, seed 7". A long typed seed is shown as its number.
pub(crate) fn describe_run(summary: &RunSummary, language: &Language) -> String {
    const MAX_SEED_LENGTH: usize = 40;
    let seed = Some(summary.seed_text()).filter(|seed| seed.chars().count() <= MAX_SEED_LENGTH);
    tr!(
        language,
        "run-seed",
        mode = describe_mode(summary, language),
        seed = seed.unwrap_or(summary.seed.to_string())
    )
}

pub fn damage_meter_text(meter: &DamageMeter, language: &Language) -> String {
    let id = if meter.best > 0.0 { "damage-meter.best" } else { "damage-meter" };
    tr!(
        language,
        id,
        rate = Decimal(meter.rate, 1),
        last = Decimal(meter.last_hit, 2),
        best = Decimal(meter.best, 1)
    )
}

/// Which pair makes a synergy, and then what it does.
pub(super) fn describe_synergy(
    synergy: &Synergy,
    writer: CardWriter,
    content: &Content,
    language: &Language,
) -> String {
    let relics = synergy.relics.iter().filter_map(|id| content.relics.get(id)).map(|relic| &relic.title);
    let weapons = synergy.weapons.iter().filter_map(|id| content.weapons.get(id)).map(|weapon| &weapon.title);
    let pair = Vec::from_iter(relics.chain(weapons).map(|title| language.text(title))).join(" + ");
    let heading = tr!(language, "synergy", name = language.phrase(&synergy.title), pair = pair);
    join_lines([colored(SYNERGY_COLOR.into(), &heading), describe_lines(&writer.effects(synergy.effects()))])
}
