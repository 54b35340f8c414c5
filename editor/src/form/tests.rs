//! Tests that a form can edit every content type, and that its edits are saved correctly.

use super::{
    edit::{Change, Edit},
    outline::Outline,
    row_builder::build_rows,
    rows::{Cell, Control, Row},
    type_registry::variant_info,
};
use crate::store::{Constraints, edited_text};
use ashroot_content::{
    FileKind, FormulaText, KINDS, KnownIds, Rgb, Sources,
    ron_text::{splice, tidy},
};
use fyrox::{core::reflect::prelude::*, walkdir::WalkDir};
use std::{collections::BTreeSet, path::Path};

pub(super) fn shipped_sources() -> Sources {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../data");
    let mut sources = Sources::default();
    for entry in WalkDir::new(&data) {
        let path = entry.unwrap().into_path();
        let file = path.strip_prefix(&data).unwrap().to_string_lossy().replace('\\', "/");
        if file.ends_with(".ron") {
            sources.texts.insert(file, std::fs::read_to_string(path).unwrap());
        } else if file.ends_with(".rgs") {
            sources.scenes.push(file);
        }
    }
    sources
}

pub(super) fn all_rows(value: &dyn Reflect, known_ids: &KnownIds) -> Vec<Row> {
    build_rows(value, &[""], known_ids, &Outline::default())
}

pub(super) fn edit_of(cell: &Cell, change: Change) -> Edit {
    Edit { path: cell.path.clone(), constraints: cell.constraints.clone(), change }
}

/// Lists what a form could not edit in a value, in an item of any of its lists, or in any variant of its enums.
fn find_problems(
    value: &dyn Reflect,
    known_ids: &KnownIds,
    tried_changes: &mut BTreeSet<String>,
) -> Vec<String> {
    let mut problems = Vec::new();
    for row in all_rows(value, known_ids) {
        if row.tooltip.is_empty() {
            problems.push(format!("{} has no doc comment for its tooltip", row.path));
        }
        for cell in &row.cells {
            let path = &cell.path;
            let mut changes = Vec::new();
            match &cell.control {
                Control::Unsupported(type_name) => {
                    problems.push(format!("{path}: no editor for {type_name}; see form/type_registry.rs"));
                }
                Control::Number(_) if cell.constraints.bounds.is_none() && !takes_formula(value, path) => {
                    problems.push(format!("{path} has no range"));
                }
                Control::Dropdown { options, .. } if cell.constraints.folder.is_empty() => {
                    changes.extend(options.iter().cloned().map(Change::SetText));
                }
                Control::Dropdown { .. } if !known_ids.contains_key(&cell.constraints.folder) => {
                    problems.push(format!("{path} refers to a folder that does not exist"));
                }
                Control::AddButton => changes.push(Change::AddItem),
                _ => {}
            }
            // An enum that is not registered shows its variant's fields as if it were a struct.
            if path.contains('@') && !is_last_enum_registered(value, path) {
                problems.push(format!("{path}: no editor for its enum; see form/type_registry.rs"));
            }
            for change in changes {
                let field = path.rsplit(['.', ']']).next().unwrap_or_default();
                if tried_changes.insert(format!("{field} {change:?}")) {
                    let mut changed = value.try_clone_box().unwrap();
                    edit_of(cell, change).apply(&mut *changed, known_ids).unwrap();
                    problems.extend(find_problems(&*changed, known_ids, tried_changes));
                }
            }
        }
    }
    problems
}

/// A field that takes a formula, such as an angle, may be without bounds.
fn takes_formula(root: &dyn Reflect, path: &str) -> bool {
    let mut is_formula = false;
    root.resolve_path(path, &mut |value| is_formula = value.unwrap().as_any_raw().is::<FormulaText>());
    is_formula
}

/// Whether the last variant on a reflection path belongs to a registered enum.
fn is_last_enum_registered(root: &dyn Reflect, path: &str) -> bool {
    let (up_to_variant, _field) = path.rsplit_once('@').unwrap();
    let Some((enum_path, _variant)) = up_to_variant.rsplit_once('.') else {
        return variant_info(root).is_some();
    };
    let mut is_registered = false;
    root.resolve_path(enum_path, &mut |value| is_registered = variant_info(value.unwrap()).is_some());
    is_registered
}

/// Some change that a user could make with a control.
pub(super) fn sample_change(control: &Control) -> Change {
    match control {
        Control::Number(_) => Change::SetText("7".into()),
        Control::Text(_) => Change::SetText("a \"b\" // c".into()),
        Control::Dropdown { options, selected } => {
            Change::SetText(options[(selected + 1) % options.len()].clone())
        }
        Control::Checkbox(checked) => Change::SetBool(!checked),
        Control::Color(_) => Change::SetColor(Rgb::new(1, 2, 3)),
        Control::AddButton => Change::AddItem,
        Control::MoveUpButton(index) => Change::MoveItemUp(*index),
        Control::RemoveButton(index) => Change::RemoveItem(*index),
        Control::MoreFieldsButton(_) | Control::Unsupported(_) => panic!("{control:?} edits nothing"),
    }
}

