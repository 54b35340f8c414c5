//! Keeps the engine's models and textures in step with the files.

use ashroot::assets::simplify_model_textures;
use fyrox::{
    asset::{event::ResourceEvent, manager::ResourceManager},
    resource::model::Model,
};
use std::sync::mpsc::{Receiver, channel};

pub struct EngineResources {
    resources: ResourceManager,
    events: Receiver<ResourceEvent>,
}

impl EngineResources {
    pub fn new(resources: &ResourceManager) -> Self {
        let (sender, events) = channel();
        resources.state().event_broadcaster.add(sender);
        Self { resources: resources.clone(), events }
    }

    /// Tells the engine of files that have come, gone or changed. By itself it looks only when the window gets the focus.
    pub fn rescan(&self) {
        let mut resources = self.resources.state();
        resources.process_filesystem_events();
        resources.update_or_load_registry();
        // A model may have failed for want of a file that has now come.
        let failed: Vec<_> =
            resources.iter().filter(|resource| resource.is_failed_to_load()).cloned().collect();
        failed.into_iter().for_each(|resource| resources.reload_resource(resource));
    }

    /// Gives each model that has been loaded the textures that it has in the game.
    pub fn prepare_new_models(&self) {
        for event in self.events.try_iter() {
            if let ResourceEvent::Loaded(resource) | ResourceEvent::Reloaded(resource) = event
                && let Some(model) = resource.try_cast::<Model>()
                && let Some(model) = model.state().data_ref()
            {
                simplify_model_textures(&model.get_scene().graph);
            }
        }
    }
}
