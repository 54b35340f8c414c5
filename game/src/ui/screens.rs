//! All the loaded `.ui` files: their scale in the window, their visibility and their buttons.

use super::{
    layers::ScreenLayers,
    screen_file::ScreenFile,
    screen_name::ScreenName,
    widgets::{
        UiWriter,
        loaded_screen::{FRAME, LoadedScreen, update_layout_now},
    },
};
use crate::settings::Settings;
use ashroot_language::Language;
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::{UiContainer, brush::Brush, widget::WidgetMessage},
};
use strum::VariantArray;

/// Screens are laid out for this size, and scaled to the window.
const LAYOUT_SIZE: Vector2<f32> = Vector2::new(1120.0, 720.0);
/// The HUD and what is shown with it lie along the window's edges, and still fit into this size.
const MIN_HUD_LAYOUT_SIZE: Vector2<f32> = Vector2::new(1000.0, 570.0);

pub(crate) struct LoadedScreens {
    /// One for each file, in the order of drawing.
    loaded: Vec<LoadedScreen>,
    /// What was visible in the last frame.
    drawn_layers: Option<ScreenLayers>,
    /// In pixels.
    window_size: Vector2<f32>,
    /// The player's settings.
    ui_scale: f32,
    text_scale: f32,
    /// The opacity that the backings have been given.
    text_backing: Option<f32>,
}

/// The pixels to a layout unit at which a screen just fits the window.
pub(super) fn scale_to_fit(window_size: Vector2<f32>) -> f32 {
    window_size.component_div(&LAYOUT_SIZE).min().max(0.05)
}

impl LoadedScreens {
    pub(super) fn from_loaded(loaded: Vec<LoadedScreen>) -> Self {
        Self {
            loaded,
            drawn_layers: None,
            window_size: LAYOUT_SIZE,
            ui_scale: 1.0,
            text_scale: 1.0,
            text_backing: None,
        }
    }

    /// Puts screens that have been loaded again in the place of the old ones.
    pub(super) fn replace_each(&mut self, mut load: impl FnMut(ScreenFile, &LoadedScreen) -> LoadedScreen) {
        for (screen, &file) in self.loaded.iter_mut().zip(ScreenFile::VARIANTS) {
            *screen = load(file, screen);
        }
        self.text_backing = None;
    }

    /// Has a screen's widgets take in what has been typed or written since the last frame. The engine would do that
    /// only after the next one.
    pub fn flush_input(&self, file: ScreenFile, uis: &mut UiContainer) {
        let ui = &mut uis[self.loaded[file as usize].handle];
        while ui.poll_message().is_some() {}
    }

    pub fn writer<'a>(&'a self, file: ScreenFile, uis: &'a UiContainer) -> UiWriter<'a> {
        UiWriter::new(&self.loaded[file as usize], uis)
    }

    /// Whether the content has the file. It may lack one that is not [required](ScreenFile::required_ids).
    pub fn has_file(&self, file: ScreenFile, uis: &UiContainer) -> bool {
        let writer = self.writer(file, uis);
        writer.node(writer.find(FRAME)).is_some()
    }

    /// Pixels to a layout unit. Menus already fill the window, so the player's setting can only shrink them.
    pub fn scale(&self, file: ScreenFile) -> f32 {
        let min_layout_size = if file.is_overlay() { MIN_HUD_LAYOUT_SIZE } else { LAYOUT_SIZE };
        let max_scale = self.window_size.component_div(&min_layout_size).min();
        (scale_to_fit(self.window_size) * self.ui_scale).min(max_scale).max(0.03)
    }

    /// The size of the window, in the layout units of a file.
    pub fn layout_size(&self, file: ScreenFile) -> Vector2<f32> {
        self.window_size / self.scale(file)
    }

    /// Call this first in a frame.
    pub fn apply_settings(&mut self, window_size: Vector2<f32>, settings: &Settings, uis: &UiContainer) {
        self.window_size = window_size;
        self.ui_scale = settings.ui_scale;
        self.text_scale = settings.text_scale;
        if self.text_backing.replace(settings.text_backing) == Some(settings.text_backing) {
            return;
        }
        for (screen, _) in self.loaded.iter().zip(ScreenFile::VARIANTS).filter(|(_, file)| file.is_overlay())
        {
            for &(plate, tint) in &screen.backings {
                let brush = Brush::Solid(tint.with_new_alpha((settings.text_backing * 255.0) as u8));
                UiWriter::new(screen, uis).send(plate, WidgetMessage::Background(brush.into()));
            }
        }
    }

    /// Translates the texts that are written in the files.
    pub fn set_language(&self, language: &Language, uis: &UiContainer) {
        for screen in &self.loaded {
            for (widget, english) in
                screen.fixed_texts.iter().filter(|(_, text)| text.contains(char::is_alphabetic))
            {
                UiWriter::new(screen, uis).set_text(*widget, language.text(english));
            }
        }
    }

    /// The visible texts that do not fit their places, each as `file/widget`.
    pub fn overflowing_texts(&self, uis: &UiContainer) -> Vec<String> {
        let screens = self.loaded.iter().zip(ScreenFile::VARIANTS);
        let names = screens.flat_map(|(screen, file)| {
            let overflowing = screen.text_fitter.overflowing(&uis[screen.handle]);
            overflowing.map(move |name| format!("{}/{name}", <&str>::from(file)))
        });
        names.collect()
    }

    /// Shows, hides and lays out every file. Call this last in a frame. The `hidden` are left out even if their layer is visible.
    pub fn update(&mut self, uis: &mut UiContainer, layers: ScreenLayers, hidden: &[ScreenFile]) {
        self.drawn_layers = Some(layers);
        for &file in ScreenFile::VARIANTS {
            let is_visible = layers.shows(file) && !hidden.contains(&file);
            if !self.writer(file, uis).update_frame(is_visible, self.window_size, self.scale(file)) {
                continue;
            }
            let screen = &mut self.loaded[file as usize];
            if file == ScreenFile::Console {
                update_layout_now(&mut uis[screen.handle], self.window_size);
            } else {
                screen.update_layout(&mut uis[screen.handle], self.window_size, self.text_scale);
            }
        }
    }

    /// The buttons of the last frame, with their bounds in pixels. There are none until `open` has been drawn.
    pub fn buttons<'a>(&'a self, uis: &'a UiContainer, open: ScreenName) -> Vec<(&'a str, Rect<f32>)> {
        let Some(layers) = self.drawn_layers.filter(|layers| layers.open == open) else { return Vec::new() };
        let visible_files = ScreenFile::VARIANTS.iter().filter(|file| layers.shows(**file));
        visible_files.flat_map(|&file| self.writer(file, uis).buttons()).collect()
    }
}
