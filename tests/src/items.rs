//! What each item does, and where items come from. The bomb is among the quests.

use crate::rig::{Yard, content, feet, fights::*, give, play, saga};
use ashroot_core::math::{Vec3, distance_xz};
use ashroot_level::loot::{ContainerKind, Item};
use ashroot_sim::{
    event::{DamageSource, Event},
    input::Input,
    run::Run,
};
use std::collections::BTreeMap;

const GUNNER: &str = r#"Parallel([Strafe((min: 60, max: 60)), Fire("test")])"#;
const SLOW_SHOT: &str = "formation: Fan, bullets: (min: 1, max: 1), speed: (min: 5, max: 5)";

fn is_wind_up(event: &Event) -> bool {
    matches!(event, Event::WindUp { .. })
}

/// A run whose enemies die at a cut and always drop something.
fn slaughter(seed: u64, chance: f32) -> Run {
    let mut yard = Yard::new().enemies(&[], IDLE);
    yard.content.enemies.get_mut("test").unwrap().health = 1.0;
    yard.content.modes.get_mut("classic").unwrap().spoils.drop_chance = chance;
    yard.run_seeded(seed)
}

#[test]
fn a_potion_heals_three_and_is_not_spent_on_the_unhurt() {
    let mut run = against(Yard::new(), &[AHEAD], &format!("Sequence([Lob(()), {IDLE}])"));
    assert!(!run.first_view().player().wants_item(&Item::named("potion"), content()));
    play(&mut run, 200, north());
    let healths =
        [(); 2].map(|_| (give(&mut run, "potion"), run.tick(&[north()]), run.first_view().player().health).2);
    assert_eq!(healths, [18.0, 20.0]);
}

#[test]
fn boots_add_two_percent_of_speed_each_up_to_a_bound() {
    let speeds = [0, 1, 10, 40].map(|boots| {
        let mut run = Yard::new().run();
        give(&mut run, &"boot ".repeat(boots));
        play(&mut run, 30, north().moving(-Vec3::z()));
        round(run.first_view().player().body.velocity.norm())
    });
    assert_eq!(speeds, [9.0, 9.18, 10.8, 10.8]);
}

#[test]
fn screws_add_two_percent_of_size_rate_and_speed_each() {
    let [bare, screwed] = [0, 5].map(|screws| {
        let mut run = Yard::new().run();
        give(&mut run, &"screw ".repeat(screws));
        play(&mut run, 3000, Input { fire: true, ..north() });
        let shot = &run.world().projectiles.shots[0];
        [shot.radius, run.first_view().player().run_stats.shots as f32, shot.velocity.norm()]
    });
    assert_eq!([0, 1, 2].map(|stat| round(screwed[stat] / bare[stat])), [1.1; 3]);
}

#[test]
fn one_or_two_orbs_circle_and_each_hits_four_times_for_two() {
    let mut counts = std::collections::BTreeSet::new();
    for seed in 1..=12 {
        let mut run = Yard::new().enemies(&[], IDLE).run_seeded(seed);
        spawn(&mut run, "test", &[[0.5, 6.0]]);
        give(&mut run, "orb");
        let orbs = run.first_view().player().gear.orbs.len();
        assert_eq!(wounds(&play(&mut run, 700, north()), DamageSource::Orb), vec![2.0; 4 * orbs]);
        assert!(run.first_view().player().gear.orbs.is_empty());
        counts.insert(orbs);
    }
    assert_eq!(counts, [1, 2].into());
}

#[test]
fn a_splitter_adds_two_projectiles() {
    let mut run = dummies(Yard::new(), &[AHEAD]);
    give(&mut run, "splitter");
    let mut blows = wounds(&shoot(&mut run, north(), 15), DamageSource::Shot);
    blows.sort_by(f32::total_cmp);
    assert_eq!(blows, [0.2, 0.2, 2.0]);
}

#[test]
fn invisibility_makes_enemies_lose_the_player_for_eight_seconds() {
    let mut run = against(sturdy().pattern(SLOW_SHOT), &[AHEAD], GUNNER);
    give(&mut run, "invisibility");
    assert!(!ticks_of(&mut run, 100, north(), is_wind_up).is_empty());
    let wind_ups = ticks_of(&mut run, 600, Input { use_item: true, ..north() }, is_wind_up);
    assert!((479..=485).contains(&wind_ups[0]), "{wind_ups:?}");
}

