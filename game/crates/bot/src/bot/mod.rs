//! The bot. It gets one player's [`Observation`] and answers with an [`Input`], as a person would.

mod bullets;
mod detour;
mod dodge;
mod explore;
mod habits;
mod hazards;
mod offers;
mod perception;
mod positioning;
mod rhythm;
mod search;
mod skill;
mod strafe;
mod targeting;
mod vantage;
mod walking;
mod watchdog;
mod weapons;

pub use skill::{Skill, Tool};

use crate::observation::{Cue, EnemySighting, Observation};
use ashroot_content::augment::Effect;
use ashroot_core::{
    math::{Vec3, angle_delta, distance_xz, pitch_of, yaw_of},
    rng::Rng,
    seed::Seed,
    time::{DT, Ticks},
};
use ashroot_level::space::Route;
use ashroot_sim::input::Input;
use detour::Detour;
use dodge::{Maneuver, Wish};
use explore::{Destination, Task};
use offers::Preferences;
use perception::Perception;
use positioning::FightMove;
use search::Search;
use serde::{Deserialize, Serialize};
use skill::PRESS_INTERVAL;
use strafe::{Strafe, StrafeStep};
use vantage::Vantage;
use watchdog::Watchdog;
use weapons::WeaponControl;

/// After this many maneuvers in a fight, the bot finds a new route.
const CHASE_REPLAN_INTERVAL: Ticks = Ticks(2);

/// Plays one player. It is stored in saves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bot {
    skill: Skill,
    rng: Rng,
    perception: Perception,
    route: Route,
    detour: Detour,
    search: Search,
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
    /// The effects of the affixes that it has held. It never goes back to those, so it cannot swap for ever.
    #[serde(default)]
    affixes_tried: Vec<Vec<Effect>>,
    watchdog: Watchdog,
    strafe: Strafe,
    vantage: Vantage,
    unused_tools: Vec<Tool>,
}

