//! Draws the sky and the fog, each over the part of the depth buffer that it covers.
//!
//! They are meshes which the engine draws as the furthest of its transparent ones. As a render pass they would come
//! after those, and the sky would cover every particle in front of it.

use super::{
    material::{add_mesh_node, load_shader},
    sun::sun_direction,
};
use crate::mesh::DrawColor;
use ashroot_content::{Look, Rgb, Sky, Skyline};
use ashroot_core::math::Vec3;
use fyrox::{
    core::{
        algebra::{Matrix4, Vector4},
        pool::Handle,
    },
    material::{Material, MaterialResource},
    scene::{
        camera::Camera,
        graph::Graph,
        mesh::{
            Mesh, RenderPath,
            surface::{SurfaceData, SurfaceResource},
        },
    },
};

/// The mesh lies this many metres ahead of the camera, beyond all that can be seen. That only decides when it is drawn.
const SORTING_DISTANCE: f32 = 20_000.0;

pub(super) struct Atmosphere {
    fog: MaterialResource,
    sky: MaterialResource,
    /// What the shader of `sky` draws.
    drawn_variant: (Sky, Skyline),
    quad: SurfaceResource,
    pub look: Look,
    pub variant: (Sky, Skyline),
    pub mist_thickness: f32,
    pub has_mist_wisps: bool,
    /// The seconds for which the clouds and the mist have been moving.
    pub time: f32,
}

/// Converts an sRGB colour to the linear one that looks the same on screen.
fn linear_color(color: Rgb) -> Vec3 {
    // The engine's tone curve lifts mid-tones by about a half, which the 0.7 undoes.
    DrawColor::from(color).rgb.map(|channel| channel.powf(2.2) * 0.7)
}

/// The material of one kind of sky, or of the fog. Each has a shader of its own, since a software renderer runs every
/// branch of a shader.
fn material(variant: Option<(Sky, Skyline)>) -> Material {
    let (sky, skyline) = variant.map_or((-1, 0), |(sky, skyline)| (sky as i32, skyline as i32));
    let constant = format!("const int SKY = {sky}, SKYLINE = {skyline};");
    let depth_test = if variant.is_some() { "LessOrEqual" } else { "Greater" };
    let source =
        include_str!("atmosphere.shader").replace("#variant", &constant).replace("#depth_test", depth_test);
    Material::from_shader(load_shader(&source))
}

impl Atmosphere {
    pub fn new() -> Self {
        Self {
            fog: MaterialResource::new_embedded(material(None)),
            sky: MaterialResource::new_embedded(material(Some(Default::default()))),
            drawn_variant: Default::default(),
            quad: SurfaceResource::new_embedded(SurfaceData::make_unit_xy_quad()),
            look: Look::default(),
            variant: Default::default(),
            mist_thickness: 0.0,
            has_mist_wisps: false,
            time: 0.0,
        }
    }

    pub fn attach_to(&self, graph: &mut Graph, camera: Handle<Camera>) {
        for material in [&self.sky, &self.fog] {
            let node = add_mesh_node(graph, camera.to_base(), self.quad.clone(), material.clone());
            let Some(mesh) = graph[node].cast_mut::<Mesh>() else { continue };
            mesh.set_render_path(RenderPath::Forward);
            mesh.set_frustum_culling(false);
            mesh.set_cast_shadows(false);
            mesh.set_position(Vec3::z() * SORTING_DISTANCE);
        }
    }

    /// Hands the shader what it needs for one frame. The camera's matrices must be up to date.
    pub fn prepare(&mut self, camera: &Camera) {
        if std::mem::replace(&mut self.drawn_variant, self.variant) != self.variant {
            *self.sky.data_ref() = material(Some(self.variant));
        }
        let look = &self.look;
        let view_rotation: Matrix4<f32> =
            camera.view_matrix().fixed_view::<3, 3>(0, 0).into_owned().to_homogeneous();
        let to_world = (camera.projection_matrix() * view_rotation).try_inverse().unwrap_or_default();
        let wisps_flag = if self.has_mist_wisps { 1.0 } else { 0.0 };
        // `atmosphere.shader` says what each component of these vectors holds.
        for mut material in [self.sky.data_ref(), self.fog.data_ref()] {
            material.set_property("toWorld", to_world);
            material.set_property("zenith", linear_color(look.zenith).push(0.0));
            material.set_property("horizon", linear_color(look.horizon).push(0.0));
            material.set_property("fog", linear_color(look.fog).push(look.fog_distance));
            material.set_property("sun", sun_direction(look).push(self.time));
            material.set_property("rune", linear_color(look.rune).push(0.0));
            material.set_property("mood", Vector4::new(0.0, self.mist_thickness, self.time, wisps_flag));
            material.set_property("eye", camera.global_position().push(0.0));
        }
    }
}
