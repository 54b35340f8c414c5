//! Sandboxes, which try one piece of content by itself, and the tutorial. The rules are the game's own; only the
//! content is cut down.

mod augment_spec;
mod damage_meter;
mod dummy_run;
mod setup;
mod storm;
mod subject;
mod tutorial;

pub use augment_spec::Roll;
pub use damage_meter::Meter;
pub(crate) use dummy_run::DummyRunTemplate;
pub use dummy_run::{Dummy, Rehearsal};
pub use setup::Tryout;
pub use storm::Storm;
pub use subject::{Subject, YARD};
pub use tutorial::Tutorial;
