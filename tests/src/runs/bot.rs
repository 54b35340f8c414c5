//! The bot plays as a person would, so that what the lab measures with it is meaningful.

use crate::support::{content, saga, shipped_yard};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::Content;
use ashroot_core::{
    math::Vec3,
    seed::Seed,
    time::{TICK_RATE, Ticks},
};
use ashroot_level::loot::{Offer, Price};
use ashroot_sim::{event::Event, run::Run};
use std::sync::Arc;

/// The share of its shots that were on the beat, and its shots a second, over two minutes at a standing target.
fn timing(skill: Skill, bonus_per_link: f32) -> (f32, f32) {
    let mut yard = shipped_yard().enemies(&[[0.5, -6.0]], "Wait((min: 60, max: 60))");
    yard.content.enemies.get_mut("test").unwrap().health = 10_000.0;
    let mut run = yard.hero(|hero| hero.flow.bonus_per_link = bonus_per_link).run();
    let mut bot = Bot::new(skill, Seed(1));
    let mut on_beat = 0;
    for _ in 0..120 * TICK_RATE {
        run.tick(&[bot.input(run.first_view())]);
        on_beat +=
            run.events().iter().filter(|event| matches!(event, Event::Fired { chain: 1.., .. })).count();
    }
    let shots = run.first_view().player().run_stats.shots as f32;
    (on_beat as f32 / shots, shots / 120.0)
}

#[test]
fn the_bot_hits_the_beat_as_well_as_its_skill_allows() {
    for (skill, expected) in [(Skill::Novice, 0.65), (Skill::Average, 0.87), (Skill::Expert, 0.97)] {
        let (share, rate) = timing(skill, 1.0);
        assert!((share - expected).abs() < 0.07 && (1.8..=2.0).contains(&rate), "{skill}: {share}, {rate}");
    }
}

#[test]
fn the_bot_holds_the_trigger_where_the_beat_would_not_pay() {
    let (share, rate) = timing(Skill::Expert, 0.05);
    assert!(share < 0.02 && rate > 3.9, "{share}, {rate}");
}

#[test]
fn the_bot_chooses_augments_by_what_they_do_and_not_by_cost_or_rarity() {
    let mut without_amber = Content::clone(content());
    // Amber would follow the points, through salvage and the shop.
    without_amber.modes.get_mut("saga").unwrap().builds.enabled = false;
    let run = Run::new(Arc::new(without_amber), saga(3, "easy")).unwrap();
    // The same floors, on which the cheapest augment claims to be the dearest.
    let mut floors = run.floors().to_vec();
    for pedestal in floors
        .iter_mut()
        .flat_map(|floor| &mut Arc::make_mut(floor).rooms)
        .flat_map(|room| &mut room.pedestals)
    {
        relabel(&mut pedestal.offer);
    }
    let mut snapshot = run.snapshot();
    snapshot.world.loot.pedestals.iter_mut().flat_map(|pedestal| &mut pedestal.offer).for_each(relabel);
    let relabelled = Run::restore(snapshot, run.content().clone(), floors);
    let [honest, misled] = [run, relabelled].map(|mut run| {
        let mut bot = Bot::new(Skill::Expert, Seed(3));
        let mut taken = Vec::new();
        while run.world().outcome.is_none() && run.world().now < Ticks(600 * TICK_RATE) {
            run.tick(&[bot.input(run.first_view())]);
            let took = run.events().iter().filter_map(|it| {
                if let Event::TookOffer { offer, .. } = it { offer.augment() } else { None }
            });
            taken.extend(took.map(|augment| (run.world().now, augment.name.clone())));
        }
        taken
    });
    assert!(honest.len() >= 2 && honest == misled, "{honest:?} {misled:?}");
}

#[test]
fn the_bot_gives_up_on_an_offer_that_it_cannot_reach() {
    let run = Run::new(content().clone(), saga(1, "easy")).unwrap();
    let mut snapshot = run.snapshot();
    let pedestal = &mut snapshot.world.loot.pedestals[0];
    (pedestal.room, pedestal.position) =
        (run.first_view().player().room, run.first_view().room().center + Vec3::repeat(500.0));
    (pedestal.offer, pedestal.price) = (Some(Offer::Relic("draupnir".into())), Price::Free);
    let mut run = Run::restore(snapshot, content().clone(), run.floors().to_vec());
    let mut bot = Bot::new(Skill::Expert, Seed(1));
    bot.play(&mut run, Ticks(150 * TICK_RATE));
    assert!(!bot.is_stuck(&run) && run.first_view().player().run_stats.kills > 0);
}

/// Inverts the costs of an augment and calls it common, without changing what it does.
fn relabel(offer: &mut Offer) {
    if let Offer::Augment(augment) = offer {
        (augment.rarity, augment.baseline.0) = ("Common".into(), 100 - augment.baseline.0);
        augment.effects.iter_mut().for_each(|effect| effect.cost.0 = 100 / effect.cost.0);
    }
}
