//! What each kind of hazard does, and that none hurts without a warning.

use crate::support::{Yard, feet, fights::*, give, play, player};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::HazardMarker;
use ashroot_core::{
    ids::PlayerId,
    math::{Vec3, distance_xz},
    seed::Seed,
};
use ashroot_sim::{event::Event, input::Input, run::Run, world::Inventory};

const LAUNCHED: Event = Event::Launched { player: PlayerId::FIRST };

/// A hazard on the line that runs north from the player.
pub(super) fn marker(id: &str, z: f32) -> HazardMarker {
    HazardMarker { name: id.into(), position: Vec3::new(0.5, 0.0, z), scale: 1.0, ..HazardMarker::default() }
}

fn run_with(marker: HazardMarker) -> Run {
    Yard::new().room(|room| room.hazards.push(marker)).run()
}

fn run_north_to(run: &mut Run, z: f32) {
    play_until(run, run_north(), |run| feet(run).z <= z);
}

/// Stands still for `ticks`, and returns those in which the player is hurt.
fn ticks_hurt(run: &mut Run, ticks: u32) -> Vec<u32> {
    ticks_with_event(run, ticks, Input::default(), |event| matches!(event, Event::PlayerHurt { .. }))
}

#[test]
fn a_swamp_slows_running() {
    let mut run = run_with(HazardMarker { scale: 3.0, ..marker("swamp", -2.0) });
    run_north_to(&mut run, 3.0);
    let start = feet(&run);
    play(&mut run, 60, run_north());
    assert!((distance_xz(start, feet(&run)) - 9.0 * 0.6).abs() < 0.05);
}

#[test]
fn lava_burns_once_a_second() {
    let mut run = run_with(marker("lava", 0.0));
    run_north_to(&mut run, 1.0);
    let burns = ticks_hurt(&mut run, 200);
    assert!(burns.len() >= 3 && burns.windows(2).all(|pair| pair[1] - pair[0] == 60), "{burns:?}");
    assert_eq!(run.unwarned_hits(), Some(0));
}

#[test]
fn a_jump_clears_lava() {
    let mut run = run_with(marker("lava", 0.0));
    run_north_to(&mut run, 2.8);
    play(&mut run, 60, Input { jump: true, ..run_north() });
    assert_eq!(player(&run).run_stats.hits_taken, 0);
    assert!(feet(&run).z < -3.0);
}

#[test]
fn spikes_hurt_only_once_they_have_risen() {
    let mut run = run_with(marker("spikes", 0.0));
    run_north_to(&mut run, 0.9);
    let start = run.world().now.0;
    // They are down for the first two seconds of every three.
    let ticks_into_cycle: Vec<u32> =
        ticks_hurt(&mut run, 540).iter().map(|tick| (start + tick) % 180).collect();
    assert!(ticks_into_cycle.len() >= 3, "{ticks_into_cycle:?}");
    assert!(ticks_into_cycle.iter().all(|tick| !(6..120).contains(tick)), "{ticks_into_cycle:?}");
}

#[test]
fn a_patrolling_hazard_is_on_the_ring_before_it_strikes_from_behind() {
    let mut run =
        run_with(HazardMarker { waypoints: vec![Vec3::new(0.5, 0.0, 10.0)], ..marker("patrol", -6.0) });
    let mut marks = 0;
    let look_away = |run: &Run| {
        marks += player(run).ring.threats().filter(|mark| mark.will_hit).count();
        Input::default()
    };
    steer_until(&mut run, look_away, |run| player(run).run_stats.hits_taken > 0);
    assert!(run.world().now.0 < 600);
    assert!(marks >= 24, "{marks}");
    assert_eq!(run.unwarned_hits(), Some(0));
    assert_eq!(player(&run).run_stats.forgiven_hits, 0);
}

#[test]
fn a_player_who_backs_into_fire_is_warned_in_time() {
    let mut run = run_with(marker("fire", 0.0));
    play(&mut run, 70, Input::default().moving(-Vec3::z()));
    assert_eq!(player(&run).run_stats.hits_taken, 1);
    assert_eq!(player(&run).run_stats.forgiven_hits, 0);
    assert_eq!(run.unwarned_hits(), Some(0));
}

#[test]
fn a_player_who_appears_in_fire_is_not_hurt_until_warned() {
    let mut run = run_with(marker("fire", 8.5));
    assert_eq!(ticks_hurt(&mut run, 60), [24]);
    assert_eq!(player(&run).run_stats.forgiven_hits, 1);
    assert_eq!(run.unwarned_hits(), Some(0));
}

#[test]
fn a_launch_tile_throws_the_player_up_and_the_way_it_faces() {
    let mut run = run_with(marker("launch", 0.0));
    play_until(&mut run, run_north(), |run| run.events().contains(&LAUNCHED));
    let mut peak = 0.0_f32;
    for _ in 0..40 {
        run.tick(&[Input::default()]);
        peak = peak.max(feet(&run).y);
    }
    assert!((peak - 3.2).abs() < 0.05, "{peak}");
    assert!(feet(&run).z > 5.0);
}

#[test]
fn a_snare_scatters_the_inventory_and_it_can_be_picked_up_again() {
    let mut run = run_with(marker("snare", 0.0));
    give(&mut run, "key bomb rune");
    let carried = player(&run).inventory.clone();
    run_north_to(&mut run, 0.5);
    assert_eq!(player(&run).inventory, Inventory::default());
    let pickups = &run.world().loot.pickups;
    assert_eq!(pickups.len(), 3);
    assert!(pickups.iter().all(|pickup| (2.0..8.0).contains(&distance_xz(pickup.position, feet(&run)))));

    let deadline = run.world().now.0 + 1200;
    let mut bot = Bot::new(Skill::Expert, run.setup().seed);
    steer_until(&mut run, |run| bot.input(run.first_view()), |run| run.world().loot.pickups.is_empty());
    assert!(run.world().now.0 <= deadline);
    assert_eq!(player(&run).inventory, carried);
}

#[test]
fn the_bot_walks_round_a_launch_tile_at_the_bottom_edge_of_its_view() {
    let yard = Yard::new().room(|room| {
        room.hazards.push(marker("launch", 5.2));
        room.loot.push(Vec3::new(0.5, 0.0, -8.5));
    });
    let mut run = yard.run();
    let mut bot = Bot::new(Skill::Expert, Seed(1));
    let events = steer_until(&mut run, |run| bot.input(run.first_view()), |run| feet(run).z <= 0.0);
    assert!(!events.contains(&LAUNCHED));
    assert!(run.world().now.0 < 600);
}

#[test]
fn an_updraft_carries_the_player_to_its_top_and_holds_them_there() {
    let mut run = run_with(marker("updraft", 0.0));
    run_north_to(&mut run, 1.0);
    play(&mut run, 150, look_north());
    for _ in 0..60 {
        play(&mut run, 1, look_north());
        assert!((5.0..7.0).contains(&feet(&run).y), "{}", feet(&run));
    }
    let events = play(&mut run, 90, run_north());
    assert!(feet(&run).y == 0.0 && damage_taken(&events).is_empty());
}