#[test]
fn every_field_of_every_kind_has_an_editor_a_tooltip_and_a_range() {
    let known_ids = shipped_sources().known_ids();
    for kind in KINDS {
        let problems = find_problems(&*kind.blank(), &known_ids, &mut BTreeSet::new());
        assert!(problems.is_empty(), "in {}/: {problems:#?}", kind.folder);
    }
}

#[test]
fn a_field_without_an_editor_is_found_however_deep_it_lies() {
    #[derive(Clone, Debug, Reflect)]
    enum Unregistered {
        With { flag: bool },
    }
    #[derive(Clone, Debug, Reflect)]
    struct NewDefinition {
        /// A list of a new type.
        list: Vec<bool>,
        /// A new type of number.
        wide: f64,
        /// A new enum.
        unregistered: Unregistered,
    }
    let definition =
        NewDefinition { list: Vec::new(), wide: 0.0, unregistered: Unregistered::With { flag: true } };
    let problems = find_problems(&definition, &KnownIds::new(), &mut BTreeSet::new()).join("\n");
    for expected in ["list: no editor", "wide: no editor", "unregistered"] {
        assert!(problems.contains(expected), "{problems}");
    }
}

#[test]
fn every_shipped_file_is_saved_again_with_nothing_lost() {
    let sources = shipped_sources();
    assert!(sources.texts.len() > 70);
    for (file, text) in &sources.texts {
        let value_of = |text: &str| FileKind::of(file).unwrap().parse(file, text).unwrap().compact();
        let value = value_of(text);
        assert_eq!(splice(text, &value, &value).as_ref(), Some(text));
        assert_eq!(value_of(&tidy(&value).unwrap()), value);
    }
}

#[test]
fn any_edit_of_a_shipped_file_is_written_exactly_and_keeps_its_comments() {
    let sources = shipped_sources();
    let known_ids = sources.known_ids();
    let mut edit_count = 0;
    for (file, text) in &sources.texts {
        // Every line gets a numbered comment.
        let text: String =
            text.lines().enumerate().map(|(index, line)| format!("{line} // <{index}>\n")).collect();
        let parse = |text: &str| {
            FileKind::of(file).unwrap().parse(file, text).unwrap_or_else(|error| panic!("{error}\n{text}"))
        };
        let old_value = parse(&text).compact();
        for cell in all_rows(&*parse(&text), &known_ids).iter().flat_map(|row| &row.cells) {
            let change = sample_change(&cell.control);
            let removes_item = matches!(change, Change::RemoveItem(_));
            let mut definition = parse(&text);
            edit_of(cell, change).apply(&mut *definition, &known_ids).unwrap();
            // A removed item takes its comments with it. So does an argument that a newly chosen part has no use for.
            let drops_argument = cell.path.ends_with("Do@part")
                && definition.compact().matches(',').count() < old_value.matches(',').count();
            let allowed_counts = if removes_item || drops_argument { 0..=1 } else { 1..=1 };
            let saved = edited_text(file, &text, &old_value, &definition.compact()).unwrap();
            assert_eq!(parse(&saved).compact(), definition.compact(), "{file}: {}\n{saved}", cell.path);
            for index in 0..text.lines().count() {
                let count = saved.matches(&format!("<{index}>")).count();
                assert!(allowed_counts.contains(&count), "{file}: {cell:?}\n{saved}");
            }
            edit_count += 1;
        }
    }
    assert!(edit_count > 2000, "{edit_count}");
}

#[test]
fn what_a_field_cannot_hold_is_rejected_and_what_it_can_is_kept() {
    let known_ids = KnownIds::new();
    let mut pattern =
        FileKind::of("patterns/a.ron").unwrap().parse("", "(wind_up: 1, groups: [()])").unwrap();
    let mut enter = |path: &str, text: &str| {
        let change = Change::SetText(text.into());
        Edit { path: path.into(), constraints: Constraints::default(), change }
            .apply(&mut *pattern, &known_ids)
    };
    assert_eq!(enter("wind_up", "soon"), Err("\"soon\" is not a finite number".into()));
    assert!(enter("wind_up", "NaN").is_err());
    assert!(enter("groups[0].damage", "inf").is_err());
    assert!(enter("groups[0].damage", " ").is_err());
    assert!(enter("groups[0].tiers", "-1").is_err());
    assert!(enter("groups[9].tiers", "1").is_err());
    assert_eq!(enter("wind_up", " 99 "), Ok(()));
    assert!(pattern.compact().starts_with("(wind_up:99.0,"));
}
