//! The developer console: a line that is typed, and what came of the earlier ones.

use super::Session;
use ashroot_sim::run::Command;
use fyrox::{
    event::KeyEvent,
    keyboard::{Key, NamedKey},
};

const MOST_LINES: usize = 14;
const LONGEST_LINE: usize = 100;

pub(super) struct Console {
    pub log: Vec<String>,
    pub line: String,
    last: String,
}

impl Default for Console {
    fn default() -> Self {
        let log = vec!["Type help for the commands. Any of them unranks the run. Esc closes.".to_owned()];
        Self { log, line: String::new(), last: String::new() }
    }
}

impl Console {
    /// Says whether the key has changed the run.
    pub fn on_key(&mut self, key: &KeyEvent, session: &mut Session) -> bool {
        match key.logical_key {
            Key::Named(NamedKey::Enter) => return self.enter(session),
            Key::Named(NamedKey::Backspace) => drop(self.line.pop()),
            Key::Named(NamedKey::ArrowUp) => self.line.clone_from(&self.last),
            _ if self.line.len() >= LONGEST_LINE => {}
            _ => self
                .line
                .extend(key.text.iter().flat_map(|text| text.chars()).filter(|letter| !letter.is_control())),
        }
        false
    }

    fn enter(&mut self, session: &mut Session) -> bool {
        self.last = std::mem::take(&mut self.line);
        let outcome = match self.last.trim() {
            "" => return false,
            "help" => Err(Command::HELP.to_owned()),
            line => Command::parse(line, &session.run).and_then(|command| session.command(&command)),
        };
        let run = &session.run;
        let (floor, room) = (run.world().depth.0 + 1, run.room());
        let done = format!(
            "Seed {}, floor {floor}, room {} ({}). Unranked.",
            run.setup().seed,
            room.id.0,
            room.kind
        );
        self.log.push(format!("> {}", self.last));
        self.log.extend(outcome.as_ref().err().unwrap_or(&done).lines().map(str::to_owned));
        self.log.drain(..self.log.len().saturating_sub(MOST_LINES));
        outcome.is_ok()
    }
}
