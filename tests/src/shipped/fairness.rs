//! The fairness rule, over whole runs of the shipped game.

use crate::support::content;
use ashroot_bot::bot::{Bot, Skill};
use ashroot_core::{seed::Seed, time::Ticks};
use ashroot_rules_tests::support::{classic, player};
use ashroot_sim::run::Run;

#[test]
fn in_whole_runs_no_hit_comes_without_a_warning_and_few_are_forgiven() {
    let mut hits = 0;
    let mut forgiven = 0;
    for (seed, skill) in (1..).zip([Skill::Novice, Skill::Average, Skill::Expert].repeat(2)) {
        let mut run = Run::new(content().clone(), classic(seed, "hard")).unwrap().with_audit();
        let mut bot = Bot::new(skill, Seed(seed));
        bot.play(&mut run, Ticks::from_seconds(2.0 * 3600.0));
        assert!(!bot.can_continue(&run), "the run of seed {seed} is not over after two hours");
        assert_eq!(run.unwarned_hits(), Some(0));
        hits += player(&run).run_stats.hits_taken;
        forgiven += player(&run).run_stats.forgiven_hits;
    }
    assert!(hits > 20 && forgiven * 20 < hits + forgiven, "{forgiven} forgiven beside {hits} hits");
}
