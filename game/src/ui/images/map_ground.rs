//! Paints the known ground of a floor as smooth shapes with a rim. High ground is lighter, and pits and walls are darker.

use super::canvas::{Canvas, Point};
use crate::mesh::DrawColor;

const OUTLINE_COLOR: DrawColor = DrawColor::new(8, 11, 15);
const HIGH_COLOR: DrawColor = DrawColor::new(214, 226, 214);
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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Relief {
    NoGround,
    Level,
    High,
}

/// The ground of each square metre, in rows from north to south.
pub(super) struct GroundGrid {
    pub size: usize,
    pub tiles: Vec<Option<(Ground, Relief)>>,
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
        // Blurring rounds corners, and closes holes of one tile.
        let cover = self.blurred(|tile| if tile.is_some() { 1.0 } else { 0.0 });
        let relief = self.blurred(|tile| match tile {
            Some((_, Relief::NoGround)) => -1.0,
            Some((_, Relief::High)) => 1.0,
            Some((_, Relief::Level)) | None => 0.0,
        });
        let cover_per_pixel = COVER_PER_METRE * self.size as f32 / pixels as f32;
        Canvas::from_fn(pixels, |point| {
            let position = (point.add_scalar(1.0) / 2.0 * self.size as f32).add_scalar(-0.5);
            let [x, y] = [position.x, position.y].map(|axis| (axis as usize).min(self.size - 2));
            let corners = [0, 1, self.size, self.size + 1].map(|offset| y * self.size + x + offset);
            let share = position - Point::new(x as f32, y as f32);
            let sample = |values: &[f32]| {
                let [a, b, c, d] = corners.map(|index| values[index]);
                (a + (b - a) * share.x) * (1.0 - share.y) + (c + (d - c) * share.x) * share.y
            };
            let (here, relief) = (sample(&cover), sample(&relief));
            let passed = |edge: f32| (0.5 + (here - edge) / cover_per_pixel).clamp(0.0, 1.0);
            let ground =
                corners.iter().filter_map(|&index| self.tiles[index]).map(|(ground, _)| ground).max();
            let (fill, rim) = ground.map_or((OUTLINE_COLOR, OUTLINE_COLOR), Ground::fill_and_rim);
            let strength = (0.5 + (relief.abs() - 0.5) / cover_per_pixel).clamp(0.0, 1.0);
            let fill = if relief > 0.0 {
                fill.mixed(HIGH_COLOR, 0.36 * strength)
            } else {
                fill.mixed(OUTLINE_COLOR, 0.62 * strength)
            };
            (
                OUTLINE_COLOR.mixed(rim, passed(RIM_COVER)).mixed(fill, passed(FILL_COVER)),
                passed(OUTLINE_COVER),
            )
        })
    }

    /// A value for each tile, averaged with those round it.
    fn blurred(&self, value: impl Fn(&Option<(Ground, Relief)>) -> f32) -> Vec<f32> {
        let mut cover: Vec<f32> = self.tiles.iter().map(value).collect();
        for step in [1, self.size] {
            let at = |index: usize| cover.get(index).copied().unwrap_or_default();
            cover = (0..cover.len())
                .map(|index| (at(index.wrapping_sub(step)) + 2.0 * at(index) + at(index + step)) / 4.0)
                .collect();
        }
        cover
    }
}
