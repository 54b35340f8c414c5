//! Runs a script for one tick: its volleys that are due, and then its stages until each thread has to wait.

mod movement;
mod shooting;

use super::{
    actor::{Actor, Shooter},
    firing::{Dice, Evaluator, Firing, FiringSettings, VolleyPlace},
    group::RolledGroup,
    log::{StageKind, StageRecord},
    muzzle::Muzzles,
    state::{Frame, Script},
    thread::Thread,
};
use crate::bullet::{Bullet, single::NEVER};
use ashroot_content::{
    Height, Muzzle,
    program::{Instruction, Program},
};
use ashroot_core::{
    math::{Vec3, up},
    rng::Rng,
    time::Ticks,
};

/// A script that has this many threads under way begins no more.
const MAX_FORKS: usize = 256;
/// To move this many threads up in their list is about as much work as an instruction.
const FORKS_PER_INSTRUCTION: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bullet) enum ScriptStatus {
    Running,
    Finished,
    /// Its bullet is to disappear.
    Vanished,
}

/// A script while it is being run.
struct Runner<'a, 'b> {
    script: &'a mut Script,
    actor: Actor<'b>,
    program: &'a Program,
    settings: &'a FiringSettings,
    evaluator: Evaluator<'a>,
}

impl Script {
    /// The script of an emitter. Its groups are rolled now, and everything begins at the age `start`.
    pub fn of_emitter(firing: &mut Firing, start: Ticks, distance: f32, rng: &mut Rng) -> Self {
        let Firing { program, settings, budget } = firing;
        let pattern = program.patterns.first();
        let aim_height = pattern.map_or(Height::Chest, |pattern| pattern.bullet.height).metres();
        let frame = Frame { normal: Vec3::y(), fixed: Vec3::z(), aim_height };
        let mut script =
            Self::new(pattern.and_then(|pattern| pattern.stages), &[], start, frame, VolleyPlace::ALONE);
        let variables = script.place.variables(settings, distance, 0.0);
        let mut evaluator = Evaluator { variables, dice: Dice::new(rng, settings), budget };
        let groups = pattern.map_or(0..0, |pattern| pattern.groups.clone());
        script.groups.extend(RolledGroup::roll_all(program, groups, start, &[], settings, &mut evaluator));
        script
    }

    pub fn run(&mut self, actor: Actor, firing: &mut Firing, rng: &mut Rng) -> ScriptStatus {
        let Firing { program, settings, budget } = firing;
        let evaluator = Evaluator { variables: Default::default(), dice: Dice::new(rng, settings), budget };
        let status = Runner { script: self, actor, program, settings, evaluator }.run();
        if status != ScriptStatus::Running {
            self.end_stages();
            self.groups.clear();
        }
        status
    }

    /// Visits each point, other than the shooter's body, that an emitter's volleys are about to come from.
    pub fn for_each_muzzle(
        &self,
        program: &Program,
        body: &Bullet,
        shooter: &Shooter,
        target: Vec3,
        mut visit: impl FnMut(Vec3),
    ) {
        let has_moved = body.position() != Vec3::zeros();
        if has_moved {
            visit(shooter.feet + up(self.frame.aim_height) + body.position());
        }
        for rolled in &self.groups {
            let Some(group) = program.groups.get(rolled.group as usize) else { continue };
            if group.muzzle != Muzzle::Body || (group.lift != 0.0 && !group.faces_target()) {
                let now = body.age;
                let body = shooter.feet + up(group.height.metres() + group.lift) + body.position();
                Muzzles {
                    muzzle: &group.muzzle,
                    rolled,
                    now,
                    body,
                    lift: group.lift,
                    target,
                    shooter: Some(shooter),
                }
                .for_each(&mut visit);
            }
        }
    }
}

