//! The five bosses of Saga, and their skills.

use crate::rig::{content, fights::*, play, saga, typed};
use ashroot_content::{Behavior, Content};
use ashroot_core::math::{Vec3, angle_delta, distance_xz, yaw_of};
use ashroot_level::space::{Reachability, Tile};
use ashroot_sim::{
    event::{DamageSource, Event},
    input::Input,
    run::Run,
    special_attack::SpecialAttackKind,
};
use std::{collections::BTreeSet, sync::Arc};

const BOSSES: [&str; 5] = ["fenrir", "jormungandr", "fafnir", "nidhoggr", "hel"];

/// In a boss's own arena, as it enters. The player outlasts anything, and their shots hunt.
fn arena(boss: &str) -> Run {
    let mut content = Content::clone(content());
    content.heroes.get_mut("tyr").unwrap().health = 1e5;
    let mut run = Run::new(Arc::new(content), saga(1, "normal")).unwrap();
    let floor = BOSSES.iter().position(|name| *name == boss).unwrap() + 1;
    for line in [&format!("floor {floor}"), "warp boss", "give huginns_eye"] {
        typed(&mut run, line).unwrap();
    }
    run.tick(&[Input::default()]);
    assert_eq!(run.world().enemies[0].kind, boss);
    run
}

fn watch(run: &mut Run, ticks: u32, fire: bool) -> Vec<Event> {
    (0..ticks).flat_map(|_| play(run, 1, Input { fire, ..at(run, 0) })).collect()
}

fn shoot_until(run: &mut Run, holds: impl Fn(&Run) -> bool) {
    let start = run.world().now.0;
    while !holds(run) {
        assert!(run.world().now.0 < start + 40_000, "it did not come about");
        watch(run, 1, true);
    }
}

/// All that a boss does in two minutes of each phase, and the most bullets at once in each.
fn whole_fight(boss: &str) -> (Vec<Event>, [usize; 3]) {
    let (mut run, mut events) = (arena(boss), Vec::new());
    let peaks = [0, 1, 2].map(|phase| {
        shoot_until(&mut run, |run| run.world().enemies[0].phase == phase);
        let second = |_| (events.extend(watch(&mut run, 60, false)), run.world().projectiles.bullets.len()).1;
        (0..120).map(second).max().unwrap()
    });
    assert_eq!(run.unwarned_hits(), 0);
    (events, peaks)
}

fn has_fired(events: &[Event], wanted: SpecialAttackKind) -> bool {
    events.iter().any(|event| matches!(event, Event::SpecialAttackFired { kind, .. } if *kind == wanted))
}

#[test]
fn each_has_its_own_body_arena_and_entrance_and_cannot_be_hurt_while_it_enters() {
    let own = BOSSES.map(|boss| {
        let mut run = arena(boss);
        watch(&mut run, 140, true);
        assert_eq!(lost(&run), [0.0]);
        let kind = &content().enemies[boss];
        [
            kind.prefab.clone(),
            run.first_view().room().scene.clone().unwrap_or_default(),
            format!("{:?}", kind.entrance),
        ]
    });
    for part in 0..3 {
        assert_eq!(own.iter().map(|boss| &boss[part]).collect::<BTreeSet<_>>().len(), 5, "{own:?}");
    }
}

#[test]
fn each_has_three_dense_phases_and_uses_its_skills() {
    for (boss, kinds) in [
        ("fenrir", &[SpecialAttackKind::Rush][..]),
        ("jormungandr", &[SpecialAttackKind::Quake]),
        ("fafnir", &[SpecialAttackKind::Bomb, SpecialAttackKind::Laser]),
        ("nidhoggr", &[SpecialAttackKind::Rush, SpecialAttackKind::Laser]),
        ("hel", &[SpecialAttackKind::Rush, SpecialAttackKind::Quake]),
    ] {
        let (events, peaks) = whole_fight(boss);
        assert!(peaks.iter().all(|&peak| peak > 500), "{boss}: {peaks:?}");
        assert!(kinds.iter().all(|&kind| has_fired(&events, kind)), "{boss}");
        assert_eq!(events.iter().any(|event| matches!(event, Event::Summoned { .. })), boss == "nidhoggr");
    }
}

