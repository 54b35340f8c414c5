use super::{
    parts::variants_of,
    rows::{Cell, Control},
    *,
};
use ashroot_sim::content::{FileKind, KINDS, Rgb, Sources, splice, tidy};
use fyrox::{core::reflect::prelude::*, walkdir::WalkDir};
use std::path::Path;

/// The shipped RON files.
fn shipped() -> Sources {
    let (data, mut sources) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../data"), Sources::default());
    for path in WalkDir::new(&data).into_iter().map(|entry| entry.unwrap().into_path()) {
        let file = path.strip_prefix(&data).unwrap().to_string_lossy().replace('\\', "/");
        if file.ends_with(".ron") {
            sources.texts.insert(file, std::fs::read_to_string(path).unwrap());
        } else if file.ends_with(".rgs") {
            sources.scenes.push(file);
        }
    }
    sources
}

fn rows_of(value: &dyn Reflect, names: &KnownIds) -> Vec<Row> {
    let mut walker = Walker { names, folded: &BTreeSet::new(), rows: Vec::new() };
    walker.part(value, "");
    walker.rows
}

fn edit(cell: &Cell, change: Change) -> Edit {
    Edit { path: cell.path.clone(), rule: cell.rule.clone(), change }
}

/// What a form could not edit in a value, in an item of any of its lists, or in any variant of its enums.
fn gaps(value: &dyn Reflect, names: &KnownIds, seen: &mut BTreeSet<String>) -> Vec<String> {
    let mut found = Vec::new();
    for row in rows_of(value, names) {
        found.extend(row.tip.is_empty().then(|| format!("{} has no doc comment for its tooltip", row.path)));
        for cell in &row.cells {
            let mut changes = Vec::new();
            match &cell.control {
                Control::Missing(name) => {
                    found.push(format!("{}: no editor for {name}; see PARTS", cell.path))
                }
                Control::Number(_) if cell.rule.bounds.is_none() => {
                    found.push(format!("{} has no range", cell.path))
                }
                Control::Pick { options, .. } if cell.rule.folder.is_empty() => {
                    changes.extend(options.iter().cloned().map(Change::Enter));
                }
                Control::Pick { .. } if !names.contains_key(&cell.rule.folder) => {
                    found.push(format!("{} refers to no folder", cell.path));
                }
                Control::Add => changes.push(Change::Add),
                _ => {}
            }
            // An enum that is not in PARTS shows its variant's fields as if it were a record.
            found.extend(
                (cell.path.contains('@') && !has_known_enum(value, &cell.path))
                    .then(|| format!("{}: no editor for its enum; see PARTS", cell.path)),
            );
            for change in changes {
                let field = cell.path.rsplit(['.', ']']).next().unwrap_or_default();
                if seen.insert(format!("{field} {change:?}")) {
                    let mut changed = value.try_clone_box().unwrap();
                    edit(cell, change).apply(&mut *changed, names).unwrap();
                    found.extend(gaps(&*changed, names, seen));
                }
            }
        }
    }
    found
}

/// Whether the last variant on a path is of an enum in `PARTS`.
fn has_known_enum(root: &dyn Reflect, path: &str) -> bool {
    let Some((owner, _)) = path[..path.rfind('@').unwrap()].rsplit_once('.') else {
        return variants_of(root).is_some();
    };
    let mut known = false;
    root.resolve_path(owner, &mut |owner| known = variants_of(owner.unwrap()).is_some());
    known
}

#[test]
fn every_field_of_every_kind_has_an_editor_a_tooltip_and_a_range() {
    let names = shipped().names();
    for kind in KINDS {
        assert_eq!(gaps(&*kind.blank(), &names, &mut BTreeSet::new()), [""; 0], "in {}/", kind.folder);
    }
}

