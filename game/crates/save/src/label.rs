//! What is kept with a run besides its recording.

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
pub struct Label {
    pub id: RunId,
    pub origin: Origin,
    pub bequest: Carryover,
    pub chronicle: Discoveries,
    /// The bot that plays it, as it is after the last tick.
    pub bot: Option<Bot>,
}

/// Tells one run from all others, and names its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunId {
    /// Seconds since 1970.
    began: i64,
    /// The process, and how many runs it had begun.
    process: u32,
    number: u32,
}

/// Where a run's seed came from. Only a run on a random one takes anything over from earlier runs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Random,
    /// As it was typed.
    Typed(String),
    /// The UTC date, such as `2026-12-27`.
    Daily(String),
}

impl Label {
    /// Of a run that begins now.
    pub fn new(origin: Origin, bequest: Carryover) -> Self {
        let id = RunId::new(Timestamp::now().as_second());
        Self { id, origin, bequest, chronicle: Discoveries::default(), bot: None }
    }
}

impl RunId {
    /// Another id, of a run that began at the same time.
    pub(crate) fn fork(self) -> Self {
        Self::new(self.began)
    }

    /// When the run began, by the player's clock.
    pub fn when(self) -> String {
        self.moment().to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
    }

    fn new(began: i64) -> Self {
        static BEGUN: AtomicU32 = AtomicU32::new(0);
        Self { began, process: std::process::id(), number: BEGUN.fetch_add(1, Ordering::Relaxed) }
    }

    fn moment(self) -> Timestamp {
        Timestamp::from_second(self.began).unwrap_or_default()
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}-{}", self.moment().strftime("%Y-%m-%d-%H%M%S"), self.process, self.number)
    }
}

impl Origin {
    pub fn today() -> Self {
        Self::daily(Timestamp::now().as_second())
    }

    /// That of the UTC day on which a second since 1970 falls.
    pub fn daily(second: i64) -> Self {
        Self::Daily(Timestamp::from_second(second).unwrap_or_default().strftime("%Y-%m-%d").to_string())
    }

    /// What to type for the same seed; none for a random one.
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
