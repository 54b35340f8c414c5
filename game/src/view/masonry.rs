//! Builds the meshes of all that never moves: one for each room, and one for each block of the rock between.

use super::facing;
use crate::{
    assets::{Library, Placed},
    mesh::{self, Detail, Facets, Form, Paint, Palette, Piece, Quarry, Stuff, Tint},
};
use ashroot_sim::{
    content::{Cliffs, Content, Look, Realm},
    dungeon::{Floor, Lock, ROOM_SIZE, Rock, Room, Side},
    hazard::HazardEffect,
    math::{Vec3, distance_xz, right_of, normalize_or_zero, up, yaw_of},
    seed::{Rng, Seed},
};
use fyrox::{core::algebra::Matrix4, scene::mesh::surface::SurfaceResource};
use std::sync::Arc;

/// Trees beyond each outer wall, so that a room stands in a forest.
const BACKDROP_TREES: u32 = 4;
/// Metres along the side of a block of rock.
const BLOCK: f32 = 40.0;
/// Metres from a threshold to the inner face of its arch. The prefabs of signs stand just clear of that.
const ARCH_DEPTH: f32 = 1.4;

type Pieces = Vec<(Piece, Matrix4<f32>)>;

/// The middle of each mesh and the way from there to its corner, rooms first.
pub(super) fn extents(floor: &Floor) -> Vec<(Vec3, Vec3)> {
    let (rooms, half) = (
        floor.rooms.iter().map(|room| (room.placement.origin, room.half_size)),
        Vec3::new(BLOCK, 0.0, BLOCK) / 2.0,
    );
    let blocks = floor.rock.iter().flat_map(|rock| {
        let (min, max) = rock.bounds();
        let [columns, rows] = [max.x - min.x, max.z - min.z].map(|metres| (metres / BLOCK).ceil() as u32);
        (0..columns * rows).map(move |n| {
            (min + Vec3::new((n % columns) as f32, 0.0, (n / columns) as f32) * BLOCK + half, half)
        })
    });
    rooms.chain(blocks).collect()
}

/// The meshes of a floor, each built as it is asked for. `in_forest` adds the trees outside the walls.
pub fn room_meshes(
    library: &Library,
    floor: &Arc<Floor>,
    content: &Arc<Content>,
    in_forest: bool,
) -> impl Iterator<Item = SurfaceResource> + Send + use<> {
    room_facets(library, floor, content, in_forest).map(Facets::into_surface)
}

pub(super) fn room_facets(
    library: &Library,
    floor: &Arc<Floor>,
    content: &Arc<Content>,
    in_forest: bool,
) -> impl Iterator<Item = Facets> + Send + use<> {
    let (floor, content, extents) = (floor.clone(), content.clone(), extents(floor));
    let rooms = floor.rooms.iter().map(|room| pieces_of(room, &floor, &content, library));
    let blocks = extents[floor.rooms.len()..].iter().map(|&extent| tilings_in(extent, &floor, library));
    let pieces: Vec<Pieces> = rooms.chain(blocks).collect();
    let is_lost = |room: &Room| room.scene.as_ref().is_some_and(|it| library.room(it, &content).is_none());
    let lost: Vec<bool> = floor.rooms.iter().map(is_lost).collect();
    pieces.into_iter().zip(extents).enumerate().map(move |(index, (pieces, extent))| {
        let realm = &content.realms[&floor.realm];
        let (mut facets, palette) = (Facets::default(), Palette::of(&realm.look));
        pieces.iter().for_each(|(piece, pose)| piece.draw(facets.at(*pose), &palette));
        if lost.get(index) == Some(&true) {
            bare_solids(&mut facets, &floor.rooms[index], &content, &realm.look);
        }
        let forest = in_forest.then_some((realm, &*content));
        match (floor.rooms.get(index), &floor.rock) {
            (Some(room), _) => grow(&mut facets, room, &floor, &content, forest),
            (None, Some(rock)) => {
                quarry(
                    &mut facets,
                    extent,
                    &floor,
                    Quarry { rock, style: realm.look.cliffs, palette: &palette },
                    forest,
                );
            }
            (None, None) => {}
        }
        facets
    })
}

