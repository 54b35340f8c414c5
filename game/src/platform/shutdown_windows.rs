//! Hears of a closed console, a log-off and a shutdown, none of which winit reports.

use std::{
    ptr::{null, null_mut},
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};
use windows_sys::{
    Win32::{
        Foundation::{HWND, LPARAM, LRESULT, TRUE, WPARAM},
        System::{Console::SetConsoleCtrlHandler, LibraryLoader::GetModuleHandleW},
        UI::WindowsAndMessaging::{
            CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW,
            WM_ENDSESSION, WNDCLASSW,
        },
    },
    core::BOOL,
    w,
};

/// Windows ends the process as soon as a handler returns, and waits about this long for that.
const TIME_TO_SAVE: Duration = Duration::from_secs(5);

static IS_ASKED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// A flag that Ctrl+C, a closed console, a log-off and a shutdown set, so that the run can be saved first.
pub(crate) fn shutdown_flag() -> Arc<AtomicBool> {
    // SAFETY: the handler is a plain function, which lives as long as the process.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), TRUE) };
    std::thread::spawn(listen_for_end_of_session);
    IS_ASKED.clone()
}

/// The game saves and exits on its own thread meanwhile, which ends this one too.
fn ask_and_wait() {
    IS_ASKED.store(true, Ordering::Relaxed);
    std::thread::sleep(TIME_TO_SAVE);
}

extern "system" fn on_console_event(_event: u32) -> BOOL {
    ask_and_wait();
    TRUE
}

/// The end of a session is told only to top-level windows, so this keeps a hidden one.
fn listen_for_end_of_session() {
    // SAFETY: every pointer is null where that is allowed, a static string, or of a local that outlives its call.
    unsafe {
        let (name, module) = (w!("AshrootShutdown"), GetModuleHandleW(null()));
        RegisterClassW(&WNDCLASSW {
            lpfnWndProc: Some(on_message),
            hInstance: module,
            lpszClassName: name,
            ..WNDCLASSW::default()
        });
        CreateWindowExW(0, name, name, 0, 0, 0, 0, 0, null_mut(), null_mut(), module, null());
        let mut message = MSG::default();
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

extern "system" fn on_message(window: HWND, message: u32, is_ending: WPARAM, detail: LPARAM) -> LRESULT {
    if message == WM_ENDSESSION && is_ending != 0 {
        ask_and_wait();
    }
    // SAFETY: these are the arguments that Windows has just passed.
    unsafe { DefWindowProcW(window, message, is_ending, detail) }
}
