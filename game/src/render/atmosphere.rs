//! Draws the sky and the fog, in one pass over the depth buffer.
//!
//! That pass is a mesh which the engine draws as the furthest of its transparent ones. As a render pass it would come
//! after them, and the sky would cover every particle in front of it.

use super::{
    material::{add_mesh_node, load_shader},
    sun::sun_direction,
};
use crate::mesh::DrawColor;
use ashroot_content::{Look, Rgb};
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
    material: MaterialResource,
    quad: SurfaceResource,
    pub look: Look,
    /// The index of a variant of `Sky`.
    pub sky_index: u8,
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

impl Atmosphere {
    pub fn new() -> Self {
        let shader = load_shader(include_str!("atmosphere.shader"));
        Self {
            material: MaterialResource::new_embedded(Material::from_shader(shader)),
            quad: SurfaceResource::new_embedded(SurfaceData::make_unit_xy_quad()),
            look: Look::default(),
            sky_index: 0,
            mist_thickness: 0.0,
            has_mist_wisps: false,
            time: 0.0,
        }
    }

    pub fn attach_to(&self, graph: &mut Graph, camera: Handle<Camera>) {
        let node = add_mesh_node(graph, camera.to_base(), self.quad.clone(), self.material.clone());
        if let Some(mesh) = graph[node].cast_mut::<Mesh>() {
            mesh.set_render_path(RenderPath::Forward);
            mesh.set_frustum_culling(false);
            mesh.set_cast_shadows(false);
            mesh.set_position(Vec3::z() * SORTING_DISTANCE);
        }
    }

    /// Hands the shader what it needs for one frame. The camera's matrices must be up to date.
    pub fn prepare(&self, camera: &Camera) {
        let look = &self.look;
        let view_rotation: Matrix4<f32> =
            camera.view_matrix().fixed_view::<3, 3>(0, 0).into_owned().to_homogeneous();
        let to_world = (camera.projection_matrix() * view_rotation).try_inverse().unwrap_or_default();
        let wisps_flag = if self.has_mist_wisps { 1.0 } else { 0.0 };
        // `atmosphere.shader` says what each component of these vectors holds.
        let mut material = self.material.data_ref();
        material.set_property("toWorld", to_world);
        material.set_property("zenith", linear_color(look.zenith).push(0.0));
        material.set_property("horizon", linear_color(look.horizon).push(0.0));
        material.set_property("fog", linear_color(look.fog).push(look.fog_distance));
        material.set_property("sun", sun_direction(look).push(self.time));
        material.set_property("rune", linear_color(look.rune).push(0.0));
        material.set_property(
            "mood",
            Vector4::new(f32::from(self.sky_index), self.mist_thickness, self.time, wisps_flag),
        );
        material.set_property("eye", camera.global_position().push(0.0));
    }
}
