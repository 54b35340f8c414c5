//! The bullets in the air, as flat arrays.
//!
//! A tick moves all of them, eight at a time, and examines only a few. When a bullet is examined, one sweep along
//! its next few metres tells for how many ticks it is sure to be clear of solids. It is left alone for that long,
//! unless it comes near a player. Only a last step into a solid is cast exactly.
//!
//! `scripts/bench storm` measures this step, which is why it uses bit sets and avoids branches.

use super::{
    Bullet, Motion,
    flight::Flight,
    lanes::{LANES, Lane, Pack},
    steering,
};
use crate::threat::ThreatState;
use ashroot_core::{
    ids::{PlayerId, ThreatId},
    math::{Vec3, distance_xz, horizontal},
    time::DT,
};
use ashroot_level::space::{CollisionWorld, Cylinder, SweepBatch};
use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};

/// No more than this many bullets are in the air at once, so that no content can exhaust memory.
const CAPACITY: usize = 1 << 20;

/// All the enemies' bullets, in no particular order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BulletPool {
    packs: Vec<Pack>,
    flights: Vec<Flight>,
    payloads: Vec<Payload>,
    /// The ticks that the pool has been stepped for.
    now: i32,
    /// How many bullets have been fired.
    fired: u32,
    /// The greatest sum of a bullet's radius and its step, since the pool was last empty.
    max_reach: f32,
}

/// The part of a player that bullets can hit.
#[derive(Clone, Copy, Debug)]
pub struct Hurtbox {
    pub player: PlayerId,
    pub feet: Vec3,
    pub shape: Cylinder,
    /// Metres beyond the shape within which a bullet grazes it.
    pub graze: f32,
}

/// What a bullet does to a hurtbox in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Hit,
    /// The bullet is close, and has passed its closest point.
    Graze,
}

/// What becomes of a bullet that has touched a hurtbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BulletFate {
    Keep,
    Remove,
}

/// The part of a bullet that matters only when it meets a player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Payload {
    curve: f32,
    radius: f32,
    damage: f32,
    motion: Motion,
    threat: ThreatState,
}

/// A circle, seen from above, outside which no bullet can touch any hurtbox in this tick.
#[derive(Clone, Copy)]
struct ContactZone {
    center: Vec3,
    radius: f32,
}

impl BulletPool {
    #[inline]
    pub fn len(&self) -> usize {
        self.flights.len()
    }

