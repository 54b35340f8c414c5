//! The ten bosses of Saga, each in its own room.

use crate::support::{content, sandbox_room};
use ashroot_bot::sandbox::Sandbox;
use ashroot_content::{Behavior, Content};
use ashroot_core::math::{Vec3, angle_delta, distance_xz, yaw_of};
use ashroot_rules_tests::support::{edit_world, feet, fights::*, give, play, saga};
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    input::Input,
    run::{Command, Run},
    special_attack::SpecialAttackKind,
    world::Enemy,
};
use std::{collections::BTreeSet, sync::Arc};

/// The two bosses of each realm, in the order of the floors.
const BOSSES: [[&str; 2]; 5] = [
    ["fenrir", "hrungnir"],
    ["jormungandr", "eikthyrnir"],
    ["fafnir", "mokkurkalfi"],
    ["nidhoggr", "hrymr"],
    ["hel", "garmr"],
];
/// The most ticks that a test waits for something in a boss's fight.
const MAX_WAIT: u32 = 40_000;

/// A run in which a boss has just begun its entrance. The player cannot die, and their shots are homing.
fn boss_fight(id: &str) -> Run {
    let mut content = Content::clone(content());
    content.heroes.get_mut("tyr").unwrap().health = 1e5;
    let content = Arc::new(content);
    let realm = &content.modes["saga"].floors[BOSSES.iter().position(|pair| pair.contains(&id)).unwrap()];
    let fight =
        content.boss_fights(&content.realms[realm]).into_iter().find(|fight| fight.boss == id).unwrap();
    let sandbox = Sandbox::of_boss(fight, realm);
    let mut run = sandbox.start(&content, sandbox_room(), saga(1, "normal")).unwrap().with_audit();
    give(&mut run, "huginns_eye");
    run.tick(&[Input::default()]);
    assert_eq!(boss(&run).kind, id);
    run
}

fn boss(run: &Run) -> &Enemy {
    &run.world().enemies[0]
}

fn face_boss(run: &mut Run, ticks: u32, fire: bool) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        if !fire {
            back_away(run);
        }
        let aim = aim_at_enemy(run, 0);
        events.extend(play(run, 1, Input { fire, ..aim }));
    }
    events
}

fn watch(run: &mut Run, ticks: u32) -> Vec<Event> {
    face_boss(run, ticks, false)
}

/// A boss only stomps at a player who stays next to it, so one who is there to watch is moved across the arena.
fn back_away(run: &mut Run) {
    let view = run.first_view();
    let Some(boss) = run.world().enemies.first().map(|boss| boss.body.feet) else { return };
    if distance_xz(boss, view.player().body.feet) < 7.0 {
        let feet = boss + (view.room().center - boss).try_normalize(0.1).unwrap_or(Vec3::x()) * 10.0;
        run.command(&Command::Teleport { feet, yaw: 0.0 }).unwrap();
    }
}

#[track_caller]
fn face_boss_until(run: &mut Run, fire: bool, mut is_done: impl FnMut(&Run) -> bool) {
    for _ in 0..MAX_WAIT {
        if is_done(run) {
            return;
        }
        face_boss(run, 1, fire);
    }
    panic!("what the test waits for did not happen in {MAX_WAIT} ticks");
}

#[track_caller]
fn shoot_until(run: &mut Run, is_done: impl FnMut(&Run) -> bool) {
    face_boss_until(run, true, is_done);
}

fn has_fired(events: &[Event], wanted: SpecialAttackKind) -> bool {
    events.iter().any(|event| matches!(event, Event::SpecialAttackFired { kind, .. } if *kind == wanted))
}

fn leaves_of(tree: &Behavior) -> Vec<&Behavior> {
    match tree.children() {
        Some(children) => children.iter().flat_map(leaves_of).collect(),
        None => vec![tree],
    }
}

/// The ids of the patterns that a boss fires, and the names of its trees' other leaves.
fn skills_of(id: &str) -> BTreeSet<String> {
    let phases = content().enemies[id].phases.iter();
    let leaves = phases.flat_map(|phase| leaves_of(&content().behaviors[&phase.behavior]));
    let name_of = |leaf: &Behavior| match leaf {
        Behavior::Fire(pattern) => pattern.clone(),
        other => other.as_ref().to_owned(),
    };
    leaves.map(name_of).collect()
}

