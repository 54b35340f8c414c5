//! Divides a floor into chunks, and lists the props of each chunk and the shapes that go into its static mesh.
//!
//! This needs the asset library, so it runs on the main thread, before `static_mesh.rs` builds the meshes.

use super::{animation::yaw_rotation, hazards};
use crate::{
    assets::{AssetLibrary, Prefab},
    mesh::{DrawColor, Form, Paint, ShapeData},
};
use ashroot_content::{Content, HazardEffect, WallStyle};
use ashroot_core::math::{Vec3, right_of, up, yaw_of};
use ashroot_level::{
    dungeon::{Door, Floor, Lock, Room},
    hazard::Hazard,
};
use fyrox::core::algebra::Matrix4;

/// The rock between rooms is cut into square blocks, with sides of this many metres.
pub(super) const ROCK_BLOCK_SIZE: f32 = 40.0;
/// Metres from a threshold to the inner face of its arch. The prefabs of signs stand just clear of that.
const ARCH_DEPTH: f32 = 1.4;
/// The heights at which a sign needs room, in metres.
const SIGN_HEIGHTS: [f32; 4] = [4.6, 5.07, 5.31, 5.7];
const THICKET_BARK: DrawColor = DrawColor::new(86, 76, 58);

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

/// A prefab, and where it stands.
pub(super) struct Prop<'a> {
    pub prefab: &'a Prefab,
    pub position: Vec3,
    pub yaw: f32,
    pub scale: Vec3,
}

impl<'a> Prop<'a> {
    fn new(prefab: &'a Prefab, position: Vec3, yaw: f32) -> Self {
        Self { prefab, position, yaw, scale: Vec3::repeat(1.0) }
    }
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

/// The prefabs that stand in a room and never move as a whole: its scene first, and its signs, crates and hazards.
pub(super) fn room_props<'a>(
    room: &Room,
    floor: &Floor,
    content: &Content,
    library: &'a AssetLibrary,
) -> Vec<Prop<'a>> {
    let scene = room.scene.as_ref().and_then(|id| library.room(id, content));
    let yaw = yaw_of(room.placement.facing.outward());
    let mut props: Vec<Prop> =
        scene.map(|scene| Prop::new(scene, room.placement.origin, yaw)).into_iter().collect();
    for door in distinct_doors(room) {
        let outward = door.side.outward();
        let mut add_sign = |position, facing, room_kind| {
            props.push(Prop::new(library.prefab(&format!("sign_{room_kind}")), position, yaw_of(facing)));
        };
        if floor.link(door.link).lock != Lock::Hidden {
            add_sign(sign_position(floor, door), -outward, floor.room(door.to).kind);
        }
        // A hallway may fork, so there a doorway shows its own room's sign too.
        if floor.rock.is_some() {
            add_sign(door.position - outward * ARCH_DEPTH, outward, room.kind);
        }
    }
    props.extend(room.crates.iter().map(|&position| Prop::new(library.prefab("crate"), position, 0.0)));
    props.extend(room.hazards.iter().filter_map(|hazard| static_hazard(hazard, content, library)));
    props
}

/// Where the sign inside a door has its origin. That is the threshold, unless a deep lintel or a bough is in the way.
pub fn sign_position(floor: &Floor, door: &Door) -> Vec3 {
    let inward = -door.side.outward();
    let is_clear_from = |origin: Vec3, heights: &[f32]| {
        heights.iter().all(|&height| {
            let back = origin + inward * (ARCH_DEPTH + 0.05) + up(height);
            floor.solids.without_doors().is_clear(back + inward * 0.8, back)
        })
    };
    let beside = [0.0, -2.0, 2.0, -3.5, 3.5].map(|metres| door.position + right_of(inward) * metres);
    let origins =
        beside.into_iter().flat_map(|start| (0..10).map(move |step| start + inward * step as f32 * 0.2));
    // Under a deck, only the middle of the sign can be clear.
    let find = |heights| origins.clone().find(|&origin| is_clear_from(origin, heights));
    find(&SIGN_HEIGHTS).or_else(|| find(&SIGN_HEIGHTS[1..3])).unwrap_or(door.position)
}

/// The tile prefabs that stand in one block of rock.
pub(super) fn rock_block_props<'a>(
    block: ChunkBounds,
    floor: &Floor,
    library: &'a AssetLibrary,
) -> Vec<Prop<'a>> {
    let inside = -block.half_size.x..block.half_size.x;
    let tiles = floor.rock.iter().flat_map(|rock| &rock.decorations).filter(|tile| {
        let offset = tile.position - block.center;
        inside.contains(&offset.x) && inside.contains(&offset.z)
    });
    tiles.map(|tile| Prop::new(library.prefab(&tile.prefab), tile.position, tile.yaw)).collect()
}

