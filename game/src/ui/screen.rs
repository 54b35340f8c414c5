//! One `.ui` file on show. A name that it lacks is passed over, so a designer may drop what is optional.

use crate::files::Library;
use ashroot_sim::content::Rgb;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    gui::{
        UiContainer, UiNode, UserInterface,
        brush::Brush,
        button::ButtonMessage,
        image::ImageMessage,
        message::{MessageData, UiMessage},
        text::{Text, TextMessage},
        text_box::TextBox,
        widget::WidgetMessage,
    },
    resource::texture::TextureResource,
};
use std::{cell::RefCell, collections::BTreeMap};

/// The widget that holds all others, and is fitted to the window.
pub(super) const FRAME: &str = "frame";
/// Screens are laid out for at least this size, and scaled to the window.
const LAYOUT_SIZE: Vector2<f32> = Vector2::new(1120.0, 720.0);

pub(super) struct Screen {
    handle: Handle<UserInterface>,
    widgets: BTreeMap<String, Widget>,
}

struct Widget {
    handle: Handle<UiNode>,
    /// Its width in the file.
    full_width: f32,
    /// The text last given to it; laying text out again is not cheap.
    text: RefCell<Option<String>>,
}

/// A screen together with the engine's copy of it.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    screen: &'a Screen,
    ui: &'a UserInterface,
}

/// Pixels for each unit of the layout, in a window of `size`.
pub(super) fn scale_for(size: Vector2<f32>) -> f32 {
    size.component_div(&LAYOUT_SIZE).min().max(0.05)
}

/// If a message says that a button was clicked, takes the keyboard's focus from it.
pub(crate) fn release_keyboard(message: &UiMessage, ui: &UserInterface) {
    if matches!(message.data(), Some(ButtonMessage::Click)) {
        ui.send(ui.root(), WidgetMessage::Focus);
    }
}

impl Screen {
    pub fn add(
        stem: &str,
        library: &Library,
        pictures: &[(&str, TextureResource)],
        uis: &mut UiContainer,
    ) -> Self {
        let ui = library.screen(stem);
        let widgets = ui.pair_iter().map(|(handle, node)| {
            (node.name().to_owned(), Widget { handle, full_width: node.width(), text: RefCell::default() })
        });
        let screen = Self { widgets: widgets.collect(), handle: uis.add(ui) };
        for (name, picture) in pictures {
            screen.pen(uis).picture(name, Some(picture.clone()));
        }
        screen
    }

    pub fn close(&self, uis: &mut UiContainer) {
        uis.remove(self.handle);
    }

    /// Lays out what has been sent to it. Left to the engine, that would show a frame late.
    /// It swallows clicks, so it is for screens without buttons.
    pub fn settle(&self, uis: &mut UiContainer, size: Vector2<f32>) {
        let ui = &mut uis[self.handle];
        while ui.poll_message().is_some() {}
        ui.update(size, 0.0, &Default::default());
    }

    pub fn pen<'a>(&'a self, uis: &'a UiContainer) -> Pen<'a> {
        Pen { screen: self, ui: &uis[self.handle] }
    }

    /// The name of the button that a message says was clicked here.
    pub fn clicked(&self, message: &UiMessage, from: Handle<UserInterface>) -> Option<&str> {
        message
            .data::<ButtonMessage>()
            .filter(|data| from == self.handle && matches!(data, ButtonMessage::Click))?;
        self.widgets
            .iter()
            .find(|(_, widget)| widget.handle == message.destination())
            .map(|(name, _)| name.as_str())
    }
}

impl<'a> Pen<'a> {
    /// Shows the screen over a window of `size` pixels, or hides it.
    pub fn present(self, shown: bool, size: Vector2<f32>) {
        self.show(FRAME, shown);
        let scale = scale_for(size);
        let fitted = |frame: &UiNode| {
            Vector2::new(frame.width(), frame.height()) == size / scale
                && frame.render_transform()[0] == scale
        };
        if !self.node(FRAME).is_some_and(fitted) {
            self.resize(FRAME, size / scale);
            self.send(FRAME, WidgetMessage::RenderTransform(Matrix3::new_scaling(scale)));
        }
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
        self.write_as(name, text.into(), TextMessage::Text);
    }

    /// Writes text with BBCode in it.
    pub fn write_rich(self, name: &str, text: String) {
        self.write_as(name, text, TextMessage::BBCode);
    }

    /// Writes rich text, and makes its backing, `NAME_back`, as high as its lines. Without text, that is hidden.
    pub fn write_backed(self, name: &str, text: String) {
        let back = format!("{name}_back");
        let font_size = self
            .node(name)
            .and_then(|node| node.cast::<Text>())
            .map(|text| **text.formatted_text.borrow().font_size());
        let height = text.lines().count() as f32 * font_size.unwrap_or_default() * 1.2 + 10.0;
        self.show(&back, !text.is_empty());
        if self.node(&back).is_some_and(|node| node.height() != height) {
            self.send(&back, WidgetMessage::Height(height));
        }
        self.write_rich(name, text);
    }

    pub fn color(self, name: &str, Rgb { r, g, b }: Rgb) {
        self.send(name, WidgetMessage::Foreground(Brush::Solid(Color::opaque(r, g, b)).into()));
    }

    pub fn picture(self, name: &str, texture: Option<TextureResource>) {
        self.show(name, texture.is_some());
        self.send(name, ImageMessage::Texture(texture));
    }

    /// What has been typed into a text box.
    pub fn typed(self, name: &str) -> String {
        self.node(name).and_then(|node| node.cast::<TextBox>()).map(TextBox::text).unwrap_or_default()
    }

    pub fn node(self, name: &str) -> Option<&'a UiNode> {
        self.ui.try_get_node(self.screen.widgets.get(name)?.handle).ok()
    }

    fn write_as(self, name: &str, text: String, message: fn(String) -> TextMessage) {
        if let Some(widget) =
            self.screen.widgets.get(name).filter(|widget| widget.text.borrow().as_ref() != Some(&text))
        {
            widget.text.replace(Some(text.clone()));
            self.send(name, message(text));
        }
    }
}
