//! Keeps one view for each enemy of the run, from when it appears until its death animation ends.

use super::{
    clip_player::Activity,
    enemy_view::{DeadEnemy, EnemyView},
    frame_info::FrameInfo,
    mesh_cache::MeshCache,
};
use crate::{assets::AssetLibrary, mesh::Lamp, render::Billboard};
use ashroot_core::{ids::EnemyId, math::Vec3};
use ashroot_sim::{event::Event, run::Run, world::Enemy};
use fyrox::scene::graph::Graph;
use std::collections::BTreeMap;

pub(super) struct EnemyViews {
    views: BTreeMap<EnemyId, EnemyView>,
}

impl EnemyViews {
    pub fn new(library: &AssetLibrary, meshes: &mut MeshCache, run: &Run) -> Self {
        preload_meshes(library, meshes, run);
        let views =
            run.world().enemies.iter().map(|enemy| (enemy.id, EnemyView::already_present(enemy, run)));
        Self { views: views.collect() }
    }

    /// Starts again from the run's enemies, after it has jumped to another time.
    pub fn reset(&mut self, graph: &mut Graph, library: &AssetLibrary, meshes: &mut MeshCache, run: &Run) {
        for view in self.views.values() {
            view.remove_model(graph);
        }
        *self = Self::new(library, meshes, run);
    }

    pub fn observe(&mut self, run: &Run) {
        for enemy in &run.world().enemies {
            let view = self.views.entry(enemy.id).or_insert_with(|| EnemyView::new(enemy, run));
            view.observe(enemy, run);
        }
        // The console can remove enemies without an event, so any enemy that is gone counts as dead.
        for (&id, view) in &mut self.views {
            if find_enemy(run, id).is_none() {
                view.start_dying();
            }
        }
        for event in run.events() {
            if let Event::EnemyHurt { id, .. } | Event::EnemyDied { id, .. } = event
                && let Some(view) = self.views.get_mut(id)
            {
                view.start_flinching();
            } else if let Event::Volley { id, .. } = event
                && let Some(view) = self.views.get_mut(id)
            {
                view.play_once(Activity::Attack);
            }
        }
    }

    /// Adds the models of the enemies that have appeared since the last frame.
    pub fn create_missing_models(
        &mut self,
        graph: &mut Graph,
        library: &AssetLibrary,
        meshes: &mut MeshCache,
        run: &Run,
    ) {
        for (&id, view) in &mut self.views {
            if !view.has_model() {
                let is_minion = find_enemy(run, id).is_some_and(|enemy| enemy.is_minion);
                view.create_model(graph, library, meshes, is_minion);
            }
        }
    }

    /// Animates every enemy, and drops those whose death animation has ended.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        run: &Run,
        player_feet: Vec3,
        frame: FrameInfo,
        billboards: &mut Vec<Billboard>,
    ) {
        self.views.retain(|&id, view| {
            if view.has_finished_dying() {
                view.remove_model(graph);
                return false;
            }
            if let Some(enemy) = find_enemy(run, id) {
                view.follow_enemy(enemy, run, frame);
                view.draw_effects(enemy, run, player_feet, frame, billboards);
            }
            view.update_model(graph, player_feet, frame);
            true
        });
    }

    pub fn update_health_bars(
        &mut self,
        run: &Run,
        camera_position: Vec3,
        frame: FrameInfo,
        billboards: &mut Vec<Billboard>,
    ) {
        for enemy in &run.world().enemies {
            if let Some(view) = self.views.get_mut(&enemy.id) {
                view.update_health_bar(enemy, run, camera_position, frame, billboards);
            }
        }
    }

    /// The enemies that have died since the last call.
    pub fn take_newly_dead(&mut self) -> impl Iterator<Item = DeadEnemy> {
        self.views.values_mut().filter_map(EnemyView::take_if_newly_dead)
    }

    /// An enemy that winds up an attack lights the ground around it.
    pub fn wind_up_lamps(&self) -> impl Iterator<Item = Lamp> {
        self.views.values().filter_map(EnemyView::wind_up_lamp)
    }

    pub fn has_outlines(&self) -> bool {
        self.views.values().any(EnemyView::has_outline)
    }
}

fn find_enemy(run: &Run, id: EnemyId) -> Option<&Enemy> {
    run.world().enemies.iter().find(|enemy| enemy.id == id)
}

/// Builds the meshes of the floor's enemies now, so that no fight starts with a hitch.
fn preload_meshes(library: &AssetLibrary, meshes: &mut MeshCache, run: &Run) {
    let definitions = &run.content().enemies;
    for spawn in run.floor().rooms.iter().flat_map(|room| &room.enemies) {
        let definition = &definitions[&spawn.kind];
        for id in &definition.splits_into {
            meshes.load(library, &definitions[id].prefab);
        }
        meshes.load(library, &definition.prefab);
    }
    for crest in &run.realm().crests {
        meshes.load(library, crest);
    }
}
