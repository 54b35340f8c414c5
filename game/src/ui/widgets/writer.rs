//! Changes the widgets of a loaded screen. Changing an optional widget that the file lacks does nothing.

use super::{
    handles::{Widget, declare_widgets},
    loaded_screen::{FRAME, LoadedScreen},
    rich_text,
};
use crate::mesh::DrawColor;
use ashroot_content::Rgb;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::Rect,
    },
    graph::SceneGraph,
    gui::{
        UiContainer, UiNode, UserInterface,
        brush::Brush,
        button::Button,
        image::{Image, ImageMessage},
        message::MessageData,
        text::TextMessage,
        text_box::TextBox,
        widget::WidgetMessage,
    },
    resource::texture::TextureResource,
};

declare_widgets! {
    /// A text on a background that grows with it.
    pub(in crate::ui) struct BackedText {
        required text = "{}",
        optional background = "{}_back",
    }
}

/// A loaded screen together with the engine's user interface that shows it.
#[derive(Clone, Copy)]
pub(crate) struct UiWriter<'a> {
    screen: &'a LoadedScreen,
    ui: &'a UserInterface,
}

impl<'a> UiWriter<'a> {
    pub(in crate::ui) fn new(screen: &'a LoadedScreen, uis: &'a UiContainer) -> Self {
        Self { screen, ui: &uis[screen.handle] }
    }

    /// The handles of the screen. Panics unless `T` is the struct that `ui/loading.rs` gives for its file.
    pub fn widgets<T: 'static>(self) -> &'a T {
        self.screen.declared_widgets.downcast_ref().expect("the writer belongs to another screen")
    }

    /// Looks up a name that is only known while the game runs, such as that of the button with the focus.
    pub fn find(self, name: &str) -> Widget {
        self.screen.by_name.get(name).copied().unwrap_or_default()
    }

