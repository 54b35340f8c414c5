//! Shows previews in the 3D viewport.
//!
//! A preview is a scene of its own, whose image covers that of the scene being edited. So it cannot end up in a
//! saved scene, and does not care which scene is open, or whether any is.

use crate::{
    store::ContentStore,
    widgets::{self, Label, Slot, Widget, colors, editor_ui},
};
use ashroot::preview::{OrbitCamera, PreviewScene};
use ashroot_content::Look;
use ashroot_core::math::{heading, right_of};
use ashroot_sim::run::Run;
use fyrox::{
    core::{algebra::Vector2, color::Color},
    engine::GraphicsContext,
    gui::{
        UserInterface, VerticalAlignment,
        brush::Brush,
        grid::Column,
        image::{ImageBuilder, ImageMessage},
        message::{MouseButton, UiMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
    resource::texture::TextureResource,
    scene::SceneContainer,
};
use fyroxed_base::{Editor, scene::GameScene};

const TURN_RADIANS_PER_PIXEL: f32 = 0.006;
/// How far one pixel of dragging pans, as a share of the camera's distance.
const PAN_SHARE_PER_PIXEL: f32 = 0.002;
/// One notch of the wheel multiplies or divides the camera's distance by this.
const ZOOM_FACTOR: f32 = 0.88;

pub struct Viewport {
    /// None until the first preview, because it needs a renderer.
    preview_scene: Option<PreviewScene>,
    image: Widget,
    texture: Option<TextureResource>,
    caption: Label,
    back_button: Widget,
    is_open: bool,
    camera: OrbitCamera,
    /// The camera that the preview began with. The user's changes are kept while previews ask for the same one.
    initial_camera: Option<OrbitCamera>,
    /// The scenery of the run that is shown, if a run is shown.
    scenery: Option<Scenery>,
    drag: Option<Drag>,
}

/// What decides the static part of a run's preview. While it stays the same, the room is not built again.
#[derive(PartialEq)]
struct Scenery {
    room_scene: Option<String>,
    look: Look,
    scenes_version: u32,
}

struct Drag {
    button: MouseButton,
    last_position: Vector2<f32>,
}

impl Viewport {
    pub fn new(editor: &mut Editor) -> Self {
        let scene_frame = editor.scene_viewer.frame();
        let ui = editor_ui(editor);
        let ctx = &mut ui.build_ctx();
        let mut top_bar = Slot::new(ctx);
        let caption = Label::wrapping(ctx);
        let back_button = widgets::button(
            ctx,
            "Back to the scene",
            "Drag to turn the preview, right-drag to pan, scroll to zoom",
        );
        let row = widgets::row(ctx, [(Column::stretch(), caption.root()), (Column::auto(), back_button)]);
        ctx[top_bar.root()]
            .set_background(Brush::Solid(Color::from_rgba(16, 18, 22, 210)))
            .set_vertical_alignment(VerticalAlignment::Top);
        let widget =
            WidgetBuilder::new().with_name("preview").with_visibility(false).with_child(top_bar.root());
        let image = ImageBuilder::new(widget)
            .with_flip(true)
            .with_keep_aspect_ratio(false)
            .with_sync_with_texture_size(false)
            .build(ctx);
        top_bar.set_content(ui, row);
        ui.send(image, WidgetMessage::link_with(scene_frame));
        Self {
            preview_scene: None,
            image: image.to_base(),
            texture: None,
            caption,
            back_button,
            is_open: false,
            camera: OrbitCamera { focus: Default::default(), yaw: 0.0, pitch: 0.0, distance: 1.0 },
            initial_camera: None,
            scenery: None,
            drag: None,
        }
    }

    /// Covers the open scene with whatever `populate` puts in the preview scene.
    pub fn show(
        &mut self,
        editor: &mut Editor,
        initial_camera: OrbitCamera,
        populate: impl FnOnce(&mut PreviewScene, &mut SceneContainer),
    ) {
        if self.preview_scene.is_none()
            && let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context
        {
            match PreviewScene::new(&mut graphics.renderer) {
                Ok(preview_scene) => self.preview_scene = Some(preview_scene),
                Err(error) => fyrox::core::err!("Previews cannot be drawn: {error}"),
            }
        }
        let Some(preview_scene) = &mut self.preview_scene else { return };
        populate(preview_scene, &mut editor.engine.scenes);
        if self.initial_camera != Some(initial_camera) {
            self.initial_camera = Some(initial_camera);
            self.camera = initial_camera;
        }
        self.scenery = None;
        self.set_open(editor, true);
    }

    /// Shows a run. Its room is built only if it differs from the one that is shown.
    pub fn show_run(
        &mut self,
        editor: &mut Editor,
        initial_camera: OrbitCamera,
        store: &ContentStore,
        run: &Run,
    ) {
        let scenery = Scenery {
            room_scene: run.first_view().room().scene.clone(),
            look: run.realm().look.clone(),
            scenes_version: store.scenes_version,
        };
        let can_keep_room = self.scenery.as_ref() == Some(&scenery);
        self.show(editor, initial_camera, |preview_scene, scenes| {
            if can_keep_room {
                preview_scene.jump_to_run(scenes, &store.library, run);
            } else {
                preview_scene.show_run(scenes, &store.library, run);
            }
        });
        self.scenery = Some(scenery);
    }

    /// Returns None while no preview is shown.
    pub fn preview_scene(&mut self) -> Option<&mut PreviewScene> {
        self.preview_scene.as_mut().filter(|_| self.is_open)
    }

    pub fn set_caption(&mut self, ui: &UserInterface, text: &str) {
        self.caption.set(ui, text, Some(colors::TEXT));
    }

    pub fn close(&mut self, editor: &mut Editor) {
        if let Some(preview_scene) = &mut self.preview_scene {
            preview_scene.clear(&mut editor.engine.scenes);
        }
        self.scenery = None;
        self.set_open(editor, false);
    }

    /// Whether a message is a click on "Back to the scene".
    pub fn is_back_click(&self, message: &UiMessage) -> bool {
        widgets::is_click(message, self.back_button)
    }

    /// Turns, pans and zooms the camera with the mouse.
    pub fn on_message(&mut self, message: &UiMessage, ui: &mut UserInterface) {
        let is_eye_view = self.preview_scene.as_ref().is_some_and(PreviewScene::is_eye_view);
        match message.data_from(self.image) {
            Some(WidgetMessage::MouseDown { .. } | WidgetMessage::MouseWheel { .. }) if is_eye_view => {}
            Some(&WidgetMessage::MouseDown { pos, button }) => {
                self.drag = Some(Drag { button, last_position: pos });
                ui.capture_mouse(self.image);
            }
            Some(WidgetMessage::MouseUp { .. }) if self.drag.is_some() => {
                self.drag = None;
                ui.release_mouse_capture();
            }
            Some(&WidgetMessage::MouseMove { pos, .. }) => self.drag_camera(pos),
            Some(WidgetMessage::MouseWheel { amount, .. }) => {
                self.camera.distance =
                    (self.camera.distance * ZOOM_FACTOR.powf(amount.signum())).clamp(2.0, 3000.0);
            }
            _ => {}
        }
    }

    /// Renders the preview. Returns whether it is still loading, and so will change by itself.
    pub fn update(&mut self, editor: &mut Editor) -> bool {
        let Some(preview_scene) = self.preview_scene.as_mut().filter(|_| self.is_open) else { return false };
        let ui = editor.engine.user_interfaces.first();
        let size = editor.scene_viewer.frame_bounds(ui).size.map(|pixels| pixels as u32);
        let texture = Some(preview_scene.prepare_frame(&mut editor.engine.scenes, self.camera, size).clone());
        if self.texture != texture {
            self.texture.clone_from(&texture);
            ui.send(self.image, ImageMessage::Texture(texture));
        }
        preview_scene.is_loading()
    }

    fn drag_camera(&mut self, mouse_position: Vector2<f32>) {
        let Some(drag) = &mut self.drag else { return };
        let moved = mouse_position - drag.last_position;
        drag.last_position = mouse_position;
        let camera = &mut self.camera;
        if drag.button == MouseButton::Right {
            let forward = heading(camera.yaw);
            camera.focus +=
                (forward * moved.y - right_of(forward) * moved.x) * camera.distance * PAN_SHARE_PER_PIXEL;
        } else {
            camera.yaw -= moved.x * TURN_RADIANS_PER_PIXEL;
            camera.pitch = (camera.pitch - moved.y * TURN_RADIANS_PER_PIXEL).clamp(-1.55, 0.2);
        }
    }

    fn set_open(&mut self, editor: &mut Editor, is_open: bool) {
        self.is_open = is_open;
        editor_ui(editor).send(self.image, WidgetMessage::Visibility(is_open));
        // No time is spent on drawing a scene that is covered. These cameras are the editor's, and are never saved.
        for scene in editor.scenes.iter().filter_map(|entry| entry.controller.downcast_ref::<GameScene>()) {
            editor.engine.scenes[scene.scene].graph[scene.camera_controller.camera].set_enabled(!is_open);
        }
    }
}
