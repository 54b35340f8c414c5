//! Builds the meshes of all that never moves: one for each room, and one for each block of the rock between.

use super::backdrop::{add_backdrop_tree, add_ground_around_room, add_trees_around_room};
use super::static_pieces::{
    ChunkBounds, ROCK_BLOCK_SIZE, WorldPiece, chunk_bounds, fixed_pieces, rock_block_props, room_pieces,
    room_transform, transform_at,
};
use crate::{
    assets::AssetLibrary,
    mesh::{self, CliffBuilder, DrawColor, FlatMesh, Palette, SurfaceType, TreeDetail},
};
use ashroot_content::{Cliffs, Content, HazardEffect, Look};
use ashroot_core::{
    math::{Vec3, distance_xz, normalize_or_zero, right_of, up},
    rng::Rng,
    seed::Seed,
};
use ashroot_level::{
    dungeon::{Floor, Rock, Room, Tree},
    trees::Bough,
};
use fyrox::{core::algebra::Matrix4, scene::mesh::surface::SurfaceResource};
use std::sync::Arc;

/// What stands outside the walls of a floor.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Surroundings {
    Empty,
    Forest,
}

/// What the main thread prepares for the mesh of one chunk.
struct ChunkPlan {
    pieces: Vec<WorldPiece>,
    kind: ChunkKind,
}

enum ChunkKind {
    Room {
        index: usize,
        /// Whether the room's scene file is gone, or has changed since the run was saved.
        is_scene_missing: bool,
    },
    RockBlock(ChunkBounds),
}

/// The static meshes of a floor, each built as it is asked for. `with_forest` adds the trees outside the walls.
pub fn static_meshes(
    library: &AssetLibrary,
    floor: &Arc<Floor>,
    content: &Arc<Content>,
    with_forest: bool,
) -> impl Iterator<Item = SurfaceResource> + Send + use<> {
    let backdrop = if with_forest { Surroundings::Forest } else { Surroundings::Empty };
    let chunks = chunk_meshes(library, floor, content, backdrop).zip(chunk_bounds(floor));
    chunks.flat_map(|(mesh, bounds)| mesh.into_cells(bounds.center)).flat_map(|cell| cell.levels)
}

/// The mesh of each chunk, in the order of [`chunk_bounds`]. The iterator does the slow work, on any thread.
pub(super) fn chunk_meshes(
    library: &AssetLibrary,
    floor: &Arc<Floor>,
    content: &Arc<Content>,
    backdrop: Surroundings,
) -> impl Iterator<Item = FlatMesh> + Send + use<> {
    let mut plans = Vec::new();
    for (index, room) in floor.rooms.iter().enumerate() {
        let is_scene_missing = room.scene.as_ref().is_some_and(|id| library.room(id, content).is_none());
        let pieces = room_pieces(room, floor, content, library);
        plans.push(ChunkPlan { pieces, kind: ChunkKind::Room { index, is_scene_missing } });
    }
    for block in chunk_bounds(floor).into_iter().skip(floor.rooms.len()) {
        plans.push(ChunkPlan {
            pieces: fixed_pieces(&rock_block_props(block, floor, library)),
            kind: ChunkKind::RockBlock(block),
        });
    }
    let floor = floor.clone();
    let content = content.clone();
    plans.into_iter().map(move |plan| build_chunk(&plan, &floor, &content, backdrop))
}

fn build_chunk(plan: &ChunkPlan, floor: &Floor, content: &Content, backdrop: Surroundings) -> FlatMesh {
    let realm = &content.realms[&floor.realm];
    let palette = Palette::from_look(&realm.look);
    let mut builder = FlatMesh::for_scenery();
    builder.has_roofs = backdrop == Surroundings::Forest;
    // On other floors, a hallway can run along the outside of a room.
    if let ChunkKind::Room { index, .. } = plan.kind
        && floor.grid_size.is_some()
    {
        builder.room = Some((floor.rooms[index].placement.origin, floor.rooms[index].half_size));
    }
    for WorldPiece { piece, transform } in &plan.pieces {
        piece.add_to(builder.set_transform(*transform), &palette);
    }
    match plan.kind {
        ChunkKind::Room { index, is_scene_missing } => {
            let room = &floor.rooms[index];
            if is_scene_missing {
                add_plain_solids(&mut builder, room, content, &realm.look);
            }
            add_room_plants(&mut builder, &room.trees, &room.boughs, content, &palette);
            let seed = room.trees.first().map(|tree| tree.seed).unwrap_or_default();
            let mut rng = seed.derive("backdrop", 0).rng();
            add_hazard_ground(&mut builder, room, content, &mut rng);
            // A floor that is cut from rock has its forest on top of the rock instead.
            if backdrop == Surroundings::Forest && floor.rock.is_none() {
                add_trees_around_room(&mut builder, room, floor, content, &mut rng);
                add_ground_around_room(&mut builder, room, floor, &palette);
            }
        }
        ChunkKind::RockBlock(block) => {
            if let Some(rock) = &floor.rock {
                let cliffs = CliffBuilder {
                    rock,
                    style: realm.look.cliffs,
                    palette: &palette,
                    has_roofed_corridors: realm.look.roofed_corridors,
                };
                add_rock_block(&mut builder, block, cliffs, floor, content, backdrop);
            }
        }
    }
    builder
}

