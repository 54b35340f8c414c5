//! The editor's panels and its Inspector.

use crate::support::{
    IMPOSSIBLE_PATTERN, ashroot,
    editor::{Editor, Project, near_start},
    scenes::{edit_screen, engine, open, stopped_at},
};
use fyrox::{graph::SceneGraph, gui::image::Image};

const GLADE: &str = "rooms/glade.rgs";
const PANELS: [&str; 8] = ["Room", "Prefab", "Floor", "Tree", "Pattern", "Behaviour", "Range", "Augments"];

fn node_count(project: &Project, scene: &str) -> usize {
    open(&engine(&project.data()), scene).graph.linear_iter().count()
}

/// How many pixels of the viewport have the color of enemy bullets.
fn bullet_pixels(editor: &Editor) -> usize {
    let [left, top, width, height] = editor.bounds("preview").map(|it| it as u32);
    let picture = editor.picture();
    let pixels = (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y)));
    pixels.map(|(x, y)| picture.get_pixel(x, y).0).filter(|[r, g, b]| *r > 200 && *g < 90 && *b > 90).count()
}

#[test]
fn a_wall_stops_the_player_where_the_editor_has_moved_it() {
    let project = Project::new();
    let editor = project.open(GLADE);
    let nodes = node_count(&project, GLADE);
    let move_to = |z: &str| editor.enter(editor.boxes_beside("Local Position")[2], z);
    editor.click("+Wall");
    move_to("5");
    editor.click("Snap to ground");
    editor.press_ctrl("s");
    assert_eq!(stopped_at(&project.data()), 5.9);
    move_to("-2");
    editor.click("Snap to ground");
    editor.press_ctrl("s");
    assert_eq!(stopped_at(&project.data()), -1.1);
    assert_eq!(node_count(&project, GLADE), nodes + 1, "the trees of the tree area were saved");

    move_to("-15.5");
    editor.click("Size, weight, depths");
    editor.wait_for_text("Min Depth");
    editor.click(&editor.wait_for_text("no way on foot to its north doorway at x 0.0, z -16.0 (Wall)"));
    editor.wait_for_text("-15.500");
}

#[test]
fn a_new_node_is_set_down_under_the_pointer_and_has_a_name_of_its_own() {
    let project = Project::new();
    let editor = project.open(GLADE);
    for offset in [-80, 80] {
        editor.click("+Chest");
        editor.click_in_viewport([offset, 0]);
    }
    editor.press_ctrl("s");
    let graph = open(&engine(&project.data()), GLADE).graph;
    let [left, right] = ["Chest", "Chest 2"]
        .map(|name| **graph.find_by_name_from_root(name).unwrap().1.local_transform().position());
    // The camera looks along +Z, so +X is on its left.
    assert!(
        left.x > 3.0 && right.x < -3.0 && left.y == 0.0 && (left.z - right.z).abs() < 1.0,
        "{left} {right}"
    );
}

#[test]
fn the_range_panel_measures_a_weapon_again_when_it_is_edited() {
    let project = Project::new();
    let editor = project.open(GLADE);
    editor.click("Range");
    editor.wait_for_text("weapons/revolver: 8.0 damage a second");
    editor.enter(editor.bounds("field:damage"), "4");
    editor.wait_for_text("weapons/revolver: 16.0 damage a second");
}

#[test]
fn a_behaviour_is_rebuilt_with_the_mouse_and_runs() {
    const TREE: &str = "behaviors/raven.ron";
    let project = Project::new();
    let editor = project.open(GLADE);
    let original = project.read(TREE);
    editor.click("Behaviour");
    editor.wait_for_text("Carrion Raven at 100% health: Fire");
    editor.scroll_to("Wander  0.6-1.2");
    editor.drag("Wander  0.6-1.2", near_start(editor.bounds_in("graph", "Random")));
    let moved = project.read(TREE);
    assert!(
        moved.contains(
            "Fire(\"feather_volley\"),\n                Wander((min: 0.6, max: 1.2)),\n            ]),"
        ),
        "{moved}"
    );
    editor.choose_in_menu("Add node\u{2026}", "wai");
    editor.wait_for_text("Wait  0.5-1");
    editor.click("Delete");
    assert_eq!(project.read(TREE), moved);
    (0..3).for_each(|_| editor.press_ctrl("z"));
    assert_eq!(project.read(TREE), original);
}

