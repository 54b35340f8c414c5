//! What is stored with a run besides its recording.

use crate::run_recap::RunRecap;
use ashroot_bot::bot::Bot;
use ashroot_core::seed::Seed;
use ashroot_sim::{observers::Discoveries, run::Carryover};
use jiff::{Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};
use std::{
    fmt,
    sync::atomic::{AtomicU32, Ordering},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RunMeta {
    pub id: RunId,
    pub origin: SeedOrigin,
    pub carryover: Carryover,
    pub discoveries: Discoveries,
    pub recap: RunRecap,
    /// The bot that plays the run, as it is after the last tick.
    pub bot: Option<Bot>,
}

/// Tells one run from all others, and names its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunId {
    /// When the run began, in seconds since 1970.
    began: i64,
    /// The id of the process that began the run.
    process: u32,
    /// How many runs that process had begun before.
    number: u32,
}

/// Where a run's seed came from. Only a run with a random seed has a carryover from earlier runs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeedOrigin {
    Random,
    /// The text that the player typed.
    Typed(String),
    /// The UTC date, such as `2026-12-27`.
    Daily(String),
}

impl RunMeta {
    /// The metadata of a run that begins now.
    pub fn new(origin: SeedOrigin, carryover: Carryover) -> Self {
        let id = RunId::new(Timestamp::now().as_second());
        Self {
            id,
            origin,
            carryover,
            discoveries: Discoveries::default(),
            recap: RunRecap::default(),
            bot: None,
        }
    }
}

impl RunId {
    /// A new id for a run that began at the same time.
    pub(crate) fn fork(self) -> Self {
        Self::new(self.began)
    }

    /// When the run began, by the player's clock.
    pub fn local_start_time(self) -> String {
        self.start_time().to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
    }

    fn new(began: i64) -> Self {
        static RUNS_BEGUN: AtomicU32 = AtomicU32::new(0);
        Self { began, process: std::process::id(), number: RUNS_BEGUN.fetch_add(1, Ordering::Relaxed) }
    }

    fn start_time(self) -> Timestamp {
        Timestamp::from_second(self.began).unwrap_or_default()
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}-{}", self.start_time().strftime("%Y-%m-%d-%H%M%S"), self.process, self.number)
    }
}

impl SeedOrigin {
    pub fn today() -> Self {
        Self::daily(Timestamp::now().as_second())
    }

    /// The daily seed for a time, which is given in seconds since 1970.
    pub fn daily(second: i64) -> Self {
        Self::Daily(Timestamp::from_second(second).unwrap_or_default().strftime("%Y-%m-%d").to_string())
    }

    /// The text that gives the same seed when it is typed. A random seed has none.
    pub fn text(&self) -> Option<String> {
        match self {
            Self::Random => None,
            Self::Typed(text) => Some(text.trim().to_owned()),
            Self::Daily(date) => Some(format!("daily {date}")),
        }
    }

    pub fn seed(&self) -> Option<Seed> {
        self.text()?.parse().ok()
    }
}
