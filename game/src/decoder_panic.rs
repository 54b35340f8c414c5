//! Turns a panic in one of the engine's decoders into a result.
//!
//! Fyrox panics on some damaged scenes and sound files, and offers no way to check a file first. The caller reports
//! such a file with an error of its own, so the panic's message is not printed. No other panic is affected.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

thread_local!(static IS_DECODING: Cell<bool> = const { Cell::new(false) });

/// What `decode` returns, or `None` if it panics.
pub(crate) fn catch_decoder_panic<T>(decode: impl FnOnce() -> T) -> Option<T> {
    static INSTALL_HOOK: Once = Once::new();
    INSTALL_HOOK.call_once(|| {
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_DECODING.get() {
                print_panic(info);
            }
        }));
    });
    IS_DECODING.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(decode));
    IS_DECODING.set(false);
    result.ok()
}
