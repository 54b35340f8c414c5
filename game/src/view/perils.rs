//! The hazards that move, and the embers over those that burn.

use super::{
    NEARBY,
    puppet::{Puppet, Wardrobe},
};
use crate::{
    assets::Library,
    nodes::Posture,
    render::{Mote, MoteKind},
};
use ashroot_sim::{
    content::Content,
    dungeon::Floor,
    hazard::{Hazard, HazardDef, HazardEffect},
    math::{Vec3, distance_xz, heading, up},
};
use fyrox::scene::graph::Graph;

/// Metres by which spikes sink.
const STROKE: f32 = 0.95;

/// Each hazard, with its puppet unless it is part of its room's mesh.
pub(super) struct Perils(Vec<(Hazard, Option<Puppet>)>);

pub(super) fn is_still(kind: &HazardDef, library: &Library) -> bool {
    !matches!(kind.effect, HazardEffect::Patrol { .. }) && library.prefab(&kind.prefab).is_plain()
}

impl Perils {
    pub fn new(
        graph: &mut Graph,
        library: &Library,
        wardrobe: &mut Wardrobe,
        floor: &Floor,
        content: &Content,
    ) -> Self {
        let hazards = floor.rooms.iter().flat_map(|room| &room.hazards).map(|hazard| {
            let kind = &content.hazards[&hazard.kind];
            let puppet = (!is_still(kind, library)).then(|| {
                let puppet =
                    wardrobe.prop(graph, library, &kind.prefab, hazard.position(kind.effect, 0.0), hazard.yaw);
                graph[puppet.root].set_scale(Vec3::new(hazard.radius, 1.0, hazard.radius));
                puppet.without_shadow(graph)
            });
            (hazard.clone(), puppet)
        });
        Self(hazards.collect())
    }

    /// `seconds` is the time of the run.
    pub fn frame(
        &self,
        graph: &mut Graph,
        content: &Content,
        seconds: f32,
        eye: Vec3,
        motes: &mut Vec<Mote>,
    ) {
        for (hazard, puppet) in &self.0 {
            let is_near = hazard.distance_to(eye) < NEARBY;
            puppet.iter().for_each(|puppet| puppet.show(graph, is_near));
            let Some(kind) = content.hazards.get(&hazard.kind).filter(|_| is_near) else { continue };
            let at = hazard.position(kind.effect, seconds);
            if let Some(puppet) = puppet {
                graph[puppet.root].set_position(at);
                puppet.pose(graph, Posture { time: seconds + hazard.route[0].x, ..Posture::default() });
                if let HazardEffect::Rise { .. } = kind.effect {
                    puppet.sink(graph, (1.0 - hazard.raised(kind.effect, seconds)) * STROKE);
                }
            }
            let embers =
                if matches!(kind.effect, HazardEffect::Burn(_)) && distance_xz(at, eye) < NEARBY / 2.0 { 5 } else { 0 };
            for ember in (0..embers).map(|ember| ember as f32 + at.x) {
                let rise = (seconds * 0.5 + ember * 0.618).rem_euclid(1.0);
                let place = at + heading(ember * 2.4) * hazard.radius * 0.6 + up(rise * 0.9);
                motes.push(Mote::new(
                    MoteKind::Glow,
                    place,
                    0.04,
                    kind.color.into(),
                    4.0 * rise * (1.0 - rise),
                ));
            }
        }
    }
}
