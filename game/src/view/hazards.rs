//! The hazards that move, the embers over those that burn, and the wind of updrafts.
//! The rest are part of their room's static mesh.

use super::{
    mesh_cache::MeshCache,
    prefab_instance::{PrefabInstance, SMALL_OBJECT_DRAW_DISTANCE},
};
use crate::{
    assets::AssetLibrary,
    mesh::DrawColor,
    nodes::AnimationState,
    render::{Billboard, BillboardKind},
};
use ashroot_content::{Content, HazardDef, HazardEffect};
use ashroot_core::math::{Vec3, distance_xz, heading, up};
use ashroot_level::{dungeon::Floor, hazard::Hazard};
use fyrox::scene::graph::Graph;

/// Spikes sink by this many metres.
const SPIKE_TRAVEL: f32 = 0.95;
const EMBER_DRAW_DISTANCE: f32 = SMALL_OBJECT_DRAW_DISTANCE / 2.0;

pub(super) struct HazardViews {
    views: Vec<HazardView>,
}

struct HazardView {
    hazard: Hazard,
    /// A hazard that is part of its room's static mesh has no model of its own.
    model: Option<PrefabInstance>,
}

/// Whether no part of a hazard moves, so that it can be merged into its room's static mesh.
pub(super) fn is_static(definition: &HazardDef, library: &AssetLibrary) -> bool {
    !matches!(definition.effect, HazardEffect::Patrol { .. })
        && library.prefab(&definition.prefab).is_static()
}

impl HazardViews {
    pub fn new(
        graph: &mut Graph,
        library: &AssetLibrary,
        meshes: &mut MeshCache,
        floor: &Floor,
        content: &Content,
    ) -> Self {
        let mut views = Vec::new();
        for hazard in floor.rooms.iter().flat_map(|room| &room.hazards) {
            let definition = &content.hazards[&hazard.kind];
            let model = if is_static(definition, library) {
                None
            } else {
                let position = hazard.position(definition.effect, 0.0);
                let model = meshes.instantiate_at(graph, library, &definition.prefab, position, hazard.yaw);
                graph[model.root].set_scale(Vec3::new(hazard.radius, 1.0, hazard.radius));
                Some(model.without_shadow(graph))
            };
            views.push(HazardView { hazard: hazard.clone(), model });
        }
        Self { views }
    }

    pub fn update(
        &self,
        graph: &mut Graph,
        content: &Content,
        run_seconds: f32,
        camera_position: Vec3,
        billboards: &mut Vec<Billboard>,
    ) {
        for HazardView { hazard, model } in &self.views {
            let is_near = hazard.distance_to(camera_position) < SMALL_OBJECT_DRAW_DISTANCE;
            if let Some(model) = model {
                model.set_visible(graph, is_near);
            }
            if !is_near {
                continue;
            }
            let Some(definition) = content.hazards.get(&hazard.kind) else { continue };
            let effect = definition.effect;
            let position = hazard.position(effect, run_seconds);
            if let Some(model) = model {
                graph[model.root].set_position(position);
                // The start of its route offsets the time, so that no two hazards move in step.
                model.pose(
                    graph,
                    AnimationState { time: run_seconds + hazard.route[0].x, ..AnimationState::default() },
                );
                if let HazardEffect::Rise { .. } = effect {
                    model.lower_limbs(graph, (1.0 - hazard.raised(effect, run_seconds)) * SPIKE_TRAVEL);
                }
            }
            if let HazardEffect::Updraft(height) = effect {
                draw_wind(position, hazard.radius, height, definition.color.into(), run_seconds, billboards);
            }
            if matches!(effect, HazardEffect::Burn(_))
                && distance_xz(position, camera_position) < EMBER_DRAW_DISTANCE
            {
                draw_embers(position, hazard.radius, definition.color.into(), run_seconds, billboards);
            }
        }
    }
}

fn draw_embers(center: Vec3, radius: f32, color: DrawColor, seconds: f32, billboards: &mut Vec<Billboard>) {
    for ember in 0..5 {
        let phase = ember as f32 + center.x;
        let rise = (seconds * 0.5 + phase * 0.618).rem_euclid(1.0);
        let position = center + heading(phase * 2.4) * radius * 0.6 + up(rise * 0.9);
        billboards.push(Billboard::new(
            BillboardKind::Glow,
            position,
            0.04,
            color,
            4.0 * rise * (1.0 - rise),
        ));
    }
}

/// Specks that spiral up the rim of an updraft, and so show how wide and how high it is.
fn draw_wind(
    base: Vec3,
    radius: f32,
    height: f32,
    color: DrawColor,
    seconds: f32,
    billboards: &mut Vec<Billboard>,
) {
    const SPEED: f32 = 4.0;
    const STREAK_SPECKS: u32 = 5;
    for streak in 0..(height * 3.0) as u32 {
        for speck in 0..STREAK_SPECKS {
            let rise =
                ((seconds - speck as f32 * 0.03) * SPEED / height + streak as f32 * 0.618).rem_euclid(1.0);
            let position =
                base + heading(streak as f32 * 2.4 + rise * height * 0.5) * radius * 0.9 + up(rise * height);
            let opacity =
                (8.0 * rise * (1.0 - rise)).min(1.0) * (1.0 - speck as f32 / STREAK_SPECKS as f32) * 0.7;
            billboards.push(Billboard::new(BillboardKind::Glow, position, 0.06, color, opacity));
        }
    }
}