/// For a save or a replay whose scene has been changed since: the solids that the rules have, in plain colours.
fn bare_solids(facets: &mut Facets, room: &Room, content: &Content, look: &Look) {
    let facets = facets.at(pose(room.placement.origin, yaw_of(room.placement.facing.outward())));
    for solid in room.scene.iter().flat_map(|scene| &content.rooms[scene].solids) {
        let tint = if solid.bounds().1.y < 0.05 { look.turf } else { look.stone };
        solid.faces().filter(|face| face.len() > 2).for_each(|face| facets.face(&face, tint.into()));
    }
}

fn pose(at: Vec3, yaw: f32) -> Matrix4<f32> {
    Matrix4::new_translation(&at) * facing(yaw).to_homogeneous()
}

fn add(pieces: &mut Pieces, placed: &[Placed], pose: Matrix4<f32>) {
    pieces.extend(placed.iter().map(|placed| (placed.piece.clone(), pose * placed.pose)));
}

/// A room's scene, its doorways, crates and still hazards, in the world.
fn pieces_of(room: &Room, floor: &Floor, content: &Content, library: &Library) -> Pieces {
    let mut pieces = Pieces::new();
    let stone = |form, size| Piece { paint: Paint::Stone, ..Piece::plain(form, size, Tint::new(0, 0, 0)) };
    if let Some(scene) = room.scene.as_ref().and_then(|scene| library.room(scene, content)) {
        add(&mut pieces, &scene.pieces, pose(room.placement.origin, yaw_of(room.placement.facing.outward())));
    }
    for (index, door) in room.doors.iter().enumerate() {
        if room.doors[..index].iter().any(|other| other.position == door.position) {
            continue;
        }
        let (outward, mut sign) = (door.side.outward(), |at, towards, kind| {
            add(&mut pieces, &library.prefab(&format!("sign_{kind}")).pieces, pose(at, yaw_of(towards)));
        });
        if floor.link(door.link).lock != Lock::Hidden {
            sign(door.position, -outward, floor.room(door.to).kind);
        }
        // In a hallway, which may fork, a doorway has its own room's sign too.
        if floor.rock.is_some() {
            sign(door.position - outward * ARCH_DEPTH, outward, room.kind);
        }
        let arch = (
            stone(Form::Arch, Vec3::new(6.0, 5.4, ARCH_DEPTH)),
            pose(door.position - outward * ARCH_DEPTH / 2.0 + up(2.7), yaw_of(outward)),
        );
        pieces.extend(room.scene.is_none().then_some(arch));
    }
    for (min, max) in room.plugs.iter().map(|plug| plug.bounds()) {
        // Set back a little, so that it reads as a doorway walled up.
        let size = (max - min).map(|metres| if metres < 2.0 { metres - 0.16 } else { metres }) - up(0.3);
        pieces.push((stone(Form::Paving, size), pose((min + max) / 2.0 - up(0.15), 0.0)));
    }
    room.crates.iter().for_each(|&at| add(&mut pieces, &library.prefab("crate").pieces, pose(at, 0.0)));
    for hazard in &room.hazards {
        let kind = &content.hazards[&hazard.kind];
        if super::perils::is_still(kind, library) {
            let stretch = Matrix4::new_nonuniform_scaling(&Vec3::new(hazard.radius, 1.0, hazard.radius));
            // Pools have no front, so each is turned its own way.
            let yaw =
                if let HazardEffect::Launch { .. } = kind.effect { hazard.yaw } else { hazard.route[0].sum() * 7.0 };
            add(&mut pieces, &library.prefab(&kind.prefab).pieces, pose(hazard.route[0], yaw) * stretch);
        }
    }
    pieces
}

fn tilings_in((middle, half): (Vec3, Vec3), floor: &Floor, library: &Library) -> Pieces {
    let (mut pieces, tilings) = (Pieces::new(), floor.rock.iter().flat_map(|rock| &rock.tilings));
    let is_inside = |at: Vec3| (at - middle).xz().iter().all(|offset| (-half.x..half.x).contains(offset));
    for tiling in tilings.filter(|tiling| is_inside(tiling.at)) {
        add(&mut pieces, &library.prefab(&tiling.prefab).pieces, pose(tiling.at, tiling.yaw));
    }
    pieces
}

