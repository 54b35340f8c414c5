//! Adds changes to the player's base attributes, and keeps the totals within their limits.

use super::attributes::Attributes;
use crate::effects::Attribute;

impl Attributes {
    /// The smallest share of the hero's speed that effects can leave.
    pub const MIN_SPEED_FACTOR: f32 = 0.6;
    /// The smallest share of a hit's damage that effects can leave.
    pub const MIN_DAMAGE_FACTOR: f32 = 0.2;

    /// These base attributes with changes added, each in its attribute's unit. Each total is then clamped.
    pub fn with_changes(self, changes: impl IntoIterator<Item = (Attribute, f32)>) -> Self {
        use Attribute::*;
        let mut totals = self;
        for (attribute, amount) in changes {
            *totals.value_mut(attribute) += match attribute {
                Health | Homing | Projectiles | BlastRadius | Dashes | AirJumps | Mana | Spread => amount,
                Defense | Pierce | Ricochet | Critical => amount / 100.0,
                Damage | FireRate | Speed | Flow | ShotSize | ShotSpeed | DashRecharge | ManaGain
                | SwordDamage | Range | PotionHealing => self.value(attribute) * amount / 100.0,
            };
        }
        totals.clamped(&self)
    }

    /// The limits see to it that nothing kills or immobilises the player, makes damage heal, or takes away a dash.
    fn clamped(self, base: &Self) -> Self {
        let clamp_relative = |total: f32, base: f32, min: f32, max: f32| total.clamp(base * min, base * max);
        let speed = clamp_relative(self.speed, base.speed, Self::MIN_SPEED_FACTOR, 1.8);
        let rate = self.fire_rate + self.fire_rate * base.haste * (speed / base.speed - 1.0);
        Self {
            damage: clamp_relative(self.damage, base.damage, Self::MIN_DAMAGE_FACTOR, 20.0),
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
            range: clamp_relative(self.range, base.range, 0.2, 3.0),
            spread: self.spread.clamp(0.0, 30.0),
            potion_healing: self.potion_healing.clamp(0.0, 5.0),
            haste: base.haste,
        }
    }
}