#[test]
fn a_time_stop_freezes_enemies_and_their_bullets_for_eight_seconds_but_not_the_player() {
    let mut run = against(sturdy().pattern(SLOW_SHOT), &[AHEAD], GUNNER);
    give(&mut run, "time_stop");
    play(&mut run, 70, north());
    let scene = |run: &Run| {
        (run.world().enemies[0].body.feet, run.world().projectiles.bullets.iter().next().unwrap().position)
    };
    let (before, aim) = (scene(&run), at(&run, 0));
    play(&mut run, 480, Input { use_item: true, fire: true, ..aim });
    assert!(scene(&run) == before && lost(&run)[0] > 50.0);
    play(&mut run, 2, aim);
    assert!(scene(&run).0 != before.0 && scene(&run).1 != before.1);
}

#[test]
fn what_is_not_a_buff_waits_in_the_inventory_where_one_key_switches_and_one_uses() {
    let mut run = Yard::new().run();
    give(&mut run, "time_stop boot bomb time_stop");
    let mut press = |next: bool| {
        play(&mut run, 5, Input { next_item: next, use_item: !next, ..north() });
        run.tick(&[north()]);
        let inventory = &run.first_view().player().inventory;
        (inventory.selected.clone().unwrap_or_default(), inventory.items.values().sum::<u32>())
    };
    let seen = [true, true, false, false, false, false].map(&mut press);
    let expected = [("bomb", 3), ("time_stop", 3), ("time_stop", 2), ("bomb", 1), ("", 0), ("", 0)];
    assert_eq!(seen, expected.map(|(name, count)| (name.to_owned(), count)));
}

#[test]
fn enemies_drop_by_a_chance_and_then_by_weight() {
    let mut drops = BTreeMap::<String, f32>::new();
    for seed in 0..40 {
        let mut run = slaughter(seed, 0.5);
        spawn(&mut run, "test", &[[0.5, -12.5]]);
        spawn(&mut run, "test", &[[0.5, 5.5]; 40]);
        run.tick(&[Input { sword: true, ..north() }]);
        run.world()
            .loot
            .pickups
            .iter()
            .for_each(|pickup| *drops.entry(pickup.item.name().into()).or_default() += 1.0);
    }
    let table = [
        ("potion", 0.2),
        ("boot", 0.1),
        ("screw", 0.1),
        ("orb", 0.3),
        ("bomb", 0.1),
        ("invisibility", 0.05),
        ("time_stop", 0.05),
    ];
    assert_eq!(drops.len(), table.len(), "no splitter");
    let total: f32 = table.iter().map(|(_, weight)| weight).sum();
    assert!(
        table.iter().all(|&(name, weight)| (drops[name] / 800.0 - weight / total).abs() < 0.04),
        "{drops:?}"
    );
}

#[test]
fn drops_lie_until_the_room_is_cleared_and_then_fly_to_the_player() {
    let mut run = slaughter(1, 1.0);
    spawn(&mut run, "test", &[[-6.5, -9.5], [-3.5, -9.5], [3.5, -9.5], [6.5, -9.5]]);
    let stood = feet(&run);
    while run.world().level.fight.is_some() {
        assert!(run.world().loot.pickups.iter().all(|pickup| distance_xz(pickup.position, stood) > 10.0));
        let aim = at(&run, 0);
        shoot(&mut run, aim, 60);
    }
    play(&mut run, 120, north());
    // A potion is of no use yet, and stays.
    assert!(
        run.world().loot.pickups.iter().all(|pickup| pickup.item.name() == "potion")
            && run.world().loot.pickups.len() < 4
    );
}

#[test]
fn a_floor_with_pots_supplies_a_bomb_and_chests_hold_splitters() {
    let mut splitters = 0;
    for seed in 1..=8 {
        for floor in Run::new(content().clone(), saga(seed, "normal")).unwrap().floors() {
            let caches =
                |kind| floor.containers().map(|cache| cache.1).filter(move |cache| cache.kind == kind);
            let lying = floor.rooms.iter().flat_map(|room| &room.items).map(|item| &item.0);
            let mut free = lying.chain(caches(ContainerKind::Chest).flat_map(|chest| &chest.contents));
            assert!(caches(ContainerKind::Pot).count() == 0 || free.any(|item| item.name() == "bomb"));
            let count =
                |kind| caches(kind).filter(|cache| cache.contents.contains(&Item::named("splitter"))).count();
            assert_eq!(count(ContainerKind::Pot), 0);
            splitters += count(ContainerKind::Chest);
        }
    }
    assert!(splitters > 0);
}
