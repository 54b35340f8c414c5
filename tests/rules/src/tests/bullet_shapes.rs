//! Formations in space, and the places that they are fired from. The target is 12 m along +Z, and +X is to the left.

use crate::{
    fixtures,
    support::{Yard, edit_world, fights::*, firing_range::*, play, player},
};
use ashroot_core::math::{Vec3, distance_xz, pitch_of, up};
use ashroot_sim::bullet::Bullet;
use std::f32::consts::FRAC_PI_2;

/// Metres from the line along which a chest-high bullet flies at the target.
fn off_axis(bullet: &Bullet) -> f32 {
    (bullet.position() - up(1.1)).xy().norm()
}

fn positions(range: FiringRange) -> Vec<Vec3> {
    range.launched().iter().map(Bullet::position).collect()
}

#[track_caller]
fn assert_positions(range: FiringRange, expected: &[[f32; 3]]) {
    let found = positions(range);
    assert_eq!(found.len(), expected.len(), "{found:?}");
    for (found, expected) in found.into_iter().zip(expected) {
        assert_near(found, *expected, 0.01);
    }
}

#[test]
fn a_ring_stays_in_its_plane_even_as_it_curves() {
    for (plane, normal) in
        [("Ground", Vec3::y()), ("Tilted(90)", Vec3::x()), ("Tilted(45)", Vec3::new(-1.0, 1.0, 0.0))]
    {
        let bullets =
            FiringRange::group(&format!("plane: {plane}, curve: (min: 40, max: 40)")).after(60).bullets();
        assert_eq!(bullets.len(), 12);
        for offset in bullets.iter().map(|bullet| bullet.position() - up(1.1)) {
            assert!(offset.dot(&normal).abs() < 0.01 && offset.norm() > 6.0, "{plane}: {offset:?}");
        }
    }
}

#[test]
fn a_facing_ring_flies_along_the_aim_and_widens_at_its_growth() {
    for (growth, radius) in [(0.0, 2.0), (1.5, 3.5), (-1.5, 0.5)] {
        let bullets = FiringRange::group(&format!("plane: Facing, growth: {growth}")).after(60).bullets();
        assert_eq!(bullets.len(), 12);
        for bullet in bullets {
            assert!(
                (off_axis(&bullet) - radius).abs() < 0.01 && (bullet.position().z - 7.0).abs() < 0.01,
                "{bullet:?}"
            );
        }
    }
}

#[test]
fn a_facing_ring_with_a_curve_spins_as_one() {
    let mut firing = FiringRange::group("plane: Facing, curve: (min: 90, max: 90)").after(1);
    let before = firing.bullets();
    firing.play(60);
    for (before, after) in before.iter().zip(firing.bullets()) {
        let turn = (before.position() - up(1.1)).xy().angle(&(after.position() - up(1.1)).xy());
        assert!((turn - FRAC_PI_2).abs() < 0.03 && (off_axis(&after) - 2.0).abs() < 0.06, "{after:?}");
    }
}

#[test]
fn a_player_goes_through_the_hole_of_a_facing_ring_and_is_hit_by_its_rim() {
    let ring = "plane: Facing, bullets: (min: 40, max: 40), size: (min: 2, max: 2)";
    for (x, hits) in [(0.5, 0), (2.5, 1)] {
        let mut run = enemies_with_behavior(Yard::new().pattern(ring), &[[0.5, -4.5]], FIRE_ONCE);
        play_until(&mut run, look_north(), |run| !run.world().projectiles.bullets.is_empty());
        edit_world(&mut run, |world| world.players[0].body.feet.x = x);
        play(&mut run, 150, look_north());
        assert_eq!(player(&run).run_stats.hits_taken, hits);
    }
}

#[test]
fn a_sphere_is_even_and_its_first_bullet_is_aimed() {
    let bullets = FiringRange::group("formation: Sphere, bullets: (min: 200, max: 200)").launched();
    assert_near(bullets[0].velocity(), [0.0, 0.0, 7.0], 0.01);
    for axis in [Vec3::x(), Vec3::y(), Vec3::z()].into_iter().flat_map(|axis| [axis, -axis]) {
        // A cap of 60 degrees is a quarter of a sphere.
        let in_cap = bullets.iter().filter(|bullet| bullet.motion.heading.dot(&axis) > 0.5).count();
        assert!((46..=54).contains(&in_cap), "{in_cap} about {axis:?}");
    }
}

