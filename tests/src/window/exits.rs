//! However the real game ends, the run is saved, and the next start remembers the player's choices.

use crate::support::{
    binary, classic, content,
    desktop::{Desktop, HEIGHT, WIDTH},
    recording::RecordedRun,
    window::Window,
};
use ashroot_content::Content;
use ashroot_save::SaveStore;
use ashroot_sim::run::Run;
use serde_json::Value;
use std::fs;

fn saved_ticks(desktop: &Desktop) -> u64 {
    SaveStore::new(desktop.player_folder()).list().saves[0].summary.ticks.into()
}

fn tick(report: &Value) -> u64 {
    report["tick"].as_u64().unwrap()
}

/// A run in play. An option of `env` says which signals it ignores, since it would inherit that from the tests.
fn playing_with<'a>(desktop: &'a Desktop, signal_option: &str) -> Window<'a> {
    let arguments = format!("play --mode classic --seed 5 --quality low --size {WIDTH}x{HEIGHT}");
    let mut game = desktop.command("env".as_ref(), signal_option);
    game.arg(binary()).args(arguments.split(' '));
    game.current_dir(desktop.folder.path()).env("ASHROOT_HOME", desktop.home.path());
    let window = desktop.open(game);
    window.xdotool("key Return");
    window.screen("playing");
    window
}

#[test]
fn every_signal_that_asks_the_game_to_end_saves_the_run_first() {
    // A closed terminal may hang up twice, and a shutdown follows one signal with another.
    for signals in ["HUP HUP", "TERM HUP", "INT", "QUIT"] {
        let desktop = Desktop::new();
        let window = playing_with(&desktop, "--default-signal");
        let played = tick(&window.after(10));
        signals.split(' ').for_each(|signal| window.signal(signal));
        assert!(window.closes_cleanly(), "{signals}");
        assert!(saved_ticks(&desktop) >= played, "{signals}");
    }
}

#[test]
fn under_nohup_the_game_outlives_its_terminal() {
    let desktop = Desktop::new();
    let window = playing_with(&desktop, "--ignore-signal=HUP");
    window.signal("HUP");
    assert_eq!(window.after(60)["screen"], "playing");
}

#[test]
fn a_run_is_saved_as_time_passes_so_that_a_crash_loses_little() {
    let desktop = Desktop::new();
    let window = desktop.open(desktop.ashroot("play --mode classic --seed 5"));
    window.xdotool("key Return");
    let saved = tick(&window.until("a save", |report| report["saves"] == 1 && report["screen"] == "playing"));
    window.signal("KILL");
    assert!(!window.closes_cleanly());
    assert!((1..=saved.min(30 * 60)).contains(&saved_ticks(&desktop)));
}

#[test]
fn same_seed_and_new_run_keep_the_mode_and_difficulty_and_the_title_remembers_them() {
    let desktop = Desktop::new();
    fs::write(desktop.player_folder().settings(), "(story: false)").unwrap();
    let choice = |report: Value| format!("{} on {}", report["mode"], report["difficulty"]).replace('"', "");
    for button in ["retry", "again"] {
        let mut one_health = Content::clone(content());
        one_health.heroes.values_mut().for_each(|hero| hero.health = 1.0);
        let mut recorded = RecordedRun::new(Run::new(one_health.into(), classic(5, "hard")).unwrap());
        recorded.play_until(|run| !run.world().projectiles.bullets.is_empty());
        SaveStore::new(desktop.player_folder())
            .save(&desktop.player_folder().save(recorded.meta.id), &recorded.to_replay());
        let window = desktop.open(desktop.ashroot("play --mode saga --difficulty easy"));
        window.press("continue");
        window.screen("paused");
        window.xdotool("key Escape");
        window.screen("death");
        window.press(button);
        assert_eq!(choice(window.screen("playing")), "classic on hard", "{button}");
    }
    let window = desktop.open(desktop.ashroot("play"));
    window.press("begin");
    assert_eq!(choice(window.screen("playing")), "classic on hard");
}

#[test]
fn the_window_opens_at_the_size_that_it_was_left_at() {
    let desktop = Desktop::of_size(800, 600);
    fs::write(desktop.player_folder().settings(), "(quality: low, window_size: (400, 300), vsync: false)")
        .unwrap();
    let size = || {
        let geometry = desktop.tool("xdotool", "search --name ^Ashroot$ getwindowgeometry");
        String::from_utf8(geometry).unwrap().split_whitespace().last().unwrap().to_owned()
    };
    // `--size` holds for one start.
    for (arguments, opens_at, resized_to) in
        [("", "400x300", Some("520 320")), ("--size 320x200", "320x200", None), ("", "520x320", None)]
    {
        let mut game = desktop.command(binary(), &format!("play {arguments}"));
        game.current_dir(desktop.folder.path()).env("ASHROOT_HOME", desktop.home.path());
        let window = desktop.open(game);
        assert_eq!(size(), opens_at);
        if let Some(size) = resized_to {
            let before = window.now()["buttons"].clone();
            window.xdotool(&format!("search --name ^Ashroot$ windowsize --sync {size}"));
            window.until("a new layout", |report| report["buttons"] != before);
        }
        window.signal("TERM");
        assert!(window.closes_cleanly());
    }
}
