//! Keys and mouse, gathered into one `Input` a tick. Keys are positions, whatever is printed on them.

use crate::files::Settings;
use ashroot_sim::{
    dungeon::RoomId,
    input::{Input, MAX_PITCH},
    run::Run,
    sight::Boom,
};
use fyrox::{
    event::{DeviceEvent, ElementState, Event, MouseButton, MouseScrollDelta, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
};

/// Radians for each count of the mouse, at sensitivity 1.
const TURN_PER_COUNT: f32 = 0.0018;

#[derive(Default)]
pub(super) struct Controls {
    pub yaw: f32,
    pub pitch: f32,
    pub slot: u8,
    /// A room picked on the map, until the next tick takes it.
    pub travel: Option<RoomId>,
    pub shot_type: u8,
    /// How many types of shot there are to choose from; 0 while the digits choose an augment's slot.
    pub shot_types: u8,
    /// What aiming divides the mouse's speed by, less 1.
    pub steadying: f32,
    buttons: [Button; 14],
    /// The part of a notch that the wheel has turned. Touchpads and fine wheels report small parts.
    scrolled: f32,
}

#[derive(Clone, Copy)]
enum Control {
    Forward,
    Back,
    Left,
    Right,
    Jump,
    Dash,
    Take,
    Fire,
    Use,
    NextItem,
    Salvage,
    Aim,
    Sword,
    Shield,
}

/// Sees to it that every press reaches the rules as a press, however short and however soon after the last.
#[derive(Clone, Copy, Default)]
struct Button {
    down: bool,
    unsent_press: bool,
    sent_down: bool,
}

impl Controls {
    /// As the player of a run has left them, so that nothing is carried over from another.
    pub fn of(run: &Run) -> Self {
        let player = &run.state().player;
        let (shot_type, shot_types) = (player.shot_type(), run.hero().shot_types.len() as u8);
        Self { yaw: player.yaw, pitch: player.pitch, shot_type, shot_types, ..Self::default() }
    }

    pub fn on_event(&mut self, event: &Event<()>, settings: &Settings) {
        match event {
            Event::DeviceEvent { event: DeviceEvent::MouseMotion { delta: (x, y) }, .. } => {
                let turn = TURN_PER_COUNT * settings.sensitivity / (1.0 + self.steadying);
                let tilt = if settings.invert_look { -turn } else { turn };
                self.yaw = (self.yaw - *x as f32 * turn) % std::f32::consts::TAU;
                self.pitch = (self.pitch - *y as f32 * tilt).clamp(-MAX_PITCH, MAX_PITCH);
            }
            Event::WindowEvent { event: WindowEvent::MouseInput { state, button, .. }, .. } => {
                let control = match button {
                    MouseButton::Left => Control::Fire,
                    MouseButton::Right => Control::Aim,
                    MouseButton::Middle => Control::Sword,
                    _ => return,
                };
                self.buttons[control as usize].set(*state);
            }
            Event::WindowEvent {
                event: WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. },
                ..
            } if self.shot_types > 0 => {
                let turned = self.scrolled - lines;
                self.scrolled = turned.fract();
                self.shot_type =
                    (f32::from(self.shot_type) + turned.trunc()).rem_euclid(self.shot_types.into()) as u8;
            }
            Event::WindowEvent { event: WindowEvent::KeyboardInput { event, .. }, .. } if !event.repeat => {
                if let PhysicalKey::Code(key) = event.physical_key {
                    self.on_key(key, event.state);
                }
            }
            _ => {}
        }
    }

    pub fn release_all(&mut self) {
        self.buttons = Default::default();
    }

    /// The input of the next tick.
    pub fn next_input(&mut self, boom: Boom) -> Input {
        let [
            forward,
            back,
            left,
            right,
            jump,
            dash,
            take,
            fire,
            use_item,
            next_item,
            salvage,
            aim,
            sword,
            shield,
        ] = self.buttons.each_mut().map(Button::next);
        let axis = |more: bool, less: bool| (i8::from(more) - i8::from(less)) * 127;
        let mut input = Input::default();
        (input.forward, input.right) = (axis(forward, back), axis(right, left));
        (input.jump, input.dash, input.fire, input.take, input.slot) = (jump, dash, fire, take, self.slot);
        (input.use_item, input.next_item, input.salvage) = (use_item, next_item, salvage);
        (input.aim, input.sword, input.shield, input.shot_type) = (aim, sword, shield, self.shot_type);
        (input.boom, input.travel) = (boom, self.travel.take().map(|room| room.0 as u16));
        input.looking(self.yaw, self.pitch)
    }

    fn on_key(&mut self, key: KeyCode, state: ElementState) {
        use KeyCode::{Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9};
        let digits = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
        match digits.iter().position(|&digit| digit == key && state.is_pressed()).map(|digit| digit as u8) {
            Some(digit) if digit < self.shot_types => self.shot_type = digit,
            Some(digit) if self.shot_types == 0 => self.slot = digit,
            _ => {}
        }
        let control = match key {
            KeyCode::KeyW | KeyCode::ArrowUp => Control::Forward,
            KeyCode::KeyS | KeyCode::ArrowDown => Control::Back,
            KeyCode::KeyA | KeyCode::ArrowLeft => Control::Left,
            KeyCode::KeyD | KeyCode::ArrowRight => Control::Right,
            KeyCode::Space => Control::Jump,
            KeyCode::ShiftLeft | KeyCode::ShiftRight => Control::Dash,
            KeyCode::KeyE => Control::Take,
            KeyCode::KeyF => Control::Use,
            KeyCode::KeyQ => Control::NextItem,
            KeyCode::KeyX => Control::Salvage,
            KeyCode::KeyR => Control::Sword,
            KeyCode::KeyC => Control::Shield,
            _ => return,
        };
        self.buttons[control as usize].set(state);
    }
}

impl Button {
    fn set(&mut self, state: ElementState) {
        self.unsent_press |= state.is_pressed() && !self.down;
        self.down = state.is_pressed();
    }

    fn next(&mut self) -> bool {
        // A press that follows a hold needs one tick of release before it.
        self.sent_down = if self.unsent_press { !self.sent_down } else { self.down };
        self.unsent_press &= !self.sent_down;
        self.sent_down
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ElementState::{Pressed, Released};

    /// Whether jump is down in each tick, given the events before each.
    fn jumps(ticks: &[&[ElementState]]) -> Vec<bool> {
        let mut controls = Controls::default();
        let tick = |states: &&[ElementState]| {
            states.iter().for_each(|&state| controls.on_key(KeyCode::Space, state));
            controls.next_input(Boom(0)).jump
        };
        ticks.iter().map(tick).collect()
    }

    #[test]
    fn a_tap_shorter_than_a_tick_is_not_lost() {
        assert_eq!(jumps(&[&[Pressed, Released], &[]]), [true, false]);
    }

    #[test]
    fn a_quick_second_press_is_a_second_press() {
        assert_eq!(jumps(&[&[Pressed], &[Released, Pressed], &[], &[]]), [true, false, true, true]);
    }
}
