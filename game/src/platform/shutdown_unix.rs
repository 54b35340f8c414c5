//! Handles the signals that ask a process to end.

use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
    flag,
};
use std::sync::{Arc, atomic::AtomicBool};

/// A flag that Ctrl+C, `kill`, a closed terminal and a shutdown set, so that the run can be saved first.
///
/// Only a second Ctrl+C ends the game at once. The other signals often arrive twice: a shell passes on the
/// hangup that the kernel has sent already, and systemd follows SIGTERM with SIGHUP.
pub(crate) fn shutdown_flag() -> Arc<AtomicBool> {
    let shutdown_requested = Arc::new(AtomicBool::new(false));
    let was_interrupted = Arc::new(AtomicBool::new(false));
    // Errors are ignored: without a handler the game still plays, and its last autosave remains.
    let _ = flag::register_conditional_default(SIGINT, was_interrupted.clone());
    let _ = flag::register(SIGINT, was_interrupted);
    let mut signals = vec![SIGINT, SIGTERM, SIGQUIT];
    if !is_under_nohup() {
        signals.push(SIGHUP);
    }
    for signal in signals {
        let _ = flag::register(signal, shutdown_requested.clone());
    }
    shutdown_requested
}

/// Whether the game was started so as to outlive its terminal.
fn is_under_nohup() -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only reads the present one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
