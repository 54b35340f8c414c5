//! Records how long frames take, for the frame graph and for `--measure`.

use ashroot_sim::run::Run;
use cpu_time::ThreadTime;
use fyrox::renderer::stats::Statistics;
use serde::Serialize;
use std::{fmt, time::Duration};

/// Outside a measurement, the history keeps between this many frames and twice as many.
const RECENT_FRAME_COUNT: usize = 512;
/// The median, the 99th and 99.9th percentiles, and the maximum.
const PERCENTILES: [f64; 4] = [0.5, 0.99, 0.999, 1.0];

/// The cost of one frame.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FrameTiming {
    /// The real time from the start of this frame to the start of the next.
    pub whole_ms: f32,
    /// The CPU time in the game's own code: rules, bot, scene, bullet lists and HUD layout.
    pub own_ms: f32,
    pub draw_calls: usize,
    triangles: usize,
    tick: u32,
    bullets: usize,
    shaders_compiled: usize,
    /// False while a floor is loading, and in menus.
    is_gameplay: bool,
}

/// A summary of what the frames of a run cost. Loading and menus are left out.
#[derive(Clone, Debug, Serialize)]
pub struct Timings {
    pub frames: usize,
    pub ticks: u32,
    /// The CPU time in the game's own code: the median, the 99th and 99.9th percentiles, and the maximum.
    pub own_ms: [f32; 4],
    /// The same percentiles of the real time of whole frames.
    pub whole_ms: [f32; 4],
    /// The tick of the frame in which the game's own code took longest.
    pub worst_tick: u32,
    /// The longest that the game's own code took in a frame while a floor was loading.
    pub loading_ms: f32,
    pub most_draws: usize,
    /// The triangles of a frame, those of shadows and screens included: the median and the maximum.
    pub triangles: [usize; 2],
    /// The most flashes in any one second, if they were counted.
    pub most_flashes: Option<f32>,
    /// The tick at which that second ended.
    pub flash_tick: Option<u32>,
    pub most_bullets: usize,
    pub shaders_compiled: usize,
    /// The hash of the run's last state.
    pub hash: String,
}

/// Measures the CPU time of this thread, which software rendering on other threads does not inflate.
pub(crate) struct CpuTimer(Option<ThreadTime>);

impl CpuTimer {
    pub fn start() -> Self {
        Self(ThreadTime::try_now().ok())
    }

    pub fn elapsed(&self) -> Duration {
        self.0.and_then(|start| start.try_elapsed().ok()).unwrap_or_default()
    }
}

/// The costs of past frames. Each frame is recorded in two steps: the game's update, and the engine's rendering.
pub(crate) struct FrameHistory {
    frames: Vec<FrameTiming>,
    keeps_all_frames: bool,
    /// The frame that has been updated but not yet rendered.
    unfinished: Option<FrameTiming>,
    /// The size of the engine's shader cache after the last frame.
    cached_shaders: usize,
}

impl FrameHistory {
    pub fn new(keeps_all_frames: bool) -> Self {
        Self { frames: Vec::new(), keeps_all_frames, unfinished: None, cached_shaders: 0 }
    }

    /// The finished frames, oldest first.
    pub fn frames(&self) -> &[FrameTiming] {
        &self.frames
    }

    /// Records the game's part of a frame, before the engine renders it.
    pub fn record_update(&mut self, cpu_time: Duration, run: &Run, is_gameplay: bool) {
        self.unfinished = Some(FrameTiming {
            own_ms: cpu_time.as_secs_f32() * 1e3,
            tick: run.world().now.0,
            bullets: run.world().projectiles.bullets.len(),
            is_gameplay,
            ..FrameTiming::default()
        });
    }

    /// Finishes that frame once it has been rendered. `pass_time` is what the game's render passes took to prepare.
    pub fn record_rendering(&mut self, frame_seconds: f32, pass_time: Duration, statistics: Statistics) {
        if let Some(frame) = self.unfinished.take() {
            self.frames.push(FrameTiming {
                whole_ms: frame_seconds * 1e3,
                own_ms: frame.own_ms + pass_time.as_secs_f32() * 1e3,
                draw_calls: statistics.geometry.draw_calls,
                triangles: statistics.geometry.triangles_rendered,
                shaders_compiled: statistics.shader_cache_size.saturating_sub(self.cached_shaders),
                ..frame
            });
        }
        self.cached_shaders = statistics.shader_cache_size;
        if !self.keeps_all_frames && self.frames.len() >= 2 * RECENT_FRAME_COUNT {
            self.frames.drain(..RECENT_FRAME_COUNT);
        }
    }

    pub fn summarize(&self, run: &Run) -> Timings {
        let (gameplay, loading): (Vec<FrameTiming>, Vec<FrameTiming>) =
            self.frames.iter().partition(|frame| frame.is_gameplay);
        let worst_frame = gameplay.iter().max_by(|a, b| a.own_ms.total_cmp(&b.own_ms));
        let [median_triangles, .., most_triangles] =
            percentiles(gameplay.iter().map(|frame| frame.triangles as f32).collect());
        Timings {
            triangles: [median_triangles as usize, most_triangles as usize],
            most_flashes: None,
            flash_tick: None,
            frames: gameplay.len(),
            ticks: run.world().now.0,
            own_ms: percentiles(gameplay.iter().map(|frame| frame.own_ms).collect()),
            whole_ms: percentiles(gameplay.iter().map(|frame| frame.whole_ms).collect()),
            worst_tick: worst_frame.map_or(0, |frame| frame.tick),
            loading_ms: loading.iter().map(|frame| frame.own_ms).fold(0.0, f32::max),
            most_draws: gameplay.iter().map(|frame| frame.draw_calls).max().unwrap_or_default(),
            most_bullets: gameplay.iter().map(|frame| frame.bullets).max().unwrap_or_default(),
            shaders_compiled: gameplay.iter().map(|frame| frame.shaders_compiled).sum(),
            hash: format!("{:016x}", run.hash()),
        }
    }
}

/// The `PERCENTILES` of `values` by nearest rank, or zeros if there are no values.
fn percentiles(mut values: Vec<f32>) -> [f32; 4] {
    values.sort_by(f32::total_cmp);
    PERCENTILES.map(|fraction| {
        let rank = (values.len() as f64 * fraction).ceil() as usize;
        values.get(rank.saturating_sub(1)).copied().unwrap_or_default()
    })
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} frames over {} ticks.", self.frames, self.ticks)?;
        writeln!(f, "{:<14}{:>8}{:>8}{:>8}{:>8}", "Milliseconds", "median", "99%", "99.9%", "most")?;
        for (name, row) in [("The game's own", self.own_ms), ("Whole frames", self.whole_ms)] {
            let [median, p99, p999, max] = row;
            writeln!(f, "{name:<14}{median:>8.2}{p99:>8.2}{p999:>8.2}{max:>8.2}")?;
        }
        writeln!(
            f,
            "The game's own code was slowest at tick {}. While a floor loaded, it took up to {:.1} ms.",
            self.worst_tick, self.loading_ms
        )?;
        let [median, most] = self.triangles;
        writeln!(f, "The median frame had {median} triangles, and the largest {most}.")?;
        if let Some((flashes, tick)) = self.most_flashes.zip(self.flash_tick) {
            writeln!(f, "At most {flashes} flashes in a second, before tick {tick}.")?;
        }
        write!(
            f,
            "At most {} draws and {} bullets. Shaders compiled during play: {}.",
            self.most_draws, self.most_bullets, self.shaders_compiled
        )
    }
}
