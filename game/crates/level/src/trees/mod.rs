//! Procedural trees, grown from an L-system.
//!
//! A style's rules rewrite a word of symbols (`grammar`). A turtle follows the word to place the joints of the
//! branches (`skeleton`), and tubes are wrapped round those (`bark_mesh`). A `bough` is a giant root or branch that can be
//! walked on.

mod bark_mesh;
mod bough;
mod grammar;
mod grow;
mod skeleton;
mod turtle;

pub use bark_mesh::BarkMesh;
pub(crate) use bough::check_bough_style;
pub use bough::{Bough, BoughRing, bough_error};
pub use grow::{grow, trunk_size};
pub use skeleton::{Joint, LeafCluster, Skeleton};
