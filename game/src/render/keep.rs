//! Has a floor's shaders compiled and its meshes uploaded while it loads, and keeps them so.
//!
//! Left alone, the engine does both at the first draw, and again after a minute without one.

use fyrox::{
    graphics::error::FrameworkError,
    material::shader::ShaderResource,
    renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext},
    scene::{
        graph::Graph,
        mesh::{Mesh, surface::SurfaceResource},
    },
};
use std::any::TypeId;

#[derive(Default)]
pub(crate) struct Keep {
    shaders: Vec<ShaderResource>,
    surfaces: Vec<SurfaceResource>,
}

impl Keep {
    /// Keeps all that the meshes of a graph use, seen or not.
    pub fn add_all(&mut self, graph: &Graph) {
        for surface in graph.linear_iter().filter_map(|node| node.cast::<Mesh>()).flat_map(Mesh::surfaces) {
            self.add(surface.data());
            let shader = surface.material().state().data().map(|material| material.shader().clone());
            let shader = shader.filter(|shader| !self.shaders.contains(shader));
            self.shaders.extend(shader);
        }
    }

    pub fn add(&mut self, surface: SurfaceResource) {
        if surface.is_ok() && !self.surfaces.contains(&surface) {
            self.surfaces.push(surface);
        }
    }
}

impl SceneRenderPass for Keep {
    fn on_hdr_render(
        &mut self,
        context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        for shader in &self.shaders {
            context.shader_cache.get(context.server, shader);
        }
        for surface in &self.surfaces {
            context.geometry_cache.get(context.server, surface, Default::default())?;
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}
