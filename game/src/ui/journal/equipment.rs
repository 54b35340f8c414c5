//! The panel beside the journal's pages: the equipment of the current run, of a listed run, or of the next one.

use crate::ui::{
    descriptions::describe_boosts,
    images::icon_cache::Icon,
    menu_context::MenuContext,
    widgets::{
        UiWriter, declare_widgets,
        rich_text::{colored, dimmed},
        slots::{Slot, SlotWidgets, show_slots},
    },
};
use ashroot_content::{Attribute, Weapon};
use ashroot_language::{CardWriter, StoredNames, tr};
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
        /// A row for each stat. A designer can use the two columns below instead.
        optional stats: Vec<SlotWidgets> = "stat_",
        optional stat_names,
        optional stat_values,
        /// The augments and relics of the current run, in place of their names.
        optional gear: Vec<SlotWidgets> = "gear_",
    }
}

pub(super) fn show_current_run(ui: UiWriter, context: &MenuContext) {
    let widgets: &EquipmentWidgets = ui.widgets();
    let &MenuContext { view, language, .. } = context;
    let content = view.content();
    let player = view.player();
    let names = StoredNames { language, content };
    let engravings = player.gear.engravings.iter().map(|engraving| engraving.to_augment(&content.stats));
    let augments = Vec::from_iter(player.augments.iter().cloned().chain(engravings));
    let augment_names =
        augments.iter().map(|augment| colored(augment.color.into(), &names.gear(&augment.name)));
    let relics = player.gear.relics.iter().filter_map(|id| content.relics.get(id));
    let relic_names = relics.map(|relic| colored(relic.color.into(), &language.text(&relic.title)));
    let sections = [
        section(context, "equipment.augments", augment_names),
        section(context, "equipment.relics", relic_names),
    ];
    let has_slots = widgets.gear.first().is_some_and(|slot| ui.has(slot.root));
    let relic_icons = player.gear.relics.iter().map(|id| Icon::of("relics", id, content));
    let icons = augments.into_iter().map(Icon::Augment).chain(relic_icons);
    show(
        ui,
        context,
        "equipment",
        Ok((view.weapon_id(), view.weapon())),
        if has_slots { &[] } else { &sections },
    );
    show_slots(ui, &widgets.gear, icons.map(|icon| Slot::new(icon, String::new())).collect(), context.icons);

    let writer = CardWriter::new(content).in_language(language);
    let labels = Attribute::CORE.map(|attribute| language.text(attribute.label()));
    let values = Attribute::CORE.map(|attribute| writer.attribute_value(&player.attributes, attribute));
    ui.set_visible(widgets.stats_panel, true);
    ui.set_text(widgets.stat_names, labels.join("\n"));
    ui.set_text(widgets.stat_values, values.join("\n"));
    let rows = labels.into_iter().zip(values).map(|(text, note)| Slot { text, note, ..Slot::default() });
    show_slots(ui, &widgets.stats, rows.collect(), context.icons);
}

/// The weapon is found by the title in its name, since that is all that the summary of a run stores.
pub(super) fn show_past_run(ui: UiWriter, context: &MenuContext, run: &RunSummary) {
    let names = context.names();
    let sections = [
        section(context, "equipment.augments", run.augments.iter().map(|name| names.gear(name))),
        section(context, "equipment.relics", run.relics.iter().map(|title| context.language.text(title))),
        section(context, "equipment.boosts", run.boosts.iter().map(|boost| names.boost(boost))),
    ];
    let named = context.content.weapons.iter().filter(|(_, weapon)| run.weapon.contains(&weapon.title));
    let weapon = named
        .max_by_key(|(_, weapon)| weapon.title.len())
        .map(|(id, weapon)| (id.as_str(), weapon))
        .ok_or(run.weapon.as_str());
    show(ui, context, "equipment.past", weapon, &sections);
    hide_stats_and_gear(ui, context);
}

/// Shows what the next run of the Saga mode starts with.
pub(super) fn show_next_run(ui: UiWriter, context: &MenuContext) {
    let &MenuContext { content, settings, save_listing, language, .. } = context;
    let carryover =
        save_listing.profile.carryover(content, "saga", settings.weapon.as_ref(), settings.keep_boosts);
    let hero = &content.heroes[&crate::ui::next_run::hero_id(context.settings, content, "saga")];
    let weapon_id = carryover.weapon.as_ref().unwrap_or(&hero.weapon);
    let boosts =
        Some(describe_boosts(&carryover.boosts, content, language)).filter(|boosts| !boosts.is_empty());
    let sections = [section(context, "equipment.boosts", boosts.into_iter())];
    show(ui, context, "equipment.next", Ok((weapon_id, &content.weapons[weapon_id])), &sections);
    hide_stats_and_gear(ui, context);
}

fn hide_stats_and_gear(ui: UiWriter, context: &MenuContext) {
    let widgets: &EquipmentWidgets = ui.widgets();
    ui.set_visible(widgets.stats_panel, false);
    show_slots(ui, &widgets.gear, Vec::new(), context.icons);
}

/// `weapon` has its id. Of one that the content no longer has, only the name is known.
fn show(
    ui: UiWriter,
    context: &MenuContext,
    heading_id: &str,
    weapon: Result<(&str, &Weapon), &str>,
    sections: &[String],
) {
    let widgets: &EquipmentWidgets = ui.widgets();
    let title = weapon.map_or_else(|name| name, |(_, weapon)| &weapon.title);
    let portrait =
        weapon.ok().and_then(|(id, _)| context.icons.get(&Icon::of("weapons", id, context.content)));
    ui.set_text(widgets.heading, tr!(context.language, heading_id));
    ui.set_text(widgets.weapon_name, context.language.text(title));
    ui.set_texture(widgets.weapon_portrait, portrait);
    ui.set_rich_text(widgets.sections, sections.join("\n\n"));
}

fn section(context: &MenuContext, heading_id: &str, names: impl Iterator<Item = String>) -> String {
    let language = context.language;
    let mut names: Vec<String> = names.collect();
    if names.len() > MAX_NAMES {
        let hidden_count = names.len() - MAX_NAMES + 1;
        names.splice(..hidden_count, [tr!(language, "equipment.earlier", count = hidden_count)]);
    }
    let list = if names.is_empty() { tr!(language, "equipment.none") } else { language.list(names) };
    format!("{}\n{list}", dimmed(&tr!(language, heading_id)))
}