/// The shapes of some props that go into a static mesh.
pub(super) fn fixed_pieces(props: &[Prop]) -> Vec<WorldPiece> {
    let pieces = props.iter().flat_map(|prop| {
        let transform = transform_at(prop.position, prop.yaw) * Matrix4::new_nonuniform_scaling(&prop.scale);
        prop.prefab.fixed_shapes().map(move |placed| WorldPiece {
            piece: placed.shape.clone(),
            transform: transform * placed.transform,
        })
    });
    pieces.collect()
}

/// The shapes of a room's static mesh: those of its props, and the stonework of its doorways.
pub(super) fn room_pieces(
    room: &Room,
    floor: &Floor,
    content: &Content,
    library: &AssetLibrary,
) -> Vec<WorldPiece> {
    let mut pieces = fixed_pieces(&room_props(room, floor, content, library));
    let style = content.realms[&floor.realm].look.walls;
    // A cavern has no scene to give it arches.
    for door in distinct_doors(room).filter(|_| room.scene.is_none()) {
        let outward = door.side.outward();
        let threshold = transform_at(door.position - outward * ARCH_DEPTH / 2.0, yaw_of(outward));
        let parts: &[([f32; 3], [f32; 3])] = if style == WallStyle::Masonry {
            &[([0.0, 2.7, 0.0], [6.0, 5.4, ARCH_DEPTH])]
        } else {
            &[
                ([-2.7, 2.2, 0.0], [1.3, 4.4, ARCH_DEPTH]),
                ([2.7, 2.2, 0.0], [1.3, 4.4, ARCH_DEPTH]),
                ([0.0, 5.0, 0.0], [6.7, 1.2, ARCH_DEPTH]),
            ]
        };
        pieces.extend(parts.iter().map(|&(center, size)| WorldPiece {
            piece: wall_piece(style, Form::Arch, size.into()),
            transform: threshold.prepend_translation(&center.into()),
        }));
    }
    add_walled_up_doorways(&mut pieces, room, style);
    pieces
}

/// Hallways may share a doorway.
fn distinct_doors(room: &Room) -> impl Iterator<Item = &Door> {
    let doors = room.doors.iter().enumerate();
    doors
        .filter(|(index, door)| room.doors[..*index].iter().all(|other| other.position != door.position))
        .map(|(_, door)| door)
}

fn add_walled_up_doorways(pieces: &mut Vec<WorldPiece>, room: &Room, style: WallStyle) {
    for wall in &room.doorway_walls {
        let (min, max) = wall.bounds();
        // The wall is set back a little, so that it still looks like a doorway.
        let size = (max - min).map(|metres| if metres < 2.0 { metres - 0.16 } else { metres }) - up(0.3);
        pieces.push(WorldPiece {
            piece: wall_piece(style, Form::Paving, size),
            transform: transform_at((min + max) / 2.0 - up(0.15), 0.0),
        });
    }
}

fn static_hazard<'a>(hazard: &Hazard, content: &Content, library: &'a AssetLibrary) -> Option<Prop<'a>> {
    let definition = &content.hazards[&hazard.kind];
    let position = hazard.route[0];
    // Only a launcher has a front. The others get a yaw from their position, so that no two look alike.
    let has_front = matches!(definition.effect, HazardEffect::Launch { .. });
    let yaw = if has_front { hazard.yaw } else { position.sum() * 7.0 };
    let prop = Prop::new(library.prefab(&definition.prefab), position, yaw);
    hazards::is_static(definition, library)
        .then_some(Prop { scale: Vec3::new(hazard.radius, 1.0, hazard.radius), ..prop })
}

/// A piece of the realm's own walls. `masonry` is its form where those are of cut stone.
fn wall_piece(style: WallStyle, masonry: Form, size: Vec3) -> ShapeData {
    let (form, paint) = match style {
        WallStyle::Masonry => (masonry, Paint::Stone),
        WallStyle::Thicket => (Form::Thicket, Paint::Own),
        WallStyle::Crag => (Form::Crag, Paint::Stone),
        WallStyle::Basalt => (Form::Basalt, Paint::Stone),
    };
    ShapeData { paint, ..ShapeData::new(form, size, THICKET_BARK) }
}
