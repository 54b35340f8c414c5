//! Ashroot's editor plugin. It keeps the selection, the Inspector, the panels and the viewport in step.

use crate::{
    asset_browser::{AssetBrowserHook, BrowserEvent},
    engine_resources::EngineResources,
    error_banner::ErrorBanner,
    file_commands::FileCommands,
    file_inspector::FileInspector,
    launcher::Launcher,
    new_file_dialog::NewFileDialog,
    node_placer::NodePlacer,
    open_scene::{follow_rename, open_file},
    panels::{Dock, PANELS, PanelContext},
    reference_links::ReferenceLinks,
    screen_preview::ScreenPreview,
    setup,
    shortcuts::Shortcuts,
    store::{ContentStore, FileSelection, content_file},
    viewport::Viewport,
    widgets::editor_ui,
    workspace::OpenMod,
};
use ashroot::terminal::print_stderr;
use fyrox::{engine::ApplicationLoopController, gui::message::UiMessage};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use std::{collections::BTreeSet, time::Instant};

/// When a frame takes longer than this, a preview slows down instead of jumping ahead.
const MAX_FRAME_SECONDS: f32 = 0.25;

pub struct AshrootPlugin {
    /// None once `on_start` has handed it to the tools.
    store: Option<ContentStore>,
    /// A file to select once the scenes have opened.
    initial_file: Option<String>,
    /// None until `on_start`.
    tools: Option<EditorTools>,
}

/// Everything that the plugin adds to the stock editor.
struct EditorTools {
    store: ContentStore,
    engine_resources: EngineResources,
    inspector: FileInspector,
    reference_links: ReferenceLinks,
    file_commands: FileCommands,
    node_placer: NodePlacer,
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
    last_inspected_file: Option<String>,
    /// The scenes and screens that have had unsaved changes since the editor started.
    edited_scenes: BTreeSet<String>,
    last_update: Instant,
    /// Whether something is moving or working, so that the editor must not sleep.
    is_busy: bool,
}

impl AshrootPlugin {
    pub fn new(store: ContentStore, initial_file: Option<String>) -> Self {
        Self { store: Some(store), initial_file, tools: None }
    }
}

impl EditorPlugin for AshrootPlugin {
    fn on_start(&mut self, editor: &mut Editor) {
        self.tools = self.store.take().map(|store| EditorTools::new(store, editor));
        setup::apply_window_layout(editor);
        if let Some(name) = self.tools.as_ref().and_then(|tools| tools.store.workspace.mod_name()) {
            setup::name_mod_in_menu_bar(editor, &name);
        }
    }

    fn on_exit(&mut self, _: &mut Editor) {
        let Some(tools) = &mut self.tools else { return };
        tools.launcher.stop_game();
        if let Some(Err(error)) = tools.store.open_mod.take().map(OpenMod::close) {
            print_stderr(format!("error: {error}"));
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
            // The file that was selected in this scene's tab comes back in the Inspector, but does not cover the scene.
            tools.last_selection = FileSelection::current(editor).cloned();
            tools.inspector.request_refresh();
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
        if let Some(tools) = &mut self.tools {
            tools.screen_preview.revert(editor);
            tools.track_edited_scenes(editor);
            tools.store.expect_save();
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
                tools.launcher.prepare_play_button(editor, &tools.store)
            }
            Message::SelectionChanged { .. } if has_nodes_selected(editor) => tools.close_preview(editor),
            _ => {}
        }
    }
}