#[test]
fn a_preview_is_never_saved_and_outlives_its_scene() {
    let project = Project::new().with_pixels();
    let editor = project.open(GLADE);
    let nodes = node_count(&project, GLADE);
    editor.click("Floor");
    editor.wait_for_text("10 rooms");
    std::fs::remove_file(project.data().join(GLADE)).unwrap();
    editor.press_ctrl("s");
    assert_eq!(node_count(&project, GLADE), nodes);

    editor.click("Pattern");
    let [left, top, width, height] = editor.bounds("timeline");
    editor.click_at([left + 2, top + height / 2]);
    editor.wait_for_text("at 0.00 s: 0 bullets");
    let without_bullets = bullet_pixels(&editor);
    editor.click_at([left + width / 2, top + height / 2]);
    editor.until("bullets in the viewport", || bullet_pixels(&editor) > without_bullets + 300);
    editor.click("Resume");
    let [left, top, width, height] = editor.bounds(&format!("data/{GLADE}"));
    editor.click_at([left + width + 10, top + height / 2]);
    editor.until("the scene closed", || !editor.has(&format!("data/{GLADE}")) && !editor.has("preview"));
    editor.click("Pattern");
    editor.until("bullets without a scene", || bullet_pixels(&editor) > without_bullets + 300);
    assert!(editor.quits_cleanly());
}

#[test]
fn the_pattern_panel_gives_the_verdict_and_plays_a_failure() {
    let project = Project::new();
    let editor = project.open(GLADE);
    editor.click("Pattern");
    editor.wait_for_text("Fair: 10 of 10 rolls dodged");
    editor.wait_for_text("Hits on the dummy: 0.");
    assert!(!editor.has("Watch it fail"));

    std::fs::write(project.data().join("patterns/thorn_spiral.ron"), IMPOSSIBLE_PATTERN).unwrap();
    editor.wait_for_text("Unfair: 0 of 10 rolls dodged");
    editor.click("Watch it fail");
    assert!(!editor.wait_for_text("Hits on the dummy").ends_with(": 0."));
}

#[test]
fn a_stage_that_is_added_in_the_inspector_gets_a_lane_and_formulas_follow_the_rank() {
    const PATTERN: &str = "patterns/thorn_spiral.ron";
    let project = Project::new();
    let original = "// A ring.\n(wind_up: 1, groups: [(bullets: (min: 12, max: 12))])\n";
    std::fs::write(project.data().join(PATTERN), original).unwrap();
    let editor = project.open(GLADE);
    editor.click("Pattern");
    editor.click("field:groups[0].stages+");
    editor.wait_for_text("Ring, group 1");
    editor.enter(editor.bounds("field:groups[0].stages[0].Wait"), "1+rnak");
    editor.wait_for_text("This is the last good version");
    editor.wait_for_value("field:groups[0].stages[0].Wait", "1+rnak");
    editor.enter(editor.bounds("field:groups[0].stages[0].Wait"), "1");
    assert!(project.read(PATTERN).starts_with("// A ring.") && project.read(PATTERN).contains("Wait(1),"));

    for end in ["min", "max"] {
        editor.enter(editor.bounds(&format!("field:groups[0].bullets.{end}")), "8+8*rank");
    }
    editor.wait_for_text("peaks at 10 bullets");
    editor.enter(editor.bounds("pattern:rank"), "1");
    editor.wait_for_text("peaks at 16 bullets");

    assert!(!editor.has("field:groups[0].lift"));
    editor.click("field:groups[0]*");
    editor.wait_for_value("field:groups[0].lift", "0");
    editor.click("Look from the eyes");
    editor.wait_for_text("Look from above");
}

