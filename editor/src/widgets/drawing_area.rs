//! A surface for charts and graphs. It shows boxes, text and images at given positions, and reports the mouse.
//!
//! Every shape is an engine widget, so text uses the editor's font and appears in `--json`, and a shape can be
//! moved or recolored without drawing the rest again.

use super::{Widget, colors, slot::Slot};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    graph::SceneGraph,
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        canvas::CanvasBuilder,
        formatted_text::WrapMode,
        image::ImageBuilder,
        message::{MouseButton, UiMessage},
        text::TextBuilder,
        widget::{WidgetBuilder, WidgetMessage},
    },
    resource::texture::TextureResource,
};

pub struct DrawingArea {
    slot: Slot,
    /// The size in pixels at the last call of `update_size`.
    size: Vector2<f32>,
    is_mouse_down: bool,
}

/// What the left mouse button does, and where, in pixels from the top left corner of the area.
#[derive(Clone, Copy)]
pub enum PointerEvent {
    Press(Vector2<f32>),
    Drag(Vector2<f32>),
    Release(Vector2<f32>),
}

/// Collects the shapes of a new drawing. Later shapes cover earlier ones.
pub struct Painter<'a> {
    ctx: BuildContext<'a>,
    shapes: Vec<Widget>,
}

impl DrawingArea {
    pub fn new(ctx: &mut BuildContext, name: &str) -> Self {
        let slot = Slot::new(ctx);
        ctx[slot.root()].set_background(Brush::Solid(colors::BACKGROUND)).set_name(name);
        Self { slot, size: Vector2::zeros(), is_mouse_down: false }
    }

    pub fn root(&self) -> Widget {
        self.slot.root()
    }

    pub fn size(&self) -> Vector2<f32> {
        self.size
    }

    /// Reads the size from the layout, and returns whether it has changed.
    pub fn update_size(&mut self, ui: &UserInterface) -> bool {
        let old_size = self.size;
        self.size = ui[self.root()].actual_local_size();
        self.size != old_size
    }

    /// Like [`update_size`](Self::update_size), but returns whether the width has changed.
    pub fn update_width(&mut self, ui: &UserInterface) -> bool {
        let old_width = self.size.x;
        self.update_size(ui);
        self.size.x != old_width
    }

    /// Replaces the drawing. `paint` returns the smallest size that the area needs for it.
    pub fn draw(&mut self, ui: &mut UserInterface, paint: impl FnOnce(&mut Painter) -> Vector2<f32>) {
        let mut painter = Painter { ctx: ui.build_ctx(), shapes: Vec::new() };
        let min_size = paint(&mut painter);
        let widget = WidgetBuilder::new()
            .with_min_size(min_size)
            .with_hit_test_visibility(false)
            .with_children(painter.shapes);
        let canvas = CanvasBuilder::new(widget).build(&mut ui.build_ctx());
        self.slot.set_content(ui, canvas.to_base());
    }

    /// Where the wheel is turned over the area, and whether upwards.
    pub fn wheel_event(&self, message: &UiMessage, ui: &UserInterface) -> Option<(Vector2<f32>, bool)> {
        let WidgetMessage::MouseWheel { pos, amount } = *message.data_from(self.root())? else { return None };
        (amount != 0.0).then(|| (ui.node(self.root()).screen_to_local(pos), amount > 0.0))
    }

    pub fn pointer_event(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<PointerEvent> {
        let root = self.root();
        match *message.data_from(root)? {
            WidgetMessage::MouseDown { pos, button: MouseButton::Left } => {
                self.is_mouse_down = true;
                ui.capture_mouse(root);
                Some(PointerEvent::Press(ui.node(root).screen_to_local(pos)))
            }
            WidgetMessage::MouseMove { pos, .. } if self.is_mouse_down => {
                Some(PointerEvent::Drag(ui.node(root).screen_to_local(pos)))
            }
            WidgetMessage::MouseUp { pos, button: MouseButton::Left } if self.is_mouse_down => {
                self.is_mouse_down = false;
                ui.release_mouse_capture();
                Some(PointerEvent::Release(ui.node(root).screen_to_local(pos)))
            }
            _ => None,
        }
    }
}

impl Painter<'_> {
    pub fn fill_rect(&mut self, rect: Rect<f32>, color: Color) -> Widget {
        let widget = widget_at(rect).with_background(Brush::Solid(color).into());
        let shape =
            BorderBuilder::new(widget).with_stroke_thickness(Thickness::zero().into()).build(&mut self.ctx);
        self.add(shape.to_base())
    }

    pub fn rounded_rect(
        &mut self,
        rect: Rect<f32>,
        fill: Color,
        outline: Color,
        outline_width: f32,
    ) -> Widget {
        let widget = widget_at(rect)
            .with_background(Brush::Solid(fill).into())
            .with_foreground(Brush::Solid(outline).into());
        let shape = BorderBuilder::new(widget)
            .with_stroke_thickness(Thickness::uniform(outline_width).into())
            .with_corner_radius(4.0.into())
            .build(&mut self.ctx);
        self.add(shape.to_base())
    }

    pub fn text(&mut self, rect: Rect<f32>, text: &str, color: Color) -> Widget {
        self.aligned_text(rect, text, color, HorizontalAlignment::Left)
    }

    pub fn centered_text(&mut self, rect: Rect<f32>, text: &str, color: Color) -> Widget {
        self.aligned_text(rect, text, color, HorizontalAlignment::Center)
    }

    pub fn aligned_text(
        &mut self,
        rect: Rect<f32>,
        text: &str,
        color: Color,
        alignment: HorizontalAlignment,
    ) -> Widget {
        let shape = TextBuilder::new(widget_at(rect).with_foreground(Brush::Solid(color).into()))
            .with_text(text)
            .with_font_size(12.0.into())
            .with_horizontal_text_alignment(alignment)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(&mut self.ctx);
        self.add(shape.to_base())
    }

    /// Text that fills `rect` from the top, on as many lines as it needs.
    pub fn wrapped_text(&mut self, rect: Rect<f32>, text: &str, color: Color) -> Widget {
        let shape = TextBuilder::new(widget_at(rect).with_foreground(Brush::Solid(color).into()))
            .with_text(text)
            .with_font_size(12.0.into())
            .with_wrap(WrapMode::Word)
            .build(&mut self.ctx);
        self.add(shape.to_base())
    }

    pub fn image(&mut self, rect: Rect<f32>, texture: TextureResource) -> Widget {
        let widget = widget_at(rect).with_background(Brush::Solid(Color::WHITE).into());
        let shape = ImageBuilder::new(widget)
            .with_texture(texture)
            .with_keep_aspect_ratio(false)
            .build(&mut self.ctx);
        self.add(shape.to_base())
    }

    fn add(&mut self, shape: Widget) -> Widget {
        self.shapes.push(shape);
        shape
    }
}

/// Starts a widget that covers `rect`, rounded to whole pixels, and lets the mouse through.
fn widget_at(rect: Rect<f32>) -> WidgetBuilder {
    let size = rect.size.map(|length| length.round().max(0.0));
    WidgetBuilder::new()
        .with_desired_position(rect.position.map(f32::round))
        .with_hit_test_visibility(false)
        .with_width(size.x)
        .with_height(size.y)
}
