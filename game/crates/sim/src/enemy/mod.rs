//! Enemies: their kinds, and each one alive in a fight.

mod condition;
mod kind;
mod patrol;

pub use condition::EnemyStatus;
pub use kind::{Elite, EnemyDef, Entrance, Phase, PatrolShape};
pub(crate) use patrol::natural_round;

use crate::{
    behavior::{NodeStatus, Behavior, Brain, Orders, Senses},
    content::{Content, Span},
    math::{Vec3, distance_xz, heading, horizontal, move_towards, angle_delta, normalize_or_zero, up},
    seed::{Rng, Seed},
    space::{Body, Cylinder, CollisionWorld},
    time::{DT, Ticks},
};
use serde::{Deserialize, Serialize};

/// How long an enemy takes to appear, and a boss to change phase. It does nothing meanwhile.
pub const ENTRANCE_TIME: Ticks = Ticks(60);
pub(crate) const GRAVITY: f32 = 24.0;
/// Seconds from standing to full speed.
const RUN_UP: f32 = 0.25;

/// What an enemy does while it has not noticed the player.
const ROAMING: Behavior = Behavior::Wander(Span::new(1.5, 3.0));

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
    pub wake_timer: Ticks,
    /// From 0 to 1 over a wind-up, 1 while it fires, and otherwise 0.
    pub charge: f32,
    /// The stem of a file in `elites/`.
    pub elite: Option<String>,
    pub status: EnemyStatus,
    /// One that came with another, or out of it, yields nothing and does not split.
    pub is_minion: bool,
    /// Whether it is still appearing, and cannot be hurt.
    pub is_entering: bool,
    /// Metres a second.
    pub speed: f32,
    /// The direction and the wind-up that its last thought asked for.
    pub(crate) intent: (Vec3, f32),
    pub(crate) brain: Brain,
    /// Those of its elite's trees.
    habits: Vec<Brain>,
    roaming: Brain,
    pub(crate) seed: Seed,
    pub(crate) dice: Rng,
    pub(crate) patrol: patrol::Patrol,
}

impl Enemy {
    pub(crate) fn new(
        id: EnemyId,
        content: &Content,
        (name, elite): (&str, Option<&str>),
        feet: Vec3,
        toughness: f32,
        seed: Seed,
    ) -> Self {
        let (kind, mut dice) = (&content.enemies[name], seed.rng());
        let mut enemy = Self {
            id,
            kind: name.to_owned(),
            body: Body::new(Cylinder::PLAYER, feet),
            yaw: 0.0,
            health: 1.0,
            max_health: 1.0,
            phase: 0,
            // Uneven starts keep a room from opening with one great volley.
            wake_timer: kind.entrance_time() + Ticks::from_seconds(dice.between(0.0, 0.8)),
            charge: 0.0,
            elite: elite.map(str::to_owned),
            status: EnemyStatus::new(),
            is_minion: false,
            is_entering: !kind.epithet.is_empty(),
            speed: 0.0,
            intent: Default::default(),
            brain: Brain::new(&content.behaviors[&kind.phases[0].behavior]),
            habits: Vec::new(),
            roaming: Brain::new(&ROAMING),
            seed,
            dice,
            patrol: patrol::Patrol::default(),
        };
        enemy.measure(content, toughness);
        enemy
    }

    /// Whether its shield is between it and what comes along `way`.
    pub fn guards_against(&self, way: Vec3, kind: &EnemyDef) -> bool {
        kind.guard > 0.0
            && -normalize_or_zero(horizontal(way)).dot(&heading(self.yaw)) > libm::cosf(kind.guard.to_radians() / 2.0)
    }

