//! The panels' windows and the Ashroot menu. Decides when a panel is refreshed, and which one has the viewport.

use super::{
    context::PanelContext,
    panel::{Panel, PanelType},
};
use crate::{
    store::{FileSelection, ROOMS_FOLDER},
    widgets::{Widget, editor_ui},
};
use fyrox::{
    core::{algebra::Vector2, uuid::Uuid},
    graph::SceneGraph,
    gui::{
        UserInterface,
        dock::{DockingManagerMessage, Tile},
        menu::MenuItemMessage,
        message::UiMessage,
        widget::{WidgetBuilder, WidgetMessage},
        window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};
use fyroxed_base::{
    Editor,
    menu::{create_menu_item, create_root_menu_item},
};

// The size of a panel that is opened from the menu, and its gap to the bottom of the screen, in pixels.
const FLOATING_WIDTH: f32 = 840.0;
const FLOATING_HEIGHT: f32 = 340.0;
const FLOATING_MARGIN: f32 = 20.0;
/// The file that "New File…" offers to copy when none is selected.
const DEFAULT_FILE_TO_COPY: &str = "augments/default.ron";

pub struct Dock {
    windows: Vec<PanelWindow>,
    /// The index of the panel whose preview is in the viewport.
    viewport_owner: Option<usize>,
    new_room_item: Widget,
    new_file_item: Widget,
}

struct PanelWindow {
    panel: Box<dyn Panel>,
    root: Widget,
    menu_item: Widget,
    /// Whether the window was visible at the last update. None before the first.
    was_visible: Option<bool>,
    needs_refresh: bool,
}

impl Dock {
    /// `more_items` go in the Ashroot menu too.
    pub fn new(editor: &mut Editor, panel_types: &[PanelType], more_items: &[Widget]) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let windows: Vec<PanelWindow> =
            panel_types.iter().map(|panel_type| PanelWindow::new(panel_type, ui)).collect();
        let ctx = &mut ui.build_ctx();
        let new_room_item = create_menu_item("New Room\u{2026}", Uuid::new_v4(), Vec::new(), ctx);
        let new_file_item = create_menu_item("New File\u{2026}", Uuid::new_v4(), Vec::new(), ctx);
        let mut items = vec![new_room_item, new_file_item];
        items.extend(more_items.iter().map(|item| item.to_variant()));
        items.extend(windows.iter().map(|window| window.menu_item.to_variant()));
        let menu = create_root_menu_item("Ashroot", Uuid::new_v4(), items, ctx);
        let menu_bar = ui[editor.menu.help_menu.menu].parent();
        ui.send(menu, WidgetMessage::LinkWith(menu_bar));
        Self {
            windows,
            viewport_owner: None,
            new_room_item: new_room_item.to_base(),
            new_file_item: new_file_item.to_base(),
        }
    }

    pub fn on_scene_edited(&mut self) {
        for window in self.windows.iter_mut().filter(|window| window.works_on_open_scene()) {
            window.needs_refresh = true;
        }
    }

    /// Takes the viewport from any panel. That panel, or one for another kind of scene, makes way for the open scene's.
    pub fn show_scene_panel(&mut self, editor: &Editor) {
        let is_for_other_scene = |window: &PanelWindow| {
            window.works_on_open_scene()
                && window.was_visible != Some(false)
                && !window.panel.suits_open_scene(editor)
        };
        if self.viewport_owner.take().is_some() || self.windows.iter().any(is_for_other_scene) {
            for window in self.windows.iter().filter(|window| window.panel.suits_open_scene(editor)) {
                window.bring_to_front(editor.engine.user_interfaces.first());
            }
        }
    }

    /// Gives the viewport to the panel for a newly selected file, unless the user has closed that panel.
    pub fn on_file_selected(&mut self, selection: &FileSelection, context: &mut PanelContext) {
        let ui = editor_ui(context.editor);
        for (index, window) in self.windows.iter_mut().enumerate() {
            if window.panel.switch_to_file(&selection.file) {
                window.needs_refresh = true;
                if window.is_open(ui) {
                    window.bring_to_front(ui);
                    self.viewport_owner = Some(index);
                }
                return;
            }
        }
    }

    pub fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) {
        if let Some(MenuItemMessage::Click) = message.data() {
            self.on_menu_click(message.destination(), context);
        }
        let is_mouse_down = matches!(message.data(), Some(WidgetMessage::MouseDown { .. }));
        for index in 0..self.windows.len() {
            let window = &mut self.windows[index];
            if window.was_visible != Some(true) {
                continue;
            }
            let old_file = window.panel.previewed_file();
            context.has_viewport = self.viewport_owner == Some(index);
            window.needs_refresh |= window.panel.on_message(message, context);
            let was_clicked = is_mouse_down
                && editor_ui(context.editor).is_node_child_of(message.destination(), window.panel.root());
            if window.panel.previewed_file() != old_file || (was_clicked && !context.has_viewport) {
                self.give_viewport_to(index, context);
            }
        }
    }

    /// Returns whether any panel is moving or working.
    pub fn update(&mut self, context: &mut PanelContext, dt: f32) -> bool {
        self.follow_visibility(context);
        let mut is_busy = false;
        for (index, window) in self.windows.iter_mut().enumerate() {
            let is_visible = window.was_visible == Some(true);
            context.has_viewport = self.viewport_owner == Some(index);
            window.needs_refresh |= context.has_reloaded;
            // Even while it is hidden, a scene's panel keeps up its trees or its hitbox, and the Play button's options.
            let affects_visible_scene = window.works_on_open_scene() && self.viewport_owner.is_none();
            if window.needs_refresh && (is_visible || context.has_viewport || affects_visible_scene) {
                window.needs_refresh = false;
                window.panel.refresh(context);
            }
            if is_visible {
                is_busy |= window.panel.update(context, dt);
            }
        }
        is_busy
    }

    fn on_menu_click(&mut self, item: Widget, context: &mut PanelContext) {
        if item == self.new_room_item {
            context.new_file_dialog.open_for_folder(editor_ui(context.editor), context.store, ROOMS_FOLDER);
        } else if item == self.new_file_item {
            let selected_file =
                FileSelection::current(context.editor).map(|selection| selection.file.clone());
            context.open_copy_dialog(selected_file.as_deref().unwrap_or(DEFAULT_FILE_TO_COPY));
        } else if let Some(index) = self.windows.iter().position(|window| window.menu_item == item) {
            self.windows[index].open(context.editor);
            self.give_viewport_to(index, context);
        }
    }

    /// Gives the viewport to a panel whose tab has been clicked, and takes it from one that has been hidden.
    fn follow_visibility(&mut self, context: &mut PanelContext) {
        for index in 0..self.windows.len() {
            let window = &mut self.windows[index];
            let ui = editor_ui(context.editor);
            let is_visible = ui[window.root].is_globally_visible();
            let has_appeared = is_visible && window.was_visible == Some(false);
            let has_disappeared = !is_visible && window.was_visible == Some(true);
            window.was_visible = Some(is_visible);
            let has_viewport = self.viewport_owner == Some(index);
            if has_appeared && !has_viewport && window.is_docked(ui) {
                self.give_viewport_to(index, context);
            } else if has_disappeared && has_viewport {
                self.close_preview(context);
            }
        }
    }

    /// Selects a panel's file and has the panel preview it. A panel without a file gets the open scene back.
    fn give_viewport_to(&mut self, index: usize, context: &mut PanelContext) {
        let window = &mut self.windows[index];
        let Some(file) = window.panel.previewed_file() else {
            self.close_preview(context);
            return;
        };
        window.needs_refresh = true;
        self.viewport_owner = Some(index);
        if FileSelection::current(context.editor).is_none_or(|selection| selection.file != file) {
            FileSelection::whole_file(file).select(context.editor);
        }
    }

    fn close_preview(&mut self, context: &mut PanelContext) {
        if self.viewport_owner.take().is_some() {
            context.viewport.close(context.editor);
        }
    }
}

