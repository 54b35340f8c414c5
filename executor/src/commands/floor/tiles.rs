//! A floor as one picture from above, with a character for each square metre.

use ashroot_level::space::{NavGrid, NavNode, Tile};

/// Ground that is more than this many metres above the doorways is shown as raised.
const RAISED_HEIGHT: f32 = 0.5;

/// A string for each row. `.` is ground, `:` is raised ground, and `o` needs a jump or a ride. `~` has no ground, but
/// a jump or a ride crosses it. `#` is out of reach. A tile with several levels shows the highest that can be walked to.
pub fn tile_rows(nav_grid: &NavGrid) -> Vec<String> {
    let (corner, columns, rows) = nav_grid.extent();
    let mut tiles: Vec<Vec<char>> = (0..rows)
        .map(|z| (0..columns).map(|x| glyph(nav_grid.levels(corner.shifted((x, z))))).collect())
        .collect();

    for [from, to] in nav_grid.crossings() {
        let (mut tile, end) = (Tile::at(from), Tile::at(to));
        while tile != end {
            let (x, z) = (end.x - tile.x, end.z - tile.z);
            tile = tile.shifted(if x.abs() > z.abs() { (x.signum(), 0) } else { (0, z.signum()) });
            let glyph = &mut tiles[(tile.z - corner.z) as usize][(tile.x - corner.x) as usize];
            if *glyph == '#' {
                *glyph = '~';
            }
        }
    }
    tiles.into_iter().map(String::from_iter).collect()
}

fn glyph(levels: &[NavNode]) -> char {
    match levels.iter().rfind(|node| node.is_walkable()) {
        Some(node) if node.position.y > RAISED_HEIGHT => ':',
        Some(_) => '.',
        None if levels.iter().all(NavNode::is_pit) => '#',
        None => 'o',
    }
}
