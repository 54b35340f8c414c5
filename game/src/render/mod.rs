//! What the game adds to the engine's renderer: its material, the sky and fog, billboards, outlines, the HUD's
//! overlay and screenshots.

mod atmosphere;
mod billboards;
mod cutout;
mod draw;
mod gpu_warmup;
mod highlight;
mod instanced_quads;
mod material;
mod outlines;
mod overlay;
mod passes;
mod quality;
mod screenshot;
mod sun;

pub(crate) use billboards::{Billboard, BillboardKind};
pub(crate) use gpu_warmup::GpuWarmup;
pub(crate) use highlight::Highlight;
pub(crate) use material::{
    add_mesh_node, preview_material, scenery_material, set_environment, shadow_material, shared_material,
};
pub(crate) use overlay::{OverlayPass, OverlayShape, OverlayShapeKind};
pub(crate) use passes::RenderPasses;
pub(crate) use screenshot::capture_frame;
pub(crate) use sun::sun_direction;
