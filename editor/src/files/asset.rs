//! RON files in the asset browser, and as the editor's selection.

use super::{DATA, blank, inside_data, rewrite};
use ashroot_sim::content::{FileKind, KINDS, Names};
use fyrox::{
    asset::{
        ResourceData,
        constructor::ResourceDataConstructor,
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
    },
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    engine::Engine,
    gui::inspector::PropertyChanged,
    scene::SceneContainer,
};
use fyroxed_base::{
    Editor,
    command::Command,
    message::MessageSender,
    scene::{
        EntityInfo, Selection, SelectionContainer, commands::ChangeSelectionCommand,
        controller::SceneController,
    },
};
use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Stands for a RON file among the engine's resources. It holds nothing, since the workshop has the text.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4602bc5b-40f4-4164-af30-2191e4ecf5a3")]
struct ContentFile {}

struct Loader;

/// A RON file, or a part of it, in the Inspector.
#[derive(Clone, Debug, PartialEq)]
pub struct FileSelection {
    pub file: String,
    /// A reflection path; empty for the whole file.
    pub part: String,
}

/// Lists RON files in the asset browser, and offers them in its dialog for a new resource.
pub fn register_assets(resources: &ResourceManager) {
    let state = resources.state();
    state.add_loader(Loader);
    let constructor = ResourceDataConstructor {
        type_name: "Ashroot content, of this folder's kind".to_owned(),
        callback: Box::new(|| Box::new(ContentFile {})),
    };
    state.constructors_container.add_custom(<ContentFile as TypeUuidProvider>::type_uuid(), constructor);
}

impl FileSelection {
    pub fn whole(file: impl Into<String>) -> Self {
        Self { file: file.into(), part: String::new() }
    }

    pub fn current(editor: &Editor) -> Option<&Self> {
        editor.scenes.current_scene_entry_ref().selection.as_ref()
    }

    pub fn command(self) -> Command {
        Command::new(ChangeSelectionCommand::new(Selection::new(self)))
    }

    pub fn select(self, editor: &Editor) {
        if Self::current(editor) != Some(&self) {
            editor.message_sender.send_command(self.command());
        }
    }
}

// The Inspector gets an entity without fields, and our page goes above it.
impl SelectionContainer for FileSelection {
    fn len(&self) -> usize {
        1
    }

    fn first_selected_entity(
        &self,
        _: &dyn SceneController,
        _: &SceneContainer,
        callback: &mut dyn FnMut(EntityInfo),
    ) {
        callback(EntityInfo::with_no_parent(&ContentFile {}));
    }

    fn on_property_changed(
        &mut self,
        _: &mut dyn SceneController,
        _: &PropertyChanged,
        _: &mut Engine,
        _: &MessageSender,
    ) {
    }

    fn paste_property(&mut self, _: &str, _: &dyn Reflect, _: &MessageSender) {}

    fn provide_docs(&self, _: &dyn SceneController, _: &Engine) -> Option<String> {
        Some(include_str!("../../../docs/content.md").to_owned())
    }
}

impl ResourceData for ContentFile {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    /// Only the dialog for a new resource saves one. It starts as the folder's first file, so that it is sound.
    fn save(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        let here = std::env::current_dir()?;
        let kind = inside_data(path.strip_prefix(here).unwrap_or(path)).and_then(|file| FileKind::of(&file));
        let folders = KINDS.iter().map(|kind| kind.folder).collect::<Vec<_>>().join(", ");
        let kind = kind.ok_or(format!("a file of content ends in .ron and belongs in one of: {folders}"))?;
        let files = std::fs::read_dir(Path::new(DATA).join(kind.folder))?.flatten().map(|entry| entry.path());
        let model = files.filter(|file| file.extension().is_some_and(|ending| ending == "ron")).min();
        let text = model.map_or_else(|| Ok(blank(kind, &Names::new())), std::fs::read_to_string)?;
        Ok(rewrite::create(path, text.as_bytes())?)
    }

    fn can_be_saved(&self) -> bool {
        true
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

impl ResourceLoader for Loader {
    fn extensions(&self) -> &[&str] {
        &["ron"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <ContentFile as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, _: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async { Ok(LoaderPayload::new(ContentFile {})) })
    }
}
