//! Crates, relics to choose from, amber, the shop and the forge.

use crate::rig::{
    Yard, cases, content, feet,
    floors::{only, way},
    give, play, saga, take, typed,
};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::{Content, RoomKind};
use ashroot_core::{
    math::{distance_xz, yaw_of},
    seed::Seed,
};
use ashroot_level::{
    dungeon::{Lock, RunSetup},
    loot::{Offer, PedestalKind, Price},
};
use ashroot_sim::{
    input::Input,
    run::{Command, Refusal, Run},
    world::Pedestal,
};
use proptest::prelude::*;
use std::sync::Arc;

/// Saga, with no hazards, and enemies that do nothing and die at once.
fn calm() -> Run {
    let mut content = Yard::new().realm(|realm| realm.hazards_per_room = Default::default()).content;
    content.behaviors.values_mut().for_each(|tree| *tree = Default::default());
    content.enemies.values_mut().for_each(|kind| (kind.health, kind.guard) = (0.1, 0.0));
    content.rooms.values_mut().for_each(|room| room.hazards.clear());
    Run::new(Arc::new(content), saga(1, "normal")).unwrap()
}

fn finish_fight(run: &mut Run) {
    let mut bot = Bot::new(Skill::Expert, Seed(1));
    run.tick(&[Input::default()]);
    while run.world().level.fight.is_some() {
        run.tick(&[bot.input(run.first_view())]);
    }
}

/// Goes and faces the first stand of a sort, and returns its index.
fn visit(run: &mut Run, is_it: impl Fn(&Pedestal) -> bool) -> usize {
    let index = run.world().loot.pedestals.iter().position(is_it).unwrap();
    let Pedestal { room, position: at, .. } = run.world().loot.pedestals[index];
    run.command(&Command::Warp(room)).unwrap();
    finish_fight(run);
    for _ in 0..900 {
        if run.first_view().pedestal_in_reach() == Some(index) && distance_xz(at, feet(run)) < 2.0 {
            return index;
        }
        let step = way(run.floor(), feet(run), at).unwrap_or_default();
        run.tick(&[Input::default().looking(yaw_of(at - feet(run)), 0.0).moving(step)]);
    }
    panic!("the stand cannot be reached");
}

fn wear_an_augment(run: &mut Run) {
    visit(run, |stand| stand.augment().is_some() && stand.price == Price::Free);
    take(run, 0);
}

fn relics_here(run: &Run) -> usize {
    let here = run.world().loot.pedestals.iter().filter(|stand| stand.room == run.first_view().player().room);
    here.filter(|stand| matches!(stand.offer, Some(Offer::Relic(_)))).count()
}

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn every_floor_has_crates_and_with_builds_a_shop_a_forge_and_relics_in_threes(seed: u64) {
        for mode in ["saga", "endless", "classic"] {
            let run = Run::new(content().clone(), RunSetup::new(Seed(seed), mode, "normal")).unwrap();
            for floor in run.floors() {
                let count = |stand| floor.pedestals().filter(|(_, offer)| offer.kind == stand).count();
                let builds = usize::from(mode != "classic");
                let stands = [PedestalKind::WeaponCrate, PedestalKind::HealthCrate, PedestalKind::Merchant, PedestalKind::Anvil];
                assert_eq!(stands.map(count), [1, 1, builds, 2 * builds]);
                for room in &floor.rooms {
                    let is_locked = room.kind == RoomKind::Treasure && floor.link(room.doors[0].link).lock == Lock::Key;
                    let has_relics = is_locked || matches!(room.kind, RoomKind::Boss | RoomKind::Altar | RoomKind::Challenge);
                    let relics = room.pedestals.iter().filter(|offer| matches!(offer.offer, Offer::Relic(_))).count();
                    assert_eq!(relics, 3 * builds * usize::from(has_relics), "{} in {}", room.kind, floor.realm);
                }
            }
        }
    }
}

#[test]
fn a_weapon_crate_swaps_with_the_weapon_in_hand() {
    let mut run = calm();
    let stand = visit(&mut run, |stand| stand.kind == PedestalKind::WeaponCrate);
    let Some(Offer::Weapon(found)) = run.world().loot.pedestals[stand].offer.clone() else {
        panic!("no weapon")
    };
    for (held, left) in [(&*found, "revolver"), ("revolver", &*found)] {
        take(&mut run, 0);
        assert_eq!(
            (run.first_view().weapon_id(), &run.world().loot.pedestals[stand].offer),
            (held, &Some(Offer::Weapon(left.into())))
        );
    }
}

#[test]
fn a_health_crate_heals_only_if_needed() {
    let mut run = calm();
    let stand = visit(&mut run, |stand| stand.kind == PedestalKind::HealthCrate);
    take(&mut run, 0);
    assert_eq!(run.first_view().refusal(stand, 0), Some(Refusal::FullHealth));
    give(&mut run, "bomb");
    let look = Input::default().looking(run.first_view().player().yaw, 0.0);
    play(&mut run, 20, Input { use_item: true, forward: 127, ..look });
    play(&mut run, 180, look);
    assert!(run.first_view().player().health < 20.0);
    visit(&mut run, |stand| stand.kind == PedestalKind::HealthCrate);
    take(&mut run, 0);
    assert!(run.first_view().player().health == 20.0 && run.world().loot.pedestals[stand].offer.is_none());
}

