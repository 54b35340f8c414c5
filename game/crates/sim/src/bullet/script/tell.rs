//! Looks ahead in a bullet's stages, so that the picture can show that it is about to fire or to aim anew.

use super::{
    firing::{Budget, Dice, Evaluator, Firing},
    state::Script,
    thread::Thread,
};
use crate::bullet::Bullet;
use ashroot_content::program::{Change, Instruction};
use ashroot_core::{
    math::{Vec3, up},
    time::Ticks,
};
use ashroot_level::space::CollisionWorld;

/// How many instructions of a bullet are looked at.
const MAX_INSTRUCTIONS: u32 = 400;

/// Something that a bullet is about to do, and that makes a new threat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tell {
    pub kind: TellKind,
    /// The time until it does so. If a wait on the way is random, this is the earliest.
    pub ticks: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TellKind {
    /// It fires other bullets.
    Split,
    /// It aims anew.
    Aim,
}

struct Lookahead<'a> {
    script: &'a Script,
    firing: &'a Firing,
    bullet: &'a Bullet,
    collision: CollisionWorld<'a>,
    target: Vec3,
    within: Ticks,
    /// How far through its range each random number is taken to lie.
    roll: f32,
}

impl Script {
    /// The first thing that a bullet will do that needs a tell. It looks ahead for `within` ticks at least.
    pub fn next_tell(
        &self,
        firing: &Firing,
        bullet: &Bullet,
        collision: CollisionWorld,
        target: Vec3,
        within: Ticks,
    ) -> Option<Tell> {
        let volleys = self
            .groups
            .iter()
            .map(|group| Tell { kind: TellKind::Split, ticks: group.next_volley.since(bullet.age) });
        // Chance may decide whether a stage is reached, and when, so both the lowest and the highest rolls are tried.
        let stages = [0.0, 1.0].map(|roll| {
            let lookahead = Lookahead { script: self, firing, bullet, collision, target, within, roll };
            let waking = self.threads().filter(|thread| thread.wake.since(bullet.age) <= within);
            let mut budget = Budget { bullets: 1, instructions: MAX_INSTRUCTIONS };
            waking
                .filter_map(|thread| lookahead.follow(thread.clone(), &mut budget))
                .min_by_key(|tell| tell.ticks)
        });
        let earliest = stages.into_iter().flatten().chain(volleys).min_by_key(|tell| tell.ticks);
        earliest.filter(|tell| bullet.age + tell.ticks <= bullet.lifetime)
    }
}

impl Lookahead<'_> {
    /// Goes through a thread's stages without carrying them out.
    fn follow(&self, mut thread: Thread, budget: &mut Budget) -> Option<Tell> {
        let Self { script, firing, bullet, .. } = *self;
        let distance = (self.target + up(script.frame.aim_height) - bullet.position()).norm();
        let variables = script.place.variables(&firing.settings, distance, bullet.motion.speed);
        let mut earliest = None::<Tell>;
        while thread.wake.since(bullet.age) <= self.within {
            if std::mem::take(&mut thread.is_landing) {
                let Some((seconds, _)) = bullet.predict_impact(self.collision, self.within) else { break };
                thread.wake = thread.wake.max(bullet.age + Ticks::from_seconds(seconds));
            }
            let mut evaluator = Evaluator { variables, dice: Dice::Fixed(self.roll), budget };
            let Some(instruction) = thread.next(&firing.program, &mut evaluator) else { break };
            let kind = match instruction {
                Instruction::Fire(_) | Instruction::FirePattern(_) | Instruction::Shoot(_) => {
                    Some(TellKind::Split)
                }
                Instruction::Change { change: Change::Turn(direction), seconds, .. }
                    if thread.aims_at_target(direction.from) =>
                {
                    let ticks = evaluator.ticks(seconds, thread.locals());
                    (!script.aiming.is_continued_by(thread.wake, ticks)).then_some(TellKind::Aim)
                }
                _ => None,
            };
            if let Some(kind) = kind {
                let ticks = thread.wake.since(bullet.age);
                return earliest.filter(|tell| tell.ticks < ticks).or(Some(Tell { kind, ticks }));
            }
            match instruction {
                Instruction::Wait(seconds) | Instruction::Change { seconds, waits: true, .. } => {
                    thread.wake = thread.wake + evaluator.ticks(seconds, thread.locals());
                }
                Instruction::Land => thread.is_landing = true,
                Instruction::Fork { after } => {
                    let tell = self.follow(thread.fork(*after), budget);
                    earliest = earliest.into_iter().chain(tell).min_by_key(|tell| tell.ticks);
                }
                Instruction::Vanish => break,
                _ => {}
            }
        }
        earliest
    }
}
