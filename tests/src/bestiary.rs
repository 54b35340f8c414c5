//! The shipped enemies: how they hunt, and the tool that each calls for.

use crate::rig::{Yard, content, feet, fights::*, play, typed};
use ashroot_core::math::{Vec3, distance_xz, horizontal, normalize_or_zero, right_of};
use ashroot_sim::{
    event::{DamageSource, Event},
    input::Input,
    run::Run,
};
use std::collections::BTreeSet;

fn meet(yard: Yard, kind: &str) -> Run {
    let mut run = yard.run();
    spawn(&mut run, kind, &[[0.5, -4.5]]);
    run
}

/// The hits from the first volley of a pattern, for a player who acts when a bullet is so many metres off.
fn hits_from(pattern: &str, metres: f32, act: Input) -> usize {
    let mut run = against(Yard::new(), &[[0.5, -4.5]], &format!(r#"Sequence([Fire("{pattern}"), {IDLE}])"#));
    until(&mut run, north(), |run| {
        run.world().projectiles.bullets.iter().any(|bullet| distance_xz(bullet.position, feet(run)) < metres)
    });
    hurts(&[play(&mut run, 12, act), play(&mut run, 30, north())].concat()).len()
}

#[test]
fn each_kind_that_a_realm_has_hurts_a_player_who_stands_still_and_never_unwarned() {
    let kinds: BTreeSet<_> =
        content().realms.values().flat_map(|realm| &realm.enemies).map(|it| &it.name).collect();
    assert!(kinds.len() >= 16);
    for kind in kinds {
        let mut run = meet(sturdy(), kind);
        play(&mut run, 1800, north());
        assert!(run.first_view().player().run_stats.hits > 0 && run.unwarned_hits() == 0, "{kind}");
    }
}

#[test]
fn an_enemy_wanders_notices_chases_to_half_its_range_and_loses_the_player() {
    let mut yard = Yard::new().enemies(&[], "Chase((min: 9, max: 9))");
    let kind = yard.content.enemies.get_mut("test").unwrap();
    (kind.sight, kind.range, kind.speed) = (12.0, 10.0, 2.0);
    let mut run = yard.run();
    let knows = |run: &Run| run.world().enemies[0].status.alert_timer.is_running();
    let gap = |run: &Run| distance_xz(run.world().enemies[0].body.feet, feet(run));
    spawn(&mut run, "test", &[[0.5, -12.5]]);
    play(&mut run, 90, north());
    assert!(!knows(&run) && distance_xz(run.world().enemies[0].body.feet, Vec3::new(0.5, 0.0, -12.5)) > 1.0);
    while !knows(&run) {
        run.tick(&[
            north().moving(normalize_or_zero(horizontal(run.world().enemies[0].body.feet - feet(&run))))
        ]);
    }
    assert!((10.0..13.0).contains(&gap(&run)));
    play(&mut run, 400, north());
    assert!((4.4..5.1).contains(&gap(&run)), "{}", gap(&run));
    // Round the walls, and out of its sight.
    for way in [Vec3::x(), Vec3::z()] {
        play(&mut run, 200, north().moving(way));
    }
    assert!(knows(&run));
    typed(&mut run, "give invisibility").unwrap();
    play(&mut run, 2, Input { use_item: true, ..north() });
    assert!(!knows(&run));
}

#[test]
fn a_player_who_is_out_of_sight_and_quiet_for_five_seconds_is_lost() {
    let mut yard = Yard::new().block([-9.0, 0.0, 2.0], [9.0, 4.0, 3.0]).enemies(&[], IDLE);
    let kind = yard.content.enemies.get_mut("test").unwrap();
    (kind.sight, kind.speed) = (30.0, 0.0);
    let mut run = yard.run();
    spawn(&mut run, "test", &[AHEAD]);
    let knows = |run: &Run| run.world().enemies[0].status.alert_timer.is_running();
    assert!(!knows(&run));
    shoot(&mut run, north(), 295);
    assert!(knows(&run));
    play(&mut run, 10, north());
    assert!(!knows(&run));
}

#[test]
fn a_shockwave_is_jumped() {
    let acts = [north(), north().moving(Vec3::x()), Input { jump: true, ..north() }];
    assert_eq!(acts.map(|act| hits_from("shockwave", 2.5, act)), [1, 1, 0]);
}

#[test]
fn a_curtain_is_dashed_through() {
    let acts = [
        north().moving(Vec3::x()),
        Input { jump: true, ..north() },
        Input { dash: true, ..north().moving(-Vec3::z()) },
    ];
    assert_eq!(acts.map(|act| hits_from("curtain", 2.5, act)), [1, 1, 0]);
}

#[test]
fn a_shieldbearer_is_flanked() {
    let mut run = meet(sturdy(), "shieldbearer");
    let aim = at(&run, 0);
    let events = shoot(&mut run, aim, 20);
    assert!(events.iter().any(|event| matches!(event, Event::Deflected { .. })) && lost(&run) == [0.0]);
    for _ in 0..300 {
        let Some(enemy) = run.world().enemies.first() else { break };
        let line = horizontal(enemy.body.feet - feet(&run));
        let round = normalize_or_zero(
            right_of(normalize_or_zero(line))
                + normalize_or_zero(line) * (line.norm() - 4.0).clamp(-1.0, 2.0),
        );
        run.tick(&[Input { fire: true, ..at(&run, 0).moving(round) }]);
    }
    assert!(lost(&run).iter().all(|&health| health >= 10.0));
}

#[test]
fn a_healer_mends_others_but_by_no_more_than_half_their_health() {
    let mut yard = sturdy().enemies(&[], IDLE);
    yard.content.enemies.get_mut("test").unwrap().health = 60.0;
    let mut run = yard.run();
    spawn(&mut run, "test", &[[0.5, 6.5]]);
    play(&mut run, 330, Input { sword: true, ..north() });
    assert_eq!(lost(&run), [44.0]);
    spawn(&mut run, "healer", &[[6.5, -4.5]]);
    play(&mut run, 900, north());
    assert_eq!(lost(&run), [14.0, 0.0]);
}

#[test]
fn a_swarm_shrugs_off_shots_and_falls_to_the_sword() {
    let mut run = meet(sturdy(), "midge");
    assert_eq!(run.world().enemies.len(), 5);
    let aim = at(&run, 0);
    let blows = wounds(&play(&mut run, 40, Input { fire: true, ..aim }), DamageSource::Shot);
    assert!(!blows.is_empty() && blows.iter().all(|&blow| blow < 0.7), "{blows:?}");
    let mut cuts = 0;
    while !run.world().enemies.is_empty() {
        let aim = at(&run, 0);
        cuts += wounds(&play(&mut run, 1, Input { sword: true, ..aim }), DamageSource::Sword).len();
    }
    assert_eq!(cuts, 5);
}

#[test]
fn a_haunt_walks_a_loop_and_a_patrol_goes_back_and_forth() {
    let [(loop_length, loop_width), (line_length, line_width)] = ["haunt", "laser_patrol"].map(|kind| {
        let mut run = meet(sturdy(), kind);
        let path: Vec<Vec3> =
            (0..80).map(|_| (play(&mut run, 60, north()), run.world().enemies[0].body.feet).1).collect();
        let spans = (0..180).map(|degrees| {
            let way = ashroot_core::math::heading((degrees as f32).to_radians());
            let along = || path.iter().map(|at| at.dot(&way));
            along().fold(f32::MIN, f32::max) - along().fold(f32::MAX, f32::min)
        });
        spans.fold((0.0, f32::MAX), |(most, least), span| (span.max(most), span.min(least)))
    });
    assert!(
        loop_width > 9.0 && line_length > 10.0 && line_width < 3.0,
        "{loop_length} {loop_width} {line_length} {line_width}"
    );
}

#[test]
fn each_elite_varies_its_kind() {
    let elite = |name: &str| {
        let mut run = sturdy().enemies(&[], IDLE).run();
        typed(&mut run, &format!("spawn test 1 {name}")).unwrap();
        let aim = at(&run, 0);
        let events = play(&mut run, 600, aim);
        (run.world().enemies[0].clone(), events)
    };
    let (giant, swift) = (elite("giant").0, elite("swift").0);
    assert!(giant.max_health > 2000.0 && giant.body.shape.height > 2.0 && swift.speed > 6.0);
    assert!(elite("warded").1.iter().any(|event| matches!(event, Event::EnemyShielded { .. })));
    assert!(!hurts(&elite("stinging").1).is_empty());

    let mut run = sturdy().run();
    typed(&mut run, "spawn bomber 1 undying").unwrap();
    while !run.events().iter().any(|event| matches!(event, Event::EnemyHealed { .. })) {
        run.tick(&[Input { fire: true, ..at(&run, 0) }]);
    }
}

#[test]
fn forty_patterns_differ_in_form_with_every_number_left_out() {
    let form = |pattern: &ashroot_content::Pattern| {
        let groups = pattern
            .groups
            .iter()
            .map(|group| format!("{:?}", (group.formation, group.shot, group.height, group.curve.max > 0.0)));
        groups.collect::<Vec<_>>()
    };
    let forms: BTreeSet<_> = content().patterns.values().map(form).collect();
    assert!(forms.len() >= 40, "{}", forms.len());
}
