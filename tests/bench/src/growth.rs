//! How the time to make a floor grows with its rooms.

use crate::Line;
use ashroot_content::Content;
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_level::dungeon::{Plan, Setup};
use std::{error::Error, time::Instant};

const SEEDS: u64 = 15;
/// For each floor of Saga, what gives it about ten times the rooms.
const LARGE: [&[(&str, &str)]; 5] = [
    &[("width", "32"), ("height", "32"), ("rooms", "109")],
    &[("walkers", "14"), ("steps", "27"), ("fewest_rooms", "90")],
    &[("width", "556"), ("height", "538")],
    &[("rooms", "100"), ("branches", "10")],
    &[("width", "470"), ("height", "440"), ("iterations", "8")],
];

/// An item is a room. The two sizes take turns, so that a drift in the machine's speed meets both.
pub fn time(content: &Content) -> Result<Vec<Line>, Box<dyn Error>> {
    let mut lines = Vec::new();
    for (depth, settings) in (0..).map(Depth).zip(LARGE) {
        let (mut name, mut totals) = (String::new(), [(0, 0.0); 2]);
        for seed in (1..=SEEDS).map(Seed) {
            let small = Plan::new(content, &Setup::new(seed, "saga", "normal"), depth)?;
            let mut large = small.clone();
            settings.iter().try_for_each(|(name, value)| large.generator.set(name, value))?;
            name = small.generator.name();
            for (plan, (rooms, seconds)) in [small, large].iter().zip(&mut totals) {
                let start = Instant::now();
                *rooms += plan.generate()?.rooms.len();
                *seconds += start.elapsed().as_secs_f64();
            }
        }
        let each = totals.map(|(rooms, seconds)| seconds / rooms as f64);
        for (index, (rooms, seconds)) in totals.into_iter().enumerate() {
            let mut note = format!("{name}: {:.1} ms a floor", seconds * 1e3 / SEEDS as f64);
            note.extend((index == 1).then(|| {
                format!("; ten times the rooms take {:.1} times as long", each[1] / each[0] * 10.0)
            }));
            let size = rooms / SEEDS as usize;
            lines.push(Line {
                case: "growth",
                engine: "ashroot",
                size,
                ns_per_item: each[index] * 1e9,
                note,
            });
        }
    }
    Ok(lines)
}
