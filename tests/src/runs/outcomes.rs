//! How runs end: a death in the exit is no win, Endless is never won, and the bot always stops.

use crate::support::{
    content,
    endless::{endless, small_endless},
    fights::{AHEAD, IDLE},
    in_the_exit, play, run_console_line, saga, shipped_yard,
};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_core::{
    ids::Depth,
    seed::Seed,
    time::{TICK_RATE, Ticks},
};
use ashroot_level::dungeon::FloorPlan;
use ashroot_sim::{
    event::{Event, Outcome},
    input::Input,
    run::Run,
};
use std::sync::Arc;

#[test]
fn a_player_who_dies_in_the_exit_neither_wins_nor_descends() {
    for floor in 1..=5 {
        let mut run = Run::new(content().clone(), saga(1, "normal")).unwrap();
        run_console_line(&mut run, &format!("floor {floor}")).unwrap();
        let [mut living, mut dying] = [5.0, 0.0].map(|health| in_the_exit(&run, health));
        let events = play(&mut living, 1, Input::default());
        assert!(events.contains(if floor == 5 { &Event::Ended(Outcome::Won) } else { &Event::Descended }));
        play(&mut dying, 1, Input::default());
        let world = dying.world();
        assert_eq!(
            (world.outcome, world.floor_state.depth, dying.first_view().player().health),
            (Some(Outcome::Died), Depth(floor - 1), 0.0)
        );
        assert_eq!(world.progress.floors_cleared, 0);
    }
}

#[test]
fn endless_floors_stop_growing_at_what_the_generator_can_make() {
    let content = Arc::new(small_endless(3));
    let mut run = Run::new(content.clone(), endless()).unwrap();
    let mut sizes = Vec::new();
    for depth in 0..12 {
        assert_eq!((run.world().outcome, run.world().floor_state.depth), (None, Depth(depth)));
        sizes.push(run.floor().rooms.len());
        run = in_the_exit(&run, 5.0);
        run.tick(&[Input::default()]);
    }
    // A grid of 6 by 6 holds 27 rooms at the very most.
    assert!(
        sizes[..5] == [5, 8, 11, 14, 17] && sizes[5..].iter().all(|rooms| (17..=27).contains(rooms)),
        "{sizes:?}"
    );
    assert!(
        FloorPlan::new(&content, &endless(), Depth(10_000)).unwrap().generate().unwrap().rooms.len() >= 17
    );
}

#[test]
fn endless_goes_on_below_the_depths_that_its_scenes_are_allowed_at() {
    let mut content = small_endless(0);
    content.rooms.values_mut().for_each(|room| room.options.max_depth = Depth(2));
    let floor = FloorPlan::new(&content, &endless(), Depth(7)).unwrap().generate().unwrap();
    assert_eq!((floor.depth, floor.rooms.len()), (Depth(7), 5));
}

/// The minutes after which the expert gives up on one enemy with this tree.
fn minutes_until_stuck(tree: &str, health: f32) -> u32 {
    let mut yard = shipped_yard().enemies(&[AHEAD], tree);
    yard.content.enemies.get_mut("test").unwrap().health = health;
    let mut run = yard.run();
    let mut bot = Bot::new(Skill::Expert, Seed(1));
    bot.play(&mut run, Ticks(3600 * TICK_RATE));
    assert!(bot.is_stuck(&run) && run.world().outcome.is_none());
    run.world().now.0 / TICK_RATE / 60
}

#[test]
fn a_fight_that_cannot_be_won_is_stuck() {
    assert_eq!(minutes_until_stuck("Shield(health: 45, seconds: 7)", 1000.0), 2);
    assert_eq!(minutes_until_stuck(IDLE, 1e6), 20);
}

#[test]
fn the_bot_stops_in_an_endless_run_that_cannot_kill_it() {
    let mut run = Run::new(Arc::new(small_endless(0)), endless()).unwrap();
    let mut bot = Bot::new(Skill::Expert, Seed(1));
    while bot.can_continue(&run) {
        assert!(run.world().now < Ticks(10_000), "the bot never stopped");
        bot.input(run.first_view());
        run = in_the_exit(&run, 5.0);
        run.tick(&[Input::default()]);
    }
    assert_eq!((run.world().outcome, run.world().floor_state.depth), (None, Depth(150)));
}

#[test]
fn a_warp_to_a_fight_lands_in_its_doorway_and_faces_the_room() {
    for floor in 1..=5 {
        let mut run = Run::new(content().clone(), saga(1, "normal")).unwrap();
        [format!("floor {floor}"), "warp boss".to_owned()]
            .iter()
            .for_each(|line| run_console_line(&mut run, line).unwrap());
        let look = Input::default().looking(run.first_view().player().yaw, 0.0);
        play(&mut run, 2, look);
        let player = run.first_view().player();
        let boss = &run.world().enemies[0];
        let line = boss.body.feet - player.body.feet;
        assert!(line.norm() > 6.0 && line.dot(&player.aim()) > 0.0, "floor {floor}: {line}");
    }
}
