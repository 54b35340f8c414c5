//! The words for conditions and triggers.

use super::CardWriter;
use crate::tr;
use ashroot_content::{Condition, ReactionTrigger, StatusEffect};

impl CardWriter<'_> {
    /// The text of a modifier, or of a reaction's trigger `on`, together with the conditions under which it holds.
    pub(super) fn with_conditions(
        self,
        text: String,
        conditions: &[Condition],
        on: Option<&ReactionTrigger>,
    ) -> String {
        // "Against X" follows only damage or a hit, and two of those would read as either.
        let says_if = on.is_some_and(|on| !on.is_a_hit())
            || conditions.iter().filter(|condition| is_state_of_enemy(condition)).count() > 1;
        let after_form = if on.is_some() { "within" } else { "after" };
        let described = conditions.iter().map(|condition| self.condition(condition, after_form, says_if));
        match described.reduce(|first, next| tr!(self.language, "conditions.and", first = first, next = next))
        {
            Some(conditions) => tr!(self.language, "conditions", text = text, conditions = conditions),
            None => text,
        }
    }

    /// `form` is the attribute of the trigger's message: `on`, `every`, `after` or `within`. `number` is the count
    /// or the seconds of the last three.
    pub(super) fn trigger(self, trigger: &ReactionTrigger, form: &str, number: f32) -> String {
        let language = self.language;
        let ReactionTrigger::Afflicted(id) = trigger else {
            return tr!(language, format!("trigger-{}.{form}", trigger.as_ref()), number = number);
        };
        let title = self.content.shot_types.get(id).map_or(id, |shot_type| &shot_type.title);
        let message = match form {
            "on" => format!("status-{}.on", self.status_effect(id).as_ref()),
            _ => format!("trigger-Afflicted.{form}"),
        };
        tr!(language, message, number = number, element = language.phrase(title))
    }

    pub(super) fn status_effect(self, shot_type: &str) -> StatusEffect {
        self.content.shot_types.get(shot_type).map(|shot_type| shot_type.ailment).unwrap_or_default()
    }

    fn condition(self, condition: &Condition, after_form: &str, says_if: bool) -> String {
        let attribute = if says_if && is_state_of_enemy(condition) { ".if" } else { "" };
        let id = format!("condition-{}{attribute}", condition.as_ref());
        match *condition {
            Condition::After { ref event, seconds } => self.trigger(event, after_form, seconds),
            Condition::Without { ref event, seconds } => {
                tr!(self.language, id, within = self.trigger(event, "within", seconds))
            }
            Condition::AgainstHealthAbove(share)
            | Condition::HealthBelow(share)
            | Condition::HealthAbove(share)
            | Condition::ManaBelow(share)
            | Condition::ManaAbove(share)
            | Condition::AgainstHealthBelow(share) => tr!(self.language, id, percent = share * 100.0),
            Condition::Within(metres) | Condition::Beyond(metres) => tr!(self.language, id, metres = metres),
            Condition::Airborne
            | Condition::Moving
            | Condition::StandingStill
            | Condition::OnBeat
            | Condition::Aiming
            | Condition::OutOfDashes
            | Condition::FromAbove
            | Condition::FromBehind
            | Condition::AgainstAttacking
            | Condition::AgainstElite
            | Condition::AgainstAirborne
            | Condition::AgainstBurning
            | Condition::AgainstSlowed
            | Condition::AgainstParalysed => tr!(self.language, id),
        }
    }
}

fn is_state_of_enemy(condition: &Condition) -> bool {
    use Condition::*;
    condition.is_about_target() && !matches!(condition, Within(_) | Beyond(_) | FromAbove | FromBehind)
}
