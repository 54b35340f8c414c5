//! The steps of a tick that open and shut doors, hand out augments and end floors.

use super::{Event, Outcome, RoomState, Rules, State};
use crate::{
    dungeon::{Room, RoomKind},
    enemy::Enemy,
    input::Input,
    math::{apart, yaw_of},
};

/// How many metres into a room the player comes before its doors shut.
const THRESHOLD: f32 = 1.8;
/// Metres from the portal's centre within which it takes the player.
const PORTAL_REACH: f32 = 1.3;

impl State {
    pub(super) fn enter_room(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let feet = self.player.body.feet;
        let Some(room) = rules.floor.room_at(feet).filter(|_| self.fight.is_none()) else { return };
        self.room = room.id;
        if self.has_visited(room.id) || room.depth_inside(feet) < THRESHOLD {
            return;
        }
        self.tally.last_progress = self.now;
        events.push(Event::Entered { room: room.id });
        if room.enemies.is_empty() {
            self.rooms[room.id.0] = RoomState::Cleared;
        } else {
            self.begin_fight(room, rules, events);
        }
    }

    fn begin_fight(&mut self, room: &Room, rules: Rules, events: &mut Vec<Event>) {
        self.fight = Some(room.id);
        self.bullets.reconsider();
        events.push(Event::DoorsShut);
        let seed = rules.setup.seed.derive("fights", self.depth.0.into()).derive("room", room.id.0 as u64);
        for spawn in &room.enemies {
            let (id, at) = (self.next_enemy, room.spawn_points[spawn.point]);
            let mut enemy = Enemy::new(
                id,
                rules.content,
                &spawn.kind,
                at,
                rules.toughness(),
                seed.derive("enemy", spawn.point as u64),
            );
            enemy.yaw = yaw_of(self.player.body.feet - at);
            self.enemies.push(enemy);
            self.next_enemy.0 += 1;
            events.push(Event::EnemyAppeared { id, at });
        }
    }

    pub(super) fn settle_fight(&mut self, rules: Rules, events: &mut Vec<Event>) {
        if self.player.health <= 0.0 {
            return self.end(Outcome::Died, events);
        }
        let Some(room) = self.fight.take_if(|_| self.enemies.is_empty()).map(|room| rules.floor.room(room))
        else {
            return;
        };
        self.rooms[room.id.0] = RoomState::Cleared;
        self.tally.rooms_cleared += 1;
        self.bullets.clear();
        events.push(Event::DoorsOpened);
        if room.kind != RoomKind::Boss {
            return;
        }
        self.tally.floors_cleared += 1;
        if rules.next_floor.is_none() {
            return self.end(Outcome::Won, events);
        }
        self.portal = Some(room.centre);
        for (pedestal, offer) in
            self.pedestals.iter_mut().filter(|pedestal| pedestal.room == room.id).zip(&room.offers)
        {
            pedestal.augment = Some(offer.augment.clone());
        }
    }

    pub(super) fn take_augment(&mut self, input: Input, events: &mut Vec<Event>) {
        let pressed = input.take && !self.player.held.take;
        let Some(index) = pressed.then(|| self.pedestal_in_reach()).flatten() else { return };
        let Some(augment) = self.pedestals[index].augment.take() else { return };
        let (room, at) = (self.pedestals[index].room, self.pedestals[index].at);
        // Choosing one of a room's offers gives up the others.
        for pedestal in self.pedestals.iter_mut().filter(|pedestal| pedestal.room == room) {
            pedestal.augment = None;
        }
        self.pedestals[index].augment = self.player.take(augment, input.slot);
        events.push(Event::TookAugment { at });
    }

    pub(super) fn descend(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let (Some(portal), Some(floor)) = (self.portal, rules.next_floor) else { return };
        let distance = apart(portal, self.player.body.feet);
        // A portal that opens under the player must not whisk them past their reward.
        self.portal_armed |= distance > 3.0 * PORTAL_REACH;
        if self.portal_armed && distance <= PORTAL_REACH {
            self.arrive(floor);
            let full = self.player.stats.max_health;
            self.player.health = (self.player.health + full * rules.mode.descent_heal).min(full);
            self.tally.last_progress = self.now;
            events.push(Event::Descended);
        }
    }

    fn end(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.outcome = Some(outcome);
        events.push(Event::Ended(outcome));
    }
}
