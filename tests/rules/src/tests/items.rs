//! What each kind of item does.

use crate::support::{Yard, fights::*, give, play, player};
use ashroot_core::math::Vec3;
use ashroot_level::loot::Item;
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    input::Input,
    run::Run,
};
use std::collections::BTreeSet;

/// A run with an enemy that keeps moving and firing slow bullets.
fn with_strafing_enemy() -> Run {
    let yard = yard_with_tough_hero().pattern(&format!("{ONE_BULLET}, speed: (min: 5, max: 5)"));
    enemies_with_behavior(yard, &[AHEAD], r#"Parallel([Strafe((min: 60, max: 60)), Fire("test")])"#)
}

#[test]
fn a_potion_heals_up_to_full_health_and_an_unhurt_player_leaves_it() {
    let mut run = enemies_with_behavior(Yard::new(), &[AHEAD], &format!("Sequence([Lob(()), {IDLE}])"));
    assert!(!player(&run).wants_item(&Item::named("potion"), run.content()));
    play(&mut run, 200, look_north());
    for health in [18.0, 20.0] {
        give(&mut run, "potion");
        run.tick(&[look_north()]);
        assert_eq!(player(&run).health, health);
    }
}

#[test]
fn boosts_add_up_to_their_limit() {
    let speeds = [0, 1, 10, 40].map(|boots| {
        let mut run = Yard::new().run();
        give(&mut run, &"boot ".repeat(boots));
        play(&mut run, 30, look_north().moving(-Vec3::z()));
        round(player(&run).body.velocity.norm())
    });
    assert_eq!(speeds, [9.0, 9.18, 10.8, 10.8]);
}

#[test]
fn one_boost_can_raise_the_size_rate_and_speed_of_shots() {
    let [plain, boosted] = [0, 5].map(|boosts| {
        let mut run = Yard::new().run();
        give(&mut run, &"shot_boost ".repeat(boosts));
        play(&mut run, 3000, Input { fire: true, ..look_north() });
        let shot = &run.world().projectiles.shots[0];
        [shot.radius, player(&run).run_stats.shots as f32, shot.velocity.norm()]
    });
    assert_eq!([0, 1, 2].map(|stat: usize| round(boosted[stat] / plain[stat])), [1.1; 3]);
}

#[test]
fn a_random_number_of_orbs_circle_the_player_until_their_hits_are_used_up() {
    let mut counts = BTreeSet::new();
    for seed in 1..=12 {
        let mut run = Yard::new().enemies(&[], IDLE).run_seeded(seed);
        spawn(&mut run, "test", &[[0.5, 6.0]]);
        give(&mut run, "orb");
        let orbs = player(&run).gear.orbs.len();
        assert_eq!(
            damage_dealt(&play(&mut run, 700, look_north()), EnemyDamageSource::Orb),
            vec![2.0; 4 * orbs]
        );
        assert!(player(&run).gear.orbs.is_empty());
        counts.insert(orbs);
    }
    assert_eq!(counts, BTreeSet::from([1, 2]));
}

#[test]
fn extra_projectiles_do_a_share_of_the_shots_damage() {
    let mut run = dummies(Yard::new(), &[AHEAD]);
    give(&mut run, "splitter");
    let mut hits = damage_dealt(&shoot(&mut run, look_north(), 15), EnemyDamageSource::Shot);
    hits.sort_by(f32::total_cmp);
    assert_eq!(hits, [0.2, 0.2, 2.0]);
}

#[test]
fn enemies_do_not_attack_an_invisible_player() {
    let is_wind_up = |event: &Event| matches!(event, Event::WindUp { .. });
    let mut run = with_strafing_enemy();
    give(&mut run, "invisibility");
    assert!(!ticks_with_event(&mut run, 100, look_north(), is_wind_up).is_empty());
    let wind_ups = ticks_with_event(&mut run, 600, Input { use_item: true, ..look_north() }, is_wind_up);
    assert!((479..=485).contains(&wind_ups[0]), "{wind_ups:?}");
}

#[test]
fn a_time_stop_freezes_enemies_and_their_bullets_but_not_the_player() {
    let enemy_position = |run: &Run| run.world().enemies[0].body.feet;
    let bullet_position = |run: &Run| run.world().projectiles.bullets.iter().next().unwrap().position();
    let mut run = with_strafing_enemy();
    give(&mut run, "time_stop");
    play(&mut run, 70, look_north());
    let before = run.clone();
    let aim = aim_at_enemy(&run, 0);

    play(&mut run, 480, Input { use_item: true, fire: true, ..aim });
    assert_eq!(enemy_position(&run), enemy_position(&before));
    assert_eq!(bullet_position(&run), bullet_position(&before));
    assert!(enemy_health_lost(&run)[0] > 50.0);

    play(&mut run, 2, aim);
    assert_ne!(enemy_position(&run), enemy_position(&before));
    assert_ne!(bullet_position(&run), bullet_position(&before));
}

#[test]
fn a_bomb_breaks_pots_and_hurts_enemies_and_the_player_when_its_fuse_ends() {
    let pots = vec![Vec3::new(-1.5, 0.0, 3.5), Vec3::new(-9.5, 0.0, 3.5)];
    let mut run = Yard::new().enemies(&[[2.5, 3.5]], IDLE).room(|room| room.pots = pots).run();
    give(&mut run, "bomb");
    play(&mut run, 1, Input { use_item: true, ..look_north() });
    play(&mut run, 15, look_north().moving(-Vec3::z()));
    play(&mut run, 160, look_north());
    assert_eq!(run.world().loot.opened, [false, false]);
    assert_eq!(player(&run).health, 20.0);

    play(&mut run, 6, look_north());
    assert_eq!(run.world().loot.opened, [true, false]);
    assert_eq!(player(&run).health, 15.0);
    assert_eq!(run.world().enemies[0].health, 995.0);
    assert_eq!(run.unwarned_hits(), Some(0));
}

#[test]
fn usable_items_wait_in_the_inventory_where_one_key_selects_and_one_uses() {
    let next_item = Input { next_item: true, ..look_north() };
    let use_item = Input { use_item: true, ..look_north() };
    let mut run = Yard::new().run();
    give(&mut run, "time_stop boot bomb time_stop");
    for (key, selected, count) in [
        (next_item, Some("bomb"), 3),
        (next_item, Some("time_stop"), 3),
        (use_item, Some("time_stop"), 2),
        (use_item, Some("bomb"), 1),
        (use_item, None, 0),
        (use_item, None, 0),
    ] {
        play(&mut run, 5, key);
        run.tick(&[look_north()]);
        let inventory = &player(&run).inventory;
        assert_eq!(inventory.selected.as_deref(), selected);
        assert_eq!(inventory.items.values().sum::<u32>(), count);
    }
}
