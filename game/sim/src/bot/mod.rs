//! A player made of code. It reads the run and answers with an [`Input`], as a person's hands do.

mod dodge;
mod explore;
mod skill;

pub use skill::Skill;

use crate::{
    enemy::Enemy,
    input::Input,
    math::{Vec3, apart, level, pitch_of, turn_between, unit, yaw_of},
    run::Run,
    seed::{Dice, Seed},
    space::Route,
    time::{DT, TICK_RATE, Ticks},
};
use serde::{Deserialize, Serialize};

/// A run is stuck after this long without progress.
pub const PATIENCE: Ticks = Ticks(120 * TICK_RATE);
/// How long a route is trusted.
const REPLAN: Ticks = Ticks(20);
/// Metres that it likes to keep from enemies.
const COMFORT: f32 = 12.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bot {
    skill: Skill,
    dice: Dice,
    route: Route,
    replan: Ticks,
    manoeuvre: dodge::Manoeuvre,
    rethink: Ticks,
    /// How far off its aim is at the moment, in radians of yaw and pitch.
    waver: (f32, f32),
    last: Input,
}

impl Bot {
    pub fn new(skill: Skill, seed: Seed) -> Self {
        Self {
            skill,
            dice: seed.derive("bot", 0).dice(),
            route: Route::default(),
            replan: Ticks(0),
            manoeuvre: dodge::Manoeuvre::default(),
            rethink: Ticks(0),
            waver: (0.0, 0.0),
            last: Input::default(),
        }
    }

    /// What it does in the run's next tick.
    pub fn input(&mut self, run: &Run) -> Input {
        self.last = match target(run) {
            Some(enemy) => self.fight(run, enemy),
            None => self.explore(run),
        };
        self.last
    }

    /// Plays until the run ends, is stuck, or reaches the tick `until`.
    pub fn play(&mut self, run: &mut Run, until: Ticks) {
        while run.state().outcome.is_none() && run.state().now < until && !is_stuck(run) {
            run.tick(self.input(run));
        }
    }

    fn fight(&mut self, run: &Run, enemy: &Enemy) -> Input {
        let (player, traits) = (&run.state().player, self.skill.traits());
        let in_sight = run.terrain().is_clear(player.eye(), enemy.body.middle());
        let wish = self.footwork(run, enemy, in_sight);
        let decided = self.rethink.count_down();
        if decided {
            self.rethink = traits.rethink;
            self.manoeuvre = dodge::choose(run, wish, &traits);
        }
        if self.dice.chance(0.08) {
            self.waver = (self.dice.around(traits.aim_error), self.dice.around(traits.aim_error));
        }
        let flight = (enemy.body.middle() - player.eye()).norm() / run.weapon().shot_speed;
        let line = enemy.body.middle() + level(enemy.body.velocity) * flight - player.eye();
        let input = self.turn(run, yaw_of(line) + self.waver.0, pitch_of(line) + self.waver.1);
        Input {
            fire: in_sight && turn_between(player.yaw, yaw_of(line)).abs() < 0.3,
            jump: decided && self.manoeuvre.jump,
            dash: decided && self.manoeuvre.dash,
            ..input.moving(self.manoeuvre.direction)
        }
    }

    /// Where it would go with no bullets about: into sight of its target, and then back until all
    /// enemies are in front. It does not circle, since that is running sideways into what it cannot see.
    fn footwork(&mut self, run: &Run, target: &Enemy, in_sight: bool) -> Vec3 {
        let body = run.state().player.body;
        if !in_sight {
            return self.walk_to(run, target.body.feet);
        }
        let ahead = unit(level(target.body.feet - body.feet));
        let retreat = |enemy: &Enemy| {
            let line = level(enemy.body.feet - body.feet);
            let (near, aside) = (line.norm() < COMFORT, unit(line).dot(&ahead) < 0.75);
            -unit(line) * f32::from(near || aside)
        };
        let away = unit(run.state().enemies.iter().map(retreat).sum());
        let keeps_sight = run.terrain().is_clear(run.state().player.eye() + away, target.body.middle());
        let is_open = run.terrain().is_clear(body.middle(), body.middle() + away * 2.0);
        if keeps_sight && is_open { away } else { Vec3::zeros() }
    }

    fn explore(&mut self, run: &Run) -> Input {
        let errand = explore::errand(run);
        let wish = self.walk_to(run, errand.goal);
        let (feet, yaw) = (run.state().player.body.feet, run.state().player.yaw);
        let ahead =
            if errand.take.is_some() && apart(errand.goal, feet) < 9.0 { errand.goal - feet } else { wish };
        let input = self.turn(run, if ahead.norm() > 0.0 { yaw_of(ahead) } else { yaw }, 0.0).moving(wish);
        let arrived = errand.take.filter(|(pedestal, _)| {
            run.state().pedestal_in_reach() == Some(*pedestal) && apart(errand.goal, feet) < 2.2
        });
        // Caught on a corner, it hops, as a person would.
        let caught = wish.norm() > 0.0 && level(run.state().player.body.velocity).norm() < 1.0;
        Input {
            take: arrived.is_some() && !self.last.take,
            slot: arrived.map_or(0, |(_, slot)| slot),
            jump: caught && self.dice.chance(0.03),
            ..input
        }
    }

    fn walk_to(&mut self, run: &Run, goal: Vec3) -> Vec3 {
        let (ground, feet) = (&run.floor().ground, run.state().player.body.feet);
        if self.replan.count_down() {
            (self.replan, self.route) = (REPLAN, Route::find(ground, feet, goal));
        }
        self.route.follow(ground, feet).unwrap_or_else(|| unit(level(goal - feet)))
    }

    /// Turns the view, no faster than a hand would.
    fn turn(&self, run: &Run, yaw: f32, pitch: f32) -> Input {
        let (player, most) = (&run.state().player, self.skill.traits().turn_rate * DT);
        let step = |from: f32, to: f32| from + (turn_between(from, to) * 0.35).clamp(-most, most);
        Input::default().looking(step(player.yaw, yaw), step(player.pitch, pitch))
    }
}

/// Whether a run has gone [`PATIENCE`] without progress.
pub fn is_stuck(run: &Run) -> bool {
    run.state().now.since(run.state().tally.last_progress) >= PATIENCE
}

/// The enemy that is nearest, in sight and weakest, in that mix.
fn target(run: &Run) -> Option<&Enemy> {
    let eye = run.state().player.eye();
    let cost = |enemy: &Enemy| {
        let hidden = !run.terrain().is_clear(eye, enemy.body.middle());
        apart(enemy.body.feet, eye) + 10.0 * enemy.health_share() + if hidden { 20.0 } else { 0.0 }
    };
    run.state()
        .enemies
        .iter()
        .map(|enemy| (cost(enemy), enemy))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, enemy)| enemy)
}