    pub fn is_empty(&self) -> bool {
        self.flights.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Bullet> {
        self.with_threats().map(|(bullet, _)| bullet)
    }

    pub fn with_threats(&self) -> impl Iterator<Item = (Bullet, ThreatState)> {
        self.payloads.iter().enumerate().map(|(index, payload)| (self.get(index), payload.threat))
    }

    #[inline]
    pub fn push(&mut self, bullet: Bullet) {
        let index = self.len();
        if index == CAPACITY {
            return;
        }
        if index == self.packs.len() * LANES {
            self.packs.push(Pack::default());
        }
        self.set_lane(index, &bullet);
        let Bullet { velocity, curve, radius, damage, motion, .. } = bullet;
        let step = velocity.norm() * DT;
        self.flights.push(Flight::new(&bullet, step, self.now));
        self.payloads.push(Payload {
            curve,
            radius,
            damage,
            motion,
            threat: ThreatState::new(self.next_id()),
        });
        self.fired = self.fired.wrapping_add(1);
        self.max_reach = if index == 0 { radius + step } else { self.max_reach.max(radius + step) };
    }

    pub fn clear(&mut self) {
        self.packs.clear();
        self.flights.clear();
        self.payloads.clear();
    }

    /// Moves every bullet for one tick, and calls `on_contact` for each that hits or grazes a hurtbox.
    ///
    /// A bullet's step ends at the first solid, so nothing behind a wall is hit at any speed. After any change to
    /// the solids, call [`invalidate_sweeps`](Self::invalidate_sweeps) first.
    pub fn step_against(
        &mut self,
        collision: CollisionWorld,
        hurtboxes: &[Hurtbox],
        mut on_contact: impl FnMut(PlayerId, Contact, &Bullet, &mut ThreatState) -> BulletFate,
    ) {
        let center = hurtboxes.first().map_or(Vec3::zeros(), |hurtbox| hurtbox.feet);
        let reach_of =
            |hurtbox: &Hurtbox| distance_xz(center, hurtbox.feet) + hurtbox.shape.radius + hurtbox.graze;
        let zone = ContactZone {
            center,
            radius: hurtboxes.iter().map(reach_of).fold(0.0, f32::max) + self.max_reach,
        };
        self.step(collision, zone, |bullet, threat, step| {
            for hurtbox in hurtboxes {
                if let Some(contact) = hurtbox.contact(bullet, step)
                    && on_contact(hurtbox.player, contact, bullet, threat) == BulletFate::Remove
                {
                    return BulletFate::Remove;
                }
            }
            BulletFate::Keep
        });
    }

    /// Forgets for how long each bullet is clear of solids.
    pub fn invalidate_sweeps(&mut self) {
        for pack in &mut self.packs {
            pack.next_sweep = [self.now; LANES];
        }
        self.flights.iter_mut().for_each(Flight::make_next_sweep_exact);
    }

    /// The id that the next bullet will have.
    #[inline]
    pub(crate) fn next_id(&self) -> ThreatId {
        ThreatId(self.fired)
    }

    /// Whether the arrays agree in length, which those read from a file may not.
    pub(crate) fn is_consistent(&self) -> bool {
        self.payloads.len() == self.len() && self.packs.len() == self.len().div_ceil(LANES)
    }

    /// Lets the bullets that rebound, home or zigzag change course. Call it before each step.
    pub(crate) fn steer(&mut self, collision: CollisionWorld, targets: &[Hurtbox]) {
        for index in 0..self.len() {
            if !steering::can_steer(self.payloads[index].motion) {
                continue;
            }
            let bullet = self.get(index);
            if let Some(bullet) =
                steering::steer(&bullet, &mut self.payloads[index].threat, collision, targets)
            {
                self.set_lane(index, &bullet);
                self.flights[index] = Flight::new(&bullet, bullet.velocity.norm() * DT, self.now);
                self.payloads[index].curve = bullet.curve;
                self.payloads[index].motion = bullet.motion;
            }
        }
    }

    pub(crate) fn retain(&mut self, mut keep: impl FnMut(&Bullet) -> bool) {
        for index in (0..self.len()).rev() {
            if !keep(&self.get(index)) {
                self.remove(index);
            }
        }
    }

    pub(crate) fn for_each_threat(&mut self, mut visit: impl FnMut(&Bullet, &mut ThreatState)) {
        for index in 0..self.len() {
            visit(&self.get(index), &mut self.payloads[index].threat);
        }
    }

    /// Moves all bullets, and collects those that need examining into batches. It works from the last bullet to the
    /// first, so the one that fills the gap of a removed bullet has had its turn.
    #[inline]
    fn step(
        &mut self,
        collision: CollisionWorld,
        zone: ContactZone,
        mut on_near: impl FnMut(&Bullet, &mut ThreatState, Vec3) -> BulletFate,
    ) {
        let mut batch = [0; SweepBatch::CAPACITY + 64];
        let mut batch_len = 0;
        let mut sweeps = SweepBatch::new();
        let mut end = self.packs.len();
        while end > 0 {
            let start = end.saturating_sub(64 / LANES);
            let mut to_examine = 0_u64;
            for pack in self.packs[start..end].iter_mut().rev() {
                to_examine =
                    to_examine << LANES | u64::from(pack.advance(self.now, zone.center, zone.radius));
            }
            // The last pack may have unused lanes.
            to_examine &= u64::MAX >> 64_usize.saturating_sub(self.len() - start * LANES);
            while to_examine != 0 {
                let bit = 63 - to_examine.leading_zeros() as usize;
                let index = start * LANES + bit;
                // These will be in the cache by the time that the batch is full.
                prefetch_index(&self.flights, index);
                prefetch_index(&self.payloads, index);
                batch[batch_len] = index;
                batch_len += 1;
                to_examine ^= 1 << bit;
            }
            end = start;
            while batch_len >= SweepBatch::CAPACITY || (end == 0 && batch_len > 0) {
                let taken = batch_len.min(SweepBatch::CAPACITY);
                self.examine(&batch[..taken], collision, &mut sweeps, zone, &mut on_near);
                batch.copy_within(taken..batch_len, 0);
                batch_len -= taken;
            }
        }
        self.now = self.now.wrapping_add(1);
    }

    /// Checks the step that a batch of bullets has just made. Each loop is short, so that its cache misses overlap.
    fn examine(
        &mut self,
        batch: &[usize],
        collision: CollisionWorld,
        sweeps: &mut SweepBatch,
        zone: ContactZone,
        on_near: &mut impl FnMut(&Bullet, &mut ThreatState, Vec3) -> BulletFate,
    ) {
        // Each of these four sets has a bit for each slot of the batch.
        let mut near = 0_u32;
        let mut swept = 0_u32;
        let mut gone = 0_u32;
        let mut to_cast = 0_u32;
        let mut sweep_count = 0;
        for (slot, &index) in batch.iter().enumerate() {
            let flight = &self.flights[index];
            let lane = self.lane(index);
            let (position, velocity) = flight.position_and_velocity(lane, self.now);
            let step = velocity * DT;
            let is_due = lane.next_sweep == self.now;
            let needs_sweep = is_due & !flight.is_last_stretch();
            let (delta, margin) = flight.next_sweep(step);
            sweeps.set(sweep_count, position - horizontal(step), delta, margin);
            sweep_count += usize::from(needs_sweep);
            swept |= u32::from(needs_sweep) << slot;
            gone |= u32::from(is_due & flight.is_last_stretch()) << slot;
            near |=
                u32::from((position - zone.center).xz().norm_squared() < zone.radius * zone.radius) << slot;
        }
        for (slot, &clear_fraction) in set_bits(swept).zip(sweeps.run(sweep_count, collision)) {
            let index = batch[slot];
            let result = self.flights[index].finish_sweep(clear_fraction, self.now);
            self.packs[index / LANES].next_sweep[index % LANES] = result.next_sweep;
            gone |= u32::from(result.is_gone) << slot;
            to_cast |= u32::from(result.needs_cast) << slot;
        }
        for slot in set_bits(near | to_cast) {
            let mut bullet = self.get(batch[slot]);
            let step = bullet.velocity * DT;
            bullet.position -= horizontal(step);
            let wall = if (gone | to_cast) >> slot & 1 == 1 {
                collision.raycast(bullet.position, step)
            } else {
                None
            };
            let threat = &mut self.payloads[batch[slot]].threat;
            let is_spent = near >> slot & 1 == 1
                && on_near(&bullet, threat, step * wall.unwrap_or(1.0)) == BulletFate::Remove;
            gone |= u32::from(is_spent || wall.is_some()) << slot;
        }
        for slot in set_bits(gone) {
            self.remove(batch[slot]);
        }
    }

    #[inline]
    fn set_lane(&mut self, index: usize, &Bullet { position, velocity, curve, .. }: &Bullet) {
        let lane = Lane {
            position: [position.x, position.z],
            velocity: [velocity.x, velocity.z],
            turn: if curve == 0.0 { (0.0, 1.0) } else { libm::sincosf(curve * DT) },
            next_sweep: self.now,
        };
        self.packs[index / LANES].set(index % LANES, lane);
    }

    #[inline]
    fn lane(&self, index: usize) -> Lane {
        self.packs[index / LANES].get(index % LANES)
    }

    #[inline]
    fn get(&self, index: usize) -> Bullet {
        let flight = self.flights[index];
        let Payload { curve, radius, damage, motion, .. } = self.payloads[index];
        let (position, velocity) = flight.position_and_velocity(self.lane(index), self.now);
        Bullet {
            position,
            velocity,
            curve,
            radius,
            damage,
            age: flight.age(self.now),
            lifetime: flight.lifetime,
            motion,
        }
    }

    #[inline]
    fn remove(&mut self, index: usize) {
        self.flights.swap_remove(index);
        self.payloads.swap_remove(index);
        let moved = self.lane(self.len());
        self.packs[index / LANES].set(index % LANES, moved);
        self.packs.truncate(self.flights.len().div_ceil(LANES));
    }
}

impl Hurtbox {
    /// What a bullet that moves by `step` does to this hurtbox.
    #[inline]
    fn contact(&self, bullet: &Bullet, step: Vec3) -> Option<Contact> {
        let comes_within = |margin: f32| {
            self.shape.sweep_sphere(self.feet, bullet.position, step, bullet.radius + margin).is_some()
        };
        if !comes_within(self.graze) {
            return None;
        }
        if comes_within(0.0) {
            return Some(Contact::Hit);
        }
        let is_moving_away = (bullet.position - self.feet).xz().dot(&step.xz()) >= 0.0;
        is_moving_away.then_some(Contact::Graze)
    }
}

/// The indices of the bits that are set, from the lowest.
#[inline]
fn set_bits(bits: u32) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
    rest.take_while(|bits| *bits != 0).map(|bits| bits.trailing_zeros() as usize)
}
