//! Moves all bullets by a tick.
//!
//! A tick moves all of them, eight at a time, and examines only a few. When a bullet is examined, one sweep along
//! its next few metres tells for how many ticks it is sure to be clear of solids. It is left alone for that long,
//! unless it comes near a player. Only a last step into a solid is cast exactly.
//!
//! `scripts/bench storm` measures this step, which is why it uses bit sets and avoids branches.

use super::{BulletPool, BulletSource, LANES, Pack, flight::SweepExtent};
use crate::{
    bullet::{Bullet, Contact, Hurtbox},
    threat::ThreatState,
};
use ashroot_core::{
    bits::set_bits,
    ids::PlayerId,
    math::{Vec3, distance_xz},
    simd::with_widest_instructions,
    time::DT,
};
use ashroot_level::space::{CollisionWorld, SweepBatch};
use prefetch_index::prefetch_index;

/// What becomes of a bullet that has touched a hurtbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BulletFate {
    Keep,
    Remove,
}

/// A bullet that hits or grazes a player.
pub struct Touch<'a> {
    pub player: PlayerId,
    pub contact: Contact,
    /// The bullet at the start of its step, with the velocity of that step.
    pub bullet: &'a Bullet,
    pub threat: &'a mut ThreatState,
    pub source: Option<&'a BulletSource>,
}

/// A bullet that needs examining.
#[derive(Clone, Copy, Default)]
struct Examinee {
    index: u32,
    is_due: bool,
    is_near: bool,
}

impl BulletPool {
    /// Moves every bullet for one tick, and calls `on_touch` for each that hits or grazes a hurtbox.
    ///
    /// A bullet's step ends at the first solid, so nothing behind a wall is hit at any speed. After any change to
    /// the solids, call [`invalidate_sweeps`](Self::invalidate_sweeps) first.
    pub fn step_against(
        &mut self,
        collision: CollisionWorld,
        hurtboxes: &[Hurtbox],
        mut on_touch: impl FnMut(Touch) -> BulletFate,
    ) {
        self.step(collision, hurtboxes, &mut on_touch);
    }

    /// It is not generic, so that the hot loop is compiled once, and with this crate's optimisation.
    fn step(
        &mut self,
        collision: CollisionWorld,
        hurtboxes: &[Hurtbox],
        on_touch: &mut dyn FnMut(Touch) -> BulletFate,
    ) {
        with_widest_instructions(
            #[inline(always)]
            || self.step_in_batches(collision, hurtboxes, on_touch),
        );
    }

    /// Collects the bullets that need examining into batches. It works from the last bullet to the first, so the one
    /// that fills the gap of a removed bullet has had its turn.
    #[inline(always)]
    fn step_in_batches(
        &mut self,
        collision: CollisionWorld,
        hurtboxes: &[Hurtbox],
        on_touch: &mut dyn FnMut(Touch) -> BulletFate,
    ) {
        let center = hurtboxes.first().map_or(Vec3::zeros(), |hurtbox| hurtbox.feet);
        let reach_of =
            |hurtbox: &Hurtbox| distance_xz(center, hurtbox.feet) + hurtbox.shape.radius + hurtbox.graze;
        let reach = hurtboxes.iter().map(reach_of).fold(f32::NEG_INFINITY, f32::max);

        let mut batch = [Examinee::default(); SweepBatch::CAPACITY + 64];
        let mut batch_len = 0;
        let mut sweeps = SweepBatch::new();
        let mut end = self.packs.len();
        while end > 0 {
            let start = end.saturating_sub(64 / LANES);
            let mut due = 0_u64;
            let mut near = 0_u64;
            for pack in (start..end).rev() {
                Pack::prefetch(&self.packs, pack.wrapping_sub(8));
                let (due_lanes, near_lanes) = self.packs[pack].step(self.now, center, reach);
                due = due << LANES | u64::from(due_lanes);
                near = near << LANES | u64::from(near_lanes);
            }
            // The last pack may have unused lanes.
            let mut to_examine =
                (due | near) & u64::MAX >> 64_usize.saturating_sub(self.len() - start * LANES);
            while to_examine != 0 {
                let bit = 63 - to_examine.leading_zeros() as usize;
                let index = start * LANES + bit;
                // This will be in the cache by the time that the batch is full.
                prefetch_index(&self.flights, index);
                batch[batch_len] = Examinee {
                    index: index as u32,
                    is_due: due >> bit & 1 == 1,
                    is_near: near >> bit & 1 == 1,
                };
                batch_len += 1;
                to_examine ^= 1 << bit;
            }
            end = start;
            while batch_len >= SweepBatch::CAPACITY || (end == 0 && batch_len > 0) {
                let taken = batch_len.min(SweepBatch::CAPACITY);
                self.examine(&batch[..taken], collision, &mut sweeps, hurtboxes, on_touch);
                batch.copy_within(taken..batch_len, 0);
                batch_len -= taken;
            }
        }
        self.now = self.now.wrapping_add(1);
    }

