//! The `caves` generator: a room in each leaf of a binary space partition.
//!
//! `bsp` splits the area and links its leaves. Each room keeps a margin from the edges of its leaf, so a corridor can
//! run along the split between two linked rooms without meeting a third. Most rooms are caverns that noise roughens.

use super::bsp::{LeafLink, Partition, Region, Splitter};
use crate::dungeon::{
    error::LayoutError,
    layout::{
        APPROACH_LENGTH, CarveSettings, CavernShape, Layout, LayoutLink, LayoutRoom, LinkEnd, approach_point,
        round_to_even,
    },
    room_graph::RoomGraph,
    room_picker::{RoomPicker, SceneRequest, SizeLimit},
};
use ashroot_content::{Caves, Doorway, Noise, RoomKind, Side};
use ashroot_core::{
    ids::Depth,
    math::{Vec3, distance_xz, horizontal},
    range::Span,
    rng::Rng,
};

/// Metres along the side of the smallest and of the largest cavern.
const CAVERN_SIZE: Span = Span::new(24.0, 44.0);
/// A floor needs the start, the boss, a treasure room and two combat rooms.
const MIN_ROOMS: usize = 5;
/// The least metres from a cavern's doorway to a corner of its rectangle.
const MIN_DOORWAY_TO_CORNER: f32 = 9.0;

/// Applies `per_depth`, and multiplies the area's sides by `side_factor`. Each parameter stays within its bounds.
pub(super) fn scale(params: &Caves, depth: Depth, side_factor: f32) -> Caves {
    let depth = depth.0 as f32;
    let per_depth = &params.per_depth;
    let scale_side = |metres: f32| ((metres + per_depth.size * depth) * side_factor).clamp(60.0, 1000.0);
    let scale_fraction = |fraction: f32| (fraction + per_depth.room_share * depth).clamp(0.2, 1.0);
    let scale_span = |span: Span| Span::new(scale_fraction(span.min), scale_fraction(span.max));
    Caves {
        width: scale_side(params.width),
        height: scale_side(params.height),
        iterations: (params.iterations as f32 + per_depth.iterations * depth).clamp(1.0, 10.0) as u32,
        corridor_thickness: (params.corridor_thickness + per_depth.corridor_thickness * depth)
            .clamp(4.0, 10.0),
        room_width: scale_span(params.room_width),
        room_height: scale_span(params.room_height),
        ..params.clone()
    }
}

pub(super) fn generate(params: &Caves, mut picker: RoomPicker, rng: &mut Rng) -> Result<Layout, LayoutError> {
    let mut partition = split_area(params, &picker, rng)?;
    // The start is the room that is furthest from the boss's, and it must come first.
    let distances = room_graph(&partition).distances_from(&[partition.boss_leaf]);
    let start = (0..partition.leaves.len()).max_by_key(|&leaf| distances[leaf]).unwrap_or_default();
    partition.swap_leaves(0, start);
    let kinds = room_graph(&partition).assign_kinds(0, partition.boss_leaf, params.treasure_rooms);

    let mut door_sides = vec![Vec::new(); partition.leaves.len()];
    for link in &partition.links {
        for (leaf, side) in link.leaves.into_iter().zip(link.sides()) {
            door_sides[leaf].push(side);
        }
    }
    let mut rooms = Vec::new();
    for (index, leaf) in partition.leaves.iter().enumerate() {
        rooms.push(place_room(params, leaf, kinds[index], &door_sides[index], &mut picker, rng)?);
    }
    let mut links = Vec::new();
    if params.corridors {
        links.extend(partition.links.iter().map(|link| route_corridor(link, &rooms, rng)));
    }
    let carving = CarveSettings {
        corridor_width: params.corridor_thickness,
        roughness: if params.noise == Noise::None { 0.0 } else { 5.0 },
        warp: if params.noise == Noise::Warped { 5.0 } else { 0.0 },
        crates: params.crates,
        tiles: params.tiles.clone(),
    };
    Ok(Layout { grid_size: None, rooms, links, carving: Some(carving) })
}

/// Metres from a leaf's edge to its room, which leaves space for a corridor along each split.
fn leaf_margin(params: &Caves) -> f32 {
    round_to_even(params.corridor_thickness / 2.0 + 2.0).max(APPROACH_LENGTH)
}

