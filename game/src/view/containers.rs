//! Chests, which open, and pots, which vanish when they break.

use super::{
    animation::{ease_toggle, toggle_target},
    mesh_cache::MeshCache,
    prefab_instance::{PrefabInstance, SMALL_OBJECT_DRAW_DISTANCE},
};
use crate::{assets::AssetLibrary, nodes::AnimationState};
use ashroot_core::math::{Vec3, distance_xz};
use ashroot_level::loot::{Container, ContainerKind};
use ashroot_sim::run::Run;
use fyrox::scene::graph::Graph;

pub(super) struct ContainerViews {
    /// In the order of the floor's containers.
    views: Vec<ContainerView>,
}

struct ContainerView {
    model: PrefabInstance,
    /// How far the container has opened, from 0 to 1.
    openness: f32,
}

impl ContainerViews {
    pub fn new(graph: &mut Graph, library: &AssetLibrary, meshes: &mut MeshCache, run: &Run) -> Self {
        let mut views = Vec::new();
        for (container, is_open) in containers(run) {
            let model = meshes.instantiate_at(
                graph,
                library,
                &container.kind.to_string(),
                container.position,
                container.yaw,
            );
            views
                .push(ContainerView { model: model.without_shadow(graph), openness: toggle_target(is_open) });
        }
        Self { views }
    }

    pub fn update(&mut self, graph: &mut Graph, run: &Run, dt: f32, camera_position: Vec3) {
        for (view, (container, is_open)) in self.views.iter_mut().zip(containers(run)) {
            ease_toggle(&mut view.openness, is_open, 8.0, dt);
            let is_near = distance_xz(container.position, camera_position) < SMALL_OBJECT_DRAW_DISTANCE;
            let is_broken = is_open && container.kind == ContainerKind::Pot;
            view.model.set_visible(graph, is_near && !is_broken);
            view.model.pose(graph, AnimationState { wind_up: view.openness, ..AnimationState::default() });
        }
    }
}

/// Each container of the floor, and whether it is open.
fn containers(run: &Run) -> impl Iterator<Item = (&Container, bool)> {
    let containers = run.floor().containers().map(|(_, container)| container);
    containers.zip(run.world().loot.opened.iter().copied())
}
