//! Configures the stock editor before it starts: its settings, its menus and the layout of its windows.

use crate::{
    scene_files::{InitialView, set_initial_view},
    store::{PREFABS_FOLDER, ROOMS_FOLDER, disk_path, register_ron_loader},
    widgets::{Label, colors},
};
use ashroot::{assets::register_loaders, settings::Quality};
use fyrox::{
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
        widget::WidgetMessage,
    },
};
use fyroxed_base::{
    Editor, menu::create::CreateEntityMenu, settings::Settings, world::menu::SceneNodeContextMenu,
};

/// The spacing of the grid along the ground that moved nodes snap to.
pub const GRID_METRES: f32 = 0.5;
const ROTATION_SNAP_DEGREES: f32 = 15.0;

/// `panel_windows` are the window names of our panels, in the order of their tabs.
pub fn configure_editor(editor: &mut Editor, quality: Option<Quality>, panel_windows: &[String]) {
    // A saved layout without our first panel means that this editor has not run here before.
    let saved_layout = editor.settings.windows.layout.as_ref();
    if !saved_layout.is_some_and(|layout| contains_window(layout, &panel_windows[0])) {
        apply_first_run_settings(&mut editor.settings);
        editor.settings.windows.layout = Some(default_layout(editor, panel_windows));
    }
    editor.default_layout = default_layout(editor, panel_windows);

    if let Some(quality) = quality {
        editor.settings.graphics.quality = quality.renderer_settings();
    }
    // Without a graphics card, antialiasing the whole window costs more than everything in it.
    if editor.settings.graphics.quality == Quality::Low.renderer_settings()
        && let GraphicsContext::Uninitialized(window) = &mut editor.engine.graphics_context
    {
        window.msaa_sample_count = None;
    }

    set_initial_views(&mut editor.settings, ROOMS_FOLDER, InitialView::OF_ROOM);
    set_initial_views(&mut editor.settings, PREFABS_FOLDER, InitialView::OF_PREFAB);
    register_ron_loader(&editor.engine.resource_manager);
    register_loaders(&editor.engine.resource_manager);
    add_our_nodes_to_create_menus(editor);
    widen_folder_list(editor);
}

/// Docks every window where it belongs. Call this once our windows exist.
pub fn apply_window_layout(editor: &Editor) {
    let layout = editor.settings.windows.layout.clone().unwrap_or_else(|| editor.default_layout.clone());
    editor.engine.user_interfaces.first().send(editor.docking_manager, DockingManagerMessage::Layout(layout));
}

pub fn name_mod_in_menu_bar(editor: &mut Editor, name: &str) {
    let ui = editor.engine.user_interfaces.first_mut();
    let mut label = Label::single_line(&mut ui.build_ctx(), &format!("    Mod: {name}"));
    label.set_color(ui, Some(colors::GOOD));
    ui.send(label.root(), WidgetMessage::LinkWith(ui[editor.menu.help_menu.menu].parent()));
}

fn contains_window(layout: &DockingManagerLayoutDescriptor, name: &str) -> bool {
    layout.has_window(name) || layout.floating_windows.iter().any(|window| *window.name == *name)
}

fn apply_first_run_settings(settings: &mut Settings) {
    // A box around every stone and a grid through the ground would hide the room.
    settings.graphics.draw_grid = false;
    settings.debugging.show_bounds = false;
    settings.graphics.quality = Quality::default().renderer_settings();
    settings.graphics.z_far = 600.0;

    let moving = &mut settings.move_mode_settings;
    moving.grid_snapping = true;
    moving.x_snap_step = GRID_METRES;
    moving.y_snap_step = 0.1;
    moving.z_snap_step = GRID_METRES;

    let rotating = &mut settings.rotate_mode_settings;
    rotating.angle_snapping = true;
    rotating.x_snap_step = ROTATION_SNAP_DEGREES;
    rotating.y_snap_step = ROTATION_SNAP_DEGREES;
    rotating.z_snap_step = ROTATION_SNAP_DEGREES;
}

fn set_initial_views(settings: &mut Settings, folder: &str, view: InitialView) {
    let Ok(entries) = std::fs::read_dir(disk_path(folder)) else { return };
    for entry in entries.flatten() {
        let path = entry.path();
        if path.extension().is_some_and(|extension| extension == "rgs") {
            set_initial_view(settings, &path, view);
        }
    }
}

/// The editor fills its Create menus before any plugin is registered, so this fills them again.
fn add_our_nodes_to_create_menus(editor: &mut Editor) {
    let node_types = &editor.engine.serialization_context;
    let widget_types = &editor.engine.widget_constructors;
    ashroot::nodes::register(node_types);
    ashroot::scripts::register(node_types);
    ashroot::nodes::register_widgets(widget_types);
    let ui = editor.engine.user_interfaces.first_mut();
    let create_menu = &mut editor.menu.create_entity_menu;
    create_menu.sub_menus = CreateEntityMenu::new(node_types, widget_types, &mut ui.build_ctx());
    ui.send(create_menu.menu, MenuItemMessage::Items(create_menu.sub_menus.root_items.clone()));
    ui.send(create_menu.menu, MenuItemMessage::Sort(SortingPredicate::sort_by_text()));
    editor.scene_node_context_menu.replace(SceneNodeContextMenu::new(
        node_types,
        widget_types,
        &mut ui.build_ctx(),
    ));
}

/// Our asset browser is narrower than the stock one, whose folder list would cut off every name.
fn widen_folder_list(editor: &mut Editor) {
    let ui = editor.engine.user_interfaces.first_mut();
    let tile = ui[editor.asset_browser.docking_manager].children().first().copied().unwrap_or_default();
    if let Ok(Tile { content: TileContent::HorizontalTiles { splitter, .. }, .. }) =
        ui.try_get_mut_of_type(tile)
    {
        *splitter = 0.37;
    }
}

/// Puts nodes and files on the left, the viewport above our panels, and a tall Inspector on the right.
fn default_layout(editor: &Editor, panel_windows: &[String]) -> DockingManagerLayoutDescriptor {
    let stock_windows = ["AssetBrowser", "LogPanel", "CommandStackPanel", "AudioPanel"].map(String::from);
    let left =
        split_tile(Orientation::Vertical, 0.42, window_tile("WorldOutliner"), tabs_tile(&stock_windows));
    let middle =
        split_tile(Orientation::Vertical, 0.58, window_tile("SceneViewer"), tabs_tile(panel_windows));
    let middle_and_right = split_tile(Orientation::Horizontal, 0.69, middle, window_tile("Inspector"));
    let root = split_tile(Orientation::Horizontal, 0.225, left, middle_and_right);
    DockingManagerLayoutDescriptor { root_tile_descriptor: Some(root), ..editor.default_layout.clone() }
}

fn window_tile(name: &str) -> TileDescriptor {
    TileDescriptor { content: TileContentDescriptor::Window(name.into()) }
}

fn tabs_tile(window_names: &[String]) -> TileDescriptor {
    let names = window_names.iter().map(|name| name.as_str().into()).collect();
    TileDescriptor { content: TileContentDescriptor::MultiWindow(MultiWindowDescriptor { index: 0, names }) }
}

/// `splitter` is the share of the space that `first` gets.
fn split_tile(
    orientation: Orientation,
    splitter: f32,
    first: TileDescriptor,
    second: TileDescriptor,
) -> TileDescriptor {
    let children = [Box::new(first), Box::new(second)];
    TileDescriptor {
        content: TileContentDescriptor::SplitTiles(SplitTilesDescriptor { splitter, orientation, children }),
    }
}
