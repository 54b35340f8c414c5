//! Files that are saved while the real game runs.

use crate::support::{
    Folder,
    desktop::{Desktop, WIDTH},
    scenes::edit_screen,
};
use fyrox::{core::color::Color, graph::SceneGraph, gui::brush::Brush};
use image::RgbImage;
use serde_json::Value;

fn number(report: &Value, field: &str) -> f64 {
    report[field].as_f64().unwrap()
}

#[test]
fn a_running_game_picks_up_saved_files_and_survives_broken_ones() {
    let desktop = Desktop::new().with_pixels();
    let data = Folder::new();
    let mut game = desktop.ashroot("play --try range --wear default:Bear-shirt");
    game.arg("--data").arg(data.path());
    let window = desktop.open(game);
    let before = window.after(5);
    assert_eq!(before["worn"], serde_json::json!(["Bear-shirt"]));
    window.xdotool("mousedown 1");
    window.until("damage on the meter", |report| number(report, "meter") > 0.0);

    data.edit("heroes/tyr.ron", "health: 20", "health: 50");
    let healthier =
        window.until("the new health", |report| number(report, "health") == number(&before, "health") + 30.0);
    assert!(number(&healthier, "tick") > number(&before, "tick"), "the run began again");

    let is_red = |picture: &RgbImage| {
        let [red, green, blue] = picture.get_pixel(WIDTH - 4, 4).0;
        red / 3 > green.max(blue)
    };
    let line = data.edit("heroes/tyr.ron", "health: 50", "health: lots");
    let broken = window.until("the error", |report| report["fault"].is_string());
    assert!(
        broken["fault"].as_str().unwrap().starts_with(&format!("heroes/tyr.ron:{line}: health")),
        "{broken}"
    );
    assert_eq!(window.after(30)["health"], healthier["health"]);
    window.until_picture("the error bar", is_red);

    data.edit("heroes/tyr.ron", "health: lots", "health: 20");
    window
        .until("the fixed file", |report| report["fault"].is_null() && report["health"] == before["health"]);
    window.until_picture("the error bar gone", |picture| !is_red(picture));
}

#[test]
fn a_saved_screen_shows_in_the_running_game() {
    let desktop = Desktop::new().with_pixels();
    let data = Folder::new();
    let mut game = desktop.ashroot("play --try range");
    game.arg("--data").arg(data.path());
    let window = desktop.open(game);
    let is_blue = |[red, green, blue]: [u8; 3]| red < 8 && green < 8 && blue > 110;
    let blue = |picture: &RgbImage| picture.pixels().filter(|pixel| is_blue(pixel.0)).count();
    window.after(40);
    assert_eq!(blue(&window.picture()), 0);
    edit_screen(data.path(), "hud", |hud| {
        let bar = hud.find_handle_by_name_from_root("health_fill");
        hud[bar].set_background(Brush::Solid(Color::BLUE));
    });
    window.until("the reload", |report| report["reloads"] == 1);
    window.until_picture("the blue health bar", |picture| blue(picture) > 300);
}
