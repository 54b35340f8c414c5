//! Convex solids, of which rooms are made.

mod planes;
mod solid;

pub use planes::{CurvedSweep, Plane, Planes};
pub use solid::{Column, Solid};
