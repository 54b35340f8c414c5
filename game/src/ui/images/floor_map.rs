//! A whole floor from above, for the editor, with a pixel to a metre. The player's map is in `map_texture.rs`.

use super::canvas::rgba_texture;
use crate::mesh::DrawColor;
use ashroot_content::RoomKind;
use ashroot_core::math::Vec3;
use ashroot_level::{dungeon::Floor, space::Tile};
use fyrox::resource::texture::{TextureMagnificationFilter, TextureResource};

const CORRIDOR_RGBA: [u8; 4] = [104, 108, 112, 255];
const ENEMY_COLOR: DrawColor = DrawColor::new(255, 70, 140);
const OBSTACLE_COLOR: DrawColor = DrawColor::new(16, 18, 22);
const HAZARD_COLOR: DrawColor = DrawColor::new(220, 130, 50);

/// North is up. The ground has the color of its room's kind, and is lighter where it is high. The enemies of each
/// room's first wave are pink, and hazards are orange.
pub fn floor_map(floor: &Floor) -> TextureResource {
    let mut enemy_positions = Vec::new();
    for room in &floor.rooms {
        let first_wave = room.enemies.iter().filter(|spawn| spawn.wave == 0);
        enemy_positions.extend(first_wave.map(|spawn| room.spawn_points[spawn.point]));
    }
    let (corner, columns, rows) = floor.nav_grid.extent();
    let mut bytes = Vec::new();
    for z in 0..rows {
        for x in 0..columns {
            bytes.extend(tile_rgba(floor, Tile { x: corner.x + x, z: corner.z + z }, &enemy_positions));
        }
    }
    let texture = rgba_texture(columns as u32, rows as u32, bytes);
    texture.data_ref().set_magnification_filter(TextureMagnificationFilter::Nearest);
    texture
}

fn tile_rgba(floor: &Floor, tile: Tile, enemy_positions: &[Vec3]) -> [u8; 4] {
    let highest = floor.nav_grid.levels(tile).iter().rfind(|node| !node.is_pit());
    let position = highest.map_or(tile.center(0.0), |node| node.position);
    let is_reachable = highest.is_some();
    let Some(room) = floor.room_at(position) else {
        return if is_reachable { CORRIDOR_RGBA } else { [0; 4] };
    };
    let color = if enemy_positions.iter().any(|enemy| (enemy - position).xz().amax() < 1.5) {
        ENEMY_COLOR
    } else if !is_reachable {
        OBSTACLE_COLOR
    } else if room.hazards.iter().any(|hazard| hazard.distance_to(position) < 0.0) {
        HAZARD_COLOR
    } else {
        room_color(room.kind)
    };
    color.shaded(1.0 + position.y.clamp(0.0, 5.0) * 0.14).glowing(1.0).to_bytes()
}

fn room_color(kind: RoomKind) -> DrawColor {
    match kind {
        RoomKind::Start => DrawColor::new(70, 124, 170),
        RoomKind::Treasure | RoomKind::Altar | RoomKind::Secret => DrawColor::new(170, 146, 62),
        RoomKind::Boss => DrawColor::new(150, 70, 66),
        RoomKind::Combat | RoomKind::Shop | RoomKind::Challenge => DrawColor::new(84, 116, 80),
    }
}
