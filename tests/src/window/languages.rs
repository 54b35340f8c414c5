//! Choosing a language in the real window, and whether its texts fit their places.

use crate::support::{checkout, desktop::Desktop, window::Window, write_file};
use ashroot::settings::Settings;
use serde_json::{Value, json};
use std::{collections::BTreeSet, fs};

/// Sends keys, waits for the screen or the focus to change, and notes what overflows there.
fn visit(window: &Window, keys: &str, overflowing: &mut BTreeSet<String>) {
    let place = |report: &Value| json!([report["screen"], report["focus"]]);
    let before = place(&window.now());
    window.xdotool(&format!("key {keys}"));
    let report = window.until(keys, |report| place(report) != before && report["loading"] == false);
    let names = report["overflowing"].as_array().unwrap();
    overflowing.extend(names.iter().map(|name| format!("{name} at {}", place(&report))));
}

fn assert_every_page_fits(language: &str) {
    let desktop = Desktop::new();
    fs::copy(checkout().join("tests/stored/profile-2.profile"), desktop.home.path().join("player.profile"))
        .unwrap();
    let window = desktop.open(desktop.ashroot(&format!("play --language {language}")));
    assert_eq!((&window.now()["language"], &window.now()["overflowing"]), (&json!(language), &json!([])));
    let mut overflowing = BTreeSet::new();
    window.press("settings");
    window.screen("settings");
    for rows in [14, 1, 9, 10, 7, 5, 12] {
        (1..rows).for_each(|_| visit(&window, "Down", &mut overflowing));
        visit(&window, "e", &mut overflowing);
    }
    visit(&window, "Escape", &mut overflowing);
    window.press("begin");
    window.screen("playing");
    for keys in ["Tab", "e", "e", "e", "e", "e", "Escape", "Escape"] {
        visit(&window, keys, &mut overflowing);
    }
    assert_eq!(overflowing, BTreeSet::new());
}

#[test]
fn the_pseudo_language_fits_the_menus_and_the_hud() {
    assert_every_page_fits("pseudo");
}

#[test]
fn russian_fits_the_menus_and_the_hud() {
    assert_every_page_fits("ru");
}

#[test]
fn the_game_follows_the_system_until_the_player_chooses_a_language_which_a_mod_can_add() {
    let desktop = Desktop::new();
    let home = desktop.player_folder();
    write_file(&home.mods_folder().join("german"), "languages/de/game.ftl", "language-name = Deutsch\n");
    let mut game = desktop.ashroot("play");
    game.env("LANGUAGE", "ru_RU");
    let window = desktop.open(game);
    assert_eq!(window.now()["language"], "ru");
    window.press("settings");
    window.screen("settings");
    window.xdotool("key q q Left");
    window.until("German", |report| report["language"] == "de");
    window.xdotool("key Escape");
    window.screen("title");
    window.press("quit");
    assert!(window.closes_cleanly());
    assert_eq!(Settings::load(&home).0.language.as_deref(), Some("de"));
}
