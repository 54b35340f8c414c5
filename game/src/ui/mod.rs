//! The screens. Their layout is in `data/ui/`; the game finds widgets there by name and fills them.

mod action;
mod canvas;
mod chart;
mod cues;
mod deck;
mod entries;
mod floor_map;
mod gear;
mod graph;
mod hud;
mod icon;
mod journal;
mod map;
mod menus;
mod minimap;
mod notice;
mod objective;
mod offer;
mod pictures;
mod ring;
mod screen;
mod title;
mod verdict;
mod ware;

pub(crate) use action::{Action, Order};
pub(crate) use deck::{Bar, Deck, Touch};
pub use floor_map::floor_map;
pub(crate) use hud::Hud;
pub(crate) use icon::Icons;
pub use icon::icon;
pub(crate) use journal::{Journal, Tab};
pub(crate) use menus::{DIFFICULTIES, MODES, Menus, Scene, Standing};
pub(crate) use notice::Notice;
pub use pictures::screen_pictures;
pub(crate) use screen::release_keyboard;
pub(crate) use title::MOST_TROUBLES;

use fyrox::{graph::SceneGraph, gui::UserInterface};

/// The stem of each `.ui` file, and the widgets that the game needs in it besides `frame`.
pub(crate) const SCREENS: [(&str, &[&[&str]]); 9] = [
    ("hud", &[hud::WIDGETS, offer::WIDGETS, minimap::WIDGETS]),
    ("map", &[map::WIDGETS]),
    ("console", &[hud::CONSOLE_WIDGETS]),
    ("title", &[menus::TITLE_WIDGETS]),
    ("journal", &[journal::WIDGETS]),
    ("replay", &[deck::WIDGETS]),
    ("pause", &[menus::PAUSE_WIDGETS]),
    ("death", &[menus::ENDING_WIDGETS]),
    ("victory", &[menus::ENDING_WIDGETS]),
];

/// The widgets that the screen `stem` should have and lacks.
pub(crate) fn missing_widgets(stem: &str, ui: &UserInterface) -> impl Iterator<Item = &'static str> {
    let lists = SCREENS.into_iter().filter(move |(name, _)| *name == stem).map(|(_, lists)| lists);
    let needed = lists.flat_map(|lists| lists.iter().copied().flatten().copied().chain([screen::FRAME]));
    needed.filter(|name| ui.find_by_name_from_root(name).is_none())
}
