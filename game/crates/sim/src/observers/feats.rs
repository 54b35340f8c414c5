//! Whether a run has done what a feat asks.

use super::Discoveries;
use crate::{event::Outcome, run::PlayerView};
use ashroot_content::FeatTask;

/// An unranked run does no feats.
pub fn is_feat_done(task: &FeatTask, view: PlayerView, discoveries: &Discoveries) -> bool {
    let player = view.player();
    let is_done = match task {
        FeatTask::Win => view.world().outcome == Some(Outcome::Won),
        FeatTask::Slay(enemy) => discoveries.killed.contains(enemy),
        FeatTask::Outclass(enemy) => discoveries.killed_unhurt.contains(enemy),
        FeatTask::Kills(count) => player.run_stats.kills >= *count,
        FeatTask::Grazes(count) => player.run_stats.grazes >= *count,
        FeatTask::Relics(count) => player.gear.relics.len() >= *count as usize,
        FeatTask::Spend(amber) => player.run_stats.amber_spent >= *amber,
    };
    is_done && !view.world().unranked
}
