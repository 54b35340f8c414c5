//! The styles of the dash, the shield and the sword, other than Týr's.

use crate::support::{Yard, feet, fights::*, play, player, teleport};
use ashroot_content::{DashStyle, DashTuning, ShieldStyle, SwordStyle};
use ashroot_core::math::{Vec3, distance_xz};
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    input::Input,
    run::Run,
};

const BULLET: &str = "formation: Fan, bullets: (min: 1, max: 1), speed: (min: 8, max: 8), damage: 2";

fn dashing(style: DashStyle, seconds: f32, speed: f32) -> Yard {
    Yard::new().hero(|hero| hero.dash = DashTuning { style, seconds, speed, ..hero.dash.clone() })
}

fn dash_north() -> Input {
    Input { dash: true, ..run_north() }
}

/// An enemy is about to fire one bullet at a hero whose shield has this style and costs 4 mana.
fn under_fire(style: ShieldStyle) -> Run {
    let yard = Yard::new().hero(|hero| (hero.shield.style, hero.shield.least) = (style, 4.0));
    enemies_with_behavior(yard.pattern(BULLET), &[AHEAD], FIRE_ONCE)
}

fn press_shield(run: &mut Run) {
    play(run, 1, Input { shield: true, ..look_north() });
}

fn armed(yard: Yard, style: SwordStyle, reach: f32) -> Yard {
    yard.hero(|hero| (hero.sword.style, hero.sword.reach, hero.sword.arc) = (style, reach, 40.0))
}

/// The damage of each cut that follows from one press.
fn strike(run: &mut Run, ticks: u32) -> Vec<f32> {
    let events = [play(run, 1, Input { sword: true, ..look_north() }), play(run, ticks, look_north())];
    damage_dealt(&events.concat(), EnemyDamageSource::Sword)
}

#[test]
fn a_slide_can_be_steered_and_a_straight_dash_cannot() {
    let sideways = [DashStyle::Slide, DashStyle::Straight].map(|style| {
        let mut run = dashing(style, 0.45, 2.0).run();
        play(&mut run, 1, dash_north());
        play(&mut run, 24, look_north().moving(Vec3::x()));
        feet(&run).x - 0.5
    });
    assert!(sideways[0] > 2.0 && sideways[1].abs() < 0.01, "{sideways:?}");
}

#[test]
fn a_jump_ends_a_slide_and_keeps_its_speed() {
    let mut run = dashing(DashStyle::Slide, 0.45, 2.0).run();
    play(&mut run, 10, look_north());
    play(&mut run, 4, dash_north());
    play(&mut run, 3, Input { jump: true, ..run_north() });
    assert!(!player(&run).dash_timer.is_running() && !player(&run).body.grounded);
    assert!(player(&run).body.velocity.z < -14.0, "{}", player(&run).body.velocity);
}

#[test]
fn a_leap_rises_to_its_height_and_ends_on_the_ledge_where_it_lands() {
    let mut run = dashing(DashStyle::Leap(2.6), 0.6, 1.25).block([-3.0, 0.0, -4.0], [3.0, 2.2, 5.0]).run();
    play(&mut run, 10, look_north());
    play(&mut run, 1, dash_north());
    let mut highest = 0f32;
    for _ in 0..30 {
        play(&mut run, 1, run_north());
        highest = highest.max(feet(&run).y);
    }
    assert!((highest - 2.6).abs() < 0.2, "{highest}");
    assert!((feet(&run).y - 2.2).abs() < 0.01 && !player(&run).dash_timer.is_running());
}

#[test]
fn a_blink_covers_its_ground_at_once_and_stops_at_a_wall() {
    let open = dashing(DashStyle::Blink, 0.05, 12.0);
    let walled = dashing(DashStyle::Blink, 0.05, 12.0).block([-15.0, 0.0, 5.8], [15.0, 5.0, 6.0]);
    let [far, near] = [open, walled].map(|yard| {
        let mut run = yard.run();
        play(&mut run, 1, dash_north());
        8.5 - feet(&run).z
    });
    assert!((5.3..5.8).contains(&far) && (2.0..2.5).contains(&near), "{far} and {near}");
}

