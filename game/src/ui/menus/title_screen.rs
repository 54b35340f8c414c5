//! The title screen: the save to continue, the choices for the next run, and errors about files.

use crate::{
    input::ButtonPrompts,
    ui::{
        descriptions::{describe_boosts, describe_mode},
        images::icon_cache::Icon,
        menu_context::MenuContext,
        next_run,
        widgets::{UiWriter, declare_widgets, rich_text::key_hints},
    },
};
use ashroot_core::{seed::Seed, time::Ticks};
use ashroot_language::{Language, tr};
use ashroot_save::format_time;

/// The ids of the difficulties that the title screen has buttons for.
pub(crate) const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];
/// The ids of the modes that the title screen has buttons for. Each has a description, such as `mode-saga`.
pub(crate) const MODES: [&str; 3] = ["saga", "classic", "endless"];
/// More errors would not fit. The others follow once these are dismissed.
pub(crate) const MAX_TITLE_ERRORS: usize = 2;

declare_widgets! {
    pub(in crate::ui) struct TitleWidgets {
        required seed,
        required continue_button = "continue",
        optional continue_note,
        optional tutorial_note,
        optional easy_chosen,
        optional normal_chosen,
        optional hard_chosen,
        optional saga_chosen,
        optional classic_chosen,
        optional endless_chosen,
        optional mode_note,
        optional hero_button = "heroes",
        optional hero_text = "heroes_text",
        optional hero_icon = "heroes_icon",
        optional heat_button = "heat",
        optional heat_text,
        optional weapon_text,
        optional weapon_icon,
        optional language_text,
        optional keep_boosts_text,
        optional carryover_note = "bequest_note",
        optional error_panel = "trouble",
        required error_text = "notice",
        required restore_button = "restore",
        optional dismiss_text,
        optional key_hints = "keys",
    }
    required_buttons = ["easy", "normal", "hard", "begin", "quit", "tutorial", "journal", "settings", "dismiss"];
}

/// The device with which the seed is being entered.
pub(super) enum SeedEntry {
    Keyboard,
    Gamepad,
}

/// The name of the button that has the focus until the player moves it.
pub(super) fn default_button(context: &MenuContext, seed: &str) -> &'static str {
    if !seed.is_empty() {
        "begin"
    } else if !context.save_listing.saves.is_empty() {
        "continue"
    } else if context.save_listing.profile.is_new() {
        "tutorial"
    } else {
        "begin"
    }
}

pub(super) fn update(ui: UiWriter, context: &MenuContext, mode_id: &str, difficulty_id: &str) {
    let widgets: &TitleWidgets = ui.widgets();
    let language = context.language;
    update_choices(ui, widgets, mode_id, difficulty_id, language);
    ui.set_text(widgets.language_text, language.name());
    ui.set_text(widgets.tutorial_note, tr!(language, "title-tutorial-note"));
    ui.set_visible(widgets.continue_button, !context.save_listing.saves.is_empty());
    if let Some(save) = context.save_listing.saves.first() {
        let summary = &save.summary;
        let time = format_time(Ticks(summary.ticks));
        let (mode, realm) = (describe_mode(summary, language), language.phrase(&summary.realm));
        ui.set_text(
            widgets.continue_note,
            tr!(language, "title-save", mode = mode, realm = realm, time = time),
        );
    }
    ui.set_visible(widgets.tutorial_note, context.save_listing.profile.is_new());
    if context.content.modes.contains_key(mode_id) {
        update_carryover(ui, widgets, context, mode_id);
        update_errors(ui, widgets, context);
    }
}

pub(super) fn update_key_hints(ui: UiWriter, prompts: ButtonPrompts, seed_entry: Option<SeedEntry>) {
    let widgets: &TitleWidgets = ui.widgets();
    let hints = match seed_entry {
        Some(SeedEntry::Gamepad) => "keys-seed.pad",
        Some(SeedEntry::Keyboard) => "keys-seed",
        None => "keys-choose",
    };
    ui.set_rich_text(widgets.key_hints, key_hints(prompts, &[hints]));
}

