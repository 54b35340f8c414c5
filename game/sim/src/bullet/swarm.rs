//! Bullets in the air, as flat arrays.

use crate::{
    math::Vec3,
    space::Terrain,
    time::{DT, Ticks},
};
use serde::{Deserialize, Serialize};

/// More than this many at once are not fired, so that no content can exhaust memory.
const CAPACITY: usize = 1 << 20;

/// One bullet, going into a swarm or read out of one.
#[derive(Clone, Copy, Debug)]
pub struct Bullet {
    pub at: Vec3,
    pub velocity: Vec3,
    /// Radians a second that it turns to the left.
    pub curve: f32,
    pub radius: f32,
    pub damage: f32,
    pub age: Ticks,
    /// The age at which it is gone.
    pub life: Ticks,
    pub motion: Motion,
}

/// How a bullet moves, which is what its shape and colour tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Motion {
    Straight,
    Curving,
    Low,
    Darting,
}

/// What a bullet did on its way through one tick.
pub enum Fate {
    FliesOn,
    Spent,
}

/// The bullets of one side. Their order means nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Swarm {
    at: Vec<Vec3>,
    velocity: Vec<Vec3>,
    /// The sine and cosine of one tick's turn.
    turn: Vec<(f32, f32)>,
    age: Vec<Ticks>,
    fixed: Vec<Fixed>,
}

/// What never changes about a bullet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Fixed {
    curve: f32,
    radius: f32,
    damage: f32,
    life: Ticks,
    motion: Motion,
}

impl Swarm {
    pub fn len(&self) -> usize {
        self.at.len()
    }

    pub fn is_empty(&self) -> bool {
        self.at.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Bullet> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn push(&mut self, bullet: Bullet) {
        if self.len() < CAPACITY {
            let Bullet { at, velocity, curve, radius, damage, age, life, motion } = bullet;
            self.at.push(at);
            self.velocity.push(velocity);
            self.turn.push(libm::sincosf(curve * DT));
            self.age.push(age);
            self.fixed.push(Fixed { curve, radius, damage, life, motion });
        }
    }

    pub fn clear(&mut self) {
        self.at.clear();
        self.velocity.clear();
        self.turn.clear();
        self.age.clear();
        self.fixed.clear();
    }

    /// Moves every bullet for one tick.
    ///
    /// `pass` is shown each bullet with the stretch it covers, which ends at the first solid, so
    /// that nothing behind a wall can be hit at any speed; and whether a solid did end it.
    pub fn advance(&mut self, terrain: Terrain, mut pass: impl FnMut(&Bullet, Vec3, bool) -> Fate) {
        let mut index = 0;
        while index < self.len() {
            let ((sin, cos), v) = (self.turn[index], self.velocity[index]);
            self.velocity[index] = Vec3::new(v.x * cos + v.z * sin, v.y, v.z * cos - v.x * sin);
            let bullet = self.get(index);
            let wall = terrain.cast(bullet.at, bullet.velocity * DT);
            let stretch = bullet.velocity * DT * wall.unwrap_or(1.0);
            let spent = matches!(pass(&bullet, stretch, wall.is_some()), Fate::Spent);
            if spent || wall.is_some() || bullet.age >= bullet.life {
                self.remove(index);
            } else {
                self.at[index] += stretch;
                self.age[index].0 += 1;
                index += 1;
            }
        }
    }

    fn get(&self, index: usize) -> Bullet {
        let Fixed { curve, radius, damage, life, motion } = self.fixed[index];
        let (at, velocity, age) = (self.at[index], self.velocity[index], self.age[index]);
        Bullet { at, velocity, curve, radius, damage, age, life, motion }
    }

    fn remove(&mut self, index: usize) {
        self.at.swap_remove(index);
        self.velocity.swap_remove(index);
        self.turn.swap_remove(index);
        self.age.swap_remove(index);
        self.fixed.swap_remove(index);
    }
}
