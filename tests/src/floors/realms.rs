//! Saga and Endless: their floors, and whole runs through them.

use crate::support::{
    DIFFICULTIES, content,
    floors::{check_floor, saga_rooms},
    saga,
};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::{Content, RoomKind};
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_level::dungeon::{FloorPlan, RunSetup};
use ashroot_sim::{
    event::{Event, Outcome},
    run::{Command, Run},
};
use std::{collections::BTreeSet, sync::Arc};

/// Checks the floor at one depth of Saga for many seeds. `ASHROOT_SEEDS` sets how many.
fn check_many_floors(depth: u32) {
    for seed in 0..std::env::var("ASHROOT_SEEDS").map_or(45, |seeds| seeds.parse().unwrap()) {
        let plan =
            FloorPlan::new(content(), &saga(seed, DIFFICULTIES[seed as usize % 3]), Depth(depth)).unwrap();
        let floor = plan.generate().unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let checked = std::panic::catch_unwind(|| check_floor(&floor));
        assert!(checked.is_ok(), "seed {seed}");
    }
}

#[test]
fn every_grid_floor_is_whole() {
    check_many_floors(0);
}

#[test]
fn every_crawler_floor_is_whole() {
    check_many_floors(1);
}

#[test]
fn every_halls_floor_is_whole() {
    check_many_floors(2);
}

#[test]
fn every_trails_floor_is_whole() {
    check_many_floors(3);
}

#[test]
fn every_caves_floor_is_whole() {
    check_many_floors(4);
}

#[test]
fn any_generator_can_serve_any_realm() {
    for (realm, seed) in content().realms.keys().zip(1..) {
        for generator in ["grid", "crawler", "halls", "trails", "caves"] {
            let mut plan = FloorPlan::in_realm(content(), &saga(seed, "normal"), Depth(0), realm).unwrap();
            plan.generator = generator.parse().unwrap();
            let floor = plan.generate().unwrap_or_else(|error| panic!("{generator}: {error}"));
            check_floor(&floor);
            assert_eq!(floor.rooms.iter().any(|room| room.kind == RoomKind::Altar), realm == "nidavellir");
        }
    }
}

#[test]
fn enemies_waves_and_hazards_rise_from_realm_to_realm() {
    let means = [0, 1, 2, 3, 4].map(|depth| {
        let rooms: Vec<_> = (0..20)
            .flat_map(|seed| saga_rooms(seed, depth))
            .filter(|room| room.kind == RoomKind::Combat)
            .collect();
        let counts =
            rooms.iter().map(|room| [room.enemies.len(), room.wave_count() as usize, room.hazards.len()]);
        [0, 1, 2]
            .map(|what| counts.clone().map(|counts| counts[what]).sum::<usize>() as f32 / rooms.len() as f32)
    });
    assert!(means.windows(2).all(|pair| (0..3).all(|what| pair[0][what] < pair[1][what])), "{means:?}");
}

#[test]
fn saga_uses_35_scenes_and_10_tree_styles() {
    let rooms: Vec<_> = (0..60).flat_map(|n| saga_rooms(n / 5, n as u32 % 5)).collect();
    let scenes: BTreeSet<_> = rooms.iter().filter_map(|room| room.scene.as_ref()).collect();
    let styles: BTreeSet<_> = rooms.iter().flat_map(|room| &room.trees).map(|tree| &tree.style).collect();
    assert!(scenes.len() >= 35 && styles.len() >= 10, "{scenes:?} {styles:?}");
}

#[test]
fn the_expert_wins_a_saga_and_is_warned_of_every_hit() {
    let mut run = Run::new(content().clone(), saga(2, "normal")).unwrap().with_audit();
    let mut bot = Bot::new(Skill::Expert, Seed(2));
    let mut last_fight = RoomKind::Start;
    while run.world().outcome.is_none() {
        assert!(!bot.is_stuck(&run), "in {}", run.floor().realm);
        let depth = run.world().floor_state.depth;
        let left = run.world().floor_state.fights_left(run.floor());
        run.tick(&[bot.input(run.first_view())]);
        last_fight =
            run.world().floor_state.fight_room().map_or(last_fight, |room| run.floor().room(room).kind);
        if run.events().contains(&Event::Descended) {
            assert_eq!(last_fight, RoomKind::Boss);
            assert!(depth != Depth(3) || left == 0, "Niflheim was left with enemies alive");
        }
    }
    let world = run.world();
    assert_eq!(
        (world.outcome, world.progress.floors_cleared, run.unwarned_hits()),
        (Some(Outcome::Won), 5, Some(0))
    );
    assert!(
        !world.unranked
            && run.first_view().player().room == run.floor().exit.room
            && run.first_view().room().kind != RoomKind::Boss
    );
}

#[test]
fn endless_goes_on_from_hel_to_a_harder_midgard() {
    let mut content = Content::clone(content());
    content.weapons.get_mut("revolver").unwrap().damage = 500.0;
    content.heroes.get_mut("tyr").unwrap().health = 1000.0;
    let mut run = Run::new(Arc::new(content), RunSetup::new(Seed(2), "endless", "easy")).unwrap();
    let mut bot = Bot::new(Skill::Expert, Seed(2));
    let first_enemy_health_factor = |run: &mut Run, bot: &mut Bot| {
        while run.world().enemies.is_empty() {
            assert!(bot.can_continue(run), "the bot found no fight");
            run.tick(&[bot.input(run.first_view())]);
        }
        let enemy = &run.world().enemies[0];
        enemy.max_health / run.content().enemies[&enemy.kind].health
    };
    let at_first = first_enemy_health_factor(&mut run, &mut bot);
    run.command(&Command::Floor(Depth(9))).unwrap();
    while run.world().floor_state.depth == Depth(9) {
        assert!(bot.can_continue(&run));
        run.tick(&[bot.input(run.first_view())]);
    }
    assert_eq!((run.floor().realm.as_str(), run.world().floor_state.depth), ("midgard", Depth(10)));
    assert!(first_enemy_health_factor(&mut run, &mut bot) > 2.0 * at_first);
    assert!(run.floor().rooms.iter().all(|room| room.kind != RoomKind::Combat || room.wave_count() >= 2));
}
