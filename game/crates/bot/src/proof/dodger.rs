//! Searches for a way through the bullets, and takes it.
//!
//! Ten times a second it looks for fifteen steps, of a tenth of a second each, that nothing touches:
//! depth first, beginning with the plan it had, and moving by the player's own rules. It then commits
//! to the first step for good. It knows a bullet only from 250 ms after it was fired, and nothing of
//! those to come, so no input depends on what a person could not have seen.

use ashroot_sim::{input::Input, world::Player, event::Event, run::Run};
use ashroot_core::{math::{Vec3, distance_xz, heading, horizontal, right_of, normalize_or_zero, yaw_of}, time::{DT, Ticks}};
use std::{collections::BTreeSet, f32::consts::TAU};

/// How old a bullet is when it is first known.
const REACTION: Ticks = Ticks(15);
const STEP_TICKS: u32 = 6;
const STEP: f32 = STEP_TICKS as f32 * DT;
const DEPTH: usize = 15;
/// Steps tried in one search, before it settles for the longest way found.
const BUDGET: u32 = 6000;
/// Metres by which a bullet must miss, since a step is checked as a straight line.
const MARGIN: f32 = 0.07;
/// It stays within this many metres of the yard's middle along each axis: out of doorways and corners.
pub(super) const EDGE: f32 = 13.8;
/// Metres that it keeps between itself and an enemy's edge.
const ELBOW_ROOM: f32 = 1.0;

/// What it does while nothing forces its hand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// Metres from the shooter that it makes for; none to stay where it is.
    distance: Option<f32>,
    /// 1 to circle one way, -1 the other.
    circling: f32,
}

#[derive(Clone)]
pub(crate) struct Dodger {
    style: Style,
    plan: Vec<Input>,
    ticks: u32,
}

/// One bullet's way through one step.
struct Streak {
    from: Vec3,
    way: Vec3,
    radius: f32,
}

struct Search<'a> {
    run: &'a Run,
    style: Style,
    /// By step.
    streaks: Vec<Vec<Streak>>,
    earlier: &'a [Input],
    path: Vec<Input>,
    longest: Vec<Input>,
    visited: BTreeSet<[i16; 8]>,
    budget: u32,
    events: Vec<Event>,
}

impl Style {
    pub const ALL: [Self; 5] = [
        Self { distance: Some(11.0), circling: 0.0 },
        Self { distance: None, circling: 0.0 },
        Self { distance: Some(12.0), circling: 1.0 },
        Self { distance: Some(12.0), circling: -1.0 },
        Self { distance: Some(18.0), circling: 0.0 },
    ];
}

impl Dodger {
    pub fn new(style: Style) -> Self {
        Self { style, plan: Vec::new(), ticks: 0 }
    }

    pub fn input(&mut self, run: &Run) -> Input {
        let tick = self.ticks % STEP_TICKS;
        self.ticks += 1;
        if tick == 0 {
            let mut search = Search::new(run, self.style, self.plan.get(1..).unwrap_or_default());
            search.extend(&run.world().player, true);
            self.plan = search.longest;
        }
        let look = Input::default().looking(run.world().player.yaw, 0.0);
        in_tick(self.plan.first().copied().unwrap_or(look), tick)
    }
}

impl<'a> Search<'a> {
    fn new(run: &'a Run, style: Style, earlier: &'a [Input]) -> Self {
        let (player, hero) = (&run.world().player, run.hero());
        let dashes = hero.dash.charges as f32 * hero.dash.seconds * hero.dash.speed;
        let ceiling = player.hurtbox(hero).shape.height + hero.jump_height + MARGIN;
        let mut streaks: Vec<Vec<Streak>> = (0..DEPTH).map(|_| Vec::new()).collect();
        for mut bullet in run.world().bullets.iter().filter(|bullet| bullet.age >= REACTION) {
            let steps = (bullet.lifetime.since(bullet.age).0 / STEP_TICKS + 1) as usize;
            for (step, streaks) in streaks.iter_mut().enumerate().take(steps) {
                let (way, next) = bullet.predict_with_bounces(run.collision(), STEP);
                let seconds = (step + 1) as f32 * STEP;
                let reach =
                    player.stats.speed * (seconds * hero.dash.speed).min(seconds + dashes) + way.norm() + 1.5;
                if bullet.position.y.min(next.position.y) - bullet.radius < ceiling
                    && distance_xz(bullet.position, player.body.feet) < reach
                {
                    streaks.push(Streak { from: bullet.position, way, radius: bullet.radius + MARGIN });
                }
                bullet = next;
            }
        }
        let (path, longest, events) = Default::default();
        Self { run, style, streaks, earlier, path, longest, visited: BTreeSet::new(), budget: BUDGET, events }
    }

