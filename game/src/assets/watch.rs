//! Notices when files change. It looks at sizes and times, which works on every file system.

use super::folder::walk;
use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, SystemTime},
};

const INTERVAL: Duration = Duration::from_millis(80);

/// Looks on a thread of its own, and only while it is being asked: an idle editor stays idle.
pub struct Watch(Arc<Flags>);

#[derive(Default)]
struct Flags {
    asked: AtomicBool,
    changed: AtomicBool,
}

type Stamps = Vec<(PathBuf, u64, Option<SystemTime>)>;

impl Watch {
    /// `places` are files and folders. The first look counts as a change, so that none is missed.
    pub(super) fn new(places: Vec<PathBuf>) -> Self {
        let flags = Arc::<Flags>::default();
        let shared = Arc::downgrade(&flags);
        std::thread::spawn(move || {
            let (mut told, mut before) = (Stamps::new(), Stamps::new());
            while let Some(flags) = shared.upgrade() {
                if flags.asked.swap(false, Ordering::Relaxed) || before != told {
                    let now = stamps(&places);
                    // Two looks must agree, or a file would be read while it is half written.
                    if now == before && now != told {
                        told.clone_from(&now);
                        flags.changed.store(true, Ordering::Relaxed);
                    }
                    before = now;
                }
                std::thread::sleep(INTERVAL);
            }
        });
        Self(flags)
    }

    /// Whether anything has changed since it was last asked.
    pub fn has_news(&self) -> bool {
        self.0.asked.store(true, Ordering::Relaxed);
        self.0.changed.swap(false, Ordering::Relaxed)
    }
}

fn stamps(places: &[PathBuf]) -> Stamps {
    let entries = places.iter().flat_map(|place| walk(place)).flatten();
    let files =
        entries.filter_map(|entry| Some((entry.metadata().ok().filter(|about| about.is_file())?, entry)));
    files.map(|(about, entry)| (entry.into_path(), about.len(), about.modified().ok())).collect()
}
