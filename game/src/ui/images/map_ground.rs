//! Paints the known ground of a floor as smooth shapes with a rim.

use super::canvas::{Canvas, Point};
use crate::mesh::DrawColor;

const OUTLINE_COLOR: DrawColor = DrawColor::new(8, 11, 15);
/// The smoothed cover falls from 1 to 0 across an edge. The outline, the rim and the fill begin at these.
const OUTLINE_COVER: f32 = 0.14;
const RIM_COVER: f32 = 0.36;
const FILL_COVER: f32 = 0.74;
/// By about how much the cover changes in a metre, at an edge.
const COVER_PER_METRE: f32 = 0.45;

/// Where two meet, the rim has the color of the later one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ground {
    Unvisited,
    Corridor,
    Visited,
    Current,
}

/// The ground of each square metre, in rows from north to south.
pub(super) struct GroundGrid {
    pub size: usize,
    pub tiles: Vec<Option<Ground>>,
}

impl Ground {
    fn fill_and_rim(self) -> (DrawColor, DrawColor) {
        match self {
            Self::Unvisited => (DrawColor::new(24, 31, 39), DrawColor::new(104, 116, 122)),
            Self::Corridor => (DrawColor::new(62, 80, 88), DrawColor::new(176, 170, 146)),
            Self::Visited => (DrawColor::new(58, 84, 94), DrawColor::new(205, 191, 156)),
            Self::Current => (DrawColor::new(38, 116, 118), DrawColor::new(247, 220, 138)),
        }
    }
}

impl GroundGrid {
    /// The grid fills the canvas.
    pub fn paint(&self, pixels: u32) -> Canvas {
        let cover = self.smoothed_cover();
        let cover_per_pixel = COVER_PER_METRE * self.size as f32 / pixels as f32;
        Canvas::from_fn(pixels, |point| {
            let position = (point.add_scalar(1.0) / 2.0 * self.size as f32).add_scalar(-0.5);
            let [x, y] = [position.x, position.y].map(|axis| (axis as usize).min(self.size - 2));
            let corners = [0, 1, self.size, self.size + 1].map(|offset| y * self.size + x + offset);
            let share = position - Point::new(x as f32, y as f32);
            let [a, b, c, d] = corners.map(|index| cover[index]);
            let here = (a + (b - a) * share.x) * (1.0 - share.y) + (c + (d - c) * share.x) * share.y;
            let passed = |edge: f32| (0.5 + (here - edge) / cover_per_pixel).clamp(0.0, 1.0);
            let ground = corners.iter().filter_map(|&index| self.tiles[index]).max();
            let (fill, rim) = ground.map_or((OUTLINE_COLOR, OUTLINE_COLOR), Ground::fill_and_rim);
            (
                OUTLINE_COLOR.mixed(rim, passed(RIM_COVER)).mixed(fill, passed(FILL_COVER)),
                passed(OUTLINE_COVER),
            )
        })
    }

    /// How much ground there is round each tile, from 0 to 1. Blurring rounds corners, and closes holes of one tile.
    fn smoothed_cover(&self) -> Vec<f32> {
        let mut cover: Vec<f32> =
            self.tiles.iter().map(|tile| if tile.is_some() { 1.0 } else { 0.0 }).collect();
        for step in [1, self.size] {
            let at = |index: usize| cover.get(index).copied().unwrap_or_default();
            cover = (0..cover.len())
                .map(|index| (at(index.wrapping_sub(step)) + 2.0 * at(index) + at(index + step)) / 4.0)
                .collect();
        }
        cover
    }
}
