//! Enemy attacks that are not bullets: lobbed bombs, lasers, rushes and quakes.

use super::bullet_kinds::sidestep;
use crate::support::{Yard, edit_world, feet, fights::*, play, player};
use ashroot_content::PatrolShape;
use ashroot_core::math::{Vec3, distance_xz, heading};
use ashroot_sim::{
    event::Event,
    input::Input,
    run::Run,
    special_attack::{AttackShape, LaserAim, SpecialAttack},
};

/// A run with an enemy, 14 m away, that is about to attack once. `attack` is the RON of a behavior.
fn about_to_attack(yard: Yard, attack: &str) -> Run {
    enemies_with_behavior(yard, &[[0.5, -5.5]], &format!("Sequence([{attack}, {IDLE}])"))
}

/// The same run, in the tick in which the attack appears.
fn attack_begun(attack: &str) -> Run {
    let mut run = about_to_attack(Yard::new(), attack);
    play_until(&mut run, look_north(), |run| current_attack(run).is_some());
    run
}

fn current_attack(run: &Run) -> Option<&SpecialAttack> {
    run.world().projectiles.special_attacks.iter().next()
}

#[test]
fn a_lobbed_bomb_lands_where_the_player_stood_and_then_explodes() {
    let mut run = attack_begun("Lob(())");
    let target = feet(&run);
    assert!(sidestep(&mut run.clone(), 40).is_empty());

    play(&mut run, 12, look_north().moving(Vec3::x()));
    play(&mut run, 60, look_north());
    let bomb = current_attack(&run).unwrap();
    assert!(distance_xz(bomb.shape.origin(bomb.age.seconds()), target) < 0.01);
    assert!(!bomb.is_active());
    let is_explosion = |event: &Event| matches!(event, Event::PlayerHurt { damage: 5.0, .. });
    assert_eq!(ticks_with_event(&mut run, 90, look_north(), is_explosion), [46]);
}

#[test]
fn a_lobbed_bomb_explodes_on_touch() {
    let mut run = attack_begun("Lob(())");
    assert_eq!(damage_taken(&play(&mut run, 66, look_north())), [5.0]);
}

#[test]
fn a_lobbed_bomb_that_is_touched_in_the_air_explodes_there() {
    let mut run = attack_begun("Lob((radius: 1))");
    play_until(&mut run, look_north(), |run| current_attack(run).is_some_and(|bomb| bomb.age.0 == 30));
    let bomb = current_attack(&run).unwrap();
    let in_the_air = bomb.shape.origin(bomb.age.seconds());
    assert!(distance_xz(in_the_air, feet(&run)) > 2.0 && in_the_air.y > 2.0, "{in_the_air}");

    edit_world(&mut run, |world| world.players[0].body.feet = in_the_air - Vec3::y());
    assert_eq!(damage_taken(&play(&mut run, 2, look_north())), [5.0]);
    assert!(current_attack(&run).is_none());
}

#[test]
fn a_laser_shows_its_line_and_then_hurts_every_tenth_of_a_second() {
    let mut run = attack_begun("Laser((wind_up: 1.25, seconds: 1, damage: 0.4))");
    assert!(matches!(
        current_attack(&run).unwrap().shape,
        AttackShape::Laser { aim: LaserAim::Player(_), .. }
    ));
    let hits =
        ticks_with_event(&mut run, 200, look_north(), |event| matches!(event, Event::PlayerHurt { .. }));
    assert_eq!(hits, (0..10).map(|hit| 73 + hit * 6).collect::<Vec<u32>>());
}

#[test]
fn a_laser_follows_the_player_until_its_aim_locks() {
    let mut run = attack_begun("Laser((wind_up: 1.25, seconds: 1, damage: 0.4))");
    assert_eq!(sidestep(&mut run.clone(), 15), [0.4; 10]);
    play_until(&mut run, look_north(), |run| current_attack(run).unwrap().is_aim_locked());
    assert!(sidestep(&mut run, 15).is_empty());
}

