//! The material that all of the game's generated meshes use.

use super::sun::sun_direction;
use crate::{
    mesh::{DrawColor, Lamp},
    settings::Quality,
};
use ashroot_content::Look;
use fyrox::{
    core::{algebra::Vector4, parking_lot::Mutex, pool::Handle},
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
use std::{collections::BTreeMap, sync::LazyLock};

/// The number of lamps that `surface.shader` has room for.
pub(super) const MAX_LAMPS: usize = 20;

/// The texts that `#include "NAME"` stands for in a shader.
const INCLUDES: [(&str, &str); 3] = [
    ("highlight_properties.ron", include_str!("highlight_properties.ron")),
    ("write_surface.glsl", include_str!("write_surface.glsl")),
    ("deform.glsl", include_str!("deform.glsl")),
];

/// What a variant of `surface.shader` can draw. A software renderer runs every branch of a shader for every pixel, and
/// a `discard` costs a graphics card its early depth test, so each mesh gets a variant with no more than it needs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Features {
    has_liquids: bool,
    /// The grain of stone, soil and bark, and the light of lamps.
    has_grain: bool,
    has_highlight: bool,
}

/// Each is for a mesh without liquids, and for one with them.
static SCENERY_MATERIALS: LazyLock<[MaterialResource; 2]> = LazyLock::new(|| {
    [false, true]
        .map(|has_liquids| material_with(Features { has_liquids, has_grain: true, has_highlight: false }))
});

static SHADOW_MATERIAL: LazyLock<MaterialResource> = LazyLock::new(|| {
    let shader = Features { has_liquids: false, has_grain: false, has_highlight: false }.load_shader();
    let mut data = shader.data_ref();
    data.definition.passes.retain(|pass| pass.name != "GBuffer");
    data.definition.disabled_passes.push("GBuffer".into());
    drop(data);
    MaterialResource::new_embedded(Material::from_shader(shader))
});

impl Features {
    fn shader(self) -> ShaderResource {
        static SHADERS: Mutex<BTreeMap<Features, ShaderResource>> = Mutex::new(BTreeMap::new());
        SHADERS.lock().entry(self).or_insert_with(|| self.load_shader()).clone()
    }

    fn load_shader(self) -> ShaderResource {
        let Self { has_liquids, has_grain, has_highlight } = self;
        let constants = format!(
            "const bool HAS_LIQUIDS = {has_liquids}, HAS_GRAIN = {has_grain}, HAS_HIGHLIGHT = {has_highlight};"
        );
        load_shader(&include_str!("surface.shader").replace("#variant", &constants))
    }
}

fn material_with(features: Features) -> MaterialResource {
    MaterialResource::new_embedded(Material::from_shader(features.shader()))
}

pub(super) fn load_shader(source: &str) -> ShaderResource {
    let include =
        |source: String, (name, text): &(&str, &str)| source.replace(&format!("#include \"{name}\""), text);
    let shader = Shader::from_string(&INCLUDES.iter().fold(source.to_owned(), include));
    ShaderResource::new_embedded(shader.expect("the game's shaders are valid"))
}

/// The material of everything that never flashes.
pub(crate) fn shared_material() -> MaterialResource {
    scenery_material(true)
}

/// The same, but faster for a mesh that has no water, ice or lava.
pub(crate) fn scenery_material(has_liquids: bool) -> MaterialResource {
    SCENERY_MATERIALS[usize::from(has_liquids)].clone()
}

/// The material of a mesh that casts a shadow, and is not seen itself.
pub(crate) fn shadow_material() -> MaterialResource {
    SHADOW_MATERIAL.clone()
}

/// The material of nodes in the editor, whose scenes have no sun.
pub(crate) fn preview_material() -> MaterialResource {
    static PREVIEW_MATERIAL: LazyLock<MaterialResource> = LazyLock::new(|| {
        let material = new_material(true);
        material.data_ref().set_property("skyLight", 4.0_f32);
        material
    });
    PREVIEW_MATERIAL.clone()
}

/// Creates a separate material, for a mesh that flashes or is outlined on its own.
pub(super) fn new_material(has_liquids: bool) -> MaterialResource {
    material_with(Features { has_liquids, has_grain: false, has_highlight: true })
}

/// Gives the shared materials the sky, the wind and the lamps. `time` is in seconds.
pub(crate) fn set_environment(look: &Look, wind: f32, time: f32, quality: Quality, lamps: &[Lamp]) {
    let mut lamp_positions = vec![Vector4::zeros(); MAX_LAMPS];
    let mut lamp_lights = vec![Vector4::zeros(); MAX_LAMPS];
    for (index, lamp) in lamps.iter().take(MAX_LAMPS).enumerate() {
        lamp_positions[index] = lamp.position.push(lamp.radius);
        lamp_lights[index] = lamp.color.push(0.0);
    }
    let reflected_sky = DrawColor::from(look.horizon).mixed(look.fog.into(), 0.4);
    // `surface.shader` says what each component of these vectors holds.
    let air = Vector4::new(time, wind, 0.0, lamps.len() as f32);
    SHADOW_MATERIAL.data_ref().set_property("air", air);
    for has_liquids in [false, true] {
        let shader =
            Features { has_liquids, has_grain: quality != Quality::Low, has_highlight: false }.shader();
        let mut material = SCENERY_MATERIALS[usize::from(has_liquids)].data_ref();
        if *material.shader() != shader {
            *material = Material::from_shader(shader);
        }
        material.set_property("air", air);
        material.set_property("sun", sun_direction(look).push(0.0));
        material.set_property("sheen", reflected_sky.rgb.push(0.0));
        material.set_property("lampPlaces", lamp_positions.clone());
        material.set_property("lampLights", lamp_lights.clone());
    }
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
