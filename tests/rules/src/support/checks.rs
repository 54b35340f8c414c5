//! Checks that are made both on the fixtures and on the shipped content.

use super::{feet, player};
use ashroot_bot::sandbox::BulletStorm;
use ashroot_content::{
    Difficulty, Pattern,
    augment::{Augment, Pool},
    program::Program,
};
use ashroot_core::{
    ids::{PlayerId, ThreatId},
    math::{Vec3, direction, distance_xz, heading, up},
    seed::Seed,
    time::DT,
};
use ashroot_level::{
    space::{CollisionWorld, Cylinder, SightLines, Solids},
    trees::{BarkMesh, Skeleton},
};
use ashroot_sim::{
    bullet::{Bullet, BulletFate, BulletPool, FiringSettings, Hurtbox, PatternEmitter, Shooter, Touch},
    input::Input,
    run::Run,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// No pattern fires, and no bullet lives, for this many ticks.
pub const MAX_BULLET_TICKS: u32 = 36_000;

/// Checks an augment against every rule of the pool that it was rolled from.
pub fn assert_augment_follows_pool(augment: &Augment, pool: &Pool) {
    let rarity = pool.rarities.iter().find(|rarity| rarity.name == augment.rarity).unwrap();
    let baseline = rarity.baseline as i32;
    let costs: Vec<i32> = augment.effects.iter().map(|effect| effect.cost.0).collect();
    let boon_count = costs.iter().take_while(|&&cost| cost > 0).count();
    let (boons, banes) = costs.split_at(boon_count);
    assert_eq!(augment.baseline.0, baseline);
    assert_eq!(costs.iter().sum::<i32>(), baseline);
    assert!(boons.iter().sum::<i32>() > baseline, "the boons do not pass the baseline");
    assert!(boons[..boon_count - 1].iter().sum::<i32>() <= baseline, "a boon follows the one that passed it");
    assert!(boons.iter().all(|&cost| cost <= rarity.affords as i32));
    assert!(banes.iter().all(|&cost| cost < 0));
    assert!((rarity.boons.min..=rarity.boons.max).contains(&(boons.len() as u32)));
    assert!((rarity.banes.min..=rarity.banes.max).contains(&(banes.len() as u32)));

    let stats: BTreeSet<&String> = augment.effects.iter().map(|effect| &effect.stat).collect();
    assert_eq!(stats.len(), costs.len(), "a stat appears twice");
    assert!(!pool.excluded.iter().any(|pair| stats.contains(&pair.a) && stats.contains(&pair.b)));
    for effect in &augment.effects {
        let entry = pool.stats.iter().find(|entry| entry.stat == effect.stat).unwrap();
        let pricing = if effect.is_boon() { &entry.boon } else { &entry.bane };
        assert!(pricing.weight > 0.0);
        assert!((pricing.points.min..=pricing.points.max).contains(&effect.cost.0.unsigned_abs()));
        assert!((effect.amount * pricing.price - effect.cost.0 as f32).abs() < 1e-3);
    }
    assert!(augment.name.split(' ').count() >= 4 && !augment.name.contains("  "), "{}", augment.name);
}

/// Checks that no enemy is inside a solid or inside another enemy.
pub fn assert_enemies_do_not_overlap(run: &Run) {
    let enemies = &run.world().enemies;
    for (index, enemy) in enemies.iter().enumerate() {
        let body = &enemy.body;
        let slimmer = Cylinder { radius: body.shape.radius - 0.01, ..body.shape };
        assert!(slimmer.fits(run.collision(), body.feet), "{} is inside a solid", enemy.kind);
        // One that is dropping off a ledge may pass over another.
        for other in enemies[..index].iter().filter(|other| (other.body.feet.y - body.feet.y).abs() < 0.5) {
            let min_distance = body.shape.radius + other.body.shape.radius - 1e-3;
            assert!(
                distance_xz(body.feet, other.body.feet) >= min_distance,
                "{} overlaps another",
                enemy.kind
            );
        }
    }
}

/// Runs, jumps and dashes at random, and checks that the player stays in the room and out of its solids.
pub fn assert_random_movement_stays_in_bounds(mut run: Run, seed: Seed) {
    let scene = run.first_view().room().scene.clone().unwrap_or_default();
    let slimmer = Cylinder { radius: 0.39, ..Cylinder::PLAYER };
    let mut rng = seed.rng();
    let has_pits = run.floor().nav_grid.nodes().iter().any(|node| node.is_beside_pit());
    // A pit may reach the room's edge, and a player falls some way into it.
    let (margin, lowest) = if has_pits { (0.0, -6.0) } else { (1.0, -0.2) };
    let mut direction = Vec3::zeros();
    for _ in 0..3000 {
        if rng.chance(0.03) {
            direction = heading(rng.plus_minus(3.2));
        }
        let jump = rng.chance(0.1);
        let dash = rng.chance(0.03);
        run.tick(&[Input { jump, dash, ..Input::default().moving(direction) }]);

        let position = feet(&run);
        assert!(slimmer.fits(run.collision(), position), "inside a solid at {position} in {scene}");
        let is_in_room = run.first_view().room().distance_inside(position) > margin && position.y > lowest;
        assert!(is_in_room, "out of the room at {position} in {scene}");
    }
}

/// Every bullet of one firing of a pattern, as it is made. The target is 12 m along +Z.
pub fn bullets_of_pattern(pattern: &Pattern, difficulty: &Difficulty, seed: u64) -> Vec<Bullet> {
    let no_solids = Solids::new(Vec::new());
    let mut pool = BulletPool::default();
    let mut rng = Seed(seed).rng();
    let program = Program::new("", &[(String::new(), pattern.clone())].into());
    let mut emitter =
        PatternEmitter::new(Arc::new(program), FiringSettings::new(difficulty, 0.0), 12.0, &mut rng);
    for _ in 0..MAX_BULLET_TICKS {
        if emitter.is_over() {
            return pool.iter().collect();
        }
        let shooter = Shooter { kind: "", feet: Vec3::zeros(), yaw: 0.0, scale: 1.0, muzzles: &[] };
        emitter.advance(&shooter, Vec3::z() * 12.0, no_solids.without_doors(), &mut pool, &mut rng);
    }
    panic!("the pattern never ends");
}

/// A pool of bullets that start all over the player's room.
pub fn storm_pool(run: &Run, size: usize) -> BulletPool {
    let mut storm = BulletStorm::new(run.first_view());
    let mut pool = BulletPool::default();
    for _ in 0..size {
        pool.push(storm.bullet());
    }
    pool
}

/// Moves the bullets by one tick, with an exact test of each against the solids. `visit` gets every bullet at the
/// start of its step, and that step, cut short at the first solid.
pub fn step_exactly(pool: &mut BulletPool, collision: CollisionWorld, mut visit: impl FnMut(&Bullet, Vec3)) {
    let shape = Cylinder { radius: 1000.0, height: 2000.0 };
    let everywhere = Hurtbox { player: PlayerId::FIRST, feet: up(-1000.0), shape, graze: 0.0 };
    let mut unvisited = pool.len();
    pool.invalidate_sweeps();
    pool.step_against(collision, &[everywhere], |Touch { bullet, .. }| {
        let step = bullet.velocity() * DT;
        visit(bullet, step * collision.raycast(bullet.position(), step).unwrap_or(1.0));
        unvisited -= 1;
        BulletFate::Keep
    });
    assert_eq!(unvisited, 0);
}

/// Checks that in the player's room the pool's fast step lets no bullet pass a solid, and ends hardly any early.
pub fn assert_fast_step_matches_exact_step(run: &Run) {
    let scene = run.first_view().room().scene.clone().unwrap_or_default();
    let ended_early = count_bullets_that_end_early(storm_pool(run, 2_000), run);
    assert!(ended_early <= 20, "{ended_early} bullets ended early in {scene}");
}

/// How many bullets the pool's fast step ends sooner than an exact one. It fails if any passes a solid.
pub fn count_bullets_that_end_early(pool: BulletPool, run: &Run) -> usize {
    let scene = run.first_view().room().scene.clone().unwrap_or_default();
    let collision = run.collision();
    let size = pool.len();
    let target = player(run).hurtbox(run.hero());
    let exact = lifetimes(pool.clone(), collision, |pool| step_exactly(pool, collision, |_, _| {}));
    let fast =
        lifetimes(pool, collision, |pool| pool.step_against(collision, &[target], |_| BulletFate::Keep));
    assert_eq!(fast.len(), size);
    assert!(fast.iter().all(|(id, ticks)| *ticks <= exact[id]), "a bullet passed a solid in {scene}");
    fast.iter().filter(|(id, ticks)| **ticks + 2 < exact[id]).count()
}

/// Checks that from eyes all over the player's room, [`SightLines`] answers as a ray does.
pub fn assert_sight_lines_match_rays(run: &Run) {
    let collision = run.collision();
    let mut storm = BulletStorm::new(run.first_view());
    let mut rng = Seed(1).rng();
    let mut hidden = 0;
    for _ in 0..40 {
        let eye = storm.bullet().position() + up(rng.between(0.0, 3.0));
        let yaw = rng.plus_minus(3.2);
        let sight = SightLines::new(collision, eye, yaw, usize::MAX);
        for _ in 0..10 {
            let points: [Vec3; 64] = std::array::from_fn(|_| {
                eye + direction(yaw + rng.plus_minus(0.8), rng.plus_minus(0.25)) * rng.between(0.0, 55.0)
            });
            let by_rays = points
                .iter()
                .rev()
                .fold(0, |set, &point| set << 1 | u64::from(collision.is_clear(eye, point)));
            assert_eq!(sight.clear_of(u64::MAX, |bit| points[bit]), by_rays, "from {eye:?} along {yaw}");
            hidden += by_rays.count_zeros();
        }
    }
    assert!((1_000..24_600).contains(&hidden), "{hidden} of 25,600 points were hidden");
}

/// For how many ticks each bullet lives.
fn lifetimes(
    mut pool: BulletPool,
    collision: CollisionWorld,
    mut step: impl FnMut(&mut BulletPool),
) -> BTreeMap<ThreatId, u32> {
    let mut ticks = BTreeMap::new();
    for _ in 0..MAX_BULLET_TICKS {
        if pool.is_empty() {
            return ticks;
        }
        for (_, threat) in pool.with_threats() {
            *ticks.entry(threat.id).or_default() += 1;
        }
        pool.run_stages(collision, &[]);
        step(&mut pool);
    }
    panic!("some bullets never end");
}

/// Checks that every joint of a tree has some thickness, and no more than the joint that it grows from.
pub fn assert_tree_tapers(tree: &Skeleton) {
    for joint in &tree.joints {
        assert!(joint.radius > 0.0 && joint.radius <= tree.joints[joint.parent].radius);
    }
}

/// Checks that a tree's bark is one unbroken tube for each tip, which is open only at its two ends.
pub fn assert_bark_has_no_holes(tree: &Skeleton) {
    let mesh = BarkMesh::build(tree, 0.0);
    assert!(mesh.vertices.iter().flatten().all(|value| value.is_finite()));
    let edges: BTreeSet<(u32, u32)> =
        mesh.triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]).collect();
    // An edge that only one triangle has lies on the rim of an opening.
    let mut rim_edges: BTreeMap<u32, u32> =
        edges.iter().copied().filter(|&(a, b)| !edges.contains(&(b, a))).collect();
    let mut openings = 0;
    while let Some((_, mut vertex)) = rim_edges.pop_first() {
        openings += 1;
        while let Some(next) = rim_edges.remove(&vertex) {
            vertex = next;
        }
    }
    let is_tip = |&index: &usize| tree.joints.iter().skip(1).all(|joint| joint.parent != index);
    let tips = (0..tree.joints.len()).filter(is_tip).count();
    assert_eq!(openings, 2 * tips);
}
