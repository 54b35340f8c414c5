//! The threat ring, drawn as shapes. Up is ahead and down is behind, as on a map that turns with the player.

use super::frame::HudFrame;
use crate::{
    mesh::DrawColor,
    render::{OverlayShape, OverlayShapeKind},
    settings::ThreatColors,
    ui::widgets::{UiWriter, Widget},
};
use ashroot_core::math::angle_delta;
use ashroot_sim::{
    fairness::{Elevation, LOOKAHEAD_SECONDS, ThreatMark, ThreatRing},
    run::PlayerView,
};
use fyrox::core::algebra::Vector2;

/// The radius when the HUD has no widget `threat_ring` to take it from.
const DEFAULT_RADIUS: f32 = 112.0;
/// How far outside the ring a mark begins, as a fraction of the radius. It reaches the ring as its bullet arrives.
const APPROACH_FRACTION: f32 = 0.6;
/// The width of the dark track inside the ring. Near misses are marked on it, so that they are not lost among bullets.
const TRACK_WIDTH: f32 = 19.0;
const TRACK_COLOR: DrawColor = DrawColor::new(8, 6, 14);
/// A wind-up cannot hurt yet, so its mark has none of the colours of threats.
const WIND_UP_COLOR: DrawColor = DrawColor::new(226, 234, 230);

#[derive(Default)]
pub(super) struct ThreatRingWidget {
    track_opacity: f32,
}

impl ThreatRingWidget {
    /// `circle` is the widget that draws the ring itself, and gives it its size.
    pub fn update(
        &mut self,
        ui: UiWriter,
        circle: Widget,
        shapes: &mut Vec<OverlayShape>,
        view: PlayerView,
        frame: HudFrame,
    ) {
        let world = view.world();
        let width = ui.node(circle).map(|circle| circle.width()).filter(|width| width.is_finite());
        let radius = width.map_or(DEFAULT_RADIUS, |width| width / 2.0);
        // The ring is visible only while it has marks, and is darker the more it has.
        let mark_count = if world.outcome.is_none() { view.player().ring.mark_count() } else { 0 };
        let target_opacity = if mark_count == 0 { 0.0 } else { (0.2 + mark_count as f32 * 0.03).min(0.75) };
        self.track_opacity += (target_opacity - self.track_opacity).clamp(-frame.dt * 0.6, frame.dt * 4.0);
        ui.set_opacity(circle, self.track_opacity * 4.0);
        if self.track_opacity > 0.0 {
            let track = OverlayShape::new(
                OverlayShapeKind::Ring,
                Vector2::zeros(),
                [radius; 2],
                TRACK_COLOR,
                self.track_opacity,
            );
            shapes.push(track.with_fill(TRACK_WIDTH / radius.max(TRACK_WIDTH)));
        }
        if mark_count > 0 {
            draw_marks(&view.player().ring, frame.yaw, radius, frame.prompts.settings.palette, shapes);
        }
    }
}

fn draw_marks(
    ring: &ThreatRing,
    camera_yaw: f32,
    radius: f32,
    palette: ThreatColors,
    shapes: &mut Vec<OverlayShape>,
) {
    for wind_up in ring.wind_ups() {
        let angle = -angle_delta(camera_yaw, wind_up.yaw);
        let position = position_on_ring(angle, radius * (1.0 + APPROACH_FRACTION) + 26.0);
        let opacity = if wind_up.progress < 1.0 { 1.0 } else { 0.8 };
        let diamond =
            OverlayShape::new(OverlayShapeKind::Diamond, position, [15.0; 2], WIND_UP_COLOR, opacity);
        shapes.push(diamond.with_fill(wind_up.progress).with_angle(angle));
    }
    // The threats that will hit are drawn last, and so on top.
    for will_hit in [false, true] {
        for threat in ring.threats().filter(|threat| threat.will_hit == will_hit) {
            shapes.push(threat_mark(threat, camera_yaw, radius, palette));
        }
    }
}

/// A threat that will hit closes in from outside the ring. A near miss is a small mark on the track.
fn threat_mark(threat: &ThreatMark, camera_yaw: f32, radius: f32, palette: ThreatColors) -> OverlayShape {
    let angle = -angle_delta(camera_yaw, threat.yaw);
    let urgency = (1.0 - threat.seconds / LOOKAHEAD_SECONDS).clamp(0.0, 1.0);
    let color = if threat.elevation == Elevation::Low { palette.low_color() } else { palette.high_color() };
    let (kind, half_size, distance, opacity) = if threat.will_hit {
        let size = 11.0 + 7.0 * urgency;
        let (kind, half_size) = match threat.elevation {
            Elevation::Level => (OverlayShapeKind::Chevron, [size, size * 0.5]),
            Elevation::Low => (OverlayShapeKind::Pill, [size * 1.4, size * 0.34]),
            Elevation::Above => (OverlayShapeKind::Drop, [size; 2]),
        };
        let distance = radius * (1.0 + APPROACH_FRACTION * (1.0 - urgency)) + half_size[1] + 4.0;
        (kind, half_size, distance, (0.6 + 2.0 * urgency).min(1.0))
    } else {
        let line = [3.0 + 9.0 * urgency * urgency, 1.7];
        let (kind, half_size, inset) = match threat.elevation {
            Elevation::Level => (OverlayShapeKind::Pill, line, 6.5),
            Elevation::Low => (OverlayShapeKind::Pill, line, 14.0),
            Elevation::Above => (OverlayShapeKind::Drop, [3.5 + 2.5 * urgency; 2], TRACK_WIDTH / 2.0),
        };
        (kind, half_size, radius - inset, 0.9)
    };
    let mark = OverlayShape::new(kind, position_on_ring(angle, distance), half_size, color, opacity);
    // The arrow of a threat from above points down, wherever it is on the ring.
    if kind == OverlayShapeKind::Drop { mark } else { mark.with_angle(angle) }
}

/// `angle` runs clockwise from the top.
fn position_on_ring(angle: f32, distance: f32) -> Vector2<f32> {
    Vector2::new(angle.sin(), -angle.cos()) * distance
}
