//! Whole Classic runs: doors, rewards, endings and repeatability.

use crate::support::{Yard, classic, content, feet, play, take_offer};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::{
    Content, RoomKind,
    augment::{Pricing, Rarity, StatEntry},
};
use ashroot_core::{
    math::{horizontal, yaw_of},
    range::Count,
    seed::Seed,
    time::Ticks,
};
use ashroot_sim::{
    event::{Event, Outcome},
    input::Input,
    run::Run,
    world::Pedestal,
};
use std::sync::Arc;

fn start(content: &Arc<Content>, seed: u64) -> (Run, Bot) {
    (Run::new(content.clone(), classic(seed, "normal")).unwrap(), Bot::new(Skill::Expert, Seed(seed)))
}

fn play_until(run: &mut Run, bot: &mut Bot, reached: impl Fn(&Run) -> bool) {
    while !reached(run) {
        assert!(bot.can_continue(run), "the run ended first");
        run.tick(&[bot.input(run.first_view())]);
    }
}

/// A run in which the player wears an augment that trades defense for a great deal of damage.
fn run_with_negative_defense() -> (Run, Bot) {
    let terms = |weight, points, price| Pricing { weight, price, points: Count::new(points, points) };
    let mut content = Content::clone(content());
    for pool in content.pools.values_mut() {
        pool.rarities = vec![Rarity {
            baseline: 1,
            weight: 1.0,
            ..crate::support::content().pools["default"].rarities[0].clone()
        }];
        pool.stats = vec![
            StatEntry { stat: "attack_damage".into(), boon: terms(1.0, 2, 0.01), bane: terms(0.0, 1, 1.0) },
            StatEntry { stat: "defense".into(), boon: terms(0.0, 1, 1.0), bane: terms(1.0, 1, 0.02) },
        ];
    }
    content
        .patterns
        .values_mut()
        .flat_map(|pattern| &mut pattern.groups)
        .for_each(|group| group.damage = 1.0.into());
    let (mut run, mut bot) = start(&Arc::new(content), 1);
    play_until(&mut run, &mut bot, |run| !run.first_view().player().augments.is_empty());
    (run, bot)
}

#[test]
fn the_expert_wins_two_runs_in_three() {
    let mut wins = 0;
    for seed in 1..=9 {
        let (mut run, mut bot) = start(content(), seed);
        while run.world().outcome.is_none() {
            assert!(!bot.is_stuck(&run), "seed {seed}");
            run.tick(&[bot.input(run.first_view())]);
        }
        if run.world().outcome == Some(Outcome::Won) {
            wins += 1;
            assert_eq!(run.world().progress.floors_cleared, 3);
        }
    }
    assert!(wins >= 6, "{wins} of 9");
}

#[test]
fn the_bots_inputs_alone_give_the_same_run_and_one_changed_input_another() {
    let (mut run, mut bot) = start(content(), 3);
    let mut again = start(content(), 3).0;
    let mut changed = run.clone();
    for tick in 0..4000 {
        let input = bot.input(run.first_view());
        run.tick(&[input]);
        again.tick(&[input]);
        changed.tick(&[Input { jump: input.jump || tick == 3990, dash: tick == 3990, ..input }]);
    }
    assert!(run.first_view().player().run_stats.kills > 0);
    assert_eq!(run.hash(), again.hash());
    assert_ne!(run.hash(), changed.hash());
}

#[test]
fn doors_shut_for_a_fight_and_open_when_it_is_won() {
    let (mut run, mut bot) = start(content(), 1);
    play_until(&mut run, &mut bot, |run| run.events().contains(&Event::DoorsClosed));
    let room = run.first_view().room().id;
    let inside = feet(&run);
    let door = *run.first_view().room().doors.iter().find(|door| door.to.0 == 0).unwrap();
    let mut fleeing = run.clone();
    play(
        &mut fleeing,
        60,
        Input { dash: true, ..Input::default().moving((door.position - inside).normalize()) },
    );
    assert!(fleeing.floor().room(room).distance_inside(feet(&fleeing)) > 0.5);

    play_until(&mut run, &mut bot, |run| run.events().contains(&Event::DoorsOpened));
    assert!(run.world().enemies.is_empty() && run.world().projectiles.bullets.is_empty());
    play_until(&mut run, &mut bot, |run| run.first_view().room().id != room);
}

