//! The title screen: the save to continue, the choices for the next run, and errors about files.

use crate::{
    input::ButtonPrompts,
    ui::{
        descriptions::describe_boosts,
        menu_context::MenuContext,
        widgets::{UiWriter, declare_widgets, rich_text::with_keys},
    },
};
use ashroot_core::{seed::Seed, time::Ticks};
use ashroot_save::format_time;

/// The ids of the difficulties that the title screen has buttons for.
pub(crate) const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];
/// The ids of the modes that the title screen has buttons for, each with its description.
pub(crate) const MODES: [(&str, &str); 3] = [
    ("saga", "Five realms, from Midgard down to Hel"),
    ("classic", "Three floors of forest ruins"),
    ("endless", "The five realms over and over, harder each time"),
];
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
        optional weapon_text,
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
    update_choices(ui, widgets, mode_id, difficulty_id);
    ui.set_visible(widgets.continue_button, !context.save_listing.saves.is_empty());
    if let Some(save) = context.save_listing.saves.first() {
        let summary = &save.summary;
        let time = format_time(Ticks(summary.ticks));
        ui.set_text(widgets.continue_note, format!("{}: {}, {time}", summary.mode_text(), summary.realm));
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
        Some(SeedEntry::Gamepad) => {
            "Up and down  change a digit      Right  add one      Left  remove one      {accept}  done"
        }
        Some(SeedEntry::Keyboard) => "Type a seed      {accept}  begin the run",
        None => "{accept}  choose",
    };
    ui.set_rich_text(widgets.key_hints, with_keys(prompts, hints));
}

/// Highlights the chosen difficulty and mode.
fn update_choices(ui: UiWriter, widgets: &TitleWidgets, mode_id: &str, difficulty_id: &str) {
    let difficulty_highlights = [widgets.easy_chosen, widgets.normal_chosen, widgets.hard_chosen];
    for (id, highlight) in DIFFICULTIES.into_iter().zip(difficulty_highlights) {
        ui.set_visible(highlight, id == difficulty_id);
    }
    let mode_highlights = [widgets.saga_chosen, widgets.classic_chosen, widgets.endless_chosen];
    for ((id, _), highlight) in MODES.into_iter().zip(mode_highlights) {
        ui.set_visible(highlight, id == mode_id);
    }
    let listed_mode = MODES.into_iter().find(|(id, _)| *id == mode_id);
    ui.set_text(widgets.mode_note, listed_mode.map_or(mode_id, |(_, description)| description));
}

/// Shows the weapon and the boosts that the next run starts with.
fn update_carryover(ui: UiWriter, widgets: &TitleWidgets, context: &MenuContext, mode_id: &str) {
    let &MenuContext { content, settings, save_listing, .. } = context;
    let mode = &content.modes[mode_id];
    let carryover =
        save_listing.profile.carryover(content, mode_id, settings.weapon.as_ref(), settings.keep_boosts);
    let has_typed_seed = !Seed::normalize(&ui.typed_text(widgets.seed)).is_empty();
    let starts_clean = has_typed_seed || !(mode.keeps_boosts || mode.uses_feats);
    let weapon = match &carryover.weapon {
        Some(weapon) if !starts_clean => weapon,
        _ => &content.heroes[&mode.hero].weapon,
    };
    ui.set_text(widgets.weapon_text, &content.weapons[weapon].title);
    ui.set_text(
        widgets.keep_boosts_text,
        if settings.keep_boosts { "Keep boosts: on" } else { "Keep boosts: off" },
    );
    let note = if starts_clean {
        "This run starts clean: it is the same for everyone.".to_owned()
    } else if !carryover.boosts.is_empty() {
        format!("Kept from your last death: {}.", describe_boosts(&carryover.boosts, content))
    } else if save_listing.profile.unlocked_weapons(content).is_empty() {
        "Feats unlock relics, and weapons to start with.".to_owned()
    } else {
        "Select the weapon to switch to another that you have unlocked.".to_owned()
    };
    ui.set_text(widgets.carryover_note, note);
}

/// Shows the newest errors, and offers the backup of a damaged file.
fn update_errors(ui: UiWriter, widgets: &TitleWidgets, context: &MenuContext) {
    let errors = context.errors;
    let mut lines: Vec<String> = errors.iter().rev().take(MAX_TITLE_ERRORS).cloned().collect();
    if errors.len() > MAX_TITLE_ERRORS {
        lines.push(format!("More to follow: {}.", errors.len() - MAX_TITLE_ERRORS));
    }
    let backup = context.save_listing.backups.first();
    if let Some(path) = backup {
        let file = path.file_stem().unwrap_or_default().to_string_lossy();
        lines.push(format!(
            "{file} was damaged, but its backup is intact. If you do not restore it, the backup stays on disk."
        ));
    }
    ui.set_visible(widgets.error_panel, !lines.is_empty());
    ui.set_visible(widgets.restore_button, backup.is_some());
    ui.set_text(widgets.dismiss_text, if backup.is_some() { "Leave it" } else { "Dismiss" });
    ui.set_text(widgets.error_text, lines.join("\n"));
}
