//! The `caves` generator: a room in each leaf of a binary space partition, roughened by noise.

use super::{
    Failure,
    partition::{Joint, Leaf, Partition, Splitter},
};
use crate::{
    content::prelude::*,
    dungeon::{
        Depth, RoomKind, Side,
        carving::{Cutting, Tiles},
        casting::{Casting, Need, Space},
        layout::{Graph, Layout, Mouth, Outline, PORCH, Passage, Plot, even},
    },
    math::{Vec3, distance_xz, horizontal},
    seed::Rng,
};

/// Metres along the side of the smallest and of the largest cavern.
const CAVERN: Span = Span::new(24.0, 44.0);
/// The start, the boss, a treasure and two fights.
const FEWEST_ROOMS: usize = 5;

/// Caverns in the leaves of a binary space partition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e6b9c2d4-7a30-4f58-b1c6-4d8e0a2f9c77")]
#[serde(deny_unknown_fields, default)]
pub struct Caves {
    /// Metres from west to east, on the first floor at normal difficulty.
    #[reflect(min_value = 60.0, max_value = 1000.0)]
    pub width: f32,
    /// Metres from north to south.
    #[reflect(min_value = 60.0, max_value = 1000.0)]
    pub height: f32,
    /// How often each part is split, as long as both halves can hold a room.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub iterations: u32,
    /// Metres across a corridor.
    #[reflect(min_value = 4.0, max_value = 10.0)]
    pub corridor_thickness: f32,
    /// The chance that a split runs from west to east, where either way is possible.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub horizontal_chance: f32,
    /// Where a split falls, as a share of the part.
    #[reflect(min_value = 0.1, max_value = 0.9)]
    pub split_factor: Span,
    /// The share of its leaf's width that a room takes. No room is under 24 m or over 44 m.
    #[reflect(min_value = 0.2, max_value = 1.0)]
    pub room_width: Span,
    /// The same, from north to south.
    #[reflect(min_value = 0.2, max_value = 1.0)]
    pub room_height: Span,
    /// What roughens the rooms.
    pub noise: Noise,
    /// Off shows the rooms alone, in previews. A run always has corridors.
    pub corridors: bool,
    /// The chance that a room is a scene from the realm's list, if one fits. The boss's always is.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub authored_chance: f32,
    /// Rooms with an augment and no enemies: those with the fewest doors. At least as many stay fights.
    #[reflect(min_value = 0.0, max_value = 40.0)]
    pub treasure_rooms: u32,
    /// Crates in a cavern.
    #[reflect(min_value = 0.0, max_value = 12.0)]
    pub crates: Count,
    /// Prefabs laid over the ground and along the walls.
    pub tiles: Tiles,
    /// What is added for each floor above this one.
    pub per_depth: Deepening,
}

/// What roughens a cavern.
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
#[type_uuid(id = "f1c7e5a9-4b82-4d17-a3f9-5e6b8c0d1a88")]
pub enum Noise {
    /// Plain rectangles.
    None,
    /// Fractal noise on each room's signed distance, near its border.
    Fractal,
    /// The same, seen through a domain warp.
    #[default]
    Warped,
}

/// Makes deeper floors sprawl or tighten. Each sum stays within its parameter's bounds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "a4d2b8f6-9c51-4e73-8b20-6f7a9d1e3c99")]
#[serde(deny_unknown_fields, default)]
pub struct Deepening {
    /// Metres of width and of height.
    #[reflect(min_value = -20.0, max_value = 50.0)]
    pub size: f32,
    /// Iterations; the sum is rounded down.
    #[reflect(min_value = -1.0, max_value = 1.0)]
    pub iterations: f32,
    /// Metres across a corridor.
    #[reflect(min_value = -2.0, max_value = 2.0)]
    pub corridor_thickness: f32,
    /// The shares of its leaf that a room takes.
    #[reflect(min_value = -0.2, max_value = 0.2)]
    pub room_share: f32,
}

