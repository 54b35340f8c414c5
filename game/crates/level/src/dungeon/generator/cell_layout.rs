//! The steps that `grid` and `crawler` share: adding secret rooms to a grid of rooms, and picking their scenes.

use crate::dungeon::{
    cell::Cell,
    error::LayoutError,
    floor::Lock,
    layout::{Layout, LayoutLink, LayoutRoom, LinkEnd},
    room_picker::{RoomPicker, SceneRequest, SizeLimit},
};
use ashroot_content::{Doorway, RoomKind, Side};
use ashroot_core::rng::Rng;
use std::collections::BTreeSet;

/// Rooms that stand wall to wall on a grid, before they have scenes.
pub(super) struct CellLayout {
    /// The number of columns and rows.
    pub size: [u32; 2],
    /// The first room is the start.
    pub rooms: Vec<CellRoom>,
    /// The pairs of rooms that share a door, as indices into `rooms`.
    pub links: Vec<[usize; 2]>,
}

pub(super) struct CellRoom {
    pub cells: Vec<Cell>,
    pub kind: RoomKind,
}

impl CellLayout {
    /// Adds up to `count` secret rooms beside combat rooms. A cell that touches many rooms is far likelier to get one.
    pub fn add_secret_rooms(&mut self, count: u32, rng: &mut Rng) {
        let mut occupied: BTreeSet<Cell> = self.rooms.iter().flat_map(|room| room.cells.clone()).collect();
        for _ in 0..count {
            let mut candidates: Vec<(usize, Cell)> = Vec::new();
            for (index, room) in
                self.rooms.iter().enumerate().filter(|(_, room)| room.kind == RoomKind::Combat)
            {
                for cell in room.cells.iter().flat_map(|cell| Side::ALL.map(|side| cell.neighbor(side))) {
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
            self.rooms.push(CellRoom { cells: vec![cell], kind: RoomKind::Secret });
        }
    }

    /// Picks a wall for each link's door, and then for each room a scene that has doorways there.
    pub fn into_layout(self, mut picker: RoomPicker, rng: &mut Rng) -> Result<Layout, LayoutError> {
        let mut door_sides = vec![Vec::new(); self.rooms.len()];
        let mut links = Vec::new();
        for &[a, b] in &self.links {
            let Some(doorway) = self.pick_doorway(a, b, rng) else { continue };
            let far_side = Doorway { side: doorway.side.rotated_by(Side::North), ..doorway };
            door_sides[a].push(doorway.side);
            door_sides[b].push(far_side.side);
            let lock = if self.rooms[b].kind == RoomKind::Secret { Lock::Hidden } else { Lock::None };
            let ends = [LinkEnd { room: a, doorway }, LinkEnd { room: b, doorway: far_side }];
            links.push(LayoutLink { ends, path: Vec::new(), lock });
        }

        let mut rooms = Vec::new();
        for (CellRoom { cells, kind }, linked) in self.rooms.into_iter().zip(door_sides) {
            let door_sides: Vec<Side> = Side::ALL.into_iter().filter(|side| linked.contains(side)).collect();
            let request = SceneRequest { kind, door_sides: &door_sides, size: SizeLimit::Cells(&cells) };
            let room = picker.pick(request, rng)?.place(kind, Cell::middle_of(&cells));
            rooms.push(LayoutRoom { cells, ..room });
        }
        Ok(Layout { grid_size: Some(self.size), rooms, links, carving: None })
    }

    /// The middle of one of the walls that two rooms share, as a doorway of the first.
    fn pick_doorway(&self, from: usize, to: usize, rng: &mut Rng) -> Option<Doorway> {
        let walls = self.rooms[from].cells.iter().flat_map(|&cell| Side::ALL.map(|side| (cell, side)));
        let shared = walls.filter(|&(cell, side)| self.rooms[to].cells.contains(&cell.neighbor(side)));
        let doorways: Vec<Doorway> =
            shared.map(|(cell, side)| Doorway { side, position: cell.center() + side.threshold() }).collect();
        // A draw among one would still use up a random number.
        if doorways.len() == 1 { doorways.first() } else { rng.pick(&doorways) }.copied()
    }
}
