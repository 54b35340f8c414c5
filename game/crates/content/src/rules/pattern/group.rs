//! A group of bullets, and the stages of a bullet's life. Each can hold the other.

use super::{
    bullet::{BulletClass, BulletKind, Height},
    formation::{Aim, Formation, FormationPlane, Muzzle},
    formula_text::{FormulaCount, FormulaSpan, FormulaText},
    relative::{DirectionBase, DriftAxis, SpeedBase},
};
use crate::prelude::*;

/// A series of volleys in one formation. Every range is rolled once, when the group is fired. Every other
/// formula is worked out for each bullet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1df43021-cf1d-4d65-9c8b-fe407af8965f")]
#[serde(rename = "Group", deny_unknown_fields)]
#[serde(default)]
pub struct BulletGroup {
    /// How the bullets of a volley are arranged.
    pub formation: Formation,
    /// The plane that the formation lies in.
    pub plane: FormationPlane,
    /// What the volleys are aimed at.
    pub aim: Aim,
    /// Where the volleys come from.
    pub muzzle: Muzzle,
    /// What a player can do about the bullets.
    pub class: BulletClass,
    /// How the group's bullets fly.
    pub shot: BulletKind,
    /// The number of corners of a `Polygon`, or of petals of a `Flower`.
    #[reflect(min_value = 2.0, max_value = 12.0)]
    pub lobes: u32,
    /// The height at which the group's bullets fly.
    pub height: Height,
    /// The metres by which both the muzzle and the point that it aims at are raised.
    #[reflect(min_value = -10.0, max_value = 20.0)]
    pub lift: f32,
    /// The seconds from the end of the wind-up, or from the `Fire` stage, to the first volley.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub delay: FormulaSpan,
    /// How many volleys the group fires.
    #[reflect(min_value = 1.0, max_value = 500.0)]
    pub volleys: FormulaCount,
    /// The seconds between two volleys.
    #[reflect(min_value = 0.02, max_value = 10.0)]
    pub interval: FormulaSpan,
    /// How many bullets are in a volley. For a `Spiral` or a `Helix`, it is the number of arms.
    #[reflect(min_value = 1.0, max_value = 300.0)]
    pub bullets: FormulaCount,
    /// The angle that a volley covers, in degrees. For a `Wall`, it is the width in metres, which is 60 at
    /// most.
    #[reflect(min_value = 0.0, max_value = 360.0)]
    pub spread: FormulaSpan,
    /// The bullets' speed, in metres a second.
    #[reflect(min_value = 1.0, max_value = 300.0)]
    pub speed: FormulaSpan,
    /// How fast the group's aim turns, in degrees a second. It turns left or right at random.
    #[reflect(min_value = 0.0, max_value = 720.0)]
    pub rotation: FormulaSpan,
    /// How fast each bullet curves, in degrees a second. It curves the same way as the aim turns. In a
    /// formation that faces the player, it is how fast the shape spins as it flies.
    #[reflect(min_value = 0.0, max_value = 180.0)]
    pub curve: FormulaSpan,
    /// The width in metres of the opening in a `Cage` or a `Wall`. It is at a new place in each volley, and
    /// in a wall it is to one side of the middle.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub gap: FormulaSpan,
    /// The radius in metres of a `Helix`, a `Tunnel`, a patch of `Rain`, or a formation that is `Facing`.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub size: FormulaSpan,
    /// How fast a formation that faces the player widens, in metres a second. Below 0 it narrows. If it
    /// spins too, it swells and comes back to its size once in each turn.
    #[reflect(min_value = -50.0, max_value = 50.0)]
    pub growth: FormulaText,
    /// The degrees by which each bullet is turned to the left, within the formation's plane.
    pub angle: FormulaText,
    /// The degrees by which each bullet is turned upwards, out of the formation's plane.
    #[reflect(min_value = -180.0, max_value = 180.0)]
    pub pitch: FormulaText,
    /// Multiplies each bullet's speed.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub speed_factor: FormulaText,
    /// How fast the bullets fall, in metres a second each second.
    #[reflect(min_value = -100.0, max_value = 100.0)]
    pub gravity: FormulaText,
    /// How many copies of each volley are fired, one above the other.
    #[reflect(min_value = 1.0, max_value = 12.0)]
    pub tiers: u32,
    /// How many degrees more steeply each tier climbs than the one below. For a `Wall`, it is the metres
    /// between tiers, and for a formation that faces the player, the metres by which each is wider than the last.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub rise: FormulaText,
    /// A bullet's radius, in metres.
    #[reflect(min_value = 0.05, max_value = 1.0)]
    pub radius: FormulaText,
    /// The damage of one bullet.
    #[reflect(min_value = 0.1, max_value = 100.0)]
    pub damage: FormulaText,
    /// The seconds after which a bullet that has hit nothing disappears.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub lifetime: FormulaText,
    /// What each bullet does after it has been fired, in order.
    pub stages: Vec<Stage>,
}

