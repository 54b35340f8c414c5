//! Collects presses, mouse motion and stick positions into one `Input` for each tick.

use super::{aim_assist::AssistTarget, combat_assist::AssistedPresses, gamepads::Sticks};
use crate::settings::{Control, InputSource, Settings};
use ashroot_level::dungeon::RoomId;
use ashroot_sim::{
    input::{CameraBoom, Input, MAX_PITCH},
    run::PlayerView,
};
use fyrox::core::algebra::Vector2;
use std::{collections::BTreeMap, f32::consts::TAU};

/// How far one count of the mouse turns the view, at sensitivity 1.
const MOUSE_RADIANS_PER_COUNT: f32 = 0.0018;
/// How fast a stick that is pushed all the way turns the view, at sensitivity 1.
const STICK_RADIANS_PER_SECOND: f32 = 3.6;
/// A stick turns the view up and down at this share of its sideways speed.
const STICK_PITCH_SHARE: f32 = 0.65;

/// What the player has done since the last tick, and where they are looking.
#[derive(Default)]
pub(crate) struct InputCollector {
    pub yaw: f32,
    pub pitch: f32,
    /// The chosen augment slot, or the chosen engraving.
    pub slot: u8,
    /// A room that was picked on the map, until the next tick takes it.
    pub travel: Option<RoomId>,
    shot_type: u8,
    shot_type_count: u8,
    /// The setting that gives the beat's bonus without timing. It changes the run, so it is part of the input.
    auto_beat: bool,
    /// The number of choices, while the keys for shot types choose a slot instead.
    slot_count: Option<u8>,
    /// The zoom minus 1 while the player is aiming, and otherwise 0. Turning is divided by the zoom.
    extra_zoom: f32,
    /// The share by which aim assist slows turning.
    assist_friction: f32,
    assisted: AssistedPresses,
    buttons: BTreeMap<Control, ButtonState>,
    held: Vec<InputSource>,
    move_stick: Vector2<f32>,
}

/// Makes sure that every press reaches the rules as a press, however short it is and however soon it follows the last.
#[derive(Clone, Copy, Default)]
struct ButtonState {
    is_down: bool,
    has_unsent_press: bool,
    was_sent_down: bool,
}

impl InputCollector {
    /// Starts from the run's own view and shot type, so that nothing is carried over from another run.
    pub fn for_run(view: PlayerView) -> Self {
        let player = view.player();
        Self {
            yaw: player.yaw,
            pitch: player.pitch,
            shot_type: player.shot_type(),
            shot_type_count: view.hero().shot_types.len() as u8,
            ..Self::default()
        }
    }

    /// Reads what the controls depend on from the run. Call it before each tick.
    pub fn sync_with_run(&mut self, view: PlayerView, settings: &Settings) {
        let player = view.player();
        let offer =
            view.pedestal_in_reach().and_then(|index| view.world().loot.pedestals[index].offer.as_ref());
        self.slot_count = offer.map(|offer| view.slot_count(offer)).filter(|&count| count > 1);
        if let Some(count) = self.slot_count {
            self.slot = self.slot.min(count - 1);
        }
        self.shot_type_count = view.hero().shot_types.len() as u8;
        self.auto_beat = settings.ignores_beat();
        self.assisted = if settings.simple_controls {
            AssistedPresses::choose(view, self.yaw, self.pitch)
        } else {
            AssistedPresses::default()
        };
        self.extra_zoom = if player.is_aiming { view.weapon().zoom - 1.0 } else { 0.0 };
        // A toggled shield that has run out is switched off, so that the next press raises it.
        let shield = self.buttons.entry(Control::Shield).or_default();
        if settings.toggle_shield && shield.was_sent_down && !player.is_shielded {
            shield.is_down = false;
        }
    }

