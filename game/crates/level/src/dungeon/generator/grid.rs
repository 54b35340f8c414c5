//! The `grid` generator: rooms on a grid, found by a depth-first walk.
//!
//! The walk starts in the center. It never takes a cell that touches a second room, so the rooms form a tree and
//! every shared wall has a door. Left alone it would make one long snake, so it stops at a distance of half the room
//! count from the start, which sends it back to branch. The furthest dead end gets the boss, and the others treasure.
//!
//! A room may spread over more cells as it is found. If it turns out to be a dead end, it shrinks to one again.

use super::{
    cell_layout::{CellLayout, CellRoom},
    room_shape::LargeRooms,
};
use crate::dungeon::{cell::Cell, error::LayoutError};
use ashroot_content::{Grid, RoomKind, Side};
use ashroot_core::{rng::Rng, seed::Seed};
use std::collections::BTreeSet;

/// How many walks are tried before the parameters are called impossible.
const MAX_WALKS: u32 = 2000;
/// Validation wants this many successes among those walks. About one seed in a billion then has none.
const CHECK_SUCCESSES: usize = 20;
/// A floor needs the start, one combat room and three dead ends.
const MIN_ROOMS: u32 = 5;
/// A floor needs dead ends for the boss and for two treasure rooms.
const MIN_DEAD_ENDS: usize = 3;

/// The first fight of a floor is in a room of one cell, so a large room is at least this many doors from the start.
const MIN_DOORS_TO_LARGE_ROOM: u32 = 2;

/// A room that the walk has found.
struct WalkedRoom {
    /// The first is the one by which the walk came in.
    cells: Vec<Cell>,
    /// The index of the room from which the walk came. The start is its own parent.
    parent: usize,
    doors_from_start: u32,
}

pub(super) fn scale(params: &Grid, extra_rooms: i32) -> Grid {
    Grid { rooms: params.rooms.saturating_add_signed(extra_rooms).max(MIN_ROOMS), ..*params }
}

pub(super) fn generate(params: &Grid, large: &LargeRooms, rng: &mut Rng) -> Result<CellLayout, LayoutError> {
    let mut layout =
        successful_walks(params, large, rng).next().ok_or_else(|| walks_error(params, "none"))?;
    layout.add_secret_rooms(params.secret_rooms, rng);
    Ok(layout)
}

/// Fails unless walks succeed so often that no seed can be expected to run out of them.
pub(super) fn check_reliable(params: &Grid, large: &LargeRooms) -> Result<(), LayoutError> {
    let successes = successful_walks(params, large, &mut Seed(0).rng()).take(CHECK_SUCCESSES).count();
    if successes == CHECK_SUCCESSES { Ok(()) } else { Err(walks_error(params, "too few")) }
}

/// Walks again and again, and yields a layout whenever a walk finds enough rooms and dead ends.
fn successful_walks(params: &Grid, large: &LargeRooms, rng: &mut Rng) -> impl Iterator<Item = CellLayout> {
    let walk_count = if params.rooms <= max_rooms(params) { MAX_WALKS } else { 0 };
    (0..walk_count)
        .map(|_| walk(params, large, rng))
        .filter(|rooms| rooms.len() == params.rooms as usize)
        .filter_map(|rooms| assign_kinds(params, &rooms))
}

/// The most rooms that could form a tree. Each cell that is left empty removes at most four of the grid's edges.
fn max_rooms(params: &Grid) -> u32 {
    (2 * params.width * params.height + params.width + params.height - 1) / 3
}

