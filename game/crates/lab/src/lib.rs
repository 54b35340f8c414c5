//! The balance lab. The bot plays runs and fights; what came of them is kept as [`Record`]s, which add up to
//! [`Findings`] and a report.
//!
//! It reaches the rules only through their public items, and knows nothing of the engine.

mod bout;
mod estimate;
mod experiment;
pub mod findings;
mod playthrough;
mod record;
mod report;
mod results;
mod suggestion;
mod sweep;

pub use estimate::{Estimate, Unit};
pub use experiment::{Design, Experiment, Subject};
pub use findings::Findings;
pub use record::{Player, Record};
pub use report::{REPORT_TITLE, report};
pub use results::{Misfit, Results};
pub use sweep::sweep;
