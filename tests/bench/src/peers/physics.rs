//! `rapier3d`: a weightless body with a sensor for each bullet. Bullets ignore one another.

use crate::storm::{Arena, Engine, Work};
use ashroot_core::{math::Vec3, time::DT};
use ashroot_bot::sandbox::Storm;
use rapier3d::prelude::*;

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

struct Flying {
    body: RigidBodyHandle,
    sensor: ColliderHandle,
    turn: Option<Rotation>,
    ticks_left: u32,
}

pub struct Rapier {
    storm: Storm,
    physics: Physics,
    player: ColliderHandle,
    bullets: Vec<Flying>,
}

impl Rapier {
    pub fn new(arena: &Arena) -> Self {
        let (mut physics, target) = (Physics::default(), arena.target);
        let mut add = |shape: ColliderBuilder, at: Vec3| {
            physics.colliders.insert(
                shape.translation(vector(at)).collision_groups(groups(Group::GROUP_1, Group::GROUP_2)),
            )
        };
        // Boxes, the cheapest shape that a wall can have.
        for (min, max) in arena.terrain().solids().map(|solid| solid.bounds()) {
            let half = (max - min) / 2.0;
            add(ColliderBuilder::cuboid(half.x, half.y, half.z), min + half);
        }
        let half = target.figure.height / 2.0;
        let body = ColliderBuilder::capsule_y(half - target.figure.radius, target.figure.radius);
        let player = add(body, target.feet + Vec3::y() * half);
        Self { storm: arena.storm(), physics, player, bullets: Vec::new() }
    }

    fn spawn(&mut self) {
        let (bullet, Physics { bodies, colliders, .. }) = (self.storm.bullet(), &mut self.physics);
        let body = RigidBodyBuilder::dynamic().translation(vector(bullet.at)).linvel(vector(bullet.velocity));
        let body = bodies.insert(body.lock_rotations().can_sleep(false));
        let sensor = ColliderBuilder::ball(bullet.radius)
            .sensor(true)
            .collision_groups(groups(Group::GROUP_2, Group::GROUP_1));
        let sensor = colliders.insert_with_parent(sensor, body, bodies);
        let turn = (bullet.curve != 0.0).then(|| Rotation::from_rotation_y(bullet.curve * DT));
        self.bullets.push(Flying { body, sensor, turn, ticks_left: bullet.life.0 });
    }
}

impl Engine for Rapier {
    fn tick(&mut self, size: usize) -> Work {
        let mut work = Work { hits: 0, respawned: size - self.bullets.len() };
        (0..work.respawned).for_each(|_| self.spawn());
        let p = &mut self.physics;
        for (bullet, turn) in self.bullets.iter().filter_map(|bullet| Some((bullet, bullet.turn?))) {
            let body = &mut p.bodies[bullet.body];
            body.set_linvel(turn * body.linvel(), false);
        }
        // Nothing pushes anything, so one round of the solver is enough.
        let parameters = IntegrationParameters { dt: DT, num_solver_iterations: 1, ..Default::default() };
        p.pipeline.step(
            Vector::ZERO,
            &parameters,
            &mut p.islands,
            &mut p.broad_phase,
            &mut p.narrow_phase,
            &mut p.bodies,
            &mut p.colliders,
            &mut p.joints,
            &mut p.multibody_joints,
            &mut p.ccd,
            &(),
            &(),
        );
        self.bullets.retain_mut(|bullet| {
            let met =
                p.narrow_phase.intersection_pairs_with(bullet.sensor).find(|(_, _, touching)| *touching);
            work.hits += usize::from(met.is_some_and(|(a, b, _)| [a, b].contains(&self.player)));
            let flies_on = met.is_none() && bullet.ticks_left > 0;
            if flies_on {
                bullet.ticks_left -= 1;
            } else {
                p.bodies.remove(
                    bullet.body,
                    &mut p.islands,
                    &mut p.colliders,
                    &mut p.joints,
                    &mut p.multibody_joints,
                    true,
                );
            }
            flies_on
        });
        work
    }
}

fn vector(v: Vec3) -> Vector {
    Vector::new(v.x, v.y, v.z)
}

fn groups(is: Group, meets: Group) -> InteractionGroups {
    InteractionGroups::new(is, meets, InteractionTestMode::And)
}