/// Stands in for a room's missing scene with the solids that the rules have, in plain colours.
fn add_plain_solids(builder: &mut FlatMesh, room: &Room, content: &Content, look: &Look) {
    let builder = builder.set_transform(room_transform(room));
    for solid in room.scene.iter().flat_map(|id| &content.rooms[id].solids) {
        let (_, top) = solid.bounds();
        let color = if top.y < 0.05 { look.turf } else { look.stone };
        for face in solid.faces().filter(|face| face.len() > 2) {
            builder.add_face(&face, color.into());
        }
    }
}

pub(crate) fn add_room_plants(
    builder: &mut FlatMesh,
    trees: &[Tree],
    boughs: &[Bough],
    content: &Content,
    palette: &Palette,
) {
    for tree in trees {
        mesh::add_tree(
            builder.set_transform(transform_at(tree.position, 0.0)),
            &content.trees[&tree.style],
            tree.seed,
            TreeDetail::Near,
        );
    }
    for bough in boughs {
        mesh::add_bough(
            builder.set_transform(Matrix4::identity()),
            bough,
            &content.trees[&bough.style],
            palette,
        );
    }
}

/// Adds a pool under each hazard that stays in place, and a rut along the route of each one that patrols.
fn add_hazard_ground(builder: &mut FlatMesh, room: &Room, content: &Content, rng: &mut Rng) {
    let builder = builder.set_transform(Matrix4::identity());
    for hazard in &room.hazards {
        let definition = &content.hazards[&hazard.kind];
        let surface = match definition.effect {
            HazardEffect::Slow(_) => SurfaceType::Water,
            HazardEffect::Burn(_) => SurfaceType::Lava,
            HazardEffect::Rise { .. }
            | HazardEffect::Patrol { .. }
            | HazardEffect::Launch { .. }
            | HazardEffect::Snare => SurfaceType::Stone,
            // It may rise out of a pit, where there is no ground to mark.
            HazardEffect::Updraft(_) => continue,
        };
        let color = DrawColor::from(definition.color).glowing(definition.glow).with_surface(surface);
        let stays_in_place =
            hazard.route.len() == 1 || !matches!(definition.effect, HazardEffect::Patrol { .. });
        if stays_in_place {
            mesh::add_hazard_pool(builder, hazard.route[0], hazard.radius, color, rng);
            continue;
        }
        for [from, to] in hazard.segments() {
            let side = normalize_or_zero(right_of(to - from)) * 0.22;
            let corners = [from - side, from + side, to + side, to - side];
            builder.add_face(&corners.map(|corner| corner + up(0.04)), color);
        }
    }
}

/// Adds the cliffs and the ground of one block of rock, and the trees on top of it.
fn add_rock_block(
    builder: &mut FlatMesh,
    block: ChunkBounds,
    cliffs: CliffBuilder,
    floor: &Floor,
    content: &Content,
    backdrop: Surroundings,
) {
    let ChunkBounds { center, half_size } = block;
    let realm = &content.realms[&floor.realm];
    let mut rng = Seed(center.x as i64 as u64).derive("block", center.z as i64 as u64).rng();
    let nearby_scene_rooms: Vec<&Room> = floor
        .rooms
        .iter()
        .filter(|room| room.scene.is_some() && room.distance_inside(center) > -ROCK_BLOCK_SIZE)
        .collect();
    let is_inside_scene =
        |point: Vec3| nearby_scene_rooms.iter().any(|room| room.distance_inside(point) > 0.0);
    let tree_chance = if cliffs.style == Cliffs::Crags { 0.08 } else { 0.025 };
    for square in cliffs.rock.squares(center - half_size, center + half_size) {
        cliffs.add_square(builder.set_transform(Matrix4::identity()), &square, is_inside_scene, &mut rng);
        // Only the trees near the edge of a cliff can be seen from below.
        let foot = square.corners[0];
        let is_near_edge = (-3.5..-1.5).contains(&cliffs.rock.wall_distance(foot))
            || nearby_scene_rooms.iter().any(|room| room.distance_inside(foot) > -3.0 * Rock::SQUARE);
        if backdrop == Surroundings::Forest
            && !cliffs.has_roofed_corridors
            && is_near_edge
            && !square.is_open
            && rng.chance(tree_chance)
        {
            let is_clear_of_doors = floor
                .rooms
                .iter()
                .flat_map(|room| &room.doors)
                .all(|door| distance_xz(door.position, foot) > 5.0);
            let foot_on_top = is_clear_of_doors.then(|| cliffs.rock_point(foot, 1.0) - up(0.3));
            add_backdrop_tree(builder, foot_on_top, realm, content, &mut rng);
        }
    }
}
