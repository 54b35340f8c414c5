//! A bough grows differently on each floor, and can always be walked.

use crate::support::{Yard, cases, feet, fights::*, teleport};
use ashroot_content::BoughMarker;
use ashroot_core::math::{Vec3, distance_xz, horizontal};
use ashroot_level::trees::{Bough, bough_error};
use ashroot_sim::run::Run;
use proptest::prelude::*;

const TARGETS: [Vec3; 2] = [Vec3::new(-8.0, 4.0, -9.5), Vec3::new(8.0, 4.0, -9.5)];

fn marker() -> BoughMarker {
    let start = Vec3::new(4.0, 0.0, 8.0);
    BoughMarker { start, targets: TARGETS.into(), width: BoughMarker::DEFAULT_WIDTH, styles: Vec::new() }
}

/// A gallery along the north wall, which only the bough leads to.
fn run(seed: u64) -> Run {
    Yard::new()
        .block([-15.0, 0.0, -15.0], [15.0, 4.0, -9.0])
        .room(|room| room.boughs.push(marker()))
        .run_seeded(seed)
}

fn bough(run: &Run) -> Bough {
    run.floor().rooms[0].boughs[0].clone()
}

#[test]
fn a_seed_gives_one_bough_and_other_seeds_give_other_bends_and_targets() {
    assert_eq!(bough(&run(1)), bough(&run(1)));
    let spines: Vec<Vec<Vec3>> = (0..8).map(|seed| bough(&run(seed)).spine).collect();
    assert!((1..spines.len()).all(|index| !spines[..index].contains(&spines[index])));
    for target in TARGETS {
        assert!(spines.iter().any(|spine| distance_xz(spine[spine.len() - 1], target) < 0.1));
    }
}

#[test]
fn a_bough_that_is_too_steep_says_how_long_it_must_be() {
    let error = bough_error(&marker(), marker().start + Vec3::new(6.0, 5.5, 0.0)).unwrap();
    assert!(error.contains("too steep") && error.contains("10.0 m long"), "{error}");
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn a_player_can_walk_up_a_bough_without_jumping(seed: u64) {
        let mut run = run(seed);
        let spine = bough(&run).spine;
        teleport(&mut run, (marker().start + horizontal(spine[0] - spine[1])).into());
        for &joint in &spine {
            let walk = |run: &Run| look_north().moving(horizontal(joint - feet(run)).normalize());
            steer_until(&mut run, walk, |run| distance_xz(feet(run), joint) < 0.4);
            prop_assert!((feet(&run).y - joint.y).abs() < 0.6);
        }
        prop_assert!(run.floor().nav_grid.ground_at(Vec3::new(0.5, 4.0, -12.5)).unwrap().is_walkable());
    }
}
