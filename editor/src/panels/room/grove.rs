//! The trees of the open room's tree areas, shown in the scene without being part of it.

use super::super::MODE;
use ashroot::preview::add_trees;
use ashroot_sim::{
    content::Content,
    dungeon::{Depth, FloorError, Plan, RoomTemplate, Setup, Tree},
    flora::TreeStyle,
    math::Vec3,
    seed::Seed,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, SceneContainer, node::Node},
};

/// The open room's name among the rooms, which no file can have.
const OPEN: &str = "/open";

/// Its mesh hangs beside the scene's own root, where it is neither listed, picked nor saved.
#[derive(Default)]
pub struct Grove {
    mesh: Option<(Handle<Scene>, Handle<Node>)>,
    shown: Vec<(TreeStyle, Seed, Vec3)>,
}

/// The trees that Play would plant in a room, and why it could not be played.
pub fn trial(content: &Content, room: &RoomTemplate, realm: &str, seed: Seed) -> (Vec<Tree>, Option<String>) {
    let mut content = content.clone();
    content.rooms.insert(OPEN.to_owned(), room.clone());
    let Ok(plan) = Plan::in_realm(&content, &Setup::new(seed, MODE, "normal"), Depth(0), realm) else {
        return (Vec::new(), None);
    };
    match plan.trial(OPEN) {
        Ok(mut floor) => (floor.rooms.swap_remove(0).trees, None),
        Err(FloorError::Room { flaw, .. }) => (plan.trial_trees(OPEN), Some(flaw)),
        Err(other) => (Vec::new(), Some(other.to_string())),
    }
}

impl Grove {
    pub fn show(
        &mut self,
        scenes: &mut SceneContainer,
        scene: Handle<Scene>,
        content: &Content,
        trees: &[Tree],
    ) {
        let wanted: Vec<_> =
            trees.iter().map(|tree| (content.trees[&tree.style].clone(), tree.seed, tree.foot)).collect();
        if self.shown == wanted && self.mesh.is_some_and(|(shown_in, _)| shown_in == scene) {
            return;
        }
        // Its scene may have been closed.
        if let Some((old, mesh)) = self.mesh.take().filter(|(old, _)| scenes.is_valid_handle(*old)) {
            scenes[old].graph.remove_node(mesh);
        }
        if !trees.is_empty() {
            let graph = &mut scenes[scene].graph;
            self.mesh = Some((scene, add_trees(graph, graph.root(), content, trees)));
        }
        self.shown = wanted;
    }
}
