//! The threat ring, the rule that nothing hurts without a warning, and the audit of that rule.

use crate::support::{Yard, feet, fights::*, play, player};
use ashroot_bot::{
    bot::{Bot, Skill},
    sandbox::BulletStorm,
};
use ashroot_core::{
    math::{Vec3, angle_delta, distance_xz, yaw_of},
    seed::Seed,
    time::Ticks,
};
use ashroot_sim::{
    bullet::{Bullet, Motion},
    event::Event,
    fairness::{Elevation, ThreatMark},
    input::Input,
    run::{Command, Run},
};
use std::f32::consts::PI;

/// A position 13 m north of the player. It is behind a player who gives the default input.
const NORTH: [f32; 2] = [0.5, -4.5];

fn fired_once_from(position: [f32; 2], group: &str) -> Yard {
    Yard::new().pattern(group).enemies(&[position], FIRE_ONCE)
}

/// For each tick up to the first hit, the mark on the ring that says that it will hit.
fn marks_until_hit(run: &mut Run, input: Input) -> Vec<Option<ThreatMark>> {
    let mut marks = Vec::new();
    let note_mark = |run: &Run| {
        marks.push(player(run).ring.threats().find(|mark| mark.will_hit).copied());
        input
    };
    steer_until(run, note_mark, |run| player(run).run_stats.hits_taken > 0);
    marks
}

/// Adds the storm's bullets until there are `count` in the air. Some appear right beside the player.
fn refill(run: &mut Run, storm: &mut BulletStorm, count: u32) {
    let command = storm.refill(run, count);
    run.command(&command).unwrap();
}

#[test]
fn the_ring_gives_the_direction_height_and_time_of_an_unseen_bullet() {
    for (position, height, elevation) in [
        (NORTH, "Chest", Elevation::Level),
        ([11.5, 8.5], "Low", Elevation::Low),
        ([-9.5, 0.5], "Low", Elevation::Low),
    ] {
        let mut run = fired_once_from(position, &format!("{ONE_BULLET}, height: {height}")).run();
        let marks = marks_until_hit(&mut run, Input::default());
        let enemy_yaw = yaw_of(Vec3::new(position[0], 0.0, position[1]) - feet(&run));
        for ticks_left in 2..55 {
            let mark = marks[marks.len() - ticks_left].expect("the mark is missing in the last second");
            assert!(angle_delta(mark.yaw, enemy_yaw).abs() < 0.02 && mark.elevation == elevation, "{mark:?}");
            assert!(
                (mark.seconds - ticks_left as f32 / 60.0).abs() < 0.05,
                "{mark:?}, {ticks_left} ticks before"
            );
        }
    }
}

#[test]
fn the_ring_does_not_mark_a_bullet_that_is_in_view() {
    let marks = marks_until_hit(&mut fired_once_from(NORTH, ONE_BULLET).run(), look_north());
    // In its last metres a bullet at chest height drops out of the bottom of the view.
    assert!(marks[..marks.len() - 14].iter().all(Option::is_none));
}

#[test]
fn the_ring_predicts_no_hit_from_a_bullet_that_a_wall_will_stop() {
    let mut run = fired_once_from(NORTH, ONE_BULLET).block([-2.0, 0.0, 5.0], [3.0, 3.0, 5.5]).run();
    for _ in 0..400 {
        run.tick(&[Input::default()]);
        assert!(player(&run).ring.threats().all(|mark| !mark.will_hit));
    }
    assert_eq!(run.world().progress.peak_bullets, 1);
}

#[test]
fn a_wind_up_is_on_the_ring_only_while_its_enemy_is_unseen() {
    let mut run = fired_once_from(NORTH, ONE_BULLET).run();
    play_until(&mut run, Input::default(), |run| {
        run.world().enemies.iter().any(|enemy| enemy.wind_up >= 0.5)
    });
    let [wind_up] = player(&run).ring.wind_ups() else { panic!("{:?}", player(&run).ring) };
    assert!(angle_delta(wind_up.yaw, PI).abs() < 0.01 && (0.5..0.6).contains(&wind_up.progress));
    run.tick(&[look_north()]);
    assert!(player(&run).ring.wind_ups().is_empty());
}

#[test]
fn a_bullet_that_arrives_without_a_warning_never_hurts_and_the_audit_agrees() {
    let mut run = Yard::new().run();
    let mut storm = BulletStorm::new(run.first_view());
    let mut forgiven = Vec::new();
    let mut hits = Vec::new();
    for _ in 0..900 {
        refill(&mut run, &mut storm, 5_000);
        run.tick(&[look_north()]);
        for event in run.events() {
            match event {
                Event::HitForgiven { threat, .. } => forgiven.push(*threat),
                Event::PlayerHurt { cause, .. } => hits.push(cause.threat),
                _ => {}
            }
        }
    }
    let run_stats = player(&run).run_stats;
    assert!(run_stats.hits_taken > 5 && run_stats.forgiven_hits > 0, "{run_stats:?}");
    assert_eq!(run.unwarned_hits(), 0);
    assert!(forgiven.iter().all(|threat| !hits.contains(threat)));
}

