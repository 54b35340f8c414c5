//! What a proof has found, and how that is worded.

use crate::sandbox::DummyRun;
use ashroot_core::{
    math::Vec3,
    time::{TICK_RATE, Ticks},
};
use std::fmt;

/// No firing is followed for longer than this. One that lasts longer is not proved.
pub(super) const MAX_DURATION: Ticks = Ticks(120 * TICK_RATE);

/// What some rolls of an attack showed.
#[derive(Clone, Default)]
pub struct ProofResult {
    pub rolls: u32,
    /// How many rolls were dodged from every start position.
    pub dodged: u32,
    /// How many rolls hit a player who stands in their way.
    pub hit_standing: u32,
    /// How many rolls hit a player who runs in circles.
    pub hit_circling: u32,
    /// The first roll that was not dodged, or that could not be tested to its end.
    pub failure: Option<FailedRoll>,
    /// The first roll that missed a player who stood in its way.
    pub harmless_roll: Option<Roll>,
}

/// One choice of the rank, of values from a pattern's ranges, and of all that an attack leaves to chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll {
    pub number: u32,
    /// None if no formula depends on the rank.
    pub rank: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureCause {
    NoWayFound,
    /// The attack went on for longer than a proof follows it.
    TooLong,
    /// It has so many bullets for so long that the proof's limit on work was reached.
    TooDense,
}

/// A roll that no search could dodge.
#[derive(Clone)]
pub struct FailedRoll {
    pub roll: Roll,
    pub start: StartPosition,
    pub cause: FailureCause,
    /// An attempt to dodge it, wound back to its beginning.
    pub attempt: DummyRun,
}

/// Where the player is when an attack begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::Display)]
pub enum StartPosition {
    #[strum(to_string = "the open")]
    Open,
    #[strum(to_string = "close by")]
    Close,
    #[strum(to_string = "against a wall")]
    Wall,
    #[strum(to_string = "a corner")]
    Corner,
    #[strum(to_string = "a terrace above the enemy")]
    Above,
    #[strum(to_string = "below an enemy on a terrace")]
    Below,
}

impl StartPosition {
    /// Those in the level yard.
    pub const LEVEL: [Self; 4] = [Self::Open, Self::Close, Self::Wall, Self::Corner];
    /// Those in a yard with a terrace.
    pub(super) const TERRACED: [Self; 2] = [Self::Above, Self::Below];

    /// The position in the yard, where the shooter stands at x 0.5, z -3.5.
    pub(super) fn feet(self) -> Vec3 {
        match self {
            Self::Open | Self::Below => Vec3::new(0.5, 0.0, 8.5),
            Self::Above => Vec3::new(0.5, super::terraces::HEIGHT, 8.5),
            Self::Close => Vec3::new(-3.5, 0.0, -0.5),
            Self::Wall => Vec3::new(5.0, 0.0, -13.5),
            Self::Corner => Vec3::new(-13.0, 0.0, 13.0),
        }
    }
}

impl ProofResult {
    /// Whether every roll was dodged, and hit a player who stood in its way.
    pub fn has_passed(&self) -> bool {
        self.dodged == self.rolls && self.hit_standing == self.rolls
    }

    /// Whether at least half of the rolls hit a player who ran in circles.
    pub fn punishes_circling(&self) -> bool {
        self.hit_circling * 2 >= self.rolls
    }
}

impl std::iter::Sum for ProofResult {
    fn sum<I: Iterator<Item = Self>>(results: I) -> Self {
        results.fold(Self::default(), |sum, next| Self {
            rolls: sum.rolls + next.rolls,
            dodged: sum.dodged + next.dodged,
            hit_standing: sum.hit_standing + next.hit_standing,
            hit_circling: sum.hit_circling + next.hit_circling,
            failure: sum.failure.or(next.failure),
            harmless_roll: sum.harmless_roll.or(next.harmless_roll),
        })
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.rank {
            Some(rank) => write!(f, "{} (rank {rank})", self.number),
            None => write!(f, "{}", self.number),
        }
    }
}

impl fmt::Display for ProofResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { rolls, dodged, hit_standing, hit_circling, failure, harmless_roll } = self;
        let (summary, reason) = match (failure, harmless_roll) {
            (Some(FailedRoll { roll, cause: FailureCause::TooLong, .. }), _) => (
                "Unproved",
                format!(" Roll {roll} outlasts the {} s of a proof.", MAX_DURATION.0 / TICK_RATE),
            ),
            (Some(FailedRoll { roll, cause: FailureCause::TooDense, .. }), _) => (
                "Unproved",
                format!(" Roll {roll} is too much for the search: fire fewer bullets, or end them sooner."),
            ),
            (Some(FailedRoll { roll, start, cause: FailureCause::NoWayFound, .. }), _) => {
                ("Unfair", format!(" No way was found through roll {roll} from {start}."))
            }
            (None, Some(roll)) => (
                "Harmless",
                format!(
                    " Roll {roll} missed wherever they stood: it falls short, or passes beside or above."
                ),
            ),
            (None, None) => ("Fair", String::new()),
        };
        write!(f, "{summary}: {dodged} of {rolls} rolls dodged; {hit_standing} hit a player who stands, ")?;
        write!(f, "{hit_circling} one who circles.{reason}")
    }
}
