//! Turns vsync on and off.
//!
//! Fyrox can only request vsync at startup. Not requesting it does not turn it off, since drivers have it on by default.

use libloading::Library;
use std::ffi::{c_int, c_void};

/// Sets whether the frames of this thread's OpenGL context wait for the display. Returns whether the driver
/// allowed that.
pub(crate) fn set_vsync(is_on: bool) -> bool {
    set_swap_interval(is_on.into()) == Some(true)
}

/// The engine has created its context with either GLX or EGL.
#[cfg(all(unix, not(target_os = "macos")))]
fn set_swap_interval(interval: c_int) -> Option<bool> {
    set_glx_swap_interval(interval).or_else(|| set_egl_swap_interval(interval))
}

/// Returns `None` unless the current context is a GLX one.
#[cfg(all(unix, not(target_os = "macos")))]
fn set_glx_swap_interval(interval: c_int) -> Option<bool> {
    use std::ffi::{CStr, c_char, c_ulong};
    type Display = *mut c_void;
    type SwapInterval = unsafe extern "C" fn(Display, c_ulong, c_int);
    // SAFETY: the signatures are those of glx.h, and the handles those of the context that is current. The
    // extension is called only if the driver lists it.
    unsafe {
        let glx = Library::new("libGL.so.1").ok()?;
        let display = glx.get::<unsafe extern "C" fn() -> Display>(b"glXGetCurrentDisplay").ok()?();
        let drawable = glx.get::<unsafe extern "C" fn() -> c_ulong>(b"glXGetCurrentDrawable").ok()?();
        if display.is_null() || drawable == 0 {
            return None;
        }
        let query_extensions =
            glx.get::<unsafe extern "C" fn(Display, c_int) -> *const c_char>(b"glXQueryExtensionsString");
        let extensions = query_extensions.ok()?(display, 0);
        if extensions.is_null()
            || !CStr::from_ptr(extensions).to_string_lossy().contains("GLX_EXT_swap_control")
        {
            return Some(false);
        }
        let get_proc_address =
            glx.get::<unsafe extern "C" fn(*const c_char) -> Option<SwapInterval>>(b"glXGetProcAddress");
        get_proc_address.ok()?(c"glXSwapIntervalEXT".as_ptr())?(display, drawable, interval);
        Some(true)
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
fn set_egl_swap_interval(interval: c_int) -> Option<bool> {
    // SAFETY: the signatures are those of egl.h. Without a current display the second call only fails.
    unsafe {
        let egl = Library::new("libEGL.so.1").ok()?;
        let display = egl.get::<unsafe extern "C" fn() -> *mut c_void>(b"eglGetCurrentDisplay").ok()?();
        let swap_interval =
            egl.get::<unsafe extern "C" fn(*mut c_void, c_int) -> u32>(b"eglSwapInterval").ok()?;
        Some(swap_interval(display, interval) != 0)
    }
}

#[cfg(windows)]
fn set_swap_interval(interval: c_int) -> Option<bool> {
    type SwapInterval = unsafe extern "system" fn(c_int) -> c_int;
    type GetProcAddress = unsafe extern "system" fn(*const c_void) -> Option<SwapInterval>;
    // SAFETY: the signatures are those of wingdi.h and wglext.h. A driver without the extension returns null.
    unsafe {
        let wgl = Library::new("opengl32.dll").ok()?;
        let swap_interval =
            wgl.get::<GetProcAddress>(b"wglGetProcAddress").ok()?(c"wglSwapIntervalEXT".as_ptr().cast())?;
        Some(swap_interval(interval) != 0)
    }
}

#[cfg(target_os = "macos")]
fn set_swap_interval(interval: c_int) -> Option<bool> {
    /// `kCGLCPSwapInterval`
    const SWAP_INTERVAL: c_int = 222;
    type SetParameter = unsafe extern "C" fn(*mut c_void, c_int, *const c_int) -> c_int;
    // SAFETY: the signatures are those of OpenGL.h. Without a current context the second call only fails.
    unsafe {
        let cgl = Library::new("/System/Library/Frameworks/OpenGL.framework/OpenGL").ok()?;
        let context = cgl.get::<unsafe extern "C" fn() -> *mut c_void>(b"CGLGetCurrentContext").ok()?();
        Some(cgl.get::<SetParameter>(b"CGLSetParameter").ok()?(context, SWAP_INTERVAL, &interval) == 0)
    }
}
