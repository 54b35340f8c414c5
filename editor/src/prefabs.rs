//! Makes prefabs from imported models, and measures them.

use crate::store::{ContentStore, disk_path, is_model};
use ashroot::{nodes::mesh_points, rooms::empty_scene};
use ashroot_core::math::Vec3;
use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, math::aabb::AxisAlignedBoundingBox, pool::Handle},
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, graph::Graph, node::Node},
};
use std::ops::RangeInclusive;

/// A model whose height in metres is outside this range was made in other units, and gets [`USUAL_HEIGHT`].
const PLAUSIBLE_HEIGHTS: RangeInclusive<f32> = 0.2..=6.0;
const USUAL_HEIGHT: f32 = 1.4;

/// Scales a model about the origin, and then moves it.
#[derive(Clone, Copy)]
pub struct Fit {
    pub scale: f32,
    offset: Vec3,
}

impl Fit {
    /// Stands a model with these bounds on the origin, and gives it a height.
    pub fn new(bounds: AxisAlignedBoundingBox, height: f32) -> Self {
        let scale =
            Some(height / (bounds.max.y - bounds.min.y)).filter(|scale| scale.is_normal()).unwrap_or(1.0);
        Self { scale, offset: -Vec3::new(bounds.center().x, bounds.min.y, bounds.center().z) * scale }
    }

    pub fn position_of(self, node: &Node) -> Vec3 {
        **node.local_transform().position() * self.scale + self.offset
    }
}

/// The box round the imported meshes under `root`, if it has any. Global transforms must be up to date.
pub fn model_bounds(graph: &Graph, root: Handle<Node>) -> Option<AxisAlignedBoundingBox> {
    let points = mesh_points(graph, root);
    (!points.is_empty()).then(|| AxisAlignedBoundingBox::from_points(&points))
}

/// `template` is a model's file, or the id of a prefab to copy. Anything else gives an empty prefab.
pub fn new_prefab(
    store: &ContentStore,
    resources: &ResourceManager,
    template: &str,
) -> Result<Scene, String> {
    if store.known_ids.get("prefabs").is_some_and(|ids| ids.contains(template)) {
        return store.library.load_scene(&format!("prefabs/{template}.rgs"));
    }
    let mut scene = empty_scene();
    if !is_model(template) {
        return Ok(scene);
    }
    let model = block_on(resources.request::<Model>(disk_path(template)))
        .map_err(|error| format!("{template} cannot be loaded: {error}"))?;
    let instance = model.instantiate(&mut scene);
    scene.graph.update_hierarchical_data();
    let bounds = model_bounds(&scene.graph, instance).ok_or(format!("{template} has no mesh."))?;
    let height = Some(bounds.max.y - bounds.min.y).filter(|height| PLAUSIBLE_HEIGHTS.contains(height));
    let fit = Fit::new(bounds, height.unwrap_or(USUAL_HEIGHT));
    let node = &mut scene.graph[instance];
    let (position, scale) = (fit.position_of(node), **node.local_transform().scale() * fit.scale);
    node.local_transform_mut().set_position(position).set_scale(scale);
    Ok(scene)
}
