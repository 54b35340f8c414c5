//! What frames cost, and that their rate changes nothing.

use crate::support::{
    checkout,
    desktop::{Desktop, HEIGHT, WIDTH, output_of},
};
use image::RgbImage;
use serde_json::Value;

/// What `play --measure` says of the bot in the boss's arena.
fn measured(desktop: &Desktop, arguments: &str) -> Value {
    let mut game = desktop.small_ashroot(&format!("play --bot expert --seed 1 --measure --json {arguments}"));
    game.arg("--override-scene").arg(checkout().join("data/rooms/arena.rgs"));
    let done = output_of(game);
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    serde_json::from_str(String::from_utf8_lossy(&done.stdout).lines().last().unwrap()).unwrap()
}

#[test]
fn the_frame_rate_does_not_change_the_run_and_no_shader_compiles_in_play() {
    let desktop = Desktop::new();
    let timings = [15, 60, 240].map(|rate| measured(&desktop, &format!("--until 330 --frame-rate {rate}")));
    for (timing, ticks_a_frame) in timings.iter().zip([4.0, 1.0, 0.25]) {
        assert!((timing["frames"].as_f64().unwrap() - 330.0 / ticks_a_frame).abs() < 6.0, "{timing}");
        assert!(timing["most_bullets"].as_u64().unwrap() > 0 && timing["shaders_compiled"] == 0, "{timing}");
        assert_eq!(timing["hash"], timings[0]["hash"]);
    }
}

#[test]
fn draws_do_not_grow_with_bullets() {
    let desktop = Desktop::new();
    // Both are enough to bring up the threat ring, which is part of the HUD.
    let [few, many] = [2_000, 20_000]
        .map(|size| measured(&desktop, &format!("--until 8 --frame-rate 60 --try storm:{size}")));
    assert!(many["most_bullets"].as_u64().unwrap() > 19_000, "{many}");
    assert_eq!(few["most_draws"], many["most_draws"]);
    assert!(many["most_draws"].as_u64().unwrap() < 300);
}

/// The mean difference, out of 255, between two pictures, in a patch given as shares of them.
fn mean_difference(a: &RgbImage, b: &RgbImage, [left, top, right, bottom]: [f32; 4]) -> f32 {
    let span = |from: f32, to: f32, whole: u32| (from * whole as f32) as u32..(to * whole as f32) as u32;
    let patch = span(left, right, WIDTH).flat_map(|x| span(top, bottom, HEIGHT).map(move |y| (x, y)));
    let gaps: Vec<f32> = patch.map(|at| a[at][1].abs_diff(b[at][1]).into()).collect();
    gaps.iter().sum::<f32>() / gaps.len() as f32
}

#[test]
fn f3_shows_the_frame_graph_and_v_switches_the_camera_which_is_remembered() {
    const GRAPH: [f32; 4] = [0.02, 0.04, 0.25, 0.2];
    const BODY: [f32; 4] = [0.36, 0.5, 0.42, 0.8];
    let desktop = Desktop::new().with_pixels();
    let window = desktop.open(desktop.ashroot("play --try range"));
    window.after(240);
    let before = window.picture();
    window.xdotool("key F3");
    window.after(20);
    let with_graph = window.picture();
    assert!(
        mean_difference(&before, &with_graph, GRAPH) > 15.0
            && mean_difference(&before, &with_graph, BODY) < 5.0
    );

    window.xdotool("key v");
    window.until("the shoulder camera", |report| report["camera"] == "third");
    window.after(60);
    assert!(mean_difference(&before, &window.picture(), BODY) > 15.0);
    drop(window);

    let window = desktop.open(desktop.ashroot("play --try range"));
    assert_eq!(window.after(1)["camera"], "third");
    window.xdotool("key v");
    window.until("first person again", |report| report["camera"] == "first");
}
