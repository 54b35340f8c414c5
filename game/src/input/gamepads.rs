//! Reads gamepads. Any that is plugged in can play, and the sticks are those of the one that was touched last.

use super::{menu_input::MenuInput, rumble::Rumble};
use crate::settings::{PadButton, PadFamily};
use fyrox::core::algebra::Vector2;
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs, GilrsBuilder, ff};
use std::collections::VecDeque;

/// A stick that is pushed this much further than its dead zone makes its gamepad the one in use.
const TOUCH_MARGIN: f32 = 0.12;
/// An effect stops when it is dropped, so the latest are kept.
const KEPT_EFFECTS: usize = 6;
/// The share of a stick's travel that counts as a direction in a menu.
const MENU_THRESHOLD: f32 = 0.55;
/// The shares of its travel at which a trigger is pressed and released. It fires early, so that shots can meet the beat.
const TRIGGER_PRESS: f32 = 0.35;
const TRIGGER_RELEASE: f32 = 0.25;
/// How long a direction is held before it repeats in a menu, and the time between repeats.
const REPEAT_DELAY_SECONDS: f32 = 0.45;
const REPEAT_INTERVAL_SECONDS: f32 = 0.11;

/// The left and the right stick. Each has a length of at most 1, with Y up.
pub(crate) type Sticks = [Vector2<f32>; 2];

pub(crate) enum GamepadEvent {
    /// A button, and whether it is now down.
    Button(PadButton, bool),
    /// A menu direction, from the D-pad or the left stick.
    Direction(MenuInput),
    /// A stick has been pushed.
    StickMoved,
    /// A gamepad of this name has been plugged in.
    Connected(String),
    /// The gamepad in use has been unplugged.
    Disconnected,
}

pub(crate) struct Gamepads {
    /// `None` if the system has no gamepad support.
    gilrs: Option<Gilrs>,
    /// The gamepad that was touched last.
    active: Option<GamepadId>,
    held: Option<HeldDirection>,
    /// The player's setting: the share of a stick's travel that does nothing.
    pub dead_zone: f32,
    effects: VecDeque<ff::Effect>,
}

struct HeldDirection {
    direction: MenuInput,
    seconds_to_repeat: f32,
}

impl Gamepads {
    pub fn new() -> Self {
        let builder = GilrsBuilder::new().set_axis_to_btn(TRIGGER_PRESS, TRIGGER_RELEASE);
        Self {
            gilrs: builder.build().ok(),
            active: None,
            held: None,
            dead_zone: 0.0,
            effects: VecDeque::new(),
        }
    }

    /// Returns what has happened in the last `dt` seconds.
    pub fn poll(&mut self, dt: f32) -> Vec<GamepadEvent> {
        let mut events = Vec::new();
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            events.extend(self.handle_event(id, event));
            // The direction is checked after each event, so that a tap within one frame is not lost.
            events.extend(self.update_direction(0.0).map(GamepadEvent::Direction));
        }
        events.extend(self.update_direction(dt.min(REPEAT_INTERVAL_SECONDS)).map(GamepadEvent::Direction));
        events
    }

    pub fn sticks(&self) -> Sticks {
        [self.stick(Axis::LeftStickX, Axis::LeftStickY), self.stick(Axis::RightStickX, Axis::RightStickY)]
    }

    /// That of the gamepad that was touched last.
    pub fn family(&self) -> PadFamily {
        self.active_pad().map(|pad| PadFamily::of(pad.vendor_id(), pad.os_name())).unwrap_or_default()
    }

    /// `strength` is the player's setting. A gamepad without motors stays still.
    pub fn rumble(&mut self, rumble: Rumble, strength: f32) {
        let pad = self.active_pad().filter(|pad| pad.is_ff_supported() && strength > 0.0).map(|pad| pad.id());
        let Some((pad, gilrs)) = pad.zip(self.gilrs.as_mut()) else { return };
        let length = ff::Ticks::from_ms(rumble.milliseconds);
        let magnitude = |share: f32| (share * strength * f32::from(u16::MAX)) as u16;
        let motors = [
            ff::BaseEffectType::Strong { magnitude: magnitude(rumble.heavy) },
            ff::BaseEffectType::Weak { magnitude: magnitude(rumble.light) },
        ];
        let mut builder = ff::EffectBuilder::new();
        for kind in motors {
            let scheduling = ff::Replay { play_for: length, ..Default::default() };
            builder.add_effect(ff::BaseEffect { kind, scheduling, ..Default::default() });
        }
        if let Ok(effect) = builder.repeat(ff::Repeat::For(length)).gamepads(&[pad]).finish(gilrs)
            && effect.play().is_ok()
        {
            self.effects.push_front(effect);
            self.effects.truncate(KEPT_EFFECTS);
        }
    }

    /// A stick's position, with its length rescaled to start from 0 at the edge of the dead zone.
    fn stick(&self, x: Axis, y: Axis) -> Vector2<f32> {
        let Some(pad) = self.active_pad() else { return Vector2::zeros() };
        let raw = Vector2::new(pad.value(x), pad.value(y));
        let length = ((raw.norm() - self.dead_zone) / (1.0 - self.dead_zone)).clamp(0.0, 1.0);
        raw * length / raw.norm().max(1e-3)
    }

    fn active_pad(&self) -> Option<gilrs::Gamepad<'_>> {
        self.gilrs.as_ref()?.connected_gamepad(self.active?)
    }

    fn handle_event(&mut self, id: GamepadId, event: EventType) -> Option<GamepadEvent> {
        match event {
            EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                self.active = Some(id);
                let is_down = matches!(event, EventType::ButtonPressed(..));
                Some(GamepadEvent::Button(to_pad_button(button)?, is_down))
            }
            EventType::AxisChanged(_, value, _) if value.abs() > self.dead_zone + TOUCH_MARGIN => {
                self.active = Some(id);
                Some(GamepadEvent::StickMoved)
            }
            EventType::Connected => {
                Some(GamepadEvent::Connected(self.gilrs.as_ref()?.gamepad(id).name().to_owned()))
            }
            EventType::Disconnected if self.active == Some(id) => {
                self.active = None;
                Some(GamepadEvent::Disconnected)
            }
            _ => None,
        }
    }

    /// Returns a menu direction when it is first pushed, and each time that it repeats.
    fn update_direction(&mut self, dt: f32) -> Option<MenuInput> {
        let Some(direction) = self.pushed_direction() else {
            self.held = None;
            return None;
        };
        match &mut self.held {
            Some(held) if held.direction == direction => {
                held.seconds_to_repeat -= dt;
                if held.seconds_to_repeat > 0.0 {
                    return None;
                }
                held.seconds_to_repeat = REPEAT_INTERVAL_SECONDS;
            }
            _ => self.held = Some(HeldDirection { direction, seconds_to_repeat: REPEAT_DELAY_SECONDS }),
        }
        Some(direction)
    }

    fn pushed_direction(&self) -> Option<MenuInput> {
        let pad = self.active_pad()?;
        let [stick, _] = self.sticks();
        let directions = [
            (MenuInput::Up, Button::DPadUp, stick.y),
            (MenuInput::Down, Button::DPadDown, -stick.y),
            (MenuInput::Left, Button::DPadLeft, -stick.x),
            (MenuInput::Right, Button::DPadRight, stick.x),
        ];
        let pushed =
            directions.into_iter().find(|&(_, button, push)| pad.is_pressed(button) || push > MENU_THRESHOLD);
        pushed.map(|(direction, ..)| direction)
    }
}

fn to_pad_button(button: Button) -> Option<PadButton> {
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
