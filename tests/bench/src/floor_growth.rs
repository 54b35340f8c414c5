//! The `growth` case: how the time to generate a floor grows with the number of its rooms.

use crate::measurement::Measurement;
use ashroot_content::Content;
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_level::dungeon::{FloorError, FloorPlan, RunSetup};
use std::{error::Error, time::Instant};

const SEED_COUNT: u64 = 15;
/// For each floor of Saga, the generator's parameters that give it about ten times the rooms.
const LARGE_FLOOR_PARAMETERS: [&[(&str, &str)]; 5] = [
    &[("width", "32"), ("height", "32"), ("rooms", "109")],
    &[("walkers", "14"), ("steps", "27"), ("fewest_rooms", "90")],
    &[("width", "556"), ("height", "538")],
    &[("rooms", "100"), ("branches", "10")],
    &[("width", "470"), ("height", "440"), ("iterations", "8")],
];

/// The sums over all floors of one size.
#[derive(Default)]
struct Totals {
    rooms: usize,
    seconds: f64,
}

/// Measures the time for each room, on a small and a large floor of each generator. The two sizes take turns, so
/// that a drift in the machine's speed affects both.
pub fn measure(content: &Content) -> Result<Vec<Measurement>, Box<dyn Error>> {
    let mut measurements = Vec::new();
    for (depth, parameters) in (0..).map(Depth).zip(LARGE_FLOOR_PARAMETERS) {
        let mut generator_name = String::new();
        let mut small = Totals::default();
        let mut large = Totals::default();
        for seed in (1..=SEED_COUNT).map(Seed) {
            let setup = RunSetup::new(seed, "saga", "normal");
            let small_plan = FloorPlan::new(content, &setup, depth)?;
            let mut large_plan = small_plan.clone();
            for (name, value) in parameters {
                large_plan.generator.set(name, value)?;
            }
            generator_name = small_plan.generator.name();
            small.time_floor(&small_plan)?;
            large.time_floor(&large_plan)?;
        }
        let slowdown = large.seconds_per_room() / small.seconds_per_room() * 10.0;
        let mut large_measurement = large.to_measurement(&generator_name);
        large_measurement.note += &format!("; ten times the rooms take {slowdown:.1} times as long");
        measurements.extend([small.to_measurement(&generator_name), large_measurement]);
    }
    Ok(measurements)
}

impl Totals {
    fn time_floor(&mut self, plan: &FloorPlan) -> Result<(), FloorError> {
        let start = Instant::now();
        self.rooms += plan.generate()?.rooms.len();
        self.seconds += start.elapsed().as_secs_f64();
        Ok(())
    }

    fn seconds_per_room(&self) -> f64 {
        self.seconds / self.rooms as f64
    }

    fn to_measurement(&self, generator_name: &str) -> Measurement {
        Measurement {
            case: "growth",
            engine: "ashroot",
            size: self.rooms / SEED_COUNT as usize,
            ns_per_item: self.seconds_per_room() * 1e9,
            note: format!("{generator_name}: {:.1} ms a floor", self.seconds * 1e3 / SEED_COUNT as f64),
        }
    }
}