#[test]
fn each_boss_has_its_own_model_and_room_and_cannot_be_hurt_while_it_enters() {
    let mut models = BTreeSet::new();
    let mut rooms = BTreeSet::new();
    for id in BOSSES.concat() {
        let mut run = boss_fight(id);
        face_boss(&mut run, 140, true);
        assert_eq!(enemy_health_lost(&run), [0.0], "{id}");
        assert!(models.insert(&content().enemies[id].prefab), "{id} has another boss's model");
        assert!(rooms.insert(run.first_view().room().scene.clone()), "{id} has another boss's room");
    }
}

#[test]
fn the_first_bosses_all_enter_differently_and_so_do_the_two_of_a_realm() {
    let entrances = BOSSES.map(|pair| pair.map(|id| format!("{:?}", content().enemies[id].entrance)));
    assert_eq!(BTreeSet::from_iter(entrances.iter().map(|[first, _]| first)).len(), BOSSES.len());
    assert!(entrances.iter().all(|[first, second]| first != second), "{entrances:?}");
}

#[test]
fn each_boss_is_a_giant_with_weak_points_and_an_extra_phase_whose_room_changes_with_each_phase() {
    for id in BOSSES.concat() {
        let enemy = &content().enemies[id];
        assert!(enemy.height > 8.0, "{id}");
        assert!(enemy.phases.iter().all(|phase| !phase.weak_points.is_empty()), "{id}");
        assert_eq!(Vec::from_iter(enemy.phases.iter().map(|phase| phase.extra)), [false, false, false, true]);

        let run = boss_fight(id);
        let room = &content().rooms[run.first_view().room().scene.as_ref().unwrap()];
        let solids_in = |phase| {
            let with_solids = room.arena_parts.iter().filter(|part| !part.solids.is_empty());
            Vec::from_iter(with_solids.map(|part| part.stands_in(phase)))
        };
        assert!(solids_in(1) != solids_in(2) && solids_in(2) != solids_in(3), "{id}");
    }
}

#[test]
fn each_boss_has_three_phases_with_many_bullets_and_uses_its_special_attacks() {
    for (id, special_attacks) in [
        ("fenrir", &[SpecialAttackKind::Rush][..]),
        ("jormungandr", &[SpecialAttackKind::Quake]),
        ("fafnir", &[SpecialAttackKind::Lob, SpecialAttackKind::Laser]),
        ("nidhoggr", &[SpecialAttackKind::Rush, SpecialAttackKind::Laser]),
        ("hel", &[SpecialAttackKind::Rush, SpecialAttackKind::Quake]),
        ("hrungnir", &[SpecialAttackKind::Rush, SpecialAttackKind::Quake]),
        ("eikthyrnir", &[SpecialAttackKind::Rush]),
        ("mokkurkalfi", &[SpecialAttackKind::Lob, SpecialAttackKind::Quake, SpecialAttackKind::Rush]),
        ("hrymr", &[SpecialAttackKind::Quake, SpecialAttackKind::Rush]),
        ("garmr", &[SpecialAttackKind::Lob, SpecialAttackKind::Laser]),
    ] {
        let mut run = boss_fight(id);
        let mut events = Vec::new();
        for phase in 0..3 {
            // Shots from where the player stands may all meet a guard, or the room's own cover.
            let share = content().enemies[id].phases[phase].from_health;
            edit_world(&mut run, |world| {
                world.enemies[0].health = world.enemies[0].max_health * (share - 0.01)
            });
            face_boss_until(&mut run, false, |run| boss(run).phase == phase);
            let mut peak_bullets = 0;
            for _second in 0..240 {
                events.extend(watch(&mut run, 60));
                peak_bullets = run.world().projectiles.bullets.len().max(peak_bullets);
            }
            assert!(peak_bullets > 80, "{id} in phase {phase}: {peak_bullets}");
        }
        assert_eq!(run.unwarned_hits(), Some(0), "{id}");
        assert!(special_attacks.iter().all(|&kind| has_fired(&events, kind)), "{id}");
        assert_eq!(events.iter().any(|event| matches!(event, Event::Summoned { .. })), id == "nidhoggr");
    }
}

