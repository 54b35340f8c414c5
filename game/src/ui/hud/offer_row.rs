//! The offers of a choice or a shop side by side, in the order in which they stand before the player.

use super::{
    attribute_changes::attribute_changes,
    card_face::{CardFace, CardFaceWidgets},
    frame::HudFrame,
    offer_prompt::pedestal_prompt,
    offer_text::OfferText,
    whole_health::whole_health,
};
use crate::ui::{
    descriptions::join_lines,
    images::icons::IconCache,
    widgets::{UiWriter, declare_widgets, rich_text::dimmed},
};
use ashroot_core::math::{angle_delta, yaw_of};
use ashroot_level::loot::{Offer, PedestalKind, Price};
use ashroot_sim::{
    run::PlayerView,
    world::{Pedestal, Player},
};

const CARD_COUNT: usize = 3;
const MAX_CHANGES: usize = 4;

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
    }
}

#[derive(Default)]
pub(super) struct OfferRow {
    faces: [CardFace; CARD_COUNT],
}

impl OfferRow {
    /// Shows the offer on `pedestal` among its neighbours. Returns whether it has any, and so the row is visible.
    pub fn update(
        &mut self,
        ui: UiWriter,
        widgets: &OfferRowWidgets,
        icons: &IconCache,
        view: PlayerView,
        pedestal: Option<usize>,
        frame: HudFrame,
    ) -> bool {
        let row = pedestal.map_or(Vec::new(), |index| with_neighbours(view, index));
        let focused = pedestal.filter(|_| row.len() > 1 && ui.node(widgets.panel).is_some());
        ui.set_visible(widgets.panel, focused.is_some());
        let Some(focused) = focused else { return false };
        for (place, (card, face)) in widgets.cards.iter().zip(&mut self.faces).enumerate() {
            let pedestal = row.get(place).map(|&index| &view.world().loot.pedestals[index]);
            let text =
                pedestal.and_then(|pedestal| card_text(pedestal.offer.as_ref()?, view, frame.augment_slot));
            ui.set_visible(card.root, text.is_some());
            ui.set_visible(card.rim, row.get(place) == Some(&focused));
            if let Some((pedestal, text)) = pedestal.zip(text) {
                face.show(
                    ui,
                    &card.face,
                    &price_text(pedestal.price, view.player()),
                    text,
                    icons,
                    view.content(),
                );
            }
        }
        ui.set_text(widgets.prompt, pedestal_prompt(view, focused, frame));
        true
    }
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
fn card_text(offer: &Offer, view: PlayerView, slot: u8) -> Option<OfferText> {
    let after = view.player_after(offer, slot);
    let text = OfferText::of(offer, view, &after)?;
    let player = view.player();
    let replaced = offer.augment().and(player.replaced_by_taking(slot));
    let replaced = replaced.map(|index| dimmed(&format!("In place of {}", player.augments[index].name)));
    let changes =
        attribute_changes(view, &after).into_iter().filter(|change| change.is_changed).take(MAX_CHANGES);
    let changes = changes.map(|change| {
        format!("{} {}", dimmed(&format!("{}  {} \u{203a}", change.label, change.before)), change.after)
    });
    Some(OfferText {
        description: join_lines([text.description.clone()].into_iter().chain(replaced).chain(changes)),
        ..text
    })
}

fn price_text(price: Price, player: &Player) -> String {
    match price {
        Price::Free => String::new(),
        Price::Amber(amber) => format!("{amber} amber"),
        Price::Health(share) => format!("{} health", whole_health(share * player.attributes.max_health)),
    }
}
