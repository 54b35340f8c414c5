//! Navigation. The nav grid cuts a floor into tiles of one metre, and has a node for each level of ground on a tile.
//! Walking joins a node to its neighbours, and off-mesh links join it to those that take a jump, a drop or a ride.

mod builder;
mod grid;
mod links;
mod pits;
mod reachability;
mod route;
mod storage;
mod tile;

pub use builder::{NavWorld, Ride, RideStop};
pub use grid::{NavGrid, NavNode, Reachability, Traversal};
pub use route::{Agility, Route, Step};
pub use tile::Tile;