    /// Adds steps to the path, from where it has led `player`, and says whether it reached full depth.
    fn extend(&mut self, player: &Player, on_plan: bool) -> bool {
        let step = self.path.len();
        if step > self.longest.len() {
            self.longest.clone_from(&self.path);
        }
        if step == DEPTH {
            return true;
        }
        let planned = self.earlier.get(step).copied().filter(|_| on_plan);
        for (rank, input) in planned.into_iter().chain(self.choices(player)).enumerate() {
            if self.budget == 0 {
                return false;
            }
            self.budget -= 1;
            if let Some(next) = self.take(player, input) {
                self.path.push(input);
                if self.extend(&next, planned.is_some() && rank == 0) {
                    return true;
                }
                self.path.pop();
            }
        }
        false
    }

    /// What can be pressed, the plainest first. It keeps its eyes on the shooter.
    fn choices(&self, player: &Player) -> Vec<Input> {
        let shooter = self.run.world().enemies.first().map_or(Vec3::zeros(), |enemy| enemy.body.feet);
        let line = horizontal(shooter - player.body.feet);
        let astray = self.style.distance.map_or(0.0, |metres| line.norm() - metres);
        let closing = if astray.abs() > 1.5 { astray.signum() } else { 0.0 };
        let wish = normalize_or_zero(normalize_or_zero(line) * closing + right_of(normalize_or_zero(line)) * self.style.circling);
        let mut ways: Vec<Vec3> = (0..8).map(|n| heading(yaw_of(line) + n as f32 * TAU / 8.0)).collect();
        ways.push(Vec3::zeros());
        ways.sort_by(|a, b| (a - wish).norm().total_cmp(&(b - wish).norm()));
        let look = Input::default().looking(yaw_of(line), 0.0);
        let runs = ways.iter().map(|&way| look.moving(way));
        let jumps = runs.clone().filter(|_| player.body.grounded).map(|run| Input { jump: true, ..run });
        let dashes = runs.clone().filter(|run| player.dashes >= 1.0 && (run.forward, run.right) != (0, 0));
        // Nothing that is pressed during a dash changes it.
        let useful = if player.dash_timer.0 > STEP_TICKS { 1 } else { usize::MAX };
        runs.chain(jumps).chain(dashes.map(|run| Input { dash: true, ..run })).take(useful).collect()
    }

    /// The player after one step, unless that is unsafe or has been tried.
    fn take(&mut self, before: &Player, input: Input) -> Option<Player> {
        let (hero, step, mut player) = (self.run.hero(), self.path.len(), before.clone());
        let mut exposed = false;
        for input in (0..STEP_TICKS).map(|tick| in_tick(input, tick)) {
            player.travel(input, hero, self.run.collision(), &mut self.events);
            player.held = input;
            exposed |= player.can_be_hurt();
        }
        self.events.clear();
        let (from, feet, velocity) = (before.body.feet, player.body.feet, player.body.velocity);
        let (figure, stride) = (player.hurtbox(hero).shape, feet - from);
        let strikes = |streak: &Streak| {
            let way = streak.way - stride;
            (streak.from - from).xz().amax() < way.amax() + streak.radius + figure.radius
                && figure.sweep_sphere(from, streak.from, way, streak.radius).is_some()
        };
        let mut enemies = self.run.world().enemies.iter().map(|enemy| enemy.body);
        let is_safe = feet.xz().amax() < EDGE
            && enemies.all(|enemy| distance_xz(enemy.feet, feet) > enemy.shape.radius + ELBOW_ROOM)
            && !(exposed && self.streaks[step].iter().any(strikes));
        // States this alike lead to the same places.
        let likeness = [
            step as f32,
            feet.x * 3.0,
            feet.z * 3.0,
            feet.y * 3.0,
            velocity.x / player.stats.speed,
            velocity.z / player.stats.speed,
            velocity.y.signum() + 4.0 * player.dash_timer.0 as f32,
            player.dashes.floor(),
        ];
        (is_safe && self.visited.insert(likeness.map(|value| value.round() as i16))).then_some(player)
    }
}

/// A step's buttons are pressed in its first tick only.
fn in_tick(step: Input, tick: u32) -> Input {
    Input { jump: step.jump && tick == 0, dash: step.dash && tick == 0, ..step }
}
