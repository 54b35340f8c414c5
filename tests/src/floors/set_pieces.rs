//! The four set pieces, as their scenes have them.

use crate::support::{
    content, feet,
    fights::{aim_at_enemy, look_north, play_until},
    floors::saga_rooms,
    give, play, saga, shipped_yard_with_tough_hero,
};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_core::{
    math::{Vec3, distance_xz, horizontal, normalize_or_zero},
    seed::Seed,
};
use ashroot_level::{hazard::Hazard, loot::ContainerKind};
use ashroot_sim::{event::Event, input::Input, run::Run};
use std::sync::Arc;

const SET_PIECES: [&str; 4] = ["gauntlet", "swamp_ring", "millrace", "grinder"];
/// The share of running speed at which a gear goes.
const GEAR_PACE: f32 = 1.0 / 3.0;

fn enter(room: &str) -> Run {
    Run::single_room(Arc::new(shipped_yard_with_tough_hero().content), saga(1, "normal"), room).unwrap()
}

/// Walks through places given as x and z, and returns the hits taken.
fn walk(run: &mut Run, places: &[[f32; 2]], pace: f32) -> u32 {
    let before = run.first_view().player().run_stats.hits_taken;
    let start = run.world().now.0;
    for place in places.iter().map(|&[x, z]| Vec3::new(x, 0.0, z)) {
        while distance_xz(feet(run), place) > 0.25 && run.world().now.0 < start + 900 {
            run.tick(&[look_north().moving(normalize_or_zero(horizontal(place - feet(run))) * pace)]);
        }
    }
    run.first_view().player().run_stats.hits_taken - before
}

fn hazards<'a>(run: &'a Run, kind: &'a str) -> impl Iterator<Item = &'a Hazard> {
    run.first_view().room().hazards.iter().filter(move |hazard| hazard.kind == kind)
}

fn kinds(run: &Run) -> Vec<&str> {
    let mut kinds: Vec<_> = run.world().enemies.iter().map(|enemy| enemy.kind.as_str()).collect();
    kinds.sort_unstable();
    kinds
}

/// A run whose player stands before the gate of the millrace.
fn at_the_millrace_gate() -> Run {
    let mut run = enter("millrace");
    walk(&mut run, &[[1.5, 9.5]], 1.0);
    run
}

#[test]
fn every_set_piece_appears_in_saga() {
    for scene in SET_PIECES {
        let mut rooms = (1..=12).flat_map(|seed| (0..5).flat_map(move |depth| saga_rooms(seed, depth)));
        assert!(rooms.any(|room| room.scene.as_deref() == Some(scene)), "{scene}");
    }
}

#[test]
fn the_gauntlet_has_chargers_between_converging_lasers_and_then_shooters() {
    let mut run = enter("gauntlet");
    play_until(&mut run, look_north(), |run| !run.world().enemies.is_empty());
    assert_eq!(kinds(&run), ["charger", "charger", "charger", "laser_patrol", "laser_patrol"]);
    let mut watched = run.clone();
    let gaps = (0..40).map(|_| {
        play(&mut watched, 30, look_north());
        let patrols = watched.world().enemies.iter().filter(|enemy| enemy.kind == "laser_patrol");
        patrols.map(|enemy| enemy.body.feet.z).reduce(|a, b| a - b).unwrap().abs()
    });
    let (least, most) = gaps.fold((f32::MAX, 0.0), |(least, most), gap| (gap.min(least), gap.max(most)));
    assert!(least < 2.0 && most > 12.0, "{least} {most}");
    let mut bot = Bot::new(Skill::Expert, Seed(1));
    while run.world().floor_state.fight.is_none_or(|fight| fight.waves_spawned < 2) {
        assert!(run.world().now.0 < 7200);
        run.tick(&[bot.input(run.first_view())]);
    }
    assert_eq!(kinds(&run).iter().filter(|&&kind| kind == "shooter").count(), 4);
}

