//! In a death review, draws the path of the threat that killed the player.

use crate::{
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
};
use ashroot_core::{
    math::{Vec3, heading, up},
    time::Ticks,
};
use ashroot_save::recording::DeathReview;
use ashroot_sim::{event::ThreatKind, run::PlayerView};
use std::f32::consts::TAU;

/// Nothing else has this colour, so the one bullet stands out among a thousand.
const TRACE_COLOR: DrawColor = DrawColor::new(255, 240, 120);
/// Billboards within this many metres of the fatal bullet count as part of it, and are not dimmed.
const UNDIMMED_RADIUS: f32 = 0.25;

/// The path is solid as far as the threat has come at `now`, and dashed from there to where it hit.
/// If a bullet killed the player, `dim_others` makes every other billboard fainter.
pub(crate) fn draw_death_trace(
    review: &DeathReview,
    view: PlayerView,
    now: Ticks,
    dim_others: bool,
    billboards: &mut Vec<Billboard>,
) {
    let threat_position = view.threat_position(review.killer.threat);
    if dim_others && review.killer.kind == ThreatKind::Bullet {
        for billboard in billboards.iter_mut() {
            if threat_position
                .is_none_or(|position| (position - billboard.position()).norm() > UNDIMMED_RADIUS)
            {
                billboard.scale_opacity(0.3);
            }
        }
    }
    let Some(&(_, path_end)) = review.path.last() else { return };
    for (index, pair) in review.path.windows(2).enumerate() {
        let (_, from) = pair[0];
        let (tick, to) = pair[1];
        let is_past = tick <= now;
        let is_on_dash = index % 6 < 3;
        if from != to && (is_past || is_on_dash) {
            let opacity = if is_past { 1.0 } else { 0.7 };
            billboards.push(Billboard::line(from, to, 0.05, TRACE_COLOR, opacity));
        }
    }
    // A laser, a blast or a quake hits from a distance, so a thin line joins its path to the player.
    if (path_end - review.impact).norm() > 1.5 {
        billboards.push(Billboard::line(path_end, review.impact, 0.025, TRACE_COLOR, 0.7));
    }
    billboards.push(Billboard::new(BillboardKind::FlatRing, review.impact - up(0.8), 0.6, TRACE_COLOR, 0.9));
    if let Some(position) = threat_position {
        draw_halo(position, billboards);
    }
}

/// Draws two crossed rings, so that one of them is seen from any side.
fn draw_halo(center: Vec3, billboards: &mut Vec<Billboard>) {
    let ring_point = |index: u32| heading(index as f32 * TAU / 16.0) * 0.65;
    for index in 0..16 {
        let from = ring_point(index);
        let to = ring_point(index + 1);
        billboards.push(Billboard::line(center + from, center + to, 0.025, TRACE_COLOR, 1.0));
        billboards.push(Billboard::line(center + from.xzy(), center + to.xzy(), 0.025, TRACE_COLOR, 1.0));
    }
}
