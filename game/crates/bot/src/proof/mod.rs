//! Proof that an attack can be dodged, and that it has to be. An attack is a bullet pattern or a special attack.
//!
//! The dodger plays against the attack in the empty yard, and above and below it on a terrace, at the
//! slowest speed, and a fresh run then replays its
//! inputs. Dummies that stand and circle show that the attack hurts those who do not try.

mod dodging;
mod ending;
mod extremes;
mod formulas;
mod result;
mod special_attacks;
mod standing;
mod terraces;

pub use result::{FailedRoll, FailureCause, ProofResult, Roll, StartPosition};
pub use special_attacks::SpecialAttackNode;

use crate::{
    dodger::{DodgeStyle, MAX_WORK},
    sandbox::{Dummy, DummyRunTemplate, Sandbox},
};
use ashroot_content::{Content, Formation, Pattern, RoomTemplate, Table, program::Program};
use ashroot_core::{
    seed::Seed,
    time::{TICK_RATE, Ticks},
};
use ashroot_level::dungeon::{FloorError, RunSetup};
use ending::Ending;
use standing::DummyTests;
use std::sync::Arc;

/// This much of a failed attempt is searched in advance, so that it can be watched.
const WATCHED_DURATION: Ticks = Ticks(45 * TICK_RATE);
const WATCHED_WORK: u64 = MAX_WORK / 4;

/// The tests of one attack.
pub struct Proof {
    /// The pattern and all those that it fires, each with its id. A special attack has none.
    patterns: Vec<(String, Pattern)>,
    /// The difficulty's own rank, if a formula depends on the rank.
    lowest_rank: Option<f32>,
    /// Whether some shape flies round the point that it is aimed at.
    has_hole: bool,
    seed: Seed,
    /// The run for the dodger, whose hero is as slow as a hero can be.
    slow_hero: DummyRunTemplate,
    /// The same in the yard of each of [`StartPosition::TERRACED`].
    on_terraces: Vec<DummyRunTemplate>,
    /// The run for the dummies that stand and circle.
    normal_hero: DummyRunTemplate,
}

impl Proof {
    /// The proof of a bullet pattern.
    pub fn new(
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: &RunSetup,
        pattern_id: &str,
    ) -> Result<Self, FloorError> {
        // This fails if there is no such pattern or difficulty.
        let proof = Self::of_sandbox(&Sandbox::of_pattern(pattern_id), content, yard, setup)?;
        let Program { sources, groups, .. } = Program::new(pattern_id, &content.patterns);
        let uses_rank = sources.iter().any(|(_, pattern)| formulas::uses_rank(pattern));
        Ok(Self {
            patterns: sources,
            lowest_rank: uses_rank.then(|| content.difficulties[&setup.difficulty].rank),
            has_hole: groups.iter().any(|group| group.faces_target() || group.formation == Formation::Cone),
            ..proof
        })
    }

    pub fn of_special_attack(
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: &RunSetup,
        attack: &SpecialAttackNode,
    ) -> Result<Self, FloorError> {
        let mut content = content.clone();
        let sandbox = Sandbox::of_one_attack(Arc::make_mut(&mut content), attack.behavior_id, attack.node);
        Self::of_sandbox(&sandbox, &content, yard, setup)
    }

    /// Tests one roll. Rolls 0 to 3, and every odd one after them, put the rank and each range at one of its ends.
    pub fn roll(&self, number: u32) -> ProofResult {
        let seed = self.seed.derive("proof", number.into());
        let mut rng = seed.rng();
        let pin =
            |(id, pattern): &(String, Pattern)| (id.clone(), extremes::pin_ranges(pattern, number, &mut rng));
        let patterns: Vec<_> = self.patterns.iter().map(pin).collect();
        let rank = self.lowest_rank.map(|lowest| extremes::pick_rank(lowest, number, &mut rng));
        let roll = Roll { number, rank };
        let slow_hero = self.slow_hero.with_patterns(&patterns, rank);
        let normal_hero = self.normal_hero.with_patterns(&patterns, rank);

        let on_terraces: Vec<_> =
            self.on_terraces.iter().map(|yard| yard.with_patterns(&patterns, rank)).collect();
        let level_starts = StartPosition::LEVEL.into_iter().map(|start| (start, &slow_hero));
        let starts: Vec<_> =
            level_starts.chain(StartPosition::TERRACED.into_iter().zip(&on_terraces)).collect();
        let not_dodged = dodging::first_failure(&starts, seed);
        let mut dummies = DummyTests::new(&normal_hero, seed);
        let standing = dummies.stand_in_the_way(self.has_hole);
        let not_stood =
            (standing == Ending::TooDense).then_some((StartPosition::Open, FailureCause::TooDense));
        let failure = not_dodged.or(not_stood).map(|(start, cause)| {
            let template =
                starts.iter().find(|(other, _)| *other == start).map_or(&slow_hero, |(_, template)| template);
            let run = template.start(seed, start.feet(), Dummy::Dodges);
            let attempt = run.restarted_with(DodgeStyle::DEFAULT, WATCHED_WORK);
            FailedRoll { roll, start, cause, attempt: attempt.with_dodges_searched(WATCHED_DURATION) }
        });
        ProofResult {
            rolls: 1,
            dodged: not_dodged.is_none().into(),
            hit_standing: (standing == Ending::Hit).into(),
            hit_circling: (dummies.circle() == Ending::Hit).into(),
            failure,
            harmless_roll: (standing == Ending::Untouched).then_some(roll),
        }
    }

    fn of_sandbox(
        sandbox: &Sandbox,
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: &RunSetup,
    ) -> Result<Self, FloorError> {
        // Each roll copies the content, of which the rooms are by far the most. A proof is played in the yard alone.
        let content = &Arc::new(Content { rooms: Table::new(), ..Content::clone(content) });
        let template = |content, yard: &RoomTemplate, dummy| {
            DummyRunTemplate::new(sandbox, content, yard, setup.clone(), dummy)
        };
        let on_terrace = |start| template(content, &terraces::terraced_yard(yard, start), Dummy::Dodges);
        // A stomp that hits a dummy says nothing about the attack.
        let mut without_stomps = content.clone();
        Arc::make_mut(&mut without_stomps).enemies.values_mut().for_each(|enemy| enemy.stomp = 0.0);
        Ok(Self {
            patterns: Vec::new(),
            lowest_rank: None,
            has_hole: false,
            seed: setup.seed,
            slow_hero: template(content, yard, Dummy::Dodges)?,
            on_terraces: StartPosition::TERRACED.into_iter().map(on_terrace).collect::<Result<_, _>>()?,
            normal_hero: template(&without_stomps, yard, Dummy::Stands)?,
        })
    }
}
