//! Sandboxes, which try one piece of content by itself, and the tutorial. The rules are the game's own; only the
//! content is cut down.

mod augment_spec;
mod damage_meter;
mod dummy_run;
mod fight;
mod setup;
mod storm;
mod subject;
mod tutorial;

pub use augment_spec::AugmentSpec;
pub use damage_meter::DamageMeter;
pub(crate) use dummy_run::DummyRunTemplate;
pub use dummy_run::{Dummy, DummyRun};
pub use fight::{MAX_FIGHT_ENEMIES, start_fight};
pub use setup::Sandbox;
pub use storm::BulletStorm;
pub use subject::{Subject, YARD_ID};
pub use tutorial::Tutorial;