#[test]
fn a_cone_has_its_spread_at_its_tip() {
    let bullets = FiringRange::group("formation: Cone, spread: (min: 40, max: 40)").launched();
    assert!(
        bullets.iter().all(|bullet| (bullet.velocity().angle(&Vec3::z()).to_degrees() - 20.0).abs() < 0.01)
    );
    assert_near(bullets.iter().map(Bullet::velocity).sum::<Vec3>(), [0.0, 0.0, 78.93], 0.01);
}

#[test]
fn a_helix_twists_its_strands_round_the_aim() {
    let helix = "formation: Helix, bullets: (min: 2, max: 2), volleys: (min: 3, max: 3), rotation: (min: 60, max: 60)";
    let spokes: Vec<Vec3> =
        positions(FiringRange::group(helix)).iter().map(|position| position - up(1.1)).collect();
    assert_eq!(spokes.len(), 6);
    assert!(spokes.iter().all(|spoke| (spoke.norm() - 2.0).abs() < 0.01 && spoke.z.abs() < 0.01));
    assert_near(spokes[0], -spokes[1], 0.01);
    assert!((spokes[0].angle(&spokes[2]).to_degrees() - 30.0).abs() < 0.1);
}

#[test]
fn a_tunnel_and_a_locked_aim_keep_their_line_when_the_target_moves() {
    for (fields, follows) in
        [("formation: Tunnel", false), ("formation: Helix", true), ("formation: Helix, aim: Locked", false)]
    {
        let mut firing = FiringRange::group(&format!("{fields}, volleys: (min: 2, max: 2)")).after(1);
        firing.range.target.x = 12.0;
        firing.play(30);
        assert_eq!(firing.bullets()[23].velocity().x > 1.0, follows, "{fields}");
    }
}

#[test]
fn rain_falls_round_the_target_from_9_m_or_from_under_a_ceiling() {
    let rain = || {
        FiringRange::group("formation: Rain, bullets: (min: 40, max: 40), size: (min: 3, max: 3)").ground()
    };
    for (range, height) in [(rain(), 9.0), (rain().block([-9.0, 5.0, 3.0], [9.0, 6.0, 20.0]), 4.7)] {
        let target = range.target;
        let drops = range.launched();
        assert_eq!(drops.len(), 40);
        assert_near(drops[0].position(), target + up(height), 0.01);
        for drop in drops {
            assert!(distance_xz(drop.position(), target) <= 3.0 && (drop.position().y - height).abs() < 0.01);
            assert_near(drop.motion.heading, up(-1.0), 0.001);
            assert!((height - 2.0) / drop.motion.speed >= 0.69, "it reaches a head too soon");
        }
    }
}

#[test]
fn a_lob_lands_where_the_target_stood_on_any_ground_at_any_difficulty() {
    for (height, distance) in [(0.0, 12.0), (0.0, 3.0), (-4.0, 12.0), (3.0, 12.0), (5.0, 5.0)] {
        for speed_factor in [0.5, 1.0, 2.0] {
            let mut range = FiringRange::group(&format!(
                "{ONE_BULLET}, aim: Lob, gravity: 10, lifetime: 9, stages: [Land]"
            ))
            .block([-2.0, -9.0, distance - 1.0], [2.0, height, distance + 2.0]);
            range.target = Vec3::new(0.0, height, distance);
            range.settings.speed_factor = speed_factor;
            assert_near(range.after(500).bullet().position(), [0.0, height, distance], 0.2);
        }
    }
}

#[test]
fn a_ring_from_a_bullet_that_has_landed_spreads_along_the_ground() {
    for (aim, max_degrees) in [("Player", 20.0), ("Heading", 0.01)] {
        let rain = format!(
            "formation: Rain, bullets: (min: 1, max: 1), stages: [Land, Fire([(aim: {aim})]), Vanish]"
        );
        let ring = FiringRange::group(&rain).ground().after(100).bullets();
        assert_eq!(ring.len(), 12);
        assert!(
            ring.iter().all(|bullet| pitch_of(bullet.velocity()).to_degrees().abs() < max_degrees),
            "{aim}"
        );
    }
}