impl Default for Caves {
    fn default() -> Self {
        Self {
            width: 160.0,
            height: 150.0,
            iterations: 4,
            corridor_thickness: 5.0,
            horizontal_chance: 0.5,
            split_factor: Span::new(0.35, 0.65),
            room_width: Span::new(0.85, 1.0),
            room_height: Span::new(0.85, 1.0),
            noise: Noise::default(),
            corridors: true,
            authored_chance: 0.25,
            treasure_rooms: 2,
            crates: Count::new(1, 4),
            tiles: Tiles::default(),
            per_depth: Deepening::default(),
        }
    }
}

impl Caves {
    pub(super) fn at(&self, depth: Depth, stretch: f32) -> Self {
        let (floors, per) = (depth.0 as f32, &self.per_depth);
        let side = |metres: f32| ((metres + per.size * floors) * stretch).clamp(60.0, 1000.0);
        let share = |span: Span| {
            let [min, max] =
                [span.min, span.max].map(|share| (share + per.room_share * floors).clamp(0.2, 1.0));
            Span::new(min, max)
        };
        Self {
            width: side(self.width),
            height: side(self.height),
            iterations: (self.iterations as f32 + per.iterations * floors).clamp(1.0, 10.0) as u32,
            corridor_thickness: (self.corridor_thickness + per.corridor_thickness * floors).clamp(4.0, 10.0),
            room_width: share(self.room_width),
            room_height: share(self.room_height),
            ..self.clone()
        }
    }

    pub(super) fn attempt(&self, mut casting: Casting, dice: &mut Rng) -> Result<Layout, Failure> {
        let Partition { mut leaves, mut joints, arena } = self.partition(&casting, dice)?;
        let graph = |joints: &[Joint]| Graph::new(joints.len() + 1, joints.iter().map(|joint| joint.leaves));
        // The start is the room furthest from the boss's, and comes first.
        let far = graph(&joints).distances(&[arena]);
        let start = (0..leaves.len()).max_by_key(|&leaf| far[leaf]).unwrap_or_default();
        let renamed = |leaf: usize| {
            if leaf == start {
                0
            } else if leaf == 0 {
                start
            } else {
                leaf
            }
        };
        leaves.swap(0, start);
        joints.iter_mut().for_each(|joint| joint.leaves = joint.leaves.map(renamed));
        let kinds = graph(&joints).roles(0, renamed(arena), self.treasure_rooms);

        let mut doors = vec![Vec::new(); leaves.len()];
        for (leaf, side) in joints.iter().flat_map(|joint| joint.leaves.into_iter().zip(sides(joint))) {
            doors[leaf].push(side);
        }
        let rooms = leaves.iter().zip(kinds).zip(&doors);
        let rooms = rooms.map(|((leaf, kind), doors)| self.room(leaf, kind, doors, &mut casting, dice));
        let rooms: Vec<(Plot, Vec<Mouth>)> = rooms.collect::<Result<_, _>>()?;
        let passages = joints.iter().filter(|_| self.corridors).map(|joint| corridor(joint, &rooms, dice));
        let cutting = Cutting {
            corridor: self.corridor_thickness,
            roughness: if self.noise == Noise::None { 0.0 } else { 5.0 },
            warp: if self.noise == Noise::Warped { 5.0 } else { 0.0 },
            crates: self.crates,
            tiles: self.tiles.clone(),
        };
        Ok(Layout {
            grid_size: None,
            passages: passages.collect(),
            plots: rooms.into_iter().map(|room| room.0).collect(),
            cutting: Some(cutting),
        })
    }

    /// Metres from a leaf's edge to its room, which leaves space for a corridor along each split.
    fn margin(&self) -> f32 {
        even(self.corridor_thickness / 2.0 + 2.0).max(PORCH)
    }

