//! How the bot changes its play to suit the conditions of its modifiers, as a person who reads their cards would.

use crate::observation::Observation;
use ashroot_content::{Condition, Counter, ReactionTrigger, StatusEffect};

/// The bot goes no nearer than this many metres for a bonus, since an enemy stomps at point-blank range.
const MIN_WANTED_DISTANCE: f32 = 5.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    /// It jumps whenever that is safe.
    pub hops: bool,
    /// It dashes whenever that is safe and it has every dash.
    pub dashes: bool,
    /// It steps from side to side, where it would otherwise stand.
    pub keeps_moving: bool,
    /// It holds the trigger, and lets the beat go.
    pub holds_trigger: bool,
    /// It aims down the sights at any distance.
    pub aims: bool,
    /// Metres from its target that it tries to stay within, and beyond.
    pub within: Option<f32>,
    pub beyond: Option<f32>,
    /// The index of the shot type whose status effect it has a bonus against.
    pub shot_type: Option<u8>,
}

impl Habits {
    /// A gain is sought and a loss is avoided, as far as there is a way to.
    pub fn of(seen: Observation) -> Self {
        let mut habits = Self::default();
        for modifier in &seen.player().effects.modifiers {
            habits.holds_trigger |= modifier.per == Counter::FiringTime && modifier.is_gain();
            for condition in &modifier.when {
                match (condition, modifier.is_gain()) {
                    (Condition::Airborne, true) => habits.hops = true,
                    (Condition::Aiming, true) => habits.aims = true,
                    (Condition::After { event: ReactionTrigger::Jump | ReactionTrigger::Land, .. }, true) => {
                        habits.hops = true
                    }
                    (
                        Condition::After {
                            event: ReactionTrigger::Dash | ReactionTrigger::Dashing | ReactionTrigger::DashEnd,
                            ..
                        },
                        true,
                    ) => habits.dashes = true,
                    (Condition::Moving, true) | (Condition::StandingStill, false) => {
                        habits.keeps_moving = true
                    }
                    (&Condition::Within(metres), true) | (&Condition::Beyond(metres), false) => {
                        habits.within = Some((metres - 1.0).max(MIN_WANTED_DISTANCE))
                    }
                    (&Condition::Beyond(metres), true) | (&Condition::Within(metres), false) => {
                        habits.beyond = Some(metres + 2.0)
                    }
                    (_, true) => {
                        habits.shot_type =
                            seen.shot_type_with(|effect| causes(effect, condition)).or(habits.shot_type)
                    }
                    (_, false) => {}
                }
            }
        }
        habits
    }
}

fn causes(effect: StatusEffect, condition: &Condition) -> bool {
    matches!(
        (effect, condition),
        (StatusEffect::Burning { .. }, Condition::AgainstBurning)
            | (StatusEffect::Slowed { .. }, Condition::AgainstSlowed)
            | (StatusEffect::Paralysed(_), Condition::AgainstParalysed)
    )
}
