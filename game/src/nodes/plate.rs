//! The Plate widget: a carved frame of any size, round its children.
//!
//! The engine's nine-patch takes nine draws, cannot be as small as its children, and has one pixel to a unit, which
//! is blurred in a large window.

use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    graph::constructor::{ConstructorProvider, GraphNodeConstructor},
    gui::{
        BuildContext, Control, UiNode, UserInterface,
        brush::Brush,
        define_widget_deref,
        draw::{CommandTexture, Draw, DrawingContext},
        message::UiMessage,
        widget::{Widget, WidgetBuilder},
    },
    resource::texture::TextureResource,
};

/// An edge is stretched once it would have more tiles than this.
const MAX_TILES: f32 = 64.0;

/// Its background color tints its texture.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0f6a57-7c1e-4b39-9a52-1f3e8c64b7d2")]
#[reflect(derived_type = "UiNode")]
pub struct Plate {
    /// An image that is cut into thirds both ways. Its edges are repeated, and its middle is stretched.
    pub texture: InheritableVariable<Option<TextureResource>>,
    /// The width and the height of a corner, in layout units.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub corner_size: InheritableVariable<f32>,
    widget: Widget,
}

define_widget_deref!(Plate);

/// A stretch of one axis, and the third of the texture that covers it.
#[derive(Clone, Copy)]
struct Span {
    start: f32,
    length: f32,
    third: f32,
}

impl Plate {
    pub fn new(
        widget: WidgetBuilder,
        texture: Option<TextureResource>,
        corner_size: f32,
        context: &BuildContext,
    ) -> Self {
        Self { texture: texture.into(), corner_size: corner_size.into(), widget: widget.build(context) }
    }
}

impl ConstructorProvider<UiNode, UserInterface> for Plate {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>().with_group("Ashroot").with_variant("Plate", |ui| {
            let white = Brush::Solid(Color::WHITE).into();
            let widget = WidgetBuilder::new()
                .with_name("Plate")
                .with_width(200.0)
                .with_height(100.0)
                .with_background(white);
            let plate = Self::new(widget, None, 16.0, &ui.build_ctx());
            ui.build_ctx().add_node(UiNode::new(plate)).into()
        })
    }
}

impl Control for Plate {
    fn draw(&self, context: &mut DrawingContext) {
        let size = self.bounding_rect().size;
        let corner = self.corner_size.max(1.0).min(size.min() / 2.0);
        if corner <= 0.0 {
            return;
        }
        let ends = |length: f32| {
            [(0.0, 0.0), (length - corner, 2.0)].map(|(start, third)| Span { start, length: corner, third })
        };
        let middle = |length: f32| Span { start: corner, length: length - 2.0 * corner, third: 1.0 };
        push_quad(context, middle(size.x), middle(size.y));
        for row in ends(size.y) {
            tiles(middle(size.x), corner)
                .chain(ends(size.x))
                .for_each(|column| push_quad(context, column, row));
        }
        for column in ends(size.x) {
            tiles(middle(size.y), corner).for_each(|row| push_quad(context, column, row));
        }
        let texture = self.texture.clone_inner().map_or(CommandTexture::None, CommandTexture::Texture);
        context.commit(self.clip_bounds(), self.background(), texture, &self.material, None);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

/// Cuts a span into whole tiles of about one length.
fn tiles(span: Span, tile_length: f32) -> impl Iterator<Item = Span> {
    let count = (span.length / tile_length).round().clamp(1.0, MAX_TILES);
    let length = span.length / count;
    (0..count as u32).map(move |index| Span { start: span.start + index as f32 * length, length, ..span })
}

fn push_quad(context: &mut DrawingContext, column: Span, row: Span) {
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    let coordinates = corners.map(|(x, y)| Vector2::new(column.third + x, row.third + y) / 3.0);
    context
        .push_rect_filled(&Rect::new(column.start, row.start, column.length, row.length), Some(&coordinates));
}
