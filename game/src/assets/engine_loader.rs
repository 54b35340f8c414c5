//! Loads scenes and screens from bytes through the engine, and survives damaged ones.

use super::{
    folder::Files,
    gltf::register_gltf_loader,
    memory_io::MemoryIo,
    texture_filtering::{register_texture_loader, simplify_model_textures},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        dyntype::DynTypeConstructorContainer, futures::executor::block_on, task::TaskPool,
        visitor::error::VisitError,
    },
    engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext},
    gui::{
        UserInterface,
        constructor::{WidgetConstructorContainer, new_widget_constructor_container},
    },
    scene::{Scene, SceneLoader},
};
use std::sync::Arc;

/// The first bytes of a scene or a screen that was saved as text.
const TEXT_FORMAT_MAGIC: &[u8] = b"FTAX";
/// The most braces that may be open at once in a scene or a screen.
const MAX_BRACE_DEPTH: usize = 128;
/// How many characters of the engine's error a message quotes.
const MAX_ERROR_CHARS: usize = 200;

/// The parts of an engine that it needs to load scenes and screens. The engine keeps each model and texture as it
/// first loaded it, so changed files take a new loader.
pub(super) struct EngineLoader {
    /// The files that the engine sees.
    pub files: Files,
    pub resources: ResourceManager,
    nodes: Arc<SerializationContext>,
    widgets: Arc<WidgetConstructorContainer>,
    types: Arc<DynTypeConstructorContainer>,
}

/// Creates an engine that sees `files` as `data/`, and writes nothing to disk.
pub(super) fn create_engine(files: &Files, graphics: GraphicsContextParams) -> Engine {
    let task_pool = Arc::new(TaskPool::new());
    let serialization_context = Arc::new(SerializationContext::new());
    crate::nodes::register(&serialization_context);
    crate::scripts::register(&serialization_context);
    let widget_constructors = new_widget_constructor_container();
    crate::nodes::register_widgets(&widget_constructors);
    let params = EngineInitParams {
        graphics_context_params: graphics,
        serialization_context,
        widget_constructors: Arc::new(widget_constructors),
        dyn_type_constructors: Arc::default(),
        resource_manager: ResourceManager::new(Arc::new(MemoryIo::new(files)), task_pool.clone()),
        task_pool,
    };
    let engine = Engine::new(params).expect("an engine opens no window or device until it runs");
    register_loaders(&engine.resource_manager);
    engine.resource_manager.update_or_load_registry();
    engine
}

/// Puts our loaders of models and textures in the place of the engine's.
pub fn register_loaders(resources: &ResourceManager) {
    register_gltf_loader(resources);
    register_texture_loader(resources);
}

impl Drop for EngineLoader {
    // The engine's loaders hold their own resource manager, which would keep it alive for ever.
    fn drop(&mut self) {
        let loaders = self.resources.state().loaders.clone();
        let old_loaders = std::mem::take(&mut *loaders.lock());
        drop(old_loaders);
    }
}

impl EngineLoader {
    pub fn new(files: Files) -> Self {
        let engine = create_engine(&files, GraphicsContextParams::default());
        Self {
            files,
            resources: engine.resource_manager.clone(),
            nodes: engine.serialization_context.clone(),
            widgets: engine.widget_constructors.clone(),
            types: engine.dyn_type_constructors.clone(),
        }
    }

    pub fn load_scene(&self, file: &str, bytes: &Arc<[u8]>) -> Result<Scene, String> {
        let (path, io) = serve_file(file, bytes);
        load_safely("scene", bytes, async {
            let (loader, _) = SceneLoader::from_file(
                path,
                &io,
                self.nodes.clone(),
                self.types.clone(),
                self.resources.clone(),
            )
            .await?;
            let mut scene = loader.finish().await;
            scene.graph.update_hierarchical_data();
            simplify_model_textures(&scene.graph);
            Ok(scene)
        })
    }

    pub fn load_screen(&self, file: &str, bytes: &Arc<[u8]>) -> Result<UserInterface, String> {
        let (path, io) = serve_file(file, bytes);
        load_safely("screen", bytes, async {
            let widgets = self.widgets.clone();
            let (screen, _) = UserInterface::load_from_file_ex(
                path,
                widgets,
                self.types.clone(),
                self.resources.clone(),
                &io,
            )
            .await?;
            Ok(screen)
        })
    }
}

/// Returns the engine's path for a file, and a file system that has these bytes at that path.
fn serve_file(file: &str, bytes: &Arc<[u8]>) -> (String, MemoryIo) {
    let files = Files::from([(file.to_owned(), bytes.clone())]);
    (format!("data/{file}"), MemoryIo::new(&files))
}

/// Runs one of the engine's loaders. They panic on some damaged files, which must not end the game.
fn load_safely<T>(
    kind: &str,
    bytes: &[u8],
    load: impl Future<Output = Result<T, VisitError>>,
) -> Result<T, String> {
    // The loaders recurse for each brace, and a stack overflow cannot be caught.
    if bytes.starts_with(TEXT_FORMAT_MAGIC) && is_nested_too_deeply(bytes) {
        return Err(format!("is nested more than the {MAX_BRACE_DEPTH} braces deep that are allowed"));
    }
    let cause = match crate::decoder_panic::catch_decoder_panic(|| block_on(load)) {
        Some(Ok(value)) => return Ok(value),
        Some(Err(error)) => {
            let message = error.to_string();
            message.lines().next().unwrap_or_default().chars().take(MAX_ERROR_CHARS).collect()
        }
        None => "it is damaged".to_owned(),
    };
    Err(format!("cannot be read as a Fyrox {kind}: {cause}"))
}

fn is_nested_too_deeply(bytes: &[u8]) -> bool {
    let mut depth = 0_usize;
    for byte in bytes {
        match byte {
            b'{' => depth += 1,
            b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_BRACE_DEPTH {
            return true;
        }
    }
    false
}
