//! A floor as text for people.

use super::record::{Record, Room};
use ashroot_sim::dungeon::{Lock, RoomKind};

/// The columns and rows of tiles that one character stands for, off the grid.
const GRAIN: [usize; 2] = [4, 8];

#[derive(Default)]
struct Sheet(Vec<Vec<char>>);

impl Sheet {
    fn put(&mut self, [x, y]: [usize; 2], glyph: char) {
        self.0.resize(self.0.len().max(y + 1), Vec::new());
        let line = &mut self.0[y];
        line.resize(line.len().max(x + 1), ' ');
        line[x] = glyph;
    }
}

impl Record {
    /// A heading, the map, a line for each room, and an empty one.
    pub fn lines(&self) -> Vec<String> {
        let heading = format!("Seed {}: {} rooms in {}", self.seed, self.rooms.len(), self.realm);
        let map = self.on_grid().unwrap_or_else(|| self.off_grid()).0.into_iter().skip_while(Vec::is_empty);
        let map = map.map(|line| format!("    {}", String::from_iter(line)));
        let rooms = self.rooms.iter().map(|room| self.line_of(room));
        [heading].into_iter().chain(map).chain(rooms).chain([String::new()]).collect()
    }

    fn line_of(&self, room @ Room { id, kind, scene, trees, .. }: &Room) -> String {
        let [x, y] = room.cell.unwrap_or(room.at);
        let scene = if scene.is_empty() { "(cut from rock)" } else { scene };
        let place = if room.cell.is_some() { format!("{x:>2},{y:<2}") } else { format!("{x:>3},{y:<3}") };
        let line = format!("{id:>4} {kind:<9} {place} {scene:<16} {trees:>2} trees  {}", self.contents(room));
        line.trim_end().to_owned()
    }

    /// The rooms as letters, with a stroke for each door. None off the grid.
    fn on_grid(&self) -> Option<Sheet> {
        let cells: Vec<[i32; 2]> = self.rooms.iter().map(|room| room.cell).collect::<Option<_>>()?;
        let least = |axis: usize| cells.iter().map(|cell| cell[axis]).min().unwrap_or_default();
        let spot = |id: usize| [0, 1].map(|axis| (cells[id][axis] - least(axis)) as usize * 2);
        let mut sheet = Sheet::default();
        self.rooms.iter().for_each(|room| sheet.put(spot(room.id), room.letter()));
        for (a, b) in self.links.iter().map(|link| (spot(link.a), spot(link.b))) {
            sheet.put([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], if a[1] == b[1] { '-' } else { '|' });
        }
        Some(sheet)
    }

    /// The ground as dots, with a letter in each room.
    fn off_grid(&self) -> Sheet {
        let mut sheet = Sheet::default();
        for (y, row) in self.tiles.iter().enumerate() {
            let open = row.bytes().enumerate().filter(|(x, tile)| *tile != b'#' && x % 2 == 0 && y % 4 == 0);
            open.for_each(|(x, _)| sheet.put([x / GRAIN[0], y / GRAIN[1]], '.'));
        }
        self.rooms.iter().for_each(|room| {
            sheet.put([0, 1].map(|axis| room.at[axis] as usize / GRAIN[axis]), room.letter())
        });
        sheet
    }

    fn contents(&self, room: &Room) -> String {
        let mut hazards: Vec<&str> = room.hazards.iter().map(|hazard| hazard.kind.as_str()).collect();
        hazards.sort_unstable();
        hazards.dedup();
        let is_locked =
            self.links.iter().any(|link| link.lock == Lock::Key && [link.a, link.b].contains(&room.id))
                && matches!(room.kind, RoomKind::Treasure | RoomKind::Altar);
        let notes = [
            (is_locked, "locked"),
            (room.keys > 0, "a key"),
            (room.runes > 0, "a rune"),
            (room.chests > 0, "a chest"),
        ];
        let notes: Vec<&str> = notes.iter().filter(|note| note.0).map(|note| note.1).chain(hazards).collect();
        let waves: Vec<String> = room.waves.iter().map(|wave| wave.join(", ")).collect();
        let holds = [waves.join("; then ")]
            .into_iter()
            .chain(room.augments.iter().cloned())
            .chain(room.wares.iter().map(|ware| ware.name.as_deref().unwrap_or(ware.kind).to_owned()))
            .filter(|part| !part.is_empty());
        let holds = holds.collect::<Vec<_>>().join(", ");
        if notes.is_empty() {
            holds
        } else {
            format!("{holds} [{}]", notes.join(", ")).trim_start().to_owned()
        }
    }
}

impl Room {
    fn letter(&self) -> char {
        match self.kind {
            RoomKind::Secret => '?',
            RoomKind::Shop => '$',
            RoomKind::Challenge => '!',
            kind => kind.to_string().to_uppercase().remove(0),
        }
    }
}
