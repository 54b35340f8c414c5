//! The building block of rooms and prefabs.

use super::{
    prelude::*,
    preview::{Preview, size_and_pose},
};
use crate::mesh::{Form, Paint, Palette, Piece, Tint};
use ashroot_sim::{content::Look, math::Vec3};
use fyrox::core::{algebra::Matrix4, color::Color};

/// A low-poly form, built to the size of the node's scale: a longer wall gets more stones.
/// It is mesh and collider in one, so the two cannot drift apart.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "ab322e3e-98d2-45e4-b240-944de81a1577")]
#[reflect(derived_type = "Node")]
pub struct Shape {
    /// What it is.
    pub form: InheritableVariable<Form>,
    /// Whether it takes its colour from the realm, and which.
    pub paint: InheritableVariable<Paint>,
    /// Its colour when the paint is Own.
    pub color: InheritableVariable<Color>,
    /// How much it shines by itself.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
    pub glow: InheritableVariable<f32>,
    /// Whether it stops bodies and bullets. Counts in rooms only.
    pub solid: InheritableVariable<bool>,
    /// Another number gives other stones, facets and runes.
    pub variant: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    preview: Preview<Piece>,
    // Last, so that the Inspector shows our own fields first.
    base: Base,
}

node_with_base!(Shape);

impl Shape {
    pub fn new(base: BaseBuilder, form: Form, paint: Paint, solid: bool) -> Self {
        Self {
            base: base.build_base(),
            form: form.into(),
            paint: paint.into(),
            color: Color::WHITE.into(),
            glow: 0.0.into(),
            solid: solid.into(),
            variant: 0.into(),
            preview: Preview::default(),
        }
    }

    /// The pieces that rooms are built from. Their sizes meet on a half-metre grid, and 1.2 m is a storey.
    pub fn kit() -> impl Iterator<Item = Self> {
        let kit = [
            ("Wall", Form::Masonry, [4.0, 2.4, 1.0]),
            ("High Wall", Form::Masonry, [4.0, 5.0, 1.0]),
            ("Door", Form::Arch, [6.0, 5.4, 1.4]),
            ("Platform", Form::Paving, [6.0, 1.2, 6.0]),
            ("Ramp", Form::Ramp, [3.0, 1.2, 4.0]),
            ("Stairs", Form::Stairs, [3.0, 1.2, 3.0]),
            ("Column", Form::Column, [1.4, 5.0, 1.4]),
            ("Boulder", Form::Boulder, [2.5, 2.2, 2.5]),
            ("Runestone", Form::Runestone, [1.7, 3.0, 0.7]),
        ];
        kit.into_iter().map(|(name, form, size)| Self::stone(name, form, size.into()))
    }

    fn stone(name: &str, form: Form, size: Vec3) -> Self {
        let mut shape = Self::new(BaseBuilder::new().with_name(name), form, Paint::Stone, true);
        shape.set_scale(size);
        shape
    }

    /// What to draw, and where.
    pub(crate) fn piece(&self) -> (Piece, Matrix4<f32>) {
        let (size, pose) = size_and_pose(self);
        let own = Tint::new(self.color.r, self.color.g, self.color.b).glowing(*self.glow);
        (Piece { form: *self.form, paint: *self.paint, own, size, variant: *self.variant }, pose)
    }
}

impl ConstructorProvider<Node, Graph> for Shape {
    fn constructor() -> NodeConstructor {
        let menu = NodeConstructor::new::<Self>().with_group("Ashroot");
        Self::kit().fold(menu, |menu, piece| {
            let (name, form, size) = (piece.name_owned(), *piece.form, **piece.local_transform().scale());
            menu.with_variant(name.clone(), move |_| Node::new(Self::stone(&name, form, size)).into())
        })
    }
}

impl NodeTrait for Shape {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        AxisAlignedBoundingBox::unit()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box().transform(&self.global_transform())
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if self.should_be_rendered(context.frustum, context.render_mask) {
            let (piece, pose) = self.piece();
            self.preview.draw(self, piece, pose, context, |piece, facets| {
                piece.draw(facets, &Palette::of(&Look::default()))
            });
        }
        RdcControlFlow::Continue
    }
}
