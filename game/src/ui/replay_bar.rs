//! The bar under a replay or a death review, with the keys and the pointer that control the playback.

use super::{
    action::{MenuAction, ReplayCommand},
    widgets::{
        UiWriter, declare_widgets,
        rich_text::{spaced, with_leading_keys},
    },
};
use crate::{input::ButtonPrompts, settings::PadButton};
use ashroot_language::{Decimal, tr};
use fyrox::{
    core::algebra::Vector2,
    event::{KeyEvent, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
};

declare_widgets! {
    pub(super) struct ReplayBarWidgets {
        required panel,
        /// The timeline, which can be clicked and dragged.
        required track,
        required progress,
        required time,
        required take_over,
        required warning,
        optional warning_background = "warning_back",
        optional heading,
        optional pause_text,
        optional speed,
        optional camera_text,
        optional playback_hints = "keys",
        optional camera_hints = "steering",
    }
    required_buttons = ["pause", "back"];
}

/// What the replay bar shows.
pub(crate) struct ReplayStatus {
    pub title: String,
    pub time: String,
    /// How much of the replay has been played, from 0 to 1.
    pub progress: f32,
    pub is_paused: bool,
    pub speed: f32,
    /// The name of the camera mode: `player`, `orbit` or `free`.
    pub camera: &'static str,
    pub can_take_over: bool,
    pub warning: String,
}

/// What a window event asks of a replay.
pub(crate) enum ReplayInput {
    Action(MenuAction),
    /// The view has been dragged by this many pixels.
    Drag(Vector2<f32>),
}

#[derive(Default)]
pub(crate) struct ReplayBar {
    pointer: Vector2<f32>,
    /// What a mouse button was pressed on, while it is held.
    drag_target: Option<DragTarget>,
    is_hidden: bool,
}

#[derive(Clone, Copy)]
enum DragTarget {
    Track,
    View,
}

impl ReplayBar {
    /// Forgets what was dragged and hidden in the last replay.
    pub fn reset(&mut self) {
        self.drag_target = None;
        self.is_hidden = false;
    }

    pub fn update(&self, ui: UiWriter, status: ReplayStatus, prompts: ButtonPrompts) {
        let widgets: &ReplayBarWidgets = ui.widgets();
        let language = prompts.language;
        ui.set_visible(widgets.panel, !self.is_hidden);
        ui.set_text(widgets.heading, status.title);
        ui.set_text(widgets.time, status.time);
        ui.set_fill(widgets.progress, status.progress);
        ui.set_text(
            widgets.pause_text,
            tr!(language, if status.is_paused { "replay-play" } else { "replay-pause" }),
        );
        ui.set_text(
            widgets.speed,
            tr!(language, "factor", number = Decimal(status.speed, if status.speed < 1.0 { 2 } else { 0 })),
        );
        ui.set_text(widgets.camera_text, tr!(language, format!("replay-camera.{}", status.camera)));
        ui.set_rich_text(widgets.playback_hints, playback_hints(status.can_take_over, prompts));
        ui.set_rich_text(widgets.camera_hints, step_and_camera_hints(status.camera, prompts));
        ui.set_visible(widgets.take_over, status.can_take_over);
        ui.set_visible(widgets.warning_background, !status.warning.is_empty() && !self.is_hidden);
        ui.set_text(widgets.warning, status.warning);
    }

    pub fn on_click(button: &str) -> Option<MenuAction> {
        Some(match button {
            "pause" => MenuAction::ControlReplay(ReplayCommand::TogglePause),
            "slower" => MenuAction::ControlReplay(ReplayCommand::Slower),
            "faster" => MenuAction::ControlReplay(ReplayCommand::Faster),
            "camera" => MenuAction::ControlReplay(ReplayCommand::NextCamera),
            "take_over" => MenuAction::TakeOver,
            "back" => MenuAction::StopWatching,
            _ => return None,
        })
    }

    /// The left stick flies the camera, so only the D-pad seeks.
    pub fn on_gamepad_button(&mut self, button: PadButton) -> Option<MenuAction> {
        let command = match button {
            PadButton::South | PadButton::Start => ReplayCommand::TogglePause,
            PadButton::Left => ReplayCommand::SeekBack,
            PadButton::Right => ReplayCommand::SeekForward,
            PadButton::Up => ReplayCommand::Faster,
            PadButton::Down => ReplayCommand::Slower,
            PadButton::LeftBumper => ReplayCommand::PreviousRoom,
            PadButton::RightBumper => ReplayCommand::NextRoom,
            PadButton::LeftTrigger => ReplayCommand::PreviousTick,
            PadButton::RightTrigger => ReplayCommand::NextTick,
            PadButton::North => ReplayCommand::NextCamera,
            PadButton::West => return Some(MenuAction::TakeOver),
            PadButton::East => return Some(MenuAction::StopWatching),
            PadButton::Select => {
                self.is_hidden = !self.is_hidden;
                return None;
            }
            _ => return None,
        };
        Some(MenuAction::ControlReplay(command))
    }

    pub fn on_event(&mut self, ui: UiWriter, event: &WindowEvent) -> Option<ReplayInput> {
        let widgets: &ReplayBarWidgets = ui.widgets();
        let last_pointer = self.pointer;
        let visible_bounds =
            |widget| ui.node(widget).filter(|_| !self.is_hidden).map(|node| node.screen_bounds());
        let panel = visible_bounds(widgets.panel);
        let track = visible_bounds(widgets.track);
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                return self.on_key(event).map(ReplayInput::Action);
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Vector2::new(position.x as f32, position.y as f32);
            }
            WindowEvent::MouseInput { state, .. } if !state.is_pressed() => self.drag_target = None,
            WindowEvent::MouseInput { .. } if track.is_some_and(|track| track.contains(last_pointer)) => {
                self.drag_target = Some(DragTarget::Track);
            }
            WindowEvent::MouseInput { .. } if panel.is_none_or(|panel| !panel.contains(last_pointer)) => {
                self.drag_target = Some(DragTarget::View);
            }
            _ => return None,
        }
        match self.drag_target? {
            DragTarget::View => Some(ReplayInput::Drag(self.pointer - last_pointer)),
            DragTarget::Track => {
                let track = track?;
                let fraction = (self.pointer.x - track.x()) / track.w().max(1.0);
                Some(ReplayInput::Action(MenuAction::ControlReplay(ReplayCommand::Seek(
                    fraction.clamp(0.0, 1.0),
                ))))
            }
        }
    }

    fn on_key(&mut self, event: &KeyEvent) -> Option<MenuAction> {
        let PhysicalKey::Code(key) = event.physical_key else { return None };
        if !event.state.is_pressed() {
            return None;
        }
        let command = match key {
            KeyCode::ArrowLeft => ReplayCommand::SeekBack,
            KeyCode::ArrowRight => ReplayCommand::SeekForward,
            KeyCode::Comma => ReplayCommand::PreviousTick,
            KeyCode::Period => ReplayCommand::NextTick,
            KeyCode::PageUp => ReplayCommand::PreviousRoom,
            KeyCode::PageDown => ReplayCommand::NextRoom,
            // Only the keys above repeat while they are held.
            _ if event.repeat => return None,
            KeyCode::Home => ReplayCommand::Seek(0.0),
            KeyCode::End => ReplayCommand::Seek(1.0),
            KeyCode::Space => ReplayCommand::TogglePause,
            KeyCode::ArrowDown => ReplayCommand::Slower,
            KeyCode::ArrowUp => ReplayCommand::Faster,
            KeyCode::KeyF => ReplayCommand::NextCamera,
            KeyCode::Enter | KeyCode::NumpadEnter => return Some(MenuAction::TakeOver),
            KeyCode::Escape => return Some(MenuAction::StopWatching),
            KeyCode::KeyH => {
                self.is_hidden = !self.is_hidden;
                return None;
            }
            _ => return None,
        };
        Some(MenuAction::ControlReplay(command))
    }
}

