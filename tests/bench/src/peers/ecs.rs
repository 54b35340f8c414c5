//! `hecs`: an entity a bullet, small components, and one query a system.

use crate::storm::{Arena, Engine, Work};
use ashroot_sim::{bullet::Target, space::Terrain};
use ashroot_core::{math::Vec3, time::DT};
use ashroot_bot::sandbox::Storm;
use hecs::{Entity, World};

/// Metres along the side of a cell of the wall grid.
const CELL: f32 = 0.25;
/// No storm bullet moves further than this in a tick.
const LONGEST_STEP: Vec3 = Vec3::new(0.16, 0.02, 0.16);
/// Nor can one graze the player from further off.
const NEARBY: f32 = 1.1;

struct Position(Vec3);
struct Velocity(Vec3);
/// Only turning bullets have one.
struct Turn {
    sin: f32,
    cos: f32,
}
struct Radius(f32);
struct Damage(f32);
struct TicksLeft(u32);

pub struct Hecs<'a> {
    arena: &'a Arena,
    storm: Storm,
    walls: Walls,
    world: World,
    doomed: Vec<Entity>,
}

/// A bit for each cell within a step of a solid's box. Only a bullet in such a cell needs an exact cast.
struct Walls {
    corner: Vec3,
    size: [i32; 3],
    bits: Vec<u64>,
}

impl<'a> Hecs<'a> {
    pub fn new(arena: &'a Arena) -> Self {
        let walls = Walls::new(arena.terrain());
        Self { arena, storm: arena.storm(), walls, world: World::new(), doomed: Vec::new() }
    }

    fn spawn(&mut self) {
        let bullet = self.storm.bullet();
        let (at, velocity, left) = (Position(bullet.at), Velocity(bullet.velocity), TicksLeft(bullet.life.0));
        let (radius, damage) = (Radius(bullet.radius), Damage(bullet.damage));
        if bullet.curve == 0.0 {
            self.world.spawn((at, velocity, left, radius, damage));
        } else {
            let (sin, cos) = (bullet.curve * DT).sin_cos();
            self.world.spawn((at, velocity, left, radius, damage, Turn { sin, cos }));
        }
    }

    fn turn(&mut self) {
        for (Velocity(v), Turn { sin, cos }) in self.world.query_mut::<(&mut Velocity, &Turn)>() {
            (v.x, v.z) = (v.x * cos + v.z * sin, v.z * cos - v.x * sin);
        }
    }

    /// Returns the hits on the player.
    fn fly(&mut self) -> usize {
        let (terrain, Target { feet, figure, graze }) = (self.arena.terrain(), self.arena.target);
        let (mut hits, mut grazes, mut harm) = (0, 0, 0.0);
        let bullets =
            self.world.query_mut::<(Entity, &mut Position, &Velocity, &mut TicksLeft, &Radius, &Damage)>();
        for (entity, Position(at), Velocity(velocity), TicksLeft(left), radius, damage) in bullets {
            let step = velocity * DT;
            let wall = if self.walls.is_near(*at) { terrain.cast(*at, step) } else { None };
            let meets =
                |margin| figure.struck(feet, *at, step * wall.unwrap_or(1.0), radius.0 + margin).is_some();
            let is_close = (*at - feet).xz().norm_squared() < NEARBY * NEARBY && meets(graze);
            let hit = is_close && meets(0.0);
            grazes += usize::from(is_close && !hit && (*at - feet).xz().dot(&step.xz()) >= 0.0);
            if hit {
                (hits, harm) = (hits + 1, harm + damage.0);
            }
            if hit || wall.is_some() || *left == 0 {
                self.doomed.push(entity);
            } else {
                *at += step;
                *left -= 1;
            }
        }
        std::hint::black_box((grazes, harm));
        hits
    }
}

impl Engine for Hecs<'_> {
    fn tick(&mut self, size: usize) -> Work {
        let respawned = size - self.world.len() as usize;
        (0..respawned).for_each(|_| self.spawn());
        self.turn();
        let hits = self.fly();
        for entity in self.doomed.drain(..) {
            self.world.despawn(entity).expect("it was alive a moment ago");
        }
        Work { hits, respawned }
    }
}

impl Walls {
    fn new(terrain: Terrain) -> Self {
        let boxes = || {
            terrain.solids().map(|solid| solid.bounds()).map(|(a, b)| (a - LONGEST_STEP, b + LONGEST_STEP))
        };
        let (near, far) = boxes().reduce(|a, b| (a.0.inf(&b.0), a.1.sup(&b.1))).unwrap_or_default();
        // On whole cells, so that the ground spoils no more than one layer.
        let corner = near.map(f32::floor);
        let size: [i32; 3] = (far - corner).map(|metres| (metres / CELL) as i32 + 1).into();
        let mut walls = Self { corner, size, bits: vec![0; size.iter().product::<i32>() as usize / 64 + 1] };
        for (min, max) in boxes() {
            let (min, max) = (walls.cell(min), walls.cell(max));
            for y in min[1]..=max[1] {
                for z in min[2]..=max[2] {
                    for x in min[0]..=max[0] {
                        let index = walls.index([x, y, z]);
                        walls.bits[index / 64] |= 1 << (index % 64);
                    }
                }
            }
        }
        walls
    }

    fn is_near(&self, at: Vec3) -> bool {
        let cell = self.cell(at);
        (0..3).all(|axis| (0..self.size[axis]).contains(&cell[axis])) && {
            let index = self.index(cell);
            self.bits[index / 64] >> (index % 64) & 1 == 1
        }
    }

    fn cell(&self, at: Vec3) -> [i32; 3] {
        [0, 1, 2].map(|axis| ((at[axis] - self.corner[axis]) / CELL) as i32)
    }

    fn index(&self, [x, y, z]: [i32; 3]) -> usize {
        ((y * self.size[2] + z) * self.size[0] + x) as usize
    }
}
