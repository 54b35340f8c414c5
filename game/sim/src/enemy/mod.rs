//! Enemies: their kinds, and each one alive in a fight.

mod kind;
mod patrol;

pub use kind::{EnemyKind, Phase};

use crate::{
    behavior::{Activity, Brain},
    content::Content,
    math::{Vec3, apart, level, towards, turn_between, unit, yaw_of},
    seed::{Dice, Seed},
    space::{Body, Figure, Terrain},
    time::{DT, Ticks},
};
use serde::{Deserialize, Serialize};

/// How long an enemy takes to appear, and a boss to change phase. It does nothing meanwhile.
pub const ENTRANCE: Ticks = Ticks(60);
const GRAVITY: f32 = 24.0;
/// Seconds from standing to full speed.
const RUN_UP: f32 = 0.25;
/// Radians a second.
const TURN_RATE: f32 = 5.0;

/// Tells one enemy of a run from all others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EnemyId(pub u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Enemy {
    pub id: EnemyId,
    /// The stem of its file in `enemies/`.
    pub kind: String,
    pub body: Body,
    pub yaw: f32,
    pub health: f32,
    pub max_health: f32,
    /// An index into its kind's phases.
    pub phase: usize,
    /// Counts down its entrance.
    pub dormant: Ticks,
    /// From 0 to 1 over a wind-up, 1 while it fires, and otherwise 0.
    pub charge: f32,
    pub(crate) brain: Brain,
    pub(crate) dice: Dice,
    pub(crate) patrol: patrol::Patrol,
}

impl Enemy {
    pub(crate) fn new(
        id: EnemyId,
        content: &Content,
        kind_name: &str,
        feet: Vec3,
        toughness: f32,
        seed: Seed,
    ) -> Self {
        let (kind, mut dice) = (&content.enemies[kind_name], seed.dice());
        Self {
            id,
            kind: kind_name.to_owned(),
            body: Body::new(Figure { radius: kind.radius, height: kind.height }, feet),
            yaw: 0.0,
            health: kind.health * toughness,
            max_health: kind.health * toughness,
            phase: 0,
            // Uneven starts keep a room from opening with one great volley.
            dormant: ENTRANCE + Ticks::from_seconds(dice.between(0.0, 0.8)),
            charge: 0.0,
            brain: Brain::new(&content.behaviors[&kind.phases[0].behavior]),
            dice,
            patrol: patrol::Patrol::default(),
        }
    }

    pub fn health_share(&self) -> f32 {
        self.health / self.max_health
    }

    /// What each node of its phase's tree is doing, parents before their children.
    pub fn activity(&self) -> Vec<Activity> {
        let mut all = Vec::new();
        self.brain.report(&mut all);
        all
    }

    /// Takes on a changed kind, keeping the share of health. A changed tree starts from its root.
    pub(crate) fn retune(&mut self, old: &Content, new: &Content, toughness: f32) {
        let (kind, before) = (&new.enemies[&self.kind], self.max_health);
        let was = &old.behaviors[&old.enemies[&self.kind].phases[self.phase].behavior];
        self.phase = self.phase.min(kind.phases.len() - 1);
        self.max_health = kind.health * toughness;
        self.health *= self.max_health / before;
        self.body.figure = Figure { radius: kind.radius, height: kind.height };
        let tree = &new.behaviors[&kind.phases[self.phase].behavior];
        if tree != was {
            self.brain = Brain::new(tree);
        }
    }

    /// Moves on to the next phase if its health calls for it, and says whether it did.
    pub(crate) fn change_phase(&mut self, content: &Content) -> bool {
        let next = content.enemies[&self.kind].phases.get(self.phase + 1);
        let Some(next) = next.filter(|next| self.health_share() <= next.from_health) else { return false };
        self.phase += 1;
        self.brain = Brain::new(&content.behaviors[&next.behavior]);
        (self.dormant, self.charge) = (ENTRANCE, 0.0);
        true
    }

    /// Has it appear anew somewhere.
    pub(crate) fn put_back(&mut self, feet: Vec3) {
        (self.body, self.dormant) = (Body::new(self.body.figure, feet), ENTRANCE);
    }

    pub(crate) fn face(&mut self, point: Vec3) {
        let turn = turn_between(self.yaw, yaw_of(point - self.body.feet));
        self.yaw += turn.clamp(-TURN_RATE * DT, TURN_RATE * DT);
    }

    /// Walks for one tick. It steers round `others`, and stays put rather than enter one.
    pub(crate) fn walk(&mut self, mut velocity: Vec3, speed: f32, terrain: Terrain, others: &[Body]) {
        let before = self.body;
        let gap = |body: &Body, other: &Body| {
            apart(body.feet, other.feet) - body.figure.radius - other.figure.radius
        };
        for other in others {
            let closeness = 1.0 - gap(&before, other).max(0.0) / 0.8;
            velocity += unit(level(before.feet - other.feet)) * speed * closeness.max(0.0);
        }
        let level_velocity =
            towards(level(before.velocity), velocity.cap_magnitude(speed), speed / RUN_UP * DT);
        self.body.velocity = Vec3::new(level_velocity.x, before.velocity.y, level_velocity.z);
        self.body.advance(terrain, GRAVITY);
        if others.iter().any(|other| gap(&self.body, other) < gap(&before, other).min(0.0)) {
            self.body = Body { velocity: Vec3::zeros(), ..before };
        }
    }
}
