//! What one run leaves for the next, and what it does not.

use crate::support::{
    ashroot, checkout, content, give, new_home, play, recording::RecordedRun, rows, saga, sandbox_room,
};
use ashroot_bot::sandbox::Sandbox;
use ashroot_content::Content;
use ashroot_level::loot::Offer;
use ashroot_save::{Ending, Format, Profile, ReplayFile, SaveStore, SeedOrigin};
use ashroot_sim::{
    event::Outcome,
    input::Input,
    run::{Carryover, Run},
};
use std::{collections::BTreeMap, sync::Arc};

fn boosts(boots: u32, screws: u32) -> BTreeMap<String, u32> {
    BTreeMap::from([("boot".to_owned(), boots), ("screw".to_owned(), screws)])
}

/// A Saga that has ended in death, with 8 boots and 2 screws.
fn lost_saga() -> RecordedRun {
    let carryover = Carryover { boosts: boosts(8, 2), ..Carryover::default() };
    let mut recorded = RecordedRun::new(carryover.start_run(content(), saga(1, "hard")).unwrap());
    recorded.play_until_death();
    recorded
}

fn profile_after(recorded: &RecordedRun, keeps_boosts: bool) -> Profile {
    let mut profile = Profile::default();
    profile.record_progress(&recorded.run, &recorded.meta);
    profile.record_ending(&recorded.run, &recorded.meta, keeps_boosts);
    profile
}

#[test]
fn a_death_in_saga_leaves_boots_and_screws_up_to_a_cap_and_nothing_else() {
    let profile = profile_after(&lost_saga(), true);
    assert_eq!(profile.boosts, boosts(5, 2));
    let next =
        profile.carryover(content(), "saga", None, true).start_run(content(), saga(2, "normal")).unwrap();
    let first = Profile::default().carryover(content(), "saga", None, true);
    let by_hand =
        Carryover { boosts: boosts(5, 2), ..first.clone() }.start_run(content(), saga(2, "normal")).unwrap();
    assert_eq!((next.hash(), &*next.floor().realm), (by_hand.hash(), "midgard"));
    let stats = next.first_view().player().attributes;
    let unboosted = first.start_run(content(), saga(2, "normal")).unwrap().first_view().player().attributes;
    assert!(
        (stats.speed / unboosted.speed - 1.1).abs() < 1e-4
            && (stats.fire_rate / unboosted.fire_rate - 1.04).abs() < 1e-4
    );
}

#[test]
fn classic_starts_clean_and_the_setting_turns_boosts_off() {
    let recorded = lost_saga();
    let mut profile = profile_after(&recorded, true);
    profile.feats.insert("a_hand_repaid".into());
    let rifle = Some(&"rifle".to_owned()).cloned();
    assert_eq!(profile.carryover(content(), "classic", rifle.as_ref(), true), Carryover::default());
    assert!(profile.carryover(content(), "saga", None, false).boosts.is_empty());
    assert!(profile.carryover(content(), "endless", None, true).boosts.is_empty());
    assert!(profile_after(&recorded, false).boosts.is_empty());
}

#[test]
fn typed_daily_and_unranked_runs_leave_no_boosts() {
    let mut recorded = lost_saga();
    for origin in [SeedOrigin::Typed("1".into()), SeedOrigin::today()] {
        recorded.meta.origin = origin;
        assert!(profile_after(&recorded, true).boosts.is_empty());
    }
    recorded.meta.origin = SeedOrigin::Random;
    recorded.run = recorded.run.into_unranked();
    let profile = profile_after(&recorded, true);
    assert!(profile.boosts.is_empty() && profile.history[0].unranked);
}

#[test]
fn the_daily_seed_turns_at_midnight_utc() {
    let midnight = 1_798_329_600;
    assert_eq!(SeedOrigin::daily(midnight).text().unwrap(), "daily 2026-12-27");
    assert_eq!(SeedOrigin::daily(midnight).seed(), SeedOrigin::daily(midnight + 86_399).seed());
    assert_ne!(SeedOrigin::daily(midnight).seed(), SeedOrigin::daily(midnight - 1).seed());
    // These two zones never share a date.
    let before = SeedOrigin::today().seed();
    let seeds =
        ["AAA-14", "BBB+12"].map(|zone| rows(ashroot("floor --daily").env("TZ", zone))[0]["seed"].as_u64());
    assert!(
        seeds
            .iter()
            .all(|seed| [before, SeedOrigin::today().seed()].iter().any(|it| it.map(|it| it.0) == *seed))
    );
}

