//! Any number of bullets at once, for the benchmark and for `--try storm`.

use ashroot_core::{
    math::{Vec3, direction, rotate_about, up},
    rng::Rng,
    seed::Seed,
    time::Ticks,
};

use ashroot_sim::{
    bullet::{Bullet, Motion, MovementType},
    run::{Command, PlayerView, Run},
};
use std::f32::consts::TAU;

/// How many different bullets a storm has. The number is odd, so that it falls in step with nothing.
const DISTINCT_BULLETS: usize = 4099;

/// An endless supply of harmless bullets from all over a room, at the speeds, heights and turns of enemy fire.
/// A quarter fly straight, a quarter curve along the ground, a quarter curve in tilted planes, an eighth change speed
/// and an eighth arc under gravity.
#[derive(Clone, Debug)]
pub struct BulletStorm {
    bullets: Vec<Bullet>,
    /// The index of the bullet that was handed out last.
    cursor: usize,
}

impl BulletStorm {
    /// The most bullets that a storm can keep in the air.
    pub const MAX_BULLETS: u32 = 1_000_000;

    /// A storm over the room that the player is in.
    pub fn new(view: PlayerView) -> Self {
        let mut rng = Seed(0).rng();
        let points = walkable_points(view);
        let bullets = (0..DISTINCT_BULLETS).map(|index| {
            let ground = rng.pick(&points).copied().unwrap_or(view.room().center);
            random_bullet(ground, index, &mut rng)
        });
        Self { bullets: bullets.collect(), cursor: 0 }
    }

    #[inline]
    pub fn bullet(&mut self) -> Bullet {
        self.cursor = (self.cursor + 1) % DISTINCT_BULLETS;
        self.bullets[self.cursor]
    }

    /// The command that brings a run's bullets up to `count`. Apply one before each tick.
    #[must_use]
    pub fn refill(&mut self, run: &Run, count: u32) -> Command {
        let in_the_air = run.world().projectiles.bullets.len();
        Command::AddBullets((in_the_air..count as usize).map(|_| self.bullet()).collect())
    }
}

/// A point on each walkable tile that is well inside the player's room.
fn walkable_points(view: PlayerView) -> Vec<Vec3> {
    let walkable = view.floor().nav_grid.nodes().iter().filter(|node| node.is_walkable());
    walkable.map(|node| node.position).filter(|&point| view.room().distance_inside(point) > 2.0).collect()
}

/// A bullet above a point on the ground. `index` decides its kind of motion.
fn random_bullet(ground: Vec3, index: usize, rng: &mut Rng) -> Bullet {
    let is_low = index.is_multiple_of(2) && rng.chance(0.3);
    let height = if is_low { 0.3 } else { 1.1 };
    let pitch = if is_low { 0.0 } else { rng.between(-0.02, 0.1) };
    let position = ground + Vec3::new(rng.plus_minus(0.3), 0.0, rng.plus_minus(0.3)) + up(height);
    let heading = direction(rng.between(0.0, TAU), pitch);
    let mut motion = Motion::new(position, heading, rng.between(6.0, 9.0));
    let curve = rng.between(10.0, 30.0).to_radians() * rng.sign();
    let mut movement = if is_low { MovementType::Low } else { MovementType::Straight };
    match index % 8 {
        1 | 5 => {
            motion.set_turn(Vec3::y(), curve);
            movement = MovementType::Curving;
        }
        3 | 7 => {
            motion.set_turn(rotate_about(Vec3::y(), heading, rng.between(0.0, TAU)), curve);
            movement = MovementType::Curving;
        }
        2 => motion.acceleration = rng.between(-1.0, 0.5),
        6 => {
            motion.drift = up(rng.between(5.0, 9.0));
            motion.gravity = up(-8.0);
            movement = MovementType::Straight;
        }
        _ => {}
    }
    let mut bullet = Bullet::new(motion, 0.18, 0.0, Ticks::from_seconds(rng.between(2.0, 6.0)));
    bullet.movement = movement;
    bullet
}
