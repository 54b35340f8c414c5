//! The threat ring, drawn as arcs round the crosshair. Up is ahead and down is behind, as on a map that turns with
//! the player. The arcs bend with the ring and keep their distance from it, so none looks like a thing that flies.

use super::frame::HudFrame;
use crate::{
    mesh::DrawColor,
    render::{OverlayShape, OverlayShapeKind},
    settings::ThreatColors,
    ui::widgets::{UiWriter, Widget},
};
use ashroot_core::math::angle_delta;
use ashroot_sim::{
    fairness::{Elevation, LOOKAHEAD_SECONDS, ThreatMark, WindUpMark},
    run::PlayerView,
};
use fyrox::core::algebra::Vector2;
use std::f32::consts::PI;

/// The radius when the HUD has no widget `threat_ring` to take it from.
const DEFAULT_RADIUS: f32 = 200.0;
/// Each elevation has a lane of its own, so that no mark hides one of another kind. Those of hits lie outside the
/// ring, and those of near misses inside it.
const HIT_LANE_WIDTH: f32 = 21.0;
const NEAR_MISS_LANE_WIDTH: f32 = 8.0;
/// How far outside the ring the arc of a wind-up lies.
const WIND_UP_DISTANCE: f32 = 64.0;
/// A wind-up cannot hurt yet, so its arc has none of the colours of threats. The arrows on arcs are pale too.
const PALE: DrawColor = DrawColor::new(240, 244, 236);

#[derive(Default)]
pub(super) struct ThreatRingWidget {
    circle_opacity: f32,
}

/// Where the ring is drawn, and in which colours.
#[derive(Clone, Copy)]
struct RingLayout {
    camera_yaw: f32,
    radius: f32,
    palette: ThreatColors,
}

impl ThreatRingWidget {
    /// `circle` is the widget that gives the ring its size. It is shown while the ring has marks, so that
    /// none is taken for a thing in the world.
    pub fn update(
        &mut self,
        ui: UiWriter,
        circle: Widget,
        shapes: &mut Vec<OverlayShape>,
        view: PlayerView,
        frame: HudFrame,
    ) {
        let ring = &view.player().ring;
        let is_playing = view.world().outcome.is_none();
        let has_marks = is_playing && (ring.threats().next().is_some() || !ring.wind_ups().is_empty());
        let change = if has_marks { 8.0 } else { -3.0 };
        self.circle_opacity = (self.circle_opacity + change * frame.dt).clamp(0.0, 1.0);
        ui.set_opacity(circle, self.circle_opacity);
        if is_playing {
            let width = ui.node(circle).map(|circle| circle.width()).filter(|width| width.is_finite());
            let layout = RingLayout {
                camera_yaw: frame.yaw,
                radius: width.map_or(DEFAULT_RADIUS, |width| width / 2.0),
                palette: frame.prompts.settings.palette,
            };
            let threats: Vec<ThreatMark> = ring.threats().copied().collect();
            layout.draw_marks(&threats, ring.wind_ups(), shapes);
        }
    }
}

impl RingLayout {
    fn draw_marks(self, threats: &[ThreatMark], wind_ups: &[WindUpMark], shapes: &mut Vec<OverlayShape>) {
        shapes.extend(wind_ups.iter().map(|wind_up| self.wind_up_arc(wind_up)));
        for threat in threats {
            if threat.will_hit {
                self.draw_hit(threat, shapes);
            } else {
                shapes.push(self.near_miss_arc(threat));
            }
        }
    }

    fn wind_up_arc(self, wind_up: &WindUpMark) -> OverlayShape {
        let angle = self.angle_of(wind_up.yaw);
        let position = position_on_ring(angle, self.radius + WIND_UP_DISTANCE);
        let opacity = if wind_up.progress < 1.0 { 1.0 } else { 0.7 };
        OverlayShape::new(OverlayShapeKind::FillingArc, position, [36.0, 4.0], PALE, opacity)
            .with_angle(angle)
            .with_fill(wind_up.progress)
    }

