//! The panel beside the journal's pages: the equipment of the current run, of a listed run, or of the next one.

use crate::ui::{
    images::portraits::{PortraitCache, PortraitSubject},
    menu_context::MenuContext,
    widgets::{
        UiWriter, declare_widgets,
        rich_text::{colored, dimmed},
    },
};
use ashroot_content::{Attribute, Weapon};
use ashroot_save::RunSummary;

/// In a longer section, the earliest names are replaced by their count.
const MAX_NAMES: usize = 10;

declare_widgets! {
    pub(in crate::ui) struct EquipmentWidgets {
        optional heading,
        optional weapon_name,
        optional weapon_portrait = "weapon_picture",
        /// The text with the augments, relics and boosts.
        required sections = "equipment",
        optional stats_panel = "stats",
        optional stat_names,
        optional stat_values,
    }
}

pub(super) fn show_current_run(ui: UiWriter, context: &MenuContext, portraits: &mut PortraitCache) {
    let widgets: &EquipmentWidgets = ui.widgets();
    let view = context.view;
    let player = view.player();
    let engravings =
        player.gear.engravings.iter().map(|engraving| engraving.to_augment(&view.content().stats));
    let augments = player.augments.iter().cloned().chain(engravings);
    let augment_names = augments.map(|augment| colored(augment.color.into(), &augment.name));
    let relics = player.gear.relics.iter().filter_map(|id| view.content().relics.get(id));
    let relic_names = relics.map(|relic| colored(relic.color.into(), &relic.title));
    let sections = [section("AUGMENTS", augment_names.collect()), section("RELICS", relic_names.collect())];
    show_texts(ui, "EQUIPMENT", &view.weapon().title, &sections);
    show_weapon_portrait(ui, context, Some(view.weapon()), portraits);

    let names = Attribute::CORE.map(Attribute::label);
    let values = Attribute::CORE.map(|attribute| player.attributes.format(attribute));
    ui.set_visible(widgets.stats_panel, true);
    ui.set_text(widgets.stat_names, names.join("\n"));
    ui.set_text(widgets.stat_values, values.join("\n"));
}

pub(super) fn show_past_run(
    ui: UiWriter,
    context: &MenuContext,
    run: &RunSummary,
    portraits: &mut PortraitCache,
) {
    let sections = [
        section("AUGMENTS", run.augments.clone()),
        section("RELICS", run.relics.clone()),
        section("BOOSTS", run.boosts.clone()),
    ];
    show_without_stats(ui, context, "EQUIPMENT IN THAT RUN", &run.weapon, &sections, portraits);
}

/// Shows what the next run of the Saga mode starts with.
pub(super) fn show_next_run(ui: UiWriter, context: &MenuContext, portraits: &mut PortraitCache) {
    let &MenuContext { content, settings, save_listing, .. } = context;
    let carryover =
        save_listing.profile.carryover(content, "saga", settings.weapon.as_ref(), settings.keep_boosts);
    let weapon_id = carryover.weapon.as_ref().unwrap_or(&content.heroes[&content.modes["saga"].hero].weapon);
    let weapon_title = &content.weapons[weapon_id].title;
    let boosts = carryover
        .boosts
        .iter()
        .filter_map(|(id, count)| Some(format!("{count} \u{d7} {}", content.items.get(id)?.title)));
    let sections = [section("BOOSTS", boosts.collect())];
    show_without_stats(ui, context, "THE NEXT SAGA STARTS WITH", weapon_title, &sections, portraits);
}

/// The weapon is found by the title in its name, since that is all that the summary of a run stores.
fn show_without_stats(
    ui: UiWriter,
    context: &MenuContext,
    heading: &str,
    weapon_title: &str,
    sections: &[String],
    portraits: &mut PortraitCache,
) {
    let widgets: &EquipmentWidgets = ui.widgets();
    let named = context.content.weapons.values().filter(|weapon| weapon_title.contains(&weapon.title));
    let weapon = named.max_by_key(|weapon| weapon.title.len());
    show_texts(ui, heading, weapon.map_or(weapon_title, |weapon| &weapon.title), sections);
    show_weapon_portrait(ui, context, weapon, portraits);
    ui.set_visible(widgets.stats_panel, false);
}

fn show_texts(ui: UiWriter, heading: &str, weapon_title: &str, sections: &[String]) {
    let widgets: &EquipmentWidgets = ui.widgets();
    ui.set_text(widgets.heading, heading);
    ui.set_text(widgets.weapon_name, weapon_title);
    ui.set_rich_text(widgets.sections, sections.join("\n\n"));
}

fn show_weapon_portrait(
    ui: UiWriter,
    context: &MenuContext,
    weapon: Option<&Weapon>,
    portraits: &mut PortraitCache,
) {
    let widgets: &EquipmentWidgets = ui.widgets();
    let subject = weapon.map(|weapon| PortraitSubject::Model(weapon.prefab.clone()));
    let portrait = subject.and_then(|subject| portraits.get(&subject, context.view.content()));
    ui.set_texture(widgets.weapon_portrait, portrait);
}

fn section(heading: &str, mut names: Vec<String>) -> String {
    if names.len() > MAX_NAMES {
        let hidden_count = names.len() - MAX_NAMES + 1;
        names.splice(..hidden_count, [format!("{hidden_count} earlier ones")]);
    }
    let list = if names.is_empty() { "None".to_owned() } else { names.join(",  ") };
    format!("{}\n{list}", dimmed(heading))
}