    fn partition(&self, casting: &Casting, dice: &mut Rng) -> Result<Partition, Failure> {
        let splitter = Splitter {
            horizontal_chance: self.horizontal_chance,
            factor: self.split_factor,
            least: CAVERN.min + 2.0 * self.margin(),
            arena: casting.least_side(RoomKind::Boss).map_err(Failure::Rooms)? + 2.0 * self.margin(),
            corner: [(); 3].map(|()| dice.chance(0.5)),
        };
        let Self { width, height, iterations, .. } = *self;
        let partition = splitter.split(Vec3::new(even(width), 0.0, even(height)), iterations, dice);
        let rooms = partition.leaves.len();
        if rooms < FEWEST_ROOMS || partition.joints.len() + 1 != rooms {
            return Err(Failure::Generator(format!(
                "with iterations at {iterations}, {width:.0} by {height:.0} m (at this depth and difficulty) has space for \
                 {rooms} of the {FEWEST_ROOMS} rooms that a floor needs; try more iterations or a larger size"
            )));
        }
        Ok(partition)
    }

    fn room(
        &self,
        leaf: &Leaf,
        kind: RoomKind,
        doors: &[Side],
        casting: &mut Casting,
        dice: &mut Rng,
    ) -> Result<(Plot, Vec<Mouth>), Failure> {
        let space = horizontal((leaf.max - leaf.min).add_scalar(-2.0 * self.margin()));
        let origin = |half: Vec3, dice: &mut Rng| {
            let shift = (space - half * 2.0).map(|slack| even(slack * dice.between(0.0, 1.0)));
            horizontal(leaf.min.add_scalar(self.margin())) + shift + half
        };
        if kind == RoomKind::Boss || dice.chance(self.authored_chance) {
            match casting.draw(Need { kind, doors, space: Space::Within(space) }, dice) {
                Ok(cast) => return Ok(cast.at(kind, origin(cast.half(), dice))),
                Err(cause) if kind == RoomKind::Boss => return Err(Failure::Rooms(cause)),
                Err(_) => {}
            }
        }
        let [width, length] = [(space.x, self.room_width), (space.z, self.room_height)]
            .map(|(metres, share)| even(metres * dice.span(share)).clamp(CAVERN.min, CAVERN.max));
        let half = Vec3::new(width, 0.0, length) / 2.0;
        let outline = if self.noise == Noise::None { Outline::Rectangular } else { Outline::Irregular };
        Ok((Plot::carved(kind, outline, origin(half, dice), half), Vec::new()))
    }
}

/// The sides by which a joint leaves its two rooms.
fn sides(joint: &Joint) -> [Side; 2] {
    if joint.axis == 0 { [Side::East, Side::West] } else { [Side::South, Side::North] }
}

/// Out of one room to the split, along that, and into the other.
fn corridor(joint: &Joint, rooms: &[(Plot, Vec<Mouth>)], dice: &mut Rng) -> Passage {
    let [a, b] = [0, 1].map(|end| {
        let ((plot, mouths), side) = (&rooms[joint.leaves[end]], sides(joint)[end]);
        let goal = rooms[joint.leaves[1 - end]].0.placement.origin;
        let on_side = mouths.iter().filter(|mouth| mouth.side == side);
        let mouth = on_side.min_by(|a, b| distance_xz(a.at, goal).total_cmp(&distance_xz(b.at, goal))).copied();
        let (middle, along) = (plot.middle_of(side), side.turn(Vec3::x()));
        let reach = along.dot(&plot.half).abs() - 9.0;
        let aside = (along.dot(&(goal - middle.at)) / 2.0 + dice.plus_minus(4.0)).clamp(-reach, reach).round();
        (joint.leaves[end], mouth.unwrap_or(Mouth { side, at: middle.at + along * aside }))
    });
    let on_split = |mouth: Mouth| {
        let mut point = mouth.at;
        point[joint.axis] = joint.at;
        point
    };
    Passage::new(a, b, vec![a.1.porch(), on_split(a.1), on_split(b.1), b.1.porch()])
}
