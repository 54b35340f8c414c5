//! Waves of enemies, their waypoints, and enemies that end up out of bounds.

use crate::support::{Yard, fights::*, play};
use ashroot_content::{SpawnOptions, WaveOrder};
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

fn with_one_shot_kills(mut yard: Yard) -> Yard {
    yard.content.weapons.get_mut("revolver").unwrap().damage = 1000.0;
    yard
}

/// A yard with one marker for each of three waves, from west to east. The last marker names its enemy.
fn three_waves(order: WaveOrder, count: u32, extra_chance: f32) -> Yard {
    let markers = vec![
        SpawnOptions::default(),
        SpawnOptions { wave: 1, ..SpawnOptions::default() },
        SpawnOptions { wave: 2, enemies: vec!["dummy".into()], ..SpawnOptions::default() },
    ];
    let yard = Yard::new().enemies(&[[-6.5, -4.5], [0.5, -4.5], [6.5, -4.5]], IDLE);
    with_one_shot_kills(yard).room(|room| room.spawn_options = markers).realm(|realm| {
        realm.waves.order = order;
        realm.waves.count = Count::new(count, count);
        realm.waves.extra_chance = extra_chance;
    })
}

/// The index of the spawn point of each enemy that the room will have.
fn spawn_points_used(run: &Run) -> Vec<usize> {
    run.first_view().room().enemies.iter().map(|spawn| spawn.point).collect()
}

#[test]
fn fixed_waves_come_in_order_each_when_the_last_is_dead() {
    let mut run = three_waves(WaveOrder::Fixed, 1, 0.0).run();
    run.tick(&[Input::default()]);
    let mut seen: Vec<(String, f32)> = Vec::new();
    let note_and_shoot = |run: &Run| {
        let [enemy] = &run.world().enemies[..] else { panic!("two waves at once") };
        if seen.len() < run.world().floor_state.fight.unwrap().waves_spawned as usize {
            seen.push((enemy.kind.clone(), enemy.body.feet.x));
        }
        Input { fire: true, ..aim_at_enemy(run, 0) }
    };
    steer_until(&mut run, note_and_shoot, |run| run.world().floor_state.fight.is_none());
    assert!(run.world().now.0 < 900);
    assert_eq!(seen, [("test".into(), -6.5), ("test".into(), 0.5), ("dummy".into(), 6.5)]);
}

#[test]
fn drawn_waves_begin_with_the_first_and_may_have_an_extra() {
    let orders: BTreeSet<Vec<usize>> = (0..40)
        .map(|seed| spawn_points_used(&three_waves(WaveOrder::Drawn, 2, 0.5).run_seeded(seed)))
        .collect();
    assert!(orders.iter().all(|waves| waves[0] == 0 && waves[1..].iter().all(|&point| point > 0)));
    // There are two orders of two waves, and four of three.
    assert_eq!(orders.len(), 2 + 4, "{orders:?}");
}

#[test]
fn a_ring_of_enemies_is_evenly_spaced_on_walkable_ground() {
    let yard = Yard::new().block([8.0, 0.0, -15.0], [15.0, 5.0, 15.0]).enemies(&[[0.5, -4.5]], IDLE);
    let run = yard.realm(|realm| realm.waves.order = WaveOrder::Ring).run();
    let room = run.first_view().room();
    let ring: Vec<Vec3> = spawn_points_used(&run).into_iter().map(|point| room.spawn_points[point]).collect();
    assert_eq!(ring.len(), 5);
    assert!(ring.iter().all(|point| point.x < 7.5 && (point.norm() - ring[0].norm()).abs() < 1.5));
    for pair in ring.windows(2) {
        assert!((angle_delta(yaw_of(pair[0]), yaw_of(pair[1])).to_degrees() - 72.0).abs() < 10.0);
    }
}

#[test]
fn an_enemy_with_waypoints_visits_them_in_a_loop() {
    let stops = [Vec3::new(0.5, 0.0, -0.5), Vec3::new(8.5, 0.0, -8.5), Vec3::new(-8.5, 0.0, -8.5)];
    let marker = SpawnOptions { waypoints: stops[1..].to_vec(), ..SpawnOptions::default() };
    let mut run =
        Yard::new().enemies(&[[0.5, -0.5]], IDLE).room(|room| room.spawn_options = vec![marker]).run();
    let mut visited = vec![0];
    for _ in 0..1300 {
        run.tick(&[Input::default()]);
        let position = run.world().enemies[0].body.feet;
        if let Some(stop) = stops.iter().position(|&stop| distance_xz(stop, position) < 1.2)
            && visited.last() != Some(&stop)
        {
            visited.push(stop);
        }
    }
    assert!(visited.starts_with(&[0, 1, 2, 0, 1]), "{visited:?}");
}

#[test]
fn an_enemy_out_of_bounds_is_put_back_and_never_keeps_its_room_shut() {
    for (description, position) in [
        ("outside the room", [40.0, 0.0, 0.0]),
        ("under the ground", [5.0, -40.0, 5.0]),
        ("in a walled-off corner", [-11.0, 0.0, -11.0]),
        ("on a tower", [10.0, 12.0, -10.0]),
    ] {
        let yard = Yard::new()
            .block([-7.0, 0.0, -15.0], [-6.0, 5.0, -6.0])
            .block([-15.0, 0.0, -7.0], [-6.0, 5.0, -6.0])
            .block([8.0, 0.0, -12.0], [12.0, 12.0, -8.0])
            .enemies(&[], IDLE);
        let mut run = with_one_shot_kills(yard).run();
        run.command(&Command::Spawn { kind: "test".into(), elite: None, positions: vec![position.into()] })
            .unwrap();
        play(&mut run, 2, Input::default());
        let shooting = Input { fire: true, ..aim_at_enemy(&run, 0) };
        assert!(play(&mut run, 60, shooting).contains(&Event::DoorsOpened), "{description}");
    }
}
