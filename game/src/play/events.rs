//! What keys, clicks and changes of focus do on each screen.

use super::{App, ScreenName};
use crate::{
    Camera,
    ui::{Action, Touch, release_keyboard},
};
use ashroot_sim::math::Vec3;
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    event::{ElementState, Event, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent},
    gui::{UserInterface, message::UiMessage},
    keyboard::{KeyCode, PhysicalKey},
    plugin::PluginContext,
    window::Fullscreen,
};

impl App {
    pub fn on_os_event(&mut self, event: &Event<()>, context: &mut PluginContext) {
        if self.options.screenshot.is_some() {
            return;
        }
        if self.screen == ScreenName::Playing {
            self.kit.controls.on_event(event, &self.kit.settings);
        }
        let Event::WindowEvent { event, .. } = event else { return };
        if self.screen == ScreenName::Replay {
            // Its keys may lead to another screen, which must not get them as well.
            self.on_viewer_event(event, context);
            if self.screen != ScreenName::Replay {
                return;
            }
        }
        let key = match event {
            WindowEvent::CursorMoved { position, .. } if self.screen == ScreenName::Map => {
                let pointer = Vector2::new(position.x as f32, position.y as f32);
                return self.kit.hud.point_at_map(context.user_interfaces, &self.session.run, pointer);
            }
            WindowEvent::MouseInput { state: ElementState::Released, button: MouseButton::Left, .. }
                if self.screen == ScreenName::Map =>
            {
                return self.travel(context);
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if self.screen == ScreenName::Console && event.state == ElementState::Pressed =>
            {
                return self.on_console_key(event, context);
            }
            WindowEvent::Focused(focused) => return self.on_focus(*focused, context),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state == ElementState::Pressed && !event.repeat =>
            {
                let PhysicalKey::Code(key) = event.physical_key else { return };
                key
            }
            _ => return,
        };
        match (key, self.screen) {
            (KeyCode::Escape, ScreenName::Playing) => self.show(ScreenName::Paused, context),
            (KeyCode::KeyM | KeyCode::Tab, ScreenName::Playing) => self.show(ScreenName::Map, context),
            (KeyCode::Backquote | KeyCode::F1, ScreenName::Playing) => {
                self.show(ScreenName::Console, context)
            }
            (KeyCode::Escape | KeyCode::KeyM | KeyCode::Tab, ScreenName::Map) => {
                self.act(Action::Resume, context)
            }
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space | KeyCode::KeyE, ScreenName::Map) => {
                self.travel(context)
            }
            (KeyCode::KeyW | KeyCode::ArrowUp, ScreenName::Map) => {
                self.kit.hud.step_on_map(&self.session.run, -Vec3::z())
            }
            (KeyCode::KeyS | KeyCode::ArrowDown, ScreenName::Map) => {
                self.kit.hud.step_on_map(&self.session.run, Vec3::z())
            }
            (KeyCode::KeyA | KeyCode::ArrowLeft, ScreenName::Map) => {
                self.kit.hud.step_on_map(&self.session.run, -Vec3::x())
            }
            (KeyCode::KeyD | KeyCode::ArrowRight, ScreenName::Map) => {
                self.kit.hud.step_on_map(&self.session.run, Vec3::x())
            }
            (KeyCode::Escape, ScreenName::Paused) => self.act(Action::Resume, context),
            (KeyCode::Escape, ScreenName::Death | ScreenName::Victory) => self.act(Action::Title, context),
            (KeyCode::Enter | KeyCode::NumpadEnter, ScreenName::Title) => self.act(Action::Begin, context),
            (KeyCode::Enter | KeyCode::NumpadEnter, ScreenName::Death | ScreenName::Victory) => {
                self.act(Action::Again, context)
            }
            (KeyCode::KeyR, ScreenName::Death) => self.act(Action::Review, context),
            (KeyCode::KeyV, ScreenName::Playing | ScreenName::Replay) => {
                self.kit.camera =
                    if self.kit.camera == Camera::First { Camera::Third } else { Camera::First };
                self.kit.settings.camera = self.kit.camera;
                self.act(Action::Store, context);
            }
            (KeyCode::F3, _) => self.shows_graph ^= true,
            (KeyCode::F11, _) => {
                let window = &context.graphics_context.as_initialized_ref().window;
                window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
            }
            (key, ScreenName::Journal) => {
                self.journal.on_key(key).into_iter().for_each(|it| self.act(it, context))
            }
            _ => {}
        }
    }

    pub fn on_ui_message(
        &mut self,
        message: &UiMessage,
        from: Handle<UserInterface>,
        context: &mut PluginContext,
    ) {
        let action = match self.screen {
            ScreenName::Journal => self.journal.on_message(message, from),
            ScreenName::Replay => self.deck.on_message(message, from),
            shown => self.menus.on_message(message, from, shown, &mut self.kit.settings),
        };
        // A button that had the keyboard would answer to Space and Enter, which have meanings of their own.
        if action.is_some() || self.screen == ScreenName::Journal {
            release_keyboard(message, &context.user_interfaces[from]);
        }
        action.into_iter().for_each(|action| self.act(action, context));
    }

    fn travel(&mut self, context: &mut PluginContext) {
        if let Some(room) = self.kit.hud.chosen_on_map() {
            self.kit.controls.travel = Some(room);
            self.act(Action::Resume, context);
        }
    }

    fn on_console_key(&mut self, key: &KeyEvent, context: &mut PluginContext) {
        if !matches!(key.physical_key, PhysicalKey::Code(KeyCode::Escape | KeyCode::Backquote | KeyCode::F1))
        {
            if self.console.on_key(key, &mut self.session) {
                self.session.follow_command(&mut self.kit, context);
            }
        } else if !key.repeat {
            self.act(Action::Resume, context);
        }
    }

    fn on_focus(&mut self, focused: bool, context: &mut PluginContext) {
        // A new window is told that it has no focus before it is first given it.
        let lost = std::mem::replace(&mut self.focused, focused) && !focused;
        let pauses = lost && self.screen == ScreenName::Playing && self.options.bot.is_none();
        // Showing the same screen again takes hold of the pointer, which an unfocused window may not.
        self.show(if pauses { ScreenName::Paused } else { self.screen }, context);
    }

    /// The keys and the pointer of a replay.
    fn on_viewer_event(&mut self, event: &WindowEvent, context: &mut PluginContext) {
        let Some(viewer) = &mut self.session.viewer else { return };
        match event {
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, .. },
                ..
            } => {
                viewer.rig.held.retain(|held| held != key);
                viewer.rig.held.extend(state.is_pressed().then_some(*key));
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => {
                viewer.rig.zoom(*lines)
            }
            WindowEvent::Focused(false) => viewer.rig.held.clear(),
            _ => {}
        }
        match self.deck.on_event(context.user_interfaces, event) {
            Some(Touch::Drag(way)) => viewer.rig.drag(way.x, way.y),
            Some(Touch::Act(action)) => self.act(action, context),
            None => {}
        }
    }
}
