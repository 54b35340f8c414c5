//! One piece of content tried by itself, as the editor's panels and `--try` do.

use crate::support::{classic, content, sandbox_room};
use ashroot_bot::sandbox::{Dummy, DummyRun, Sandbox, Subject};
use ashroot_content::ron_text::parse;
use ashroot_core::time::Ticks;
use ashroot_sim::ai::NodeStatus;
use std::sync::Arc;

fn sandbox_of(subject: Subject) -> Sandbox {
    Sandbox { subject: Some(subject), ..Sandbox::default() }
}

fn start_dummy_run(sandbox: &Sandbox, seed: u64, dummy: Dummy) -> DummyRun {
    DummyRun::new(sandbox, content(), sandbox_room(), classic(seed, "normal"), dummy).unwrap()
}

#[test]
fn every_shipped_pattern_behaviour_and_enemy_attacks_in_the_yard() {
    let content = content();
    let subjects = (content.patterns.keys().cloned().map(Subject::Pattern))
        .chain(content.behaviors.keys().cloned().map(Subject::Behavior))
        .chain(content.enemies.keys().cloned().map(Subject::Enemy));
    let mut silent = Vec::new();
    for subject in subjects {
        let mut dummy_run = start_dummy_run(&sandbox_of(subject.clone()), 1, Dummy::Circles);
        let acts = (1..=60).any(|step| {
            dummy_run.seek(Ticks(step * 15));
            let world = dummy_run.run().world();
            world.progress.peak_bullets > 0 || world.projectiles.special_attacks.iter().next().is_some()
        });
        dummy_run.seek(Ticks(900));
        let world = dummy_run.run().world();
        assert!(!world.enemies.is_empty() && world.outcome.is_none(), "{subject:?}");
        silent.extend((!acts).then_some(subject));
    }
    // These only add a skill to an elite.
    assert_eq!(silent, ["elite_mend", "elite_ward"].map(|tree| Subject::Behavior(tree.into())));
}

#[test]
fn a_tree_sandbox_has_one_style_and_a_realm_sandbox_one_floor() {
    let begin = |subject| sandbox_of(subject).start(content(), sandbox_room(), classic(1, "normal")).unwrap();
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
    let at = |seed, ticks: &[u32]| {
        let mut dummy_run =
            start_dummy_run(&sandbox_of(Subject::Pattern("loom".into())), seed, Dummy::Fights);
        ticks.iter().for_each(|&tick| dummy_run.seek(Ticks(tick)));
        dummy_run.run().world().projectiles.bullets.iter().map(|bullet| bullet.position()).collect::<Vec<_>>()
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
    let sandbox = sandbox_of(Subject::Behavior("test".into()));
    let mut dummy_run =
        DummyRun::new(&sandbox, &Arc::new(content), sandbox_room(), classic(1, "normal"), Dummy::Stands)
            .unwrap();
    let mut at = |tick| {
        dummy_run.seek(Ticks(tick));
        dummy_run.run().world().enemies[0].node_statuses()
    };
    use NodeStatus::{Failed, Idle, Running, Succeeded};
    assert!(matches!(at(30)[..], [Running, Failed(_), Running, Running, Idle]), "{:?}", at(30));
    assert!(matches!(at(90)[..], [Running, Failed(_), Running, Succeeded(_), Running]), "{:?}", at(90));
}

#[test]
fn the_damage_meter_agrees_with_the_stats_of_the_worn_augments() {
    for worn in [&[][..], &["default:1"], &["default:1", "boss:4:2"]] {
        let sandbox = Sandbox {
            augments: worn.iter().map(|roll| roll.parse().unwrap()).collect(),
            ..sandbox_of(Subject::FiringRange)
        };
        let mut dummy_run = start_dummy_run(&sandbox, 1, Dummy::Fires);
        dummy_run.seek(Ticks(900));
        let player = dummy_run.run().first_view().player();
        let expected = player.attributes.damage
            * player.attributes.fire_rate
            * player.attributes.off_beat_damage_factor();
        assert_eq!(player.augments.len(), worn.len());
        assert!(
            (dummy_run.meter().rate / expected - 1.0).abs() < 0.1,
            "{} against {expected}",
            dummy_run.meter().rate
        );
    }
}
