//! One copy of a prefab in the scene, with limbs that can be posed.

use crate::nodes::{AnimationState, Limb};
use ashroot_core::math::up;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node, transform::Transform},
};

/// Small objects are not drawn from further away than this many metres.
pub(super) const SMALL_OBJECT_DRAW_DISTANCE: f32 = 42.0;

pub(super) struct PrefabInstance {
    pub root: Handle<Node>,
    limbs: Vec<RestingLimb>,
}

struct RestingLimb {
    node: Handle<Node>,
    rest: Transform,
}

impl PrefabInstance {
    /// Wraps a prefab that has just been copied into the scene, and remembers where its limbs rest.
    pub fn new(graph: &Graph, root: Handle<Node>) -> Self {
        let limbs = graph
            .traverse_iter(root)
            .filter(|(_, node)| node.cast::<Limb>().is_some())
            .map(|(handle, node)| RestingLimb { node: handle, rest: node.local_transform().clone() })
            .collect();
        Self { root, limbs }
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
        for limb in &self.limbs {
            if let Some(node) = graph[limb.node].cast_mut::<Limb>() {
                node.animate(&limb.rest, posture);
            }
        }
    }
}
