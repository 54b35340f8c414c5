//! The ring, the rule that nothing hurts unwarned, and its audit.

use crate::rig::{Yard, classic, content, feet, play};
use ashroot_bot::{
    bot::{Bot, Skill},
    sandbox::BulletStorm,
};
use ashroot_content::Height;
use ashroot_core::{
    ids::PlayerId,
    math::{Vec3, angle_delta, distance_xz, yaw_of},
    seed::Seed,
    time::Ticks,
};
use ashroot_sim::{event::Event, fairness::ThreatMark, input::Input, run::Run};
use std::f32::consts::PI;

const ONCE: &str = r#"Sequence([Fire("test"), Wait((min: 60, max: 60))])"#;
const ONE_AIMED: &str = "formation: Fan, bullets: (min: 1, max: 1)";

/// The player stands at x 0.5, z 8.5, and by default looks along +Z, away from the yard.
fn shot_from(place: [f32; 2], group: &str) -> Yard {
    Yard::new().pattern(group).enemies(&[place], ONCE)
}

fn facing_the_yard() -> Input {
    Input::default().looking(PI, 0.0)
}

/// What the ring said would hit in each tick, up to the first hit.
fn marks_until_hit(run: &mut Run, input: Input) -> Vec<Option<ThreatMark>> {
    let mut marks = Vec::new();
    while run.first_view().player().run_stats.hits == 0 {
        assert!(run.world().now < Ticks(600), "it never hit");
        marks.push(run.first_view().player().ring.threats().find(|threat| threat.will_hit).copied());
        run.tick(&[input]);
    }
    marks
}

/// Adds the storm's bullets until there are `count` in the air.
fn feed(run: &mut Run, storm: &mut BulletStorm, count: u32) {
    run.command(&storm.refill(run, count)).unwrap();
}

/// Bullets that appear all round a player who stands still, some of them within reach.
fn in_a_storm() -> (Run, Vec<Event>) {
    let mut run = Yard::new().run();
    let (mut storm, mut events) = (BulletStorm::new(run.first_view()), Vec::new());
    for _ in 0..900 {
        feed(&mut run, &mut storm, 5_000);
        let of_harm = |event: &Event| matches!(event, Event::HitForgiven { .. } | Event::Hurt { .. });
        events.extend(play(&mut run, 1, facing_the_yard()).into_iter().filter(of_harm));
    }
    (run, events)
}

#[test]
fn the_ring_gives_the_bearing_height_and_time_of_what_comes_unseen() {
    for (place, height) in
        [([0.5, -4.5], Height::Chest), ([11.5, 8.5], Height::Low), ([-9.5, 0.5], Height::Low)]
    {
        let mut run = shot_from(place, &format!("{ONE_AIMED}, height: {height:?}")).run();
        let marks = marks_until_hit(&mut run, Input::default());
        let bearing = yaw_of(Vec3::new(place[0], 0.0, place[1]) - feet(&run));
        for ticks_left in 2..55 {
            let mark = marks[marks.len() - ticks_left].expect("a mark all through the last second");
            assert!(angle_delta(mark.yaw, bearing).abs() < 0.02 && mark.height == height, "{mark:?}");
            assert!(
                (mark.seconds - ticks_left as f32 / 60.0).abs() < 0.05,
                "{mark:?}, {ticks_left} ticks before"
            );
        }
    }
}

#[test]
fn the_ring_is_silent_on_what_is_in_view_or_will_meet_a_wall() {
    let marks = marks_until_hit(&mut shot_from([0.5, -4.5], ONE_AIMED).run(), facing_the_yard());
    // In its last metres a bullet at the chest drops out of the bottom of the view.
    assert!(marks[..marks.len() - 14].iter().all(Option::is_none));

    let mut sheltered = shot_from([0.5, -4.5], ONE_AIMED).block([-2.0, 0.0, 5.0], [3.0, 3.0, 5.5]).run();
    for _ in 0..400 {
        sheltered.tick(&[Input::default()]);
        assert!(sheltered.first_view().player().ring.threats().all(|threat| !threat.will_hit));
    }
    assert_eq!(sheltered.world().progress.peak_bullets, 1);
}

