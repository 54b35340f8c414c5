//! The bullets in the air, as flat arrays.

mod firings;
mod flight;
mod lanes;
mod stages;
mod step;

pub(crate) use lanes::{LANES, Pack};
pub use stages::StageReport;
pub use step::{BulletFate, Touch};

use super::{
    Bullet, MovementType,
    script::{Firing, Launch, Script, StageRecord},
    single::ChangeEnds,
    steering,
};
use crate::threat::ThreatState;
use ashroot_content::BulletClass;
use ashroot_core::{ids::ThreatId, math::Vec3, rng::Rng, time::Ticks};
use bytemuck::cast;
pub(super) use firings::FiringId;
use firings::{FiringSlot, Firings};
use flight::Flight;
use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use wide::{CmpGt, f32x8, i32x8};

/// No more than this many bullets are in the air at once, so that no content can exhaust memory.
const CAPACITY: usize = 1 << 20;

/// All the enemies' bullets, in no particular order. Each array has an item, or a lane, for each bullet.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BulletPool {
    packs: Vec<Pack>,
    flights: Vec<Flight>,
    threats: Vec<ThreatState>,
    /// The tick at which each bullet next has to be steered, or has a stage to begin or to end.
    wakes: Vec<i32>,
    payloads: Vec<Payload>,
    firings: Firings,
    /// Each pair of an enemy and a pattern that has fired since the pool was cleared.
    sources: Vec<BulletSource>,
    /// How many of the bullets are breakable, and how many heavy.
    breakables: u32,
    heavies: u32,
    /// The ticks that the pool has been stepped for.
    now: i32,
    /// How many bullets have been fired.
    fired: u32,
    /// The stages that began in the last tick, if a tool has asked for them. No rule reads it.
    #[serde(skip)]
    stage_log: Option<Vec<StageRecord>>,
}

/// The ids of the enemy and the pattern that a bullet, or its first ancestor, was fired by.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BulletSource {
    pub enemy: String,
    pub pattern: String,
}

