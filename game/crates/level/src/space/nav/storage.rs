//! The nav grid as a save stores it. A floor has tens of thousands of nodes, so each is three small numbers.

use super::{
    grid::{NavGrid, NavNode, OffMeshLink, Reachability, Traversal},
    tile::{Tile, TileArea},
};
use serde::{Deserialize, Serialize};

/// No floor has more tiles than this, or any that is further from the origin.
const MAX_TILES: usize = 1 << 26;
const MAX_COORDINATE: u32 = 1 << 20;

/// A node's flags: four bits of open sides, two of reachability, one of clearance and four of sides with a pit.
const SIDES_MASK: u16 = 0b1111;
const REACHABILITY_SHIFT: u16 = 4;
const CLEARANCE_FLAG: u16 = 1 << 6;
const PIT_SIDES_SHIFT: u16 = 7;
const REACHABILITIES: [Reachability; 4] =
    [Reachability::Walking, Reachability::Jumping, Reachability::Riding, Reachability::Pit];

#[derive(Serialize, Deserialize)]
pub(super) struct StoredNavGrid {
    area: TileArea,
    /// How many tiles each node comes after the one before it, its height, and its flags.
    nodes: Vec<(u32, f32, u16)>,
    links: Vec<(u32, u32, Traversal)>,
}

impl From<NavGrid> for StoredNavGrid {
    fn from(grid: NavGrid) -> Self {
        let mut last_tile = 0;
        let nodes = grid.nodes.iter().map(|node| {
            let tile = grid.area.index(Tile::at(node.position)).unwrap_or(last_tile);
            let flags = u16::from(node.open_sides)
                | (node.reachability as u16) << REACHABILITY_SHIFT
                | if node.has_clearance { CLEARANCE_FLAG } else { 0 }
                | u16::from(node.pit_sides) << PIT_SIDES_SHIFT;
            ((tile - std::mem::replace(&mut last_tile, tile)) as u32, node.position.y, flags)
        });
        let links = grid.links.iter().map(|link| (link.from, link.to, link.traversal));
        Self { area: grid.area, nodes: nodes.collect(), links: links.collect() }
    }
}

impl TryFrom<StoredNavGrid> for NavGrid {
    type Error = &'static str;

    fn try_from(
        StoredNavGrid { area, nodes: stored_nodes, links }: StoredNavGrid,
    ) -> Result<Self, Self::Error> {
        let numbers = [area.origin.x, area.origin.z, area.columns, area.rows];
        if numbers.iter().any(|number| number.unsigned_abs() > MAX_COORDINATE)
            || area.columns.min(area.rows) < 0
            || u64::from(area.columns as u32) * u64::from(area.rows as u32) > MAX_TILES as u64
        {
            return Err("a nav grid has an impossible size");
        }

        let mut tile = 0_u32;
        let mut nodes = Vec::new();
        for (tiles_after_last, height, flags) in stored_nodes {
            tile = tile.saturating_add(tiles_after_last);
            if tile as usize >= area.tile_count() {
                return Err("a nav grid has ground outside itself");
            }
            nodes.push(NavNode {
                position: area.tile(tile).center(height),
                reachability: REACHABILITIES[usize::from(flags >> REACHABILITY_SHIFT & 0b11)],
                has_clearance: flags & CLEARANCE_FLAG != 0,
                open_sides: (flags & SIDES_MASK) as u8,
                pit_sides: (flags >> PIT_SIDES_SHIFT & SIDES_MASK) as u8,
            });
        }

        if links.iter().any(|&(from, to, _)| from.max(to) as usize >= nodes.len()) {
            return Err("a nav grid has a link that leads nowhere");
        }
        let links = links.into_iter().map(|(from, to, traversal)| OffMeshLink { from, to, traversal });
        Ok(Self::from_parts(area, nodes, links.collect()))
    }
}
