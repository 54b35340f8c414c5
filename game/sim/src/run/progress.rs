//! The steps of a tick that open and shut doors, send in waves, hand out augments and end floors.

use super::{Event, Outcome, Pedestal, RoomState, Rules, State};
use crate::{
    dungeon::{Room, RoomId, RoomKind, Spawn},
    enemy::Enemy,
    input::Input,
    math::{Vec3, apart, yaw_of},
};

/// How many metres into a room the player comes before its doors shut.
const THRESHOLD: f32 = 1.8;
/// Metres from the portal's centre within which it takes the player.
const PORTAL_REACH: f32 = 1.3;
/// No enemy of a later wave appears nearer to the player than this, in metres, if it has another place.
const BREATHING_SPACE: f32 = 6.0;

impl State {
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

    pub(super) fn stand_in(&mut self, room: &Room) {
        self.player.place(room.centre);
        (self.room, self.portal_armed) = (room.id, false);
        self.notice_hazards(room.hazards.len());
    }

    pub(super) fn enter_room(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let feet = self.player.body.feet;
        let Some(room) = rules.floor.room_at(feet).filter(|_| self.fight.is_none()) else { return };
        if std::mem::replace(&mut self.room, room.id) != room.id {
            self.notice_hazards(room.hazards.len());
        }
        if self.has_visited(room.id) || room.depth_inside(feet) < THRESHOLD {
            return;
        }
        self.tally.last_progress = self.now;
        events.push(Event::Entered { room: room.id });
        if room.enemies.is_empty() {
            self.rooms[room.id.0] = RoomState::Cleared;
        } else {
            self.shut_doors(room, events);
            self.send_wave(room, rules, events);
        }
    }

    pub(super) fn shut_doors(&mut self, room: &Room, events: &mut Vec<Event>) {
        (self.fight, self.wave) = (Some(room.id), 0);
        self.bullets.reconsider();
        events.push(Event::DoorsShut);
    }

    pub(super) fn give_up_fight(&mut self) {
        self.fight = None;
        self.enemies.clear();
        self.bullets.clear();
    }

    pub(super) fn summon(&mut self, spawn: &Spawn, at: Vec3, rules: Rules, events: &mut Vec<Event>) {
        let seed = rules.setup.seed.derive("fights", self.depth.0.into()).derive("room", self.room.0 as u64);
        let (id, seed) =
            (self.next_enemy, seed.derive("enemy", u64::from(spawn.wave) << 32 | spawn.point as u64));
        let mut enemy = Enemy::new(id, rules.content, &spawn.kind, at, rules.toughness(), seed);
        enemy.yaw = yaw_of(self.player.body.feet - at);
        enemy.patrol.waypoints.clone_from(&spawn.patrol);
        self.enemies.push(enemy);
        self.next_enemy.0 += 1;
        events.push(Event::EnemyAppeared { id, at });
    }

    fn send_wave(&mut self, room: &Room, rules: Rules, events: &mut Vec<Event>) {
        let (wave, feet) = (self.wave, self.player.body.feet);
        let spawns = room.enemies.iter().filter(|spawn| spawn.wave == wave);
        let mut taken: Vec<Vec3> = spawns.clone().map(|spawn| room.spawn_points[spawn.point]).collect();
        for spawn in spawns {
            let mut at = room.spawn_points[spawn.point];
            if wave > 0 && apart(at, feet) < BREATHING_SPACE {
                let is_free = |point: &&Vec3| taken.iter().all(|&other| apart(other, **point) > 2.5);
                let free = room.spawn_points.iter().filter(is_free).chain([&at]);
                at = free.max_by(|a, b| apart(**a, feet).total_cmp(&apart(**b, feet))).copied().unwrap_or(at);
                taken.push(at);
            }
            self.summon(spawn, at, rules, events);
        }
        events.extend((wave > 0).then_some(Event::Wave));
        self.wave += 1;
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
        self.give_up_fight();
        events.push(Event::DoorsOpened);
        // The console can start a fight in a room that has been won already.
        if std::mem::replace(&mut self.rooms[room.id.0], RoomState::Cleared) == RoomState::Cleared {
            return;
        }
        self.tally.rooms_cleared += 1;
        if room.kind != RoomKind::Boss {
            return;
        }
        if !rules.floor.exit.is_stairs && self.clear_floor(rules, events) {
            return;
        }
        self.portal = Some(rules.floor.exit.at);
        for (pedestal, offer) in
            self.pedestals.iter_mut().filter(|pedestal| pedestal.room == room.id).zip(&room.offers)
        {
            pedestal.augment = Some(offer.augment.clone());
        }
    }

    pub(super) fn price_of(&self, pedestal: usize, rules: Rules) -> f32 {
        let Pedestal { room, is_paid_for, .. } = self.pedestals[pedestal];
        let is_free = is_paid_for || rules.floor.room(room).kind != RoomKind::Altar;
        let share = if is_free { 0.0 } else { rules.content.realms[&rules.floor.realm].altar_price };
        share * self.player.stats.max_health
    }

    pub(super) fn take_augment(&mut self, input: Input, rules: Rules, events: &mut Vec<Event>) {
        let pressed = input.take && !self.player.held.take;
        let Some(index) = pressed.then(|| self.pedestal_in_reach()).flatten() else { return };
        let price = self.price_of(index, rules);
        let Some(augment) = self.pedestals[index].augment.take_if(|_| price < self.player.health) else {
            return;
        };
        let (room, at) = (self.pedestals[index].room, self.pedestals[index].at);
        self.player.health -= price;
        // Choosing one of a room's offers gives up the others.
        for pedestal in self.pedestals.iter_mut().filter(|pedestal| pedestal.room == room) {
            (pedestal.augment, pedestal.is_paid_for) = (None, true);
        }
        self.pedestals[index].augment = self.player.take(augment, input.slot);
        events.push(Event::TookAugment { at });
    }

    pub(super) fn descend(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let Some(portal) = self.portal.filter(|_| self.fight.is_none()) else { return };
        let distance = apart(portal, self.player.body.feet);
        // A portal that opens under the player must not whisk them past their reward.
        self.portal_armed |= distance > 3.0 * PORTAL_REACH;
        if !self.portal_armed || distance > PORTAL_REACH {
            return;
        }
        let has_ended = rules.floor.exit.is_stairs && self.clear_floor(rules, events);
        if let Some(floor) = rules.next_floor.filter(|_| !has_ended) {
            self.arrive(floor);
            let full = self.player.stats.max_health;
            self.player.health = (self.player.health + full * rules.mode.descent_heal).min(full);
            self.tally.last_progress = self.now;
            events.push(Event::Descended);
        }
    }

    /// Counts the floor, and says whether that has won the run.
    fn clear_floor(&mut self, rules: Rules, events: &mut Vec<Event>) -> bool {
        self.tally.floors_cleared += 1;
        if rules.next_floor.is_none() {
            self.end(Outcome::Won, events);
        }
        rules.next_floor.is_none()
    }

    fn end(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.outcome = Some(outcome);
        events.push(Event::Ended(outcome));
    }
}
