//! Presses and turns, gathered into one `Input` a tick.

use super::{Sticks, assist::Lure};
use crate::settings::{Control, Settings, Source};
use ashroot_sim::{
    dungeon::RoomId,
    input::{Input, MAX_PITCH},
    run::Run,
    sight::CameraBoom,
};
use fyrox::core::algebra::Vector2;
use std::collections::BTreeMap;

/// Radians for each count of the mouse, and each second of a stick pushed right over, at sensitivity 1.
const TURN_PER_COUNT: f32 = 0.0018;
const TURN_PER_SECOND: f32 = 3.6;
/// At full aim assist: the share by which turning slows over an enemy, and how quickly the aim is drawn to it.
const FRICTION: f32 = 0.55;
const PULL: f32 = 7.0;

#[derive(Default)]
pub(crate) struct Controls {
    pub yaw: f32,
    pub pitch: f32,
    pub slot: u8,
    /// A room picked on the map, until the next tick takes it.
    pub travel: Option<RoomId>,
    shot_type: u8,
    /// How many types of shot there are to choose from, and how many slots while the same keys choose one of those.
    shot_types: u8,
    slots: Option<u8>,
    /// What aiming divides the speed of turning by, less 1; and the share of it that aim assist takes.
    steadying: f32,
    friction: f32,
    buttons: BTreeMap<Control, Button>,
    held: Vec<Source>,
    stride: Vector2<f32>,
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
        let player = &run.world().player;
        let (shot_type, shot_types) = (player.shot_type(), run.hero().shot_types.len() as u8);
        Self { yaw: player.yaw, pitch: player.pitch, shot_type, shot_types, ..Self::default() }
    }

    /// Call it before each tick.
    pub fn follow(&mut self, run: &Run, settings: &Settings) {
        let player = &run.world().player;
        self.slots =
            (player.augments.len() > 1 && run.pedestal_in_reach().is_some()).then_some(player.augments.len() as u8);
        self.shot_types = run.hero().shot_types.len() as u8;
        self.steadying = (run.weapon().zoom - 1.0) * f32::from(player.is_aiming);
        // A toggled shield that has run dry is off, so that the next press raises it.
        let shield = self.buttons.entry(Control::Shield).or_default();
        shield.down &= !(settings.toggle_shield && shield.sent_down && !player.is_shielded);
    }

    pub fn press(&mut self, source: Source, is_down: bool, settings: &Settings) {
        self.held.retain(|held| *held != source);
        self.held.extend(is_down.then_some(source));
        for control in settings.bindings.controls(source) {
            let is_held = settings.bindings.sources(control).iter().any(|source| self.held.contains(source));
            let button = self.buttons.entry(control).or_default();
            button.set(if settings.toggles(control) { button.down != is_down } else { is_held });
            if is_down {
                self.choose(control);
            }
        }
    }

    /// By counts of the mouse, to the right and down.
    pub fn turn(&mut self, counts: Vector2<f32>, settings: &Settings) {
        self.look(counts * TURN_PER_COUNT * settings.sensitivity, settings);
    }

    /// Applies the sticks and aim assist, for `dt` seconds.
    pub fn frame(&mut self, run: &Run, mut sticks: Sticks, is_on_pad: bool, settings: &Settings, dt: f32) {
        if settings.swap_sticks {
            sticks.reverse();
        }
        let ([stride, gaze], assist) =
            (sticks, if is_on_pad { settings.aim_assist } else { settings.mouse_assist });
        let lure = if assist > 0.0 { Lure::of(run, self.yaw, self.pitch) } else { Lure::default() };
        (self.stride, self.friction) = (stride, FRICTION * assist * lure.nearness);
        // Squared, so that a small push aims finely.
        let turn = Vector2::new(gaze.x, -gaze.y * 0.65) * gaze.norm() * TURN_PER_SECOND;
        self.look(turn * settings.pad_sensitivity * dt, settings);
        // The view never moves while the player is doing nothing.
        if !self.held.is_empty() || stride != Vector2::zeros() || gaze != Vector2::zeros() {
            let drawn = lure.offset * (1.0 - (-PULL * assist * lure.nearness * dt).exp());
            (self.yaw, self.pitch) = (self.yaw + drawn.x, self.pitch + drawn.y * 0.5);
        }
    }

    pub fn release_all(&mut self) {
        (self.buttons, self.held, self.stride) = Default::default();
    }

    /// Takes up what is held as play goes on, but not as presses: a key that was pressed in a menu causes no jump.
    /// The button that closed the menu may move the player, and nothing more.
    pub fn resume(&mut self, held: &[Source], closed_by: Option<Source>, settings: &Settings) {
        for &source in held {
            for control in settings.bindings.controls(source) {
                let counts = match control {
                    Control::Forward | Control::Back | Control::Left | Control::Right => true,
                    Control::Fire | Control::Aim | Control::Shield | Control::Sword => {
                        Some(source) != closed_by && !settings.toggles(control)
                    }
                    _ => false,
                };
                if counts {
                    self.held.push(source);
                    self.buttons.entry(control).or_default().down = true;
                }
            }
        }
    }

    /// The input of the next tick.
    pub fn next_input(&mut self, boom: CameraBoom) -> Input {
        let mut next = |control| self.buttons.entry(control).or_default().next();
        let mut axis = |more, less, stick: f32| {
            ((f32::from(next(more)) - f32::from(next(less)) + stick).clamp(-1.0, 1.0) * 127.0) as i8
        };
        let mut input = Input::default();
        input.forward = axis(Control::Forward, Control::Back, self.stride.y);
        input.right = axis(Control::Right, Control::Left, self.stride.x);
        [input.jump, input.dash, input.fire, input.aim] =
            [Control::Jump, Control::Dash, Control::Fire, Control::Aim].map(&mut next);
        [input.sword, input.shield, input.take] =
            [Control::Sword, Control::Shield, Control::Take].map(&mut next);
        [input.use_item, input.next_item, input.salvage] =
            [Control::Use, Control::NextItem, Control::Salvage].map(next);
        (input.slot, input.shot_type) = (self.slot, self.shot_type);
        (input.boom, input.travel) = (boom, self.travel.take().map(|room| room.0 as u16));
        input.looking(self.yaw, self.pitch)
    }

    fn look(&mut self, radians: Vector2<f32>, settings: &Settings) {
        let turn = radians * (1.0 - self.friction) / (1.0 + self.steadying);
        self.yaw = (self.yaw - turn.x) % std::f32::consts::TAU;
        self.pitch =
            (self.pitch + if settings.invert_look { turn.y } else { -turn.y }).clamp(-MAX_PITCH, MAX_PITCH);
    }

    fn choose(&mut self, control: Control) {
        let (chosen, count) = match self.slots {
            Some(slots) => (&mut self.slot, slots),
            None => (&mut self.shot_type, self.shot_types.max(1)),
        };
        let numbered = [Control::Shot1, Control::Shot2, Control::Shot3, Control::Shot4];
        *chosen = match control {
            Control::NextShot => chosen.wrapping_add(1) % count,
            Control::PreviousShot => chosen.checked_sub(1).unwrap_or(count - 1).min(count - 1),
            _ => (0..count).zip(numbered).find(|it| it.1 == control).map_or(*chosen, |it| it.0),
        };
    }
}

impl Button {
    fn set(&mut self, is_down: bool) {
        self.unsent_press |= is_down && !self.down;
        self.down = is_down;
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
    use fyrox::{event::MouseButton, keyboard::KeyCode};

    /// Whether jump is down in each tick, given the events before each.
    fn jumps(ticks: &[&[bool]]) -> Vec<bool> {
        let mut controls = Controls::default();
        let tick = |states: &&[bool]| {
            states
                .iter()
                .for_each(|&state| controls.press(Source::Key(KeyCode::Space), state, &Settings::default()));
            controls.next_input(CameraBoom(0)).jump
        };
        ticks.iter().map(tick).collect()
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
        let (mut controls, mut settings) = (Controls::default(), Settings::default());
        settings.toggle_aim = true;
        let aims = [true, false, true, false].map(|is_down| {
            controls.press(Source::Mouse(MouseButton::Right), is_down, &settings);
            controls.next_input(CameraBoom(0)).aim
        });
        assert_eq!(aims, [true, true, false, false]);
    }
}
