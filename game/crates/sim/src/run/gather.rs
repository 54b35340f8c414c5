//! The steps of a tick that open chests and locks, and pick things up.

use super::{Event, Rules, World};
use crate::{
    content::Goal,
    dungeon::{Floor, Lock, RoomKind},
    loot::{ContainerKind, Item, Pickup},
    math::{Vec3, distance_xz, heading, move_towards, up},
    seed::Rng,
    space::Tile,
    time::DT,
};
use std::f32::consts::TAU;

/// Metres within which an item is picked up, a chest opens, and a lock takes its key or its runes.
const ARMS_REACH: f32 = 1.5;
const CHEST_REACH: f32 = 2.8;
const LOCK_REACH: f32 = 3.5;
/// Metres a second at which drops come to the player.
const FLYING: f32 = 24.0;

impl World {
    /// Whether the boss's seal has all it asks for, with what the player carries.
    pub fn is_goal_met(&self, goal: Goal, floor: &Floor) -> bool {
        match goal {
            Goal::Boss => true,
            Goal::AllEnemies => self.fights_left(floor) == 0,
            Goal::Runes(_) => self.player.inventory.runes >= floor.count(&Item::Rune),
        }
    }

    /// Rooms with enemies that have not been cleared, aside from the boss's and challenges.
    pub fn fights_left(&self, floor: &Floor) -> usize {
        let fights =
            floor.rooms.iter().filter(|room| room.kind == RoomKind::Combat && !room.enemies.is_empty());
        fights.filter(|room| !self.has_cleared(room.id)).count()
    }

    pub(super) fn gather(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let (feet, eye, terrain, ground) =
            (self.player.body.feet, self.player.eye(), self.terrain(rules), &rules.floor.nav_grid);
        let is_near = |at: Vec3, reach: f32| distance_xz(at, feet) < reach && (at.y - feet.y).abs() < 1.5;
        let mut pickups = std::mem::take(&mut self.pickups);
        pickups.retain_mut(|Pickup { item, position: at, air_timer: airborne, is_drop, .. }| {
            let (has_landed, is_wanted) = (airborne.count_down(), self.wants_item(item, rules.content));
            if has_landed && *is_drop && self.fight.is_none() {
                // One that is of no use now comes down where it is, and stays.
                let lying = || ground.nearest_walkable(*at, 8).map_or(feet, |tile| ground.footing(tile));
                (*at, *is_drop) =
                    (if is_wanted { move_towards(*at, feet, FLYING * DT) } else { lying() }, is_wanted);
            }
            let is_taken = has_landed && is_wanted && is_near(*at, ARMS_REACH);
            if is_taken {
                events.push(Event::PickedUp { item: item.clone(), position: *at });
                self.receive(item, rules, events);
            }
            !is_taken
        });
        self.pickups = pickups;
        let opens = |chest: Vec3| is_near(chest, CHEST_REACH) && terrain.is_clear(eye, chest + up(1.0));
        self.open_caches(ContainerKind::Chest, opens, rules, events);
    }

    pub(super) fn open_caches(
        &mut self,
        kind: ContainerKind,
        is_reached: impl Fn(Vec3) -> bool,
        rules: Rules,
        events: &mut Vec<Event>,
    ) {
        for (index, (_, cache)) in rules.floor.containers().enumerate() {
            if cache.kind == kind && !self.opened[index] && is_reached(cache.position) {
                self.opened[index] = true;
                events.push(Event::ContainerOpened { kind, position: cache.position });
                self.scatter(cache.contents.clone(), cache.position, (1.3, 2.0), rules);
            }
        }
    }

    /// What a snare does.
    pub(super) fn spill(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let (at, items) = (self.player.body.feet, self.player.inventory.empty());
        events.extend((!items.is_empty()).then_some(Event::Snared { position: at }));
        self.scatter(items, at, (3.5, 6.5), rules);
    }

    pub(super) fn open_locks(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let (goal, links) = (rules.realm().goal, &rules.floor.links);
        for (index, link) in links.iter().enumerate() {
            if self.unlocked[index] || self.fight.is_some() {
                continue;
            }
            let is_near = distance_xz(link.guarded.position, self.player.body.feet) < LOCK_REACH;
            if link.lock == Lock::Key && is_near && self.player.inventory.keys > 0 {
                self.player.inventory.keys -= 1;
                self.unlock(index, rules, events);
            } else if link.lock == Lock::Seal
                && (is_near || goal == Goal::AllEnemies)
                && self.is_goal_met(goal, rules.floor)
            {
                self.player.inventory.runes = 0;
                (0..links.len())
                    .filter(|&seal| links[seal].lock == Lock::Seal)
                    .for_each(|seal| self.unlock(seal, rules, events));
            }
        }
    }

    pub(super) fn unlock(&mut self, link: usize, rules: Rules, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.unlocked[link], true) {
            let link = &rules.floor.links[link];
            self.stats.last_progress = self.now;
            events.push(Event::Unlocked { lock: link.lock, position: link.guarded.position });
        }
    }

    /// Throws items between two distances from a point, onto safe ground in the same room.
    pub(super) fn scatter(&mut self, items: Vec<Item>, from: Vec3, (least, most): (f32, f32), rules: Rules) {
        let (ground, room) =
            (&rules.floor.nav_grid, rules.floor.room_at(from).unwrap_or(rules.floor.room(self.room)));
        let mut dice: Rng = rules.setup.seed.derive("scatter", self.now.0.into()).rng();
        let is_safe =
            |at: Vec3| room.distance_inside(at) > 2.0 && room.hazards.iter().all(|hazard| hazard.distance_to(at) > 0.7);
        for item in items {
            let aim = from + heading(dice.between(0.0, TAU)) * dice.between(least, most);
            let tile = ground.nearest_walkable_where(aim, 5, is_safe).unwrap_or(Tile::at(room.center));
            self.pickups.push(Pickup::thrown(item, from + up(0.5), ground.footing(tile)));
        }
    }
}
