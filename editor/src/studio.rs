//! Our one editor plugin. It keeps the selection, the Inspector's page, the panels and the viewport in step.

use crate::{
    banner::Banner,
    browser::{Browser, Wish},
    files::{FileSelection, Workshop},
    keys::Keys,
    launcher::Launcher,
    new_file::NewFile,
    page::Page,
    panels::{self, Desk, Dock, place_created_node, ui},
    screens::Screens,
    setup,
    viewport::Viewport,
};
use ashroot::assets::Data;
use fyrox::{engine::ApplicationLoopController, gui::message::UiMessage};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use std::time::Instant;

/// A preview slows down rather than jump when a frame takes more seconds than this.
const LONGEST_FRAME: f32 = 0.25;

pub struct Plugin {
    data: Option<Data>,
    first_file: Option<String>,
    studio: Option<Studio>,
}

struct Studio {
    shop: Workshop,
    page: Page,
    dock: Dock,
    viewport: Viewport,
    banner: Banner,
    new_file: NewFile,
    launcher: Launcher,
    /// The selection that the page and the panels have been told of.
    selected: Option<FileSelection>,
    browser: Browser,
    keys: Keys,
    screens: Screens,
    last_update: Instant,
    is_busy: bool,
}

impl Plugin {
    /// `first_file` is selected once the scenes have opened.
    pub fn new(data: Data, first_file: Option<String>) -> Self {
        Self { data: Some(data), first_file, studio: None }
    }
}

impl EditorPlugin for Plugin {
    fn on_start(&mut self, editor: &mut Editor) {
        self.studio = self.data.take().map(|data| Studio::new(data, editor));
        setup::dock_windows(editor);
    }

    fn on_exit(&mut self, _: &mut Editor) {
        self.studio.iter_mut().for_each(|studio| studio.launcher.stop());
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let Some(studio) = &mut self.studio else { return };
        studio.dock.scene_was_edited();
        // An edit shows in the frame that it is made in.
        if studio.shop.has_written() {
            studio.update(editor);
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.studio.iter_mut().for_each(|studio| studio.back_to_scene(editor));
        // Each scene has a selection of its own.
        if editor.loading_scenes.lock().is_empty() {
            self.first_file.take().into_iter().for_each(|file| FileSelection::whole(file).select(editor));
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.studio.iter_mut().for_each(|studio| studio.on_ui_message(message, editor));
    }

    // The editor calls this before every save.
    fn on_leave_preview_mode(&mut self, editor: &mut Editor) {
        self.studio.iter().for_each(|studio| studio.screens.undress(editor));
    }

    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.studio.as_ref().is_some_and(|studio| studio.is_busy)
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.studio.iter_mut().for_each(|studio| studio.update(editor));
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let Some(studio) = &mut self.studio else { return };
        let has_nodes_selected = || {
            let selection = editor.scenes.current_scene_entry_ref().selection.as_graph();
            selection.is_some_and(|selection| !selection.nodes.is_empty())
        };
        match message {
            Message::SwitchMode | Message::SwitchToBuildMode { .. } => {
                studio.launcher.prepare_play_button(editor)
            }
            Message::SelectionChanged { .. } if has_nodes_selected() => studio.back_to_scene(editor),
            _ => {}
        }
    }
}

impl Studio {
    fn new(data: Data, editor: &mut Editor) -> Self {
        Self {
            shop: Workshop::open(data, &editor.engine),
            page: Page::new(editor),
            dock: Dock::new(editor),
            viewport: Viewport::new(editor),
            banner: Banner::new(editor),
            new_file: NewFile::new(ui(editor)),
            launcher: Launcher::default(),
            selected: None,
            browser: Browser::default(),
            keys: Keys::default(),
            screens: Screens::new(),
            last_update: Instant::now(),
            is_busy: false,
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.keys.on_message(message, editor);
        match self.browser.on_message(message, editor) {
            // Even if it was selected already, its panel comes to the front.
            Some(Wish::Selected) => self.selected = None,
            Some(Wish::New(folder)) => self.new_file.open_for(ui(editor), &self.shop, &folder),
            None => {}
        }
        place_created_node(message, editor);
        self.banner.on_message(message, editor, &self.shop);
        self.new_file.on_message(message, editor, &self.shop);
        if self.viewport.on_message(message, ui(editor)) {
            self.back_to_scene(editor);
        }
        let Self { shop, viewport, new_file, launcher, .. } = self;
        let mut desk = Desk { editor, shop, viewport, new_file, launcher, on_stage: false, since: None };
        self.page.on_message(message, &mut desk);
        self.dock.on_message(message, &mut desk);
    }

    fn back_to_scene(&mut self, editor: &mut Editor) {
        self.viewport.close(editor);
        self.dock.leave_stage(ui(editor), panels::ROOM);
    }

    fn update(&mut self, editor: &mut Editor) {
        let dt = std::mem::replace(&mut self.last_update, Instant::now())
            .elapsed()
            .as_secs_f32()
            .min(LONGEST_FRAME);
        let since = self.shop.poll();
        if since.is_some() {
            // The asset browser lists only what the engine has heard of.
            editor.engine.resource_manager.state().process_filesystem_events();
        }
        let selection = FileSelection::current(editor).cloned();
        let newly = std::mem::replace(&mut self.selected, selection.clone()) != selection;
        if newly {
            self.browser.mark(editor, selection.as_ref());
        }
        let Self { shop, viewport, new_file, launcher, .. } = self;
        let mut desk = Desk { editor, shop, viewport, new_file, launcher, on_stage: false, since };
        self.page.update(&mut desk, selection.as_ref(), newly || since.is_some());
        if let Some(selection) = selection.filter(|_| newly) {
            self.dock.follow(&selection, &mut desk);
        }
        let is_moving = self.dock.update(&mut desk, dt);
        self.launcher.update(editor);
        self.keys.update(editor);
        self.screens.dress(editor);
        self.is_busy = self.viewport.update(editor) | is_moving | self.banner.update(ui(editor), &self.shop);
    }
}
