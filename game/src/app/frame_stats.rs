//! Times each frame, for the frame graph and for `--measure`.

use super::{options::Measurement, session::Session};
use crate::{
    flash_meter::FlashMeter,
    render::{RenderPasses, capture_frame},
    timing::{CpuTimer, FrameHistory, FrameTiming, Timings},
    ui::ScreenName,
};
use ashroot_core::time::{TICK_RATE, Ticks};
use fyrox::plugin::PluginContext;
use std::time::Instant;

pub(super) struct FrameStats {
    history: FrameHistory,
    last_frame_start: Instant,
    flash_meter: Option<FlashMeter>,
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
    pub fn new(measure: Option<&Measurement>) -> Self {
        let flash_meter = measure.filter(|measure| measure.counts_flashes).map(|_| FlashMeter::default());
        Self { history: FrameHistory::new(measure.is_some()), last_frame_start: Instant::now(), flash_meter }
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

    pub fn look_for_flashes(&mut self, session: &Session, context: &mut PluginContext) {
        if let Some(meter) = self.flash_meter.as_mut().filter(|_| !session.is_loading())
            && let Some(frame) = capture_frame(context, session.scene())
        {
            meter.add_frame(&frame, session.run().world().now.seconds());
        }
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
            let most_flashes = self.flash_meter.as_ref().map(|meter| meter.most_in_a_second);
            let flash_tick = self
                .flash_meter
                .as_ref()
                .map(|meter| (meter.worst_seconds * TICK_RATE as f32).round() as u32);
            (measure.on_end)(Timings { most_flashes, flash_tick, ..self.history.summarize(session.run()) });
            context.loop_controller.exit();
        }
    }
}
