//! The `crawler` generator: rooms on a grid, left behind by random walkers.
//!
//! The walkers leave the start together, and every cell that one of them steps on becomes a room, or part of one.
//! Rooms that touch
//! always share a door, so the floor has loops. The boss gets the furthest room, because no shortest way to another
//! room can lead through that one.

use super::{
    cell_layout::{CellLayout, CellRoom},
    room_shape::LargeRooms,
};
use crate::dungeon::{cell::Cell, error::LayoutError, random::random_side, room_graph::RoomGraph};
use ashroot_content::{Crawler, RoomKind, Side};
use ashroot_core::rng::Rng;
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

/// How often one attempt sends out the walkers to find enough rooms.
const MAX_CRAWLS: u32 = 30;

pub(super) fn scale(params: &Crawler, extra_rooms: i32) -> Crawler {
    // About two steps in three find a new cell.
    let extra_steps = (extra_rooms as f32 * 1.5 / params.walkers as f32) as i32;
    Crawler {
        steps: params.steps.saturating_add_signed(extra_steps).clamp(2, 100),
        fewest_rooms: params.fewest_rooms.saturating_add_signed(extra_rooms).max(3),
        ..*params
    }
}

pub(super) fn generate(
    params: &Crawler,
    large: &LargeRooms,
    rng: &mut Rng,
) -> Result<CellLayout, LayoutError> {
    let Crawler { walkers, steps, fewest_rooms, .. } = *params;
    let max_rooms = walkers * steps + 1;
    if fewest_rooms <= max_rooms {
        for _ in 0..MAX_CRAWLS {
            let cells = crawl(params, rng);
            if let Some(layout) = link_cells(params, large, cells, rng) {
                return Ok(layout);
            }
        }
    }
    Err(LayoutError::Generator(format!(
        "{walkers} walkers seldom or never find {fewest_rooms} rooms in {steps} steps; \
         try more walkers, more steps or a lower fewest_rooms"
    )))
}

/// The cells that the walkers step on, in the order in which they were first found.
fn crawl(params: &Crawler, rng: &mut Rng) -> Vec<Cell> {
    let start = Cell { x: 0, y: 0 };
    let mut walkers = vec![start; params.walkers as usize];
    let mut visited = BTreeSet::from([start]);
    let mut cells = vec![start];
    for _ in 0..params.steps {
        for walker in &mut walkers {
            *walker = walker.neighbor(random_side(rng));
            if visited.insert(*walker) {
                cells.push(*walker);
            }
        }
    }
    cells
}

/// Makes linked rooms of the cells. Fails if there are too few, or if the boss would be next to the start.
fn link_cells(
    params: &Crawler,
    large: &LargeRooms,
    mut cells: Vec<Cell>,
    rng: &mut Rng,
) -> Option<CellLayout> {
    if cells.len() < params.fewest_rooms as usize {
        return None;
    }
    let size = move_to_origin(&mut cells)?;
    let rooms = merge_cells(&cells, large, cells.len() - params.fewest_rooms as usize, rng);
    let links = links_between(&rooms);

    let graph = RoomGraph::new(rooms.len(), links.iter().copied());
    let distances = graph.distances_from(&[0]);
    let boss = (0..rooms.len()).max_by_key(|&room| (distances[room], Reverse(graph.door_count(room))))?;
    let kinds = graph.assign_kinds(0, boss, params.treasure_rooms);
    let rooms: Vec<CellRoom> =
        rooms.into_iter().zip(kinds).map(|(cells, kind)| CellRoom { cells, kind }).collect();
    let are_large_rooms_fights =
        rooms.iter().all(|room| room.cells.len() == 1 || room.kind == RoomKind::Combat);

    let mut layout = CellLayout { size, rooms, links };
    layout.add_secret_rooms(params.secret_rooms, rng);
    (distances[boss] >= 2 && are_large_rooms_fights).then_some(layout)
}

/// The cells of each room. Merging may cost `spare_rooms` rooms, and leaves the start and the last cell alone.
fn merge_cells(cells: &[Cell], large: &LargeRooms, mut spare_rooms: usize, rng: &mut Rng) -> Vec<Vec<Cell>> {
    let mut unused: BTreeSet<Cell> = cells.iter().copied().collect();
    let mut rooms = Vec::new();
    for &cell in cells {
        if !unused.remove(&cell) {
            continue;
        }
        let is_free = |other: Cell| unused.contains(&other) && Some(&other) != cells.last();
        let mut room = if rooms.is_empty() { vec![cell] } else { large.pick_cells(cell, is_free, rng) };
        if room.len() - 1 > spare_rooms {
            room.truncate(1);
        }
        spare_rooms -= room.len() - 1;
        unused.retain(|other| !room.contains(other));
        rooms.push(room);
    }
    rooms
}

/// One link for each two rooms that touch.
fn links_between(rooms: &[Vec<Cell>]) -> Vec<[usize; 2]> {
    let cells =
        || rooms.iter().enumerate().flat_map(|(room, cells)| cells.iter().map(move |&cell| (cell, room)));
    let room_at: BTreeMap<Cell, usize> = cells().collect();
    let mut links = Vec::new();
    for (cell, room) in cells() {
        for side in [Side::South, Side::East] {
            if let Some(&neighbor) = room_at.get(&cell.neighbor(side))
                && neighbor != room
                && !links.contains(&[room, neighbor])
                && !links.contains(&[neighbor, room])
            {
                links.push([room, neighbor]);
            }
        }
    }
    links
}

/// Shifts the cells so that their lowest coordinates are 0, and returns the columns and rows that they span.
fn move_to_origin(cells: &mut [Cell]) -> Option<[u32; 2]> {
    let min_x = cells.iter().map(|cell| cell.x).min()?;
    let min_y = cells.iter().map(|cell| cell.y).min()?;
    for cell in cells.iter_mut() {
        cell.x -= min_x;
        cell.y -= min_y;
    }
    let max_x = cells.iter().map(|cell| cell.x).max()?;
    let max_y = cells.iter().map(|cell| cell.y).max()?;
    Some([max_x as u32 + 1, max_y as u32 + 1])
}
