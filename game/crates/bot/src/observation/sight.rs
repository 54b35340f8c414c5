//! What is on the screen: where things are and how they look, but not how they move or what they will do.

use super::Observation;
use crate::telegraph::Telegraph;
use ashroot_content::{BulletClass, HazardEffect};
use ashroot_core::{
    ids::{EnemyId, ThreatId},
    math::{Vec3, direction, distance_xz, heading, horizontal, up},
};
use ashroot_level::{hazard::Hazard, space::Cylinder};
use ashroot_sim::{
    fairness::{FieldOfView, Frustum},
    special_attack::{AttackShape, SpecialAttack},
    world::{Bomb, Enemy},
};
use std::f32::consts::TAU;

/// How many points along a line, or round a circle, are tried for whether it is on the screen.
const OUTLINE_POINTS: u32 = 12;

#[derive(Clone, Copy)]
pub(crate) struct EnemySighting {
    pub id: EnemyId,
    pub feet: Vec3,
    pub shape: Cylinder,
    pub yaw: f32,
    /// As its health bar shows.
    pub health_fraction: f32,
    pub is_entering: bool,
    /// The degrees in front of it that its shield covers.
    pub shield_arc: f32,
    /// Whether most of a shot is lost on it.
    pub resists_shots: bool,
    /// The index of the hero's shot type that its card names as its weakness.
    pub weakness: Option<u8>,
    /// The position and the radius of the lowest weak point that glows on the near side of its body.
    pub weak_point: Option<(Vec3, f32)>,
}

#[derive(Clone, Copy)]
pub(crate) struct BulletSighting {
    pub id: ThreatId,
    pub position: Vec3,
    pub radius: f32,
    pub class: BulletClass,
}

impl EnemySighting {
    pub fn center(&self) -> Vec3 {
        self.feet + up(self.shape.height / 2.0)
    }

    /// Metres from a point to its side, seen from above.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        distance_xz(self.feet, point) - self.shape.radius
    }
}

impl<'a> Observation<'a> {
    pub(crate) fn enemies(self) -> impl Iterator<Item = EnemySighting> {
        self.view.enemies_in_sight().map(move |enemy| {
            let definition = &self.view.content().enemies[&enemy.kind];
            let weakness = self.hero().shot_types.iter().position(|id| definition.weak_to.contains(id));
            EnemySighting {
                id: enemy.id,
                feet: enemy.body.feet,
                shape: enemy.body.shape,
                yaw: enemy.yaw,
                health_fraction: enemy.health_fraction(),
                is_entering: enemy.is_entering,
                shield_arc: definition.guard,
                resists_shots: definition.resistance > 0.5,
                weakness: weakness.map(|index| index as u8),
                weak_point: self.weak_point_in_sight(enemy),
            }
        })
    }

    /// The bullets on the screen within so many metres. They are drawn over the fog.
    pub(crate) fn bullets(self, within: f32) -> impl Iterator<Item = BulletSighting> {
        let frustum = self.frustum();
        let bullets = self.view.run().world().projectiles.bullets.with_threats();
        bullets
            .filter(move |(bullet, _)| {
                (bullet.position() - self.player().eye()).norm() < within
                    && frustum.can_see(bullet.position(), self.collision())
            })
            .map(|(bullet, threat)| BulletSighting {
                id: threat.id,
                position: bullet.position(),
                radius: bullet.radius,
                class: bullet.class,
            })
    }

    /// The special attacks of which some part is on the screen.
    pub(crate) fn telegraphs(self) -> impl Iterator<Item = (ThreatId, Telegraph)> {
        let attacks = self.view.run().world().projectiles.special_attacks.iter();
        attacks.filter(move |attack| self.shows(attack)).map(|attack| (attack.id(), Telegraph::of(attack)))
    }

    /// The indices of the room's hazards that are on the screen.
    pub(crate) fn hazards_in_sight(self) -> impl Iterator<Item = usize> {
        let range = self.view.fog_distance();
        self.room_hazards().filter_map(move |(index, hazard, effect)| {
            let position = hazard.position(effect, self.now().seconds()) + up(0.3);
            (distance_xz(position, self.player().eye()) < range && self.is_on_screen(position))
                .then_some(index)
        })
    }

    /// One of the room's hazards that has been in sight.
    pub(crate) fn hazard(self, index: usize) -> Option<(&'a Hazard, HazardEffect)> {
        self.room_hazards().nth(index).map(|(_, hazard, effect)| (hazard, effect))
    }

    /// The player's own bombs, and others' that are on the screen.
    pub(crate) fn bombs(self) -> impl Iterator<Item = &'a Bomb> {
        let bombs = self.view.run().world().projectiles.bombs.iter();
        bombs.filter(move |bomb| bomb.owner == self.player().id || self.is_on_screen(bomb.position + up(0.3)))
    }

    pub(crate) fn is_on_screen(self, point: Vec3) -> bool {
        self.frustum().can_see(point, self.collision())
    }

    fn weak_point_in_sight(self, enemy: &Enemy) -> Option<(Vec3, f32)> {
        let to_player = horizontal(self.player().eye() - enemy.body.feet);
        let in_sight = enemy.weak_points(self.view.content()).filter(|open| {
            !open.definition.in_arena
                && (open.position - enemy.body.feet).dot(&to_player) >= 0.0
                && self.is_on_screen(open.position)
        });
        in_sight
            .min_by(|a, b| a.position.y.total_cmp(&b.position.y))
            .map(|open| (open.position, open.definition.radius))
    }

    fn frustum(self) -> Frustum {
        self.player().frustum(FieldOfView::SCREEN)
    }

    fn room_hazards(self) -> impl Iterator<Item = (usize, &'a Hazard, HazardEffect)> {
        let effects = &self.view.run().content().hazards;
        let hazards = self.view.room().hazards.iter().enumerate();
        hazards.map(move |(index, hazard)| (index, hazard, effects[&hazard.kind].effect))
    }

    fn shows(self, attack: &SpecialAttack) -> bool {
        let mut fractions = (0..OUTLINE_POINTS).map(|index| index as f32 / OUTLINE_POINTS as f32);
        self.is_on_screen(attack.origin())
            || fractions.any(|fraction| match attack.shape {
                AttackShape::Laser { from, yaw, tilt, length, .. } => {
                    self.is_on_screen(from + direction(yaw, tilt) * length * fraction)
                }
                AttackShape::Rush { from, remaining, .. } => {
                    self.is_on_screen(from + remaining * fraction + up(0.1))
                }
                AttackShape::Lob { target: center, radius, .. } | AttackShape::Stomp { center, radius } => {
                    self.is_on_screen(center + heading(fraction * TAU) * radius + up(0.1))
                }
                // It lights all the ground.
                AttackShape::Quake { .. } => true,
            })
    }
}