fn split_area(params: &Caves, picker: &RoomPicker, rng: &mut Rng) -> Result<Partition, LayoutError> {
    let splitter = Splitter {
        horizontal_chance: params.horizontal_chance,
        split_fraction: params.split_factor,
        min_leaf_size: CAVERN_SIZE.min + 2.0 * leaf_margin(params),
        min_boss_leaf_size: picker.min_scene_size(RoomKind::Boss)? + 2.0 * leaf_margin(params),
        boss_corner: [rng.chance(0.5), rng.chance(0.5), rng.chance(0.5)],
    };
    let Caves { width, height, iterations, .. } = *params;
    let partition =
        splitter.split(Vec3::new(round_to_even(width), 0.0, round_to_even(height)), iterations, rng);
    let room_count = partition.leaves.len();
    let is_connected = partition.links.len() + 1 == room_count;
    if room_count < MIN_ROOMS || !is_connected {
        return Err(LayoutError::Generator(format!(
            "with iterations at {iterations}, {width:.0} by {height:.0} m (at this depth and difficulty) has space for \
             {room_count} of the {MIN_ROOMS} rooms that a floor needs; try more iterations or a larger size"
        )));
    }
    Ok(partition)
}

fn room_graph(partition: &Partition) -> RoomGraph {
    RoomGraph::new(partition.leaves.len(), partition.links.iter().map(|link| link.leaves))
}

/// Puts a scene or a cavern somewhere in a leaf. The boss must have a scene, and any other room falls back to a cavern.
fn place_room(
    params: &Caves,
    leaf: &Region,
    kind: RoomKind,
    door_sides: &[Side],
    picker: &mut RoomPicker,
    rng: &mut Rng,
) -> Result<LayoutRoom, LayoutError> {
    let margin = leaf_margin(params);
    let space = horizontal((leaf.max - leaf.min).add_scalar(-2.0 * margin));
    let random_origin = |half_size: Vec3, rng: &mut Rng| {
        let offset = (space - half_size * 2.0).map(|slack| round_to_even(slack * rng.between(0.0, 1.0)));
        horizontal(leaf.min.add_scalar(margin)) + offset + half_size
    };
    if kind == RoomKind::Boss || rng.chance(params.authored_chance) {
        match picker.pick(SceneRequest { kind, door_sides, size: SizeLimit::Within(space) }, rng) {
            Ok(scene) => return Ok(scene.place(kind, random_origin(scene.half_size(), rng))),
            Err(error) if kind == RoomKind::Boss => return Err(error),
            Err(_) => {}
        }
    }
    let mut random_size = |available: f32, fraction: Span| {
        round_to_even(available * rng.span(fraction)).clamp(CAVERN_SIZE.min, CAVERN_SIZE.max)
    };
    let width = random_size(space.x, params.room_width);
    let length = random_size(space.z, params.room_height);
    let half_size = Vec3::new(width, 0.0, length) / 2.0;
    let shape = if params.noise == Noise::None { CavernShape::Rectangular } else { CavernShape::Irregular };
    Ok(LayoutRoom::cavern(kind, shape, random_origin(half_size, rng), half_size))
}

/// A corridor that goes out of one room to the split, along the split, and into the other room.
fn route_corridor(link: &LeafLink, rooms: &[LayoutRoom], rng: &mut Rng) -> LayoutLink {
    let [low, high] = link.leaves;
    let [low_side, high_side] = link.sides();
    let from = pick_doorway(&rooms[low], low_side, rooms[high].placement.origin, rng);
    let to = pick_doorway(&rooms[high], high_side, rooms[low].placement.origin, rng);
    let on_split = |doorway: Doorway| {
        let mut point = doorway.position;
        point[link.axis] = link.split_at;
        point
    };
    let path = vec![approach_point(from), on_split(from), on_split(to), approach_point(to)];
    LayoutLink::unlocked([LinkEnd { room: low, doorway: from }, LinkEnd { room: high, doorway: to }], path)
}

/// The doorway on `side` for a corridor to `goal`: a scene's nearest, or for a cavern a new one about half way there.
fn pick_doorway(room: &LayoutRoom, side: Side, goal: Vec3, rng: &mut Rng) -> Doorway {
    let jitter = rng.plus_minus(4.0);
    let distance = |doorway: &Doorway| distance_xz(doorway.position, goal);
    if let Some(nearest) = room.doorways_on(side).min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        return nearest;
    }
    let middle = room.middle_doorway(side).position;
    let along_wall = side.rotate(Vec3::x());
    let max_offset = along_wall.dot(&room.half_size).abs() - MIN_DOORWAY_TO_CORNER;
    let offset = (along_wall.dot(&(goal - middle)) / 2.0 + jitter).clamp(-max_offset, max_offset).round();
    Doorway { side, position: middle + along_wall * offset }
}
