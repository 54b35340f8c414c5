//! A scene made ready to be shown many times, in few draws.

use crate::{
    mesh::{Facets, Palette, Piece},
    nodes::{Hull, Limb, Marker, RoomSettings, Shape},
};
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    graph::{NodeHandleMap, SceneGraph},
    scene::{
        collider::{BitMask, Collider},
        graph::Graph,
        mesh::surface::SurfaceResource,
        node::Node,
        rigidbody::RigidBody,
    },
};
use std::collections::BTreeMap;

/// In a weapon, the shapes whose names begin so are the hand that holds it.
const HAND: [&str; 4] = ["Hand", "Thumb", "Finger", "Bracer"];

/// A scene whose shapes have been taken out, to be drawn merged.
pub(crate) struct Prefab {
    /// What is left: limbs, lights, imported meshes.
    pub graph: Graph,
    pub pieces: Vec<Placed>,
}

/// A shape of a prefab.
#[derive(Clone)]
pub(crate) struct Placed {
    pub piece: Piece,
    /// From the piece to the prefab's origin.
    pub pose: Matrix4<f32>,
    /// The limb it moves with, or the root.
    anchor: Handle<Node>,
    is_hand: bool,
}

impl Prefab {
    pub fn new(mut graph: Graph) -> Self {
        let shapes =
            graph.pair_iter().filter(|(_, node)| node.global_visibility() && node.is_globally_enabled());
        let pieces = shapes.filter_map(|(handle, node)| {
            let (piece, pose) = node.cast::<Shape>()?.piece();
            let limb = graph.find_up(handle, &mut |node| node.cast::<Limb>().is_some());
            let is_hand = HAND.iter().any(|part| node.name().starts_with(part));
            Some(Placed { piece, pose, is_hand, anchor: limb.map_or(graph.root(), |(limb, _)| limb) })
        });
        let pieces = pieces.collect();
        let handles: Vec<_> = graph.traverse_handle_iter(graph.root()).collect();
        // Children first. One that still has children stays for their sake, and is not drawn.
        for handle in handles.into_iter().skip(1).rev() {
            let node = &mut graph[handle];
            let unseen = node.cast::<Collider>().is_some()
                || node.cast::<RigidBody>().is_some()
                || node.cast::<Hull>().is_some()
                || node.cast::<RoomSettings>().is_some();
            if unseen || node.cast::<Shape>().is_some() || node.cast::<Marker>().is_some() {
                node.render_mask.set_value_and_mark_modified(BitMask::none());
                if node.children().is_empty() {
                    graph.remove_node(handle);
                }
            }
        }
        Self { graph, pieces }
    }

    /// Whether it is all shapes that never move, so that it can be merged into a larger mesh.
    pub fn is_plain(&self) -> bool {
        self.graph.linear_iter().all(|node| node.cast::<Limb>().is_none() && !node.is_mesh())
    }

    /// One mesh for the root and one for each limb, by their handles in the prefab.
    pub fn meshes(&self, palette: &Palette, with_hand: bool) -> Vec<(Handle<Node>, SurfaceResource)> {
        let mut meshes = BTreeMap::<u32, (Handle<Node>, Facets)>::new();
        for Placed { piece, pose, anchor, .. } in self.pieces.iter().filter(|it| with_hand || !it.is_hand) {
            let to_anchor = self.graph[*anchor].global_transform().try_inverse().unwrap_or_default();
            let (_, facets) = meshes.entry(anchor.index()).or_insert_with(|| (*anchor, Facets::default()));
            piece.draw(facets.at(to_anchor * pose), palette);
        }
        meshes.into_values().map(|(anchor, facets)| (anchor, facets.into_surface())).collect()
    }

    /// All of it at rest, as one mesh.
    pub fn whole(&self, palette: &Palette) -> Facets {
        let mut facets = Facets::default();
        self.pieces.iter().filter(|it| !it.is_hand).for_each(|it| it.piece.draw(facets.at(it.pose), palette));
        facets
    }

    /// Copies all but the shapes into `graph`, and returns the copy's root and how handles map.
    pub fn copy_into(&self, graph: &mut Graph) -> (Handle<Node>, NodeHandleMap<Node>) {
        self.graph.copy_node(
            self.graph.root(),
            graph,
            false,
            &mut |_, _| true,
            &mut |_, _| {},
            &mut |_, _, _| {},
        )
    }
}
