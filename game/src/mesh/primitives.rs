//! Simple geometry. Each form is a stack of rings of points in a unit box, from which both its mesh and its solid
//! are made.

use super::{
    color::DrawColor,
    detail::Detail::{Distant, Fine, Medium},
    flat_mesh::FlatMesh,
    form::Form,
};
use ashroot_core::{
    math::{Vec3, heading, horizontal, normalize_or_zero, rotate_about, up},
    rng::Rng,
    seed::Seed,
};
use std::f32::consts::TAU;

/// The corners of one cross-section.
pub(super) type Ring = Vec<Vec3>;

/// One part of an arch, in the arch's unit box.
pub(super) struct ArchPart {
    pub form: Form,
    pub center: Vec3,
    pub size: Vec3,
}

const ARCH_POST_SIZE: Vec3 = Vec3::new(1.0 / 6.0, 0.82, 0.95);
/// Two posts and a lintel.
pub(super) const ARCH_PARTS: [ArchPart; 3] = [
    ArchPart { form: Form::Column, center: Vec3::new(-5.0 / 12.0, -0.09, 0.0), size: ARCH_POST_SIZE },
    ArchPart { form: Form::Column, center: Vec3::new(5.0 / 12.0, -0.09, 0.0), size: ARCH_POST_SIZE },
    ArchPart { form: Form::Paving, center: Vec3::new(0.0, 0.41, 0.0), size: Vec3::new(1.0, 0.18, 1.0) },
];

/// The profiles of a mushroom's two parts, as heights and radii in its unit box.
pub(super) const MUSHROOM_STEM: [(f32, f32); 3] = [(-0.5, 0.15), (-0.2, 0.1), (0.34, 0.1)];
pub(super) const MUSHROOM_CAP: [(f32, f32); 3] = [(0.32, 0.12), (0.39, 0.5), (0.5, 0.44)];

/// The [`hull_points`] of each convex part of a form.
pub(crate) fn convex_parts(form: Form, variant: u32) -> Vec<Vec<Vec3>> {
    let arch_part = |part: ArchPart| {
        let points = hull_points(part.form, variant);
        points.iter().map(|point| part.center + point.component_mul(&part.size)).collect()
    };
    match form {
        Form::Arch => ARCH_PARTS.map(arch_part).into(),
        Form::Mushroom => vec![lathe(8, &MUSHROOM_STEM).concat(), lathe(12, &MUSHROOM_CAP).concat()],
        Form::Rib => form_rings(form, variant).windows(2).map(<[Ring]>::concat).collect(),
        _ => vec![hull_points(form, variant)],
    }
}

/// Points whose convex hull is a form's solid, in a unit box.
pub(crate) fn hull_points(form: Form, variant: u32) -> Vec<Vec3> {
    let mut points = form_rings(form, variant).concat();
    points.dedup_by(|a, b| (*a - *b).norm() < 1e-6);
    points
}

/// A form's cross-sections, from the bottom up.
pub(super) fn form_rings(form: Form, variant: u32) -> Vec<Ring> {
    let rectangle = |y: f32, half_x: f32, back: f32, front: f32| {
        [(-half_x, back), (half_x, back), (half_x, front), (-half_x, front)]
            .map(|(x, z)| Vec3::new(x, y, z))
            .to_vec()
    };
    let bottom = || rectangle(-0.5, 0.5, -0.5, 0.5);
    match form {
        Form::Masonry
        | Form::Paving
        | Form::Turf
        | Form::Block
        | Form::Arch
        | Form::Boardwalk
        | Form::Crag
        | Form::Thicket
        | Form::Gantry
        | Form::Roof
        | Form::Pool
        | Form::Basalt => {
            vec![bottom(), rectangle(0.5, 0.5, -0.5, 0.5)]
        }
        Form::Stairs | Form::Ramp => vec![bottom(), rectangle(0.5, 0.5, 0.5, 0.5)],
        Form::Runestone => vec![bottom(), rectangle(0.36, 0.42, -0.5, 0.5), rectangle(0.5, 0.2, -0.3, 0.3)],
        Form::Column | Form::RuneCircle | Form::Hoop => lathe(8, &[(-0.5, 0.5), (0.5, 0.5)]),
        Form::Rod => lathe(6, &[(-0.5, 0.5), (0.5, 0.38)]),
        Form::Spike => lathe(5, &[(-0.5, 0.5), (0.5, 0.0)]),
        Form::Crystal => lathe(5, &[(-0.5, 0.0), (-0.1, 0.5), (0.5, 0.0)]),
        Form::Orb => lathe(8, &[(-0.5, 0.14), (-0.34, 0.38), (0.0, 0.52), (0.34, 0.38), (0.5, 0.14)]),
        Form::Gear | Form::Tower => lathe(12, &[(-0.5, 0.5), (0.5, 0.5)]),
        Form::Mushroom => lathe(12, &MUSHROOM_CAP),
        Form::Log | Form::Bone => along_z(lathe(8, &[(-0.5, 0.54), (0.5, 0.54)])),
        Form::Rib => rib_rings(),
        Form::Island => {
            let mut rng = Seed(variant.into()).rng();
            let mut rings = lathe(9, &[(-0.5, 0.3), (0.1, 0.48), (0.5, 0.5)]);
            for side in 0..rings[0].len() {
                let (turn, stretch) = (rng.plus_minus(0.16), rng.between(0.95, 1.04));
                for ring in &mut rings {
                    ring[side] =
                        rotate_about(horizontal(ring[side]), Vec3::y(), turn) * stretch + up(ring[side].y);
                }
            }
            rings
        }
        Form::Boulder => {
            let mut rng = Seed(variant.into()).rng();
            let mut rings = lathe(7, &[(-0.5, 0.5), (-0.05, 0.5), (0.3, 0.42), (0.47, 0.22)]);
            for point in rings[1..].iter_mut().flatten() {
                *point += Vec3::new(rng.plus_minus(0.04), rng.plus_minus(0.05), rng.plus_minus(0.04));
            }
            rings
        }
    }
}

