//! What the engine's renderer lacks: our material, sky and fog, instanced motes and glyphs, and screenshots.

mod atmosphere;
mod capture;
mod keep;
mod material;
mod motes;
mod overlay;
mod quads;
mod quality;

pub(crate) use atmosphere::{Atmosphere, sun_direction};
pub(crate) use capture::capture;
pub(crate) use keep::Keep;
pub(crate) use material::{
    mesh_node, new_material, preview_material, set_flash, set_outline, set_shimmer, set_surroundings,
    shared_material,
};
pub(crate) use motes::{Mote, MoteKind, Motes};
pub(crate) use overlay::{Glyph, GlyphKind, Overlay};

use crate::settings::Quality;
use ashroot_sim::content::{Look, Mood};
use fyrox::{core::pool::Handle, graphics::error::FrameworkError, renderer::Renderer, scene::Scene};
use std::{cell::RefCell, rc::Rc};

/// Our passes, shared with the renderer that calls them.
pub(crate) struct Passes {
    atmosphere: Rc<RefCell<Atmosphere>>,
    pub motes: Rc<RefCell<Motes>>,
    pub overlay: Rc<RefCell<Overlay>>,
    pub keep: Rc<RefCell<Keep>>,
}

impl Passes {
    pub fn install(renderer: &mut Renderer) -> Result<Self, FrameworkError> {
        let atmosphere = Rc::new(RefCell::new(Atmosphere::new(renderer.graphics_server())?));
        let motes = Rc::new(RefCell::new(Motes::new(renderer.graphics_server())?));
        renderer.add_render_pass(atmosphere.clone());
        renderer.add_render_pass(motes.clone());
        let overlay = Rc::new(RefCell::new(Overlay::new(renderer.graphics_server())?));
        let keep = Rc::<RefCell<Keep>>::default();
        renderer.add_render_pass(overlay.clone());
        renderer.add_render_pass(keep.clone());
        Ok(Self { atmosphere, motes, overlay, keep })
    }

    /// They draw in this scene only.
    pub fn set_scene(&self, scene: Handle<Scene>) {
        (self.atmosphere.borrow_mut().scene, self.motes.borrow_mut().scene) = (scene, scene);
        self.overlay.borrow_mut().scene = scene;
    }

    pub fn set_air(&self, fog_distance: f32, has_outlines: bool) {
        let mut atmosphere = self.atmosphere.borrow_mut();
        (atmosphere.look.fog_distance, atmosphere.has_outlines) = (fog_distance, has_outlines);
    }

    /// `time` is in seconds, and stands still in a pause.
    pub fn set_mood(&self, mood: &Mood, time: f32, quality: Quality) {
        let sky = f32::from(mood.sky as u8);
        self.atmosphere.borrow_mut().mood = [sky, mood.mist, time, f32::from(quality != Quality::Low)].into();
    }

    pub fn set_look(&self, look: &Look) {
        self.atmosphere.borrow_mut().look = look.clone();
    }
}
