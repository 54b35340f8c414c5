//! Opening a shipped scene or screen and saving it loses nothing. The editor's own tests do the same for RON.

use crate::support::{
    Folder, checkout, content, load,
    scenes::{edit_screen, engine, open, save},
};
use ashroot::assets::ContentFiles;
use std::{fs, path::Path};

fn files(data: &Path, folder: &str, ending: &str) -> Vec<String> {
    let names = fs::read_dir(data.join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.ends_with(ending)).map(|name| format!("{folder}/{name}")).collect()
}

/// The engine keeps a clip's bindings in a hash map, and writes them in any order.
fn with_sorted_bindings(text: &str) -> String {
    let mut parts = text.split("\tTrackBindings[");
    let mut sorted = parts.next().unwrap().to_owned();
    for part in parts {
        let opening_line = part.lines().nth(1).unwrap();
        let (bindings, rest) = part.split_once(&format!("\n{}", opening_line.replace('{', "}"))).unwrap();
        let mut entries = Vec::from_iter(
            bindings.split("\tItem").map(|entry| entry.trim_start_matches(char::is_numeric).trim_end()),
        );
        entries.sort_unstable();
        sorted += &(entries.join("\n") + rest);
    }
    sorted
}

/// Every word must be the same, except for what the engine recomputes as it reads: it renormalises
/// rotations, and derives whether a widget is visible from its parents.
fn assert_alike(file: &str, copy: &Folder) {
    let [before, after] = [&checkout().join("data"), copy.path()].map(|data| {
        with_sorted_bindings(&fs::read_to_string(data.join(file)).unwrap())
            .replace("GlobalVisibility<bool:false>", "GlobalVisibility<bool:true>")
    });
    assert_eq!(before.lines().count(), after.lines().count(), "{file}");
    for (old, new) in before.lines().zip(after.lines()).filter(|(old, new)| old != new) {
        let [a, b] = [old, new].map(|line| line.split([':', ';', '>', ' ']).collect::<Vec<_>>());
        let near = |(a, b): (&&str, &&str)| {
            a == b || a.parse::<f32>().is_ok_and(|a| (a - b.parse::<f32>().unwrap()).abs() < 1e-6)
        };
        assert!(
            old.contains("<quat:") && a.len() == b.len() && a.iter().zip(&b).all(near),
            "{file}:\n{old}\n{new}"
        );
    }
}

#[test]
fn every_scene_is_saved_again_as_it_was() {
    let copy = Folder::new();
    let engine = engine(copy.path());
    let scenes = ["rooms", "prefabs"].map(|folder| files(copy.path(), folder, ".rgs")).concat();
    assert!(scenes.len() >= 29);
    for file in &scenes {
        save(open(&engine, file), &copy.path().join(file));
        assert_alike(file, &copy);
    }
    assert_eq!(load(&ContentFiles::read(copy.path()).unwrap()).rooms.len(), content().rooms.len());
}

#[test]
fn every_screen_is_saved_again_as_it_was() {
    let copy = Folder::new();
    let screens = files(copy.path(), "ui", ".ui");
    assert_eq!(screens.len(), 20);
    for file in &screens {
        edit_screen(copy.path(), file.trim_start_matches("ui/").trim_end_matches(".ui"), |_| {});
        assert_alike(file, &copy);
    }
}

#[test]
fn every_file_of_content_is_known_to_the_asset_browser() {
    let data = checkout().join("data");
    let registry = fs::read_to_string(data.join("resources.registry")).unwrap();
    for file in ashroot_content::KINDS.iter().flat_map(|kind| files(&data, kind.folder, ".ron")) {
        let is_known =
            data.join(format!("{file}.meta")).exists() && registry.contains(&format!("data/{file}"));
        assert!(is_known, "start the editor once, and commit the .meta file of {file} and the registry");
    }
}
