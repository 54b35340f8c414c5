//! What goes into a tick of a behaviour tree, and what comes out.

use super::Hop;
use crate::{
    bullet::{BulletPool, FiringSettings, Shooter},
    special_attack::{SpecialAttackKind, SpecialAttacks},
};
use ashroot_content::Content;
use ashroot_core::{
    ids::EnemyId,
    math::{Vec3, distance_xz, up},
    rng::Rng,
    time::Ticks,
};
use ashroot_level::{
    dungeon::Room,
    space::{Agility, Body, CollisionWorld, NavGrid, Step},
};

/// Enemies keep this many metres from a room's edge, and so out of its doorways.
const WALL_MARGIN: f32 = 2.0;

/// A stomp is for a target who is within this many metres of the height of the enemy's ground.
const STOMP_HEIGHT: f32 = 3.0;

/// What an enemy knows.
pub(crate) struct AiInput<'a> {
    pub content: &'a Content,
    pub firing: FiringSettings,
    pub shooter: Shooter<'a>,
    pub collision: CollisionWorld<'a>,
    pub nav_grid: &'a NavGrid,
    pub room: &'a Room,
    pub now: Ticks,
    pub id: EnemyId,
    pub body: Body,
    pub agility: Agility,
    pub is_flying: bool,
    /// Whether it is in the middle of a jump, a drop or a climb.
    pub is_hopping: bool,
    /// Metres from which the enemy attacks.
    pub range: f32,
    /// What multiplies the enemy's rate of attack.
    pub speed_factor: f32,
    /// The direction of the leg of its patrol that the enemy is on.
    pub patrol_direction: Option<Vec3>,
    pub can_be_healed: bool,
    pub has_ally_to_heal: bool,
    /// How many enemies are in the room.
    pub enemy_count: usize,
    pub health_fraction: f32,
    /// What the enemy aims at: `player_ground`, unless that player has a decoy.
    pub target: Vec3,
    /// The ground that the targeted player stands on, or last stood on.
    pub player_ground: Vec3,
    /// Whether the director would give the enemy a turn to attack.
    pub may_attack: bool,
    /// The target is running into where a volley would be before it could have been seen.
    pub is_target_closing_in: bool,
    /// The damage of its stomp, or 0 if it has none.
    pub stomp_damage: f32,
}

/// What an enemy's trees want it to do in this tick.
pub(crate) struct AiOutput<'a> {
    pub rng: &'a mut Rng,
    pub bullets: &'a mut BulletPool,
    pub special_attacks: &'a mut SpecialAttacks,
    /// The direction to walk in.
    pub walk: Vec3,
    /// The step of a route that this leads to.
    pub step: Option<Step>,
    /// From 0 to 1: the furthest that any attack's wind-up has come.
    pub wind_up: f32,
    /// Whether an attack is waiting for the director.
    pub wants_turn: bool,
    pub actions: Vec<AiAction>,
}

/// Something that a tree has done, which the enemy system has to report or carry out.
pub(crate) enum AiAction {
    WindUp { pattern: String },
    Volley { pattern: String },
    Telegraph(SpecialAttackKind),
    RaiseShield { health: f32, seconds: f32 },
    Regenerate { health_fraction: f32 },
    HealAlly { health: f32 },
    Summon { enemy: String, count: u32 },
    Hop(Hop),
    Land,
    SetAltitude(f32),
}

impl AiInput<'_> {
    pub(super) fn can_see_target(&self) -> bool {
        self.collision.is_clear(self.body.feet + up(1.1), self.target + up(1.1))
    }

    /// Whether the enemy has to stomp in place of firing.
    pub(super) fn is_point_blank(&self) -> bool {
        self.stomp_damage > 0.0
            && distance_xz(self.body.feet, self.player_ground) < self.firing.point_blank_range()
            && (self.ground_under_body().y - self.player_ground.y).abs() < STOMP_HEIGHT
            && self.collision.is_clear(self.body.feet + up(1.1), self.player_ground + up(1.1))
    }

    /// Where the enemy stands, or the ground that it is in the air over. Over a pit, that is level with its target.
    pub(super) fn ground_under_body(&self) -> Vec3 {
        let feet = self.body.feet;
        if self.body.grounded {
            return feet;
        }
        let ground = self.nav_grid.ground_under(feet).filter(|node| !node.is_pit());
        Vec3::new(feet.x, ground.map_or(self.target.y, |node| node.position.y), feet.z)
    }

    /// The ground on the tile of a point that is nearest to its height, if the enemy can get there, has room to move
    /// there, and is away from the room's edge.
    pub(super) fn open_ground(&self, point: Vec3) -> Option<Vec3> {
        let node = self.nav_grid.nearest_node(point, 0, |node| self.agility.can_reach(node))?;
        (node.has_clearance && self.is_well_inside(point)).then_some(node.position)
    }

    pub(super) fn is_well_inside(&self, point: Vec3) -> bool {
        self.room.distance_inside(point) > WALL_MARGIN
    }
}
