//! Proof that a pattern can be dodged, and that it has to be.
//!
//! The dodger plays against the pattern in the empty yard at the slowest speed, and a fresh run then replays its
//! inputs. Dummies that stand and circle show that the pattern hurts those who do not try.

mod extremes;
mod result;

pub use result::{FailedRoll, ProofResult, StartPosition};

use crate::{
    dodger::{DodgeStyle, YARD_LIMIT},
    sandbox::{Dummy, DummyRun, DummyRunTemplate, Sandbox},
};
use ashroot_content::{Content, Pattern, RoomTemplate};
use ashroot_core::{
    math::{Vec3, distance_xz, horizontal},
    seed::Seed,
    time::{TICK_RATE, Ticks},
};
use ashroot_level::dungeon::{FloorError, RunSetup};
use ashroot_sim::{event::Event, input::Input, run::PlayerView};
use result::MAX_DURATION;
use std::sync::Arc;

/// This much of a failed attempt is searched in advance, so that it can be watched.
const WATCHED_DURATION: Ticks = Ticks(45 * TICK_RATE);
/// Nearer to the shooter than this many metres, being hit says nothing about a pattern.
const MIN_SHOOTER_DISTANCE: f32 = 4.5;
/// How many positions in a pattern's way the standing dummy tries.
const MAX_STANDING_POSITIONS: usize = 4;

/// The tests of one pattern.
pub struct Proof {
    pattern_id: String,
    pattern: Pattern,
    seed: Seed,
    /// The run for the dodger, whose hero is as slow as a hero can be.
    slow_hero: DummyRunTemplate,
    /// The run for the dummies that stand and circle.
    normal_hero: DummyRunTemplate,
}

/// How one firing of a pattern ended for the dummy.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Untouched,
    Hit,
    /// A bullet passed through the dummy, because it had not been shown for long enough.
    Forgiven,
    TooLong,
}

impl Proof {
    pub fn new(
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: &RunSetup,
        pattern_id: &str,
    ) -> Result<Self, FloorError> {
        let sandbox = Sandbox::of_pattern(pattern_id);
        let template = |dummy| DummyRunTemplate::new(&sandbox, content, yard, setup.clone(), dummy);
        // These fail if there is no such pattern.
        let slow_hero = template(Dummy::Dodges)?;
        let normal_hero = template(Dummy::Stands)?;
        Ok(Self {
            pattern_id: pattern_id.to_owned(),
            pattern: content.patterns[pattern_id].clone(),
            seed: setup.seed,
            slow_hero,
            normal_hero,
        })
    }

    /// Tests one roll. Rolls 0 to 3, and every odd one after them, put each range at one of its ends.
    pub fn roll(&self, roll: u32) -> ProofResult {
        let seed = self.seed.derive("proof", roll.into());
        let pattern = extremes::pin_ranges(&self.pattern, roll, &mut seed.rng());
        let slow_hero = self.slow_hero.with_pattern(&self.pattern_id, &pattern);
        let normal_hero = self.normal_hero.with_pattern(&self.pattern_id, &pattern);

        let failure = StartPosition::ALL.into_iter().find_map(|start| {
            let dummy_run = slow_hero.start(seed, start.feet(), Dummy::Dodges);
            let ending = try_to_dodge(&dummy_run);
            (ending != Ending::Untouched).then(|| FailedRoll {
                roll,
                start,
                is_too_long: ending == Ending::TooLong,
                attempt: dummy_run.restarted_with(DodgeStyle::DEFAULT).with_dodges_searched(WATCHED_DURATION),
            })
        });

        let open = StartPosition::Open.feet();
        let is_hit =
            |feet: Vec3, dummy| play(&mut normal_hero.start(seed, feet, dummy), |_| {}) == Ending::Hit;
        let hit_standing = is_hit(open, Dummy::Stands)
            || positions_in_the_way(normal_hero.start(seed, open, Dummy::Stands))
                .into_iter()
                .any(|feet| is_hit(feet, Dummy::Stands));
        ProofResult {
            rolls: 1,
            dodged: failure.is_none().into(),
            hit_standing: hit_standing.into(),
            hit_circling: is_hit(open, Dummy::Circles).into(),
            failure,
            harmless_roll: (!hit_standing).then_some(roll),
        }
    }
}

/// Tries each style until a replay confirms that one leaves the player untouched.
fn try_to_dodge(start: &DummyRun) -> Ending {
    for style in DodgeStyle::ALL {
        let mut attempt = start.restarted_with(style);
        match play(&mut attempt, |_| {}) {
            Ending::Untouched if is_untouched_in_replay(start, attempt.dodger_inputs()) => {
                return Ending::Untouched;
            }
            Ending::TooLong => return Ending::TooLong,
            Ending::Untouched | Ending::Hit | Ending::Forgiven => {}
        }
    }
    Ending::Hit
}

fn is_untouched_in_replay(start: &DummyRun, inputs: &[Input]) -> bool {
    let mut run = start.run().clone();
    for &input in inputs {
        run.tick(&[input]);
    }
    let stats = run.first_view().player().run_stats;
    stats.hits_taken + stats.forgiven_hits == 0 && run.world().projectiles.bullets.is_empty()
}

/// Plays until the first hit, or until the last bullet is gone.
fn play(dummy_run: &mut DummyRun, mut after_tick: impl FnMut(PlayerView)) -> Ending {
    while dummy_run.elapsed() < MAX_DURATION {
        dummy_run.tick();
        let view = dummy_run.run().first_view();
        after_tick(view);
        if view.own_events().any(|event| matches!(event, Event::PlayerHurt { .. })) {
            return Ending::Hit;
        }
        if dummy_run.is_over() {
            return if view.player().run_stats.forgiven_hits == 0 {
                Ending::Untouched
            } else {
                Ending::Forgiven
            };
        }
    }
    Ending::TooLong
}

/// A few positions in the open that bullets pass at the height of a body.
fn positions_in_the_way(mut dummy_run: DummyRun) -> Vec<Vec3> {
    let mut positions: Vec<Vec3> = Vec::new();
    play(&mut dummy_run, |view| {
        let Some(shooter) = view.world().enemies.first() else { return };
        for point in view.world().projectiles.bullets.iter().map(|bullet| bullet.position()) {
            let is_usable = point.y < 1.6
                && distance_xz(point, shooter.body.feet) > MIN_SHOOTER_DISTANCE
                && point.xz().amax() < YARD_LIMIT;
            if is_usable
                && positions.len() < MAX_STANDING_POSITIONS
                && positions.iter().all(|&known| distance_xz(known, point) > 2.0)
            {
                positions.push(horizontal(point));
            }
        }
    });
    positions
}