/// A room's trees, and the ground under its hazards.
fn grow(
    facets: &mut Facets,
    room: &Room,
    floor: &Floor,
    content: &Content,
    forest: Option<(&Realm, &Content)>,
) {
    for tree in &room.trees {
        mesh::tree(facets.at(pose(tree.foot, 0.0)), &content.trees[&tree.style], tree.seed, Detail::Near);
    }
    let mut dice = room.trees.first().map(|tree| tree.seed).unwrap_or_default().derive("backdrop", 0).rng();
    facets.at(Matrix4::identity());
    for hazard in &room.hazards {
        let kind = &content.hazards[&hazard.kind];
        let stuff = match kind.effect {
            HazardEffect::Slow(_) => Stuff::Water,
            HazardEffect::Burn(_) => Stuff::Lava,
            _ => Stuff::Stone,
        };
        let tint = Tint::from(kind.color).glowing(kind.glow).made_of(stuff);
        if hazard.route.len() == 1 || !matches!(kind.effect, HazardEffect::Patrol { .. }) {
            mesh::pool(facets, hazard.route[0], hazard.radius, tint, &mut dice);
            continue;
        }
        // A rut shows where it will go.
        for [from, to] in hazard.legs() {
            let side = normalize_or_zero(right_of(to - from)) * 0.22;
            facets.face(
                &[from - side, from + side, to + side, to - side].map(|corner| corner + up(0.04)),
                tint,
            );
        }
    }
    let Some(forest) = forest.filter(|_| floor.rock.is_none()) else { return };
    for (side, index) in
        Side::ALL.into_iter().flat_map(|side| (0..BACKDROP_TREES).map(move |index| (side, index)))
    {
        let along = ((index as f32 + dice.between(0.1, 0.9)) / BACKDROP_TREES as f32 - 0.5) * ROOM_SIZE;
        let edge = side.turn(Vec3::new(along / ROOM_SIZE * 2.0, 0.0, 1.0)).component_mul(&room.half_size);
        let foot = room.placement.origin + edge + side.outward() * dice.between(4.0, 9.0);
        let is_outside = floor.rooms.iter().all(|room| room.distance_inside(foot) < -3.5);
        far_tree(facets, is_outside.then_some(foot), forest, &mut dice);
    }
}

fn quarry(
    facets: &mut Facets,
    (middle, half): (Vec3, Vec3),
    floor: &Floor,
    quarry: Quarry,
    forest: Option<(&Realm, &Content)>,
) {
    let mut dice = Seed(middle.x as i64 as u64).derive("block", middle.z as i64 as u64).rng();
    let scenes = floor.rooms.iter().filter(|room| room.scene.is_some() && room.distance_inside(middle) > -BLOCK);
    let scenes: Vec<&Room> = scenes.collect();
    for square in quarry.rock.squares(middle - half, middle + half) {
        let is_scene = |at: Vec3| scenes.iter().any(|room| room.distance_inside(at) > 0.0);
        quarry.draw(facets.at(Matrix4::identity()), &square, is_scene, &mut dice);
        // Only the trees near a brink can be seen from below.
        let (foot, chance) = (square.corners[0], if quarry.style == Cliffs::Crags { 0.08 } else { 0.025 });
        let is_near = |room: &&Room| room.distance_inside(foot) > -3.0 * Rock::SQUARE;
        let is_on_brink = (-3.5..-1.5).contains(&quarry.rock.openness(foot)) || scenes.iter().any(is_near);
        if let Some(forest) = forest.filter(|_| is_on_brink && !square.is_open && dice.chance(chance)) {
            let is_off_doors =
                floor.rooms.iter().flat_map(|room| &room.doors).all(|door| distance_xz(door.position, foot) > 5.0);
            far_tree(facets, is_off_doors.then(|| quarry.point(foot, 1.0) - up(0.3)), forest, &mut dice);
        }
    }
}

fn far_tree(facets: &mut Facets, foot: Option<Vec3>, (realm, content): (&Realm, &Content), dice: &mut Rng) {
    if let Some((style, foot)) = dice.weighted(&realm.trees, |choice| choice.weight).zip(foot) {
        let pose = Matrix4::new_translation(&foot) * Matrix4::new_scaling(dice.between(1.0, 1.45));
        mesh::tree(facets.at(pose), &content.trees[&style.name], dice.seed(), Detail::Far);
    }
}
