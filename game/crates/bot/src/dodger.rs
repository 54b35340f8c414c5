//! Searches for a way through the bullets, and takes it.
//!
//! Ten times a second it looks for fifteen steps, of a tenth of a second each, that nothing touches:
//! depth first, beginning with the plan it had, and moving by the player's own rules. It then commits
//! to the first step for good. It knows a bullet only from 250 ms after it was fired, and nothing of
//! those to come, so no input depends on what a person could not have seen.

use ashroot_core::{
    math::{Vec3, distance_xz, heading, horizontal, normalize_or_zero, right_of, yaw_of},
    time::{DT, Ticks},
};
use ashroot_level::space::Cylinder;
use ashroot_sim::{input::Input, run::PlayerView, world::Player};
use std::{collections::BTreeSet, f32::consts::TAU};

/// How old a bullet is when the dodger first knows of it.
const REACTION_TIME: Ticks = Ticks(15);
const STEP_TICKS: u32 = 6;
const STEP_SECONDS: f32 = STEP_TICKS as f32 * DT;
/// How many steps a whole plan has.
const PLAN_STEPS: usize = 15;
/// How many steps one search tries before it settles for the longest path found.
const SEARCH_BUDGET: u32 = 6000;
/// Metres by which a bullet must miss, since a step is checked as a straight line.
const MARGIN: f32 = 0.07;
/// The dodger stays within this many metres of the yard's center along each axis: out of doorways and corners.
pub(crate) const YARD_LIMIT: f32 = 13.8;
/// Metres that it keeps between itself and an enemy's edge.
const ENEMY_CLEARANCE: f32 = 1.0;

/// How the dodger moves while no bullet forces it to do otherwise.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DodgeStyle {
    /// Metres from the shooter that it makes for, or none to stay where it is.
    distance: Option<f32>,
    /// 1 to circle one way, -1 the other, and 0 not at all.
    circling: f32,
}

#[derive(Clone)]
pub(crate) struct Dodger {
    style: DodgeStyle,
    /// An input for each step, beginning with the one that is being taken.
    plan: Vec<Input>,
    ticks_played: u32,
}

/// A bullet's path during one step.
struct BulletSegment {
    from: Vec3,
    delta: Vec3,
    radius: f32,
}

/// A player's state, rounded. States that are this alike lead to the same places.
type StateKey = [i16; 8];

struct Search<'a> {
    view: PlayerView<'a>,
    style: DodgeStyle,
    hurtbox: Cylinder,
    /// The segments of each step.
    segments: Vec<Vec<BulletSegment>>,
    /// What is left of the last search's plan.
    old_plan: &'a [Input],
    path: Vec<Input>,
    longest_path: Vec<Input>,
    visited: BTreeSet<StateKey>,
    budget: u32,
}

impl DodgeStyle {
    pub const DEFAULT: Self = Self { distance: Some(11.0), circling: 0.0 };
    pub const ALL: [Self; 5] = [
        Self::DEFAULT,
        Self { distance: None, circling: 0.0 },
        Self { distance: Some(12.0), circling: 1.0 },
        Self { distance: Some(12.0), circling: -1.0 },
        Self { distance: Some(18.0), circling: 0.0 },
    ];

    fn wanted_direction(self, to_shooter: Vec3) -> Vec3 {
        let excess_distance = self.distance.map_or(0.0, |metres| to_shooter.norm() - metres);
        let closing = if excess_distance.abs() > 1.5 { excess_distance.signum() } else { 0.0 };
        let forward = normalize_or_zero(to_shooter);
        normalize_or_zero(forward * closing + right_of(forward) * self.circling)
    }
}

impl Dodger {
    pub fn new(style: DodgeStyle) -> Self {
        Self { style, plan: Vec::new(), ticks_played: 0 }
    }

    pub fn input(&mut self, view: PlayerView) -> Input {
        let tick = self.ticks_played % STEP_TICKS;
        self.ticks_played += 1;
        if tick == 0 {
            let mut search = Search::new(view, self.style, self.plan.get(1..).unwrap_or_default());
            search.extend_path(view.player(), true);
            self.plan = search.longest_path;
        }
        let stand_still = Input::default().looking(view.player().yaw, 0.0);
        input_in_tick(self.plan.first().copied().unwrap_or(stand_still), tick)
    }
}

impl<'a> Search<'a> {
    fn new(view: PlayerView<'a>, style: DodgeStyle, old_plan: &'a [Input]) -> Self {
        Self {
            view,
            style,
            hurtbox: view.player().hurtbox(view.hero()).shape,
            segments: bullet_segments(view),
            old_plan,
            path: Vec::new(),
            longest_path: Vec::new(),
            visited: BTreeSet::new(),
            budget: SEARCH_BUDGET,
        }
    }

    /// Adds steps to the path, from where it has led `player`, and says whether it became a whole plan.
    fn extend_path(&mut self, player: &Player, is_on_old_plan: bool) -> bool {
        let step = self.path.len();
        if step > self.longest_path.len() {
            self.longest_path.clone_from(&self.path);
        }
        if step == PLAN_STEPS {
            return true;
        }
        let planned = self.old_plan.get(step).copied().filter(|_| is_on_old_plan);
        for (index, input) in planned.into_iter().chain(self.possible_inputs(player)).enumerate() {
            if self.budget == 0 {
                return false;
            }
            self.budget -= 1;
            if let Some(next) = self.try_step(player, input) {
                self.path.push(input);
                if self.extend_path(&next, planned.is_some() && index == 0) {
                    return true;
                }
                self.path.pop();
            }
        }
        false
    }

