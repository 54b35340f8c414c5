//! The tutorial, played by inputs that do as each lesson says.

use crate::support::{Folder, aim_at, classic, content, sandbox_room};
use ashroot_bot::sandbox::Tutorial;
use ashroot_content::LessonGoal;
use ashroot_core::math::{distance_xz, heading, horizontal, normalize_or_zero, right_of};
use ashroot_save::recording::{Playback, Recorder};
use ashroot_sim::{input::Input, run::Run};

fn begin() -> (Run, Tutorial) {
    Tutorial::start(content(), sandbox_room(), classic(1, "normal")).unwrap()
}

/// Applies the commands that the tutorial asks for. It asks again later if one is refused.
fn apply_commands(run: &mut Run, tutorial: &mut Tutorial) {
    for command in tutorial.update(run.first_view()) {
        let _ = run.command(&command);
    }
}

/// The input that works towards a lesson's goal.
fn input_for(run: &Run, goal: LessonGoal) -> Input {
    let world = run.world();
    let player = run.first_view().player();
    let look = Input::default().looking(player.yaw, 0.0);
    let feet = player.body.feet;
    let nearest = world
        .projectiles
        .bullets
        .iter()
        .map(|bullet| distance_xz(bullet.position(), feet))
        .fold(f32::MAX, f32::min);
    let tutor = world.enemies.first().map_or(look, |tutor| aim_at(run, tutor.body.center()));
    match goal {
        LessonGoal::Run(_) => look.moving(heading(world.now.seconds() * 2.5)),
        LessonGoal::Jump(_) => Input { jump: nearest < 2.2, ..tutor },
        LessonGoal::Dash(_) => {
            Input { dash: nearest < 2.5, forward: if nearest < 3.0 { 127 } else { 0 }, ..tutor }
        }
        LessonGoal::Evade(_) if player.ring.threats().any(|threat| threat.will_hit) => {
            look.moving(right_of(heading(player.yaw)))
        }
        LessonGoal::Chain(_) => Input { fire: player.flow.phase < 0.1, ..tutor },
        LessonGoal::Take => Input {
            take: world.now.0.is_multiple_of(2),
            ..look.moving(normalize_or_zero(horizontal(world.loot.pedestals[0].position - feet)))
        },
        _ => look,
    }
}

#[test]
fn all_six_lessons_take_less_than_a_minute() {
    let (mut run, mut tutorial) = begin();
    let mut titles = Vec::new();
    while let Some(lesson) = tutorial.lesson().cloned() {
        titles.push(lesson.title);
        assert!(run.world().now.seconds() < 60.0, "stuck at {:?}", titles.last());
        apply_commands(&mut run, &mut tutorial);
        run.tick(&[input_for(&run, lesson.drill)]);
    }
    titles.dedup();
    assert_eq!(titles, ["Move", "Jump", "Dash", "Read the ring", "Shoot on the beat", "Take an augment"]);
    assert!(run.first_view().player().augments.len() == 1 && run.world().unranked);
    println!("{} s", run.world().now.seconds());
}

#[test]
fn a_recorded_tutorial_verifies() {
    let (mut run, mut tutorial) = begin();
    let mut recorder = Recorder::new(&run);
    let mut command_count = 0;
    while let Some(goal) = tutorial.lesson().map(|lesson| lesson.drill) {
        assert!(run.world().now.seconds() < 60.0, "stuck at lesson {}", tutorial.count().0);
        for command in tutorial.update(run.first_view()) {
            if recorder.command(&mut run, &command).is_ok() {
                command_count += 1;
            }
        }
        let input = input_for(&run, goal);
        recorder.tick(&mut run, &[input]);
    }
    assert!(command_count >= tutorial.count().1, "{command_count} commands");
    assert_eq!(Playback::verify(recorder.recording(&run)).map(|played| played.hash()), Ok(run.hash()));
}

#[test]
fn a_player_who_stands_still_passes_no_lesson_and_cannot_die() {
    let (mut run, mut tutorial) = begin();
    for lesson in 0..tutorial.count().1 {
        for _ in 0..1800 {
            apply_commands(&mut run, &mut tutorial);
            run.tick(&[Input::default().looking(run.first_view().player().yaw, 0.0)]);
        }
        assert_eq!((tutorial.count().0, run.world().outcome), (lesson, None));
        run.command(&tutorial.skip_lesson()).unwrap();
    }
    assert!(run.first_view().player().run_stats.hits_taken > 12);
}

#[test]
fn a_misspelt_control_in_a_lesson_is_an_error() {
    let data = Folder::new();
    data.edit("lessons/2_jump.ron", "{jump}", "{jmup}");
    let stderr = data.ashroot("check").assert().code(1).get_output().stderr.clone();
    assert!(String::from_utf8_lossy(&stderr).contains("2_jump.ron: text: {jmup} names no control"));
}
