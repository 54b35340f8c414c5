//! Plain forms. Each is rings of points in a unit box, which serve for the mesh and the solid alike.

use super::{Facets, Form, Tint};
use ashroot_sim::{
    math::{Vec3, heading, normalize_or_zero, up},
    seed::Seed,
};
use std::f32::consts::TAU;

type Ring = Vec<Vec3>;

/// The form, centre and size of each part of an arch, in a unit box.
pub(super) const ARCH: [(Form, Vec3, Vec3); 3] = [
    (Form::Column, Vec3::new(-5.0 / 12.0, -0.09, 0.0), Vec3::new(1.0 / 6.0, 0.82, 0.95)),
    (Form::Column, Vec3::new(5.0 / 12.0, -0.09, 0.0), Vec3::new(1.0 / 6.0, 0.82, 0.95)),
    (Form::Paving, Vec3::new(0.0, 0.41, 0.0), Vec3::new(1.0, 0.18, 1.0)),
];

/// An [`outline`] for each convex part of a form.
pub(crate) fn outlines(form: Form, variant: u32) -> Vec<Vec<Vec3>> {
    let part = |(form, centre, size): (Form, Vec3, Vec3)| {
        outline(form, variant).iter().map(|point| centre + point.component_mul(&size)).collect()
    };
    if form == Form::Arch { ARCH.map(part).into() } else { vec![outline(form, variant)] }
}

/// Points whose convex hull is a form's solid, in a unit box.
pub(crate) fn outline(form: Form, variant: u32) -> Vec<Vec3> {
    let mut points = rings(form, variant).concat();
    points.dedup_by(|a, b| (*a - *b).norm() < 1e-6);
    points
}

/// A form's cross-sections, from the bottom up.
pub(super) fn rings(form: Form, variant: u32) -> Vec<Ring> {
    let square = |y: f32, half_x: f32, back: f32, front: f32| {
        [(-half_x, back), (half_x, back), (half_x, front), (-half_x, front)]
            .map(|(x, z)| Vec3::new(x, y, z))
            .to_vec()
    };
    match form {
        Form::Masonry | Form::Paving | Form::Turf | Form::Block | Form::Arch => {
            vec![square(-0.5, 0.5, -0.5, 0.5), square(0.5, 0.5, -0.5, 0.5)]
        }
        Form::Stairs | Form::Ramp => vec![square(-0.5, 0.5, -0.5, 0.5), square(0.5, 0.5, 0.5, 0.5)],
        Form::Runestone => {
            vec![square(-0.5, 0.5, -0.5, 0.5), square(0.36, 0.42, -0.5, 0.5), square(0.5, 0.2, -0.3, 0.3)]
        }
        Form::Column | Form::RuneCircle | Form::Hoop => lathe(8, &[(-0.5, 0.5), (0.5, 0.5)]),
        Form::Rod => lathe(6, &[(-0.5, 0.5), (0.5, 0.38)]),
        Form::Spike => lathe(5, &[(-0.5, 0.5), (0.5, 0.0)]),
        Form::Crystal => lathe(5, &[(-0.5, 0.0), (-0.1, 0.5), (0.5, 0.0)]),
        Form::Orb => lathe(8, &[(-0.5, 0.14), (-0.34, 0.38), (0.0, 0.52), (0.34, 0.38), (0.5, 0.14)]),
        Form::Boulder => {
            let mut dice = Seed(variant.into()).rng();
            let mut rings = lathe(7, &[(-0.5, 0.5), (-0.05, 0.5), (0.3, 0.42), (0.47, 0.22)]);
            for point in rings[1..].iter_mut().flatten() {
                *point += Vec3::new(dice.plus_minus(0.04), dice.plus_minus(0.05), dice.plus_minus(0.04));
            }
            rings
        }
    }
}

/// Rings of `sides` points for each height and radius.
pub(super) fn lathe(sides: u32, profile: &[(f32, f32)]) -> Vec<Ring> {
    let ring = |&(y, radius): &(f32, f32)| {
        (0..sides).map(|n| heading((n as f32 + 0.5) * TAU / sides as f32) * radius + up(y)).collect()
    };
    profile.iter().map(ring).collect()
}

/// Skins rings and caps both ends. `paint` is given the way each face looks.
pub(super) fn loft(
    facets: &mut Facets,
    rings: &[Ring],
    centre: Vec3,
    size: Vec3,
    mut paint: impl FnMut(Vec3) -> Tint,
) {
    let place = |point: &Vec3| centre + point.component_mul(&size);
    for pair in rings.windows(2) {
        for side in 0..pair[0].len() {
            let next = (side + 1) % pair[0].len();
            let corners =
                [pair[0][side], pair[0][next], pair[1][next], pair[1][side]].map(|point| place(&point));
            let normal = normalize_or_zero((corners[2] - corners[0]).cross(&(corners[3] - corners[1])));
            let outward = normal * normal.dot(&(corners[0] - centre)).signum();
            facets.face(&corners, paint(outward));
        }
    }
    for (ring, outward) in [(rings.first(), up(-1.0)), (rings.last(), up(1.0))] {
        if let Some(ring) = ring.filter(|ring| ring[0] != ring[2]) {
            facets.face(&ring.iter().map(place).collect::<Ring>(), paint(outward));
        }
    }
}

/// A box with cut edges.
pub(super) fn block(facets: &mut Facets, centre: Vec3, size: Vec3, paint: impl FnMut(Vec3) -> Tint) {
    let cut = (size.min() * 0.18).min(0.08);
    let ring = |y: f32, inset: f32| -> Ring {
        let (x, z) = (size.x / 2.0 - inset, size.z / 2.0 - inset);
        let half = [(x, cut - z), (x, z - cut), (x - cut, z), (cut - x, z)];
        [1.0, -1.0].iter().flat_map(|sign| half.map(|(x, z)| Vec3::new(x * sign, y, z * sign))).collect()
    };
    let top = size.y / 2.0;
    let rings = [ring(-top, cut), ring(cut - top, 0.0), ring(top - cut, 0.0), ring(top, cut)];
    loft(facets, &rings, centre, Vec3::repeat(1.0), paint);
}

pub(super) fn hoop(facets: &mut Facets, size: Vec3, tint: Tint) {
    const SEGMENTS: u32 = 16;
    let thickness = size.y / 2.0;
    let point = |segment: u32, corner: u32| {
        let (outward, (sin, cos)) =
            (heading(segment as f32 * TAU / SEGMENTS as f32), (corner as f32 * TAU / 4.0).sin_cos());
        outward.component_mul(&size) / 2.0 + outward * thickness * (cos - 1.0) + up(thickness * sin)
    };
    for (segment, corner) in (0..SEGMENTS).flat_map(|segment| (0..4).map(move |corner| (segment, corner))) {
        let corners =
            [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(along, round)| point(segment + along, corner + round));
        facets.face(&corners, tint);
    }
}