    /// The inputs for one step, the plainest first. All of them look at the shooter.
    fn possible_inputs(&self, player: &Player) -> Vec<Input> {
        let shooter = self.view.world().enemies.first().map_or(Vec3::zeros(), |enemy| enemy.body.feet);
        let to_shooter = horizontal(shooter - player.body.feet);
        let yaw = yaw_of(to_shooter);
        let wanted = self.style.wanted_direction(to_shooter);
        let mut directions: Vec<Vec3> = (0..8).map(|index| heading(yaw + index as f32 * TAU / 8.0)).collect();
        directions.push(Vec3::zeros());
        directions.sort_by(|a, b| (a - wanted).norm().total_cmp(&(b - wanted).norm()));

        let look = Input::default().looking(yaw, 0.0);
        let moves = directions.iter().map(|&direction| look.moving(direction));
        // Nothing that is pressed during a dash changes it.
        if player.dash_timer.0 > STEP_TICKS {
            return moves.take(1).collect();
        }
        let mut inputs: Vec<Input> = moves.clone().collect();
        if player.body.grounded {
            inputs.extend(moves.clone().map(|input| Input { jump: true, ..input }));
        }
        if player.dashes >= 1.0 {
            let moving = moves.filter(|input| input.forward != 0 || input.right != 0);
            inputs.extend(moving.map(|input| Input { dash: true, ..input }));
        }
        inputs
    }

    /// The player after one more step, unless that is unsafe or has been tried.
    fn try_step(&mut self, before: &Player, input: Input) -> Option<Player> {
        let step = self.path.len();
        let mut player = before.clone();
        let mut was_vulnerable = false;
        for tick in 0..STEP_TICKS {
            self.view.predict_move(&mut player, input_in_tick(input, tick));
            was_vulnerable |= player.can_be_hurt();
        }
        let is_safe = self.is_allowed_position(player.body.feet)
            && !(was_vulnerable && self.is_hit(step, before, &player));
        (is_safe && self.visited.insert(state_key(step, &player))).then_some(player)
    }

    fn is_allowed_position(&self, feet: Vec3) -> bool {
        let mut enemies = self.view.world().enemies.iter().map(|enemy| enemy.body);
        feet.xz().amax() < YARD_LIMIT
            && enemies.all(|enemy| distance_xz(enemy.feet, feet) > enemy.shape.radius + ENEMY_CLEARANCE)
    }

    /// Whether a bullet touches the player during a step.
    fn is_hit(&self, step: usize, before: &Player, after: &Player) -> bool {
        let hurtbox = self.hurtbox;
        let start = before.body.feet;
        let movement = after.body.feet - start;
        self.segments[step].iter().any(|segment| {
            let delta = segment.delta - movement;
            let is_near = (segment.from - start).xz().amax() < delta.amax() + segment.radius + hurtbox.radius;
            is_near && hurtbox.sweep_sphere(start, segment.from, delta, segment.radius).is_some()
        })
    }
}

/// For each step of a plan, the paths of the known bullets that the player could reach by then.
fn bullet_segments(view: PlayerView) -> Vec<Vec<BulletSegment>> {
    let player = view.player();
    let hero = view.hero();
    // How many seconds of running all the dashes are worth.
    let dash_gain = hero.dash.charges as f32 * hero.dash.seconds * hero.dash.speed;
    let max_height = player.hurtbox(hero).shape.height + hero.jump_height + MARGIN;
    let mut segments: Vec<Vec<BulletSegment>> = (0..PLAN_STEPS).map(|_| Vec::new()).collect();
    for mut bullet in view.world().projectiles.bullets.iter().filter(|bullet| bullet.age >= REACTION_TIME) {
        let steps_left = (bullet.lifetime.since(bullet.age).0 / STEP_TICKS + 1) as usize;
        for (step, step_segments) in segments.iter_mut().enumerate().take(steps_left) {
            let next = bullet.predict_with_bounces(view.collision(), Ticks(STEP_TICKS));
            let delta = next.position() - bullet.position();
            let seconds = (step + 1) as f32 * STEP_SECONDS;
            let player_reach = player.stats.speed * (seconds * hero.dash.speed).min(seconds + dash_gain);
            let is_near =
                distance_xz(bullet.position(), player.body.feet) < player_reach + delta.norm() + 1.5;
            let is_low = bullet.position().y.min(next.position().y) - bullet.radius < max_height;
            if is_near && is_low {
                step_segments.push(BulletSegment {
                    from: bullet.position(),
                    delta,
                    radius: bullet.radius + MARGIN,
                });
            }
            bullet = next;
        }
    }
    segments
}

fn state_key(step: usize, player: &Player) -> StateKey {
    let feet = player.body.feet;
    let velocity = player.body.velocity;
    let values = [
        step as f32,
        feet.x * 3.0,
        feet.z * 3.0,
        feet.y * 3.0,
        velocity.x / player.stats.speed,
        velocity.z / player.stats.speed,
        velocity.y.signum() + 4.0 * player.dash_timer.0 as f32,
        player.dashes.floor(),
    ];
    values.map(|value| value.round() as i16)
}

/// A step's buttons are pressed in its first tick only.
fn input_in_tick(step: Input, tick: u32) -> Input {
    Input { jump: step.jump && tick == 0, dash: step.dash && tick == 0, ..step }
}
