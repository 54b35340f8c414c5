//! A tryout played by a dummy, which can be wound back and forth.

use super::{Meter, Tryout};
use ashroot_content::{augment::Stats, Pattern, Content, RoomTemplate};
use crate::{bot::{Bot, Skill}, proof::{Dodger, Style}};
use ashroot_level::dungeon::{FloorError, Setup};
use ashroot_sim::{input::Input, event::Event, run::Run};
use ashroot_core::{math::{Vec3, horizontal, pitch_of, right_of, normalize_or_zero, yaw_of}, seed::Seed, time::Ticks};
use std::sync::Arc;

/// Enough to stand in any pattern for as long as anyone watches.
const DUMMY_HEALTH: f32 = 1e6;
/// How long a pacing dummy walks each way.
const LAP: Ticks = Ticks(150);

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
    /// Stands, and holds the trigger.
    Fires,
    /// Stands, and fires once on each beat.
    Taps,
    /// Dodges and shoots, as the average bot does.
    Fights,
    /// Searches for a way through, at the slowest speed and 250 ms late, as the proof does.
    Dodges,
}

/// Its time begins when the enemy wakes.
#[derive(Clone)]
pub struct Rehearsal {
    first: Take,
    now: Take,
    dummy: Dummy,
    /// The inputs that a dodger has found so far, so that winding back needs no second search.
    script: Vec<Input>,
    dodger: Dodger,
}

#[derive(Clone)]
struct Take {
    run: Run,
    bot: Bot,
    meter: Meter,
}

/// A rehearsal that has not begun.
#[derive(Clone)]
pub(crate) struct Stand {
    run: Run,
    content: Arc<Content>,
}

impl Stand {
    pub fn new(
        tryout: &Tryout,
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: Setup,
        dummy: Dummy,
    ) -> Result<Self, FloorError> {
        let mut content = Arc::unwrap_or_clone(tryout.dress(content, yard, &setup)?);
        for hero in content.heroes.values_mut() {
            hero.health = DUMMY_HEALTH;
            hero.run_speed *= if dummy == Dummy::Dodges { Stats::SLOWEST } else { 1.0 };
        }
        tryout.subject.iter().for_each(|subject| subject.fire_once(&mut content));
        let content = Arc::new(content);
        Ok(Self { run: tryout.begin_with(content.clone(), setup)?, content })
    }

    pub fn with_pattern(&self, name: &str, pattern: &Pattern) -> Self {
        let mut changed = self.clone();
        Arc::make_mut(&mut changed.content).patterns.insert(name.to_owned(), pattern.clone());
        changed
    }

    /// Rolls its enemies' dice from `seed`, and waits for them to wake with the dummy at `feet`.
    pub fn rehearse(&self, seed: Seed, feet: Vec3, dummy: Dummy) -> Rehearsal {
        let mut run = self.run.clone();
        let look = Input::default().looking(run.world().player.yaw, 0.0);
        run.vary(self.content.clone(), seed, feet);
        run.tick(look);
        while run.world().enemies.iter().any(|enemy| enemy.wake_timer > Ticks(1)) {
            run.tick(look);
        }
        let (bot, dodger) = (Bot::new(Skill::Average, seed), Dodger::new(Style::ALL[0]));
        let first = Take { run, bot, meter: Meter::default() };
        Rehearsal { now: first.clone(), first, dummy, script: Vec::new(), dodger }
    }
}

impl Rehearsal {
    /// As [`Tryout::begin`], but the dummy cannot die and a pattern is fired only once.
    pub fn new(
        tryout: &Tryout,
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: Setup,
        dummy: Dummy,
    ) -> Result<Self, FloorError> {
        let (seed, stand) = (setup.seed, Stand::new(tryout, content, yard, setup, dummy)?);
        Ok(stand.rehearse(seed, stand.run.world().player.body.feet, dummy))
    }

    /// The same from its beginning, with a dodger of another style.
    pub(crate) fn in_style(&self, style: Style) -> Self {
        Self { now: self.first.clone(), script: Vec::new(), dodger: Dodger::new(style), ..self.clone() }
    }

    /// The same from its beginning, with the search of a dummy that dodges done: to the end of a
    /// pattern, or at most until a moment.
    pub fn learnt(mut self, until: Ticks) -> Self {
        while self.elapsed() < until && !self.is_over() {
            self.tick();
        }
        self.seek(Ticks(0));
        self
    }

    /// What a dummy that dodges has pressed so far.
    pub(crate) fn script(&self) -> &[Input] {
        &self.script
    }

    pub fn run(&self) -> &Run {
        &self.now.run
    }

    pub fn meter(&self) -> &Meter {
        &self.now.meter
    }

    pub fn elapsed(&self) -> Ticks {
        self.run().world().now.since(self.first.run.world().now)
    }

    pub fn tick(&mut self) {
        let input = self.input();
        self.now.run.tick(input);
        self.now.meter.observe(&self.now.run);
    }

    /// Goes to a moment, earlier or later. A moment is the same however it was reached.
    pub fn seek(&mut self, moment: Ticks) {
        if moment < self.elapsed() {
            self.now = self.first.clone();
        }
        (self.elapsed().0..moment.0).for_each(|_| self.tick());
    }

    /// Whether nothing is being fired and nothing is in the air.
    pub fn is_calm(&self) -> bool {
        let state = self.run().world();
        state.bullets.is_empty()
            && state.special_attacks.iter().next().is_none()
            && state.enemies.iter().all(|enemy| enemy.charge == 0.0)
    }

    /// Whether a pattern has been fired, and its last bullet is gone.
    pub fn is_over(&self) -> bool {
        self.elapsed() > Ticks(2) && self.is_calm()
    }

    fn input(&mut self) -> Input {
        let (run, coming) = (&self.now.run, (self.elapsed().0 / LAP.0).is_multiple_of(2));
        let player = &run.world().player;
        let Some(enemy) = run.world().enemies.first() else {
            return Input::default().looking(player.yaw, 0.0);
        };
        let line = enemy.body.center() - player.eye();
        let (look, towards) = (Input::default().looking(yaw_of(line), pitch_of(line)), normalize_or_zero(horizontal(line)));
        match self.dummy {
            Dummy::Stands => look,
            Dummy::Circles => look.moving(normalize_or_zero(right_of(towards) + towards * (line.norm() - 10.0) * 0.3)),
            Dummy::Paces => look.moving(towards * if coming { 0.6 } else { -0.6 }),
            Dummy::Fires => Input { fire: true, ..look },
            Dummy::Taps => Input { fire: run.events().contains(&Event::Beat), ..look },
            Dummy::Fights => self.now.bot.input(run),
            Dummy::Dodges => {
                let tick = self.elapsed().0 as usize;
                if tick >= self.script.len() {
                    self.script.push(self.dodger.input(run));
                }
                self.script.get(tick).copied().unwrap_or(look)
            }
        }
    }
}