/// Highlights the chosen difficulty and mode.
fn update_choices(
    ui: UiWriter,
    widgets: &TitleWidgets,
    mode_id: &str,
    difficulty_id: &str,
    language: &Language,
) {
    let difficulty_highlights = [widgets.easy_chosen, widgets.normal_chosen, widgets.hard_chosen];
    for (id, highlight) in DIFFICULTIES.into_iter().zip(difficulty_highlights) {
        ui.set_visible(highlight, id == difficulty_id);
    }
    let mode_highlights = [widgets.saga_chosen, widgets.classic_chosen, widgets.endless_chosen];
    for (id, highlight) in MODES.into_iter().zip(mode_highlights) {
        ui.set_visible(highlight, id == mode_id);
    }
    let note =
        if MODES.contains(&mode_id) { tr!(language, format!("mode-{mode_id}")) } else { mode_id.to_owned() };
    ui.set_text(widgets.mode_note, note);
}

/// Shows the hero, the Heat, the weapon and the boosts that the next run starts with.
fn update_carryover(ui: UiWriter, widgets: &TitleWidgets, context: &MenuContext, mode_id: &str) {
    let &MenuContext { content, settings, save_listing, language, .. } = context;
    let mode = &content.modes[mode_id];
    let carryover =
        save_listing.profile.carryover(content, mode_id, settings.weapon.as_ref(), settings.keep_boosts);
    let has_typed_seed = !Seed::normalize(&ui.typed_text(widgets.seed)).is_empty();
    let starts_clean = has_typed_seed || !(mode.keeps_boosts || mode.uses_feats);
    let hero_id = next_run::hero_id(settings, content, mode_id);
    let hero = &content.heroes[&hero_id];
    ui.set_visible(widgets.hero_button, mode.any_hero);
    ui.set_text(widgets.hero_text, language.text(&hero.title_or(&hero_id)));
    ui.set_texture(widgets.hero_icon, context.icons.get(&Icon::of_hero(&hero_id, content)));
    let points =
        content.heat_points(&next_run::chosen_heat(settings, &save_listing.profile, content, mode_id));
    ui.set_visible(widgets.heat_button, !mode.heat_ladder.is_empty());
    ui.set_text(widgets.heat_text, tr!(language, "heat", points = points));

    let weapon = match &carryover.weapon {
        Some(weapon) if !starts_clean => weapon,
        _ => &hero.weapon,
    };
    ui.set_text(widgets.weapon_text, language.text(&content.weapons[weapon].title));
    ui.set_texture(widgets.weapon_icon, context.icons.get(&Icon::of("weapons", weapon, content)));
    ui.set_text(
        widgets.keep_boosts_text,
        tr!(language, if settings.keep_boosts { "title-boosts.on" } else { "title-boosts.off" }),
    );
    let note = if starts_clean {
        tr!(language, "title-start.clean")
    } else if !carryover.boosts.is_empty() {
        tr!(language, "title-start.kept", boosts = describe_boosts(&carryover.boosts, content, language))
    } else if save_listing.profile.unlocked_weapons(content).is_empty() {
        tr!(language, "title-start.locked")
    } else {
        tr!(language, "title-start.unlocked")
    };
    ui.set_text(widgets.carryover_note, note);
}

/// Shows the newest errors, and offers the backup of a damaged file.
fn update_errors(ui: UiWriter, widgets: &TitleWidgets, context: &MenuContext) {
    let &MenuContext { errors, language, .. } = context;
    let mut lines: Vec<String> = errors.iter().rev().take(MAX_TITLE_ERRORS).cloned().collect();
    if errors.len() > MAX_TITLE_ERRORS {
        lines.push(tr!(language, "title-errors.more", count = errors.len() - MAX_TITLE_ERRORS));
    }
    let backup = context.save_listing.backups.first();
    if let Some(path) = backup {
        let file = path.file_stem().unwrap_or_default().to_string_lossy();
        lines.push(tr!(language, "title-errors.backup", file = file.as_ref()));
    }
    ui.set_visible(widgets.error_panel, !lines.is_empty());
    ui.set_visible(widgets.restore_button, backup.is_some());
    ui.set_text(
        widgets.dismiss_text,
        tr!(language, if backup.is_some() { "title-errors.leave" } else { "title-errors.dismiss" }),
    );
    ui.set_text(widgets.error_text, lines.join("\n"));
}
