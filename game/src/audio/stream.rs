//! Plays the mixer on the system's default sound device, in the format that the system prefers.

use super::{mixer::Mixer, resampler::Resampler, voice::Stereo};
use cpal::{
    BufferSize, Data, Device, FromSample, I24, OutputCallbackInfo, SampleFormat, SizedSample, Stream,
    StreamConfig, StreamError, SupportedStreamConfig, U24,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
        mpsc::channel,
    },
    thread,
    time::Duration,
};

/// A longer output delay than this is taken for a driver's mistake.
const MAX_LATENCY: Duration = Duration::from_millis(500);
/// cpal's ALSA thread reports a lost device in an endless loop, so it is made to sleep this long after each report.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(10);

/// A buffer of fewer frames than this, about 6 ms, would run dry whenever the game is busy.
const MIN_BUFFER_FRAMES: usize = 256;
/// What is asked for in place of a buffer that is too small.
const FALLBACK_BUFFER_FRAMES: u32 = 512;
/// How long a device may take to ask for its first buffer.
const PROBE_TIMEOUT: Duration = Duration::from_millis(500);

/// A device that is playing. It stops when this is dropped.
pub(super) struct OpenStream {
    _stream: Stream,
    buffers_filled: Arc<AtomicU64>,
}

impl OpenStream {
    /// Returns `None` if there is no usable device. `on_error` is called on the device's thread.
    pub fn open(mixer: &Arc<Mutex<Mixer>>, on_error: impl Fn() + Send + 'static) -> Option<Self> {
        #[cfg(target_os = "linux")]
        silence_alsa_on_this_thread();

        let device = cpal::default_host().default_output_device()?;
        let preferred = device.default_output_config().ok()?;
        let build = match preferred.sample_format() {
            SampleFormat::F32 => Self::build::<f32>,
            SampleFormat::F64 => Self::build::<f64>,
            SampleFormat::I8 => Self::build::<i8>,
            SampleFormat::I16 => Self::build::<i16>,
            SampleFormat::I24 => Self::build::<I24>,
            SampleFormat::I32 => Self::build::<i32>,
            SampleFormat::U8 => Self::build::<u8>,
            SampleFormat::U16 => Self::build::<u16>,
            SampleFormat::U24 => Self::build::<U24>,
            SampleFormat::U32 => Self::build::<u32>,
            _ => return None,
        };
        let mut config = preferred.config();
        // Where ALSA has no preference of its own, it picks the smallest buffer possible, which can be one frame.
        if cfg!(target_os = "linux")
            && default_buffer_frames(&device, &preferred).is_some_and(|frames| frames < MIN_BUFFER_FRAMES)
        {
            config.buffer_size = BufferSize::Fixed(FALLBACK_BUFFER_FRAMES);
        }
        build(&device, &config, mixer.clone(), on_error)
    }

    /// How many buffers the device has asked for. The count stops rising when the device is lost.
    pub fn buffers_filled(&self) -> u64 {
        self.buffers_filled.load(Ordering::Relaxed)
    }

    fn build<T: SizedSample + FromSample<f32>>(
        device: &Device,
        config: &StreamConfig,
        mixer: Arc<Mutex<Mixer>>,
        on_error: impl Fn() + Send + 'static,
    ) -> Option<Self> {
        let channels = usize::from(config.channels);
        let mut resampler = Resampler::new(Mixer::SAMPLE_RATE, config.sample_rate);
        let buffers_filled = Arc::new(AtomicU64::new(0));
        let counter = buffers_filled.clone();
        let fill_buffer = move |buffer: &mut [T], info: &OutputCallbackInfo| {
            let frames = resampler.resample(buffer.len() / channels, |mix| {
                tinyaudio::render_engine_sound(mix);
                // Other threads take this lock only while no stream is playing.
                if let Ok(mut mixer) = mixer.lock() {
                    mixer.latency_seconds = latency(info).as_secs_f32();
                    mixer.add_to(mix);
                }
            });
            for (device_frame, &frame) in buffer.chunks_exact_mut(channels).zip(frames) {
                write_frame(device_frame, frame);
            }
            counter.fetch_add(1, Ordering::Relaxed);
        };
        let report_error = move |error: StreamError| {
            // cpal recovers from an underrun by itself.
            if !matches!(error, StreamError::BufferUnderrun) {
                #[cfg(target_os = "linux")]
                silence_alsa_on_this_thread();
                on_error();
                thread::sleep(PAUSE_AFTER_ERROR);
            }
        };
        let stream = device.build_output_stream(config, fill_buffer, report_error, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, buffers_filled })
    }
}

/// Plays silence for a moment, to learn the size of the buffer that the system chooses. cpal has no way to ask.
fn default_buffer_frames(device: &Device, config: &SupportedStreamConfig) -> Option<usize> {
    let (sender, receiver) = channel();
    let report_size = move |buffer: &mut Data, _: &OutputCallbackInfo| {
        let _ = sender.send(buffer.len());
    };
    let ignore_error = |_| thread::sleep(PAUSE_AFTER_ERROR);
    let stream = device
        .build_output_stream_raw(&config.config(), config.sample_format(), report_size, ignore_error, None)
        .ok()?;
    stream.play().ok()?;
    let samples = receiver.recv_timeout(PROBE_TIMEOUT).ok()?;
    Some(samples / usize::from(config.channels()))
}

/// The time from now until the start of the buffer is heard.
fn latency(info: &OutputCallbackInfo) -> Duration {
    let timestamp = info.timestamp();
    timestamp.playback.duration_since(&timestamp.callback).unwrap_or_default().min(MAX_LATENCY)
}

/// A mono device gets the mean of both sides. Any other gets them on its first two channels.
fn write_frame<T: SizedSample + FromSample<f32>>(device_frame: &mut [T], [left, right]: Stereo) {
    // Resampling can overshoot the limiter, and a 24-bit sample wraps around at 1.
    let convert = |sample: f32| T::from_sample(sample.clamp(-0.999, 0.999));
    match device_frame {
        [] => {}
        [mono] => *mono = convert((left + right) / 2.0),
        [front_left, front_right, others @ ..] => {
            *front_left = convert(left);
            *front_right = convert(right);
            others.fill(T::EQUILIBRIUM);
        }
    }
}

/// ALSA would otherwise print several lines on the terminal each time that it fails to open or use a device.
#[cfg(target_os = "linux")]
fn silence_alsa_on_this_thread() {
    use std::ffi::{c_char, c_int};

    unsafe extern "C" fn ignore(
        _file: *const c_char,
        _line: c_int,
        _function: *const c_char,
        _error: c_int,
        _format: *const c_char,
        _arguments: *mut alsa_sys::__va_list_tag,
    ) {
    }
    // SAFETY: The call only stores the handler in a thread-local variable, and the handler reads nothing.
    unsafe { alsa_sys::snd_lib_error_set_local(Some(ignore)) };
}
