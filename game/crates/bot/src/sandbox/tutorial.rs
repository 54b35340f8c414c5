//! The tutorial: a run in the yard, and the commands that set up each of its lessons.

use super::{
    setup::Sandbox,
    subject::{SANDBOX_ENEMY_ID, Subject, YARD_ID},
};
use ashroot_content::{Behavior, Content, EnemyDef, FormulaCount, Lesson, LessonGoal, RoomTemplate};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, horizontal},
    range::Span,
    time::{DT, Ticks},
};
use ashroot_level::{
    dungeon::{FloorError, RunSetup},
    loot::Offer,
};
use ashroot_sim::{
    event::Event,
    run::{Command, PlayerView, Run},
};
use std::{f32::consts::PI, sync::Arc};

/// Metres from the player at which a tutor appears. A tutor is the enemy of a lesson.
const TUTOR_DISTANCE: f32 = 11.0;
/// A dodge counts once this long has passed without a hit.
const DODGE_CONFIRM_TIME: Ticks = Ticks(30);
/// How long a lesson is shown as done before the next begins.
const DONE_DISPLAY_TIME: Ticks = Ticks(50);
/// A tutor that should be behind the player moves there again once it has been in sight for this long.
const MAX_TIME_IN_SIGHT: Ticks = Ticks(75);
/// The player is healed when their health falls below this fraction.
const MIN_HEALTH_FRACTION: f32 = 0.6;

#[derive(Clone, Debug)]
pub struct Tutorial {
    lessons: Vec<Lesson>,
    lesson_index: usize,
    /// What goes on the pedestals when it is time to take it.
    offers: Vec<Option<Offer>>,
    state: LessonState,
}

/// What starts afresh with each lesson.
#[derive(Clone, Copy, Debug, Default)]
struct LessonState {
    has_started: bool,
    /// How much has been done, in the unit of the lesson's goal.
    amount_done: f32,
    /// When the player was last seen in a dodge that has not been counted yet.
    last_dodge: Option<Ticks>,
    last_hurt: Option<Ticks>,
    tutor_time_in_sight: Ticks,
    should_move_tutor: bool,
    finished_at: Option<Ticks>,
}

/// Where the player stands and looks.
#[derive(Clone, Copy)]
struct Pose {
    feet: Vec3,
    yaw: f32,
}

impl Tutorial {
    /// `yard` is an empty, walled room. The realm is the first of the mode.
    pub fn start(
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: RunSetup,
    ) -> Result<(Run, Self), FloorError> {
        let lessons: Vec<Lesson> = content.lessons.values().cloned().collect();
        let shooting_range = Sandbox { subject: Some(Subject::FiringRange), ..Sandbox::default() };
        let mut content = Arc::unwrap_or_clone(shooting_range.prepare_content(content, yard, &setup)?);
        let room = content.rooms.entry(YARD_ID.to_owned()).or_default();
        room.spawn_points = Vec::new();
        room.loot = vec![Vec3::new(0.5, 0.0, -9.5)];
        for realm in content.realms.values_mut() {
            realm.treasure_guards.clear();
        }
        for (index, lesson) in lessons.iter().enumerate() {
            add_tutor(&mut content, index, lesson);
        }

        let mut run = Run::single_room(content.into(), setup, YARD_ID)?.into_unranked();
        let offers: Vec<_> =
            run.world().loot.pedestals.iter().map(|pedestal| pedestal.offer.clone()).collect();
        run.command(&Command::SetOffers(vec![None; offers.len()]))
            .expect("a new run can have its offers removed");
        Ok((run, Self { lessons, lesson_index: 0, offers, state: LessonState::default() }))
    }

