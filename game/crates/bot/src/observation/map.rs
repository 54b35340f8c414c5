//! The lie of the land, and what the map shows: the visited rooms, their doors, and what lies in them.

use super::Observation;
use ashroot_content::RoomKind;
use ashroot_core::math::Vec3;
use ashroot_level::{
    dungeon::{Lock, Room, RoomId},
    loot::ContainerKind,
    space::{CollisionWorld, NavGrid},
};
use ashroot_sim::world::{Pedestal, Pickup};

/// A door of a visited room.
#[derive(Clone, Copy)]
pub(crate) struct KnownDoor {
    pub to: RoomId,
    pub position: Vec3,
    pub outward: Vec3,
    /// `Lock::None` once it is open.
    pub lock: Lock,
    /// As its sign shows.
    pub leads_to_boss: bool,
    /// A point just inside the room that it leads to.
    pub far_side: Vec3,
}

impl<'a> Observation<'a> {
    pub(crate) fn collision(self) -> CollisionWorld<'a> {
        self.view.run().collision()
    }

    pub(crate) fn nav_grid(self) -> &'a NavGrid {
        self.view.run().nav_grid()
    }

    pub(crate) fn room_center(self) -> Vec3 {
        self.view.room().center
    }

    /// Metres from a point to the nearest edge of the player's room. It is negative outside.
    pub(crate) fn distance_inside_room(self, point: Vec3) -> f32 {
        self.view.room().distance_inside(point)
    }

    pub(crate) fn room_at(self, point: Vec3) -> Option<RoomId> {
        self.view.floor().room_at(point).map(|room| room.id)
    }

    /// A test for whether a point lies in the boss's room, as long as that has not been entered.
    pub(crate) fn waiting_boss_room(self) -> impl Fn(Vec3) -> bool {
        let mut rooms = self.view.run().floor().rooms.iter();
        let room = rooms.find(|room| room.kind == RoomKind::Boss && !self.has_visited(room.id));
        move |point| room.is_some_and(|room| room.distance_inside(point) >= 0.0)
    }

    pub(crate) fn has_visited(self, room: RoomId) -> bool {
        self.view.world().floor_state.has_visited(room)
    }

    pub(crate) fn cleared_rooms(self) -> impl Iterator<Item = RoomId> {
        let rooms = self.known_rooms().map(|room| room.id);
        rooms.filter(move |&room| self.view.world().floor_state.has_cleared(room))
    }

    pub(crate) fn can_travel_to(self, room: RoomId) -> bool {
        self.view.can_travel_to(room)
    }

    /// None of a room that is not known.
    pub(crate) fn doors(self, room: RoomId) -> impl Iterator<Item = KnownDoor> {
        let floor = self.view.run().floor();
        let doors = if self.knows(room) { &floor.room(room).doors[..] } else { &[] };
        doors.iter().map(move |door| {
            let far_door = floor.far_end(door);
            let is_open = self.view.world().floor_state.is_open(door.link);
            KnownDoor {
                to: door.to,
                position: door.position,
                outward: door.side.outward(),
                lock: if is_open { Lock::None } else { floor.link(door.link).lock },
                leads_to_boss: floor.room(door.to).kind == RoomKind::Boss,
                far_side: far_door.position - far_door.side.outward() * 3.0,
            }
        })
    }

    /// Whether the HUD says that the boss's seals will open.
    pub(crate) fn is_goal_met(self) -> bool {
        self.view.is_goal_met()
    }

    /// The room and the position of the exit, once that is open and has been found.
    pub(crate) fn open_exit(self) -> Option<(RoomId, Vec3)> {
        let room = self.view.floor().exit.room;
        self.view
            .world()
            .floor_state
            .open_exit
            .filter(|_| self.has_visited(room))
            .map(|position| (room, position))
    }

    /// The pedestals of a known room, each with its index on the floor.
    pub(crate) fn pedestals(self, room: RoomId) -> impl Iterator<Item = (usize, &'a Pedestal)> {
        let pedestals = self.view.run().world().loot.pedestals.iter().enumerate();
        pedestals.filter(move |(_, pedestal)| pedestal.room == room && self.knows(room))
    }

    /// The items that lie in known rooms.
    pub(crate) fn pickups(self) -> impl Iterator<Item = (RoomId, &'a Pickup)> {
        let pickups = self.view.run().world().loot.pickups.iter();
        pickups.filter_map(move |pickup| {
            Some((self.room_at(pickup.position).filter(|&room| self.knows(room))?, pickup))
        })
    }

    /// The positions of the closed chests, or of the unbroken pots, in the player's room.
    pub(crate) fn closed_containers(self, kind: ContainerKind) -> impl Iterator<Item = Vec3> {
        let run = self.view.run();
        run.floor()
            .containers()
            .zip(&run.world().loot.opened)
            .filter(move |((room, container), is_opened)| {
                room.id == self.player().room && container.kind == kind && !**is_opened
            })
            .map(|((_, container), _)| container.position)
    }

    fn knows(self, room: RoomId) -> bool {
        room == self.player().room || self.has_visited(room)
    }

    fn known_rooms(self) -> impl Iterator<Item = &'a Room> {
        self.view.run().floor().rooms.iter().filter(move |room| self.knows(room.id))
    }
}