impl Bot {
    pub fn new(skill: Skill, seed: Seed) -> Self {
        Self {
            skill,
            rng: seed.derive("bot", 0).rng(),
            perception: Perception::new(skill),
            route: Route::default(),
            detour: Detour::default(),
            search: Search::default(),
            replan_timer: Ticks(0),
            maneuver: Maneuver::default(),
            maneuver_timer: Ticks(0),
            aim_error: (0.0, 0.0),
            blocked_time: Ticks(0),
            destination: None,
            weapon_control: WeaponControl::default(),
            weapons_tried: Vec::new(),
            affixes_tried: Vec::new(),
            watchdog: Watchdog::default(),
            strafe: Strafe::default(),
            vantage: Vantage::default(),
            unused_tools: Vec::new(),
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

    /// The same bot, but it never uses a tool in a fight. It still hops over what blocks its way.
    pub fn without(mut self, tool: Tool) -> Self {
        if !self.unused_tools.contains(&tool) {
            self.unused_tools.push(tool);
        }
        self
    }

    /// The bot's input for the next tick. A dead player presses nothing.
    pub fn input<'a>(&mut self, observation: impl Into<Observation<'a>>) -> Input {
        self.decide(observation.into())
    }

    pub(crate) fn has_given_up(&self, seen: Observation) -> bool {
        self.watchdog.is_stuck(seen)
    }

    fn decide(&mut self, seen: Observation) -> Input {
        // The watchdog follows the other players' progress even while this one is dead.
        self.watchdog.observe(seen);
        if seen.player().is_dead {
            return Input::default();
        }
        self.observe(seen);
        let input = if let Some(target) = targeting::choose_target(seen, &self.perception) {
            self.fight(seen, &target)
        } else if let Some(yaw) = seen.enemy_pointer() {
            self.search_for_enemy(seen, yaw)
        } else {
            self.explore(seen)
        };
        on_movement_keys(input)
    }

    fn observe(&mut self, seen: Observation) {
        self.perception.update(seen, self.skill);
        if self.weapons_tried.iter().all(|weapon| weapon != seen.weapon_id()) {
            self.weapons_tried.push(seen.weapon_id().to_owned());
        }
        if let Some(affixes) = &seen.player().gear.affixes
            && !self.affixes_tried.contains(&affixes.effects)
        {
            self.affixes_tried.push(affixes.effects.clone());
        }
        for cue in seen.cues() {
            if matches!(cue, Cue::Descended | Cue::Travelled | Cue::DoorsClosed) {
                self.destination = None;
                self.vantage = Vantage::default();
                self.search = Search::default();
            }
            // Another player's fight can pull this one away in the middle of a route.
            if cue == Cue::Travelled {
                self.replan_timer = Ticks(0);
                self.maneuver_timer = Ticks(0);
            }
        }
    }

    fn uses(&self, tool: Tool) -> bool {
        !self.unused_tools.contains(&tool)
    }

    fn fight(&mut self, seen: Observation, target: &EnemySighting) -> Input {
        if self.rng.chance(0.08) {
            let max_error = self.skill.tuning().max_aim_error;
            self.aim_error = (self.rng.plus_minus(max_error), self.rng.plus_minus(max_error));
        }
        let (yaw_error, pitch_error) = self.aim_error;
        let aim = targeting::lead_target(seen, &self.perception, target, &self.skill.tuning());
        let look = self.turn_towards(seen, yaw_of(aim) + yaw_error, pitch_of(aim) + pitch_error);
        let (input, is_cornered) = if self.skill == Skill::Strafer {
            let StrafeStep { direction, jump, dash } = self.strafe.step(seen);
            let (jump, dash) = (jump && self.uses(Tool::Jump), dash && self.uses(Tool::Dash));
            (Input { jump, dash, ..look.moving(direction) }, false)
        } else {
            if self.uses(Tool::Height) {
                self.vantage.update(seen, &self.perception, &mut self.rng);
            }
            let mut input = self.dodge(seen, look, |bot| bot.fight_wish(seen, target));
            input.jump = input.jump || self.should_hop(seen, self.maneuver.direction);
            (input, self.maneuver.expects_hit)
        };
        let raises_shield = is_cornered && self.uses(Tool::Shield);
        let input =
            self.weapon_control.press_buttons(seen, self.skill, target, raises_shield, input, &mut self.rng);
        Input {
            sword: input.sword && self.uses(Tool::Sword),
            shot_type: if self.uses(Tool::Elements) { input.shot_type } else { 0 },
            ..input
        }
    }

    fn fight_wish(&mut self, seen: Observation, target: &EnemySighting) -> Wish {
        match positioning::choose_fight_move(
            seen,
            &self.perception,
            &self.vantage,
            target,
            self.uses(Tool::Sword),
        ) {
            FightMove::GoTo(goal) => {
                self.replan_timer = self.replan_timer.min(CHASE_REPLAN_INTERVAL);
                self.wish_to_go(seen, goal)
            }
            FightMove::Step(direction) => Wish { direction, is_route: false },
        }
    }

    /// With no enemy in sight, turns to the yaw that the HUD points along, and then walks that way.
    fn search_for_enemy(&mut self, seen: Observation, yaw: f32) -> Input {
        // On the way up to high ground, the enemies are often hidden for a moment.
        if self.vantage.goal().is_some() {
            self.vantage.update(seen, &self.perception, &mut self.rng);
        }
        let wish = match self.vantage.goal().or_else(|| self.search.goal(seen, yaw, &mut self.rng)) {
            Some(goal) => self.wish_to_go(seen, goal),
            None => Wish { direction: Vec3::zeros(), is_route: false },
        };
        let look = self.turn_towards(seen, yaw, 0.0);
        let mut input = if wish.is_route && search::pushes_on(seen) {
            self.follow_route(seen, look)
        } else {
            self.dodge(seen, look, |_| wish)
        };
        input.jump = input.jump || self.should_hop(seen, wish.direction);
        input
    }

    fn explore(&mut self, seen: Observation) -> Input {
        let player = seen.player();
        let preferences = Preferences {
            skill: self.skill,
            weapons_tried: &self.weapons_tried,
            affixes_tried: &self.affixes_tried,
        };
        let task = explore::choose_task(seen, &mut self.destination, preferences);
        let goal = match task {
            Task::Walk(goal) | Task::Bomb(goal) => goal,
            Task::Trade(trade) => trade.position,
            Task::Travel(room) => {
                self.replan_timer = Ticks(0);
                return Input { travel: Some(room.0 as u16), ..self.turn_towards(seen, player.yaw, 0.0) };
            }
        };

        let wish = self.wish_to_go(seen, goal);
        let wanted = wish.direction;
        let distance = distance_xz(goal, player.body.feet);
        let faces_goal = !matches!(task, Task::Walk(_))
            && distance < 9.0
            && (goal.y - player.ground_position().y).abs() < 1.0;
        let facing = if faces_goal { goal - player.body.feet } else { wanted };
        let yaw = if facing.norm() > 0.0 { yaw_of(facing) } else { player.yaw };
        let look = self.turn_towards(seen, yaw, 0.0);
        let mut input = self.walk_past_hazards(seen, look, wish);
        input.jump = input.jump || self.should_hop(seen, wanted);

        if !seen.now().0.is_multiple_of(PRESS_INTERVAL) {
            return input;
        }
        match task {
            Task::Trade(trade) if distance < 2.2 && seen.pedestal_in_reach() == Some(trade.pedestal) => {
                Input { take: !trade.is_salvage, salvage: trade.is_salvage, slot: trade.slot, ..input }
            }
            Task::Bomb(_) if distance < 5.0 && angle_delta(player.yaw, yaw_of(facing)).abs() < 0.2 => {
                let is_selected = player.inventory.selected.as_deref() == seen.bomb_item_id();
                Input { use_item: is_selected, next_item: !is_selected, ..input }
            }
            _ => input,
        }
    }

    /// An input that turns the view no faster than a hand would.
    fn turn_towards(&self, seen: Observation, yaw: f32, pitch: f32) -> Input {
        let player = seen.player();
        let max_turn = self.skill.tuning().turn_rate * DT;
        let step = |from: f32, to: f32| from + (angle_delta(from, to) * 0.35).clamp(-max_turn, max_turn);
        Input::default().looking(step(player.yaw, yaw), step(player.pitch, pitch))
    }
}

/// The input with its movement rounded to the nearest of the eight directions that four keys give.
fn on_movement_keys(input: Input) -> Input {
    /// The tangent of half the angle between two of those directions.
    const HALF_STEP: f32 = 0.414_213_6;
    let key = |own: i8, other: i8| {
        if f32::from(own).abs() > f32::from(other).abs() * HALF_STEP { own.signum() * i8::MAX } else { 0 }
    };
    Input { forward: key(input.forward, input.right), right: key(input.right, input.forward), ..input }
}
