//! The 3D scene being edited.

use crate::{
    files::{inside_data, stem_in},
    new_file::ROOMS,
};
use ashroot::nodes::RoomSettings;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{Editor, scene::GameScene};

pub struct OpenScene<'a> {
    pub editor: &'a Editor,
    pub game: &'a GameScene,
    pub graph: &'a Graph,
}

impl<'a> OpenScene<'a> {
    pub fn of(editor: &'a Editor) -> Option<Self> {
        let game = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
        Some(Self { editor, game, graph: &editor.engine.scenes[game.scene].graph })
    }

    pub fn root(&self) -> Handle<Node> {
        self.game.scene_content_root
    }

    /// Its name in `rooms/`.
    pub fn name(&self) -> Option<String> {
        let file = inside_data(self.editor.scenes.current_scene_entry_ref().path.as_ref()?)?;
        stem_in(&file, ROOMS).map(str::to_owned)
    }

    pub fn is_room(&self) -> bool {
        self.name().is_some()
            || self.graph.find(self.root(), &mut |node| node.cast::<RoomSettings>().is_some()).is_some()
    }
}
