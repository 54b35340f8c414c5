//! The thread that keeps a sound device open. It opens a lost device again, and waits for one if there is none.

use super::{mixer::Mixer, stream::OpenStream};
use std::{
    convert::Infallible,
    ops::ControlFlow::{self, Break, Continue},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

/// The time between attempts to open a device.
const RETRY_DELAY: Duration = Duration::from_secs(2);
/// The time that a device which had been working is given to close, before it is opened again.
const REOPEN_DELAY: Duration = Duration::from_millis(50);
/// A device is lost if it asks for no samples for this long after an error.
const STALL_TIME: Duration = Duration::from_millis(150);
/// The longest that the game waits for the device, when it starts and when it ends.
const MAX_WAIT: Duration = Duration::from_secs(2);

/// Plays a mixer until it is dropped.
pub(super) struct AudioOutput {
    messages: Sender<Message>,
    has_device: Arc<AtomicBool>,
    /// Disconnects when the thread has ended.
    thread_ended: Receiver<Infallible>,
}

enum Message {
    StreamError,
    Stop,
}

struct DeviceThread {
    mixer: Arc<Mutex<Mixer>>,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    has_device: Arc<AtomicBool>,
}

impl AudioOutput {
    /// Returns once the first attempt to open a device is over.
    pub fn start(mixer: Mixer) -> Self {
        let (sender, messages) = channel();
        let (first_attempt_sender, first_attempt) = channel();
        let (ended_sender, thread_ended) = channel();
        let has_device = Arc::new(AtomicBool::new(false));
        let device_thread = DeviceThread {
            mixer: Arc::new(Mutex::new(mixer)),
            sender: sender.clone(),
            messages,
            has_device: has_device.clone(),
        };
        thread::spawn(move || {
            let stream = device_thread.open();
            let _ = first_attempt_sender.send(());
            let Break(()) = device_thread.run(stream);
            drop(ended_sender);
        });
        let _ = first_attempt.recv_timeout(MAX_WAIT);
        Self { messages: sender, has_device, thread_ended }
    }

    pub fn has_device(&self) -> bool {
        self.has_device.load(Ordering::Relaxed)
    }
}

impl Drop for AudioOutput {
    fn drop(&mut self) {
        let _ = self.messages.send(Message::Stop);
        let _ = self.thread_ended.recv_timeout(MAX_WAIT);
    }
}

// The methods that return `ControlFlow` break when the thread is told to stop.
impl DeviceThread {
    fn run(&self, mut stream: Option<OpenStream>) -> ControlFlow<(), Infallible> {
        loop {
            let mut delay = RETRY_DELAY;
            if let Some(stream) = stream {
                let opened = Instant::now();
                self.wait_until_lost(&stream)?;
                self.has_device.store(false, Ordering::Relaxed);
                // Closing a lost device can block for ever.
                thread::spawn(move || drop(stream));
                if opened.elapsed() > RETRY_DELAY {
                    delay = REOPEN_DELAY;
                }
            }
            self.sleep(delay)?;
            stream = self.open();
        }
    }

    fn open(&self) -> Option<OpenStream> {
        if let Ok(mut mixer) = self.mixer.lock() {
            mixer.discard_sounds();
        }
        let sender = self.sender.clone();
        let stream = OpenStream::open(&self.mixer, move || {
            let _ = sender.send(Message::StreamError);
        });
        self.has_device.store(stream.is_some(), Ordering::Relaxed);
        stream
    }

    /// Some errors pass, so an error counts only if the device then stops asking for samples.
    fn wait_until_lost(&self, stream: &OpenStream) -> ControlFlow<()> {
        while let Ok(Message::StreamError) = self.messages.recv() {
            // One check answers all the errors so far.
            self.sleep(Duration::ZERO)?;
            let filled_before = stream.buffers_filled();
            // Messages stay queued, so that an error that comes meanwhile gets a check of its own.
            thread::sleep(STALL_TIME);
            if stream.buffers_filled() == filled_before {
                return Continue(());
            }
        }
        Break(())
    }

    /// Stream errors that arrive meanwhile are dropped.
    fn sleep(&self, duration: Duration) -> ControlFlow<()> {
        let end = Instant::now() + duration;
        loop {
            match self.messages.recv_timeout(end.saturating_duration_since(Instant::now())) {
                Ok(Message::StreamError) => {}
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return Break(()),
                Err(RecvTimeoutError::Timeout) => return Continue(()),
            }
        }
    }
}
