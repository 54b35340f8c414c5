//! Movement and bullets among the solids of the shipped rooms.

use crate::support::content;
use ashroot_content::Content;
use ashroot_core::seed::Seed;
use ashroot_rules_tests::support::{
    cases,
    checks::{
        assert_fast_step_matches_exact_step, assert_random_movement_stays_in_bounds,
        assert_sight_lines_match_rays,
    },
    classic,
};
use ashroot_sim::run::Run;
use proptest::prelude::*;
use std::sync::Arc;

#[test]
fn no_bullet_passes_a_solid_and_hardly_any_ends_early() {
    for room in ["colonnade", "glade", "arena"] {
        let run = Run::single_room(content().clone(), classic(1, "normal"), room).unwrap();
        assert_fast_step_matches_exact_step(&run);
    }
}

#[test]
fn shared_lines_of_sight_agree_with_a_ray_for_each() {
    for room in ["colonnade", "glade", "arena"] {
        assert_sight_lines_match_rays(
            &Run::single_room(content().clone(), classic(1, "normal"), room).unwrap(),
        );
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn random_movement_never_gets_the_player_into_a_solid_or_out_of_a_room(seed: u64, index in 0..content().rooms.len()) {
        let room = content().rooms.keys().nth(index).unwrap();
        let mut with_tough_hero = Content::clone(content());
        with_tough_hero.heroes.get_mut("tyr").unwrap().health = 10_000.0;
        let run = Run::single_room(Arc::new(with_tough_hero), classic(seed, "easy"), room).unwrap();
        assert_random_movement_stays_in_bounds(run, Seed(seed));
    }
}
