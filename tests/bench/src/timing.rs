//! Times the ticks of several engines in the same way.

use crate::measurement::Measurement;
use std::{hint::black_box, time::Instant};

/// This is as long as a bullet and its descendants can live, so the bullets' ages are well mixed when timing starts.
const WARM_UP_TICKS: usize = 480;
/// Ticks are timed in batches, and the median batch is reported.
const BATCH_COUNT: usize = 21;
const TICKS_PER_BATCH: usize = 10;

/// One way to simulate a storm of bullets.
pub trait Engine {
    /// Adds bullets so that there are about `size`, moves them, and removes those that hit something or expire.
    fn tick(&mut self, size: usize) -> TickCounts;
}

/// What happened to the bullets in one tick.
#[derive(Clone, Default)]
pub struct TickCounts {
    /// The bullets in the air.
    pub bullets: usize,
    /// Hits on the player.
    pub hits: usize,
    /// New bullets.
    pub fired: usize,
}

#[derive(Clone)]
struct TimedTick {
    counts: TickCounts,
    seconds: f64,
}

/// Times each engine on a storm of `size` bullets. The engines take turns, so that a drift in the machine's speed
/// affects them all alike.
pub fn measure_engines(
    case: &'static str,
    size: usize,
    mut engines: Vec<(&'static str, Box<dyn Engine + '_>)>,
) -> Vec<Measurement> {
    for (_, engine) in &mut engines {
        for _ in 0..WARM_UP_TICKS {
            engine.tick(size);
        }
    }
    let mut ticks_by_engine = vec![Vec::new(); engines.len()];
    for _ in 0..BATCH_COUNT {
        for ((_, engine), ticks) in engines.iter_mut().zip(&mut ticks_by_engine) {
            // An untimed tick brings the engine's data back into the cache.
            engine.tick(size);
            for _ in 0..TICKS_PER_BATCH {
                let start = Instant::now();
                let counts = black_box(engine.tick(size));
                ticks.push(TimedTick { counts, seconds: start.elapsed().as_secs_f64() });
            }
        }
    }
    let timed = engines.iter().zip(ticks_by_engine);
    let mut measurements: Vec<_> =
        timed.map(|((name, _), ticks)| summarize(case, name, size, &ticks)).collect();
    if let [first, others @ ..] = &mut measurements[..]
        && first.engine == "ashroot"
    {
        for other in others {
            other.note += &format!("; {:.2} times ashroot's time", other.ns_per_item / first.ns_per_item);
        }
    }
    measurements
}

fn summarize(case: &'static str, engine: &'static str, size: usize, ticks: &[TimedTick]) -> Measurement {
    let mut batch_seconds: Vec<f64> =
        ticks.chunks(TICKS_PER_BATCH).map(|batch| mean(batch, |tick| tick.seconds)).collect();
    batch_seconds.sort_by(f64::total_cmp);
    let median = batch_seconds[BATCH_COUNT / 2];
    let slowest = ticks.iter().map(|tick| tick.seconds).fold(0.0, f64::max);
    let hits = mean(ticks, |tick| tick.counts.hits as f64);
    let fired = mean(ticks, |tick| tick.counts.fired as f64);
    let bullets = mean(ticks, |tick| tick.counts.bullets as f64);
    let mut note = format!("{:.3} ms a tick, {:.3} at worst", median * 1e3, slowest * 1e3);
    if fired > 0.0 {
        note += &format!("; {bullets:.0} bullets, with {hits:.1} hits and {fired:.0} new ones a tick");
    }
    Measurement { case, engine, size, ns_per_item: median * 1e9 / bullets, note }
}

fn mean(ticks: &[TimedTick], value: impl Fn(&TimedTick) -> f64) -> f64 {
    ticks.iter().map(value).sum::<f64>() / ticks.len() as f64
}
