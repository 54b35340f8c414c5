//! Loads the `.ui` files, and ties each to the widgets that its code declares.

use super::{
    calibration_screen::CalibrationWidgets,
    console::ConsoleWidgets,
    ending_screen::{CreditsWidgets, EndingWidgets},
    hint_card::HintCardWidgets,
    hud::HudWidgets,
    images::screen_textures::screen_textures,
    journal::{self, EquipmentWidgets, JournalWidgets, PageWidgets},
    loading_screen::LoadingWidgets,
    map_marks::add_mark_widgets,
    map_screen::{self, MapWidgets},
    menus::{DeathAndVictoryWidgets, PauseWidgets, TitleWidgets},
    mods_screen::{self, ModsWidgets},
    replay_bar::ReplayBarWidgets,
    screen_file::ScreenFile,
    screens::LoadedScreens,
    settings_rows,
    settings_screen::{self, SettingsWidgets},
    subtitle::SubtitleWidgets,
    tutorial_card::TutorialCardWidgets,
    widgets::{
        UiWriter,
        copies::{add_copies, add_tabs},
        handles::{FindWidgets, WidgetFinder},
        loaded_screen::{FRAME, LoadedScreen},
    },
};
use crate::{assets::AssetLibrary, input::beat_taps::MAX_TAPS};
use ashroot_content::Attribute;
use ashroot_language::SourceText;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{UiContainer, UserInterface, image::Image},
    resource::texture::TextureResource,
};
use std::any::Any;
use strum::VariantArray;

/// The widths that the tabs share, in layout units.
const SETTINGS_TABS_WIDTH: f32 = 700.0;
const JOURNAL_TABS_WIDTH: f32 = 756.0;
/// How many of each slot a file gets that has only the first.
const HUD_SLOTS: [(&str, usize); 5] =
    [("counter", 3), ("relic", 24), ("state", 6), ("ability", 6), ("shot", 6)];
const RECAP_SLOTS: [(&str, usize); 6] =
    [("figure", 4), ("route", 7), ("build", 24), ("taken", 4), ("dealt", 4), ("unlock", 7)];

impl LoadedScreens {
    pub fn new(library: &AssetLibrary, uis: &mut UiContainer) -> Self {
        let textures = screen_textures();
        let mut loaded = Vec::new();
        for &file in ScreenFile::VARIANTS {
            let handle = uis.add(UserInterface::default());
            loaded.push(load(file, library, &textures, handle, uis));
        }
        Self::from_loaded(loaded)
    }

    /// Loads every file again. Each keeps its handle, and so its place in the order of drawing.
    pub fn reload(&mut self, library: &AssetLibrary, uis: &mut UiContainer) {
        let textures = screen_textures();
        self.replace_each(|file, old| load(file, library, &textures, old.handle, uis));
    }
}

/// The texts that are written in the screens' files, to be translated.
pub fn screen_texts(library: &AssetLibrary) -> Vec<SourceText> {
    let mut texts = Vec::new();
    for &file in ScreenFile::VARIANTS {
        let id = <&str>::from(file);
        let ui = library.load_screen(id);
        let screen = LoadedScreen::new(&ui, Handle::NONE, |finder| find_declared_widgets(file, finder));
        texts.extend(
            screen.fixed_texts.iter().map(|(_, english)| SourceText::new(format!("ui/{id}"), english)),
        );
    }
    texts
}

/// The names of the required widgets that `ui` lacks. `id` is its file's name without the extension.
pub(crate) fn missing_widgets(id: &str, ui: &UserInterface) -> impl Iterator<Item = String> {
    let file = ScreenFile::VARIANTS.iter().copied().find(|file| <&str>::from(*file) == id);
    let required = file.map(required_widgets).unwrap_or_default();
    required.into_iter().filter(|name| ui.find_by_name_from_root(name).is_none())
}

fn required_widgets(file: ScreenFile) -> Vec<String> {
    let mut finder = WidgetFinder::default();
    find_declared_widgets(file, &mut finder);
    finder.required_names.push(FRAME.to_owned());
    finder.required_names
}

/// Puts a file into the engine's user interface `handle`, and gives its images their generated textures.
fn load(
    file: ScreenFile,
    library: &AssetLibrary,
    textures: &[(&str, TextureResource)],
    handle: Handle<UserInterface>,
    uis: &mut UiContainer,
) -> LoadedScreen {
    let mut ui = library.load_screen(file.into());
    add_numbered_widgets(file, &mut ui);
    let screen = LoadedScreen::new(&ui, handle, |finder| find_declared_widgets(file, finder));
    uis[handle] = ui;
    let writer = UiWriter::new(&screen, uis);
    for (name, texture) in textures {
        let widget = writer.find(name);
        if writer
            .node(widget)
            .and_then(|node| node.cast::<Image>())
            .is_some_and(|image| image.texture.is_none())
        {
            writer.set_texture(widget, Some(texture.clone()));
        }
    }
    screen
}

