//! The hints and the beat's settings, in the real window.

use crate::support::{
    desktop::Desktop,
    gamepad::{self, Gamepad},
    window::Window,
};
use ashroot::settings::Settings;
use ashroot_save::SaveStore;
use std::fs;

fn open_calibration(window: &Window) {
    window.press("settings");
    window.screen("settings");
    window.xdotool("key e e e Up Up Up Return");
    window.screen("calibration");
}

#[test]
fn a_hint_names_the_players_own_key_lets_the_run_go_on_and_is_remembered_once_learnt() {
    let desktop = Desktop::new();
    fs::write(desktop.home.path().join("settings.ron"), "(story: false, bindings: {use: [Key(KeyG)]})")
        .unwrap();
    let window = desktop.open(desktop.ashroot("play"));
    window.press("begin");
    window.screen("playing");
    window.xdotool("key F1");
    window.screen("console");
    window.xdotool("key g i v e space b o m b Return Escape");
    let shown = window.until("a hint", |report| report["hint"].is_string());
    assert!(shown["hint"].as_str().unwrap().starts_with("Items: G uses your Bomb"), "{shown}");
    window.xdotool("key g");
    window.until("the hint's end", |report| report["hint"].is_null());
    window.xdotool("key Escape");
    window.screen("paused");
    window.press("quit");
    assert!(window.closes_cleanly());
    assert!(SaveStore::new(desktop.player_folder()).list().profile.hints["items"].is_learnt);
}

#[test]
fn a_hint_names_the_gamepads_button() {
    let desktop = Desktop::new();
    fs::write(desktop.home.path().join("settings.ron"), "(story: false)").unwrap();
    let mut game = desktop.ashroot("play");
    let mut pad = Gamepad::for_game(&mut game);
    let window = desktop.open(game);
    pad.plug_in();
    window.until("a notice of the gamepad", |report| report["notice"].is_string());
    window.press("begin");
    window.screen("playing");
    window.xdotool("key F1");
    window.screen("console");
    window.xdotool("key g i v e space b o m b Return Escape");
    let with_keys = window.until("a hint", |report| report["hint"].is_string())["hint"].clone();
    pad.tap(gamepad::A);
    let with_pad = window
        .until("the pad's prompts", |report| report["gamepad"] == true && report["hint"] != with_keys)["hint"]
        .clone();
    assert!(
        with_pad.as_str().is_some_and(|hint| hint.contains("uses your Bomb") && !hint.contains("F uses")),
        "{with_pad}"
    );
}

#[test]
fn the_sound_delay_is_adjusted_with_keys_the_mouse_and_a_gamepad_and_is_stored() {
    let desktop = Desktop::new();
    let mut game = desktop.ashroot("play");
    let mut pad = Gamepad::for_game(&mut game);
    let window = desktop.open(game);
    pad.plug_in();
    window.until("a notice of the gamepad", |report| report["notice"].is_string());
    open_calibration(&window);
    window.press("more");
    window.xdotool("key Right Right Right Left Escape");
    window.screen("settings");
    window.xdotool("key Return");
    window.screen("calibration");
    pad.tap_dpad(gamepad::HAT_X, 1);
    pad.tap(gamepad::B);
    window.screen("settings");
    window.xdotool("key Down Return Escape");
    window.screen("title");
    window.press("quit");
    assert!(window.closes_cleanly());
    let settings = Settings::load(&desktop.player_folder()).0;
    assert_eq!((settings.sound_delay, settings.auto_beat), (20.0, true));
}
