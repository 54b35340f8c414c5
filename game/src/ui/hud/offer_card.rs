//! The card for an offer that is not an augment, and the prompt that says what the keys do at any pedestal.

use super::{frame::HudFrame, location::is_banner_time, whole_health::whole_health};
use crate::ui::{
    descriptions::describe_weapon_stats,
    widgets::{UiWriter, declare_widgets},
};
use ashroot_content::Rgb;
use ashroot_level::loot::{Item, Offer, PedestalKind, Price};
use ashroot_sim::run::PlayerView;

const PLAIN_TITLE_COLOR: Rgb = Rgb::new(236, 232, 216);

declare_widgets! {
    pub(in crate::ui) struct OfferCardWidgets {
        optional panel = "ware",
        optional title = "ware_name",
        optional description = "ware_about",
        optional prompt = "ware_prompt",
    }
}

struct CardText {
    title: String,
    title_color: Rgb,
    description: String,
}

/// Shows the offer on `pedestal`, which is in reach. With no pedestal in reach, it shows the offer under the
/// crosshair, so that the offers of a room can be compared from afar.
pub(super) fn update(
    ui: UiWriter,
    widgets: &OfferCardWidgets,
    view: PlayerView,
    pedestal: Option<usize>,
    frame: HudFrame,
) {
    let shows_from_afar = view.pedestal_in_reach().is_none() && !is_banner_time(frame);
    let shown_pedestal = pedestal.or_else(|| view.pedestal_looked_at().filter(|_| shows_from_afar));
    let offer = shown_pedestal.and_then(|index| view.world().loot.pedestals[index].offer.as_ref());
    let card = offer.and_then(|offer| card_text(offer, view));
    ui.set_visible(widgets.panel, card.is_some());
    let Some(card) = card else { return };
    ui.set_text(widgets.title, card.title);
    ui.set_text_color(widgets.title, card.title_color);
    ui.set_text(widgets.description, card.description);
    match pedestal {
        Some(index) => ui.set_text(widgets.prompt, pedestal_prompt(view, index, frame)),
        None if view.world().loot.choices_in_room(view.player().room) > 1 => {
            ui.set_text(widgets.prompt, "Choose one, and go nearer to take it")
        }
        None => ui.set_text(widgets.prompt, "Go nearer"),
    }
}

pub(super) fn pedestal_prompt(view: PlayerView, index: usize, frame: HudFrame) -> String {
    let pedestal = &view.world().loot.pedestals[index];
    let player = view.player();
    let swaps_augment =
        pedestal.augment().is_some() && player.replaced_by_taking(frame.augment_slot).is_some();
    let verb = match pedestal.offer {
        Some(Offer::RerollBane) => "Reroll its bane",
        Some(Offer::RaiseRarity) => "Raise its rarity",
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
            parts.push(format!("Costs {} health", whole_health(fraction * player.stats.max_health)))
        }
        Price::Amber(amber) => parts.push(format!("{amber} amber; you have {}", player.inventory.amber)),
        Price::Free => {}
    }
    if let Some(amber) = view.salvage_value(index) {
        parts.push(format!("{{salvage}}   Salvage for {amber} amber"));
    }
    if player.augments.len() > 1 && (swaps_augment || pedestal.kind == PedestalKind::Anvil) {
        parts.push("{next_shot}   Choose which".to_owned());
    }
    if pedestal.kind == PedestalKind::Pedestal && view.world().loot.choices_in_room(player.room) > 1 {
        parts.push("The others will vanish".to_owned());
    }
    frame.prompts.fill(&parts.join("      "))
}

fn card_text(offer: &Offer, view: PlayerView) -> Option<CardText> {
    let content = view.content();
    let plain = |title: &str, description: &str| CardText {
        title: title.to_owned(),
        title_color: PLAIN_TITLE_COLOR,
        description: description.to_owned(),
    };
    Some(match offer {
        Offer::Relic(id) => {
            let relic = content.relics.get(id)?;
            CardText { title_color: relic.color, ..plain(&relic.title, &relic.about) }
        }
        Offer::Weapon(id) => {
            let weapon = content.weapons.get(id)?;
            let offered_stats = describe_weapon_stats(weapon);
            let held_stats = describe_weapon_stats(view.weapon());
            plain(&weapon.title, &format!("{}\n{offered_stats}\nYours:  {held_stats}", weapon.about))
        }
        Offer::Item(Item::Kind(id)) => {
            let item = content.items.get(id)?;
            plain(&item.title, &item.about)
        }
        Offer::Item(Item::Amber(amber)) => plain(&format!("{amber} amber"), "Spend it at shops and forges."),
        Offer::Companion(id) => {
            let companion = content.companions.get(id)?;
            plain(&companion.title, &companion.about)
        }
        Offer::Health(health) => {
            let health = whole_health(*health);
            plain("Apples and mead", &format!("Gives back {health} health. It stays here until you need it."))
        }
        Offer::RerollBane => {
            plain("The forge's tongs", "Change the greatest bane of your augment for another.")
        }
        Offer::RaiseRarity => {
            plain("The forge's hammer", "Raises the rarity of your augment, and its boons with it.")
        }
        Offer::Challenge => plain(
            "A challenge",
            "The doors shut, and elites come in waves. Win, and choose one of three relics.",
        ),
        Offer::Augment(_) | Offer::Item(Item::Key | Item::Rune) => return None,
    })
}