fn playback_hints(can_take_over: bool, prompts: ButtonPrompts) -> String {
    let language = prompts.language;
    let (id, [pause, camera, hide, take_over]) = if prompts.is_using_gamepad {
        let buttons = [PadButton::South, PadButton::North, PadButton::Select, PadButton::West];
        ("replay-keys.pad", buttons.map(|button| prompts.pad_button_name(button)))
    } else {
        let keys = [KeyCode::Space, KeyCode::KeyF, KeyCode::KeyH, KeyCode::Enter];
        ("replay-keys", keys.map(|key| prompts.key_name(key)))
    };
    let take_over = can_take_over.then(|| tr!(language, "replay-keys.take-over", key = take_over));
    with_leading_keys(&spaced([
        tr!(language, id, pause = pause, camera = camera, hide = hide),
        take_over.unwrap_or_default(),
    ]))
}

fn step_and_camera_hints(camera: &str, prompts: ButtonPrompts) -> String {
    use KeyCode::{Comma, KeyA, KeyD, KeyE, KeyQ, KeyS, KeyW, PageDown, PageUp, Period};
    use PadButton::{LeftBumper, LeftTrigger, RightBumper, RightTrigger};
    let language = prompts.language;
    let keys = |keys: &[KeyCode]| keys.iter().map(|key| prompts.key_name(*key)).collect::<Vec<_>>().join(" ");
    let [rooms, ticks] = if prompts.is_using_gamepad {
        [[LeftBumper, RightBumper], [LeftTrigger, RightTrigger]]
            .map(|pair| pair.map(|button| prompts.pad_button_name(button)).join(" "))
    } else {
        [keys(&[PageUp, PageDown]), keys(&[Comma, Period])]
    };
    let camera_hints = match (camera, prompts.is_using_gamepad) {
        ("player", true) => String::new(),
        (_, true) => tr!(language, "replay-steering.pad"),
        _ => tr!(
            language,
            format!("replay-steering.{camera}"),
            keys = keys(&[KeyW, KeyA, KeyS, KeyD, KeyQ, KeyE])
        ),
    };
    with_leading_keys(
        &prompts
            .fill(&spaced([tr!(language, "replay-steering", rooms = rooms, ticks = ticks), camera_hints])),
    )
}
