//! Times each frame, for the frame graph and for `--measure`.

use super::{options::Measurement, session::Session};
use crate::{
    render::RenderPasses,
    timing::{CpuTimer, FrameHistory, FrameTiming},
    ui::ScreenName,
};
use ashroot_core::time::Ticks;
use fyrox::plugin::PluginContext;
use std::time::Instant;

pub(super) struct FrameStats {
    history: FrameHistory,
    last_frame_start: Instant,
}

/// What [`FrameStats::begin_frame`] noted, to be given back at the end of the frame.
pub(super) struct FrameStart {
    /// The real time since the last frame began.
    pub seconds_since_last: f32,
    cpu_timer: CpuTimer,
    was_loading: bool,
}

impl FrameStats {
    /// A measurement keeps every frame. Otherwise only the recent frames are kept, for the graph.
    pub fn new(is_measuring: bool) -> Self {
        Self { history: FrameHistory::new(is_measuring), last_frame_start: Instant::now() }
    }

    pub fn history(&self) -> &[FrameTiming] {
        self.history.frames()
    }

    /// Completes the record of the last frame, which the engine has drawn by now, and starts to time this one.
    pub fn begin_frame(
        &mut self,
        session: &Session,
        passes: &RenderPasses,
        context: &PluginContext,
    ) -> FrameStart {
        let cpu_timer = CpuTimer::start();
        let now = Instant::now();
        let seconds_since_last = (now - self.last_frame_start).as_secs_f32();
        self.last_frame_start = now;
        let statistics = context.graphics_context.as_initialized_ref().renderer.get_statistics();
        self.history.record_rendering(
            seconds_since_last,
            passes.billboards.borrow().prepare_time,
            statistics,
        );
        FrameStart { seconds_since_last, cpu_timer, was_loading: session.is_loading() }
    }

    pub fn end_frame(&mut self, start: FrameStart, session: &Session, screen: ScreenName) {
        let is_gameplay = screen == ScreenName::Playing && !start.was_loading && !session.is_loading();
        self.history.record_update(start.cpu_timer.elapsed(), session.run(), is_gameplay);
    }

    /// Once a measurement has played its last tick, reports the timings and closes the window.
    pub fn finish_measuring_if_due(
        &self,
        measure: &mut Option<Measurement>,
        session: &Session,
        context: &PluginContext,
    ) {
        let finished =
            measure.take_if(|measure| session.has_reached(measure.last_tick.unwrap_or(Ticks(u32::MAX))));
        if let Some(mut measure) = finished {
            (measure.on_end)(self.history.summarize(session.run()));
            context.loop_controller.exit();
        }
    }
}
