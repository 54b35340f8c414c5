//! The materials of one character, with which it flashes, shimmers and is outlined by itself.

use super::material::{load_shader, new_material};
use ashroot_core::math::Vec3;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    material::{
        Material, MaterialProperty, MaterialResource,
        shader::{ShaderResource, ShaderResourceExtension},
    },
    resource::gltf::material::GLTF_SHADER,
    scene::{
        graph::Graph,
        mesh::{Mesh, RenderPath},
        node::Node,
    },
};
use std::{f32::consts::TAU, sync::LazyLock};

/// The engine's standard shader makes an emission texture this bright, unless its material says otherwise.
const DEFAULT_EMISSION: f32 = 2.0;

pub(super) static MODEL_SHADER: LazyLock<ShaderResource> =
    LazyLock::new(|| load_shader(include_str!("model.shader")));

pub(crate) struct Highlight {
    /// The material of the character's shapes.
    pub shape_material: MaterialResource,
    /// Each material of its imported meshes, and what has replaced that.
    model_materials: Vec<(MaterialResource, MaterialResource)>,
}

impl Highlight {
    pub fn new() -> Self {
        Self { shape_material: new_material(false), model_materials: Vec::new() }
    }

    /// Gives the imported meshes under `root` materials of this highlight. A mesh with a shader of the designer's
    /// own keeps it.
    pub fn adopt_meshes(&mut self, graph: &mut Graph, root: Handle<Node>) {
        for handle in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
            let mesh =
                graph[handle].cast_mut::<Mesh>().filter(|mesh| mesh.render_path() == RenderPath::Deferred);
            for surface in mesh.into_iter().flat_map(Mesh::surfaces_mut) {
                if let Some(material) = self.replacement_for(surface.material()) {
                    surface.set_material(material);
                }
            }
        }
    }

    /// Blends the colours towards a glowing `color`, by an `amount` from 0 to 1.
    pub fn set_flash(&self, color: Vec3, amount: f32) {
        self.set("flash", color.push(amount).into());
    }

    /// Has an outline drawn, or none. Only the hue of `color` is used.
    pub fn set_outline(&self, color: Option<Vec3>) {
        const NO_OUTLINE: f32 = -1.0;
        self.set("outline", color.map_or(NO_OUTLINE, hue_of).into());
    }

    /// Marks a living enemy, which shows through bullets, and has a pale outline unless it is given a colour.
    pub fn set_enemy(&self, is_enemy: bool) {
        self.set("enemy", f32::from(is_enemy).into());
    }

    /// Leaves out a share of the pixels, from 0 to 1, so that what is behind shows.
    pub fn set_see_through(&self, share: f32) {
        self.set("seeThrough", share.into());
    }

    /// Runs bands of the flash's colour over it. `time` is in seconds, and `None` turns the bands off.
    pub fn set_shimmer(&self, time: Option<f32>) {
        // The shader takes 0 to mean off, so the time is moved clear of that.
        self.set("shimmer", time.map_or(0.0, |time| time + 1.0).into());
    }

    /// Call this before anything is set, for a character that has shapes of water, ice or lava.
    pub fn allow_liquids(&self) {
        *self.shape_material.data_ref() = new_material(true).data_ref().clone();
    }

    fn set(&self, property: &str, value: MaterialProperty) {
        for material in self.model_materials.iter().map(|(_, own)| own).chain([&self.shape_material]) {
            material.data_ref().set_property(property, value.clone());
        }
    }

    fn replacement_for(&mut self, original: &MaterialResource) -> Option<MaterialResource> {
        if let Some((_, own)) = self.model_materials.iter().find(|(known, _)| known == original) {
            return Some(own.clone());
        }
        let own = MaterialResource::new_embedded(with_model_shader(original.state().data_ref()?)?);
        self.model_materials.push((original.clone(), own.clone()));
        Some(own)
    }
}

/// The same material with `model.shader`, if it has one of the engine's standard shaders.
fn with_model_shader(original: &Material) -> Option<Material> {
    let is_gltf = *original.shader() == GLTF_SHADER.resource;
    if !is_gltf
        && ![ShaderResource::standard(), ShaderResource::standard_twosides()].contains(original.shader())
    {
        return None;
    }
    let mut material = Material::from_shader(MODEL_SHADER.clone());
    for name in ["diffuseTexture", "normalTexture", "emissionTexture"] {
        material.bind(name, original.texture(name));
    }
    let property = |name| original.property_group_ref("properties")?.property_ref(name).cloned();
    for name in ["diffuseColor", "texCoordScale"] {
        if let Some(value) = property(name) {
            material.set_property(name, value);
        }
    }
    // A glTF material can glow without a texture, and a standard one cannot.
    if is_gltf || original.texture("emissionTexture").is_some() {
        let strength = property("emissionStrength").unwrap_or(Vec3::repeat(DEFAULT_EMISSION).into());
        material.set_property("emissionStrength", strength);
    }
    Some(material)
}

/// The hue of a colour, from 0 to 1.
fn hue_of(rgb: Vec3) -> f32 {
    let angle = ((rgb.y - rgb.z) * 3_f32.sqrt()).atan2(2.0 * rgb.x - rgb.y - rgb.z);
    (angle / TAU).rem_euclid(1.0)
}
