//! Bullets in the air, as flat arrays.
//!
//! A tick moves all of them eight at a time, and looks at few. When a bullet is looked at, one sweep
//! along its next few metres tells how many ticks it is sure to be clear of solids, and it is left
//! alone for that long unless it comes near the target. Only a last step into a solid is cast exactly.

use super::{
    Bullet, BulletFate, Motion, ThreatState,
    flight::Flight,
    lanes::{LANES, Lane, Pack},
};
use crate::{
    math::{Vec3, horizontal},
    sight::ThreatId,
    space::{Cylinder, Sweeps, CollisionWorld},
    time::DT,
};
use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};

/// More than this many at once are not fired, so that no content can exhaust memory.
const CAPACITY: usize = 1 << 20;

/// The bullets of one side. Their order means nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BulletPool {
    packs: Vec<Pack>,
    flights: Vec<Flight>,
    loads: Vec<Load>,
    /// Ticks flown.
    now: i32,
    /// Bullets fired.
    fired: u32,
    /// The greatest radius and step, added, since it was last empty.
    widest: f32,
}

/// Whom a swarm is fired at.
#[derive(Clone, Copy, Debug)]
pub struct Hurtbox {
    pub feet: Vec3,
    pub shape: Cylinder,
    /// Metres beyond the figure within which a bullet grazes it.
    pub graze: f32,
}

/// What a bullet does to the target in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Hit,
    /// It is close, and past its closest.
    Graze,
}

/// The part of a bullet that matters only when it meets someone.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Load {
    curve: f32,
    radius: f32,
    damage: f32,
    motion: Motion,
    tag: ThreatState,
}

impl BulletPool {
    pub fn len(&self) -> usize {
        self.flights.len()
    }