/// The rule and the audit both trust `BulletsShown`, so this test checks it against angles of its own.
#[test]
fn a_threat_counts_as_shown_only_when_it_is_in_view_or_has_a_mark_on_its_side() {
    let mut run = Yard::new().run();
    let mut storm = BulletStorm::new(run.first_view());
    let mut shown_in_view = 0;
    let mut shown_on_ring = 0;
    for tick in 0..200 {
        refill(&mut run, &mut storm, 1_000);
        let yaw = tick as f32 * 0.05;
        run.tick(&[Input::default().looking(yaw, 0.0)]);
        for (bullet, threat) in run.world().projectiles.bullets.with_threats() {
            let is_shown = |event: &Event| matches!(event, Event::BulletsShown { threats, .. } if threats.contains(&threat.id));
            if !run.events().iter().any(is_shown) {
                continue;
            }
            let offset = bullet.position() - player(&run).eye();
            let degrees_from = |yaw: f32| angle_delta(yaw, yaw_of(offset)).abs().to_degrees();
            let degrees_up_or_down = offset.y.abs().atan2(offset.xz().norm()).to_degrees();
            if degrees_from(yaw) < 30.1 && degrees_up_or_down < 18.1 {
                shown_in_view += 1;
            } else {
                let has_mark = player(&run).ring.threats().any(|mark| degrees_from(mark.yaw) < 22.6);
                assert!(has_mark, "{offset:?} at tick {tick}");
                shown_on_ring += 1;
            }
        }
    }
    assert!(shown_in_view > 500 && shown_on_ring > 500, "{shown_in_view} and {shown_on_ring}");
}

#[test]
fn a_bullet_in_view_counts_as_shown_only_once_the_player_could_soon_reach_it() {
    let is_shown_at = |metres: f32| {
        let mut run = Yard::new().run();
        let motion = Motion::new(feet(&run) + Vec3::new(0.0, 1.1, -metres), -Vec3::z(), 0.0);
        run.command(&Command::AddBullets(vec![Bullet::new(motion, 0.2, 1.0, Ticks(600))])).unwrap();
        play(&mut run, 30, look_north()).iter().any(|event| matches!(event, Event::BulletsShown { .. }))
    };
    assert!(is_shown_at(10.0) && !is_shown_at(14.0));
}

#[test]
fn a_fast_volley_from_close_by_still_gives_time_to_react() {
    let mut run = fired_once_from([0.5, 6.5], &format!("{ONE_BULLET}, speed: (min: 30, max: 30)")).run();
    play_until(&mut run, Input::default(), |run| !run.world().projectiles.bullets.is_empty());
    assert!(distance_xz(run.world().enemies[0].body.feet, feet(&run)) < 2.5);
    assert!(marks_until_hit(&mut run, Input::default()).len() >= 40);
}

#[test]
fn enemies_attack_all_at_once_from_the_front_and_one_at_a_time_from_behind() {
    let positions = [[-4.5, -4.5], NORTH, [5.5, -4.5]];
    for (input, max_attackers) in [(look_north(), 3), (Input::default(), 1)] {
        let mut run = yard_with_tough_hero().pattern(ONE_BULLET).enemies(&positions, KEEP_FIRING).run();
        let attackers = (0..400).map(|_| {
            run.tick(&[input]);
            run.world().enemies.iter().filter(|enemy| enemy.wind_up > 0.0).count()
        });
        assert_eq!(attackers.max(), Some(max_attackers));
    }
}

#[test]
fn a_graze_gives_mana_once_and_a_hit_or_a_wide_miss_gives_none() {
    // Two bullets, which pass on either side of the player.
    let pair = |degrees: u32| {
        format!("formation: Fan, bullets: (min: 2, max: 2), spread: (min: {degrees}, max: {degrees})")
    };
    for (group, grazes) in [(pair(12), 2), (pair(40), 0), (ONE_BULLET.to_owned(), 0)] {
        let mut run = fired_once_from(NORTH, &group).hero(|hero| hero.mana.regeneration = 0.0).run();
        // The shield uses some mana, so that there is room for more.
        play(&mut run, 20, Input { shield: true, ..look_north() });
        let before = player(&run).mana;
        play(&mut run, 380, look_north());
        assert_eq!(player(&run).run_stats.grazes, grazes, "{group}");
        let expected = (0..grazes).fold(before, |mana, _| mana + run.hero().mana.graze);
        assert_eq!(player(&run).mana, expected);
    }
}

#[test]
fn the_ring_helps_the_bot_to_dodge_bullets_from_behind() {
    // The bot has an enemy in front to shoot at. Only the one behind it is near enough to fire.
    let tree = r#"Sequence([PlayerWithin(6.5), Fire("test"), Wait((min: 1, max: 1))])"#;
    let hits_on = |mut bot: Bot| {
        let mut run = yard_with_tough_hero().pattern(ONE_BULLET).enemies(&[NORTH, [0.5, 14.0]], tree).run();
        run.tick(&[look_north()]);
        bot.play(&mut run, Ticks(1200));
        player(&run).run_stats.hits_taken
    };
    let bot = Bot::new(Skill::Expert, Seed(1));
    let with_ring = hits_on(bot.clone());
    let without_ring = hits_on(bot.without_ring());
    assert!(with_ring < without_ring, "{with_ring} hits with the ring and {without_ring} without");
}

#[test]
fn a_bullet_that_arrives_without_a_warning_costs_the_shield_nothing() {
    let mut run = Yard::new().hero(|hero| hero.shield.drain = 0.0).run();
    let mut storm = BulletStorm::new(run.first_view());
    let mut has_shown_a_threat = false;
    // Before tick 24, no bullet has been shown for the 0.4 s that a warning takes.
    for _ in 0..23 {
        refill(&mut run, &mut storm, 50_000);
        let events = play(&mut run, 1, Input { shield: true, ..look_north() });
        assert!(
            !events.iter().any(|event| matches!(event, Event::Blocked { .. })),
            "at {:?}",
            run.world().now
        );
        has_shown_a_threat |= events.iter().any(|event| matches!(event, Event::BulletsShown { .. }));
    }
    assert!(player(&run).is_shielded && has_shown_a_threat);
    assert!(player(&run).run_stats.forgiven_hits > 0);
}
