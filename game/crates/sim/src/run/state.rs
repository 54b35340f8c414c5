//! Everything about a run that changes.

use super::{Bomb, FogOfWar, Killer, StatusPatch, Pedestal, Rules, killer::Senders, perils::Notice};
use crate::{
    arsenal::Shot,
    bullet::BulletPool,
    companion::Companion,
    content::Content,
    dungeon::{Depth, Floor, LinkId, Lock, RoomId},
    enemy::{Enemy, EnemyId},
    loot::Pickup,
    math::{Vec3, horizontal, normalize_or_zero, yaw_of},
    menace::SpecialAttacks,
    player::Player,
    seed::{Rng, hash_of},
    sight::ThreatRing,
    space::{Solid, CollisionWorld},
    time::Ticks,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    pub now: Ticks,
    pub depth: Depth,
    pub player: Player,
    /// The room the player is in; in a corridor, the one they left.
    pub room: RoomId,
    /// By room id.
    pub rooms: Vec<RoomState>,
    /// The room whose doors are shut.
    pub fight: Option<RoomId>,
    /// How many of its waves have come.
    pub wave: u32,
    pub enemies: Vec<Enemy>,
    /// The enemies' bullets.
    pub bullets: BulletPool,
    /// The player's.
    pub shots: Vec<Shot>,
    /// The enemies' other attacks.
    pub special_attacks: SpecialAttacks,
    /// Ground that relics have left.
    pub patches: Vec<StatusPatch>,
    pub companion: Option<Companion>,
    /// Counts down the time in which enemies and their attacks stand still.
    pub time_stop: Ticks,
    /// What is coming from outside the view.
    pub ring: ThreatRing,
    pub pedestals: Vec<Pedestal>,
    pub pickups: Vec<Pickup>,
    pub bombs: Vec<Bomb>,
    /// Whether each chest is open and each pot broken, in the order of [`Floor::containers`].
    pub opened: Vec<bool>,
    pub fog: FogOfWar,
    /// The way down, once the boss is dead.
    pub portal: Option<Vec3>,
    pub outcome: Option<Outcome>,
    pub killer: Option<Killer>,
    pub stats: RunStats,
    /// Whether it is practice, or the console has been used, or content reloaded.
    pub unranked: bool,
    /// For the player's shots and relics.
    pub(super) dice: Rng,
    /// When each reaction of each relic can next happen.
    pub(super) cooldowns: Vec<Vec<Ticks>>,
    /// Whether the fight is a challenge.
    pub(super) is_challenged: bool,
    /// By link id.
    pub(super) unlocked: Vec<bool>,
    /// For each hazard of the player's room.
    pub(super) notices: Vec<Notice>,
    /// Counts down the second between two burns.
    pub(super) scorched: Ticks,
    pub(super) shooters: Senders,
    pub(super) menacers: Senders,
    pub(super) next_danger: u32,
    pub(super) next_enemy: EnemyId,
    /// Whether the player has been away from the portal since it opened.
    pub(super) portal_armed: bool,
    /// Whether the warning rule is off.
    pub(super) merciless: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomState {
    Unvisited,
    Cleared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Died,
}

/// A run in figures.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct RunStats {
    pub floors_cleared: u32,
    pub rooms_cleared: u32,
    pub kills: u32,
    /// Hits taken.
    pub hits: u32,
    /// Bullets that passed through the player unwarned.
    pub forgiven_hits: u32,
    pub grazes: u32,
    pub shots: u32,
    /// Amber gained, amber spent, and the prices of all that the floors so far have had for sale.
    pub amber_earned: u32,
    pub amber_spent: u32,
    pub amber_asked: u32,
    pub peak_bullets: usize,
    /// When the player last took health from an enemy, found a room, opened a lock, took a ware or went down.
    pub last_progress: Ticks,
}

impl World {
    /// A fingerprint of it alone, which is far quicker to take than [`Run::hash`](super::Run::hash).
    pub fn hash(&self) -> u64 {
        hash_of(self)
    }

