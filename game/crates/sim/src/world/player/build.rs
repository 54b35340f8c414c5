//! Works out a player's attributes from their build, and from the situation that they are in.

use super::{Player, active_effects::ActiveEffects};
use crate::world::Enemy;
use ashroot_content::{
    Bonus, Condition, Content, Counter, Hero, Modifier,
    augment::{Attributes, Augment, Engraving},
};
use ashroot_core::math::{angle_delta, yaw_of};
use std::{f32::consts::FRAC_PI_3, sync::Arc};

/// A player who is slower than this many metres a second stands still.
const STILL_SPEED: f32 = 0.5;

/// What conditions are judged by, besides the player.
#[derive(Clone, Copy, Default)]
pub(crate) struct Situation<'a> {
    pub is_on_beat: bool,
    pub target: Option<&'a Enemy>,
}

impl Player {
    /// What their attributes multiply the weapon's own damage by.
    pub fn damage_factor(&self) -> f32 {
        self.attributes.damage / self.effects.base.damage
    }

    /// Their attributes for a shot on the beat.
    pub fn attributes_on_beat(&self) -> Attributes {
        if self.effects.is_changeable {
            self.attributes_in(Situation { is_on_beat: true, target: None })
        } else {
            self.attributes
        }
    }

    /// Their attributes while no condition holds, and every counter is at 0.
    pub fn plain_attributes(&self) -> Attributes {
        self.attributes_if(&[])
    }

    /// Their attributes against an enemy, while they meet the conditions of their gains, the largest first, as far as
    /// those can hold at once.
    pub fn best_attributes(&self) -> Attributes {
        let mut gains: Vec<&Modifier> =
            self.effects.modifiers.iter().filter(|modifier| modifier.is_gain()).collect();
        gains.sort_by(|a, b| b.amount.total_cmp(&a.amount));
        let mut met: Vec<&Condition> = Vec::new();
        for gain in gains {
            if !gain.when.iter().any(|condition| met.iter().any(|other| other.contradicts(condition))) {
                met.extend(&gain.when);
            }
        }
        self.attributes_if(&met)
    }

    /// The index of the worn augment that taking another would replace, or none while a slot is free.
    pub fn replaced_by_taking(&self, slot: u8) -> Option<usize> {
        (self.augments.len() >= self.augment_slots).then(|| usize::from(slot).min(self.augment_slots - 1))
    }

    /// Every pair of a boon and a bane that they could engrave. No boon is engraved twice.
    pub fn engraving_choices(&self) -> Vec<Engraving> {
        let is_new = |choice: &Engraving| self.gear.engravings.iter().all(|old| old.boon != choice.boon);
        self.augments.iter().flat_map(Augment::engravings).filter(is_new).collect()
    }

    /// The choice that a slot stands for, or none if they have no choice.
    pub fn chosen_engraving(&self, slot: u8) -> Option<Engraving> {
        self.engraving_choices().into_iter().take(usize::from(slot) + 1).next_back()
    }

    /// What the modifiers that are about an enemy multiply a hit on it by. `is_on_beat` is that of the shot.
    pub(crate) fn damage_factor_against(&self, enemy: &Enemy, is_on_beat: bool) -> f32 {
        let situation = Situation { is_on_beat, target: Some(enemy) };
        let modifiers = self.effects.modifiers.iter().filter(|modifier| modifier.is_about_target());
        hit_factor(modifiers.filter_map(|modifier| self.amount_of(modifier, situation)).sum())
    }

    pub(crate) fn meets(&self, conditions: &[Condition], situation: Situation) -> bool {
        conditions.iter().all(|condition| self.meets_one(condition, situation))
    }

    /// Puts an augment on, and returns the one that it replaces. The fraction of their health stays.
    pub(crate) fn wear(
        &mut self,
        augment: Augment,
        slot: u8,
        hero: &Hero,
        content: &Content,
    ) -> Option<Augment> {
        let health_fraction = self.health / self.attributes.max_health;
        let replaced = self.replaced_by_taking(slot);
        self.augments.push(augment);
        let old = replaced.map(|index| self.augments.swap_remove(index));
        self.update_effects(hero, content);
        self.health = health_fraction * self.attributes.max_health;
        old
    }

    /// Gathers their effects again after any change of gear or content. The fraction of their health stays.
    pub(crate) fn update_effects(&mut self, hero: &Hero, content: &Content) {
        let old_max_health = self.attributes.max_health;
        self.augment_slots = hero.augment_slots as usize;
        self.augments.truncate(self.augment_slots);
        self.gather_effects(hero, content);
        self.attributes = self.attributes_in(Situation::default());
        self.health *= self.attributes.max_health / old_max_health;
        self.dashes = self.dashes.min(self.attributes.dash_charges);
    }

    /// Gathers the effects of a player who has been read from a file. Attributes that depend on the moment stay as
    /// they were stored.
    pub(crate) fn restore_effects(&mut self, hero: &Hero, content: &Content) {
        self.gather_effects(hero, content);
        if !self.effects.is_changeable {
            self.attributes = self.attributes_in(Situation::default());
        }
    }

