//! A whole floor from above, a pixel to a metre.

use super::canvas::texture;
use crate::mesh::Tint;
use ashroot_sim::{
    dungeon::{Floor, RoomKind},
    math::Vec3,
    space::{Reach, Tile},
};
use fyrox::resource::texture::{TextureMagnificationFilter, TextureResource};

/// North is up. Ground has the colour of its room's kind, and is lighter where it is high; first waves are pink, and hazards orange.
pub fn floor_map(floor: &Floor) -> TextureResource {
    let (corner, columns, rows) = floor.nav_grid.extent();
    let enemies: Vec<Vec3> = floor
        .rooms
        .iter()
        .flat_map(|room| {
            room.enemies.iter().filter(|spawn| spawn.wave == 0).map(|spawn| room.spawn_points[spawn.point])
        })
        .collect();
    let tiles = (0..rows).flat_map(|z| (0..columns).map(move |x| Tile { x: corner.x + x, z: corner.z + z }));
    let pixels = tiles.map(|tile| {
        let at = floor.nav_grid.footing(tile);
        let is_open = floor.nav_grid.reach(tile) != Reach::Never;
        let Some(room) = floor.room_at(at) else {
            return if is_open { [104, 108, 112, 255] } else { [0; 4] };
        };
        let tint = match room.kind {
            _ if enemies.iter().any(|enemy| (enemy - at).xz().amax() < 1.5) => Tint::new(255, 70, 140),
            _ if !is_open => Tint::new(16, 18, 22),
            _ if room.hazards.iter().any(|hazard| hazard.distance_to(at) < 0.0) => Tint::new(220, 130, 50),
            RoomKind::Start => Tint::new(70, 124, 170),
            RoomKind::Treasure | RoomKind::Altar | RoomKind::Secret => Tint::new(170, 146, 62),
            RoomKind::Boss => Tint::new(150, 70, 66),
            _ => Tint::new(84, 116, 80),
        };
        tint.shaded(1.0 + at.y.clamp(0.0, 2.0) * 0.25).glowing(1.0).bytes()
    });
    let map = texture(columns as u32, rows as u32, pixels.flatten().collect());
    map.data_ref().set_magnification_filter(TextureMagnificationFilter::Nearest);
    map
}
