//! Simple controls, text that waits, and flashing, in the real window.

use crate::support::desktop::{Desktop, output_of};
use serde_json::Value;

#[test]
fn simple_controls_fire_at_an_enemy_in_the_crosshair_and_only_then() {
    let desktop = Desktop::with_settings("(simple_controls: true)");
    let window = desktop.open(desktop.ashroot("play --try range"));
    window.until("damage", |report| report["meter"].as_f64() > Some(0.0));
    window.xdotool("mousemove_relative 900 0");
    let shots = window.after(30)["shots"].clone();
    assert_eq!(window.after(90)["shots"], shots);
}

#[test]
fn a_line_waits_for_the_player_who_then_gets_the_next() {
    let desktop = Desktop::with_settings("(text_waits: true)");
    let window = desktop.open(desktop.ashroot("play"));
    window.press("begin");
    let first = window.until("the story", |report| report["line"].is_string())["line"].clone();
    assert_eq!(window.after(15 * 60)["line"], first);
    window.xdotool("key Return");
    window.until("the next line", |report| report["line"].is_string() && report["line"] != first);
}

#[test]
fn the_fastest_weapon_in_a_boss_fight_flashes_less_than_three_times_a_second() {
    let desktop = Desktop::new().with_pixels();
    let fight = "play --try enemies/fenrir --weapon submachine_gun --bot expert --seed 1";
    let done = output_of(desktop.small_ashroot(&format!("{fight} --measure --flashes --until 480 --json")));
    let timings: Value = serde_json::from_slice(&done.stdout).unwrap();
    assert!(timings["most_flashes"].as_f64().unwrap() < 3.0, "{timings}");
}
