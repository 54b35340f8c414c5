//! The screens. Their layout is in `data/ui/`; the game finds widgets there by name and fills them.
//!
//! They read the run and its events, and answer with an [`Action`]. The rules know nothing of them.

mod action;
mod backcloth;
mod canvas;
mod chart;
mod copies;
mod cues;
mod deck;
mod dials;
mod floor_map;
mod focus;
mod gear;
mod graph;
mod hud;
mod icon;
mod journal;
mod layers;
mod list;
mod map;
mod menus;
mod minimap;
mod notice;
mod objective;
mod offer;
mod pictures;
mod rich;
mod ring;
mod scene;
mod screen;
mod screen_name;
mod settings;
mod sheets;
mod signs;
mod talk;
mod title;
mod verdict;
mod vitals;
mod ware;

pub(crate) use action::{Action, Order};
pub(crate) use backcloth::Backcloth;
pub(crate) use deck::{Bar, Deck, Touch};
pub use floor_map::floor_map;
pub(crate) use focus::button_at;
pub(crate) use hud::{Glance, Hud};
pub(crate) use icon::Icons;
pub use icon::icon;
pub(crate) use journal::{Journal, Tab};
pub(crate) use layers::{Layers, Sheet};
pub(crate) use menus::{DIFFICULTIES, MODES, Menus};
pub(crate) use notice::Notice;
pub use pictures::screen_pictures;
pub(crate) use scene::{Scene, Standing};
pub(crate) use screen::Pen;
pub use screen_name::ScreenName;
pub(crate) use settings::Board;
pub(crate) use sheets::Sheets;
pub(crate) use talk::{lesson, subtitle};
pub(crate) use title::MOST_TROUBLES;

use crate::{input::Prompts, mesh::Tint};
use fyrox::{graph::SceneGraph, gui::UserInterface};
use strum::VariantArray;

impl Sheet {
    /// The widgets that the game needs in it, besides `frame`.
    fn widgets(self) -> &'static [&'static [&'static str]] {
        match self {
            Self::Hud => &[hud::WIDGETS, offer::WIDGETS, minimap::WIDGETS],
            Self::Lesson => &[talk::LESSON_WIDGETS],
            Self::Replay => &[deck::WIDGETS],
            Self::Console => &[&["console_log", "console_line"]],
            Self::Title => &[menus::TITLE_WIDGETS],
            Self::Pause => &[menus::PAUSE_WIDGETS],
            Self::Death | Self::Victory => &[menus::ENDING_WIDGETS],
            Self::Settings => &[settings::WIDGETS],
            Self::Journal => &[journal::WIDGETS],
            Self::Pages => &[journal::PAGE_WIDGETS],
            Self::Map => &[map::WIDGETS],
            Self::Equipment => &[journal::EQUIPMENT_WIDGETS],
            Self::Subtitle => &[talk::SUBTITLE_WIDGETS],
        }
    }

    /// The widgets that are copied, and how many there are to be of each.
    fn copies(self) -> &'static [(&'static str, usize)] {
        match self {
            Self::Settings => &const { [("tab", dials::PAGES.len()), ("row", settings::ROWS)] },
            Self::Journal => &[("tab", 7)],
            Self::Map => &[("sign", map::SIGNS)],
            Self::Pages => &[("row", journal::ROWS)],
            _ => &[],
        }
    }

    /// The stems of all their files.
    pub(crate) fn stems() -> impl Iterator<Item = &'static str> {
        Self::VARIANTS.iter().map(<&str>::from)
    }
}

/// The widgets that the screen `stem` should have and lacks.
pub(crate) fn missing_widgets(stem: &str, ui: &UserInterface) -> impl Iterator<Item = &'static str> {
    let sheets = Sheet::VARIANTS.iter().filter(move |sheet| <&str>::from(*sheet) == stem);
    let needed =
        sheets.flat_map(|sheet| sheet.widgets().iter().copied().flatten().copied().chain([screen::FRAME]));
    needed.filter(|name| ui.find_by_name_from_root(name).is_none())
}

/// Rich text, with the player's keys in the place of each `{control}`, in gold.
fn keyed(prompts: Prompts, text: &str) -> String {
    prompts.fill_as(text, |key| rich::colored(Tint::new(244, 208, 124), key))
}

/// Rich text in the grey of labels.
fn dim(text: &str) -> String {
    rich::colored(Tint::new(160, 174, 178), text)
}
