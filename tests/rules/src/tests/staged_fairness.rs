//! Bullets that split or aim anew show that they are about to, and are warned of again.

use crate::support::{Yard, fights::*, firing_range::*, play, player};
use ashroot_core::time::Ticks;
use ashroot_sim::{
    bullet::{Tell, TellKind},
    event::Event,
    fairness::Elevation,
    input::Input,
    run::Run,
};

/// How far ahead these tests look for a tell.
const TELL_TIME: Ticks = Ticks(30);

/// A run with an enemy, 13 m north of the player, that is about to fire a pattern once.
fn under_fire(fields: &str) -> Run {
    enemies_with_behavior(Yard::new().patterns(&[("test", fields)]), &[[0.5, -4.5]], FIRE_ONCE)
}

/// The first bullet's tell before each tick, up to the tick in which it splits or aims anew. None if it never does.
fn tells_before_it_acts(range: FiringRange) -> Option<Vec<Option<Tell>>> {
    let mut firing = range.after(1);
    let mut tells = Vec::new();
    while !firing.pool.is_empty() {
        tells.push(first_tell(&firing));
        let report = firing.tick();
        if report.split_position.or(report.aim_position).is_some() {
            return Some(tells);
        }
    }
    None
}

fn first_tell(firing: &LiveFiring) -> Option<Tell> {
    firing.pool.with_tells(firing.collision(), firing.range.target, TELL_TIME).next()?.1
}

#[test]
fn a_child_or_a_bullet_that_has_aimed_anew_cannot_hurt_on_the_strength_of_an_old_warning() {
    // The bullet has been in plain view for a long time, and is 3 m away when these stages begin.
    for (stages, hits, forgiven) in [
        ("Speed(to: 30)", 1, 0),
        ("Aim(0), Speed(to: 1), Speed(to: 30)", 0, 1),
        ("Turn(from: Player), Speed(to: 1), Speed(to: 30)", 0, 1),
        ("Turn(from: Previous), Speed(to: 1), Speed(to: 30)", 0, 1),
        ("Shoot(speed: 1, stages: [Speed(to: 30)]), Vanish", 0, 1),
    ] {
        let mut run = under_fire(&one_bullet_with(&format!("Wait(1.65), {stages}")));
        play(&mut run, 240, look_north());
        let stats = player(&run).run_stats;
        assert_eq!(
            (stats.hits_taken, stats.forgiven_hits, run.unwarned_hits()),
            (hits, forgiven, Some(0)),
            "{stages}"
        );
    }
}

#[test]
fn what_is_fired_or_aimed_from_close_by_is_slow_enough_to_be_warned_of_and_then_hurts() {
    let fire = format!("Fire([({ONE_BULLET}, speed: (min: 30, max: 30))]), Vanish");
    for stages in ["Aim(0)", "Speed(to: 0), Aim(0.1), Speed(to: 30)", "Shoot(speed: 30), Vanish", &fire] {
        for input in [look_north(), Input::default()] {
            let mut run = under_fire(&one_bullet_with(&format!("Wait(1.65), {stages}")));
            let ticks = ticks_with_event(&mut run, 260, input, |event| {
                matches!(
                    event,
                    Event::BulletsAimed { .. } | Event::BulletsSplit { .. } | Event::PlayerHurt { .. }
                )
            });
            assert!(ticks.len() == 2 && ticks[1] - ticks[0] >= 40, "{stages}: {ticks:?}");
            assert_eq!((player(&run).run_stats.hits_taken, run.unwarned_hits()), (1, Some(0)), "{stages}");
        }
    }
}

