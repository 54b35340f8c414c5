//! A view of the 3D scene that is being edited.

use crate::store::{PREFABS_FOLDER, ROOMS_FOLDER, Rename, content_file, disk_path, id_in_folder};
use ashroot::{
    assets::SceneResources,
    nodes::RoomSettings,
    rooms::{ParsedRoom, RoomDiagnostic, rename_in_scene},
};
use ashroot_content::Reference;
use ashroot_core::math::Vec3;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{Editor, Message, scene::GameScene};

pub struct OpenScene<'a> {
    pub editor: &'a Editor,
    pub game_scene: &'a GameScene,
    pub graph: &'a Graph,
}

impl<'a> OpenScene<'a> {
    /// Returns None if no scene is open, or if the open one is a screen.
    pub fn current(editor: &'a Editor) -> Option<Self> {
        let game_scene = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
        Some(Self { editor, game_scene, graph: &editor.engine.scenes[game_scene.scene].graph })
    }

    /// Like [`Self::current`], after bringing the global transforms up to date.
    pub fn updated(editor: &'a mut Editor) -> Option<Self> {
        graph_mut(editor)?.update_hierarchical_data();
        Self::current(editor)
    }

    /// The root of the scene's own nodes, without those that the editor adds.
    pub fn root(&self) -> Handle<Node> {
        self.game_scene.scene_content_root
    }

    /// Returns None unless the scene is saved in `rooms/`.
    pub fn room_id(&self) -> Option<String> {
        id_in_folder(&open_file(self.editor)?, ROOMS_FOLDER).map(str::to_owned)
    }

    /// Returns None unless the scene is saved in `prefabs/`.
    pub fn prefab_id(&self) -> Option<String> {
        id_in_folder(&open_file(self.editor)?, PREFABS_FOLDER).map(str::to_owned)
    }

    /// The models, textures and sounds that the scene lacks. Each message follows its node's name.
    pub fn missing_resources(&self) -> Vec<RoomDiagnostic> {
        SceneResources::find(self.graph, self.root(), &self.editor.engine.resource_manager).errors
    }

    pub fn save(&self) {
        let entry = self.editor.scenes.current_scene_entry_ref();
        if let Some(path) = &entry.path {
            self.editor.message_sender.send(Message::SaveScene { id: entry.id, path: path.clone() });
        }
    }

    /// Saves the scene and starts the game, as the Play button does.
    pub fn play(&self) {
        self.editor.message_sender.send(Message::SwitchToEditMode);
        self.editor.message_sender.send(Message::SwitchToBuildMode { play_after_build: true });
    }

    /// Turns a position in the scene into one under `parent`.
    pub fn to_local(&self, parent: Handle<Node>, position: Vec3) -> Vec3 {
        let global_to_local = self.graph[parent].global_transform().try_inverse().unwrap_or_default();
        global_to_local.transform_point(&position.into()).coords
    }

    pub fn is_room(&self) -> bool {
        self.room_id().is_some() || self.settings_node().is_some()
    }

    /// The node with the room's size, weight, depths and rotations.
    pub fn settings_node(&self) -> Option<Handle<Node>> {
        let (handle, _) = self.graph.find(self.root(), &mut |node| node.cast::<RoomSettings>().is_some())?;
        Some(handle)
    }

    /// Reads the scene as the game would read a room.
    pub fn read_room(&self) -> ParsedRoom {
        ParsedRoom::read(self.graph, self.root())
    }

    /// The selected nodes, without the root and without those whose ancestor is selected too.
    pub fn selected_nodes(&self) -> Vec<Handle<Node>> {
        let selection = self.editor.scenes.current_scene_entry_ref().selection.as_graph();
        let nodes = selection.map(|selection| selection.root_nodes(self.graph)).unwrap_or_default();
        nodes.into_iter().filter(|&node| node != self.root()).collect()
    }
}

/// The file of the open scene or screen, if it is in `data/`.
pub fn open_file(editor: &Editor) -> Option<String> {
    content_file(editor.scenes.current_scene_entry_ref().path.as_ref()?)
}

/// For a change that is no step in the undo history.
pub fn graph_mut(editor: &mut Editor) -> Option<&mut Graph> {
    let scene = OpenScene::current(editor)?.game_scene.scene;
    Some(&mut editor.engine.scenes[scene].graph)
}

/// Does to every open scene what a rename has done to the files.
pub fn follow_rename(editor: &mut Editor, Rename { old_file, new_file }: &Rename) {
    let references = Reference::to_file(old_file).zip(Reference::to_file(new_file));
    for entry in editor.scenes.iter_mut() {
        if entry.path.as_deref().and_then(content_file).as_ref() == Some(old_file) {
            entry.path = Some(disk_path(new_file));
        }
        if let Some((game_scene, (old, new))) =
            entry.controller.downcast_ref::<GameScene>().zip(references.as_ref())
        {
            rename_in_scene(&mut editor.engine.scenes[game_scene.scene].graph, old, &new.id);
        }
    }
    editor.message_sender.send(Message::ForceSync);
}
