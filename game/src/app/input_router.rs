//! Works out what a press, a menu input or a click means on the open screen.
//!
//! The router handles what stays within a screen, such as moving the focus. Anything that opens another screen
//! or affects the run comes back as a [`Request`].

use super::{
    input_state::{ClickTarget, InputState},
    navigation::Request,
    screens::ScreenState,
    services::Services,
};
use crate::{
    audio::Cue,
    input::MenuInput,
    settings::{CameraPerspective, Control, InputSource, Settings},
    ui::{JournalTab, MenuAction, ReplayBar, ScreenFile, ScreenName, button_at},
};
use ashroot_core::math::Vec3;
use ashroot_sim::run::PlayerView;
use fyrox::{core::algebra::Vector2, event::MouseButton, gui::UiContainer, keyboard::KeyCode};

pub(super) struct InputRouter<'a> {
    pub input: &'a mut InputState,
    pub screens: &'a mut ScreenState,
    pub services: &'a mut Services,
    pub view: PlayerView<'a>,
    pub uis: &'a UiContainer,
}

/// The button widget under the pointer.
struct HoveredButton {
    name: String,
    /// How far along the button the pointer is, from 0 to 1. A slider takes its value from this.
    fraction: f32,
}

impl InputRouter<'_> {
    /// Handles a key, a mouse button, a notch of the wheel or a gamepad button going down or up.
    pub fn on_button(&mut self, source: InputSource, is_down: bool) -> Option<Request> {
        let screen = self.screens.current();
        self.input.set_held(source, is_down);
        if screen == ScreenName::Playing {
            self.services.input_collector.on_button(source, is_down, &self.services.settings);
        }
        if !is_down {
            return None;
        }
        self.services.devices.is_using_gamepad = source.is_gamepad();
        if self.screens.is_rebinding() {
            self.input.last_press = None;
            self.finish_rebinding(source);
            return None;
        }
        self.input.last_press = Some(source);
        if self.menu_input_for(source) == Some(MenuInput::Accept) && !self.input.register_accept(screen) {
            return None;
        }
        self.route_press(screen, source)
    }

    /// Handles a key that the system repeats while it is held. Only directions repeat.
    pub fn on_key_repeat(&mut self, key: KeyCode) -> Option<Request> {
        let menu_input = self.menu_input_for(InputSource::Key(key))?;
        if menu_input.direction().is_some() { self.on_menu_input(menu_input) } else { None }
    }

    pub fn on_menu_input(&mut self, menu_input: MenuInput) -> Option<Request> {
        let screen = self.screens.current();
        let action = match screen {
            ScreenName::Playing | ScreenName::Replay | ScreenName::Console => return None,
            ScreenName::Settings if self.screens.is_rebinding() => return None,
            ScreenName::Settings => {
                self.screens.settings_screen.on_menu_input(menu_input, &mut self.services.settings)
            }
            ScreenName::Calibration => {
                self.screens.calibration.on_menu_input(menu_input, &mut self.services.settings)
            }
            ScreenName::Mods => self.screens.mods.on_menu_input(menu_input),
            ScreenName::Ending => self.screens.ending.on_menu_input(menu_input),
            ScreenName::Credits => {
                matches!(menu_input, MenuInput::Accept | MenuInput::Back).then_some(MenuAction::LeaveCredits)
            }
            ScreenName::Map if menu_input == MenuInput::Accept => return self.travel_to_chosen_room(),
            ScreenName::Map => match menu_input.direction() {
                Some(direction) => {
                    self.services
                        .hud
                        .map_screen
                        .select_room_towards(self.view, Vec3::new(direction.x, 0.0, direction.y));
                    None
                }
                None => self.screens.journal.on_menu_input(menu_input),
            },
            ScreenName::Journal => self.screens.journal.on_menu_input(menu_input),
            ScreenName::Title | ScreenName::Paused | ScreenName::Death | ScreenName::Victory => {
                let buttons = self.services.loaded_screens.buttons(self.uis, screen);
                self.screens.menus.on_menu_input(
                    menu_input,
                    self.services.devices.is_using_gamepad,
                    &buttons,
                    screen,
                )
            }
        };
        self.services.soundtrack.play_cue(if menu_input == MenuInput::Accept {
            Cue::Choose
        } else {
            Cue::Move
        });
        action.map(Request::Action)
    }

    pub fn on_pointer_moved(&mut self, position: Vector2<f32>) {
        self.input.pointer = position;
        if self.screens.current() == ScreenName::Map {
            self.choose_room_under_pointer();
        }
        // A slider follows the pointer that holds it.
        if self.screens.current() == ScreenName::Settings
            && let Some(button) = self.hovered_button()
            && self.input.is_holding_button(&button.name)
        {
            self.screens.settings_screen.on_drag(&button.name, button.fraction, &mut self.services.settings);
        }
    }

    /// Handles the left mouse button going down.
    pub fn on_click_start(&mut self) {
        let hovered = self.hovered_button();
        if self.screens.current() == ScreenName::Map && hovered.is_none() {
            self.choose_room_under_pointer();
        }
        self.input.click_target = Some(match hovered {
            Some(button) => ClickTarget::Button(button.name),
            None => ClickTarget::Background,
        });
    }

    /// Handles the left mouse button coming up. A widget is clicked if the mouse also went down on it.
    pub fn on_click_end(&mut self) -> Option<Request> {
        match self.input.click_target.take()? {
            ClickTarget::Button(name) => {
                let button = self.hovered_button().filter(|button| button.name == name)?;
                self.click_button(button)
            }
            ClickTarget::Background if self.screens.current() == ScreenName::Map => {
                self.travel_to_chosen_room()
            }
            ClickTarget::Background if self.screens.current() == ScreenName::Ending => {
                self.on_menu_input(MenuInput::Accept)
            }
            ClickTarget::Background => None,
        }
    }

    fn route_press(&mut self, screen: ScreenName, source: InputSource) -> Option<Request> {
        let resume = Request::Action(MenuAction::Resume);
        match (screen, source) {
            (ScreenName::Playing, _) if source.is_reserved() => Some(Request::Open(ScreenName::Paused)),
            (ScreenName::Playing, _) => self.on_shortcut(source),
            (ScreenName::Paused, _) if source.is_reserved() => Some(resume),
            (ScreenName::Settings, InputSource::Mouse(MouseButton::Right)) => {
                let button = self.hovered_button()?;
                self.screens.settings_screen.on_right_click(&button.name, &mut self.services.settings);
                None
            }
            // A tap makes no sound, since the player would hear that late too, and be thrown off by it.
            (ScreenName::Calibration, _) if self.is_calibration_tap(source) => {
                self.screens.calibration.on_tap(&mut self.services.settings);
                None
            }
            (ScreenName::Console, _) => {
                (closes_console(source, &self.services.settings) || source.is_gamepad()).then_some(resume)
            }
            (ScreenName::Replay, InputSource::Pad(button)) => {
                self.screens.replay_bar.on_gamepad_button(button).map(Request::Action)
            }
            (ScreenName::Death, InputSource::Key(KeyCode::KeyR)) => {
                Some(Request::Action(MenuAction::ReviewDeath))
            }
            // The click has been handled already.
            (_, InputSource::Mouse(MouseButton::Left)) => None,
            (ScreenName::Replay, _) => self.on_shortcut(source),
            _ => match self.menu_input_for(source) {
                Some(menu_input) => self.on_menu_input(menu_input),
                None => self.on_shortcut(source),
            },
        }
    }

    /// The player taps with the control that fires or the one that accepts, or by clicking beside the buttons.
    fn is_calibration_tap(&self, source: InputSource) -> bool {
        match self.menu_input_for(source) {
            _ if source == InputSource::Mouse(MouseButton::Left) => self.hovered_button().is_none(),
            Some(MenuInput::Accept) => true,
            Some(MenuInput::Left | MenuInput::Right | MenuInput::Clear | MenuInput::Back) => false,
            _ => self.services.settings.bindings.sources(Control::Fire).contains(&source),
        }
    }

    /// Handles the bound controls that are not input for the rules, such as the map and the camera.
    fn on_shortcut(&mut self, source: InputSource) -> Option<Request> {
        let settings = &mut self.services.settings;
        let control = settings.bindings.controls(source).next()?;
        if self.screens.is_typing_seed() {
            return None;
        }
        match (control, self.screens.current()) {
            (Control::Graph, _) => {
                self.screens.shows_frame_graph = !self.screens.shows_frame_graph;
                None
            }
            (Control::Fullscreen, _) => {
                settings.fullscreen = !settings.fullscreen;
                None
            }
            (Control::Camera, ScreenName::Playing | ScreenName::Replay) => {
                settings.camera = if settings.camera == CameraPerspective::First {
                    CameraPerspective::Third
                } else {
                    CameraPerspective::First
                };
                None
            }
            (Control::Pause, ScreenName::Playing) => Some(Request::Open(ScreenName::Paused)),
            (Control::Console, ScreenName::Playing) => Some(Request::Open(ScreenName::Console)),
            (Control::Map, ScreenName::Playing) => {
                Some(Request::Action(MenuAction::Journal(Some(JournalTab::Map))))
            }
            (Control::Journal, ScreenName::Playing) => Some(Request::Action(MenuAction::Journal(None))),
            (Control::Skip, ScreenName::Playing) => Some(Request::Skip),
            (Control::Skip, ScreenName::Ending) => self.on_menu_input(MenuInput::Accept),
            (Control::Pause, ScreenName::Paused) => Some(Request::Action(MenuAction::Resume)),
            (Control::Map | Control::Journal | Control::Pause, ScreenName::Map | ScreenName::Journal) => {
                Some(Request::Action(MenuAction::Back))
            }
            _ => None,
        }
    }

    /// Binds `source` to the control that the settings menu is asking about. A click on Back cancels.
    fn finish_rebinding(&mut self, source: InputSource) {
        let is_cancelled = source == InputSource::Mouse(MouseButton::Left)
            && self.hovered_button().is_some_and(|button| button.name == "back");
        let binding = if is_cancelled { None } else { Some(source) };
        self.screens.settings_screen.finish_rebinding(binding, &mut self.services.settings);
    }

    fn click_button(&mut self, button: HoveredButton) -> Option<Request> {
        let HoveredButton { name, fraction } = button;
        let action = match self.screens.current() {
            ScreenName::Settings => {
                self.screens.settings_screen.on_click(&name, fraction, &mut self.services.settings)
            }
            ScreenName::Calibration => self.screens.calibration.on_click(&name, &mut self.services.settings),
            ScreenName::Journal | ScreenName::Map => self.screens.journal.on_click(&name),
            ScreenName::Mods => self.screens.mods.on_click(&name),
            ScreenName::Credits => Some(MenuAction::LeaveCredits),
            ScreenName::Replay => ReplayBar::on_click(&name),
            _ => self.screens.menus.press_button(&name),
        };
        self.services.soundtrack.play_cue(Cue::Choose);
        action.map(Request::Action)
    }

    /// What a key or a button does in a menu. While a seed is being typed, only the keys that it cannot use count.
    fn menu_input_for(&self, source: InputSource) -> Option<MenuInput> {
        let has_list = matches!(self.screens.current(), ScreenName::Settings | ScreenName::Journal);
        match source {
            InputSource::Key(
                key @ (KeyCode::ArrowUp
                | KeyCode::ArrowDown
                | KeyCode::Enter
                | KeyCode::NumpadEnter
                | KeyCode::Escape),
            ) => MenuInput::from_key(key),
            InputSource::Key(key) if !self.screens.is_typing_seed() => MenuInput::from_key(key),
            InputSource::Pad(button) => MenuInput::from_pad_button(button),
            InputSource::WheelUp if has_list => Some(MenuInput::Up),
            InputSource::WheelDown if has_list => Some(MenuInput::Down),
            _ => None,
        }
    }

    fn hovered_button(&self) -> Option<HoveredButton> {
        let buttons = self.services.loaded_screens.buttons(self.uis, self.screens.current());
        let (name, fraction) = button_at(&buttons, self.input.pointer)?;
        Some(HoveredButton { name, fraction })
    }

    fn choose_room_under_pointer(&mut self) {
        let writer = self.services.loaded_screens.writer(ScreenFile::Map, self.uis);
        self.services.hud.map_screen.select_room_at(writer, self.view, self.input.pointer);
    }

    /// Closes the map, and puts fast travel to the chosen room into the next tick's input.
    fn travel_to_chosen_room(&mut self) -> Option<Request> {
        let room = self.services.hud.map_screen.selected_room?;
        self.services.input_collector.travel = Some(room);
        Some(Request::Action(MenuAction::Resume))
    }
}

pub(super) fn closes_console(source: InputSource, settings: &Settings) -> bool {
    source.is_reserved() || settings.bindings.sources(Control::Console).contains(&source)
}
