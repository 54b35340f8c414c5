//! Renders the portraits of prefabs that the screens ask for, one in each frame.

use super::{
    animation::{tilt_rotation, yaw_rotation},
    environment::new_lit_scene,
    mesh_cache::{MeshCache, WITHOUT_HAND_SUFFIX},
};
use crate::{
    assets::AssetLibrary,
    mesh::Palette,
    nodes::mesh_points,
    render::{Highlight, RenderPasses},
    ui::{IconCache, PORTRAIT_PIXELS},
};
use ashroot_content::{Look, Rgb};
use ashroot_core::math::Vec3;
use fyrox::{
    core::{color::Color, pool::Handle},
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{
        Scene, SceneContainer,
        base::BaseBuilder,
        camera::{CameraBuilder, Exposure, PerspectiveProjection, Projection},
    },
};

/// The scene is rendered at twice the size of a portrait, which smooths the edges.
const RENDER_PIXELS: u32 = 2 * PORTRAIT_PIXELS;
/// In radians. It is narrow, so that nothing is distorted.
const FIELD_OF_VIEW: f32 = 0.15;
/// The share of the picture that the model fills.
const FILL: f32 = 0.9;
/// The direction in which the camera looks, which has the sun over its shoulder.
const CAMERA_YAW: f32 = 1.7;

#[derive(Default)]
pub(crate) struct PortraitStudio {
    /// The prefab that has been set up for the last frame, and its scene.
    sitter: Option<(String, Handle<Scene>)>,
}

impl PortraitStudio {
    pub fn update(
        &mut self,
        cache: &IconCache,
        library: &AssetLibrary,
        passes: &RenderPasses,
        scenes: &mut SceneContainer,
    ) {
        let mut cutout = passes.cutout.borrow_mut();
        if let Some((prefab, scene)) = self.sitter.take() {
            scenes.remove(scene);
            cache.insert_portrait(prefab, cutout.pixels.take().as_deref());
        }
        self.sitter = cache.take_wanted_model().map(|prefab| {
            let scene = scenes.add(set_up(&prefab, library));
            (prefab, scene)
        });
        cutout.scene = self.sitter.as_ref().map_or(Handle::NONE, |(_, scene)| *scene);
    }
}

fn set_up(prefab: &str, library: &AssetLibrary) -> Scene {
    let look = Look {
        sun: Rgb::new(235, 228, 214),
        shade: Rgb::new(150, 156, 168),
        sun_height: 35.0,
        ..Look::default()
    };
    // The sun's shadows end before the model begins, since they would be too coarse.
    let mut scene = new_lit_scene(&look, 0.001);
    scene.rendering_options.render_target =
        Some(TextureResource::new_render_target(RENDER_PIXELS, RENDER_PIXELS));
    scene.rendering_options.clear_color = Some(Color::BLACK);
    let graph = &mut scene.graph;
    let id = format!("{prefab}{WITHOUT_HAND_SUFFIX}");
    let root = MeshCache::new(Palette::from_look(&look))
        .instantiate(graph, library, &id, &mut Highlight::new())
        .root;
    graph.update_hierarchical_data();
    let points = mesh_points(graph, root);

    // A long model, such as a gun or a wolf, shows its side.
    let (min, max) = bounds(points.iter().copied());
    let turn = if max.z - min.z > 1.3 * (max.x - min.x) { -1.05 } else { -0.45 };
    let model_rotation = yaw_rotation(CAMERA_YAW + std::f32::consts::PI + turn);
    let camera_rotation = yaw_rotation(CAMERA_YAW) * tilt_rotation(0.22);
    let (min, max) = bounds(points.iter().map(|point| camera_rotation.inverse() * model_rotation * point));
    let distance = (max - min).xy().max().max(1e-3) / FILL / 2.0 / (FIELD_OF_VIEW / 2.0).tan();
    graph[root].set_rotation(model_rotation);
    let lens = PerspectiveProjection {
        fov: FIELD_OF_VIEW,
        z_near: distance * 0.1,
        z_far: distance * 2.0 + max.z - min.z,
    };
    let camera = CameraBuilder::new(BaseBuilder::new())
        .with_projection(Projection::Perspective(lens))
        .with_exposure(Exposure::Manual(1.0))
        .build(graph);
    graph[camera].set_rotation(camera_rotation);
    graph[camera].set_position(camera_rotation * ((min + max) / 2.0 - Vec3::z() * distance));
    graph.update_hierarchical_data();
    graph[camera].calculate_matrices([RENDER_PIXELS as f32; 2].into());
    scene
}

/// The lowest and the highest corner.
fn bounds(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    points
        .map(|point| (point, point))
        .reduce(|(min, max), (point, _)| (min.inf(&point), max.sup(&point)))
        .unwrap_or_default()
}
