//! References between files: following them, renaming and deleting.

use crate::support::{ashroot, editor::Project};
use ashroot::assets::read_folder;

const GLADE: &str = "rooms/glade.rgs";
const BOMBER: &str = "enemies/bomber.ron";

#[test]
fn a_rename_updates_every_reference_and_it_and_a_deletion_can_be_undone() {
    let project = Project::new();
    let editor = project.open_with(GLADE, BOMBER);
    let files = || {
        let mut files = read_folder(&project.data()).unwrap();
        files.remove("resources.registry");
        files
    };
    let original = files();
    editor.click("Rename\u{2026}");
    editor.enter(editor.bounds("answer"), "raven");
    editor.wait_for_text("enemies/raven.ron exists already");
    editor.enter(editor.bounds("answer"), "lobber");
    editor.wait_for_text("lore/lobber.ron");
    assert!(!project.data().join(BOMBER).exists());
    ashroot("check --data").arg(project.data()).assert().success();
    editor.press_ctrl("z");
    editor.wait_for_text("lore/bomber.ron");
    assert!(files() == original);

    editor.click("Delete\u{2026}");
    assert!(editor.wait_for_text("This breaks").contains("realms/"));
    editor.click("Delete it");
    editor.wait_for_text("The game will not start");
    editor.press_ctrl("z");
    assert!(files() == original);

    editor.click("prefabs/bomber.rgs");
    editor.wait_for_text("The green cage is the hitbox of enemies/bomber.ron");
}

#[test]
fn a_new_file_can_begin_blank() {
    let project = Project::new();
    let editor = project.open_with(GLADE, "enemies/adder.ron");
    editor.click("Ashroot");
    editor.click("New File\u{2026}");
    editor.click("new:start_from");
    editor.click("(blank)");
    editor.enter(editor.bounds("new:name"), "pebble");
    editor.wait_for_text("Pebble at 100% health");
    ashroot("check --data").arg(project.data()).assert().success();
}
