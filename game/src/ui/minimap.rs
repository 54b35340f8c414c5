//! The part of the chart that is round the player.

use super::{canvas::Point, chart::Chart, screen::Pen};
use ashroot_sim::run::Run;
use fyrox::{core::math::Rect, gui::image::ImageMessage};
use std::f32::consts::PI;

pub(super) const WIDGETS: &[&str] = &["minimap", "map_arrow"];
/// Metres across it.
const SPAN: f32 = 130.0;

pub(super) fn update(pen: Pen, chart: &Chart, run: &Run, yaw: f32) {
    let middle = chart.frame.place(run.world().player.body.feet).add_scalar(1.0) / 2.0;
    let size = Point::repeat(SPAN / 2.0 / chart.frame.reach);
    pen.picture("minimap", Some(chart.texture.clone()));
    pen.send("minimap", ImageMessage::UvRect(Rect { position: middle - size / 2.0, size }));
    pen.turn("map_arrow", PI - yaw, Point::zeros());
}
