//! Has bots play a run. This is the only code that holds both, and it hands each bot nothing but its observation.

use crate::bot::Bot;
use ashroot_core::time::Ticks;
use ashroot_sim::{input::Input, run::Run};

/// Plays with a bot for each player, in the order of their ids, until the run ends, is stuck, or reaches the tick
/// `until`. No bot waits for another: a fight or the exit takes all the players along.
pub fn play_together(bots: &mut [Bot], run: &mut Run, until: Ticks) {
    assert_eq!(bots.len(), run.world().players.len(), "each player needs one bot");
    while run.world().now < until && bots.iter().all(|bot| bot.can_continue(run)) {
        let players = bots.iter_mut().zip(&run.world().players);
        let inputs: Vec<Input> = players.map(|(bot, player)| bot.input(run.view(player.id))).collect();
        run.tick(&inputs);
    }
}

impl Bot {
    /// Whether the bot has given up the run that it is playing, because there is no progress.
    pub fn is_stuck(&self, run: &Run) -> bool {
        self.has_given_up(run.first_view().into())
    }

    /// Whether the run is neither over nor stuck.
    pub fn can_continue(&self, run: &Run) -> bool {
        run.world().outcome.is_none() && !self.is_stuck(run)
    }

    /// Plays the first player until the run ends, is stuck, or reaches the tick `until`.
    pub fn play(&mut self, run: &mut Run, until: Ticks) {
        while run.world().now < until && self.can_continue(run) {
            let input = self.input(run.first_view());
            run.tick(&[input]);
        }
    }
}
