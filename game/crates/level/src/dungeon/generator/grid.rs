//! The `grid` generator: which cells hold rooms, and of what kind.
//!
//! A depth-first walk leaves the centre. It never takes a cell that touches a second room, so the
//! rooms form a tree and every shared wall has a door. Left alone it would make one long snake,
//! so a room half the room count from the start adds nothing, which sends the walk back to branch.

use super::cells::{Cell, Cells};
use ashroot_content::Grid;
use ashroot_content::{RoomKind, Side};
use ashroot_core::seed::{Rng, Seed};
use std::collections::BTreeSet;

/// How many walks are tried before the parameters are called impossible.
const WALKS: u32 = 2000;
/// With this many successes among them, about one seed in a billion finds none.
const PROOFS: usize = 20;
/// The start, one fight and three end rooms.
const FEWEST_ROOMS: u32 = 5;
/// The boss's, and two treasure rooms.
const FEWEST_END_ROOMS: usize = 3;

/// A room that the walk has found.
struct Found {
    cell: Cell,
    parent: usize,
    doors_from_start: u32,
}

pub(super) fn with_more(params: &Grid, rooms: i32) -> Grid {
    Grid { rooms: params.rooms.saturating_add_signed(rooms).max(FEWEST_ROOMS), ..*params }
}

/// Fails unless walks succeed so often that no seed can be expected to run out of them.
pub(super) fn prove(params: &Grid) -> Result<(), String> {
    layouts(params, &mut Seed(0).rng()).nth(PROOFS - 1).map(drop).ok_or_else(|| complaint(params, "too few"))
}

pub(super) fn lay_out(params: &Grid, dice: &mut Rng) -> Result<Cells, String> {
    let mut cells = layouts(params, dice).next().ok_or_else(|| complaint(params, "none"))?;
    cells.hide_rooms(params.secret_rooms, dice);
    Ok(cells)
}

fn layouts(params: &Grid, dice: &mut Rng) -> impl Iterator<Item = Cells> {
    let walks = (0..if params.rooms <= capacity(params) { WALKS } else { 0 }).map(|_| walk(params, dice));
    walks.filter(|found| found.len() == params.rooms as usize).filter_map(|found| cast_roles(params, &found))
}

/// The most rooms that could form a tree: each cell left empty breaks at most four of the grid's joints.
fn capacity(params: &Grid) -> u32 {
    (2 * params.width * params.height + params.width + params.height - 1) / 3
}

fn complaint(params: &Grid, how_many: &str) -> String {
    let Grid { width, height, rooms, skip_chance, .. } = params;
    if *rooms > capacity(params) {
        let (cells, most) = (width * height, capacity(params));
        return format!(
            "{rooms} rooms do not fit on a {width}x{height} grid: of its {cells} cells, at most {most} can be rooms"
        );
    }
    let skips = if *skip_chance > 0.0 { ", a lower skip_chance" } else { "" };
    format!(
        "{how_many} of {WALKS} walks found {rooms} rooms with {FEWEST_END_ROOMS} end rooms on a {width}x{height} grid \
             at skip_chance {skip_chance}; try fewer rooms{skips} or a larger grid"
    )
}

fn walk(params: &Grid, dice: &mut Rng) -> Vec<Found> {
    let start = Cell { x: params.width as i32 / 2, y: params.height as i32 / 2 };
    let mut found = vec![Found { cell: start, parent: 0, doors_from_start: 0 }];
    let mut taken = vec![false; ((params.width + 4) * (params.height + 4)) as usize];
    taken[index(params, start)] = true;
    let mut trail = vec![0];
    while found.len() < params.rooms as usize
        && let Some(&here) = trail.last()
    {
        let Found { cell, doors_from_start, .. } = found[here];
        let may_grow = doors_from_start < params.rooms / 2;
        match may_grow.then(|| next_cell(params, cell, &taken, dice)).flatten() {
            Some(cell) => {
                taken[index(params, cell)] = true;
                trail.push(found.len());
                found.push(Found { cell, parent: here, doors_from_start: doors_from_start + 1 });
            }
            None => trail.truncate(trail.len() - 1),
        }
    }
    found
}

/// In a table with a rim of two cells, since the walk looks beside the cells beyond the edge.
fn index(params: &Grid, cell: Cell) -> usize {
    ((cell.y + 2) * (params.width as i32 + 4) + cell.x + 2) as usize
}

fn next_cell(params: &Grid, from: Cell, taken: &[bool], dice: &mut Rng) -> Option<Cell> {
    let mut sides = Side::ALL;
    dice.shuffle(&mut sides);
    sides.into_iter().map(|side| from.beside(side)).find(|&cell| {
        let touched = Side::ALL.iter().filter(|&&side| taken[index(params, cell.beside(side))]).count();
        (0..params.width as i32).contains(&cell.x)
            && (0..params.height as i32).contains(&cell.y)
            && !taken[index(params, cell)]
            && touched == 1
            && !dice.chance(params.skip_chance)
    })
}

/// Gives each room its kind; none if the walk has too few end rooms or no place for the boss.
fn cast_roles(params: &Grid, found: &[Found]) -> Option<Cells> {
    let parents: BTreeSet<usize> = found.iter().map(|room| room.parent).collect();
    let ends: Vec<usize> = (1..found.len()).filter(|index| !parents.contains(index)).collect();
    let boss = *ends.iter().max_by_key(|&&index| found[index].doors_from_start)?;
    if ends.len() < FEWEST_END_ROOMS || found[boss].doors_from_start < 2 {
        return None;
    }
    let kind = |index| match index {
        0 => RoomKind::Start,
        _ if index == boss => RoomKind::Boss,
        _ if ends.contains(&index) => RoomKind::Treasure,
        _ => RoomKind::Combat,
    };
    Some(Cells {
        size: [params.width, params.height],
        rooms: found.iter().enumerate().map(|(index, room)| (room.cell, kind(index))).collect(),
        links: (1..found.len()).map(|index| [found[index].parent, index]).collect(),
    })
}
