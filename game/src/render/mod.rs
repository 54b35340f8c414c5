//! What the engine's renderer lacks: our material, sky and fog, instanced motes, and screenshots.

mod atmosphere;
mod capture;
mod material;
mod motes;
mod quality;

pub(crate) use atmosphere::{Atmosphere, sun_direction};
pub(crate) use capture::capture;
pub(crate) use material::{mesh_node, new_material, preview_material, set_flash, shared_material};
pub(crate) use motes::{Mote, MoteKind, Motes};
pub use quality::Quality;

use ashroot_sim::content::Look;
use fyrox::{core::pool::Handle, graphics::error::FrameworkError, renderer::Renderer, scene::Scene};
use std::{cell::RefCell, rc::Rc};

/// Our two passes, shared with the renderer that calls them.
pub(crate) struct Passes {
    atmosphere: Rc<RefCell<Atmosphere>>,
    pub motes: Rc<RefCell<Motes>>,
}

impl Passes {
    pub fn install(renderer: &mut Renderer) -> Result<Self, FrameworkError> {
        let atmosphere = Rc::new(RefCell::new(Atmosphere::new(renderer.graphics_server())?));
        let motes = Rc::new(RefCell::new(Motes::new(renderer.graphics_server())?));
        renderer.add_render_pass(atmosphere.clone());
        renderer.add_render_pass(motes.clone());
        Ok(Self { atmosphere, motes })
    }

    /// They draw in this scene only.
    pub fn set_scene(&self, scene: Handle<Scene>) {
        (self.atmosphere.borrow_mut().scene, self.motes.borrow_mut().scene) = (scene, scene);
    }

    pub fn set_look(&self, look: &Look) {
        self.atmosphere.borrow_mut().look = look.clone();
    }
}
