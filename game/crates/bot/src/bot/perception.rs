//! What the bot knows of its surroundings. In a fight, that is only what has been on its screen or its threat ring.

use super::hazards::KnownHazards;
use ashroot_content::Height;
use ashroot_core::{
    ids::{EnemyId, ThreatId},
    math::{Vec3, angle_delta, heading, horizontal, up, yaw_of},
    time::Ticks,
};
use ashroot_level::loot::ContainerKind;
use ashroot_sim::{
    bullet::{Bullet, Motion},
    event::Event,
    fairness::{Elevation, FieldOfView, ThreatMark},
    run::PlayerView,
    special_attack::SpecialAttack,
    world::{Bomb, EYE_HEIGHT, Player},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Ticks between two looks at the screen.
const LOOK_INTERVAL: u32 = 4;
/// How long the bot keeps track of a bullet that has left its view.
const BULLET_MEMORY: Ticks = Ticks(40);
/// It ignores bullets that are further off than this many metres.
const MAX_BULLET_DISTANCE: f32 = 17.0;
/// It ignores bullets that are more than this many metres above its feet, unless they are coming down.
pub(super) const MAX_BULLET_HEIGHT: f32 = 4.0;
/// The ring does not show how fast a bullet is, so the bot guesses this many metres a second.
const GUESSED_BULLET_SPEED: f32 = 7.5;
/// Nor does it show how far off an enemy is that winds up, so the bot guesses this many metres.
const GUESSED_ENEMY_DISTANCE: f32 = 12.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Perception {
    pub ignores_ring: bool,
    pub hazards: KnownHazards,
    seen_bullets: BTreeMap<ThreatId, TrackedBullet>,
    /// Bullets that the bot imagines behind the marks on the ring.
    guessed_bullets: Vec<TrackedBullet>,
    /// Where it last saw each enemy.
    enemy_positions: BTreeMap<EnemyId, Vec3>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct TrackedBullet {
    /// The bullet as it was when last seen.
    bullet: Bullet,
    first_seen: Ticks,
    last_seen: Ticks,
}

impl Perception {
    pub fn update(&mut self, view: PlayerView) {
        let world = view.world();
        if view.events().contains(&Event::Descended) {
            self.hazards = KnownHazards::default();
        }
        if !world.now.0.is_multiple_of(LOOK_INTERVAL) {
            return;
        }
        self.hazards.update(view);
        self.enemy_positions.retain(|&id, _| world.enemies.by_id(id).is_some());
        self.enemy_positions.extend(view.enemies_in_sight().map(|enemy| (enemy.id, enemy.body.feet)));
        self.track_visible_bullets(view);
        self.guess_bullets_from_ring(view);
    }

    /// The marks of bullets on the threat ring.
    pub fn bullet_marks<'a>(&self, view: PlayerView<'a>) -> impl Iterator<Item = &'a ThreatMark> + use<'a> {
        let reads_ring = !self.ignores_ring;
        view.player().ring.threats().filter(move |mark| reads_ring && mark.is_bullet)
    }

    /// The bullets that the bot has had time to react to, where it thinks that they are now.
    pub fn bullets(&self, now: Ticks, reaction_time: Ticks) -> impl Iterator<Item = Bullet> {
        let tracked = self.seen_bullets.values().chain(&self.guessed_bullets);
        tracked
            .filter(move |tracked| now.since(tracked.first_seen) >= reaction_time)
            .map(move |tracked| tracked.predict(now))
    }

    /// The horizontal vectors from the player to where the bot thinks that enemies are.
    pub fn enemy_offsets(&self, view: PlayerView) -> impl Iterator<Item = Vec3> {
        let player = view.player();
        let seen = self.enemy_positions.values().map(|position| horizontal(position - player.body.feet));
        let wind_ups = if self.ignores_ring { &[] } else { player.ring.wind_ups() };
        seen.chain(wind_ups.iter().map(|wind_up| heading(wind_up.yaw) * GUESSED_ENEMY_DISTANCE))
    }

    fn track_visible_bullets(&mut self, view: PlayerView) {
        let now = view.world().now;
        let player = view.player();
        let frustum = player.frustum(FieldOfView::SCREEN);
        for (bullet, threat) in view.world().projectiles.bullets.with_threats() {
            let offset = bullet.position() - player.body.feet;
            let is_near = (offset.y < MAX_BULLET_HEIGHT || bullet.velocity().y < 0.0)
                && offset.norm() < MAX_BULLET_DISTANCE;
            if is_near && frustum.can_see(bullet.position(), view.collision()) {
                let new = TrackedBullet { bullet, first_seen: now, last_seen: now };
                let tracked = self.seen_bullets.entry(threat.id).or_insert(new);
                // It has to react anew to a bullet that has aimed anew.
                if bullet.aimed_at != tracked.bullet.aimed_at {
                    tracked.first_seen = now;
                }
                tracked.bullet = bullet;
                tracked.last_seen = now;
            }
        }
        self.seen_bullets.retain(|_, tracked| now.since(tracked.last_seen) < BULLET_MEMORY);
    }

    /// Imagines a bullet for each mark that warns of a hit, unless a bullet that the bot has seen explains it.
    fn guess_bullets_from_ring(&mut self, view: PlayerView) {
        let now = view.world().now;
        let player = view.player();
        self.guessed_bullets.retain(|guess| now.since(guess.last_seen) < guess.bullet.lifetime);
        for mark in self.bullet_marks(view).filter(|mark| mark.will_hit) {
            let explains_mark = |tracked: &TrackedBullet| {
                let yaw = yaw_of(tracked.predict(now).position() - player.body.feet);
                angle_delta(yaw, mark.yaw).abs() < 0.03
            };
            if !self.seen_bullets.values().any(explains_mark) {
                self.guessed_bullets.push(TrackedBullet {
                    bullet: guess_bullet(mark, player),
                    first_seen: now.since(mark.shown),
                    last_seen: now,
                });
            }
        }
    }
}

impl TrackedBullet {
    fn predict(&self, now: Ticks) -> Bullet {
        self.bullet.predict(now.since(self.last_seen))
    }
}

/// The special attacks that have been in view or on the ring for long enough to react to. There are none while
/// time will stay stopped for a second or more.
pub(super) fn special_attacks(
    view: PlayerView<'_>,
    reaction_time: Ticks,
) -> impl Iterator<Item = &SpecialAttack> {
    let projectiles = &view.world().projectiles;
    let player = view.player().id;
    let is_time_stopped = projectiles.time_stop >= Ticks(60);
    let attacks = projectiles.special_attacks.iter();
    attacks.filter(move |attack| attack.time_shown(player) >= reaction_time && !is_time_stopped)
}

/// The player's own bombs, and those that other players have thrown into their room.
pub(super) fn bombs(view: PlayerView<'_>) -> impl Iterator<Item = &Bomb> {
    let bombs = view.world().projectiles.bombs.iter();
    bombs.filter(move |bomb| {
        bomb.owner == view.player().id || view.room().distance_inside(bomb.position) > 0.0
    })
}

/// The positions of the floor's closed chests, or of its unbroken pots.
pub(super) fn closed_containers(view: PlayerView<'_>, kind: ContainerKind) -> impl Iterator<Item = Vec3> {
    let containers = view.floor().containers().map(|(_, container)| container);
    containers
        .zip(&view.world().loot.opened)
        .filter(move |(container, is_opened)| container.kind == kind && !**is_opened)
        .map(|(container, _)| container.position)
}

/// A bullet that will hit keeps its bearing, so as the player sees it, it comes straight down that bearing.
fn guess_bullet(mark: &ThreatMark, player: &Player) -> Bullet {
    let bearing = heading(mark.yaw);
    let own_velocity = horizontal(player.body.velocity).cap_magnitude(player.stats.speed);
    let closing_speed = (GUESSED_BULLET_SPEED + own_velocity.dot(&bearing)).max(3.0);
    let distance = closing_speed * mark.seconds + 0.55;
    let own_position = player.ground_position();
    let (position, approach) = match mark.elevation {
        Elevation::Level => (own_position + bearing * distance + up(Height::Chest.metres()), -bearing),
        Elevation::Low => (own_position + bearing * distance + up(Height::Low.metres()), -bearing),
        Elevation::Above => (own_position + up(EYE_HEIGHT + distance), -Vec3::y()),
    };
    let motion = Motion::with_velocity(position, own_velocity + approach * closing_speed);
    Bullet::new(motion, 0.3, 1.0, Ticks::from_seconds(mark.seconds + 0.2))
}
