//! The real editor, under Xvfb.

use crate::proofs::IMPOSSIBLE;
use crate::rig::{
    ashroot,
    editor::{Editor, Studio, near_start},
    rows,
    scenes::{edit_screen, engine, open, stopped_at},
};
use fyrox::{graph::SceneGraph, gui::image::Image};

const GLADE: &str = "rooms/glade.rgs";
const PANELS: [&str; 6] = ["Room", "Floor", "Tree", "Pattern", "Behaviour", "Augments"];

fn node_count(studio: &Studio, scene: &str) -> usize {
    open(&engine(&studio.data()), scene).graph.linear_iter().count()
}

/// How many pixels of the viewport have the colour of danger.
fn danger(editor: &Editor) -> usize {
    let ([left, top, width, height], picture) =
        (editor.place("preview").map(|it| it as u32), editor.picture());
    let pixels = (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y)));
    pixels.map(|(x, y)| picture.get_pixel(x, y).0).filter(|[r, g, b]| *r > 200 && *g < 90 && *b > 90).count()
}

#[test]
fn the_lab_runs_behind_the_augment_panel_and_shows_what_it_finds() {
    let studio = Studio::new();
    let editor = studio.open(GLADE);
    editor.click("/augments");
    editor.click("classic.ron");
    editor.enter(editor.place("lab:fights"), "3");
    editor.enter(editor.place("lab:runs"), "1");
    editor.click("Run the lab");
    editor.says("The lab has measured classic in 4 runs and fights.");
    editor.says("of 1 runs");
    editor.says("Strength for a point of a boon");

    // The editor goes on working meanwhile.
    editor.enter(editor.place("lab:fights"), "10000");
    editor.click("Run the lab");
    editor.says("of 10001 runs and fights");
    editor.enter(editor.place("field:rarities[0].weight"), "54");
    editor.says("The pool has changed since.");
    editor.click("Stop the lab");
    editor.says("The lab has measured classic");
    assert!(editor.quits_cleanly());
}

#[test]
fn a_pool_edit_reaches_the_command_and_undo_gives_back_the_file() {
    const POOL: &str = "augments/default.ron";
    let studio = Studio::new();
    let commons = || {
        let rolls = rows(ashroot("augments --count 100 --data").arg(studio.data()));
        rolls.iter().filter(|augment| augment["rarity"] == "Common").count()
    };
    let (editor, original) = (studio.open(GLADE), studio.read(POOL));
    assert!(commons() > 30);
    editor.click("/augments");
    editor.click("default.ron");
    editor.enter(editor.place("field:rarities[0].weight"), "0");
    let edited = original.replacen("weight: 55", "weight: 0", 1);
    assert_eq!((studio.read(POOL), commons()), (edited.clone(), 0));
    editor.says("Common is never drawn");

    editor.enter(editor.place("field:rarities[0].baseline"), "60");
    editor.says("1 to 2 boons of at most 12 points each have to total more than 60");
    editor.control("z");
    assert_eq!(studio.read(POOL), edited);
    editor.control("z");
    assert_eq!(studio.read(POOL), original);
    editor.shows("field:rarities[0].weight", "55");
    editor.control("y");
    assert_eq!(studio.read(POOL), edited);
    editor.shows("field:rarities[0].weight", "0");

    // The button that is clicked here goes away with its row, and the keyboard must go on working.
    editor.click("field:rarities[1]-");
    assert!(!studio.read(POOL).contains("Uncommon"));
    editor.control("z");
    assert_eq!(studio.read(POOL), edited);

    // What another program has saved meanwhile is shown, and not undone.
    let foreign = edited.replacen("weight: 0", "weight: 7", 1);
    std::fs::write(studio.data().join(POOL), &foreign).unwrap();
    editor.shows("field:rarities[0].weight", "7");
    editor.control("z");
    editor.says("has been changed since that step");
    assert_eq!(studio.read(POOL), foreign);

    editor.click("seed 1");
    editor.says("on the bare 8.0");
}

#[test]
fn the_rules_meet_a_wall_where_the_editor_has_moved_it() {
    let studio = Studio::new();
    let (editor, nodes) = (studio.open(GLADE), node_count(&studio, GLADE));
    let move_to = |z: &str| editor.enter(editor.boxes_beside("Local Position")[2], z);
    editor.click("+Wall");
    move_to("5");
    editor.click("Snap to ground");
    editor.control("s");
    assert_eq!(stopped_at(&studio.data()), 5.9);
    move_to("-2");
    editor.click("Snap to ground");
    editor.control("s");
    assert_eq!(stopped_at(&studio.data()), -1.1);
    assert_eq!(node_count(&studio, GLADE), nodes + 1, "the trees of the tree area were saved");

    move_to("-15.5");
    editor.click("Size, weight, depths");
    editor.says("Min Depth");
    editor.click(&editor.says("no way on foot to its north doorway at x 0.0, z -16.0 (Wall)"));
    editor.says("-15.500");
}

