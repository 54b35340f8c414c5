//! Where the bullets of a volley start, and how they are arranged.

use crate::prelude::*;
use ashroot_core::math::Vec3;

/// The name of each muzzle of a prefab at rest, and its place when the prefab stands at the origin and faces +Z.
pub type MuzzleNodes = Vec<(String, Vec3)>;

/// How the bullets of a volley are arranged.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
#[type_uuid(id = "23e685df-45f6-4e63-9864-2591a72a7901")]
#[serde(deny_unknown_fields)]
pub enum Formation {
    /// Bullets spaced evenly round the shooter. Every other volley is shifted by half a space.
    #[default]
    Ring,
    /// Bullets spaced evenly across an arc, which is aimed at the player again for each volley.
    Fan,
    /// Arms of bullets that keep turning from where they began.
    Spiral,
    /// A straight row of bullets that fly side by side, with a gap.
    Wall,
    /// Bullets scattered at random in a cone towards the player, at uneven speeds.
    Burst,
    /// A ring with straight sides. Its corners fly at the full speed.
    Polygon,
    /// A ring whose bullets' speeds rise and fall to form petals.
    Flower,
    /// A single line of bullets aimed at the player. The last is half as fast as the first.
    Lance,
    /// A fan aimed at the player whose middle leads, like an arrowhead.
    Chevron,
    /// Two streams of bullets that start wide of the player, and curve in to meet where the player stood.
    Pincer,
    /// A ring that appears 9 m round the player and closes in, with a gap on the side of the enemy.
    Cage,
    /// Bullets that fly apart evenly in all directions, the first of them along the aim.
    Sphere,
    /// A ring of bullets that widens along the aim. Its `spread` is the angle at its tip, up to 170 degrees.
    Cone,
    /// Strands that wind round the aim at the distance `size`. `rotation` twists them, and `curve` spins them.
    Helix,
    /// Rings that face the player and follow one line, which is aimed at the first volley.
    Tunnel,
    /// Bullets that fall from 9 m up, at random places within `size` of the player. The ground shows where.
    Rain,
}

/// The plane that a formation lies in. A `Sphere`, a `Cone`, a `Helix`, a `Tunnel` and `Rain` have none.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
#[type_uuid(id = "a5a56621-ecc5-48d7-9693-1d1bd8d055ff")]
#[serde(deny_unknown_fields)]
pub enum FormationPlane {
    /// Along the ground, sloping to meet a player on higher or lower ground.
    #[default]
    Ground,
    /// The plane of the aim, rolled round it by this many degrees. At 90 it stands upright.
    Tilted(#[reflect(display_name = "Degrees", min_value = -180.0, max_value = 180.0)] f32),
    /// Across the aim, so that the player sees the whole shape. It has the radius `size`, and flies along the aim.
    Facing,
}

/// What a group's volleys are aimed at.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
#[type_uuid(id = "7bbd06e9-3f10-4852-858f-6db151130848")]
#[serde(deny_unknown_fields)]
pub enum Aim {
    /// The player, anew for each volley.
    #[default]
    Player,
    /// Where the player stood at the first volley.
    Locked,
    /// The way that the bullet or the emitter that fires the group is heading. A ring along the ground stays level.
    Heading,
    /// The player, and thrown upwards so that `gravity` brings it down on the ground where they stand.
    Lob,
}

/// Where a group's volleys come from.
#[derive(
    Clone,
    Debug,
    Default,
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
#[type_uuid(id = "6f99e4af-fe85-4134-89cc-bb788d17ea35")]
#[serde(deny_unknown_fields)]
pub enum Muzzle {
    /// The enemy's body, or the bullet that fires the group.
    #[default]
    Body,
    /// Each node of the enemy's prefab whose name begins with this text, which must begin with `Muzzle`.
    Nodes(#[reflect(display_name = "Name")] String),
    /// Points that circle the body, each of which fires every volley.
    Orbit {
        /// How many points there are.
        #[reflect(min_value = 1.0, max_value = 12.0)]
        #[serde(default = "one")]
        count: u32,
        /// The radius of the circle, in metres.
        #[reflect(min_value = 0.0, max_value = 20.0)]
        radius: f32,
        /// How fast the points circle, in degrees a second.
        #[reflect(min_value = -720.0, max_value = 720.0)]
        rate: f32,
        /// The degrees by which the circle leans towards the player. At 90 it faces them.
        #[reflect(min_value = -90.0, max_value = 90.0)]
        #[serde(default)]
        tilt: f32,
    },
    /// A point that glides through a list of places, from the group's first volley to its last. A list of one
    /// place is a fixed offset.
    Path(#[reflect(display_name = "Places")] Vec<Offset>),
}

/// A place in metres from the body, as seen when looking from it towards the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "bbc625b7-ae71-4ce2-ade4-86ae2b5e9d59")]
#[serde(deny_unknown_fields, default)]
pub struct Offset {
    /// The metres to the right.
    #[reflect(min_value = -30.0, max_value = 30.0)]
    pub right: f32,
    /// The metres upwards.
    #[reflect(min_value = -30.0, max_value = 30.0)]
    pub up: f32,
    /// The metres towards the player.
    #[reflect(min_value = -30.0, max_value = 30.0)]
    pub ahead: f32,
}

impl Muzzle {
    /// The name of each node of a prefab that bullets can come from begins with this.
    pub const NODE_PREFIX: &str = "Muzzle";
    /// The most of those nodes that a prefab may have.
    pub const MAX_NODES: usize = 32;
}

fn one() -> u32 {
    1
}
