//! Lets a RON file be the editor's selection, as a scene node can.

use super::{paths::disk_path, resource::ContentFile};
use fyrox::{core::reflect::Reflect, engine::Engine, gui::inspector::PropertyChanged, scene::SceneContainer};
use fyroxed_base::{
    Editor, Message,
    command::Command,
    message::MessageSender,
    scene::{
        EntityInfo, Selection, SelectionContainer, commands::ChangeSelectionCommand,
        controller::SceneController,
    },
};

/// The RON file, or the part of one, that the Inspector shows.
#[derive(Clone, Debug, PartialEq)]
pub struct FileSelection {
    pub file: String,
    /// The reflection path of the selected part. It is empty for the whole file.
    pub path: String,
}

impl FileSelection {
    pub fn whole_file(file: impl Into<String>) -> Self {
        Self { file: file.into(), path: String::new() }
    }

    pub fn current(editor: &Editor) -> Option<&Self> {
        editor.scenes.current_scene_entry_ref().selection.as_ref()
    }

    pub fn into_command(self) -> Command {
        Command::new(ChangeSelectionCommand::new(Selection::new(self)))
    }

    pub fn select(self, editor: &Editor) {
        if Self::current(editor) != Some(&self) {
            editor.message_sender.send_command(self.into_command());
        }
    }
}

/// Selects a RON file, opens a scene, or finds any other file in the asset browser.
pub fn show_file(editor: &Editor, file: &str) {
    if file.ends_with(".ron") {
        FileSelection::whole_file(file).select(editor);
    } else if editor.scenes.current_scene_entry_ref().path.as_deref() == Some(&disk_path(file)) {
        // With nothing selected, the Inspector is about the open scene.
        editor.message_sender.do_command(ChangeSelectionCommand::new(Selection::new_empty()));
    } else if file.ends_with(".rgs") || file.ends_with(".ui") {
        editor.message_sender.send(Message::LoadScene(disk_path(file)));
    } else {
        editor.message_sender.send(Message::ShowInAssetBrowser(disk_path(file)));
    }
}

// The stock Inspector gets an entity without fields, and our `FileInspector` goes above it.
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
