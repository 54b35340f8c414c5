//! Draws a bullet's stages as a lane, and the legend of their colors.

use super::{
    axis::TimeAxis,
    lane_shapes::{LaneShapes, MARK_WIDTH, StageBox},
};
use crate::{
    panels::pattern::lanes::Lane,
    widgets::{Painter, colors},
};
use ashroot_sim::bullet::StageKind;
use fyrox::core::{color::Color, math::Rect};

// Sizes are in pixels.
pub const LANE_HEIGHT: f32 = 20.0;
const BOX_HEIGHT: f32 = 17.0;
/// About how wide a letter is.
pub const LETTER_WIDTH: f32 = 6.4;

/// The name and the color of each kind of stage.
const LOOKS: [(StageKind, &str, Color); 10] = [
    (StageKind::Wait, "Wait", Color::opaque(70, 80, 96)),
    (StageKind::Land, "Land", Color::opaque(112, 88, 58)),
    (StageKind::Speed, "Speed", Color::opaque(90, 170, 255)),
    (StageKind::Aim, "Aim", Color::opaque(255, 150, 60)),
    (StageKind::Turn, "Turn", Color::opaque(120, 210, 140)),
    (StageKind::Curve, "Curve", Color::opaque(200, 220, 90)),
    (StageKind::Drift, "Drift", Color::opaque(180, 150, 255)),
    (StageKind::Gravity, "Gravity", Color::opaque(90, 220, 220)),
    (StageKind::Fire, "Fire", colors::BULLET),
    (StageKind::Vanish, "Vanish", colors::TEXT),
];

/// Draws the kinds of stage that the lanes have, so that they end at `right`. Returns where they begin.
pub fn draw_legend(painter: &mut Painter, lanes: &[Lane], right: f32) -> f32 {
    let mut x = right;
    for (kind, name, color) in LOOKS.into_iter().rev() {
        if lanes.iter().any(|lane| lane.stages.iter().any(|stage| stage.kind == kind)) {
            let width = name.len() as f32 * LETTER_WIDTH + 8.0;
            x -= width + 13.0;
            painter.fill_rect(Rect::new(x, 6.0, 10.0, 10.0), color);
            painter.text(Rect::new(x + 13.0, 2.0, width, 18.0), name, colors::DIM);
        }
    }
    x
}

/// Draws a lane at the height `top`, with its name between `name_left` and the axis.
pub fn draw_lane(painter: &mut Painter, lane: &Lane, axis: &TimeAxis, name_left: f32, top: f32) {
    painter.text(
        Rect::new(name_left, top, axis.left - name_left - 4.0, BOX_HEIGHT),
        &lane.name,
        colors::TEXT,
    );
    // The line shows the bullet in flight, also after its last stage.
    let birth = axis.x_of(lane.birth).max(axis.left);
    let death = axis.x_of(lane.death).min(axis.right);
    painter.fill_rect(Rect::new(birth, top + BOX_HEIGHT / 2.0 - 1.0, death - birth, 1.0), colors::DIM);

    let LaneShapes { background, mut rows } = LaneShapes::new(&lane.stages, axis);
    for stage in &background {
        let is_covered = rows.iter().flatten().any(|other| other.overlap(stage) > MARK_WIDTH + 0.5);
        draw_box(painter, stage, top, BOX_HEIGHT, (!is_covered).then_some(colors::TEXT));
    }
    for row in &mut rows {
        // A mark is drawn over the longer stage that it touches.
        row.sort_by(|a, b| b.width().total_cmp(&a.width()));
    }
    for (index, row) in rows.iter().enumerate() {
        for stage in row {
            // A stage keeps to its own row only where another row has a stage at the same time.
            let mut other_rows = rows.iter().enumerate().filter(|(other, _)| *other != index);
            if other_rows.any(|(_, others)| others.iter().any(|other| other.overlap(stage) > 1.0)) {
                let height = BOX_HEIGHT / rows.len() as f32;
                draw_box(painter, stage, top + index as f32 * height, height, None);
            } else {
                draw_box(painter, stage, top, BOX_HEIGHT, Some(colors::BACKGROUND));
            }
        }
    }
}

/// With a `text_color`, a box that has room for its name shows it.
fn draw_box(painter: &mut Painter, stage: &StageBox, top: f32, height: f32, text_color: Option<Color>) {
    let Some(&(_, name, color)) = LOOKS.iter().find(|(kind, ..)| *kind == stage.kind) else { return };
    let rect = Rect::new(stage.left, top, (stage.width() - 1.0).max(MARK_WIDTH), height);
    painter.fill_rect(rect, color);
    if let Some(text_color) = text_color
        && stage.width() > name.len() as f32 * LETTER_WIDTH + 4.0
    {
        painter.centered_text(rect, name, text_color);
    }
}
