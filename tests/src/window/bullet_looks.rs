//! How bullets look on the screen.

use crate::support::{
    Folder,
    desktop::{Desktop, output_of},
};
use std::fs;

/// How many pixels are violet and how many pink, while a row of bullets with these fields hangs before the player.
fn violet_and_pink(desktop: &Desktop, fields: &str) -> [usize; 2] {
    let data = Folder::new();
    // The bot that plays for a screenshot must not reach the enemy before it fires.
    data.edit("weapons/revolver.ron", "range: ", "range: 1, // ");
    data.edit("heroes/tyr.ron", "run_speed: ", "run_speed: 1, // ");
    let stages = "stages: [Wait(0.5), Speed(to: 0)]";
    let group = format!("formation: Fan, spread: (min: 120, max: 120), radius: 0.5, {stages}, {fields}");
    fs::write(data.path().join("patterns/row.ron"), format!("(wind_up: 0.75, groups: [({group})])")).unwrap();
    let mut game = desktop.ashroot("screenshot --try patterns/row.ron --seed 1 --tick 200 --out shot.png");
    game.arg("--data").arg(data.path());
    let done = output_of(game);
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    let picture = image::open(desktop.folder.path().join("shot.png")).unwrap().into_rgb8();
    let count = |test: fn([u8; 3]) -> bool| picture.pixels().filter(|pixel| test(pixel.0)).count();
    [
        count(|[r, g, b]| b > 230 && (150..215).contains(&r) && g < 140),
        count(|[r, g, b]| r > 230 && g < 90 && b > 110),
    ]
}

#[test]
fn a_heavy_bullet_is_violet_and_a_curving_one_is_pink() {
    let desktop = Desktop::new().with_pixels();
    let [violet, _] = violet_and_pink(&desktop, "class: Heavy");
    assert!(violet > 100, "{violet} violet pixels");
    let [violet, pink] = violet_and_pink(&desktop, "curve: (min: 20, max: 20)");
    assert!(violet < 20 && pink > 100, "{violet} violet and {pink} pink pixels");
}
