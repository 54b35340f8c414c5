//! `ashroot patterns`

use crate::rig::{Folder, ashroot, content, rows};
use std::fs;

/// A closed tunnel of bullets that lasts longer than every dash and jump.
pub const IMPOSSIBLE: &str =
    "(wind_up: 0.5, groups: [(formation: Ring, bullets: (min: 200, max: 200), tiers: 4, rise: 4,
    radius: 0.6, volleys: (min: 40, max: 40), interval: (min: 0.08, max: 0.08), speed: (min: 14, max: 14))])";

/// What the command says of a pattern that it must reject.
fn complaint(pattern: &str) -> String {
    let data = Folder::new();
    fs::write(data.path().join("patterns/trial.ron"), pattern).unwrap();
    let output = data.ashroot("patterns trial --rolls 2").assert().code(1).get_output().clone();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("patterns/trial.ron"), "{said}");
    said
}

#[test]
fn every_shipped_pattern_is_dodged_at_its_extremes_and_has_to_be() {
    let verdicts = rows(&mut ashroot("patterns --rolls 4"));
    assert_eq!(verdicts.len(), content().patterns.len());
    for verdict in &verdicts {
        assert!(verdict["dodged"] == 4 && verdict["hit_standing"] == 4, "{verdict}");
    }
    let punishing = verdicts.iter().filter(|verdict| verdict["hit_circling"].as_u64().unwrap() >= 2);
    assert!(punishing.count() * 2 >= verdicts.len());
}

#[test]
fn an_impossible_pattern_fails() {
    assert!(complaint(IMPOSSIBLE).contains("Unfair: 0 of 2 rolls dodged"));
}

#[test]
fn a_pattern_that_is_impossible_only_at_the_end_of_a_range_fails() {
    let said = complaint(
        &IMPOSSIBLE.replace("volleys: (min: 40", "volleys: (min: 1").replace("(min: 200", "(min: 1"),
    );
    assert!(said.contains("No way was found through roll 0"), "{said}");
}

#[test]
fn a_harmless_pattern_fails() {
    let said = complaint("(wind_up: 1, groups: [(formation: Ring, lifetime: 0.1)])");
    assert!(said.contains("Harmless") && said.contains("Roll 0 missed"), "{said}");
}

#[test]
fn a_pattern_that_outlasts_the_proof_says_so() {
    let said = complaint(
        "(wind_up: 1, groups: [(formation: Fan, bullets: (min: 1, max: 1),
        volleys: (min: 14, max: 14), interval: (min: 10, max: 10))])",
    );
    assert!(said.contains("Unproved") && said.contains("120 s"), "{said}");
}

#[test]
fn the_gap_of_a_wall_never_spares_a_player_who_stands() {
    let data = Folder::new();
    let once = "(wind_up: 1, groups: [(formation: Wall, bullets: (min: 30, max: 30),
        spread: (min: 14, max: 14), gap: (min: 4, max: 4))])";
    fs::write(data.path().join("patterns/trial.ron"), once).unwrap();
    assert_eq!(rows(&mut data.ashroot("patterns data/patterns/trial.ron --rolls 20"))[0]["hit_standing"], 20);
}

#[test]
fn a_set_that_circling_alone_gets_through_fails() {
    let data = Folder::new();
    for name in content().patterns.keys() {
        let lazy = "(wind_up: 1, groups: [(formation: Fan, bullets: (min: 1, max: 1))])";
        fs::write(data.path().join(format!("patterns/{name}.ron")), lazy).unwrap();
    }
    let output = data.ashroot("patterns --rolls 2").assert().code(1).get_output().clone();
    assert!(String::from_utf8_lossy(&output.stderr).contains("at least half must"));
}
