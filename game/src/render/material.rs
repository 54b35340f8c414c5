//! The material that all of the game's generated meshes use, and the properties that the view sets on it.

use super::atmosphere::sun_direction;
use crate::{
    mesh::{DrawColor, Lamp},
    settings::Quality,
};
use ashroot_content::Look;
use ashroot_core::math::Vec3;
use fyrox::{
    core::{algebra::Vector4, pool::Handle},
    graph::SceneGraph,
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceResource},
        },
        node::Node,
    },
};
use std::{f32::consts::TAU, sync::LazyLock};

/// The number of lamps that `surface.shader` has room for.
pub(super) const MAX_LAMPS: usize = 20;

static SHADER: LazyLock<ShaderResource> = LazyLock::new(|| {
    ShaderResource::new_embedded(
        Shader::from_string(include_str!("surface.shader")).expect("surface.shader is valid"),
    )
});
static SHARED_MATERIAL: LazyLock<MaterialResource> = LazyLock::new(new_material);

/// The material of everything that never flashes.
pub(crate) fn shared_material() -> MaterialResource {
    SHARED_MATERIAL.clone()
}

/// The material of nodes in the editor, whose scenes have no sun.
pub(crate) fn preview_material() -> MaterialResource {
    static PREVIEW_MATERIAL: LazyLock<MaterialResource> = LazyLock::new(|| {
        let material = new_material();
        material.data_ref().set_property("skyLight", 4.0_f32);
        material
    });
    PREVIEW_MATERIAL.clone()
}

/// Creates a separate material, for a mesh that flashes or is outlined on its own.
pub(crate) fn new_material() -> MaterialResource {
    MaterialResource::new_embedded(Material::from_shader(SHADER.clone()))
}

/// Gives the shared material the sky, the wind and the lamps. `time` is in seconds.
pub(crate) fn set_environment(look: &Look, wind: f32, time: f32, quality: Quality, lamps: &[Lamp]) {
    let mut lamp_positions = vec![Vector4::zeros(); MAX_LAMPS];
    let mut lamp_lights = vec![Vector4::zeros(); MAX_LAMPS];
    for (index, lamp) in lamps.iter().take(MAX_LAMPS).enumerate() {
        lamp_positions[index] = lamp.position.push(lamp.radius);
        lamp_lights[index] = lamp.color.push(0.0);
    }
    let grain_flag = if quality == Quality::Low { 0.0 } else { 1.0 };
    let reflected_sky = DrawColor::from(look.horizon).mixed(look.fog.into(), 0.4);
    // `surface.shader` says what each component of these vectors holds.
    let mut material = SHARED_MATERIAL.data_ref();
    material.set_property("air", Vector4::new(time, wind, grain_flag, lamps.len() as f32));
    material.set_property("sun", sun_direction(look).push(0.0));
    material.set_property("sheen", reflected_sky.rgb.push(0.0));
    material.set_property("lampPlaces", lamp_positions);
    material.set_property("lampLights", lamp_lights);
}

/// Blends a material's colours towards a glowing `color`, by an `amount` from 0 to 1.
pub(crate) fn set_flash(material: &MaterialResource, color: Vec3, amount: f32) {
    material.data_ref().set_property("flash", color.push(amount));
}

/// Has an outline drawn around a material's meshes, or none. Only the hue of `color` is used.
pub(crate) fn set_outline(material: &MaterialResource, color: Option<Vec3>) {
    const NO_OUTLINE: f32 = -1.0;
    material.data_ref().set_property("outline", color.map_or(NO_OUTLINE, hue_of));
}

/// Marks a material's meshes as a living enemy, which shows through bullets, and has a pale outline unless
/// [`set_outline`] gives it a colour.
pub(crate) fn set_enemy(material: &MaterialResource, is_enemy: bool) {
    material.data_ref().set_property("enemy", if is_enemy { 1.0_f32 } else { 0.0 });
}

/// Leaves out a share of a material's pixels, from 0 to 1, so that what is behind its meshes shows.
pub(crate) fn set_see_through(material: &MaterialResource, share: f32) {
    material.data_ref().set_property("seeThrough", share);
}

/// The hue of a colour, from 0 to 1.
fn hue_of(rgb: Vec3) -> f32 {
    let angle = ((rgb.y - rgb.z) * 3_f32.sqrt()).atan2(2.0 * rgb.x - rgb.y - rgb.z);
    (angle / TAU).rem_euclid(1.0)
}

/// Runs bands of the flash's colour over a material. `time` is in seconds, and `None` turns the bands off.
pub(crate) fn set_shimmer(material: &MaterialResource, time: Option<f32>) {
    // The shader takes 0 to mean off, so the time is moved clear of that.
    material.data_ref().set_property("shimmer", time.map_or(0.0, |time| time + 1.0));
}

/// Adds a mesh under `parent`.
pub(crate) fn add_mesh_node(
    graph: &mut Graph,
    parent: Handle<Node>,
    surface: SurfaceResource,
    material: MaterialResource,
) -> Handle<Node> {
    let surface = SurfaceBuilder::new(surface).with_material(material).build();
    let mesh = graph.add_node(MeshBuilder::new(BaseBuilder::new()).with_surfaces(vec![surface]).build_node());
    graph.link_nodes(mesh, parent);
    mesh
}
