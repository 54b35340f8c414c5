//! A player made of code. It reads the run and answers with an [`Input`], as a person's hands do.

mod dodge;
mod explore;
mod senses;
mod skill;

pub use skill::Skill;

use crate::{
    dungeon::{RoomId, RoomKind},
    enemy::Enemy,
    input::Input,
    math::{Vec3, apart, heading, level, pitch_of, turn_between, unit, yaw_of},
    run::{Event, Run},
    seed::{Dice, Seed},
    space::Route,
    time::{DT, TICK_RATE, Ticks},
};
use explore::Errand;
use serde::{Deserialize, Serialize};

/// A run is stuck after this long without progress.
pub const PATIENCE: Ticks = Ticks(120 * TICK_RATE);
/// How long a route is trusted.
const REPLAN: Ticks = Ticks(20);
/// Metres that it likes to keep from enemies.
const COMFORT: f32 = 12.0;
/// Metres that it leaves between its back and a wall, to dodge in.
const ELBOW_ROOM: f32 = 5.0;
/// After waiting this long for a way past a hazard, it dashes through.
const NERVE: Ticks = Ticks(4 * TICK_RATE);
/// Metres along the pointer at which it looks for a hidden enemy, each for two seconds.
const SEARCH: [u32; 4] = [12, 20, 12, 6];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bot {
    skill: Skill,
    dice: Dice,
    senses: senses::Senses,
    route: Route,
    replan: Ticks,
    manoeuvre: dodge::Manoeuvre,
    rethink: Ticks,
    /// How far off its aim is at the moment, in radians of yaw and pitch.
    waver: (f32, f32),
    /// How long hazards have kept it from going where it wants.
    balked: Ticks,
    bound_for: Option<(RoomId, Vec3)>,
    last: Input,
}

impl Bot {
    pub fn new(skill: Skill, seed: Seed) -> Self {
        Self {
            skill,
            dice: seed.derive("bot", 0).dice(),
            senses: senses::Senses::default(),
            route: Route::default(),
            replan: Ticks(0),
            manoeuvre: dodge::Manoeuvre::default(),
            rethink: Ticks(0),
            waver: (0.0, 0.0),
            balked: Ticks(0),
            bound_for: None,
            last: Input::default(),
        }
    }

    /// The same bot, taking no notice of the threat ring.
    pub fn without_ring(mut self) -> Self {
        self.senses.ignores_ring = true;
        self
    }

