//! Amber, the shop, and its anvils for reforging augments.

use crate::{
    fixtures,
    support::{
        floors::{saga_run, visit_pedestal, win_fight},
        give, play, player, run_console_line, take_offer,
    },
};
use ashroot_content::{Content, augment::Augment};
use ashroot_level::loot::{Offer, PedestalKind, Price};
use ashroot_sim::{
    input::Input,
    run::{Refusal, Run},
    world::Pedestal,
};

fn has_free_augment(pedestal: &Pedestal) -> bool {
    pedestal.augment().is_some() && pedestal.price == Price::Free
}

/// Reforges the worn augment at an anvil, checks that the result is the one that was shown, and returns it.
fn reforge(run: &mut Run, offer: Offer) -> Augment {
    visit_pedestal(run, |pedestal| pedestal.offer.as_ref() == Some(&offer));
    let shown = run.first_view().reforged(&offer, 0).unwrap();
    take_offer(run, 0);
    assert_eq!(player(run).augments[0], shown);
    assert_eq!(shown.effects.iter().map(|effect| effect.cost.0).sum::<i32>(), shown.baseline.0);
    shown
}

#[test]
fn enemies_drop_amber() {
    let mut run = saga_run(fixtures::content(), 1);
    run_console_line(&mut run, "spawn dummy 2").unwrap();
    win_fight(&mut run);
    play(&mut run, 120, Input::default());
    assert_eq!(player(&run).inventory.amber, 8);
}

#[test]
fn salvaging_an_augment_turns_it_into_amber() {
    let mut run = saga_run(fixtures::content(), 1);
    give(&mut run, "amber");
    let pedestal = visit_pedestal(&mut run, has_free_augment);
    let value = run.salvage_value(pedestal).unwrap();
    let salvage = Input { salvage: true, ..Input::default().looking(player(&run).yaw, 0.0) };
    run.tick(&[salvage]);
    assert!(value > 0);
    assert_eq!(player(&run).inventory.amber, 100 + value);
    assert!(run.world().loot.pedestals[pedestal].offer.is_none());
    assert!(player(&run).augments.is_empty());
}

#[test]
fn the_shop_sells_only_to_a_player_who_has_the_amber() {
    let mut run = saga_run(fixtures::content(), 1);
    let stall = visit_pedestal(&mut run, |pedestal| {
        pedestal.kind == PedestalKind::Stall && matches!(pedestal.offer, Some(Offer::Weapon(_)))
    });
    let Price::Amber(price) = run.world().loot.pedestals[stall].price else { panic!("it is not for sale") };
    take_offer(&mut run, 0);
    assert_eq!(run.first_view().refusal(stall, 0), Some(Refusal::NotEnoughAmber));
    assert_eq!(run.first_view().weapon_id(), "revolver");

    give(&mut run, "amber");
    take_offer(&mut run, 0);
    assert_ne!(run.first_view().weapon_id(), "revolver");
    assert_eq!(player(&run).inventory.amber, 100 - price);
}

#[test]
fn an_anvil_refuses_a_player_without_an_augment() {
    let mut run = saga_run(fixtures::content(), 1);
    give(&mut run, "amber");
    let anvil = visit_pedestal(&mut run, |pedestal| pedestal.offer == Some(Offer::RerollBane));
    assert_eq!(run.first_view().refusal(anvil, 0), Some(Refusal::NoAugment));
}

#[test]
fn the_anvils_reroll_one_bane_and_raise_the_rarity_as_they_showed() {
    let mut content = Content::clone(fixtures::content());
    // An augment of the last rarity could not be raised.
    content.pools.get_mut("basic").unwrap().rarities[3].weight = 0.0;
    let mut run = saga_run(&content, 1);
    give(&mut run, "amber amber");
    visit_pedestal(&mut run, has_free_augment);
    take_offer(&mut run, 0);
    let original = player(&run).augments[0].clone();

    let rerolled = reforge(&mut run, Offer::RerollBane);
    let replaced: Vec<_> =
        original.effects.iter().filter(|effect| !rerolled.effects.contains(effect)).collect();
    assert!(replaced.len() == 1 && replaced[0].amount < 0.0, "{replaced:?}");
    assert_eq!(rerolled.baseline, original.baseline);

    let raised = reforge(&mut run, Offer::RaiseRarity);
    assert_ne!(raised.rarity, original.rarity);
    assert!(raised.baseline > original.baseline);
}
