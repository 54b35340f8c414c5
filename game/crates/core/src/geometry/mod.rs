//! Convex solids, of which rooms are made.

mod planes;
mod solid;

pub use planes::{Plane, Planes, SweepMargin};
pub use solid::{Column, Solid};
