//! Searches a moment of a real fight for a way out: moves after which nothing has touched the player.
//!
//! Each move is played in a copy of the run, so the room, its hazards, every enemy and the volleys that are yet to
//! come are all as they would be. The player only runs, jumps and dashes. They do not shoot, parry or shield.

use ashroot_core::{math::heading, seed::Seed, time::Ticks};
use ashroot_sim::{event::Event, input::Input, run::Run};
use serde::Serialize;
use std::{collections::BTreeSet, f32::consts::TAU};

/// A way out has this many moves, each of this length.
const MOVES: u32 = 10;
const MOVE_TIME: Ticks = Ticks(12);
/// The search keeps this many paths after each move. It is tried narrow first, since most moments are easy.
const BEAM_WIDTHS: [usize; 3] = [1, 12, 150];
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
    BEAM_WIDTHS.into_iter().any(|width| beam_search(run, width))
}

fn beam_search(run: &Run, width: usize) -> bool {
    let mut rng = Seed(0).rng();
    let mut beam = vec![run.fork()];
    for _ in 0..MOVES {
        // The moves are tried in a random order, so that the paths spread out. A dash comes late, since it is used up.
        let mut tries = Vec::new();
        for run in &beam {
            for input in possible_moves(run) {
                tries.push((rng.between(0.0, 1.0) + if input.dash { 0.3 } else { 0.0 }, run, input));
            }
        }
        tries.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut reached = BTreeSet::new();
        let survivors = tries.into_iter().filter_map(|(_, run, input)| after_move(run, input));
        beam = survivors.filter(|run| reached.insert(rough_state(run))).take(width).collect();
    }
    !beam.is_empty()
}

/// Paths that end this much alike lead to the same places.
fn rough_state(run: &Run) -> [i32; 5] {
    let player = run.first_view().player();
    let feet = player.body.feet;
    [feet.x, feet.z, feet.y * 2.0, player.body.velocity.y.signum(), player.dashes.floor()]
        .map(|value| value.round() as i32)
}

/// The view stays as it is.
fn possible_moves(run: &Run) -> Vec<Input> {
    let player = run.first_view().player();
    let look = Input::default().looking(player.yaw, player.pitch);
    let directions = std::array::from_fn::<_, 8, _>(|eighth| heading(player.yaw + eighth as f32 * TAU / 8.0));
    let runs = directions.map(|direction| look.moving(direction));
    let mut moves = vec![look];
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
