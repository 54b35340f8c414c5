//! Sorts what the window and the gamepads report into presses, turns and changes of focus.

use super::App;
use crate::{
    input::PadEvent,
    settings::Source,
    ui::{ScreenName, Sheet, Touch},
};
use fyrox::{
    core::algebra::Vector2,
    event::{DeviceEvent, Event, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
    plugin::PluginContext,
};
use std::{sync::atomic::Ordering, time::Instant};

/// What a touchpad scrolls for one notch of a wheel.
const PIXELS_TO_A_NOTCH: f32 = 60.0;

/// What is remembered between events.
#[derive(Default)]
pub(super) struct Hand {
    pub pointer: Vector2<f32>,
    /// The button that the mouse went down on.
    pub pressed: Option<String>,
    /// The keys and buttons that are down, on whichever screen they were pressed.
    pub held: Vec<Source>,
    /// Only a key that went down on this screen repeats on it.
    pub last_press: Option<Source>,
    /// Seconds left since the key that accepts was last pressed in play.
    pub unrest: f32,
    /// The part of a notch that the wheel has turned. Touchpads and fine wheels report small parts.
    scrolled: f32,
}

impl Hand {
    pub fn note_held(&mut self, source: Source, is_down: bool) {
        self.held.retain(|held| *held != source);
        self.held.extend(is_down.then_some(source));
    }
}

impl App {
    pub fn on_os_event(&mut self, event: &Event<()>, context: &mut PluginContext) {
        match event {
            // Not in the frame, since a hidden window may get none.
            Event::AboutToWait if self.is_ending.load(Ordering::Relaxed) => context.loop_controller.exit(),
            _ if self.options.screenshot.is_some() => {}
            Event::NewEvents(_) => self.display.wait_for_next_frame(),
            Event::LoopExiting => self.save_all(context),
            Event::DeviceEvent { event: DeviceEvent::MouseMotion { delta }, .. }
                if self.layers.open == ScreenName::Playing && !self.cursor.is_copy(*delta) =>
            {
                self.kit.controls.turn(Vector2::new(delta.0, delta.1).cast(), &self.kit.settings)
            }
            Event::WindowEvent { event, .. } => self.on_window_event(event, context),
            _ => {}
        }
    }

    /// Gamepads are asked once a frame. A window without the focus leaves them to another.
    pub(super) fn poll_pads(&mut self, dt: f32, context: &mut PluginContext) {
        self.hand.unrest -= dt.min(0.1);
        for event in self.kit.devices.pads.poll(dt) {
            match event {
                _ if self.options.screenshot.is_some() => {}
                PadEvent::Connected(name) => {
                    self.keeping.news.push((false, format!("Gamepad connected: {name}")))
                }
                PadEvent::Disconnected if std::mem::take(&mut self.kit.devices.is_on_pad) => {
                    self.hand.held.retain(|source| !source.is_on_pad());
                    self.keeping.news.push((true, "The gamepad has been disconnected.".to_owned()));
                    self.pause(context);
                }
                _ if !self.focused => {}
                PadEvent::Button(button, is_down) => self.on_press(Source::Pad(button), is_down, context),
                PadEvent::Direction(nudge) => self.nudge(nudge, context),
                PadEvent::Stirred => self.kit.devices.is_on_pad = true,
                PadEvent::Disconnected => {}
            }
        }
        let kit = &mut self.kit;
        let sticks = if self.focused { kit.devices.pads.sticks() } else { Default::default() };
        if let Some(viewer) = &mut self.session.viewer {
            viewer.rig.sticks = sticks;
        } else if self.layers.open == ScreenName::Playing {
            kit.controls.frame(&self.session.run, sticks, kit.devices.is_on_pad, &kit.settings, dt.min(0.1));
        }
    }

    fn on_window_event(&mut self, event: &WindowEvent, context: &mut PluginContext) {
        if self.layers.open == ScreenName::Replay {
            // Its keys may lead to another screen, which must not get them as well.
            self.on_viewer_event(event, context);
            if self.layers.open != ScreenName::Replay {
                return;
            }
        }
        match event {
            WindowEvent::Focused(focused) => self.on_focus(*focused, context),
            WindowEvent::Resized(_) => self.display.resized = Some(Instant::now()),
            WindowEvent::Occluded(is_hidden) => self.display.is_occluded = *is_hidden,
            WindowEvent::ModifiersChanged(held) => {
                self.kit.devices.layout.is_modified = !held.state().is_empty()
            }
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                self.on_key(event, *is_synthetic, context)
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.hand.pointer = Vector2::new(position.x, position.y).cast();
                self.on_pointer(context);
            }
            WindowEvent::MouseInput { state, button, .. } => {
                if *button == MouseButton::Left && !self.board.is_listening {
                    self.on_click(state.is_pressed(), context);
                }
                self.on_press(Source::Mouse(*button), state.is_pressed(), context);
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let turned = self.hand.scrolled
                    + match delta {
                        MouseScrollDelta::LineDelta(_, lines) => *lines,
                        MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_TO_A_NOTCH,
                    };
                self.hand.scrolled = turned.fract();
                let source = if turned > 0.0 { Source::WheelUp } else { Source::WheelDown };
                for is_down in (0..turned.abs().min(20.0) as u32).flat_map(|_| [true, false]) {
                    self.on_press(source, is_down, context);
                }
            }
            _ => {}
        }
    }

    fn on_key(&mut self, event: &KeyEvent, is_synthetic: bool, context: &mut PluginContext) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        let (source, is_down) = (Source::Key(key), event.state.is_pressed());
        self.hand.note_held(source, is_down);
        // The key was down already when the window got the focus.
        if is_synthetic && is_down {
            return;
        }
        self.kit.devices.layout.learn(event);
        if self.layers.open == ScreenName::Console && is_down && !self.closes_console(source) {
            if self.console.on_key(event, &mut self.session) {
                self.session.follow_command(&mut self.kit, context);
            }
        } else if !event.repeat {
            self.on_press(source, is_down, context);
        } else if self.hand.last_press == Some(source) {
            self.on_repeat(key, context);
        }
    }

    fn on_focus(&mut self, focused: bool, context: &mut PluginContext) {
        // A new window is told that it has no focus before it is first given it.
        if std::mem::replace(&mut self.focused, focused) && !focused {
            // What is let go in another window is not reported to this one.
            self.hand.held.clear();
            self.pause(context);
        }
        // Showing the same screen again takes hold of the pointer, which an unfocused window may not.
        self.show(self.layers.open, context);
    }

    /// Unless the bot is playing.
    pub(super) fn pause(&mut self, context: &mut PluginContext) {
        if self.layers.open == ScreenName::Playing && self.options.bot.is_none() {
            self.show(ScreenName::Paused, context);
        }
    }

    /// The keys and the pointer of a replay.
    fn on_viewer_event(&mut self, event: &WindowEvent, context: &mut PluginContext) {
        let Some(viewer) = &mut self.session.viewer else { return };
        match event {
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, .. },
                ..
            } => {
                viewer.rig.held.retain(|held: &KeyCode| held != key);
                viewer.rig.held.extend(state.is_pressed().then_some(*key));
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => {
                viewer.rig.zoom(*lines)
            }
            WindowEvent::Focused(false) => viewer.rig.held.clear(),
            _ => {}
        }
        match self.deck.on_event(self.kit.sheets.pen(Sheet::Replay, context.user_interfaces), event) {
            Some(Touch::Drag(way)) => viewer.rig.drag(way.x, way.y),
            Some(Touch::Act(action)) => self.act(action, context),
            None => {}
        }
    }
}
