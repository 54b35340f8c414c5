//! The fairness rule, over whole runs of the shipped game.

use crate::support::{content, saga};
use ashroot_bot::{
    bot::{Bot, Skill},
    way_out::WayOutCount,
};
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
    assert!(hits > 20 && forgiven * 50 < hits + forgiven, "{forgiven} forgiven beside {hits} hits");
}

#[test]
fn in_a_saga_few_bullets_are_padding_or_hide_the_target_and_nearly_every_moment_has_a_way_out() {
    let mut run = Run::new(content().clone(), saga(1, "normal")).unwrap().with_audit();
    let mut bot = Bot::new(Skill::Expert, Seed(1));
    let mut count = WayOutCount::default();
    while bot.can_continue(&run) {
        run.tick(&[bot.input(run.first_view())]);
        count.observe(&run);
    }
    let readability = run.audit().unwrap().readability;
    assert!(readability.harmless_share() < 0.1 && readability.hidden_share() < 0.1, "{readability:?}");
    assert!(
        count.moments > 200 && count.ways_out * 100 >= count.moments * 97,
        "{} of {}",
        count.ways_out,
        count.moments
    );
    assert!(count.cornered_at.len() <= 1, "{:?}", count.cornered_at);
}