    /// Metres from a point to its side, seen from above.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        distance_xz(self.body.feet, point) - self.body.shape.radius
    }

    pub fn health_fraction(&self) -> f32 {
        self.health / self.max_health
    }

    /// What each node of its phase's tree is doing, parents before their children.
    pub fn activity(&self) -> Vec<NodeStatus> {
        let mut all = Vec::new();
        self.brain.report(&mut all);
        all
    }

    /// Takes on a changed kind, keeping the share of health. A changed tree starts from its root.
    pub(crate) fn retune(&mut self, old: &Content, new: &Content, toughness: f32) {
        let kind = &new.enemies[&self.kind];
        let was = &old.behaviors[&old.enemies[&self.kind].phases[self.phase].behavior];
        self.phase = self.phase.min(kind.phases.len() - 1);
        self.measure(new, toughness);
        let tree = &new.behaviors[&kind.phases[self.phase].behavior];
        if tree != was {
            self.brain = Brain::new(tree);
        }
    }

    /// Moves on to the next phase if its health calls for it, and says whether it did.
    pub(crate) fn change_phase(&mut self, content: &Content) -> bool {
        let next = content.enemies[&self.kind].phases.get(self.phase + 1);
        let Some(next) = next.filter(|next| self.health_fraction() <= next.from_health) else { return false };
        self.phase += 1;
        self.brain = Brain::new(&content.behaviors[&next.behavior]);
        (self.wake_timer, self.intent) = (ENTRANCE_TIME, Default::default());
        true
    }

    /// Has it appear anew somewhere.
    pub(crate) fn put_back(&mut self, feet: Vec3) {
        (self.body, self.wake_timer) = (Body::new(self.body.shape, feet), ENTRANCE_TIME);
    }

    /// One tick of its trees, or of wandering if it has not noticed the player.
    pub(crate) fn think(&mut self, senses: &Senses, orders: &mut Orders) {
        let content = senses.content;
        if !self.status.alert_timer.is_running() {
            self.habits.iter_mut().chain([&mut self.brain]).for_each(Brain::stop);
            self.roaming.think(&ROAMING, senses, orders);
            return;
        }
        self.brain.think(
            &content.behaviors[&content.enemies[&self.kind].phases[self.phase].behavior],
            senses,
            orders,
        );
        let trees = self.elite.iter().flat_map(|elite| &content.elites[elite].behaviors);
        for (habit, tree) in self.habits.iter_mut().zip(trees) {
            habit.think(&content.behaviors[tree], senses, orders);
        }
    }

    /// Heals it as far as it can be, and returns by how much.
    pub(crate) fn mend(&mut self, health: f32) -> f32 {
        let health = health.min(self.max_health - self.health).min(self.status.mendable * self.max_health);
        self.health += health;
        self.status.mendable -= health / self.max_health;
        self.status.healing_timer = Ticks(45);
        health
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub(crate) fn needs_mending(&self) -> bool {
        self.is_alive() && self.health_fraction() < 0.95 && self.status.mendable > 0.01
    }

    /// Turns for one tick, at so many degrees a second.
    pub(crate) fn face(&mut self, yaw: f32, rate: f32) {
        let most = rate.to_radians() * DT;
        self.yaw += angle_delta(self.yaw, yaw).clamp(-most, most);
    }

    /// Moves for one tick at a level velocity, whoever is in the way.
    pub(crate) fn rush(&mut self, velocity: Vec3, terrain: CollisionWorld) {
        self.body.velocity = velocity + up(self.body.velocity.y);
        self.body.advance(terrain, GRAVITY);
        self.body.velocity = horizontal(self.body.velocity).cap_magnitude(self.speed) + up(self.body.velocity.y);
    }

    /// Takes its size, speed and health from its kind and its elite, keeping the share of health.
    fn measure(&mut self, content: &Content, toughness: f32) {
        self.elite.take_if(|elite| !content.elites.contains_key(elite));
        let (kind, elite) =
            (&content.enemies[&self.kind], self.elite.as_ref().map(|elite| &content.elites[elite]));
        let (health, speed, size) =
            elite.map_or((1.0, 1.0, 1.0), |elite| (elite.health, elite.speed, elite.size));
        let before = std::mem::replace(&mut self.max_health, kind.health * toughness * health);
        self.health *= self.max_health / before;
        self.speed = kind.speed * speed;
        self.body.shape = Cylinder { radius: kind.radius * size, height: kind.height * size };
        let trees = elite.iter().flat_map(|elite| &elite.behaviors);
        self.habits = trees.map(|tree| Brain::new(&content.behaviors[tree])).collect();
    }

    /// Walks for one tick. It steers round `others`, and stays put rather than enter one.
    pub(crate) fn walk(&mut self, mut velocity: Vec3, speed: f32, terrain: CollisionWorld, others: &[Body]) {
        let before = self.body;
        let gap = |body: &Body, other: &Body| {
            distance_xz(body.feet, other.feet) - body.shape.radius - other.shape.radius
        };
        for other in others {
            let closeness = 1.0 - gap(&before, other).max(0.0) / 0.8;
            velocity += normalize_or_zero(horizontal(before.feet - other.feet)) * speed * closeness.max(0.0);
        }
        let level_velocity =
            move_towards(horizontal(before.velocity), velocity.cap_magnitude(speed), speed / RUN_UP * DT);
        self.body.velocity = Vec3::new(level_velocity.x, before.velocity.y, level_velocity.z);
        self.body.advance(terrain, GRAVITY);
        if others.iter().any(|other| gap(&self.body, other) < gap(&before, other).min(0.0)) {
            self.body = Body { velocity: Vec3::zeros(), ..before };
        }
    }
}
