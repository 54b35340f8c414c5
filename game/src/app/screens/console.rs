//! The developer console: the line that is being typed, and the results of earlier commands.

use crate::{
    app::{services::Services, session::Session},
    ui::UiWriter,
};
use ashroot_sim::run::{Command, PlayerView};
use fyrox::{
    event::KeyEvent,
    keyboard::{Key, NamedKey},
    plugin::PluginContext,
};

const MAX_OUTPUT_LINES: usize = 14;
const MAX_INPUT_BYTES: usize = 100;

pub(in crate::app) struct Console {
    output: Vec<String>,
    input: String,
    /// The line that the up arrow brings back.
    previous_input: String,
}

impl Default for Console {
    fn default() -> Self {
        let greeting = "Type help for the commands. Changing the run unranks it. Esc closes.";
        Self { output: vec![greeting.to_owned()], input: String::new(), previous_input: String::new() }
    }
}

impl Console {
    pub fn on_key(
        &mut self,
        key: &KeyEvent,
        session: &mut Session,
        services: &mut Services,
        context: &mut PluginContext,
    ) {
        match key.logical_key {
            Key::Named(NamedKey::Enter) => self.submit(session, services, context),
            Key::Named(NamedKey::Backspace) => {
                self.input.pop();
            }
            Key::Named(NamedKey::ArrowUp) => self.input.clone_from(&self.previous_input),
            _ if self.input.len() >= MAX_INPUT_BYTES => {}
            _ => {
                let typed = key.text.as_deref().unwrap_or_default();
                self.input.extend(typed.chars().filter(|letter| !letter.is_control()));
            }
        }
    }

    pub(super) fn draw(&self, writer: UiWriter) {
        crate::ui::update_console(writer, &self.output, &self.input);
    }

    /// Runs the line that has been typed, and prints the answer.
    fn submit(&mut self, session: &mut Session, services: &mut Services, context: &mut PluginContext) {
        self.previous_input = std::mem::take(&mut self.input);
        let answer = match self.previous_input.trim() {
            "" => return,
            "help" => Command::HELP.to_owned(),
            line => {
                let command = Command::parse(line, session.run());
                match command.and_then(|command| session.apply_command(&command, services, context)) {
                    Ok(()) => describe_location(session.player_view()),
                    Err(error) => error,
                }
            }
        };
        self.output.push(format!("> {}", self.previous_input));
        self.output.extend(answer.lines().map(str::to_owned));
        let excess = self.output.len().saturating_sub(MAX_OUTPUT_LINES);
        self.output.drain(..excess);
    }
}

fn describe_location(view: PlayerView) -> String {
    let seed = view.setup().seed;
    let floor = view.world().floor_state.depth.0 + 1;
    let room = view.room();
    format!("Seed {seed}, floor {floor}, room {} ({}). Unranked.", room.id.0, room.kind)
}
