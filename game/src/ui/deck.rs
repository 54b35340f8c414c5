//! The bar under a replay or a death review, with the keys and the pointer that work it.

use super::{Action, Order, canvas::Point, screen::Screen};
use crate::files::Library;
use fyrox::{
    core::pool::Handle,
    event::{KeyEvent, WindowEvent},
    gui::{UiContainer, UserInterface, message::UiMessage},
    keyboard::{KeyCode, PhysicalKey},
};

pub(super) const WIDGETS: &[&str] =
    &["panel", "track", "progress", "time", "pause", "take_over", "back", "warning"];

/// What the bar shows.
pub(crate) struct Bar {
    pub title: String,
    pub time: String,
    pub share: f32,
    pub is_paused: bool,
    pub speed: f32,
    pub camera: &'static str,
    /// The keys of that camera.
    pub steering: &'static str,
    pub can_take_over: bool,
    pub warning: String,
}

/// What an event asks of a replay.
pub(crate) enum Touch {
    Act(Action),
    /// The picture has been dragged by so many pixels.
    Drag(Point),
}

pub(crate) struct Deck {
    screen: Screen,
    pointer: Point,
    /// What a mouse button was pressed on, while it is held.
    grip: Option<Grip>,
    is_hidden: bool,
}

#[derive(Clone, Copy)]
enum Grip {
    Track,
    Picture,
}

impl Deck {
    pub fn new(library: &Library, uis: &mut UiContainer) -> Self {
        Self {
            screen: Screen::add("replay", library, &[], uis),
            pointer: Point::zeros(),
            grip: None,
            is_hidden: false,
        }
    }

    pub fn close(&self, uis: &mut UiContainer) {
        self.screen.close(uis);
    }

    pub fn present(&mut self, uis: &UiContainer, bar: Option<Bar>, size: Point) {
        let pen = self.screen.pen(uis);
        pen.present(bar.is_some() && !self.is_hidden, size);
        let Some(bar) = bar else { return (self.grip, self.is_hidden) = (None, false) };
        pen.write("heading", bar.title);
        pen.write("time", bar.time);
        pen.fill("progress", bar.share);
        pen.write("pause_text", if bar.is_paused { "Play" } else { "Pause" });
        pen.write("speed", format!("\u{d7}{}", bar.speed));
        pen.write("camera_text", format!("Camera: {}", bar.camera));
        pen.write("steering", bar.steering);
        pen.show("take_over", bar.can_take_over);
        pen.show("warning_back", !bar.warning.is_empty());
        pen.write("warning", bar.warning);
    }

    pub fn on_message(&self, message: &UiMessage, from: Handle<UserInterface>) -> Option<Action> {
        Some(match self.screen.clicked(message, from)? {
            "pause" => Action::Steer(Order::Pause),
            "slower" => Action::Steer(Order::Slower),
            "faster" => Action::Steer(Order::Faster),
            "camera" => Action::Steer(Order::Camera),
            "take_over" => Action::TakeOver,
            "back" => Action::StopWatching,
            _ => return None,
        })
    }

    pub fn on_event(&mut self, uis: &UiContainer, event: &WindowEvent) -> Option<Touch> {
        let (pen, before) = (self.screen.pen(uis), self.pointer);
        let bounds = |name| pen.node(name).filter(|_| !self.is_hidden).map(|node| node.screen_bounds());
        let (panel, track) = (bounds("panel"), bounds("track"));
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                return self.on_key(event).map(Touch::Act);
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Point::new(position.x as f32, position.y as f32)
            }
            WindowEvent::MouseInput { state, .. } if !state.is_pressed() => self.grip = None,
            WindowEvent::MouseInput { .. } if track.is_some_and(|track| track.contains(before)) => {
                self.grip = Some(Grip::Track)
            }
            WindowEvent::MouseInput { .. } if panel.is_none_or(|panel| !panel.contains(before)) => {
                self.grip = Some(Grip::Picture)
            }
            _ => return None,
        }
        Some(match self.grip? {
            Grip::Picture => Touch::Drag(self.pointer - before),
            Grip::Track => {
                let share = (self.pointer.x - track?.x()) / track?.w().max(1.0);
                Touch::Act(Action::Steer(Order::Seek(share.clamp(0.0, 1.0))))
            }
        })
    }

    /// Only the keys that seek repeat.
    fn on_key(&mut self, event: &KeyEvent) -> Option<Action> {
        let PhysicalKey::Code(key) = event.physical_key else { return None };
        let order = match key {
            _ if !event.state.is_pressed() => return None,
            KeyCode::ArrowLeft => Order::Back,
            KeyCode::ArrowRight => Order::Forth,
            KeyCode::Comma => Order::TickBack,
            KeyCode::Period => Order::TickForth,
            KeyCode::PageUp => Order::RoomBack,
            KeyCode::PageDown => Order::RoomForth,
            _ if event.repeat => return None,
            KeyCode::Home => Order::Seek(0.0),
            KeyCode::End => Order::Seek(1.0),
            KeyCode::Space => Order::Pause,
            KeyCode::ArrowDown => Order::Slower,
            KeyCode::ArrowUp => Order::Faster,
            KeyCode::KeyF => Order::Camera,
            KeyCode::Enter | KeyCode::NumpadEnter => return Some(Action::TakeOver),
            KeyCode::Escape => return Some(Action::StopWatching),
            _ => {
                self.is_hidden ^= key == KeyCode::KeyH;
                return None;
            }
        };
        Some(Action::Steer(order))
    }
}
