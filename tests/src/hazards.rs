//! What each hazard does, and that none hurts unshown.

use crate::rig::{Yard, feet, give, play};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::HazardMarker;
use ashroot_core::{
    ids::PlayerId,
    math::{Vec3, distance_xz},
    seed::Seed,
};
use ashroot_sim::{event::Event, input::Input, run::Run};
use std::f32::consts::PI;

/// A hazard on the player's way north, with waypoints given as x and z.
fn yard(name: &str, z: f32, scale: f32, waypoints: &[[f32; 2]]) -> Run {
    let waypoints = waypoints.iter().map(|&[x, z]| Vec3::new(x, 0.0, z)).collect();
    let mark = HazardMarker {
        name: name.into(),
        position: Vec3::new(0.5, 0.0, z),
        scale,
        waypoints,
        ..HazardMarker::default()
    };
    Yard::new().room(|room| room.hazards.push(mark)).run()
}

fn north(yaw: f32) -> Input {
    Input::default().looking(yaw, 0.0).moving(-Vec3::z())
}

fn walk_until(run: &mut Run, z: f32) {
    while feet(run).z > z {
        run.tick(&[north(PI)]);
    }
}

/// The ticks, of some spent standing, in which the player is hurt.
fn hurts(run: &mut Run, ticks: u32) -> Vec<u32> {
    (0..ticks)
        .filter(|_| play(run, 1, Input::default()).iter().any(|event| matches!(event, Event::Hurt { .. })))
        .collect()
}

#[test]
fn swamp_slows_running() {
    let mut run = yard("swamp", -2.0, 3.0, &[]);
    walk_until(&mut run, 3.0);
    let from = feet(&run);
    play(&mut run, 60, north(PI));
    assert!((distance_xz(from, feet(&run)) - 9.0 * 0.6).abs() < 0.05);
}

#[test]
fn lava_burns_once_a_second_and_can_be_jumped() {
    let mut run = yard("lava", 0.0, 1.0, &[]);
    let mut jumper = run.clone();
    walk_until(&mut run, 1.0);
    let burns = hurts(&mut run, 200);
    assert!(burns.len() >= 3 && burns.windows(2).all(|pair| pair[1] - pair[0] == 60), "{burns:?}");
    walk_until(&mut jumper, 2.8);
    play(&mut jumper, 60, Input { jump: true, ..north(PI) });
    assert_eq!((jumper.first_view().player().run_stats.hits, run.unwarned_hits()), (0, 0));
    assert!(feet(&jumper).z < -3.0);
}

#[test]
fn spikes_hurt_only_once_they_have_risen() {
    let mut run = yard("spikes", 0.0, 1.0, &[]);
    walk_until(&mut run, 0.9);
    let (began, mut hit_at) = (run.world().now.0, hurts(&mut run, 540));
    hit_at.iter_mut().for_each(|tick| *tick = (*tick + began) % 180);
    // They are down for two seconds in three.
    assert!(hit_at.len() >= 3 && hit_at.iter().all(|&tick| !(6..120).contains(&tick)), "{hit_at:?}");
}

#[test]
fn a_gear_patrols_and_is_on_the_ring_before_it_strikes_from_behind() {
    let mut run = yard("gear", -6.0, 1.0, &[[0.5, 10.0]]);
    let mut marked = 0;
    while run.first_view().player().run_stats.hits == 0 {
        run.tick(&[Input::default()]);
        marked += run.first_view().player().ring.threats().filter(|threat| threat.will_hit).count();
        assert!(run.world().now.0 < 600);
    }
    assert!(
        marked >= 24 && run.unwarned_hits() == 0 && run.first_view().player().run_stats.forgiven_hits == 0
    );
}

#[test]
fn backing_into_fire_is_warned_of_and_appearing_in_it_is_forgiven_for_a_moment() {
    let mut backing = yard("fire", 0.0, 1.0, &[]);
    play(&mut backing, 70, north(0.0));
    assert_eq!(
        (
            backing.first_view().player().run_stats.hits,
            backing.first_view().player().run_stats.forgiven_hits,
            backing.unwarned_hits()
        ),
        (1, 0, 0)
    );
    let mut standing = yard("fire", 8.5, 1.0, &[]);
    let burns = hurts(&mut standing, 60);
    assert_eq!(
        (burns, standing.first_view().player().run_stats.forgiven_hits, standing.unwarned_hits()),
        (vec![24], 1, 0)
    );
}

#[test]
fn a_launch_tile_throws_the_player_up_and_the_way_it_faces() {
    let mut run = yard("launch", 0.0, 1.0, &[]);
    while !run.events().contains(&Event::Launched { player: PlayerId::FIRST }) {
        run.tick(&[north(PI)]);
    }
    let flight: Vec<Vec3> = (0..40).map(|_| (run.tick(&[Input::default()]), feet(&run)).1).collect();
    assert!((flight.iter().map(|at| at.y).fold(0.0, f32::max) - 3.2).abs() < 0.05 && flight[39].z > 5.0);
}

#[test]
fn a_snare_scatters_what_is_carried_and_it_can_be_gathered_again() {
    let mut run = yard("snare", 0.0, 1.0, &[]);
    give(&mut run, "key bomb rune");
    let carried = run.first_view().player().inventory.clone();
    walk_until(&mut run, 0.5);
    assert_eq!(
        (&run.first_view().player().inventory, run.world().loot.pickups.len()),
        (&Default::default(), 3)
    );
    assert!(
        run.world()
            .loot
            .pickups
            .iter()
            .all(|pickup| (2.0..8.0).contains(&distance_xz(pickup.position, feet(&run))))
    );
    let mut bot = Bot::new(Skill::Expert, run.setup().seed);
    for _ in 0..1200 {
        if !run.world().loot.pickups.is_empty() {
            run.tick(&[bot.input(run.first_view())]);
        }
    }
    assert_eq!(run.first_view().player().inventory, carried);
}

#[test]
fn the_bot_walks_round_a_launch_tile_that_only_the_foot_of_its_screen_shows() {
    let mark = HazardMarker {
        name: "launch".into(),
        position: Vec3::new(0.5, 0.0, 5.2),
        scale: 1.0,
        ..HazardMarker::default()
    };
    let yard = Yard::new().room(|room| {
        room.hazards.push(mark);
        room.loot.push(Vec3::new(0.5, 0.0, -8.5));
    });
    let (mut run, mut bot) = (yard.run(), Bot::new(Skill::Expert, Seed(1)));
    while feet(&run).z > 0.0 {
        run.tick(&[bot.input(run.first_view())]);
        assert!(
            !run.events().contains(&Event::Launched { player: PlayerId::FIRST }) && run.world().now.0 < 600
        );
    }
}
