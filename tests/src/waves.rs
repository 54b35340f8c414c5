//! Waves, patrols, and enemies that stray.

use crate::rig::{Yard, aim_at, play};
use ashroot_content::{SpawnOptions, WaveOrder, Waves};
use ashroot_core::{
    math::{Vec3, angle_delta, distance_xz, yaw_of},
    range::Count,
};
use ashroot_sim::{
    event::Event,
    input::Input,
    run::{Command, Run},
};
use std::collections::BTreeSet;

const IDLE: &str = "Wait((min: 60, max: 60))";

/// One marker for each of three waves, from west to east. The last names its enemy.
fn three_waves(order: WaveOrder, count: u32, extra_chance: f32) -> Yard {
    let terms = |wave, enemies: &[&str]| SpawnOptions {
        wave,
        enemies: enemies.iter().map(|&name| name.into()).collect(),
        ..SpawnOptions::default()
    };
    let mut yard = Yard::new().enemies(&[[-6.5, -4.5], [0.5, -4.5], [6.5, -4.5]], IDLE);
    yard.content.weapons.get_mut("revolver").unwrap().damage = 1000.0;
    yard.room(|room| room.spawn_options = vec![terms(0, &[]), terms(1, &[]), terms(2, &["wisp"])]).realm(
        |realm| {
            realm.waves =
                Waves { order, count: Count::new(count, count), extra_chance, ..realm.waves.clone() }
        },
    )
}

fn points(run: &Run) -> Vec<usize> {
    run.first_view().room().enemies.iter().map(|spawn| spawn.point).collect()
}

#[test]
fn fixed_waves_come_in_order_each_when_the_last_is_dead() {
    let (mut run, mut seen) = (three_waves(WaveOrder::Fixed, 1, 0.0).run(), Vec::new());
    run.tick(&[Input::default()]);
    while let Some(fight) = run.world().level.fight {
        let [enemy] = &run.world().enemies[..] else { panic!("two waves at once") };
        if seen.len() < fight.waves_spawned as usize {
            seen.push((enemy.kind.clone(), enemy.body.feet.x));
        }
        run.tick(&[Input { fire: true, ..aim_at(&run, enemy.body.center()) }]);
        assert!(run.world().now.0 < 900);
    }
    assert_eq!(seen, [("test".into(), -6.5), ("test".into(), 0.5), ("wisp".into(), 6.5)]);
}

#[test]
fn drawn_waves_begin_with_the_first_and_may_have_an_extra() {
    let drawn: BTreeSet<Vec<usize>> =
        (0..40).map(|seed| points(&three_waves(WaveOrder::Drawn, 2, 0.5).run_seeded(seed))).collect();
    assert!(drawn.iter().all(|waves| waves[0] == 0 && waves[1..].iter().all(|&point| point > 0)));
    assert_eq!(drawn.len(), 2 + 4, "{drawn:?}");
}

#[test]
fn a_ring_is_evenly_spaced_on_walkable_ground() {
    let yard = Yard::new().block([8.0, 0.0, -15.0], [15.0, 5.0, 15.0]).enemies(&[[0.5, -4.5]], IDLE);
    let run = yard.realm(|realm| realm.waves.order = WaveOrder::Ring).run();
    let ring: Vec<Vec3> =
        points(&run).into_iter().map(|point| run.first_view().room().spawn_points[point]).collect();
    assert!(ring.len() == 5 && ring.iter().all(|at| at.x < 7.5 && (at.norm() - ring[0].norm()).abs() < 1.5));
    for pair in ring.windows(2) {
        assert!((angle_delta(yaw_of(pair[0]), yaw_of(pair[1])).to_degrees() - 72.0).abs() < 10.0);
    }
}

#[test]
fn an_enemy_with_waypoints_goes_round_them() {
    let waypoints = vec![Vec3::new(8.5, 0.0, -8.5), Vec3::new(-8.5, 0.0, -8.5)];
    let terms = SpawnOptions { waypoints: waypoints.clone(), ..SpawnOptions::default() };
    let mut run =
        Yard::new().enemies(&[[0.5, -0.5]], IDLE).room(|room| room.spawn_options = vec![terms]).run();
    let (stops, mut passed) = ([waypoints[0], waypoints[1], Vec3::new(0.5, 0.0, -0.5)], vec![2]);
    for _ in 0..1300 {
        run.tick(&[Input::default()]);
        let near = stops.iter().position(|&stop| distance_xz(stop, run.world().enemies[0].body.feet) < 1.2);
        passed.extend(near.filter(|stop| passed.last() != Some(stop)));
    }
    assert!(passed.starts_with(&[2, 0, 1, 2, 0]), "{passed:?}");
}

#[test]
fn an_enemy_out_of_bounds_is_put_back_and_never_keeps_its_room_shut() {
    let (outside, fallen, in_a_pen, on_a_tower) =
        ([40.0, 0.0, 0.0], [5.0, -40.0, 5.0], [-11.0, 0.0, -11.0], [10.0, 12.0, -10.0]);
    for place in [outside, fallen, in_a_pen, on_a_tower] {
        let pen = Yard::new()
            .block([-7.0, 0.0, -15.0], [-6.0, 5.0, -6.0])
            .block([-15.0, 0.0, -7.0], [-6.0, 5.0, -6.0]);
        let mut yard = pen.block([8.0, 0.0, -12.0], [12.0, 12.0, -8.0]).enemies(&[], IDLE);
        yard.content.weapons.get_mut("revolver").unwrap().damage = 1000.0;
        let mut run = yard.run();
        run.command(&Command::Spawn { kind: "test".into(), elite: None, positions: vec![place.into()] })
            .unwrap();
        play(&mut run, 2, Input::default());
        let enemy = run.world().enemies[0].body.center();
        let shooting = Input { fire: true, ..aim_at(&run, enemy) };
        assert!(play(&mut run, 60, shooting).contains(&Event::DoorsOpened), "{place:?}");
    }
}
