//! Previews in the 3D viewport.
//!
//! A preview is a scene of its own, whose picture covers that of the scene being edited. So it
//! cannot end up in a saved scene, and does not care which scene is open, or whether any is.

use crate::{
    files::Workshop,
    panels::ui,
    widgets::{self, Label, Slot, Widget, ink},
};
use ashroot::preview::{Orbit, Theatre};
use ashroot_sim::{
    content::Look,
    math::{heading, right_of},
    run::Run,
};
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

pub struct Viewport {
    /// Made once there is a renderer.
    theatre: Option<Theatre>,
    image: Widget,
    texture: Option<TextureResource>,
    caption: Label,
    back: Widget,
    is_open: bool,
    orbit: Orbit,
    /// The view that the preview began with. The user's own is kept for as long as this stays the same.
    home: Option<Orbit>,
    /// The room, look and scenes of the run on show.
    set: Option<(Option<String>, Look, u32)>,
    drag: Option<(MouseButton, Vector2<f32>)>,
}

impl Viewport {
    pub fn new(editor: &mut Editor) -> Self {
        let frame = editor.scene_viewer.frame();
        let ui = ui(editor);
        let ctx = &mut ui.build_ctx();
        let (mut strip, caption) = (Slot::new(ctx), Label::wrapped(ctx));
        let back = widgets::button(
            ctx,
            "Back to the scene",
            "Drag to turn the preview, right-drag to pan, scroll to zoom",
        );
        let row = widgets::across(ctx, [(Column::stretch(), caption.root()), (Column::auto(), back)]);
        ctx[strip.root()]
            .set_background(Brush::Solid(Color::from_rgba(16, 18, 22, 210)))
            .set_vertical_alignment(VerticalAlignment::Top);
        let image = WidgetBuilder::new().with_name("preview").with_visibility(false).with_child(strip.root());
        let image = ImageBuilder::new(image)
            .with_flip(true)
            .with_keep_aspect_ratio(false)
            .with_sync_with_texture_size(false)
            .build(ctx);
        strip.fill(ui, row);
        ui.send(image, WidgetMessage::link_with(frame));
        let orbit = Orbit { focus: Default::default(), yaw: 0.0, pitch: 0.0, distance: 1.0 };
        let (texture, home, set, drag) = Default::default();
        Self {
            theatre: None,
            image: image.to_base(),
            texture,
            caption,
            back,
            is_open: false,
            orbit,
            home,
            set,
            drag,
        }
    }

    /// Covers the scene with whatever `stage` puts in the theatre.
    pub fn show(
        &mut self,
        editor: &mut Editor,
        home: Orbit,
        stage: impl FnOnce(&mut Theatre, &mut SceneContainer),
    ) {
        if let (None, GraphicsContext::Initialized(graphics)) =
            (&self.theatre, &mut editor.engine.graphics_context)
        {
            let theatre = Theatre::new(&mut graphics.renderer);
            self.theatre =
                theatre.map_err(|error| fyrox::core::err!("Previews cannot be drawn: {error}")).ok();
        }
        let Some(theatre) = &mut self.theatre else { return };
        stage(theatre, &mut editor.engine.scenes);
        if self.home.replace(home) != Some(home) {
            self.orbit = home;
        }
        self.set = None;
        self.cover(editor, true);
    }

    /// Shows a run, in the room that is there already if it is the same.
    pub fn show_run(&mut self, editor: &mut Editor, home: Orbit, shop: &Workshop, run: &Run) {
        let set = Some((run.room().scene.clone(), run.realm().look.clone(), shop.scenes_edition));
        let stage = if self.set == set { Theatre::cut } else { Theatre::show_run };
        self.show(editor, home, |theatre, scenes| stage(theatre, scenes, &shop.library, run));
        self.set = set;
    }

    /// The theatre, while a preview is on show.
    pub fn theatre(&mut self) -> Option<&mut Theatre> {
        self.theatre.as_mut().filter(|_| self.is_open)
    }

    pub fn set_caption(&mut self, ui: &UserInterface, text: &str) {
        self.caption.set(ui, text, Some(ink::TEXT));
    }

    pub fn close(&mut self, editor: &mut Editor) {
        self.theatre.iter_mut().for_each(|theatre| theatre.clear(&mut editor.engine.scenes));
        self.set = None;
        self.cover(editor, false);
    }

    /// Says whether the user wants the scene back.
    pub fn on_message(&mut self, message: &UiMessage, ui: &mut UserInterface) -> bool {
        let orbit = &mut self.orbit;
        match (message.data_from(self.image), self.drag) {
            (Some(&WidgetMessage::MouseDown { pos, button }), _) => {
                self.drag = Some((button, pos));
                ui.capture_mouse(self.image);
            }
            (Some(WidgetMessage::MouseUp { .. }), Some(_)) => {
                self.drag = None;
                ui.release_mouse_capture();
            }
            (Some(&WidgetMessage::MouseMove { pos, .. }), Some((button, from))) => {
                let (moved, ahead) = (pos - from, heading(orbit.yaw));
                self.drag = Some((button, pos));
                if button == MouseButton::Right {
                    orbit.focus += (ahead * moved.y - right_of(ahead) * moved.x) * orbit.distance * 0.002;
                } else {
                    orbit.yaw -= moved.x * 0.006;
                    orbit.pitch = (orbit.pitch - moved.y * 0.006).clamp(-1.55, 0.2);
                }
            }
            (Some(WidgetMessage::MouseWheel { amount, .. }), _) => {
                orbit.distance = (orbit.distance * 0.88_f32.powf(amount.signum())).clamp(2.0, 3000.0);
            }
            _ => {}
        }
        widgets::clicked(message, self.back)
    }

    /// Says whether the picture is still changing by itself.
    pub fn update(&mut self, editor: &mut Editor) -> bool {
        let Some(theatre) = self.theatre.as_mut().filter(|_| self.is_open) else { return false };
        let ui = editor.engine.user_interfaces.first();
        let pixels = editor.scene_viewer.frame_bounds(ui).size.map(|side| side as u32);
        let texture = Some(theatre.shoot(&mut editor.engine.scenes, self.orbit, pixels).clone());
        if self.texture != texture {
            self.texture.clone_from(&texture);
            ui.send(self.image, ImageMessage::Texture(texture));
        }
        theatre.is_loading()
    }

    fn cover(&mut self, editor: &mut Editor, covered: bool) {
        self.is_open = covered;
        ui(editor).send(self.image, WidgetMessage::Visibility(covered));
        // No time goes on drawing what is hidden. These cameras are the editor's, and are never saved.
        for scene in editor.scenes.iter().filter_map(|entry| entry.controller.downcast_ref::<GameScene>()) {
            editor.engine.scenes[scene.scene].graph[scene.camera_controller.camera].set_enabled(!covered);
        }
    }
}
