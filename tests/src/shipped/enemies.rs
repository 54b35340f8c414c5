//! The shipped enemies and elites.

use super::shipped_yard;
use crate::support::content;
use ashroot_bot::bot::{Bot, Skill};
use ashroot_core::seed::Seed;
use ashroot_rules_tests::support::{
    cases, checks::assert_enemies_do_not_overlap, classic, fights::*, play, player, run_console_line,
};
use ashroot_sim::{event::Event, input::Input, run::Run};
use proptest::prelude::*;
use std::collections::BTreeSet;

/// A run with one idle enemy that has 1000 health. `elite` may be empty.
fn idle_elite(elite: &str) -> Run {
    let mut run = shipped_yard().enemies(&[], IDLE).run();
    run_console_line(&mut run, &format!("spawn test 1 {elite}")).unwrap();
    run
}

fn watch_for_ten_seconds(mut run: Run) -> Vec<Event> {
    let aim = aim_at_enemy(&run, 0);
    play(&mut run, 600, aim)
}

#[test]
fn each_enemy_of_a_realm_hurts_a_player_who_stands_still_and_never_without_a_warning() {
    let choices = content().realms.values().flat_map(|realm| &realm.enemies);
    let kinds: BTreeSet<&String> = choices.map(|choice| &choice.name).collect();
    assert!(kinds.len() >= 16);
    for kind in kinds {
        let mut run = shipped_yard().run();
        spawn(&mut run, kind, &[[0.5, -4.5]]);
        play(&mut run, 1800, look_north());
        assert!(player(&run).run_stats.hits_taken > 0, "{kind}");
        assert_eq!(run.unwarned_hits(), Some(0), "{kind}");
    }
}

#[test]
fn giant_elites_are_tougher_and_taller_and_swift_ones_are_faster() {
    let [plain, giant, swift] =
        ["", "giant", "swift"].map(|elite| idle_elite(elite).world().enemies[0].clone());
    assert!(giant.max_health > plain.max_health);
    assert!(giant.body.shape.height > plain.body.shape.height);
    assert!(swift.speed > plain.speed);
}

#[test]
fn warded_elites_raise_a_shield_stinging_ones_attack_and_undying_ones_heal() {
    let warded = watch_for_ten_seconds(idle_elite("warded"));
    assert!(warded.iter().any(|event| matches!(event, Event::EnemyShielded { .. })));
    assert!(!damage_taken(&watch_for_ten_seconds(idle_elite("stinging"))).is_empty());

    let mut run = shipped_yard().run();
    run_console_line(&mut run, "spawn bomber 1 undying").unwrap();
    let has_healed = |run: &Run| run.events().iter().any(|event| matches!(event, Event::EnemyHealed { .. }));
    steer_until(&mut run, |run| Input { fire: true, ..aim_at_enemy(run, 0) }, has_healed);
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn enemies_keep_out_of_each_other_and_of_walls(seed: u64, index in 0..content().room_lists["ruins"].combat.len()) {
        let room = &content().room_lists["ruins"].combat[index].name;
        let mut run = Run::single_room(content().clone(), classic(seed, "hard"), room).unwrap();
        let mut bot = Bot::new(Skill::Expert, Seed(seed));
        for _ in 0..1800 {
            run.tick(&[Input { fire: false, ..bot.input(run.first_view()) }]);
            assert_enemies_do_not_overlap(&run);
        }
    }
}
