//! How patterns lay their bullets out, and how the player avoids them.

use crate::support::{Yard, checks::bullets_of_pattern, fights::*, play, player};
use ashroot_core::math::{Vec3, angle_delta, yaw_of};
use ashroot_sim::{bullet::Bullet, event::Event, input::Input, run::Run};

/// All the bullets of a pattern with one group.
fn bullets_of(group: &str) -> Vec<Bullet> {
    let content = Yard::new().pattern(group).content;
    bullets_of_pattern(&content.patterns["test"], &content.difficulties["normal"], 1)
}

fn yaws_of(group: &str) -> Vec<f32> {
    bullets_of(group).iter().map(|bullet| yaw_of(bullet.velocity())).collect()
}

/// The whole degrees between each yaw and the next.
fn degrees_between(yaws: &[f32]) -> Vec<f32> {
    yaws.windows(2).map(|pair| angle_delta(pair[0], pair[1]).to_degrees().abs().round()).collect()
}

/// A run with an enemy, 13 m north of the player, that will fire a pattern once.
fn under_fire(group: &str) -> Run {
    Yard::new().pattern(group).enemies(&[[0.5, -4.5]], FIRE_ONCE).run()
}

fn wait_for_bullet_within(run: &mut Run, metres: f32) {
    play_until(run, Input::default(), |run| is_bullet_within(run, metres));
}

/// How often one volley hits a player who faces it, and gives `reaction` when it is 2.5 m away.
fn hits_after_reacting(group: &str, reaction: Input) -> u32 {
    let mut run = enemies_with_behavior(Yard::new().pattern(group), &[[0.5, -4.5]], FIRE_ONCE);
    play_until(&mut run, look_north(), |run| is_bullet_within(run, 2.5));
    play(&mut run, 12, reaction);
    play(&mut run, 30, look_north());
    player(&run).run_stats.hits_taken
}

#[test]
fn a_ring_is_evenly_spaced() {
    assert_eq!(degrees_between(&yaws_of("formation: Ring, bullets: (min: 6, max: 6)")), [60.0; 5]);
}

#[test]
fn a_fan_is_centered_on_its_target() {
    let yaws = yaws_of("formation: Fan, bullets: (min: 3, max: 3), spread: (min: 60, max: 60)");
    assert_eq!(yaws[1], 0.0);
    assert_eq!(degrees_between(&yaws), [20.0; 2]);
}

#[test]
fn a_spiral_turns_between_volleys() {
    let group = "formation: Spiral, bullets: (min: 1, max: 1), volleys: (min: 4, max: 4), rotation: (min: 50, max: 50)";
    assert_eq!(degrees_between(&yaws_of(group)), [25.0; 3]);
}

#[test]
fn a_burst_stays_within_its_spread() {
    let yaws = yaws_of("formation: Burst, spread: (min: 20, max: 20)");
    assert!(yaws.iter().all(|yaw| yaw.to_degrees().abs() <= 10.0));
}

#[test]
fn a_wall_moves_as_one_and_has_one_gap() {
    let wall = bullets_of("formation: Wall, spread: (min: 12, max: 12), bullets: (min: 24, max: 24)");
    assert!(wall.iter().all(|bullet| bullet.velocity() == wall[0].velocity()));
    let gaps = wall.windows(2).filter(|pair| (pair[0].position() - pair[1].position()).norm() >= 3.0);
    assert_eq!(gaps.count(), 1);
}

#[test]
fn the_gap_of_a_cage_is_between_the_player_and_the_enemy() {
    let cage = bullets_of("formation: Cage, bullets: (min: 60, max: 60)");
    let on_enemy_side = cage.iter().filter(|bullet| bullet.position().z < 12.0).count();
    assert!(on_enemy_side + 2 <= cage.len() - on_enemy_side, "{on_enemy_side} of {}", cage.len());
}

