//! The storm in `hecs`, with an entity for each bullet, small components, and one query for each system.
//! It uses the game's own raycasts against walls, and the game's own test for hits on the player.

use crate::{
    storm::Arena,
    timing::{Engine, TickCounts},
};
use ashroot_bot::sandbox::BulletStorm;
use ashroot_core::{math::Vec3, time::DT};
use ashroot_level::space::CollisionWorld;
use ashroot_sim::bullet::Hurtbox;
use fyrox_core::algebra::Rotation3;
use hecs::{Entity, World};

/// Metres along the side of a cell of the wall grid.
const CELL_SIZE: f32 = 0.25;
/// No storm bullet moves further than this in a tick.
const MAX_STEP: Vec3 = Vec3::new(0.2, 0.2, 0.2);
/// No storm bullet can graze the player from more metres away than this.
const MAX_GRAZE_DISTANCE: f32 = 1.1;

struct Position(Vec3);
struct Velocity(Vec3);
/// The rotation of the velocity in each tick. Only curving bullets have this component.
struct Turn(Rotation3<f32>);
/// What the velocity gains in each tick. Only bullets that change speed or fall have this component.
struct Acceleration(Vec3);
struct Radius(f32);
struct Damage(f32);
struct TicksLeft(u32);

pub struct HecsStorm<'a> {
    arena: &'a Arena,
    storm: BulletStorm,
    wall_grid: WallGrid,
    world: World,
    to_despawn: Vec<Entity>,
}

/// A grid with a bit set for each cell that is within a step of a solid's bounding box. Only a bullet in such a cell
/// needs a raycast.
struct WallGrid {
    corner: Vec3,
    size: [i32; 3],
    bits: Vec<u64>,
}

impl<'a> HecsStorm<'a> {
    pub fn new(arena: &'a Arena) -> Self {
        let wall_grid = WallGrid::new(arena.collision());
        Self { arena, storm: arena.new_storm(), wall_grid, world: World::new(), to_despawn: Vec::new() }
    }

    fn spawn_bullet(&mut self) {
        let bullet = self.storm.bullet();
        let motion = bullet.motion;
        let position = Position(motion.position);
        let velocity = Velocity(motion.velocity());
        let ticks_left = TicksLeft(bullet.lifetime.0);
        let radius = Radius(bullet.radius);
        let damage = Damage(bullet.damage);
        let turn = motion.angular_velocity() * DT;
        let acceleration = (motion.heading * motion.acceleration + motion.gravity) * DT;
        // No storm bullet does both.
        if turn != Vec3::zeros() {
            self.world.spawn((position, velocity, ticks_left, radius, damage, Turn(Rotation3::new(turn))));
        } else if acceleration != Vec3::zeros() {
            self.world.spawn((position, velocity, ticks_left, radius, damage, Acceleration(acceleration)));
        } else {
            self.world.spawn((position, velocity, ticks_left, radius, damage));
        }
    }

    fn change_velocities(&mut self) {
        for (Velocity(velocity), Turn(turn)) in self.world.query_mut::<(&mut Velocity, &Turn)>() {
            *velocity = turn * *velocity;
        }
        for (Velocity(velocity), Acceleration(gain)) in
            self.world.query_mut::<(&mut Velocity, &Acceleration)>()
        {
            *velocity += gain;
        }
    }

    /// Returns the number of hits on the player.
    fn move_bullets(&mut self) -> usize {
        let collision = self.arena.collision();
        let Hurtbox { feet, shape, graze, .. } = self.arena.hurtbox;
        let mut hits = 0;
        let mut grazes = 0;
        let mut total_damage = 0.0;
        let bullets =
            self.world.query_mut::<(Entity, &mut Position, &Velocity, &mut TicksLeft, &Radius, &Damage)>();
        for (entity, Position(position), Velocity(velocity), TicksLeft(ticks_left), radius, damage) in bullets
        {
            let step = velocity * DT;
            let wall = if self.wall_grid.is_near_wall(*position) {
                collision.raycast(*position, step)
            } else {
                None
            };
            let comes_within = |margin| {
                shape.sweep_sphere(feet, *position, step * wall.unwrap_or(1.0), radius.0 + margin).is_some()
            };
            let offset = (*position - feet).xz();
            let is_close =
                offset.norm_squared() < MAX_GRAZE_DISTANCE * MAX_GRAZE_DISTANCE && comes_within(graze);
            let is_hit = is_close && comes_within(0.0);
            if is_hit {
                hits += 1;
                total_damage += damage.0;
            } else if is_close && offset.dot(&step.xz()) >= 0.0 {
                grazes += 1;
            }
            if is_hit || wall.is_some() || *ticks_left == 0 {
                self.to_despawn.push(entity);
            } else {
                *position += step;
                *ticks_left -= 1;
            }
        }
        // Nothing reads these two, so the compiler would otherwise leave their work out.
        std::hint::black_box((grazes, total_damage));
        hits
    }
}

impl Engine for HecsStorm<'_> {
    fn tick(&mut self, size: usize) -> TickCounts {
        let fired = size - self.world.len() as usize;
        for _ in 0..fired {
            self.spawn_bullet();
        }
        self.change_velocities();
        let hits = self.move_bullets();
        for entity in self.to_despawn.drain(..) {
            self.world.despawn(entity).expect("the query has just found this entity");
        }
        TickCounts { bullets: size, hits, fired }
    }
}

impl WallGrid {
    fn new(collision: CollisionWorld) -> Self {
        let boxes: Vec<(Vec3, Vec3)> = collision
            .solids()
            .map(|solid| solid.bounds())
            .map(|(min, max)| (min - MAX_STEP, max + MAX_STEP))
            .collect();
        let grid_min = boxes.iter().map(|(min, _)| *min).reduce(|a, b| a.inf(&b)).unwrap_or_default();
        let grid_max = boxes.iter().map(|(_, max)| *max).reduce(|a, b| a.sup(&b)).unwrap_or_default();
        // The corner is at whole metres, so that the ground marks no more than one layer of the cells above it.
        let corner = grid_min.map(f32::floor);
        let size: [i32; 3] = (grid_max - corner).map(|metres| (metres / CELL_SIZE) as i32 + 1).into();
        let cell_count = size.iter().product::<i32>() as usize;
        let mut grid = Self { corner, size, bits: vec![0; cell_count / 64 + 1] };
        for (min, max) in boxes {
            let first = grid.cell_at(min);
            let last = grid.cell_at(max);
            for y in first[1]..=last[1] {
                for z in first[2]..=last[2] {
                    for x in first[0]..=last[0] {
                        let index = grid.index_of([x, y, z]);
                        grid.bits[index / 64] |= 1 << (index % 64);
                    }
                }
            }
        }
        grid
    }

    fn is_near_wall(&self, position: Vec3) -> bool {
        let cell = self.cell_at(position);
        let is_in_grid = (0..3).all(|axis| (0..self.size[axis]).contains(&cell[axis]));
        if !is_in_grid {
            return false;
        }
        let index = self.index_of(cell);
        self.bits[index / 64] >> (index % 64) & 1 == 1
    }

    fn cell_at(&self, position: Vec3) -> [i32; 3] {
        [0, 1, 2].map(|axis| ((position[axis] - self.corner[axis]) / CELL_SIZE) as i32)
    }

    fn index_of(&self, [x, y, z]: [i32; 3]) -> usize {
        ((y * self.size[2] + z) * self.size[0] + x) as usize
    }
}