    /// The current lesson, or none once all are over.
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lessons.get(self.lesson_index)
    }

    /// How many lessons are over, and how many there are.
    pub fn count(&self) -> (usize, usize) {
        (self.lesson_index, self.lessons.len())
    }

    /// How much of the current lesson is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.state.finished_at.is_some() {
            return 1.0;
        }
        let amount_needed = match self.lesson().map(|lesson| lesson.drill) {
            Some(LessonGoal::Run(metres)) => metres,
            Some(
                LessonGoal::Jump(count)
                | LessonGoal::Dash(count)
                | LessonGoal::Evade(count)
                | LessonGoal::Chain(count),
            ) => count as f32,
            Some(LessonGoal::Take) | None => 1.0,
        };
        (self.state.amount_done / amount_needed).min(1.0)
    }

    /// Moves on to the next lesson, and returns the command that removes this one's tutor.
    #[must_use]
    pub fn skip_lesson(&mut self) -> Command {
        self.lesson_index = (self.lesson_index + 1).min(self.lessons.len());
        self.state = LessonState::default();
        Command::EndFight
    }

    /// Judges the last tick, and returns the commands to apply, in order, before the next. They set the lesson up
    /// and keep the player alive. `view` is that of the first player, on whom commands act.
    ///
    /// A command may be refused, which the caller can ignore: the tutorial sees that, and asks again.
    #[must_use]
    pub fn update(&mut self, view: PlayerView) -> Vec<Command> {
        let mut commands = Vec::new();
        let Some(goal) = self.lesson().map(|lesson| lesson.drill) else { return commands };
        let now = view.world().now;
        let player = view.player();
        let pose = Pose { feet: player.body.feet, yaw: player.yaw };
        // A tutor's spawn is refused while the player stands in a doorway.
        let is_tutor_missing = self.has_tutor() && view.world().enemies.is_empty();

        if !self.state.has_started {
            self.state.has_started = true;
            let start = start_pose(goal);
            if let Some(Pose { feet, yaw }) = start {
                commands.push(Command::Teleport { feet, yaw });
            }
            self.set_up_lesson(goal, start.unwrap_or(pose), view, &mut commands);
        } else if let Some(finished_at) = self.state.finished_at {
            if now.since(finished_at) >= DONE_DISPLAY_TIME {
                commands.push(self.skip_lesson());
            }
        } else if is_tutor_missing || self.state.should_move_tutor {
            self.set_up_lesson(goal, pose, view, &mut commands);
        } else {
            self.state.judge(goal, view);
        }

        if self.state.finished_at.is_none() && self.progress() >= 1.0 {
            self.state.finished_at = Some(now);
            commands.push(Command::EndFight);
        }
        if player.health < player.attributes.max_health * MIN_HEALTH_FRACTION {
            commands.push(Command::Heal);
        }
        commands
    }

    fn has_tutor(&self) -> bool {
        self.lesson().is_some_and(|lesson| {
            !matches!(lesson.drill, LessonGoal::Take | LessonGoal::Run(_)) || !lesson.patterns.is_empty()
        })
    }

    /// `pose` is the player's once the commands so far have been applied.
    fn set_up_lesson(&mut self, goal: LessonGoal, pose: Pose, view: PlayerView, commands: &mut Vec<Command>) {
        if goal == LessonGoal::Take {
            commands.push(Command::SetOffers(self.offers.clone()));
        }
        if self.has_tutor() {
            let positions = vec![tutor_position(goal, pose, view)];
            commands.push(Command::EndFight);
            commands.push(Command::Spawn { kind: tutor_id(self.lesson_index), elite: None, positions });
            self.state.tutor_time_in_sight = Ticks(0);
            self.state.should_move_tutor = false;
        }
    }
}

impl LessonState {
    /// Counts what the player did in the last tick.
    fn judge(&mut self, goal: LessonGoal, view: PlayerView) {
        let player = view.player();
        let is_among_bullets = || {
            let mut bullets = view.world().projectiles.bullets.iter();
            bullets.any(|bullet| distance_xz(bullet.position(), player.body.feet) < 0.7)
        };
        match goal {
            LessonGoal::Run(_) => self.amount_done += horizontal(player.body.velocity).norm() * DT,
            LessonGoal::Chain(_) => self.amount_done = player.flow.chain as f32,
            LessonGoal::Take => self.amount_done = if player.augments.is_empty() { 0.0 } else { 1.0 },
            LessonGoal::Jump(_) => self.count_dodges(!player.body.grounded && is_among_bullets(), view),
            LessonGoal::Dash(_) => {
                self.count_dodges(player.dash_timer.is_running() && is_among_bullets(), view)
            }
            LessonGoal::Evade(_) => {
                let is_in_sight = view.enemies_in_sight().next().is_some();
                self.tutor_time_in_sight =
                    if is_in_sight { self.tutor_time_in_sight + Ticks(1) } else { Ticks(0) };
                self.should_move_tutor = self.tutor_time_in_sight >= MAX_TIME_IN_SIGHT;
                self.count_dodges(player.ring.threats().next().is_some(), view);
            }
        }
    }