#[test]
fn fenrir_and_hel_fire_both_at_the_player_and_all_round() {
    for id in ["fenrir", "hel"] {
        let mut run = boss_fight(id);
        // For each volley, the degrees between the player and the bullet that is aimed furthest from them.
        let mut widest_angles = Vec::new();
        for _ in 0..3600 {
            watch(&mut run, 1);
            let towards_player = yaw_of(feet(&run) - boss(&run).body.feet);
            let new_bullets = run.world().projectiles.bullets.iter().filter(|bullet| bullet.age.0 == 1);
            let angles =
                new_bullets.map(|bullet| angle_delta(towards_player, yaw_of(bullet.velocity())).abs());
            widest_angles.extend(angles.reduce(f32::max).map(f32::to_degrees));
        }
        assert!(widest_angles.iter().any(|&degrees| degrees < 10.0), "{id}: {widest_angles:?}");
        assert!(widest_angles.iter().any(|&degrees| degrees >= 170.0), "{id}: {widest_angles:?}");
    }
}

#[test]
fn fenrir_and_hel_split_on_walkable_ground_and_the_fight_goes_on() {
    for id in ["fenrir", "hel"] {
        let mut run = boss_fight(id);
        let mut died_at = Vec3::zeros();
        shoot_until(&mut run, |run| {
            let is_alive = boss(run).kind == id;
            if is_alive {
                died_at = boss(run).body.feet;
            }
            !is_alive
        });
        let kinds: Vec<String> = run.world().enemies.iter().map(|enemy| enemy.kind.clone()).collect();
        assert_eq!(kinds, content().enemies[id].splits_into);
        for enemy in run.world().enemies.iter() {
            assert!(crate::support::floors::is_walkable(run.floor(), enemy.body.feet));
            assert!(distance_xz(enemy.body.feet, died_at) < 8.0);
        }
        assert_eq!(run.world().floor_state.open_exit, None);
        shoot_until(&mut run, |run| run.world().enemies.is_empty());
        assert!(run.world().floor_state.fight.is_none());
    }
}

#[test]
fn jormungandr_and_hel_raise_a_shield_that_takes_damage_until_it_breaks() {
    for id in ["jormungandr", "hel"] {
        let mut run = boss_fight(id);
        shoot_until(&mut run, |run| boss(run).status.shield > 0.0);
        let before = enemy_health_lost(&run);
        let mut shields = vec![boss(&run).status.shield];
        while boss(&run).status.shield > 0.0 {
            assert_eq!(enemy_health_lost(&run), before, "{id}");
            shields.push(boss(&run).status.shield);
            face_boss(&mut run, 1, true);
        }
        shields.dedup();
        assert!(shields.len() > 2 && shields.is_sorted_by(|a, b| a > b), "{id}: {shields:?}");
        assert!(!damage_dealt(&face_boss(&mut run, 180, true), EnemyDamageSource::Shot).is_empty(), "{id}");
    }
}

#[test]
fn jormungandr_and_hel_regenerate_after_a_quake() {
    for id in ["jormungandr", "hel"] {
        let tree = &content().behaviors[&content().enemies[id].phases[1].behavior];
        let regeneration = leaves_of(tree).into_iter().find_map(|leaf| match *leaf {
            Behavior::Regenerate { share, seconds } => Some((share, seconds)),
            _ => None,
        });
        let (share, seconds) = regeneration.expect("the second phase does not regenerate");

        let mut run = boss_fight(id);
        shoot_until(&mut run, |run| boss(run).phase == 1);
        face_boss_until(&mut run, false, |run| has_fired(run.events(), SpecialAttackKind::Quake));
        let before = boss(&run).health_fraction();
        // The quake takes a moment to end before the healing begins.
        let half_of_healing = (seconds * 30.0) as u32;
        watch(&mut run, 30 + half_of_healing);
        assert!(boss(&run).status.healing_timer.is_running(), "{id}");
        watch(&mut run, 80 + half_of_healing);
        assert_eq!(round(boss(&run).health_fraction() - before), round(share), "{id}");
    }
}

#[test]
fn hel_has_every_attack_of_fenrir_and_jormungandr() {
    assert!(skills_of("hel").is_superset(&skills_of("fenrir")));
    assert!(skills_of("hel").is_superset(&skills_of("jormungandr")));
}
