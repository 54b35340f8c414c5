//! The icons of the worn augments, and the card that compares an offered augment with the one it would replace.

use super::{frame::HudFrame, offer_card::pedestal_prompt};
use crate::ui::{
    descriptions::{CORE_STAT_COUNT, describe_effect},
    images::icons::{BANE_COLOR, BOON_COLOR, IconCache},
    widgets::{UiWriter, Widget, declare_widgets, rich_text::colored},
};
use ashroot_content::{
    Rgb,
    augment::{Augment, STAT_REGISTRY, Stats},
};
use ashroot_level::loot::Offer;
use ashroot_sim::run::PlayerView;

const NO_AUGMENT_COLOR: Rgb = Rgb::new(190, 196, 196);
const MAX_WORN_ICONS: usize = 4;
const MAX_STAT_ROWS: usize = 8;

declare_widgets! {
    pub(in crate::ui) struct AugmentCardWidgets {
        required worn_name,
        required worn_icons: [Widget; MAX_WORN_ICONS] = "worn_icon_",
        optional worn_background = "worn_back",
        required panel = "offer",
        required prompt = "offer_prompt",
        required old: AugmentWidgets,
        required new: AugmentWidgets,
        required stat_names,
        required stats_before,
        required stats_after,
    }
}

declare_widgets! {
    /// One side of the card.
    pub(in crate::ui) struct AugmentWidgets {
        required icon = "{}_icon",
        required name = "{}_name",
        required rarity = "{}_rarity",
        required effects = "{}_effects",
    }
}

/// Remembers what the widgets show, so that they are filled only when that changes.
#[derive(Default)]
pub(super) struct AugmentCard {
    shown_worn: Option<Vec<Augment>>,
    shown_comparison: Option<Comparison>,
}

/// Everything that the card depends on, besides the worn augments.
#[derive(PartialEq)]
struct Comparison {
    offered: Augment,
    slot: u8,
    stats: Stats,
}

impl AugmentCard {
    /// Returns whether an augment is on offer, and so the card is visible.
    pub fn update(
        &mut self,
        ui: UiWriter,
        widgets: &AugmentCardWidgets,
        icons: &IconCache,
        view: PlayerView,
        frame: HudFrame,
    ) -> bool {
        let player = view.player();
        if self.shown_worn.as_ref() != Some(&player.augments) {
            self.shown_worn = Some(player.augments.clone());
            self.shown_comparison = None;
            show_worn(ui, widgets, icons, &player.augments);
        }
        let pedestal = view.pedestal_in_reach();
        let offered = pedestal.and_then(|index| offered_augment(view, index, frame.augment_slot));
        ui.set_visible(widgets.panel, offered.is_some());
        // The card already names the worn augment.
        ui.set_visible(widgets.worn_background, offered.is_none() && !player.augments.is_empty());
        let (Some(index), Some(offered)) = (pedestal, offered) else { return false };

        ui.set_text(widgets.prompt, pedestal_prompt(view, index, frame));
        let comparison = Comparison { offered, slot: frame.augment_slot, stats: player.stats };
        if self.shown_comparison.as_ref() != Some(&comparison) {
            let is_reforged = view.world().loot.pedestals[index].augment().is_none();
            let replaced_slot = if is_reforged {
                Some(usize::from(frame.augment_slot).min(player.augments.len() - 1))
            } else {
                player.replaced_by_taking(frame.augment_slot)
            };
            let old = replaced_slot.map(|slot| &player.augments[slot]);
            let new = &comparison.offered;
            show_augment(ui, &widgets.old, icons, old);
            show_augment(ui, &widgets.new, icons, Some(new));
            show_stats(ui, widgets, &player.stats, &player.stats_with(new, replaced_slot), old, new);
            self.shown_comparison = Some(comparison);
        }
        true
    }
}

/// The augment that lies on a pedestal. An anvil offers the augment that it would make.
fn offered_augment(view: PlayerView, pedestal: usize, slot: u8) -> Option<Augment> {
    match view.world().loot.pedestals[pedestal].offer.as_ref()? {
        offer @ (Offer::RerollBane | Offer::RaiseRarity) => view.reforged(offer, slot),
        offer => offer.augment().cloned(),
    }
}

fn show_worn(ui: UiWriter, widgets: &AugmentCardWidgets, icons: &IconCache, worn: &[Augment]) {
    for (slot, &icon) in widgets.worn_icons.iter().enumerate() {
        ui.set_texture(icon, worn.get(slot).map(|augment| icons.for_augment(augment)));
    }
    ui.set_text(widgets.worn_name, worn.last().map_or("No augment", |augment| &augment.name));
    ui.set_text_color(widgets.worn_name, worn.last().map_or(NO_AUGMENT_COLOR, |augment| augment.color));
}

fn show_augment(ui: UiWriter, widgets: &AugmentWidgets, icons: &IconCache, augment: Option<&Augment>) {
    let color = augment.map_or(NO_AUGMENT_COLOR, |augment| augment.color);
    let effects: Vec<String> =
        augment.iter().flat_map(|augment| &augment.effects).map(describe_effect).collect();
    ui.set_texture(widgets.icon, augment.map(|augment| icons.for_augment(augment)));
    ui.set_text(widgets.name, augment.map_or("Nothing", |augment| &augment.name));
    ui.set_text(widgets.rarity, augment.map_or("", |augment| &augment.rarity));
    ui.set_text_color(widgets.name, color);
    ui.set_text_color(widgets.rarity, color);
    ui.set_rich_text(widgets.effects, effects.join("\n"));
}

/// Fills the table of the player's stats now, and after taking `new` in place of `old`.
fn show_stats(
    ui: UiWriter,
    widgets: &AugmentCardWidgets,
    before: &Stats,
    after: &Stats,
    old: Option<&Augment>,
    new: &Augment,
) {
    let mut names = Vec::new();
    let mut values_before = Vec::new();
    let mut values_after = Vec::new();
    for index in listed_stats(before, after) {
        let stat = &STAT_REGISTRY[index];
        let value_before = (stat.format)(before);
        let value_after = (stat.format)(after);
        values_after.push(if value_after == value_before {
            value_after
        } else if effect_total(Some(new), stat.id) > effect_total(old, stat.id) {
            colored(BOON_COLOR, &value_after)
        } else {
            // A loss has a mark too, for those who cannot tell red from green.
            colored(BANE_COLOR, &format!("(!) {value_after}"))
        });
        values_before.push(value_before);
        names.push(stat.label);
    }
    ui.set_text(widgets.stat_names, names.join("\n"));
    ui.set_text(widgets.stats_before, values_before.join("\n"));
    ui.set_rich_text(widgets.stats_after, values_after.join("\n"));
}

/// The registry indices of the stats that change, and of as many core stats as there is then room for.
fn listed_stats(before: &Stats, after: &Stats) -> Vec<usize> {
    let is_unchanged =
        |index: usize| (STAT_REGISTRY[index].format)(before) == (STAT_REGISTRY[index].format)(after);
    let mut indices: Vec<usize> =
        (0..STAT_REGISTRY.len()).filter(|&index| index < CORE_STAT_COUNT || !is_unchanged(index)).collect();
    indices.sort_by_key(|&index| is_unchanged(index));
    indices.truncate(MAX_STAT_ROWS);
    indices.sort_unstable();
    indices
}

/// How much the effects of an augment add to one stat.
fn effect_total(augment: Option<&Augment>, stat_id: &str) -> f32 {
    let effects = augment.into_iter().flat_map(|augment| &augment.effects);
    effects.filter(|effect| effect.stat == stat_id).map(|effect| effect.amount).sum()
}
