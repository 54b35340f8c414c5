//! Enemies' bullets: how they move, how a pattern fires them, and how they are stored.
//!
//! | Module | Holds |
//! |---|---|
//! | `motion`, `single`, `steering` | One bullet, its step and its prediction |
//! | `script` | The interpreter of patterns, which emitters and bullets share |
//! | `pool` | All the bullets in the air |
//! | `emitter`, `trace` | A pattern that an enemy fires, or that is fired alone |

mod emitter;
mod hurtbox;
mod motion;
mod pool;
mod script;
mod single;
mod steering;
mod trace;

pub use emitter::PatternEmitter;
pub use hurtbox::{Contact, Hurtbox};
pub use motion::Motion;
pub use pool::{BulletFate, BulletPool, BulletSource, StageReport, Touch};
pub(crate) use pool::{LANES, Pack};
pub use script::{FiringSettings, Shooter, StageKind, StageRecord, Tell, TellKind};
pub use single::{Bullet, MovementType};
pub use trace::Trace;