#[test]
fn the_history_has_the_seed_the_build_the_time_and_the_cause_of_death() {
    let (folder, home) = new_home();
    let recorded = lost_saga();
    let mut store = SaveStore::new(home.clone());
    let save = home.save(recorded.meta.id);
    store.save(&save, &recorded.to_replay());
    store.finish(&save, &recorded.to_replay(), true);
    assert!(store.list().saves.is_empty());
    let profile = rows(ashroot("profile --home").arg(folder.path())).remove(0);
    let run = &profile["history"][0];
    let killer = recorded.run.first_view().player().killer.as_ref().unwrap();
    assert_eq!((&run["seed"], &run["ticks"]), (&1.into(), &recorded.run.world().now.0.into()));
    assert_eq!((&run["outcome"], &run["killer"]), (&"died".into(), &killer.describe(content()).into()));
    assert_eq!(
        (&run["weapon"], &run["boosts"][0]),
        (&(*recorded.run.first_view().weapon().title).into(), &"8 \u{d7} Speed boot".into())
    );
    assert!(profile["found"].as_array().unwrap().contains(&format!("enemies/{}", killer.source_id).into()));
    ashroot("replay verify").arg(home.replay(recorded.meta.id)).assert().success();
}

#[test]
fn a_feat_unlocks_its_relic_and_its_weapon_and_a_victory_uses_up_the_boosts() {
    let mut profile = Profile { boosts: boosts(1, 1), ..Profile::default() };
    let rifle = Some("rifle".to_owned());
    let carryover = profile.carryover(content(), "saga", rifle.as_ref(), true);
    assert!(carryover.locked_relics.contains("berserk_pelt") && carryover.weapon.is_none());
    let is_locked =
        |offer: &Offer| matches!(offer, Offer::Relic(name) if carryover.locked_relics.contains(name));
    let offers_one =
        |run: Run| run.floors().iter().any(|floor| floor.pedestals().any(|(_, it)| is_locked(&it.offer)));
    assert!(!offers_one(carryover.start_run(content(), saga(1, "easy")).unwrap()));
    assert!(offers_one(Run::new(content().clone(), saga(1, "easy")).unwrap()));

    let mut short = Content::clone(content());
    short.modes.get_mut("saga").unwrap().floors.truncate(1);
    let mut recorded = RecordedRun::new(carryover.start_run(&Arc::new(short), saga(1, "easy")).unwrap());
    recorded.play_until(|run| run.world().outcome == Some(Outcome::Won));
    assert!(profile.record_progress(&recorded.run, &recorded.meta).contains(&"a_hand_repaid".to_owned()));
    assert_eq!(profile.record_progress(&recorded.run, &recorded.meta), [""; 0]);
    assert!(!profile.feats.contains("serpents_bane") && profile.has_found("enemies", "fenrir"));
    profile.record_ending(&recorded.run, &recorded.meta, true);
    let next = profile.carryover(content(), "saga", rifle.as_ref(), true);
    assert!(
        !next.locked_relics.contains("berserk_pelt")
            && next.locked_relics.contains("rans_net")
            && next.boosts.is_empty()
    );
    assert_eq!(next.start_run(content(), saga(1, "easy")).unwrap().first_view().weapon_id(), "rifle");
    assert_eq!(profile.history[0].outcome, Ending::Won);
}

#[test]
fn the_console_earns_no_feat_and_finds_nothing() {
    let mut recorded = RecordedRun::new(Run::new(content().clone(), saga(1, "easy")).unwrap());
    give(&mut recorded.run, &Vec::from_iter(content().relics.keys().take(9).cloned()).join(" "));
    recorded.play_until(|run| run.first_view().player().run_stats.kills > 0);
    let profile = profile_after(&recorded, true);
    assert!(profile.feats.is_empty() && profile.found.is_empty());
}

#[test]
fn every_boss_can_be_practised_in_its_own_realm() {
    for (name, realm) in &content().realms {
        for fight in content().boss_fights(realm) {
            let boss = fight.boss;
            let mut run =
                Sandbox::of_boss(fight, name).start(content(), sandbox_room(), saga(1, "normal")).unwrap();
            play(&mut run, 5, Input::default());
            let met: Vec<&str> = run.world().enemies.iter().map(|enemy| enemy.kind.as_str()).collect();
            assert_eq!((met, &run.floor().realm), (vec![boss], name));
        }
    }
}

#[test]
fn the_recap_of_a_run_accounts_for_all_of_its_time_hits_and_damage_and_is_saved() {
    let recorded = lost_saga();
    let recap = &recorded.meta.recap;
    let stats = recorded.run.first_view().player().run_stats;
    assert_eq!(recap.floors[&0].hits_taken, stats.hits_taken);
    assert!(recorded.run.world().now.0 - recap.floors[&0].time.0 <= 1);
    assert!(recap.damage_taken.values().sum::<f32>() >= content().heroes["tyr"].health);
    assert!(recap.damage_taken.keys().all(|path| checkout().join(format!("data/{path}.ron")).exists()));
    let bytes = recorded.to_replay().to_bytes(Format::Replay).unwrap();
    assert_eq!(&ReplayFile::from_bytes(&bytes).unwrap().meta.recap, recap);
}
