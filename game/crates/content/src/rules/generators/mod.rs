//! The five floor generators and their parameters. The generators themselves are in `ashroot-level`.

mod caves;
mod crawler;
mod grid;
mod halls;
mod set_field;
mod tiles;
mod trails;

pub use caves::{Caves, DepthScaling, Noise};
pub use crawler::Crawler;
pub use grid::Grid;
pub use halls::Halls;
pub use tiles::Tiles;
pub use trails::{Shapes, Trails, Walk, Winding};

use crate::prelude::*;
use set_field::set_field;

/// A way of laying out rooms, with its parameters.
#[derive(
    Clone,
    Debug,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumMessage,
)]
#[type_uuid(id = "c8b8ea09-cb75-4010-a178-46947e3ad94d")]
#[serde(deny_unknown_fields)]
#[strum(ascii_case_insensitive)]
pub enum Generator {
    /// Square rooms on a grid, found by a depth-first walk.
    Grid(Grid),
    /// Square rooms on a grid, left behind by several random walkers. It has loops.
    Crawler(Crawler),
    /// Scenes of any size, scattered through rock and joined by hallways.
    Halls(Halls),
    /// Rooms along winding corridors that can be walked without using one twice.
    Trails(Trails),
    /// Caverns in the parts of a rectangle that is split again and again.
    Caves(Caves),
}

impl Default for Generator {
    fn default() -> Self {
        Self::Grid(Grid::default())
    }
}

impl Generator {
    /// The generator's name as it is written on the command line.
    pub fn name(&self) -> String {
        self.as_ref().to_lowercase()
    }

    /// Sets a parameter by its name, as `--set` does. A dot reaches into a group, as in `winding.ratio`.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let owner = self.name();
        match self {
            Self::Grid(parameters) => set_field(parameters, &owner, name, value),
            Self::Crawler(parameters) => set_field(parameters, &owner, name, value),
            Self::Halls(parameters) => set_field(parameters, &owner, name, value),
            Self::Trails(parameters) => set_field(parameters, &owner, name, value),
            Self::Caves(parameters) => set_field(parameters, &owner, name, value),
        }
    }
}
