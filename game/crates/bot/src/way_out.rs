//! Searches a moment of a real fight for a way out: moves after which nothing has touched the player.
//!
//! Each move is played in a copy of the run, so the room, its hazards, every enemy and the volleys that are yet to
//! come are all as they would be. The player only runs, jumps and dashes. They do not shoot, parry or shield.

use ashroot_core::{
    math::{Vec3, heading},
    time::Ticks,
};
use ashroot_sim::{event::Event, input::Input, run::Run};
use serde::Serialize;
use std::f32::consts::TAU;

/// A way out has this many moves, each of this length.
const MOVES: u32 = 10;
const MOVE_TIME: Ticks = Ticks(12);
/// After trying this many moves, the search counts the moment as one without a way out.
const MAX_MOVES_TRIED: u32 = 3000;
/// A moment is searched at each multiple of this.
const SAMPLE_INTERVAL: Ticks = Ticks(120);
/// A moment with no way out is searched again from this much earlier.
const HINDSIGHT: Ticks = Ticks(30);

/// The sampled moments of a run.
#[derive(Clone, Debug, Default, Serialize)]
pub struct WayOutCount {
    pub moments: u32,
    pub ways_out: u32,
    /// The moments with no way out that had one half a second before, which the player did not take.
    pub ways_missed: u32,
    /// The ticks of the moments that had no way out even then.
    pub cornered_at: Vec<Ticks>,
    #[serde(skip)]
    earlier: Option<Run>,
}

impl WayOutCount {
    /// Searches the tick that has just run, if it is due to be sampled and the first player is under attack.
    pub fn observe(&mut self, run: &Run) {
        let world = run.world();
        if (world.now + HINDSIGHT).0.is_multiple_of(SAMPLE_INTERVAL.0) {
            self.earlier = Some(run.fork());
        }
        let is_under_attack =
            !world.projectiles.bullets.is_empty() || world.enemies.iter().any(|enemy| enemy.wind_up > 0.0);
        if !is_under_attack || world.outcome.is_some() || !world.now.0.is_multiple_of(SAMPLE_INTERVAL.0) {
            return;
        }
        self.moments += 1;
        if has_way_out(run) {
            self.ways_out += 1;
        } else if self.earlier.as_ref().is_some_and(has_way_out) {
            self.ways_missed += 1;
        } else {
            self.cornered_at.push(world.now);
        }
    }
}

/// Whether the first player can go untouched for the next two seconds.
pub fn has_way_out(run: &Run) -> bool {
    search(run, MOVES, &mut { MAX_MOVES_TRIED })
}

fn search(run: &Run, moves_left: u32, tries_left: &mut u32) -> bool {
    if moves_left == 0 {
        return true;
    }
    // The tries are shared out, or the search would spend them all behind one first move that was already fatal.
    possible_moves(run).into_iter().any(|input| {
        if *tries_left == 0 {
            return false;
        }
        *tries_left -= 1;
        let Some(next) = after_move(run, input) else { return false };
        let share = tries_left.div_ceil(3).max(moves_left).min(*tries_left);
        let mut unused = share;
        let is_found = search(&next, moves_left - 1, &mut unused);
        *tries_left -= share - unused;
        is_found
    })
}

/// The plainest first. The view stays as it is.
fn possible_moves(run: &Run) -> Vec<Input> {
    let player = run.first_view().player();
    let look = Input::default().looking(player.yaw, player.pitch);
    let directions = [2, 6, 3, 5, 4, 1, 7, 0].map(|eighth| heading(player.yaw + eighth as f32 * TAU / 8.0));
    let runs = directions.map(|direction| look.moving(direction));
    let mut moves = vec![look.moving(Vec3::zeros())];
    moves.extend(runs);
    if player.body.grounded {
        moves.extend([look].into_iter().chain(runs).map(|input| Input { jump: true, ..input }));
    }
    if player.dashes >= 1.0 {
        moves.extend(runs.map(|input| Input { dash: true, ..input }));
    }
    moves
}

/// The run after one move, unless something touches the player in it. A contact that is forgiven counts too.
fn after_move(run: &Run, input: Input) -> Option<Run> {
    let mut run = run.fork();
    for tick in 0..MOVE_TIME.0 {
        run.tick(&[Input { jump: input.jump && tick == 0, dash: input.dash && tick == 0, ..input }]);
        let is_contact =
            |event: &Event| matches!(event, Event::PlayerHurt { .. } | Event::HitForgiven { .. });
        if run.first_view().own_events().any(is_contact) {
            return None;
        }
    }
    Some(run)
}
