//! Each kind of enemy shot, and the attacks that are not bullets.

use crate::rig::{Yard, feet, fights::*, play};
use ashroot_core::{
    ids::PlayerId,
    math::{Vec3, distance_xz, heading},
};
use ashroot_sim::{
    event::Event,
    input::Input,
    run::Run,
    special_attack::{AttackShape, LaserAim, SpecialAttack},
};

const FAR: [f32; 2] = [0.5, -5.5];

/// An enemy that does one thing, once.
fn once(yard: Yard, leaf: &str) -> Run {
    against(yard, &[FAR], &format!("Sequence([{leaf}, {IDLE}])"))
}

/// One bullet of a kind, aimed at the player and just fired.
fn fired(kind: &str, more: &str) -> Run {
    let group = format!(
        "formation: Fan, shot: {kind}, bullets: (min: 1, max: 1), speed: (min: 9, max: 9), damage: 2.5, lifetime: 6, {more}"
    );
    let mut run = once(Yard::new().pattern(&group), r#"Fire("test")"#);
    until(&mut run, north(), |run| !run.world().projectiles.bullets.is_empty());
    run
}

fn special_attack(run: &Run) -> Option<&SpecialAttack> {
    run.world().projectiles.special_attacks.iter().next()
}

/// Runs east for so many ticks, and then stands for four seconds. Returns what was lost.
fn sidestep(run: &mut Run, ticks: u32) -> Vec<f32> {
    let events = [play(run, ticks, north().moving(Vec3::x())), play(run, 240, north())].concat();
    assert_eq!(run.unwarned_hits(), 0);
    hurts(&events)
}

#[test]
fn a_plain_shot_hits_once_and_a_step_aside_beats_it() {
    assert_eq!(sidestep(&mut fired("Plain", ""), 0), [2.5]);
    assert_eq!(sidestep(&mut fired("Plain", ""), 20), [0.0; 0]);
}

#[test]
fn a_rebounding_shot_comes_back_off_the_wall() {
    let [plain, rebounding] = ["Plain", "Rebounding"].map(|kind| {
        let mut run = fired(kind, "");
        play(&mut run, 12, north().moving(Vec3::x()));
        until(&mut run, north(), |run| {
            run.world().projectiles.bullets.iter().all(|bullet| bullet.position.z > 10.0)
        });
        let events = [play(&mut run, 12, north().moving(-Vec3::x())), play(&mut run, 120, north())];
        hurts(&events.concat())
    });
    assert_eq!((&plain[..], &rebounding[..]), (&[][..], &[2.5][..]));
}

#[test]
fn a_homing_shot_follows_an_early_step_and_not_a_late_one() {
    let homing = || fired("Homing", "curve: (min: 70, max: 70)");
    assert_eq!(sidestep(&mut homing(), 20), [2.5]);
    let mut run = homing();
    until(&mut run, north(), |run| {
        run.world().projectiles.bullets.iter().all(|bullet| distance_xz(bullet.position, feet(run)) < 3.0)
    });
    assert_eq!(sidestep(&mut run, 20), [0.0; 0]);
}

#[test]
fn a_zigzag_weaves_and_can_hit_twice() {
    let mut run = fired("Zigzag", "radius: 0.9");
    let mut path = run.clone();
    let asides = (0..70).map(|_| {
        path.tick(&[north()]);
        path.world().projectiles.bullets.iter().next().unwrap().position.x - 0.5
    });
    let (left, right) = asides.fold((0.0, 0.0), |(left, right), x| (x.min(left), x.max(right)));
    assert!(left < -0.7 && right > 0.7, "{left} {right}");
    assert_eq!(sidestep(&mut run, 0), [2.5, 2.5]);
}

#[test]
fn a_bomb_lands_where_the_player_stood_swells_and_bursts() {
    let mut run = once(Yard::new(), "Lob(())");
    until(&mut run, north(), |run| special_attack(run).is_some());
    let (stood, mut gone) = (feet(&run), run.clone());
    assert_eq!(sidestep(&mut gone, 40), [0.0; 0]);
    play(&mut run, 12, north().moving(Vec3::x()));
    play(&mut run, 60, north());
    let bomb = special_attack(&run).unwrap();
    assert!(distance_xz(bomb.shape.origin(bomb.age.seconds()), stood) < 0.01 && !bomb.is_active());
    assert_eq!(
        ticks_of(&mut run, 90, north(), |event| matches!(event, Event::Hurt { damage: 5.0, .. })),
        [46]
    );
}

#[test]
fn a_bomb_bursts_on_touch() {
    let mut run = once(Yard::new(), "Lob(())");
    until(&mut run, north(), |run| special_attack(run).is_some());
    assert_eq!(hurts(&play(&mut run, 66, north())), [5.0]);
}

#[test]
fn a_laser_shows_its_line_and_then_burns_every_tenth_of_a_second() {
    let mut run = once(Yard::new(), "Laser((wind_up: 1.25, seconds: 1, damage: 0.4))");
    until(&mut run, north(), |run| special_attack(run).is_some());
    assert!(matches!(
        special_attack(&run).unwrap().shape,
        AttackShape::Laser { aim: LaserAim::Player(_), .. }
    ));
    let burns = ticks_of(&mut run.clone(), 200, north(), |event| matches!(event, Event::Hurt { .. }));
    assert_eq!(burns, (0..10).map(|burn| 73 + burn * 6).collect::<Vec<_>>());
    assert_eq!(sidestep(&mut run.clone(), 15), [0.4; 10], "it follows until it locks");
    until(&mut run, north(), |run| special_attack(run).unwrap().is_aim_locked());
    assert_eq!(sidestep(&mut run, 15), [0.0; 0]);
}

#[test]
fn a_laser_ends_at_the_first_obstacle() {
    let mut run = once(Yard::new().block([-2.0, 0.0, 2.0], [3.0, 3.0, 3.0]), "Laser(())");
    until(&mut run, north(), |run| special_attack(run).is_some_and(SpecialAttack::is_active));
    assert!(
        matches!(special_attack(&run).unwrap().shape, AttackShape::Laser { length, .. } if (length - 7.5).abs() < 0.1)
    );
    assert_eq!(sidestep(&mut run, 0), [0.0; 0]);
}

#[test]
fn a_patrol_laser_fires_at_right_angles_to_its_path_on_the_players_side() {
    let mut run = sturdy().run();
    spawn(&mut run, "laser_patrol", &[[0.5, -8.5]]);
    let (mut beams, mut burns) = (0, 0);
    for _ in 0..1200 {
        burns += hurts(&play(&mut run, 1, north())).len();
        let Some(AttackShape::Laser { yaw, aim, .. }) =
            special_attack(&run).map(|special_attack| &special_attack.shape)
        else {
            continue;
        };
        assert!(*aim == LaserAim::Sideways && heading(*yaw).z > 0.98, "{yaw}");
        beams += 1;
    }
    assert!(beams > 600 && burns > 0 && run.unwarned_hits() == 0);
}

#[test]
fn a_rush_goes_where_the_player_stood() {
    let mut run = once(Yard::new(), "Rush(())");
    until(&mut run, north(), |run| special_attack(run).is_some_and(SpecialAttack::is_aim_locked));
    assert_eq!(sidestep(&mut run.clone(), 0), [2.5]);
    let stood = feet(&run);
    assert_eq!(sidestep(&mut run, 25), [0.0; 0]);
    let runner = run.world().enemies[0].body.feet;
    assert!((runner.x - stood.x).abs() < 0.5 && runner.z > stood.z, "{runner:?}");
}

#[test]
fn a_quake_hurts_everywhere_but_in_a_haven_and_one_is_close_by() {
    let mut run = once(Yard::new(), "Quake(())");
    until(&mut run, north(), |run| special_attack(run).is_some());
    let AttackShape::Quake { safe_zones, .. } = special_attack(&run).unwrap().shape.clone() else {
        panic!("no quake")
    };
    let mut stubborn = run.clone();
    let tricks = (0..300).map(|tick| Input { shield: true, jump: tick % 2 == 0, ..north() });
    assert_eq!(hurts(&tricks.flat_map(|input| play(&mut stubborn, 1, input)).collect::<Vec<_>>()), [5.0]);
    for _ in 0..60 {
        run.tick(&[north().moving((safe_zones[0] - feet(&run)).cap_magnitude(1.0))]);
    }
    assert_eq!(sidestep(&mut run, 0), [0.0; 0]);
}

#[test]
fn what_comes_from_behind_is_on_the_ring_before_it_hurts() {
    for leaf in ["Lob(())", "Laser(())", "Rush(())"] {
        let (mut run, mut marked) = (once(Yard::new(), leaf), 0);
        while run.first_view().player().run_stats.hits == 0 {
            run.tick(&[Input::default()]);
            marked += u32::from(run.first_view().player().ring.threats().count() > 0);
        }
        assert!(
            marked >= 24
                && run.unwarned_hits() == 0
                && run.first_view().player().run_stats.forgiven_hits == 0,
            "{leaf}"
        );
    }
}

#[test]
fn a_bomb_that_is_touched_in_the_air_bursts_there() {
    let mut run = once(Yard::new(), "Lob((radius: 1))");
    until(&mut run, north(), |run| special_attack(run).is_some_and(|bomb| bomb.age.0 == 30));
    let (stood, bomb) = (feet(&run), special_attack(&run).unwrap());
    let in_its_way = bomb.shape.origin(bomb.age.seconds());
    assert!(distance_xz(in_its_way, stood) > 2.0 && in_its_way.y > 2.0, "{in_its_way}");
    let mut snapshot = run.snapshot();
    snapshot.world.players[PlayerId::FIRST.index()].body.feet = in_its_way - Vec3::y();
    let mut run = Run::restore(snapshot, run.content().clone(), run.floors().to_vec());
    assert_eq!(hurts(&play(&mut run, 2, north())), [5.0]);
    assert!(special_attack(&run).is_none());
}
