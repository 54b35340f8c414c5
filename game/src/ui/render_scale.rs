//! The render scale setting: the world is drawn into a smaller texture, which is stretched behind all screens.

use super::widgets::loaded_screen::update_layout_now;
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    gui::{
        UiContainer, UserInterface,
        brush::Brush,
        image::{Image, ImageBuilder, ImageMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
    resource::texture::{TextureMagnificationFilter, TextureResource, TextureResourceExtension},
    scene::{Scene, SceneContainer},
};

pub(crate) struct RenderScale {
    ui: Handle<UserInterface>,
    image: Handle<Image>,
    applied: TargetSetup,
}

/// What a render target is made for. A change of any of these needs a new one.
#[derive(Clone, Copy, Default, PartialEq)]
struct TargetSetup {
    /// The renderer ties a texture to the first scene that is drawn into it.
    scene: Handle<Scene>,
    window_size: Vector2<f32>,
    scale: f32,
}

impl RenderScale {
    /// Call this before any screen is loaded, so that the world is drawn under them.
    pub fn new(uis: &mut UiContainer) -> Self {
        let mut ui = UserInterface::new(Vector2::repeat(100.0));
        let widget =
            WidgetBuilder::new().with_visibility(false).with_background(Brush::Solid(Color::WHITE).into());
        let image = ImageBuilder::new(widget)
            .with_flip(true)
            .with_keep_aspect_ratio(false)
            .with_sync_with_texture_size(false)
            .build(&mut ui.build_ctx());
        Self { ui: uis.add(ui), image, applied: TargetSetup::default() }
    }

    pub fn update(
        &mut self,
        uis: &mut UiContainer,
        scenes: &mut SceneContainer,
        scene: Handle<Scene>,
        window_size: Vector2<f32>,
        scale: f32,
    ) {
        let setup = TargetSetup { scene, window_size, scale };
        if self.applied == setup {
            return;
        }
        self.applied = setup;
        let pixels = (window_size * scale).map(|side| (side.round() as u32).max(16));
        let target = (scale < 1.0).then(|| TextureResource::new_render_target(pixels.x, pixels.y));
        if let Some(target) = &target {
            target.data_ref().set_magnification_filter(TextureMagnificationFilter::Linear);
        }
        scenes[scene].rendering_options.render_target.clone_from(&target);
        let ui = &mut uis[self.ui];
        ui.send(self.image, WidgetMessage::Visibility(target.is_some()));
        ui.send(self.image, WidgetMessage::Width(window_size.x));
        ui.send(self.image, WidgetMessage::Height(window_size.y));
        ui.send(self.image, ImageMessage::Texture(target));
        update_layout_now(ui, window_size);
    }
}
