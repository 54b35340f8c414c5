//! Behaviour trees, and how enemies get about.

use crate::rig::{Yard, aim_at, cases, classic, content, feet, play};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::Phase;
use ashroot_core::{
    math::{Vec3, distance_xz},
    seed::Seed,
};
use ashroot_level::space::Cylinder;
use ashroot_sim::{event::Event, input::Input, run::Run};
use proptest::prelude::*;

/// The letters of the patterns that a tree fires in `seconds`. In the tree, `<A>` to `<C>` stand for
/// firing one, which takes 0.75 s, and `<W>` for waiting a second. The player is 13 m away.
fn fires(tree: &str, seconds: u32) -> String {
    fires_in(Yard::new(), tree, seconds)
}

fn fires_in(mut yard: Yard, tree: &str, seconds: u32) -> String {
    let mut tree = tree.replace("<W>", "Wait((min: 1, max: 1))");
    for (letter, damage) in [("A", 1), ("B", 2), ("C", 3)] {
        yard = yard.pattern(&format!("bullets: (min: 1, max: 1), lifetime: 0.1, damage: {damage}"));
        let pattern = yard.content.patterns["test"].clone();
        yard.content.patterns.insert(letter.into(), pattern);
        tree = tree.replace(&format!("<{letter}>"), &format!("Fire(\"{letter}\")"));
    }
    let (mut run, mut letters) = (yard.enemies(&[[0.5, -4.5]], &tree).run(), String::new());
    play(&mut run, 1, Input::default());
    for _ in 0..run.world().enemies[0].wake_timer.0 + seconds * 60 {
        run.tick(&[Input::default()]);
        letters.extend(
            run.world()
                .projectiles
                .bullets
                .iter()
                .filter(|bullet| bullet.age.0 == 1)
                .map(|bullet| char::from(b'@' + bullet.damage as u8)),
        );
    }
    letters
}

/// Where an enemy is after each of 14 seconds, and where the player stands.
fn walks(yard: Yard, from: [f32; 2], tree: &str) -> (Vec<Vec3>, Vec3) {
    let mut run = yard.enemies(&[from], tree).run();
    let second = |_| {
        play(&mut run, 60, Input::default());
        run.world().enemies[0].body.feet
    };
    ((0..14).map(second).collect(), feet(&run))
}

fn assert_apart_and_free(run: &Run) {
    let enemies = &run.world().enemies;
    for (index, a) in enemies.iter().enumerate() {
        assert!(
            Cylinder { radius: a.body.shape.radius - 0.01, ..a.body.shape }
                .fits(run.collision(), a.body.feet),
            "{} is in a solid",
            a.kind
        );
        for b in &enemies[..index] {
            assert!(
                distance_xz(a.body.feet, b.body.feet) >= a.body.shape.radius + b.body.shape.radius - 1e-3
            );
        }
    }
}

#[test]
fn a_sequence_runs_in_order_and_stops_at_a_failure() {
    assert_eq!(fires("Sequence([<A>, <B>, <C>])", 4), "ABCAB");
    assert_eq!(fires("Sequence([<A>, PlayerWithin(1), <C>])", 4), "AAAAA");
}

#[test]
fn a_selector_takes_the_first_child_that_succeeds() {
    assert_eq!(
        fires("Selector([Sequence([PlayerWithin(12), <A>]), Sequence([PlayerBeyond(12), <B>]), <C>])", 2),
        "BB"
    );
    assert_eq!(fires("Selector([Sequence([HealthBelow(0.5), <A>]), <C>])", 1), "C");
}

#[test]
fn sight_is_blocked_by_solids() {
    let tree = "Selector([Sequence([CanSeePlayer, <A>]), <B>])";
    assert_eq!(fires(tree, 1), "A");
    assert_eq!(fires_in(Yard::new().block([-2.0, 0.0, 0.0], [2.0, 3.0, 1.0]), tree, 1), "B");
}

#[test]
fn a_random_choice_uses_every_child_and_never_one_twice_running() {
    let letters = fires("Random([<A>, <B>, <C>])", 20);
    assert!(
        ["A", "B", "C"].iter().all(|letter| letters.contains(letter) && !letters.contains(&letter.repeat(2))),
        "{letters}"
    );
}

#[test]
fn parallel_children_run_together_until_the_first_ends() {
    assert_eq!(fires("Sequence([Parallel([Wait((min: 2, max: 2)), <A>]), <B>])", 3), "AAB");
}

#[test]
fn repeat_and_cooldown_count() {
    assert_eq!(fires("Sequence([Repeat(times: (min: 3, max: 3), children: [<A>]), <B>])", 4), "AAABA");
    assert_eq!(fires("Selector([Cooldown(seconds: (min: 2, max: 2), children: [<A>]), <B>])", 4), "ABBBA");
    assert_eq!(fires("Sequence([<W>, <A>])", 4), "AA");
}

