//! Reusable prefab instances for small objects that come and go. Each frame requests the ones that it needs.

use super::{animation::yaw_rotation, mesh_cache::MeshCache, prefab_instance::PrefabInstance};
use crate::assets::AssetLibrary;
use ashroot_core::math::Vec3;
use fyrox::scene::graph::Graph;

#[derive(Default)]
pub(super) struct InstancePool {
    /// As many instances of each prefab as have ever been shown at once.
    slots: Vec<Slot>,
    requests: Vec<Request>,
}

struct Slot {
    prefab: String,
    instance: PrefabInstance,
    is_used: bool,
}

struct Request {
    prefab: String,
    position: Vec3,
    scale: f32,
    yaw: Option<f32>,
}

impl InstancePool {
    /// Asks for a prefab to be shown in this frame.
    pub fn request(&mut self, prefab: impl Into<String>, position: Vec3, scale: f32) {
        self.requests.push(Request { prefab: prefab.into(), position, scale, yaw: None });
    }

    /// The same, at a yaw of its own.
    pub fn request_turned(&mut self, prefab: impl Into<String>, position: Vec3, scale: f32, yaw: f32) {
        self.requests.push(Request { prefab: prefab.into(), position, scale, yaw: Some(yaw) });
    }

    /// Shows all that has been requested since the last call, and hides the rest. Those with no yaw get `yaw`.
    pub fn place_requested(
        &mut self,
        graph: &mut Graph,
        library: &AssetLibrary,
        meshes: &mut MeshCache,
        yaw: f32,
    ) {
        for slot in &mut self.slots {
            slot.is_used = false;
        }
        for Request { prefab, position, scale, yaw: own_yaw } in self.requests.drain(..) {
            let free_index = self.slots.iter().position(|slot| !slot.is_used && slot.prefab == prefab);
            let index = free_index.unwrap_or_else(|| {
                let instance =
                    meshes.instantiate_at(graph, library, &prefab, position, 0.0).without_shadow(graph);
                self.slots.push(Slot { prefab, instance, is_used: false });
                self.slots.len() - 1
            });
            let slot = &mut self.slots[index];
            slot.is_used = true;
            let root = &mut graph[slot.instance.root];
            root.set_position(position);
            root.set_rotation(yaw_rotation(own_yaw.unwrap_or(yaw)));
            root.set_scale(Vec3::repeat(scale));
        }
        for slot in &self.slots {
            slot.instance.set_visible(graph, slot.is_used);
        }
    }
}
