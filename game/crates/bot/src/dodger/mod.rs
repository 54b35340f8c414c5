//! Searches for a way through bullets and special attacks, and takes it.
//!
//! Ten times a second it looks for fifteen steps, of a tenth of a second each, that nothing touches, and then commits
//! to the first step for good. All that it knows of the fight is a picture that is 250 ms old. So a bullet's birth, a
//! new aim and any other change of course reach it that late, and until then it believes the old course. It never
//! shoots, swings the sword or raises the shield.

mod bullet_paths;
mod picture;
mod search;
mod style;

pub(crate) use style::DodgeStyle;

use ashroot_core::time::Ticks;
use ashroot_sim::{input::Input, run::PlayerView};
use bullet_paths::BulletPaths;
use picture::Picture;
use search::Search;
use std::collections::VecDeque;

/// The first input that answers what happened in some tick is that of this many ticks later.
const REACTION_TIME: Ticks = Ticks(15);
/// The input for a tick is chosen after the tick before it, when the picture is this old.
const PICTURE_AGE: Ticks = Ticks(REACTION_TIME.0 - 1);
const STEP_TICKS: u32 = 6;
/// How many steps a whole plan has.
const PLAN_STEPS: usize = 15;
/// How many steps one search tries before it settles for the longest path found.
const SEARCH_BUDGET: u32 = 6000;
/// How many steps it tries before it does with less room.
const ROOMY_SEARCH_BUDGET: u32 = 500;
/// Metres by which a threat must miss, since a step is checked as a straight line.
const MARGIN: f32 = 0.07;
/// The dodger stays within this many metres of the yard's center along each axis: out of doorways and corners.
pub(crate) const YARD_LIMIT: f32 = 13.8;
/// The work after which a dodger gives up. A unit is about that of moving one bullet by one tick. Work is counted in
/// place of time so that a verdict is the same on every machine.
pub(crate) const MAX_WORK: u64 = 200_000_000;

#[derive(Clone)]
pub(crate) struct Dodger {
    style: DodgeStyle,
    /// An input for each step, beginning with the one that is being taken.
    plan: Vec<Input>,
    ticks_played: u32,
    /// The pictures that the coming searches will use, the oldest first.
    pictures: VecDeque<Picture>,
    work_left: u64,
}

impl Dodger {
    pub fn new(style: DodgeStyle, max_work: u64) -> Self {
        Self { style, plan: Vec::new(), ticks_played: 0, pictures: VecDeque::new(), work_left: max_work }
    }

    /// At 0 it has given up, and stands still.
    pub fn work_left(&self) -> u64 {
        self.work_left
    }

    pub fn input(&mut self, view: PlayerView) -> Input {
        let stand_still = Input::default().looking(view.player().yaw, 0.0);
        self.spend(view.world().projectiles.bullets.len() as u64);
        if self.work_left == 0 {
            self.pictures.clear();
            return stand_still;
        }
        if (self.ticks_played + PICTURE_AGE.0).is_multiple_of(STEP_TICKS) {
            self.pictures.push_back(Picture::of(view));
        }
        let tick = self.ticks_played % STEP_TICKS;
        if tick == 0 {
            let picture = if self.ticks_played >= PICTURE_AGE.0 { self.pictures.pop_front() } else { None };
            self.make_plan(view, &picture.unwrap_or_else(|| Picture::of_enemies(view)));
        }
        self.ticks_played += 1;
        search::input_in_tick(self.plan.first().copied().unwrap_or(stand_still), tick)
    }

    /// Looks for a plan with as much room as the style likes, and then with less.
    fn make_plan(&mut self, view: PlayerView, picture: &Picture) {
        let paths = BulletPaths::predict(view, &picture.bullets, self.style.most_room());
        self.spend(paths.work);
        let old_plan = std::mem::take(&mut self.plan);
        let roomy_searches = self.style.rooms.iter().map(|&room| (room, ROOMY_SEARCH_BUDGET));
        for (room, budget) in roomy_searches.chain([(0.0, SEARCH_BUDGET)]) {
            let search = Search::new(view, picture, &paths, self.style, room, budget);
            let (plan, work) = search.run(old_plan.get(1..).unwrap_or_default());
            self.spend(work);
            self.plan = plan;
            if self.plan.len() == PLAN_STEPS {
                return;
            }
        }
    }

    fn spend(&mut self, work: u64) {
        self.work_left = self.work_left.saturating_sub(work);
    }
}
