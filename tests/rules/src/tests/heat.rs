//! The conditions of Heat, one at a time.

use crate::{
    fixtures,
    support::{Yard, edit_world, fights::*, play, saga},
};
use ashroot_content::{Content, HeatCondition, HeatEffect, HeatRank, Phase};
use ashroot_core::seed::Seed;
use ashroot_level::dungeon::RunSetup;
use ashroot_sim::{event::Event, run::Run};
use std::collections::BTreeSet;

fn condition(effects: &[HeatEffect]) -> HeatCondition {
    let ranks = effects.iter().map(|effect| HeatRank { points: 2, effect: effect.clone() });
    HeatCondition { title: "Test".into(), ranks: ranks.collect() }
}

/// A yard whose mode has every rank of a condition with these effects.
fn heated(effects: &[HeatEffect]) -> Yard {
    let mut yard = yard_with_tough_hero().pattern(&format!("{ONE_BULLET}, damage: 2"));
    yard.content.heat.insert("test".into(), condition(effects));
    yard.content.modes.get_mut("classic").unwrap().heat = vec!["test".into(); effects.len()];
    yard
}

/// A fight of the yard's own against one enemy, which has appeared.
fn fight(yard: Yard, behavior: &str) -> Run {
    let mut run = yard.enemies(&[AHEAD, [8.5, -8.5]], behavior).run();
    play(&mut run, 120, look_north());
    run
}

fn kill_first_enemy(run: &mut Run) -> Vec<Event> {
    edit_world(run, |world| world.enemies[0].health = 0.1);
    let aim = aim_at_enemy(run, 0);
    shoot(run, aim, 20)
}

#[test]
fn ranks_of_one_kind_add_up() {
    let health = [1, 2].map(|ranks| {
        let run = dummies(heated(&vec![HeatEffect::EnemyHealth(15.0); ranks]), &[AHEAD]);
        round(run.world().enemies[0].max_health)
    });
    assert_eq!(health, [1150.0, 1300.0]);
}

#[test]
fn enemies_can_hit_harder_move_faster_arrive_shielded_and_be_elites() {
    let mut run = enemies_with_behavior(heated(&[HeatEffect::EnemyDamage(25.0)]), &[AHEAD], FIRE_ONCE);
    assert_eq!(damage_taken(&play(&mut run, 300, look_north())), [2.5]);

    let run = fight(heated(&[HeatEffect::EnemySpeed(25.0), HeatEffect::Shields(10.0)]), IDLE);
    let enemy = &run.world().enemies[0];
    assert_eq!((enemy.speed, enemy.status.shield, &enemy.elite), (5.0, 100.0, &None));

    let run = fight(heated(&[HeatEffect::Elites(100.0)]), IDLE);
    assert!(run.world().enemies[0].elite.is_some());
}

#[test]
fn a_dead_enemy_can_fire_a_pattern_after_its_wind_up() {
    let mut run = fight(heated(&[HeatEffect::DeathPattern("test".into())]), IDLE);
    let events = kill_first_enemy(&mut run);
    assert!(events.iter().any(|event| matches!(event, Event::WindUp { .. })));
    assert!(run.world().projectiles.bullets.is_empty());
    assert_eq!(damage_taken(&play(&mut run, 300, look_north())), [2.0]);
    assert_eq!(run.unwarned_hits(), Some(0));
}

#[test]
fn what_comes_out_of_a_dead_enemy_leaves_nothing_itself() {
    let mut run = fight(heated(&[HeatEffect::DeathSpawn("dummy".into())]), IDLE);
    let count_dummies = |run: &Run| run.world().enemies.iter().filter(|enemy| enemy.kind == "dummy").count();
    kill_first_enemy(&mut run);
    assert_eq!(count_dummies(&run), 1);
    play(&mut run, 120, look_north());
    edit_world(&mut run, |world| world.enemies.reverse());
    kill_first_enemy(&mut run);
    assert_eq!(count_dummies(&run), 0);
}

#[test]
fn reinforcements_come_three_times_at_most() {
    let mut run = fight(heated(&[HeatEffect::Reinforcements(5.0)]), IDLE);
    let counts = [0, 300, 1800].map(|ticks| {
        play(&mut run, ticks, look_north());
        run.world().enemies.len()
    });
    assert_eq!(counts, [2, 3, 5]);
}

#[test]
fn an_enemy_regains_half_of_its_health_at_most() {
    let mut run = fight(heated(&[HeatEffect::Regeneration(10.0)]), IDLE);
    edit_world(&mut run, |world| world.enemies[0].health = 100.0);
    play(&mut run, 1200, look_north());
    assert_eq!(round(run.world().enemies[0].health), 600.0);
}

#[test]
fn an_extra_phase_is_played_only_under_its_condition() {
    let phases = [vec![], vec![HeatEffect::ExtraPhases]].map(|effects| {
        let extra = Phase { from_health: 0.999, extra: true, ..Phase::first("test") };
        let yard =
            heated(&effects).enemies(&[AHEAD], IDLE).edit_enemy("test", |enemy| enemy.phases.push(extra));
        let mut run = yard.run();
        play(&mut run, 120, look_north());
        let aim = aim_at_enemy(&run, 0);
        shoot(&mut run, aim, 20);
        run.world().enemies[0].phase
    });
    assert_eq!(phases, [0, 1]);
}

/// The fixtures with a second hero, and a ladder of four steps over three conditions.
fn content_with_ladder() -> Content {
    let mut content = Content::clone(fixtures::content());
    content.heroes.insert("other".into(), content.heroes["tyr"].clone());
    for id in ["a", "b", "c"] {
        content.heat.insert(id.into(), condition(&[HeatEffect::Crowds, HeatEffect::Crowds]));
    }
    let mode = content.modes.get_mut("saga").unwrap();
    (mode.any_hero, mode.heat_ladder) = (true, ["a", "b", "a", "c"].map(String::from).into());
    content
}

#[test]
fn a_number_takes_the_first_steps_of_the_ladder_and_one_past_its_end_is_refused() {
    let content = content_with_ladder();
    let setup = saga(1, "normal").with_heat_steps(3, &content).unwrap();
    assert_eq!((setup.heat.join(" "), content.heat_points(&setup.heat)), ("a b a".into(), 6));
    let error = saga(1, "normal").with_heat_steps(5, &content).unwrap_err().to_string();
    assert!(error.contains('4') && error.contains("saga"), "{error}");
}

#[test]
fn the_daily_run_draws_a_hero_and_two_conditions_from_its_seed() {
    let content = content_with_ladder();
    let draw = |seed, mode| RunSetup::new(Seed(seed), mode, "normal").with_daily_draw(&content);
    let draws: Vec<_> = (0..30).map(|seed| draw(seed, "saga")).collect();
    assert_eq!(draws[7], draw(7, "saga"));
    assert!(draws.iter().all(|setup| setup.heat.len() == 2 && setup.heat[0] != setup.heat[1]));
    assert_eq!(BTreeSet::from_iter(draws.iter().map(|setup| setup.hero.clone().unwrap())).len(), 2);
    assert_eq!(draw(7, "classic"), RunSetup::new(Seed(7), "classic", "normal"));
}
