//! Divides a floor into chunks, and lists the prefab shapes that go into each chunk's static mesh.
//!
//! This needs the asset library, so it runs on the main thread, before `static_mesh.rs` builds the meshes.

use super::{animation::yaw_rotation, hazards};
use crate::{
    assets::{AssetLibrary, PlacedShape},
    mesh::{DrawColor, Form, Paint, ShapeData},
};
use ashroot_content::{Content, HazardEffect};
use ashroot_core::math::{Vec3, up, yaw_of};
use ashroot_level::dungeon::{Floor, Lock, Room};
use fyrox::core::algebra::Matrix4;

/// The rock between rooms is cut into square blocks, with sides of this many metres.
pub(super) const ROCK_BLOCK_SIZE: f32 = 40.0;
/// Metres from a threshold to the inner face of its arch. The prefabs of signs stand just clear of that.
const ARCH_DEPTH: f32 = 1.4;

/// The rectangle of a room or of a block of rock, seen from above.
#[derive(Clone, Copy)]
pub(super) struct ChunkBounds {
    pub center: Vec3,
    pub half_size: Vec3,
}

/// A shape, and its transform in the world.
pub(super) struct WorldPiece {
    pub piece: ShapeData,
    pub transform: Matrix4<f32>,
}

impl ChunkBounds {
    /// Metres from the rectangle to a point, along the axis on which the point is further. It is 0 inside.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        ((point - self.center).abs() - self.half_size).xz().max().max(0.0)
    }
}

/// The bounds of every chunk of a floor: first the rooms, in order, and then the blocks of rock.
pub(super) fn chunk_bounds(floor: &Floor) -> Vec<ChunkBounds> {
    let mut chunks: Vec<ChunkBounds> = floor
        .rooms
        .iter()
        .map(|room| ChunkBounds { center: room.placement.origin, half_size: room.half_size })
        .collect();
    if let Some(rock) = &floor.rock {
        let (min, max) = rock.bounds();
        let columns = ((max.x - min.x) / ROCK_BLOCK_SIZE).ceil() as u32;
        let rows = ((max.z - min.z) / ROCK_BLOCK_SIZE).ceil() as u32;
        let half_size = Vec3::new(ROCK_BLOCK_SIZE, 0.0, ROCK_BLOCK_SIZE) / 2.0;
        for row in 0..rows {
            for column in 0..columns {
                let corner = min + Vec3::new(column as f32, 0.0, row as f32) * ROCK_BLOCK_SIZE;
                chunks.push(ChunkBounds { center: corner + half_size, half_size });
            }
        }
    }
    chunks
}

pub(super) fn transform_at(position: Vec3, yaw: f32) -> Matrix4<f32> {
    Matrix4::new_translation(&position) * yaw_rotation(yaw).to_homogeneous()
}

/// The transform from a room's scene to the world.
pub(super) fn room_transform(room: &Room) -> Matrix4<f32> {
    transform_at(room.placement.origin, yaw_of(room.placement.facing.outward()))
}

/// The shapes of a room: its scene, its doorways, its crates and its static hazards.
pub(super) fn room_pieces(
    room: &Room,
    floor: &Floor,
    content: &Content,
    library: &AssetLibrary,
) -> Vec<WorldPiece> {
    let mut pieces = Vec::new();
    if let Some(scene) = room.scene.as_ref().and_then(|id| library.room(id, content)) {
        add_prefab(&mut pieces, &scene.shapes, room_transform(room));
    }
    add_doorways(&mut pieces, room, floor, library);
    add_walled_up_doorways(&mut pieces, room);
    for &position in &room.crates {
        add_prefab(&mut pieces, &library.prefab("crate").shapes, transform_at(position, 0.0));
    }
    add_static_hazards(&mut pieces, room, content, library);
    pieces
}