/// The part of a bullet that most ticks do not read.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Payload {
    damage: f32,
    aimed_at: Ticks,
    ends: ChangeEnds,
    class: BulletClass,
    movement: MovementType,
    /// An index into the pool's sources, or none for a bullet that no enemy fired.
    source: Option<u16>,
    /// None once the bullet has no stages left.
    script: Option<(FiringSlot, Box<Script>)>,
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
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn with_threats(&self) -> impl Iterator<Item = (Bullet, ThreatState)> {
        self.iter().zip(self.threats.iter().copied())
    }

    /// How many bullets have been fired into the pool.
    pub fn fired(&self) -> u32 {
        self.fired
    }

    /// Adds a bullet that has no stages and no source.
    #[inline]
    pub fn push(&mut self, bullet: Bullet) {
        self.insert(&bullet, None, None);
    }

    pub fn clear(&mut self) {
        self.packs.clear();
        self.flights.clear();
        self.threats.clear();
        self.wakes.clear();
        self.payloads.clear();
        self.firings.clear();
        self.sources.clear();
        self.breakables = 0;
        self.heavies = 0;
    }

    /// Forgets for how long each bullet is clear of solids.
    pub fn invalidate_sweeps(&mut self) {
        for pack in &mut self.packs {
            pack.next_sweep = [self.now; LANES];
        }
        self.flights.iter_mut().for_each(Flight::make_next_sweep_exact);
    }

    /// Whether the arrays agree in length, which those read from a file may not.
    pub(crate) fn is_consistent(&self) -> bool {
        [self.threats.len(), self.wakes.len(), self.payloads.len()] == [self.len(); 3]
            && self.packs.len() == self.len().div_ceil(LANES)
    }

    /// Removes those of the bullets whose edge is within `metres` of a point that `should_remove` picks.
    pub(crate) fn remove_near(
        &mut self,
        point: Vec3,
        metres: f32,
        mut should_remove: impl FnMut(&Bullet) -> bool,
    ) {
        for pack in (0..self.packs.len()).rev() {
            let near = self.packs[pack].within(point, metres);
            for lane in (0..LANES).rev().take_while(|_| near != 0).filter(|lane| near >> lane & 1 == 1) {
                let index = pack * LANES + lane;
                if index < self.len() && should_remove(&self.get(index)) {
                    self.remove(index);
                }
            }
        }
    }

    #[inline]
    pub(crate) fn has_heavy(&self) -> bool {
        self.heavies > 0
    }

    #[inline]
    pub(crate) fn is_heavy(&self, index: usize) -> bool {
        self.has_heavy() && self.payloads[index].class == BulletClass::Heavy
    }

    /// Each breakable bullet, with its index.
    pub(crate) fn breakables(&self) -> impl Iterator<Item = (usize, Bullet)> {
        let payloads = if self.breakables == 0 { &[] } else { &self.payloads[..] };
        let indexed = payloads.iter().enumerate();
        indexed
            .filter(|(_, payload)| payload.class == BulletClass::Breakable)
            .map(|(index, _)| (index, self.get(index)))
    }

    /// The bullets eight at a time. The lanes of the last pack beyond the pool's length hold nothing of use.
    #[inline]
    pub(crate) fn packs(&self) -> &[Pack] {
        &self.packs
    }

    #[inline]
    pub(crate) fn threats(&self) -> &[ThreatState] {
        &self.threats
    }

    #[inline]
    pub(crate) fn threats_mut(&mut self) -> &mut [ThreatState] {
        &mut self.threats
    }

    /// Begins to fetch from memory what [`get`](Self::get) reads beside a bullet's pack.
    #[inline]
    pub(crate) fn prefetch(&self, index: usize) {
        prefetch_index(&self.flights, index);
        prefetch_index(&self.payloads, index);
    }

    /// The same for the warnings and the wakes of 64 bullets.
    #[inline]
    pub(crate) fn prefetch_warnings(&self, first: usize) {
        (first..first + 64).step_by(5).for_each(|index| prefetch_index(&self.threats, index));
        (first..first + 64).step_by(16).for_each(|index| prefetch_index(&self.wakes, index));
    }

    /// Of up to 64 bullets, the set of those that steer, or have a stage or a change of motion still to come.
    #[inline]
    pub(crate) fn changing(&self, indices: Range<usize>) -> u64 {
        self.waking_by(indices, i32::MAX - 1)
    }

    /// Whether a bullet's course is yet to change, or it is yet to fire.
    pub(crate) fn has_stages_left(&self, index: usize) -> bool {
        self.payloads[index].script.is_some()
    }

    /// Of up to 64 bullets, the set of those that wake in some tick or before it.
    #[inline]
    fn waking_by(&self, indices: Range<usize>, tick: i32) -> u64 {
        let (whole, rest) = self.wakes[indices].as_chunks::<LANES>();
        let of_rest = rest.iter().rev().fold(0, |set, &wake| set << 1 | u64::from(wake <= tick));
        whole.iter().rev().fold(of_rest, |set, &wakes| {
            let later = cast::<_, f32x8>(i32x8::from(wakes).cmp_gt(i32x8::splat(tick)));
            set << LANES | u64::from(!later.move_mask() as u8)
        })
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> Bullet {
        let pack = &self.packs[index / LANES];
        let flight = &self.flights[index];
        let Payload { damage, aimed_at, ends, class, movement, .. } = self.payloads[index];
        Bullet {
            motion: pack.motion_of(index % LANES),
            radius: pack.radius_of(index % LANES),
            damage,
            age: flight.age(self.now),
            lifetime: flight.lifetime,
            aimed_at,
            class,
            movement,
            ends,
        }
    }

    /// The last bullet takes the place of the one that is removed.
    #[inline]
    pub(crate) fn remove(&mut self, index: usize) {
        self.flights.swap_remove(index);
        self.threats.swap_remove(index);
        self.wakes.swap_remove(index);
        let payload = self.payloads.swap_remove(index);
        self.breakables = self.breakables.saturating_sub((payload.class == BulletClass::Breakable).into());
        self.heavies = self.heavies.saturating_sub((payload.class == BulletClass::Heavy).into());
        if let Some((slot, _)) = payload.script {
            self.firings.release(slot);
        }
        Pack::copy_lane(&mut self.packs, self.flights.len(), index);
        self.packs.truncate(self.flights.len().div_ceil(LANES));
    }

    /// Adds the bullets that an emitter has fired. `id` is how the emitter finds its bullets' firing again.
    pub(super) fn launch(
        &mut self,
        launches: Vec<Launch>,
        enemy: &str,
        firing: &Firing,
        id: &mut Option<FiringId>,
        rng: &mut Rng,
    ) {
        let pattern = firing.pattern_id();
        let known = self.sources.iter().position(|known| known.enemy == enemy && known.pattern == pattern);
        let source = known.unwrap_or_else(|| {
            self.sources.push(BulletSource { enemy: enemy.to_owned(), pattern: pattern.to_owned() });
            self.sources.len() - 1
        });
        let has_stages = launches.iter().any(|launch| launch.script.is_some());
        let slot = has_stages.then(|| self.firings.join(id, firing, rng, self.now));
        for Launch { bullet, script } in launches {
            self.insert(&bullet, source.try_into().ok(), slot.zip(script));
        }
    }

    #[inline]
    fn insert(&mut self, bullet: &Bullet, source: Option<u16>, script: Option<(FiringSlot, Box<Script>)>) {
        let index = self.len();
        if index >= CAPACITY {
            return;
        }
        if index == self.packs.len() * LANES {
            self.packs.push(Pack::default());
        }
        if let Some((slot, _)) = &script {
            self.firings.hold(*slot);
        }
        let Bullet { damage, aimed_at, ends, class, movement, .. } = *bullet;
        let payload = Payload { damage, aimed_at, ends, class, movement, source, script };
        self.packs[index / LANES].set(index % LANES, bullet, self.now);
        self.flights.push(Flight::new(bullet, payload.reacts_to_solids(), self.now));
        self.threats.push(ThreatState::new(ThreatId(self.fired)));
        self.wakes.push(payload.next_wake(bullet, self.now));
        self.payloads.push(payload);
        self.breakables = self.breakables.saturating_add((class == BulletClass::Breakable).into());
        self.heavies = self.heavies.saturating_add((class == BulletClass::Heavy).into());
        self.fired = self.fired.wrapping_add(1);
    }
}

impl Payload {
    #[inline]
    fn reacts_to_solids(&self) -> bool {
        matches!(self.movement, MovementType::Rebounding(1..))
            || self.script.as_ref().is_some_and(|(_, script)| script.is_landing())
    }

    /// The pool's tick at which the bullet next needs attention, given the bullet as it is in the tick `now`.
    #[inline]
    fn next_wake(&self, bullet: &Bullet, now: i32) -> i32 {
        if steering::can_steer(self.movement) {
            return now;
        }
        let change = bullet.next_scheduled_change();
        let age = self.script.as_ref().map_or(change, |(_, script)| script.next_wake().min(change));
        now.saturating_add_unsigned(age.since(bullet.age).0)
    }
}
