//! What a press, a nudge or a click does on each screen.

use super::App;
use crate::{
    audio::Cue,
    input::Nudge,
    settings::{Camera, Control, Source},
    ui::{Action, Deck, ScreenName, Sheet, Tab, button_at},
};
use ashroot_sim::math::Vec3;
use fyrox::{event::MouseButton, keyboard::KeyCode, plugin::PluginContext};

/// On the screen that ends a run, Accept counts only after so many seconds without one. Until then the player is still jumping.
const CALM: f32 = 0.9;

impl App {
    pub(super) fn on_press(&mut self, source: Source, is_down: bool, context: &mut PluginContext) {
        let screen = self.layers.open;
        self.hand.note_held(source, is_down);
        if screen == ScreenName::Playing {
            self.kit.controls.press(source, is_down, &self.kit.settings);
        }
        if !is_down {
            return;
        }
        (self.kit.devices.is_on_pad, self.hand.last_press) = (source.is_on_pad(), Some(source));
        if self.board.is_listening {
            self.hand.last_press = None;
            let is_back = source == Source::Mouse(MouseButton::Left)
                && self.button(context).is_some_and(|it| it.0 == "back");
            return self.board.hear((!is_back).then_some(source), &mut self.kit.settings);
        }
        let is_ending = matches!(screen, ScreenName::Death | ScreenName::Victory);
        if self.nudge_of(source) == Some(Nudge::Accept) {
            let is_restless = is_ending && self.hand.unrest > 0.0;
            self.hand.unrest = if screen == ScreenName::Playing || is_restless { CALM } else { 0.0 };
            if is_restless {
                return;
            }
        }
        let control = self.kit.settings.bindings.controls(source).next();
        let action = match (screen, source, self.nudge_of(source)) {
            (ScreenName::Playing, ..) if source.is_reserved() => {
                return self.show(ScreenName::Paused, context);
            }
            (ScreenName::Playing, ..) => return self.control(control, context),
            (ScreenName::Paused, ..) if source.is_reserved() => Some(Action::Resume),
            (ScreenName::Settings, Source::Mouse(MouseButton::Right), _) => {
                return self
                    .button(context)
                    .into_iter()
                    .for_each(|it| self.board.clear(&it.0, &mut self.kit.settings));
            }
            (ScreenName::Console, ..) => {
                (self.closes_console(source) || source.is_on_pad()).then_some(Action::Resume)
            }
            (ScreenName::Replay, Source::Pad(button), _) => self.deck.on_button(button),
            (ScreenName::Death, Source::Key(KeyCode::KeyR), _) => Some(Action::Review),
            (_, Source::Mouse(MouseButton::Left), _) => None,
            (ScreenName::Replay, ..) | (_, _, None) => return self.control(control, context),
            (_, _, Some(nudge)) => return self.nudge(nudge, context),
        };
        action.into_iter().for_each(|action| self.act(action, context));
    }

    /// Only directions repeat.
    pub(super) fn on_repeat(&mut self, key: KeyCode, context: &mut PluginContext) {
        let nudge = self.nudge_of(Source::Key(key)).filter(|nudge| nudge.way().is_some());
        nudge.into_iter().for_each(|nudge| self.nudge(nudge, context));
    }

    pub(super) fn closes_console(&self, source: Source) -> bool {
        source.is_reserved() || self.kit.settings.bindings.sources(Control::Console).contains(&source)
    }

    pub(super) fn nudge(&mut self, nudge: Nudge, context: &mut PluginContext) {
        let (screen, kit) = (self.layers.open, &mut self.kit);
        let action = match (screen, nudge, nudge.way()) {
            (ScreenName::Playing | ScreenName::Replay | ScreenName::Console, ..) => return,
            (ScreenName::Settings, ..) if self.board.is_listening => return,
            (ScreenName::Settings, ..) => self.board.nudge(nudge, &mut kit.settings),
            (ScreenName::Map, Nudge::Accept, _) => return self.travel(context),
            (ScreenName::Map, _, Some(way)) => {
                kit.hud.map.step(&self.session.run, Vec3::new(way.x, 0.0, way.y));
                None
            }
            (ScreenName::Map | ScreenName::Journal, ..) => self.journal.nudge(nudge),
            _ => {
                let buttons = kit.sheets.buttons(context.user_interfaces, screen);
                self.menus.nudge(nudge, kit.devices.is_on_pad, &buttons, screen)
            }
        };
        self.kit.soundtrack.cue(if nudge == Nudge::Accept { Cue::Choose } else { Cue::Move });
        action.into_iter().for_each(|action| self.act(action, context));
    }