    /// Handles the press or release of a key or button.
    pub fn on_button(&mut self, source: InputSource, is_down: bool, settings: &Settings) {
        self.held.retain(|held| *held != source);
        if is_down {
            self.held.push(source);
        }
        for control in settings.bindings.controls(source) {
            let button = self.buttons.entry(control).or_default();
            if !settings.is_toggle(control) {
                button
                    .set(settings.bindings.sources(control).iter().any(|source| self.held.contains(source)));
            } else if is_down {
                button.set(!button.is_down);
            }
            if is_down {
                self.select_shot_or_slot(control);
            }
        }
    }

    /// Turns the view by counts of the mouse, which grow to the right and downwards.
    pub fn on_mouse_motion(&mut self, counts: Vector2<f32>, settings: &Settings) {
        self.turn_view(counts * MOUSE_RADIANS_PER_COUNT * settings.sensitivity, settings);
    }

    /// Applies the sticks and aim assist for a frame of `dt` seconds.
    pub fn apply_sticks(
        &mut self,
        view: PlayerView,
        mut sticks: Sticks,
        is_using_gamepad: bool,
        settings: &Settings,
        dt: f32,
    ) {
        if settings.swap_sticks {
            sticks.reverse();
        }
        let [move_stick, look_stick] = sticks;
        self.move_stick = move_stick;

        let assist = match is_using_gamepad {
            _ if settings.simple_controls => 1.0,
            true => settings.aim_assist,
            false => settings.mouse_assist,
        };
        let target = if assist > 0.0 {
            AssistTarget::find(view, self.yaw, self.pitch)
        } else {
            AssistTarget::default()
        };
        self.assist_friction = target.friction(assist);

        // The speed grows with the square of the push, so that a small push aims finely.
        let push = Vector2::new(look_stick.x, -look_stick.y * STICK_PITCH_SHARE);
        let turn_speed = push * look_stick.norm() * STICK_RADIANS_PER_SECOND;
        self.turn_view(turn_speed * settings.pad_sensitivity * dt, settings);

        // Aim assist never moves the view while the player is doing nothing.
        if !self.held.is_empty() || move_stick != Vector2::zeros() || look_stick != Vector2::zeros() {
            let pull = target.pull(assist, dt);
            self.yaw += pull.x;
            self.pitch += pull.y;
        }
    }

    pub fn release_all(&mut self) {
        self.buttons.clear();
        self.held.clear();
        self.move_stick = Vector2::zeros();
    }

    /// When a menu closes, counts the keys that are still down as held, but not as pressed: a key that was pressed
    /// in the menu causes no jump. The button that closed the menu may move the player, and do nothing else.
    pub fn resume(&mut self, held: &[InputSource], closed_by: Option<InputSource>, settings: &Settings) {
        for &source in held {
            for control in settings.bindings.controls(source) {
                let stays_held = match control {
                    Control::Forward | Control::Back | Control::Left | Control::Right => true,
                    Control::Fire | Control::Aim | Control::Shield | Control::Sword => {
                        Some(source) != closed_by && !settings.is_toggle(control)
                    }
                    _ => false,
                };
                if stays_held {
                    self.held.push(source);
                    self.buttons.entry(control).or_default().is_down = true;
                }
            }
        }
    }

    /// Takes the input for the next tick.
    pub fn next_input(&mut self, boom: CameraBoom) -> Input {
        let input = Input {
            forward: self.next_axis(Control::Forward, Control::Back, self.move_stick.y),
            right: self.next_axis(Control::Right, Control::Left, self.move_stick.x),
            jump: self.next_button(Control::Jump),
            dash: self.next_button(Control::Dash),
            fire: self.next_button(Control::Fire) || self.assisted.fire,
            aim: self.next_button(Control::Aim),
            sword: self.next_button(Control::Sword) || self.assisted.sword,
            shield: self.next_button(Control::Shield),
            take: self.next_button(Control::Take),
            use_item: self.next_button(Control::Use),
            next_item: self.next_button(Control::NextItem),
            salvage: self.next_button(Control::Salvage),
            slot: self.slot,
            shot_type: self.assisted.shot_type.unwrap_or(self.shot_type),
            auto_beat: self.auto_beat,
            boom,
            travel: self.travel.take().map(|room| room.0 as u16),
            ..Input::default()
        };
        input.looking(self.yaw, self.pitch)
    }

