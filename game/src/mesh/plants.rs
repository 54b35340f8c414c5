//! Small plants: ivy, grass, ferns and mushrooms.

use super::{
    color::{DrawColor, SurfaceType},
    detail::Detail::{Fine, Medium},
    flat_mesh::FlatMesh,
    primitives::{add_loft, lathe},
};
use ashroot_core::{
    math::{Vec3, heading, right_of, up},
    rng::Rng,
};
use std::f32::consts::TAU;

const FLOWER_COLOR: DrawColor = DrawColor::new(214, 222, 226);
const FERN_COLOR: DrawColor = DrawColor::new(96, 150, 84);
const MUSHROOM_COLOR: DrawColor = DrawColor::new(206, 198, 176);

/// Adds a curtain of leaves that hangs `length` metres down a wall from `top`.
pub(super) fn add_ivy(
    mesh: &mut FlatMesh,
    top: Vec3,
    along: Vec3,
    outward: Vec3,
    length: f32,
    green: DrawColor,
    rng: &mut Rng,
) {
    let leaf_count = (length * 22.0).min(120.0) as u32;
    for _ in 0..leaf_count {
        // The curtain is densest and widest at its top.
        let depth = rng.between(0.0, 1.0).powi(2);
        let center = top + along * rng.plus_minus(0.8 * (1.05 - depth)) - up(depth * length)
            + outward * rng.between(0.0, 0.1);
        let side = along * rng.between(0.1, 0.16);
        let down = up(-0.17) + outward * rng.between(0.0, 0.09) + along * rng.plus_minus(0.06);
        let corners = [center - down * 0.7, center + side, center + down * 1.3, center - side];
        mesh.add_leaf(corners, green.with_surface(SurfaceType::Leaf).varied(rng, 0.25));
    }
}

/// Adds blades of grass, now and then with pale flowers. They are too short to hide a low bullet.
pub(super) fn add_grass_tuft(mesh: &mut FlatMesh, position: Vec3, green: DrawColor, rng: &mut Rng) {
    let has_flowers = rng.chance(0.1);
    for blade in 0..6 {
        let outward = heading(rng.between(0.0, TAU));
        let base = position + outward * rng.between(0.02, 0.22) - up(0.03);
        let tip = base + outward * 0.09 + up(rng.between(0.14, 0.3));
        let side = right_of(outward) * 0.028;
        let color = green.shaded(1.15).varied(rng, 0.15).glowing(0.12);
        mesh.only_at(Fine..=Fine, |mesh| mesh.add_face(&[base - side, base + side, tip], color));
        if blade % 2 == 0 {
            mesh.only_at(Medium..=Medium, |mesh| {
                mesh.add_face(&[base - side * 2.0, base + side * 2.0, tip], color)
            });
        }
        if has_flowers && rng.chance(0.5) {
            let petals = [side * 1.5, outward * 0.045 + up(0.025), -side * 1.5, -outward * 0.045 - up(0.025)];
            mesh.add_face(
                &petals.map(|petal| tip + petal),
                FLOWER_COLOR.glowing(0.25).with_surface(SurfaceType::Leaf),
            );
        }
    }
}

/// Adds a circle of arching fronds, no higher than the flowers in the grass.
pub(super) fn add_fern(mesh: &mut FlatMesh, position: Vec3, green: DrawColor, rng: &mut Rng) {
    let first_angle = rng.between(0.0, TAU);
    let size = rng.between(0.7, 1.15);
    for frond in 0..6 {
        let outward = heading(first_angle + frond as f32 * TAU / 6.0 + rng.plus_minus(0.3)) * size;
        // The point that is a share of the way along the frond's rib.
        let rib = |share: f32| position + outward * share * 0.75 + up(size * share * (1.05 - 0.85 * share));
        let color = green.mixed(FERN_COLOR, 0.45).varied(rng, 0.18).glowing(0.14);
        let mut add_leaflet = |level, [base, share, tip]: [f32; 3]| {
            let side = right_of(outward) * 0.17 * (1.1 - share) - up(0.02);
            let corners = [rib(share) - side, rib(tip), rib(share) + side, rib(base)];
            mesh.only_at(level..=level, |mesh| mesh.add_face(&corners, color));
        };
        for share in [0.25, 0.45, 0.65, 0.82] {
            add_leaflet(Fine, [share - 0.02, share, share + 0.24]);
        }
        add_leaflet(Medium, [0.2, 0.5, 1.05]);
    }
}

/// Adds three mushrooms, whose caps glow.
pub(super) fn add_mushrooms(mesh: &mut FlatMesh, position: Vec3, glow_color: DrawColor, rng: &mut Rng) {
    for _ in 0..3 {
        let base = position + heading(rng.between(0.0, TAU)) * rng.between(0.05, 0.3);
        let size = Vec3::repeat(rng.between(0.12, 0.3));
        let cap_color = MUSHROOM_COLOR.mixed(glow_color, rng.between(0.3, 0.8)).shaded(0.8).glowing(0.45);
        let stalk = lathe(3, &[(0.0, 0.16), (0.8, 0.1)]);
        let cap = lathe(6, &[(0.7, 0.62), (1.0, 0.42), (1.12, 0.0)]);
        mesh.only_at(Fine..=Fine, |mesh| {
            add_loft(mesh, &stalk, base, size, |_| MUSHROOM_COLOR);
            add_loft(mesh, &cap, base, size, |_| cap_color.varied(rng, 0.08));
        });
        mesh.only_at(Medium..=Medium, |mesh| {
            add_loft(mesh, &lathe(3, &[(0.0, 0.2), (1.0, 0.0)]), base, size, |_| MUSHROOM_COLOR);
            add_loft(mesh, &lathe(4, &[(0.7, 0.68), (1.2, 0.0)]), base, size, |_| cap_color);
        });
    }
}
