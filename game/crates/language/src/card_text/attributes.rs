//! The player's numbers, and the changes to them, with their units.

use super::{CardLine, CardWriter};
use crate::{Decimal, tr};
use ashroot_content::{Attribute, Counter, Modifier, augment::Attributes};

impl CardWriter<'_> {
    /// One of the player's numbers, such as "9.0 m/s".
    pub fn attribute_value(self, attributes: &Attributes, attribute: Attribute) -> String {
        use Attribute::*;
        let value = attributes.value(attribute);
        let (unit, number) = match attribute {
            Damage | SwordDamage | Mana => ("unit", Decimal(value, 1)),
            FireRate => ("unit.per-second", Decimal(value, 1)),
            ManaGain => ("unit.per-second", Decimal(value, 2)),
            Health => ("unit", Decimal((value - 1e-3).ceil(), 0)),
            Speed => ("unit.metres-per-second", Decimal(value, 1)),
            Homing => ("unit.degrees-per-second", Decimal(value, 0)),
            Spread => ("unit.degrees", Decimal(value, 1)),
            Projectiles => ("unit.more", Decimal(value, 0)),
            Dashes | AirJumps => ("unit", Decimal(value, 0)),
            BlastRadius => ("unit.metres", Decimal(value, 1)),
            Range => ("unit.metres", Decimal(value, 0)),
            DashRecharge => ("unit.seconds", Decimal(1.0 / value, 2)),
            Defense | Flow | Pierce | Ricochet | Critical | ShotSize | ShotSpeed | PotionHealing => {
                ("unit.percent", Decimal(value * 100.0, 0))
            }
        };
        tr!(self.language, unit, number = number)
    }

    pub(super) fn modifier(self, modifier: &Modifier) -> CardLine {
        let language = self.language;
        let Modifier { attribute, amount, per, when } = modifier;
        let unit = match attribute {
            Attribute::Homing => "unit.degrees-per-second",
            Attribute::BlastRadius => "unit.metres",
            Attribute::Spread => "unit.degrees",
            _ if attribute.unit().is_empty() => "unit",
            _ => "unit.percent",
        };
        let id = match per {
            Counter::Once => "modifier",
            Counter::ChainLink => "modifier.chain",
            Counter::StoredDash => "modifier.dashes",
            Counter::Relic => "modifier.relics",
            Counter::Amber => "modifier.amber",
            Counter::MissingHealth => "modifier.wounds",
            Counter::HitStreak => "modifier.streak",
            Counter::FiringTime => "modifier.firing",
            Counter::Item => "modifier.items",
        };
        let sign = if *amount < 0.0 { "" } else { "+" };
        let amount = format!("{sign}{}", tr!(language, unit, number = *amount));
        let text = tr!(language, id, amount = amount, attribute = language.phrase(attribute.label()));
        CardLine { text: self.with_conditions(text, when, None), is_gain: modifier.is_gain() }
    }
}
