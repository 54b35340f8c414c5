//! What an enemy's definition can give it: sight, a guard, a pack, a patrol, healing, phases, and elite variants.

use crate::support::{Yard, edit_world, feet, fights::*, give, play, player, run_console_line};
use ashroot_content::{Behavior, Elite, PatrolShape, Phase, ron_text::parse};
use ashroot_core::math::{Vec3, distance_xz, heading, horizontal, normalize_or_zero, right_of};
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    input::Input,
    run::Run,
};

/// A run in which the yard's enemy `"test"` has just appeared, 13 m north of the player.
fn meet_test_enemy(yard: Yard) -> Run {
    let mut run = yard.run();
    spawn(&mut run, "test", &[[0.5, -4.5]]);
    run
}

/// A run with one elite. `behavior` is the RON of the tree that it runs beside its own.
fn meet_elite(elite: Elite, behavior: &str) -> Run {
    let mut yard = yard_with_tough_hero().pattern(ONE_BULLET).enemies(&[], IDLE);
    yard.content.behaviors.insert("elite".into(), parse("elite", behavior).unwrap());
    yard.content.elites.insert("elite".into(), Elite { behaviors: vec!["elite".into()], ..elite });
    let mut run = yard.run();
    run_console_line(&mut run, "spawn test 1 elite").unwrap();
    run
}

fn unchanged_elite() -> Elite {
    Elite { health: 1.0, speed: 1.0, size: 1.0, ..Elite::default() }
}

fn is_alert(run: &Run) -> bool {
    run.world().enemies[0].status.alert_timer.is_running()
}

fn offset_to_enemy(run: &Run) -> Vec3 {
    horizontal(run.world().enemies[0].body.feet - feet(run))
}

/// The greatest and the least width, over all directions, of the path that a patrol walks in 80 seconds.
fn patrol_extent(shape: PatrolShape) -> (f32, f32) {
    let yard = Yard::new().enemies(&[], IDLE).edit_enemy("test", |enemy| {
        enemy.round = shape;
        enemy.speed = 3.0;
    });
    let mut run = meet_test_enemy(yard);
    let mut path = Vec::new();
    for _ in 0..80 {
        play(&mut run, 60, look_north());
        path.push(run.world().enemies[0].body.feet);
    }
    let widths = (0..180).map(|degrees| {
        let axis = heading((degrees as f32).to_radians());
        let along = || path.iter().map(|point| point.dot(&axis));
        along().fold(f32::MIN, f32::max) - along().fold(f32::MAX, f32::min)
    });
    widths.fold((0.0, f32::MAX), |(greatest, least), width| (width.max(greatest), width.min(least)))
}

#[test]
fn an_enemy_wanders_until_it_sees_the_player_and_then_chases_to_half_its_range() {
    let yard = Yard::new().enemies(&[], "Chase((min: 9, max: 9))").edit_enemy("test", |enemy| {
        enemy.sight = 12.0;
        enemy.range = 10.0;
        enemy.speed = 2.0;
    });
    let mut run = yard.run();
    spawn(&mut run, "test", &[[0.5, -12.5]]);
    play(&mut run, 90, look_north());
    assert!(!is_alert(&run));
    assert!(distance_xz(run.world().enemies[0].body.feet, Vec3::new(0.5, 0.0, -12.5)) > 1.0);

    steer_until(&mut run, |run| look_north().moving(normalize_or_zero(offset_to_enemy(run))), is_alert);
    assert!((10.0..13.0).contains(&offset_to_enemy(&run).norm()));
    play(&mut run, 400, look_north());
    let distance = offset_to_enemy(&run).norm();
    assert!((4.4..5.1).contains(&distance), "{distance}");

    // Running to a corner does not lose the enemy, but invisibility does.
    for direction in [Vec3::x(), Vec3::z()] {
        play(&mut run, 200, look_north().moving(direction));
    }
    assert!(is_alert(&run));
    give(&mut run, "invisibility");
    play(&mut run, 2, Input { use_item: true, ..look_north() });
    assert!(!is_alert(&run));
}

#[test]
fn an_enemy_loses_a_player_who_is_out_of_sight_and_quiet_for_five_seconds() {
    let yard = Yard::new().block([-9.0, 0.0, 2.0], [9.0, 4.0, 3.0]).enemies(&[], IDLE);
    let yard = yard.edit_enemy("test", |enemy| {
        enemy.sight = 30.0;
        enemy.speed = 0.0;
    });
    let mut run = yard.run();
    spawn(&mut run, "test", &[AHEAD]);
    assert!(!is_alert(&run));
    shoot(&mut run, look_north(), 295);
    assert!(is_alert(&run));
    play(&mut run, 10, look_north());
    assert!(!is_alert(&run));
}

#[test]
fn a_guard_deflects_shots_from_the_front_but_can_be_flanked() {
    let yard = Yard::new().enemies(&[], IDLE).edit_enemy("test", |enemy| {
        enemy.guard = 150.0;
        enemy.turn_rate = 45.0;
    });
    let mut run = meet_test_enemy(yard);
    let aim = aim_at_enemy(&run, 0);
    let events = shoot(&mut run, aim, 20);
    assert!(events.iter().any(|event| matches!(event, Event::Deflected { .. })));
    assert_eq!(enemy_health_lost(&run), [0.0]);

    // The player circles the enemy at 4 m, which is faster than it turns.
    for _ in 0..300 {
        let offset = offset_to_enemy(&run);
        let towards = normalize_or_zero(offset);
        let direction =
            normalize_or_zero(right_of(towards) + towards * (offset.norm() - 4.0).clamp(-1.0, 2.0));
        run.tick(&[Input { fire: true, ..aim_at_enemy(&run, 0).moving(direction) }]);
    }
    assert!(enemy_health_lost(&run)[0] >= 10.0, "{:?}", enemy_health_lost(&run));
}