#[test]
fn a_laser_ends_at_the_first_obstacle() {
    let mut run = about_to_attack(Yard::new().block([-2.0, 0.0, 2.0], [3.0, 3.0, 3.0]), "Laser(())");
    play_until(&mut run, look_north(), |run| current_attack(run).is_some_and(SpecialAttack::is_active));
    let AttackShape::Laser { length, .. } = current_attack(&run).unwrap().shape else { panic!("no laser") };
    assert!((length - 7.5).abs() < 0.1, "{length}");
    assert!(sidestep(&mut run, 0).is_empty());
}

#[test]
fn a_patrol_laser_fires_at_right_angles_to_its_path_on_the_players_side() {
    let tree = "Sequence([PatrolLaser((wind_up: 1, seconds: 3, damage: 0.4)), Wait((min: 0.6, max: 1.2))])";
    let yard = yard_with_tough_hero().define_enemy("patrol", tree).edit_enemy("patrol", |enemy| {
        enemy.round = PatrolShape::BackAndForth;
        enemy.speed = 3.0;
        enemy.height = 1.8;
        enemy.range = 40.0;
        enemy.sight = 40.0;
    });
    let mut run = yard.run();
    spawn(&mut run, "patrol", &[[0.5, -8.5]]);
    let mut ticks_with_laser = 0;
    for _ in 0..1200 {
        run.tick(&[look_north()]);
        if let Some(AttackShape::Laser { yaw, aim, .. }) = current_attack(&run).map(|attack| &attack.shape) {
            assert!(*aim == LaserAim::Sideways && heading(*yaw).z > 0.98, "{yaw}");
            ticks_with_laser += 1;
        }
    }
    assert!(ticks_with_laser > 600);
    assert!(player(&run).run_stats.hits_taken > 0);
    assert_eq!(run.unwarned_hits(), Some(0));
}

#[test]
fn a_rush_goes_where_the_player_stood() {
    let mut run = attack_begun("Rush(())");
    play_until(&mut run, look_north(), |run| current_attack(run).is_some_and(SpecialAttack::is_aim_locked));
    assert_eq!(sidestep(&mut run.clone(), 0), [2.5]);

    let target = feet(&run);
    assert!(sidestep(&mut run, 25).is_empty());
    let end = run.world().enemies[0].body.feet;
    assert!((end.x - target.x).abs() < 0.5 && end.z > target.z, "{end:?}");
}

#[test]
fn neither_the_shield_nor_a_jump_avoids_a_quake() {
    let mut run = attack_begun("Quake(())");
    let shield_and_jump = |tick: u32| Input { shield: true, jump: tick.is_multiple_of(2), ..look_north() };
    let events: Vec<Event> = (0..300).flat_map(|tick| play(&mut run, 1, shield_and_jump(tick))).collect();
    assert_eq!(damage_taken(&events), [5.0]);
}

#[test]
fn a_quake_has_a_safe_zone_within_a_seconds_run() {
    let mut run = attack_begun("Quake(())");
    let AttackShape::Quake { safe_zones, .. } = current_attack(&run).unwrap().shape.clone() else {
        panic!("no quake")
    };
    for _ in 0..60 {
        let direction = (safe_zones[0] - feet(&run)).cap_magnitude(1.0);
        run.tick(&[look_north().moving(direction)]);
    }
    assert!(sidestep(&mut run, 0).is_empty());
}

#[test]
fn an_attack_from_behind_is_on_the_threat_ring_before_it_hurts() {
    for attack in ["Lob(())", "Laser(())", "Rush(())"] {
        let mut run = about_to_attack(Yard::new(), attack);
        let mut ticks_marked = 0;
        let look_away = |run: &Run| {
            if player(run).ring.threats().count() > 0 {
                ticks_marked += 1;
            }
            Input::default()
        };
        steer_until(&mut run, look_away, |run| player(run).run_stats.hits_taken > 0);
        assert!(ticks_marked >= 24, "{attack}: {ticks_marked}");
        assert_eq!(run.unwarned_hits(), Some(0), "{attack}");
        assert_eq!(player(&run).run_stats.forgiven_hits, 0, "{attack}");
    }
}
