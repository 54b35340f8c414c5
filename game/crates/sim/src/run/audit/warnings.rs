//! Checks the fairness rule. It reads no counter, constant or verdict of the rule: it works out for itself where each
//! threat is in the player's view, and takes the threat ring as the HUD gets it.

use crate::{event::Event, run::PlayerView, special_attack::SpecialAttackKind};
use ashroot_core::{
    ids::ThreatId,
    math::{Vec3, angle_delta, rotate_about, yaw_of},
    time::Ticks,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Seconds of warning that every hit must have had.
const REQUIRED_SECONDS: f32 = 0.4;
/// Degrees from the crosshair that every camera shows, to each side and up or down, with a little for rounding.
const VIEW_DEGREES: [f32; 2] = [30.01, 18.01];
/// A mark stands for the threats within this many degrees of its bearing, which is one sector of the ring.
const MARK_DEGREES: f32 = 22.51;

/// The audit of one player.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct WarningAudit {
    /// Each threat that was there after the last tick.
    threats: BTreeMap<ThreatId, Shown>,
    pub unwarned_hits: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Shown {
    time: Ticks,
    /// A bullet that aims anew has to be shown anew.
    aimed_at: Ticks,
}

impl WarningAudit {
    /// It cannot know what was shown before it began, so it passes the threats that are there already.
    pub fn new(view: PlayerView) -> Self {
        let time = Ticks::from_seconds(REQUIRED_SECONDS);
        let threats = view.threats().map(|threat| (threat.id, Shown { time, aimed_at: threat.aimed_at }));
        Self { threats: threats.collect(), unwarned_hits: 0 }
    }

    /// To be shown in the very tick of a hit is too late for that hit.
    pub fn observe(&mut self, view: PlayerView) {
        let required = Ticks::from_seconds(REQUIRED_SECONDS);
        for event in view.own_events() {
            if let Event::PlayerHurt { cause, .. } = event {
                let is_warned = self.threats.get(&cause.threat).is_some_and(|shown| shown.time >= required);
                self.unwarned_hits += u32::from(!is_warned);
            }
        }
        let special_attacks = &view.world().projectiles.special_attacks;
        // A quake lights all the ground.
        let is_quake = |id| {
            special_attacks
                .iter()
                .any(|attack| attack.id() == id && attack.shape.kind() == SpecialAttackKind::Quake)
        };
        let threats = view.threats().map(|threat| {
            let before = self.threats.get(&threat.id).filter(|shown| shown.aimed_at == threat.aimed_at);
            let time = before.map_or(Ticks(0), |shown| shown.time);
            let gains = time < required
                && (is_in_view(view, threat.position)
                    || has_mark(view, threat.position)
                    || is_quake(threat.id));
            (threat.id, Shown { time: time + Ticks(gains.into()), aimed_at: threat.aimed_at })
        });
        self.threats = threats.collect();
    }
}

fn is_in_view(view: PlayerView, point: Vec3) -> bool {
    let player = view.player();
    let unturned = rotate_about(point - player.eye(), Vec3::y(), -player.yaw);
    let local = rotate_about(unturned, Vec3::x(), player.pitch);
    let degrees_off = |offset: f32| libm::atan2f(offset.abs(), local.z).to_degrees();
    degrees_off(local.x) <= VIEW_DEGREES[0]
        && degrees_off(local.y) <= VIEW_DEGREES[1]
        && view.collision().is_clear(player.eye(), point)
}

fn has_mark(view: PlayerView, point: Vec3) -> bool {
    let player = view.player();
    let bearing = yaw_of(point - player.body.feet);
    player.ring.threats().any(|mark| angle_delta(mark.yaw, bearing).abs().to_degrees() <= MARK_DEGREES)
}
