//! A sandbox that a dummy plays, and that can be wound back and forth.

use super::{damage_meter::DamageMeter, setup::Sandbox};
use crate::{
    bot::{Bot, Skill},
    dodger::{DodgeStyle, Dodger, MAX_WORK},
};
use ashroot_content::{Content, Pattern, RoomTemplate, augment::Attributes};
use ashroot_core::{
    math::{Vec3, horizontal, normalize_or_zero, pitch_of, right_of, yaw_of},
    seed::Seed,
    time::Ticks,
};
use ashroot_level::dungeon::{FloorError, RunSetup};
use ashroot_sim::{event::Event, input::Input, run::Run};
use fyrox_core::reflect::prelude::*;
use std::sync::Arc;
use strum_macros::{AsRefStr, EnumMessage, EnumString, VariantNames};

/// Enough health to stand in any pattern for as long as anyone watches.
const DUMMY_HEALTH: f32 = 1e6;
/// How long a pacing dummy walks each way.
const PACE_TIME: Ticks = Ticks(150);
/// When a dummy that fires uses its item.
const ITEM_TIME: Ticks = Ticks(60);
/// Metres from the enemy at which a dummy circles.
const CIRCLE_RADIUS: f32 = 10.0;

/// What the stand-in for the player does.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Reflect, AsRefStr, EnumString, VariantNames, EnumMessage,
)]
pub enum Dummy {
    /// Stands still.
    #[default]
    Stands,
    /// Runs round the enemy.
    Circles,
    /// Walks up to the enemy and away again.
    Paces,
    /// Stands, holds the trigger, and uses any item that it has.
    Fires,
    /// Stands, and fires once on each beat.
    Taps,
    /// Jumps on the spot, and holds the trigger.
    Hops,
    /// Dodges and shoots, as the average bot does.
    Fights,
    /// Searches for a way through, at the slowest speed and 250 ms late, as the proof does.
    Dodges,
}

/// A run whose only player is a [`Dummy`]. Its time begins when the enemy wakes.
#[derive(Clone)]
pub struct DummyRun {
    initial: State,
    current: State,
    dummy: Dummy,
    /// The inputs that the dodger has found so far, so that winding back needs no second search.
    dodger_inputs: Vec<Input>,
    dodger: Dodger,
}

/// All that is wound back.
#[derive(Clone)]
struct State {
    run: Run,
    bot: Bot,
    meter: DamageMeter,
}

/// A run that has not been ticked, from which many dummy runs can be started cheaply.
#[derive(Clone)]
pub(crate) struct DummyRunTemplate {
    run: Run,
    content: Arc<Content>,
}

impl DummyRunTemplate {
    pub fn new(
        sandbox: &Sandbox,
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: RunSetup,
        dummy: Dummy,
    ) -> Result<Self, FloorError> {
        let mut content = Arc::unwrap_or_clone(sandbox.prepare_content(content, yard, &setup)?);
        for hero in content.heroes.values_mut() {
            hero.health = DUMMY_HEALTH;
            if dummy == Dummy::Dodges {
                hero.run_speed *= Attributes::MIN_SPEED_FACTOR;
            }
        }
        if let Some(subject) = &sandbox.subject {
            subject.limit_to_one_firing(&mut content);
        }
        let content = Arc::new(content);
        Ok(Self { run: sandbox.start_with_prepared_content(content.clone(), setup)?, content })
    }

    /// The template with some patterns replaced, and with another rank if one is given.
    pub fn with_patterns(&self, patterns: &[(String, Pattern)], rank: Option<f32>) -> Self {
        let mut changed = self.clone();
        let content = Arc::make_mut(&mut changed.content);
        content.patterns.extend(patterns.iter().cloned());
        for difficulty in content.difficulties.values_mut() {
            difficulty.rank = rank.unwrap_or(difficulty.rank);
        }
        changed
    }

    /// Seeds the enemies from `seed`, and waits for them to wake with the dummy at `feet`.
    pub fn start(&self, seed: Seed, feet: Vec3, dummy: Dummy) -> DummyRun {
        let stand_still = Input::default().looking(self.run.first_view().player().yaw, 0.0);
        let mut run = self.run.clone().with_variation(self.content.clone(), seed, feet);
        run.tick(&[stand_still]);
        while run.world().enemies.iter().any(|enemy| enemy.wake_timer > Ticks(1)) {
            run.tick(&[stand_still]);
        }
        let initial = State { run, bot: Bot::new(Skill::Average, seed), meter: DamageMeter::default() };
        DummyRun::from_state(initial, dummy, Dodger::new(DodgeStyle::DEFAULT, MAX_WORK))
    }
}