#[test]
fn approach_finds_its_way_out_of_a_dead_end() {
    let pen = Yard::new()
        .block([-6.0, 0.0, 0.0], [7.0, 3.0, 1.0])
        .block([-6.0, 0.0, -7.0], [-5.0, 3.0, 0.0])
        .block([6.0, 0.0, -7.0], [7.0, 3.0, 0.0]);
    let (path, player) = walks(pen, [0.5, -2.5], "Approach(within: 3, seconds: (min: 60, max: 60))");
    assert!((2.0..3.1).contains(&distance_xz(path[13], player)), "{path:?}");
}

#[test]
fn keep_distance_backs_off_and_closes_in() {
    for from in [[0.5, 5.5], [0.5, -12.5]] {
        let (path, player) =
            walks(Yard::new(), from, "KeepDistance(metres: (min: 9, max: 12), seconds: (min: 9, max: 9))");
        assert!((8.9..12.1).contains(&distance_xz(path[13], player)), "{path:?}");
    }
}

#[test]
fn strafe_circles_and_wander_roams() {
    let (circle, player) = walks(Yard::new(), [0.5, 3.5], "Strafe((min: 60, max: 60))");
    assert!(
        distance_xz(circle[2], circle[3]) > 2.0 && (distance_xz(circle[3], player) - 5.0).abs() < 1.5,
        "{circle:?}"
    );
    let (path, _) = walks(Yard::new(), [0.5, -4.5], "Wander((min: 2, max: 3))");
    assert!(path.windows(2).map(|pair| distance_xz(pair[0], pair[1])).sum::<f32>() > 20.0, "{path:?}");
}

#[test]
fn enemies_crowding_through_one_gap_all_arrive_and_never_overlap() {
    let yard =
        Yard::new().block([-15.0, 0.0, 0.0], [-1.0, 3.0, 1.0]).block([2.0, 0.0, 0.0], [15.0, 3.0, 1.0]);
    let places = [-6.5, -3.5, 0.5, 3.5, 6.5].map(|x| [x, -5.5]);
    let mut run = yard.enemies(&places, "Approach(within: 2, seconds: (min: 60, max: 60))").run();
    for _ in 0..900 {
        run.tick(&[Input::default()]);
        assert_apart_and_free(&run);
    }
    assert!(run.world().enemies.iter().all(|enemy| enemy.body.feet.z > 1.0));
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn shipped_enemies_keep_out_of_each_other_and_of_walls(seed: u64, room in 0..8_usize) {
        let name = &content().room_lists["ruins"].combat[room].name;
        let (mut run, mut bot) = (
            Run::single_room(content().clone(), classic(seed, "hard"), name).unwrap(),
            Bot::new(Skill::Expert, Seed(seed)),
        );
        for _ in 0..1800 {
            run.tick(&[Input { fire: false, ..bot.input(run.first_view()) }]);
            assert_apart_and_free(&run);
        }
    }
}

#[test]
fn a_new_phase_clears_the_air_and_changes_the_tree() {
    let mut yard = Yard::new().pattern("speed: (min: 1, max: 1)").enemies(&[[0.5, -4.5]], r#"Fire("test")"#);
    yard.content.behaviors.insert("calm".into(), Default::default());
    yard.content
        .enemies
        .get_mut("test")
        .unwrap()
        .phases
        .push(Phase { from_health: 0.99, behavior: "calm".into() });
    let mut run = yard.run();
    play(&mut run, 240, Input::default());
    assert!(!run.world().projectiles.bullets.is_empty());
    let aim = aim_at(&run, run.world().enemies[0].body.center());
    let events = play(&mut run, 300, Input { fire: true, ..aim });
    assert_eq!(events.iter().filter(|event| matches!(event, Event::PhaseChanged { .. })).count(), 1);
    assert!(run.world().projectiles.bullets.is_empty() && run.world().enemies[0].phase == 1);
}

#[test]
fn an_enemy_that_has_been_killed_does_nothing_more() {
    use crate::rig::fights::{against, north};
    // The sword falls in each tick in turn, so one of them is the tick in which it would act.
    for tree in ["Regenerate(share: 0.5, seconds: 0.1)", r#"Summon(enemy: "wisp", count: 1)"#, "Lob(())"] {
        let waiting = against(Yard::new(), &[[0.5, 6.5]], tree);
        for delay in 0..90 {
            let mut run = waiting.clone();
            play(&mut run, delay, north());
            let mut snapshot = run.snapshot();
            snapshot.world.enemies[0].health = 0.01;
            let id = snapshot.world.enemies[0].id;
            let mut run = Run::restore(snapshot, run.content().clone(), run.floors().to_vec());
            let events = play(&mut run, 1, Input { sword: true, ..north() });
            let is_hurt =
                events.iter().any(|event| matches!(event, Event::EnemyHurt { id: hurt, .. } if *hurt == id));
            let acted = events.iter().any(|event| {
                matches!(
                    event,
                    Event::EnemyHealed { .. }
                        | Event::Summoned { .. }
                        | Event::SpecialAttackTelegraphed { .. }
                )
            });
            assert!(is_hurt || delay == 0, "{tree} after {delay}");
            assert!(
                !is_hurt || (!acted && run.first_view().player().run_stats.kills == 1),
                "{tree} after {delay}: {events:?}"
            );
        }
    }
}
