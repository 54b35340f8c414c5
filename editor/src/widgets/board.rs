//! A surface for charts and graphs: boxes, words and pictures at given places, and the mouse over them.

use super::{Slot, Widget, ink};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    graph::SceneGraph,
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        canvas::CanvasBuilder,
        image::ImageBuilder,
        message::{MouseButton, UiMessage},
        text::TextBuilder,
        widget::{WidgetBuilder, WidgetMessage},
    },
    resource::texture::TextureResource,
};

pub struct Board {
    slot: Slot,
    /// The size that it had when it was last asked.
    size: Vector2<f32>,
    is_held: bool,
}

/// What the left button does on a board, and where.
#[derive(Clone, Copy)]
pub enum Pointer {
    Press(Vector2<f32>),
    Drag(Vector2<f32>),
    Release(Vector2<f32>),
}

/// A board's next picture. Later marks cover earlier ones.
pub struct Drawing<'a> {
    ctx: BuildContext<'a>,
    marks: Vec<Widget>,
}

impl Board {
    pub fn new(ctx: &mut BuildContext, name: &str) -> Self {
        let slot = Slot::new(ctx);
        ctx[slot.root()].set_background(Brush::Solid(ink::PAPER)).set_name(name);
        Self { slot, size: Vector2::zeros(), is_held: false }
    }

    pub fn root(&self) -> Widget {
        self.slot.root()
    }

    pub fn size(&self) -> Vector2<f32> {
        self.size
    }

    /// Says whether its size has changed.
    pub fn measure(&mut self, ui: &UserInterface) -> bool {
        let size = ui[self.root()].actual_local_size();
        std::mem::replace(&mut self.size, size) != size
    }

    /// Replaces the picture. `paint` returns the least size that the board needs for it.
    pub fn draw(&mut self, ui: &mut UserInterface, paint: impl FnOnce(&mut Drawing) -> Vector2<f32>) {
        let mut drawing = Drawing { ctx: ui.build_ctx(), marks: Vec::new() };
        let needed = paint(&mut drawing);
        let canvas = WidgetBuilder::new()
            .with_min_size(needed)
            .with_hit_test_visibility(false)
            .with_children(drawing.marks);
        let canvas = CanvasBuilder::new(canvas).build(&mut ui.build_ctx());
        self.slot.fill(ui, canvas.to_base());
    }

    pub fn pointer(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<Pointer> {
        let root = self.root();
        let (happened, at): (fn(Vector2<f32>) -> Pointer, _) = match *message.data_from(root)? {
            WidgetMessage::MouseDown { pos, button: MouseButton::Left } => {
                self.is_held = true;
                ui.capture_mouse(root);
                (Pointer::Press, pos)
            }
            WidgetMessage::MouseMove { pos, .. } if self.is_held => (Pointer::Drag, pos),
            WidgetMessage::MouseUp { pos, button: MouseButton::Left } if self.is_held => {
                self.is_held = false;
                ui.release_mouse_capture();
                (Pointer::Release, pos)
            }
            _ => return None,
        };
        Some(happened(ui.node(root).screen_to_local(at)))
    }
}

impl Drawing<'_> {
    pub fn block(&mut self, rect: Rect<f32>, color: Color) -> Widget {
        let border = BorderBuilder::new(placed(rect).with_background(Brush::Solid(color).into()));
        let block = border.with_stroke_thickness(Thickness::zero().into()).build(&mut self.ctx);
        self.add(block.to_base())
    }

    /// A box with round corners and a rim.
    pub fn card(&mut self, rect: Rect<f32>, fill: Color, rim: Color, rim_width: f32) -> Widget {
        let widget =
            placed(rect).with_background(Brush::Solid(fill).into()).with_foreground(Brush::Solid(rim).into());
        let border = BorderBuilder::new(widget).with_stroke_thickness(Thickness::uniform(rim_width).into());
        let card = border.with_corner_radius(4.0.into()).build(&mut self.ctx);
        self.add(card.to_base())
    }

    pub fn text(&mut self, rect: Rect<f32>, text: &str, color: Color) -> Widget {
        self.aligned(rect, text, color, HorizontalAlignment::Left)
    }

    pub fn aligned(
        &mut self,
        rect: Rect<f32>,
        text: &str,
        color: Color,
        side: HorizontalAlignment,
    ) -> Widget {
        let text = TextBuilder::new(placed(rect).with_foreground(Brush::Solid(color).into()))
            .with_text(text)
            .with_font_size(12.0.into())
            .with_horizontal_text_alignment(side)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(&mut self.ctx);
        self.add(text.to_base())
    }

    pub fn picture(&mut self, rect: Rect<f32>, texture: TextureResource) -> Widget {
        let white = placed(rect).with_background(Brush::Solid(Color::WHITE).into());
        let image =
            ImageBuilder::new(white).with_texture(texture).with_keep_aspect_ratio(false).build(&mut self.ctx);
        self.add(image.to_base())
    }

    fn add(&mut self, mark: Widget) -> Widget {
        self.marks.push(mark);
        mark
    }
}

fn placed(rect: Rect<f32>) -> WidgetBuilder {
    let size = rect.size.map(|side| side.round().max(0.0));
    let widget = WidgetBuilder::new()
        .with_desired_position(rect.position.map(f32::round))
        .with_hit_test_visibility(false);
    widget.with_width(size.x).with_height(size.y)
}
