//! Notices when content changes on disk, for hot reload.
//!
//! The operating system reports each change through `notify`. Once the reports have stopped for a moment, the
//! watches are set up afresh, since a folder may have been replaced or a link redirected. Only then is the change
//! announced, so whoever reads the files next misses nothing that happened in between.

use super::watch_list::WatchList;
use crate::terminal::warn;
use fyrox::core::notify::{self, Config, ErrorKind, Event, RecommendedWatcher, Watcher};
use std::{
    io,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, Sender, channel},
    },
    thread,
    time::Duration,
};

/// How long files must stay untouched before a change is announced, so that none is read while half written.
const QUIET_TIME: Duration = Duration::from_millis(80);

/// Watches files and folders until it is dropped. Its thread sleeps while nothing changes.
pub struct FileWatcher {
    has_changed: Arc<AtomicBool>,
    sender: Sender<Message>,
}

enum Message {
    FileChanged,
    Stop,
}

impl FileWatcher {
    /// Starts to watch files and folders, which need not exist yet. The start counts as a change, since a file may
    /// have been saved after it was read and before it was watched.
    pub fn new(paths: Vec<PathBuf>) -> Self {
        let has_changed = Arc::new(AtomicBool::new(false));
        let (sender, receiver) = channel();
        if !paths.is_empty() {
            let worker = Worker {
                paths,
                has_changed: has_changed.clone(),
                sender: sender.clone(),
                receiver,
                has_warned: false,
            };
            if let Err(error) = thread::Builder::new().name("file watcher".to_owned()).spawn(|| worker.run())
            {
                warn_of_failure(&notify::Error::io(error));
            }
        }
        Self { has_changed, sender }
    }

    /// Whether anything has changed since the last call.
    pub fn take_changed(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }
}

impl Drop for FileWatcher {
    fn drop(&mut self) {
        // Sending fails only if there is no thread to stop.
        let _ = self.sender.send(Message::Stop);
    }
}

/// The state of the watcher's thread.
struct Worker {
    paths: Vec<PathBuf>,
    has_changed: Arc<AtomicBool>,
    sender: Sender<Message>,
    receiver: Receiver<Message>,
    has_warned: bool,
}

impl Worker {
    fn run(mut self) {
        loop {
            let _watcher = self.start_watcher();
            self.has_changed.store(true, Ordering::Relaxed);
            if let Message::Stop = self.wait_for_finished_change() {
                return;
            }
        }
    }

    /// Sleeps until something has changed and [`QUIET_TIME`] has passed without another change.
    fn wait_for_finished_change(&self) -> Message {
        let mut message = self.receiver.recv().unwrap_or(Message::Stop);
        while let Message::FileChanged = message
            && let Ok(next) = self.receiver.recv_timeout(QUIET_TIME)
        {
            message = next;
        }
        message
    }

    /// Watches as much as can be watched, and warns about the rest.
    fn start_watcher(&mut self) -> Option<RecommendedWatcher> {
        let list = WatchList::new(&self.paths);
        let handler = event_handler(list.clone(), self.sender.clone());
        // The list has resolved the links that matter.
        let config = Config::default().with_follow_symlinks(false);
        let mut watcher =
            RecommendedWatcher::new(handler, config).map_err(|error| self.warn_once(&error)).ok()?;

        let mut lost_a_folder = false;
        for (folder, mode) in list.folders() {
            match watcher.watch(folder, mode) {
                Ok(()) => {}
                Err(error) if is_not_found(&error) => lost_a_folder = true,
                Err(error) => self.warn_once(&error),
            }
        }
        // If folders came or went during the setup, some may be unwatched, so the setup has to run again.
        if lost_a_folder || WatchList::new(&self.paths) != list {
            let _ = self.sender.send(Message::FileChanged);
        }
        Some(watcher)
    }

    fn warn_once(&mut self, error: &notify::Error) {
        if !self.has_warned {
            self.has_warned = true;
            warn_of_failure(error);
        }
    }
}

/// Passes on the events that may have changed a file in `list`.
fn event_handler(list: WatchList, sender: Sender<Message>) -> impl FnMut(notify::Result<Event>) {
    move |event| {
        let is_change = match event {
            // Reading the files causes access events, which must not start another reload.
            Ok(event) if event.kind.is_access() => false,
            Ok(event) => event.need_rescan() || event.paths.iter().any(|path| list.is_affected_by(path)),
            // An event may have been lost.
            Err(_) => true,
        };
        if is_change {
            let _ = sender.send(Message::FileChanged);
        }
    }
}

fn is_not_found(error: &notify::Error) -> bool {
    match &error.kind {
        ErrorKind::PathNotFound => true,
        ErrorKind::Io(cause) => cause.kind() == io::ErrorKind::NotFound,
        _ => false,
    }
}

fn warn_of_failure(error: &notify::Error) {
    warn(format_args!("Content cannot be watched for changes, so a saved file may need a restart: {error}"));
}
