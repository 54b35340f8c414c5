//! The Fyrox editor with Ashroot's nodes. Its arguments are the scenes to open.

use ashroot::{Game, files::Data};
use fyrox::{
    core::algebra::Vector3,
    event_loop::EventLoop,
    gui::menu::{MenuItemMessage, SortingPredicate},
};
use fyroxed_base::{Editor, StartupData, menu::create::CreateEntityMenu, settings::scene::SceneSettings};
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

const FIRST_SCENE: &str = "data/rooms/colonnade.rgs";

fn main() -> ExitCode {
    match open() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn open() -> Result<(), String> {
    let data = Data::checkout_folder().ok_or("the editor must be started inside a checkout of Ashroot")?;
    let root = data.join("..").canonicalize().map_err(|error| format!("{}: {error}", data.display()))?;
    let mut scenes: Vec<PathBuf> =
        std::env::args_os().skip(1).map(|file| inside(&root, file.as_ref())).collect::<Result<_, _>>()?;
    if scenes.is_empty() {
        scenes.extend(inside(&root, &root.join(FIRST_SCENE)));
    }
    // The engine reads its settings and finds every resource relative to the working directory.
    std::env::set_current_dir(&root).map_err(|error| format!("{}: {error}", root.display()))?;
    let event_loop = EventLoop::new().map_err(|_| "cannot open a window: there is no display")?;
    let first_start = !Path::new("settings.ron").exists();
    let mut editor = Editor::new(Some(StartupData { working_directory: root, scenes, named_objects: false }));
    if first_start {
        // A box round every stone and a grid through the ground hide the room.
        editor.settings.graphics.draw_grid = false;
        editor.settings.debugging.show_bounds = false;
    }
    look_down_on_rooms(&mut editor);
    editor.add_game_plugin(Game::default());
    offer_our_nodes(&mut editor);
    editor.run(event_loop);
    Ok(())
}

/// The editor fills its Create menu before any plugin is registered, so this fills it again.
fn offer_our_nodes(editor: &mut Editor) {
    let (engine, create) = (&mut editor.engine, &mut editor.menu.create_entity_menu);
    ashroot::nodes::register(&engine.serialization_context);
    let ui = engine.user_interfaces.first_mut();
    create.sub_menus = CreateEntityMenu::new(
        &engine.serialization_context,
        &engine.widget_constructors,
        &mut ui.build_ctx(),
    );
    ui.send(create.menu, MenuItemMessage::Items(create.sub_menus.root_items.clone()));
    ui.send(create.menu, MenuItemMessage::Sort(SortingPredicate::sort_by_text()));
}

/// A room that has never been opened is first seen whole, and not from its own floor.
fn look_down_on_rooms(editor: &mut Editor) {
    let files = std::fs::read_dir("data/rooms").into_iter().flatten().flatten().map(|entry| entry.path());
    for room in files.filter(|file| file.extension().is_some_and(|ending| ending == "rgs")) {
        editor.settings.scene_settings.entry(room).or_insert_with(|| {
            let mut settings = SceneSettings::default();
            settings.camera_settings.position = Vector3::new(0.0, 26.0, -17.0);
            settings.camera_settings.pitch = 1.08;
            settings
        });
    }
}

/// A file's path from the checkout's root. The engine panics on one outside it.
fn inside(root: &Path, file: &Path) -> Result<PathBuf, String> {
    let whole = file.canonicalize().map_err(|error| format!("{}: {error}", file.display()))?;
    whole
        .strip_prefix(root)
        .map(Path::to_owned)
        .map_err(|_| format!("{}: is outside the checkout", file.display()))
}
