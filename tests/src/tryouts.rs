//! One piece of content tried by itself, as the editor's panels and `--try` do.

use crate::rig::{checkout, classic, content, scenes::engine};
use ashroot::assets::AssetLibrary;
use ashroot_bot::sandbox::{Dummy, DummyRun, Sandbox, Subject};
use ashroot_content::{RoomTemplate, ron_text::parse};
use ashroot_core::time::Ticks;
use ashroot_sim::ai::NodeStatus;
use std::sync::{Arc, LazyLock};

static YARD: LazyLock<RoomTemplate> = LazyLock::new(|| {
    AssetLibrary::empty(&engine(&checkout().join("data")), ashroot::manifest()).sandbox_room().clone()
});

fn of(subject: Subject) -> Sandbox {
    Sandbox { subject: Some(subject), ..Sandbox::default() }
}

fn rehearse(tryout: &Sandbox, seed: u64, dummy: Dummy) -> DummyRun {
    DummyRun::new(tryout, content(), &YARD, classic(seed, "normal"), dummy).unwrap()
}

#[test]
fn every_shipped_pattern_behaviour_and_enemy_attacks_in_the_yard() {
    let content = content();
    let subjects = (content.patterns.keys().cloned().map(Subject::Pattern))
        .chain(content.behaviors.keys().cloned().map(Subject::Behavior))
        .chain(content.enemies.keys().cloned().map(Subject::Enemy));
    let mut silent = Vec::new();
    for subject in subjects {
        let mut rehearsal = rehearse(&of(subject.clone()), 1, Dummy::Circles);
        let acts = (1..=60).any(|step| {
            rehearsal.seek(Ticks(step * 15));
            let world = rehearsal.run().world();
            world.progress.peak_bullets > 0 || world.projectiles.special_attacks.iter().next().is_some()
        });
        rehearsal.seek(Ticks(900));
        let world = rehearsal.run().world();
        assert!(!world.enemies.is_empty() && world.outcome.is_none(), "{subject:?}");
        silent.extend((!acts).then_some(subject));
    }
    // These only add a skill to an elite.
    assert_eq!(silent, ["elite_mend", "elite_ward"].map(|tree| Subject::Behavior(tree.into())));
}

#[test]
fn a_wood_has_one_style_and_a_realm_one_floor() {
    let begin = |subject| of(subject).start(content(), &YARD, classic(1, "normal")).unwrap();
    let wood = begin(Subject::Tree("pine".into()));
    assert!(
        wood.first_view().room().trees.len() > 5
            && wood.first_view().room().trees.iter().all(|tree| tree.style == "pine")
    );
    let realm = begin(Subject::Realm("deep_roots".into()));
    assert_eq!((realm.floors().len(), realm.floor().realm.as_str()), (1, "deep_roots"));
}

#[test]
fn scrubbing_back_and_forth_finds_the_same_moment_and_a_reroll_another() {
    let at = |seed, moments: &[u32]| {
        let mut rehearsal = rehearse(&of(Subject::Pattern("loom".into())), seed, Dummy::Fights);
        moments.iter().for_each(|&moment| rehearsal.seek(Ticks(moment)));
        rehearsal.run().world().projectiles.bullets.iter().map(|bullet| bullet.position).collect::<Vec<_>>()
    };
    assert!(at(1, &[200]).len() > 100);
    assert_eq!(at(1, &[300, 20, 200]), at(1, &[200]));
    assert_ne!(at(2, &[200]), at(1, &[200]));
}

#[test]
fn the_running_branch_is_reported_from_the_root_to_its_leaf() {
    let mut content = ashroot_content::Content::clone(content());
    let tree = "Selector([PlayerWithin(1), Sequence([Wait((min: 1, max: 1)), Wait((min: 9, max: 9))])])";
    content.behaviors.insert("test".into(), parse("test", tree).unwrap());
    let tryout = of(Subject::Behavior("test".into()));
    let mut rehearsal =
        DummyRun::new(&tryout, &Arc::new(content), &YARD, classic(1, "normal"), Dummy::Stands).unwrap();
    let mut at = |moment| {
        rehearsal.seek(Ticks(moment));
        rehearsal.run().world().enemies[0].node_statuses()
    };
    use NodeStatus::{Failed, Idle, Running, Succeeded};
    assert!(matches!(at(30)[..], [Running, Failed(_), Running, Running, Idle]), "{:?}", at(30));
    assert!(matches!(at(90)[..], [Running, Failed(_), Running, Succeeded(_), Running]), "{:?}", at(90));
}

#[test]
fn the_meter_reads_what_the_worn_augments_say() {
    for worn in [&[][..], &["default:1"], &["default:1", "boss:4:2"]] {
        let tryout = Sandbox {
            augments: worn.iter().map(|roll| roll.parse().unwrap()).collect(),
            ..of(Subject::ShootingRange)
        };
        let mut rehearsal = rehearse(&tryout, 1, Dummy::Fires);
        rehearsal.seek(Ticks(900));
        let player = rehearsal.run().first_view().player();
        let expected = player.stats.damage * player.stats.rate * player.stats.off_beat();
        assert_eq!(player.augments.len(), worn.len());
        assert!(
            (rehearsal.meter().rate / expected - 1.0).abs() < 0.1,
            "{} against {expected}",
            rehearsal.meter().rate
        );
    }
}
