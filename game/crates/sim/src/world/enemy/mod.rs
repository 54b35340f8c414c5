//! The enemies that are alive in a fight.

mod patrol;
mod status;
mod weak_points;

pub use status::EnemyStatus;
pub use weak_points::OpenWeakPoint;

use crate::{
    ai::{Brain, Hop, NodeStatus},
    bullet::Shooter,
};
use ashroot_content::{Behavior, Content, ENTRANCE_TIME, EnemyDef, Locomotion};
use ashroot_core::{
    ids::{EnemyId, PlayerId},
    math::{Vec3, distance_xz, heading, horizontal, normalize_or_zero},
    range::Span,
    rng::Rng,
    seed::Seed,
    time::Ticks,
};
use ashroot_level::{
    dungeon::Placement,
    space::{Agility, Body, Cylinder, Step},
};
use patrol::Patrol;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The gravity of enemies and companions, in metres a second each second.
pub(crate) const GRAVITY: f32 = 24.0;

/// The list of enemies, and the id that the next one gets.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Enemies {
    pub(crate) all: Vec<Enemy>,
    pub(crate) next_id: EnemyId,
    /// The kinds that the run has introduced.
    pub(crate) kinds_met: BTreeSet<String>,
    /// The part of the wave that waits until a new kind has been beaten, as indices into its room's enemies.
    pub(crate) held_back: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Enemy {
    pub id: EnemyId,
    /// The id of its file in `enemies/`.
    pub kind: String,
    /// The id of a file in `elites/`.
    pub elite: Option<String>,
    pub body: Body,
    pub yaw: f32,
    /// Metres a second.
    pub speed: f32,
    pub health: f32,
    pub max_health: f32,
    /// An index into the phases of its definition.
    pub phase: usize,
    /// Counts down its entrance, or a change of phase. It does nothing meanwhile.
    pub wake_timer: Ticks,
    /// Whether it is a boss that is still making its entrance, and so cannot be hurt.
    pub is_entering: bool,
    /// From 0 to 1 over a wind-up, 1 while it fires, and otherwise 0.
    pub wind_up: f32,
    pub status: EnemyStatus,
    /// Whether it came with another enemy, or out of one. A minion drops nothing and does not split.
    pub is_minion: bool,
    /// The player who gets the credit for its burns and its death.
    pub(crate) last_attacker: PlayerId,
    pub(crate) intent: Intent,
    pub(crate) turn: AttackTurn,
    /// The state of the tree of its phase.
    pub(crate) brain: Brain,
    /// The state of each tree that its elite adds.
    pub(crate) elite_brains: Vec<Brain>,
    /// The state of [`Enemy::IDLE_BEHAVIOR`].
    pub(crate) idle_brain: Brain,
    pub(crate) seed: Seed,
    pub(crate) rng: Rng,
    pub(crate) patrol: Patrol,
    /// The jump, drop or climb that it is in the middle of.
    pub(crate) hop: Option<Hop>,
    /// The metres above the ground at which it flies. An enemy that cannot fly has none.
    pub altitude: Option<f32>,
    /// Whether it is a flyer that has landed. It takes off again when it next moves.
    pub(crate) is_perched: bool,
    /// The metres that it has yet to be pushed.
    pub(crate) knockback: Vec3,
    /// The damage that each weak point of its phase has taken. One that has not been hit may have no entry.
    pub(crate) weak_point_damage: Vec<f32>,
    /// Where the scene of its room stands, if it is that room's boss.
    pub(crate) arena: Option<Placement>,
}

/// What an enemy's trees asked for when they last ran.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Intent {
    pub walk: Vec3,
    /// The step of a route that this leads to.
    pub step: Option<Step>,
    pub wind_up: f32,
    pub wants_turn: bool,
}

/// What the director remembers of an enemy.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct AttackTurn {
    pub began: Ticks,
    pub ends: Ticks,
    pub waiting_since: Option<Ticks>,
}

impl std::ops::Deref for Enemies {
    type Target = [Enemy];

    fn deref(&self) -> &[Enemy] {
        &self.all
    }
}

impl std::ops::DerefMut for Enemies {
    fn deref_mut(&mut self) -> &mut [Enemy] {
        &mut self.all
    }
}

