//! The bot. It reads one player's view of a run and answers with an [`Input`], as a person would.

mod dodge;
mod explore;
mod hazards;
mod offers;
mod perception;
mod positioning;
mod rhythm;
mod skill;
mod targeting;
mod usage;
mod watchdog;
mod weapons;

pub use skill::Skill;
pub use usage::Usage;

use ashroot_core::{
    math::{Vec3, angle_delta, distance_xz, horizontal, normalize_or_zero, pitch_of, yaw_of},
    rng::Rng,
    seed::Seed,
    time::{DT, TICK_RATE, Ticks},
};
use ashroot_level::space::Route;
use ashroot_sim::{
    event::Event,
    input::Input,
    run::{PlayerView, Run},
    world::Enemy,
};
use dodge::Maneuver;
use explore::{Destination, Task};
use offers::Preferences;
use perception::Perception;
use positioning::FightMove;
use serde::{Deserialize, Serialize};
use skill::PRESS_INTERVAL;
use watchdog::Watchdog;
use weapons::WeaponControl;

/// How long the bot follows a route before it finds a new one.
const REPLAN_INTERVAL: Ticks = Ticks(20);
/// The same while it chases an enemy.
const CHASE_REPLAN_INTERVAL: Ticks = Ticks(2);
/// After waiting this long for a way past a hazard, the bot dashes through.
const MAX_BLOCKED_TIME: Ticks = Ticks(4 * TICK_RATE);
/// For this long after that, it walks on without dodging.
const PUSH_THROUGH_TIME: Ticks = Ticks(40);

/// Plays one player. It is stored in saves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bot {
    skill: Skill,
    rng: Rng,
    perception: Perception,
    route: Route,
    /// Counts down until it finds a new route.
    replan_timer: Ticks,
    maneuver: Maneuver,
    /// Counts down until it chooses a new maneuver.
    maneuver_timer: Ticks,
    /// How far off its aim is at the moment, in radians of yaw and of pitch.
    aim_error: (f32, f32),
    /// How long hazards have kept it from going where it wants.
    blocked_time: Ticks,
    destination: Option<Destination>,
    weapon_control: WeaponControl,
    /// The ids of the weapons that it has held.
    weapons_tried: Vec<String>,
    watchdog: Watchdog,
}

/// Plays with a bot for each player, in the order of their ids, until the run ends, is stuck, or reaches the tick
/// `until`. No bot waits for another: a fight or the exit takes all the players along.
pub fn play_together(bots: &mut [Bot], run: &mut Run, until: Ticks) {
    assert_eq!(bots.len(), run.world().players.len(), "each player needs one bot");
    while run.world().now < until && bots.iter().all(|bot| bot.can_continue(run)) {
        let players = bots.iter_mut().zip(&run.world().players);
        let inputs: Vec<Input> = players.map(|(bot, player)| bot.input(run.view(player.id))).collect();
        run.tick(&inputs);
    }
}

impl Bot {
    pub fn new(skill: Skill, seed: Seed) -> Self {
        Self {
            skill,
            rng: seed.derive("bot", 0).rng(),
            perception: Perception::default(),
            route: Route::default(),
            replan_timer: Ticks(0),
            maneuver: Maneuver::default(),
            maneuver_timer: Ticks(0),
            aim_error: (0.0, 0.0),
            blocked_time: Ticks(0),
            destination: None,
            weapon_control: WeaponControl::default(),
            weapons_tried: Vec::new(),
            watchdog: Watchdog::default(),
        }
    }

    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// The same bot, but it ignores the threat ring.
    pub fn without_ring(mut self) -> Self {
        self.perception.ignores_ring = true;
        self
    }

    /// The bot's input for the next tick. A dead player presses nothing.
    pub fn input(&mut self, view: PlayerView) -> Input {
        // The watchdog follows the other players' progress even while this one is dead.
        self.watchdog.observe(view.world());
        if view.player().is_dead {
            return Input::default();
        }
        self.observe(view);
        if let Some(target) = targeting::choose_target(view) {
            self.fight(view, target)
        } else if let Some(yaw) = view.nearest_enemy_yaw() {
            self.search_for_enemy(view, yaw)
        } else {
            self.explore(view)
        }
    }

