//! The steps of a tick that open and shut doors, and end fights and floors.

use super::{Event, Outcome, RoomState, Rules, World};
use crate::{
    content::{Content, Mode},
    dungeon::{Floor, Room, RoomId, RoomKind},
    input::Input,
    math::{distance_xz, yaw_of},
};

/// How many metres into a room the player comes before its doors shut.
const THRESHOLD: f32 = 1.8;
/// Metres inside a doorway at which a player is put who has not walked in. The doors shut at once.
const INSIDE: f32 = 2.5;
/// Metres from the portal's centre within which it takes the player.
const PORTAL_REACH: f32 = 1.3;

impl World {
    /// Whether the map would take the player to a room now.
    pub fn can_travel_to(&self, room: RoomId) -> bool {
        self.fight.is_none() && self.outcome.is_none() && self.rooms.get(room.0) == Some(&RoomState::Cleared)
    }

    pub(super) fn travel(&mut self, input: Input, rules: Rules, events: &mut Vec<Event>) {
        if let Some(room) =
            input.travel.map(|room| RoomId(room.into())).filter(|&room| self.can_travel_to(room))
        {
            self.stand_in(rules.floor.room(room));
            events.push(Event::Travelled);
        }
    }

    /// The beat follows the danger.
    pub(super) fn quicken(&mut self, rules: Rules, events: &[Event]) {
        if events.contains(&Event::Beat) {
            let health = self.player.health / self.player.stats.max_health;
            self.player.flow.quicken(rules.hero.flow.quickening.wanted(self.enemies.len(), health));
        }
    }

    pub(super) fn stand_in(&mut self, room: &Room) {
        self.player.place(room.center);
        (self.room, self.portal_armed) = (room.id, false);
        self.notice_hazards(room.hazards.len());
    }

    /// Stands the player as one who has just walked into a room, facing its middle.
    pub(super) fn stand_in_doorway(&mut self, room: &Room, floor: &Floor) {
        let door = room.doors.first().map_or(room.center, |door| door.position - door.side.outward() * INSIDE);
        let tile = floor.nav_grid.nearest_walkable_where(door, 4, |at| room.distance_inside(at) > 2.0);
        let feet = tile.map_or(room.center, |tile| floor.nav_grid.footing(tile));
        self.stand_in(room);
        self.player.place(feet);
        (self.player.yaw, self.player.pitch) = (yaw_of(room.center - feet), 0.0);
    }

    pub(super) fn enter_room(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let feet = self.player.body.feet;
        let Some(room) = rules.floor.room_at(feet).filter(|_| self.fight.is_none()) else { return };
        if std::mem::replace(&mut self.room, room.id) != room.id {
            self.notice_hazards(room.hazards.len());
        }
        if self.has_visited(room.id) || room.distance_inside(feet) < THRESHOLD {
            return;
        }
        self.stats.last_progress = self.now;
        events.push(Event::EnteredRoom { room: room.id });
        if room.enemies.is_empty() || room.kind == RoomKind::Challenge {
            self.rooms[room.id.0] = RoomState::Cleared;
        } else {
            self.begin_fight(room, rules, events);
        }
    }

    pub(super) fn shut_doors(&mut self, room: &Room, events: &mut Vec<Event>) {
        (self.fight, self.wave) = (Some(room.id), 0);
        self.bullets.invalidate_sweeps();
        events.push(Event::DoorsClosed);
    }

    pub(super) fn give_up_fight(&mut self) {
        (self.fight, self.is_challenged) = (None, false);
        self.special_attacks.all.clear();
        self.enemies.clear();
        self.bullets.clear();
        (self.shooters, self.menacers) = Default::default();
    }

    pub(super) fn settle_fight(&mut self, rules: Rules, events: &mut Vec<Event>) {
        if self.player.health <= 0.0 {
            return self.end(Outcome::Died, events);
        }
        let Some(room) = self.fight.filter(|_| self.enemies.is_empty()).map(|room| rules.floor.room(room))
        else {
            return;
        };
        if self.wave < room.waves() {
            return self.send_wave(room, rules, events);
        }
        let was_challenged = self.is_challenged;
        self.give_up_fight();
        events.push(Event::DoorsOpened);
        // The console can start a fight in a room that has been won already.
        if std::mem::replace(&mut self.rooms[room.id.0], RoomState::Cleared) == RoomState::Cleared
            && !was_challenged
        {
            return;
        }
        self.stats.rooms_cleared += 1;
        self.reveal_wares(room.id, rules);
        if room.kind != RoomKind::Boss {
            return;
        }
        if !rules.floor.exit.is_stairs && self.clear_floor(rules, events) {
            return;
        }
        self.portal = Some(rules.floor.exit.position);
    }

    /// Says whether the player leaves the floor for the next. Stairs out of the last floor win the run.
    pub(super) fn take_exit(&mut self, rules: Rules, events: &mut Vec<Event>) -> bool {
        let Some(portal) = self.portal.filter(|_| self.fight.is_none()) else { return false };
        let distance = distance_xz(portal, self.player.body.feet);
        // A portal that opens under the player must not whisk them past their reward.
        self.portal_armed |= distance > 3.0 * PORTAL_REACH;
        if !self.portal_armed || distance > PORTAL_REACH {
            return false;
        }
        if rules.floor.exit.is_stairs {
            self.clear_floor(rules, events);
        }
        !rules.is_last_floor
    }

    pub(super) fn descend_to(
        &mut self,
        floor: &Floor,
        content: &Content,
        mode: &Mode,
        events: &mut Vec<Event>,
    ) {
        self.arrive(floor, content);
        let full = self.player.stats.max_health;
        self.player.health = (self.player.health + full * mode.descent_heal).min(full);
        self.stats.last_progress = self.now;
        events.push(Event::Descended);
    }

    /// Counts the floor, and says whether that has won the run.
    fn clear_floor(&mut self, rules: Rules, events: &mut Vec<Event>) -> bool {
        self.stats.floors_cleared += 1;
        if rules.is_last_floor {
            self.end(Outcome::Won, events);
        }
        rules.is_last_floor
    }

    fn end(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.outcome = Some(outcome);
        events.push(Event::Ended(outcome));
    }
}
