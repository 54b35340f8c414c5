//! Describes a floor as text, with a small map.

use super::record::{FloorRecord, RoomRecord};
use ashroot_content::RoomKind;
use ashroot_level::dungeon::Lock;

/// The columns and rows of tiles that one character stands for, on a floor that has no grid.
const TILES_PER_CHARACTER: [usize; 2] = [4, 8];

/// Lines of characters, which grow as they are written to.
#[derive(Default)]
struct TextMap {
    lines: Vec<Vec<char>>,
}

impl TextMap {
    fn set(&mut self, [x, y]: [usize; 2], glyph: char) {
        self.lines.resize(self.lines.len().max(y + 1), Vec::new());
        let line = &mut self.lines[y];
        line.resize(line.len().max(x + 1), ' ');
        line[x] = glyph;
    }
}

/// Returns a heading, the map, a line for each room, and an empty line.
pub fn describe_floor(floor: &FloorRecord) -> Vec<String> {
    let mut lines = vec![format!("Seed {}: {} rooms in {}", floor.seed, floor.rooms.len(), floor.realm)];
    let map = grid_map(floor).unwrap_or_else(|| tile_map(floor));
    for line in map.lines.into_iter().skip_while(Vec::is_empty) {
        lines.push(format!("    {}", String::from_iter(line)));
    }
    lines.extend(floor.rooms.iter().map(|room| describe_room(floor, room)));
    lines.push(String::new());
    lines
}

/// Draws the rooms as letters, with a stroke for each door. Returns `None` if the rooms are not on a grid.
fn grid_map(floor: &FloorRecord) -> Option<TextMap> {
    let cells = || floor.rooms.iter().flat_map(|room| &room.cells);
    let min_cell = [cells().map(|cell| cell[0]).min()?, cells().map(|cell| cell[1]).min()?];
    let position_of = |cell: &[i32; 2]| [0, 1].map(|axis| (cell[axis] - min_cell[axis]) as usize * 2);
    // The places between the cells of two rooms that touch, each with whether the cells are side by side.
    let walls_between = |a: usize, b: usize| {
        let pairs = floor.rooms[a]
            .cells
            .iter()
            .flat_map(move |from| floor.rooms[b].cells.iter().map(move |to| [from, to]));
        pairs.map(move |pair| pair.map(position_of)).filter_map(|[[x1, y1], [x2, y2]]| {
            (x1.abs_diff(x2) + y1.abs_diff(y2) == 2).then_some(([(x1 + x2) / 2, (y1 + y2) / 2], y1 == y2))
        })
    };

    let mut map = TextMap::default();
    for room in &floor.rooms {
        let inner_walls = walls_between(room.id, room.id).map(|(position, _)| position);
        for position in room.cells.iter().map(position_of).chain(inner_walls) {
            map.set(position, room_glyph(room.kind));
        }
    }
    for (position, is_sideways) in floor.links.iter().filter_map(|link| walls_between(link.a, link.b).next())
    {
        map.set(position, if is_sideways { '-' } else { '|' });
    }
    Some(map)
}

/// Draws the ground as dots, with a letter in each room.
fn tile_map(floor: &FloorRecord) -> TextMap {
    let [columns, rows] = TILES_PER_CHARACTER;
    let mut map = TextMap::default();
    // Each character is sampled twice in each direction.
    for (y, row) in floor.tiles.iter().enumerate().step_by(rows / 2) {
        for (x, tile) in row.bytes().enumerate().step_by(columns / 2) {
            if tile != b'#' {
                map.set([x / columns, y / rows], '.');
            }
        }
    }
    for room in &floor.rooms {
        let [x, y] = room.at;
        map.set([x as usize / columns, y as usize / rows], room_glyph(room.kind));
    }
    map
}

fn room_glyph(kind: RoomKind) -> char {
    match kind {
        RoomKind::Secret => '?',
        RoomKind::Shop => '$',
        RoomKind::Challenge => '!',
        kind => kind.to_string().to_uppercase().remove(0),
    }
}

fn describe_room(floor: &FloorRecord, room: &RoomRecord) -> String {
    let RoomRecord { id, kind, scene, trees, .. } = room;
    let scene = if scene.is_empty() { "(cut from rock)" } else { scene };
    let position = match room.cell {
        Some([x, y]) => format!("{x:>2},{y:<2}"),
        None => format!("{:>3},{:<3}", room.at[0], room.at[1]),
    };
    let mut contents = room_contents(room).join(", ");
    let notes = room_notes(floor, room);
    if !notes.is_empty() {
        contents = format!("{contents} [{}]", notes.join(", ")).trim_start().to_owned();
    }
    let line = format!("{id:>4} {kind:<9} {position} {scene:<16} {trees:>2} trees  {contents}");
    line.trim_end().to_owned()
}

/// The enemies, and then what is on offer.
fn room_contents(room: &RoomRecord) -> Vec<String> {
    let waves: Vec<String> = room.waves.iter().map(|wave| wave.join(", ")).collect();
    let mut contents = vec![waves.join("; then ")];
    contents.extend(room.augments.iter().cloned());
    contents.extend(room.wares.iter().map(|offer| offer.name.as_deref().unwrap_or(offer.kind).to_owned()));
    contents.retain(|text| !text.is_empty());
    contents
}

/// The lock, keys, runes, chests and kinds of hazard.
fn room_notes<'a>(floor: &FloorRecord, room: &'a RoomRecord) -> Vec<&'a str> {
    let has_locked_door =
        floor.links.iter().any(|link| link.lock == Lock::Key && [link.a, link.b].contains(&room.id));
    let mut notes = Vec::new();
    if has_locked_door && matches!(room.kind, RoomKind::Treasure | RoomKind::Altar) {
        notes.push("locked");
    }
    if room.keys > 0 {
        notes.push("a key");
    }
    if room.runes > 0 {
        notes.push("a rune");
    }
    if room.chests > 0 {
        notes.push("a chest");
    }
    let mut hazards: Vec<&str> = room.hazards.iter().map(|hazard| hazard.kind.as_str()).collect();
    hazards.sort_unstable();
    hazards.dedup();
    notes.extend(hazards);
    notes
}
