//! Where items come from: drops, chests and pots.

use crate::{
    fixtures,
    support::{
        Yard, feet,
        fights::*,
        floors::{content_with_realm, saga_run},
        play,
    },
};
use ashroot_core::{
    math::{Vec3, distance_xz},
    range::Count,
};
use ashroot_level::loot::{ContainerKind, Item};
use ashroot_sim::{event::Event, input::Input, run::Run};
use std::collections::BTreeMap;

/// A run whose enemy `"test"` dies at the first hit.
fn with_drop_chance(seed: u64, chance: f32) -> Run {
    let mut yard = Yard::new().enemies(&[], IDLE).edit_enemy("test", |enemy| enemy.health = 1.0);
    yard.content.modes.get_mut("classic").unwrap().spoils.drop_chance = chance;
    yard.run_seeded(seed)
}

#[test]
fn enemies_drop_an_item_by_chance_and_which_item_by_weight() {
    let mut drops = BTreeMap::<String, f32>::new();
    for seed in 0..40 {
        let mut run = with_drop_chance(seed, 0.5);
        // This enemy survives, so that the drops stay where they fall.
        spawn(&mut run, "test", &[[0.5, -12.5]]);
        spawn(&mut run, "test", &[[0.5, 5.5]; 40]);
        run.tick(&[Input { sword: true, ..look_north() }]);
        for pickup in &run.world().loot.pickups {
            *drops.entry(pickup.item.name().into()).or_default() += 1.0;
        }
    }
    let items = &fixtures::content().items;
    let total_weight: f32 = items.values().map(|item| item.weight).sum();
    let expected_drops = 40.0 * 40.0 * 0.5;
    for (id, item) in items {
        assert_eq!(drops.contains_key(id), item.weight > 0.0, "{id}");
        let share = drops.get(id).copied().unwrap_or_default() / expected_drops;
        assert!((share - item.weight / total_weight).abs() < 0.04, "{id}: {drops:?}");
    }
    assert!(drops.keys().all(|id| items.contains_key(id)), "{drops:?}");
}

#[test]
fn drops_lie_until_the_room_is_cleared_and_then_fly_to_the_player() {
    let mut run = with_drop_chance(1, 1.0);
    spawn(&mut run, "test", &[[-6.5, -9.5], [-3.5, -9.5], [3.5, -9.5], [6.5, -9.5]]);
    for _ in 0..4 {
        assert!(
            run.world().loot.pickups.iter().all(|pickup| distance_xz(pickup.position, feet(&run)) > 10.0)
        );
        let aim = aim_at_enemy(&run, 0);
        shoot(&mut run, aim, 60);
    }
    assert!(run.world().floor_state.fight.is_none());
    play(&mut run, 120, look_north());
    // The player is unhurt, so a potion stays on the ground.
    let pickups = &run.world().loot.pickups;
    assert!(pickups.len() < 4 && pickups.iter().all(|pickup| pickup.item.name() == "potion"));
}

#[test]
fn a_chest_opens_when_the_player_comes_near_and_drops_its_contents() {
    let mut run = Yard::new().room(|room| room.chests = vec![Vec3::new(0.5, 0.0, 0.5)]).run();
    let contents = run.first_view().room().containers[0].contents.clone();
    let standing = play(&mut run, 30, Input::default());
    assert!(!standing.iter().any(|event| matches!(event, Event::ContainerOpened { .. })));

    let approaching = play(&mut run, 45, Input::default().moving(-Vec3::z()));
    assert!(
        approaching
            .iter()
            .any(|event| matches!(event, Event::ContainerOpened { kind: ContainerKind::Chest, .. }))
    );
    let dropped: Vec<Item> = run.world().loot.pickups.iter().map(|pickup| pickup.item.clone()).collect();
    assert_eq!(dropped, contents);
}

#[test]
fn a_floor_with_pots_has_a_bomb_to_break_them() {
    let content = content_with_realm(|realm| realm.pots = Count::new(3, 3));
    let run = saga_run(&content, 1);
    for floor in run.floors() {
        assert!(floor.containers().any(|(_, container)| container.kind == ContainerKind::Pot));
        let mut lying = floor.rooms.iter().flat_map(|room| &room.items);
        assert!(lying.any(|(item, _)| item.name() == "bomb"));
    }
}

#[test]
fn an_item_with_only_a_chest_weight_is_in_chests_and_never_in_pots() {
    let mut content = content_with_realm(|realm| {
        realm.pots = Count::new(10, 10);
        realm.chests = Count::new(10, 10);
    });
    content.items.get_mut("splitter").unwrap().chest_weight = 1.0;
    let run = saga_run(&content, 1);
    let has_splitter = |kind: ContainerKind| {
        let mut containers = run.floors().iter().flat_map(|floor| floor.containers());
        containers.any(|(_, container)| {
            container.kind == kind && container.contents.contains(&Item::named("splitter"))
        })
    };
    assert!(has_splitter(ContainerKind::Chest));
    assert!(!has_splitter(ContainerKind::Pot));
}
