//! Behavior trees, and how enemies move.

use crate::support::{
    Yard, checks::assert_enemies_do_not_overlap, edit_world, feet, fights::*, play, player,
};
use ashroot_core::math::{Vec3, distance_xz};
use ashroot_sim::{event::Event, input::Input};

/// The letters of the patterns that a tree fires in `seconds`, with the player 13 m away. In the tree, `<A>`, `<B>`
/// and `<C>` each stand for firing a pattern, which takes 0.75 s.
fn patterns_fired(tree: &str, seconds: u32) -> String {
    patterns_fired_in(Yard::new(), tree, seconds)
}

fn patterns_fired_in(mut yard: Yard, tree: &str, seconds: u32) -> String {
    let mut tree = tree.to_owned();
    yard = yard.pattern("bullets: (min: 1, max: 1), lifetime: 0.1");
    for letter in ["A", "B", "C"] {
        let pattern = yard.content.patterns["test"].clone();
        yard.content.patterns.insert(letter.into(), pattern);
        tree = tree.replace(&format!("<{letter}>"), &format!("Fire(\"{letter}\")"));
    }
    let mut run = yard.enemies(&[[0.5, -4.5]], &tree).run();
    play(&mut run, 1, Input::default());
    let ticks = run.world().enemies[0].wake_timer.0 + seconds * 60;
    let pattern_of = |event: Event| match event {
        Event::Volley { pattern, .. } => Some(pattern),
        _ => None,
    };
    play(&mut run, ticks, Input::default()).into_iter().filter_map(pattern_of).collect()
}

/// Where an enemy is after each of 14 seconds, and where the player stands.
fn path_and_player(yard: Yard, start: [f32; 2], tree: &str) -> (Vec<Vec3>, Vec3) {
    let mut run = yard.enemies(&[start], tree).run();
    let mut path = Vec::new();
    for _ in 0..14 {
        play(&mut run, 60, Input::default());
        path.push(run.world().enemies[0].body.feet);
    }
    (path, feet(&run))
}

#[test]
fn a_sequence_runs_in_order_and_stops_at_a_failure() {
    assert_eq!(patterns_fired("Sequence([<A>, <B>, <C>])", 4), "ABCAB");
    assert_eq!(patterns_fired("Sequence([<A>, PlayerWithin(1), <C>])", 4), "AAAAA");
}

#[test]
fn a_selector_takes_the_first_child_that_succeeds() {
    let by_distance = "Selector([Sequence([PlayerWithin(12), <A>]), Sequence([PlayerBeyond(12), <B>]), <C>])";
    assert_eq!(patterns_fired(by_distance, 2), "BB");
    assert_eq!(patterns_fired("Selector([Sequence([HealthBelow(0.5), <A>]), <C>])", 1), "C");
}

#[test]
fn sight_is_blocked_by_solids() {
    let tree = "Selector([Sequence([CanSeePlayer, <A>]), <B>])";
    assert_eq!(patterns_fired(tree, 1), "A");
    assert_eq!(patterns_fired_in(Yard::new().block([-2.0, 0.0, 0.0], [2.0, 3.0, 1.0]), tree, 1), "B");
}

#[test]
fn a_random_choice_uses_every_child_and_never_one_twice_in_a_row() {
    let fired = patterns_fired("Random([<A>, <B>, <C>])", 20);
    for letter in ["A", "B", "C"] {
        assert!(fired.contains(letter) && !fired.contains(&letter.repeat(2)), "{fired}");
    }
}

#[test]
fn parallel_children_run_together_until_the_first_ends() {
    assert_eq!(patterns_fired("Sequence([Parallel([Wait((min: 2, max: 2)), <A>]), <B>])", 3), "AAB");
}

#[test]
fn repeat_cooldown_and_wait_keep_their_counts_and_times() {
    assert_eq!(
        patterns_fired("Sequence([Repeat(times: (min: 3, max: 3), children: [<A>]), <B>])", 4),
        "AAABA"
    );
    assert_eq!(
        patterns_fired("Selector([Cooldown(seconds: (min: 2, max: 2), children: [<A>]), <B>])", 4),
        "ABBBA"
    );
    assert_eq!(patterns_fired("Sequence([Wait((min: 1, max: 1)), <A>])", 4), "AA");
}

