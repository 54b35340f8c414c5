//! Runs a [`SaveStore`] on a thread of its own, so that no frame waits for the disk.

use crate::{PlayerFolder, SaveStore};
use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
};

type Job = Box<dyn FnOnce(&mut SaveStore) + Send>;

/// Does jobs in the order in which they are submitted. Dropping it waits for those that are left.
pub struct SaveWorker {
    /// Both are `None` only while the worker is being dropped.
    jobs: Option<Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

impl SaveWorker {
    pub fn new(folder: PlayerFolder) -> Self {
        let (sender, receiver) = channel::<Job>();
        let mut store = SaveStore::new(folder);
        let thread = thread::spawn(move || {
            for job in receiver {
                job(&mut store);
            }
        });
        Self { jobs: Some(sender), thread: Some(thread) }
    }

    /// Queues a job. The receiver gets its result when it is done.
    pub fn submit<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut SaveStore) -> T + Send + 'static,
    ) -> Receiver<T> {
        let (sender, receiver) = channel();
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(Box::new(move |store| {
                // The caller may have dropped the receiver.
                let _ = sender.send(job(store));
            }));
        }
        receiver
    }
}

impl Drop for SaveWorker {
    fn drop(&mut self) {
        // Closing the channel ends the thread's loop.
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
