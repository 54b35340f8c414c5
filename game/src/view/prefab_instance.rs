//! One copy of a prefab in the scene, with limbs that can be posed.

use crate::{
    assets::{AnchoredMesh, Prefab},
    nodes::{AnimationState, Limb},
    render::add_mesh_node,
};
use ashroot_core::math::up;
use fyrox::{
    core::pool::Handle,
    graph::{NodeHandleMap, SceneGraph},
    material::MaterialResource,
    scene::{graph::Graph, node::Node, transform::Transform},
};

/// Small objects are not drawn from further away than this many metres.
pub(super) const SMALL_OBJECT_DRAW_DISTANCE: f32 = 42.0;

/// A shadow costs three more draws, so a limb that is less than this across casts none.
const MIN_SHADOW_CASTER_METRES: f32 = 0.6;

pub(super) struct PrefabInstance {
    pub root: Handle<Node>,
    limbs: Vec<RestingLimb>,
    copies: NodeHandleMap<Node>,
}

struct RestingLimb {
    node: Handle<Node>,
    rest: Transform,
}

impl PrefabInstance {
    /// Copies a prefab into the scene, with `meshes` of its shapes.
    pub fn new(
        graph: &mut Graph,
        prefab: &Prefab,
        meshes: &[AnchoredMesh],
        material: &MaterialResource,
    ) -> Self {
        let (root, copies) = prefab.copy_into(graph);
        for (anchor, surface) in meshes {
            let mesh = add_mesh_node(graph, copies.inner()[anchor], surface.clone(), material.clone());
            let bounds = graph[mesh].local_bounding_box();
            graph[mesh].set_cast_shadows((bounds.max - bounds.min).norm() >= MIN_SHADOW_CASTER_METRES);
        }
        let limbs = graph
            .traverse_iter(root)
            .filter(|(_, node)| node.cast::<Limb>().is_some())
            .map(|(handle, node)| RestingLimb { node: handle, rest: node.local_transform().clone() })
            .collect();
        Self { root, limbs, copies }
    }

    /// The copy of one of the prefab's nodes.
    pub fn copy_of(&self, original: Handle<Node>) -> Option<Handle<Node>> {
        self.copies.inner().get(&original).copied()
    }

    pub fn remove(&self, graph: &mut Graph) {
        graph.remove_node(self.root);
    }

    pub fn find_node(&self, graph: &Graph, name: &str) -> Option<Handle<Node>> {
        graph.find_by_name(self.root, name).map(|(handle, _)| handle)
    }

    pub fn set_visible(&self, graph: &mut Graph, is_visible: bool) {
        if graph[self.root].visibility() != is_visible {
            graph[self.root].set_visibility(is_visible);
        }
    }

    /// Turns its shadow off. A shadow costs three more draws, which a small object is not worth.
    pub fn without_shadow(self, graph: &mut Graph) -> Self {
        for node in graph.traverse_handle_iter(self.root).collect::<Vec<_>>() {
            graph[node].set_cast_shadows(false);
        }
        self
    }

    /// Puts the limbs this many metres below where they rest.
    pub fn lower_limbs(&self, graph: &mut Graph, metres: f32) {
        for limb in &self.limbs {
            graph[limb.node].set_position(**limb.rest.position() - up(metres));
        }
    }

    pub fn pose(&self, graph: &mut Graph, posture: AnimationState) {
        self.pose_where(graph, posture, |_| true);
    }

    /// Poses only the limbs that pass a test.
    pub fn pose_where(
        &self,
        graph: &mut Graph,
        posture: AnimationState,
        is_wanted: impl Fn(Handle<Node>) -> bool,
    ) {
        for limb in self.limbs.iter().filter(|limb| is_wanted(limb.node)) {
            if let Some(node) = graph[limb.node].cast_mut::<Limb>() {
                node.animate(&limb.rest, posture);
            }
        }
    }
}
