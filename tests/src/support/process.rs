//! Child processes that cannot outlive a test or make it hang.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

/// The longest wait for anything. It is not a speed target: it only makes a test that has failed end.
pub const TIMEOUT: Duration = Duration::from_secs(240);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// A child process, which is ended when this is dropped.
pub struct Process(Child);

/// Calls `find` until it returns something. Returns `None` if it has not by [`TIMEOUT`].
pub fn poll<T>(mut find: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + TIMEOUT;
    while Instant::now() < deadline {
        if let Some(found) = find() {
            return Some(found);
        }
        thread::sleep(POLL_INTERVAL);
    }
    None
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let child = command.spawn().unwrap_or_else(|error| {
            panic!("cannot start {:?}; scripts/test installs the tools: {error}", command.get_program())
        });
        Self(child)
    }

    /// The lines of its standard output, which must be piped, as they come.
    pub fn lines(&mut self) -> Receiver<String> {
        let (sender, receiver) = channel();
        let output = BufReader::new(self.0.stdout.take().unwrap());
        thread::spawn(move || {
            for line in output.lines().map_while(Result::ok) {
                // The pipe stays open even if nobody listens, so that writing to it does not fail.
                let _ = sender.send(line);
            }
        });
        receiver
    }

    /// Sends it a signal, such as `TERM`, and returns whether that worked.
    pub fn signal(&self, name: &str) -> bool {
        let script = format!("kill -{name} {}", self.0.id());
        Command::new("sh").args(["-c", &script]).status().is_ok_and(|status| status.success())
    }

    /// Its exit status, if it has ended.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.status().is_some() {
            return;
        }
        // On TERM, an X server removes its socket and the game saves.
        self.signal("TERM");
        if poll(|| self.status()).is_none() {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}
