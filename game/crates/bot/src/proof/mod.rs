//! Proof that a pattern can be dodged, and that it has to be.
//!
//! A [`Dodger`] plays against it in the empty yard at the slowest speed, and a fresh run then replays
//! its inputs. Dummies that stand and circle show that the pattern hurts those who do not try.

mod dodger;
mod extremes;

pub(crate) use dodger::{Dodger, Style};

use ashroot_content::{Pattern, Content, RoomTemplate};
use ashroot_level::dungeon::{FloorError, Setup};
use ashroot_sim::{input::Input, event::Event};
use ashroot_core::{math::{Vec3, distance_xz}, seed::Seed, time::{TICK_RATE, Ticks}};
use crate::{sandbox::{Dummy, Rehearsal, Subject, Tryout}, tryout::Stand};
use std::{fmt, sync::Arc};

/// No firing is followed for longer than this; one that lasts longer is not proved.
const LONGEST: Ticks = Ticks(120 * TICK_RATE);
/// As much of a failed attempt is searched for watching.
const WATCHED: Ticks = Ticks(45 * TICK_RATE);
/// Nearer to the shooter than this many metres, being hit says nothing of a pattern.
const IN_THE_OPEN: f32 = 4.5;
/// How many places in a pattern's way a stander tries.
const STANDS: usize = 4;

/// The tests of one pattern.
pub struct Proof {
    name: String,
    pattern: Pattern,
    seed: Seed,
    slow: Stand,
    usual: Stand,
}

/// Where a dodge begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::Display)]
pub enum Place {
    #[strum(to_string = "the open")]
    Open,
    #[strum(to_string = "close by")]
    Close,
    #[strum(to_string = "against a wall")]
    Wall,
    #[strum(to_string = "a corner")]
    Corner,
}

/// What some rolls of a pattern showed.
#[derive(Clone, Default)]
pub struct Verdict {
    pub rolls: u32,
    /// The rolls that were dodged from every place.
    pub dodged: u32,
    /// The rolls that hit a player who stands in their way, and one who runs in circles.
    pub hit_standing: u32,
    pub hit_circling: u32,
    /// The first roll that was not dodged.
    pub failure: Option<Failure>,
    /// The first roll that missed a player who stood in its way.
    pub harmless: Option<u32>,
}

/// A roll that no search could dodge.
#[derive(Clone)]
pub struct Failure {
    pub roll: u32,
    pub place: Place,
    /// Whether it went on for longer than a proof follows it.
    pub is_too_long: bool,
    /// An attempt at it, from its beginning.
    pub attempt: Rehearsal,
}

impl Place {
    pub const ALL: [Self; 4] = [Self::Open, Self::Close, Self::Wall, Self::Corner];

    /// In the yard, where the shooter stands at x 0.5, z -3.5.
    fn feet(self) -> Vec3 {
        match self {
            Self::Open => Vec3::new(0.5, 0.0, 8.5),
            Self::Close => Vec3::new(-3.5, 0.0, -0.5),
            Self::Wall => Vec3::new(5.0, 0.0, -13.5),
            Self::Corner => Vec3::new(-13.0, 0.0, 13.0),
        }
    }
}

impl Proof {
    pub fn new(
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: &Setup,
        name: &str,
    ) -> Result<Self, FloorError> {
        let tryout = Tryout { subject: Some(Subject::Pattern(name.to_owned())), ..Tryout::default() };
        let stand = |dummy| Stand::new(&tryout, content, yard, setup.clone(), dummy);
        let (slow, usual) = (stand(Dummy::Dodges)?, stand(Dummy::Stands)?);
        Ok(Self {
            name: name.to_owned(),
            pattern: content.patterns[name].clone(),
            seed: setup.seed,
            slow,
            usual,
        })
    }

    /// Tests one roll. Rolls 0 to 3, and every odd one after them, put each range at one of its ends.
    pub fn roll(&self, roll: u32) -> Verdict {
        let seed = self.seed.derive("proof", roll.into());
        let pattern = extremes::of(&self.pattern, roll, &mut seed.rng());
        let [slow, usual] = [&self.slow, &self.usual].map(|stand| stand.with_pattern(&self.name, &pattern));
        let failure = Place::ALL.into_iter().find_map(|place| {
            let start = slow.rehearse(seed, place.feet(), Dummy::Dodges);
            let is_too_long = dodge(&start).err()? == Ending::TooLong;
            Some(Failure { roll, place, is_too_long, attempt: start.in_style(Style::ALL[0]).learnt(WATCHED) })
        });
        let hits = |feet: Vec3, dummy| play(&mut usual.rehearse(seed, feet, dummy), |_| {}) == Ending::Hit;
        let in_its_way = || places_in_its_way(usual.rehearse(seed, Place::Open.feet(), Dummy::Stands));
        let hit_standing = hits(Place::Open.feet(), Dummy::Stands)
            || in_its_way().into_iter().any(|feet| hits(feet, Dummy::Stands));
        Verdict {
            rolls: 1,
            dodged: failure.is_none().into(),
            hit_standing: hit_standing.into(),
            hit_circling: hits(Place::Open.feet(), Dummy::Circles).into(),
            failure,
            harmless: (!hit_standing).then_some(roll),
        }
    }
}

