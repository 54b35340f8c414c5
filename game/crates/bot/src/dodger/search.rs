//! One search for a plan: depth first, beginning with the plan that the dodger had, and moving by the player's own
//! rules.

use super::{
    DodgeStyle, MARGIN, PICTURE_AGE, PLAN_STEPS, STEP_TICKS, YARD_LIMIT,
    bullet_paths::{BulletPaths, PlayerStep},
    picture::Picture,
};
use ashroot_content::{BulletClass, DashStyle};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, horizontal, yaw_of},
    time::Ticks,
};
use ashroot_level::space::Body;
use ashroot_sim::{input::Input, run::PlayerView, world::Player};
use std::{collections::BTreeSet, f32::consts::TAU};

/// Metres that the dodger keeps between itself and an enemy's edge.
const ENEMY_CLEARANCE: f32 = 1.0;
/// The room round threats grows over this many steps, so that a player who has too little can still gain it.
const ROOM_STEPS: usize = 5;
/// The work of moving the player by a step, and how many bullets are tested for one unit more.
const STEP_WORK: u64 = 60;
const BULLETS_PER_WORK: u64 = 8;

/// A player's state, rounded. States that are this alike lead to the same places.
type StateKey = [i16; 8];

pub(super) struct Search<'a> {
    view: PlayerView<'a>,
    picture: &'a Picture,
    bullets: &'a BulletPaths,
    style: DodgeStyle,
    /// Metres to leave round each threat.
    room: f32,
    /// How many more steps may be tried.
    budget: u32,
    path: Vec<Input>,
    longest_path: Vec<Input>,
    visited: BTreeSet<StateKey>,
    work: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        view: PlayerView<'a>,
        picture: &'a Picture,
        bullets: &'a BulletPaths,
        style: DodgeStyle,
        room: f32,
        budget: u32,
    ) -> Self {
        Self {
            view,
            picture,
            bullets,
            style,
            room,
            budget,
            path: Vec::new(),
            longest_path: Vec::new(),
            visited: BTreeSet::new(),
            work: 0,
        }
    }

    /// Returns the longest safe path that it finds, and the work that this took.
    pub fn run(mut self, old_plan: &[Input]) -> (Vec<Input>, u64) {
        let player = self.view.player();
        // A plan that puts off leaving marked ground would spend a dash where running will do.
        let is_on_marked_ground = self.way_out(player).is_some();
        self.extend_path(player, if is_on_marked_ground { &[] } else { old_plan });
        (self.longest_path, self.work)
    }

    /// Adds steps to the path, from where it has led `player`, and says whether it became a whole plan. `old_plan` is
    /// the rest of the last plan if the path has kept to that so far.
    fn extend_path(&mut self, player: &Player, old_plan: &[Input]) -> bool {
        let step = self.path.len();
        if step > self.longest_path.len() {
            self.longest_path.clone_from(&self.path);
        }
        if step == PLAN_STEPS {
            return true;
        }
        if let [planned, rest @ ..] = old_plan
            && self.extend_path_by(player, *planned, rest)
        {
            return true;
        }
        self.budget > 0
            && self.possible_inputs(player).into_iter().any(|input| self.extend_path_by(player, input, &[]))
    }

    fn extend_path_by(&mut self, player: &Player, input: Input, old_plan: &[Input]) -> bool {
        if self.budget == 0 {
            return false;
        }
        self.budget -= 1;
        let Some(next) = self.try_step(player, input) else { return false };
        self.path.push(input);
        let is_whole = self.extend_path(&next, old_plan);
        self.path.pop();
        is_whole
    }

    /// The inputs for one step, the plainest first. All of them look at the shooter.
    fn possible_inputs(&self, player: &Player) -> Vec<Input> {
        let shooter = self.picture.enemies.first().map_or(Vec3::zeros(), |enemy| enemy.feet);
        let to_shooter = horizontal(shooter - player.body.feet);
        let yaw = yaw_of(to_shooter);
        let wanted = self.way_out(player).unwrap_or_else(|| self.style.wanted_direction(to_shooter));
        let mut directions: Vec<Vec3> = (0..8).map(|index| heading(yaw + index as f32 * TAU / 8.0)).collect();
        directions.push(Vec3::zeros());
        directions.sort_by(|a, b| (a - wanted).norm().total_cmp(&(b - wanted).norm()));

        let look = Input::default().looking(yaw, 0.0);
        let moves = directions.iter().map(|&direction| look.moving(direction));
        // Nothing that is pressed during a dash changes it, unless it is a slide.
        if player.dash_timer.0 > STEP_TICKS && self.view.hero().dash.style != DashStyle::Slide {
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

    fn way_out(&self, player: &Player) -> Option<Vec3> {
        let later = self.time_since_picture();
        self.picture.telegraphs.iter().find_map(|telegraph| telegraph.way_out(player.body.feet, later))
    }

    /// The ticks from the picture to the end of the path.
    fn time_since_picture(&self) -> Ticks {
        PICTURE_AGE + Ticks(self.path.len() as u32 * STEP_TICKS)
    }

    /// The player after one more step, unless that is unsafe or has been tried.
    fn try_step(&mut self, before: &Player, input: Input) -> Option<Player> {
        let step = self.path.len();
        self.work += STEP_WORK + self.bullets.count_in(step) as u64 / BULLETS_PER_WORK;
        let room = self.room * (step + 1).min(ROOM_STEPS) as f32 / ROOM_STEPS as f32;
        let hurtbox = before.hurtbox(self.view.hero()).shape;
        let mut player = before.clone();
        let mut can_be_hurt = false;
        let mut can_be_hurt_by_heavy = false;
        for tick in 0..STEP_TICKS {
            self.view.predict_move(&mut player, input_in_tick(input, tick));
            can_be_hurt |= player.can_be_hurt_by(BulletClass::Ordinary);
            can_be_hurt_by_heavy |= player.can_be_hurt_by(BulletClass::Heavy);
            let later = self.time_since_picture() + Ticks(tick + 1);
            let mut telegraphs = self.picture.telegraphs.iter();
            if telegraphs.any(|telegraph| telegraph.hits(&player, hurtbox, later, MARGIN + room)) {
                return None;
            }
        }
        let from = before.body.feet;
        let to = player.body.feet;
        let player_step = PlayerStep { hurtbox, from, delta: to - from, can_be_hurt, can_be_hurt_by_heavy };
        let is_safe = self.is_allowed_move(from, to) && !self.bullets.touch(step, &player_step, room);
        (is_safe && self.visited.insert(state_key(step, &player))).then_some(player)
    }

    /// The dodger keeps off the walls and the enemies. If an enemy has come too close, it may still back away.
    fn is_allowed_move(&self, from: Vec3, to: Vec3) -> bool {
        let keeps_clear_of = |enemy: &Body| {
            let clearance = (enemy.shape.radius + ENEMY_CLEARANCE).min(distance_xz(enemy.feet, from));
            distance_xz(enemy.feet, to) >= clearance
        };
        to.xz().amax() <= YARD_LIMIT.max(from.xz().amax()) && self.picture.enemies.iter().all(keeps_clear_of)
    }
}

fn state_key(step: usize, player: &Player) -> StateKey {
    let feet = player.body.feet;
    let velocity = player.body.velocity;
    let values = [
        step as f32,
        feet.x * 3.0,
        feet.z * 3.0,
        feet.y * 3.0,
        velocity.x / player.attributes.speed,
        velocity.z / player.attributes.speed,
        velocity.y.signum() + 4.0 * player.dash_timer.0 as f32,
        player.dashes.floor(),
    ];
    values.map(|value| value.round() as i16)
}

/// A step's buttons are pressed in its first tick only.
pub(super) fn input_in_tick(step: Input, tick: u32) -> Input {
    Input { jump: step.jump && tick == 0, dash: step.dash && tick == 0, ..step }
}