#[test]
fn approach_finds_its_way_out_of_a_dead_end() {
    let dead_end = Yard::new()
        .block([-6.0, 0.0, 0.0], [7.0, 3.0, 1.0])
        .block([-6.0, 0.0, -7.0], [-5.0, 3.0, 0.0])
        .block([6.0, 0.0, -7.0], [7.0, 3.0, 0.0]);
    let (path, target) =
        path_and_player(dead_end, [0.5, -2.5], "Approach(within: 3, seconds: (min: 60, max: 60))");
    assert!((2.0..3.1).contains(&distance_xz(path[13], target)), "{path:?}");
}

#[test]
fn keep_distance_backs_off_and_closes_in() {
    let tree = "KeepDistance(metres: (min: 9, max: 12), seconds: (min: 9, max: 9))";
    for start in [[0.5, 5.5], [0.5, -12.5]] {
        let (path, target) = path_and_player(Yard::new(), start, tree);
        assert!((8.9..12.1).contains(&distance_xz(path[13], target)), "{path:?}");
    }
}

#[test]
fn strafe_circles_the_player() {
    let (path, target) = path_and_player(Yard::new(), [0.5, 3.5], "Strafe((min: 60, max: 60))");
    assert!(distance_xz(path[2], path[3]) > 2.0, "{path:?}");
    assert!((distance_xz(path[3], target) - 5.0).abs() < 1.5, "{path:?}");
}

#[test]
fn wander_keeps_an_enemy_moving() {
    let (path, _) = path_and_player(Yard::new(), [0.5, -4.5], "Wander((min: 2, max: 3))");
    let length: f32 = path.windows(2).map(|pair| distance_xz(pair[0], pair[1])).sum();
    assert!(length > 20.0, "{path:?}");
}

#[test]
fn enemies_crowding_through_one_gap_all_arrive_and_never_overlap() {
    let yard =
        Yard::new().block([-15.0, 0.0, 0.0], [-1.0, 3.0, 1.0]).block([2.0, 0.0, 0.0], [15.0, 3.0, 1.0]);
    let positions = [-6.5, -3.5, 0.5, 3.5, 6.5].map(|x| [x, -5.5]);
    let mut run = yard.enemies(&positions, "Approach(within: 2, seconds: (min: 60, max: 60))").run();
    for _ in 0..900 {
        run.tick(&[Input::default()]);
        assert_enemies_do_not_overlap(&run);
    }
    assert!(run.world().enemies.iter().all(|enemy| enemy.body.feet.z > 1.0));
}

#[test]
fn an_enemy_does_nothing_in_the_tick_in_which_it_is_killed() {
    let is_action = |event: &Event| {
        matches!(
            event,
            Event::EnemyHealed { .. } | Event::Summoned { .. } | Event::SpecialAttackTelegraphed { .. }
        )
    };
    for tree in ["Regenerate(share: 0.5, seconds: 0.1)", r#"Summon(enemy: "dummy", count: 1)"#, "Lob(())"] {
        let mut yard = Yard::new();
        // A minion that was summoned earlier must survive the sword.
        yard.content.enemies.get_mut("dummy").unwrap().health = 1000.0;
        let start = enemies_with_behavior(yard, &[[0.5, 6.5]], tree);
        let victim = start.world().enemies[0].id;
        // The sword strikes in each tick in turn, so one of them is the tick in which the enemy would act.
        for delay in 0..90 {
            let mut run = start.clone();
            play(&mut run, delay, look_north());
            edit_world(&mut run, |world| world.enemies[0].health = 0.01);
            let events = play(&mut run, 1, Input { sword: true, ..look_north() });
            let is_hurt =
                events.iter().any(|event| matches!(event, Event::EnemyHurt { id, .. } if *id == victim));
            assert!(is_hurt || delay == 0, "{tree} after {delay} ticks");
            if is_hurt {
                assert!(!events.iter().any(is_action), "{tree} after {delay} ticks: {events:?}");
                assert_eq!(player(&run).run_stats.kills, 1, "{tree} after {delay} ticks");
            }
        }
    }
}
