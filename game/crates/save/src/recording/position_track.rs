//! Where the players and the enemies were, and their health, five times a second. Playback follows this when the
//! rules no longer reproduce a recording.

use ashroot_core::{ids::EnemyId, math::Vec3, time::Ticks};
use ashroot_sim::{
    correction::{BodySample, EnemySample, Sample},
    world::World,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Ticks between two samples.
const INTERVAL: u32 = 12;
/// A position is stored in sixteenths of a metre, and health in 255ths of full health.
const STEPS_PER_METRE: f32 = 16.0;
const HEALTH_STEPS: f32 = 255.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredTrack", into = "StoredTrack")]
pub(crate) struct PositionTrack {
    /// The tick of the first sample.
    first_tick: Ticks,
    samples: Vec<Sample>,
}

#[derive(Serialize, Deserialize)]
struct StoredTrack {
    first_tick: Ticks,
    /// A row of numbers for each sample: the waves spawned, the next enemy's id and the number of players; then x, y, z
    /// and health for each player; then id, x, y, z and health for each enemy. Each number is stored as its difference
    /// from the one at the same place in the row before, which makes most of them small.
    rows: Vec<Vec<i32>>,
    enemy_kinds: BTreeMap<EnemyId, String>,
}

impl PositionTrack {
    /// Takes a sample of the tick that has just run, if one is due.
    pub fn record(&mut self, world: &World) {
        if world.now.0.is_multiple_of(INTERVAL) {
            if self.samples.is_empty() {
                self.first_tick = world.now;
            }
            self.samples.push(Sample::of(world));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.samples.is_empty()
    }

    /// The next sample at or after a tick, and whether it is of that very tick.
    pub fn sample_from(&self, tick: Ticks) -> Option<(&Sample, bool)> {
        let sample_tick = tick.0.checked_next_multiple_of(INTERVAL)?;
        let index = sample_tick.checked_sub(self.first_tick.0)? / INTERVAL;
        Some((self.samples.get(index as usize)?, sample_tick == tick.0))
    }
}

impl From<PositionTrack> for StoredTrack {
    fn from(track: PositionTrack) -> Self {
        let mut stored =
            Self { first_tick: track.first_tick, rows: Vec::new(), enemy_kinds: BTreeMap::new() };
        let mut previous = Vec::new();
        for sample in track.samples {
            let mut row =
                vec![sample.waves_spawned as i32, sample.next_enemy_id.0 as i32, sample.players.len() as i32];
            row.extend(sample.players.iter().flat_map(encode_body));
            for enemy in sample.enemies {
                row.push(enemy.id.0 as i32);
                row.extend(encode_body(&enemy.body));
                stored.enemy_kinds.insert(enemy.id, enemy.kind);
            }
            stored.rows.push(combine(&row, &previous, i32::wrapping_sub));
            previous = row;
        }
        stored
    }
}

impl TryFrom<StoredTrack> for PositionTrack {
    type Error = &'static str;

    fn try_from(stored: StoredTrack) -> Result<Self, Self::Error> {
        let mut samples = Vec::new();
        let mut row = Vec::new();
        for differences in &stored.rows {
            row = combine(differences, &row, i32::wrapping_add);
            samples
                .push(decode_sample(&row, &stored.enemy_kinds).ok_or("its track of positions is not whole")?);
        }
        Ok(Self { first_tick: stored.first_tick, samples })
    }
}

/// Combines each number of a row with the one at its place in the row before, or with 0 past the end of that.
fn combine(row: &[i32], previous: &[i32], operation: fn(i32, i32) -> i32) -> Vec<i32> {
    let previous = previous.iter().chain(std::iter::repeat(&0));
    row.iter().zip(previous).map(|(&number, &before)| operation(number, before)).collect()
}

/// Height and health are rounded up, so that nobody is put into the ground and nobody alive looks dead.
fn encode_body(body: &BodySample) -> [i32; 4] {
    let steps = body.feet * STEPS_PER_METRE;
    [steps.x.round(), steps.y.ceil(), steps.z.round(), (body.health_fraction * HEALTH_STEPS).ceil()]
        .map(|number| number as i32)
}

fn decode_body([x, y, z, health]: [i32; 4]) -> BodySample {
    BodySample {
        feet: Vec3::new(x as f32, y as f32, z as f32) / STEPS_PER_METRE,
        health_fraction: (health as f32 / HEALTH_STEPS).clamp(0.0, 1.0),
    }
}

fn decode_sample(row: &[i32], enemy_kinds: &BTreeMap<EnemyId, String>) -> Option<Sample> {
    let (&[waves_spawned, next_enemy_id, player_count], bodies) = row.split_first_chunk()?;
    let (players, enemies) = bodies.split_at_checked(usize::try_from(player_count).ok()?.checked_mul(4)?)?;
    let (enemies, []) = enemies.as_chunks::<5>() else { return None };
    let decode_enemy = |&[id, x, y, z, health]: &[i32; 5]| {
        let id = EnemyId(id as u32);
        Some(EnemySample { id, kind: enemy_kinds.get(&id)?.clone(), body: decode_body([x, y, z, health]) })
    };
    Some(Sample {
        players: players.as_chunks().0.iter().copied().map(decode_body).collect(),
        enemies: enemies.iter().map(decode_enemy).collect::<Option<_>>()?,
        waves_spawned: waves_spawned as u32,
        next_enemy_id: EnemyId(next_enemy_id as u32),
    })
}
