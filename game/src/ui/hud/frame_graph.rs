//! The frame-time graph that F3 shows.

use crate::{
    mesh::DrawColor,
    render::{OverlayShape, OverlayShapeKind},
    timing::FrameTiming,
};
use fyrox::core::algebra::Vector2;

/// Each frame is one bar.
const MAX_BARS: usize = 150;
const BAR_WIDTH: f32 = 2.0;
const WIDTH: f32 = MAX_BARS as f32 * BAR_WIDTH;
const HEIGHT: f32 = 100.0;
/// The offset from the window's top left corner to the graph's.
const MARGIN: Vector2<f32> = Vector2::new(24.0, 24.0);
/// The times at the bottom and the top. The scale between them is logarithmic, so that it suits any machine.
const MIN_MS: f32 = 0.1;
const MAX_MS: f32 = 200.0;
/// The game's own part of a frame should stay under the first line, and the whole frame under the second.
const BUDGET_LINES_MS: [f32; 2] = [4.0, 1000.0 / 60.0];
const BACKGROUND_COLOR: DrawColor = DrawColor::new(8, 12, 16);
const GAME_TIME_COLOR: DrawColor = DrawColor::new(110, 205, 235);
const FRAME_TIME_COLOR: DrawColor = DrawColor::new(150, 156, 160);
const BUDGET_LINE_COLOR: DrawColor = DrawColor::new(255, 240, 200);

/// Draws the latest frames, and returns the caption.
pub(super) fn draw(
    frames: &[FrameTiming],
    window_size: Vector2<f32>,
    shapes: &mut Vec<OverlayShape>,
) -> String {
    let frames = &frames[frames.len().saturating_sub(MAX_BARS)..];
    // Shapes are positioned from the center of the window.
    let bottom_left = MARGIN + Vector2::y() * HEIGHT - window_size / 2.0;
    let mut draw_rectangle = |left: f32, bottom: f32, size: Vector2<f32>, color, opacity| {
        let center = bottom_left + Vector2::new(left + size.x / 2.0, -bottom - size.y / 2.0);
        shapes.push(OverlayShape::new(
            OverlayShapeKind::Rectangle,
            center,
            (size / 2.0).into(),
            color,
            opacity,
        ));
    };
    draw_rectangle(-6.0, -66.0, Vector2::new(WIDTH + 12.0, HEIGHT + 72.0), BACKGROUND_COLOR, 0.8);
    for (index, frame) in frames.iter().enumerate() {
        let left = index as f32 * BAR_WIDTH;
        draw_rectangle(
            left,
            0.0,
            Vector2::new(BAR_WIDTH, bar_height(frame.whole_ms)),
            FRAME_TIME_COLOR,
            0.55,
        );
        draw_rectangle(left, 0.0, Vector2::new(BAR_WIDTH, bar_height(frame.own_ms)), GAME_TIME_COLOR, 1.0);
    }
    for ms in BUDGET_LINES_MS {
        draw_rectangle(0.0, bar_height(ms), Vector2::new(WIDTH, 1.0), BUDGET_LINE_COLOR, 0.7);
    }
    let Some(last) = frames.last() else { return String::new() };
    format!(
        "Frame (grey)  {}\nGame (blue)  {}\n{} draws      Lines at 4 and 16.7 ms",
        mean_and_worst(frames, |frame| frame.whole_ms),
        mean_and_worst(frames, |frame| frame.own_ms),
        last.draw_calls
    )
}

fn bar_height(ms: f32) -> f32 {
    ((ms / MIN_MS).ln() / (MAX_MS / MIN_MS).ln()).clamp(0.01, 1.0) * HEIGHT
}

fn mean_and_worst(frames: &[FrameTiming], ms_of: fn(&FrameTiming) -> f32) -> String {
    let mean = frames.iter().map(ms_of).sum::<f32>() / frames.len() as f32;
    let worst = frames.iter().map(ms_of).fold(0.0, f32::max);
    format!("{mean:.1} ms, at worst {worst:.1}")
}
