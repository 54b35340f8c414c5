//! The storm in `rapier3d`, with a weightless body and a sensor for each bullet. Bullets ignore one another.

use crate::{
    storm::Arena,
    timing::{Engine, TickCounts},
};
use ashroot_bot::sandbox::BulletStorm;
use ashroot_core::{math::Vec3, time::DT};
use ashroot_sim::bullet::Hurtbox;
use rapier3d::prelude::*;

/// The walls and the player.
const OBSTACLE_GROUP: Group = Group::GROUP_1;
const BULLET_GROUP: Group = Group::GROUP_2;

pub struct RapierStorm {
    storm: BulletStorm,
    physics: Physics,
    player: ColliderHandle,
    bullets: Vec<BulletBody>,
}

struct BulletBody {
    body: RigidBodyHandle,
    sensor: ColliderHandle,
    /// The rotation of the velocity in each tick and what is added to it, unless the bullet flies straight on.
    change: Option<(Rotation, Vector)>,
    ticks_left: u32,
}

#[derive(Default)]
struct Physics {
    pipeline: PhysicsPipeline,
    islands: IslandManager,
    broad_phase: DefaultBroadPhase,
    narrow_phase: NarrowPhase,
    bodies: RigidBodySet,
    colliders: ColliderSet,
    joints: ImpulseJointSet,
    multibody_joints: MultibodyJointSet,
    ccd: CCDSolver,
}

impl RapierStorm {
    pub fn new(arena: &Arena) -> Self {
        let mut physics = Physics::default();
        // Every solid becomes a box, which is the cheapest shape that a wall can have.
        for (min, max) in arena.collision().solids().map(|solid| solid.bounds()) {
            let half_size = (max - min) / 2.0;
            physics.add_obstacle(
                ColliderBuilder::cuboid(half_size.x, half_size.y, half_size.z),
                min + half_size,
            );
        }
        let Hurtbox { feet, shape, .. } = arena.hurtbox;
        let half_height = shape.height / 2.0;
        let capsule = ColliderBuilder::capsule_y(half_height - shape.radius, shape.radius);
        let player = physics.add_obstacle(capsule, feet + Vec3::y() * half_height);
        Self { storm: arena.new_storm(), physics, player, bullets: Vec::new() }
    }

    fn spawn_bullet(&mut self) {
        let bullet = self.storm.bullet();
        let Physics { bodies, colliders, .. } = &mut self.physics;
        let body = RigidBodyBuilder::dynamic()
            .translation(to_rapier(bullet.position()))
            .linvel(to_rapier(bullet.velocity()));
        let body = bodies.insert(body.lock_rotations().can_sleep(false));
        let sensor = ColliderBuilder::ball(bullet.radius)
            .sensor(true)
            .collision_groups(collision_groups(BULLET_GROUP, OBSTACLE_GROUP));
        let sensor = colliders.insert_with_parent(sensor, body, bodies);
        let motion = bullet.motion;
        let turn = Rotation::from_scaled_axis(to_rapier(motion.angular_velocity() * DT));
        let gain = to_rapier((motion.heading * motion.acceleration + motion.gravity) * DT);
        let change = (turn != Rotation::IDENTITY || gain != Vector::ZERO).then_some((turn, gain));
        self.bullets.push(BulletBody { body, sensor, change, ticks_left: bullet.lifetime.0 });
    }

    fn change_velocities(&mut self) {
        for bullet in &self.bullets {
            if let Some((turn, gain)) = bullet.change {
                let body = &mut self.physics.bodies[bullet.body];
                body.set_linvel(turn * body.linvel() + gain, false);
            }
        }
    }

    /// Removes the bullets that touch something or have expired. Returns the number of hits on the player.
    fn remove_spent_bullets(&mut self) -> usize {
        let mut hits = 0;
        self.bullets.retain_mut(|bullet| {
            let contact = self
                .physics
                .narrow_phase
                .intersection_pairs_with(bullet.sensor)
                .find(|(_, _, is_touching)| *is_touching);
            if contact.is_some_and(|(a, b, _)| [a, b].contains(&self.player)) {
                hits += 1;
            }
            let is_kept = contact.is_none() && bullet.ticks_left > 0;
            if is_kept {
                bullet.ticks_left -= 1;
            } else {
                self.physics.remove_body(bullet.body);
            }
            is_kept
        });
        hits
    }
}

impl Engine for RapierStorm {
    fn tick(&mut self, size: usize) -> TickCounts {
        let fired = size - self.bullets.len();
        for _ in 0..fired {
            self.spawn_bullet();
        }
        self.change_velocities();
        self.physics.step();
        TickCounts { bullets: size, hits: self.remove_spent_bullets(), fired }
    }
}

impl Physics {
    fn add_obstacle(&mut self, shape: ColliderBuilder, center: Vec3) -> ColliderHandle {
        let groups = collision_groups(OBSTACLE_GROUP, BULLET_GROUP);
        self.colliders.insert(shape.translation(to_rapier(center)).collision_groups(groups))
    }

    fn step(&mut self) {
        // Nothing pushes anything, so one iteration of the solver is enough.
        let parameters = IntegrationParameters { dt: DT, num_solver_iterations: 1, ..Default::default() };
        self.pipeline.step(
            Vector::ZERO,
            &parameters,
            &mut self.islands,
            &mut self.broad_phase,
            &mut self.narrow_phase,
            &mut self.bodies,
            &mut self.colliders,
            &mut self.joints,
            &mut self.multibody_joints,
            &mut self.ccd,
            &(),
            &(),
        );
    }

    /// Removes the body's sensor too.
    fn remove_body(&mut self, body: RigidBodyHandle) {
        self.bodies.remove(
            body,
            &mut self.islands,
            &mut self.colliders,
            &mut self.joints,
            &mut self.multibody_joints,
            true,
        );
    }
}

fn to_rapier(vector: Vec3) -> Vector {
    Vector::new(vector.x, vector.y, vector.z)
}

fn collision_groups(member_of: Group, collides_with: Group) -> InteractionGroups {
    InteractionGroups::new(member_of, collides_with, InteractionTestMode::And)
}
