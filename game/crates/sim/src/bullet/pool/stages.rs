//! Lets the bullets that are due change course, fire and vanish, before they move.

use super::{BulletPool, Flight, LANES, Pack};
use crate::bullet::{
    Bullet, MovementType,
    script::{Actor, Launch, ScriptStatus, StageRecord, Tell, TellKind},
    steering,
};
use ashroot_core::{
    bits::set_bits,
    math::{Vec3, distance_xz},
    time::Ticks,
};
use ashroot_level::space::CollisionWorld;
use prefetch_index::prefetch_index;

/// What the bullets' stages did in one tick.
#[derive(Default)]
pub struct StageReport {
    /// The position of one of the bullets that have aimed anew.
    pub aim_position: Option<Vec3>,
    /// The position of one of the bullets that have fired others.
    pub split_position: Option<Vec3>,
}

impl BulletPool {
    /// Call it before each step. Each bullet aims at the nearest of the `targets`, which are the ground that the
    /// players stand on.
    pub fn run_stages(&mut self, collision: CollisionWorld, targets: &[Vec3]) -> StageReport {
        let mut report = StageReport::default();
        let mut launches = Vec::new();
        self.stage_log.iter_mut().for_each(Vec::clear);
        let mut due = Vec::new();
        for start in (0..self.len()).step_by(64) {
            let block = self.waking_by(start..self.len().min(start + 64), self.now);
            due.extend(set_bits(block).map(|bit| start + bit));
        }
        // It works from the last bullet to the first. So a bullet that fills a gap has had its turn, or is new.
        while let Some(index) = due.pop() {
            self.prefetch_next(&due);
            self.wake(index, collision, targets, &mut launches, &mut report);
        }
        report
    }

    /// Each bullet, and what it is about to do if that begins `within` some time.
    pub fn with_tells<'a>(
        &'a self,
        collision: CollisionWorld<'a>,
        target: Vec3,
        within: Ticks,
    ) -> impl Iterator<Item = (Bullet, Option<Tell>)> {
        self.iter().zip(&self.payloads).map(move |(bullet, payload)| {
            let tell = if let MovementType::Returning(ticks @ 1..) = bullet.movement {
                Some(Tell { kind: TellKind::Aim, ticks: Ticks(ticks.into()) })
            } else {
                payload.script.as_ref().and_then(|(slot, script)| {
                    script.next_tell(&self.firings.get(*slot)?.firing, &bullet, collision, target, within)
                })
            };
            (bullet, tell.filter(|tell| tell.ticks <= within))
        })
    }

    /// From now on, [`stage_log`](Self::stage_log) lists the stages that bullets begin.
    pub fn start_stage_log(&mut self) {
        self.stage_log = Some(Vec::new());
    }

    /// The stages that bullets began in the last tick.
    pub fn stage_log(&self) -> &[StageRecord] {
        self.stage_log.as_deref().unwrap_or_default()
    }

    /// Begins to fetch the last few of the bullets that are `due` from memory. A script can be found only once its
    /// bullet has arrived, so that is fetched earlier.
    fn prefetch_next(&self, due: &[usize]) {
        if let Some(&index) = due.iter().nth_back(5) {
            self.prefetch(index);
            prefetch_index(&self.threats, index);
            Pack::prefetch(&self.packs, index / LANES);
        }
        if let Some((_, script)) =
            due.iter().nth_back(2).and_then(|&index| self.payloads[index].script.as_ref())
        {
            script.prefetch();
        }
    }

    fn wake(
        &mut self,
        index: usize,
        collision: CollisionWorld,
        targets: &[Vec3],
        launches: &mut Vec<Launch>,
        report: &mut StageReport,
    ) {
        let before = self.get(index);
        let mut bullet = before;
        let distance = |target: &Vec3| distance_xz(before.position(), *target);
        let nearest = targets.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let target = nearest.unwrap_or_else(|| before.position() + before.motion.heading);
        let payload = &mut self.payloads[index];
        let reacted_to_solids = payload.reacts_to_solids();
        let slot = payload.script.as_ref().map(|(slot, _)| *slot);

        steering::steer(&mut bullet, &self.threats[index], collision, target);
        bullet.make_scheduled_changes();
        let mut status = ScriptStatus::Finished;
        if let Some((slot, script)) = &mut payload.script
            && let Some(shared) = self.firings.get_mut(*slot).filter(|shared| self.now <= shared.deadline)
        {
            let log = self.stage_log.as_mut().map(|log| (self.threats[index].id, log));
            let actor = Actor { body: &mut bullet, shooter: None, target, collision, launches, log };
            status = script.run(actor, &mut shared.firing, &mut shared.rng);
        }

        let source = payload.source;
        for Launch { bullet: child, script } in launches.drain(..) {
            report.split_position = Some(bullet.position());
            self.insert(&child, source, slot.zip(script));
        }
        if status == ScriptStatus::Vanished {
            return self.remove(index);
        }
        if bullet.aimed_at != before.aimed_at {
            self.threats[index].restart_warnings();
            report.aim_position = Some(bullet.position());
        }
        let payload = &mut self.payloads[index];
        if let Some((slot, _)) = payload.script.take_if(|_| status == ScriptStatus::Finished) {
            self.firings.release(slot);
        }
        payload.aimed_at = bullet.aimed_at;
        payload.ends = bullet.ends;
        payload.movement = bullet.movement;
        self.wakes[index] = payload.next_wake(&bullet, self.now);
        let reacts_to_solids = payload.reacts_to_solids();
        if bullet != before || reacts_to_solids != reacted_to_solids {
            self.packs[index / LANES].set(index % LANES, &bullet, self.now);
            self.flights[index] = Flight::new(&bullet, reacts_to_solids, self.now);
        }
    }
}
