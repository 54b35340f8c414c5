//! The manual's walk-through, from the unpacked archive: a model becomes an enemy in a room of a mod.

use crate::support::{
    checkout,
    editor::{Editor, Project},
    load,
    model::{ModelForm, write_golem},
    write_file,
};
use ashroot::assets::{ContentFiles, read_folder};
use std::process::Command;

fn add_to_room(editor: &Editor, piece: &str, offset: [i64; 2]) {
    editor.choose_in_menu("+Trigger or action\u{2026}", piece);
    editor.click_in_viewport(offset);
}

/// Starts the game with a button, waits for its window, and stops it again.
fn play_with(project: &Project, editor: &Editor, button: &str) {
    editor.click_to_open_window(button, || project.desktop().try_xdotool("search --name ^Ashroot$"));
    project.desktop().tool("xdotool", "search --name ^Ashroot$ windowkill");
    project.desktop().tool("xdotool", "search --name ^FyroxEd windowfocus --sync");
}

#[test]
fn a_model_becomes_an_enemy_in_a_room_of_a_mod_that_is_exported_and_plays_beside_another() {
    let project = Project::unpacked();
    let editor = project.open("rooms/glade.rgs");
    let folder = project.home().join("mods/my_mod");
    write_golem(&folder, ModelForm::SeparateFiles);
    editor.until("the model's id", || folder.join("models/golem.gltf.meta").exists());
    play_with(&project, &editor, "Play this room");

    editor.click("Prefab");
    editor.click("New prefab\u{2026}");
    editor.wait_for_text("models/golem.gltf");
    editor.enter(editor.bounds("new:name"), "golem");
    editor.click("clips:attack");
    editor.click("Run");
    editor.click("Make an enemy");
    editor.wait_for_text("enemies/golem.ron: 0.8 m in radius and 3 m high");

    editor.click("Room");
    editor.click("New room\u{2026}");
    editor.enter(editor.bounds("new:name"), "den");
    editor.wait_for_text("Fit to be a combat room");
    add_to_room(&editor, "volume", [0, 40]);
    add_to_room(&editor, "particles", [30, -20]);
    add_to_room(&editor, "ambush", [0, -30]);
    editor.enter(editor.boxes_beside("Names")[0], "golem");
    editor.wait_for_text("Volume sets off");
    editor.click("Save and add to list");
    editor.wait_for_text("In ruins as a combat room");

    editor.click("Ashroot");
    editor.click("Export Mod\u{2026}");
    editor.click("Export");
    editor.wait_for_text("my_mod.zip");
    editor.click("File");
    editor.click(&editor.wait_for_text("Export Project"));
    editor.click("Export");
    editor.until("the exported game", || project.home().join("my_mod_game/ashroot").exists());
    assert!(editor.quits_cleanly());

    let mut files: Vec<String> = read_folder(&folder).unwrap().into_keys().collect();
    files.retain(|file| !file.starts_with("models/") && !file.ends_with(".meta"));
    assert_eq!(
        files,
        ["enemies/golem.ron", "prefabs/golem.rgs", "room_lists/ruins.patch.ron", "rooms/den.rgs"]
    );
    assert!(
        read_folder(&project.data()) == read_folder(&checkout().join("data")),
        "the built-in content has changed"
    );

    let other_mod = project.home().join("other");
    write_file(&other_mod, "room_lists/ruins.patch.ron", r#"[Add("combat", (name: "den", weight: 7))]"#);
    let built_in = ContentFiles::read(&project.data()).unwrap();
    let content = load(&built_in.with_mods(&[project.home().join("my_mod.zip"), other_mod]).unwrap());
    let weights: Vec<f32> =
        content.room_lists["ruins"].combat.iter().filter(|it| it.name == "den").map(|it| it.weight).collect();
    assert_eq!(weights, [1.0, 7.0]);
    assert_eq!(content.rooms["den"].triggers[0].spawns[0].enemies, ["golem"]);

    let mut exported = Command::new(project.home().join("my_mod_game/ashroot"));
    let check = exported
        .args(["check", "--json"])
        .current_dir("/")
        .env("ASHROOT_HOME", project.home())
        .output()
        .unwrap();
    let counts: serde_json::Value = serde_json::from_slice(&check.stdout).unwrap();
    assert_eq!(counts["enemies"], content.enemies.len());
}
