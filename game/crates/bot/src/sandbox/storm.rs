//! Any number of bullets at once, for the benchmark and the stress scene.

use ashroot_sim::{bullet::{Bullet, Motion}, run::Run};
use ashroot_core::{math::{Vec3, direction, up}, seed::Seed, time::Ticks};
use ashroot_level::space::{Reach, Tile};
use std::f32::consts::TAU;

/// How many different bullets it has. An odd number, so that it falls in step with nothing.
const VARIETY: usize = 4099;

/// An endless supply of harmless bullets from all over a room: half straight and half turning,
/// at the speeds, heights and turns of enemy fire.
#[derive(Clone, Debug)]
pub struct Storm {
    bullets: Vec<Bullet>,
    next: usize,
}

impl Storm {
    /// The most bullets that a storm can keep in the air.
    pub const MOST: u32 = 1_000_000;

    /// A storm over the room that the player is in.
    pub fn new(run: &Run) -> Self {
        let (mut dice, ground, room) = (Seed(0).rng(), &run.floor().nav_grid, run.room());
        let (corner, columns, rows) = ground.extent();
        let tiles =
            (0..columns * rows).map(|n| Tile { x: corner.x + n % columns, z: corner.z + n / columns });
        let footings =
            tiles.filter(|&tile| ground.reach(tile) == Reach::Walking).map(|tile| ground.footing(tile));
        let footings: Vec<Vec3> = footings.filter(|&feet| room.distance_inside(feet) > 2.0).collect();
        let bullets = (0..VARIETY).map(|index| {
            let foot = dice.pick(&footings).copied().unwrap_or(room.center);
            let (height, climb, motion) = match (index % 2, dice.chance(0.3)) {
                (1, _) => (1.1, dice.between(-0.02, 0.1), Motion::Curving),
                (_, true) => (0.3, 0.0, Motion::Low),
                _ => (1.1, dice.between(-0.02, 0.1), Motion::Straight),
            };
            Bullet {
                position: foot + Vec3::new(dice.plus_minus(0.3), 0.0, dice.plus_minus(0.3)) + up(height),
                velocity: direction(dice.between(0.0, TAU), climb) * dice.between(6.0, 9.0),
                curve: dice.between(10.0, 30.0).to_radians() * dice.sign() * (index % 2) as f32,
                radius: 0.18,
                damage: 0.0,
                age: Ticks(0),
                lifetime: Ticks::from_seconds(dice.between(2.0, 6.0)),
                motion,
            }
        });
        Self { bullets: bullets.collect(), next: 0 }
    }

    #[inline]
    pub fn bullet(&mut self) -> Bullet {
        self.next = (self.next + 1) % VARIETY;
        self.bullets[self.next]
    }

    /// Makes up a run's bullets to `size`. Call it before each tick.
    pub fn feed(&mut self, run: &mut Run, size: u32) {
        let swarm = run.bullets_mut();
        (swarm.len()..size as usize).for_each(|_| swarm.push(self.bullet()));
    }
}
