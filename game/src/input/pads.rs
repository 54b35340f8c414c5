//! Gamepads. Any that is plugged in plays, and the one touched last has the sticks.

use super::Nudge;
use crate::settings::PadButton;
use fyrox::core::algebra::Vector2;
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs, GilrsBuilder};

/// The share of a stick's travel that does nothing, and that which counts as a push in a menu.
const SLACK: f32 = 0.12;
const PUSH: f32 = 0.55;
/// Seconds until a direction that is held repeats, and between repeats.
const REPEAT: (f32, f32) = (0.45, 0.11);

/// The left and the right one, each of length 1 at most, with Y up.
pub(crate) type Sticks = [Vector2<f32>; 2];

pub(crate) enum PadEvent {
    Button(PadButton, bool),
    /// From the D-pad or the left stick.
    Direction(Nudge),
    /// A stick has been pushed.
    Stirred,
    Connected(String),
    Disconnected,
}

pub(crate) struct Pads {
    /// None where the system has no gamepads to offer.
    system: Option<Gilrs>,
    active: Option<GamepadId>,
    /// With the seconds until it repeats.
    held: Option<(Nudge, f32)>,
}

impl Pads {
    pub fn new() -> Self {
        // A trigger fires early in its travel, so that the beat can be met.
        let system = GilrsBuilder::new().with_force_feedback(false).set_axis_to_btn(0.35, 0.25).build().ok();
        Self { system, active: None, held: None }
    }

    /// What has happened in the last `dt` seconds.
    pub fn poll(&mut self, dt: f32) -> Vec<PadEvent> {
        let mut events = Vec::new();
        while let Some(gilrs::Event { id, event, .. }) = self.system.as_mut().and_then(Gilrs::next_event) {
            match event {
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                    self.active = Some(id);
                    let is_down = matches!(event, EventType::ButtonPressed(..));
                    events.extend(button_of(button).map(|button| PadEvent::Button(button, is_down)));
                }
                EventType::AxisChanged(_, value, _) if value.abs() > 2.0 * SLACK => {
                    self.active = Some(id);
                    events.push(PadEvent::Stirred);
                }
                EventType::Connected => {
                    let name = self.system.as_ref().map(|system| system.gamepad(id).name().to_owned());
                    events.extend(name.map(PadEvent::Connected));
                }
                EventType::Disconnected if self.active == Some(id) => {
                    self.active = None;
                    events.push(PadEvent::Disconnected);
                }
                _ => {}
            }
            // After each, so that a tap within one frame is not lost.
            events.extend(self.steer(0.0));
        }
        events.extend(self.steer(dt.min(REPEAT.1)));
        events
    }

    pub fn sticks(&self) -> Sticks {
        [[Axis::LeftStickX, Axis::LeftStickY], [Axis::RightStickX, Axis::RightStickY]].map(|axes| {
            let raw = Vector2::from(axes.map(|axis| self.pad().map_or(0.0, |pad| pad.value(axis))));
            raw * ((raw.norm() - SLACK) / (1.0 - SLACK)).clamp(0.0, 1.0) / raw.norm().max(SLACK)
        })
    }

    fn pad(&self) -> Option<gilrs::Gamepad<'_>> {
        self.system.as_ref()?.connected_gamepad(self.active?)
    }

    fn steer(&mut self, dt: f32) -> Option<PadEvent> {
        let stick = self.sticks()[0];
        let ways = [
            (Nudge::Up, Button::DPadUp, stick.y),
            (Nudge::Down, Button::DPadDown, -stick.y),
            (Nudge::Left, Button::DPadLeft, -stick.x),
            (Nudge::Right, Button::DPadRight, stick.x),
        ];
        let is_pressed = |button| self.pad().is_some_and(|pad| pad.is_pressed(button));
        let way =
            ways.into_iter().find(|&(_, button, push)| is_pressed(button) || push > PUSH).map(|way| way.0);
        let left = self.held.filter(|held| Some(held.0) == way).map(|held| held.1 - dt);
        self.held =
            way.map(|way| (way, left.map_or(REPEAT.0, |left| if left > 0.0 { left } else { REPEAT.1 })));
        way.filter(|_| left.is_none_or(|left| left <= 0.0)).map(PadEvent::Direction)
    }
}

fn button_of(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
