//! Has a floor's shaders compiled and its meshes uploaded while it loads, and keeps them on the GPU.
//!
//! Left alone, the engine does both at the first draw, and again after a minute without one, which causes
//! a hitch. This pass draws nothing: it only asks the engine's caches for each resource in every frame.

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
pub(crate) struct GpuWarmup {
    shaders: Vec<ShaderResource>,
    surfaces: Vec<SurfaceResource>,
}

impl GpuWarmup {
    /// Adds the surfaces and shaders of every mesh in a graph, whether it is visible or not.
    pub fn add_graph(&mut self, graph: &Graph) {
        for surface in graph.linear_iter().filter_map(|node| node.cast::<Mesh>()).flat_map(Mesh::surfaces) {
            self.add_surface(surface.data());
            let shader = surface.material().state().data().map(|material| material.shader().clone());
            if let Some(shader) = shader
                && !self.shaders.contains(&shader)
            {
                self.shaders.push(shader);
            }
        }
    }

    pub fn add_surface(&mut self, surface: SurfaceResource) {
        if surface.is_ok() && !self.surfaces.contains(&surface) {
            self.surfaces.push(surface);
        }
    }
}

impl SceneRenderPass for GpuWarmup {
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
