//! Installs the game's render passes, and hands them what they draw.

use super::{
    atmosphere::Atmosphere, billboards::BillboardPass, cutout::CutoutPass, gpu_warmup::GpuWarmup,
    outlines::Outlines, overlay::OverlayPass,
};
use crate::settings::Quality;
use ashroot_content::{Look, Mood};
use fyrox::{
    core::pool::Handle,
    graphics::error::FrameworkError,
    renderer::Renderer,
    scene::{Scene, camera::Camera, graph::Graph},
};
use std::{cell::RefCell, rc::Rc};

/// The game's render passes. They are shared with the renderer, which calls them.
pub(crate) struct RenderPasses {
    atmosphere: RefCell<Atmosphere>,
    pub billboards: Rc<RefCell<BillboardPass>>,
    outlines: Rc<RefCell<Outlines>>,
    pub overlay: Rc<RefCell<OverlayPass>>,
    pub cutout: Rc<RefCell<CutoutPass>>,
    warmup: Rc<RefCell<GpuWarmup>>,
}

impl RenderPasses {
    pub fn install(renderer: &mut Renderer) -> Result<Self, FrameworkError> {
        let server = renderer.graphics_server();
        let outlines = Rc::new(RefCell::new(Outlines::new(server)?));
        let passes = Self {
            atmosphere: RefCell::new(Atmosphere::new()),
            billboards: Rc::new(RefCell::new(BillboardPass::new(server, outlines.clone())?)),
            outlines,
            overlay: Rc::new(RefCell::new(OverlayPass::new(server)?)),
            cutout: Rc::new(RefCell::new(CutoutPass::new(server)?)),
            warmup: Rc::default(),
        };
        renderer.add_render_pass(passes.billboards.clone());
        renderer.add_render_pass(passes.overlay.clone());
        renderer.add_render_pass(passes.cutout.clone());
        renderer.add_render_pass(passes.warmup.clone());
        Ok(passes)
    }

    /// Chooses the one scene in which the passes draw.
    pub fn set_scene(&self, scene: Handle<Scene>) {
        self.billboards.borrow_mut().scene = scene;
        self.overlay.borrow_mut().scene = scene;
    }

    /// Has the sky and the fog drawn for a camera. Call [`Self::prepare_atmosphere`] in each frame.
    pub fn add_atmosphere(&self, graph: &mut Graph, camera: Handle<Camera>) {
        self.atmosphere.borrow().attach_to(graph, camera);
    }

    /// Call this once the camera's matrices are up to date, and the look and the mood have been set.
    pub fn prepare_atmosphere(&self, camera: &Camera) {
        self.atmosphere.borrow_mut().prepare(camera);
    }

    /// Sets the colours of the sky and the fog, and the fog distance.
    pub fn set_look(&self, look: &Look) {
        self.atmosphere.borrow_mut().look = look.clone();
        self.set_fog_distance(look.fog_distance);
    }

    /// Replaces the fog distance that [`set_look`](Self::set_look) gave.
    pub fn set_fog_distance(&self, metres: f32) {
        self.atmosphere.borrow_mut().look.fog_distance = metres;
        self.outlines.borrow_mut().fog_distance = metres;
    }

    /// Says whether any mesh has an outline in this frame. No outline is drawn unless this is true.
    pub fn set_has_outlines(&self, has_outlines: bool) {
        self.outlines.borrow_mut().has_outlines = has_outlines;
    }

    /// Sets the kind of sky and the mist. `time` is in seconds, and stands still while the game is paused.
    pub fn set_mood(&self, mood: &Mood, time: f32, quality: Quality) {
        let mut atmosphere = self.atmosphere.borrow_mut();
        atmosphere.variant = (mood.sky, mood.skyline);
        atmosphere.mist_thickness = mood.mist;
        atmosphere.has_mist_wisps = quality != Quality::Low;
        atmosphere.time = time;
    }

    /// Replaces the shaders and meshes that the renderer keeps ready.
    pub fn set_warmup(&self, warmup: GpuWarmup) {
        self.warmup.replace(warmup);
    }
}