    fn next_button(&mut self, control: Control) -> bool {
        self.buttons.entry(control).or_default().next_tick()
    }

    /// Combines two opposite keys and one axis of the stick into a value from -127 to 127.
    fn next_axis(&mut self, positive: Control, negative: Control, stick: f32) -> i8 {
        let keys = match (self.next_button(positive), self.next_button(negative)) {
            (true, false) => 1.0,
            (false, true) => -1.0,
            _ => 0.0,
        };
        ((keys + stick).clamp(-1.0, 1.0) * 127.0) as i8
    }

    /// Turns the view to the right and downwards, slowed by zoom and aim assist.
    fn turn_view(&mut self, radians: Vector2<f32>, settings: &Settings) {
        let turn = radians * (1.0 - self.assist_friction) / (1.0 + self.extra_zoom);
        let pitch_change = if settings.invert_look { turn.y } else { -turn.y };
        self.yaw = (self.yaw - turn.x) % TAU;
        self.pitch = (self.pitch + pitch_change).clamp(-MAX_PITCH, MAX_PITCH);
    }

    /// Applies a control that chooses a shot type or, at a pedestal, an augment slot. Other controls do nothing.
    fn select_shot_or_slot(&mut self, control: Control) {
        let (selected, count) = match self.slot_count {
            Some(count) => (&mut self.slot, count),
            None => (&mut self.shot_type, self.shot_type_count.max(1)),
        };
        let last = count - 1;
        let choice = match control {
            Control::NextShot => selected.wrapping_add(1) % count,
            Control::PreviousShot => selected.checked_sub(1).unwrap_or(last).min(last),
            Control::Shot1 => 0,
            Control::Shot2 => 1,
            Control::Shot3 => 2,
            Control::Shot4 => 3,
            _ => return,
        };
        if choice < count {
            *selected = choice;
        }
    }
}

impl ButtonState {
    fn set(&mut self, is_down: bool) {
        if is_down && !self.is_down {
            self.has_unsent_press = true;
        }
        self.is_down = is_down;
    }

    /// Whether the rules see the button down in the next tick.
    fn next_tick(&mut self) -> bool {
        if !self.has_unsent_press {
            self.was_sent_down = self.is_down;
        } else if self.was_sent_down {
            // A press that follows a hold needs one tick of release before it.
            self.was_sent_down = false;
        } else {
            self.was_sent_down = true;
            self.has_unsent_press = false;
        }
        self.was_sent_down
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{event::MouseButton, keyboard::KeyCode};

    /// Whether jump is down in each tick, given the presses (`true`) and releases (`false`) before each.
    fn jumps(ticks: &[&[bool]]) -> Vec<bool> {
        let mut controls = InputCollector::default();
        let mut jumps = Vec::new();
        for events in ticks {
            for &is_down in *events {
                controls.on_button(InputSource::Key(KeyCode::Space), is_down, &Settings::default());
            }
            jumps.push(controls.next_input(CameraBoom(0)).jump);
        }
        jumps
    }

    #[test]
    fn a_tap_shorter_than_a_tick_is_not_lost() {
        assert_eq!(jumps(&[&[true, false], &[]]), [true, false]);
    }

    #[test]
    fn a_quick_second_press_is_a_second_press() {
        assert_eq!(jumps(&[&[true], &[false, true], &[], &[]]), [true, false, true, true]);
    }

    #[test]
    fn a_toggled_control_stays_down_until_its_next_press() {
        let mut controls = InputCollector::default();
        let settings = Settings { toggle_aim: true, ..Settings::default() };
        let aims = [true, false, true, false].map(|is_down| {
            controls.on_button(InputSource::Mouse(MouseButton::Right), is_down, &settings);
            controls.next_input(CameraBoom(0)).aim
        });
        assert_eq!(aims, [true, true, false, false]);
    }
}
