//! Bad content gets an error with its file, line and field.

use crate::support::Folder;
use serde_json::Value;
use std::fs;

#[test]
fn every_error_is_listed_with_its_file_line_and_field() {
    let edits = [
        (
            "patterns/ember_fan.ron",
            "speed: (min: 7.5",
            "speed: (min: -7.5",
            "groups[0].speed.min",
            "outside the allowed 1 to 300",
        ),
        (
            "patterns/canopy.ron",
            "volleys: (min: 9",
            "volleys: (min: 90",
            "groups[0].volleys",
            "min is greater than max",
        ),
        ("relics/storm_tide.ron", "\"water\"", "\"plain\"", "reactions[0].on", "no ailment"),
        ("patterns/loom.ron", "formation: Ring", "formation: Square", "groups[0].formation", "Square"),
        ("patterns/palisade.ron", "radius:", "raduis:", "groups[0].raduis", "raduis"),
        ("patterns/wildfire.ron", "wind_up: 1", "wind_up: NaN", "wind_up", "not a finite number"),
        (
            "behaviors/briar.ron",
            "thorn_spiral",
            "thorn_spyral",
            "Sequence[1].Random[0].Fire",
            "patterns/ has no \"thorn_spyral\"",
        ),
        ("enemies/wisp.ron", "prefab: \"wisp\"", "prefab: \"ghost\"", "prefab", "prefabs/ has no \"ghost\""),
        ("enemies/raven.ron", "health: 42", "health: \"lots\"", "health", "a number belongs here"),
        (
            "patterns/thorn_spiral.ron",
            "speed: (min: 6.5, max: 8)",
            "speed: 8",
            "groups[0].speed",
            "a range belongs here",
        ),
        ("trees/oak.ron", "F(l*0.5)", "F(k*0.5)", "rules[0].body", "`k` is neither"),
        (
            "augments/default.ron",
            "baseline: 6",
            "baseline: 59",
            "rarities[0].baseline",
            "bring it back exactly",
        ),
        ("augments/boss.ron", "stat: \"flow\"", "stat: \"luck\"", "stats[5].stat", "stats/ has no \"luck\""),
        (
            "realms/deep_roots.ron",
            "skip_chance: 0.25",
            "skip_chance: 0.85",
            "generator",
            "a lower skip_chance",
        ),
        ("realms/dusk_grove.ron", "width: 10, height: 10", "width: 3, height: 3", "generator", "3x3"),
        (
            "realms/mist_hollow.ron",
            "width: 10",
            "width: 1",
            "generator.Grid.width",
            "outside the allowed 3 to 64",
        ),
        ("room_lists/ruins.ron", "\"hollow\"", "\"glade\"", "treasure[0].name", "has 0 loot markers"),
    ];
    let data = Folder::new();
    let lines = edits.map(|(file, old, new, ..)| data.edit(file, old, new));
    let found = data.check_errors();
    assert_eq!(found.len(), edits.len(), "{found:#?}");
    for ((file, _, _, field, hint), line) in edits.into_iter().zip(lines) {
        let diagnostic =
            found.iter().find(|diagnostic| diagnostic["file"].as_str().unwrap().ends_with(file)).unwrap();
        assert!(
            diagnostic["line"] == line
                && diagnostic["field"] == field
                && diagnostic["message"].as_str().unwrap().contains(hint),
            "line {line}: {diagnostic}"
        );
    }
}

#[test]
fn missing_damaged_and_misplaced_files_are_named() {
    let data = Folder::new();
    let path = |file: &str| data.path().join(file);
    fs::remove_file(path("sounds/dash.ron")).unwrap();
    fs::write(path("stray.ron"), "()").unwrap();
    fs::write(path("patterns/loom.ron"), "").unwrap();
    for file in ["rooms/arena.rgs", "ui/pause.ui"] {
        fs::write(path(file), &fs::read(path(file)).unwrap()[..9000]).unwrap();
    }
    data.edit("ui/hud.ui", "\"health_fill\"", "\"health_full\"");
    let files: Vec<String> = data
        .check_errors()
        .iter()
        .map(|diagnostic| diagnostic["file"].as_str().unwrap().to_owned())
        .collect();
    let expected =
        ["patterns/loom.ron", "rooms/arena.rgs", "sounds/dash.ron", "stray.ron", "ui/hud.ui", "ui/pause.ui"];
    assert_eq!(files, expected.map(|file| path(file).display().to_string()));
}

#[test]
fn a_bane_too_small_to_hurt_and_a_flood_of_bullets_fail_the_check() {
    let data = Folder::new();
    data.edit("augments/default.ron", "bane: (weight: 0.8, price: 0.45", "bane: (weight: 0.8, price: 900");
    data.edit("patterns/canopy.ron", "volleys: (min: 9, max: 12)", "volleys: (min: 9, max: 500)");
    data.edit("patterns/canopy.ron", "bullets: (min: 13, max: 14)", "bullets: (min: 13, max: 140)");
    let fields: Vec<Value> =
        data.check_errors().iter().map(|diagnostic| diagnostic["field"].clone()).collect();
    assert_eq!(fields, ["stats[0].bane.price", "groups"]);
}

#[test]
fn files_saved_on_windows_load() {
    let data = Folder::new();
    let file = data.path().join("augments/default.ron");
    fs::write(&file, format!("\u{feff}{}", fs::read_to_string(&file).unwrap().replace('\n', "\r\n")))
        .unwrap();
    data.ashroot("check").assert().success();
}