#[test]
fn a_tell_counts_down_to_each_split_and_each_new_aim() {
    let parts =
        r#"parts: [(name: "pause", parameters: ["time"], stages: [Wait("time / 2"), Wait("time / 2")])]"#;
    for (stages, kind) in [
        ("Wait(1), Fire([()])", TellKind::Split),
        (r#"Wait(1), FirePattern("ring")"#, TellKind::Split),
        ("Speed(to: 0, seconds: 0.9), Wait(0.1), Shoot(speed: 1)", TellKind::Split),
        ("Fire([(delay: (min: 1, max: 1))]), Vanish", TellKind::Split),
        ("Land, Fire([()])", TellKind::Split),
        ("Land, Wait(0.2), Aim(0.5)", TellKind::Aim),
        ("Repeat(times: 50, stages: [Wait(0.02), Turn(angle: 1)]), Aim(0)", TellKind::Aim),
        (
            r#"Do(part: "pause", with: [0.8]), Do(part: "pause", with: [0.2]), Turn(from: Player)"#,
            TellKind::Aim,
        ),
        ("Wait(0.9), Meanwhile([Wait(0.1), Aim(0)]), Wait(0.3), Fire([()])", TellKind::Aim),
        ("Wait(1), Turn(from: Previous)", TellKind::Aim),
    ] {
        let fields = format!("{}, {parts}", one_bullet_with(stages));
        let range = FiringRange::with_patterns(&[("test", &fields), ("ring", "groups: [()]")]);
        let tells = tells_before_it_acts(range.block([-9.0, 0.0, 8.0], [9.0, 3.0, 9.0])).expect(stages);
        assert_eq!(tells[10], None, "{stages}");
        for (ticks_left, tell) in (0..26).zip(tells.iter().rev()) {
            let is_right =
                tell.is_some_and(|tell| tell.kind == kind && tell.ticks.0.abs_diff(ticks_left) <= 3);
            assert!(is_right, "{stages}: {tell:?}, {ticks_left} ticks before");
        }
    }
}

#[test]
fn a_split_that_chance_decides_has_a_tell() {
    for stages in [
        r#"Wait(1), Repeat(times: "rand(0, 1) > 0.5", stages: [Fire([()])])"#,
        r#"Wait(1), Repeat(times: "rand(0, 1) < 0.5", stages: [Fire([()])])"#,
        r#"Wait(1), Wait("1 - rand(0, 1)"), Fire([()])"#,
    ] {
        let firing = FiringRange::new(&one_bullet_with(stages)).after(41);
        assert_eq!(first_tell(&firing), Some(Tell { kind: TellKind::Split, ticks: Ticks(20) }), "{stages}");
    }
}

#[test]
fn a_bullet_that_will_not_split_or_aim_anew_has_no_tell() {
    for stages in
        ["Wait(1), Turn(angle: 90), Speed(to: 9)", "Wait(1), Vanish, Fire([()])", "Wait(6.2), Fire([()])"]
    {
        let mut firing = FiringRange::new(&one_bullet_with(stages)).after(1);
        while !firing.pool.is_empty() {
            assert_eq!(first_tell(&firing), None, "{stages}");
            firing.tick();
        }
        assert_eq!(firing.pool.fired(), 1);
    }
}

#[test]
fn a_bullet_that_keeps_homing_is_warned_of_once_and_a_sudden_aim_after_that_again() {
    let mut firing =
        FiringRange::new(&one_bullet_with("Repeat(times: 10, stages: [Aim(0.1)]), Aim(0)")).after(1);
    assert_eq!((0..50).filter_map(|_| firing.tick().aim_position).count(), 1);
    assert_eq!(first_tell(&firing), Some(Tell { kind: TellKind::Aim, ticks: Ticks(10) }));
    assert_eq!((0..50).filter_map(|_| firing.tick().aim_position).count(), 1);
}

#[test]
fn the_ring_tells_rain_from_level_fire() {
    for (formation, elevation) in [("Rain", Elevation::Above), ("Fan", Elevation::Level)] {
        let mut run = under_fire(&format!("groups: [(formation: {formation}, bullets: (min: 1, max: 1))]"));
        let mut marks = Vec::new();
        let note_marks = |run: &Run| {
            marks.extend(player(run).ring.threats().filter(|mark| mark.will_hit).map(|mark| mark.elevation));
            Input::default()
        };
        steer_until(&mut run, note_marks, |run| player(run).run_stats.hits_taken > 0);
        assert_eq!(marks[..40], [elevation; 40]);
        assert_eq!(run.unwarned_hits(), Some(0));
    }
}

#[test]
fn a_hit_by_a_grandchild_names_the_enemy_and_the_pattern_that_began_it() {
    let seed = one_bullet_with(r#"Wait(0.3), FirePattern("sprout"), Vanish"#);
    let sprout = one_bullet_with("Wait(0.3), Shoot(speed: 6), Vanish");
    let yard = Yard::new()
        .patterns(&[("test", "stages: [Shoot(angle: 180, speed: 1)]"), ("seed", &seed), ("sprout", &sprout)])
        .define_enemy("sower", r#"Fire("seed")"#);
    let mut run = enemies_with_behavior(yard, &[[4.5, -4.5]], KEEP_FIRING);
    spawn(&mut run, "sower", &[[0.5, -4.5]]);
    let events = play_until(&mut run, look_north(), |run| player(run).run_stats.hits_taken > 0);
    let cause = events.iter().find_map(|event| match event {
        Event::PlayerHurt { cause, .. } => Some((cause.source_id.as_str(), cause.pattern.as_str())),
        _ => None,
    });
    assert_eq!(cause, Some(("sower", "seed")));
}