    /// Whether the bot has given up the run that it is playing, because there is no progress.
    pub fn is_stuck(&self, run: &Run) -> bool {
        self.watchdog.is_stuck(run.world())
    }

    /// Whether the run is neither over nor stuck.
    pub fn can_continue(&self, run: &Run) -> bool {
        run.world().outcome.is_none() && !self.is_stuck(run)
    }

    /// Plays the first player until the run ends, is stuck, or reaches the tick `until`.
    pub fn play(&mut self, run: &mut Run, until: Ticks) {
        while run.world().now < until && self.can_continue(run) {
            let input = self.input(run.first_view());
            run.tick(&[input]);
        }
    }

    fn observe(&mut self, view: PlayerView) {
        self.perception.update(view);
        if self.weapons_tried.iter().all(|weapon| weapon != view.weapon_id()) {
            self.weapons_tried.push(view.weapon_id().to_owned());
        }
        for event in view.own_events() {
            if matches!(event, Event::Descended | Event::Travelled { .. } | Event::DoorsClosed) {
                self.destination = None;
            }
            // Another player's fight can pull this one away in the middle of a route.
            if matches!(event, Event::Travelled { .. }) {
                self.replan_timer = Ticks(0);
            }
        }
    }

    fn fight(&mut self, view: PlayerView, target: &Enemy) -> Input {
        if self.rng.chance(0.08) {
            let max_error = self.skill.tuning().max_aim_error;
            self.aim_error = (self.rng.plus_minus(max_error), self.rng.plus_minus(max_error));
        }
        let (yaw_error, pitch_error) = self.aim_error;
        let aim = targeting::lead_target(view, target);
        let look = self.turn_towards(view, yaw_of(aim) + yaw_error, pitch_of(aim) + pitch_error);
        let mut input = self.dodge(view, look, |bot| bot.wanted_fight_direction(view, target));
        input.jump = input.jump || self.should_hop(view, self.maneuver.direction);
        let is_cornered = self.maneuver.expects_hit;
        self.weapon_control.press_buttons(view, self.skill, target, is_cornered, input, &mut self.rng)
    }

    fn wanted_fight_direction(&mut self, view: PlayerView, target: &Enemy) -> Vec3 {
        match positioning::choose_fight_move(view, &self.perception, target) {
            FightMove::Chase => {
                self.replan_timer = self.replan_timer.min(CHASE_REPLAN_INTERVAL);
                self.direction_to(view, target.body.feet)
            }
            FightMove::Step(direction) => direction,
        }
    }

    /// With no enemy in sight, turns to the yaw that the HUD points along, and then walks that way.
    fn search_for_enemy(&mut self, view: PlayerView, yaw: f32) -> Input {
        let is_facing = angle_delta(view.player().yaw, yaw).abs() < 0.5;
        let wanted = match positioning::search_point(view, yaw) {
            Some(goal) if is_facing => self.direction_to(view, goal),
            _ => Vec3::zeros(),
        };
        let look = self.turn_towards(view, yaw, 0.0);
        let mut input = self.dodge(view, look, |_| wanted);
        input.jump = input.jump || self.should_hop(view, wanted);
        input
    }

    fn explore(&mut self, view: PlayerView) -> Input {
        let player = view.player();
        let preferences = Preferences { skill: self.skill, weapons_tried: &self.weapons_tried };
        let task = explore::choose_task(view, &mut self.destination, preferences);
        let goal = match task {
            Task::Walk(goal) | Task::Bomb(goal) => goal,
            Task::Trade(trade) => view.world().loot.pedestals[trade.pedestal].position,
            Task::Travel(room) => {
                self.replan_timer = Ticks(0);
                return Input { travel: Some(room.0 as u16), ..self.turn_towards(view, player.yaw, 0.0) };
            }
        };

        let wanted = self.direction_to(view, goal);
        let distance = distance_xz(goal, player.body.feet);
        let faces_goal = !matches!(task, Task::Walk(_)) && distance < 9.0;
        let facing = if faces_goal { goal - player.body.feet } else { wanted };
        let yaw = if facing.norm() > 0.0 { yaw_of(facing) } else { player.yaw };
        let look = self.turn_towards(view, yaw, 0.0);
        let mut input = self.walk_past_hazards(view, look, wanted);
        input.jump = input.jump || self.should_hop(view, wanted);

        if !view.world().now.0.is_multiple_of(PRESS_INTERVAL) {
            return input;
        }
        match task {
            Task::Trade(trade) if distance < 2.2 && view.pedestal_in_reach() == Some(trade.pedestal) => {
                Input { take: !trade.is_salvage, salvage: trade.is_salvage, slot: trade.slot, ..input }
            }
            Task::Bomb(_) if distance < 5.0 && angle_delta(player.yaw, yaw_of(facing)).abs() < 0.2 => {
                let is_selected = player.inventory.selected.as_deref() == view.content().bomb_item_id();
                Input { use_item: is_selected, next_item: !is_selected, ..input }
            }
            _ => input,
        }
    }

