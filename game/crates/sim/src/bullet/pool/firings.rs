//! What all the bullets that descend from one firing of a pattern share: its program, its limits and a random stream.

use crate::bullet::script::{Budget, Firing, MAX_STAGE_TIME};
use ashroot_core::rng::Rng;
use serde::{Deserialize, Serialize};

/// Tells one firing of a run from all others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::bullet) struct FiringId(u32);

/// Where a firing is kept, for as long as a bullet has stages of it left.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct FiringSlot(u32);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Firings {
    slots: Vec<Option<SharedFiring>>,
    /// The firings that have no bullet with stages just now. Their emitters may fire more, within the same budget.
    resting: Vec<RestingFiring>,
    next_id: FiringId,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct RestingFiring {
    id: FiringId,
    budget: Budget,
    deadline: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SharedFiring {
    id: FiringId,
    pub firing: Firing,
    pub rng: Rng,
    /// The pool's tick after which no bullet's stages go on, so that a chain of bullets that fire bullets ends.
    pub deadline: i32,
    /// How many bullets have stages of it left.
    holders: u32,
}

impl Firings {
    /// The slot for the bullets that an emitter fires `now`. The bullets get limits of their own.
    pub fn join(
        &mut self,
        id: &mut Option<FiringId>,
        firing: &Firing,
        rng: &mut Rng,
        now: i32,
    ) -> FiringSlot {
        let id = *id.get_or_insert_with(|| {
            self.next_id.0 = self.next_id.0.wrapping_add(1);
            self.next_id
        });
        let deadline = now.saturating_add_unsigned(MAX_STAGE_TIME.0);
        for (index, slot) in (0..).zip(&mut self.slots) {
            if let Some(shared) = slot.as_mut().filter(|shared| shared.id == id) {
                shared.deadline = deadline;
                return FiringSlot(index);
            }
        }
        let index = self.slots.iter().position(Option::is_none).unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        let mut firing = firing.with_full_budget();
        self.resting.retain(|resting| {
            if resting.id == id {
                firing.budget = resting.budget;
            }
            resting.id != id && resting.deadline >= now
        });
        self.slots[index] = Some(SharedFiring { id, firing, rng: rng.seed().rng(), deadline, holders: 0 });
        FiringSlot(index as u32)
    }

    #[inline]
    pub fn get(&self, slot: FiringSlot) -> Option<&SharedFiring> {
        self.slots.get(slot.0 as usize)?.as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, slot: FiringSlot) -> Option<&mut SharedFiring> {
        self.slots.get_mut(slot.0 as usize)?.as_mut()
    }

    #[inline]
    pub fn hold(&mut self, slot: FiringSlot) {
        if let Some(shared) = self.get_mut(slot) {
            shared.holders = shared.holders.saturating_add(1);
        }
    }

    /// Frees the slot if this was its last holder.
    #[inline]
    pub fn release(&mut self, slot: FiringSlot) {
        let Some(shared) = self.get_mut(slot) else { return };
        shared.holders = shared.holders.saturating_sub(1);
        if shared.holders == 0 {
            let resting =
                RestingFiring { id: shared.id, budget: shared.firing.budget, deadline: shared.deadline };
            self.resting.push(resting);
            self.slots[slot.0 as usize] = None;
        }
    }

    pub fn clear(&mut self) {
        self.slots.clear();
        self.resting.clear();
    }
}
