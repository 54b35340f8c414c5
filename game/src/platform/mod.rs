//! Code for each operating system, for what the engine does not do: shutdown requests and vsync.
//!
//! All of the game's `unsafe` code is here.

#[cfg_attr(unix, path = "shutdown_unix.rs")]
#[cfg_attr(windows, path = "shutdown_windows.rs")]
mod shutdown;
mod vsync;

pub(crate) use shutdown::shutdown_flag;
pub(crate) use vsync::set_vsync;