    fn count_dodges(&mut self, is_dodging: bool, view: PlayerView) {
        let now = view.world().now;
        let feet = view.player().body.feet;
        // From beside the tutor there is nothing to dodge.
        let is_beside_tutor = view
            .world()
            .enemies
            .iter()
            .any(|tutor| distance_xz(tutor.body.feet, feet) < TUTOR_DISTANCE / 2.5);
        if is_dodging {
            self.last_dodge = Some(now);
        } else if is_beside_tutor && self.last_dodge.is_none() {
            self.should_move_tutor = true;
        }
        if view.own_events().any(|event| matches!(event, Event::PlayerHurt { .. })) {
            self.last_hurt = Some(now);
        }
        if self.last_hurt.is_some_and(|time| now.since(time) < DODGE_CONFIRM_TIME) {
            self.last_dodge = None;
        }
        if self.last_dodge.is_some_and(|time| now.since(time) >= DODGE_CONFIRM_TIME) {
            self.last_dodge = None;
            self.amount_done += 1.0;
        }
    }
}

/// Where a lesson puts the player, or none if it leaves them where they are.
fn start_pose(goal: LessonGoal) -> Option<Pose> {
    let z = match goal {
        LessonGoal::Run(_) => return None,
        LessonGoal::Evade(_) => 0.5,
        LessonGoal::Take | LessonGoal::Jump(_) | LessonGoal::Dash(_) | LessonGoal::Chain(_) => 6.5,
    };
    Some(Pose { feet: Vec3::new(0.5, 0.0, z), yaw: PI })
}

/// A free position in front of the player, or behind them for a lesson on the threat ring.
fn tutor_position(goal: LessonGoal, pose: Pose, view: PlayerView) -> Vec3 {
    let yaw = pose.yaw + if matches!(goal, LessonGoal::Evade(_)) { PI } else { 0.0 };
    // It tries ever further to the left and the right of that, until there is room.
    let turns = (0..16).flat_map(|step| [step as f32 * 0.2, step as f32 * -0.2]);
    let mut positions = turns.map(|turn| horizontal(pose.feet) + heading(yaw + turn) * TUTOR_DISTANCE);
    let is_free = |position: &Vec3| {
        view.room().distance_inside(*position) > 2.5
            && view
                .world()
                .loot
                .pedestals
                .iter()
                .all(|pedestal| distance_xz(pedestal.position, *position) > 2.5)
    };
    positions.find(is_free).unwrap_or(view.room().center)
}

/// The id of a lesson's tutor, and of its behavior tree. No file can have it.
fn tutor_id(lesson_index: usize) -> String {
    format!("/tutor{lesson_index}")
}

/// Adds a copy of the shooting range's target, with a tree that fires the lesson's patterns at a learner's pace.
fn add_tutor(content: &mut Content, lesson_index: usize, lesson: &Lesson) {
    let mut nodes = Vec::new();
    for id in &lesson.patterns {
        let mut pattern = content.patterns[id].clone();
        for group in &mut pattern.groups {
            group.volleys = FormulaCount::exactly(1.0);
            group.damage = 1.0.into();
        }
        let easy_id = format!("/{id}");
        content.patterns.insert(easy_id.clone(), pattern);
        nodes.extend([Behavior::Fire(easy_id), Behavior::Wait(Span::new(1.8, 1.8))]);
    }
    let id = tutor_id(lesson_index);
    let mut tutor = EnemyDef { title: "Tutor".to_owned(), ..content.enemies[SANDBOX_ENEMY_ID].clone() };
    if !nodes.is_empty() {
        content.behaviors.insert(id.clone(), Behavior::Sequence(nodes));
        tutor.phases[0].behavior = id.clone();
    }
    content.enemies.insert(id, tutor);
}
