//! Places in a room that mean something to the rules.

use super::{
    prelude::*,
    preview::{Preview, size_and_pose},
};
use crate::mesh::{Facets, Form, Palette, Piece, Tint};
use ashroot_sim::{
    content::Look,
    dungeon::DOOR_WIDTH,
    math::{Vec3, up},
};
use fyrox::core::algebra::Matrix4;
use strum::VariantNames;

/// A place on the ground. It is seen in the editor only.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "0cba20ea-af57-4eee-83c0-09b872fab32c")]
#[reflect(derived_type = "Node")]
pub struct Marker {
    /// What it marks.
    pub kind: InheritableVariable<MarkerKind>,
    #[visit(skip)]
    #[reflect(hidden)]
    preview: Preview<(MarkerKind, Vec3)>,
    // Last, so that the Inspector shows our own fields first.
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
#[non_exhaustive]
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
}

node_with_base!(Marker);

impl Marker {
    pub fn new(base: BaseBuilder, kind: MarkerKind) -> Self {
        Self { base: base.build_base(), kind: kind.into(), preview: Preview::default() }
    }

    /// A marker named for its kind, of a size that serves.
    pub fn of_kind(kind: MarkerKind) -> Self {
        let mut marker = Self::new(BaseBuilder::new().with_name(kind.as_ref()), kind);
        if kind == MarkerKind::TreeArea {
            marker.set_scale(Vec3::new(8.0, 1.0, 8.0));
        }
        marker
    }
}

impl ConstructorProvider<Node, Graph> for Marker {
    fn constructor() -> NodeConstructor {
        MarkerKind::VARIANTS.iter().fold(
            NodeConstructor::new::<Self>().with_group("Ashroot"),
            |menu, &name| {
                menu.with_variant(format!("{name} Marker"), move |_| {
                    Node::new(Self::of_kind(name.parse().unwrap_or_default())).into()
                })
            },
        )
    }
}

impl NodeTrait for Marker {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        let height = if *self.kind == MarkerKind::TreeArea { 0.1 } else { 2.0 };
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
            let (size, pose) = size_and_pose(self);
            self.preview.draw(self, (*self.kind, size), pose, context, |&(kind, size), facets| {
                gizmo(kind, size, facets)
            });
        }
        RdcControlFlow::Continue
    }
}

fn gizmo(kind: MarkerKind, size: Vec3, facets: &mut Facets) {
    let tint = match kind {
        MarkerKind::Spawn => Tint::new(255, 60, 120),
        MarkerKind::Doorway => Tint::new(70, 160, 255),
        MarkerKind::Loot => Tint::new(255, 210, 70),
        MarkerKind::TreeArea => Tint::new(90, 240, 90),
    };
    let palette = Palette::of(&Look::default());
    let mut add = |form, at: Vec3, size| {
        Piece::plain(form, size, tint.glowing(1.0)).draw(facets.at(Matrix4::new_translation(&at)), &palette);
    };
    match kind {
        MarkerKind::Spawn | MarkerKind::Loot => {
            add(Form::Hoop, up(0.15), Vec3::new(2.0, 0.15, 2.0));
            add(
                if kind == MarkerKind::Spawn { Form::Crystal } else { Form::Orb },
                up(1.1),
                Vec3::new(0.9, 1.6, 0.9),
            );
        }
        MarkerKind::Doorway => {
            add(Form::Block, up(0.15), Vec3::new(DOOR_WIDTH, 0.2, 0.4));
            add(Form::Spike, up(1.2), Vec3::new(1.2, 1.6, 1.2));
        }
        MarkerKind::TreeArea => {
            for side in [-0.5, 0.5] {
                add(Form::Block, Vec3::new(side * size.x, 0.3, 0.0), Vec3::new(0.14, 0.14, size.z));
                add(Form::Block, Vec3::new(0.0, 0.3, side * size.z), Vec3::new(size.x, 0.14, 0.14));
            }
        }
    }
}
