//! The bullets that the bot keeps track of. It tells how one moves by seeing it twice.

use super::skill::SkillTuning;
use crate::observation::{BulletSighting, Observation};
use ashroot_content::{BulletClass, Height};
use ashroot_core::{
    ids::ThreatId,
    math::{Vec3, angle_delta, heading, horizontal, up, yaw_of},
    rng::Rng,
    time::Ticks,
};
use ashroot_sim::{
    fairness::{Elevation, ThreatMark},
    world::{EYE_HEIGHT, Player},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How long the bot keeps track of a bullet that has left its view.
const MEMORY: Ticks = Ticks(40);
/// It ignores bullets that are further off than this many metres.
const MAX_DISTANCE: f32 = 17.0;
/// The ring does not show how fast a bullet is, so the bot guesses this many metres a second.
const GUESSED_SPEED: f32 = 7.5;
/// In choosing what to attend to, a second until a bullet arrives counts as this many metres of a miss.
const METRES_PER_SECOND: f32 = 3.0;
/// The most gravity that it will put a change of course down to, in metres a second each second.
const MAX_GRAVITY: f32 = 30.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct TrackedBullets {
    seen: BTreeMap<ThreatId, Track>,
    /// Bullets that the bot imagines behind the marks on the ring.
    guessed: Vec<Track>,
}

/// What the bot believes of a bullet: that it goes straight on, or falls.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct BulletEstimate {
    pub position: Vec3,
    pub velocity: Vec3,
    gravity: f32,
    pub radius: f32,
    pub class: BulletClass,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Track {
    /// As it was when last seen.
    bullet: BulletEstimate,
    first_seen: Ticks,
    last_seen: Ticks,
}

impl BulletEstimate {
    pub fn after(&self, seconds: f32) -> Self {
        Self {
            position: self.position + self.velocity * seconds - up(self.gravity * seconds * seconds / 2.0),
            velocity: self.velocity - up(self.gravity * seconds),
            ..*self
        }
    }

    /// The lower, the sooner and the nearer it passes a player who moves at a velocity.
    fn unconcern(&self, player: &Player, own_velocity: Vec3) -> f32 {
        let offset = self.position - player.body.center();
        let velocity = self.velocity - own_velocity;
        let seconds = (-offset.dot(&velocity) / velocity.norm_squared().max(1e-3)).max(0.0);
        // One that has passed needs no attention.
        let has_passed = seconds == 0.0 && velocity.norm() > 1.0;
        let passed_penalty = if has_passed { 2.0 } else { 0.0 };
        (offset + velocity * seconds).norm() + METRES_PER_SECOND * seconds + passed_penalty
    }
}

impl TrackedBullets {
    /// Takes a look at the screen, and at the marks of the ring that warn of a bullet's hit.
    pub fn look<'a>(&mut self, seen: Observation, hit_marks: impl Iterator<Item = &'a ThreatMark>) {
        let now = seen.now();
        for sighting in seen.bullets(MAX_DISTANCE) {
            let track = self.seen.entry(sighting.id);
            track
                .and_modify(|track| track.see_again(sighting, now))
                .or_insert_with(|| Track::new(sighting, now));
        }
        // One that should be on the screen and is not has gone.
        self.seen.retain(|_, track| {
            track.last_seen == now
                || (now.since(track.last_seen) < MEMORY && !seen.is_on_screen(track.at(now).position))
        });

        let player = seen.player();
        let explains = |track: &Track, mark: &ThreatMark| {
            angle_delta(yaw_of(track.at(now).position - player.body.feet), mark.yaw).abs() < 0.03
        };
        let unexplained = hit_marks.filter(|mark| !self.seen.values().any(|track| explains(track, mark)));
        let guess = |mark: &ThreatMark| Track {
            bullet: guess_bullet(mark, player),
            first_seen: now.since(mark.shown),
            last_seen: now,
        };
        self.guessed = unexplained.map(guess).collect();
    }

    /// Of the bullets that the bot has had time to react to, the few that are most pressing if it moves at a velocity.
    /// They are where it judges them to be now.
    pub fn attended(
        &self,
        seen: Observation,
        own_velocity: Vec3,
        tuning: &SkillTuning,
        rng: &mut Rng,
    ) -> Vec<BulletEstimate> {
        let now = seen.now();
        let player = seen.player();
        let tracks = self.seen.values().chain(&self.guessed);
        let noticed = tracks.filter(|track| now.since(track.first_seen) >= tuning.reaction_time);
        let mut bullets: Vec<(f32, BulletEstimate)> = noticed
            .map(|track| track.at(now))
            .map(|bullet| (bullet.unconcern(player, own_velocity), bullet))
            .collect();
        bullets.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        bullets.truncate(tuning.attention);
        // A formation is misjudged as a whole.
        let [distance_factor, speed_factor] = [(); 2].map(|()| 1.0 + rng.plus_minus(tuning.max_misjudgement));
        let misjudge = |bullet: BulletEstimate| BulletEstimate {
            position: bullet.position + horizontal(bullet.position - player.eye()) * (distance_factor - 1.0),
            velocity: bullet.velocity * speed_factor,
            ..bullet
        };
        bullets.into_iter().map(|(_, bullet)| misjudge(bullet)).collect()
    }
}

impl Track {
    fn new(sighting: BulletSighting, now: Ticks) -> Self {
        let BulletSighting { position, radius, class, .. } = sighting;
        let bullet = BulletEstimate { position, velocity: Vec3::zeros(), gravity: 0.0, radius, class };
        Self { bullet, first_seen: now, last_seen: now }
    }

    fn see_again(&mut self, sighting: BulletSighting, now: Ticks) {
        let seconds = now.since(self.last_seen).seconds().max(1e-3);
        let bullet = &mut self.bullet;
        let velocity = (sighting.position - bullet.position) / seconds;
        if self.last_seen != self.first_seen {
            bullet.gravity = ((bullet.velocity.y - velocity.y) / seconds).clamp(0.0, MAX_GRAVITY);
            // It has to react anew to a bullet that has turned sharply, or set off from rest.
            if (velocity - bullet.velocity).norm() > bullet.velocity.norm().max(3.0) {
                self.first_seen = self.last_seen;
            }
        }
        bullet.velocity = velocity;
        bullet.position = sighting.position;
        self.last_seen = now;
    }

    fn at(&self, now: Ticks) -> BulletEstimate {
        self.bullet.after(now.since(self.last_seen).seconds())
    }
}

/// A bullet that will hit keeps its bearing, so as the player sees it, it comes straight down that bearing.
fn guess_bullet(mark: &ThreatMark, player: &Player) -> BulletEstimate {
    let bearing = heading(mark.yaw);
    let own_velocity = horizontal(player.body.velocity).cap_magnitude(player.attributes.speed);
    let closing_speed = (GUESSED_SPEED + own_velocity.dot(&bearing)).max(3.0);
    let distance = closing_speed * mark.seconds + 0.55;
    let own_position = player.ground_position();
    let (position, approach) = match mark.elevation {
        Elevation::Level => (own_position + bearing * distance + up(Height::Chest.metres()), -bearing),
        Elevation::Low => (own_position + bearing * distance + up(Height::Low.metres()), -bearing),
        Elevation::Above => (own_position + up(EYE_HEIGHT + distance), -Vec3::y()),
    };
    let velocity = own_velocity + approach * closing_speed;
    BulletEstimate { position, velocity, gravity: 0.0, radius: 0.3, class: BulletClass::Ordinary }
}
