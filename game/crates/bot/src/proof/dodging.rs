//! The half of a proof which shows that an attack can be dodged.

use super::{
    ending::{Ending, play},
    result::{FailureCause, StartPosition},
};
use crate::{
    dodger::{DodgeStyle, MAX_WORK},
    sandbox::{Dummy, DummyRun, DummyRunTemplate},
};
use ashroot_core::seed::Seed;
use ashroot_sim::input::Input;

/// The first place from which the attack was not dodged, and why. All the attempts share one limit on their work.
pub(super) fn first_failure(
    starts: &[(StartPosition, &DummyRunTemplate)],
    seed: Seed,
) -> Option<(StartPosition, FailureCause)> {
    let mut work_left = MAX_WORK;
    starts.iter().find_map(|&(start, template)| {
        let dummy_run = template.start(seed, start.feet(), Dummy::Dodges);
        try_to_dodge(&dummy_run, &mut work_left).err().map(|cause| (start, cause))
    })
}

/// Tries each style until a replay confirms that one leaves the player untouched.
fn try_to_dodge(start: &DummyRun, work_left: &mut u64) -> Result<(), FailureCause> {
    for style in DodgeStyle::ALL {
        let mut attempt = start.restarted_with(style, *work_left);
        let ending = play(&mut attempt, |attempt| {
            attempt.tick();
            attempt.dodger_work_left()
        });
        *work_left = attempt.dodger_work_left();
        match ending {
            Ending::Untouched if is_untouched_in_replay(start, attempt.dodger_inputs()) => return Ok(()),
            Ending::TooLong => return Err(FailureCause::TooLong),
            Ending::TooDense => return Err(FailureCause::TooDense),
            Ending::Untouched | Ending::Hit | Ending::Forgiven => {}
        }
    }
    Err(FailureCause::NoWayFound)
}

fn is_untouched_in_replay(start: &DummyRun, inputs: &[Input]) -> bool {
    let mut replay = start.clone();
    for &input in inputs {
        replay.tick_with(input);
    }
    let stats = replay.run().first_view().player().run_stats;
    stats.hits_taken + stats.forgiven_hits == 0 && replay.is_over()
}
