//! The balance lab. In an [`Experiment`] the bot plays whole runs and single fights, and each result is a [`Record`].
//! Records are collected in [`Results`], analysed into [`Findings`], and shown as text or as an HTML report.
//!
//! The lab uses only the public items of the rules, and knows nothing of the engine.

mod blind_spots;
mod estimate;
mod experiment;
mod exposure;
pub mod findings;
mod growth;
mod number_format;
mod playthrough;
mod record;
mod report;
mod results;
mod single_fight;
mod suggestion;
mod sweep;
mod trial;

pub use estimate::Estimate;
pub use experiment::{Experiment, ExperimentConfig, PoolUnderTest};
pub use findings::Findings;
pub use number_format::NumberFormat;
pub use record::{BotConfig, Record};
pub use report::{REPORT_TITLE, report};
pub use results::{LineError, MergeError, Results};
pub use sweep::sweep;