#[test]
fn fenrir_and_hel_fire_at_the_player_and_all_round() {
    for boss in ["fenrir", "hel"] {
        let (mut run, mut spreads) = (arena(boss), BTreeSet::new());
        for _ in 0..3600 {
            watch(&mut run, 1, false);
            let line = run.first_view().player().body.feet - run.world().enemies[0].body.feet;
            let fresh = run.world().projectiles.bullets.iter().filter(|bullet| bullet.age.0 == 1);
            let widest =
                fresh.map(|bullet| angle_delta(yaw_of(line), yaw_of(bullet.velocity)).abs()).reduce(f32::max);
            spreads.extend(widest.map(|radians| (radians.to_degrees() / 20.0).round() as u32 * 40));
        }
        assert!(spreads.contains(&0) && spreads.contains(&360), "{boss}: {spreads:?}");
    }
}

#[test]
fn fenrir_and_hel_split_into_four_on_walkable_ground_and_the_fight_goes_on() {
    for (boss, brood) in [("fenrir", "fenrir_cub"), ("hel", "hel_shade")] {
        let (mut run, mut fell) = (arena(boss), Vec3::zeros());
        while run.world().enemies[0].kind == boss {
            fell = run.world().enemies[0].body.feet;
            watch(&mut run, 1, true);
        }
        let is_placed = |feet: Vec3| {
            run.floor().nav_grid.reachability(Tile::at(feet)) == Reachability::Walking
                && distance_xz(feet, fell) < 8.0
        };
        let young =
            run.world().enemies.iter().filter(|enemy| enemy.kind == brood && is_placed(enemy.body.feet));
        assert_eq!((young.count(), run.world().level.portal), (4, None));
        shoot_until(&mut run, |run| run.world().enemies.is_empty());
        assert!(run.world().level.fight.is_none());
    }
}

#[test]
fn jormungandrs_and_hels_shield_takes_damage_until_it_breaks() {
    for boss in ["jormungandr", "hel"] {
        let mut run = arena(boss);
        let ward = |run: &Run| run.world().enemies[0].status.shield;
        shoot_until(&mut run, |run| ward(run) > 0.0);
        let before = lost(&run);
        shoot_until(&mut run, |run| ward(run) < 10.0);
        assert!(ward(&run) > 0.0 && lost(&run) == before, "{boss}");
        assert!(!wounds(&watch(&mut run, 180, true), DamageSource::Shot).is_empty());
    }
}

#[test]
fn jormungandr_and_hel_regenerate_after_a_quake() {
    for boss in ["jormungandr", "hel"] {
        let mut run = arena(boss);
        shoot_until(&mut run, |run| run.world().enemies[0].phase == 1);
        while !has_fired(&watch(&mut run, 1, false), SpecialAttackKind::Quake) {}
        let before = run.world().enemies[0].health_fraction();
        watch(&mut run, 150, false);
        assert!(run.world().enemies[0].status.healing_timer.is_running());
        watch(&mut run, 200, false);
        assert_eq!(round(run.world().enemies[0].health_fraction() - before), 0.07, "{boss}");
    }
}

#[test]
fn hel_has_every_attack_of_fenrir_and_jormungandr() {
    fn leaves(tree: &Behavior) -> Vec<String> {
        match (tree, tree.children()) {
            (_, Some(children)) => children.iter().flat_map(leaves).collect(),
            (Behavior::Fire(pattern), _) => vec![pattern.clone()],
            (leaf, _) => vec![leaf.as_ref().to_owned()],
        }
    }
    let skills = |boss: &str| -> BTreeSet<String> {
        content().enemies[boss]
            .phases
            .iter()
            .flat_map(|phase| leaves(&content().behaviors[&phase.behavior]))
            .collect()
    };
    assert!(skills("hel").is_superset(&(&skills("fenrir") | &skills("jormungandr"))));
}
