//! Runs a script for one tick: its volleys that are due, and then its stages until each thread has to wait.

use super::{
    actor::{Actor, Launch, Shooter},
    changes,
    firing::{Dice, Evaluator, Firing, FiringSettings, VolleyPlace},
    group::RolledGroup,
    log::{StageKind, StageRecord},
    muzzle::Muzzles,
    state::{Frame, Script},
    thread::Thread,
    volley::Volley,
};
use crate::bullet::{Bullet, Motion, MovementType, single::NEVER};
use ashroot_content::{
    DirectionBase, Height, Muzzle, SpeedBase,
    program::{Change, Direction, Instruction, Program, Shoot},
};
use ashroot_core::{
    math::{Vec3, up},
    rng::Rng,
    time::Ticks,
};
use std::ops::Range;

/// A script that has this many threads or groups under way begins no more.
const MAX_FORKS: usize = 256;
const MAX_GROUPS: usize = 256;
/// No stage gives a bullet more metres a second than this, however they add up.
const MAX_SPEED: f32 = 600.0;
/// Metres from a solid at which a bullet lands.
const LANDING_GAP: f32 = 0.15;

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
                Muzzles { muzzle: &group.muzzle, rolled, now, body, target, shooter: Some(shooter) }
                    .for_each(&mut visit);
            }
        }
    }
}