#[test]
fn a_field_without_an_editor_is_found_however_deep_it_lies() {
    #[derive(Clone, Debug, Reflect)]
    enum Stranger {
        With { flag: bool },
    }
    #[derive(Clone, Debug, Reflect)]
    struct Novel {
        /// A list of a new type.
        list: Vec<bool>,
        /// A new type of number.
        wide: f64,
        /// A new enum.
        stranger: Stranger,
    }
    let novel = Novel { list: Vec::new(), wide: 0.0, stranger: Stranger::With { flag: true } };
    let found = gaps(&novel, &KnownIds::new(), &mut BTreeSet::new()).join("\n");
    assert!(
        ["list: no editor", "wide: no editor", "stranger"].iter().all(|hint| found.contains(hint)),
        "{found}"
    );
}

#[test]
fn every_shipped_file_is_saved_again_with_nothing_lost() {
    let sources = shipped();
    assert!(sources.texts.len() > 70);
    for (file, text) in &sources.texts {
        let read = |text: &str| FileKind::of(file).unwrap().parse(file, text).unwrap().compact();
        assert_eq!(splice(text, &read(text), &read(text)).as_ref(), Some(text));
        assert_eq!(read(&tidy(&read(text)).unwrap()), read(text));
    }
}

#[test]
fn any_edit_of_a_shipped_file_is_written_exactly_and_keeps_its_comments() {
    let (sources, mut edits) = (shipped(), 0);
    let names = sources.names();
    for (file, text) in &sources.texts {
        let text: String =
            text.lines().enumerate().map(|(index, line)| format!("{line} // <{index}>\n")).collect();
        let read = |text: &str| {
            FileKind::of(file).unwrap().parse(file, text).unwrap_or_else(|fault| panic!("{fault}\n{text}"))
        };
        let old = read(&text).compact();
        for cell in rows_of(&*read(&text), &names).iter().flat_map(|row| &row.cells) {
            let change = match &cell.control {
                Control::Number(_) => Change::Enter("7".into()),
                Control::Text(_) => Change::Enter("a \"b\" // c".into()),
                Control::Pick { options, chosen } => {
                    Change::Enter(options[(chosen + 1) % options.len()].clone())
                }
                Control::Flag(flag) => Change::Flag(!flag),
                Control::Color(_) => Change::Color(Rgb::new(1, 2, 3)),
                Control::Add => Change::Add,
                Control::Raise(index) => Change::Raise(*index),
                Control::Remove(index) => Change::Remove(*index),
                Control::Missing(name) => panic!("{name}"),
            };
            let (mut value, removes) = (read(&text), matches!(change, Change::Remove(_)));
            edit(cell, change).apply(&mut *value, &names).unwrap();
            let saved = splice(&text, &old, &value.compact()).unwrap();
            assert_eq!(read(&saved).compact(), value.compact(), "{file}: {}\n{saved}", cell.path);
            let counts = (0..text.lines().count()).map(|index| saved.matches(&format!("<{index}>")).count());
            let least = usize::from(!removes);
            assert!(
                counts.into_iter().all(|count| (least..=1).contains(&count)),
                "{file}: {cell:?}\n{saved}"
            );
            edits += 1;
        }
    }
    assert!(edits > 2000, "{edits}");
}

#[test]
fn what_a_field_cannot_hold_is_refused_and_what_it_can_is_kept() {
    let names = KnownIds::new();
    let mut pattern =
        FileKind::of("patterns/a.ron").unwrap().parse("", "(wind_up: 1, groups: [()])").unwrap();
    let mut enter = |path: &str, text: &str| {
        Edit { path: path.into(), rule: Rule::default(), change: Change::Enter(text.into()) }
            .apply(&mut *pattern, &names)
    };
    assert_eq!(enter("wind_up", "soon"), Err("\"soon\" is not a finite number".into()));
    assert!(enter("wind_up", "NaN").is_err() && enter("groups[0].tiers", "-1").is_err());
    assert!(enter("groups[9].tiers", "1").is_err());
    assert_eq!(enter("wind_up", " 99 "), Ok(()));
    assert!(pattern.compact().starts_with("(wind_up:99.0,"));
}