    fn gather_effects(&mut self, hero: &Hero, content: &Content) {
        let worn = self.augments.iter().chain(&self.gear.affixes).flat_map(|augment| &augment.effects);
        let engraved = self.gear.engravings.iter().flat_map(Engraving::effects);
        let mut amounts: Vec<Bonus> = worn
            .chain(engraved)
            .map(|effect| Bonus { stat: effect.stat.clone(), amount: effect.amount })
            .collect();
        let files = self.gear.files_with_effects(hero, content);
        amounts.extend(files.iter().flat_map(|(_, effects)| effects.bonuses).cloned());
        amounts.extend(self.gear.stacked_bonuses(content));
        let base = Attributes::base(hero, self.gear.weapon(hero, content));
        self.effects = Arc::new(ActiveEffects::gather(base, &amounts, files, content));
    }

    /// Judges their conditions and counters again.
    pub(crate) fn refresh_attributes(&mut self) {
        if self.effects.is_changeable {
            self.attributes = self.attributes_in(Situation::default());
        }
    }

    fn attributes_in(&self, situation: Situation) -> Attributes {
        let modifiers = self.effects.modifiers.iter();
        let changes =
            modifiers.filter_map(|modifier| Some((modifier.attribute, self.amount_of(modifier, situation)?)));
        self.effects.base.with_changes(changes)
    }

    /// Their attributes if just these conditions held, with every counter at 0.
    fn attributes_if(&self, met: &[&Condition]) -> Attributes {
        let holds = |condition: &Condition| met.iter().any(|met| met.implies(condition));
        let (against_target, own): (Vec<&Modifier>, _) = (self.effects.modifiers.iter())
            .filter(|modifier| modifier.per == Counter::Once && modifier.when.iter().all(holds))
            .partition(|modifier| modifier.is_about_target());
        let mut attributes =
            self.effects.base.with_changes(own.iter().map(|modifier| (modifier.attribute, modifier.amount)));
        attributes.damage *= hit_factor(against_target.iter().map(|modifier| modifier.amount).sum());
        attributes
    }

    /// None unless the modifier's conditions hold.
    fn amount_of(&self, modifier: &Modifier, situation: Situation) -> Option<f32> {
        let count = match modifier.per {
            Counter::Once => 1.0,
            Counter::ChainLink => self.flow.chain as f32,
            Counter::StoredDash => self.dashes.floor(),
            Counter::Amber => (self.inventory.amber / 25).min(8) as f32,
            Counter::MissingHealth => {
                (10.0 * (1.0 - self.health / self.attributes.max_health) + 1e-3).floor()
            }
            Counter::HitStreak => self.trigger.hit_streak.min(10) as f32,
            Counter::FiringTime => self.trigger.held_for.seconds().min(3.0),
            Counter::Item => self.inventory.items.values().sum::<u32>().min(8) as f32,
            Counter::Relic => self.gear.relics.len() as f32,
        };
        self.meets(&modifier.when, situation).then_some(modifier.amount * count)
    }

    fn meets_one(&self, condition: &Condition, Situation { is_on_beat, target }: Situation) -> bool {
        let health = self.health / self.attributes.max_health;
        let mana = self.mana / self.attributes.max_mana;
        let is_still = || self.body.grounded && self.body.velocity.xz().norm() < STILL_SPEED;
        match *condition {
            Condition::Airborne => !self.body.grounded,
            Condition::Moving => !is_still(),
            Condition::StandingStill => is_still(),
            Condition::OnBeat => is_on_beat,
            Condition::HealthBelow(share) => health < share,
            Condition::HealthAbove(share) => health > share,
            Condition::ManaBelow(share) => mana < share,
            Condition::ManaAbove(share) => mana > share,
            Condition::After { ref event, seconds } => self.effect_memory.has_happened_within(event, seconds),
            Condition::Without { ref event, seconds } => {
                !self.effect_memory.has_happened_within(event, seconds)
            }
            Condition::Aiming => self.is_aiming,
            Condition::OutOfDashes => self.dashes < 1.0,
            Condition::FromAbove => target.is_some_and(|enemy| self.has_high_ground_over(enemy.body.feet)),
            Condition::FromBehind => target.is_some_and(|enemy| {
                angle_delta(enemy.yaw, yaw_of(self.body.feet - enemy.body.feet)).abs() > FRAC_PI_3
            }),
            Condition::AgainstAttacking => target.is_some_and(|enemy| enemy.wind_up > 0.0),
            Condition::AgainstElite => target.is_some_and(|enemy| enemy.elite.is_some() || enemy.is_boss()),
            Condition::AgainstAirborne => target.is_some_and(|enemy| !enemy.body.grounded),
            Condition::AgainstHealthAbove(share) => {
                target.is_some_and(|enemy| enemy.health_fraction() > share)
            }
            Condition::AgainstBurning => target.is_some_and(|enemy| enemy.status.burns_left > 0),
            Condition::AgainstSlowed => target.is_some_and(|enemy| enemy.status.slowed.is_running()),
            Condition::AgainstParalysed => target.is_some_and(|enemy| enemy.status.paralysed.is_running()),
            Condition::AgainstHealthBelow(share) => {
                target.is_some_and(|enemy| enemy.health_fraction() < share)
            }
            Condition::Within(metres) => {
                target.is_some_and(|enemy| enemy.distance_to(self.body.feet) <= metres)
            }
            Condition::Beyond(metres) => {
                target.is_some_and(|enemy| enemy.distance_to(self.body.feet) > metres)
            }
        }
    }
}

fn hit_factor(percent: f32) -> f32 {
    (1.0 + percent / 100.0).max(Attributes::MIN_DAMAGE_FACTOR)
}
