//! Writes what augments, relics, weapons and items do, from the same data that the rules play.

mod conditions;
mod reactions;

use crate::{
    augment::Effect,
    effects::{Bonus, Counter, Effects, Modifier},
    rules::{ItemDef, ItemEffect},
    tables::Content,
};

/// One line of a card.
#[derive(Clone, Debug, PartialEq)]
pub struct CardLine {
    pub text: String,
    /// Whether it is good for the player.
    pub is_gain: bool,
}

#[derive(Clone, Copy)]
pub struct CardWriter<'a> {
    content: &'a Content,
    /// What the reader's Damage multiplies the damage of reactions by.
    damage_factor: f32,
    /// Whether it is writing what a surge gives.
    is_in_surge: bool,
}

impl<'a> CardWriter<'a> {
    /// Writes for a player whose Damage is that of their weapon.
    pub fn new(content: &'a Content) -> Self {
        Self { content, damage_factor: 1.0, is_in_surge: false }
    }

    pub fn with_damage_factor(self, damage_factor: f32) -> Self {
        Self { damage_factor, ..self }
    }

    /// The lines of an augment's effects.
    pub fn augment<'b>(self, effects: impl IntoIterator<Item = &'b Effect>) -> Vec<CardLine> {
        effects.into_iter().flat_map(|effect| self.stat(&effect.stat, effect.amount)).collect()
    }

    /// The lines of a relic, a weapon or a hero.
    pub fn effects(self, effects: Effects) -> Vec<CardLine> {
        let modifiers = effects.modifiers.iter().map(modifier_line);
        let reactions = effects.reactions.iter().map(|reaction| self.reaction(reaction));
        self.bonuses(effects.bonuses, 1).into_iter().chain(modifiers).chain(reactions).collect()
    }

    /// The lines of an amount of a stat, as far as its bounds allow that amount.
    pub fn stat(self, id: &str, amount: f32) -> Vec<CardLine> {
        let Some(stat) = self.content.stats.get(id) else { return Vec::new() };
        let amount = stat.bounded(amount);
        let modifiers = stat.modifiers_at(amount).map(|modifier| modifier_line(&modifier));
        modifiers.chain(stat.reactions_at(amount).map(|reaction| self.reaction(&reaction))).collect()
    }

    /// What an item does. A boost is described as so many of it.
    pub fn item(self, item: &ItemDef, boosts: u32) -> String {
        match &item.effect {
            ItemEffect::Heal(health) => format!("Restores {} health", format_number(*health)),
            ItemEffect::Boost(bonuses) => {
                format!("{} for the rest of the run", CardLine::join(&self.bonuses(bonuses, boosts)))
            }
            ItemEffect::Orbs { count, damage, hits } => {
                let count = match (count.min, count.max) {
                    (1, 1) => "An orb circles".to_owned(),
                    (min, max) if min == max => format!("{min} orbs circle"),
                    (min, max) => format!("{min} to {max} orbs circle"),
                };
                format!(
                    "{count} you, to stop a bullet or do {} damage, {hits} times each",
                    format_number(*damage)
                )
            }
            ItemEffect::Bomb { fuse, radius, damage } => {
                let [fuse, radius, damage] = [*fuse, *radius, *damage].map(format_number);
                format!("After {fuse} s, {damage} damage within {radius} m, to enemies and you alike")
            }
            ItemEffect::Invisibility(seconds) => {
                format!("Enemies lose you for {} s", format_number(*seconds))
            }
            ItemEffect::TimeStop(seconds) => format!("Time stops for {} s", format_number(*seconds)),
        }
    }

    fn bonuses(self, bonuses: &[Bonus], count: u32) -> Vec<CardLine> {
        bonuses.iter().flat_map(|bonus| self.stat(&bonus.stat, bonus.amount * count as f32)).collect()
    }
}

impl CardLine {
    /// Several lines as one.
    pub fn join(lines: &[Self]) -> String {
        lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(", ")
    }
}

/// A number with one decimal at most, or with two digits if it is less than 1.
pub fn format_number(number: f32) -> String {
    let rounded: f32 = if number.abs() < 1.0 { format!("{number:.1e}") } else { format!("{number:.1}") }
        .parse()
        .unwrap_or(number);
    (rounded + 0.0).to_string()
}

fn modifier_line(modifier: &Modifier) -> CardLine {
    let Modifier { attribute, amount, per, when } = modifier;
    let sign = if *amount < 0.0 { "" } else { "+" };
    let counter = match per {
        Counter::Once => "",
        Counter::ChainLink => " for each shot of your chain on the beat",
        Counter::StoredDash => " for each ready dash",
        Counter::Relic => " for each relic",
    };
    let change = format!("{sign}{}{} {}", format_number(*amount), attribute.unit(), attribute.label());
    CardLine { text: format!("{change}{counter}{}", conditions::describe(when)), is_gain: modifier.is_gain() }
}