    /// Checks the step that a batch of bullets has just made. Each loop is short, so that its cache misses overlap.
    #[inline(always)]
    fn examine(
        &mut self,
        batch: &[Examinee],
        collision: CollisionWorld,
        sweeps: &mut SweepBatch,
        hurtboxes: &[Hurtbox],
        on_touch: &mut dyn FnMut(Touch) -> BulletFate,
    ) {
        // Each of these four sets has a bit for each slot of the batch.
        let mut near = 0_u64;
        let mut swept = 0_u64;
        let mut gone = 0_u64;
        let mut to_cast = 0_u64;
        for (slot, examinee) in batch.iter().enumerate() {
            let is_last_stretch = self.flights[examinee.index as usize].is_last_stretch();
            swept |= u64::from(examinee.is_due & !is_last_stretch) << slot;
            gone |= u64::from(examinee.is_due & is_last_stretch) << slot;
            near |= u64::from(examinee.is_near) << slot;
        }
        for slot in set_bits(gone) {
            let index = batch[slot].index as usize;
            // A payload may end in the cache line in which the next one begins.
            prefetch_index(&self.payloads, index);
            prefetch_index(&self.payloads, index + 1);
            prefetch_index(&self.threats, index);
            prefetch_index(&self.wakes, index);
        }
        let mut extents = [SweepExtent::default(); SweepBatch::CAPACITY];
        for (number, slot) in set_bits(swept).enumerate() {
            let index = batch[slot].index as usize;
            let (sweep, extent) =
                self.flights[index].next_sweep(&self.packs[index / LANES].motion_of(index % LANES));
            sweeps.set(number, &sweep);
            extents[number] = extent;
        }
        let clear_fractions = sweeps.run(swept.count_ones() as usize, collision);
        for ((slot, &clear_fraction), extent) in set_bits(swept).zip(clear_fractions).zip(extents) {
            let index = batch[slot].index as usize;
            let result = self.flights[index].finish_sweep(extent, clear_fraction, self.now);
            self.packs[index / LANES].next_sweep[index % LANES] = result.next_sweep;
            gone |= u64::from(result.is_gone) << slot;
            to_cast |= u64::from(result.needs_cast) << slot;
        }
        for slot in set_bits(near | to_cast) {
            let index = batch[slot].index as usize;
            let motion = self.packs[index / LANES].motion_of(index % LANES);
            let step = motion.velocity() * DT;
            let from = motion.position - step;
            let wall = if (gone | to_cast) >> slot & 1 == 1 { collision.raycast(from, step) } else { None };
            let is_spent = near >> slot & 1 == 1
                && self.touch(index, from, step * wall.unwrap_or(1.0), hurtboxes, on_touch)
                    == BulletFate::Remove;
            gone |= u64::from(is_spent || wall.is_some()) << slot;
        }
        for slot in set_bits(gone) {
            self.remove(batch[slot].index as usize);
        }
    }

    /// Tests a bullet's step against each hurtbox.
    fn touch(
        &mut self,
        index: usize,
        from: Vec3,
        step: Vec3,
        hurtboxes: &[Hurtbox],
        on_touch: &mut dyn FnMut(Touch) -> BulletFate,
    ) -> BulletFate {
        let radius = self.packs[index / LANES].radius_of(index % LANES);
        for hurtbox in hurtboxes {
            let Some(contact) = hurtbox.contact(from, step, radius) else { continue };
            let mut bullet = self.get(index);
            bullet.motion.position = from;
            let source = self.payloads[index].source.and_then(|source| self.sources.get(usize::from(source)));
            let touch = Touch {
                player: hurtbox.player,
                contact,
                bullet: &bullet,
                threat: &mut self.threats[index],
                source,
            };
            if on_touch(touch) == BulletFate::Remove {
                return BulletFate::Remove;
            }
        }
        BulletFate::Keep
    }
}