fn find_declared_widgets(file: ScreenFile, finder: &mut WidgetFinder) -> Box<dyn Any> {
    fn find<T: FindWidgets + 'static>(finder: &mut WidgetFinder) -> Box<dyn Any> {
        Box::new(finder.find::<T>("", true))
    }
    match file {
        ScreenFile::Hud => find::<HudWidgets>(finder),
        ScreenFile::Lesson => find::<TutorialCardWidgets>(finder),
        ScreenFile::Hint => find::<HintCardWidgets>(finder),
        ScreenFile::Loading => find::<LoadingWidgets>(finder),
        ScreenFile::Ending => find::<EndingWidgets>(finder),
        ScreenFile::Credits => find::<CreditsWidgets>(finder),
        ScreenFile::Calibration => find::<CalibrationWidgets>(finder),
        ScreenFile::Mods => find::<ModsWidgets>(finder),
        ScreenFile::Replay => find::<ReplayBarWidgets>(finder),
        ScreenFile::Console => find::<ConsoleWidgets>(finder),
        ScreenFile::Title => find::<TitleWidgets>(finder),
        ScreenFile::Pause => find::<PauseWidgets>(finder),
        ScreenFile::Death | ScreenFile::Victory => find::<DeathAndVictoryWidgets>(finder),
        ScreenFile::Settings => find::<SettingsWidgets>(finder),
        ScreenFile::Journal => find::<JournalWidgets>(finder),
        ScreenFile::Pages => find::<PageWidgets>(finder),
        ScreenFile::Map => find::<MapWidgets>(finder),
        ScreenFile::Equipment => find::<EquipmentWidgets>(finder),
        ScreenFile::Subtitle => find::<SubtitleWidgets>(finder),
    }
}

fn add_numbered_widgets(file: ScreenFile, ui: &mut UserInterface) {
    match file {
        ScreenFile::Settings => {
            add_tabs(ui, settings_rows::PAGES.len(), SETTINGS_TABS_WIDTH);
            add_copies(ui, "row", settings_screen::ROW_COUNT);
        }
        ScreenFile::Calibration => add_copies(ui, "tap", MAX_TAPS),
        ScreenFile::Mods => add_copies(ui, "row", mods_screen::ROW_COUNT),
        ScreenFile::Journal => add_tabs(ui, journal::MAX_TABS, JOURNAL_TABS_WIDTH),
        ScreenFile::Pages => add_copies(ui, "row", journal::ROW_COUNT),
        ScreenFile::Equipment => {
            add_copies(ui, "gear", 30);
            add_copies(ui, "stat", Attribute::CORE.len());
        }
        ScreenFile::Map => {
            add_copies(ui, "sign", map_screen::SYMBOL_COUNT);
            add_mark_widgets(ui, "map", 96);
        }
        ScreenFile::Hud => {
            HUD_SLOTS.iter().for_each(|&(name, count)| add_copies(ui, name, count));
            add_mark_widgets(ui, "minimap", 24);
        }
        ScreenFile::Pause | ScreenFile::Death | ScreenFile::Victory => {
            RECAP_SLOTS.iter().for_each(|&(name, count)| add_copies(ui, name, count));
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    /// A newly required widget would break the `.ui` files of every mod that lacks it.
    #[test]
    fn each_file_requires_the_widgets_that_mods_rely_on() {
        for &file in ScreenFile::VARIANTS {
            let expected = match file {
                ScreenFile::Hud => {
                    "health_fill health_text dash_0 dash_fill_0 beat_ring hit_mark chain hurt hurt_from boss boss_name \
                     boss_fill banner banner_title banner_note place hint curtain worn_name worn_icon_0 offer \
                     offer_prompt old_icon old_name old_rarity old_effects new_icon new_name new_rarity new_effects \
                     stat_names stats_before stats_after minimap map_arrow"
                }
                ScreenFile::Lesson | ScreenFile::Hint => "panel heading text",
                ScreenFile::Calibration => "value status less more back",
                ScreenFile::Loading => "picture",
                ScreenFile::Ending => "picture caption",
                ScreenFile::Credits => "back",
                ScreenFile::Mods => "row_0 row_0_text row_0_value about back",
                ScreenFile::Replay => "panel track progress time pause take_over back warning",
                ScreenFile::Console => "console_log console_line",
                ScreenFile::Title => {
                    "easy normal hard seed begin quit notice continue tutorial journal settings restore dismiss"
                }
                ScreenFile::Pause => "resume journal settings abandon title quit summary",
                ScreenFile::Death | ScreenFile::Victory => "again retry title summary",
                ScreenFile::Settings => {
                    "tab_0 row_0 row_0_text row_0_less row_0_value row_0_more row_0_slot0 back about"
                }
                ScreenFile::Journal => "tab_0 back",
                ScreenFile::Pages => "row_0 row_0_text detail act earlier later",
                ScreenFile::Map => "map map_cursor map_arrow",
                ScreenFile::Equipment => "equipment",
                ScreenFile::Subtitle => "panel speaker line",
            };
            let expected: BTreeSet<String> =
                expected.split_whitespace().chain([FRAME]).map(str::to_owned).collect();
            assert_eq!(BTreeSet::from_iter(required_widgets(file)), expected, "{file:?}");
        }
    }
}
