//! The Augments panel, and stats in the Range panel.

use crate::support::{ashroot, editor::Project, rows};
use std::fs;

const GLADE: &str = "rooms/glade.rgs";

/// Three stats, of which health is far too cheap as a boon.
const CHEAP_HEALTH: &str = r#"(
    rarities: [(name: "Only", color: (r: 0, g: 0, b: 0), weight: 1, per_depth: 1, baseline: 6, affords: 24,
        boons: (min: 1, max: 1), banes: (min: 1, max: 1))],
    stats: [
        (stat: "health", boon: (weight: 1, price: 0.2, points: (min: 8, max: 18)), bane: (weight: 1, price: 2.2, points: (min: 2, max: 12))),
        (stat: "defense", boon: (weight: 1, price: 0.65, points: (min: 8, max: 18)), bane: (weight: 1, price: 0.3, points: (min: 2, max: 12))),
        (stat: "attack_damage", boon: (weight: 1, price: 0.55, points: (min: 8, max: 18)), bane: (weight: 0, price: 0.45, points: (min: 2, max: 12))),
    ],
)"#;

#[test]
fn the_lab_fills_the_table_and_a_suggested_price_is_one_step_of_undo() {
    const POOL: &str = "augments/cheap.ron";
    let project = Project::new();
    fs::write(project.data().join(POOL), CHEAP_HEALTH).unwrap();
    let editor = project.open_with(GLADE, POOL);
    editor.enter(editor.bounds("lab:runs"), "10000");
    editor.click("Run the lab");
    editor.wait_for_text("underpriced");
    editor.wait_for_text("The lab is measuring cheap");

    editor.click("apply:stats[0].boon.price");
    assert_eq!(project.read(POOL), CHEAP_HEALTH.replace("price: 0.2,", "price: 0.8,"));
    editor.wait_for_text("The pool has changed since.");
    editor.press_ctrl("z");
    assert_eq!(project.read(POOL), CHEAP_HEALTH);
    editor.click("Stop the lab");
    editor.wait_for_text("The lab has measured cheap");
    assert!(editor.quits_cleanly());
}

#[test]
fn nothing_in_the_table_moves_when_a_weight_is_0_or_a_price_is_wrong() {
    const POOL: &str = "augments/default.ron";
    const FIELDS: [&str; 3] =
        ["table:stats[0].boon.weight", "table:stats[1].boon.price", "field:rarities[1].weight"];
    let project = Project::new();
    let editor = project.open_with(GLADE, POOL);
    let places = FIELDS.map(|field| editor.bounds(field));
    editor.enter(places[0], "0");
    assert!(project.read(POOL).contains("boon: (weight: 0, price: 0.55"));
    editor.enter(places[1], "900");
    editor.wait_for_text("stats[1].boon");
    assert_eq!(FIELDS.map(|field| editor.bounds(field)), places);
}

#[test]
fn a_stat_made_from_a_blank_has_a_live_card_and_joins_a_pool() {
    let project = Project::new();
    let editor = project.open_with(GLADE, "stats/flow.ron");
    editor.click("Ashroot");
    editor.click("New File\u{2026}");
    editor.click("new:start_from");
    editor.click("(blank)");
    editor.enter(editor.bounds("new:name"), "aerial");
    editor.wait_for_text("+24% Damage");
    editor.click("field:modifiers[0].when+");
    editor.wait_for_text("+24% Damage while airborne");
    editor.wait_for_text("+0% on 8.0 without it");
    editor.click("range:jumps");
    editor.until("a gain in the air", || !editor.wait_for_text("on 8.0 without it").contains("+0%"));

    editor.click("Augments");
    editor.click("table:stat");
    editor.click("aerial");
    editor.click("Add the stat");
    let rolls = rows(ashroot("augments --count 100 --data").arg(project.data()));
    assert!(rolls.iter().any(|augment| augment["effects"][0]["stat"] == "aerial"));
}

#[test]
fn a_pool_edit_is_saved_at_once_and_undo_restores_the_file() {
    const POOL: &str = "augments/default.ron";
    let project = Project::new();
    let commons = || {
        let rolls = rows(ashroot("augments --count 100 --data").arg(project.data()));
        rolls.iter().filter(|augment| augment["rarity"] == "Common").count()
    };
    let editor = project.open(GLADE);
    let original = project.read(POOL);
    assert!(commons() > 30);
    editor.click("/augments");
    editor.click("default.ron");
    editor.enter(editor.bounds("field:rarities[0].weight"), "0");
    let edited = original.replacen("weight: 55", "weight: 0", 1);
    assert_eq!((project.read(POOL), commons()), (edited.clone(), 0));

    editor.enter(editor.bounds("field:rarities[0].baseline"), "60");
    editor.wait_for_text("1 to 2 boons of at most 12 points each have to total more than 60");
    editor.press_ctrl("z");
    assert_eq!(project.read(POOL), edited);
    editor.press_ctrl("z");
    assert_eq!(project.read(POOL), original);
    editor.wait_for_value("field:rarities[0].weight", "55");
    editor.press_ctrl("y");
    assert_eq!(project.read(POOL), edited);
    editor.wait_for_value("field:rarities[0].weight", "0");

    // The button that is clicked here goes away with its row, and the keyboard must go on working.
    editor.click("field:rarities[1]-");
    assert!(!project.read(POOL).contains("Uncommon"));
    editor.press_ctrl("z");
    assert_eq!(project.read(POOL), edited);

    // What another program has saved meanwhile is shown, and not undone.
    let foreign = edited.replacen("weight: 0", "weight: 7", 1);
    fs::write(project.data().join(POOL), &foreign).unwrap();
    editor.wait_for_value("field:rarities[0].weight", "7");
    editor.press_ctrl("z");
    editor.wait_for_text("has been changed since that step");
    assert_eq!(project.read(POOL), foreign);

    editor.click("Cards");
    editor.click("seed 1");
    editor.wait_for_text("on 8.0 without it");
}
