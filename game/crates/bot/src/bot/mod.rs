//! A player made of code. It reads the run and answers with an [`Input`], as a person's hands do.

mod arms;
mod dodge;
mod explore;
mod footwork;
mod pitfalls;
mod rhythm;
mod senses;
mod skill;
mod usage;
mod wares;
mod watchdog;

pub use skill::Skill;
pub use usage::Usage;

use ashroot_content::Behavior;
use ashroot_level::{dungeon::RoomId, space::Route};
use ashroot_sim::{world::Enemy, input::Input, event::Event, run::Run};
use ashroot_core::{math::{Vec3, distance_xz, heading, horizontal, pitch_of, angle_delta, yaw_of}, rng::Rng, seed::Seed, time::{DT, TICK_RATE, Ticks}};
use explore::Errand;
use serde::{Deserialize, Serialize};

/// Metres that it likes to keep from enemies.
const COMFORT: f32 = 12.0;
/// Metres along the pointer at which it looks for a hidden enemy, each for two seconds.
const SEARCH: [u32; 4] = [12, 20, 12, 6];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bot {
    skill: Skill,
    dice: Rng,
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
    arms: arms::Arms,
    /// The weapons that it has held.
    tried: Vec<String>,
    #[serde(default)]
    watchdog: watchdog::Watchdog,
}

impl Bot {
    pub fn new(skill: Skill, seed: Seed) -> Self {
        Self {
            skill,
            dice: seed.derive("bot", 0).rng(),
            senses: senses::Senses::default(),
            route: Route::default(),
            replan: Ticks(0),
            manoeuvre: dodge::Manoeuvre::default(),
            rethink: Ticks(0),
            waver: (0.0, 0.0),
            balked: Ticks(0),
            bound_for: None,
            arms: arms::Arms::default(),
            tried: Vec::new(),
            watchdog: watchdog::Watchdog::default(),
        }
    }

    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// The same bot, taking no notice of the threat ring.
    pub fn without_ring(mut self) -> Self {
        self.senses.ignores_ring = true;
        self
    }

    /// What it does in the run's next tick.
    pub fn input(&mut self, run: &Run) -> Input {
        self.watchdog.observe(run);
        self.senses.look(run);
        if self.tried.iter().all(|weapon| weapon != run.weapon_id()) {
            self.tried.push(run.weapon_id().to_owned());
        }
        if run
            .events()
            .iter()
            .any(|event| matches!(event, Event::Descended | Event::Travelled | Event::DoorsClosed))
        {
            self.bound_for = None;
        }
        match (target(run), run.nearest_enemy_yaw()) {
            (Some(enemy), _) => self.fight(run, enemy),
            (None, Some(yaw)) => self.seek(run, yaw),
            (None, None) => self.explore(run),
        }
    }

    /// Whether it has given up a run that it has been playing, for want of progress.
    pub fn is_stuck(&self, run: &Run) -> bool {
        self.watchdog.is_stuck(run)
    }

    /// Whether the run is neither over nor stuck.
    pub fn can_go_on(&self, run: &Run) -> bool {
        run.world().outcome.is_none() && !self.is_stuck(run)
    }

    /// Plays until the run ends, is stuck, or reaches the tick `until`.
    pub fn play(&mut self, run: &mut Run, until: Ticks) {
        while run.world().now < until && self.can_go_on(run) {
            run.tick(self.input(run));
        }
    }

    fn fight(&mut self, run: &Run, enemy: &Enemy) -> Input {
        let (player, traits) = (&run.world().player, self.skill.traits());
        if self.dice.chance(0.08) {
            self.waver = (self.dice.plus_minus(traits.aim_error), self.dice.plus_minus(traits.aim_error));
        }
        let flight =
            (enemy.body.center() - player.eye()).norm() / (run.weapon().shot_speed * player.stats.shot_speed);
        let line = enemy.body.center() + horizontal(enemy.body.velocity) * flight - player.eye();
        let look = self.turn(run, yaw_of(line) + self.waver.0, pitch_of(line) + self.waver.1);
        let input = self.dodge(run, look, |bot| bot.footwork(run, enemy));
        let input = Input { jump: input.jump || self.hops(run, self.manoeuvre.direction), ..input };
        self.arms.wield(run, self.skill, enemy, self.manoeuvre.is_hopeless, input, &mut self.dice)
    }

