//! The Marker node, which tells the rules where things go in a room.

use super::{
    editor_mesh::{EditorMesh, size_and_transform},
    gizmo::Gizmo,
    prelude::*,
};
use ashroot_core::math::Vec3;
use strum::VariantNames;

/// Marks a position on the ground. It is visible only in the editor.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "0cba20ea-af57-4eee-83c0-09b872fab32c")]
#[reflect(derived_type = "Node")]
pub struct Marker {
    /// What the marker marks.
    pub kind: InheritableVariable<MarkerKind>,
    /// For a spawn: the wave that it belongs to, counted from 1.
    #[visit(optional)]
    #[reflect(min_value = 1.0, max_value = 8.0, step = 1.0)]
    pub wave: InheritableVariable<u32>,
    /// For a spawn: the enemies to pick from, separated by commas, or nothing to use the realm's. For a hazard: the name of its file in hazards/. For a bough: the files in trees/ to pick from, or nothing to use the realm's.
    #[visit(optional)]
    pub names: InheritableVariable<String>,
    /// For a hazard: the share of its cycle or its patrol by which it is ahead.
    #[visit(optional)]
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
    pub phase: InheritableVariable<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    editor_mesh: EditorMesh<Gizmo>,
    // `base` comes last, so that the Inspector shows the fields above first.
    base: Base,
}

// Scenes store a variant by its index: add new ones at the end.
/// What a marker marks.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "65c5d9d3-f715-4810-bbf9-5c4f885131d4")]
pub enum MarkerKind {
    /// Where an enemy may appear.
    #[default]
    Spawn,
    /// The middle of a threshold, on the room's edge.
    Doorway,
    /// Where a pedestal stands.
    Loot,
    /// Ground where trees may grow, as wide and long as the node's scale.
    TreeArea,
    /// A hazard. The node's scale multiplies its radius, and a launch tile throws along its +Z.
    Hazard,
    /// A corner of the patrol route of its parent, which is a spawn or a hazard. Under a bough, a point that it may reach.
    Waypoint,
    /// A chest, which opens on approach.
    Chest,
    /// A pot, which a bomb breaks.
    Pot,
    /// A key.
    Key,
    /// Locks the door of a treasure room or an altar that is a dead end. A fight gets the key.
    Lock,
    /// Where the portal or the stairs are, if they are in this room.
    Portal,
    /// Fogs the room, so that one sees about 15 m, times the node's scale. Bullets shine through it.
    Mist,
    /// A box of the node's scale that stands on the node. It shows where a Trigger Volume script fires.
    Volume,
    /// Where a giant root or bough starts. It grows to one of its waypoints. Its top is 2.8 m wide, times the node's scale.
    Bough,
}

impl_deref_to_base!(Marker);

impl Default for Marker {
    fn default() -> Self {
        Self::new(BaseBuilder::new(), MarkerKind::default())
    }
}

impl Marker {
    pub fn new(base: BaseBuilder, kind: MarkerKind) -> Self {
        Self {
            base: base.build_base(),
            kind: kind.into(),
            wave: 1.into(),
            names: String::new().into(),
            phase: 0.0.into(),
            editor_mesh: EditorMesh::default(),
        }
    }

    /// A marker that is ready to be placed: named after its kind, with a useful size and hazard.
    pub fn preset(kind: MarkerKind) -> Self {
        let mut marker = Self::new(BaseBuilder::new().with_name(kind.as_ref()), kind);
        if kind == MarkerKind::TreeArea {
            marker.set_scale(Vec3::new(8.0, 1.0, 8.0));
        }
        if kind == MarkerKind::Volume {
            marker.set_scale(Vec3::new(4.0, 3.0, 4.0));
        }
        if kind == MarkerKind::Hazard {
            marker.names = "spikes".to_owned().into();
        }
        marker
    }

    /// The ids in `names`.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.names.split(',').map(str::trim).filter(|id| !id.is_empty())
    }

    /// Whether waypoints under this marker mean anything.
    pub fn takes_waypoints(&self) -> bool {
        matches!(*self.kind, MarkerKind::Spawn | MarkerKind::Hazard | MarkerKind::Bough)
    }

    /// The positions of the waypoints under this marker, in their order in the scene.
    pub(crate) fn waypoints(&self, graph: &Graph) -> Vec<Vec3> {
        let children = self.children().iter().filter_map(|&child| graph[child].cast::<Self>());
        let waypoints = children.filter(|child| *child.kind == MarkerKind::Waypoint && child.is_enabled());
        waypoints.map(|waypoint| waypoint.global_position()).collect()
    }
}

impl ConstructorProvider<Node, Graph> for Marker {
    fn constructor() -> NodeConstructor {
        let mut constructor = NodeConstructor::new::<Self>().with_group("Ashroot");
        for &name in MarkerKind::VARIANTS {
            let kind = name.parse().unwrap_or_default();
            constructor = constructor
                .with_variant(format!("{name} Marker"), move |_| Node::new(Self::preset(kind)).into());
        }
        constructor
    }
}

impl NodeTrait for Marker {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        let height = match *self.kind {
            MarkerKind::TreeArea => 0.1,
            MarkerKind::Volume => 1.0,
            _ => 2.0,
        };
        AxisAlignedBoundingBox::from_min_max(Vec3::new(-0.5, 0.0, -0.5), Vec3::new(0.5, height, 0.5))
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box().transform(&self.global_transform())
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if self.should_be_rendered(None, context.render_mask) {
            let (size, transform) = size_and_transform(self);
            let to_local = transform.try_inverse().unwrap_or_default();
            let waypoints = self.waypoints(context.graph);
            let route =
                waypoints.iter().map(|&point| to_local.transform_point(&point.into()).coords).collect();
            let gizmo = Gizmo { kind: *self.kind, wave: *self.wave, size, route };
            self.editor_mesh.draw(self, gizmo, transform, context, Gizmo::build_mesh);
        }
        RdcControlFlow::Continue
    }
}
