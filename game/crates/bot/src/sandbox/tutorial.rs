//! The tutorial: a run in the yard, and a coach who changes it between ticks.

use ashroot_content::{LessonGoal, Lesson, Behavior, Content, RoomTemplate, EnemyDef};
use super::{Subject, Tryout, YARD, subject::UNDERSTUDY};
use ashroot_core::{range::{Count, Span}, math::{Vec3, distance_xz, heading, horizontal}, time::{DT, Ticks}};
use ashroot_level::{dungeon::{FloorError, Setup}, loot::Offer};
use ashroot_sim::{run::{Command, Run}, event::Event};
use std::{f32::consts::PI, sync::Arc};

/// Metres from the player at which a tutor appears.
const DISTANCE: f32 = 11.0;
/// A dodge counts once this long has passed without a hit.
const PROOF: Ticks = Ticks(30);
/// For so long a lesson is shown as done.
const PRAISE: Ticks = Ticks(50);
/// A tutor who should be behind the player moves there again, once it has been looked at for so long.
const STARE: Ticks = Ticks(75);

#[derive(Clone, Debug)]
pub struct Tutorial {
    lessons: Vec<Lesson>,
    index: usize,
    /// What the stands will have, once it is time to take it.
    wares: Vec<Option<Offer>>,
    step: Step,
}

/// What starts afresh with each lesson.
#[derive(Clone, Copy, Debug, Default)]
struct Step {
    is_placed: bool,
    is_set_up: bool,
    /// In the unit of its drill.
    done: f32,
    /// When the player was last seen dodging, and last hit.
    dodged: Option<Ticks>,
    hurt: Option<Ticks>,
    stared: Ticks,
    ended: Option<Ticks>,
}

impl Tutorial {
    /// `yard` is an empty, walled room. The realm is the first of the mode.
    pub fn begin(
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: Setup,
    ) -> Result<(Run, Self), FloorError> {
        let lessons: Vec<Lesson> = content.lessons.values().cloned().collect();
        let range = Tryout { subject: Some(Subject::Range), ..Tryout::default() };
        let mut content = Arc::unwrap_or_clone(range.dress(content, yard, &setup)?);
        let room = content.rooms.entry(YARD.to_owned()).or_default();
        (room.spawn_points, room.loot) = (Vec::new(), vec![Vec3::new(0.5, 0.0, -9.5)]);
        content.realms.values_mut().for_each(|realm| realm.treasure_guards.clear());
        lessons.iter().enumerate().for_each(|(index, lesson)| add_tutor(&mut content, index, lesson));
        let mut run = Run::single_room(content.into(), setup, YARD)?;
        run.unrank();
        let wares = run.stands_mut().iter_mut().map(|stand| stand.offer.take()).collect();
        Ok((run, Self { lessons, index: 0, wares, step: Step::default() }))
    }

