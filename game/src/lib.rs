//! Ashroot's Fyrox plugin: it reads scenes and files for the rules, and shows what the rules do.
//!
//! No rule of the game lives here; see `ashroot-sim`.

mod app;
pub mod assets;
pub mod audio;
mod decoder_panic;
mod flash_meter;
pub mod hints;
mod input;
mod mesh;
pub mod nodes;
mod platform;
pub mod preview;
mod render;
mod required_content;
pub mod rooms;
pub mod scripts;
pub mod settings;
pub mod terminal;
mod timing;
mod ui;
mod view;

pub use app::{InventoryReport, Measurement, Options, ReplayReport, Report, Screenshot, StartMode};
pub use required_content::manifest;
pub use timing::Timings;
pub use ui::{ScreenName, damage_meter_text, screen_texts};

use app::App;
use assets::AssetLibrary;
use audio::Soundtrack;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    event::Event,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use std::{fmt, sync::Arc};

/// The plugin. The default one only registers our nodes and scripts, which is all the editor needs.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    #[visit(skip)]
    #[reflect(hidden)]
    launch: Option<Launch>,
    #[visit(skip)]
    #[reflect(hidden)]
    app: Option<App>,
}

/// What the app is started with, once the window has opened.
struct Launch {
    library: AssetLibrary,
    options: Options,
    audio: Soundtrack,
}

impl Game {
    /// A plugin that plays the game.
    pub fn playing(library: AssetLibrary, options: Options) -> Self {
        let audio = if options.screenshot.is_some() {
            Soundtrack::silent()
        } else {
            Soundtrack::on_device(&library.content)
        };
        Self { launch: Some(Launch { library, options, audio }), app: None }
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        nodes::register(context.serialization_context);
        scripts::register(context.serialization_context);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        nodes::register_editors(&editors);
    }

    fn on_graphics_context_initialized(&mut self, mut context: PluginContext) -> GameResult {
        if let Some(Launch { library, options, audio }) = self.launch.take() {
            self.app = App::start(library, options, audio, &mut context);
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        if let Some(app) = &mut self.app {
            app.on_os_event(event, &mut context);
        }
        Ok(())
    }

    // The engine's `update` has no fixed step, so the game keeps its own clock here.
    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        if let Some(app) = &mut self.app {
            app.frame(&mut context);
        }
        Ok(())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Ashroot")
    }
}