#[test]
fn the_gauntlets_spikes_punish_every_corner() {
    let mut content = shipped_yard_with_tough_hero().content;
    content.behaviors.values_mut().for_each(|tree| *tree = Default::default());
    for [x, z] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
        let mut run = Run::single_room(Arc::new(content.clone()), saga(1, "normal"), "gauntlet").unwrap();
        walk(&mut run, &[[0.0, 6.0], [x * 5.5, z * 5.5], [x * 14.0, z * 14.0]], 1.0);
        let before = run.first_view().player().run_stats.hits_taken;
        play(&mut run, 600, look_north());
        assert!(run.first_view().player().run_stats.hits_taken >= before + 2, "{x} {z}: {:?}", feet(&run));
    }
}

#[test]
fn the_laser_of_the_swamp_ring_is_reached_only_through_swamp_or_over_spikes() {
    let mut run = enter("swamp_ring");
    play_until(&mut run, look_north(), |run| !run.world().enemies.is_empty());
    let laser = run.world().enemies.iter().position(|enemy| enemy.kind == "laser").unwrap();
    assert!(distance_xz(run.world().enemies[laser].body.feet, Vec3::zeros()) < 1.0);
    for degrees in 0..360 {
        let point = ashroot_core::math::heading((degrees as f32).to_radians()) * 7.8;
        let mut ground = hazards(&run, "swamp").chain(hazards(&run, "spikes"));
        assert!(ground.any(|hazard| hazard.distance_to(point) < 0.2), "{degrees}");
    }
    let aim = aim_at_enemy(&run, laser);
    assert!(
        play(&mut run, 900, aim).iter().any(|event| matches!(event, Event::SpecialAttackTelegraphed { .. }))
    );
}

#[test]
fn the_gears_of_the_millrace_can_be_followed_but_not_met() {
    let with = [[5.3, 9.5], [5.3, 13.5], [13.5, 13.5], [13.5, 5.3], [9.4, 5.3], [9.4, 7.0]];
    let against = [[5.3, 9.5], [5.3, 5.3], [9.4, 5.3], [9.4, 7.0]];
    let gate = at_the_millrace_gate();
    let unhurt = |way: &[[f32; 2]], pace: f32| {
        let tries = (0..165).step_by(5).filter(|&wait| {
            let mut run = gate.clone();
            play(&mut run, wait, look_north());
            walk(&mut run, &way[..1], 1.0) + walk(&mut run, &way[1..], pace) == 0
        });
        tries.count()
    };
    assert!(unhurt(&with, GEAR_PACE) >= 10, "{}", unhurt(&with, GEAR_PACE));
    assert_eq!([unhurt(&against, GEAR_PACE), unhurt(&against, 1.0)], [0, 0]);
}

#[test]
fn the_chests_of_the_millrace_are_behind_pots() {
    let mut run = at_the_millrace_gate();
    let open = |run: &Run| {
        let containers = run.floor().containers().zip(&run.world().loot.opened);
        containers
            .filter(|((_, container), opened)| container.kind == ContainerKind::Chest && **opened)
            .count()
    };
    walk(&mut run, &[[5.3, 9.5], [5.3, 5.3], [9.4, 5.3], [9.4, 10.0]], 1.0);
    for tick in 0..120 {
        run.tick(&[Input { jump: tick % 2 == 0, ..look_north().moving(Vec3::z()) }]);
    }
    assert_eq!(open(&run), 0);
    give(&mut run, "bomb");
    play(&mut run, 200, Input { use_item: true, ..look_north().looking(0.0, 0.0) });
    walk(&mut run, &[[9.4, 10.0]], 1.0);
    assert_eq!(open(&run), 2);
}

#[test]
fn the_grinder_has_fog_an_edge_of_lava_and_gears_that_turn_both_ways() {
    let run = enter("grinder");
    assert!(
        content().rooms["grinder"].fog_distance.is_some_and(|metres| metres < run.realm().look.fog_distance)
    );
    assert!(hazards(&run, "lava").all(|pool| run.first_view().room().distance_inside(pool.route[0]) < 3.0));
    let turn = |gear: &Hazard| gear.route[0].cross(&gear.route[1]).y > 0.0;
    let lefts = hazards(&run, "gear").filter(|gear| turn(gear)).count();
    assert_eq!([hazards(&run, "lava").count(), lefts, hazards(&run, "gear").count() - lefts], [16, 2, 4]);
}