impl<'a> IntoIterator for &'a Enemies {
    type Item = &'a Enemy;
    type IntoIter = std::slice::Iter<'a, Enemy>;

    fn into_iter(self) -> Self::IntoIter {
        self.all.iter()
    }
}

impl Enemies {
    pub fn by_id(&self, id: EnemyId) -> Option<&Enemy> {
        self.all.iter().find(|enemy| enemy.id == id)
    }

    /// How many of the wave are yet to appear.
    pub fn held_back_count(&self) -> usize {
        self.held_back.len()
    }

    pub(crate) fn new_id(&mut self) -> EnemyId {
        let id = self.next_id;
        self.next_id.0 = id.0.wrapping_add(1);
        id
    }
}

impl Enemy {
    /// What an enemy does until it notices a player.
    pub(crate) const IDLE_BEHAVIOR: Behavior = Behavior::Wander(Span::new(1.5, 3.0));

    /// A new enemy. It has no size or health until [`apply_definition`](Self::apply_definition) is called.
    pub(crate) fn new(id: EnemyId, kind: &str, content: &Content, feet: Vec3, seed: Seed) -> Self {
        let definition = &content.enemies[kind];
        let mut rng = seed.rng();
        Self {
            id,
            kind: kind.to_owned(),
            elite: None,
            body: Body::new(Cylinder::PLAYER, feet),
            yaw: 0.0,
            speed: 0.0,
            health: 1.0,
            max_health: 1.0,
            phase: 0,
            // Uneven starts keep a room from opening with one great volley.
            wake_timer: definition.entrance_time() + Ticks::from_seconds(rng.between(0.0, 0.8)),
            is_entering: !definition.epithet.is_empty(),
            wind_up: 0.0,
            status: EnemyStatus::new(),
            is_minion: false,
            last_attacker: PlayerId::FIRST,
            intent: Intent::default(),
            turn: AttackTurn::default(),
            brain: Brain::new(&content.behaviors[&definition.phases[0].behavior]),
            elite_brains: Vec::new(),
            idle_brain: Brain::new(&Self::IDLE_BEHAVIOR),
            seed,
            rng,
            patrol: Patrol::default(),
            hop: None,
            altitude: None,
            is_perched: false,
            knockback: Vec3::zeros(),
            weak_point_damage: Vec::new(),
            arena: None,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    /// Whether it is the boss of the room that it is in.
    pub fn is_boss(&self) -> bool {
        self.arena.is_some()
    }

    pub fn health_fraction(&self) -> f32 {
        self.health / self.max_health
    }

    /// Metres from a point to the enemy's side, seen from above.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        distance_xz(self.body.feet, point) - self.body.shape.radius
    }

    /// Whether the shield that it carries is in the way of something that moves along `direction`.
    pub fn guards_against(&self, direction: Vec3, definition: &EnemyDef) -> bool {
        let facing = -normalize_or_zero(horizontal(direction)).dot(&heading(self.yaw));
        definition.guard > 0.0 && facing > libm::cosf(definition.guard.to_radians() / 2.0)
    }

    /// Which ways its routes may take.
    pub(crate) fn agility(&self, content: &Content) -> Agility {
        match content.enemies[&self.kind].locomotion {
            Locomotion::Walks => Agility::Walks,
            Locomotion::Jumps => Agility::Jumps,
            Locomotion::Climbs | Locomotion::Flies(_) => Agility::Climbs,
        }
    }

    /// The status of each node of its phase's tree, parents before their children.
    pub fn node_statuses(&self) -> Vec<NodeStatus> {
        let mut statuses = Vec::new();
        self.brain.collect_statuses(&mut statuses);
        statuses
    }

    /// Visits each point, other than its body, that its volleys at a target are about to come from. `visit` also
    /// gets the progress of that pattern's wind-up.
    pub fn for_each_muzzle(&self, content: &Content, target: Vec3, mut visit: impl FnMut(Vec3, f32)) {
        for brain in std::iter::once(&self.brain).chain(&self.elite_brains) {
            brain.for_each_emitter(&mut |emitter| {
                emitter.for_each_muzzle(&self.shooter(content), target, |point| {
                    visit(point, emitter.wind_up_progress())
                });
            });
        }
    }

    pub(crate) fn shooter<'a>(&self, content: &'a Content) -> Shooter<'a> {
        let (kind, definition) =
            content.enemies.get_key_value(&self.kind).expect("every enemy has a definition");
        Shooter {
            kind,
            feet: self.body.feet,
            yaw: self.yaw,
            scale: self.body.shape.height / definition.height,
            muzzles: content.muzzles.get(kind).map_or(&[], Vec::as_slice),
        }
    }

    /// The tree of its phase.
    pub fn behavior<'a>(&self, content: &'a Content) -> &'a Behavior {
        &content.behaviors[&content.enemies[&self.kind].phases[self.phase].behavior]
    }

    /// The fraction of `delta` after which a sphere that moves from `from` touches the enemy.
    pub(crate) fn sweep_sphere(&self, from: Vec3, delta: Vec3, radius: f32) -> Option<f32> {
        self.body.shape.sweep_sphere(self.body.feet, from, delta, radius)
    }

    /// Whether it is alive, and has some part within `radius` of a point.
    pub(crate) fn is_alive_within(&self, point: Vec3, radius: f32) -> bool {
        self.is_alive() && self.sweep_sphere(point, Vec3::zeros(), radius).is_some()
    }

    pub(crate) fn can_be_healed(&self) -> bool {
        self.is_alive() && self.health_fraction() < 0.95 && self.status.healing_left > 0.01
    }

    /// Heals it as far as it can be healed, and returns by how much.
    pub(crate) fn heal(&mut self, health: f32) -> f32 {
        let health =
            health.min(self.max_health - self.health).min(self.status.healing_left * self.max_health);
        self.health += health;
        self.status.healing_left -= health / self.max_health;
        self.status.healing_timer = Ticks(45);
        health
    }

    /// Moves on to the next phase if its health calls for it, and says whether it did.
    pub(crate) fn advance_phase(&mut self, content: &Content, has_extra_phases: bool) -> bool {
        let next = content.enemies[&self.kind].phases.get(self.phase + 1);
        if next
            .is_none_or(|next| (next.extra && !has_extra_phases) || self.health_fraction() > next.from_health)
        {
            return false;
        }
        self.phase += 1;
        self.weak_point_damage.clear();
        self.brain = Brain::new(self.behavior(content));
        self.wake_timer = ENTRANCE_TIME;
        self.intent = Intent::default();
        true
    }

    /// Takes its size, speed, altitude and full health from its definition and its elite's. The fraction of its health stays.
    pub(crate) fn apply_definition(&mut self, content: &Content, health_factor: f32) {
        self.elite.take_if(|elite| !content.elites.contains_key(elite));
        let definition = &content.enemies[&self.kind];
        let elite = self.elite.as_ref().map(|elite| &content.elites[elite]);
        let old_max_health = self.max_health;
        self.max_health = definition.health * health_factor * elite.map_or(1.0, |elite| elite.health);
        self.health *= self.max_health / old_max_health;
        self.speed = definition.speed * elite.map_or(1.0, |elite| elite.speed);
        self.altitude =
            if let Locomotion::Flies(altitude) = definition.locomotion { Some(altitude) } else { None };
        let size = elite.map_or(1.0, |elite| elite.size);
        self.body.shape = Cylinder {
            radius: (definition.radius * size).min(Cylinder::MAX_RADIUS),
            height: definition.height * size,
        };
        let trees = elite.iter().flat_map(|elite| &elite.behaviors);
        self.elite_brains = trees.map(|tree| Brain::new(&content.behaviors[tree])).collect();
    }

    /// Takes on reloaded content. If its tree has changed, that starts again from the root.
    pub(crate) fn reload(&mut self, old: &Content, new: &Content, health_factor: f32) {
        let old_tree = self.behavior(old);
        self.phase = self.phase.min(new.enemies[&self.kind].phases.len() - 1);
        self.apply_definition(new, health_factor);
        if self.behavior(new) != old_tree {
            self.brain = Brain::new(self.behavior(new));
        }
    }
}
