//! The mesh of a giant root or bough, which is built on the very cross-sections that its solids have.

use super::{
    color::{DrawColor, SurfaceType},
    flat_mesh::FlatMesh,
    palette::Palette,
    trees::{TreeDetail, add_skeleton},
};
use ashroot_content::TreeStyle;
use ashroot_core::{
    math::{Vec3, normalize_or_zero, right_of, rotate_about, up},
    rng::Rng,
};
use ashroot_level::trees::Bough;
use std::f32::consts::TAU;

/// The shares of the top's width at which its strands of bark meet.
const STRANDS: [f32; 6] = [0.0, 0.16, 0.38, 0.62, 0.84, 1.0];

pub(crate) fn add_bough(mesh: &mut FlatMesh, bough: &Bough, style: &TreeStyle, palette: &Palette) {
    let mut rng = bough.seed.derive("looks", 0).rng();
    let bark = DrawColor::from(style.bark).with_surface(SurfaceType::Bark);
    // Each cross-section gets more corners along its top, in shallow grooves that wander from joint to joint.
    let groove = |ring: &[Vec3; 7]| -> Vec<Vec3> {
        let top = STRANDS.iter().enumerate().map(|(strand, &share)| {
            let is_edge = strand == 0 || strand == STRANDS.len() - 1;
            let (wander, dip) =
                if is_edge { (0.0, 0.0) } else { (rng.plus_minus(0.06), rng.between(-0.05, 0.06)) };
            ring[0].lerp(&ring[1], share + wander) + up(dip)
        });
        let mut corners: Vec<Vec3> = top.collect();
        corners.extend(ring[2..].iter().map(|corner| corner + Vec3::from_fn(|_, _| rng.plus_minus(0.1))));
        corners
    };
    let rings: Vec<Vec<Vec3>> = bough.rings().iter().map(groove).collect();

    for pair in rings.windows(2) {
        for side in 0..pair[0].len() {
            let next = (side + 1) % pair[0].len();
            // Feet have worn the middle pale, and moss grows along the edges.
            let color = match side {
                0 | 4 => bark.mixed(palette.turf, rng.between(0.15, 0.7)),
                1..=3 => bark.shaded(if side == 2 { 1.3 } else { 1.12 }),
                _ => bark.shaded(0.9),
            };
            mesh.add_face(&[pair[0][side], pair[0][next], pair[1][next]], color.varied(&mut rng, 0.07));
            mesh.add_face(&[pair[0][side], pair[1][next], pair[1][side]], color.varied(&mut rng, 0.07));
        }
    }
    for end in [rings.first(), rings.last()].into_iter().flatten() {
        mesh.add_face(end, bark.shaded(0.8));
    }
    add_winding_roots(mesh, bough, bark, &mut rng);
    add_feet(mesh, bough, bark, &mut rng);
    for twig in bough.twigs(style) {
        add_skeleton(mesh, style, &twig, TreeDetail::Near, &mut rng);
    }
}

/// Adds thinner roots that wind along each side and under the bough, half sunk into it. None rises above its top.
fn add_winding_roots(mesh: &mut FlatMesh, bough: &Bough, bark: DrawColor, rng: &mut Rng) {
    const ROOT_COUNT: u32 = 4;
    let rings = bough.rings();
    for root in 0..ROOT_COUNT {
        let (phase, rate) = (rng.between(0.0, TAU), rng.between(0.5, 0.9));
        let radius = bough.width * rng.between(0.09, 0.14);
        let point = |(joint, ring): (usize, &[Vec3; 7])| {
            // The corners of one side, from the edge of the top down to the keel.
            let side = if root % 2 == 0 { [1, 2, 3, 4] } else { [0, 6, 5, 4] }.map(|corner| ring[corner]);
            let place = 1.3 + 1.2 * (phase + rate * joint as f32).sin();
            let mut point = side[place as usize].lerp(&side[place as usize + 1], place.fract());
            point.y = point.y.min(ring[0].y - radius * 0.8);
            (point, radius * rng.between(0.8, 1.15))
        };
        let line: Vec<(Vec3, f32)> = rings.iter().enumerate().map(point).collect();
        add_root(mesh, &line, bark.shaded(rng.between(0.8, 1.2)), rng);
    }
}

/// Adds roots that spread from both ends and grip the ground there. They are low enough to walk over.
fn add_feet(mesh: &mut FlatMesh, bough: &Bough, bark: DrawColor, rng: &mut Rng) {
    let ([first, second, ..], [.., last_but_one, last]) = (&bough.spine[..], &bough.spine[..]) else {
        return;
    };
    for (&end, &inner) in [(first, second), (last, last_but_one)] {
        let outward = normalize_or_zero(Vec3::new(end.x - inner.x, 0.0, end.z - inner.z));
        for across in [-0.45, -0.2, 0.05, 0.25, 0.45] {
            let radius = bough.width * rng.between(0.1, 0.14);
            let mut point = end + right_of(outward) * across * bough.width - outward * 0.4;
            let mut way = normalize_or_zero(outward + right_of(outward) * across * 2.5);
            let mut line = Vec::new();
            for taper in [1.0, 0.75, 0.45, 0.1] {
                line.push((point - up(radius * taper * 0.45 + 0.04), radius * taper));
                point += way * bough.width * rng.between(0.16, 0.28);
                way = rotate_about(way, Vec3::y(), rng.plus_minus(0.5));
            }
            add_root(mesh, &line, bark.shaded(rng.between(0.9, 1.2)), rng);
        }
    }
}

/// Adds a five-sided tube through some points, each with its radius.
fn add_root(mesh: &mut FlatMesh, line: &[(Vec3, f32)], color: DrawColor, rng: &mut Rng) {
    const SIDES: usize = 5;
    let ring = |(index, &(center, radius)): (usize, &(Vec3, f32))| -> [Vec3; SIDES] {
        let along =
            normalize_or_zero(line[(index + 1).min(line.len() - 1)].0 - line[index.saturating_sub(1)].0);
        let spoke = normalize_or_zero(right_of(along)) * radius;
        std::array::from_fn(|side| center + rotate_about(spoke, along, side as f32 * TAU / SIDES as f32))
    };
    let rings: Vec<[Vec3; SIDES]> = line.iter().enumerate().map(ring).collect();
    for pair in rings.windows(2) {
        for side in 0..SIDES {
            let next = (side + 1) % SIDES;
            mesh.add_face(
                &[pair[0][side], pair[0][next], pair[1][next], pair[1][side]],
                color.varied(rng, 0.07),
            );
        }
    }
}
