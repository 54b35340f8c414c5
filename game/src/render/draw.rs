//! The one draw that each of the game's render passes makes.

use fyrox::{
    core::ImmutableString,
    graphics::{error::FrameworkError, geometry_buffer::GpuGeometryBuffer},
    renderer::{
        RenderPassStatistics, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding},
    },
};

/// Draws `count` instances of `geometry` with a shader's pass "Primary". The shader gets `properties`, and the
/// scene's `depthTexture` and `normalTexture` if it declares them.
pub(super) fn draw_instances<const N: usize>(
    shader: &RenderPassContainer,
    geometry: &GpuGeometryBuffer,
    count: usize,
    properties: &PropertyGroup<N>,
    context: &mut SceneRenderPassContext,
) -> Result<RenderPassStatistics, FrameworkError> {
    let sampler = &context.renderer_resources.nearest_clamp_sampler;
    let material = RenderMaterial::from([
        binding("depthTexture", (context.depth_texture, sampler)),
        binding("normalTexture", (context.normal_texture, sampler)),
        binding("properties", properties),
    ]);
    let mut statistics = RenderPassStatistics::default();
    statistics += shader.run_pass(
        count,
        &ImmutableString::new("Primary"),
        context.framebuffer,
        geometry,
        context.observer.viewport,
        &material,
        context.uniform_buffer_cache,
        Default::default(),
        None,
    )?;
    Ok(statistics)
}

/// The same for one quad that covers the screen.
pub(super) fn draw_full_screen<const N: usize>(
    shader: &RenderPassContainer,
    properties: &PropertyGroup<N>,
    context: &mut SceneRenderPassContext,
) -> Result<RenderPassStatistics, FrameworkError> {
    draw_instances(shader, &context.renderer_resources.quad, 1, properties, context)
}
