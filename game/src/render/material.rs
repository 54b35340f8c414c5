//! The material that all of the game's generated meshes use.

use super::sun::sun_direction;
use crate::{
    mesh::{DrawColor, Lamp},
    settings::Quality,
};
use ashroot_content::Look;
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

/// The number of lamps that `surface.shader` has room for.
pub(super) const MAX_LAMPS: usize = 20;

/// The texts that `#include "NAME"` stands for in a shader.
const INCLUDES: [(&str, &str); 3] = [
    ("highlight_properties.ron", include_str!("highlight_properties.ron")),
    ("write_surface.glsl", include_str!("write_surface.glsl")),
    ("deform.glsl", include_str!("deform.glsl")),
];

static SHADER: LazyLock<ShaderResource> = LazyLock::new(|| load_shader(include_str!("surface.shader")));
static SHARED_MATERIAL: LazyLock<MaterialResource> = LazyLock::new(new_material);

pub(super) fn load_shader(source: &str) -> ShaderResource {
    let include =
        |source: String, (name, text): &(&str, &str)| source.replace(&format!("#include \"{name}\""), text);
    let shader = Shader::from_string(&INCLUDES.iter().fold(source.to_owned(), include));
    ShaderResource::new_embedded(shader.expect("the game's shaders are valid"))
}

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
pub(super) fn new_material() -> MaterialResource {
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
