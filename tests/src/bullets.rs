//! Patterns, and what bullets and shots can and cannot hit.

use crate::rig::{Yard, aim_at, cases, content, feet, play};
use ashroot_content::Formation;
use ashroot_core::{
    geometry::Solid,
    ids::PlayerId,
    math::{Vec3, angle_delta, direction, horizontal, up, yaw_of},
    seed::Seed,
    time::{DT, Ticks},
};
use ashroot_level::space::{Cylinder, Solids};
use ashroot_sim::{
    bullet::{Bullet, BulletPool, Hurtbox, Motion, Muzzle, PatternEmitter},
    event::Event,
    input::Input,
    run::Run,
};
use proptest::prelude::*;

const FIRE: &str = r#"Fire("test")"#;
const ONE_AIMED: &str = "formation: Fan, bullets: (min: 1, max: 1)";

/// Every bullet that one firing of a pattern makes, as it is made, at a target 12 m along +Z.
fn fired(yard: &Yard, pattern: &str, seed: u64) -> Vec<Bullet> {
    let (nothing, mut pool, mut rng) = (Solids::new(Vec::new()), BulletPool::default(), Seed(seed).rng());
    let mut attack =
        PatternEmitter::roll(&yard.content.patterns[pattern], &yard.content.difficulties["normal"], &mut rng);
    while !attack.is_over() {
        attack.advance(
            Muzzle { from: Vec3::zeros(), target: Vec3::z() * 12.0, collision: nothing.without_gates() },
            &mut pool,
            &mut rng,
        );
    }
    pool.iter().collect()
}

fn shot_at(group: &str) -> Run {
    Yard::new()
        .pattern(group)
        .enemies(&[[0.5, -4.5]], &format!("Sequence([{FIRE}, Wait((min: 60, max: 60))])"))
        .run()
}

