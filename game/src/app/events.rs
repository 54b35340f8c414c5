//! Receives the events of the window and the gamepads, and passes each to the part that handles it.

use super::{
    App,
    input_router::{InputRouter, closes_console},
    navigation::Request,
};
use crate::{
    input::{GamepadEvent, Sticks},
    settings::InputSource,
    ui::{ReplayInput, ScreenFile, ScreenName},
};
use ashroot_language::tr;
use fyrox::{
    core::algebra::Vector2,
    event::{DeviceEvent, Event, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent},
    keyboard::PhysicalKey,
    plugin::PluginContext,
};
use std::{sync::atomic::Ordering, time::Duration};

/// The most that one frame counts for in the timing of input, so that a stall does not swing the view around.
const MAX_INPUT_FRAME_SECONDS: f32 = 0.1;

impl App {
    pub fn on_os_event(&mut self, event: &Event<()>, context: &mut PluginContext) {
        match event {
            // This is checked here, because a hidden window may get no frames.
            Event::AboutToWait if self.shutdown_requested.load(Ordering::Relaxed) => {
                context.loop_controller.exit()
            }
            _ if self.options.screenshot.is_some() => {}
            Event::NewEvents(_) => self.window.wait_for_next_frame(),
            Event::LoopExiting => self.save_before_exit(context),
            Event::DeviceEvent { event: DeviceEvent::MouseMotion { delta }, .. } => {
                self.on_mouse_motion(*delta)
            }
            Event::WindowEvent { event, .. } => self.on_window_event(event, context),
            _ => {}
        }
    }

    /// Reads the gamepads, once a frame. While the window lacks the focus, they belong to another program.
    pub(super) fn poll_gamepads(&mut self, seconds: f32, context: &mut PluginContext) {
        let dt = seconds.min(MAX_INPUT_FRAME_SECONDS);
        self.input.update_accept_cooldown(dt);
        self.services.devices.gamepads.dead_zone = self.services.settings.dead_zone;
        for event in self.services.devices.gamepads.poll(seconds) {
            if self.options.screenshot.is_none() {
                self.on_gamepad_event(event, context);
            }
        }
        let services = &mut self.services;
        let sticks =
            if self.window.has_focus { services.devices.gamepads.sticks() } else { Sticks::default() };
        if let Some(viewer) = self.session.viewer_mut() {
            viewer.camera.sticks = sticks;
        } else if self.screens.current() == ScreenName::Playing {
            services.input_collector.apply_sticks(
                self.session.player_view(),
                sticks,
                services.devices.is_using_gamepad,
                &services.settings,
                dt,
            );
        }
    }

    fn on_gamepad_event(&mut self, event: GamepadEvent, context: &mut PluginContext) {
        match event {
            GamepadEvent::Connected(name) => {
                let notice = tr!(self.services.language(), "notice-gamepad.connected", name = name);
                self.services.messages.show_info(notice)
            }
            GamepadEvent::Disconnected if self.services.devices.is_using_gamepad => {
                self.services.devices.is_using_gamepad = false;
                self.input.held.retain(|source| !source.is_gamepad());
                let notice = tr!(self.services.language(), "notice-gamepad.disconnected");
                self.services.messages.show_warning(notice);
                self.navigator().pause(context);
            }
            GamepadEvent::Disconnected => {}
            _ if !self.window.has_focus => {}
            GamepadEvent::Button(button, is_down) => {
                self.on_button(InputSource::Pad(button), is_down, context)
            }
            GamepadEvent::Direction(direction) => {
                self.route(context, |router| router.on_menu_input(direction))
            }
            GamepadEvent::StickMoved => self.services.devices.is_using_gamepad = true,
        }
    }