    /// What it does in the run's next tick.
    pub fn input(&mut self, run: &Run) -> Input {
        self.senses.look(run);
        if run
            .events()
            .iter()
            .any(|event| matches!(event, Event::Descended | Event::Travelled | Event::DoorsShut))
        {
            self.bound_for = None;
        }
        self.last = match (target(run), run.pointer()) {
            (Some(enemy), _) => self.fight(run, enemy),
            (None, Some(yaw)) => self.seek(run, yaw),
            (None, None) => self.explore(run),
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
        if self.dice.chance(0.08) {
            self.waver = (self.dice.around(traits.aim_error), self.dice.around(traits.aim_error));
        }
        let flight = (enemy.body.middle() - player.eye()).norm() / run.weapon().shot_speed;
        let line = enemy.body.middle() + level(enemy.body.velocity) * flight - player.eye();
        let look = self.turn(run, yaw_of(line) + self.waver.0, pitch_of(line) + self.waver.1);
        let fire = turn_between(player.yaw, yaw_of(line)).abs() < 0.3;
        self.dodge(run, Input { fire, ..look }, |bot| bot.footwork(run, enemy))
    }

    /// With no enemy in sight it turns to the pointer, and then walks that way.
    fn seek(&mut self, run: &Run, yaw: f32) -> Input {
        let player = &run.state().player;
        let furthest = SEARCH[(run.state().now.0 / (2 * TICK_RATE)) as usize % SEARCH.len()];
        let mut ahead = (1..=furthest).rev().map(|metres| player.body.feet + heading(yaw) * metres as f32);
        let goal = ahead.find(|&goal| {
            run.room().depth_inside(goal) > 2.0 && run.floor().ground.nearest_walkable(goal, 2).is_some()
        });
        let wish = match goal {
            Some(goal) if turn_between(player.yaw, yaw).abs() < 0.5 => self.walk_to(run, goal),
            _ => Vec3::zeros(),
        };
        let input = self.dodge(run, self.turn(run, yaw, 0.0), |_| wish);
        Input { jump: input.jump || self.hops(run, wish), ..input }
    }

    /// Adds the feet to `hands`. They keep to one manoeuvre until it is time to plan again.
    fn dodge(&mut self, run: &Run, hands: Input, wish: impl FnOnce(&Self) -> Vec3) -> Input {
        let (traits, decided) = (self.skill.traits(), self.rethink.count_down());
        if decided {
            self.rethink = traits.rethink;
            self.manoeuvre = dodge::choose(run, &self.senses, wish(self), &traits);
        }
        let dodge::Manoeuvre { direction, jump, dash } = self.manoeuvre;
        Input { jump: decided && jump, dash: decided && dash, ..hands.moving(direction) }
    }

    /// Where it would go with no bullets about: back, until all the enemies it knows of are in front.
    /// It does not circle, since that is running sideways into what it cannot see.
    fn footwork(&self, run: &Run, target: &Enemy) -> Vec3 {
        let body = run.state().player.body;
        let ahead = unit(level(target.body.feet - body.feet));
        let retreat = |line: Vec3| {
            let (near, aside) = (line.norm() < COMFORT, unit(line).dot(&ahead) < 0.75);
            -unit(line) * f32::from(near || aside)
        };
        let away = unit(self.senses.enemies(run, COMFORT).map(retreat).sum());
        let keeps_sight = run.terrain().is_clear(run.state().player.eye() + away * 2.0, target.body.middle());
        let is_open = run.terrain().is_clear(body.middle(), body.middle() + away * ELBOW_ROOM);
        if keeps_sight && is_open { away } else { Vec3::zeros() }
    }

    fn explore(&mut self, run: &Run) -> Input {
        let (feet, yaw) = (run.state().player.body.feet, run.state().player.yaw);
        let (goal, take) = match explore::errand(run, &mut self.bound_for) {
            Errand::Walk(goal) => (goal, None),
            Errand::Take { pedestal, slot } => (run.state().pedestals[pedestal].at, Some((pedestal, slot))),
            Errand::Travel(room) => {
                self.replan = Ticks(0);
                return Input { travel: Some(room.0 as u16), ..self.turn(run, yaw, 0.0) };
            }
        };
        let wish = self.walk_to(run, goal);
        let ahead = if take.is_some() && apart(goal, feet) < 9.0 { goal - feet } else { wish };
        let look = self.turn(run, if ahead.norm() > 0.0 { yaw_of(ahead) } else { yaw }, 0.0);
        let input = self.tread(run, look, wish);
        let arrived = take.filter(|(pedestal, _)| {
            run.state().pedestal_in_reach() == Some(*pedestal) && apart(goal, feet) < 2.2
        });
        Input {
            take: arrived.is_some() && !self.last.take,
            slot: arrived.map_or(0, |(_, slot)| slot),
            jump: input.jump || self.hops(run, wish),
            ..input
        }
    }

    /// Walks as it wishes, but for the hazards close by.
    fn tread(&mut self, run: &Run, hands: Input, wish: Vec3) -> Input {
        let feet = run.state().player.body.feet;
        if run.hazards_shown().all(|(hazard, _)| hazard.gap(feet) > 4.0) {
            self.balked = Ticks(0);
            return hands.moving(wish);
        }
        if self.balked > NERVE {
            self.balked = if self.balked.0 > NERVE.0 + 40 { Ticks(0) } else { self.balked + Ticks(1) };
            return Input { dash: self.balked.0 == NERVE.0 + 2, ..hands.moving(wish) };
        }
        let input = self.dodge(run, hands, |_| wish);
        self.balked = self.balked + Ticks((self.manoeuvre.direction.dot(&wish) < 0.9).into());
        input
    }

    /// Caught on a corner, it hops, as a person would.
    fn hops(&mut self, run: &Run, wish: Vec3) -> bool {
        wish.norm() > 0.0 && level(run.state().player.body.velocity).norm() < 1.0 && self.dice.chance(0.03)
    }

    fn walk_to(&mut self, run: &Run, goal: Vec3) -> Vec3 {
        let (ground, feet) = (&run.floor().ground, run.state().player.body.feet);
        if self.replan.count_down() {
            let still: Vec<_> =
                run.hazards_shown().map(|shown| shown.0).filter(|hazard| hazard.route.len() == 1).collect();
            // The boss's room is no short cut: it is sealed, or else a fight that should come last.
            let boss = run
                .floor()
                .rooms
                .iter()
                .find(|room| room.kind == RoomKind::Boss && room.depth_inside(goal) < 0.0);
            let boss = boss.filter(|room| !run.state().has_visited(room.id));
            let shunned = |at: Vec3| {
                still.iter().any(|hazard| hazard.gap(at) < 0.7)
                    || boss.is_some_and(|room| room.depth_inside(at) > 0.0)
            };
            (self.replan, self.route) = (REPLAN, Route::find_shunning(ground, feet, goal, shunned));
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

/// Of the enemies in sight, the one that is nearest and weakest, in that mix.
fn target(run: &Run) -> Option<&Enemy> {
    let cost = |enemy: &Enemy| apart(enemy.body.feet, run.state().player.eye()) + 10.0 * enemy.health_share();
    run.enemies_in_sight().min_by(|a, b| cost(a).total_cmp(&cost(b)))
}
