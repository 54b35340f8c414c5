//! A scene that has been prepared to be shown many times, in few draw calls.

use crate::{
    mesh::{FlatMesh, Palette, ShapeData},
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

/// In a weapon's prefab, the shapes whose names begin with one of these are the hand that holds it.
const HAND_NAME_PREFIXES: [&str; 4] = ["Hand", "Thumb", "Finger", "Bracer"];

/// A scene whose shapes have been taken out of its graph, so that they can be merged into a few meshes.
pub(crate) struct Prefab {
    /// The nodes that are left: limbs, lights and imported meshes.
    pub graph: Graph,
    pub shapes: Vec<PlacedShape>,
}

/// A shape, and where it is in its prefab.
#[derive(Clone)]
pub(crate) struct PlacedShape {
    pub shape: ShapeData,
    /// Transforms from the shape's space to the prefab's.
    pub transform: Matrix4<f32>,
    /// The limb that the shape moves with, or else the root.
    anchor: Handle<Node>,
    is_hand: bool,
}

impl Prefab {
    pub fn new(mut graph: Graph) -> Self {
        let shapes = visible_shapes(&graph);
        strip_undrawn_nodes(&mut graph);
        Self { graph, shapes }
    }

    /// Whether the prefab is only shapes that never move, so that it can be merged into a larger mesh.
    pub fn is_static(&self) -> bool {
        self.graph.linear_iter().all(|node| node.cast::<Limb>().is_none() && !node.is_mesh())
    }

    /// Builds one mesh for the root and one for each limb, paired with their handles in the prefab.
    pub fn build_limb_meshes(
        &self,
        palette: &Palette,
        with_hand: bool,
    ) -> Vec<(Handle<Node>, SurfaceResource)> {
        let mut meshes = BTreeMap::<u32, (Handle<Node>, FlatMesh)>::new();
        for placed in self.shapes.iter().filter(|placed| with_hand || !placed.is_hand) {
            let anchor = placed.anchor;
            let to_anchor = self.graph[anchor].global_transform().try_inverse().unwrap_or_default();
            let (_, mesh) = meshes.entry(anchor.index()).or_insert_with(|| (anchor, FlatMesh::default()));
            placed.shape.add_to(mesh.set_transform(to_anchor * placed.transform), palette);
        }
        meshes.into_values().map(|(anchor, mesh)| (anchor, mesh.into_surface())).collect()
    }

    /// Builds one mesh of the whole prefab at rest, without any hand.
    pub fn build_merged_mesh(&self, palette: &Palette) -> FlatMesh {
        let mut mesh = FlatMesh::default();
        for placed in self.shapes.iter().filter(|placed| !placed.is_hand) {
            placed.shape.add_to(mesh.set_transform(placed.transform), palette);
        }
        mesh
    }

    /// Copies everything but the shapes into `graph`. Returns the copy's root, and a map from old handles to new.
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

fn visible_shapes(graph: &Graph) -> Vec<PlacedShape> {
    let mut shapes = Vec::new();
    for (handle, node) in graph.pair_iter() {
        let Some(shape) = node.cast::<Shape>() else { continue };
        if !node.global_visibility() || !node.is_globally_enabled() {
            continue;
        }
        let (data, transform) = shape.data_and_transform();
        let limb = graph.find_up(handle, &mut |node| node.cast::<Limb>().is_some());
        shapes.push(PlacedShape {
            shape: data,
            transform,
            anchor: limb.map_or(graph.root(), |(limb, _)| limb),
            is_hand: HAND_NAME_PREFIXES.iter().any(|prefix| node.name().starts_with(prefix)),
        });
    }
    shapes
}

/// Removes the shapes, and the nodes that only the rules read. One that still has children is hidden instead.
fn strip_undrawn_nodes(graph: &mut Graph) {
    let handles: Vec<_> = graph.traverse_handle_iter(graph.root()).collect();
    // Children come before their parents, and the root is skipped.
    for handle in handles.into_iter().skip(1).rev() {
        let node = &mut graph[handle];
        if is_undrawn(node) {
            node.render_mask.set_value_and_mark_modified(BitMask::none());
            if node.children().is_empty() {
                graph.remove_node(handle);
            }
        }
    }
}

fn is_undrawn(node: &Node) -> bool {
    node.cast::<Shape>().is_some()
        || node.cast::<Marker>().is_some()
        || node.cast::<Hull>().is_some()
        || node.cast::<RoomSettings>().is_some()
        || node.cast::<Collider>().is_some()
        || node.cast::<RigidBody>().is_some()
}