    /// Whether stepping into the portal leads down.
    pub fn is_portal_open(&self) -> bool {
        self.portal_armed
    }

    pub fn has_visited(&self, room: RoomId) -> bool {
        self.rooms[room.0] != RoomState::Unvisited || self.fight == Some(room)
    }

    pub fn has_cleared(&self, room: RoomId) -> bool {
        self.rooms[room.0] == RoomState::Cleared
    }

    /// Whether a link has no lock, or has had it opened.
    pub fn is_open(&self, link: LinkId) -> bool {
        self.unlocked[link.0]
    }

    pub(super) fn new(rules: Rules) -> Self {
        let mut state = Self {
            now: Ticks(0),
            depth: Depth(0),
            player: Player::new(rules.hero, rules.content),
            room: RoomId(0),
            rooms: Vec::new(),
            fight: None,
            enemies: Vec::new(),
            bullets: BulletPool::default(),
            shots: Vec::new(),
            special_attacks: SpecialAttacks::default(),
            patches: Vec::new(),
            companion: None,
            time_stop: Ticks(0),
            dice: rules.setup.seed.derive("arms", 0).rng(),
            cooldowns: Vec::new(),
            is_challenged: false,
            ring: ThreatRing::default(),
            pedestals: Vec::new(),
            portal: None,
            outcome: None,
            killer: None,
            shooters: Senders::default(),
            menacers: Senders::default(),
            stats: RunStats::default(),
            next_enemy: EnemyId(0),
            portal_armed: false,
            merciless: false,
            wave: 0,
            pickups: Vec::new(),
            bombs: Vec::new(),
            opened: Vec::new(),
            fog: FogOfWar::default(),
            unranked: false,
            unlocked: Vec::new(),
            notices: Vec::new(),
            scorched: Ticks(0),
            next_danger: 0,
        };
        state.arrive(rules.floor, rules.content);
        state
    }

    /// Stands the player at the start of a floor, facing its first door.
    pub(super) fn arrive(&mut self, floor: &Floor, content: &Content) {
        let first = &floor.rooms[0];
        let ahead = first.doors.first().map_or(first.placement.origin, |door| door.position);
        self.player.place(floor.start);
        (self.player.yaw, self.player.pitch) = (yaw_of(normalize_or_zero(horizontal(ahead - floor.start))), 0.0);
        (self.depth, self.room, self.portal, self.portal_armed) = (floor.depth, first.id, None, false);
        self.rooms = vec![RoomState::Unvisited; floor.rooms.len()];
        self.give_up_fight();
        self.shots.clear();
        self.bombs.clear();
        self.patches.clear();
        self.companion.iter_mut().for_each(|companion| companion.body.feet = floor.start);
        self.notice_hazards(first.hazards.len());
        (self.player.inventory.keys, self.player.inventory.runes, self.fog) = (0, 0, FogOfWar::default());
        self.unlocked = floor.links.iter().map(|link| link.lock == Lock::None).collect();
        self.opened = floor.containers().map(|_| false).collect();
        let items = floor.rooms.iter().flat_map(|room| &room.items);
        self.pickups = items.map(|(item, at)| Pickup::lying(item.clone(), *at)).collect();
        self.set_out_wares(floor, content);
    }

    pub(super) fn barriers(&self, floor: &Floor) -> Vec<Solid> {
        let locked = floor.links.iter().zip(&self.unlocked).filter(|(_, unlocked)| !**unlocked);
        locked.filter_map(|(link, _)| link.barrier()).collect()
    }

    pub(super) fn terrain<'a>(&self, rules: Rules<'a>) -> CollisionWorld<'a> {
        self.terrain_of(rules.floor, rules.barriers)
    }

    /// In a fight, its gates stand in every doorway that a lock could matter in.
    pub(super) fn terrain_of<'a>(&self, floor: &'a Floor, barriers: &'a [Solid]) -> CollisionWorld<'a> {
        floor.solids.with_gates(self.fight.map_or(barriers, |room| &floor.room(room).gates))
    }
}