/// Lays rings that go round the Y axis round the Z axis.
pub(super) fn along_z(mut rings: Vec<Ring>) -> Vec<Ring> {
    for point in rings.iter_mut().flatten() {
        *point = Vec3::new(point.x, point.z, point.y);
    }
    rings
}

/// A quarter of a circle, which gets thinner towards its tip.
fn rib_rings() -> Vec<Ring> {
    const SEGMENTS: u32 = 6;
    let ring = |joint: u32| {
        let share = joint as f32 / SEGMENTS as f32;
        let outward = rotate_about(-Vec3::z(), Vec3::x(), share * TAU / 4.0);
        let taper = 1.0 - 0.6 * share * share;
        let corners = [(0.0, 0.0), (0.5, 0.05), (0.0, 0.12), (-0.5, 0.05)];
        let corner =
            |(x, depth): (f32, f32)| Vec3::new(x * taper, -0.5, 0.5) + outward * (1.0 - depth * taper);
        corners.map(corner).to_vec()
    };
    (0..=SEGMENTS).map(ring).collect()
}

/// Makes a ring of `sides` points round the Y axis for each (height, radius) of a profile.
pub(super) fn lathe(sides: u32, profile: &[(f32, f32)]) -> Vec<Ring> {
    let ring = |&(y, radius): &(f32, f32)| {
        (0..sides).map(|side| heading((side as f32 + 0.5) * TAU / sides as f32) * radius + up(y)).collect()
    };
    profile.iter().map(ring).collect()
}

/// Joins each ring to the next with faces, and caps both ends. `color_of` is given each face's outward normal.
pub(super) fn add_loft(
    mesh: &mut FlatMesh,
    rings: &[Ring],
    center: Vec3,
    size: Vec3,
    mut color_of: impl FnMut(Vec3) -> DrawColor,
) {
    let position = |point: &Vec3| center + point.component_mul(&size);
    for (lower, upper) in rings.iter().zip(rings.iter().skip(1)) {
        for side in 0..lower.len() {
            let next = (side + 1) % lower.len();
            let corners = [lower[side], lower[next], upper[next], upper[side]].map(|point| position(&point));
            let normal = normalize_or_zero((corners[2] - corners[0]).cross(&(corners[3] - corners[1])));
            let outward = normal * normal.dot(&(corners[0] - center)).signum();
            // At a ring that has shrunk to a point, the face is a triangle.
            let distinct =
                &corners[usize::from(corners[0] == corners[1])..4 - usize::from(corners[2] == corners[3])];
            mesh.add_face(distinct, color_of(outward));
        }
    }
    for (ring, outward) in [(rings.first(), up(-1.0)), (rings.last(), up(1.0))] {
        // A ring that has shrunk to a point needs no cap.
        if let Some(ring) = ring.filter(|ring| ring[0] != ring[2]) {
            mesh.add_face(&ring.iter().map(position).collect::<Ring>(), color_of(outward));
        }
    }
}

/// Adds a box with bevelled edges.
pub(super) fn add_block(mesh: &mut FlatMesh, center: Vec3, size: Vec3, color_of: impl Fn(Vec3) -> DrawColor) {
    let bevel = (size.min() * 0.18).min(0.08);
    let octagon = |y: f32, inset: f32| -> Ring {
        let x = size.x / 2.0 - inset;
        let z = size.z / 2.0 - inset;
        let half = [(x, bevel - z), (x, z - bevel), (x - bevel, z), (bevel - x, z)];
        [1.0, -1.0].iter().flat_map(|sign| half.map(|(x, z)| Vec3::new(x * sign, y, z * sign))).collect()
    };
    let top = size.y / 2.0;
    let rings =
        [octagon(-top, bevel), octagon(bevel - top, 0.0), octagon(top - bevel, 0.0), octagon(top, bevel)];
    mesh.only_at(Fine..=Fine, |mesh| add_loft(mesh, &rings, center, Vec3::repeat(1.0), &color_of));
    mesh.only_at(Medium..=Distant, |mesh| {
        add_loft(mesh, &form_rings(Form::Block, 0), center, size, &color_of)
    });
}

/// Adds a torus round the Y axis, whose tube has four sides.
pub(super) fn add_hoop(mesh: &mut FlatMesh, size: Vec3, color: DrawColor) {
    const SEGMENTS: u32 = 16;
    let tube_radius = size.y / 2.0;
    let point = |segment: u32, side: u32| {
        let outward = heading(segment as f32 * TAU / SEGMENTS as f32);
        let (sin, cos) = (side as f32 * TAU / 4.0).sin_cos();
        outward.component_mul(&size) / 2.0 + outward * tube_radius * (cos - 1.0) + up(tube_radius * sin)
    };
    for segment in 0..SEGMENTS {
        for side in 0..4 {
            let corners = [
                point(segment, side),
                point(segment + 1, side),
                point(segment + 1, side + 1),
                point(segment, side + 1),
            ];
            mesh.add_face(&corners, color);
        }
    }
}

/// Splits a quad into two triangles along a random diagonal, so that a grid of quads shows no pattern.
pub(super) fn split_quad([a, b, c, d]: [Vec3; 4], rng: &mut Rng) -> [[Vec3; 3]; 2] {
    if rng.chance(0.5) { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] }
}