impl Verdict {
    /// Whether every roll was dodged, and hit a player who stood in its way.
    pub fn is_sound(&self) -> bool {
        self.dodged == self.rolls && self.hit_standing == self.rolls
    }

    /// Whether at least half of the rolls hit a player who ran in circles.
    pub fn punishes_circling(&self) -> bool {
        self.hit_circling * 2 >= self.rolls
    }
}

impl std::iter::Sum for Verdict {
    fn sum<I: Iterator<Item = Self>>(verdicts: I) -> Self {
        verdicts.fold(Self::default(), |sum, next| Self {
            rolls: sum.rolls + next.rolls,
            dodged: sum.dodged + next.dodged,
            hit_standing: sum.hit_standing + next.hit_standing,
            hit_circling: sum.hit_circling + next.hit_circling,
            failure: sum.failure.or(next.failure),
            harmless: sum.harmless.or(next.harmless),
        })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { rolls, dodged, hit_standing, hit_circling, failure, harmless } = self;
        let (word, reason) = match (failure, harmless) {
            (Some(Failure { roll, is_too_long: true, .. }), _) => {
                ("Unproved", format!(" Roll {roll} outlasts the {} s of a proof.", LONGEST.0 / TICK_RATE))
            }
            (Some(Failure { roll, place, .. }), _) => {
                ("Unfair", format!(" No way was found through roll {roll} from {place}."))
            }
            (None, Some(roll)) => (
                "Harmless",
                format!(
                    " Roll {roll} missed wherever they stood: it falls short, or passes beside or above."
                ),
            ),
            (None, None) => ("Fair", String::new()),
        };
        write!(f, "{word}: {dodged} of {rolls} rolls dodged; {hit_standing} hit a player who stands, ")?;
        write!(f, "{hit_circling} one who circles.{reason}")
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Untouched,
    Hit,
    /// Let off by the warning rule.
    Forgiven,
    TooLong,
}

/// Tries each style until the real rules confirm one's inputs. The error says why none was.
fn dodge(start: &Rehearsal) -> Result<(), Ending> {
    for style in Style::ALL {
        let mut attempt = start.in_style(style);
        match play(&mut attempt, |_| {}) {
            Ending::Untouched if replays_untouched(start, attempt.script()) => return Ok(()),
            Ending::TooLong => return Err(Ending::TooLong),
            _ => {}
        }
    }
    Err(Ending::Hit)
}

fn replays_untouched(start: &Rehearsal, inputs: &[Input]) -> bool {
    let mut run = start.run().clone();
    inputs.iter().for_each(|&input| run.tick(input));
    let state = run.world();
    state.stats.hits + state.stats.forgiven_hits == 0 && state.bullets.is_empty()
}

/// Plays to the first hit, or until the air is clear.
fn play(rehearsal: &mut Rehearsal, mut after_tick: impl FnMut(&Rehearsal)) -> Ending {
    while rehearsal.elapsed() < LONGEST {
        rehearsal.tick();
        after_tick(rehearsal);
        if rehearsal.run().events().iter().any(|event| matches!(event, Event::Hurt { .. })) {
            return Ending::Hit;
        } else if rehearsal.is_over() {
            return if rehearsal.run().world().stats.forgiven_hits == 0 {
                Ending::Untouched
            } else {
                Ending::Forgiven
            };
        }
    }
    Ending::TooLong
}

/// A few places in the open that bullets pass at the height of a body.
fn places_in_its_way(mut rehearsal: Rehearsal) -> Vec<Vec3> {
    let mut places: Vec<Vec3> = Vec::new();
    play(&mut rehearsal, |take| {
        let Some(shooter) = take.run().world().enemies.first() else { return };
        for at in take.run().world().bullets.iter().map(|bullet| bullet.position) {
            let is_open =
                at.y < 1.6 && distance_xz(at, shooter.body.feet) > IN_THE_OPEN && at.xz().amax() < dodger::EDGE;
            if is_open && places.len() < STANDS && places.iter().all(|place| distance_xz(*place, at) > 2.0) {
                places.push(Vec3::new(at.x, 0.0, at.z));
            }
        }
    });
    places
}