#[test]
fn a_counter_stops_only_what_comes_within_its_seconds_and_is_paid_for_at_once() {
    let damage = [1.5, 7.0].map(|metres| {
        let mut run = under_fire(ShieldStyle::Counter(0.3));
        play_until(&mut run, look_north(), |run| is_bullet_within(run, metres));
        press_shield(&mut run);
        assert_eq!(round(player(&run).mana), 6.0);
        damage_taken(&play(&mut run, 120, Input { shield: true, ..look_north() }))
    });
    assert_eq!(damage, [vec![], vec![2.0]]);
}

#[test]
fn a_wall_stops_bullets_for_its_seconds_and_lets_shots_through() {
    let mut run = under_fire(ShieldStyle::Wall(4.0));
    press_shield(&mut run);
    let aim = aim_at_enemy(&run, 0);
    let events = shoot(&mut run, aim, 180);
    assert_eq!(damage_dealt(&events, EnemyDamageSource::Shot), [2.0]);
    assert!(damage_taken(&events).is_empty());
    assert!(events.iter().any(|event| matches!(event, Event::Blocked { by_shield: true, .. })));
    play(&mut run, 60, look_north());
    assert!(player(&run).placed_shield.is_none());
}

#[test]
fn enemies_aim_at_a_decoy_in_place_of_the_player_and_it_blocks_their_bullets() {
    let damage = [true, false].map(|leaves_decoy| {
        let mut run = under_fire(ShieldStyle::Decoy(4.0));
        if leaves_decoy {
            press_shield(&mut run);
        }
        teleport(&mut run, [5.5, 0.0, 8.5]);
        let events = play(&mut run, 200, look_north());
        (damage_taken(&events), events.iter().any(|event| matches!(event, Event::Blocked { .. })))
    });
    assert_eq!(damage, [(vec![], true), (vec![2.0], false)]);
}

#[test]
fn a_thrust_pushes_an_enemy_back_but_not_into_a_pit() {
    let open = Yard::new();
    let pitted = Yard::new().pit([-5.0, -5.0], [5.0, 1.0]);
    let [pushed, stopped] = [open, pitted].map(|yard| {
        let mut run = dummies(armed(yard, SwordStyle::Thrust(6.0), 5.0), &[[0.5, 4.5]]);
        assert_eq!(strike(&mut run, 60), [4.0]);
        run.world().enemies[0].body.feet
    });
    assert!((pushed.z + 1.5).abs() < 0.3, "{pushed}");
    assert!(stopped.z > 0.9 && stopped.z < 3.0 && stopped.y == 0.0, "{stopped}");
}

#[test]
fn a_lunge_takes_the_hero_to_the_enemy_unless_it_would_end_over_a_pit() {
    let mut run = dummies(armed(Yard::new(), SwordStyle::Lunge(0.3), 10.0), &[AHEAD]);
    assert_eq!(strike(&mut run, 0), [4.0]);
    assert!(distance_xz(feet(&run), run.world().enemies[0].body.feet) < 2.5);
    assert!(player(&run).invulnerable_timer.is_running());

    let pitted = Yard::new().pit([-5.0, 0.5], [5.0, 6.0]);
    let mut run = dummies(armed(pitted, SwordStyle::Lunge(0.3), 10.0), &[AHEAD]);
    assert!(strike(&mut run, 0).is_empty());
    assert_eq!(feet(&run).z, 8.5);
}

#[test]
fn a_thrown_sword_hits_on_both_ways_and_is_caught() {
    let mut run = dummies(armed(Yard::new(), SwordStyle::Throw(26.0), 14.0), &[AHEAD]);
    assert_eq!(strike(&mut run, 90), [4.0, 4.0]);
    assert!(run.world().projectiles.shots.is_empty());
}
