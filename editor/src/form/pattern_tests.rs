//! Tests that the whole language of bullet patterns can be edited in a form.

use super::{
    edit::Change,
    outline::Outline,
    row_builder::build_rows,
    rows::{Control, Row, diagnostic_path},
    tests::{all_rows, edit_of, sample_change},
};
use crate::store::edited_text;
use ashroot_content::{AnyDefinition, Content, FileKind, KnownIds, Sources, Stage};
use strum::VariantNames;

const FILE: &str = "patterns/test.ron";

fn parse(text: &str) -> Box<dyn AnyDefinition> {
    FileKind::of(FILE).unwrap().parse(FILE, text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn known_ids() -> KnownIds {
    KnownIds::from([("patterns".to_owned(), ["other".to_owned()].into())])
}

/// The text that is saved after a change with the first control of a field, named as in diagnostics.
fn edited(text: &str, field: &str, change: Change) -> String {
    let mut pattern = parse(text);
    let old_value = pattern.compact();
    let mut cells = all_rows(&*pattern, &known_ids()).into_iter().flat_map(|row| row.cells);
    let cell = cells.find(|cell| diagnostic_path(&cell.path) == field).expect(field);
    edit_of(&cell, change).apply(&mut *pattern, &known_ids()).unwrap();
    edited_text(FILE, text, &old_value, &pattern.compact()).unwrap()
}

fn entered(text: &str, field: &str, value: &str) -> String {
    edited(text, field, Change::SetText(value.to_owned()))
}

/// The errors that `ashroot check` finds in a pattern.
fn errors(text: &str) -> Vec<String> {
    let mut sources = Sources::default();
    sources.texts.insert(FILE.to_owned(), text.to_owned());
    sources.texts.insert("patterns/other.ron".to_owned(), "(wind_up: 1, groups: [()])".to_owned());
    let diagnostics = Content::load(&sources, &|_, _, _| {}).err().map_or(Vec::new(), |errors| errors.0);
    diagnostics.iter().map(ToString::to_string).collect()
}

fn initial_rows(text: &str) -> Vec<Row> {
    let pattern = parse(text);
    let rows_in = |outline: &Outline| build_rows(&*pattern, &[""], &known_ids(), outline);
    rows_in(&Outline::initial(&*pattern, rows_in))
}

#[test]
fn every_kind_of_stage_starts_valid_and_each_of_its_fields_is_saved() {
    let text =
        "// Head.\n(wind_up: 1, groups: [(stages: [\n    Wait(1), // First.\n    Land, // Second.\n])])\n";
    for kind in Stage::VARIANTS {
        let chosen = entered(text, "groups[0].stages[1]", kind);
        assert_eq!(errors(&chosen), [""; 0], "{chosen}");
        assert!(chosen.contains(&format!("Wait(1), // First.\n    {kind}")), "{chosen}");
        assert!(chosen.contains("// Second."), "{chosen}");

        let old_value = parse(&chosen).compact();
        for cell in all_rows(&*parse(&chosen), &known_ids()).iter().flat_map(|row| &row.cells) {
            let mut pattern = parse(&chosen);
            edit_of(cell, sample_change(&cell.control)).apply(&mut *pattern, &known_ids()).unwrap();
            let saved = edited_text(FILE, &chosen, &old_value, &pattern.compact()).unwrap();
            assert_eq!(parse(&saved).compact(), pattern.compact(), "{}", cell.path);
        }
    }
}

#[test]
fn every_choice_in_a_group_leaves_it_valid() {
    let text = "(wind_up: 1, stages: [Fire([()])])";
    for cell in all_rows(&*parse(text), &known_ids()).iter().flat_map(|row| &row.cells) {
        let Control::Dropdown { options, .. } = &cell.control else { continue };
        for option in options {
            let chosen = entered(text, &diagnostic_path(&cell.path), option);
            assert_eq!(errors(&chosen), [""; 0], "{chosen}");
        }
    }
}

#[test]
fn new_parts_and_parameters_get_names_of_their_own_and_do_gets_their_values() {
    let mut text = "(wind_up: 1, stages: [Vanish])".to_owned();
    for list in ["parts", "parts", "parts[1].parameters", "parts[1].parameters"] {
        text = edited(&text, list, Change::AddItem);
    }
    text = entered(&text, "stages[0]", "Do");
    assert_eq!(errors(&text), [""; 0], "{text}");
    assert!(initial_rows(&text).iter().any(|row| row.label == "value_2" && row.path.ends_with("with[1]")));
    text = entered(&text, "stages[0].Do.part", "part_1");
    assert_eq!(errors(&text), [""; 0], "{text}");
}

#[test]
fn new_values_are_written_without_their_defaults() {
    let text = "(wind_up: 1, groups: [(tiers: 2)], stages: [Land])";
    assert_eq!(edited(text, "groups", Change::AddItem), text.replace("(tiers: 2)", "(tiers: 2), (tiers: 2)"));
    assert_eq!(entered(text, "stages[0]", "Shoot"), text.replace("Land", "Shoot(speed: 7)"));
    assert_eq!(entered(text, "bullet.radius", "0.3"), text.replace("Land]", "Land], bullet: (radius: 0.3)"));
}

#[test]
fn a_field_takes_a_number_or_a_formula_and_keeps_one_that_has_an_error() {
    let text = "(wind_up: 1, groups: [(damage: 2)])";
    let formula = entered(text, "groups[0].damage", " 1 + rank ");
    assert_eq!(formula, text.replace('2', "\"1 + rank\""));
    assert_eq!(entered(&formula, "groups[0].damage", "2"), text);

    let mistyped = entered(text, "groups[0].damage", "1 + rnak");
    assert!(mistyped.contains("\"1 + rnak\""));
    assert!(errors(&mistyped)[0].contains("groups[0].damage"));
}

#[test]
fn the_arrow_keys_step_a_count_by_one_and_stop_at_the_bounds() {
    let text = "(wind_up: 1, groups: [(volleys: (min: 1, max: 3), speed: (min: 5, max: 7))])";
    let stepped = |field: &str, up| edited(text, &format!("groups[0].{field}"), Change::Step { up });
    assert_eq!(stepped("volleys.max", true), text.replace('3', "4"));
    assert_eq!(stepped("volleys.min", false), text);
    assert_eq!(stepped("speed.max", true), text.replace('7', "7.1"));
}

#[test]
fn a_group_shows_its_main_fields_and_those_that_it_sets() {
    let rows = initial_rows("(wind_up: 1, groups: [(formation: Flower, damage: 2)])");
    let fields: Vec<&str> = rows.iter().filter_map(|row| row.path.strip_prefix("groups[0].")).collect();
    assert_eq!(
        fields,
        ["formation", "lobes", "volleys", "bullets", "spread", "speed", "damage", "*", "stages"]
    );
}

#[test]
fn a_long_pattern_opens_folded_with_a_summary_of_each_stage() {
    let rows = initial_rows(&format!("(wind_up: 1, stages: [{}])", "Shoot(angle: 30, speed: 5),".repeat(40)));
    let stages: Vec<&Row> = rows.iter().filter(|row| row.path.starts_with("stages[")).collect();
    assert_eq!(stages.len(), 40);
    assert!(stages.iter().all(|row| row.note == "angle 30, speed 5"));
}
