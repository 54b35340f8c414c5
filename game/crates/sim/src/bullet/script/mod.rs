//! The interpreter of patterns. An emitter and a bullet with stages each have a [`Script`], and run it alike.

mod actor;
mod changes;
mod firing;
mod formation;
mod group;
mod log;
mod muzzle;
mod run;
mod state;
mod tell;
mod thread;
mod volley;

pub use actor::Shooter;
pub(super) use actor::{Actor, Launch};
pub use firing::FiringSettings;
pub(super) use firing::{Budget, Firing, MAX_STAGE_TIME};
pub use log::{StageKind, StageRecord};
pub(super) use run::ScriptStatus;
pub(super) use state::Script;
pub use tell::{Tell, TellKind};
