//! The mesh of a giant root or bough, which is built on the very cross-sections that its solids have.

use super::{
    color::{DrawColor, SurfaceType},
    flat_mesh::FlatMesh,
    palette::Palette,
    trees::{TreeDetail, add_skeleton},
};
use ashroot_content::TreeStyle;
use ashroot_core::math::{Vec3, up};
use ashroot_level::trees::Bough;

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
    for twig in bough.twigs(style) {
        add_skeleton(mesh, style, &twig, TreeDetail::Near, &mut rng);
    }
}
