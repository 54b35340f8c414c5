//! Detects a closed console, a log-off and a shutdown, none of which winit reports.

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

static SHUTDOWN_REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// A flag that Ctrl+C, a closed console, a log-off and a shutdown set, so that the run can be saved first.
pub(crate) fn shutdown_flag() -> Arc<AtomicBool> {
    // SAFETY: the handler is a plain function, which lives as long as the process.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), TRUE) };
    std::thread::spawn(listen_for_end_of_session);
    SHUTDOWN_REQUESTED.clone()
}

/// While this thread waits, the main thread saves and exits, which ends the whole process.
fn request_shutdown_and_wait() {
    SHUTDOWN_REQUESTED.store(true, Ordering::Relaxed);
    std::thread::sleep(TIME_TO_SAVE);
}

extern "system" fn on_console_event(_event: u32) -> BOOL {
    request_shutdown_and_wait();
    TRUE
}

/// Windows reports a log-off or a shutdown only to top-level windows, so this creates a hidden one.
fn listen_for_end_of_session() {
    // SAFETY: every pointer is null where that is allowed, a static string, or of a local that outlives its call.
    unsafe {
        let name = w!("AshrootShutdown");
        let module = GetModuleHandleW(null());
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
        request_shutdown_and_wait();
    }
    // SAFETY: these are the arguments that Windows has just passed.
    unsafe { DefWindowProcW(window, message, is_ending, detail) }
}