    /// Adds movement to `look`. The bot keeps to one maneuver until its timer runs out, and only then asks for the
    /// direction that it would like to go in.
    fn dodge(&mut self, view: PlayerView, look: Input, wanted: impl FnOnce(&mut Self) -> Vec3) -> Input {
        let tuning = self.skill.tuning();
        let is_new = self.maneuver_timer.count_down();
        if is_new {
            self.maneuver_timer = tuning.maneuver_interval;
            let wanted = positioning::direction_to_safe_zone(view, &tuning).unwrap_or_else(|| wanted(self));
            self.maneuver = dodge::choose_maneuver(view, &self.perception, wanted, &tuning);
        }
        let Maneuver { direction, jump, dash, .. } = self.maneuver;
        Input { jump: is_new && jump, dash: is_new && dash, ..look.moving(direction) }
    }

    /// Adds movement to `look`: in the wanted direction, unless hazards or bombs have to be dodged.
    fn walk_past_hazards(&mut self, view: PlayerView, look: Input, wanted: Vec3) -> Input {
        let feet = view.player().body.feet;
        let is_safe = perception::bombs(view).next().is_none()
            && view.hazards_shown().all(|(hazard, _)| hazard.distance_to(feet) > 4.0);
        if is_safe {
            self.blocked_time = Ticks(0);
            return look.moving(wanted);
        }
        if self.blocked_time > MAX_BLOCKED_TIME {
            let is_through = self.blocked_time > MAX_BLOCKED_TIME + PUSH_THROUGH_TIME;
            self.blocked_time = if is_through { Ticks(0) } else { self.blocked_time + Ticks(1) };
            return Input { dash: self.blocked_time == MAX_BLOCKED_TIME + Ticks(2), ..look.moving(wanted) };
        }
        let input = self.dodge(view, look, |_| wanted);
        if self.maneuver.direction.dot(&wanted) < 0.9 {
            self.blocked_time = self.blocked_time + Ticks(1);
        }
        input
    }

    /// The direction in which the route to `goal` leads from here.
    fn direction_to(&mut self, view: PlayerView, goal: Vec3) -> Vec3 {
        if self.replan_timer.count_down() {
            self.replan_timer = REPLAN_INTERVAL;
            self.route = positioning::find_route(view, &self.perception.hazards, goal);
        }
        let feet = view.player().body.feet;
        self.route
            .follow(&view.floor().nav_grid, feet)
            .unwrap_or_else(|| normalize_or_zero(horizontal(goal - feet)))
    }

    /// When it is caught on a corner or a pot, the bot hops now and then, as a person would.
    fn should_hop(&mut self, view: PlayerView, direction: Vec3) -> bool {
        direction.norm() > 0.0 && positioning::is_obstructed(view, direction) && self.rng.chance(0.04)
    }

    /// An input that turns the view no faster than a hand would.
    fn turn_towards(&self, view: PlayerView, yaw: f32, pitch: f32) -> Input {
        let player = view.player();
        let max_turn = self.skill.tuning().turn_rate * DT;
        let step = |from: f32, to: f32| from + (angle_delta(from, to) * 0.35).clamp(-max_turn, max_turn);
        Input::default().looking(step(player.yaw, yaw), step(player.pitch, pitch))
    }
}