/// One thing that a bullet or an emitter does. The next stage begins when this one is over.
#[derive(
    Clone,
    Debug,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumMessage,
)]
#[type_uuid(id = "34170952-1a37-4e19-851c-bde0d02990ac")]
#[serde(deny_unknown_fields)]
pub enum Stage {
    /// Flies on for this many seconds.
    Wait(#[reflect(display_name = "Seconds", min_value = 0.0, max_value = 1000.0)] FormulaText),
    /// Flies on until a solid is in the way, and stops just short of it. An emitter does not wait.
    Land,
    /// Speeds up, slows down or stops.
    Speed {
        /// The new speed, in metres a second. Below 0 the bullet flies backwards.
        #[reflect(min_value = -300.0, max_value = 300.0)]
        to: FormulaText,
        /// What `to` is added to.
        #[serde(default)]
        from: SpeedBase,
        /// How long the change takes.
        #[reflect(min_value = 0.0, max_value = 1000.0)]
        #[serde(default)]
        seconds: FormulaText,
    },
    /// Turns to face the player, over this many seconds. The player is warned of the bullet anew.
    Aim(#[reflect(display_name = "Seconds", min_value = 0.0, max_value = 1000.0)] FormulaText),
    /// Turns to a new direction, by the shortest way.
    Turn {
        /// What the new direction is measured from. A turn that depends on where the player is, is warned of anew.
        #[serde(default)]
        from: DirectionBase,
        /// The degrees to the left.
        #[serde(default)]
        angle: FormulaText,
        /// The degrees upwards.
        #[serde(default)]
        pitch: FormulaText,
        /// How long the turn takes.
        #[reflect(min_value = 0.0, max_value = 1000.0)]
        #[serde(default)]
        seconds: FormulaText,
    },
    /// Keeps turning within its plane.
    Curve {
        /// The degrees a second to the left.
        rate: FormulaText,
        /// How long it turns for.
        #[reflect(min_value = 0.0, max_value = 1000.0)]
        seconds: FormulaText,
    },
    /// Changes a drift, which is a velocity that is added to the bullet's own whichever way it heads. It ends the
    /// bullet's gravity.
    Drift {
        /// The direction of the drift, as seen from the enemy towards the player when the wind-up ended.
        #[serde(default)]
        axis: DriftAxis,
        /// The new drift, in metres a second.
        #[reflect(min_value = -300.0, max_value = 300.0)]
        to: FormulaText,
        /// What `to` is added to. `Previous` is the same as `Current`.
        #[serde(default)]
        from: SpeedBase,
        /// How long the change takes.
        #[reflect(min_value = 0.0, max_value = 1000.0)]
        #[serde(default)]
        seconds: FormulaText,
    },
    /// Falls from now on, by this many metres a second each second. It ends a `Drift` that is under way.
    Gravity(#[reflect(display_name = "Gravity", min_value = -100.0, max_value = 100.0)] FormulaText),
    /// Fires groups of bullets at the same time, and lasts until their last volley.
    Fire(#[reflect(display_name = "Groups")] Vec<BulletGroup>),
    /// Fires another pattern without its wind-up. It lasts as long as that pattern's stages, or, if it has none,
    /// until its last volley.
    FirePattern(#[reflect(display_name = "Pattern", tag = "patterns")] String),
    /// Fires one bullet, of the size and damage that the pattern's `bullet` gives.
    Shoot {
        /// What the bullet's direction is measured from.
        #[serde(default)]
        from: DirectionBase,
        /// The degrees to the left.
        #[serde(default)]
        angle: FormulaText,
        /// The degrees upwards.
        #[serde(default)]
        pitch: FormulaText,
        /// The bullet's speed, in metres a second.
        #[reflect(min_value = -300.0, max_value = 300.0)]
        speed: FormulaText,
        /// What `speed` is added to.
        #[serde(default)]
        speed_from: SpeedBase,
        /// What a player can do about the bullet.
        #[serde(default)]
        class: BulletClass,
        /// What the bullet does after it has been fired, in order.
        #[serde(default)]
        stages: Vec<Stage>,
    },
    /// Goes through some stages several times. In them, `round` counts up from 0.
    Repeat {
        /// How many times, rounded down. With a comparison, such as `"rank > 0.5"`, it is once or never.
        #[reflect(min_value = 0.0, max_value = 1000000.0)]
        times: FormulaText,
        /// The stages to repeat.
        stages: Vec<Stage>,
    },
    /// Goes through the stages of one of the pattern's parts. Parts nest 64 deep at most, but a `Do` that is the
    /// last of its list does not count, so a part can repeat itself that way.
    Do {
        /// The name of the part.
        part: String,
        /// A value for each of the part's parameters.
        #[serde(default)]
        with: Vec<FormulaText>,
    },
    /// Begins some stages that go on beside the following ones. No more than 256 such lists go on at once.
    Meanwhile(#[reflect(display_name = "Stages")] Vec<Stage>),
    /// The bullet disappears, or the emitter stops.
    Vanish,
}

impl Default for Stage {
    fn default() -> Self {
        Self::Wait(0.5.into())
    }
}

impl Default for BulletGroup {
    fn default() -> Self {
        Self {
            formation: Formation::Ring,
            plane: FormationPlane::Ground,
            aim: Aim::Player,
            muzzle: Muzzle::Body,
            class: BulletClass::Ordinary,
            shot: BulletKind::Plain,
            lobes: 5,
            height: Height::Chest,
            lift: 0.0,
            delay: FormulaSpan::default(),
            volleys: FormulaCount::exactly(1.0),
            interval: FormulaSpan::exactly(0.5),
            bullets: FormulaCount::exactly(12.0),
            spread: FormulaSpan::exactly(360.0),
            speed: FormulaSpan::exactly(7.0),
            rotation: FormulaSpan::default(),
            curve: FormulaSpan::default(),
            gap: FormulaSpan::exactly(3.0),
            size: FormulaSpan::exactly(2.0),
            growth: FormulaText::default(),
            angle: FormulaText::default(),
            pitch: FormulaText::default(),
            speed_factor: 1.0.into(),
            gravity: FormulaText::default(),
            tiers: 1,
            rise: FormulaText::default(),
            radius: 0.18.into(),
            damage: 1.0.into(),
            lifetime: 6.0.into(),
            stages: Vec::new(),
        }
    }
}
