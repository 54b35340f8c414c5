//! What frames cost.

use ashroot_sim::run::Run;
use cpu_time::ThreadTime;
use fyrox::renderer::stats::Statistics;
use serde::Serialize;
use std::time::Duration;

/// Frames kept for the graph, when not all are.
const RECENT: usize = 512;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frame {
    /// Milliseconds from this frame to the next, by the clock on the wall.
    pub whole_ms: f32,
    /// Of the processor's time in our own code: rules, bot, scene, bullet lists and HUD layout.
    pub own_ms: f32,
    pub draws: usize,
    tick: u32,
    bullets: usize,
    compiled: usize,
    /// False behind the curtain of a floor that is loading, and on menus.
    is_play: bool,
}

/// What the frames of a run cost, loading and menus left out.
#[derive(Clone, Debug, Serialize)]
pub struct Timings {
    pub frames: usize,
    pub ticks: u32,
    /// The processor's time in the game's own code: the median, the 99th and 99.9th percentiles, and the most.
    pub own_ms: [f32; 4],
    /// The same of whole frames, by the clock on the wall.
    pub whole_ms: [f32; 4],
    /// The tick of the frame with the most own time.
    pub worst_tick: u32,
    /// The most own time of a frame in which a floor was loading.
    pub loading_ms: f32,
    pub most_draws: usize,
    pub most_bullets: usize,
    pub shaders_compiled: usize,
    /// Of the run's last state.
    pub hash: String,
}

#[derive(Default)]
pub(crate) struct Stopwatch {
    pub frames: Vec<Frame>,
    keeps_all: bool,
    /// The frame that is being drawn.
    open: Option<Frame>,
    shaders: usize,
}

/// Reads the processor time of this thread, which software rendering on other threads does not inflate.
pub(crate) struct Lap(Option<ThreadTime>);

impl Lap {
    pub fn start() -> Self {
        Self(ThreadTime::try_now().ok())
    }

    pub fn elapsed(&self) -> Duration {
        self.0.and_then(|start| start.try_elapsed().ok()).unwrap_or_default()
    }
}

impl Stopwatch {
    pub fn new(keeps_all: bool) -> Self {
        Self { keeps_all, ..Self::default() }
    }

    /// Notes our part of a frame, before the engine draws it.
    pub fn open(&mut self, own: Duration, run: &Run, is_play: bool) {
        let (tick, bullets) = (run.world().now.0, run.world().bullets.len());
        self.open =
            Some(Frame { own_ms: own.as_secs_f32() * 1e3, tick, bullets, is_play, ..Frame::default() });
    }

    /// Completes that frame once it is drawn. `in_passes` is what our render passes took to prepare.
    pub fn close(&mut self, seconds: f32, in_passes: Duration, drawn: Statistics) {
        let known = std::mem::replace(&mut self.shaders, drawn.shader_cache_size);
        self.frames.extend(self.open.take().map(|frame| Frame {
            whole_ms: seconds * 1e3,
            own_ms: frame.own_ms + in_passes.as_secs_f32() * 1e3,
            draws: drawn.geometry.draw_calls,
            compiled: drawn.shader_cache_size.saturating_sub(known),
            ..frame
        }));
        if !self.keeps_all && self.frames.len() >= 2 * RECENT {
            self.frames.drain(..RECENT);
        }
    }

    pub fn timings(&self, run: &Run) -> Timings {
        let (played, loading): (Vec<Frame>, Vec<Frame>) = self.frames.iter().partition(|frame| frame.is_play);
        let percentiles = |of: fn(&Frame) -> f32| {
            let mut all: Vec<f32> = played.iter().map(of).collect();
            all.sort_by(f32::total_cmp);
            let rank = |share: f64| ((all.len() as f64 * share).ceil() as usize).saturating_sub(1);
            [0.5, 0.99, 0.999, 1.0].map(|share| all.get(rank(share)).copied().unwrap_or_default())
        };
        Timings {
            frames: played.len(),
            ticks: run.world().now.0,
            own_ms: percentiles(|frame| frame.own_ms),
            whole_ms: percentiles(|frame| frame.whole_ms),
            worst_tick: played
                .iter()
                .max_by(|a, b| a.own_ms.total_cmp(&b.own_ms))
                .map_or(0, |frame| frame.tick),
            loading_ms: loading.iter().map(|frame| frame.own_ms).fold(0.0, f32::max),
            most_draws: played.iter().map(|frame| frame.draws).max().unwrap_or_default(),
            most_bullets: played.iter().map(|frame| frame.bullets).max().unwrap_or_default(),
            shaders_compiled: played.iter().map(|frame| frame.compiled).sum(),
            hash: format!("{:016x}", run.hash()),
        }
    }
}

impl std::fmt::Display for Timings {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self {
            frames, ticks, worst_tick, loading_ms, most_draws, most_bullets, shaders_compiled, ..
        } = self;
        writeln!(
            f,
            "{frames} frames over {ticks} ticks.\n{:<14}{:>8}{:>8}{:>8}{:>8}",
            "Milliseconds", "median", "99%", "99.9%", "most"
        )?;
        for (name, [a, b, c, d]) in [("The game's own", self.own_ms), ("Whole frames", self.whole_ms)] {
            writeln!(f, "{name:<14}{a:>8.2}{b:>8.2}{c:>8.2}{d:>8.2}")?;
        }
        writeln!(
            f,
            "Its own worst was at tick {worst_tick}. While a floor loaded, its worst was {loading_ms:.1} ms."
        )?;
        write!(
            f,
            "At most {most_draws} draws and {most_bullets} bullets. Shaders compiled during play: {shaders_compiled}."
        )
    }
}
