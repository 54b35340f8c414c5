//! Progress bars, and parallel work on many seeds that shows one.

use crate::error::CommandError;
use ashroot_core::seed::Seed;
use ashroot_level::dungeon::FloorError;
use indicatif::{ProgressBar, ProgressStyle};

/// Calls `work` for `count` seeds on all cores, and hands the results to `on_result` in order, as they become ready.
pub fn sweep_seeds<T: Send>(
    first_seed: Seed,
    count: u64,
    work: impl Fn(Seed) -> Result<T, FloorError> + Sync,
    mut on_result: impl FnMut(T) -> Result<(), CommandError>,
) -> Result<(), CommandError> {
    let progress = progress_bar(count);
    let all_cores = 0;
    ashroot_lab::sweep(
        count,
        all_cores,
        |offset| work(first_seed.offset(offset)),
        |result| {
            progress.inc(1);
            progress.suspend(|| on_result(result?))
        },
    )
}

/// A bar on standard error, if that is a terminal. It clears itself when it is dropped.
pub fn progress_bar(count: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left").expect("the template is valid");
    if count > 1 { ProgressBar::new(count).with_style(style) } else { ProgressBar::hidden() }
}

/// A line for work whose length is not known in advance. It too is shown only on a terminal, and clears itself.
pub fn progress_line() -> ProgressBar {
    ProgressBar::no_length()
        .with_style(ProgressStyle::with_template("{elapsed} {wide_msg}").expect("the template is valid"))
}
