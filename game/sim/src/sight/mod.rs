//! What the player is shown of danger, and the rule that nothing hurts unshown.
//!
//! Whatever can hurt has a [`Danger`] id, is reported with [`Event::Shown`](crate::run::Event::Shown) while
//! it is in the [`View`] or on the [`Ring`], and hurts only through `State::strike`.

mod audit;
mod course;
mod ring;
mod shoulder;
mod view;

pub(crate) use audit::Audit;
pub(crate) use course::Course;
pub use ring::{HORIZON, Ring, Threat, WindUp};
pub(crate) use shoulder::under_crosshair;
pub use shoulder::{Boom, room_behind};
pub use view::{Cone, View};

use crate::time::Ticks;
use serde::{Deserialize, Serialize};

/// Nothing hurts until it has been in view or on the ring for this long: 0.4 s.
pub const WARNING: Ticks = Ticks(24);

/// Tells one thing that can hurt from all others of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Danger(pub(crate) u32);