    /// None once all are over.
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lessons.get(self.index)
    }

    /// How many lessons are over, and how many there are.
    pub fn count(&self) -> (usize, usize) {
        (self.index, self.lessons.len())
    }

    /// How much of this lesson is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let asked = match self.lesson().map(|lesson| lesson.drill) {
            Some(LessonGoal::Run(metres)) => metres,
            Some(LessonGoal::Jump(count) | LessonGoal::Dash(count) | LessonGoal::Evade(count) | LessonGoal::Chain(count)) => {
                count as f32
            }
            _ => 1.0,
        };
        if self.step.ended.is_some() { 1.0 } else { (self.step.done / asked).min(1.0) }
    }

    pub fn skip_lesson(&mut self, run: &mut Run) {
        run.call_off_fight();
        (self.index, self.step) = ((self.index + 1).min(self.lessons.len()), Step::default());
    }

    /// Call it before each tick. It judges the last one, and keeps the player alive.
    /// Says whether it has stood the player somewhere else, facing the lesson.
    pub fn coach(&mut self, run: &mut Run) -> bool {
        let (Some(drill), now) = (self.lesson().map(|lesson| lesson.drill), run.world().now) else {
            return false;
        };
        let moves = !std::mem::replace(&mut self.step.is_placed, true) && !matches!(drill, LessonGoal::Run(_));
        if moves {
            run.stand_player(
                Vec3::new(0.5, 0.0, if matches!(drill, LessonGoal::Evade(_)) { 0.5 } else { 6.5 }),
                PI,
            );
        }
        match self.step.ended {
            Some(ended) if now.since(ended) >= PRAISE => self.skip_lesson(run),
            Some(_) => {}
            None if !self.step.is_set_up || self.step.stared >= STARE => self.set_up(drill, run),
            None => self.judge(drill, run),
        }
        if self.step.ended.is_none() && self.progress() >= 1.0 {
            self.step.ended = Some(now);
            run.call_off_fight();
        }
        let player = &run.world().player;
        if player.health < player.stats.max_health * 0.6 {
            // It fails only in a run that is over.
            let _ = run.command(&Command::Heal);
        }
        moves
    }

    fn set_up(&mut self, drill: LessonGoal, run: &mut Run) {
        if drill == LessonGoal::Take {
            run.stands_mut()
                .iter_mut()
                .zip(&self.wares)
                .for_each(|(stand, ware)| stand.offer.clone_from(ware));
        }
        if matches!(drill, LessonGoal::Take | LessonGoal::Run(_)) && self.lessons[self.index].patterns.is_empty() {
            return self.step.is_set_up = true;
        }
        let player = &run.world().player;
        let wanted = player.yaw + if matches!(drill, LessonGoal::Evade(_)) { PI } else { 0.0 };
        // Ever further to the left and the right of that, until there is room.
        let turns = (0..32).map(|n| (n / 2) as f32 * if n % 2 == 0 { 0.2 } else { -0.2 });
        let mut places = turns.map(|turn| horizontal(player.body.feet) + heading(wanted + turn) * DISTANCE);
        let is_free = |at: &Vec3| {
            run.room().distance_inside(*at) > 2.5
                && run.world().pedestals.iter().all(|stand| distance_xz(stand.position, *at) > 2.5)
        };
        let places = vec![places.find(is_free).unwrap_or(run.room().center)];
        run.call_off_fight();
        // It is refused while the player stands in a doorway, and tried again.
        self.step.is_set_up =
            run.command(&Command::Spawn { kind: tutor(self.index), elite: None, positions: places }).is_ok();
        self.step.stared = Ticks(0);
    }

    fn judge(&mut self, drill: LessonGoal, run: &Run) {
        let (state, player, step) = (run.world(), &run.world().player, &mut self.step);
        let is_among_bullets = || state.bullets.iter().any(|bullet| distance_xz(bullet.position, player.body.feet) < 0.7);
        let is_dodging = match drill {
            LessonGoal::Run(_) => return step.done += horizontal(player.body.velocity).norm() * DT,
            LessonGoal::Chain(_) => return step.done = player.flow.chain as f32,
            LessonGoal::Take => return step.done = f32::from(!player.augments.is_empty()),
            LessonGoal::Jump(_) => !player.body.grounded && is_among_bullets(),
            LessonGoal::Dash(_) => player.dash_timer.is_running() && is_among_bullets(),
            LessonGoal::Evade(_) => {
                let is_seen = run.enemies_in_sight().next().is_some();
                step.stared = if is_seen { step.stared + Ticks(1) } else { Ticks(0) };
                state.ring.threats().next().is_some()
            }
        };
        step.hurt =
            run.events().iter().any(|it| matches!(it, Event::Hurt { .. })).then_some(state.now).or(step.hurt);
        let is_hurt = step.hurt.is_some_and(|hurt| state.now.since(hurt) < PROOF);
        // From beside the tutor there is nothing to dodge.
        if !is_dodging
            && state.enemies.iter().any(|tutor| distance_xz(tutor.body.feet, player.body.feet) < DISTANCE / 2.5)
            && step.dodged.is_none()
        {
            step.stared = STARE;
        }
        step.dodged = is_dodging.then_some(state.now).or(step.dodged).filter(|_| !is_hurt);
        step.done += f32::from(step.dodged.take_if(|last| state.now.since(*last) >= PROOF).is_some());
    }
}

/// No file can have this name.
fn tutor(index: usize) -> String {
    format!("/tutor{index}")
}

/// The range's target, with a tree that fires the lesson's patterns at a learner's pace.
fn add_tutor(content: &mut Content, index: usize, lesson: &Lesson) {
    let mut tree = Vec::new();
    for name in &lesson.patterns {
        let (mut pattern, name) = (content.patterns[name].clone(), format!("/{name}"));
        pattern.groups.iter_mut().for_each(|group| (group.volleys, group.damage) = (Count::new(1, 1), 1.0));
        content.patterns.insert(name.clone(), pattern);
        tree.extend([Behavior::Fire(name), Behavior::Wait(Span::new(1.8, 1.8))]);
    }
    let mut kind = EnemyDef { title: "Tutor".to_owned(), ..content.enemies[UNDERSTUDY].clone() };
    if !tree.is_empty() {
        content.behaviors.insert(tutor(index), Behavior::Sequence(tree));
        kind.phases[0].behavior = tutor(index);
    }
    content.enemies.insert(tutor(index), kind);
}
