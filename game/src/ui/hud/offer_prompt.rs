//! The line under an offer's card, which says what the keys do at its pedestal.

use super::{frame::HudFrame, whole_health::whole_health};
use crate::ui::widgets::rich_text::{spaced, with_keys};
use ashroot_language::tr;
use ashroot_level::loot::{Offer, PedestalKind, Price};
use ashroot_sim::run::PlayerView;

/// Rich text.
pub(super) fn pedestal_prompt(view: PlayerView, index: usize, frame: HudFrame) -> String {
    let language = frame.language;
    if view.pedestal_in_reach() != Some(index) {
        return tr!(language, prompt_from_afar(view, index));
    }
    let pedestal = &view.world().loot.pedestals[index];
    let player = view.player();
    let swaps_augment =
        pedestal.augment().is_some() && player.replaced_by_taking(frame.augment_slot).is_some();
    let verb = match pedestal.offer {
        Some(Offer::RerollBane) => "take.reroll",
        Some(Offer::RaiseRarity) => "take.raise",
        Some(Offer::Engrave) => "take.engrave",
        Some(Offer::Challenge) => "take.challenge",
        Some(Offer::Health(_)) => "take.heal",
        Some(Offer::Companion(_)) => "take.befriend",
        Some(Offer::Weapon(_)) => "take.swap",
        Some(Offer::Augment(_)) if swaps_augment => "take.swap",
        Some(Offer::Augment(_) | Offer::Relic(_) | Offer::Item(_)) | None => "take",
    };
    let mut parts = vec![match view.refusal(index, frame.augment_slot) {
        Some(refusal) => tr!(language, format!("refusal-{refusal:?}")),
        None => tr!(language, verb),
    }];
    match pedestal.price {
        Price::Health(fraction) => parts.push(tr!(
            language,
            "take.costs-health",
            amount = whole_health(fraction * player.attributes.max_health)
        )),
        Price::Amber(amber) => {
            parts.push(tr!(language, "take.costs-amber", amount = amber, held = player.inventory.amber))
        }
        Price::Free => {}
    }
    if let Some(amber) = view.salvage_value(index) {
        parts.push(tr!(language, "take.salvage", amount = amber));
    }
    let has_slots = pedestal.offer.as_ref().is_some_and(|offer| view.slot_count(offer) > 1);
    if has_slots && (swaps_augment || pedestal.kind == PedestalKind::Anvil) {
        parts.push(tr!(language, "take.which"));
    }
    if pedestal.kind == PedestalKind::Pedestal && view.world().loot.choices_in_room(player.room) > 1 {
        parts.push(tr!(language, "take.only-one"));
    }
    with_keys(frame.prompts, &spaced(parts))
}

/// The id of the line for an offer that is looked at from out of reach.
fn prompt_from_afar(view: PlayerView, index: usize) -> &'static str {
    let loot = &view.world().loot;
    let is_choice =
        loot.pedestals[index].kind == PedestalKind::Pedestal && loot.choices_in_room(view.player().room) > 1;
    if is_choice { "take.choose-from-afar" } else { "take.from-afar" }
}