impl DummyRun {
    /// As [`Sandbox::start`], but the dummy cannot die and a pattern is fired only once.
    pub fn new(
        sandbox: &Sandbox,
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: RunSetup,
        dummy: Dummy,
    ) -> Result<Self, FloorError> {
        let seed = setup.seed;
        let template = DummyRunTemplate::new(sandbox, content, yard, setup, dummy)?;
        Ok(template.start(seed, template.run.first_view().player().body.feet, dummy))
    }

    /// Does the search of a dummy that dodges in advance, and winds back to the beginning. The search goes to the
    /// end of a pattern, or to the time `until`, or until there have been so many bullets that the dodger gives up.
    pub fn with_dodges_searched(mut self, until: Ticks) -> Self {
        while self.elapsed() < until && !self.is_over() && self.dodger_work_left() > 0 {
            self.tick();
        }
        self.seek(Ticks(0));
        self
    }

    /// The same run, whose bullets keep a log of their stages.
    pub fn with_stage_log(mut self) -> Self {
        self.initial.run = self.initial.run.with_stage_log();
        self.current.run = self.current.run.with_stage_log();
        self
    }

    pub fn run(&self) -> &Run {
        &self.current.run
    }

    pub fn meter(&self) -> &DamageMeter {
        &self.current.meter
    }

    pub fn elapsed(&self) -> Ticks {
        self.run().world().now.since(self.initial.run.world().now)
    }

    pub fn tick(&mut self) {
        let input = self.next_input();
        self.tick_with(input);
    }

    /// Goes to an earlier or a later time. The state there is the same however it was reached.
    pub fn seek(&mut self, time: Ticks) {
        if time < self.elapsed() {
            self.current = self.initial.clone();
        }
        for _ in self.elapsed().0..time.0 {
            self.tick();
        }
    }

    /// Whether an attack has been made, and nothing of it is left.
    pub fn is_over(&self) -> bool {
        let world = self.run().world();
        self.elapsed() > Ticks(2)
            && world.projectiles.bullets.is_empty()
            && world.projectiles.special_attacks.iter().next().is_none()
            && world.enemies.iter().all(|enemy| enemy.wind_up == 0.0)
    }

    /// Plays a tick with an input that is not the dummy's own. Winding back forgets it.
    pub(crate) fn tick_with(&mut self, input: Input) {
        self.current.run.tick(&[input]);
        self.current.meter.observe(self.current.run.first_view());
    }

    /// The same run from its beginning, with a dodger of another style, which gives up after `max_work`.
    pub(crate) fn restarted_with(&self, style: DodgeStyle, max_work: u64) -> Self {
        Self::from_state(self.initial.clone(), self.dummy, Dodger::new(style, max_work))
    }

    pub(crate) fn dodger_work_left(&self) -> u64 {
        self.dodger.work_left()
    }

    /// What a dummy that dodges has pressed so far.
    pub(crate) fn dodger_inputs(&self) -> &[Input] {
        &self.dodger_inputs
    }

    fn from_state(initial: State, dummy: Dummy, dodger: Dodger) -> Self {
        Self { current: initial.clone(), initial, dummy, dodger_inputs: Vec::new(), dodger }
    }

    fn next_input(&mut self) -> Input {
        let elapsed = self.elapsed();
        let view = self.current.run.first_view();
        let player = view.player();
        let Some(enemy) = view.world().enemies.first() else {
            return Input::default().looking(player.yaw, 0.0);
        };
        let to_enemy = enemy.body.center() - player.eye();
        let look = Input::default().looking(yaw_of(to_enemy), pitch_of(to_enemy));
        let forward = normalize_or_zero(horizontal(to_enemy));
        match self.dummy {
            Dummy::Stands => look,
            Dummy::Circles => {
                let correction = forward * (to_enemy.norm() - CIRCLE_RADIUS) * 0.3;
                look.moving(normalize_or_zero(right_of(forward) + correction))
            }
            Dummy::Paces => {
                let is_approaching = (elapsed.0 / PACE_TIME.0).is_multiple_of(2);
                look.moving(forward * if is_approaching { 0.6 } else { -0.6 })
            }
            Dummy::Fires => Input { fire: true, use_item: elapsed == ITEM_TIME, ..look },
            Dummy::Hops => Input { fire: true, jump: player.body.grounded, ..look },
            Dummy::Taps => Input { fire: view.events().contains(&Event::Beat { player: player.id }), ..look },
            Dummy::Fights => self.current.bot.input(view),
            Dummy::Dodges => {
                let tick = elapsed.0 as usize;
                if tick >= self.dodger_inputs.len() {
                    self.dodger_inputs.push(self.dodger.input(view));
                }
                self.dodger_inputs.get(tick).copied().unwrap_or(look)
            }
        }
    }
}
