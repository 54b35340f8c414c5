//! The names of the screens that can have the input.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ScreenName {
    Title,
    Playing,
    Paused,
    Map,
    Console,
    Death,
    Victory,
    Journal,
    /// A replay, or a death review.
    Replay,
    Settings,
    /// The screen that measures the sound delay.
    Calibration,
    Mods,
    /// The pictures that tell the end of a Saga.
    Ending,
    Credits,
}
