//! Names such as "Fleet Fang of Withering": the two greatest boons and the greatest bane.

use crate::augment::{Effect, StatFactory, factory};
use ashroot_core::seed::Rng;

pub(super) fn name(effects: &[Effect], dice: &mut Rng) -> String {
    let mut ranked: Vec<&Effect> = effects.iter().collect();
    ranked.sort_by_key(|effect| -effect.cost.0);
    let greatest = ranked.first();
    let second = ranked.get(1).filter(|effect| effect.is_boon()).or(greatest);
    let mut word = |effect: Option<&&Effect>, words: fn(&StatFactory) -> &'static [&'static str]| {
        let words = effect.and_then(|effect| factory(&effect.stat)).map(words).unwrap_or_default();
        dice.pick(words).copied().unwrap_or_default()
    };
    let (adjective, noun) = (word(second, |stat| stat.adjectives), word(greatest, |stat| stat.nouns));
    format!("{adjective} {noun} of {}", word(ranked.last(), |stat| stat.curses))
}
