//! The offers of a choice or a shop side by side, in the order in which they stand before the player.

use super::{
    attribute_changes::attribute_changes,
    card_face::CardFaceWidgets,
    frame::HudFrame,
    offer_prompt::pedestal_prompt,
    offer_text::{OfferText, OfferWriter},
    whole_health::whole_health,
};
use crate::ui::{
    descriptions::join_lines,
    images::{icon_cache::Icon, rune_icons::BANE_COLOR},
    widgets::{
        UiWriter, declare_widgets,
        rich_text::{colored, dimmed},
    },
};
use ashroot_core::math::{angle_delta, yaw_of};
use ashroot_language::{StoredNames, tr};
use ashroot_level::loot::{Offer, PedestalKind, Price};
use ashroot_sim::{
    run::PlayerView,
    world::{Pedestal, Player},
};

const CARD_COUNT: usize = 3;
const MAX_CHANGES: usize = 3;
/// The opacity of the face of a card whose offer would not be taken.
const RIVAL_OPACITY: f32 = 0.85;

declare_widgets! {
    pub(in crate::ui) struct OfferRowWidgets {
        optional panel = "choices",
        optional prompt = "choices_prompt",
        optional cards: [RowCardWidgets; CARD_COUNT] = "choice_",
    }
}

declare_widgets! {
    pub(in crate::ui) struct RowCardWidgets {
        optional root = "{}",
        optional face: CardFaceWidgets = "{}",
        /// The rim of the card whose offer the player is at, or looks at.
        optional rim = "{}_rim",
        optional price_icon = "{}_price_icon",
        /// Holds the icon and the texts.
        optional rows = "{}_rows",
    }
}

/// Shows the offer on `pedestal` among its neighbours. Returns whether it has any, and so the row is visible.
pub(super) fn update(
    ui: UiWriter,
    widgets: &OfferRowWidgets,
    view: PlayerView,
    pedestal: Option<usize>,
    frame: HudFrame,
) -> bool {
    let row = pedestal.map_or(Vec::new(), |index| with_neighbours(view, index));
    let focused = pedestal.filter(|_| row.len() > 1 && ui.has(widgets.panel));
    ui.set_visible(widgets.panel, focused.is_some());
    let Some(focused) = focused else { return false };
    for (place, card) in widgets.cards.iter().enumerate() {
        let pedestal = row.get(place).map(|&index| &view.world().loot.pedestals[index]);
        let text = pedestal.and_then(|pedestal| card_text(pedestal.offer.as_ref()?, view, frame));
        ui.set_visible(card.root, text.is_some());
        let is_focused = row.get(place) == Some(&focused);
        ui.set_visible(card.rim, is_focused);
        ui.set_opacity(card.rows, if is_focused { 1.0 } else { RIVAL_OPACITY });
        let Some((pedestal, text)) = pedestal.zip(text) else { continue };
        let price = price(pedestal.price, view.player());
        ui.set_texture(
            card.price_icon,
            price.and_then(|(currency, _)| frame.icons.get(&Icon::hud(currency))),
        );
        let heading = price.map(|(currency, amount)| match ui.has(card.price_icon) {
            true => amount.to_string(),
            false => tr!(frame.language, format!("price-{currency}"), amount = amount),
        });
        let is_too_dear =
            matches!(pedestal.price, Price::Amber(amber) if amber > view.player().inventory.amber);
        let heading = heading.unwrap_or_default();
        card.face.show(
            ui,
            if is_too_dear { colored(BANE_COLOR, &heading) } else { heading },
            text,
            frame.icons,
        );
    }
    ui.set_rich_text(widgets.prompt, pedestal_prompt(view, focused, frame));
    true
}

/// A pedestal and the nearest of those that it competes with, from left to right as the player sees them.
fn with_neighbours(view: PlayerView, index: usize) -> Vec<usize> {
    let pedestals = &view.world().loot.pedestals;
    let focused = &pedestals[index];
    let competes = |other: &Pedestal| match (focused.price, other.price) {
        (Price::Amber(_), Price::Amber(_)) => true,
        _ => focused.kind == PedestalKind::Pedestal && other.kind == PedestalKind::Pedestal,
    };
    let is_rival = |other: &Pedestal| other.room == focused.room && other.offer.is_some() && competes(other);
    let mut row: Vec<usize> =
        (0..pedestals.len()).filter(|&other| other == index || is_rival(&pedestals[other])).collect();
    let bearing = |index: usize| yaw_of(pedestals[index].position - view.player().body.feet);
    let angle_to_the_left = |other: usize| angle_delta(bearing(index), bearing(other));
    row.sort_by(|&a, &b| angle_to_the_left(b).total_cmp(&angle_to_the_left(a)));
    let place = row.iter().position(|&other| other == index).unwrap_or_default();
    let first = place.saturating_sub(CARD_COUNT / 2).min(row.len().saturating_sub(CARD_COUNT));
    row.into_iter().skip(first).take(CARD_COUNT).collect()
}

/// The offer's own text, and under it what would change.
fn card_text(offer: &Offer, view: PlayerView, frame: HudFrame) -> Option<OfferText> {
    let HudFrame { augment_slot: slot, language, .. } = frame;
    let content = view.content();
    let after = view.player_after(offer, slot);
    let text = OfferWriter { language, content, holder: &after }.offer(offer, view)?;
    let player = view.player();
    let replaced = offer.augment().and(player.replaced_by_taking(slot));
    let replaced = replaced.map(|index| StoredNames { language, content }.gear(&player.augments[index].name));
    let replaced = replaced.map(|name| dimmed(&tr!(language, "card-replaces", name = name)));
    let changes = attribute_changes(view, &after, language)
        .into_iter()
        .filter(|change| change.is_changed)
        .take(MAX_CHANGES);
    let changes = changes.map(|change| {
        format!("{} {}", dimmed(&format!("{}  {} \u{2192}", change.label, change.before)), change.after)
    });
    Some(OfferText {
        description: join_lines([text.description.clone()].into_iter().chain(replaced).chain(changes)),
        ..text
    })
}

/// The name of the currency, and the amount of it.
fn price(price: Price, player: &Player) -> Option<(&'static str, u32)> {
    match price {
        Price::Free => None,
        Price::Amber(amber) => Some(("amber", amber)),
        Price::Health(share) => Some(("health", whole_health(share * player.attributes.max_health))),
    }
}
