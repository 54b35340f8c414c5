//! Writes what augments, relics, weapons and items do, from the same data that the rules play.

mod attributes;
mod conditions;
mod reactions;

use crate::{Language, tr};
use ashroot_content::{
    Bonus, Content, Effects, FeatTask, FireMode, HeatEffect, ItemDef, ItemEffect, Weapon, augment::Effect,
    title_of,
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
    language: &'a Language,
    content: &'a Content,
    /// What the reader's Damage multiplies the damage of reactions by.
    damage_factor: f32,
    /// Whether it is writing what a surge gives.
    is_in_surge: bool,
}

impl<'a> CardWriter<'a> {
    /// Writes in English, for a player whose Damage is that of their weapon.
    pub fn new(content: &'a Content) -> Self {
        Self { language: Language::english(), content, damage_factor: 1.0, is_in_surge: false }
    }

    pub fn in_language(self, language: &'a Language) -> Self {
        Self { language, ..self }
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
        let modifiers = effects.modifiers.iter().map(|modifier| self.modifier(modifier));
        let reactions = self.reactions(effects.reactions);
        self.bonuses(effects.bonuses, 1).into_iter().chain(modifiers).chain(reactions).collect()
    }

    /// The lines of an amount of a stat, as far as its bounds allow that amount.
    pub fn stat(self, id: &str, amount: f32) -> Vec<CardLine> {
        let Some(stat) = self.content.stats.get(id) else { return Vec::new() };
        let amount = stat.bounded(amount);
        let modifiers = stat.modifiers_at(amount).map(|modifier| self.modifier(&modifier));
        modifiers.chain(self.reactions(&Vec::from_iter(stat.reactions_at(amount)))).collect()
    }

    /// What an item does. A boost is described as so many of it.
    pub fn item(self, item: &ItemDef, boosts: u32) -> String {
        let language = self.language;
        match item.effect {
            ItemEffect::Heal(health) => tr!(language, "item-heal", health = health),
            ItemEffect::Boost(ref bonuses) => {
                tr!(language, "item-boost", bonus = self.join(&self.bonuses(bonuses, boosts)))
            }
            ItemEffect::Orbs { count, damage, hits } => {
                let id = if count.min == count.max { "item-orbs" } else { "item-orbs.range" };
                tr!(language, id, least = count.min, count = count.max, damage = damage, hits = hits)
            }
            ItemEffect::Bomb { fuse, radius, damage } => {
                tr!(language, "item-bomb", seconds = fuse, metres = radius, damage = damage)
            }
            ItemEffect::Invisibility(seconds) => tr!(language, "item-invisibility", seconds = seconds),
            ItemEffect::TimeStop(seconds) => tr!(language, "item-time-stop", seconds = seconds),
        }
    }

    /// A weapon's own numbers, without its effects.
    pub fn weapon(self, weapon: &Weapon) -> String {
        let id = match weapon.mode {
            FireMode::Automatic => "weapon-numbers.hold",
            FireMode::SemiAutomatic => "weapon-numbers.press",
            FireMode::Charge => "weapon-numbers.charge",
        };
        tr!(
            self.language,
            id,
            pellets = weapon.pellets,
            damage = weapon.damage,
            rate = weapon.rate,
            metres = weapon.range
        )
    }

    /// What one rank of Heat does, as a sentence.
    pub fn heat_effect(self, effect: &HeatEffect) -> String {
        use HeatEffect::*;
        let (language, id) = (self.language, format!("heat-{}", effect.as_ref()));
        match *effect {
            EnemyHealth(number)
            | EnemyDamage(number)
            | EnemySpeed(number)
            | Elites(number)
            | Shields(number)
            | Regeneration(number)
            | Reinforcements(number)
            | Prices(number) => tr!(language, id, number = number),
            DeathPattern(ref pattern) => tr!(language, id, pattern = language.phrase(&title_of(pattern))),
            DeathSpawn(ref enemy) => tr!(
                language,
                id,
                enemy = language.phrase(self.content.enemies.get(enemy).map_or(enemy, |enemy| &enemy.title))
            ),
            ExtraPhases | PatternRank(_) | Attackers | Crowds | Escorts | NoRest => tr!(language, id),
        }
    }

    /// Such as "Slay Fenrir."
    pub fn feat_task(self, task: &FeatTask) -> String {
        let language = self.language;
        let id = format!("feat-{}", task.as_ref());
        match task {
            FeatTask::Win => tr!(language, id),
            FeatTask::Slay(enemy) | FeatTask::Outclass(enemy) => {
                let title = self.content.enemies.get(enemy).map_or(enemy, |enemy| &enemy.title);
                tr!(language, id, enemy = language.phrase(title))
            }
            FeatTask::Kills(count)
            | FeatTask::Grazes(count)
            | FeatTask::Relics(count)
            | FeatTask::Spend(count) => {
                tr!(language, id, count = *count)
            }
        }
    }

    /// Several lines as one.
    pub fn join(self, lines: &[CardLine]) -> String {
        self.language.list(lines.iter().map(|line| line.text.clone()))
    }

    fn bonuses(self, bonuses: &[Bonus], count: u32) -> Vec<CardLine> {
        bonuses.iter().flat_map(|bonus| self.stat(&bonus.stat, bonus.amount * count as f32)).collect()
    }
}

impl CardLine {
    /// Several lines as one, in English.
    pub fn join(lines: &[Self]) -> String {
        Language::english().list(lines.iter().map(|line| line.text.clone()))
    }
}