/// Waits until the nearest bullet is within `metres`.
fn let_it_come(run: &mut Run, metres: f32) {
    while !run
        .world()
        .projectiles
        .bullets
        .iter()
        .any(|bullet| horizontal(bullet.position - feet(run)).norm() < metres)
    {
        assert!(run.world().now < Ticks(600));
        run.tick(&[Input::default()]);
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn no_bullet_passes_a_wall(
        speed in 1.0..1000.0_f32, yaw in -1.4..1.4_f32, pitch in -1.0..1.0_f32, curve in -2.0..2.0_f32,
        gap in 0.0001..9.0_f32, thickness in 0.01..0.5_f32, turn in 0.0..6.3_f32,
    ) {
        let place = |x: f32, y: f32, z: f32| {
            direction(turn, 0.0) * z + direction(turn + std::f32::consts::FRAC_PI_2, 0.0) * x + up(y)
        };
        let cube: Vec<Vec3> = (0..8).map(|n| Vec3::from_fn(|axis, _| (n >> axis & 1) as f32)).collect();
        let wall =
            Solid::hull(&cube, |p| place(p.x * 80.0 - 40.0, p.y * 80.0 - 40.0, p.z * thickness)).unwrap();
        let (wall, mut pool) = (Solids::new(vec![wall]), BulletPool::default());
        let (at, velocity) = (place(0.0, 0.0, -gap), direction(turn + yaw, pitch) * speed);
        pool.push(Bullet {
            position: at,
            velocity,
            curve,
            radius: 0.2,
            damage: 1.0,
            age: Ticks(0),
            lifetime: Ticks(900),
            motion: Motion::Straight,
        });
        let normal = place(0.0, 0.0, 1.0);
        while pool.iter().any(|bullet| bullet.position.norm() < 20.0) {
            let bullet = pool.iter().next().unwrap();
            let step = bullet.velocity * DT;
            let end = bullet.position + step * wall.without_gates().raycast(bullet.position, step).unwrap_or(1.0);
            assert!(end.dot(&normal) < 0.005);

            // The bullet touches this hurtbox as soon as its center is 5 mm into the wall.
            let shape = Cylinder { radius: 5.0, height: 10.0 };
            let feet = end + normal * (shape.radius + bullet.radius + 0.005 - end.dot(&normal)) - up(5.0);
            let behind_wall = Hurtbox { player: PlayerId::FIRST, feet, shape, graze: 0.0 };
            pool.invalidate_sweeps();
            pool.step_against(wall.without_gates(), &[behind_wall], |_, _, _, _| panic!("a hit through the wall"));
            assert!(pool.iter().all(|bullet| bullet.position.dot(&normal) < 0.005));
        }
    }
}

#[test]
fn a_shot_at_300_metres_a_second_hits_what_is_in_the_open_and_nothing_behind_a_wall() {
    // No wall, a distant one, and one that the player is pressed against.
    for (wall, hits) in [(None, true), (Some(0.0), false), (Some(7.0), false)] {
        let mut yard = Yard::new().enemies(&[[0.5, -1.5]], "Wait((min: 60, max: 60))");
        yard.content.weapons.get_mut("revolver").unwrap().shot_speed = 300.0;
        let mut run =
            wall.into_iter().fold(yard, |yard, z| yard.block([-4.0, 0.0, z], [4.0, 4.0, z + 0.05])).run();
        play(&mut run, 30, Input::default().moving(-Vec3::z()));
        let aim = aim_at(&run, run.world().enemies[0].body.center());
        let events = play(&mut run, 60, Input { fire: true, ..aim });
        assert_eq!(events.iter().any(|event| matches!(event, Event::EnemyHurt { .. })), hits);
        assert_eq!(events.iter().any(|event| matches!(event, Event::ShotHitWall { .. })), !hits);
    }
}

#[test]
fn a_wall_of_bullets_does_not_begin_beyond_a_solid() {
    let yard =
        Yard::new().pattern("formation: Wall, spread: (min: 16, max: 16), bullets: (min: 40, max: 40)");
    let mut run = yard.block([2.0, 0.0, -9.0], [2.2, 4.0, 12.0]).enemies(&[[0.5, -4.5]], FIRE).run();
    let_it_come(&mut run, 30.0);
    assert!(run.world().projectiles.bullets.iter().all(|bullet| bullet.position.x < 2.0));
}

#[test]
fn trunks_stop_bodies_and_shots() {
    let mut run = Yard::new().run();
    let (trunk, start) = (run.first_view().room().trees[0].position, feet(&run));
    let aim = aim_at(&run, trunk + up(1.6));
    let events = play(&mut run, 40, Input { fire: true, ..aim });
    assert!(events.iter().any(
        |event| matches!(event, Event::ShotHitWall { position, .. } if horizontal(position - trunk).norm() < 0.8)
    ));
    for _ in 0..120 {
        run.tick(&[Input::default().moving((trunk - start).normalize())]);
        assert!(horizontal(feet(&run) - trunk).norm() > 0.6);
    }
}

#[test]
fn a_bullet_hurts_after_its_wind_up_and_then_there_is_grace() {
    let mut run = shot_at(&format!(
        "{ONE_AIMED}, damage: 2, volleys: (min: 6, max: 6), interval: (min: 0.3, max: 0.3)"
    ));
    let mut timeline = Vec::new();
    for _ in 0..500 {
        timeline
            .extend(play(&mut run, 1, Input::default()).into_iter().map(|event| (event, run.world().now.0)));
    }
    let ticks = |wanted: fn(&Event) -> bool| {
        timeline.iter().filter(|(event, _)| wanted(event)).map(|(_, tick)| *tick).collect::<Vec<_>>()
    };
    assert_eq!(
        ticks(|event| matches!(event, Event::Volley { .. }))[0]
            - ticks(|event| matches!(event, Event::WindUp { .. }))[0],
        45
    );
    let hurt = ticks(|event| matches!(event, Event::Hurt { .. }));
    assert!(hurt.len() == 2 && hurt[1] - hurt[0] >= 48, "{hurt:?}");
    assert_eq!(run.first_view().player().health, 16.0);
}

#[test]
fn dash_passes_through_bullets() {
    for (dash, hits) in [(true, 0), (false, 1)] {
        let mut run = shot_at(ONE_AIMED);
        let_it_come(&mut run, 2.5);
        play(&mut run, 30, Input { dash, ..Input::default().moving(-Vec3::z()) });
        assert_eq!(run.first_view().player().run_stats.hits, hits);
    }
}

#[test]
fn low_bullets_are_jumped() {
    for (jump, hits) in [(true, 0), (false, 1)] {
        let mut run = shot_at(&format!("{ONE_AIMED}, height: Low"));
        let_it_come(&mut run, 2.2);
        play(&mut run, 60, Input { jump, ..Input::default() });
        assert_eq!(run.first_view().player().run_stats.hits, hits);
    }
}

#[test]
fn formations_have_their_shapes() {
    let yaws = |group: &str| {
        fired(&Yard::new().pattern(group), "test", 1)
            .iter()
            .map(|bullet| yaw_of(bullet.velocity))
            .collect::<Vec<_>>()
    };
    let steps = |yaws: Vec<f32>| {
        yaws.windows(2)
            .map(|pair| angle_delta(pair[0], pair[1]).to_degrees().abs().round())
            .collect::<Vec<_>>()
    };
    assert_eq!(steps(yaws("formation: Ring, bullets: (min: 6, max: 6)")), [60.0; 5]);
    let fan = yaws("formation: Fan, bullets: (min: 3, max: 3), spread: (min: 60, max: 60)");
    assert_eq!((fan[1], steps(fan)), (0.0, vec![20.0; 2]));
    let spiral = "formation: Spiral, bullets: (min: 1, max: 1), volleys: (min: 4, max: 4), rotation: (min: 50, max: 50)";
    assert_eq!(steps(yaws(spiral)), [25.0; 3]);
    assert!(
        yaws("formation: Burst, spread: (min: 20, max: 20)").iter().all(|yaw| yaw.to_degrees().abs() <= 10.0)
    );

    let wall = fired(
        &Yard::new().pattern("formation: Wall, spread: (min: 12, max: 12), bullets: (min: 24, max: 24)"),
        "test",
        1,
    );
    assert!(wall.iter().all(|bullet| bullet.velocity == wall[0].velocity));
    assert_eq!(
        wall.windows(2).filter(|pair| (pair[0].position - pair[1].position).norm() >= 3.0).count(),
        1,
        "one gap"
    );
}

#[test]
fn a_curving_bullet_turns_at_its_rate() {
    let mut run = shot_at(&format!("{ONE_AIMED}, curve: (min: 40, max: 40)"));
    let_it_come(&mut run, 30.0);
    let yaw = |run: &Run| yaw_of(run.world().projectiles.bullets.iter().next().unwrap().velocity);
    let before = yaw(&run);
    play(&mut run, 60, Input::default());
    assert!((angle_delta(before, yaw(&run)).to_degrees().abs() - 40.0).abs() < 0.1);
}

#[test]
fn shipped_patterns_roll_anew_within_their_ranges() {
    let (yard, patterns) = (Yard::new(), &content().patterns);
    assert!(patterns.len() >= 10);
    for formation in [Formation::Ring, Formation::Fan, Formation::Spiral, Formation::Wall, Formation::Burst] {
        assert!(
            patterns.values().flat_map(|pattern| &pattern.groups).any(|group| group.formation == formation)
        );
    }
    for (name, pattern) in patterns {
        let rolls: Vec<Vec<Bullet>> = (0..12).map(|seed| fired(&yard, name, seed)).collect();
        assert!(rolls.iter().any(|roll| roll.len() != rolls[0].len()), "{name}: counts vary");
        assert!(
            rolls[1..].iter().all(|roll| roll[0].velocity.norm() != rolls[0][0].velocity.norm()),
            "{name}: speeds vary"
        );
        // Some formations take their shape from bullets that lag.
        let slowest = |formation| match formation {
            Formation::Burst => 0.849,
            Formation::Polygon | Formation::Flower | Formation::Lance | Formation::Chevron => 0.499,
            _ => 0.999,
        };
        let allowed = |speed: f32| {
            let mut groups = pattern.groups.iter();
            groups.any(|it| (it.speed.min * slowest(it.formation)..it.speed.max + 1e-3).contains(&speed))
        };
        assert!(rolls.iter().flatten().all(|bullet| allowed(bullet.velocity.norm())), "{name}");
    }
}
