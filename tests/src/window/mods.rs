//! The Mods screen, and a game that starts in spite of a broken mod.

use crate::support::{ashroot, desktop::Desktop, stderr_of, window::Window, write_file};
use std::fs;

fn starting_health(window: &Window) -> f64 {
    window.press("begin");
    window.screen("playing")["health"].as_f64().unwrap()
}

#[test]
fn mods_are_ordered_and_turned_off_and_a_broken_one_is_left_out() {
    let desktop = Desktop::new();
    let home = desktop.player_folder();
    for (name, health) in [("a", "31"), ("b", "32"), ("c", "33"), ("d", "\"lots\"")] {
        write_file(
            &home.mods_folder().join(name),
            "heroes/tyr.patch.ron",
            format!("[Set(\"health\", {health})]"),
        );
    }
    assert!(stderr_of(ashroot("check --home").arg(home.path()), 1).contains("d/heroes/tyr.patch.ron"));

    let window = desktop.open(desktop.ashroot("play"));
    window.press("mods");
    window.screen("mods");
    window.press("row_2_switch");
    window.until("the row of c", |report| report["focus"] == "c");
    window.press("row_0_down");
    window.until("the row of a", |report| report["focus"] == "a");
    window.xdotool("key Escape");
    window.screen("title");
    assert_eq!(starting_health(&window), 31.0);
    drop(window);

    let list = fs::read_to_string(home.mod_list()).unwrap();
    assert!(list.contains("(name: \"c\", on: false)") && list.find("\"b\"") < list.find("\"a\""), "{list}");
    assert_eq!(starting_health(&desktop.open(desktop.ashroot("play"))), 31.0);
}
