//! The card that compares an offered augment, weapon or engraving with what the player has.

use super::{
    attribute_changes::{AttributeChange, attribute_changes},
    card_face::{CardFace, CardFaceWidgets},
    frame::HudFrame,
    offer_prompt::pedestal_prompt,
    offer_text::OfferText,
};
use crate::ui::{
    images::icons::IconCache,
    widgets::{UiWriter, declare_widgets},
};
use ashroot_content::augment::Augment;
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

#[derive(Default)]
pub(super) struct ComparisonCard {
    old: CardFace,
    new: CardFace,
}

/// The two sides of the card, each under its heading.
struct Sides {
    old: (&'static str, OfferText),
    new: (String, OfferText),
}

impl ComparisonCard {
    /// `pedestal` is in reach. Returns whether it has something to compare, and so the card is visible.
    pub fn update(
        &mut self,
        ui: UiWriter,
        widgets: &ComparisonWidgets,
        icons: &IconCache,
        view: PlayerView,
        pedestal: Option<usize>,
        frame: HudFrame,
    ) -> bool {
        let shown = pedestal.and_then(|index| {
            let offer = view.world().loot.pedestals[index].offer.as_ref()?;
            let after = view.player_after(offer, frame.augment_slot);
            Some((index, sides(offer, view, &after, frame.augment_slot)?, after))
        });
        ui.set_visible(widgets.panel, shown.is_some());
        let Some((index, Sides { old, new }, after)) = shown else { return false };
        ui.set_text(widgets.prompt, pedestal_prompt(view, index, frame));
        self.old.show(ui, &widgets.old, old.0, old.1, icons, view.content());
        self.new.show(ui, &widgets.new, &new.0, new.1, icons, view.content());
        show_changes(ui, widgets, attribute_changes(view, &after));
        true
    }
}

/// None for an offer that takes the place of nothing, and for an anvil that can do nothing.
fn sides(offer: &Offer, view: PlayerView, after: &Player, slot: u8) -> Option<Sides> {
    let content = view.content();
    let player = view.player();
    let worn = |augment: Option<&Augment>| {
        (
            "WORN",
            augment.map_or(OfferText::plain("Nothing", ""), |augment| {
                OfferText::of_augment(augment, content, player)
            }),
        )
    };
    let offered = |augment: &Augment| {
        OfferText::of_augment(augment, content, after).with_totals(augment, content, after)
    };
    Some(match offer {
        Offer::Augment(augment) => Sides {
            old: worn(player.replaced_by_taking(slot).map(|index| &player.augments[index])),
            new: ("OFFERED".to_owned(), offered(augment)),
        },
        Offer::RerollBane | Offer::RaiseRarity => Sides {
            new: ("REFORGED".to_owned(), offered(&view.reforged(offer, slot)?)),
            old: worn(player.augments.get(usize::from(slot)).or(player.augments.last())),
        },
        Offer::Engrave => {
            let engraving = player.chosen_engraving(slot)?;
            let count = view.slot_count(offer);
            Sides {
                old: worn(player.augments.iter().find(|augment| augment.effects.contains(&engraving.boon))),
                new: (
                    format!("CHOICE {} OF {count}", slot.saturating_add(1).min(count)),
                    offered(&engraving.to_augment(&content.stats)),
                ),
            }
        }
        Offer::Weapon(weapon) => Sides {
            old: (
                "IN HAND",
                OfferText::of_weapon(&player.gear.weapon_drop(view.hero(), content), content, player)?,
            ),
            new: ("OFFERED".to_owned(), OfferText::of_weapon(weapon, content, after)?),
        },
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
    ui.set_text(widgets.stat_names, column(|row| row.label));
    ui.set_text(widgets.stats_before, column(|row| &row.before));
    ui.set_rich_text(widgets.stats_after, column(|row| &row.after));
}
