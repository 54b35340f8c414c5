//! What an emitter or a bullet has yet to do.

use super::{firing::VolleyPlace, group::RolledGroup, thread::Thread};
use crate::bullet::single::NEVER;
use ashroot_content::program::Address;
use ashroot_core::{math::Vec3, time::Ticks};
use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::bullet) struct Script {
    /// The thread of its own stages, until those are over.
    pub(super) main: Option<Thread>,
    /// The threads that `Meanwhile` has begun.
    pub(super) forks: Vec<Thread>,
    /// The groups that have volleys left.
    pub(super) groups: Vec<RolledGroup>,
    /// The address of its stages.
    pub(super) entry: Option<Address>,
    pub(super) frame: Frame,
    pub(super) place: VolleyPlace,
    pub(super) aiming: Aiming,
}

/// What the directions in stages are measured in. A bullet inherits it from what fired it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Frame {
    /// The axis of a turn to the left.
    pub normal: Vec3,
    /// The direction from the enemy to its target when the wind-up ended.
    pub fixed: Vec3,
    /// Metres above the target's ground at which to aim.
    pub aim_height: f32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Aiming {
    /// The age at which its last turn towards the target ends. A turn that begins by then goes on with that one.
    pub until: Option<Ticks>,
    /// It has aimed anew, and has not changed its speed since.
    pub is_fresh: bool,
}

impl Aiming {
    /// Whether a turn towards the target, which begins at `age` and takes `ticks`, only goes on with the last one.
    #[inline]
    pub fn is_continued_by(&self, age: Ticks, ticks: Ticks) -> bool {
        ticks > Ticks(0) && self.until.is_some_and(|until| age <= until)
    }
}

impl Script {
    /// A script whose stages, if it has any, begin at the age `wake`.
    #[inline]
    pub(super) fn new(
        entry: Option<Address>,
        locals: &[f32],
        wake: Ticks,
        frame: Frame,
        place: VolleyPlace,
    ) -> Self {
        let main = entry.map(|address| Thread::new(address, locals, wake));
        Self { main, forks: Vec::new(), groups: Vec::new(), entry, frame, place, aiming: Aiming::default() }
    }

    /// A bullet makes one step before its first stage.
    #[inline]
    pub(super) fn of_bullet(
        entry: Option<Address>,
        locals: &[f32],
        frame: Frame,
        place: VolleyPlace,
    ) -> Option<Box<Self>> {
        entry.map(|_| Box::new(Self::new(entry, locals, Ticks(1), frame, place)))
    }

    pub(super) fn threads(&self) -> impl Iterator<Item = &Thread> {
        self.main.iter().chain(&self.forks)
    }

    /// The age at which it next has something to do.
    #[inline]
    pub fn next_wake(&self) -> Ticks {
        let volleys = self.groups.iter().map(|group| group.next_volley);
        self.threads().map(|thread| thread.wake).chain(volleys).fold(NEVER, Ticks::min)
    }

    #[inline]
    pub fn is_landing(&self) -> bool {
        self.threads().any(|thread| thread.is_landing)
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.main.is_none() && self.forks.is_empty() && self.groups.is_empty()
    }

    /// Begins to fetch the parts that a wake reads first from memory.
    #[inline]
    pub fn prefetch(&self) {
        prefetch_index(std::slice::from_ref(&self.main), 0);
        prefetch_index(std::slice::from_ref(&self.forks), 0);
        prefetch_index(std::slice::from_ref(&self.groups), 0);
        prefetch_index(std::slice::from_ref(&self.frame), 0);
    }

    /// Ends its stages. The groups that have begun go on.
    pub fn end_stages(&mut self) {
        self.main = None;
        self.forks.clear();
    }

    pub fn set_fixed_direction(&mut self, direction: Vec3) {
        self.frame.fixed = direction;
    }
}