#[test]
fn enemies_and_salvaged_augments_yield_amber() {
    let mut run = calm();
    typed(&mut run, "spawn bomber 2").unwrap();
    finish_fight(&mut run);
    play(&mut run, 120, Input::default());
    let earned = 2 * content().enemies["bomber"].amber;
    assert_eq!(run.first_view().player().inventory.amber, earned);
    let stand = visit(&mut run, |stand| stand.augment().is_some() && stand.price == Price::Free);
    let (worth, look) =
        (run.salvage_value(stand).unwrap(), Input::default().looking(run.first_view().player().yaw, 0.0));
    run.tick(&[Input { salvage: true, ..look }]);
    let world = run.world();
    assert!(worth > 0 && run.first_view().player().inventory.amber == earned + worth);
    assert!(world.loot.pedestals[stand].offer.is_none() && run.first_view().player().augments.is_empty());
}

#[test]
fn the_shop_sells_for_amber_and_only_to_those_who_have_it() {
    let mut run = calm();
    let stand = visit(&mut run, |stand| {
        stand.kind == PedestalKind::Stall && matches!(stand.offer, Some(Offer::Weapon(_)))
    });
    let Price::Amber(price) = run.world().loot.pedestals[stand].price else { panic!("not for sale") };
    take(&mut run, 0);
    assert_eq!(
        (run.first_view().refusal(stand, 0), run.first_view().weapon_id()),
        (Some(Refusal::NotEnoughAmber), "revolver")
    );
    give(&mut run, "amber");
    take(&mut run, 0);
    assert!(
        run.first_view().weapon_id() != "revolver"
            && run.first_view().player().inventory.amber == 100 - price
    );
}

#[test]
fn the_forge_rerolls_a_bane_and_raises_a_rarity_as_it_showed() {
    let mut run = calm();
    give(&mut run, "amber amber");
    let anvil = visit(&mut run, |stand| stand.offer == Some(Offer::Reroll));
    assert_eq!(run.first_view().refusal(anvil, 0), Some(Refusal::NoAugment));
    wear_an_augment(&mut run);
    let [(before, rerolled), (_, raised)] = [Offer::Reroll, Offer::RaiseRarity].map(|offer| {
        visit(&mut run, |stand| stand.offer.as_ref() == Some(&offer));
        let (before, shown) =
            (run.first_view().player().augments[0].clone(), run.first_view().reforged(&offer, 0).unwrap());
        take(&mut run, 0);
        assert_eq!(run.first_view().player().augments[0], shown);
        assert_eq!(shown.effects.iter().map(|effect| effect.cost.0).sum::<i32>(), shown.baseline.0);
        (before, shown)
    });
    let changed: Vec<_> = before.effects.iter().filter(|effect| !rerolled.effects.contains(effect)).collect();
    assert!(changed.len() == 1 && changed[0].amount < 0.0 && rerolled.baseline == before.baseline);
    assert!(raised.rarity != before.rarity && raised.baseline.0 > before.baseline.0);
}

#[test]
fn a_challenge_begins_only_when_asked_for_and_pays_one_relic_of_three() {
    let mut run = calm();
    let depth =
        run.floors().iter().position(|floor| floor.rooms.iter().any(|room| room.kind == RoomKind::Challenge));
    typed(&mut run, &format!("floor {}", depth.unwrap() + 1)).unwrap();
    visit(&mut run, |stand| stand.offer == Some(Offer::Challenge));
    assert_eq!((run.first_view().player().run_stats.kills, relics_here(&run)), (0, 0));
    take(&mut run, 0);
    assert!(run.world().enemies.iter().any(|enemy| enemy.elite.is_some()));
    finish_fight(&mut run);
    assert_eq!(relics_here(&run), 3);
    let room = only(run.floor(), RoomKind::Challenge).id;
    visit(&mut run, |stand| stand.room == room && stand.offer.is_some());
    take(&mut run, 0);
    assert_eq!((run.first_view().player().gear.relics.len(), relics_here(&run)), (1, 0));
}

#[test]
fn a_boss_drops_items_and_offers_three_relics_that_are_not_held_yet() {
    let mut run = calm();
    let planned = only(run.floor(), RoomKind::Boss)
        .pedestals
        .iter()
        .map(|offer| offer.offer.clone())
        .collect::<Vec<_>>();
    run.command(&Command::Give(planned[0].clone())).unwrap();
    typed(&mut run, "warp boss").unwrap();
    finish_fight(&mut run);
    let is_held = |stand: &Pedestal| {
        stand.room == run.first_view().player().room && stand.offer.as_ref() == Some(&planned[0])
    };
    assert!(relics_here(&run) == 3 && !run.world().loot.pedestals.iter().any(is_held));
    let content: &Content = run.content();
    let drops = run
        .world()
        .loot
        .pickups
        .iter()
        .filter(|pickup| run.first_view().room().distance_inside(pickup.position) > 0.0);
    assert_eq!(drops.filter(|pickup| content.items.contains_key(pickup.item.name())).count(), 2);
}

#[test]
fn a_ware_is_read_from_afar_but_not_through_stone() {
    let looked_at = [Yard::new(), Yard::new().block([-2.0, 0.0, 2.0], [3.0, 4.0, 3.0])].map(|yard| {
        let mut run = yard.room(|room| room.loot.push([0.5, 0.0, -2.0].into())).run();
        play(&mut run, 2, crate::rig::fights::north());
        run.first_view().pedestal_looked_at()
    });
    assert_eq!(looked_at, [Some(0), None]);
}

#[test]
fn a_ware_within_reach_is_neither_offered_nor_taken_through_a_wall() {
    let seen = [Yard::new(), Yard::new().block([-2.0, 0.0, 7.2], [3.0, 4.0, 7.5])].map(|yard| {
        let mut run = yard.pedestal().run();
        play(&mut run, 2, crate::rig::fights::north());
        let in_reach = run.first_view().pedestal_in_reach();
        let mut take = crate::rig::fights::north();
        take.take = true;
        play(&mut run, 2, take);
        (in_reach, run.first_view().player().augments.len())
    });
    assert_eq!(seen, [(Some(0), 1), (None, 0)]);
}
