//! Where the moving platforms of the players' rooms are. This follows from the time and the triggers, so it is not saved.

use super::{ArenaState, TriggerId, World};
use ashroot_content::{Content, PlatformTrack};
use ashroot_core::{
    geometry::Solid,
    math::{Isometry, Vec3},
    time::Ticks,
};
use ashroot_level::dungeon::{Floor, Placement, Room, RoomId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Platforms {
    /// In world coordinates.
    pub solids: Vec<Solid>,
    /// How each of them has moved in the last tick.
    pub moves: Vec<PlatformMove>,
    /// The tick, the rooms and the arena that they were worked out for.
    placed_for: Option<(Ticks, [RoomId; 2], ArenaState)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlatformMove {
    room: Placement,
    in_scene: Isometry,
}

impl Platforms {
    /// Puts the platforms where they are at the world's time. Those of a room without a player stop nothing.
    pub fn update(&mut self, world: &World, floor: &Floor, content: &Content) {
        let rooms = [world.players[0].room, world.players[world.players.len() - 1].room];
        let moment = (world.now, rooms, world.floor_state.arena);
        if self.placed_for.replace(moment) == Some(moment) {
            return;
        }
        self.solids.clear();
        self.moves.clear();
        let distinct_rooms = if rooms[0] == rooms[1] { &rooms[..1] } else { &rooms[..] };
        for room in distinct_rooms.iter().map(|&id| floor.room(id)) {
            let seconds_played = |track: &PlatformTrack, now: Ticks| {
                let fired_at =
                    |index| world.floor_state.triggers.fired_at(TriggerId { room: room.id, index });
                let start = track.trigger.map_or(Some(Ticks(0)), fired_at);
                start.map_or(0.0, |start| now.since(start).seconds())
            };
            for platform in room.moving_platforms(content) {
                let [before, now] = [world.now.since(Ticks(1)), world.now]
                    .map(|now| platform.transform(|track| seconds_played(track, now)));
                for solid in &platform.solids {
                    self.solids.push(room.placement.apply_to_solid(&solid.transformed(&now)));
                    self.moves.push(PlatformMove { room: room.placement, in_scene: now * before.inverse() });
                }
            }
        }
        if let Some(room) = world.floor_state.fight_room() {
            self.add_arriving_arena_parts(world, floor.room(room), content);
        }
    }

    fn add_arriving_arena_parts(&mut self, world: &World, room: &Room, content: &Content) {
        let arena = world.floor_state.arena;
        let [before, now] = [world.now.since(Ticks(1)), world.now].map(|now| arena.way_left(now.seconds()));
        if now == 0.0 || now > 1.0 {
            return;
        }
        for part in room
            .arena_parts(content)
            .iter()
            .filter(|part| part.stands_in(arena.to) && !part.stands_in(arena.from))
        {
            let [offset, step] = [now, now - before].map(|share| Isometry::from(part.travel * share));
            for solid in &part.solids {
                self.solids.push(room.placement.apply_to_solid(&solid.transformed(&offset)));
                self.moves.push(PlatformMove { room: room.placement, in_scene: step });
            }
        }
    }
}

impl PlatformMove {
    /// Where the platform has taken a point that was on it.
    pub fn apply(&self, point: Vec3) -> Vec3 {
        self.room.apply(self.in_scene.rotation * self.room.undo(point) + self.in_scene.translation.vector)
    }
}