    pub fn node(self, widget: Widget) -> Option<&'a UiNode> {
        self.ui.try_get_node(self.screen.get(widget)?.node).ok()
    }

    pub fn send(self, widget: Widget, message: impl MessageData) {
        if let Some(loaded) = self.screen.get(widget) {
            self.ui.send(loaded.node, message);
        }
    }

    /// Shows or hides the whole screen, and fits it to a window with `scale` pixels to a layout unit.
    /// Returns false if the screen was hidden and stays so, in which case it needs no layout.
    pub fn update_frame(self, is_visible: bool, window_size: Vector2<f32>, scale: f32) -> bool {
        let frame = self.screen.frame;
        let Some(node) = self.node(frame) else { return false };
        if !is_visible && !node.visibility() {
            return false;
        }
        self.set_visible(frame, is_visible);
        let size = window_size / scale;
        if Vector2::new(node.width(), node.height()) != size || node.render_transform()[0] != scale {
            self.set_size(frame, size);
            self.send(frame, WidgetMessage::RenderTransform(Matrix3::new_scaling(scale)));
        }
        if !is_visible {
            // A hidden text box must not go on taking keys.
            self.screen.focused_node.take();
            self.ui.send(self.ui.root(), WidgetMessage::Focus);
        }
        true
    }

    pub fn set_visible(self, widget: Widget, is_visible: bool) {
        if self.node(widget).is_some_and(|node| node.visibility() != is_visible) {
            self.send(widget, WidgetMessage::Visibility(is_visible));
        }
    }

    /// Sets the opacity, clamped to between 0 and 1, and hides the widget near 0.
    pub fn set_opacity(self, widget: Widget, opacity: f32) {
        self.set_visible(widget, opacity > 0.01);
        let opacity = Some(opacity.clamp(0.0, 1.0));
        let Some(node) = self.node(widget).filter(|node| node.opacity() != opacity) else { return };
        self.send(widget, WidgetMessage::Opacity(opacity));
        // The engine draws only the widget itself anew, and its children would keep the opacity that they first had.
        for (_, descendant) in self.ui.traverse_iter(node.handle()) {
            descendant.invalidate_visual();
        }
    }

    /// Makes a bar a fraction of the width that it has in the file.
    pub fn set_fill(self, bar: Widget, fraction: f32) {
        if let Some(loaded) = self.screen.get(bar) {
            self.set_width(bar, loaded.size_in_file.x * fraction.clamp(0.0, 1.0));
        }
    }

    /// Makes a widget a fraction of the height that it has in the file, and hides it at 0.
    pub fn set_height_fraction(self, widget: Widget, fraction: f32) {
        let Some((loaded, node)) = self.screen.get(widget).zip(self.node(widget)) else { return };
        let height = (loaded.size_in_file.y * fraction.clamp(0.0, 1.0)).round();
        self.set_visible(widget, height > 0.0);
        if height > 0.0 && node.height() != height {
            self.send(widget, WidgetMessage::Height(height));
        }
    }

    pub fn has(self, widget: Widget) -> bool {
        self.node(widget).is_some()
    }

    pub fn set_width(self, widget: Widget, width: f32) {
        if self.node(widget).is_some_and(|node| node.width() != width) {
            self.send(widget, WidgetMessage::Width(width));
        }
    }

    pub fn set_size(self, widget: Widget, size: Vector2<f32>) {
        self.send(widget, WidgetMessage::Width(size.x));
        self.send(widget, WidgetMessage::Height(size.y));
    }

    /// Turns a widget clockwise about its center, and moves it by `offset`.
    pub fn set_transform(self, widget: Widget, angle: f32, offset: Vector2<f32>) {
        let Some(node) = self.node(widget) else { return };
        let center = Vector2::new(node.width(), node.height()) / 2.0;
        let transform = Matrix3::new_translation(&(center + offset))
            * Matrix3::new_rotation(angle)
            * Matrix3::new_translation(&-center);
        self.send(widget, WidgetMessage::RenderTransform(transform));
    }

    /// Moves a widget of any size from its place in the layout.
    pub fn set_offset(self, widget: Widget, offset: Vector2<f32>) {
        let transform = Matrix3::new_translation(&offset);
        if self.node(widget).is_some_and(|node| *node.render_transform() != transform) {
            self.send(widget, WidgetMessage::RenderTransform(transform));
        }
    }

    pub fn set_text(self, widget: Widget, text: impl Into<String>) {
        let text = text.into();
        if self.remember_text(widget, &text) {
            self.send(widget, TextMessage::Text(unbreakable(&text)));
        }
    }

    /// Sets a text that has colors from [`rich_text`] in it.
    pub fn set_rich_text(self, widget: Widget, text: String) {
        if self.remember_text(widget, &text) {
            let (plain_text, colors) = rich_text::parse(&text);
            self.send(widget, TextMessage::Text(unbreakable(&plain_text)));
            self.send(widget, TextMessage::Runs(colors));
        }
    }

    /// Sets a rich text, and makes a background of fixed height as high as its lines. An empty text hides the background.
    pub(in crate::ui) fn set_backed_text(self, widgets: &BackedText, text: String) {
        let font_size =
            self.screen.get(widgets.text).map_or(0.0, |text| self.screen.text_fitter.size_in_file(text.node));
        let height = text.lines().count() as f32 * font_size * 1.25 + 10.0;
        self.set_visible(widgets.background, !text.is_empty());
        if self
            .node(widgets.background)
            .is_some_and(|node| node.height().is_finite() && node.height() != height)
        {
            self.send(widgets.background, WidgetMessage::Height(height));
        }
        self.set_rich_text(widgets.text, text);
    }

    pub fn set_text_color(self, widget: Widget, color: Rgb) {
        let brush = Brush::Solid(Color::opaque(color.r, color.g, color.b));
        if self.node(widget).is_some_and(|node| node.foreground() != brush) {
            self.send(widget, WidgetMessage::Foreground(brush.into()));
        }
    }

    pub fn set_background(self, widget: Widget, color: DrawColor) {
        let [r, g, b, _] = color.to_bytes();
        let brush = Brush::Solid(Color::opaque(r, g, b));
        if self.node(widget).is_some_and(|node| node.background() != brush) {
            self.send(widget, WidgetMessage::Background(brush.into()));
        }
    }

    pub fn background_in_file(self, widget: Widget) -> Option<DrawColor> {
        self.screen.get(widget)?.background_in_file
    }

    /// Sets the texture of an image. `None` hides the image.
    pub fn set_texture(self, widget: Widget, texture: Option<TextureResource>) {
        self.set_visible(widget, texture.is_some());
        let image = self.node(widget).and_then(|node| node.cast::<Image>());
        if image.is_some_and(|image| *image.texture != texture) {
            self.send(widget, ImageMessage::Texture(texture));
        }
    }

    /// Fills an image that covers the whole screen with a picture, which is cropped to the screen's shape. A `zoom`
    /// above 1 crops more.
    pub fn set_picture(self, widget: Widget, picture: Option<TextureResource>, zoom: f32) {
        let pixels = picture.as_ref().and_then(|picture| picture.data_ref().kind().rectangle_size());
        if let Some((pixels, frame)) = pixels.zip(self.node(self.screen.frame)) {
            let stretch = Vector2::new(frame.width(), frame.height()).component_div(&pixels.cast());
            let size = stretch / stretch.max() / zoom;
            self.send(
                widget,
                ImageMessage::UvRect(Rect { position: size.map(|share| (1.0 - share) / 2.0), size }),
            );
        }
        self.set_texture(widget, picture);
    }

    /// Lays the focus highlight over a button or a text box. A text box also gets the keyboard.
    pub fn set_focus(self, widget: Widget) {
        let Some(node) = self.node(widget) else { return };
        if self.screen.focused_node.replace(node.handle()) == node.handle() {
            return;
        }
        self.send(self.screen.focus_highlight, WidgetMessage::LinkWith(node.handle()));
        let keyboard_owner = if node.cast::<TextBox>().is_some() { node.handle() } else { self.ui.root() };
        self.ui.send(keyboard_owner, WidgetMessage::Focus);
    }

    /// Whether the widget and its ancestors are visible. The frame does not count, since it is shown only after
    /// the screen has been filled.
    pub fn is_visible(self, widget: Widget) -> bool {
        let Some(node) = self.node(widget) else { return false };
        let mut ancestry = std::iter::successors(Some(node), |node| self.ui.try_get_node(node.parent()).ok());
        ancestry.all(|node| node.visibility() || node.name() == FRAME)
    }

    /// The names of the visible buttons and text boxes, with their bounds in pixels.
    pub fn buttons(self) -> impl Iterator<Item = (&'a str, Rect<f32>)> {
        self.screen.by_name.iter().filter_map(move |(name, &widget)| {
            let node = self.node(widget)?;
            let takes_focus = node.cast::<Button>().is_some() || node.cast::<TextBox>().is_some();
            let is_offered =
                takes_focus && self.is_visible(widget) && self.node(self.screen.frame)?.visibility();
            is_offered.then(|| (name.as_str(), node.screen_bounds()))
        })
    }

    /// Replaces what has been typed into a text box.
    pub fn set_typed_text(self, text_box: Widget, text: &str) {
        self.send(text_box, TextMessage::Text(text.to_owned()));
    }

    pub fn typed_text(self, text_box: Widget) -> String {
        self.node(text_box).and_then(|node| node.cast::<TextBox>()).map(TextBox::text).unwrap_or_default()
    }

    /// Stores the text that a widget is to show, and returns whether it differs from the last one.
    fn remember_text(self, widget: Widget, text: &str) -> bool {
        let Some(loaded) = self.screen.get(widget) else { return false };
        let mut last_text = loaded.last_text.borrow_mut();
        if last_text.as_deref() == Some(text) {
            return false;
        }
        *last_text = Some(text.to_owned());
        true
    }
}

/// The engine breaks lines at a no-break space, so that becomes a blank letter of `fonts/symbols.ttf`.
fn unbreakable(text: &str) -> String {
    text.replace('\u{a0}', "\u{2800}")
}