#[test]
fn a_behaviour_is_rebuilt_with_the_mouse_and_runs() {
    const TREE: &str = "behaviors/raven.ron";
    let studio = Studio::new();
    let (editor, original) = (studio.open(GLADE), studio.read(TREE));
    editor.click("Behaviour");
    editor.says("Carrion Raven at 100% health: Fire");
    editor.scroll_to("Wander  0.6-1.2");
    editor.drag("Wander  0.6-1.2", near_start(editor.place_in("graph", "Random")));
    let moved = studio.read(TREE);
    assert!(
        moved.contains(
            "Fire(\"feather_volley\"),\n                Wander((min: 0.6, max: 1.2)),\n            ]),"
        ),
        "{moved}"
    );
    editor.click("+Wait");
    editor.says("Wait  0.5-1");
    editor.click("Delete");
    assert_eq!(studio.read(TREE), moved);
    (0..3).for_each(|_| editor.control("z"));
    assert_eq!(studio.read(TREE), original);
}

#[test]
fn a_preview_is_never_saved_and_outlives_its_scene() {
    let studio = Studio::new();
    let (editor, nodes) = (studio.open(GLADE), node_count(&studio, GLADE));
    editor.click("Floor");
    editor.says("10 rooms");
    std::fs::remove_file(studio.data().join(GLADE)).unwrap();
    editor.control("s");
    assert_eq!(node_count(&studio, GLADE), nodes);

    editor.click("Pattern");
    let [left, top, width, height] = editor.place("timeline");
    editor.click_at([left + 2, top + height / 2]);
    editor.says("at 0.00 s: 0 bullets");
    let calm = danger(&editor);
    editor.click_at([left + width / 2, top + height / 2]);
    editor.until("bullets in the viewport", || danger(&editor) > calm + 300);
    editor.click("Resume");
    let [left, top, width, height] = editor.place(&format!("data/{GLADE}"));
    editor.click_at([left + width + 10, top + height / 2]);
    editor.until("the scene closed", || !editor.has(&format!("data/{GLADE}")) && !editor.has("preview"));
    editor.click("Pattern");
    editor.until("bullets without a scene", || danger(&editor) > calm + 300);
    assert!(editor.quits_cleanly());
}

#[test]
fn the_pattern_panel_gives_the_verdict_and_plays_a_failure() {
    let studio = Studio::new();
    let editor = studio.open(GLADE);
    editor.click("Pattern");
    editor.says("Fair: 10 of 10 rolls dodged");
    editor.says("Hits on the dummy: 0.");
    assert!(!editor.has("Watch it fail"));

    std::fs::write(studio.data().join("patterns/thorn_spiral.ron"), IMPOSSIBLE).unwrap();
    editor.says("Unfair: 0 of 10 rolls dodged");
    editor.click("Watch it fail");
    assert!(!editor.says("Hits on the dummy").ends_with(": 0."));
}

#[test]
fn closed_panels_stay_closed_after_a_restart_and_open_again() {
    let studio = Studio::new();
    let editor = studio.open(GLADE);
    let open_panel =
        |editor: &Editor| PANELS.iter().map(|it| format!("Ashroot{it}")).find(|it| editor.has(it));
    for _ in PANELS {
        let window = open_panel(&editor).expect("another panel behind the last");
        let [left, top, width, _] = editor.place(&window);
        editor.click_at([left + width - 13, top + 12]);
        editor.until("the panel closed", || !editor.has(&window));
    }
    editor.click("View");
    editor.click("Save Layout");
    assert!(editor.quits_cleanly());

    let editor = studio.open(GLADE);
    assert_eq!(open_panel(&editor), None);
    editor.click("Ashroot");
    editor.click("Tree Panel");
    editor.says("oak, seeds 1 to 3");
    editor.click("View");
    editor.click("Reset Layout");
    editor.until("the first panel, and tabs for the rest", || PANELS.iter().all(|title| editor.has(title)));
    editor.says("Fit to be a start room");
}

#[test]
fn the_asset_browser_makes_a_file_of_the_folders_kind() {
    let studio = Studio::new();
    let editor = studio.open(GLADE);
    editor.scroll_to("/trees");
    editor.click("/trees");
    let [left, top, ..] = editor.place("data");
    editor.click_at([left + 8, top - 78]);
    editor.enter(editor.place("new:name"), "oak");
    editor.says("oak.ron exists already");
    editor.enter(editor.place("new:name"), "elm");
    editor.says("elm, seeds 1 to 3");
    assert_eq!(studio.read("trees/elm.ron"), studio.read("trees/birch.ron"));
    ashroot("check --data").arg(studio.data()).assert().success();
}

#[test]
fn a_screen_is_saved_with_its_change_and_without_the_editors_view_of_it() {
    const HUD: &str = "ui/hud.ui";
    let studio = Studio::new();
    let editor = studio.open(HUD);
    editor.click(&editor.says("crosshair ["));
    editor.enter(editor.boxes_beside("Width")[0], "77");
    editor.control("s");
    edit_screen(&studio.data(), "hud", |hud| {
        let widget = |name| hud.find_by_name_from_root(name).unwrap().1;
        assert_eq!((widget("crosshair").width(), widget("frame").render_transform()[0]), (77.0, 1.0));
        assert!(widget("beat_ring").cast::<Image>().unwrap().texture.is_none());
    });
}