    /// With no enemy in sight it turns to the pointer, and then walks that way.
    fn seek(&mut self, run: &Run, yaw: f32) -> Input {
        let player = &run.world().player;
        let furthest = SEARCH[(run.world().now.0 / (2 * TICK_RATE)) as usize % SEARCH.len()];
        let mut ahead = (1..=furthest).rev().map(|metres| player.body.feet + heading(yaw) * metres as f32);
        let goal = ahead.find(|&goal| {
            run.room().distance_inside(goal) > 2.0 && run.floor().nav_grid.nearest_walkable(goal, 2).is_some()
        });
        let wish = match goal {
            Some(goal) if angle_delta(player.yaw, yaw).abs() < 0.5 => self.walk_to(run, goal),
            _ => Vec3::zeros(),
        };
        let input = self.dodge(run, self.turn(run, yaw, 0.0), |_| wish);
        Input { jump: input.jump || self.hops(run, wish), ..input }
    }

    /// Adds the feet to `hands`. They keep to one manoeuvre until it is time to plan again.
    fn dodge(&mut self, run: &Run, hands: Input, wish: impl FnOnce(&mut Self) -> Vec3) -> Input {
        let (traits, decided) = (self.skill.traits(), self.rethink.count_down());
        if decided {
            self.rethink = traits.rethink;
            let wish = self.refuge(run).unwrap_or_else(|| wish(self));
            self.manoeuvre = dodge::choose(run, &self.senses, wish, &traits);
        }
        let dodge::Manoeuvre { direction, jump, dash, .. } = self.manoeuvre;
        Input { jump: decided && jump, dash: decided && dash, ..hands.moving(direction) }
    }

    fn explore(&mut self, run: &Run) -> Input {
        let (player, is_press) = (&run.world().player, run.world().now.0.is_multiple_of(10));
        let (feet, yaw) = (player.body.feet, player.yaw);
        let errand =
            explore::errand(run, &mut self.bound_for, wares::Taste { skill: self.skill, tried: &self.tried });
        let goal = match errand {
            Errand::Walk(goal) | Errand::Bomb(goal) => goal,
            Errand::Take(deal) => run.world().pedestals[deal.pedestal].position,
            Errand::Travel(room) => {
                self.replan = Ticks(0);
                return Input { travel: Some(room.0 as u16), ..self.turn(run, yaw, 0.0) };
            }
        };
        let (wish, gap) = (self.walk_to(run, goal), distance_xz(goal, feet));
        let ahead = if !matches!(errand, Errand::Walk(_)) && gap < 9.0 { goal - feet } else { wish };
        let look = self.turn(run, if ahead.norm() > 0.0 { yaw_of(ahead) } else { yaw }, 0.0);
        let input = self.tread(run, look, wish);
        let input = Input { jump: input.jump || self.hops(run, wish), ..input };
        match errand {
            Errand::Take(deal) if is_press && gap < 2.2 && run.pedestal_in_reach() == Some(deal.pedestal) => {
                Input { take: !deal.salvages, salvage: deal.salvages, slot: deal.slot, ..input }
            }
            Errand::Bomb(_) if is_press && gap < 5.0 && angle_delta(yaw, yaw_of(ahead)).abs() < 0.2 => {
                let is_selected = player.inventory.selected.as_deref() == run.content().bomb();
                Input { use_item: is_selected, next_item: !is_selected, ..input }
            }
            _ => input,
        }
    }

    /// Turns the view, no faster than a hand would.
    fn turn(&self, run: &Run, yaw: f32, pitch: f32) -> Input {
        let (player, most) = (&run.world().player, self.skill.traits().turn_rate * DT);
        let step = |from: f32, to: f32| from + (angle_delta(from, to) * 0.35).clamp(-most, most);
        Input::default().looking(step(player.yaw, yaw), step(player.pitch, pitch))
    }
}

/// Of the enemies in sight, the one that is nearest and weakest, in that mix; but a healer first.
fn target(run: &Run) -> Option<&Enemy> {
    let heals = |enemy: &Enemy| {
        let tree = &run.content().behaviors[&run.content().enemies[&enemy.kind].phases[enemy.phase].behavior];
        tree.has(&|node| matches!(node, Behavior::HealAlly(_)))
    };
    let cost = |enemy: &Enemy| {
        let guard = run.content().enemies[&enemy.kind].guard;
        distance_xz(enemy.body.feet, run.world().player.eye()) + 10.0 * enemy.health_fraction()
            - 15.0 * f32::from(heals(enemy))
            + guard / 15.0
    };
    run.enemies_in_sight().min_by(|a, b| cost(a).total_cmp(&cost(b)))
}
