//! Turns the description of a shape into faces.

use super::{
    color::{DrawColor, SurfaceType},
    flat_mesh::{Flame, FlatMesh},
    form::{Form, Paint},
    form_builder::FormBuilder,
    ground::add_turf,
    palette::Palette,
    primitives::{ARCH_PARTS, add_block, add_hoop, add_loft, form_rings},
    runes::add_rune_circle,
};
use ashroot_core::{math::Vec3, seed::Seed};

/// All that is needed to build a shape's mesh, without its scene node.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShapeData {
    pub form: Form,
    pub paint: Paint,
    /// The colour for paints that do not take theirs from the realm.
    pub color: DrawColor,
    /// The size in metres.
    pub size: Vec3,
    /// Seeds the random details.
    pub variant: u32,
}

impl ShapeData {
    /// A shape in its own colour.
    pub fn new(form: Form, size: Vec3, color: DrawColor) -> Self {
        Self { form, paint: Paint::Own, color, size, variant: 0 }
    }

    /// Adds the shape to `mesh`, centered on the mesh's current transform.
    pub fn add_to(&self, mesh: &mut FlatMesh, palette: &Palette) {
        let color = self.resolve_color(palette);
        if self.paint == Paint::Fire && mesh.flames.is_some() {
            return self.add_flame(mesh);
        }
        // The position is part of the seed, so that two copies of a wall have different stones.
        let position_hash = mesh.transform_point(Vec3::zeros()).dot(&Vec3::new(31.0, 17.0, 157.0));
        let mut rng = Seed(self.variant.into()).derive("piece", position_hash as i64 as u64).rng();
        let mut form = FormBuilder { mesh, palette, rng: &mut rng, color, size: self.size };
        match self.form {
            Form::Masonry => form.stonework().add_wall(self.size),
            Form::Paving => form.stonework().add_platform(self.size),
            Form::Stairs => form.stonework().add_stairs(self.size),
            Form::Ramp => form.stonework().add_ramp(self.size),
            Form::Column => form.stonework().add_column(self.size),
            Form::Boulder => form.stonework().add_boulder(self.size, self.variant),
            Form::Runestone => form.stonework().add_runestone(self.size),
            Form::Boardwalk => form.add_boardwalk(),
            Form::Mushroom => form.add_mushroom(),
            Form::Log => form.add_log(),
            Form::Thicket => form.add_thicket(),
            Form::Crag => form.add_crag(),
            Form::Island => form.add_island(self.variant),
            Form::Basalt => form.add_basalt(),
            Form::Tower => form.add_tower(),
            Form::Pool => form.add_pool(),
            Form::Gantry => form.add_gantry(),
            Form::Gear => form.add_gear(),
            Form::Roof => form.add_roof(),
            Form::Bone => form.add_bone(),
            Form::Rib => form.add_rib(),
            Form::Arch => self.add_arch(mesh, palette),
            Form::Turf => add_turf(mesh, self.size, color, palette, &mut rng),
            Form::RuneCircle => add_rune_circle(mesh, self.size, color, &mut rng),
            Form::Hoop => add_hoop(mesh, self.size, color),
            Form::Block => add_block(mesh, Vec3::zeros(), self.size, |_| color),
            Form::Orb | Form::Spike | Form::Crystal | Form::Rod => {
                let rings = form_rings(self.form, self.variant);
                add_loft(mesh, &rings, Vec3::zeros(), self.size, |_| color.varied(&mut rng, 0.06));
            }
        }
    }

    fn resolve_color(&self, palette: &Palette) -> DrawColor {
        match self.paint {
            Paint::Stone => palette.stone,
            Paint::Turf => palette.turf,
            Paint::Rune => palette.rune,
            Paint::Own if self.form.is_stonework() => self.color.with_surface(SurfaceType::Stone),
            Paint::Own if self.form.is_woodwork() => self.color.with_surface(SurfaceType::Bark),
            Paint::Own | Paint::Fire => self.color,
            Paint::Water => self.color.with_surface(SurfaceType::Water),
            Paint::Ice => self.color.with_surface(SurfaceType::Ice),
            Paint::Lava => self.color.with_surface(SurfaceType::Lava),
        }
    }

    /// The embers under the flame give its light, and show where it is in a preview that draws no billboards.
    fn add_flame(&self, mesh: &mut FlatMesh) {
        let point = |x: f32, y: f32| mesh.transform_point(Vec3::new(x, y, 0.0).component_mul(&self.size));
        let base = point(0.0, -0.5);
        let flame = Flame {
            base,
            radius: (point(0.5, -0.5) - base).norm(),
            height: (point(0.0, 0.5) - base).norm(),
            color: self.color,
        };
        mesh.flames.iter_mut().for_each(|flames| flames.push(flame));
        let size = self.size.component_mul(&Vec3::new(0.8, 0.2, 0.8));
        add_loft(
            mesh,
            &form_rings(Form::Boulder, self.variant),
            Vec3::y() * -0.4 * self.size.y,
            size,
            |_| self.color.glowing(1.0),
        );
    }

    fn add_arch(&self, mesh: &mut FlatMesh, palette: &Palette) {
        let arch_transform = mesh.transform();
        for part in ARCH_PARTS {
            let transform = arch_transform.prepend_translation(&part.center.component_mul(&self.size));
            let shape = Self { form: part.form, size: part.size.component_mul(&self.size), ..*self };
            shape.add_to(mesh.set_transform(transform), palette);
        }
    }
}
