//! The `crawler` generator: walkers leave the start side by side, and every cell they step on is a room.

use super::cells::{Cell, Cells};
use crate::dungeon::layout::Graph;
use ashroot_content::Crawler;
use ashroot_content::Side;
use ashroot_core::seed::Rng;
use std::{cmp::Reverse, collections::BTreeMap};

/// How many crawls one attempt makes to find enough rooms.
const CRAWLS: u32 = 30;

pub(super) fn with_more(params: &Crawler, rooms: i32) -> Crawler {
    // About two steps in three find a new cell.
    let steps = (rooms as f32 * 1.5 / params.walkers as f32) as i32;
    Crawler {
        steps: params.steps.saturating_add_signed(steps).clamp(2, 100),
        fewest_rooms: params.fewest_rooms.saturating_add_signed(rooms).max(3),
        ..*params
    }
}

pub(super) fn crawl(params: &Crawler, dice: &mut Rng) -> Result<Cells, String> {
    let Crawler { walkers, steps, fewest_rooms, .. } = params;
    let crawls = if *fewest_rooms > walkers * steps + 1 { 0 } else { CRAWLS };
    (0..crawls).find_map(|_| rooms_of(params, visit(params, dice), dice)).ok_or_else(|| {
        format!(
            "{walkers} walkers seldom or never find {fewest_rooms} rooms in {steps} steps; \
                 try more walkers, more steps or a lower fewest_rooms"
        )
    })
}

/// The cells stepped on, in the order they were first found.
fn visit(params: &Crawler, dice: &mut Rng) -> Vec<Cell> {
    let start = Cell { x: 0, y: 0 };
    let (mut walkers, mut found) = (vec![start; params.walkers as usize], BTreeMap::from([(start, 0)]));
    for _ in 0..params.steps {
        for walker in &mut walkers {
            *walker = walker.beside(dice.pick(&Side::ALL).copied().unwrap_or_default());
            let next = found.len();
            found.entry(*walker).or_insert(next);
        }
    }
    let mut cells: Vec<(Cell, usize)> = found.into_iter().collect();
    cells.sort_by_key(|cell| cell.1);
    cells.into_iter().map(|cell| cell.0).collect()
}

/// The boss has the furthest room, which no way to another can lead through.
fn rooms_of(params: &Crawler, mut cells: Vec<Cell>, dice: &mut Rng) -> Option<Cells> {
    if cells.len() < params.fewest_rooms as usize {
        return None;
    }
    let (left, top) = (cells.iter().map(|cell| cell.x).min()?, cells.iter().map(|cell| cell.y).min()?);
    cells.iter_mut().for_each(|cell| *cell = Cell { x: cell.x - left, y: cell.y - top });
    let index: BTreeMap<Cell, usize> = cells.iter().copied().zip(0..).collect();
    let touching = |(room, cell): (usize, &Cell)| {
        [Side::South, Side::East].map(|side| index.get(&cell.beside(side)).map(|&other| [room, other]))
    };
    let links: Vec<[usize; 2]> = cells.iter().enumerate().flat_map(touching).flatten().collect();
    let graph = Graph::new(cells.len(), links.iter().copied());
    let far = graph.distances(&[0]);
    let boss = (0..cells.len()).max_by_key(|&room| (far[room], Reverse(graph.doors(room))))?;
    let size = [cells.iter().map(|cell| cell.x).max()?, cells.iter().map(|cell| cell.y).max()?];
    let rooms = cells.into_iter().zip(graph.roles(0, boss, params.treasure_rooms)).collect();
    let mut cells = Cells { size: size.map(|last| last as u32 + 1), rooms, links };
    cells.hide_rooms(params.secret_rooms, dice);
    (far[boss] >= 2).then_some(cells)
}
