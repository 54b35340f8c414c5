//! The steps of a tick in which hazards and bombs are shown, and then act.

use super::{Event, DamageKind, Rules, World};
use crate::{
    arsenal::DamageSource,
    bullet::{Height, ThreatState},
    dungeon::Lock,
    hazard::{Hazard, HazardEffect},
    loot::ContainerKind,
    math::{Vec3, distance_xz, heading, horizontal, normalize_or_zero, up, yaw_of},
    sight::{FieldOfView, ThreatId, LOOKAHEAD_SECONDS, ThreatMark, Frustum},
    time::{TICK_RATE, Ticks},
};
use serde::{Deserialize, Serialize};

/// A hazard that has not been shown for this long must be shown anew before it hurts.
const MEMORY: Ticks = Ticks(20 * TICK_RATE);
/// What the player could reach within this many seconds is on the ring, until it may hurt.
const SOON: f32 = 0.6;
/// After that, only what lies within this many metres, or in the way.
const CLOSE: f32 = 1.5;
/// Metres that a bomb is tossed. A player who stands still is just outside its usual blast.
const TOSS: f32 = 4.5;

/// What the player has been shown of one hazard of their room.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Notice {
    pub tag: ThreatState,
    last_shown: Ticks,
}

/// A bomb whose fuse burns.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bomb {
    pub position: Vec3,
    pub from: Vec3,
    pub fuse: Ticks,
    /// The stem of its file in `items/`.
    pub item: String,
    /// Its fuse when it was lit.
    pub full_fuse: Ticks,
    pub radius: f32,
    damage: f32,
    pub(super) tag: ThreatState,
}

impl World {
    /// Begins to watch the hazards of the room that the player is in.
    pub(super) fn notice_hazards(&mut self, count: usize) {
        self.notices = (0..count).map(|_| Notice { tag: self.new_tag(), last_shown: self.now }).collect();
    }

    pub(super) fn meet_hazards(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let (seconds, feet) = (self.now.seconds(), self.player.body.feet);
        self.player.ground_speed_factor = 1.0;
        self.scorched.count_down();
        for (index, (hazard, effect)) in rules.hazards(self.room).enumerate() {
            let has_risen = |seconds: f32| hazard.raised(effect, seconds) > 0.6;
            if has_risen(seconds) && !has_risen(seconds - crate::time::DT) {
                events.push(Event::SpikesRose { position: hazard.route[0] });
            }
            // A pool has to be stood in; a blade has only to reach the body.
            let reach = if let HazardEffect::Patrol { .. } = effect { rules.hero.hurt_radius } else { 0.0 };
            if !hazard.touches(effect, seconds, feet, reach) {
                continue;
            }
            match effect {
                HazardEffect::Slow(share) => self.player.ground_speed_factor = self.player.ground_speed_factor.min(share),
                HazardEffect::Launch { height, speed } if self.player.body.grounded => {
                    self.player.throw(heading(hazard.yaw) * speed, height, rules.hero);
                    events.push(Event::Launched);
                }
                HazardEffect::Snare if !self.player.dash_timer.is_running() => self.spill(rules, events),
                HazardEffect::Burn(_) if self.scorched.is_running() => {}
                _ => {
                    let Some(damage) = effect.damage() else { continue };
                    let (mut tag, hits) = (self.notices[index].tag, self.stats.hits);
                    // Unlike a bullet it stays, so it is forgiven only until it has been shown.
                    tag.forgiven &= !tag.is_warned();
                    let from = normalize_or_zero(horizontal(hazard.position(effect, seconds) - feet));
                    self.strike(
                        &mut tag,
                        (DamageKind::Hazard, &hazard.kind),
                        damage * rules.difficulty.enemy_damage * rules.ferocity(),
                        from,
                        rules,
                        events,
                    );
                    self.notices[index].tag = tag;
                    if let (HazardEffect::Burn(_), true) = (effect, self.stats.hits > hits) {
                        self.scorched = Ticks(TICK_RATE);
                    }
                }
            }
        }
    }

    pub(super) fn toss_bomb(
        &mut self,
        item: &str,
        (fuse, radius, damage): (f32, f32, f32),
        rules: Rules,
        events: &mut Vec<Event>,
    ) {
        let (terrain, from, way) = (self.terrain(rules), self.player.body.center(), heading(self.player.yaw));
        let over =
            from + way * (terrain.cast(from, way * TOSS).map_or(TOSS, |share| share * TOSS - 0.4)).max(0.0);
        let at = over - up(terrain.cast(over, up(-10.0)).unwrap_or_default() * 10.0);
        let (tag, fuse) = (self.new_tag(), Ticks::from_seconds(fuse));
        self.bombs.push(Bomb { position: at, from, fuse, item: item.to_owned(), full_fuse: fuse, radius, damage, tag });
        events.push(Event::BombThrown { position: at });
    }

