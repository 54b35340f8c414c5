//! What the player is shown of danger, and the rule that nothing hurts unshown.
//!
//! Whatever can hurt has a [`ThreatId`] id, is reported with [`Event::ThreatShown`](crate::run::Event::ThreatShown) while
//! it is in the [`Frustum`] or on the [`ThreatRing`], and hurts only through `State::strike`.

mod audit;
mod course;
mod ring;
mod shoulder;
mod view;

pub(crate) use audit::Audit;
pub(crate) use course::Course;
pub use ring::{LOOKAHEAD_SECONDS, ThreatRing, ThreatMark, WindUpMark};
pub(crate) use shoulder::under_crosshair;
pub use shoulder::{CameraBoom, longest_camera_boom};
pub use view::{FieldOfView, Frustum};

use crate::time::Ticks;
use serde::{Deserialize, Serialize};

/// Nothing hurts until it has been in view or on the ring for this long: 0.4 s.
pub const MIN_WARNING: Ticks = Ticks(24);

