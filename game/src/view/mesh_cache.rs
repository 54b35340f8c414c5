//! Builds the meshes of each prefab once, in one realm's colours, and puts copies of prefabs in the scene.

use super::{animation::yaw_rotation, prefab_instance::PrefabInstance};
use crate::{
    assets::AssetLibrary,
    mesh::Palette,
    render::{GpuWarmup, add_mesh_node, shared_material},
};
use ashroot_core::math::Vec3;
use fyrox::{
    core::pool::Handle,
    material::MaterialResource,
    scene::{graph::Graph, mesh::surface::SurfaceResource, node::Node},
};
use std::collections::BTreeMap;

/// Added to the name of a weapon's prefab, this asks for the weapon without the hand that holds it.
/// No file name can end with it.
pub(super) const WITHOUT_HAND_SUFFIX: char = '/';

/// A mesh, and the node of the prefab (its root or a limb) that the mesh moves with.
type AnchoredMesh = (Handle<Node>, SurfaceResource);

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
            let with_hand = !prefab.ends_with(WITHOUT_HAND_SUFFIX);
            library.prefab(without_suffix(prefab)).build_limb_meshes(&self.palette, with_hand)
        })
    }

    /// Has the renderer prepare every prefab that has been loaded so far.
    pub fn add_to_warmup(&self, library: &AssetLibrary, warmup: &mut GpuWarmup) {
        for (prefab, meshes) in &self.meshes_by_prefab {
            warmup.add_graph(&library.prefab(without_suffix(prefab)).graph);
            for (_, surface) in meshes {
                warmup.add_surface(surface.clone());
            }
        }
    }

    /// Adds a copy of a prefab to the scene, drawn with `material`.
    pub fn instantiate(
        &mut self,
        graph: &mut Graph,
        library: &AssetLibrary,
        prefab: &str,
        material: &MaterialResource,
    ) -> PrefabInstance {
        let (root, copied_nodes) = library.prefab(without_suffix(prefab)).copy_into(graph);
        for (anchor, surface) in self.load(library, prefab) {
            let mut anchor = *anchor;
            copied_nodes.map(&mut anchor);
            add_mesh_node(graph, anchor, surface.clone(), material.clone());
        }
        PrefabInstance::new(graph, root)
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
        let instance = self.instantiate(graph, library, prefab, &shared_material());
        graph[instance.root].set_position(position);
        graph[instance.root].set_rotation(yaw_rotation(yaw));
        instance
    }
}

fn without_suffix(prefab: &str) -> &str {
    prefab.trim_end_matches(WITHOUT_HAND_SUFFIX)
}
