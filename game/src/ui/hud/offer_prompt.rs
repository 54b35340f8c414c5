//! The line under an offer's card, which says what the keys do at its pedestal.

use super::{frame::HudFrame, whole_health::whole_health};
use ashroot_level::loot::{Offer, PedestalKind, Price};
use ashroot_sim::run::PlayerView;

pub(super) fn pedestal_prompt(view: PlayerView, index: usize, frame: HudFrame) -> String {
    if view.pedestal_in_reach() != Some(index) {
        return prompt_from_afar(view, index).to_owned();
    }
    let pedestal = &view.world().loot.pedestals[index];
    let player = view.player();
    let swaps_augment =
        pedestal.augment().is_some() && player.replaced_by_taking(frame.augment_slot).is_some();
    let verb = match pedestal.offer {
        Some(Offer::RerollBane) => "Reroll its bane",
        Some(Offer::RaiseRarity) => "Raise its rarity",
        Some(Offer::Engrave) => "Engrave both for the rest of the run",
        Some(Offer::Challenge) => "Sound the horn",
        Some(Offer::Health(_)) => "Heal",
        Some(Offer::Companion(_)) => "Befriend",
        Some(Offer::Weapon(_)) => "Swap, and leave yours here",
        Some(Offer::Augment(_)) if swaps_augment => "Swap, and leave yours here",
        Some(Offer::Augment(_) | Offer::Relic(_) | Offer::Item(_)) | None => "Take",
    };
    let mut parts = vec![match view.refusal(index, frame.augment_slot) {
        Some(refusal) => refusal.to_string(),
        None => format!("{{take}}   {verb}"),
    }];
    match pedestal.price {
        Price::Health(fraction) => {
            parts.push(format!("Costs {} health", whole_health(fraction * player.attributes.max_health)))
        }
        Price::Amber(amber) => parts.push(format!("{amber} amber; you have {}", player.inventory.amber)),
        Price::Free => {}
    }
    if let Some(amber) = view.salvage_value(index) {
        parts.push(format!("{{salvage}}   Salvage for {amber} amber"));
    }
    let has_slots = pedestal.offer.as_ref().is_some_and(|offer| view.slot_count(offer) > 1);
    if has_slots && (swaps_augment || pedestal.kind == PedestalKind::Anvil) {
        parts.push("{next_shot}   Choose which".to_owned());
    }
    if pedestal.kind == PedestalKind::Pedestal && view.world().loot.choices_in_room(player.room) > 1 {
        parts.push("The others will vanish".to_owned());
    }
    frame.prompts.fill(&parts.join("      "))
}

/// The line for an offer that is looked at from out of reach.
fn prompt_from_afar(view: PlayerView, index: usize) -> &'static str {
    let loot = &view.world().loot;
    let is_choice =
        loot.pedestals[index].kind == PedestalKind::Pedestal && loot.choices_in_room(view.player().room) > 1;
    if is_choice { "Choose one, and go nearer to take it" } else { "Go nearer" }
}
