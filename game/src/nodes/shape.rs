//! The Shape node, which is the building block of rooms and prefabs.

use super::{
    editor_mesh::{EditorMesh, size_and_transform},
    prelude::*,
};
use crate::mesh::{DrawColor, Form, Paint, Palette, ShapeData};
use ashroot_content::Look;
use ashroot_core::math::Vec3;
use fyrox::core::{algebra::Matrix4, color::Color};

/// A low-poly form, built to the size of the node's scale: a longer wall gets more stones.
/// It is mesh and collider in one, so the two cannot drift apart.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "ab322e3e-98d2-45e4-b240-944de81a1577")]
#[reflect(derived_type = "Node")]
pub struct Shape {
    /// What kind of shape it is.
    pub form: InheritableVariable<Form>,
    /// Where its colour comes from: the realm, or the shape itself.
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
    editor_mesh: EditorMesh<ShapeData>,
    // `base` comes last, so that the Inspector shows the fields above first.
    base: Base,
}

impl_deref_to_base!(Shape);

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
            editor_mesh: EditorMesh::default(),
        }
    }

    /// The ready-made shapes that rooms are built from. Their sizes meet on a half-metre grid, and 1.2 m is a storey.
    pub fn presets() -> impl Iterator<Item = Self> {
        let presets = [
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
        presets.into_iter().map(|(name, form, size)| Self::preset(name, form, size.into()))
    }

    /// The ready-made shapes that give each realm its own architecture.
    pub fn realm_presets() -> impl Iterator<Item = Self> {
        let presets = [
            ("Pool", Form::Pool, [8.0, 0.1, 8.0]),
            ("Tower", Form::Tower, [7.0, 3.6, 7.0]),
            ("Crag", Form::Crag, [6.0, 2.4, 6.0]),
            ("Island", Form::Island, [8.0, 4.0, 8.0]),
            ("Basalt", Form::Basalt, [6.0, 2.4, 6.0]),
            ("Roof", Form::Roof, [32.0, 1.0, 32.0]),
            ("Boardwalk", Form::Boardwalk, [4.0, 0.4, 10.0]),
            ("Log", Form::Log, [3.0, 2.0, 10.0]),
            ("Thicket", Form::Thicket, [8.0, 6.0, 1.5]),
            ("Mushroom", Form::Mushroom, [7.0, 3.6, 7.0]),
            ("Gantry", Form::Gantry, [3.0, 0.6, 10.0]),
            ("Gear", Form::Gear, [7.0, 0.6, 7.0]),
            ("Bone", Form::Bone, [3.0, 1.5, 10.0]),
            ("Rib", Form::Rib, [1.0, 7.0, 5.0]),
        ];
        presets.into_iter().map(|(name, form, size)| Self::preset(name, form, size.into()))
    }

    fn preset(name: &str, form: Form, size: Vec3) -> Self {
        let mut shape = Self::new(BaseBuilder::new().with_name(name), form, Paint::Stone, true);
        let own_color = match form {
            Form::Boardwalk | Form::Log | Form::Thicket => Some(Color::opaque(112, 90, 64)),
            Form::Mushroom => Some(Color::opaque(84, 128, 140)),
            Form::Gantry | Form::Gear => Some(Color::opaque(140, 118, 76)),
            Form::Bone | Form::Rib => Some(Color::opaque(190, 182, 158)),
            _ => None,
        };
        if let Some(color) = own_color {
            (shape.paint, shape.color) = (Paint::Own.into(), color.into());
        }
        if form == Form::Pool {
            (shape.paint, shape.color, shape.solid) =
                (Paint::Water.into(), Color::opaque(30, 88, 116).into(), false.into());
        }
        shape.set_scale(size);
        shape
    }

    /// Returns what the shape's mesh is built from, and the transform that places that mesh.
    pub(crate) fn data_and_transform(&self) -> (ShapeData, Matrix4<f32>) {
        let (size, transform) = size_and_transform(self);
        let color = DrawColor::new(self.color.r, self.color.g, self.color.b).glowing(*self.glow);
        (ShapeData { form: *self.form, paint: *self.paint, color, size, variant: *self.variant }, transform)
    }
}

impl ConstructorProvider<Node, Graph> for Shape {
    fn constructor() -> NodeConstructor {
        let mut constructor = NodeConstructor::new::<Self>().with_group("Ashroot");
        for preset in Self::presets().chain(Self::realm_presets()) {
            let name = preset.name_owned();
            let form = *preset.form;
            let size = **preset.local_transform().scale();
            constructor = constructor
                .with_variant(name.clone(), move |_| Node::new(Self::preset(&name, form, size)).into());
        }
        constructor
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
            let (data, transform) = self.data_and_transform();
            self.editor_mesh.draw(self, data, transform, context, |data, mesh| {
                data.add_to(mesh, &Palette::from_look(&Look::default()))
            });
        }
        RdcControlFlow::Continue
    }
}
