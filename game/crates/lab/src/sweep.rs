//! Runs numbered jobs in parallel, and delivers their results in order.

use rayon::{ThreadPoolBuilder, prelude::*};
use std::{collections::BTreeMap, sync::mpsc::sync_channel, thread};

/// The workers wait once this many results are queued.
const MAX_QUEUED_RESULTS: usize = 64;

/// Calls `work` for each of `0..count`, and hands the results to `on_result` in order, as they become ready.
///
/// It uses that many `threads`, or every core if that is 0. It stops at the first error from `on_result`.
pub fn sweep<T: Send, E>(
    count: u64,
    threads: usize,
    work: impl Fn(u64) -> T + Sync,
    mut on_result: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let Ok(pool) = ThreadPoolBuilder::new().num_threads(threads).build() else {
        return (0..count).map(work).try_for_each(on_result);
    };
    let (sender, receiver) = sync_channel(MAX_QUEUED_RESULTS);
    let work = &work;
    thread::scope(|scope| {
        // The workers stop when sending fails, which it does once the loop below has returned.
        scope.spawn(move || {
            pool.install(|| (0..count).par_bridge().try_for_each(|job| sender.send((job, work(job))).ok()))
        });
        let mut out_of_order = BTreeMap::new();
        let mut next_job = 0;
        for (job, result) in receiver {
            out_of_order.insert(job, result);
            while let Some(result) = out_of_order.remove(&next_job) {
                on_result(result)?;
                next_job += 1;
            }
        }
        Ok(())
    })
}
