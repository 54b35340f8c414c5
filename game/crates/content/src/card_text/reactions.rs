//! The line of a reaction, such as "On a kill: 7 damage to all within 5 m".

use super::{CardLine, CardWriter, conditions, format_number};
use crate::{
    effects::{Bonus, Reaction, ReactionEffect, ReactionTrigger},
    rules::{ItemEffect, StatusEffect},
};

/// A shorter cooldown than this many seconds is told only for a trigger that a weapon can set off as fast.
const NOTABLE_COOLDOWN: f32 = 0.15;
/// A cooldown that is shorter than this only keeps a reaction from happening twice at once.
const INSTANT_COOLDOWN: f32 = 0.05;

impl CardWriter<'_> {
    pub(super) fn reaction(self, reaction: &Reaction) -> CardLine {
        let Reaction { on, when, chance, cooldown, deed, .. } = reaction;
        let mut limits = Vec::new();
        if *chance < 1.0 {
            limits.push(format!("{}% chance", format_number(chance * 100.0)));
        }
        let is_rapid = matches!(
            on,
            ReactionTrigger::Shot | ReactionTrigger::Hit | ReactionTrigger::Critical | ReactionTrigger::Miss
        );
        if *cooldown >= if is_rapid { INSTANT_COOLDOWN } else { NOTABLE_COOLDOWN } {
            limits.push(format!("once in {} s", format_number(*cooldown)));
        }
        let limits = if limits.is_empty() { String::new() } else { format!(" ({})", limits.join(", ")) };
        let is_loss = matches!(deed, ReactionEffect::Mana(amount) | ReactionEffect::Surge { bonus: Bonus { amount, .. }, .. } if *amount < 0.0);
        let text =
            format!("{}{}: {}{limits}", self.trigger(reaction), conditions::describe(when), self.deed(deed));
        CardLine { text, is_gain: !is_loss }
    }

    fn trigger(self, Reaction { on, every, .. }: &Reaction) -> String {
        match (on, every) {
            (_, 2..) => format!("Every {} {}", ordinal(*every), conditions::noun(on)),
            (ReactionTrigger::Dashing, _) => "While you dash".to_owned(),
            (ReactionTrigger::Hurt, _) => "When you are hurt".to_owned(),
            (ReactionTrigger::Afflicted(shot_type), _) => {
                format!("When you {} an enemy", self.status(shot_type).0)
            }
            _ => format!("On a {}", conditions::noun(on)),
        }
    }

    fn deed(self, deed: &ReactionEffect) -> String {
        let number = |number: &f32| format_number(*number);
        let damage_of = |damage: &f32| format_number(damage * self.damage_factor);
        match deed {
            ReactionEffect::Afflict { shot_type, radius } => {
                let (verb, extent) = self.status(shot_type);
                let targets =
                    if *radius > 0.0 { format!("all within {} m", number(radius)) } else { "it".to_owned() };
                format!("{verb} {targets} {extent}")
            }
            ReactionEffect::Patch { shot_type, radius, seconds } => {
                let (verb, extent) = self.status(shot_type);
                format!(
                    "for {} s, the ground within {} m will {verb} enemies {extent}",
                    number(seconds),
                    number(radius)
                )
            }
            ReactionEffect::Blast { radius, damage } => {
                format!("{} damage to all within {} m", damage_of(damage), number(radius))
            }
            ReactionEffect::Arc { targets, damage } => {
                let targets = counted(*targets as f32, "other enemy", "other enemies");
                format!("{} damage to {targets} within {} m", damage_of(damage), ReactionEffect::ARC_RANGE)
            }
            ReactionEffect::Volley { shots, arc, damage } => {
                let spread = if *arc >= 360.0 { " all round" } else { "" };
                format!(
                    "fire {} of {} damage{spread}",
                    counted(*shots as f32, "shot", "shots"),
                    damage_of(damage)
                )
            }
            ReactionEffect::Wipe(radius) => format!("clear the bullets within {} m", number(radius)),
            ReactionEffect::Surge { bonus, seconds, stacks } => {
                let stacks = if *stacks > 1 { format!(", up to {stacks} times over") } else { String::new() };
                format!("{} for {} s{stacks}", self.surge(bonus), number(seconds))
            }
            ReactionEffect::Mana(mana) => {
                format!("{} {} mana", if *mana < 0.0 { "lose" } else { "gain" }, number(&mana.abs()))
            }
            ReactionEffect::Recharge(dashes) => format!("regain {}", counted(*dashes, "dash", "dashes")),
            ReactionEffect::Item(id) => self.item_used(id),
            ReactionEffect::Heal(health) => format!("regain {} health", number(health)),
            ReactionEffect::Lifesteal(percent) => format!("heal {}% of its damage", number(percent)),
            ReactionEffect::Vanish(seconds) => format!("enemies lose you for {} s", number(seconds)),
            ReactionEffect::Freeze(seconds) => format!("time stops for {} s", number(seconds)),
        }
    }

    /// A surge within a surge is only named, since two stats can give each other.
    fn surge(self, bonus: &Bonus) -> String {
        let Some(stat) = self.content.stats.get(&bonus.stat) else { return String::new() };
        if self.is_in_surge {
            return stat.title.clone();
        }
        let lines = CardLine::join(&Self { is_in_surge: true, ..self }.stat(&bonus.stat, bonus.amount));
        if stat.reactions.is_empty() { lines } else { format!("gain \"{lines}\"") }
    }

    /// A boost is only named, since its stats can give the item again.
    fn item_used(self, id: &str) -> String {
        match self.content.items.get(id) {
            Some(item) if matches!(item.effect, ItemEffect::Boost(_)) => format!("gain a {}", item.title),
            Some(item) => self.item(item, 1).to_lowercase(),
            None => String::new(),
        }
    }

    /// The verb for the status effect of a shot type, and how much and how long that is.
    fn status(self, shot_type: &str) -> (&'static str, String) {
        match self.content.shot_types.get(shot_type).map(|shot_type| shot_type.ailment).unwrap_or_default() {
            StatusEffect::Unharmed => ("mark", String::new()),
            StatusEffect::Paralysed(seconds) => ("paralyse", format!("for {} s", format_number(seconds))),
            StatusEffect::Slowed { share, seconds } => (
                "slow",
                format!("by {}% for {} s", format_number((1.0 - share) * 100.0), format_number(seconds)),
            ),
            StatusEffect::Burning { damage, seconds } => {
                ("burn", format!("for {} damage over {seconds} s", format_number(damage * seconds as f32)))
            }
        }
    }
}

fn counted(count: f32, one: &str, many: &str) -> String {
    format!("{} {}", format_number(count), if count == 1.0 { one } else { many })
}

fn ordinal(number: u32) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}
