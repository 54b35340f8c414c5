//! Hears of the signals that ask a process to end.

use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
    flag,
};
use std::sync::{Arc, atomic::AtomicBool};

/// A flag that Ctrl+C, `kill`, a closed terminal and a shutdown set, so that the run can be saved first.
///
/// Only a second Ctrl+C ends the game at once. The others come in pairs unasked: a shell passes on the hangup
/// that the kernel has sent already, and systemd follows SIGTERM with SIGHUP.
pub(crate) fn shutdown_flag() -> Arc<AtomicBool> {
    let [is_asked, is_interrupted] = [(); 2].map(|()| Arc::<AtomicBool>::default());
    // Without a handler the game still plays, and has its last save.
    let _ = flag::register_conditional_default(SIGINT, is_interrupted.clone());
    let _ = flag::register(SIGINT, is_interrupted);
    for signal in [SIGINT, SIGTERM, SIGQUIT].into_iter().chain((!is_under_nohup()).then_some(SIGHUP)) {
        let _ = flag::register(signal, is_asked.clone());
    }
    is_asked
}

/// Whether the game was started so as to outlive its terminal.
fn is_under_nohup() -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only reads the present one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