/// The shapes of the tile prefabs that stand in one block of rock.
pub(super) fn rock_block_pieces(
    block: ChunkBounds,
    floor: &Floor,
    library: &AssetLibrary,
) -> Vec<WorldPiece> {
    let mut pieces = Vec::new();
    let inside = -block.half_size.x..block.half_size.x;
    for tile in floor.rock.iter().flat_map(|rock| &rock.decorations) {
        let offset = tile.position - block.center;
        if inside.contains(&offset.x) && inside.contains(&offset.z) {
            add_prefab(
                &mut pieces,
                &library.prefab(&tile.prefab).shapes,
                transform_at(tile.position, tile.yaw),
            );
        }
    }
    pieces
}

fn add_prefab(pieces: &mut Vec<WorldPiece>, prefab_pieces: &[PlacedShape], transform: Matrix4<f32>) {
    for placed in prefab_pieces {
        pieces.push(WorldPiece { piece: placed.shape.clone(), transform: transform * placed.transform });
    }
}

/// Adds the signs that say where each doorway leads, and an arch if the room has no scene to give it one.
fn add_doorways(pieces: &mut Vec<WorldPiece>, room: &Room, floor: &Floor, library: &AssetLibrary) {
    for (index, door) in room.doors.iter().enumerate() {
        let is_already_added = room.doors[..index].iter().any(|other| other.position == door.position);
        if is_already_added {
            continue;
        }
        let outward = door.side.outward();
        let mut add_sign = |position, facing, room_kind| {
            let sign = library.prefab(&format!("sign_{room_kind}"));
            add_prefab(pieces, &sign.shapes, transform_at(position, yaw_of(facing)));
        };
        if floor.link(door.link).lock != Lock::Hidden {
            add_sign(door.position, -outward, floor.room(door.to).kind);
        }
        // A hallway may fork, so there a doorway shows its own room's sign too.
        if floor.rock.is_some() {
            add_sign(door.position - outward * ARCH_DEPTH, outward, room.kind);
        }
        if room.scene.is_none() {
            pieces.push(WorldPiece {
                piece: stone_piece(Form::Arch, Vec3::new(6.0, 5.4, ARCH_DEPTH)),
                transform: transform_at(
                    door.position - outward * ARCH_DEPTH / 2.0 + up(2.7),
                    yaw_of(outward),
                ),
            });
        }
    }
}

fn add_walled_up_doorways(pieces: &mut Vec<WorldPiece>, room: &Room) {
    for wall in &room.doorway_walls {
        let (min, max) = wall.bounds();
        // The wall is set back a little, so that it still looks like a doorway.
        let size = (max - min).map(|metres| if metres < 2.0 { metres - 0.16 } else { metres }) - up(0.3);
        pieces.push(WorldPiece {
            piece: stone_piece(Form::Paving, size),
            transform: transform_at((min + max) / 2.0 - up(0.15), 0.0),
        });
    }
}

fn add_static_hazards(pieces: &mut Vec<WorldPiece>, room: &Room, content: &Content, library: &AssetLibrary) {
    for hazard in &room.hazards {
        let definition = &content.hazards[&hazard.kind];
        if !hazards::is_static(definition, library) {
            continue;
        }
        let position = hazard.route[0];
        // Only a launcher has a front. The others get a yaw from their position, so that no two look alike.
        let has_front = matches!(definition.effect, HazardEffect::Launch { .. });
        let yaw = if has_front { hazard.yaw } else { position.sum() * 7.0 };
        let scale = Matrix4::new_nonuniform_scaling(&Vec3::new(hazard.radius, 1.0, hazard.radius));
        add_prefab(pieces, &library.prefab(&definition.prefab).shapes, transform_at(position, yaw) * scale);
    }
}

/// A shape in the realm's stone, which replaces its own colour.
fn stone_piece(form: Form, size: Vec3) -> ShapeData {
    ShapeData { paint: Paint::Stone, ..ShapeData::new(form, size, DrawColor::new(0, 0, 0)) }
}