impl Runner<'_, '_> {
    fn run(&mut self) -> ScriptStatus {
        self.update_variables();
        self.fire_due_volleys();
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

    fn change(&mut self, change: &Change, ticks: Ticks, thread: &mut Thread) {
        let frame = self.script.frame;
        match change {
            Change::Speed { to, from } => {
                let given = self.evaluator.evaluate(to, thread.locals());
                let mut speed = self.speed(given, *from, self.actor.body.motion.speed, thread);
                if speed != 0.0 && std::mem::take(&mut self.script.aiming.is_fresh) {
                    speed = self.settings.fair_speed(speed, self.distance());
                }
                changes::change_speed(self.actor.body, speed, ticks);
            }
            Change::Turn(direction) => {
                let heading = self.heading(direction, thread);
                changes::turn_to(self.actor.body, heading, &frame, ticks);
                if direction.from == DirectionBase::Player && self.actor.shooter.is_none() {
                    self.note_aiming(ticks);
                }
            }
            Change::Curve(rate) => {
                let rate = self.evaluator.evaluate(rate, thread.locals()).to_radians();
                changes::curve(self.actor.body, frame.normal, rate, ticks);
            }
            Change::Drift { axis, to, from } => {
                let axis = frame.drift_axis(*axis);
                let base =
                    if *from == SpeedBase::Zero { 0.0 } else { self.actor.body.motion.drift.dot(&axis) };
                let speed = base + self.evaluator.evaluate(to, thread.locals()) * self.settings.speed_factor;
                changes::change_drift(self.actor.body, axis, speed.clamp(-MAX_SPEED, MAX_SPEED), ticks);
            }
        }
    }

    /// A bullet that aims anew is a new threat, and slows down if it is close. One that only goes on homing is not.
    fn note_aiming(&mut self, ticks: Ticks) {
        let distance = self.distance();
        let body = &mut *self.actor.body;
        let aiming = &mut self.script.aiming;
        if ticks == Ticks(0) || aiming.until.is_none_or(|until| until < body.age) {
            body.aimed_at = body.age;
            aiming.is_fresh = true;
            if body.motion.acceleration == 0.0 {
                body.motion.speed = self.settings.fair_speed(body.motion.speed, distance);
            }
        }
        aiming.until = Some(body.age + ticks);
    }

    fn shoot(&mut self, shoot: &Shoot, thread: &mut Thread) {
        let heading = self.heading(&shoot.direction, thread);
        let given = self.evaluator.evaluate(&shoot.speed, thread.locals());
        let speed =
            self.speed(given, shoot.speed_from, shoot.bullet.speed * self.settings.speed_factor, thread);
        thread.previous_heading = Some(heading);
        let height = self.script.frame.aim_height;
        let position = self.actor.origin(height);
        if !self.evaluator.budget.take_bullet() || !self.actor.can_fire_from(position, height) {
            return;
        }
        let motion = Motion::new(position, heading, self.settings.fair_speed(speed, self.distance()));
        let damage = shoot.bullet.damage * self.settings.damage_factor;
        let bullet = Bullet {
            class: shoot.class,
            movement: if height < Height::Chest.metres() {
                MovementType::Low
            } else {
                MovementType::Straight
            },
            ..Bullet::new(motion, shoot.bullet.radius, damage, Ticks::from_seconds(shoot.bullet.lifetime))
        };
        let script = Script::of_bullet(shoot.stages, thread.locals(), self.script.frame, self.script.place);
        self.actor.launches.push(Launch { bullet, script });
    }

    /// The speed that a stage gives, which becomes the thread's previous speed. `first` is the whole speed if it is
    /// relative to a previous one that there is not.
    fn speed(&self, given: f32, base: SpeedBase, first: f32, thread: &mut Thread) -> f32 {
        let given = given * self.settings.speed_factor;
        let speed = match base {
            SpeedBase::Zero => given,
            SpeedBase::Current => self.actor.body.motion.speed + given,
            SpeedBase::Previous => thread.previous_speed.map_or(first, |previous| previous + given),
        };
        *thread.previous_speed.insert(speed.clamp(-MAX_SPEED, MAX_SPEED))
    }

    fn heading(&mut self, direction: &Direction, thread: &Thread) -> Vec3 {
        let angle = self.evaluator.evaluate(&direction.angle, thread.locals()).to_radians();
        let pitch = self.evaluator.evaluate(&direction.pitch, thread.locals()).to_radians();
        let own = self.actor.body.motion.heading;
        let base = match (direction.from, thread.previous_heading) {
            (DirectionBase::Heading, _) => own,
            (DirectionBase::Player, _) => self.to_target().try_normalize(1e-4).unwrap_or(own),
            (DirectionBase::Fixed, _) => self.script.frame.fixed,
            // A long chain of turns would otherwise let the length stray from 1.
            (DirectionBase::Previous, Some(previous)) => previous.try_normalize(1e-4).unwrap_or(own),
            (DirectionBase::Previous, None) => return self.to_target().try_normalize(1e-4).unwrap_or(own),
        };
        self.script.frame.turned(base, angle, pitch)
    }

    /// Stops the bullet if its next step would take it to a solid, and says whether it did.
    fn try_to_land(&mut self) -> bool {
        let body = &mut *self.actor.body;
        let mut next = body.motion;
        let step = next.step();
        let Some(direction) = step.try_normalize(1e-6) else { return false };
        let delta = step + direction * LANDING_GAP;
        let Some(fraction) = self.actor.collision.raycast(body.position(), delta) else { return false };
        body.motion.position += direction * (delta.norm() * fraction - LANDING_GAP).max(0.0);
        changes::stop(body);
        self.update_variables();
        true
    }

    /// Rolls some groups, fires the volleys that have no delay, and returns the age at the last volley.
    fn start_groups(&mut self, groups: Range<u32>, locals: &[f32]) -> Ticks {
        let age = self.actor.body.age;
        let first = self.script.groups.len();
        let rolled =
            RolledGroup::roll_all(self.program, groups, age, locals, self.settings, &mut self.evaluator);
        self.script.groups.extend(rolled.take(MAX_GROUPS.saturating_sub(first)));
        let last_volley =
            self.script.groups[first..].iter().map(RolledGroup::last_volley).fold(age, Ticks::max);
        self.fire_due_volleys();
        last_volley
    }

    fn fire_due_volleys(&mut self) {
        let Self { script, actor, program, settings, evaluator } = self;
        let age = actor.body.age;
        script.groups.retain_mut(|rolled| {
            if rolled.next_volley > age {
                return true;
            }
            let Some(group) = program.groups.get(rolled.group as usize) else { return false };
            rolled.first_target.get_or_insert(actor.target);
            Volley { group, rolled, settings, frame: script.frame }.fire(actor, evaluator);
            rolled.volleys_fired = rolled.volleys_fired.saturating_add(1);
            rolled.next_volley = age + rolled.interval;
            rolled.volleys_fired < rolled.volleys
        });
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
