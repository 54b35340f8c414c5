//! One fight against chosen enemies, in the yard.

use super::{Sandbox, Subject, YARD_ID};
use ashroot_content::{Content, RoomTemplate, SpawnOptions};
use ashroot_core::math::Vec3;
use ashroot_level::dungeon::{FloorError, RunSetup, look_up};
use ashroot_sim::run::Run;
use std::sync::Arc;

pub const MAX_FIGHT_ENEMIES: usize = 5;
/// The x and z at which the enemies appear, across the yard from the player.
const POSITIONS: [[f32; 2]; MAX_FIGHT_ENEMIES] =
    [[0.5, -5.5], [-6.5, -4.5], [7.5, -4.5], [-3.5, -9.5], [4.5, -9.5]];

/// A run that begins with a fight against 1 to [`MAX_FIGHT_ENEMIES`] enemies. `yard` is an empty, walled room.
pub fn start_fight(
    content: &Arc<Content>,
    yard: &RoomTemplate,
    setup: RunSetup,
    kinds: &[String],
) -> Result<Run, FloorError> {
    for kind in kinds {
        look_up(&content.enemies, "enemies", kind)?;
    }
    let sandbox = Sandbox { subject: kinds.first().cloned().map(Subject::Enemy), ..Sandbox::default() };
    let mut content = sandbox.prepare_content(content, yard, &setup)?;
    let room = Arc::make_mut(&mut content).rooms.entry(YARD_ID.to_owned()).or_default();
    room.spawn_points = POSITIONS.iter().take(kinds.len()).map(|&[x, z]| Vec3::new(x, 0.0, z)).collect();
    let marker = |kind: &String| SpawnOptions { enemies: vec![kind.clone()], ..SpawnOptions::default() };
    room.spawn_options = kinds.iter().map(marker).collect();
    sandbox.start_with_prepared_content(content, setup)
}
