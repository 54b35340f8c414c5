//! The last moments of a run, and the way that the fatal blow came.

use super::{Playback, Recording};
use ashroot_sim::{
    math::Vec3,
    run::{Killer, Run},
    time::{TICK_RATE, Ticks},
};

#[derive(Clone, Debug)]
pub struct Review {
    /// The tick that it begins at.
    pub from: Ticks,
    pub killer: Killer,
    /// Where the danger was in each tick since then in which it was about.
    pub path: Vec<(Ticks, Vec3)>,
    /// The middle of the player as they fell.
    pub impact: Vec3,
}

impl Review {
    pub const LENGTH: Ticks = Ticks(5 * TICK_RATE);

    /// With a playback and its run, at the review's beginning. None unless the recording ends in a death.
    pub fn of(recording: Recording) -> Option<(Self, Playback, Run)> {
        let last = recording.last_run();
        let (killer, from) =
            (last.world().killer.clone()?, recording.end().since(Self::LENGTH).max(recording.start()));
        let ((mut playback, mut run), mut path) = (Playback::start(recording), Vec::new());
        playback.seek(&mut run, from);
        loop {
            path.extend(run.threat_position(killer.threat).map(|at| (playback.now(), at)));
            if !playback.step(&mut run) {
                break;
            }
        }
        playback.seek(&mut run, from);
        Some((Self { from, killer, path, impact: last.world().player.body.center() }, playback, run))
    }
}