    pub(super) fn on_pointer(&mut self, context: &mut PluginContext) {
        if self.layers.open == ScreenName::Map {
            let pen = self.kit.sheets.pen(Sheet::Map, context.user_interfaces);
            self.kit.hud.map.point(pen, &self.session.run, self.hand.pointer);
        }
        // A slider follows the pointer that holds it.
        if self.layers.open == ScreenName::Settings
            && let Some((button, share)) = self.button(context)
            && self.hand.pressed.as_ref() == Some(&button)
        {
            self.board.drag(&button, share, &mut self.kit.settings);
        }
    }

    /// A button answers when the mouse has gone down and come up on it.
    pub(super) fn on_click(&mut self, is_down: bool, context: &mut PluginContext) {
        let under = self.button(context);
        if is_down {
            if self.layers.open == ScreenName::Map && under.is_none() {
                self.on_pointer(context);
            }
            return self.hand.pressed = under.map(|(button, _)| button).or(Some(String::new()));
        }
        let (pressed, screen) = (self.hand.pressed.take(), self.layers.open);
        let Some((button, share)) = under.filter(|(button, _)| Some(button) == pressed.as_ref()) else {
            if screen == ScreenName::Map && pressed.is_some_and(|button| button.is_empty()) {
                self.travel(context);
            }
            return;
        };
        let action = match screen {
            ScreenName::Settings => self.board.press(&button, share, &mut self.kit.settings),
            ScreenName::Journal | ScreenName::Map => self.journal.press(&button),
            ScreenName::Replay => Deck::press(&button),
            _ => self.menus.press(&button),
        };
        self.kit.soundtrack.cue(Cue::Choose);
        action.into_iter().for_each(|action| self.act(action, context));
    }

    /// Those that are not the rules' business.
    fn control(&mut self, control: Option<Control>, context: &mut PluginContext) {
        let (Some(control), settings) = (control, &mut self.kit.settings) else { return };
        let is_typing = self.layers.open == ScreenName::Title && self.menus.is_typing();
        match (control, self.layers.open) {
            _ if is_typing => {}
            (Control::Graph, _) => self.shows_graph ^= true,
            (Control::Fullscreen, _) => settings.fullscreen ^= true,
            (Control::Camera, ScreenName::Playing | ScreenName::Replay) => {
                settings.camera =
                    if settings.camera == Camera::First { Camera::Third } else { Camera::First };
            }
            (Control::Pause, ScreenName::Playing) => self.show(ScreenName::Paused, context),
            (Control::Console, ScreenName::Playing) => self.show(ScreenName::Console, context),
            (Control::Map, ScreenName::Playing) => self.act(Action::Journal(Some(Tab::Map)), context),
            (Control::Journal, ScreenName::Playing) => self.act(Action::Journal(None), context),
            (Control::Skip, ScreenName::Playing) => self.skip(context),
            (Control::Pause, ScreenName::Paused) => self.act(Action::Resume, context),
            (Control::Map | Control::Journal | Control::Pause, ScreenName::Map | ScreenName::Journal) => {
                self.act(Action::Back, context)
            }
            _ => {}
        }
    }

    fn skip(&mut self, context: &mut PluginContext) {
        match &mut self.session.tutorial {
            Some(tutorial) if tutorial.lesson().is_none() => self.act(Action::Begin, context),
            Some(tutorial) => tutorial.skip_lesson(&mut self.session.run),
            None => self.session.narrator.iter_mut().for_each(|narrator| narrator.skip(&self.session.run)),
        }
    }

    fn nudge_of(&self, source: Source) -> Option<Nudge> {
        let is_typing = self.layers.open == ScreenName::Title && self.menus.is_typing();
        let is_list = matches!(self.layers.open, ScreenName::Settings | ScreenName::Journal);
        match source {
            Source::Key(
                key @ (KeyCode::ArrowUp
                | KeyCode::ArrowDown
                | KeyCode::Enter
                | KeyCode::NumpadEnter
                | KeyCode::Escape),
            ) => Nudge::of_key(key),
            Source::Key(key) => Nudge::of_key(key).filter(|_| !is_typing),
            Source::Pad(button) => Nudge::of_button(button),
            Source::WheelUp if is_list => Some(Nudge::Up),
            Source::WheelDown if is_list => Some(Nudge::Down),
            _ => None,
        }
    }

    fn button(&self, context: &PluginContext) -> Option<(String, f32)> {
        button_at(&self.kit.sheets.buttons(context.user_interfaces, self.layers.open), self.hand.pointer)
    }

    fn travel(&mut self, context: &mut PluginContext) {
        if let Some(room) = self.kit.hud.map.chosen {
            self.kit.controls.travel = Some(room);
            self.act(Action::Resume, context);
        }
    }
}
