//! Adds augments and bonuses to the player's base stats, and keeps the totals within their limits.

use super::{effect::Augment, registry::find_stat, stat_def::StatDef, stats::Stats};
use crate::rules::{Bonus, DashTuning, Hero, ManaTuning, SwordTuning, Weapon};

impl Stats {
    /// The smallest share of the hero's speed that augments can leave.
    pub const MIN_SPEED_FACTOR: f32 = 0.6;

    /// These base stats with augments added.
    pub fn with_augments<'a>(self, augments: impl IntoIterator<Item = &'a Augment>) -> Self {
        self.with_modifiers(augments, &[])
    }

    /// These base stats with augments and bonuses added. All amounts are summed, and then each total is clamped.
    pub fn with_modifiers<'a>(
        self,
        augments: impl IntoIterator<Item = &'a Augment>,
        bonuses: &[Bonus],
    ) -> Self {
        let mut totals = self;
        for effect in augments.into_iter().flat_map(|augment| &augment.effects) {
            totals.add_amount(&self, &effect.stat, effect.amount);
        }
        for bonus in bonuses {
            totals.add_amount(&self, &bonus.stat, bonus.amount);
        }
        totals.clamped(&self)
    }

    fn add_amount(&mut self, base: &Self, stat_id: &str, amount: f32) {
        if let Some(stat) = find_stat(stat_id) {
            (stat.apply)(self, base, amount);
        }
    }

    /// The limits see to it that nothing kills or immobilises the player, makes damage heal, or takes away a dash.
    fn clamped(self, base: &Self) -> Self {
        let clamp_relative = |total: f32, base: f32, min: f32, max: f32| total.clamp(base * min, base * max);
        let speed = clamp_relative(self.speed, base.speed, Self::MIN_SPEED_FACTOR, 1.8);
        let rate = self.fire_rate + self.fire_rate * base.haste * (speed / base.speed - 1.0);
        Self {
            damage: clamp_relative(self.damage, base.damage, 0.2, 20.0),
            fire_rate: clamp_relative(rate, base.fire_rate, 0.25, 6.0),
            defense: self.defense.clamp(-2.0, 0.8),
            max_health: clamp_relative(self.max_health, base.max_health, 0.2, 20.0),
            speed,
            flow: self.flow.clamp(0.0, 20.0),
            pierce: self.pierce.clamp(0.0, 8.0),
            ricochet: self.ricochet.clamp(0.0, 6.0),
            homing: self.homing.clamp(0.0, 720.0),
            critical_chance: self.critical_chance.clamp(0.0, 1.0),
            extra_projectiles: self.extra_projectiles.clamp(0.0, 8.0).floor(),
            blast_radius: self.blast_radius.clamp(0.0, 6.0),
            shot_size: self.shot_size.clamp(0.3, 4.0),
            shot_speed: self.shot_speed.clamp(0.3, 4.0),
            // Patterns are proved to be dodgeable with the hero's own dashes, so those are the minimum.
            dash_charges: self.dash_charges.clamp(base.dash_charges, 6.0).floor(),
            dash_recharge: clamp_relative(self.dash_recharge, base.dash_recharge, 1.0, 3.0),
            air_jumps: self.air_jumps.clamp(0.0, 2.0).floor(),
            max_mana: clamp_relative(self.max_mana, base.max_mana, 0.2, 10.0),
            mana_regeneration: clamp_relative(self.mana_regeneration, base.mana_regeneration, 0.2, 6.0),
            sword_damage: clamp_relative(self.sword_damage, base.sword_damage, 0.2, 20.0),
            haste: base.haste,
        }
    }
}

impl StatDef {
    /// Whether this stat can go below its base value.
    pub fn can_fall(&self) -> bool {
        self.is_changed_by(-5.0)
    }

    /// Whether this stat is a whole number, so that a fraction of one does nothing.
    pub fn is_integer(&self) -> bool {
        !self.is_changed_by(0.5)
    }

    /// Tries an amount on a made-up hero, to see whether the limits leave anything of it.
    fn is_changed_by(&self, amount: f32) -> bool {
        let hero = Hero {
            health: 1.0,
            run_speed: 1.0,
            dash: DashTuning { recharge: 1.0, ..DashTuning::default() },
            mana: ManaTuning { most: 1.0, regeneration: 1.0, ..ManaTuning::default() },
            sword: SwordTuning { damage: 1.0, ..SwordTuning::default() },
            ..Hero::default()
        };
        let base = Stats::base(&hero, &Weapon { damage: 1.0, rate: 1.0, ..Weapon::default() });
        base.with_modifiers([], &[Bonus { stat: self.id.into(), amount }]) != base
    }
}
