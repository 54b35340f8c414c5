//! The steps that `grid` and `crawler` share: adding secret rooms to a grid of square rooms, and picking their scenes.

use crate::dungeon::{
    cell::Cell,
    error::LayoutError,
    floor::Lock,
    layout::{Layout, LayoutLink, LayoutRoom, LinkEnd},
    room_picker::{RoomPicker, SceneRequest, SizeLimit},
};
use ashroot_content::{ROOM_SIZE, RoomKind, Side};
use ashroot_core::{math::Vec3, rng::Rng};
use std::collections::BTreeSet;

/// Square rooms that stand wall to wall on a grid, before they have scenes.
pub(super) struct CellLayout {
    /// The number of columns and rows.
    pub size: [u32; 2],
    /// The first room is the start.
    pub rooms: Vec<CellRoom>,
    /// The pairs of rooms that share a door, as indices into `rooms`.
    pub links: Vec<[usize; 2]>,
}

pub(super) struct CellRoom {
    pub cell: Cell,
    pub kind: RoomKind,
}

impl CellLayout {
    /// Adds up to `count` secret rooms beside combat rooms. A cell that touches many rooms is far likelier to get one.
    pub fn add_secret_rooms(&mut self, count: u32, rng: &mut Rng) {
        let mut occupied: BTreeSet<Cell> = self.rooms.iter().map(|room| room.cell).collect();
        for _ in 0..count {
            let mut candidates: Vec<(usize, Cell)> = Vec::new();
            for (index, room) in
                self.rooms.iter().enumerate().filter(|(_, room)| room.kind == RoomKind::Combat)
            {
                for cell in Side::ALL.map(|side| room.cell.neighbor(side)) {
                    if cell.is_within(self.size) && !occupied.contains(&cell) {
                        candidates.push((index, cell));
                    }
                }
            }
            let weight = |&(_, cell): &(usize, Cell)| {
                let neighbors =
                    Side::ALL.iter().filter(|&&side| occupied.contains(&cell.neighbor(side))).count();
                neighbors.pow(3) as f32
            };
            let Some(&(combat_room, cell)) = rng.weighted(&candidates, weight) else { return };
            occupied.insert(cell);
            self.links.push([combat_room, self.rooms.len()]);
            self.rooms.push(CellRoom { cell, kind: RoomKind::Secret });
        }
    }

    /// Picks a scene for each room, with doorways on the sides where the room has links.
    pub fn into_layout(self, mut picker: RoomPicker, rng: &mut Rng) -> Result<Layout, LayoutError> {
        let side_towards = |from: usize, to: usize| self.rooms[from].cell.side_towards(self.rooms[to].cell);
        let mut linked_sides = vec![Vec::new(); self.rooms.len()];
        for &[a, b] in &self.links {
            linked_sides[a].push(side_towards(a, b));
            linked_sides[b].push(side_towards(b, a));
        }
        let mut rooms = Vec::new();
        for (&CellRoom { cell, kind }, linked) in self.rooms.iter().zip(linked_sides) {
            let door_sides: Vec<Side> = Side::ALL.into_iter().filter(|side| linked.contains(side)).collect();
            let scene = picker
                .pick(SceneRequest { kind, door_sides: &door_sides, size: SizeLimit::GridCell }, rng)?;
            let origin = Vec3::new(cell.x as f32, 0.0, cell.y as f32) * ROOM_SIZE;
            rooms.push(LayoutRoom { cell: Some(cell), ..scene.place(kind, origin) });
        }
        let link_end = |room: usize, other| LinkEnd {
            room,
            doorway: rooms[room].middle_doorway(side_towards(room, other)),
        };
        let mut links = Vec::new();
        for &[a, b] in &self.links {
            let lock = if self.rooms[b].kind == RoomKind::Secret { Lock::Hidden } else { Lock::None };
            links.push(LayoutLink { ends: [link_end(a, b), link_end(b, a)], path: Vec::new(), lock });
        }
        Ok(Layout { grid_size: Some(self.size), rooms, links, carving: None })
    }
}
