//! All the sheets, fitted to the window, and the buttons on those that are on show.

use super::{
    Layers, Sheet,
    canvas::Point,
    screen::{Pen, Screen},
};
use crate::assets::Library;
use fyrox::{core::math::Rect, gui::UiContainer};
use strum::VariantArray;

/// Screens are laid out for this size, and scaled to the window.
const LAYOUT: Point = Point::new(1120.0, 720.0);
/// What lies along the window's edges still fits when it is scaled up until the window is this large.
const TIGHTEST: Point = Point::new(1000.0, 570.0);

pub(crate) struct Sheets {
    screens: Vec<Screen>,
    layers: Option<Layers>,
    size: Point,
    ui_scale: f32,
}

/// Pixels for each unit of the layout, in a window of `size`.
pub(crate) fn scale_for(size: Point) -> f32 {
    size.component_div(&LAYOUT).min().max(0.05)
}

impl Sheets {
    pub fn new(library: &Library, uis: &mut UiContainer) -> Self {
        let pictures = super::screen_pictures();
        let add = |&sheet: &Sheet| Screen::read(sheet, library, &pictures, uis.add(Default::default()), uis);
        Self { screens: Sheet::VARIANTS.iter().map(add).collect(), layers: None, size: LAYOUT, ui_scale: 1.0 }
    }

    /// Each keeps its place in the order of drawing.
    pub fn read_again(&mut self, library: &Library, uis: &mut UiContainer) {
        let pictures = super::screen_pictures();
        for (screen, &sheet) in self.screens.iter_mut().zip(Sheet::VARIANTS) {
            *screen = Screen::read(sheet, library, &pictures, screen.handle, uis);
        }
    }

    pub fn pen<'a>(&'a self, sheet: Sheet, uis: &'a UiContainer) -> Pen<'a> {
        self.screens[sheet as usize].pen(uis)
    }

    /// Menus fill the window as it is, so the player's scale can only make them smaller.
    pub fn scale(&self, sheet: Sheet) -> f32 {
        let most = match sheet {
            Sheet::Hud | Sheet::Lesson | Sheet::Subtitle | Sheet::Replay | Sheet::Console => TIGHTEST,
            _ => LAYOUT,
        };
        (scale_for(self.size) * self.ui_scale).min(self.size.component_div(&most).min()).max(0.03)
    }

    /// The window, in the units of a sheet.
    pub fn size(&self, sheet: Sheet) -> Point {
        self.size / self.scale(sheet)
    }

    /// Call it first in a frame.
    pub fn fit(&mut self, size: Point, ui_scale: f32) {
        (self.size, self.ui_scale) = (size, ui_scale);
    }

    /// Call it last in a frame. `without` is left out, though its layer is on show.
    pub fn present(&mut self, uis: &mut UiContainer, layers: Layers, without: Option<Sheet>) {
        self.layers = Some(layers);
        for (screen, &sheet) in self.screens.iter().zip(Sheet::VARIANTS) {
            screen.present(uis, layers.shows(sheet) && Some(sheet) != without, self.size, self.scale(sheet));
        }
    }

    /// As of the last frame, with their places in pixels. There are none until `open` has been drawn.
    pub fn buttons<'a>(&'a self, uis: &'a UiContainer, open: crate::ScreenName) -> Vec<(&'a str, Rect<f32>)> {
        let is_shown =
            |sheet: Sheet| self.layers.is_some_and(|layers| layers.open == open && layers.shows(sheet));
        let shown = Sheet::VARIANTS.iter().filter(|sheet| is_shown(**sheet));
        shown.flat_map(|&sheet| self.pen(sheet, uis).buttons()).collect()
    }
}
