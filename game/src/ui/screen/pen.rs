//! Writes on a screen. A name that it lacks is passed over, so a designer may drop what is optional.

use super::{FRAME, Screen};
use crate::mesh::Tint;
use ashroot_sim::content::Rgb;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::Rect,
    },
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        brush::Brush,
        button::Button,
        image::{Image, ImageMessage},
        message::MessageData,
        text::{Text, TextMessage},
        text_box::TextBox,
        widget::WidgetMessage,
    },
    resource::texture::TextureResource,
};

/// A screen together with the engine's copy of it.
#[derive(Clone, Copy)]
pub(crate) struct Pen<'a> {
    screen: &'a Screen,
    ui: &'a UserInterface,
}

impl<'a> Pen<'a> {
    pub(super) fn new(screen: &'a Screen, ui: &'a UserInterface) -> Self {
        Self { screen, ui }
    }

    pub fn send(self, name: &str, message: impl MessageData) {
        if let Some(widget) = self.screen.widgets.get(name) {
            self.ui.send(widget.handle, message);
        }
    }

    pub fn show(self, name: &str, shown: bool) {
        if self.node(name).is_some_and(|node| node.visibility() != shown) {
            self.send(name, WidgetMessage::Visibility(shown));
        }
    }

    /// Sets the opacity, and hides the widget at 0.
    pub fn fade(self, name: &str, opacity: f32) {
        self.show(name, opacity > 0.01);
        let opacity = Some(opacity.clamp(0.0, 1.0));
        if self.node(name).is_some_and(|node| node.opacity() != opacity) {
            self.send(name, WidgetMessage::Opacity(opacity));
        }
    }

    /// Makes a bar a share of the width it has in the file.
    pub fn fill(self, name: &str, share: f32) {
        let Some(widget) = self.screen.widgets.get(name) else { return };
        let width = widget.full_width * share.clamp(0.0, 1.0);
        if self.node(name).is_some_and(|node| node.width() != width) {
            self.send(name, WidgetMessage::Width(width));
        }
    }

    pub fn resize(self, name: &str, size: Vector2<f32>) {
        self.send(name, WidgetMessage::Width(size.x));
        self.send(name, WidgetMessage::Height(size.y));
    }

    /// Turns a widget clockwise about its middle, and shifts it.
    pub fn turn(self, name: &str, angle: f32, shift: Vector2<f32>) {
        let Some(node) = self.node(name) else { return };
        let middle = Vector2::new(node.width(), node.height()) / 2.0;
        let transform = Matrix3::new_translation(&(middle + shift))
            * Matrix3::new_rotation(angle)
            * Matrix3::new_translation(&-middle);
        self.send(name, WidgetMessage::RenderTransform(transform));
    }

    pub fn write(self, name: &str, text: impl Into<String>) {
        let text = text.into();
        if self.is_new_text(name, &text) {
            self.send(name, TextMessage::Text(text));
        }
    }

    /// Writes [rich](crate::ui::rich) text.
    pub fn write_rich(self, name: &str, text: String) {
        if self.is_new_text(name, &text) {
            let (text, colors) = crate::ui::rich::split(&text);
            self.send(name, TextMessage::Text(text));
            self.send(name, TextMessage::Runs(colors));
        }
    }

    /// Writes rich text, and makes its backing, `NAME_back`, as high as its lines. Without text, that is hidden.
    pub fn write_backed(self, name: &str, text: String) {
        let back = format!("{name}_back");
        let font_size = self
            .node(name)
            .and_then(|node| node.cast::<Text>())
            .map(|text| **text.formatted_text.borrow().font_size());
        let height = text.lines().count() as f32 * font_size.unwrap_or_default() * 1.25 + 10.0;
        self.show(&back, !text.is_empty());
        if self.node(&back).is_some_and(|node| node.height() != height) {
            self.send(&back, WidgetMessage::Height(height));
        }
        self.write_rich(name, text);
    }

    pub fn color(self, name: &str, Rgb { r, g, b }: Rgb) {
        let brush = Brush::Solid(Color::opaque(r, g, b));
        if self.node(name).is_some_and(|node| node.foreground() != brush) {
            self.send(name, WidgetMessage::Foreground(brush.into()));
        }
    }

    /// Sets the background.
    pub fn tint(self, name: &str, tint: Tint) {
        let [r, g, b, _] = tint.bytes();
        let brush = Brush::Solid(Color::opaque(r, g, b));
        if self.node(name).is_some_and(|node| node.background() != brush) {
            self.send(name, WidgetMessage::Background(brush.into()));
        }
    }

    pub fn tint_in_file(self, name: &str) -> Option<Tint> {
        self.screen.widgets.get(name)?.tint
    }

    pub fn picture(self, name: &str, texture: Option<TextureResource>) {
        self.show(name, texture.is_some());
        if self
            .node(name)
            .and_then(|node| node.cast::<Image>())
            .is_some_and(|image| *image.texture != texture)
        {
            self.send(name, ImageMessage::Texture(texture));
        }
    }

    /// Lays the widget `focus` over a button, or gives a text box the keyboard.
    pub fn focus(self, name: &str) {
        let Some(node) =
            self.node(name).filter(|node| self.screen.focused.replace(node.handle()) != node.handle())
        else {
            return;
        };
        self.send("focus", WidgetMessage::LinkWith(node.handle()));
        self.ui.send(
            if node.cast::<TextBox>().is_some() { node.handle() } else { self.ui.root() },
            WidgetMessage::Focus,
        );
    }

    pub fn is_shown(self, name: &str) -> bool {
        // Not the frame, which is shown only after it has been filled.
        let mut lineage =
            std::iter::successors(self.node(name), |node| self.ui.try_get_node(node.parent()).ok());
        self.node(name).is_some() && lineage.all(|node| node.visibility() || node.name() == FRAME)
    }

    /// Those on show, text boxes too, with their places in pixels.
    pub fn buttons(self) -> impl Iterator<Item = (&'a str, Rect<f32>)> {
        self.screen.widgets.keys().filter_map(move |name| {
            let node = self
                .node(name)
                .filter(|node| node.cast::<Button>().is_some() || node.cast::<TextBox>().is_some())?;
            (self.is_shown(name) && self.node(FRAME)?.visibility())
                .then(|| (name.as_str(), node.screen_bounds()))
        })
    }

    pub fn type_in(self, name: &str, text: &str) {
        self.send(name, TextMessage::Text(text.to_owned()));
    }

    /// What has been typed into a text box.
    pub fn typed(self, name: &str) -> String {
        self.node(name).and_then(|node| node.cast::<TextBox>()).map(TextBox::text).unwrap_or_default()
    }

    pub fn node(self, name: &str) -> Option<&'a UiNode> {
        self.ui.try_get_node(self.screen.widgets.get(name)?.handle).ok()
    }

    /// Notes what a widget is to say, and says whether it said something else before.
    fn is_new_text(self, name: &str, text: &str) -> bool {
        let changed =
            self.screen.widgets.get(name).filter(|widget| widget.text.borrow().as_deref() != Some(text));
        changed.inspect(|widget| drop(widget.text.replace(Some(text.to_owned())))).is_some()
    }
}