    pub(super) fn burn_fuses(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let spent: Vec<Bomb> = self.bombs.extract_if(.., |bomb| bomb.fuse.count_down()).collect();
        for Bomb { position: at, mut tag, radius, damage, item, .. } in spent {
            let terrain = self.terrain(rules);
            let reaches = |point: Vec3, size: f32| {
                (point - at).norm() < radius + size && terrain.is_clear(at + up(0.5), point)
            };
            events.push(Event::BombExploded { position: at });
            for index in 0..self.enemies.len() {
                let body = self.enemies[index].body;
                if reaches(body.feet + up(1.0), body.shape.radius) {
                    self.wound(index, damage, body.center(), DamageSource::Blast, events);
                }
            }
            self.open_caches(ContainerKind::Pot, |pot| reaches(pot + up(0.5), 0.5), rules, events);
            for (index, link) in rules.floor.links.iter().enumerate() {
                // Anywhere along the wall's width will do.
                if link.lock == Lock::Hidden && distance_xz(link.guarded.position, at) < radius + 2.0 {
                    self.unlock(index, rules, events);
                }
            }
            let from = normalize_or_zero(horizontal(at - self.player.body.feet));
            if reaches(self.player.body.center(), 0.0) && !self.block(&tag, damage, from, rules, events) {
                self.strike(&mut tag, (DamageKind::OwnBomb, &item), damage, from, rules, events);
            }
        }
    }

    /// Counts a tick of warning for each hazard and bomb that is in view, or puts it on the ring.
    pub(super) fn warn_of_perils(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let (terrain, view) = (self.terrain(rules), Frustum::of(&self.player, FieldOfView::RULES));
        let (now, feet, top_speed) = (self.now, self.player.ground_position(), self.player.stats.speed);
        let velocity = horizontal(self.player.body.velocity).cap_magnitude(top_speed);
        let mut show = |tag: &mut ThreatState, at: Vec3, height: Height, mark: Option<(f32, bool)>| {
            let is_seen = view.can_see(at + up(0.3), terrain);
            if let Some((seconds, will_hit)) = mark.filter(|_| !is_seen) {
                let (yaw, shown) = (yaw_of(at - feet), Ticks(tag.shown.into()));
                self.ring.add(ThreatMark { yaw, height, seconds, will_hit, shown, is_bullet: false });
            }
            let is_shown = is_seen || mark.is_some();
            tag.shown = tag.shown.saturating_add(is_shown.into());
            events.extend(is_shown.then_some(Event::ThreatShown { threat: tag.id }));
            is_shown
        };
        for ((hazard, effect), notice) in rules.hazards(self.room).zip(&mut self.notices) {
            let at = hazard.position(effect, now.seconds());
            let closing = top_speed + if let HazardEffect::Patrol { speed, .. } = effect { speed } else { 0.0 };
            let gap = (distance_xz(at, feet) - hazard.radius).max(0.0);
            let is_near = gap < if notice.tag.is_warned() { CLOSE } else { closing * SOON + CLOSE };
            let hit =
                (gap < closing * LOOKAHEAD_SECONDS).then(|| meeting(hazard, effect, now, feet, velocity)).flatten();
            let mark = hit.map(|seconds| (seconds, true)).or(is_near.then_some((gap / closing, false)));
            if show(&mut notice.tag, at, Height::Low, mark.filter(|_| effect.damage().is_some())) {
                notice.last_shown = now;
            } else if now.since(notice.last_shown) > MEMORY {
                notice.tag.shown = 0;
            }
        }
        for bomb in &mut self.bombs {
            let (gap, seconds) = (distance_xz(bomb.position, feet) - bomb.radius, bomb.fuse.seconds());
            let mark = (gap < top_speed * SOON).then_some((seconds.min(LOOKAHEAD_SECONDS), gap < 0.0));
            show(&mut bomb.tag, bomb.position, Height::Chest, mark);
        }
    }

    fn new_tag(&mut self) -> ThreatState {
        self.next_danger = self.next_danger.wrapping_add(1);
        // Bullets count up from zero.
        ThreatState::new(ThreatId(self.next_danger | 1 << 31))
    }
}

/// Seconds until a player who keeps going meets a hazard, if that is within the horizon.
fn meeting(hazard: &Hazard, effect: HazardEffect, now: Ticks, feet: Vec3, velocity: Vec3) -> Option<f32> {
    let mut moments = (0..=10).map(|tenth| tenth as f32 * LOOKAHEAD_SECONDS / 10.0);
    moments.find(|&ahead| hazard.touches(effect, now.seconds() + ahead, feet + velocity * ahead, 0.3))
}
