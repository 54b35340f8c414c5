//! Draws a single node, as the editor needs. The game instead merges shapes and leaves markers out.

use crate::{mesh::FlatMesh, render::preview_material};
use ashroot_core::math::Vec3;
use fyrox::{
    core::algebra::Matrix4,
    renderer::{
        bundle::{RenderContext, SurfaceInstanceData},
        is_shadow_pass,
    },
    scene::{
        base::Base,
        mesh::{RenderPath, surface::SurfaceResource},
    },
};
use std::cell::RefCell;

/// A node's mesh. It is rebuilt only when the key, which is all that the mesh is built from, changes.
#[derive(Clone, Debug)]
pub(super) struct EditorMesh<Key>(RefCell<Option<(Key, SurfaceResource)>>);

impl<Key> Default for EditorMesh<Key> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<Key: PartialEq> EditorMesh<Key> {
    pub fn draw(
        &self,
        node: &Base,
        key: Key,
        transform: Matrix4<f32>,
        context: &mut RenderContext,
        build: impl FnOnce(&Key, &mut FlatMesh),
    ) {
        if is_shadow_pass(context.render_pass_name) && !node.cast_shadows() {
            return;
        }
        let mut cached = self.0.borrow_mut();
        cached.take_if(|(old_key, _)| *old_key != key);
        let (_, surface) = cached.get_or_insert_with(|| {
            let mut mesh = FlatMesh::default();
            build(&key, &mut mesh);
            (key, mesh.into_surface())
        });
        let instance = SurfaceInstanceData {
            world_transform: transform,
            node_handle: node.handle(),
            ..Default::default()
        };
        context.storage.push(surface, &preview_material(), RenderPath::Deferred, 0, instance);
    }
}

/// Returns a node's size in metres, and its transform without that size. Meshes are built to size, not stretched.
pub(super) fn size_and_transform(node: &Base) -> (Vec3, Matrix4<f32>) {
    let transform = node.global_transform();
    // The size is rounded, so that merely turning a node does not count as resizing it.
    let length = |axis| ((transform.column(axis).norm() * 1e4).round() / 1e4).clamp(1e-4, 200.0);
    let size = Vec3::from_fn(|axis, _| length(axis));
    (size, transform * Matrix4::new_nonuniform_scaling(&size.map(f32::recip)))
}
