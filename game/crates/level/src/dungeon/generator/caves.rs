//! The `caves` generator: a room in each leaf of a binary space partition, roughened by noise.

use super::Failure;
use super::partition::{Joint, Leaf, Partition, Splitter};
use crate::dungeon::layout::porch;
use crate::dungeon::{
    carving::Cutting,
    casting::{Casting, Need, Space},
    layout::{Graph, Layout, Outline, PORCH, Passage, Plot, even},
};
use ashroot_content::{Caves, Noise};
use ashroot_content::{Mouth, RoomKind, Side};
use ashroot_core::range::Span;
use ashroot_core::{
    ids::Depth,
    math::{Vec3, distance_xz, horizontal},
    seed::Rng,
};

/// Metres along the side of the smallest and of the largest cavern.
const CAVERN: Span = Span::new(24.0, 44.0);
/// The start, the boss, a treasure and two fights.
const FEWEST_ROOMS: usize = 5;

pub(super) fn at(params: &Caves, depth: Depth, stretch: f32) -> Caves {
    let (floors, per) = (depth.0 as f32, &params.per_depth);
    let side = |metres: f32| ((metres + per.size * floors) * stretch).clamp(60.0, 1000.0);
    let share = |span: Span| {
        let [min, max] = [span.min, span.max].map(|share| (share + per.room_share * floors).clamp(0.2, 1.0));
        Span::new(min, max)
    };
    Caves {
        width: side(params.width),
        height: side(params.height),
        iterations: (params.iterations as f32 + per.iterations * floors).clamp(1.0, 10.0) as u32,
        corridor_thickness: (params.corridor_thickness + per.corridor_thickness * floors).clamp(4.0, 10.0),
        room_width: share(params.room_width),
        room_height: share(params.room_height),
        ..params.clone()
    }
}

pub(super) fn attempt(params: &Caves, mut casting: Casting, dice: &mut Rng) -> Result<Layout, Failure> {
    let Partition { mut leaves, mut joints, arena } = partition(params, &casting, dice)?;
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
    let kinds = graph(&joints).roles(0, renamed(arena), params.treasure_rooms);

    let mut doors = vec![Vec::new(); leaves.len()];
    for (leaf, side) in joints.iter().flat_map(|joint| joint.leaves.into_iter().zip(sides(joint))) {
        doors[leaf].push(side);
    }
    let rooms = leaves.iter().zip(kinds).zip(&doors);
    let rooms = rooms.map(|((leaf, kind), doors)| room(params, leaf, kind, doors, &mut casting, dice));
    let rooms: Vec<(Plot, Vec<Mouth>)> = rooms.collect::<Result<_, _>>()?;
    let passages = joints.iter().filter(|_| params.corridors).map(|joint| corridor(joint, &rooms, dice));
    let cutting = Cutting {
        corridor: params.corridor_thickness,
        roughness: if params.noise == Noise::None { 0.0 } else { 5.0 },
        warp: if params.noise == Noise::Warped { 5.0 } else { 0.0 },
        crates: params.crates,
        tiles: params.tiles.clone(),
    };
    Ok(Layout {
        grid_size: None,
        passages: passages.collect(),
        plots: rooms.into_iter().map(|room| room.0).collect(),
        cutting: Some(cutting),
    })
}

/// Metres from a leaf's edge to its room, which leaves space for a corridor along each split.
fn margin(params: &Caves) -> f32 {
    even(params.corridor_thickness / 2.0 + 2.0).max(PORCH)
}

fn partition(params: &Caves, casting: &Casting, dice: &mut Rng) -> Result<Partition, Failure> {
    let splitter = Splitter {
        horizontal_chance: params.horizontal_chance,
        factor: params.split_factor,
        least: CAVERN.min + 2.0 * margin(params),
        arena: casting.least_side(RoomKind::Boss).map_err(Failure::Rooms)? + 2.0 * margin(params),
        corner: [(); 3].map(|()| dice.chance(0.5)),
    };
    let Caves { width, height, iterations, .. } = *params;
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
    params: &Caves,
    leaf: &Leaf,
    kind: RoomKind,
    doors: &[Side],
    casting: &mut Casting,
    dice: &mut Rng,
) -> Result<(Plot, Vec<Mouth>), Failure> {
    let space = horizontal((leaf.max - leaf.min).add_scalar(-2.0 * margin(params)));
    let origin = |half: Vec3, dice: &mut Rng| {
        let shift = (space - half * 2.0).map(|slack| even(slack * dice.between(0.0, 1.0)));
        horizontal(leaf.min.add_scalar(margin(params))) + shift + half
    };
    if kind == RoomKind::Boss || dice.chance(params.authored_chance) {
        match casting.draw(Need { kind, doors, space: Space::Within(space) }, dice) {
            Ok(cast) => return Ok(cast.at(kind, origin(cast.half(), dice))),
            Err(cause) if kind == RoomKind::Boss => return Err(Failure::Rooms(cause)),
            Err(_) => {}
        }
    }
    let [width, length] = [(space.x, params.room_width), (space.z, params.room_height)]
        .map(|(metres, share)| even(metres * dice.span(share)).clamp(CAVERN.min, CAVERN.max));
    let half = Vec3::new(width, 0.0, length) / 2.0;
    let outline = if params.noise == Noise::None { Outline::Rectangular } else { Outline::Irregular };
    Ok((Plot::carved(kind, outline, origin(half, dice), half), Vec::new()))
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
        let mouth =
            on_side.min_by(|a, b| distance_xz(a.at, goal).total_cmp(&distance_xz(b.at, goal))).copied();
        let (middle, along) = (plot.middle_of(side), side.turn(Vec3::x()));
        let reach = along.dot(&plot.half).abs() - 9.0;
        let aside =
            (along.dot(&(goal - middle.at)) / 2.0 + dice.plus_minus(4.0)).clamp(-reach, reach).round();
        (joint.leaves[end], mouth.unwrap_or(Mouth { side, at: middle.at + along * aside }))
    });
    let on_split = |mouth: Mouth| {
        let mut point = mouth.at;
        point[joint.axis] = joint.at;
        point
    };
    Passage::new(a, b, vec![porch(a.1), on_split(a.1), on_split(b.1), porch(b.1)])
}
