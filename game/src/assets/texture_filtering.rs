//! Turns off anisotropic filtering, which the engine gives every imported texture.
//!
//! With it, Mesa's software renderer takes minutes over one frame that has a small, distant model in it.

use fyrox::{
    asset::manager::ResourceManager,
    material::MaterialResourceBinding,
    resource::texture::{TextureImportOptions, loader::TextureLoader},
    scene::{graph::Graph, mesh::Mesh},
};

const NO_ANISOTROPY: f32 = 1.0;

/// This covers textures that are files of their own. One with an `.options` file gets what that says.
pub(super) fn register_texture_loader(resources: &ResourceManager) {
    let loader = TextureLoader {
        default_import_options: TextureImportOptions::default().with_anisotropy(NO_ANISOTROPY),
    };
    let loaders = resources.state().loaders.clone();
    loaders.lock().try_replace::<TextureLoader, _>(loader);
}

/// This covers the textures inside models, whose loader has no such option.
pub fn simplify_model_textures(graph: &Graph) {
    for surface in graph.linear_iter().filter_map(|node| node.cast::<Mesh>()).flat_map(Mesh::surfaces) {
        let material = surface.material().state();
        let bindings = material.data_ref().into_iter().flat_map(|material| material.bindings().values());
        for texture in bindings
            .filter_map(MaterialResourceBinding::as_texture)
            .filter(|texture| texture.kind().is_embedded())
        {
            if let Some(texture) = texture.state().data() {
                texture.set_anisotropy_level(NO_ANISOTROPY);
            }
        }
    }
}