    /// The arc of a threat that will hit grows longer and thicker until the threat arrives.
    fn draw_hit(self, threat: &ThreatMark, shapes: &mut Vec<OverlayShape>) {
        let urgency = urgency(threat);
        let distance = self.radius + lane(threat.elevation) * HIT_LANE_WIDTH;
        let half_size = [24.0 + 22.0 * urgency, 2.5 + 2.5 * urgency];
        let opacity = (0.75 + urgency).min(1.0);
        // An upright arrow says to jump, or that the threat comes down. A chevron points down until it is turned.
        let (kind, arrow_angle) = match threat.elevation {
            Elevation::Level => (OverlayShapeKind::PointedArc, None),
            Elevation::Low => (OverlayShapeKind::SplitArc, Some(PI)),
            Elevation::Above => (OverlayShapeKind::SplitArc, Some(0.0)),
        };
        shapes.push(self.arc(kind, threat, distance, half_size, opacity));
        if let Some(angle) = arrow_angle {
            let position = position_on_ring(self.angle_of(threat.yaw), distance);
            let arrow = OverlayShape::new(OverlayShapeKind::Chevron, position, [7.0, 4.0], PALE, opacity);
            shapes.push(arrow.with_angle(angle));
        }
    }

    fn near_miss_arc(self, threat: &ThreatMark) -> OverlayShape {
        let urgency = urgency(threat);
        let distance = self.radius - (3.5 - lane(threat.elevation)) * NEAR_MISS_LANE_WIDTH;
        let is_from_above = threat.elevation == Elevation::Above;
        let kind = if is_from_above { OverlayShapeKind::SplitArc } else { OverlayShapeKind::Arc };
        self.arc(kind, threat, distance, [28.0, 1.7], 0.6 + 0.4 * urgency)
    }

    fn arc(
        self,
        kind: OverlayShapeKind,
        threat: &ThreatMark,
        distance: f32,
        half_size: [f32; 2],
        opacity: f32,
    ) -> OverlayShape {
        let angle = self.angle_of(threat.yaw);
        let is_low = threat.elevation == Elevation::Low;
        let color = if threat.is_heavy {
            self.palette.heavy_color()
        } else if is_low {
            self.palette.low_color()
        } else {
            self.palette.high_color()
        };
        OverlayShape::new(kind, position_on_ring(angle, distance), half_size, color, opacity)
            .with_angle(angle)
    }

    /// Radians clockwise from the top of the ring.
    fn angle_of(self, yaw: f32) -> f32 {
        -angle_delta(self.camera_yaw, yaw)
    }
}

/// From 0 when a threat is first marked to 1 when it arrives.
fn urgency(threat: &ThreatMark) -> f32 {
    (1.0 - threat.seconds / LOOKAHEAD_SECONDS).clamp(0.0, 1.0)
}

/// The lanes are counted outwards.
fn lane(elevation: Elevation) -> f32 {
    match elevation {
        Elevation::Low => 0.0,
        Elevation::Level => 1.0,
        Elevation::Above => 2.0,
    }
}

/// `angle` runs clockwise from the top.
fn position_on_ring(angle: f32, distance: f32) -> Vector2<f32> {
    Vector2::new(angle.sin(), -angle.cos()) * distance
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_core::time::Ticks;

    const LAYOUT: RingLayout =
        RingLayout { camera_yaw: 0.0, radius: DEFAULT_RADIUS, palette: ThreatColors::Standard };

    #[test]
    fn every_mark_of_a_full_ring_has_a_place_of_its_own_away_from_the_crosshair() {
        let mut threats = Vec::new();
        let mut wind_ups = Vec::new();
        for sector in 0..16 {
            let yaw = sector as f32 * PI / 8.0;
            wind_ups.push(WindUpMark { yaw, progress: 0.5 });
            for elevation in [Elevation::Low, Elevation::Level, Elevation::Above] {
                for will_hit in [false, true] {
                    let shown = Ticks(0);
                    threats.push(ThreatMark {
                        yaw,
                        elevation,
                        seconds: 0.5,
                        will_hit,
                        shown,
                        is_bullet: true,
                        is_heavy: false,
                    });
                }
            }
        }
        let mut shapes = Vec::new();
        LAYOUT.draw_marks(&threats, &wind_ups, &mut shapes);
        let mut places: Vec<Vector2<f32>> = Vec::new();
        for position in shapes.iter().map(OverlayShape::position) {
            assert!(position.norm() > 0.8 * DEFAULT_RADIUS, "{position:?}");
            if places.iter().all(|place| (place - position).norm() > 4.0) {
                places.push(position);
            }
        }
        assert_eq!(places.len(), threats.len() + wind_ups.len());
    }
}
