//! The tutorial, played by a pupil who does as each lesson says.

use crate::rig::{aim_at, checkout, classic};
use ashroot::assets::{AssetLibrary, ContentFiles};
use ashroot_bot::sandbox::Tutorial;
use ashroot_content::LessonGoal;
use ashroot_core::math::{distance_xz, heading, horizontal, normalize_or_zero, right_of};
use ashroot_sim::{input::Input, run::Run};

fn begin() -> (Run, Tutorial) {
    let data = ContentFiles::read(&checkout().join("data")).unwrap();
    let library =
        AssetLibrary::load(&data, &crate::rig::scenes::engine(&checkout().join("data")), ashroot::manifest())
            .unwrap();
    Tutorial::begin(&library.content, library.sandbox_room(), classic(1, "normal")).unwrap()
}

fn pupil(run: &Run, drill: LessonGoal) -> Input {
    let (state, player) = (run.world(), &run.world().players[0]);
    let (look, feet) = (Input::default().looking(player.yaw, 0.0), player.body.feet);
    let nearest = state
        .projectiles
        .bullets
        .iter()
        .map(|bullet| distance_xz(bullet.position, feet))
        .fold(f32::MAX, f32::min);
    let tutor = state.enemies.first().map_or(look, |tutor| aim_at(run, tutor.body.center()));
    match drill {
        LessonGoal::Run(_) => look.moving(heading(state.now.seconds() * 2.5)),
        LessonGoal::Jump(_) => with!(tutor, jump = nearest < 2.2),
        LessonGoal::Dash(_) => {
            with!(tutor, dash = nearest < 2.5, forward = if nearest < 3.0 { 127 } else { 0 })
        }
        LessonGoal::Evade(_) if state.players[0].ring.threats().any(|threat| threat.will_hit) => {
            look.moving(right_of(heading(player.yaw)))
        }
        LessonGoal::Chain(_) => with!(tutor, fire = player.flow.phase < 0.1),
        LessonGoal::Take => {
            with!(
                look.moving(normalize_or_zero(horizontal(state.loot.pedestals[0].position - feet))),
                take = state.now.0 % 2 == 0
            )
        }
        _ => look,
    }
}

#[test]
fn all_six_lessons_take_less_than_a_minute() {
    let ((mut run, mut tutorial), mut titles) = (begin(), Vec::new());
    while let Some(lesson) = tutorial.lesson().cloned() {
        titles.push(lesson.title);
        assert!(run.world().now.seconds() < 60.0, "stuck at {:?}", titles.last());
        tutorial.coach(&mut run);
        run.tick(pupil(&run, lesson.drill));
    }
    titles.dedup();
    assert_eq!(titles, ["Move", "Jump", "Dash", "Read the ring", "Shoot on the beat", "Take an augment"]);
    assert!(run.world().players[0].augments.len() == 1 && run.world().unranked);
    println!("{} s", run.world().now.seconds());
}

#[test]
fn one_who_stands_still_passes_no_lesson_and_cannot_die() {
    let (mut run, mut tutorial) = begin();
    for lesson in 0..tutorial.count().1 {
        for _ in 0..1800 {
            tutorial.coach(&mut run);
            run.tick(Input::default().looking(run.world().players[0].yaw, 0.0));
        }
        assert_eq!((tutorial.count().0, run.world().outcome), (lesson, None));
        tutorial.skip_lesson(&mut run);
    }
    assert!(run.world().players[0].run_stats.hits > 12);
}

#[test]
fn a_misspelt_control_in_a_lesson_is_a_fault() {
    let data = crate::rig::Folder::new();
    data.edit("lessons/2_jump.ron", "{jump}", "{jmup}");
    let said = data.ashroot("check").assert().code(1).get_output().stderr.clone();
    assert!(String::from_utf8_lossy(&said).contains("2_jump.ron: text: {jmup} names no control"));
}