#[test]
fn a_wind_up_is_on_the_ring_only_while_its_enemy_is_unseen() {
    let mut run = shot_from([0.5, -4.5], ONE_AIMED).run();
    while run.world().enemies.first().is_none_or(|enemy| enemy.charge < 0.5) {
        run.tick(&[Input::default()]);
    }
    let [wind_up] = run.first_view().player().ring.wind_ups() else {
        panic!("{:?}", run.first_view().player().ring)
    };
    assert!(angle_delta(wind_up.yaw, PI).abs() < 0.01 && (0.5..0.6).contains(&wind_up.charge));
    run.tick(&[facing_the_yard()]);
    assert!(run.first_view().player().ring.wind_ups().is_empty());
}

#[test]
fn an_unwarned_bullet_passes_through_for_good_and_the_audit_agrees() {
    let (run, events) = in_a_storm();
    let run_stats = run.first_view().player().run_stats;
    assert!(run_stats.hits > 5 && run_stats.forgiven_hits > 0, "{run_stats:?}");
    assert_eq!(run.unwarned_hits(), 0);
    for event in &events {
        if let Event::HitForgiven { threat, .. } = *event {
            assert!(
                !events
                    .iter()
                    .any(|other| matches!(other, Event::Hurt { cause, .. } if cause.threat == threat))
            );
        }
    }
}

/// The rule and the audit both believe `ThreatShown`, so this holds it against angles worked out anew.
#[test]
fn what_is_called_shown_is_within_30_degrees_or_has_a_mark_on_its_side() {
    let mut run = Yard::new().run();
    let (mut storm, mut counts) = (BulletStorm::new(run.first_view()), [0; 2]);
    for tick in 0..200 {
        feed(&mut run, &mut storm, 1_000);
        let yaw = tick as f32 * 0.05;
        run.tick(&[Input::default().looking(yaw, 0.0)]);
        let shown = run.world().projectiles.bullets.with_threats().filter(|(_, threat)| {
            run.events().contains(&Event::ThreatShown { player: PlayerId::FIRST, threat: threat.id })
        });
        for line in shown.map(|(bullet, _)| bullet.position - run.first_view().player().eye()) {
            let aside = angle_delta(yaw, yaw_of(line)).abs();
            let is_in_view =
                aside.to_degrees() < 30.1 && line.y.abs().atan2(line.xz().norm()).to_degrees() < 18.1;
            let is_beside = |mark: &ThreatMark| angle_delta(mark.yaw, yaw_of(line)).abs().to_degrees() < 22.6;
            assert!(
                is_in_view || run.first_view().player().ring.threats().any(is_beside),
                "{line:?} at tick {tick}"
            );
            counts[usize::from(is_in_view)] += 1;
        }
    }
    assert!(counts.iter().all(|count| *count > 500), "{counts:?}");
}

#[test]
fn a_volley_from_close_by_still_takes_its_time() {
    let mut run = shot_from([0.5, 6.5], &format!("{ONE_AIMED}, speed: (min: 30, max: 30)")).run();
    while run.world().projectiles.bullets.is_empty() {
        run.tick(&[Input::default()]);
    }
    assert!(distance_xz(run.world().enemies[0].body.feet, feet(&run)) < 2.5);
    assert!(marks_until_hit(&mut run, Input::default()).len() >= 40);
}

