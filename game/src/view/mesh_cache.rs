//! Builds the meshes of each prefab once, in one realm's colours, and puts copies of prefabs in the scene.

use super::{animation::yaw_rotation, prefab_instance::PrefabInstance};
use crate::{
    assets::{AnchoredMesh, AssetLibrary, ShapeSelection},
    mesh::Palette,
    render::{GpuWarmup, Highlight, scenery_material},
};
use ashroot_core::math::Vec3;
use fyrox::scene::graph::Graph;
use std::collections::BTreeMap;

/// Added to the name of a weapon's prefab, this asks for the weapon without the hand that holds it.
/// No file name can end with it.
pub(super) const WITHOUT_HAND_SUFFIX: char = '/';

pub(super) struct MeshCache {
    palette: Palette,
    meshes_by_prefab: BTreeMap<String, Vec<AnchoredMesh>>,
}

impl MeshCache {
    pub fn new(palette: Palette) -> Self {
        Self { palette, meshes_by_prefab: BTreeMap::new() }
    }

    /// Returns a prefab's meshes, building them the first time. Call it while loading to avoid a hitch in play.
    pub fn load(&mut self, library: &AssetLibrary, prefab: &str) -> &[AnchoredMesh] {
        self.meshes_by_prefab.entry(prefab.to_owned()).or_insert_with(|| {
            let selection = if prefab.ends_with(WITHOUT_HAND_SUFFIX) {
                ShapeSelection::WithoutHand
            } else {
                ShapeSelection::All
            };
            library.prefab(without_suffix(prefab)).build_meshes(&self.palette, selection)
        })
    }

    /// Has the renderer prepare every prefab that has been loaded so far.
    pub fn add_to_warmup(&self, library: &AssetLibrary, warmup: &mut GpuWarmup) {
        for (prefab, meshes) in &self.meshes_by_prefab {
            warmup.add_prefab(&library.prefab(without_suffix(prefab)).graph);
            for (_, surface) in meshes {
                warmup.add_surface(surface.clone());
            }
        }
    }

    /// Adds a copy of a prefab to the scene, which flashes and is outlined with `highlight`.
    pub fn instantiate(
        &mut self,
        graph: &mut Graph,
        library: &AssetLibrary,
        prefab: &str,
        highlight: &mut Highlight,
    ) -> PrefabInstance {
        let meshes = self.load(library, prefab);
        let prefab = library.prefab(without_suffix(prefab));
        if prefab.has_liquids() {
            highlight.allow_liquids();
        }
        let instance = PrefabInstance::new(graph, prefab, meshes, &highlight.shape_material);
        highlight.adopt_meshes(graph, instance.root);
        instance
    }

    /// Adds a copy of a prefab at a position. It uses the shared material, so it cannot flash.
    pub fn instantiate_at(
        &mut self,
        graph: &mut Graph,
        library: &AssetLibrary,
        prefab: &str,
        position: Vec3,
        yaw: f32,
    ) -> PrefabInstance {
        let meshes = self.load(library, prefab);
        let prefab = library.prefab(without_suffix(prefab));
        let instance = PrefabInstance::new(graph, prefab, meshes, &scenery_material(prefab.has_liquids()));
        graph[instance.root].set_position(position);
        graph[instance.root].set_rotation(yaw_rotation(yaw));
        instance
    }
}

fn without_suffix(prefab: &str) -> &str {
    prefab.trim_end_matches(WITHOUT_HAND_SUFFIX)
}
