//! The one material of all our meshes.

use super::sun_direction;
use crate::{
    mesh::{Lamp, Tint},
    settings::Quality,
};
use ashroot_sim::{content::Look, math::Vec3};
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
use std::sync::LazyLock;

/// As many as `facets.shader` has room for.
pub(super) const MOST_LAMPS: usize = 20;

static SHADER: LazyLock<ShaderResource> = LazyLock::new(|| {
    ShaderResource::new_embedded(
        Shader::from_string(include_str!("facets.shader")).expect("facets.shader is valid"),
    )
});
static SHARED: LazyLock<MaterialResource> = LazyLock::new(new_material);

/// The material of everything that never flashes.
pub(crate) fn shared_material() -> MaterialResource {
    SHARED.clone()
}

/// The material of nodes in the editor, whose scenes have no sun.
pub(crate) fn preview_material() -> MaterialResource {
    static PREVIEW: LazyLock<MaterialResource> = LazyLock::new(|| {
        let material = new_material();
        material.data_ref().set_property("skyLight", 4.0_f32);
        material
    });
    PREVIEW.clone()
}

/// A material that can flash by itself.
pub(crate) fn new_material() -> MaterialResource {
    MaterialResource::new_embedded(Material::from_shader(SHADER.clone()))
}

/// Tells the scenery of its sky, its wind and its lamps. `time` is in seconds.
pub(crate) fn set_surroundings(look: &Look, wind: f32, time: f32, quality: Quality, lamps: &[Lamp]) {
    let mut material = SHARED.data_ref();
    material.set_property(
        "air",
        Vector4::new(time, wind, f32::from(quality != Quality::Low), lamps.len() as f32),
    );
    material.set_property("sun", sun_direction(look).push(0.0));
    material.set_property("sheen", Tint::from(look.horizon).mixed(look.fog.into(), 0.4).rgb.push(0.0));
    let listed = |of: fn(&Lamp) -> Vector4<f32>| {
        lamps.iter().map(of).chain(std::iter::repeat(Vector4::zeros())).take(MOST_LAMPS).collect::<Vec<_>>()
    };
    material.set_property("lampPlaces", listed(|lamp| lamp.at.push(lamp.reach)));
    material.set_property("lampLights", listed(|lamp| lamp.light.push(0.0)));
}

/// Covers the share `amount` of a material's colours with a glowing one.
pub(crate) fn set_flash(material: &MaterialResource, color: Vec3, amount: f32) {
    material.data_ref().set_property("flash", color.push(amount));
}

/// Has the hue of a colour drawn round a material's meshes.
pub(crate) fn set_outline(material: &MaterialResource, color: Option<Vec3>) {
    let hue = |rgb: Vec3| {
        ((rgb.y - rgb.z) * 3_f32.sqrt()).atan2(2.0 * rgb.x - rgb.y - rgb.z) / std::f32::consts::TAU
    };
    material.data_ref().set_property("outline", color.map_or(-1.0, |rgb| hue(rgb).rem_euclid(1.0)));
}

/// Runs bands of the flash's colour over a material, at a time in seconds.
pub(crate) fn set_shimmer(material: &MaterialResource, time: Option<f32>) {
    material.data_ref().set_property("shimmer", time.map_or(0.0, |time| time + 1.0));
}

/// Adds a mesh under `parent`.
pub(crate) fn mesh_node(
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
