//! How one attack ends for a dummy.

use super::result::MAX_DURATION;
use crate::sandbox::DummyRun;
use ashroot_sim::event::Event;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Untouched,
    Hit,
    /// A threat passed through the dummy, because it had not been shown for long enough.
    Forgiven,
    TooLong,
    /// The work that a proof may do has run out.
    TooDense,
}

/// Plays until the first hit, or until the attack is over. `tick` plays one tick, and returns the work that is left.
pub(super) fn play(dummy_run: &mut DummyRun, mut tick: impl FnMut(&mut DummyRun) -> u64) -> Ending {
    while dummy_run.elapsed() < MAX_DURATION {
        if tick(dummy_run) == 0 {
            return Ending::TooDense;
        }
        let view = dummy_run.run().first_view();
        if view.own_events().any(|event| matches!(event, Event::PlayerHurt { .. })) {
            return Ending::Hit;
        }
        if dummy_run.is_over() {
            let was_forgiven = view.player().run_stats.forgiven_hits > 0;
            return if was_forgiven { Ending::Forgiven } else { Ending::Untouched };
        }
    }
    Ending::TooLong
}