impl PanelWindow {
    fn new(panel_type: &PanelType, ui: &mut UserInterface) -> Self {
        let title = panel_type.title;
        let panel = (panel_type.create)(ui);
        let ctx = &mut ui.build_ctx();
        let widget = WidgetBuilder::new()
            .with_name(&panel_type.window_name())
            .with_min_size(Vector2::new(240.0, 120.0));
        let window = WindowBuilder::new(widget)
            .with_title(WindowTitle::text(title))
            .with_tab_label(title)
            .open(false)
            .with_content(panel.root())
            .build(ctx);
        let menu_item = create_menu_item(&format!("{title} Panel"), Uuid::new_v4(), Vec::new(), ctx);
        Self {
            panel,
            root: window.to_base(),
            menu_item: menu_item.to_base(),
            was_visible: None,
            needs_refresh: true,
        }
    }

    fn works_on_open_scene(&self) -> bool {
        self.panel.previewed_file().is_none()
    }

    fn is_docked(&self, ui: &UserInterface) -> bool {
        ui.try_get_of_type::<Tile>(ui[self.root].parent()).is_ok()
    }

    /// A docked panel counts as open even while another panel's tab is in front of it.
    fn is_open(&self, ui: &UserInterface) -> bool {
        self.is_docked(ui) || ui[self.root].visibility()
    }

    fn bring_to_front(&self, ui: &UserInterface) {
        ui.send(self.root, WidgetMessage::Topmost);
    }

    /// Brings the panel to the front. A closed one opens as a floating window at the bottom of the screen.
    fn open(&self, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        if !self.is_open(ui) {
            ui.send_many(
                self.root,
                [WidgetMessage::Width(FLOATING_WIDTH), WidgetMessage::Height(FLOATING_HEIGHT)],
            );
            ui.send(
                self.root,
                WindowMessage::Open { alignment: WindowAlignment::None, modal: false, focus_content: false },
            );
            let left = (ui.screen_size().x - FLOATING_WIDTH) / 2.0;
            let top = ui.screen_size().y - (FLOATING_HEIGHT + FLOATING_MARGIN);
            ui.send(self.root, WidgetMessage::DesiredPosition(Vector2::new(left.max(0.0), top.max(0.0))));
            ui.send(editor.docking_manager, DockingManagerMessage::AddFloatingWindow(self.root.to_variant()));
        }
        self.bring_to_front(ui);
    }
}
