//! Names augments, such as "Fleet Fang of Withering", after their two greatest boons and their greatest bane.

use super::{StatTable, effect::Effect};
use crate::effects::StatDef;
use ashroot_core::rng::Rng;

/// `noun` takes the place of the greatest boon's own, which then gives the adjective.
///
/// `StoredNames::gear` takes such a name apart to translate it.
///
/// Call this after the last draw from `rng` that affects play, so that changing the words changes no run.
pub(super) fn generate_name(
    effects: &[Effect],
    noun: Option<&str>,
    stats: &StatTable,
    rng: &mut Rng,
) -> String {
    let mut by_cost: Vec<&Effect> = effects.iter().collect();
    by_cost.sort_by_key(|effect| -effect.cost.0);
    let greatest_boon = by_cost.first().copied();
    let second_boon = by_cost.get(1).copied().filter(|effect| effect.is_boon() && noun.is_none());
    let greatest_bane = by_cost.last().copied();
    let mut pick_word = |effect: Option<&Effect>, words_of: fn(&StatDef) -> &[String]| {
        let stat = effect.and_then(|effect| stats.get(&effect.stat));
        stat.map_or("", |stat| rng.pick(words_of(stat)).unwrap_or(&stat.title))
    };
    let adjective = pick_word(second_boon.or(greatest_boon), |stat| &stat.adjectives);
    let noun = noun.unwrap_or_else(|| pick_word(greatest_boon, |stat| &stat.nouns));
    let curse = pick_word(greatest_bane, |stat| &stat.curses);
    if adjective == noun { format!("{noun} of {curse}") } else { format!("{adjective} {noun} of {curse}") }
}
