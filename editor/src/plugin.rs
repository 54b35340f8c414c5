//! Ashroot's editor plugin. It keeps the selection, the Inspector, the panels and the viewport in step.

use crate::{
    asset_browser::{AssetBrowserHook, BrowserEvent},
    error_banner::ErrorBanner,
    file_inspector::FileInspector,
    launcher::Launcher,
    new_file_dialog::NewFileDialog,
    panels::{Dock, PANELS, PanelContext, intercept_create_menu},
    screen_preview::ScreenPreview,
    setup,
    shortcuts::Shortcuts,
    store::{ContentStore, FileSelection},
    viewport::Viewport,
    widgets::editor_ui,
};
use ashroot::assets::ContentFiles;
use fyrox::{engine::ApplicationLoopController, gui::message::UiMessage};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use std::time::Instant;

/// When a frame takes longer than this, a preview slows down instead of jumping ahead.
const MAX_FRAME_SECONDS: f32 = 0.25;

pub struct AshrootPlugin {
    /// The content folder, until `on_start` hands it to the content store.
    data: Option<ContentFiles>,
    /// A file to select once the scenes have opened.
    initial_file: Option<String>,
    /// None until `on_start`.
    tools: Option<EditorTools>,
}

/// Everything that the plugin adds to the stock editor.
struct EditorTools {
    store: ContentStore,
    inspector: FileInspector,
    dock: Dock,
    viewport: Viewport,
    error_banner: ErrorBanner,
    new_file_dialog: NewFileDialog,
    launcher: Launcher,
    asset_browser: AssetBrowserHook,
    shortcuts: Shortcuts,
    screen_preview: ScreenPreview,
    /// The selection that the Inspector and the panels were last told of.
    last_selection: Option<FileSelection>,
    last_update: Instant,
    /// Whether something is moving or working, so that the editor must not sleep.
    is_busy: bool,
}

impl AshrootPlugin {
    pub fn new(data: ContentFiles, initial_file: Option<String>) -> Self {
        Self { data: Some(data), initial_file, tools: None }
    }
}

impl EditorPlugin for AshrootPlugin {
    fn on_start(&mut self, editor: &mut Editor) {
        self.tools = self.data.take().map(|data| EditorTools::new(data, editor));
        setup::apply_window_layout(editor);
    }

    fn on_exit(&mut self, _: &mut Editor) {
        if let Some(tools) = &mut self.tools {
            tools.launcher.stop_game();
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let Some(tools) = &mut self.tools else { return };
        tools.dock.on_scene_edited();
        // An edit shows in the frame that it is made in.
        if tools.store.needs_reload() {
            tools.update(editor);
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        if let Some(tools) = &mut self.tools {
            tools.close_preview(editor);
        }
        // Each scene has a selection of its own, so the file is selected only when the last has loaded.
        let have_scenes_loaded = editor.loading_scenes.lock().is_empty();
        if have_scenes_loaded && let Some(file) = self.initial_file.take() {
            FileSelection::whole_file(file).select(editor);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(tools) = &mut self.tools {
            tools.on_ui_message(message, editor);
        }
    }

    // The editor calls this before every save.
    fn on_leave_preview_mode(&mut self, editor: &mut Editor) {
        if let Some(tools) = &self.tools {
            tools.screen_preview.revert(editor);
        }
    }

    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.tools.as_ref().is_some_and(|tools| tools.is_busy)
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(tools) = &mut self.tools {
            tools.update(editor);
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let Some(tools) = &mut self.tools else { return };
        match message {
            Message::SwitchMode | Message::SwitchToBuildMode { .. } => {
                tools.launcher.prepare_play_button(editor)
            }
            Message::SelectionChanged { .. } if has_nodes_selected(editor) => tools.close_preview(editor),
            _ => {}
        }
    }
}

impl EditorTools {
    fn new(data: ContentFiles, editor: &mut Editor) -> Self {
        Self {
            store: ContentStore::open(data, &editor.engine),
            inspector: FileInspector::new(editor),
            dock: Dock::new(editor, PANELS),
            viewport: Viewport::new(editor),
            error_banner: ErrorBanner::new(editor),
            new_file_dialog: NewFileDialog::new(editor_ui(editor)),
            launcher: Launcher::default(),
            asset_browser: AssetBrowserHook::default(),
            shortcuts: Shortcuts::default(),
            screen_preview: ScreenPreview::new(),
            last_selection: None,
            last_update: Instant::now(),
            is_busy: false,
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.shortcuts.on_message(message, editor);
        match self.asset_browser.on_message(message, editor) {
            // The file's panel comes to the front even if the file was selected already.
            Some(BrowserEvent::FileSelected) => self.last_selection = None,
            Some(BrowserEvent::NewFileRequested { folder }) => {
                self.new_file_dialog.open_for_folder(editor_ui(editor), &self.store, &folder);
            }
            None => {}
        }
        intercept_create_menu(message, editor);
        self.error_banner.on_message(message, editor, &self.store);
        self.new_file_dialog.on_message(message, editor, &self.store);
        self.viewport.on_message(message, editor_ui(editor));
        if self.viewport.is_back_click(message) {
            self.close_preview(editor);
        }
        let mut context = PanelContext {
            editor,
            store: &self.store,
            viewport: &mut self.viewport,
            new_file_dialog: &mut self.new_file_dialog,
            launcher: &mut self.launcher,
            has_viewport: false,
            saved_at: None,
        };
        self.inspector.on_message(message, &mut context);
        self.dock.on_message(message, &mut context);
    }

    fn close_preview(&mut self, editor: &mut Editor) {
        self.viewport.close(editor);
        self.dock.on_preview_closed(editor_ui(editor));
    }

    fn update(&mut self, editor: &mut Editor) {
        let dt = self.last_update.elapsed().as_secs_f32().min(MAX_FRAME_SECONDS);
        self.last_update = Instant::now();

        let saved_at = self.store.reload_changes();
        if saved_at.is_some() {
            // The asset browser lists only the files that the engine has heard of.
            editor.engine.resource_manager.state().process_filesystem_events();
        }

        let selection = FileSelection::current(editor).cloned();
        let has_selection_changed = selection != self.last_selection;
        if has_selection_changed {
            self.last_selection.clone_from(&selection);
            self.asset_browser.highlight(editor, selection.as_ref());
        }

        let mut context = PanelContext {
            editor,
            store: &self.store,
            viewport: &mut self.viewport,
            new_file_dialog: &mut self.new_file_dialog,
            launcher: &mut self.launcher,
            has_viewport: false,
            saved_at,
        };
        if has_selection_changed || saved_at.is_some() {
            self.inspector.request_refresh();
        }
        self.inspector.update(&mut context, selection.as_ref());
        if has_selection_changed && let Some(selection) = &selection {
            self.dock.on_file_selected(selection, &mut context);
        }
        let is_panel_busy = self.dock.update(&mut context, dt);

        self.launcher.update(editor);
        self.shortcuts.restore_lost_focus(editor);
        self.screen_preview.apply(editor);
        let is_preview_loading = self.viewport.update(editor);
        let has_alert = self.error_banner.update(editor_ui(editor), &self.store);
        self.is_busy = is_panel_busy || is_preview_loading || has_alert;
    }
}

fn has_nodes_selected(editor: &Editor) -> bool {
    let selection = editor.scenes.current_scene_entry_ref().selection.as_graph();
    selection.is_some_and(|selection| !selection.nodes.is_empty())
}
