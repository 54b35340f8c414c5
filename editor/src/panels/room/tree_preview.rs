//! Shows the trees and the boughs of the open room in the scene, without making them part of it.

use ashroot::preview::add_plants;
use ashroot_content::{Content, TreeStyle};
use ashroot_core::{math::Vec3, seed::Seed};
use ashroot_level::{dungeon::Tree, trees::Bough};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, SceneContainer, node::Node},
};

#[derive(Default)]
pub struct TreePreview {
    mesh: Option<TreeMesh>,
    shown: (Vec<ShownTree>, Vec<(TreeStyle, Bough)>),
}

/// The mesh hangs beside the root of the scene's own nodes, where it is not listed, picked or saved.
struct TreeMesh {
    scene: Handle<Scene>,
    node: Handle<Node>,
}

/// Everything that decides how a tree looks. The mesh is kept while this stays the same.
#[derive(PartialEq)]
struct ShownTree {
    style: TreeStyle,
    seed: Seed,
    position: Vec3,
}

impl TreePreview {
    pub fn show(
        &mut self,
        scenes: &mut SceneContainer,
        scene: Handle<Scene>,
        content: &Content,
        trees: &[Tree],
        boughs: &[Bough],
    ) {
        let wanted: Vec<ShownTree> = trees
            .iter()
            .map(|tree| ShownTree {
                style: content.trees[&tree.style].clone(),
                seed: tree.seed,
                position: tree.position,
            })
            .collect();
        let wanted = (
            wanted,
            Vec::from_iter(boughs.iter().map(|bough| (content.trees[&bough.style].clone(), bough.clone()))),
        );
        if self.shown == wanted && self.mesh.as_ref().is_some_and(|mesh| mesh.scene == scene) {
            return;
        }
        // The old mesh's scene may have been closed.
        if let Some(old) = self.mesh.take()
            && scenes.is_valid_handle(old.scene)
        {
            scenes[old.scene].graph.remove_node(old.node);
        }
        if !trees.is_empty() || !boughs.is_empty() {
            let graph = &mut scenes[scene].graph;
            let node = add_plants(graph, graph.root(), content, trees, boughs);
            self.mesh = Some(TreeMesh { scene, node });
        }
        self.shown = wanted;
    }
}
