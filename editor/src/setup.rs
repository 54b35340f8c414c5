//! What the stock editor is told before it starts: settings, menus and where panels go.

use crate::{files, panels};
use ashroot::settings::Quality;
use fyrox::{
    core::algebra::Vector3,
    engine::GraphicsContext,
    graph::SceneGraph,
    gui::{
        Orientation,
        dock::{
            DockingManagerMessage, Tile, TileContent,
            config::{
                DockingManagerLayoutDescriptor, MultiWindowDescriptor, SplitTilesDescriptor,
                TileContentDescriptor, TileDescriptor,
            },
        },
        menu::{MenuItemMessage, SortingPredicate},
    },
};
use fyroxed_base::{
    Editor,
    menu::create::CreateEntityMenu,
    settings::{Settings, scene::SceneSettings},
    world::menu::SceneNodeContextMenu,
};
use std::path::Path;

/// Metres between the places that a moved node snaps to, along the ground.
pub const GRID: f32 = 0.5;

/// Metres from which a room is first seen.
pub const ROOM_VIEW: f32 = 25.0;

pub fn prepare(editor: &mut Editor, quality: Option<Quality>) {
    let knows_us = |layout: &DockingManagerLayoutDescriptor| {
        let name = panels::window_name(panels::ROOM);
        layout.has_window(&name) || layout.floating_windows.iter().any(|window| *window.name == name)
    };
    if !editor.settings.windows.layout.as_ref().is_some_and(knows_us) {
        first_settings(&mut editor.settings);
        editor.settings.windows.layout = Some(layout(editor));
    }
    editor.default_layout = layout(editor);
    quality.into_iter().for_each(|quality| editor.settings.graphics.quality = quality.settings());
    if let GraphicsContext::Uninitialized(window) = &mut editor.engine.graphics_context {
        // Without a graphics card, smoothing the whole window costs more than all that is in it.
        window.msaa_sample_count.take_if(|_| editor.settings.graphics.quality == Quality::Low.settings());
    }
    let rooms =
        std::fs::read_dir(files::on_disk("rooms")).into_iter().flatten().flatten().map(|entry| entry.path());
    rooms.filter(|file| file.extension().is_some_and(|it| it == "rgs")).for_each(|room| {
        look_down_on(&mut editor.settings, &room, Vector3::zeros(), ROOM_VIEW);
    });
    files::register_assets(&editor.engine.resource_manager);
    offer_our_nodes(editor);
    widen_folder_list(editor);
}

/// In our narrower asset browser, the stock share would cut off every folder's name.
fn widen_folder_list(editor: &mut Editor) {
    let ui = editor.engine.user_interfaces.first_mut();
    let tile = ui[editor.asset_browser.docking_manager].children().first().copied().unwrap_or_default();
    if let Ok(Tile { content: TileContent::HorizontalTiles { splitter, .. }, .. }) =
        ui.try_get_mut_of_type(tile)
    {
        *splitter = 0.37;
    }
}

/// Call once our windows exist.
pub fn dock_windows(editor: &Editor) {
    let layout = editor.settings.windows.layout.clone().unwrap_or_else(|| editor.default_layout.clone());
    editor.engine.user_interfaces.first().send(editor.docking_manager, DockingManagerMessage::Layout(layout));
}

/// A scene that has never been opened is first seen whole, and not from its own floor.
pub fn look_down_on(settings: &mut Settings, scene: &Path, middle: Vector3<f32>, distance: f32) {
    settings.scene_settings.entry(scene.to_owned()).or_insert_with(|| {
        let mut settings = SceneSettings::default();
        settings.camera_settings.pitch = 1.08;
        settings.camera_settings.position = middle + Vector3::new(0.0, 0.86, -0.58) * distance;
        settings
    });
}

fn first_settings(settings: &mut Settings) {
    // A box round every stone and a grid through the ground hide the room.
    settings.graphics.draw_grid = false;
    settings.debugging.show_bounds = false;
    settings.graphics.quality = Quality::default().settings();
    settings.graphics.z_far = 600.0;
    let moves = &mut settings.move_mode_settings;
    (moves.grid_snapping, moves.x_snap_step, moves.y_snap_step, moves.z_snap_step) = (true, GRID, 0.1, GRID);
    let turns = &mut settings.rotate_mode_settings;
    (turns.angle_snapping, turns.x_snap_step, turns.y_snap_step, turns.z_snap_step) =
        (true, 15.0, 15.0, 15.0);
}

/// The editor fills its Create menus before any plugin is registered, so this fills them again.
fn offer_our_nodes(editor: &mut Editor) {
    let (engine, create) = (&mut editor.engine, &mut editor.menu.create_entity_menu);
    let (nodes, widgets) = (&engine.serialization_context, &engine.widget_constructors);
    ashroot::nodes::register(nodes);
    let ui = engine.user_interfaces.first_mut();
    create.sub_menus = CreateEntityMenu::new(nodes, widgets, &mut ui.build_ctx());
    ui.send(create.menu, MenuItemMessage::Items(create.sub_menus.root_items.clone()));
    ui.send(create.menu, MenuItemMessage::Sort(SortingPredicate::sort_by_text()));
    editor.scene_node_context_menu.replace(SceneNodeContextMenu::new(nodes, widgets, &mut ui.build_ctx()));
}

/// Nodes and files on the left, the viewport over our panels, and a tall Inspector.
fn layout(editor: &Editor) -> DockingManagerLayoutDescriptor {
    let tile = |content| TileDescriptor { content };
    let window = |name: &str| tile(TileContentDescriptor::Window(name.into()));
    let tabs = |names: Vec<String>| {
        let names = names.iter().map(|name| name.as_str().into()).collect();
        tile(TileContentDescriptor::MultiWindow(MultiWindowDescriptor { index: 0, names }))
    };
    let split = |orientation, splitter, first, second| {
        let children = [Box::new(first), Box::new(second)];
        tile(TileContentDescriptor::SplitTiles(SplitTilesDescriptor { splitter, orientation, children }))
    };
    let stock = ["AssetBrowser", "LogPanel", "CommandStackPanel", "AudioPanel"].map(String::from);
    let left = split(Orientation::Vertical, 0.42, window("WorldOutliner"), tabs(stock.into()));
    let ours = panels::ALL.iter().map(|(title, _)| panels::window_name(title)).collect();
    let middle = split(Orientation::Vertical, 0.58, window("SceneViewer"), tabs(ours));
    let right = split(Orientation::Horizontal, 0.69, middle, window("Inspector"));
    let root_tile_descriptor = Some(split(Orientation::Horizontal, 0.225, left, right));
    DockingManagerLayoutDescriptor { root_tile_descriptor, ..editor.default_layout.clone() }
}
