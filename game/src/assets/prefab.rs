//! A scene that has been prepared to be shown many times, in few draw calls.

use crate::{
    mesh::{FlatMesh, Paint, Palette, ShapeData},
    nodes::{Hull, Limb, Marker, RoomSettings, Shape, animation_targets},
    scripts::TriggerLinks,
};
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    graph::{NodeHandleMap, SceneGraph},
    scene::{
        collider::{BitMask, Collider},
        graph::Graph,
        mesh::surface::SurfaceResource,
        node::Node,
        pivot::Pivot,
        rigidbody::RigidBody,
    },
};
use std::collections::{BTreeMap, HashSet};

/// In a weapon's prefab, the shapes whose names begin with one of these are the hand that holds it.
const HAND_NAME_PREFIXES: [&str; 4] = ["Hand", "Thumb", "Finger", "Bracer"];

/// A scene whose shapes have been taken out of its graph, so that they can be merged into a few meshes.
pub(crate) struct Prefab {
    /// The nodes that are left: limbs, imported meshes, and the engine's lights, particles, sounds and animations.
    pub graph: Graph,
    pub shapes: Vec<PlacedShape>,
    pub triggers: TriggerLinks,
}

/// A mesh, and the node of its prefab that it moves with.
pub(crate) type AnchoredMesh = (Handle<Node>, SurfaceResource);

/// Which of a prefab's shapes go into its meshes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ShapeSelection {
    All,
    WithoutHand,
    /// Those that are not [fixed](Prefab::fixed_shapes).
    Moving,
}

/// A shape, and where it is in its prefab.
#[derive(Clone)]
pub(crate) struct PlacedShape {
    pub shape: ShapeData,
    /// Transforms from the shape's space to the prefab's.
    pub transform: Matrix4<f32>,
    /// The node that the shape moves with: a limb, a node with an animation or a script, or else the root.
    anchor: Handle<Node>,
    is_hand: bool,
}

impl Prefab {
    pub fn new(mut graph: Graph) -> Self {
        let mut anchors: HashSet<Handle<Node>> = animation_targets(&graph).map(|(node, _)| node).collect();
        let is_anchor = |node: &Node| node.cast::<Limb>().is_some() || node.has_scripts_assigned();
        anchors.extend(graph.pair_iter().filter(|(_, node)| is_anchor(node)).map(|(handle, _)| handle));
        let shapes = visible_shapes(&graph, &anchors);
        let triggers = TriggerLinks::read(&graph, graph.root());
        strip_undrawn_nodes(&mut graph, &anchors);
        Self { graph, shapes, triggers }
    }

    /// Whether the prefab is only shapes that never move, so that all of it can be merged into a larger mesh.
    pub fn is_static(&self) -> bool {
        let is_inert = |node: &Node| {
            !node.has_scripts_assigned() && (node.cast::<Pivot>().is_some() || is_undrawn(node))
        };
        self.graph.linear_iter().all(is_inert)
    }

    /// Whether any shape is of water, ice or lava.
    pub fn has_liquids(&self) -> bool {
        self.shapes.iter().any(|placed| matches!(placed.shape.paint, Paint::Water | Paint::Ice | Paint::Lava))
    }

    pub fn is_invisible(&self) -> bool {
        let is_drawn = |node: &Node| {
            node.global_visibility() && (node.is_mesh() || node.is_sprite() || node.is_particle_system())
        };
        self.shapes.is_empty() && !self.graph.linear_iter().any(is_drawn)
    }

    /// The shapes that move only with the whole prefab.
    pub fn fixed_shapes(&self) -> impl Iterator<Item = &PlacedShape> {
        self.shapes.iter().filter(|placed| placed.anchor == self.graph.root())
    }

    /// Builds one mesh for each node that shapes move with.
    pub fn build_meshes(&self, palette: &Palette, selection: ShapeSelection) -> Vec<AnchoredMesh> {
        let is_selected = |placed: &&PlacedShape| match selection {
            ShapeSelection::All => true,
            ShapeSelection::WithoutHand => !placed.is_hand,
            ShapeSelection::Moving => placed.anchor != self.graph.root(),
        };
        let mut meshes = BTreeMap::<u32, (Handle<Node>, FlatMesh)>::new();
        for placed in self.shapes.iter().filter(is_selected) {
            let anchor = placed.anchor;
            let to_anchor = self.graph[anchor].global_transform().try_inverse().unwrap_or_default();
            let (_, mesh) = meshes.entry(anchor.index()).or_insert_with(|| (anchor, FlatMesh::default()));
            placed.shape.add_to(mesh.set_transform(to_anchor * placed.transform), palette);
        }
        meshes.into_values().map(|(anchor, mesh)| (anchor, mesh.into_surface())).collect()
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

/// A shape counts as visible if only its anchor or a node above that hides it, since an animation may show those.
fn visible_shapes(graph: &Graph, anchors: &HashSet<Handle<Node>>) -> Vec<PlacedShape> {
    let mut shapes = Vec::new();
    for (handle, node) in graph.pair_iter() {
        let Some(shape) = node.cast::<Shape>() else { continue };
        let mut anchor = handle;
        let mut is_visible = node.is_globally_enabled();
        while anchor != graph.root() && !anchors.contains(&anchor) {
            is_visible &= graph[anchor].visibility();
            anchor = graph[anchor].parent();
        }
        if !is_visible {
            continue;
        }
        let (data, transform) = shape.data_and_transform();
        shapes.push(PlacedShape {
            shape: data,
            transform,
            anchor,
            is_hand: HAND_NAME_PREFIXES.iter().any(|prefix| node.name().starts_with(prefix)),
        });
    }
    shapes
}

/// Removes the shapes, and the nodes that only the rules read. An anchor, or one that still has children, is hidden instead.
fn strip_undrawn_nodes(graph: &mut Graph, anchors: &HashSet<Handle<Node>>) {
    let handles: Vec<_> = graph.traverse_handle_iter(graph.root()).collect();
    // Children come before their parents, and the root is skipped.
    for handle in handles.into_iter().skip(1).rev() {
        let node = &mut graph[handle];
        if is_undrawn(node) {
            node.render_mask.set_value_and_mark_modified(BitMask::none());
            if node.children().is_empty() && !anchors.contains(&handle) {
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
