//! All that the bot knows of a fight: what it has had on its screen or on the ring.

use super::pitfalls::Pitfalls;
use ashroot_sim::{bullet::{Bullet, Motion}, special_attack::SpecialAttack, world::Player, event::Event, run::Run, fairness::{FieldOfView, ThreatMark, Frustum}};
use ashroot_core::{ids::{EnemyId, ThreatId}, math::{Vec3, heading, horizontal, angle_delta, up, yaw_of}, time::Ticks};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Ticks between two looks at the screen.
const GLANCE: u32 = 4;
/// How long it keeps track of a bullet that has left its view.
const MEMORY: Ticks = Ticks(40);
/// It pays no heed to bullets further off than this many metres, or this far overhead.
const HEED: (f32, f32) = (17.0, 4.0);
/// The ring does not tell how fast a bullet is, so it guesses this many metres a second.
const USUAL_SPEED: f32 = 7.5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Senses {
    pub ignores_ring: bool,
    pub pitfalls: Pitfalls,
    bullets: BTreeMap<ThreatId, Sighting>,
    /// Bullets that it imagines behind the marks on the ring.
    guesses: Vec<Sighting>,
    /// Where it last saw each enemy.
    enemies: BTreeMap<EnemyId, Vec3>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Sighting {
    bullet: Bullet,
    first: Ticks,
    last: Ticks,
}

impl Senses {
    pub fn look(&mut self, run: &Run) {
        let (state, now) = (run.world(), run.world().now);
        if run.events().contains(&Event::Descended) {
            self.pitfalls = Pitfalls::default();
        }
        if !now.0.is_multiple_of(GLANCE) {
            return;
        }
        self.pitfalls.look(run);
        self.enemies.retain(|id, _| state.enemies.iter().any(|enemy| enemy.id == *id));
        self.enemies.extend(run.enemies_in_sight().map(|enemy| (enemy.id, enemy.body.feet)));
        let (player, view) = (&state.player, Frustum::of(&state.player, FieldOfView::SCREEN));
        for (bullet, tag) in state.bullets.with_threats() {
            let line = bullet.position - player.body.feet;
            if line.y < HEED.1 && line.norm() < HEED.0 && view.can_see(bullet.position, run.collision()) {
                let sighting =
                    self.bullets.entry(tag.id).or_insert(Sighting { bullet, first: now, last: now });
                (sighting.bullet, sighting.last) = (bullet, now);
            }
        }
        self.bullets.retain(|_, sighting| now.since(sighting.last) < MEMORY);
        self.guesses.retain(|guess| now.since(guess.last) < guess.bullet.lifetime);
        for threat in self.marks(run).filter(|threat| threat.will_hit) {
            let explains = |sighting: &Sighting| {
                angle_delta(yaw_of(sighting.at(now).position - player.body.feet), threat.yaw).abs() < 0.03
            };
            if !self.bullets.values().any(explains) {
                self.guesses.push(Sighting {
                    bullet: guess(threat, player),
                    first: now.since(threat.shown),
                    last: now,
                });
            }
        }
    }

    pub fn marks<'a>(&self, run: &'a Run) -> impl Iterator<Item = &'a ThreatMark> + use<'a> {
        run.world().ring.threats().filter(|threat| threat.is_bullet).take(if self.ignores_ring {
            0
        } else {
            usize::MAX
        })
    }

    /// Where it thinks the bullets are that it has had time to react to.
    pub fn bullets(&self, now: Ticks, reaction: Ticks) -> impl Iterator<Item = Bullet> {
        let sightings = self.bullets.values().chain(&self.guesses);
        sightings
            .filter(move |sighting| now.since(sighting.first) >= reaction)
            .map(move |sighting| sighting.at(now))
    }

    /// Those that have been in view or on the ring for long enough to react to.
    pub fn menaces<'a>(&self, run: &'a Run, reaction: Ticks) -> impl Iterator<Item = &'a SpecialAttack> + use<'a> {
        run.world()
            .special_attacks
            .iter()
            .filter(move |menace| menace.shown() >= reaction && run.world().time_stop.0 < 60)
    }

    /// The level lines to where it thinks enemies are. A wind-up on the ring is `unknown` metres off.
    pub fn enemies(&self, run: &Run, unknown: f32) -> impl Iterator<Item = Vec3> {
        let state = run.world();
        let heard = state.ring.wind_ups().iter().filter(|_| !self.ignores_ring);
        let seen = self.enemies.values().map(|feet| horizontal(feet - state.player.body.feet));
        seen.chain(heard.map(move |wind_up| heading(wind_up.yaw) * unknown))
    }
}

impl Sighting {
    fn at(&self, now: Ticks) -> Bullet {
        self.bullet.predict(now.since(self.last).seconds()).1
    }
}

/// What will hit keeps its bearing, so seen from the player it comes straight down that bearing.
fn guess(threat: &ThreatMark, player: &Player) -> Bullet {
    let (bearing, own) = (heading(threat.yaw), horizontal(player.body.velocity).cap_magnitude(player.stats.speed));
    let closing = (USUAL_SPEED + own.dot(&bearing)).max(3.0);
    Bullet {
        position: player.ground_position() + bearing * (closing * threat.seconds + 0.55) + up(threat.height.metres()),
        velocity: own - bearing * closing,
        curve: 0.0,
        radius: 0.3,
        damage: 1.0,
        age: Ticks(0),
        lifetime: Ticks::from_seconds(threat.seconds + 0.2),
        motion: Motion::Straight,
    }
}
