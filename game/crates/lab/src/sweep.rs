//! Work on many seeds at once.

use rayon::{ThreadPoolBuilder, prelude::*};
use std::{collections::BTreeMap, sync::mpsc::sync_channel, thread};

/// Results that may wait to be taken before the work waits too.
const BACKLOG: usize = 64;

/// Works on `0..count` on so many `threads`, or on every core if that is 0, and hands the results to `take`
/// in order as they come. It stops at the first error of `take`.
pub fn sweep<T: Send, E>(
    count: u64,
    threads: usize,
    work: impl Fn(u64) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let Ok(pool) = ThreadPoolBuilder::new().num_threads(threads).build() else {
        return (0..count).map(work).try_for_each(take);
    };
    let ((sender, done), work) = (sync_channel(BACKLOG), &work);
    thread::scope(|scope| {
        scope.spawn(move || {
            pool.install(|| (0..count).par_bridge().try_for_each(|job| sender.send((job, work(job))).ok()))
        });
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (job, result) in done {
            early.insert(job, result);
            while let Some(result) = early.remove(&next) {
                take(result)?;
                next += 1;
            }
        }
        Ok(())
    })
}