fn walk(params: &Grid, large: &LargeRooms, rng: &mut Rng) -> Vec<WalkedRoom> {
    let start = Cell { x: params.width as i32 / 2, y: params.height as i32 / 2 };
    let mut rooms = vec![WalkedRoom { cells: vec![start], parent: 0, doors_from_start: 0 }];
    let mut occupied = vec![false; ((params.width + 4) * (params.height + 4)) as usize];
    occupied[padded_index(params, start)] = true;
    let mut stack = vec![0];
    while rooms.len() < params.rooms as usize
        && let Some(&current) = stack.last()
    {
        let doors_from_start = rooms[current].doors_from_start + 1;
        // The cells that are furthest from a room's entrance come first, so that the way leads across it.
        let mut exits = rooms[current].cells.iter().rev();
        if doors_from_start <= params.rooms / 2
            && let Some(cell) = exits.find_map(|&from| pick_next_cell(params, from, &occupied, rng))
        {
            let is_free = |cell: Cell| {
                cell.is_within([params.width, params.height])
                    && !occupied[padded_index(params, cell)]
                    && Side::ALL.iter().all(|&side| !occupied[padded_index(params, cell.neighbor(side))])
            };
            let may_be_large = doors_from_start >= MIN_DOORS_TO_LARGE_ROOM;
            let cells = if may_be_large { large.pick_cells(cell, is_free, rng) } else { vec![cell] };
            for &cell in &cells {
                occupied[padded_index(params, cell)] = true;
            }
            stack.push(rooms.len());
            rooms.push(WalkedRoom { cells, parent: current, doors_from_start });
        } else {
            stack.pop();
        }
    }
    rooms
}

/// A cell's index in a table that has a border of two cells, because the walk looks beside the cells beyond the edge.
fn padded_index(params: &Grid, cell: Cell) -> usize {
    ((cell.y + 2) * (params.width as i32 + 4) + cell.x + 2) as usize
}

/// A random free neighbour of `from` that touches no other room.
fn pick_next_cell(params: &Grid, from: Cell, occupied: &[bool], rng: &mut Rng) -> Option<Cell> {
    let is_occupied = |cell: Cell| occupied[padded_index(params, cell)];
    let mut sides = Side::ALL;
    rng.shuffle(&mut sides);
    sides.into_iter().map(|side| from.neighbor(side)).find(|&cell| {
        let touching_rooms = Side::ALL.iter().filter(|&&side| is_occupied(cell.neighbor(side))).count();
        cell.is_within([params.width, params.height])
            && !is_occupied(cell)
            && touching_rooms == 1
            && !rng.chance(params.skip_chance)
    })
}

/// Gives each room its kind. Fails if there are too few dead ends, or if the boss would be next to the start.
fn assign_kinds(params: &Grid, rooms: &[WalkedRoom]) -> Option<CellLayout> {
    let parents: BTreeSet<usize> = rooms.iter().map(|room| room.parent).collect();
    let dead_ends: Vec<usize> = (1..rooms.len()).filter(|index| !parents.contains(index)).collect();
    let boss = *dead_ends.iter().max_by_key(|&&index| rooms[index].doors_from_start)?;
    if dead_ends.len() < MIN_DEAD_ENDS || rooms[boss].doors_from_start < 2 {
        return None;
    }
    let kind_of = |index| match index {
        0 => RoomKind::Start,
        _ if index == boss => RoomKind::Boss,
        _ if dead_ends.contains(&index) => RoomKind::Treasure,
        _ => RoomKind::Combat,
    };
    Some(CellLayout {
        size: [params.width, params.height],
        rooms: rooms
            .iter()
            .enumerate()
            .map(|(index, room)| {
                let cell_count = if dead_ends.contains(&index) { 1 } else { room.cells.len() };
                CellRoom { cells: room.cells[..cell_count].to_vec(), kind: kind_of(index) }
            })
            .collect(),
        links: (1..rooms.len()).map(|index| [rooms[index].parent, index]).collect(),
    })
}

/// The error for when `how_many` of the walks succeeded, which is "none" or "too few".
fn walks_error(params: &Grid, how_many: &str) -> LayoutError {
    let Grid { width, height, rooms, skip_chance, .. } = *params;
    let max_rooms = max_rooms(params);
    if rooms > max_rooms {
        let cells = width * height;
        return LayoutError::Generator(format!(
            "{rooms} rooms do not fit on a {width}x{height} grid: of its {cells} cells, at most {max_rooms} can be rooms"
        ));
    }
    let skip_hint = if skip_chance > 0.0 { ", a lower skip_chance" } else { "" };
    LayoutError::Generator(format!(
        "{how_many} of {MAX_WALKS} walks found {rooms} rooms with {MIN_DEAD_ENDS} end rooms on a {width}x{height} grid \
         at skip_chance {skip_chance}; try fewer rooms{skip_hint} or a larger grid"
    ))
}
