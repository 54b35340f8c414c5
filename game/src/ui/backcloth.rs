//! The render scale: the world is drawn into a smaller texture, which is stretched behind all screens.

use super::canvas::Point;
use fyrox::{
    core::{color::Color, pool::Handle},
    gui::{
        UiContainer, UserInterface,
        brush::Brush,
        image::{Image, ImageBuilder, ImageMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
    resource::texture::{TextureMagnificationFilter, TextureResource, TextureResourceExtension},
    scene::{Scene, SceneContainer},
};

pub(crate) struct Backcloth {
    ui: Handle<UserInterface>,
    image: Handle<Image>,
    /// The scene, the window's size and the scale that it is set up for.
    hung: (Handle<Scene>, Point, f32),
}

impl Backcloth {
    /// Make it before any screen, so that it is drawn under them.
    pub fn new(uis: &mut UiContainer) -> Self {
        let mut ui = UserInterface::new(Point::repeat(100.0));
        let widget =
            WidgetBuilder::new().with_visibility(false).with_background(Brush::Solid(Color::WHITE).into());
        let image = ImageBuilder::new(widget)
            .with_flip(true)
            .with_keep_aspect_ratio(false)
            .with_sync_with_texture_size(false);
        let image = image.build(&mut ui.build_ctx());
        Self { ui: uis.add(ui), image, hung: Default::default() }
    }

    pub fn present(
        &mut self,
        uis: &mut UiContainer,
        scenes: &mut SceneContainer,
        scene: Handle<Scene>,
        size: Point,
        scale: f32,
    ) {
        // The renderer ties a texture to the first scene that is drawn into it.
        if std::mem::replace(&mut self.hung, (scene, size, scale)) == (scene, size, scale) {
            return;
        }
        let pixels = (size * scale).map(|side| (side.round() as u32).max(16));
        let target = (scale < 1.0).then(|| TextureResource::new_render_target(pixels.x, pixels.y));
        target
            .iter()
            .for_each(|it| it.data_ref().set_magnification_filter(TextureMagnificationFilter::Linear));
        scenes[scene].rendering_options.render_target.clone_from(&target);
        let ui = &mut uis[self.ui];
        ui.send(self.image, WidgetMessage::Visibility(target.is_some()));
        ui.send(self.image, WidgetMessage::Width(size.x));
        ui.send(self.image, WidgetMessage::Height(size.y));
        ui.send(self.image, ImageMessage::Texture(target));
        super::screen::settle(ui, size);
    }
}
