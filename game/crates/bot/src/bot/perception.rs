//! What the bot remembers of its observations, and what it has worked out from them.

use super::{bullets::TrackedBullets, hazards::KnownHazards, skill::Skill};
use crate::{
    observation::{Cue, Observation},
    telegraph::Telegraph,
};
use ashroot_core::{
    ids::{EnemyId, ThreatId},
    math::{Vec3, distance_xz, heading, horizontal},
    time::{TICK_RATE, Ticks},
};
use ashroot_sim::fairness::ThreatMark;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The time between two looks at the screen.
const LOOK_INTERVAL: Ticks = Ticks(4);
/// How long the bot remembers where an enemy was.
const ENEMY_MEMORY: Ticks = Ticks(5 * TICK_RATE);
/// How long it believes in a laser or a rush that it no longer sees.
const TELEGRAPH_MEMORY: Ticks = Ticks(20);
/// The ring does not show how far off an enemy is that winds up, so the bot guesses this many metres.
const GUESSED_ENEMY_DISTANCE: f32 = 12.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Perception {
    pub ignores_ring: bool,
    pub hazards: KnownHazards,
    pub bullets: TrackedBullets,
    enemies: BTreeMap<EnemyId, KnownEnemy>,
    telegraphs: BTreeMap<ThreatId, KnownTelegraph>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct KnownEnemy {
    position: Vec3,
    /// It follows what the bot sees with the delay of its reactions.
    pub velocity: Vec3,
    last_seen: Ticks,
    pub is_healer: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct KnownTelegraph {
    /// As it was when last seen.
    telegraph: Telegraph,
    first_seen: Ticks,
    last_seen: Ticks,
}

impl Perception {
    pub fn new(skill: Skill) -> Self {
        Self { ignores_ring: skill == Skill::Strafer, ..Self::default() }
    }

    pub fn update(&mut self, seen: Observation, skill: Skill) {
        for cue in seen.cues() {
            self.hear(cue);
        }
        if !seen.now().0.is_multiple_of(LOOK_INTERVAL.0) {
            return;
        }
        self.hazards.update(seen);
        self.look_at_enemies(seen, skill.tuning().reaction_time);
        if skill != Skill::Strafer {
            let hit_marks = self.marks(seen).filter(|mark| mark.is_bullet && mark.will_hit);
            self.bullets.look(seen, hit_marks);
            self.look_at_telegraphs(seen);
        }
    }

    /// The marks of threats on the ring.
    pub fn marks<'a>(&self, seen: Observation<'a>) -> impl Iterator<Item = &'a ThreatMark> + use<'a> {
        let reads_ring = !self.ignores_ring;
        seen.player().ring.threats().filter(move |_| reads_ring)
    }

    pub fn enemy(&self, id: EnemyId) -> KnownEnemy {
        self.enemies.get(&id).copied().unwrap_or_default()
    }

    /// Where the bot thinks that the feet of enemies are.
    pub fn enemy_positions(&self) -> impl Iterator<Item = Vec3> {
        self.enemies.values().map(|enemy| enemy.position)
    }

    /// The horizontal vectors from the player to where the bot thinks that enemies are.
    pub fn enemy_offsets(&self, seen: Observation) -> impl Iterator<Item = Vec3> {
        let player = seen.player();
        let known = self.enemies.values().map(|enemy| horizontal(enemy.position - player.body.feet));
        let wind_ups = if self.ignores_ring { &[] } else { player.ring.wind_ups() };
        known.chain(wind_ups.iter().map(|wind_up| heading(wind_up.yaw) * GUESSED_ENEMY_DISTANCE))
    }

    /// The special attacks that the bot has had time to react to, each with the time since it was last seen. There
    /// are none while time will stay stopped for a second or more.
    pub fn telegraphs(
        &self,
        seen: Observation,
        reaction_time: Ticks,
    ) -> impl Iterator<Item = (&Telegraph, Ticks)> {
        let now = seen.now();
        let is_time_stopped = seen.time_stop() >= Ticks(TICK_RATE);
        let known = self.telegraphs.values();
        known
            .filter(move |known| now.since(known.first_seen) >= reaction_time && !is_time_stopped)
            .map(move |known| (&known.telegraph, now.since(known.last_seen)))
    }

    fn hear(&mut self, cue: Cue) {
        match cue {
            Cue::Descended => *self = Self { ignores_ring: self.ignores_ring, ..Self::default() },
            Cue::DoorsOpened => {
                self.enemies.clear();
                self.telegraphs.clear();
            }
            Cue::EnemyDied(id) => drop(self.enemies.remove(&id)),
            Cue::AllyHealed(from) => {
                for enemy in self.enemies.values_mut() {
                    enemy.is_healer |= distance_xz(enemy.position, from) < 0.6;
                }
            }
            Cue::Travelled | Cue::DoorsClosed => {}
        }
    }

    fn look_at_enemies(&mut self, seen: Observation, reaction_time: Ticks) {
        let now = seen.now();
        for sighting in seen.enemies() {
            let enemy = self.enemies.entry(sighting.id).or_default();
            enemy.velocity = if now.since(enemy.last_seen) == LOOK_INTERVAL {
                let measured = (sighting.feet - enemy.position) / LOOK_INTERVAL.seconds();
                enemy.velocity.lerp(&measured, LOOK_INTERVAL.seconds() / reaction_time.seconds())
            } else {
                Vec3::zeros()
            };
            enemy.position = sighting.feet;
            enemy.last_seen = now;
        }
        self.enemies.retain(|_, enemy| now.since(enemy.last_seen) < ENEMY_MEMORY);
    }

    fn look_at_telegraphs(&mut self, seen: Observation) {
        let now = seen.now();
        for (id, telegraph) in seen.telegraphs() {
            let first_seen = self.telegraphs.get(&id).map_or(now, |known| known.first_seen);
            self.telegraphs.insert(id, KnownTelegraph { telegraph, first_seen, last_seen: now });
        }
        self.telegraphs.retain(|_, known| {
            let unseen = now.since(known.last_seen);
            !known.telegraph.is_over(unseen) && (known.telegraph.has_known_end() || unseen < TELEGRAPH_MEMORY)
        });
    }
}