#[test]
fn an_ally_is_healed_by_no_more_than_half_its_health() {
    let yard = Yard::new()
        .enemies(&[], IDLE)
        .edit_enemy("test", |enemy| enemy.health = 60.0)
        .define_enemy("healer", "Sequence([HealAlly(5), Wait((min: 1, max: 1))])");
    let mut run = yard.run();
    spawn(&mut run, "test", &[[0.5, 6.5]]);
    play(&mut run, 330, Input { sword: true, ..look_north() });
    assert_eq!(enemy_health_lost(&run), [44.0]);
    spawn(&mut run, "healer", &[[6.5, -4.5]]);
    play(&mut run, 900, look_north());
    assert_eq!(enemy_health_lost(&run), [14.0, 0.0]);
}

#[test]
fn a_pack_appears_together_and_its_resistance_weakens_shots_but_not_the_sword() {
    let yard = Yard::new().enemies(&[], IDLE).edit_enemy("test", |enemy| {
        enemy.health = 4.0;
        enemy.resistance = 0.75;
        enemy.pack = 4;
    });
    let mut run = meet_test_enemy(yard);
    assert_eq!(run.world().enemies.len(), 5);
    let aim = aim_at_enemy(&run, 0);
    let hits = damage_dealt(&play(&mut run, 40, Input { fire: true, ..aim }), EnemyDamageSource::Shot);
    assert!(!hits.is_empty() && hits.iter().all(|&damage| damage < 0.7), "{hits:?}");

    let charge_with_sword = |run: &Run| Input {
        sword: true,
        ..aim_at_enemy(run, 0).moving(normalize_or_zero(offset_to_enemy(run)))
    };
    let events = steer_until(&mut run, charge_with_sword, |run| run.world().enemies.is_empty());
    assert_eq!(damage_dealt(&events, EnemyDamageSource::Sword).len(), 5);
}

#[test]
fn a_patrol_walks_a_loop_or_back_and_forth() {
    let (_, loop_width) = patrol_extent(PatrolShape::Loop);
    assert!(loop_width > 9.0, "{loop_width}");
    let (line_length, line_width) = patrol_extent(PatrolShape::BackAndForth);
    assert!(line_length > 10.0 && line_width < 3.0, "{line_length} by {line_width}");
}

#[test]
fn an_elite_scales_its_enemys_health_speed_and_size() {
    let run = meet_elite(Elite { health: 2.0, speed: 1.5, size: 1.25, ..Elite::default() }, IDLE);
    let enemy = &run.world().enemies[0];
    assert_eq!([enemy.max_health, enemy.speed, enemy.body.shape.height], [2000.0, 6.0, 2.5]);
}

#[test]
fn an_elite_runs_its_own_tree_beside_its_enemys() {
    let mut run = meet_elite(unchanged_elite(), KEEP_FIRING);
    let aim = aim_at_enemy(&run, 0);
    play(&mut run, 600, aim);
    assert!(player(&run).run_stats.hits_taken > 0);
}

#[test]
fn an_enemys_shield_takes_damage_until_it_breaks() {
    let tree = format!("Sequence([Shield(health: 5, seconds: 60), {IDLE}])");
    let mut run = enemies_with_behavior(Yard::new(), &[AHEAD], &tree);
    play_until(&mut run, look_north(), |run| run.world().enemies[0].status.shield > 0.0);
    let health_lost = [(); 4].map(|()| {
        shoot(&mut run, look_north(), 20);
        enemy_health_lost(&run)[0]
    });
    assert_eq!(health_lost, [0.0, 0.0, 1.0, 3.0]);
}

#[test]
fn regeneration_restores_a_share_of_full_health() {
    let tree = format!("Sequence([Regenerate(share: 0.07, seconds: 4), {IDLE}])");
    let mut run = enemies_with_behavior(Yard::new(), &[AHEAD], &tree);
    edit_world(&mut run, |world| world.enemies[0].health = 500.0);
    play(&mut run, 600, look_north());
    assert_eq!(enemy_health_lost(&run), [430.0]);
}

#[test]
fn an_enemy_can_split_into_others_and_the_fight_goes_on() {
    let yard = Yard::new().enemies(&[], IDLE).edit_enemy("test", |enemy| {
        enemy.health = 1.0;
        enemy.splits_into = vec!["dummy".into(); 4];
    });
    let mut run = meet_test_enemy(yard);
    shoot(&mut run, look_north(), 20);
    let kinds: Vec<&str> = run.world().enemies.iter().map(|enemy| enemy.kind.as_str()).collect();
    assert_eq!(kinds, ["dummy"; 4]);
    assert!(run.world().floor_state.fight.is_some());
}

#[test]
fn a_new_phase_clears_all_bullets_and_changes_the_tree() {
    let mut yard = Yard::new()
        .pattern("speed: (min: 1, max: 1)")
        .enemies(&[[0.5, -4.5]], KEEP_FIRING)
        .edit_enemy("test", |enemy| {
            enemy.phases.push(Phase { from_health: 0.99, behavior: "wait".into(), ..Phase::default() })
        });
    yard.content.behaviors.insert("wait".into(), Behavior::default());
    let mut run = yard.run();
    play(&mut run, 240, Input::default());
    assert!(!run.world().projectiles.bullets.is_empty());

    let aim = aim_at_enemy(&run, 0);
    let events = play(&mut run, 300, Input { fire: true, ..aim });
    assert_eq!(events.iter().filter(|event| matches!(event, Event::PhaseChanged { .. })).count(), 1);
    assert_eq!(run.world().enemies[0].phase, 1);
    assert!(run.world().projectiles.bullets.is_empty());
}
