//! Questions about the engine's own nodes in a scene.

use ashroot_core::math::Vec3;
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    generic_animation::value::ValueBinding,
    graph::{SceneGraph, SceneGraphNode},
    scene::{
        animation::AnimationPlayer,
        graph::Graph,
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage, VertexReadTrait},
        },
        node::Node,
    },
};

/// The first node of a type that is `root` or lies under it.
pub fn first_of_type<T: 'static>(graph: &Graph, root: Handle<Node>) -> Option<(Handle<Node>, &T)> {
    graph.traverse_iter(root).find_map(|(handle, node)| Some((handle, node.component_ref::<T>()?)))
}

/// The names of the clips of the first animation player in or under `root`.
pub fn clip_names(graph: &Graph, root: Handle<Node>) -> Vec<String> {
    let player = first_of_type::<AnimationPlayer>(graph, root);
    player
        .iter()
        .flat_map(|(_, player)| player.animations().iter())
        .map(|clip| clip.name().to_owned())
        .collect()
}

/// The node of every track of every clip, and whether that track moves it.
pub(crate) fn animation_targets(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, bool)> {
    let players = graph.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
    players.flat_map(|player| player.animations().iter()).flat_map(|clip| {
        let tracks = clip.tracks_data().state();
        let targets = tracks.data_ref().into_iter().flat_map(|data| data.tracks()).filter_map(|track| {
            let binding = clip.track_bindings().get(&track.id()).filter(|binding| binding.is_enabled())?;
            Some((binding.target(), !matches!(track.value_binding(), ValueBinding::Property { .. })))
        });
        targets.collect::<Vec<_>>()
    })
}

/// Every vertex of the visible meshes under `root`, where their bones put it. Global transforms must be up to date.
pub fn mesh_points(graph: &Graph, root: Handle<Node>) -> Vec<Vec3> {
    let mut points = Vec::new();
    let visible = graph.traverse_iter(root).filter(|(_, node)| node.global_visibility());
    for mesh in visible.filter_map(|(_, node)| node.cast::<Mesh>()) {
        for surface in mesh.surfaces() {
            let bone_matrix = |&bone: &Handle<Node>| {
                graph.try_get_node(bone).map_or(Matrix4::identity(), |bone| {
                    bone.global_transform() * bone.inv_bind_pose_transform()
                })
            };
            let bones: Vec<Matrix4<f32>> = surface.bones().iter().map(bone_matrix).collect();
            let data = surface.data_ref().data_ref();
            for vertex in data.as_loaded_ref().into_iter().flat_map(|data| data.vertex_buffer.iter()) {
                let Ok(position) = vertex.read_3_f32(VertexAttributeUsage::Position) else { continue };
                let weights = vertex.read_4_f32(VertexAttributeUsage::BoneWeight);
                let transform = match (weights, vertex.read_4_u8(VertexAttributeUsage::BoneIndices)) {
                    (Ok(weights), Ok(indices)) if !bones.is_empty() => (0..4)
                        .filter_map(|slot| Some(bones.get(usize::from(indices[slot]))? * weights[slot]))
                        .sum(),
                    _ => mesh.global_transform(),
                };
                points.push(transform.transform_point(&position.into()).coords);
            }
        }
    }
    points
}