#[test]
fn an_orbit_circles_the_body_and_leans_towards_the_target() {
    let orbit = |tilt: u32| {
        let muzzle = format!("Orbit(count: 2, radius: 2, rate: 180, tilt: {tilt})");
        FiringRange::group(&format!("{ONE_BULLET}, volleys: (min: 2, max: 2), muzzle: {muzzle}"))
    };
    let [right, left] = [[-2.0, 1.1, 0.0], [2.0, 1.1, 0.0]];
    assert_positions(orbit(0), &[right, left, [0.0, 1.1, -2.0], [0.0, 1.1, 2.0]]);
    assert_positions(orbit(30), &[right, left, [0.0, 2.1, -1.732], [0.0, 0.1, 1.732]]);
    assert_positions(orbit(90), &[right, left, [0.0, 3.1, 0.0], [0.0, -0.9, 0.0]]);
}

#[test]
fn a_path_leads_through_its_places_and_fires_from_none_behind_a_solid() {
    let path = || {
        let muzzle = "Path([(right: 3), (up: 2), (right: -3, ahead: 1)])";
        FiringRange::group(&format!("{ONE_BULLET}, volleys: (min: 3, max: 3), muzzle: {muzzle}"))
    };
    let places = [[-3.0, 1.1, 0.0], [0.0, 3.1, 0.0], [3.0, 1.1, 1.0]];
    assert_positions(path(), &places);
    assert_positions(path().block([2.0, 0.0, -5.0], [2.1, 4.0, 5.0]), &places[..2]);
}

#[test]
fn muzzle_nodes_turn_with_the_enemy_and_the_body_stands_in_for_missing_ones() {
    let from_nodes = |name: &str, lift: u32| {
        let mut range = FiringRange::group(&format!("{ONE_BULLET}, muzzle: Nodes({name:?}), lift: {lift}"));
        range.muzzles = vec![
            ("MuzzleHand".into(), Vec3::new(1.0, 2.0, 0.0)),
            ("MuzzleEye".into(), Vec3::new(0.0, 3.0, 1.0)),
        ];
        range.yaw = FRAC_PI_2;
        range
    };
    assert_positions(from_nodes("Muzzle", 0), &[[0.0, 2.0, -1.0], [1.0, 3.0, 0.0]]);
    assert_positions(from_nodes("MuzzleEye", 2), &[[1.0, 5.0, 0.0]]);
    assert_positions(from_nodes("MuzzleTail", 0), &[[0.0, 1.1, 0.0]]);
}

#[test]
fn an_enemy_shows_and_fires_from_the_muzzles_of_its_prefab() {
    let mut sources = fixtures::sources();
    sources.muzzles.insert("model".into(), vec![("Muzzle".into(), up(3.0))]);
    let mut yard = Yard::new().pattern(&format!("{ONE_BULLET}, muzzle: Nodes(\"Muzzle\")"));
    let loaded = ashroot_level::load_content(&sources).unwrap();
    yard.content.muzzles.insert("test".into(), loaded.muzzles["dummy"].clone());
    let mut run = enemies_with_behavior(yard, &[[0.5, -4.5]], FIRE_ONCE);
    play(&mut run, 20, look_north());
    let mut shown = Vec::new();
    run.world().enemies[0].for_each_muzzle(run.content(), Vec3::zeros(), |point, _| shown.push(point));
    assert_eq!(shown.len(), 1);
    assert_near(shown[0], [0.5, 3.0, -4.5], 0.05);
    play_until(&mut run, look_north(), |run| !run.world().projectiles.bullets.is_empty());
    assert_near(run.world().projectiles.bullets.iter().next().unwrap().position(), shown[0], 0.15);
}

#[test]
fn an_emitter_that_moves_fires_from_where_it_is() {
    let pattern = format!(
        "groups: [({ONE_BULLET}, volleys: (min: 3, max: 3))], stages: [Turn(angle: 90), Speed(to: 4), Wait(0.5), Speed(to: 0), Drift(axis: Up, to: 2)]"
    );
    assert_positions(FiringRange::new(&pattern), &[[0.0, 1.1, 0.0], [2.0, 1.1, 0.0], [2.0, 2.1, 0.0]]);
}
