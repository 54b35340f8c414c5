//! A tryout played by a dummy, which can be wound back and forth.

use super::{Meter, Tryout};
use crate::{
    bot::{Bot, Skill},
    content::{Content, prelude::*},
    dungeon::{FloorError, RoomTemplate, Setup},
    input::Input,
    math::{level, pitch_of, right_of, unit, yaw_of},
    run::{Event, Run},
    time::Ticks,
};
use std::sync::Arc;

/// Enough to stand in any pattern for as long as anyone watches.
const DUMMY_HEALTH: f32 = 1e6;
/// How long a pacing dummy walks each way.
const LAP: Ticks = Ticks(150);

/// What the stand-in for the player does.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Reflect, AsRefStr, EnumString, VariantNames, EnumMessage,
)]
#[non_exhaustive]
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
}

/// Its time begins when the enemy wakes.
#[derive(Clone)]
pub struct Rehearsal {
    first: Take,
    now: Take,
    dummy: Dummy,
}

#[derive(Clone)]
struct Take {
    run: Run,
    bot: Bot,
    meter: Meter,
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
        let mut content = Arc::unwrap_or_clone(tryout.dress(content, yard, &setup)?);
        content.heroes.values_mut().for_each(|hero| hero.health = DUMMY_HEALTH);
        tryout.subject.iter().for_each(|subject| subject.fire_once(&mut content));
        let (bot, mut run) =
            (Bot::new(Skill::Average, setup.seed), tryout.begin_with(Arc::new(content), setup)?);
        let look = Input::default().looking(run.state().player.yaw, 0.0);
        run.tick(look);
        while run.state().enemies.iter().any(|enemy| enemy.dormant > Ticks(1)) {
            run.tick(look);
        }
        let first = Take { run, bot, meter: Meter::default() };
        Ok(Self { now: first.clone(), first, dummy })
    }

    pub fn run(&self) -> &Run {
        &self.now.run
    }

    pub fn meter(&self) -> &Meter {
        &self.now.meter
    }

    pub fn elapsed(&self) -> Ticks {
        self.run().state().now.since(self.first.run.state().now)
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
        let state = self.run().state();
        state.bullets.is_empty() && state.enemies.iter().all(|enemy| enemy.charge == 0.0)
    }

    fn input(&mut self) -> Input {
        let (run, coming) = (&self.now.run, (self.elapsed().0 / LAP.0).is_multiple_of(2));
        let player = &run.state().player;
        let Some(enemy) = run.state().enemies.first() else {
            return Input::default().looking(player.yaw, 0.0);
        };
        let line = enemy.body.middle() - player.eye();
        let (look, towards) = (Input::default().looking(yaw_of(line), pitch_of(line)), unit(level(line)));
        match self.dummy {
            Dummy::Stands => look,
            Dummy::Circles => look.moving(unit(right_of(towards) + towards * (line.norm() - 10.0) * 0.3)),
            Dummy::Paces => look.moving(towards * if coming { 0.6 } else { -0.6 }),
            Dummy::Fires => Input { fire: true, ..look },
            Dummy::Taps => Input { fire: run.events().contains(&Event::Beat), ..look },
            Dummy::Fights => self.now.bot.input(run),
        }
    }
}
