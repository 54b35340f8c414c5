//! The exit to the next floor: a portal, or stairs on a floor that has them.

use super::{
    animation::{ease_toggle, toggle_target},
    mesh_cache::MeshCache,
    prefab_instance::PrefabInstance,
    shared_effects::draw_fountain,
};
use crate::{
    assets::AssetLibrary,
    nodes::AnimationState,
    render::{Billboard, BillboardKind},
};
use ashroot_core::math::{Vec3, distance_xz, up, yaw_of};
use ashroot_sim::run::Run;
use fyrox::scene::graph::Graph;

pub(super) struct ExitView {
    model: PrefabInstance,
    /// How far the portal has opened, from 0 to 1.
    openness: f32,
    time: f32,
}

impl ExitView {
    pub fn new(graph: &mut Graph, library: &AssetLibrary, meshes: &mut MeshCache, run: &Run) -> Self {
        let floor = run.floor();
        if floor.exit.is_stairs {
            let yaw = yaw_of(floor.room(floor.exit.room).center - floor.exit.position);
            meshes.instantiate_at(graph, library, "stairs", floor.exit.position, yaw);
        }
        Self {
            model: meshes.instantiate_at(graph, library, "portal", Vec3::zeros(), 0.0),
            openness: toggle_target(run.world().floor_state.open_exit.is_some()),
            time: 0.0,
        }
    }

    pub fn update(
        &mut self,
        graph: &mut Graph,
        run: &Run,
        dt: f32,
        camera_position: Vec3,
        billboards: &mut Vec<Billboard>,
    ) {
        let portal = run.world().floor_state.open_exit;
        self.time += dt;
        ease_toggle(&mut self.openness, portal.is_some(), 3.0, dt);
        // Open stairs have the portal's lights, but not its model.
        graph[self.model.root].set_visibility(portal.is_some() && !run.floor().exit.is_stairs);
        let Some(position) = portal else { return };
        graph[self.model.root].set_position(position);
        graph[self.model.root].set_scale(Vec3::repeat(self.openness.max(0.01)));
        self.model.pose(graph, AnimationState { time: self.time, ..AnimationState::default() });

        let color = run.realm().look.rune.into();
        draw_fountain(position, 1.3, color, self.time, billboards);
        let near_fade = (distance_xz(position, camera_position) / 5.0).min(1.0);
        billboards.push(Billboard::new(
            BillboardKind::Glow,
            position + up(1.7),
            1.4 * self.openness,
            color,
            near_fade,
        ));
    }
}
