//! Has a floor's shaders compiled and its meshes uploaded while it loads, and keeps them on the GPU.
//!
//! Left alone, the engine does both at the first draw, and again after a minute without one, which causes
//! a hitch. This pass draws nothing: it only asks the engine's caches for each resource again and again.

use super::{
    highlight::MODEL_SHADER,
    material::{new_material, scenery_material},
};
use fyrox::{
    graphics::error::FrameworkError,
    material::{MaterialResource, shader::ShaderResource},
    renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext},
    scene::{
        graph::Graph,
        mesh::{Mesh, surface::SurfaceResource},
        particle_system::ParticleSystem,
    },
};
use std::any::TypeId;

/// After the first frame, each surface is asked for in one frame of this many.
const FRAMES_PER_ROUND: usize = 16;

#[derive(Default)]
pub(crate) struct GpuWarmup {
    shaders: Vec<ShaderResource>,
    surfaces: Vec<SurfaceResource>,
    /// How many frames have been drawn.
    frame_count: usize,
}

impl GpuWarmup {
    /// Adds the surfaces and shaders of every mesh and particle system in a graph, whether it is visible or not.
    pub fn add_graph(&mut self, graph: &Graph) {
        for node in graph.linear_iter() {
            for surface in node.cast::<Mesh>().into_iter().flat_map(Mesh::surfaces) {
                self.add_surface(surface.data());
                self.add_material(surface.material());
            }
            if let Some(particles) = node.cast::<ParticleSystem>() {
                self.add_material(particles.texture_ref());
            }
        }
    }

    /// The same for a prefab, whose imported meshes get another shader if it becomes a character.
    pub fn add_prefab(&mut self, graph: &Graph) {
        self.add_graph(graph);
        if graph.linear_iter().any(|node| node.is_mesh()) {
            self.add_shader(MODEL_SHADER.clone());
        }
    }

    /// Adds the shaders of shapes with water, ice or lava, of which the scene may have none yet.
    pub fn add_liquids(&mut self) {
        self.add_material(&new_material(true));
        self.add_material(&scenery_material(true));
    }

    fn add_material(&mut self, material: &MaterialResource) {
        let shader = material.state().data().map(|material| material.shader().clone());
        shader.into_iter().for_each(|shader| self.add_shader(shader));
    }

    fn add_shader(&mut self, shader: ShaderResource) {
        if !self.shaders.contains(&shader) {
            self.shaders.push(shader);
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
        let step = if self.frame_count == 0 { 1 } else { FRAMES_PER_ROUND };
        for surface in self.surfaces.iter().skip(self.frame_count % step).step_by(step) {
            context.geometry_cache.get(context.server, surface, Default::default())?;
        }
        self.frame_count += 1;
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}
