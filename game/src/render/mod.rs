//! What the game adds to the engine's renderer: its material, the sky and fog, billboards, outlines, the HUD's
//! overlay and screenshots.

mod atmosphere;
mod billboards;
mod draw;
mod gpu_warmup;
mod instanced_quads;
mod material;
mod outlines;
mod overlay;
mod passes;
mod quality;
mod screenshot;

pub(crate) use atmosphere::sun_direction;
pub(crate) use billboards::{Billboard, BillboardKind};
pub(crate) use gpu_warmup::GpuWarmup;
pub(crate) use material::{
    add_mesh_node, new_material, preview_material, set_enemy, set_environment, set_flash, set_outline,
    set_see_through, set_shimmer, shared_material,
};
pub(crate) use overlay::{OverlayPass, OverlayShape, OverlayShapeKind};
pub(crate) use passes::RenderPasses;
pub(crate) use screenshot::capture_frame;
