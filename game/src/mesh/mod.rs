//! Builds every mesh in the game: flat-shaded triangles with a colour at each vertex.
//!
//! The details of a mesh come from a seeded rng, so changing the order of its draws changes how things look.

mod bones;
mod boughs;
mod cells;
mod cliffs;
mod color;
mod detail;
mod flat_mesh;
mod form;
mod form_builder;
mod ground;
mod lamps;
mod metalwork;
mod noise;
mod palette;
mod plants;
mod primitives;
mod rock_ground;
mod rockwork;
mod runes;
mod shape_data;
mod stonework;
mod trees;
mod woodwork;

pub(crate) use boughs::add_bough;
pub(crate) use cells::{Bounds, CellMesh};
pub(crate) use cliffs::CliffBuilder;
pub(crate) use color::{DrawColor, SurfaceType};
pub(crate) use detail::Detail;
pub(crate) use flat_mesh::{Flame, FlatMesh, Occluder};
pub use form::{Form, Paint};
pub(crate) use ground::add_hazard_pool;
pub(crate) use lamps::Lamp;
pub(crate) use palette::{PIT_FILL_HEIGHT, Palette};
pub(crate) use primitives::{convex_parts, hull_points};
pub(crate) use runes::random_rune;
pub(crate) use shape_data::ShapeData;
pub(crate) use trees::{TreeDetail, add_tree};
