//! The mode, the difficulty and the seeds that previews are made from.

use ashroot_core::seed::Seed;
use ashroot_level::dungeon::RunSetup;

/// Previews take their hero and their first realm from this mode, which every content folder has.
pub const PREVIEW_MODE: &str = "classic";
/// The difficulty of a preview, unless its panel offers another.
pub const DEFAULT_DIFFICULTY: &str = "normal";

pub fn preview_setup(seed: &str, difficulty: &str) -> RunSetup {
    RunSetup::new(parse_seed(seed), PREVIEW_MODE, difficulty)
}

/// Any text is a valid seed.
pub fn parse_seed(text: &str) -> Seed {
    let Ok(seed) = text.parse();
    seed
}

/// Adds 1 to a seed that the user has typed. A seed that is not a number becomes 1.
pub fn advance_seed(seed: &mut String) {
    let next = seed.trim().parse::<u64>().map_or(1, |number| number.wrapping_add(1));
    *seed = next.to_string();
}
