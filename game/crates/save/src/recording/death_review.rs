//! The death review: the last moments of a run, and the path of what dealt the last blow.

use super::{Playback, Recording};
use ashroot_core::{
    ids::PlayerId,
    math::Vec3,
    time::{TICK_RATE, Ticks},
};
use ashroot_sim::{event::PlayerDamageCause, run::Run};

#[derive(Clone, Debug)]
pub struct DeathReview {
    /// The tick that the review begins at.
    pub from: Ticks,
    pub killer: PlayerDamageCause,
    /// Where the fatal threat was in each tick of the review in which it existed.
    pub path: Vec<(Ticks, Vec3)>,
    /// The center of the player as they fell.
    pub impact: Vec3,
}

impl DeathReview {
    pub const LENGTH: Ticks = Ticks(5 * TICK_RATE);

    /// The review, with a playback and its run at the review's beginning. None unless the player is dead at the end
    /// of the recording.
    pub fn of(recording: Recording, player: PlayerId) -> Option<(Self, Playback, Run)> {
        let last_run = recording.final_run();
        let victim = last_run.world().player(player);
        let killer = victim.killer.clone()?;
        let from = recording.end().since(Self::LENGTH).max(recording.start());
        let (mut playback, mut run) = Playback::start(recording);
        let mut path = Vec::new();
        playback.seek(&mut run, from);
        loop {
            if let Some(position) = run.view(player).threat_position(killer.threat) {
                path.push((playback.now(), position));
            }
            if !playback.step(&mut run) {
                break;
            }
        }
        playback.seek(&mut run, from);
        Some((Self { from, killer, path, impact: victim.body.center() }, playback, run))
    }
}
