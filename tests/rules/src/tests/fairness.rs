//! The threat ring, the rule that nothing hurts without a warning, and the audit of that rule.

use crate::support::{Yard, feet, fights::*, play, player};
use ashroot_bot::{
    bot::{Bot, Skill},
    sandbox::BulletStorm,
};
use ashroot_content::BulletClass;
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

fn has_shown_a_bullet(run: &Run) -> bool {
    let mut bullets = run.world().projectiles.bullets.with_threats();
    bullets.any(|(_, threat)| threat.warning(player(run).id).time_shown() > Ticks(0))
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
    assert_eq!(run.unwarned_hits(), Some(0));
    assert!(forgiven.iter().all(|threat| !hits.contains(threat)));
}

#[test]
fn the_audit_agrees_with_the_rule_while_the_player_turns_and_looks_up_and_down() {
    let mut run = yard_with_tough_hero().obstacles().hero(|hero| hero.grace = 0.0).run();
    let mut storm = BulletStorm::new(run.first_view());
    for tick in 0..900 {
        refill(&mut run, &mut storm, 2_000);
        run.tick(&[Input::default().looking(tick as f32 * 0.05, (tick as f32 * 0.03).sin())]);
    }
    assert!(player(&run).run_stats.hits_taken > 5, "{:?}", player(&run).run_stats);
    assert_eq!(run.unwarned_hits(), Some(0));
}

#[test]
fn the_audit_finds_a_hit_that_the_rule_wrongly_believes_to_have_been_shown() {
    let mut run = fired_once_from(NORTH, ONE_BULLET).run();
    let before_the_shot = run.snapshot();
    play_until(&mut run, look_north(), |run| is_bullet_within(run, 1.5));
    // The rule's count is complete. The audit gets a memory in which that bullet has never been seen.
    let mut forged = before_the_shot;
    forged.world = run.world().clone();
    let mut run = Run::restore(forged, run.content().clone(), run.floors().to_vec());
    play_until(&mut run, look_north(), |run| player(run).run_stats.hits_taken > 0);
    assert_eq!(run.unwarned_hits(), Some(1));
}

#[test]
fn a_bullet_in_view_counts_as_shown_only_once_the_player_could_soon_reach_it() {
    let is_shown_at = |metres: f32| {
        let mut run = Yard::new().run();
        let motion = Motion::new(feet(&run) + Vec3::new(0.0, 1.1, -metres), -Vec3::z(), 0.0);
        run.command(&Command::AddBullets(vec![Bullet::new(motion, 0.2, 1.0, Ticks(600))])).unwrap();
        play(&mut run, 30, look_north());
        has_shown_a_bullet(&run)
    };
    assert!(is_shown_at(10.0) && !is_shown_at(14.0));
}

#[test]
fn a_fast_volley_from_close_by_still_gives_time_to_react() {
    let yard = fired_once_from([0.5, 6.5], &format!("{ONE_BULLET}, speed: (min: 30, max: 30)"));
    let mut run = yard.edit_enemy("test", |enemy| enemy.stomp = 0.0).run();
    play_until(&mut run, Input::default(), |run| !run.world().projectiles.bullets.is_empty());
    assert!(distance_xz(run.world().enemies[0].body.feet, feet(&run)) < 2.5);
    assert!(marks_until_hit(&mut run, Input::default()).len() >= 40);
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
        has_shown_a_threat |= has_shown_a_bullet(&run);
    }
    assert!(player(&run).is_shielded && has_shown_a_threat);
    assert!(player(&run).run_stats.forgiven_hits > 0);
}

#[test]
fn a_heavy_bullet_is_on_the_ring_from_as_far_off_as_a_dash_would_reach_it() {
    let mark_for = |class| {
        let mut run = Yard::new().run();
        let motion = Motion::new(feet(&run) + Vec3::new(8.0, 1.1, 0.0), Vec3::z(), 0.0);
        let mut bullet = Bullet::new(motion, 0.3, 1.0, Ticks(600));
        bullet.class = class;
        run.command(&Command::AddBullets(vec![bullet])).unwrap();
        play(&mut run, 5, look_north());
        player(&run).ring.threats().next().map(|mark| mark.is_heavy)
    };
    assert_eq!([BulletClass::Ordinary, BulletClass::Heavy].map(mark_for), [None, Some(true)]);
}