#[test]
fn all_attack_from_the_front_and_one_at_a_time_from_behind() {
    let places = [[-4.5, -4.5], [0.5, -4.5], [5.5, -4.5]];
    for (input, most) in [(facing_the_yard(), 3), (Input::default(), 1)] {
        let yard = Yard::new().hero(|hero| hero.health = 1000.0).pattern(ONE_AIMED);
        let mut run = yard.enemies(&places, r#"Fire("test")"#).run();
        let attackers = (0..400).map(|_| {
            run.tick(&[input]);
            run.world().enemies.iter().filter(|enemy| enemy.charge > 0.0).count()
        });
        assert_eq!(attackers.max(), Some(most));
    }
}

#[test]
fn a_graze_gives_mana_once_and_a_hit_or_a_wide_miss_none() {
    // Two bullets pass on either side, 13 m from the shooter.
    let pair = |degrees| {
        format!("formation: Fan, bullets: (min: 2, max: 2), spread: (min: {degrees}, max: {degrees})")
    };
    for (group, grazes) in [(pair(12), 2), (pair(40), 0), (ONE_AIMED.to_owned(), 0)] {
        let mut run = shot_from([0.5, -4.5], &group).hero(|hero| hero.mana.regeneration = 0.0).run();
        play(&mut run, 20, Input { shield: true, ..facing_the_yard() });
        let left = run.first_view().player().mana;
        play(&mut run, 380, facing_the_yard());
        assert_eq!(run.first_view().player().run_stats.grazes, grazes, "{group}");
        let earned = (0..grazes).fold(left, |mana, _| mana + run.hero().mana.graze);
        assert_eq!(run.first_view().player().mana, earned);
    }
}

#[test]
fn the_bot_dodges_a_bullet_from_behind_only_with_the_ring() {
    // It has an enemy before it to shoot at, and one that shoots at its back.
    let behind_only = r#"Sequence([PlayerWithin(6.5), Fire("test"), Wait((min: 1, max: 1))])"#;
    let hits = |mut bot: Bot| {
        let yard = Yard::new().hero(|hero| hero.health = 1000.0);
        let mut run = yard.pattern(ONE_AIMED).enemies(&[[0.5, -4.5], [0.5, 14.0]], behind_only).run();
        run.tick(&[facing_the_yard()]);
        bot.play(&mut run, Ticks(1200));
        run.first_view().player().run_stats.hits
    };
    let bot = Bot::new(Skill::Expert, Seed(1));
    let (with, without) = (hits(bot.clone()), hits(bot.without_ring()));
    assert!(with < without, "{with} hits with the ring and {without} without");
}

#[test]
fn in_whole_runs_no_hit_is_unwarned_and_few_are_forgiven() {
    let (mut hits, mut forgiven) = (0, 0);
    for (seed, skill) in (1..).zip([Skill::Novice, Skill::Average, Skill::Expert].repeat(2)) {
        let mut run = Run::new(content().clone(), classic(seed, "hard")).unwrap();
        Bot::new(skill, Seed(seed)).play(&mut run, Ticks(u32::MAX));
        assert_eq!(run.unwarned_hits(), 0);
        (hits, forgiven) = (
            hits + run.first_view().player().run_stats.hits,
            forgiven + run.first_view().player().run_stats.forgiven_hits,
        );
    }
    assert!(hits > 20 && forgiven * 20 < hits + forgiven, "{forgiven} forgiven beside {hits} hits");
}

#[test]
fn what_arrives_unwarned_costs_the_shield_nothing() {
    let mut run = Yard::new().hero(|hero| hero.shield.drain = 0.0).run();
    let (mut storm, mut shown, mut forgiven) = (BulletStorm::new(run.first_view()), 0, 0);
    // No bullet has been shown for 0.4 s before the tick 24.
    for _ in 0..23 {
        feed(&mut run, &mut storm, 50_000);
        for event in play(&mut run, 1, Input { shield: true, ..facing_the_yard() }) {
            assert!(!matches!(event, Event::Blocked { .. }), "at {:?}", run.world().now);
            shown += u32::from(matches!(event, Event::ThreatShown { .. }));
            forgiven += u32::from(matches!(event, Event::HitForgiven { .. }));
        }
    }
    assert!(run.first_view().player().is_shielded && shown > 0 && forgiven > 0, "{shown} {forgiven}");
}
