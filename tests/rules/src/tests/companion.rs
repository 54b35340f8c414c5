//! The companion that follows the player.

use crate::{
    fixtures,
    support::{Yard, feet, fights::*, floors::saga_run, give, play, player},
};
use ashroot_core::math::{Vec3, distance_xz};
use ashroot_level::loot::Offer;
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    run::Run,
};

fn companion_feet(run: &Run) -> Vec3 {
    player(run).companion.as_ref().unwrap().body.feet
}

#[test]
fn a_companion_is_offered_on_the_modes_companion_floor_and_on_each_below() {
    let run = saga_run(fixtures::content(), 1);
    let pet = Offer::Companion("pet".into());
    let offers =
        run.floors().iter().map(|floor| floor.pedestals().filter(|(_, spawn)| spawn.offer == pet).count());
    assert_eq!(offers.collect::<Vec<_>>(), [0, 1, 1]);
}

#[test]
fn a_companion_follows_round_a_wall_and_stops_near_the_player() {
    let mut run = Yard::new().block([-15.0, 0.0, 2.0], [4.0, 3.0, 3.0]).run();
    give(&mut run, "pet");
    for direction in [Vec3::x(), -Vec3::z(), -Vec3::z(), -Vec3::x()] {
        play(&mut run, 50, look_north().moving(direction));
        assert!(distance_xz(companion_feet(&run), feet(&run)) < 6.0);
    }
    play(&mut run, 150, look_north());
    let stopped_at = companion_feet(&run);
    play(&mut run, 200, look_north().looking(1.0, 0.0));
    assert!(distance_xz(stopped_at, companion_feet(&run)) < 0.01);
    assert!((2.0..5.0).contains(&distance_xz(stopped_at, feet(&run))));
}

#[test]
fn a_companion_attacks_and_heals_at_its_intervals() {
    let mut run =
        enemies_with_behavior(Yard::new(), &[AHEAD], &format!("Sequence([Lob(()), {IDLE}, {IDLE}])"));
    give(&mut run, "pet");
    let events = play(&mut run, 100 * 60, look_north());
    assert!((85..95).contains(&damage_dealt(&events, EnemyDamageSource::Companion).len()));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Healed { .. })).count(), 1);
    assert_eq!(player(&run).health, 16.0);
}
