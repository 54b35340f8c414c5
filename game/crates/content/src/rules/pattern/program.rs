//! A pattern in the form that the rules run: a flat list of instructions, with every formula parsed.

use super::{
    bullet::{BulletClass, BulletKind, Height, SingleBullet},
    definition::Pattern,
    formation::{Aim, Formation, FormationPlane, Muzzle},
    relative::{DirectionBase, DriftAxis, SpeedBase},
};
use ashroot_core::formula::{Formula, Scope};
use std::ops::Range;

/// The most bullets that an emitter fires, and the most that all its bullets fire. Far more would stall the game.
pub const MAX_BULLETS: u32 = 50_000;
/// The width of the widest wall of bullets, in metres.
pub(super) const MAX_WALL_WIDTH: f32 = 60.0;
/// The angle at the tip of the widest cone, in degrees.
pub(super) const MAX_CONE_SPREAD: f32 = 170.0;
/// The variables that every formula has. A part's parameters and the counters of `Repeat` follow them.
pub const VARIABLES: [&str; 6] = ["rank", "index", "count", "volley", "distance", "speed"];

/// It is stored as its `sources`, and compiled again when it is read.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The pattern, and after it all those that it fires, each with its id.
    pub sources: Vec<(String, Pattern)>,
    /// The compiled form of each source.
    pub patterns: Vec<CompiledPattern>,
    pub instructions: Vec<Instruction>,
    pub groups: Vec<CompiledGroup>,
    /// The address of each part.
    pub parts: Vec<Address>,
}

/// An index into a program's instructions.
pub type Address = u32;

#[derive(Clone, Debug)]
pub struct CompiledPattern {
    /// Indices into the program's groups.
    pub groups: Range<u32>,
    /// None if the pattern has no stages.
    pub stages: Option<Address>,
    pub bullet: SingleBullet,
}

/// Each list of stages ends in `Return`. A part's parameters and the counters of its loops are its *locals*.
#[derive(Clone, Debug)]
pub enum Instruction {
    Wait(Number),
    Land,
    /// A change of motion. Unless it `waits`, the next instruction follows at once.
    Change {
        change: Change,
        seconds: Number,
        waits: bool,
    },
    Gravity(Number),
    Fire(Range<u32>),
    /// An index into the program's patterns.
    FirePattern(u32),
    Shoot(Box<Shoot>),
    /// Adds two locals, the round and the number of rounds, or goes to `after` if there are no rounds.
    BeginLoop {
        times: Number,
        after: Address,
    },
    /// Goes back to `first` while there are rounds left.
    EndLoop {
        first: Address,
    },
    /// `part` is an index into the program's parts.
    Call {
        part: u32,
        arguments: Vec<Number>,
    },
    /// Starts a thread at the next instruction, and goes on at `after`.
    Fork {
        after: Address,
    },
    Vanish,
    Return,
}

#[derive(Clone, Debug)]
pub enum Change {
    Speed { to: Number, from: SpeedBase },
    Turn(Direction),
    Curve(Number),
    Drift { axis: DriftAxis, to: Number, from: SpeedBase },
}

#[derive(Clone, Debug)]
pub struct Direction {
    pub from: DirectionBase,
    pub angle: Number,
    pub pitch: Number,
}

#[derive(Clone, Debug)]
pub struct Shoot {
    pub direction: Direction,
    pub speed: Number,
    pub speed_from: SpeedBase,
    pub class: BulletClass,
    pub bullet: SingleBullet,
    pub stages: Option<Address>,
}

/// The fields are those of a [`BulletGroup`](super::BulletGroup). A range is its two ends.
#[derive(Clone, Debug)]
pub struct CompiledGroup {
    pub formation: Formation,
    pub plane: FormationPlane,
    pub aim: Aim,
    pub muzzle: Muzzle,
    pub class: BulletClass,
    pub shot: BulletKind,
    pub lobes: u32,
    pub height: Height,
    pub lift: f32,
    pub delay: [Number; 2],
    pub volleys: [Number; 2],
    pub interval: [Number; 2],
    pub bullets: [Number; 2],
    pub spread: [Number; 2],
    pub speed: [Number; 2],
    pub rotation: [Number; 2],
    pub curve: [Number; 2],
    pub gap: [Number; 2],
    pub size: [Number; 2],
    pub growth: Number,
    pub angle: Number,
    pub pitch: Number,
    pub speed_factor: Number,
    pub gravity: Number,
    pub tiers: u32,
    pub rise: Number,
    pub radius: Number,
    pub damage: Number,
    pub lifetime: Number,
    pub stages: Option<Address>,
}

/// A formula, and the bounds of its field.
#[derive(Clone, Debug)]
pub struct Number {
    pub(super) formula: Formula,
    pub(super) min: f32,
    pub(super) max: f32,
    /// The work of evaluating it, in instructions.
    pub cost: u32,
}

impl CompiledGroup {
    /// Whether its shape lies across the aim and flies along it.
    pub fn faces_target(&self) -> bool {
        match self.formation {
            Formation::Helix | Formation::Tunnel => true,
            Formation::Wall | Formation::Cage | Formation::Sphere | Formation::Cone | Formation::Rain => {
                false
            }
            _ => self.plane == FormationPlane::Facing,
        }
    }

    /// Whether it spreads along the ground to all sides, and so has no direction of its own.
    pub fn is_ground_ring(&self) -> bool {
        self.plane == FormationPlane::Ground
            && matches!(
                self.formation,
                Formation::Ring | Formation::Spiral | Formation::Polygon | Formation::Flower
            )
    }

    /// Whether its `size` is used.
    pub fn has_size(&self) -> bool {
        self.faces_target() || self.formation == Formation::Rain
    }
}

impl Number {
    /// A result beyond the field's bounds gives the nearer bound.
    #[inline]
    pub fn evaluate(&self, scope: &mut impl Scope) -> f32 {
        match self.formula {
            Formula::Number(number) if (self.min..=self.max).contains(&number) => number,
            ref formula => formula.evaluate(scope).clamp(self.min, self.max),
        }
    }

    /// The value, if it is a plain number.
    pub fn constant(&self) -> Option<f32> {
        if let Formula::Number(number) = self.formula { Some(number) } else { None }
    }
}
