//! Ratatoskr.

use crate::rig::{Yard, content, feet, fights::*, give, play, saga};
use ashroot_core::math::{Vec3, distance_xz};
use ashroot_level::loot::Offer;
use ashroot_sim::{
    event::{DamageSource, Event},
    run::Run,
};

fn seat(run: &Run) -> Vec3 {
    run.first_view().player().companion.as_ref().unwrap().body.feet
}

#[test]
fn he_waits_on_the_second_floor_and_on_each_below() {
    let run = Run::new(content().clone(), saga(1, "normal")).unwrap();
    let found = run.floors().iter().map(|floor| {
        floor.pedestals().filter(|(_, offer)| offer.offer == Offer::Companion("ratatoskr".into())).count()
    });
    assert_eq!(found.collect::<Vec<_>>(), [0, 1, 1, 1, 1]);
}

#[test]
fn he_follows_round_a_wall_and_settles_where_the_player_stops() {
    let mut run = Yard::new().block([-15.0, 0.0, 2.0], [4.0, 3.0, 3.0]).run();
    give(&mut run, "ratatoskr");
    for way in [Vec3::x(), -Vec3::z(), -Vec3::z(), -Vec3::x()] {
        play(&mut run, 50, north().moving(way));
        assert!(distance_xz(seat(&run), feet(&run)) < 6.0);
    }
    play(&mut run, 150, north());
    let settled = seat(&run);
    play(&mut run, 200, north().looking(1.0, 0.0));
    assert!(
        distance_xz(settled, seat(&run)) < 0.01 && (2.0..5.0).contains(&distance_xz(settled, feet(&run)))
    );
}

#[test]
fn he_attacks_and_now_and_then_heals() {
    let mut run = against(Yard::new(), &[AHEAD], &format!("Sequence([Lob(()), {IDLE}, {IDLE}])"));
    give(&mut run, "ratatoskr");
    let events = play(&mut run, 100 * 60, north());
    assert!((85..95).contains(&wounds(&events, DamageSource::Companion).len()));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Healed { .. })).count(), 1);
    assert_eq!(run.first_view().player().health, 16.0);
}