    fn on_window_event(&mut self, event: &WindowEvent, context: &mut PluginContext) {
        if self.screens.current() == ScreenName::Replay {
            self.on_replay_event(event, context);
            // If the event has opened another screen, that screen must not get it as well.
            if self.screens.current() != ScreenName::Replay {
                return;
            }
        }
        match event {
            WindowEvent::Focused(has_focus) => self.on_focus_changed(*has_focus, context),
            WindowEvent::Resized(_) => self.window.on_resized(),
            WindowEvent::Occluded(is_occluded) => self.window.is_occluded = *is_occluded,
            WindowEvent::ModifiersChanged(modifiers) => {
                self.services.devices.layout.is_modifier_held = !modifiers.state().is_empty();
            }
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                self.on_key(event, *is_synthetic, context)
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.input_router(context).on_pointer_moved(Vector2::new(position.x, position.y).cast());
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.on_mouse_button(*button, state.is_pressed(), context)
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let (direction, notches) = self.input.turn_wheel(*delta);
                for _ in 0..notches {
                    self.on_button(direction, true, context);
                    self.on_button(direction, false, context);
                }
            }
            _ => {}
        }
    }

    fn on_mouse_motion(&mut self, delta: (f64, f64)) {
        if self.screens.current() == ScreenName::Playing && !self.input.cursor.is_duplicate(delta) {
            self.services
                .input_collector
                .on_mouse_motion(Vector2::new(delta.0, delta.1).cast(), &self.services.settings);
        }
    }

    fn on_mouse_button(&mut self, button: MouseButton, is_down: bool, context: &mut PluginContext) {
        if button == MouseButton::Left && !self.screens.is_rebinding() {
            if is_down {
                self.input_router(context).on_click_start();
            } else {
                self.route(context, |router| router.on_click_end());
            }
        }
        self.on_button(InputSource::Mouse(button), is_down, context);
    }

    fn on_key(&mut self, event: &KeyEvent, is_synthetic: bool, context: &mut PluginContext) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        let source = InputSource::Key(key);
        let is_down = event.state.is_pressed();
        self.input.set_held(source, is_down);
        // The key was already down when the window got the focus.
        if is_synthetic && is_down {
            return;
        }
        self.services.devices.layout.learn(event);
        let is_console_open = self.screens.current() == ScreenName::Console;
        if is_console_open && is_down && !closes_console(source, &self.services.settings) {
            self.screens.console.on_key(event, &mut self.session, &mut self.services, context);
        } else if !event.repeat {
            self.on_button(source, is_down, context);
        } else if self.input.last_press == Some(source) {
            self.route(context, |router| router.on_key_repeat(key));
        }
    }

    fn on_button(&mut self, source: InputSource, is_down: bool, context: &mut PluginContext) {
        self.route(context, |router| router.on_button(source, is_down));
    }

    fn on_focus_changed(&mut self, has_focus: bool, context: &mut PluginContext) {
        // A new window is told that it has no focus before it first gets it, which must not pause the game.
        let has_lost_focus = self.window.has_focus && !has_focus;
        self.window.has_focus = has_focus;
        if has_lost_focus {
            // A key that is released in another window is not reported to this one.
            self.input.held.clear();
            self.navigator().pause(context);
        }
        // Opening the same screen again captures the cursor, which a window without the focus may not do.
        let screen = self.screens.current();
        self.navigator().open(screen, context);
    }

    /// Passes an event to a replay's camera and its bar.
    fn on_replay_event(&mut self, event: &WindowEvent, context: &mut PluginContext) {
        let Some(viewer) = self.session.viewer_mut() else { return };
        match event {
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, .. },
                ..
            } => {
                viewer.camera.set_key_held(*key, state.is_pressed());
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => {
                viewer.camera.zoom(*lines)
            }
            WindowEvent::Focused(false) => viewer.camera.release_all_keys(),
            _ => {}
        }
        let writer = self.services.loaded_screens.writer(ScreenFile::Replay, context.user_interfaces);
        match self.screens.replay_bar.on_event(writer, event) {
            Some(ReplayInput::Drag(pixels)) => viewer.camera.drag(pixels.x, pixels.y),
            Some(ReplayInput::Action(action)) => self.navigator().handle(Request::Action(action), context),
            None => {}
        }
    }

    /// Saves the settings and the run, however the window was closed. On macOS no destructor runs after this.
    fn save_before_exit(&mut self, context: &mut PluginContext) {
        self.sync_settings(Duration::ZERO, context);
        self.navigator().save_before_leaving();
    }

    /// Gives an input to the router, and carries out the request that comes back.
    fn route(
        &mut self,
        context: &mut PluginContext,
        deliver: impl FnOnce(&mut InputRouter) -> Option<Request>,
    ) {
        if let Some(request) = deliver(&mut self.input_router(context)) {
            self.navigator().handle(request, context);
        }
    }

    fn input_router<'a>(&'a mut self, context: &'a PluginContext) -> InputRouter<'a> {
        InputRouter {
            input: &mut self.input,
            screens: &mut self.screens,
            services: &mut self.services,
            view: self.session.player_view(),
            uis: context.user_interfaces,
        }
    }
}
