//! The names of the player's numbers, by which modifiers refer to them.

use crate::prelude::*;

/// One of the player's numbers. All changes to it are added up, and the total is kept within its limits.
#[derive(
    strum_macros::VariantArray,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumMessage,
)]
#[type_uuid(id = "58f41f81-eaa5-4353-9529-505424b44577")]
pub enum Attribute {
    /// Per cent of the weapon's damage, from 20% to 2,000%. The sword and reactions gain the same share.
    #[default]
    Damage,
    /// Per cent of the weapon's shots a second, from 25% to 600%.
    FireRate,
    /// The per cent of damage that the player avoids, from -200% to 80%.
    Defense,
    /// Points of maximum health, from 20% to 2,000% of the hero's.
    Health,
    /// Per cent of the hero's running and dashing speed, from 60% to 180%.
    Speed,
    /// Per cent of the bonus for firing on the beat, from 0% to 2,000%. Below 100%, shots off the beat lose half the
    /// shortfall.
    Flow,
    /// A shot passes through one enemy for each 100%, up to 800%. The remainder is the chance of one more.
    Pierce,
    /// A shot bounces off one wall for each 100%, up to 600%. The remainder is the chance of one more.
    Ricochet,
    /// Degrees a second that a shot turns towards an enemy ahead, up to 720.
    Homing,
    /// The per cent chance that a shot does double damage.
    Critical,
    /// Extra projectiles in each shot, up to 8. Each does the hero's `split_damage`.
    Projectiles,
    /// Metres within which a shot does half its damage to other enemies, up to 6.
    BlastRadius,
    /// Per cent of a shot's radius, from 30% to 400%.
    ShotSize,
    /// Per cent of a shot's speed, from 30% to 400%.
    ShotSpeed,
    /// Dashes that can be stored, from the hero's own number to 6.
    Dashes,
    /// Per cent of how fast dashes come back, from 100% to 300%.
    DashRecharge,
    /// Extra jumps in the air, up to 2.
    AirJumps,
    /// Points of maximum mana, from 20% to 1,000% of the hero's.
    Mana,
    /// Per cent of the mana that comes back each second, from 20% to 600%.
    ManaGain,
    /// Per cent of the sword's damage, from 20% to 2,000%.
    SwordDamage,
    /// Per cent of how far the weapon's shots fly, from 20% to 300%.
    Range,
    /// Degrees by which a shot may stray from the aim, from 0 to 30.
    Spread,
    /// Per cent of the health that a healing item restores, from 0% to 500%.
    PotionHealing,
}

impl Attribute {
    /// The attributes that are listed even when nothing changes them.
    pub const CORE: [Self; 6] =
        [Self::Damage, Self::FireRate, Self::Defense, Self::Health, Self::Speed, Self::Flow];

    /// The name that players read.
    pub fn label(self) -> &'static str {
        self.label_and_unit().0
    }

    /// The text that follows a modifier's amount, such as `%`.
    pub fn unit(self) -> &'static str {
        self.label_and_unit().1
    }

    /// Whether a change by this amount is good for the player.
    pub fn is_improved_by(self, amount: f32) -> bool {
        if self == Self::Spread { amount < 0.0 } else { amount > 0.0 }
    }

    /// Whether a fraction of one does nothing.
    pub fn is_whole(self) -> bool {
        matches!(self, Self::Projectiles | Self::Dashes | Self::AirJumps)
    }

    /// Whether it begins at its lower limit, so that it cannot fall unless something has raised it.
    pub fn starts_at_minimum(self) -> bool {
        use Attribute::*;
        self.is_whole() || matches!(self, Pierce | Ricochet | Homing | Critical | BlastRadius | DashRecharge)
    }

    /// Whether a shot takes it along when it is fired.
    pub(super) fn belongs_to_a_shot(self) -> bool {
        use Attribute::*;
        matches!(
            self,
            Damage
                | Pierce
                | Ricochet
                | Homing
                | Critical
                | Projectiles
                | BlastRadius
                | ShotSize
                | ShotSpeed
                | Range
                | Spread
        )
    }

    fn label_and_unit(self) -> (&'static str, &'static str) {
        match self {
            Self::Damage => ("Damage", "%"),
            Self::FireRate => ("Fire rate", "%"),
            Self::Defense => ("Defense", "%"),
            Self::Health => ("Health", ""),
            Self::Speed => ("Speed", "%"),
            Self::Flow => ("Flow", "%"),
            Self::Pierce => ("Pierce", "%"),
            Self::Ricochet => ("Ricochet", "%"),
            Self::Homing => ("Homing", "\u{b0}/s"),
            Self::Critical => ("Critical hits", "%"),
            Self::Projectiles => ("Projectiles", ""),
            Self::BlastRadius => ("Blast radius", " m"),
            Self::ShotSize => ("Shot size", "%"),
            Self::ShotSpeed => ("Shot speed", "%"),
            Self::Dashes => ("Dashes", ""),
            Self::DashRecharge => ("Dash recharge", "%"),
            Self::AirJumps => ("Air jumps", ""),
            Self::Mana => ("Mana", ""),
            Self::ManaGain => ("Mana gain", "%"),
            Self::SwordDamage => ("Sword damage", "%"),
            Self::Range => ("Range", "%"),
            Self::Spread => ("Spread", "\u{b0}"),
            Self::PotionHealing => ("Potion healing", "%"),
        }
    }
}
