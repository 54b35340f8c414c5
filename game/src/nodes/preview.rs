//! Draws a node by itself, as the editor needs. The game merges shapes and leaves markers out.

use crate::{mesh::Facets, render::preview_material};
use ashroot_sim::math::Vec3;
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

/// A mesh, kept for as long as what it was made from stays the same.
#[derive(Clone, Debug)]
pub(super) struct Preview<Key>(RefCell<Option<(Key, SurfaceResource)>>);

impl<Key> Default for Preview<Key> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<Key: PartialEq> Preview<Key> {
    pub fn draw(
        &self,
        node: &Base,
        key: Key,
        pose: Matrix4<f32>,
        context: &mut RenderContext,
        build: impl FnOnce(&Key, &mut Facets),
    ) {
        if is_shadow_pass(context.render_pass_name) && !node.cast_shadows() {
            return;
        }
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(old, _)| *old != key);
        let (_, surface) = kept.get_or_insert_with(|| {
            let mut facets = Facets::default();
            build(&key, &mut facets);
            (key, facets.into_surface())
        });
        let instance =
            SurfaceInstanceData { world_transform: pose, node_handle: node.handle(), ..Default::default() };
        context.storage.push(surface, &preview_material(), RenderPath::Deferred, 0, instance);
    }
}

/// A node's size in metres, and its transform without that size: meshes are built to size, not stretched.
pub(super) fn size_and_pose(node: &Base) -> (Vec3, Matrix4<f32>) {
    let transform = node.global_transform();
    // Rounded, so that merely turning a node does not count as resizing it.
    let length = |axis| ((transform.column(axis).norm() * 1e4).round() / 1e4).clamp(1e-4, 200.0);
    let size = Vec3::from_fn(|axis, _| length(axis));
    (size, transform * Matrix4::new_nonuniform_scaling(&size.map(f32::recip)))
}
