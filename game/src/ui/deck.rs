//! The bar under a replay or a death review, with the keys and the pointer that work it.

use super::{Action, Order, Pen, canvas::Point, keyed};
use crate::{input::Prompts, settings::PadButton};
use fyrox::{
    event::{KeyEvent, WindowEvent},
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
    pub can_take_over: bool,
    pub warning: String,
}

/// What an event asks of a replay.
pub(crate) enum Touch {
    Act(Action),
    /// The picture has been dragged by so many pixels.
    Drag(Point),
}

#[derive(Default)]
pub(crate) struct Deck {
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
    /// Forgets what was held and hidden in the last replay.
    pub fn reset(&mut self) {
        (self.grip, self.is_hidden) = (None, false);
    }

    pub fn present(&self, pen: Pen, bar: Bar, prompts: Prompts) {
        pen.show("panel", !self.is_hidden);
        pen.write("heading", bar.title);
        pen.write("time", bar.time);
        pen.fill("progress", bar.share);
        pen.write("pause_text", if bar.is_paused { "Play" } else { "Pause" });
        pen.write("speed", format!("\u{d7}{}", bar.speed));
        pen.write("camera_text", format!("Camera: {}", bar.camera));
        let [keys, steering] = hints(bar.camera, bar.can_take_over, prompts);
        pen.write_rich("keys", keys);
        pen.write_rich("steering", steering);
        pen.show("take_over", bar.can_take_over);
        pen.show("warning_back", !bar.warning.is_empty() && !self.is_hidden);
        pen.write("warning", bar.warning);
    }

    pub fn press(button: &str) -> Option<Action> {
        Some(match button {
            "pause" => Action::Steer(Order::Pause),
            "slower" => Action::Steer(Order::Slower),
            "faster" => Action::Steer(Order::Faster),
            "camera" => Action::Steer(Order::Camera),
            "take_over" => Action::TakeOver,
            "back" => Action::StopWatching,
            _ => return None,
        })
    }

    /// The left stick flies the camera, so only the D-pad seeks.
    pub fn on_button(&mut self, button: PadButton) -> Option<Action> {
        self.is_hidden ^= button == PadButton::Select;
        Some(Action::Steer(match button {
            PadButton::South | PadButton::Start => Order::Pause,
            PadButton::Left => Order::Back,
            PadButton::Right => Order::Forth,
            PadButton::Up => Order::Faster,
            PadButton::Down => Order::Slower,
            PadButton::LeftBumper => Order::RoomBack,
            PadButton::RightBumper => Order::RoomForth,
            PadButton::LeftTrigger => Order::TickBack,
            PadButton::RightTrigger => Order::TickForth,
            PadButton::North => Order::Camera,
            PadButton::West => return Some(Action::TakeOver),
            PadButton::East => return Some(Action::StopWatching),
            _ => return None,
        }))
    }

    pub fn on_event(&mut self, pen: Pen, event: &WindowEvent) -> Option<Touch> {
        let before = self.pointer;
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

/// The keys of the replay, and those of its camera.
fn hints(camera: &str, can_take_over: bool, prompts: Prompts) -> [String; 2] {
    use KeyCode::*;
    let named = |keys: &[KeyCode]| keys.iter().map(|key| prompts.key(*key)).collect::<Vec<_>>().join(" ");
    let (keys, take_over, steering) = if prompts.is_on_pad {
        let steering = if camera == "player" { "" } else { "Sticks  move and look" };
        (
            "A  pause    D-pad  seek and speed    Y  camera    Select  hide".to_owned(),
            "X",
            format!("LB RB  room    LT RT  tick    {steering}"),
        )
    } else {
        let steering = match camera {
            "free" => format!("Drag  look    {}  fly", named(&[KeyW, KeyA, KeyS, KeyD, KeyQ, KeyE])),
            "orbit" => "Drag  orbit    Wheel  zoom".to_owned(),
            _ => "{camera}  first or third person".to_owned(),
        };
        let keys = format!(
            "Space  pause    Arrows  seek and speed    {}  camera    {}  hide",
            named(&[KeyF]),
            named(&[KeyH])
        );
        (keys, "Enter", format!("PgUp PgDn  room    {}  tick    {steering}", named(&[Comma, Period])))
    };
    [if can_take_over { format!("{keys}    {take_over}  take over") } else { keys }, steering]
        .map(|text| keyed(prompts, &text))
}
