//! Held keys and mouse motion in the real window.

use crate::support::desktop::Desktop;
use serde_json::Value;

fn number(report: &Value, field: &str) -> f64 {
    report.pointer(field).and_then(Value::as_f64).unwrap()
}

#[test]
fn a_key_held_as_a_menu_closes_moves_the_player_and_a_released_one_does_not() {
    let desktop = Desktop::new();
    let window = desktop.open(desktop.ashroot("play --try range"));
    window.after(5);
    for (open, screen) in [("m", "map"), ("Escape", "paused")] {
        window.xdotool(&format!("keydown a key {open}"));
        window.screen(screen);
        window.xdotool(&format!("keyup a keydown d key {open}"));
        window.screen("playing");
        let [from, to] = [15, 15].map(|ticks| number(&window.after(ticks), "/position/0"));
        window.xdotool("keyup d");
        assert!(to > from + 1.0, "after the {screen} screen, from {from} to {to}");
        window.xdotool("keydown a");
        window.until("the way back", |report| number(report, "/position/0") < 0.0);
        window.xdotool("keyup a");
    }
    // Space chooses Resume, and is no jump.
    window.xdotool("key Escape");
    let ground = number(&window.screen("paused"), "/position/1");
    window.xdotool("keydown space");
    window.screen("playing");
    assert_eq!(number(&window.after(8), "/position/1"), ground);
}

#[test]
fn each_mouse_motion_turns_the_view_once_and_the_cursor_is_captured_from_outside_the_window() {
    let desktop = Desktop::of_size(800, 600);
    let window = desktop.open(desktop.ashroot("play --try range"));
    window.xdotool("key Escape");
    window.screen("paused");
    window.xdotool("mousemove 790 590 key Escape");
    window.screen("playing");
    let before = number(&window.after(5), "/yaw");
    let cursor = String::from_utf8(desktop.tool("xdotool", "getmouselocation")).unwrap();
    assert!(cursor.starts_with("x:240 y:135 "), "{cursor}");
    // Equal motions in a row must all count, with or without a button held.
    window.xdotool(&format!("{0} mousedown 1 {0} mouseup 1", "mousemove_relative 20 0 ".repeat(5)));
    let turned = (before - number(&window.after(10), "/yaw")).to_radians();
    assert!((turned - 200.0 * 0.0018).abs() < 0.002, "{turned}");
}
