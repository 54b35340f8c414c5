//! Finds the models, textures, materials and sounds that a scene uses, and those of them that are missing.

use super::folder::normalize_path;
use crate::{
    nodes::{Limb, Marker, Shape},
    rooms::RoomDiagnostic,
};
use fyrox::{
    asset::{collect_used_resources, manager::ResourceManager, untyped::UntypedResource},
    core::{futures::executor::block_on, pool::Handle},
    fxhash::FxHashSet,
    graph::SceneGraph,
    material::{Material, MaterialResourceBinding},
    scene::{graph::Graph, node::Node},
};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct SceneResources {
    /// The paths inside `data/` of the files that the scene uses.
    pub files: BTreeSet<String>,
    /// One error for each that did not load, at the first node that uses it. Each message follows its node's name.
    pub errors: Vec<RoomDiagnostic>,
}

impl SceneResources {
    /// Looks at the nodes under `root`, and waits for anything of theirs that is still loading.
    pub fn find(graph: &Graph, root: Handle<Node>, resources: &ResourceManager) -> Self {
        let mut found = Self::default();
        let mut seen = FxHashSet::default();
        for (handle, node) in graph.traverse_iter(root) {
            let mut to_visit = resources_of(node);
            while let Some(resource) = to_visit.pop() {
                if !seen.insert(resource.key()) {
                    continue;
                }
                let file = resources.resource_path(&resource).map(|path| normalize_path(&path));
                let file = file.as_deref().and_then(|path| path.strip_prefix("data/"));
                found.files.extend(file.map(str::to_owned));
                match block_on(resource.clone()) {
                    Ok(loaded) => to_visit.extend(textures_of(&loaded)),
                    Err(_) if resource.is_embedded() => {}
                    Err(error) => {
                        let message = match file {
                            Some(file) => format!("uses {file}, which cannot be loaded: {error}"),
                            None => describe_missing(node, &resource),
                        };
                        found.errors.push(RoomDiagnostic { node: handle, message });
                    }
                }
            }
        }
        found
    }
}

#[expect(
    clippy::mutable_key_type,
    reason = "the engine asks for this set, and hashes a resource by its address"
)]
fn resources_of(node: &Node) -> Vec<UntypedResource> {
    let mut resources = FxHashSet::default();
    // Reflection is slow, and these are nearly all of the nodes.
    let is_plain =
        node.cast::<Shape>().is_some() || node.cast::<Marker>().is_some() || node.cast::<Limb>().is_some();
    if !is_plain || node.has_scripts_assigned() {
        collect_used_resources(node, &mut resources);
    }
    resources.extend(node.resource().map(|model| model.into_untyped()));
    resources.into_iter().collect()
}

fn textures_of(resource: &UntypedResource) -> Vec<UntypedResource> {
    let Some(material) = resource.try_cast::<Material>() else { return Vec::new() };
    let material = material.data_ref();
    let textures = material.bindings().values().filter_map(MaterialResourceBinding::as_texture);
    textures.map(|texture| texture.into_untyped()).collect()
}

/// A scene has only the id of a file, so the name of a missing one is not known.
fn describe_missing(node: &Node, resource: &UntypedResource) -> String {
    let is_model = node.resource().is_some_and(|model| model.into_untyped() == *resource);
    let what = if is_model { "is an instance of a model" } else { "uses a texture, a material or a sound" };
    format!(
        "{what} that is missing; put the file back with its .meta file, which has the id {}, or delete the node",
        resource.resource_uuid()
    )
}