#[test]
fn a_wall_has_no_bullets_beyond_a_solid() {
    let yard = Yard::new()
        .pattern("formation: Wall, spread: (min: 16, max: 16), bullets: (min: 40, max: 40)")
        .block([2.0, 0.0, -9.0], [2.2, 4.0, 12.0]);
    let mut run = yard.enemies(&[[0.5, -4.5]], KEEP_FIRING).run();
    wait_for_bullet_within(&mut run, 30.0);
    assert!(run.world().projectiles.bullets.iter().all(|bullet| bullet.position().x < 2.0));
}

#[test]
fn a_curving_bullet_turns_at_its_rate() {
    let mut run = under_fire(&format!("{ONE_BULLET}, curve: (min: 40, max: 40)"));
    wait_for_bullet_within(&mut run, 30.0);
    let yaw = |run: &Run| yaw_of(run.world().projectiles.bullets.iter().next().unwrap().velocity());
    let before = yaw(&run);
    play(&mut run, 60, Input::default());
    assert!((angle_delta(before, yaw(&run)).to_degrees().abs() - 40.0).abs() < 0.1);
}

#[test]
fn a_volley_follows_its_wind_up() {
    let run = under_fire(ONE_BULLET);
    let first_tick_with =
        |is_match: fn(&Event) -> bool| ticks_with_event(&mut run.clone(), 500, Input::default(), is_match)[0];
    let wind_up = first_tick_with(|event| matches!(event, Event::WindUp { .. }));
    let volley = first_tick_with(|event| matches!(event, Event::Volley { .. }));
    assert_eq!(volley - wind_up, 45);
}

#[test]
fn a_hit_makes_the_player_invulnerable_for_the_grace_time() {
    let mut run = under_fire(&format!(
        "{ONE_BULLET}, damage: 2, volleys: (min: 6, max: 6), interval: (min: 0.3, max: 0.3)"
    ));
    let hits =
        ticks_with_event(&mut run, 500, Input::default(), |event| matches!(event, Event::PlayerHurt { .. }));
    assert!(hits.len() == 2 && hits[1] - hits[0] >= 48, "{hits:?}");
    assert_eq!(player(&run).health, 16.0);
}

#[test]
fn dash_passes_through_bullets() {
    for (dash, hits) in [(true, 0), (false, 1)] {
        let mut run = under_fire(ONE_BULLET);
        wait_for_bullet_within(&mut run, 2.5);
        play(&mut run, 30, Input { dash, ..Input::default().moving(-Vec3::z()) });
        assert_eq!(player(&run).run_stats.hits_taken, hits);
    }
}

#[test]
fn a_jump_clears_low_bullets() {
    for (jump, hits) in [(true, 0), (false, 1)] {
        let mut run = under_fire(&format!("{ONE_BULLET}, height: Low"));
        wait_for_bullet_within(&mut run, 2.2);
        play(&mut run, 60, Input { jump, ..Input::default() });
        assert_eq!(player(&run).run_stats.hits_taken, hits);
    }
}

#[test]
fn only_a_jump_avoids_an_unbroken_low_ring() {
    let ring = "formation: Ring, height: Low, bullets: (min: 135, max: 135), speed: (min: 9.5, max: 9.5), radius: 0.24";
    assert_eq!(hits_after_reacting(ring, look_north()), 1);
    assert_eq!(hits_after_reacting(ring, look_north().moving(Vec3::x())), 1);
    assert_eq!(hits_after_reacting(ring, Input { jump: true, ..look_north() }), 0);
}

#[test]
fn only_a_dash_avoids_a_tall_wall_without_a_gap() {
    let wall = "formation: Wall, bullets: (min: 60, max: 60), spread: (min: 30, max: 30), gap: (min: 0, max: 0), \
                speed: (min: 8, max: 8), tiers: 5, rise: 0.55";
    assert_eq!(hits_after_reacting(wall, look_north().moving(Vec3::x())), 1);
    assert_eq!(hits_after_reacting(wall, Input { jump: true, ..look_north() }), 1);
    assert_eq!(hits_after_reacting(wall, Input { dash: true, ..look_north().moving(-Vec3::z()) }), 0);
}
