//! The subcommands of `ashroot`. Each module has a `run` function.

pub mod augments;
pub mod balance;
pub mod check;
pub mod floor;
pub mod import;
pub mod language;
pub mod patterns;
pub mod play;
pub mod profile;
pub mod replay;
pub mod screenshot;
pub mod simulate;
pub mod story;
pub mod trace;
