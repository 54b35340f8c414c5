//! What keys, clicks and changes of focus do on each screen.

use super::{
    App, ScreenName,
    start::{Coming, seed_of},
};
use crate::{Camera, ui::Action};
use fyrox::{
    core::pool::Handle,
    event::{ElementState, Event, WindowEvent},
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
        let key = match event {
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
            (KeyCode::Escape, ScreenName::Paused) => self.act(Action::Resume, context),
            (KeyCode::Escape, ScreenName::Death | ScreenName::Victory) => self.act(Action::Title, context),
            (KeyCode::Enter | KeyCode::NumpadEnter, ScreenName::Title) => self.act(Action::Begin, context),
            (KeyCode::Enter | KeyCode::NumpadEnter, ScreenName::Death | ScreenName::Victory) => {
                self.act(Action::Again, context)
            }
            (KeyCode::KeyV, ScreenName::Playing) => {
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
            _ => {}
        }
    }

    pub fn on_ui_message(
        &mut self,
        message: &UiMessage,
        from: Handle<UserInterface>,
        context: &mut PluginContext,
    ) {
        if let Some(action) = self.menus.on_message(message, from, self.screen, &mut self.kit.settings) {
            self.act(action, context);
        }
    }

    fn on_focus(&mut self, focused: bool, context: &mut PluginContext) {
        // A new window is told that it has no focus before it is first given it.
        let lost = std::mem::replace(&mut self.focused, focused) && !focused;
        let pauses = lost && self.screen == ScreenName::Playing && self.options.bot.is_none();
        // Showing the same screen again takes hold of the pointer, which an unfocused window may not.
        self.show(if pauses { ScreenName::Paused } else { self.screen }, context);
    }

    fn act(&mut self, action: Action, context: &mut PluginContext) {
        let (options, kit) = (&self.options, &self.kit);
        let run = |seed, difficulty: &str| Some(Coming::run(options, kit, seed, difficulty));
        match action {
            Action::Begin => {
                let seed = seed_of(self.menus.read_seed(context.user_interfaces));
                self.coming = run(seed, &self.menus.difficulty);
            }
            Action::Again => self.coming = run(seed_of(""), &self.menus.difficulty),
            Action::Retry => self.coming = run(self.session.run.setup().seed, &self.menus.difficulty),
            Action::Resume => self.show(ScreenName::Playing, context),
            Action::Title => self.coming = Some(Coming::backdrop(options, kit)),
            Action::Quit => context.loop_controller.exit(),
            Action::Store => {
                if let Err(fault) = self.options.home.store(&self.kit.settings) {
                    eprintln!("warning: the settings were not saved: {fault}");
                }
            }
        }
    }
}
