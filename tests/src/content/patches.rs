//! A patch changes a few fields of a file, and leaves the rest to other mods.

use crate::support::{ashroot, checkout, content, load, stderr_of, write_file};
use ashroot::assets::ContentFiles;
use ashroot_content::{FileKind, Patch, PatchedFile};
use std::fs;
use tempfile::TempDir;

const MIDGARD: &str = "realms/midgard.patch.ron";

fn mod_with(file: &str, text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    write_file(folder.path(), file, text);
    folder
}

fn with_mods(mods: &[&TempDir]) -> ContentFiles {
    let paths: Vec<_> = mods.iter().map(|folder| folder.path().to_owned()).collect();
    ContentFiles::read(&checkout().join("data")).unwrap().with_mods(&paths).unwrap()
}

#[test]
fn two_mods_each_add_an_enemy_to_midgard_and_a_later_whole_file_loses_neither() {
    let first = mod_with(MIDGARD, r#"[Add("enemies", (name: "haunt", weight: 2))]"#);
    let second = mod_with(
        MIDGARD,
        "\u{feff}// Mine.\r\n[\r\n  Add(\"enemies\", (name: \"draugr\", weight: 3)),\r\n  Set(\"enemies[haunt].weight\", 5),\r\n]",
    );
    let text = fs::read_to_string(checkout().join("data/realms/midgard.ron")).unwrap();
    let whole = mod_with("realms/midgard.ron", &text.replacen("Midgard\"", "Middle Earth\"", 1));
    let files = with_mods(&[&first, &second, &whole]);
    assert_eq!(files.conflicts(), [""; 0]);
    let realm = load(&files).realms["midgard"].clone();
    let added: Vec<_> = realm.enemies[content().realms["midgard"].enemies.len()..]
        .iter()
        .map(|it| (&*it.name, it.weight))
        .collect();
    assert_eq!((added, realm.title.as_str()), (vec![("haunt", 5.0), ("draugr", 3.0)], "Middle Earth"));
}

#[test]
fn of_two_mods_that_set_one_field_the_later_wins_and_both_are_named() {
    let [weak, strong] =
        [5, 40].map(|health| mod_with("heroes/tyr.patch.ron", &format!("[Set(\"health\", {health})]")));
    let files = with_mods(&[&weak, &strong]);
    assert_eq!(load(&files).heroes["tyr"].health, 40.0);
    let [conflict] = files.conflicts() else { panic!("{:?}", files.conflicts()) };
    assert!(
        [weak, strong].iter().all(|folder| conflict.contains(folder.path().to_str().unwrap())),
        "{conflict}"
    );
}

#[test]
fn an_error_in_a_patch_names_the_patch_and_the_cause() {
    for (file, text, cause) in [
        (
            MIDGARD,
            "[\nSet(\"titel\", \"A\")]",
            "midgard.patch.ron:2: titel: realms/midgard.ron has no field \"titel\" here",
        ),
        (MIDGARD, r#"[Add("title", "A")]"#, "this is no list"),
        (MIDGARD, r#"[Set("enemies[nobody].weight", 1)]"#, "has no item nobody"),
        (MIDGARD, r#"[Add("enemies", (name: "nobody", weight: 1))]"#, "nobody"),
        (MIDGARD, r#"(title: "A")"#, "a patch is a list of changes"),
        ("realms/asgard.patch.ron", "[]", "there is no realms/asgard.ron to patch"),
    ] {
        let folder = mod_with(file, text);
        let error = stderr_of(ashroot("check --mod").arg(folder.path()), 1);
        assert!(error.contains(file) && error.contains(cause), "{error}");
    }
}

#[test]
fn the_patch_between_any_two_shipped_files_of_a_kind_turns_one_into_the_other() {
    let data = ContentFiles::read(&checkout().join("data")).unwrap();
    let files: Vec<_> = data
        .iter()
        .filter_map(|(file, bytes)| Some((FileKind::of(file)?, file, str::from_utf8(bytes).ok()?)))
        .collect();
    let mut patch_count = 0;
    for pair in files.windows(2).filter(|pair| pair[0].0.folder == pair[1].0.folder) {
        let [(kind, file, text), (_, _, wanted)] = [pair[0], pair[1]];
        let target = PatchedFile { kind, file, text };
        let Some(patch) = Patch::text_between(target, wanted).unwrap() else { continue };
        let patched = Patch::parse("patch", &patch).unwrap().apply(target).unwrap();
        assert_eq!(kind.compact(file, &patched), kind.compact(file, wanted), "{patch}");
        patch_count += 1;
    }
    assert!(patch_count > 300, "{patch_count}");
}