#[test]
fn bulletml_is_imported_under_a_new_name_and_an_error_has_its_line() {
    let project = Project::new();
    let source = project.data().with_file_name("thorn_spiral.xml");
    let original = project.read("patterns/thorn_spiral.ron");
    let editor = project.open(GLADE);
    editor.click("Pattern");
    let import = |xml: &str| {
        std::fs::write(&source, xml).unwrap();
        editor.click("Import BulletML\u{2026}");
        editor.click("/thorn_spiral.xml");
        editor.click("Open");
    };
    import("<bulletml>\n<action label=\"top\">\n<fire></wait>\n</action></bulletml>");
    editor.wait_for_text("Nothing was imported. thorn_spiral.xml:3:");

    import("<bulletml><action label=\"top\"><fire><bullet/></fire></action></bulletml>");
    editor.wait_for_text("patterns/thorn_spiral_2.ron");
    editor.wait_for_text("thorn_spiral_2 at ");
    assert_eq!(project.read("patterns/thorn_spiral.ron"), original);
    ashroot("check --data").arg(project.data()).assert().success();
}

#[test]
fn closed_panels_stay_closed_after_a_restart_and_open_again() {
    let project = Project::new();
    let editor = project.open(GLADE);
    let open_panel =
        |editor: &Editor| PANELS.iter().map(|it| format!("Ashroot{it}")).find(|it| editor.has(it));
    for _ in PANELS {
        let window = open_panel(&editor).expect("another panel behind the last");
        let [left, top, width, _] = editor.bounds(&window);
        editor.click_at([left + width - 13, top + 12]);
        editor.until("the panel closed", || !editor.has(&window));
    }
    editor.click("View");
    editor.click("Save Layout");
    assert!(editor.quits_cleanly());

    let editor = project.open(GLADE);
    assert_eq!(open_panel(&editor), None);
    editor.click("Ashroot");
    editor.click("Tree Panel");
    editor.wait_for_text("oak, seeds 1 to 3");
    editor.click("View");
    editor.click("Reset Layout");
    editor.until("the first panel, and tabs for the rest", || PANELS.iter().all(|title| editor.has(title)));
    editor.wait_for_text("Fit to be a start room");
}

#[test]
fn the_asset_browser_makes_a_file_of_the_folders_kind() {
    let project = Project::new();
    let editor = project.open(GLADE);
    editor.scroll_to("/trees");
    editor.click("/trees");
    let [left, top, ..] = editor.bounds("data");
    editor.click_at([left + 8, top - 78]);
    editor.enter(editor.bounds("new:name"), "oak");
    editor.wait_for_text("oak.ron exists already");
    editor.enter(editor.bounds("new:name"), "elm");
    editor.wait_for_text("elm, seeds 1 to 3");
    assert_eq!(project.read("trees/elm.ron"), project.read("trees/birch.ron"));
    ashroot("check --data").arg(project.data()).assert().success();
}

#[test]
fn a_screen_is_saved_with_its_change_and_without_the_editors_view_of_it() {
    const HUD: &str = "ui/hud.ui";
    let project = Project::new();
    let editor = project.open(HUD);
    editor.click(&editor.wait_for_text("crosshair ["));
    editor.enter(editor.boxes_beside("Width")[0], "77");
    editor.press_ctrl("s");
    edit_screen(&project.data(), "hud", |hud| {
        let widget = |name| hud.find_by_name_from_root(name).unwrap().1;
        assert_eq!((widget("crosshair").width(), widget("frame").render_transform()[0]), (77.0, 1.0));
        assert!(widget("beat_ring").cast::<Image>().unwrap().texture.is_none());
    });
}
