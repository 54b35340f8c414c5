//! Procedural trees, grown from an L-system.
//!
//! A style's rules rewrite a word of symbols (`grammar`). A turtle follows the word to place the joints of the
//! branches (`skeleton`), and tubes are wrapped round those (`bark_mesh`).

mod bark_mesh;
mod grammar;
mod grow;
mod skeleton;

pub use bark_mesh::BarkMesh;
pub use grow::{grow, trunk_size};
pub use skeleton::{Joint, LeafCluster, Skeleton};
