//! The line of a reaction, such as "On a kill: 7 damage to all within 5 m".

use super::{CardLine, CardWriter};
use crate::{argument::lower_first_letter, tr};
use ashroot_content::{Bonus, ItemEffect, Reaction, ReactionEffect, ReactionTrigger, StatusEffect};

/// A shorter cooldown than this many seconds is told only for a trigger that a weapon can set off as fast.
const NOTABLE_COOLDOWN: f32 = 0.15;
/// A cooldown that is shorter than this only keeps a reaction from happening twice at once.
const INSTANT_COOLDOWN: f32 = 0.05;

impl CardWriter<'_> {
    /// Gains, or losses, that always happen together share a line.
    pub(super) fn reactions(self, reactions: &[Reaction]) -> Vec<CardLine> {
        let share_line = |a: &Reaction, b: &Reaction| {
            let differs_only_in_deed = *a == Reaction { deed: a.deed.clone(), ..b.clone() };
            differs_only_in_deed && a.chance >= 1.0 && is_loss(&a.deed) == is_loss(&b.deed)
        };
        reactions.chunk_by(share_line).map(|group| self.reaction(&group[0], &group[1..])).collect()
    }

    fn reaction(self, reaction: &Reaction, others: &[Reaction]) -> CardLine {
        let language = self.language;
        let Reaction { on, every, when, chance, cooldown, deed, .. } = reaction;
        let deeds = others.iter().fold(self.deed(deed), |first, other| {
            tr!(language, "reaction.and", first = first, next = self.deed(&other.deed))
        });
        let is_rapid = matches!(
            on,
            ReactionTrigger::Shot | ReactionTrigger::Hit | ReactionTrigger::Critical | ReactionTrigger::Miss
        );
        let tells_cooldown = *cooldown >= if is_rapid { INSTANT_COOLDOWN } else { NOTABLE_COOLDOWN };
        let id = match (*chance < 1.0, tells_cooldown) {
            (false, false) => "reaction",
            (true, false) => "reaction.chance",
            (false, true) => "reaction.cooldown",
            (true, true) => "reaction.both",
        };
        let trigger = self.trigger(on, if *every > 1 { "every" } else { "on" }, *every as f32);
        let text = tr!(
            language,
            id,
            trigger = self.with_conditions(trigger, when, Some(on)),
            deed = deeds,
            percent = chance * 100.0,
            seconds = *cooldown
        );
        CardLine { text, is_gain: !is_loss(deed) }
    }

    fn deed(self, deed: &ReactionEffect) -> String {
        let language = self.language;
        let factor = self.damage_factor;
        match *deed {
            ReactionEffect::Afflict { ref shot_type, radius } => {
                self.status(shot_type, if radius > 0.0 { "area" } else { "one" }, radius, 0.0)
            }
            ReactionEffect::Patch { ref shot_type, radius, seconds } => {
                self.status(shot_type, "patch", radius, seconds)
            }
            ReactionEffect::Blast { radius, damage } => {
                tr!(language, "deed-blast", damage = damage * factor, metres = radius)
            }
            ReactionEffect::Arc { targets, damage } => {
                tr!(
                    language,
                    "deed-arc",
                    damage = damage * factor,
                    count = targets,
                    metres = ReactionEffect::ARC_RANGE
                )
            }
            ReactionEffect::Volley { shots, arc, damage } => {
                let id = if arc >= 360.0 { "deed-volley.ring" } else { "deed-volley" };
                tr!(language, id, count = shots, damage = damage * factor)
            }
            ReactionEffect::Wipe(radius) => tr!(language, "deed-wipe", metres = radius),
            ReactionEffect::Surge { ref bonus, seconds, stacks } => {
                let id = if stacks > 1 { "deed-surge.stacking" } else { "deed-surge" };
                tr!(language, id, bonus = self.surge(bonus), seconds = seconds, count = stacks)
            }
            ReactionEffect::Mana(mana) if mana < 0.0 => tr!(language, "deed-mana.lose", mana = -mana),
            ReactionEffect::Mana(mana) => tr!(language, "deed-mana", mana = mana),
            ReactionEffect::Recharge(dashes) => tr!(language, "deed-recharge", count = dashes),
            ReactionEffect::Item(ref id) => self.item_used(id),
            ReactionEffect::Heal(health) => tr!(language, "deed-heal", health = health),
            ReactionEffect::Lifesteal(percent) => tr!(language, "deed-lifesteal", percent = percent),
            ReactionEffect::Vanish(seconds) => tr!(language, "deed-vanish", seconds = seconds),
            ReactionEffect::Amber(amber) if amber < 0.0 => {
                tr!(language, "deed-amber.lose", amber = -amber.round())
            }
            ReactionEffect::Amber(amber) => tr!(language, "deed-amber", amber = amber.round()),
            ReactionEffect::Bleed(health) => tr!(language, "deed-bleed", health = health),
            ReactionEffect::Invulnerable(seconds) => tr!(language, "deed-invulnerable", seconds = seconds),
            ReactionEffect::Launch(metres) => tr!(language, "deed-launch", metres = metres),
            ReactionEffect::Execute => tr!(language, "deed-execute"),
            ReactionEffect::Push { radius, metres } => tr!(
                language,
                if metres < 0.0 { "deed-push.pull" } else { "deed-push" },
                radius = radius,
                metres = metres.abs()
            ),
            ReactionEffect::Reflect { radius, damage } => {
                tr!(language, "deed-reflect", metres = radius, damage = damage * factor)
            }
            ReactionEffect::Freeze(seconds) => tr!(language, "deed-freeze", seconds = seconds),
        }
    }

    /// A surge within a surge is only named, since two stats can give each other.
    fn surge(self, bonus: &Bonus) -> String {
        let Some(stat) = self.content.stats.get(&bonus.stat) else { return String::new() };
        if self.is_in_surge {
            return self.language.text(&stat.title);
        }
        let lines = self.join(&Self { is_in_surge: true, ..self }.stat(&bonus.stat, bonus.amount));
        if stat.reactions.is_empty() {
            lines
        } else {
            tr!(self.language, "deed-surge.reaction", reaction = lines)
        }
    }

    /// A boost is only named, since its stats can give the item again.
    fn item_used(self, id: &str) -> String {
        match self.content.items.get(id) {
            Some(item) if matches!(item.effect, ItemEffect::Boost(_)) => {
                tr!(self.language, "deed-boost", item = self.language.phrase(&item.title))
            }
            Some(item) => lower_first_letter(&self.item(item, 1)),
            None => String::new(),
        }
    }

    /// Giving the status effect of a shot type. `form` is the attribute of its message: `one`, `area` or `patch`.
    fn status(self, shot_type: &str, form: &str, metres: f32, patch_seconds: f32) -> String {
        let status = self.status_effect(shot_type);
        let (amount, seconds) = match status {
            StatusEffect::Unharmed => (0.0, 0.0),
            StatusEffect::Paralysed(seconds) => (0.0, seconds),
            StatusEffect::Slowed { share, seconds } => ((1.0 - share) * 100.0, seconds),
            StatusEffect::Burning { damage, seconds } => (damage * seconds as f32, seconds as f32),
        };
        let id = format!("status-{}.{form}", status.as_ref());
        tr!(self.language, id, amount = amount, seconds = seconds, metres = metres, lasting = patch_seconds)
    }
}

fn is_loss(deed: &ReactionEffect) -> bool {
    match *deed {
        ReactionEffect::Mana(amount)
        | ReactionEffect::Amber(amount)
        | ReactionEffect::Surge { bonus: Bonus { amount, .. }, .. } => amount < 0.0,
        ReactionEffect::Bleed(_) => true,
        _ => false,
    }
}
