//! The card that compares an offered augment, weapon or engraving with what the player has.

use super::{
    attribute_changes::{AttributeChange, attribute_changes},
    card_face::CardFaceWidgets,
    frame::HudFrame,
    offer_prompt::pedestal_prompt,
    offer_text::{OfferText, OfferWriter},
};
use crate::ui::{
    images::icon_cache::Icon,
    widgets::{UiWriter, declare_widgets},
};
use ashroot_content::augment::Augment;
use ashroot_language::{Language, tr};
use ashroot_level::loot::Offer;
use ashroot_sim::{run::PlayerView, world::Player};

const MAX_ROWS: usize = 10;

declare_widgets! {
    pub(in crate::ui) struct ComparisonWidgets {
        required panel = "offer",
        required prompt = "offer_prompt",
        required old: CardFaceWidgets,
        required new: CardFaceWidgets,
        required stat_names,
        required stats_before,
        required stats_after,
    }
}

/// One side of the card, under its heading.
type Side = (String, OfferText);

/// `pedestal` is in reach. Returns whether it has something to compare, and so the card is visible.
pub(super) fn update(
    ui: UiWriter,
    widgets: &ComparisonWidgets,
    view: PlayerView,
    pedestal: Option<usize>,
    frame: HudFrame,
) -> bool {
    let shown = pedestal.and_then(|index| {
        let offer = view.world().loot.pedestals[index].offer.as_ref()?;
        let after = view.player_after(offer, frame.augment_slot);
        Some((index, sides(offer, view, &after, frame.augment_slot, frame.language)?, after))
    });
    ui.set_visible(widgets.panel, shown.is_some());
    let Some((index, [old, new], after)) = shown else { return false };
    ui.set_rich_text(widgets.prompt, pedestal_prompt(view, index, frame));
    widgets.old.show(ui, old.0, old.1, frame.icons);
    widgets.new.show(ui, new.0, new.1, frame.icons);
    show_changes(ui, widgets, attribute_changes(view, &after, frame.language));
    true
}

/// What the player has, and what is offered. None for an offer that takes the place of nothing, and for an anvil
/// that can do nothing.
fn sides(
    offer: &Offer,
    view: PlayerView,
    after: &Player,
    slot: u8,
    language: &Language,
) -> Option<[Side; 2]> {
    let content = view.content();
    let player = view.player();
    let [now, then] = [player, after].map(|holder| OfferWriter { language, content, holder });
    let nothing =
        || OfferText::plain(tr!(language, "card-nothing"), String::new(), Icon::hud("augment_slot"));
    let worn = |augment: Option<&Augment>| {
        (tr!(language, "card-worn"), augment.map_or_else(nothing, |worn| now.augment(worn)))
    };
    Some(match offer {
        Offer::Augment(augment) => [
            worn(player.replaced_by_taking(slot).map(|index| &player.augments[index])),
            (tr!(language, "card-offered"), then.offered_augment(augment)),
        ],
        Offer::RerollBane | Offer::RaiseRarity => [
            worn(player.augments.get(usize::from(slot)).or(player.augments.last())),
            (tr!(language, "card-reforged"), then.offered_augment(&view.reforged(offer, slot)?)),
        ],
        Offer::Engrave => {
            let engraving = player.chosen_engraving(slot)?;
            let count = u32::from(view.slot_count(offer));
            [
                worn(player.augments.iter().find(|augment| augment.effects.contains(&engraving.boon))),
                (
                    tr!(language, "card-choice", number = (u32::from(slot) + 1).min(count), count = count),
                    then.offered_augment(&engraving.to_augment(&content.stats)),
                ),
            ]
        }
        Offer::Weapon(weapon) => [
            (tr!(language, "card-in-hand"), now.weapon(&player.gear.weapon_drop(view.hero(), content))?),
            (tr!(language, "card-offered"), then.weapon(weapon)?),
        ],
        Offer::Relic(_) | Offer::Item(_) | Offer::Companion(_) | Offer::Health(_) | Offer::Challenge => {
            return None;
        }
    })
}

/// Rows that do not change give way to those that do.
fn show_changes(ui: UiWriter, widgets: &ComparisonWidgets, mut rows: Vec<AttributeChange>) {
    while rows.len() > MAX_ROWS {
        rows.remove(rows.iter().rposition(|row| !row.is_changed).unwrap_or(rows.len() - 1));
    }
    let column = |cell: fn(&AttributeChange) -> &str| rows.iter().map(cell).collect::<Vec<_>>().join("\n");
    ui.set_text(widgets.stat_names, column(|row| &row.label));
    ui.set_text(widgets.stats_before, column(|row| &row.before));
    ui.set_rich_text(widgets.stats_after, column(|row| &row.after));
}
