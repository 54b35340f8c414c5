//! The threat ring as glyphs. Up is ahead and down is behind, as on a map that turns with the player.

use super::canvas::Point;
use crate::{
    mesh::Tint,
    render::{Glyph, GlyphKind},
    settings::Hues,
};
use ashroot_sim::{
    bullet::Height,
    math::angle_delta,
    sight::{LOOKAHEAD_SECONDS, ThreatRing, ThreatMark},
};

/// The radius when the HUD has no `threat_ring` to take it from.
pub(super) const RADIUS: f32 = 112.0;
/// How far outside the ring a mark begins, as a share of the radius. It reaches the ring as its bullet arrives.
const APPROACH: f32 = 0.6;
/// How broad the track inside the ring is.
const TRACK: f32 = 19.0;

/// `yaw` is where the camera looks now, which may be ahead of the rules.
pub(super) fn draw(ring: &ThreatRing, yaw: f32, radius: f32, hues: Hues, glyphs: &mut Vec<Glyph>) {
    let mut put = |bearing: f32, distance: f32, glyph: &dyn Fn(Point) -> Glyph| {
        let angle = -angle_delta(yaw, bearing);
        glyphs.push(glyph(Point::new(angle.sin(), -angle.cos()) * distance).turned(angle));
    };
    for wind_up in ring.wind_ups() {
        let opacity = if wind_up.charge < 1.0 { 1.0 } else { 0.8 };
        put(wind_up.yaw, radius * (1.0 + APPROACH) + 26.0, &|at| {
            Glyph::new(GlyphKind::Diamond, at, [15.0; 2], hues.wind_up(), opacity).filled(wind_up.charge)
        });
    }
    // What will hit is drawn last, and so on top.
    let kinds =
        [false, true].into_iter().flat_map(|hits| ring.threats().filter(move |it| it.will_hit == hits));
    for &ThreatMark { yaw, height, seconds, will_hit, .. } in kinds {
        let (urgency, is_low) = ((1.0 - seconds / LOOKAHEAD_SECONDS).clamp(0.0, 1.0), height == Height::Low);
        let tint = if is_low { hues.low() } else { hues.high() };
        if will_hit {
            let size = 11.0 + 7.0 * urgency;
            let (kind, half_size) = if is_low {
                (GlyphKind::Pill, [size * 1.4, size * 0.34])
            } else {
                (GlyphKind::Chevron, [size, size * 0.5])
            };
            put(yaw, radius * (1.0 + APPROACH * (1.0 - urgency)) + half_size[1] + 4.0, &|at| {
                Glyph::new(kind, at, half_size, tint, (0.6 + 2.0 * urgency).min(1.0))
            });
        } else {
            put(yaw, radius - if is_low { 14.0 } else { 6.5 }, &|at| {
                Glyph::new(GlyphKind::Pill, at, [3.0 + 9.0 * urgency * urgency, 1.7], tint, 0.9)
            });
        }
    }
}

/// The dark track that near misses are marked on, so that they do not get lost among bullets.
pub(super) fn track(radius: f32, opacity: f32) -> Glyph {
    Glyph::new(GlyphKind::Band, Point::zeros(), [radius; 2], Tint::new(8, 6, 14), opacity)
        .filled(TRACK / radius.max(TRACK))
}