impl Runner<'_, '_> {
    fn run(&mut self) -> ScriptStatus {
        self.update_variables();
        self.fire_due_volleys(0);
        let age = self.actor.body.age;
        if let Some(mut thread) = self.script.main.take_if(|thread| thread.wake <= age) {
            match self.run_thread(&mut thread) {
                ScriptStatus::Running => self.script.main = Some(thread),
                ScriptStatus::Finished => {}
                ScriptStatus::Vanished => return ScriptStatus::Vanished,
            }
        }
        // A thread that is begun in this loop is added at the end, and so runs in this tick too.
        let mut index = 0;
        while let Some(fork) = self.script.forks.get_mut(index) {
            if fork.wake > age {
                index += 1;
                continue;
            }
            let mut thread = std::mem::replace(fork, Thread::new(0, &[], NEVER));
            // A thread that waits to land runs no instruction, and one that ends moves all those after it.
            self.evaluator.budget.spend(1 + self.script.forks.len() as u32 / FORKS_PER_INSTRUCTION);
            match self.run_thread(&mut thread) {
                ScriptStatus::Running => self.script.forks[index] = thread,
                ScriptStatus::Finished => drop(self.script.forks.remove(index)),
                ScriptStatus::Vanished => return ScriptStatus::Vanished,
            }
        }
        if self.script.is_over() || self.evaluator.budget.is_spent() {
            ScriptStatus::Finished
        } else {
            ScriptStatus::Running
        }
    }

    /// Runs a thread until it has to wait for a later tick.
    fn run_thread(&mut self, thread: &mut Thread) -> ScriptStatus {
        let age = self.actor.body.age;
        loop {
            if thread.is_landing && !self.try_to_land() {
                thread.wake = age + Ticks(1);
                return ScriptStatus::Running;
            }
            thread.is_landing = false;
            let Some(instruction) = thread.next(self.program, &mut self.evaluator) else {
                return ScriptStatus::Finished;
            };
            let Some(duration) = self.begin(instruction, thread) else { return ScriptStatus::Finished };
            if let Some((bullet, log)) = &mut self.actor.log
                && let Some((list, kind)) = self.script.entry.zip(StageKind::of(instruction))
            {
                log.push(StageRecord { bullet: *bullet, list, age, kind, duration });
            }
            match instruction {
                Instruction::Vanish => return ScriptStatus::Vanished,
                Instruction::Change { waits: false, .. } => {}
                _ if duration > Ticks(0) => {
                    thread.wake = age + duration;
                    return ScriptStatus::Running;
                }
                _ => {}
            }
        }
    }

    /// Begins a stage, and returns how long it takes. None if the thread cannot go on.
    fn begin(&mut self, instruction: &Instruction, thread: &mut Thread) -> Option<Ticks> {
        let age = self.actor.body.age;
        match instruction {
            Instruction::Wait(seconds) => return Some(self.evaluator.ticks(seconds, thread.locals())),
            Instruction::Land => thread.is_landing = self.actor.shooter.is_none(),
            Instruction::Change { change, seconds, .. } => {
                let ticks = self.evaluator.ticks(seconds, thread.locals());
                self.change(change, ticks, thread);
                self.update_variables();
                return Some(ticks);
            }
            Instruction::Gravity(gravity) => {
                let factor = self.settings.speed_factor;
                self.actor.body.motion.gravity =
                    up(0.0 - self.evaluator.evaluate(gravity, thread.locals()) * factor * factor);
                self.actor.body.ends.drift = NEVER;
            }
            Instruction::Fire(groups) => {
                return Some(self.start_groups(groups.clone(), thread.locals()).since(age));
            }
            Instruction::FirePattern(index) => {
                let pattern = self.program.patterns.get(*index as usize)?;
                let last_volley = self.start_groups(pattern.groups.clone(), &[]);
                let Some(stages) = pattern.stages else { return Some(last_volley.since(age)) };
                thread.enter(self.program, stages)?;
            }
            Instruction::Shoot(shoot) => self.shoot(shoot, thread),
            Instruction::Fork { after } => {
                let fork = thread.fork(*after);
                if self.script.forks.len() < MAX_FORKS {
                    self.script.forks.push(fork);
                }
            }
            _ => {}
        }
        Some(Ticks(0))
    }

    fn update_variables(&mut self) {
        self.evaluator.variables =
            self.script.place.variables(self.settings, self.distance(), self.actor.body.motion.speed);
    }

    fn to_target(&self) -> Vec3 {
        let height = self.script.frame.aim_height;
        self.actor.target + up(height) - self.actor.origin(height)
    }

    fn distance(&self) -> f32 {
        self.actor.distance(Vec3::zeros(), self.to_target())
    }
}
