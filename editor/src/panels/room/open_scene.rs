//! A view of the 3D scene that is being edited.

use crate::store::{ROOMS_FOLDER, content_file, id_in_folder};
use ashroot::{nodes::RoomSettings, rooms::ParsedRoom};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{Editor, scene::GameScene};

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

    /// The root of the scene's own nodes, without those that the editor adds.
    pub fn root(&self) -> Handle<Node> {
        self.game_scene.scene_content_root
    }

    /// Returns None unless the scene is saved in `rooms/`.
    pub fn room_id(&self) -> Option<String> {
        let file = content_file(self.editor.scenes.current_scene_entry_ref().path.as_ref()?)?;
        id_in_folder(&file, ROOMS_FOLDER).map(str::to_owned)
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
