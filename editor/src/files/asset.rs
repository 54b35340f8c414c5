//! RON files in the asset browser, and as the editor's selection.

use fyrox::{
    asset::{
        ResourceData,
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

/// Lists RON files in the asset browser.
pub fn register_assets(resources: &ResourceManager) {
    resources.state().add_loader(Loader);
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

    fn save(&mut self, _: &Path) -> Result<(), Box<dyn Error>> {
        Err("a RON file is saved as it is edited".into())
    }

    fn can_be_saved(&self) -> bool {
        false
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