impl EditorTools {
    fn new(store: ContentStore, editor: &mut Editor) -> Self {
        let file_commands = FileCommands::new(editor_ui(editor));
        Self {
            store,
            engine_resources: EngineResources::new(&editor.engine.resource_manager),
            reference_links: ReferenceLinks::new(editor),
            inspector: FileInspector::new(editor),
            dock: Dock::new(editor, PANELS, &file_commands.menu_items),
            file_commands,
            node_placer: NodePlacer::default(),
            viewport: Viewport::new(editor),
            error_banner: ErrorBanner::new(editor),
            new_file_dialog: NewFileDialog::new(editor_ui(editor)),
            launcher: Launcher::default(),
            asset_browser: AssetBrowserHook::default(),
            shortcuts: Shortcuts::default(),
            screen_preview: ScreenPreview::new(),
            last_selection: None,
            last_inspected_file: None,
            edited_scenes: BTreeSet::new(),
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
            Some(BrowserEvent::CommandRequested(command)) => {
                self.file_commands.ask(editor_ui(editor), &self.store, command)
            }
            None => {}
        }
        if let Some(command) = self.reference_links.on_message(message, editor) {
            self.file_commands.ask(editor_ui(editor), &self.store, command);
        }
        self.file_commands.on_message(message, editor, &self.store);
        self.node_placer.on_message(message, editor);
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
            node_placer: &mut self.node_placer,
            launcher: &mut self.launcher,
            has_viewport: false,
            has_reloaded: false,
        };
        self.inspector.on_message(message, &mut context);
        self.dock.on_message(message, &mut context);
    }

    fn close_preview(&mut self, editor: &mut Editor) {
        self.viewport.close(editor);
        self.dock.show_scene_panel(editor);
    }

    /// Tells an open mod which of the built-in scenes that are open need not be stored in it.
    fn track_edited_scenes(&mut self, editor: &Editor) {
        let Some(open_mod) = &mut self.store.open_mod else { return };
        let open = || {
            editor
                .scenes
                .iter()
                .filter_map(|entry| Some((content_file(entry.path.as_ref()?)?, entry.has_unsaved_changes)))
        };
        self.edited_scenes.extend(open().filter(|(_, is_edited)| *is_edited).map(|(file, _)| file));
        let unedited = open().map(|(file, _)| file).filter(|file| !self.edited_scenes.contains(file));
        open_mod.set_unedited_scenes(unedited);
    }

    /// Reloads what has been saved. Returns whether a file has changed.
    fn reload(&mut self, editor: &mut Editor) -> bool {
        let reload = self.store.reload_changes();
        for rename in self.store.take_renames() {
            follow_rename(editor, &rename);
            if let Some(asset) =
                self.asset_browser.last_asset.as_mut().filter(|asset| **asset == rename.old_file)
            {
                asset.clone_from(&rename.new_file);
            }
            let entry = editor.scenes.current_scene_entry_mut();
            if let Some(selection) = entry
                .selection
                .as_mut::<FileSelection>()
                .filter(|selection| selection.file == rename.old_file)
            {
                selection.file = rename.new_file;
            }
        }
        if reload.is_some_and(|reload| reload.concerns_engine) {
            self.engine_resources.rescan();
        }
        reload.is_some()
    }

    /// The file that the Inspector shows the references of: the selected one, or with no selection the open one.
    fn inspected_file(&self, editor: &Editor) -> Option<String> {
        let selection = &editor.scenes.current_scene_entry_ref().selection;
        match FileSelection::current(editor) {
            Some(selection) => selection.path.is_empty().then(|| selection.file.clone()),
            None if selection.is_empty() => open_file(editor),
            None if selection.as_graph().is_some()
                || selection.as_ui().is_some()
                || selection.as_audio_bus().is_some() =>
            {
                None
            }
            None => self.asset_browser.last_asset.clone(),
        }
    }

    fn update(&mut self, editor: &mut Editor) {
        let dt = self.last_update.elapsed().as_secs_f32().min(MAX_FRAME_SECONDS);
        self.last_update = Instant::now();

        let has_reloaded = self.reload(editor);
        self.engine_resources.prepare_new_models();
        let inspected_file = self.inspected_file(editor);
        if has_reloaded || inspected_file != self.last_inspected_file {
            self.reference_links.show(editor_ui(editor), &self.store, inspected_file.as_deref());
            self.last_inspected_file = inspected_file;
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
            node_placer: &mut self.node_placer,
            launcher: &mut self.launcher,
            has_viewport: false,
            has_reloaded,
        };
        if has_selection_changed || has_reloaded {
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