    pub fn is_empty(&self) -> bool {
        self.flights.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Bullet> {
        self.with_threats().map(|(bullet, _)| bullet)
    }

    /// Each bullet, and what has passed between it and the player.
    pub fn with_threats(&self) -> impl Iterator<Item = (Bullet, ThreatState)> {
        self.loads.iter().enumerate().map(|(index, load)| (self.get(index), load.tag))
    }

    #[inline]
    pub fn push(&mut self, bullet: Bullet) {
        let (index, Bullet { velocity, curve, radius, damage, motion, .. }) = (self.len(), bullet);
        if index == CAPACITY {
            return;
        }
        if index == self.packs.len() * LANES {
            self.packs.push(Pack::default());
        }
        self.set_lane(index, &bullet);
        let step = velocity.norm() * DT;
        self.flights.push(Flight::new(&bullet, step, self.now));
        self.loads.push(Load { curve, radius, damage, motion, tag: ThreatState::new(ThreatId(self.fired)) });
        self.fired = self.fired.wrapping_add(1);
        self.widest = if index == 0 { radius + step } else { self.widest.max(radius + step) };
    }

    /// The id that the next bullet will have.
    pub(crate) fn next_id(&self) -> ThreatId {
        ThreatId(self.fired)
    }

    /// Whether its arrays agree in length, as those read from a file may not.
    pub(crate) fn is_whole(&self) -> bool {
        self.loads.len() == self.len() && self.packs.len() == self.len().div_ceil(LANES)
    }

    pub fn clear(&mut self) {
        self.packs.clear();
        self.flights.clear();
        self.loads.clear();
    }

    /// Moves every bullet for one tick.
    ///
    /// `pass` is shown each bullet with the stretch it covers, which ends at the first solid, so
    /// that nothing behind a wall can be hit at any speed; and whether a solid did end it.
    pub fn advance(&mut self, terrain: CollisionWorld, mut pass: impl FnMut(&Bullet, Vec3, bool) -> BulletFate) {
        self.invalidate_sweeps();
        let pass = |bullet: &Bullet, _: &mut ThreatState, stretch, walled| pass(bullet, stretch, walled);
        self.step(terrain, Vec3::zeros(), f32::INFINITY, pass);
    }

    /// As [`advance`](Self::advance), but far quicker, since only what touches the target is shown.
    /// After any change of terrain, call [`invalidate_sweeps`](Self::invalidate_sweeps) first.
    pub fn step_against(
        &mut self,
        terrain: CollisionWorld,
        Hurtbox { feet, shape: figure, graze }: Hurtbox,
        mut touch: impl FnMut(Contact, &Bullet, &mut ThreatState) -> BulletFate,
    ) {
        self.step(terrain, feet, figure.radius + graze + self.widest, |bullet, tag, stretch, _| {
            let meets =
                |margin: f32| figure.sweep_sphere(feet, bullet.position, stretch, bullet.radius + margin).is_some();
            if !meets(graze) {
                BulletFate::Keep
            } else if meets(0.0) {
                touch(Contact::Hit, bullet, tag)
            } else if (bullet.position - feet).xz().dot(&stretch.xz()) >= 0.0 {
                touch(Contact::Graze, bullet, tag)
            } else {
                BulletFate::Keep
            }
        });
    }

    /// Forgets how long each bullet is clear of solids for.
    pub fn invalidate_sweeps(&mut self) {
        self.packs.iter_mut().for_each(|pack| pack.due = [self.now; LANES]);
        self.flights.iter_mut().for_each(Flight::forget);
    }

    /// Lets the bullets that rebound, home or zigzag change course. Call it before each flight.
    pub(crate) fn steer(&mut self, terrain: CollisionWorld, target: Vec3) {
        for index in 0..self.len() {
            if !self.loads[index].motion.is_wayward() {
                continue;
            }
            let Some(bullet) = self.get(index).veer(&mut self.loads[index].tag, terrain, target) else {
                continue;
            };
            self.set_lane(index, &bullet);
            self.flights[index] = Flight::new(&bullet, bullet.velocity.norm() * DT, self.now);
            self.loads[index] = Load { curve: bullet.curve, motion: bullet.motion, ..self.loads[index] };
        }
    }

    /// Removes the bullets that fail a test.
    pub(crate) fn retain(&mut self, mut keep: impl FnMut(&Bullet) -> bool) {
        for index in (0..self.len()).rev() {
            if !keep(&self.get(index)) {
                self.remove(index);
            }
        }
    }

    pub(crate) fn each_mut(&mut self, mut visit: impl FnMut(&Bullet, &mut ThreatState)) {
        (0..self.len()).for_each(|index| visit(&self.get(index), &mut self.loads[index].tag));
    }

    /// It works from the last bullet to the first, so the one that fills a gap has had its turn.
    #[inline]
    fn step(
        &mut self,
        terrain: CollisionWorld,
        focus: Vec3,
        reach: f32,
        mut pass: impl FnMut(&Bullet, &mut ThreatState, Vec3, bool) -> BulletFate,
    ) {
        let (mut marked, mut count, mut sweeps) = ([0; Sweeps::MOST + 64], 0, Sweeps::new());
        let mut end = self.packs.len();
        while end > 0 {
            let (start, mut marks) = (end.saturating_sub(64 / LANES), 0_u64);
            for pack in self.packs[start..end].iter_mut().rev() {
                marks = marks << LANES | u64::from(pack.advance(self.now, focus, reach));
            }
            // The last pack may have lanes to spare.
            marks &= u64::MAX >> 64_usize.saturating_sub(self.len() - start * LANES);
            while marks != 0 {
                let bit = 63 - marks.leading_zeros() as usize;
                let index = start * LANES + bit;
                // They will have arrived by the time the batch is full.
                prefetch_index(&self.flights, index);
                prefetch_index(&self.loads, index);
                (marked[count], count) = (index, count + 1);
                marks ^= 1 << bit;
            }
            end = start;
            while count >= Sweeps::MOST || (end == 0 && count > 0) {
                let taken = count.min(Sweeps::MOST);
                self.look_at(&marked[..taken], terrain, &mut sweeps, (focus, reach), &mut pass);
                marked.copy_within(taken..count, 0);
                count -= taken;
            }
        }
        self.now = self.now.wrapping_add(1);
    }

    /// Settles the step that some bullets have just made. Each loop is short, so that its waits overlap.
    fn look_at(
        &mut self,
        indices: &[usize],
        terrain: CollisionWorld,
        sweeps: &mut Sweeps,
        (focus, reach): (Vec3, f32),
        pass: &mut impl FnMut(&Bullet, &mut ThreatState, Vec3, bool) -> BulletFate,
    ) {
        // Sets of places in `indices`.
        let (mut near, mut swept, mut gone, mut doubtful) = (0_u32, 0_u32, 0_u32, 0_u32);
        let mut count = 0;
        for (place, &index) in indices.iter().enumerate() {
            let (flight, lane) = (&self.flights[index], self.lane(index));
            let (end, velocity) = flight.motion(lane, self.now);
            let (step, is_due) = (velocity * DT, lane.due == self.now);
            let (way, berth) = flight.sweep(step);
            sweeps.set(count, end - horizontal(step), way, berth);
            count += usize::from(is_due & !flight.is_doomed());
            swept |= u32::from(is_due & !flight.is_doomed()) << place;
            gone |= u32::from(is_due & flight.is_doomed()) << place;
            near |= u32::from((end - focus).xz().norm_squared() < reach * reach) << place;
        }
        for (place, &share) in places(swept).zip(sweeps.run(count, terrain)) {
            let index = indices[place];
            let outlook = self.flights[index].learn(share, self.now);
            self.packs[index / LANES].due[index % LANES] = outlook.due;
            gone |= u32::from(outlook.is_gone) << place;
            doubtful |= u32::from(outlook.is_in_doubt) << place;
        }
        for place in places(near | doubtful) {
            let mut bullet = self.get(indices[place]);
            let step = bullet.velocity * DT;
            bullet.position -= horizontal(step);
            let wall = if (gone | doubtful) >> place & 1 == 1 { terrain.cast(bullet.position, step) } else { None };
            let (tag, stretch) = (&mut self.loads[indices[place]].tag, step * wall.unwrap_or(1.0));
            let spent =
                near >> place & 1 == 1 && matches!(pass(&bullet, tag, stretch, wall.is_some()), BulletFate::Remove);
            gone |= u32::from(spent || wall.is_some()) << place;
        }
        places(gone).for_each(|place| self.remove(indices[place]));
    }

    #[inline]
    fn set_lane(&mut self, index: usize, &Bullet { position: at, velocity, curve, .. }: &Bullet) {
        let turn = if curve == 0.0 { (0.0, 1.0) } else { libm::sincosf(curve * DT) };
        let lane = Lane { at: [at.x, at.z], velocity: [velocity.x, velocity.z], turn, due: self.now };
        self.packs[index / LANES].set(index % LANES, lane);
    }

    #[inline]
    fn lane(&self, index: usize) -> Lane {
        self.packs[index / LANES].get(index % LANES)
    }

    #[inline]
    fn get(&self, index: usize) -> Bullet {
        let (flight, Load { curve, radius, damage, motion, .. }) = (self.flights[index], self.loads[index]);
        let ((at, velocity), age) = (flight.motion(self.lane(index), self.now), flight.age(self.now));
        Bullet { position: at, velocity, curve, radius, damage, age, lifetime: flight.life, motion }
    }

    #[inline]
    fn remove(&mut self, index: usize) {
        self.flights.swap_remove(index);
        self.loads.swap_remove(index);
        let moved = self.lane(self.len());
        self.packs[index / LANES].set(index % LANES, moved);
        self.packs.truncate(self.flights.len().div_ceil(LANES));
    }
}

/// The places of the bits that are set, from the lowest.
#[inline]
fn places(bits: u32) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
    rest.take_while(|bits| *bits != 0).map(|bits| bits.trailing_zeros() as usize)
}
