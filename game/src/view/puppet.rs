//! A prefab in the scene, with limbs that move.

use super::facing;
use crate::{
    assets::Library,
    mesh::Palette,
    nodes::{Limb, Posture},
    render::{Keep, mesh_node, shared_material},
};
use ashroot_sim::math::{Vec3, up};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    material::MaterialResource,
    scene::{graph::Graph, mesh::surface::SurfaceResource, node::Node, transform::Transform},
};
use std::collections::BTreeMap;

/// After the name of a weapon's prefab, this asks for it without the hand. No file can end so.
pub(super) const UNHELD: char = '/';

/// The meshes of prefabs in one realm's colours, each built once.
pub(super) struct Wardrobe {
    palette: Palette,
    meshes: BTreeMap<String, Vec<(Handle<Node>, SurfaceResource)>>,
}

pub(super) struct Puppet {
    pub root: Handle<Node>,
    /// Each limb, and its transform at rest.
    limbs: Vec<(Handle<Node>, Transform)>,
}

impl Wardrobe {
    pub fn new(palette: Palette) -> Self {
        Self { palette, meshes: BTreeMap::new() }
    }

    /// Builds a prefab's meshes, unless that is done.
    pub fn prepare(&mut self, library: &Library, name: &str) -> &[(Handle<Node>, SurfaceResource)] {
        self.meshes.entry(name.to_owned()).or_insert_with(|| {
            library.prefab(name.trim_end_matches(UNHELD)).meshes(&self.palette, !name.ends_with(UNHELD))
        })
    }

    /// Has the renderer keep every prefab that has been prepared.
    pub fn keep_all(&self, library: &Library, keep: &mut Keep) {
        for (name, meshes) in &self.meshes {
            keep.add_all(&library.prefab(name.trim_end_matches(UNHELD)).graph);
            meshes.iter().for_each(|(_, surface)| keep.add(surface.clone()));
        }
    }

    pub fn puppet(
        &mut self,
        graph: &mut Graph,
        library: &Library,
        name: &str,
        material: &MaterialResource,
    ) -> Puppet {
        let (root, copies) = library.prefab(name.trim_end_matches(UNHELD)).copy_into(graph);
        for (anchor, surface) in self.prepare(library, name) {
            let mut anchor = *anchor;
            copies.map(&mut anchor);
            mesh_node(graph, anchor, surface.clone(), material.clone());
        }
        let limbs = graph.traverse_iter(root).filter(|(_, node)| node.cast::<Limb>().is_some());
        Puppet { root, limbs: limbs.map(|(handle, node)| (handle, node.local_transform().clone())).collect() }
    }

    /// A puppet that stands somewhere and never flashes.
    pub fn prop(&mut self, graph: &mut Graph, library: &Library, name: &str, at: Vec3, yaw: f32) -> Puppet {
        let puppet = self.puppet(graph, library, name, &shared_material());
        graph[puppet.root].set_position(at);
        graph[puppet.root].set_rotation(facing(yaw));
        puppet
    }
}

impl Puppet {
    pub fn show(&self, graph: &mut Graph, is_shown: bool) {
        if graph[self.root].visibility() != is_shown {
            graph[self.root].set_visibility(is_shown);
        }
    }

    /// A shadow is three more draws, which a small thing is not worth.
    pub fn without_shadow(self, graph: &mut Graph) -> Self {
        for node in graph.traverse_handle_iter(self.root).collect::<Vec<_>>() {
            graph[node].set_cast_shadows(false);
        }
        self
    }

    /// Lowers its limbs from where they rest.
    pub fn sink(&self, graph: &mut Graph, metres: f32) {
        for (handle, rest) in &self.limbs {
            graph[*handle].set_position(**rest.position() - up(metres));
        }
    }

    pub fn pose(&self, graph: &mut Graph, posture: Posture) {
        for (handle, rest) in &self.limbs {
            if let Some(limb) = graph[*handle].cast_mut::<Limb>() {
                limb.pose(rest, posture);
            }
        }
    }
}
