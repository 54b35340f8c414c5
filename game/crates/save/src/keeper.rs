//! A [`Desk`] on a thread of its own, so that no frame waits for the disk.

use crate::{Desk, Home};
use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
};

type Job = Box<dyn FnOnce(&mut Desk) + Send>;

/// Jobs are done in order. Dropping it waits for those that are left.
pub struct Keeper(Option<(Sender<Job>, JoinHandle<()>)>);

impl Keeper {
    pub fn new(home: Home) -> Self {
        let (sender, jobs) = channel::<Job>();
        let mut desk = Desk::new(home);
        Self(Some((sender, thread::spawn(move || jobs.into_iter().for_each(|job| job(&mut desk))))))
    }

    /// The answer comes when the job is done.
    pub fn ask<T: Send + 'static>(&self, job: impl FnOnce(&mut Desk) -> T + Send + 'static) -> Receiver<T> {
        let (answer, receiver) = channel();
        if let Some((jobs, _)) = &self.0 {
            // Whoever asked may have stopped listening.
            let _ = jobs.send(Box::new(move |desk| drop(answer.send(job(desk)))));
        }
        receiver
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((jobs, worker)) = self.0.take() {
            drop(jobs);
            let _ = worker.join();
        }
    }
}