#[test]
fn a_boss_drops_three_augments_and_a_swap_leaves_the_old_one_and_keeps_the_health_fraction() {
    let mut content = Content::clone(content());
    // Every reward changes health, and the player comes to it wounded.
    content
        .pools
        .get_mut("classic_boss")
        .unwrap()
        .stats
        .iter_mut()
        .filter(|entry| entry.stat == "health")
        .for_each(|entry| entry.boon.weight = 1e6);
    for mode in content.modes.values_mut() {
        (mode.spoils.boss_items, mode.spoils.health_crates) = (0, 0);
    }
    let (mut run, mut bot) = start(&Arc::new(content), 1);
    let offers = |run: &Run| {
        let here =
            run.world().loot.pedestals.iter().filter(|pedestal| pedestal.room == run.first_view().room().id);
        here.filter_map(|pedestal| pedestal.augment().cloned()).collect::<Vec<_>>()
    };
    play_until(&mut run, &mut bot, |run| run.first_view().room().kind == RoomKind::Boss);
    assert!(offers(&run).is_empty());
    play_until(&mut run, &mut bot, |run| run.world().floor_state.fight.is_some());
    while run.first_view().player().health > run.first_view().player().attributes.max_health * 0.7 {
        assert!(bot.can_continue(&run), "the boss never hurt the player");
        run.tick(&[Input::default()]);
    }
    play_until(&mut run, &mut bot, |run| run.world().floor_state.open_exit.is_some());
    assert_eq!(offers(&run).len(), 3);
    play_until(&mut run, &mut bot, |run| run.first_view().pedestal_in_reach().is_some());
    // The bot may be running past the pedestal, so the player turns and steps up to it.
    let pedestal = run.world().loot.pedestals[run.first_view().pedestal_in_reach().unwrap()].position;
    for _ in 0..12 {
        let offset = horizontal(pedestal - run.first_view().player().body.feet);
        run.tick(&[Input::default().looking(yaw_of(offset), 0.0).moving(offset.normalize())]);
    }

    let before = run.first_view().player().clone();
    take_offer(&mut run, 0);
    let after = run.first_view().player();
    assert_eq!((offers(&run), after.augments.len()), (before.augments, 1));
    assert!(
        before.health < before.attributes.max_health
            && after.attributes.max_health != before.attributes.max_health
    );
    assert!(
        (after.health / after.attributes.max_health - before.health / before.attributes.max_health).abs()
            < 1e-5
    );
}

#[test]
fn the_heros_file_sets_the_number_of_augment_slots() {
    let mut content = Content::clone(content());
    content.heroes.get_mut("tyr").unwrap().augment_slots = 2;
    let (mut run, mut bot) = start(&Arc::new(content), 1);
    play_until(&mut run, &mut bot, |run| run.first_view().player().augments.len() == 2);
    let is_close = |run: &Run, pedestal: &Pedestal| {
        pedestal.augment().is_some() && (pedestal.position - feet(run)).norm() < 2.5
    };
    play_until(&mut run, &mut bot, |run| {
        run.first_view().pedestal_in_reach().is_some_and(|it| is_close(run, &run.world().loot.pedestals[it]))
    });
    let worn = run.first_view().player().augments.clone();
    let pedestal = run.first_view().pedestal_in_reach().unwrap();
    take_offer(&mut run, 1);
    assert_eq!(
        (run.first_view().player().augments.len(), &run.first_view().player().augments[0]),
        (2, &worn[0])
    );
    assert_eq!(run.world().loot.pedestals[pedestal].augment(), Some(&worn[1]));
}

#[test]
fn negative_defense_adds_damage() {
    let (mut run, mut bot) = run_with_negative_defense();
    play_until(&mut run, &mut bot, |run| run.world().floor_state.fight.is_some());
    let hurt = play(&mut run, 900, Input::default())
        .into_iter()
        .find(|event| matches!(event, Event::PlayerHurt { .. }));
    assert!(matches!(hurt, Some(Event::PlayerHurt { damage: 1.5, .. })), "{hurt:?}");
}

#[test]
fn a_dead_player_stays_dead() {
    let yard =
        Yard::new().hero(|hero| hero.health = 1.0).pattern("formation: Fan, bullets: (min: 1, max: 1)");
    let mut run = yard.enemies(&[[0.5, -4.5]], r#"Fire("test")"#).run();
    assert!(play(&mut run, 400, Input::default()).ends_with(&[Event::Ended(Outcome::Died)]));
    let hash = run.hash();
    play(&mut run, 10, Input { forward: 127, fire: true, ..Input::default() });
    assert_eq!(run.hash(), hash);
}

#[test]
fn a_run_without_progress_is_stuck_after_two_minutes() {
    let mut run = Yard::new().run();
    let mut bot = Bot::new(Skill::Expert, Seed(1));
    bot.play(&mut run, Ticks(u32::MAX));
    assert!(bot.is_stuck(&run) && run.world().now == Ticks(7201));
}
