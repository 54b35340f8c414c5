//! Follows the bullets of a firing through their stages, and picks one bullet to stand for each list of stages.

use ashroot_content::program::Address;
use ashroot_core::{ids::ThreatId, time::Ticks};
use ashroot_sim::bullet::{BulletPool, StageKind, StageRecord};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

/// To see which bullets are left costs as much as a tick, so it is done only this often.
const SURVIVOR_CHECK_INTERVAL: Ticks = Ticks(6);

/// The life of one bullet. All times count from the beginning of the run.
#[derive(Clone)]
pub struct Lane {
    pub name: String,
    pub birth: Ticks,
    pub death: Ticks,
    /// In the order that they began.
    pub stages: Vec<StageSpan>,
}

/// A stage that takes no time ends where it starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StageSpan {
    pub kind: StageKind,
    pub start: Ticks,
    pub end: Ticks,
}

#[derive(Default)]
pub struct LaneRecorder {
    /// By the number of each bullet's id.
    lives: HashMap<u32, Life>,
}

struct Life {
    list: Address,
    birth: Ticks,
    last_seen: Ticks,
    stages: Vec<StageSpan>,
}

impl LaneRecorder {
    /// Call it after each tick.
    pub fn observe(&mut self, now: Ticks, bullets: &BulletPool) {
        for record in bullets.stage_log() {
            self.add_stage(now, record);
        }
        if !self.lives.is_empty() && now.0.is_multiple_of(SURVIVOR_CHECK_INTERVAL.0) {
            for (_, threat) in bullets.with_threats() {
                self.note_alive(now, threat.id);
            }
        }
    }

    /// A lane for each name, in the order of birth. Its bullet is the earliest of those that begin the most stages,
    /// and of these the one that lives longest.
    pub fn into_lanes(self, names: &BTreeMap<Address, String>) -> Vec<Lane> {
        let mut lives: Vec<(u32, Life)> = self.lives.into_iter().collect();
        lives.sort_unstable_by_key(|(id, life)| {
            (Reverse(life.stages.len()), life.birth, Reverse(life.last_seen), *id)
        });
        let mut chosen = BTreeMap::new();
        for (_, life) in lives {
            chosen.entry(names.get(&life.list).map_or("Bullet", String::as_str)).or_insert(life);
        }
        let mut lanes: Vec<Lane> = chosen.into_iter().map(|(name, life)| life.into_lane(name)).collect();
        lanes.sort_by_key(|lane| lane.birth);
        lanes
    }

    fn add_stage(&mut self, now: Ticks, record: &StageRecord) {
        let birth = now.since(record.age);
        let new_life = || Life { list: record.list, birth, last_seen: now, stages: Vec::new() };
        let life = self.lives.entry(record.bullet.0).or_insert_with(new_life);
        life.last_seen = now;
        life.stages.push(StageSpan { kind: record.kind, start: now, end: now + record.duration });
    }

    fn note_alive(&mut self, now: Ticks, bullet: ThreatId) {
        if let Some(life) = self.lives.get_mut(&bullet.0) {
            life.last_seen = now;
        }
    }
}

impl Life {
    fn into_lane(self, name: &str) -> Lane {
        let Self { birth, last_seen: death, mut stages, .. } = self;
        let mut next_start = death;
        for stage in stages.iter_mut().rev() {
            // The log cannot know how long a landing takes, nor that a wall will cut a stage short.
            stage.end = if stage.kind == StageKind::Land { next_start } else { stage.end.min(death) };
            next_start = stage.start;
        }
        Lane { name: name.to_owned(), birth, death, stages }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lane_shows_the_earliest_bullet_of_those_that_get_furthest_until_it_is_gone() {
        let mut recorder = LaneRecorder::default();
        let mut begin = |bullet, birth: u32, age: u32, kind, duration| {
            let record = StageRecord {
                bullet: ThreatId(bullet),
                list: 7,
                age: Ticks(age),
                kind,
                duration: Ticks(duration),
            };
            recorder.add_stage(Ticks(birth + age), &record);
        };
        begin(1, 10, 1, StageKind::Land, 0);
        for (bullet, birth) in [(2, 20), (3, 30)] {
            begin(bullet, birth, 1, StageKind::Land, 0);
            begin(bullet, birth, 40, StageKind::Wait, 1000);
        }
        recorder.note_alive(Ticks(90), ThreatId(2));

        let lanes = recorder.into_lanes(&[(7, "Ring".to_owned())].into());
        let [Lane { name, birth, stages, .. }] = &lanes[..] else { panic!("one list has one lane") };
        let times: Vec<(u32, u32)> = stages.iter().map(|stage| (stage.start.0, stage.end.0)).collect();
        assert_eq!((name.as_str(), *birth, times), ("Ring", Ticks(20), vec![(21, 60), (60, 90)]));
    }
}
