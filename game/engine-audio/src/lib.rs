//! Stands in for the `tinyaudio` crate, through `[patch]` in the workspace's manifest.
//!
//! Fyrox always opens a sound device of its own with `tinyaudio`, and keeps its mixer private. This crate opens
//! nothing. It keeps the engine's callback, so that the game can mix sound nodes into its own stream.

use std::{
    error::Error,
    sync::{Arc, Mutex, Weak},
};

/// The reference is weak so that dropping an [`OutputDevice`] takes no lock: the engine holds one of its own then.
static ENGINE: Mutex<Weak<Mutex<EngineSound>>> = Mutex::new(Weak::new());

/// The engine always asks for stereo at 44,100 Hz, which is the format of the game's mixer too.
pub struct OutputDeviceParameters {
    pub sample_rate: usize,
    pub channels_count: usize,
    pub channel_sample_count: usize,
}

/// The engine's sound can be rendered for as long as the engine keeps this.
pub struct OutputDevice {
    _sound: Arc<Mutex<EngineSound>>,
}

type Render = Box<dyn FnMut(&mut [f32]) + Send>;

struct EngineSound {
    render: Render,
    /// The engine renders whole blocks of one size only.
    block: Vec<[f32; 2]>,
    frames_used: usize,
}

/// The engine calls this when its window opens.
pub fn run_output_device(
    parameters: OutputDeviceParameters,
    render: impl FnMut(&mut [f32]) + Send + 'static,
) -> Result<OutputDevice, Box<dyn Error>> {
    let block = vec![[0.0; 2]; parameters.channel_sample_count];
    let sound = Arc::new(Mutex::new(EngineSound { render: Box::new(render), frames_used: block.len(), block }));
    *ENGINE.lock()? = Arc::downgrade(&sound);
    Ok(OutputDevice { _sound: sound })
}

/// Writes the next frames of the engine's sound nodes to `frames`. Without an engine, it leaves them as they are.
pub fn render_engine_sound(frames: &mut [[f32; 2]]) {
    let Some(sound) = ENGINE.lock().ok().and_then(|engine| engine.upgrade()) else { return };
    let Ok(mut sound) = sound.lock() else { return };
    let EngineSound { render, block, frames_used } = &mut *sound;
    for frame in frames {
        if *frames_used == block.len() {
            render(block.as_flattened_mut());
            *frames_used = 0;
        }
        *frame = block[*frames_used];
        *frames_used += 1;
    }
}
