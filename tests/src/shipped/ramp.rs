//! How Saga eases the player in.

use crate::support::{content, saga};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::RoomKind;
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_level::{
    dungeon::{Floor, FloorPlan, Room},
    loot::Offer,
};
use ashroot_sim::{event::Event, run::Run};
use std::collections::BTreeSet;

fn floor(seed: u64, depth: u32) -> Floor {
    FloorPlan::new(content(), &saga(seed, "normal"), Depth(depth)).unwrap().generate().unwrap()
}

fn fights(floor: &Floor) -> impl Iterator<Item = &Room> {
    floor.rooms.iter().filter(|room| room.kind == RoomKind::Combat)
}

fn is_next_to_start(room: &Room) -> bool {
    room.doors.iter().any(|door| door.to.0 == 0)
}

fn cost(room: &Room) -> f32 {
    room.enemies.iter().map(|spawn| content().enemies[&spawn.kind].cost).sum()
}

#[test]
fn every_fight_next_to_the_start_is_two_enemies_of_one_kind_whose_hits_cost_little() {
    for seed in 0..12 {
        let floor = floor(seed, 0);
        for room in fights(&floor).filter(|room| is_next_to_start(room)) {
            let [first, second] = &room.enemies[..] else { panic!("seed {seed}: {:?}", room.enemies) };
            assert!(
                first.kind == second.kind && first.elite.is_none() && second.elite.is_none(),
                "seed {seed}"
            );
            assert!(room.damage_factor <= 0.5, "seed {seed}");
        }
    }
}

#[test]
fn a_set_piece_that_is_the_second_fight_keeps_to_the_budget() {
    let floor = floor(10, 0);
    let gauntlet = fights(&floor).find(|room| room.scene.as_deref() == Some("gauntlet")).unwrap();
    assert!(gauntlet.wave_count() == 1 && cost(gauntlet) <= 3.0, "{:?}", gauntlet.enemies);
}

#[test]
fn fights_grow_with_the_distance_from_the_start_and_with_depth() {
    let mean_cost = |depth: u32, near: bool| {
        let floors: Vec<Floor> = (0..6).map(|seed| floor(seed, depth)).collect();
        let rooms = floors.iter().flat_map(fights).filter(|room| is_next_to_start(room) == near);
        let costs: Vec<f32> = rooms.map(cost).collect();
        costs.iter().sum::<f32>() / costs.len() as f32
    };
    let costs = [mean_cost(0, true), mean_cost(0, false), mean_cost(1, false), mean_cost(3, false)];
    assert!(costs.is_sorted_by(|a, b| a < b), "{costs:?}");
}

#[test]
fn the_first_room_offers_three_relics_and_the_shop_is_never_next_to_it() {
    for seed in 0..12 {
        let floor = floor(seed, 0);
        let offers = floor.rooms[0].pedestals.iter().map(|pedestal| &pedestal.offer);
        assert_eq!(offers.filter(|offer| matches!(offer, Offer::Relic(_))).count(), 3, "seed {seed}");
        let shop = floor.rooms.iter().find(|room| room.kind == RoomKind::Shop).unwrap();
        assert!(!is_next_to_start(shop), "seed {seed}");
    }
}

#[test]
fn each_kind_is_introduced_once_with_at_most_one_other_enemy_and_the_rest_of_its_wave_still_comes() {
    let mut run = Run::new(content().clone(), saga(2, "easy")).unwrap();
    let mut bot = Bot::new(Skill::Expert, Seed(2));
    let mut introduced = BTreeSet::new();
    let mut appeared = BTreeSet::new();
    while run.world().floor_state.depth < Depth(2) {
        assert!(bot.can_continue(&run));
        run.tick(&[bot.input(run.first_view())]);
        let enemies = run.world().enemies.iter().filter(|enemy| !enemy.is_minion);
        for event in run.events() {
            if let Event::EnemyIntroduced { id } = event {
                assert!(introduced.insert(run.world().enemies.by_id(*id).unwrap().kind.clone()));
                assert!(enemies.clone().count() <= 2);
            } else if *event == Event::DoorsOpened {
                assert_eq!(std::mem::take(&mut appeared).len(), run.first_view().room().enemies.len());
            }
        }
        assert!(enemies.clone().all(|enemy| introduced.contains(&enemy.kind)));
        appeared.extend(enemies.map(|enemy| enemy.id));
    }
    assert!(introduced.len() >= 8, "{introduced:?}");
}

#[test]
fn every_enemy_has_an_answer() {
    for (id, enemy) in &content().enemies {
        assert!((10..=70).contains(&enemy.answer.len()), "{id}");
    }
}
