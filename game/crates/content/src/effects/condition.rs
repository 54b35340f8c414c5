//! The conditions of modifiers and reactions.

use super::trigger::ReactionTrigger;
use crate::prelude::*;

/// The most conditions that one modifier or reaction may have.
const MAX_CONDITIONS: usize = 4;

/// Something that has to be true of the player, or of the enemy that they hit.
#[derive(
    Default,
    Clone,
    Debug,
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
#[type_uuid(id = "00394c14-d96f-45da-b864-6d8016f77390")]
#[serde(deny_unknown_fields)]
pub enum Condition {
    /// The player is off the ground.
    #[default]
    Airborne,
    /// The player is running, dashing or jumping.
    Moving,
    /// The player stands still.
    StandingStill,
    /// The shot is fired on the beat. This is for the attributes of a shot.
    OnBeat,
    /// The player has less than this share of their health.
    HealthBelow(#[reflect(display_name = "Share", min_value = 0.05, max_value = 1.0)] f32),
    /// The player has more than this share of their health.
    HealthAbove(#[reflect(display_name = "Share", min_value = 0.05, max_value = 0.99)] f32),
    /// The player has less than this share of their mana.
    ManaBelow(#[reflect(display_name = "Share", min_value = 0.05, max_value = 1.0)] f32),
    /// The player has more than this share of their mana.
    ManaAbove(#[reflect(display_name = "Share", min_value = 0.05, max_value = 0.99)] f32),
    /// An event has happened a short time ago.
    After {
        /// The event, such as a graze.
        event: ReactionTrigger,
        /// For how many seconds after it the condition holds.
        #[reflect(min_value = 0.1, max_value = 60.0)]
        seconds: f32,
    },
    /// An event has not happened for some time.
    Without {
        /// The event, such as being hurt.
        event: ReactionTrigger,
        /// For how many seconds it must not have happened.
        #[reflect(min_value = 0.1, max_value = 60.0)]
        seconds: f32,
    },
    /// The player holds the aim button.
    Aiming,
    /// The player has no dash ready.
    OutOfDashes,
    /// The player is on high ground above the enemy.
    FromAbove,
    /// The player is behind the enemy, or at its side.
    FromBehind,
    /// The enemy is winding up or attacking.
    AgainstAttacking,
    /// The enemy is an elite, or a boss in its own room.
    AgainstElite,
    /// The enemy is off the ground.
    AgainstAirborne,
    /// The enemy has more than this share of its health.
    AgainstHealthAbove(#[reflect(display_name = "Share", min_value = 0.05, max_value = 0.99)] f32),
    /// The enemy is burning.
    AgainstBurning,
    /// The enemy is slowed.
    AgainstSlowed,
    /// The enemy is paralysed.
    AgainstParalysed,
    /// The enemy has less than this share of its health.
    AgainstHealthBelow(#[reflect(display_name = "Share", min_value = 0.05, max_value = 1.0)] f32),
    /// The enemy is at most this many metres from the player.
    Within(#[reflect(display_name = "Metres", min_value = 1.0, max_value = 100.0)] f32),
    /// The enemy is more than this many metres from the player.
    Beyond(#[reflect(display_name = "Metres", min_value = 1.0, max_value = 100.0)] f32),
}

impl Condition {
    /// Whether it can be judged only once there is an enemy to hit.
    pub fn is_about_target(&self) -> bool {
        use Condition::*;
        matches!(
            self,
            AgainstBurning
                | AgainstSlowed
                | AgainstParalysed
                | AgainstHealthBelow(_)
                | Within(_)
                | Beyond(_)
                | FromAbove
                | FromBehind
                | AgainstAttacking
                | AgainstElite
                | AgainstAirborne
                | AgainstHealthAbove(_)
        )
    }

    /// The event that it looks back on, if any.
    pub fn event(&self) -> Option<&ReactionTrigger> {
        if let Self::After { event, .. } | Self::Without { event, .. } = self { Some(event) } else { None }
    }

    /// Whether the two can never hold at once.
    pub fn contradicts(&self, other: &Self) -> bool {
        use Condition::*;
        [(self, other), (other, self)].into_iter().any(|pair| match pair {
            (StandingStill, Airborne | Moving) => true,
            (HealthBelow(most), HealthAbove(least))
            | (ManaBelow(most), ManaAbove(least))
            | (AgainstHealthBelow(most), AgainstHealthAbove(least))
            | (Within(most), Beyond(least)) => most <= least,
            (After { event, seconds: most }, Without { event: other, seconds: least }) => {
                event == other && most <= least
            }
            _ => false,
        })
    }

    /// Whether `other` holds whenever this one does.
    pub fn implies(&self, other: &Self) -> bool {
        use Condition::*;
        match (self, other) {
            (Airborne, Moving) => true,
            (HealthBelow(own), HealthBelow(most))
            | (ManaBelow(own), ManaBelow(most))
            | (Within(own), Within(most)) => own <= most,
            (HealthAbove(own), HealthAbove(least))
            | (ManaAbove(own), ManaAbove(least))
            | (Beyond(own), Beyond(least)) => own >= least,
            _ => self == other,
        }
    }
}

pub(super) fn validate_conditions(conditions: &[Condition], field: &str, validator: &mut Validator) {
    validator.require_at_most(MAX_CONDITIONS, conditions, field);
    for (index, condition) in conditions.iter().enumerate().take(MAX_CONDITIONS) {
        for earlier in &conditions[..index] {
            let [name, other] = [condition, earlier].map(Condition::as_ref);
            let message = format!("{name} and {other} can never hold at once; change one of them");
            validator.require(!condition.contradicts(earlier), format!("{field}[{index}]"), message);
            let message = format!("{name} is listed twice; change or remove one");
            validator.require(condition != earlier, format!("{field}[{index}]"), message);
        }
    }
}
