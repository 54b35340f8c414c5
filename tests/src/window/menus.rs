//! The menus, the settings, the story and the gamepad in the real window.

use crate::support::{
    desktop::Desktop,
    gamepad::{self, Gamepad},
    window::Window,
};
use ashroot::settings::{Control, InputSource, Settings};
use ashroot_save::SaveStore;
use fyrox::keyboard::KeyCode;
use serde_json::Value;

fn wait_for_lesson(window: &Window, words: &str) -> Value {
    window.until(words, |report| report["lesson"].as_str().is_some_and(|lesson| lesson.contains(words)))
}

fn wait_for_focus(window: &Window, name: &str) -> Value {
    window.until(name, |report| report["focus"] == name)
}

#[test]
fn a_new_player_goes_from_the_title_through_settings_tutorial_a_run_and_the_journal_and_continues() {
    let desktop = Desktop::new();
    // AZERTY. Keys are sent as the letters that they give there.
    desktop.tool("setxkbmap", "fr");
    let window = desktop.open(desktop.ashroot("play"));
    assert_eq!(window.now()["focus"], "tutorial");
    window.xdotool("key Down Down Return");
    wait_for_focus(&window, "Mouse sensitivity");
    window.press("row_0_more");
    window.xdotool("key e Down Down Down Down");
    wait_for_focus(&window, "Jump");
    window.xdotool("key Return g Escape");
    window.screen("title");

    window.press("tutorial");
    wait_for_lesson(&window, "Run with Z Q S D");
    let has_reached_jump_lesson = ["s", "z"].into_iter().cycle().take(60).any(|key| {
        window.xdotool(&format!("keydown {key}"));
        let report = window.after(40);
        window.xdotool(&format!("keyup {key}"));
        report["lesson"].as_str().unwrap().contains("with G.")
    });
    assert!(has_reached_jump_lesson, "running never finished the first lesson");
    window.xdotool("key g");
    window.until("a jump", |report| report["position"][1].as_f64() > Some(0.5));
    // What takes good timing is tested in `runs/tutorial.rs`, where no frame is slow.
    for next in ["dash through with Shift", "The ring", "Press Left click", "take it with E"] {
        window.xdotool("key Return");
        wait_for_lesson(&window, next);
    }
    window.xdotool("key Return");
    window.until("the tutorial's end", |report| report["lesson"] == "");

    window.xdotool("key Return");
    let first = window.until("the story", |report| report["lesson"].is_null() && report["line"].is_string());
    assert!(first["line"].as_str().unwrap().contains("This is Ragnarök") && first["unranked"] == false);
    window.xdotool("key Return");
    window.until("silence", |report| report["line"].is_null());
    window.xdotool("key Escape");
    let paused = window.screen("paused");
    window.press("journal");
    for page in ["inventory", "abilities", "map", "bestiary", "history", "story", "inventory"] {
        wait_for_focus(&window, page);
        window.xdotool("key e");
    }
    window.xdotool("key Escape");
    window.screen("paused");
    window.press("quit");
    assert!(window.closes_cleanly());
    let settings = Settings::load(&desktop.player_folder()).0;
    let profile = SaveStore::new(desktop.player_folder()).list().profile;
    assert_eq!(
        (settings.sensitivity, settings.bindings.sources(Control::Jump)[0]),
        (1.1, InputSource::Key(KeyCode::KeyG))
    );
    assert!(profile.is_taught && profile.heard.len() == 1);
    assert_eq!(settings.quality, Settings::default().quality, "--quality must not be saved");

    let window = desktop.open(desktop.ashroot("play"));
    assert_eq!(window.now()["focus"], "continue");
    window.xdotool("key Return");
    let back = window.screen("paused");
    assert_eq!((&back["tick"], &back["seed"]), (&paused["tick"], &paused["seed"]));
}

#[test]
fn a_gamepad_that_is_plugged_in_late_works_the_menus_and_plays_and_its_loss_pauses() {
    let desktop = Desktop::new();
    let mut game = desktop.ashroot("play");
    let mut pad = Gamepad::for_game(&mut game);
    let window = desktop.open(game);
    pad.plug_in();
    window.until("a notice of the gamepad", |report| {
        report["notice"].as_str().is_some_and(|it| it.contains("Gamepad connected"))
    });
    let go = |pad: &mut Gamepad, axis, direction, name| {
        pad.tap_dpad(axis, direction);
        wait_for_focus(&window, name);
    };
    go(&mut pad, gamepad::HAT_Y, 1, "journal");
    go(&mut pad, gamepad::HAT_Y, 1, "settings");
    pad.tap(gamepad::A);
    wait_for_focus(&window, "Mouse sensitivity");
    go(&mut pad, gamepad::HAT_Y, 1, "Stick sensitivity");
    pad.tap_dpad(gamepad::HAT_X, 1);
    pad.tap(gamepad::B);
    window.screen("title");
    go(&mut pad, gamepad::HAT_Y, -1, "journal");
    go(&mut pad, gamepad::HAT_Y, -1, "tutorial");
    pad.tap(gamepad::A);
    let start = wait_for_lesson(&window, "Run with the left stick");
    assert_eq!(Settings::load(&desktop.player_folder()).0.pad_sensitivity, 1.1);

    window.screen("playing");
    pad.push(gamepad::LEFT_Y, -32767);
    window.until("a run forward", |report| {
        report["position"][2].as_f64() < start["position"][2].as_f64().map(|z| z - 3.0)
    });
    pad.push(gamepad::LEFT_Y, 0);
    pad.push(gamepad::RIGHT_X, 20000);
    window.until("a turn to the right", |report| (100.0..165.0).contains(&report["yaw"].as_f64().unwrap()));
    pad.push(gamepad::RIGHT_X, 0);
    pad.push(gamepad::RIGHT_TRIGGER, 255);
    pad.tap(gamepad::RB);
    window.until("a shot in the air", |report| {
        report["shots"] != 0 && report["position"][1].as_f64() > Some(0.5)
    });
    pad.push(gamepad::RIGHT_TRIGGER, 0);
    pad.tap_dpad(gamepad::HAT_X, 1);
    window.until("another type of shot", |report| report["shot_type"] == "thunder");
    pad.tap(gamepad::SELECT);
    window.screen("map");
    pad.tap(gamepad::LB);
    wait_for_focus(&window, "abilities");
    pad.tap(gamepad::B);
    window.screen("playing");
    for screen in ["paused", "playing"] {
        pad.tap(gamepad::START);
        window.screen(screen);
    }
    pad.unplug();
    assert_eq!(window.screen("paused")["gamepad"], false);
}

#[test]
fn boss_dialogue_pauses_the_fight_and_can_be_skipped() {
    let desktop = Desktop::new();
    let window = desktop.open(desktop.ashroot("play --realm midgard --seed 1"));
    window.xdotool("key F1");
    window.screen("console");
    window.xdotool("key --delay 60 w a r p space b o s s Return Escape");
    let is_said =
        |report: &Value, words: &str| report["line"].as_str().is_some_and(|line| line.contains(words));
    window.until("Fenrir", |report| is_said(report, "You fed me"));
    let answer = window.until("Týr", |it| is_said(it, "I did"));
    let last = window.until("Fenrir", |it| is_said(it, "You paid"));
    assert_eq!((&answer["tick"], &last["bullets"]), (&last["tick"], &0.into()));
    window.xdotool("key Return");
    assert!(window.until("the fight", |report| report["bullets"] != 0)["line"].is_null());
}
