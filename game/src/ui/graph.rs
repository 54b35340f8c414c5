//! The frame-time graph that F3 shows.

use super::canvas::Point;
use crate::{
    mesh::Tint,
    render::{Glyph, GlyphKind},
    timing::Frame,
};

/// How many frames it has room for, a bar each.
const BARS: usize = 150;
const BAR: f32 = 2.0;
const HEIGHT: f32 = 100.0;
/// From the window's top left corner to the graph's.
const INSET: Point = Point::new(24.0, 24.0);
/// Milliseconds at its foot and its top. The scale between them is logarithmic, so that it suits any machine.
const RANGE: (f32, f32) = (0.1, 200.0);
/// The game's own share of a frame should stay under the first line, and the whole under the second.
const LINES: [f32; 2] = [4.0, 1000.0 / 60.0];
const OWN: Tint = Tint::new(110, 205, 235);
const WHOLE: Tint = Tint::new(150, 156, 160);

/// Draws the last frames in a window of `size`, and returns the caption.
pub(super) fn draw(frames: &[Frame], size: Point, glyphs: &mut Vec<Glyph>) -> String {
    let frames = &frames[frames.len().saturating_sub(BARS)..];
    let (foot, width) = (INSET + Point::y() * HEIGHT - size / 2.0, BARS as f32 * BAR);
    let height = |ms: f32| ((ms / RANGE.0).ln() / (RANGE.1 / RANGE.0).ln()).clamp(0.01, 1.0) * HEIGHT;
    let mut block = |x: f32, y: f32, size: Point, tint, opacity| {
        let middle = foot + Point::new(x + size.x / 2.0, -y - size.y / 2.0);
        glyphs.push(Glyph::new(GlyphKind::Block, middle, (size / 2.0).into(), tint, opacity));
    };
    block(-6.0, -66.0, Point::new(width + 12.0, HEIGHT + 72.0), Tint::new(8, 12, 16), 0.8);
    for (index, frame) in frames.iter().enumerate() {
        for (ms, tint, opacity) in [(frame.whole_ms, WHOLE, 0.55), (frame.own_ms, OWN, 1.0)] {
            block(index as f32 * BAR, 0.0, Point::new(BAR, height(ms)), tint, opacity);
        }
    }
    for ms in LINES {
        block(0.0, height(ms), Point::new(width, 1.0), Tint::new(255, 240, 200), 0.7);
    }
    let Some(last) = frames.last() else { return String::new() };
    let figures = |of: fn(&Frame) -> f32| {
        let mean = frames.iter().map(of).sum::<f32>() / frames.len() as f32;
        format!("{mean:.1} ms, at worst {:.1}", frames.iter().map(of).fold(0.0, f32::max))
    };
    format!(
        "Frame (grey)  {}\nGame (blue)  {}\n{} draws      Lines at 4 and 16.7 ms",
        figures(|frame| frame.whole_ms),
        figures(|frame| frame.own_ms),
        last.draws
    )
}
