//! Decides whether the player has done what a hint teaches.

use ashroot_content::HintGoal;
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    run::PlayerView,
};

/// Whether the player did it in the tick that has just run.
pub(super) fn is_reached(goal: HintGoal, view: PlayerView) -> bool {
    view.own_events().any(|event| match (goal, event) {
        (HintGoal::Jump, Event::Jumped { .. })
        | (HintGoal::Dash, Event::Dashed { .. })
        | (HintGoal::SwordHit, Event::EnemyHurt { source: EnemyDamageSource::Sword, .. })
        | (HintGoal::Parry, Event::Parried { .. })
        | (HintGoal::RaiseShield, Event::RaisedShield { .. }) => true,
        (HintGoal::OtherShotType, Event::Fired { .. }) => view.player().shot_type() > 0,
        // An item that acts as soon as it is picked up sends the same event.
        (HintGoal::UseItem, Event::UsedItem { item, .. }) => {
            view.content().items.get(item).is_some_and(|item| item.effect.is_carried())
        }
        (HintGoal::Chain(shots), Event::Fired { chain, .. }) => *chain >= shots,
        _ => false,
    })
}
