//! Names augments, such as "Fleet Fang of Withering", after their two greatest boons and their greatest bane.

use super::{effect::Effect, registry::find_stat, stat_def::StatDef};
use ashroot_core::rng::Rng;

/// Call this after the last draw from `rng` that affects play, so that changing the words changes no run.
pub(super) fn generate_name(effects: &[Effect], rng: &mut Rng) -> String {
    let mut by_cost: Vec<&Effect> = effects.iter().collect();
    by_cost.sort_by_key(|effect| -effect.cost.0);
    let greatest_boon = by_cost.first().copied();
    let second_boon = by_cost.get(1).copied().filter(|effect| effect.is_boon()).or(greatest_boon);
    let greatest_bane = by_cost.last().copied();
    let mut pick_word = |effect: Option<&Effect>, words_of: fn(&StatDef) -> &'static [&'static str]| {
        let words = effect.and_then(|effect| find_stat(&effect.stat)).map(words_of).unwrap_or_default();
        rng.pick(words).copied().unwrap_or_default()
    };
    let adjective = pick_word(second_boon, |stat| stat.adjectives);
    let noun = pick_word(greatest_boon, |stat| stat.nouns);
    let curse = pick_word(greatest_bane, |stat| stat.curses);
    format!("{adjective} {noun} of {curse}")
}
