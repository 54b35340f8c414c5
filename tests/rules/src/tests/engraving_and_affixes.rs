//! What makes a build add up: engravings, the affixes of weapons, and bundles of boosts.

use crate::{
    fixtures,
    support::{
        classic,
        floors::{clear_room, saga_run, visit_pedestal},
        give, player, take_offer,
    },
};
use ashroot_content::{
    Content, RoomKind,
    augment::{Augment, Effect, Points},
};
use ashroot_level::loot::{Offer, PedestalKind};
use ashroot_sim::run::{Command, Refusal, Run};
use std::sync::Arc;

fn content() -> Arc<Content> {
    let mut content = Content::clone(fixtures::content());
    content.modes.values_mut().for_each(|mode| mode.builds.engraving = true);
    content.weapons.values_mut().for_each(|weapon| weapon.affix_pools = vec!["basic".into()]);
    content.items.get_mut("boot").unwrap().bundle = 4;
    Arc::new(content)
}

fn wear(run: &mut Run, amounts: &[(&str, i32)]) {
    let effects = amounts.iter().map(|&(stat, amount)| Effect::for_cost(stat, Points(amount), 1.0));
    run.command(&Command::Give(Offer::Augment(Augment::of_effects("", effects.collect())))).unwrap();
}

fn has_anvil(run: &Run) -> bool {
    run.world().loot.pedestals.iter().any(|pedestal| pedestal.offer == Some(Offer::Engrave))
}

#[test]
fn after_a_boss_one_chosen_boon_and_bane_stay_whatever_is_worn_next() {
    let mut run = saga_run(&content(), 1);
    assert!(!has_anvil(&run));
    let boss_room = run.floor().rooms.iter().find(|room| room.kind == RoomKind::Boss).unwrap().id;
    clear_room(&mut run, boss_room);
    let anvil = visit_pedestal(&mut run, |pedestal| pedestal.offer == Some(Offer::Engrave));
    assert_eq!(run.first_view().refusal(anvil, 0), Some(Refusal::NoAugment));

    wear(&mut run, &[("attack_damage", 50), ("attack_rate", 25), ("health", -2), ("flow", -10)]);
    assert_eq!(run.first_view().slot_count(&Offer::Engrave), 4);
    take_offer(&mut run, 2);
    assert!(!has_anvil(&run));
    assert_eq!(run.world().loot.choices_in_room(boss_room), 3, "the relics are gone");
    assert_eq!(run.first_view().slot_count(&Offer::Engrave), 2, "the same boon is offered again");

    wear(&mut run, &[("defense", 10)]);
    let attributes = player(&run).attributes;
    assert_eq!(
        [attributes.damage, attributes.fire_rate, attributes.max_health, attributes.flow],
        [2.0, 5.0, 18.0, 1.0]
    );
}

#[test]
fn every_floor_but_the_last_has_an_anvil_for_engraving() {
    let run = saga_run(&content(), 2);
    let anvils = run
        .floors()
        .iter()
        .map(|floor| floor.pedestals().filter(|(_, spawn)| spawn.offer == Offer::Engrave).count());
    assert_eq!(anvils.collect::<Vec<_>>(), [1, 1, 0]);
}

#[test]
fn a_weapon_brings_its_affixes_and_takes_them_along_when_it_is_put_down() {
    let mut run = saga_run(&content(), 1);
    let index = visit_pedestal(&mut run, |pedestal| pedestal.kind == PedestalKind::WeaponCrate);
    let offer = run.world().loot.pedestals[index].offer.clone().unwrap();
    let affixes = offer.rolled().unwrap();
    let bare = player(&run).attributes;
    take_offer(&mut run, 0);
    assert!(affixes.name.contains(&run.first_view().weapon().title), "{}", affixes.name);
    assert!(affixes.effects.iter().all(|effect| player(&run).effects.stats.contains_key(&effect.stat)));
    take_offer(&mut run, 0);
    assert_eq!(
        (player(&run).attributes, run.world().loot.pedestals[index].offer.as_ref()),
        (bare, Some(&offer))
    );
}

#[test]
fn a_mode_without_builds_has_no_affixes_no_engraving_and_no_bundles() {
    let mut plain = Run::new(content(), classic(1, "normal")).unwrap();
    for (_, spawn) in plain.floors().iter().flat_map(|floor| floor.pedestals()) {
        assert!(spawn.offer != Offer::Engrave && spawn.offer.rolled() == spawn.offer.augment());
    }
    let mut saga = saga_run(&content(), 1);
    let counts = [&mut plain, &mut saga].map(|run| {
        give(run, "boot");
        player(run).gear.boosts["boot"]
    });
    assert_eq!(counts, [1, 4]);
}
