//! The ground: uneven turf with worn paths, and the pools of hazards.

use super::{
    color::{DrawColor, SurfaceType},
    detail::Detail::{Coarse, Distant, Fine, Medium},
    flat_mesh::FlatMesh,
    noise::noise,
    palette::Palette,
    plants::{add_fern, add_grass_tuft, add_mushrooms},
    primitives::{add_loft, lathe, split_quad},
};
use ashroot_core::{
    math::{Vec3, heading, up},
    rng::Rng,
};
use std::f32::consts::TAU;

/// The size of a cell in the grid that turf is made from.
const CELL_METRES: f32 = 1.15;
/// How far the worn paths reach to each side of the turf's two axes.
const PATH_HALF_WIDTH: f32 = 1.7;

/// How well grass grows at one point.
struct GroundCover {
    /// From -1 to 1, in patches of a few metres.
    patch: f32,
    /// The share of earth in the ground's colour.
    bareness: f32,
    grass: DrawColor,
}

impl GroundCover {
    fn at(position: Vec3, wear: f32, green: DrawColor) -> Self {
        let patch = noise(position * 0.3);
        let bareness = (wear + patch * 1.6).clamp(0.0, 0.85).max(-patch * 1.3 - 0.35);
        Self { patch, bareness, grass: green.shaded(1.0 + patch * 0.16) }
    }
}

fn path_wear(point: Vec3) -> f32 {
    PATH_HALF_WIDTH - point.x.abs().min(point.z.abs())
}

/// Adds the top of a box of `size` as uneven ground, with plants and pebbles.
pub(super) fn add_turf(mesh: &mut FlatMesh, size: Vec3, green: DrawColor, palette: &Palette, rng: &mut Rng) {
    let [columns, rows] = [size.x, size.z].map(|metres| (metres / CELL_METRES).ceil() as u32);
    let max_shift = CELL_METRES * 0.33;
    let mut points = Vec::new();
    for row in 0..=rows {
        for column in 0..=columns {
            let share = Vec3::new(column as f32 / columns as f32 - 0.5, 0.5, row as f32 / rows as f32 - 0.5);
            let point = share.component_mul(&size);
            let jitter =
                Vec3::new(rng.plus_minus(max_shift), rng.between(-0.09, 0.02), rng.plus_minus(max_shift));
            // The edge stays straight, so that the ground of two rooms meets.
            let is_on_edge = column == 0 || column == columns || row == 0 || row == rows;
            points.push(if is_on_edge { point } else { point + jitter });
        }
    }
    let point = |column: u32, row: u32| points[(row * (columns + 1) + column) as usize];
    for row in 0..rows {
        for column in 0..columns {
            let quad = [
                point(column, row),
                point(column + 1, row),
                point(column + 1, row + 1),
                point(column, row + 1),
            ];
            for corners in split_quad(quad, rng) {
                let wear = path_wear(triangle_center(corners));
                mesh.only_at(Fine..=Coarse, |mesh| {
                    add_ground_triangle(mesh, corners, wear, green, palette, rng)
                });
            }
        }
    }
    mesh.only_at(Distant..=Distant, |mesh| {
        for (column, row) in (0..columns).step_by(2).flat_map(|x| (0..rows).step_by(2).map(move |z| (x, z))) {
            let corners = [(0, 0), (2, 0), (2, 2), (0, 2)]
                .map(|(x, z)| point((column + x).min(columns), (row + z).min(rows)));
            let center = corners[0].lerp(&corners[2], 0.5);
            let cover = GroundCover::at(mesh.transform_point(center), path_wear(center), green);
            mesh.add_face(&corners, cover.grass.mixed(palette.earth, cover.bareness));
        }
    });
}

/// Adds one triangle of ground, and what grows on it. It tends to be bare where `wear` is above zero.
pub(super) fn add_ground_triangle(
    mesh: &mut FlatMesh,
    corners: [Vec3; 3],
    wear: f32,
    green: DrawColor,
    palette: &Palette,
    rng: &mut Rng,
) {
    let center = triangle_center(corners);
    let growth = palette.undergrowth;
    let GroundCover { patch, bareness, grass } = GroundCover::at(mesh.transform_point(center), wear, green);
    mesh.add_face(&corners, grass.mixed(palette.earth, bareness).varied(rng, 0.045));
    mesh.only_at(Fine..=Medium, |mesh| {
        if rng.chance((0.3 + patch * 0.5 - bareness) * growth.grass) {
            add_grass_tuft(mesh, center, grass.with_surface(SurfaceType::Leaf), rng);
        } else if rng.chance(0.05) {
            add_pebble(mesh, center, palette.stone, rng);
        } else if growth.ferns > 0.0 && rng.chance((0.04 + patch * 0.12 - bareness) * growth.ferns) {
            add_fern(mesh, center, grass.with_surface(SurfaceType::Leaf), rng);
        } else if growth.fungi > 0.0 && rng.chance((0.012 - patch * 0.03) * growth.fungi) {
            add_mushrooms(mesh, center, palette.rune, rng);
        }
    });
}

fn add_pebble(mesh: &mut FlatMesh, position: Vec3, stone: DrawColor, rng: &mut Rng) {
    let size = Vec3::new(0.3, 0.16, 0.26) * rng.between(0.5, 1.3);
    let color = stone.varied(rng, 0.15);
    for (level, sides, top) in [(Fine, 5, (0.5, 0.3)), (Medium, 4, (0.7, 0.0))] {
        let rings = lathe(sides, &[(-0.5, 0.5), top]);
        mesh.only_at(level..=level, |mesh| add_loft(mesh, &rings, position + up(0.03), size, |_| color));
    }
}

fn triangle_center([a, b, c]: [Vec3; 3]) -> Vec3 {
    (a + b + c) / 3.0
}

/// Adds a hazard's pool: an uneven disc that is brightest in the middle, with a dark bank round it.
pub(crate) fn add_hazard_pool(
    mesh: &mut FlatMesh,
    position: Vec3,
    radius: f32,
    color: DrawColor,
    rng: &mut Rng,
) {
    const SIDES: usize = 14;
    // Pools that overlap must not lie in one plane, and every bank lies below every pool.
    let center = position + up(rng.between(0.045, 0.075));
    let first_angle = rng.between(0.0, TAU);
    let rim: Vec<Vec3> = (0..SIDES)
        .map(|side| heading(first_angle + side as f32 * TAU / SIDES as f32) * radius * rng.between(0.98, 1.1))
        .collect();
    let bank_scale = 1.0 + 0.25 / radius;
    let bank_color = color.shaded(0.3).glowing(0.0).with_surface(SurfaceType::Stone);
    let around_center = |corners: [Vec3; 3]| corners.map(|corner| center + corner);
    for side in 0..SIDES {
        let start = rim[side];
        let end = rim[(side + 1) % SIDES];
        let bank =
            [start, end, end * bank_scale, start * bank_scale].map(|corner| center + corner - up(0.025));
        mesh.add_face(&bank, bank_color.varied(rng, 0.15));
        mesh.add_face(&around_center([start * 0.6, end * 0.6, end]), color.shaded(0.9).varied(rng, 0.08));
        mesh.add_face(&around_center([start * 0.6, end, start]), color.shaded(0.8).varied(rng, 0.08));
        mesh.add_face(&around_center([Vec3::zeros(), start * 0.6, end * 0.6]), color.varied(rng, 0.06));
    }
}
