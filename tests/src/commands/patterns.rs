//! `ashroot patterns`

use crate::support::{Folder, IMPOSSIBLE_PATTERN, ashroot, content, rows};
use ashroot_bot::proof::SpecialAttackNode;
use std::fs;

/// What the command says of a pattern that it must reject.
fn rejection(pattern: &str) -> String {
    let data = Folder::new();
    fs::write(data.path().join("patterns/trial.ron"), pattern).unwrap();
    let output = data.ashroot("patterns trial --rolls 2").assert().code(1).get_output().clone();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(stderr.contains("patterns/trial.ron"), "{stderr}");
    stderr
}

#[test]
fn every_shipped_attack_can_be_dodged_and_hits_a_player_who_stands_still() {
    let verdicts = rows(&mut ashroot("patterns --rolls 4"));
    let pattern_count = content().patterns.len();
    assert_eq!(verdicts.len(), pattern_count + SpecialAttackNode::all(content()).len());
    for verdict in &verdicts {
        assert!(verdict["dodged"] == 4 && verdict["hit_standing"] == 4, "{verdict}");
    }
    let patterns = verdicts.iter().take(pattern_count);
    let punishing = patterns.filter(|verdict| verdict["hit_circling"].as_u64().unwrap() >= 2);
    assert!(punishing.count() * 2 >= pattern_count);
}

#[test]
fn a_special_attack_is_proved_by_its_name_or_by_the_path_of_its_behavior() {
    let data = Folder::new();
    fs::write(data.path().join("behaviors/trial.ron"), "Sequence([Rush(()), Quake(())])").unwrap();
    let names = |argument: &str| -> Vec<String> {
        let verdicts = rows(&mut data.ashroot(&format!("patterns {argument} --rolls 1")));
        verdicts.iter().map(|verdict| verdict["name"].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(names("behaviors/trial:quake"), ["behaviors/trial:quake"]);
    assert_eq!(names("data/behaviors/trial.ron"), ["behaviors/trial:rush", "behaviors/trial:quake"]);

    let output = data.ashroot("patterns behaviors/trial:laser").assert().code(2).get_output().clone();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(
        stderr.contains("names no special attack") && stderr.contains("behaviors/trial:rush"),
        "{stderr}"
    );
}

#[test]
fn an_unfair_special_attack_fails_and_its_file_is_named() {
    let data = Folder::new();
    let bombs = "Lob((bombs: 20, interval: 0.1, flight: 0.5, swell: 0.2, radius: 6))";
    fs::write(data.path().join("behaviors/trial.ron"), bombs).unwrap();
    let output = data.ashroot("patterns behaviors/trial:lob --rolls 1").assert().code(1).get_output().clone();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(stderr.contains("behaviors/trial.ron: lob: Unfair"), "{stderr}");
}

#[test]
fn an_impossible_pattern_fails() {
    assert!(rejection(IMPOSSIBLE_PATTERN).contains("Unfair: 0 of 2 rolls dodged"));
}

#[test]
fn a_pattern_that_is_impossible_only_at_the_end_of_a_range_fails() {
    let stderr = rejection(
        &IMPOSSIBLE_PATTERN.replace("volleys: (min: 40", "volleys: (min: 1").replace("(min: 200", "(min: 1"),
    );
    assert!(stderr.contains("No way was found through roll 0"), "{stderr}");
}

#[test]
fn a_harmless_pattern_fails() {
    let stderr = rejection("(wind_up: 1, groups: [(formation: Ring, lifetime: 0.1)])");
    assert!(stderr.contains("Harmless") && stderr.contains("Roll 0 missed"), "{stderr}");
}

#[test]
fn a_pattern_that_outlasts_the_proof_says_so() {
    let stderr = rejection(
        "(wind_up: 1, groups: [(formation: Fan, bullets: (min: 1, max: 1),
        volleys: (min: 14, max: 14), interval: (min: 10, max: 10))])",
    );
    assert!(stderr.contains("Unproved") && stderr.contains("120 s"), "{stderr}");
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
fn the_patterns_fail_if_circling_alone_dodges_most_of_them() {
    let data = Folder::new();
    for name in content().patterns.keys() {
        let lazy = "(wind_up: 1, groups: [(formation: Fan, bullets: (min: 1, max: 1))])";
        fs::write(data.path().join(format!("patterns/{name}.ron")), lazy).unwrap();
    }
    let output = data.ashroot("patterns --rolls 2").assert().code(1).get_output().clone();
    assert!(String::from_utf8_lossy(&output.stderr).contains("at least half must"));
}
