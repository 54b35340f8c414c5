//! Gives bark and leaves to the tree skeletons that the rules grow.

use super::{
    color::{DrawColor, SurfaceType},
    detail::Detail::{Coarse, Distant, Fine, Medium},
    flat_mesh::FlatMesh,
    form::Form,
    primitives::{add_loft, form_rings, lathe},
};
use ashroot_content::{Foliage, TreeStyle};
use ashroot_core::{
    math::{Vec3, heading, horizontal, normalize_or_zero, right_of, up},
    rng::Rng,
    seed::Seed,
};
use ashroot_level::trees::{self, BarkMesh, LeafCluster, Skeleton};
use std::f32::consts::TAU;

/// Hanging strands end above head height, so that they hide no bullet.
const MIN_STRAND_HEIGHT: f32 = 3.2;

/// How closely a tree will be seen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TreeDetail {
    Near,
    /// For trees beyond the walls, which have no twigs and fewer leaves.
    Far,
}

/// Adds the tree that grows from a seed, with its foot at the mesh's current origin.
pub(crate) fn add_tree(mesh: &mut FlatMesh, style: &TreeStyle, seed: Seed, detail: TreeDetail) {
    // Validation grows samples of each style. A rare seed that still outgrows the limit gets fewer generations.
    let mut smaller = style.clone();
    let grow = |generations| {
        smaller.generations = generations;
        trees::grow(&smaller, seed).ok()
    };
    let Some(skeleton) = (0..=style.generations).rev().find_map(grow) else { return };
    add_skeleton(mesh, style, &skeleton, detail, &mut seed.derive("looks", 0).rng());
}

pub(super) fn add_skeleton(
    mesh: &mut FlatMesh,
    style: &TreeStyle,
    skeleton: &Skeleton,
    detail: TreeDetail,
    rng: &mut Rng,
) {
    let min_girth = match detail {
        TreeDetail::Near => 0.0,
        TreeDetail::Far => style.girth.tip * 2.5,
    };
    let add_branches = |mesh: &mut FlatMesh, min_girth, rng: &mut Rng| {
        add_bark(mesh, &BarkMesh::build(skeleton, min_girth), style.bark.into(), rng)
    };
    for level in [Medium, Coarse, Distant] {
        mesh.only_at(level..=level, |mesh| {
            add_branches(mesh, min_girth.max(level.error_metres() / 2.0), &mut rng.clone())
        });
    }
    mesh.only_at(Fine..=Fine, |mesh| add_branches(mesh, min_girth, rng));
    let tree_lightness = rng.plus_minus(0.2);
    for cluster in &skeleton.leaf_clusters {
        let lightness = rng.between(0.1, 0.9) + tree_lightness;
        let color = DrawColor::from(style.leaves.dark).mixed(style.leaves.light.into(), lightness);
        let mut leaves =
            LeafBuilder { mesh, rng, cluster, color: color.with_surface(SurfaceType::Leaf), detail };
        match style.leaves.foliage {
            Foliage::Clump => leaves.add_clump(),
            Foliage::Spray => leaves.add_spray(),
            Foliage::Needles => leaves.add_needles(),
            Foliage::Strands => leaves.add_strands(),
        }
    }
}

fn add_bark(mesh: &mut FlatMesh, bark: &BarkMesh, color: DrawColor, rng: &mut Rng) {
    for quad in bark.triangles.chunks(2) {
        let brightness = 1.0 + rng.plus_minus(0.09);
        for triangle in quad {
            let corners = triangle.map(|index| bark.vertices[index as usize]);
            // Bark is darker near the ground.
            let height_brightness = (0.8 + corners[0].y * 0.1).min(1.0);
            mesh.add_face(
                &corners,
                color.with_surface(SurfaceType::Bark).shaded(brightness * height_brightness),
            );
        }
    }
}

/// Adds the foliage at the end of one branch.
struct LeafBuilder<'a> {
    mesh: &'a mut FlatMesh,
    rng: &'a mut Rng,
    cluster: &'a LeafCluster,
    color: DrawColor,
    detail: TreeDetail,
}

impl LeafBuilder<'_> {
    fn add_clump(&mut self) {
        if self.detail == TreeDetail::Near {
            self.scatter_leaves(9, 0.62, 0.36);
        }
        let mut rings = lathe(5, &[(-0.38, 0.3), (0.0, 0.6), (0.42, 0.3)]);
        for point in rings.iter_mut().flatten() {
            *point += Vec3::from_fn(|_, _| self.rng.plus_minus(0.12));
        }
        // Leaves let some light through, so their undersides are never black.
        let shaded = |color: DrawColor, outward: Vec3| color.glowing(0.1 - outward.y * 0.1);
        let (center, size) = (self.cluster.position, Vec3::repeat(self.cluster.size));
        self.mesh.only_at(Fine..=Medium, |mesh| {
            add_loft(mesh, &rings, center, size, |outward| {
                shaded(self.color.varied(self.rng, 0.07), outward)
            });
        });
        let triangle = lathe(3, &[(0.0, 0.75)]);
        for (level, widest) in [(Coarse, &rings[1]), (Distant, &triangle[0])] {
            self.mesh.only_at(level..=level, |mesh| {
                for (side, apex) in (0..widest.len()).flat_map(|side| [(side, up(0.55)), (side, up(-0.5))]) {
                    let corners = [widest[side], widest[(side + 1) % widest.len()], apex];
                    mesh.add_face(&corners.map(|corner| center + corner * size.x), shaded(self.color, apex));
                }
            });
        }
    }

    fn add_spray(&mut self) {
        match self.detail {
            TreeDetail::Near => self.scatter_leaves(22, 0.6, 0.34),
            TreeDetail::Far => self.scatter_leaves(9, 0.4, 0.7),
        }
    }

    /// Adds a drooping fan of three boughs, or a cone if the branch points up.
    fn add_needles(&mut self) {
        let position = self.cluster.position;
        let size = self.cluster.size;
        let outward = normalize_or_zero(horizontal(self.cluster.heading));
        if outward == Vec3::zeros() || self.cluster.heading.y > 0.9 {
            let cone = form_rings(Form::Spike, 0);
            let cone_size = Vec3::new(0.6, 1.5, 0.6) * size;
            add_loft(self.mesh, &cone, position, cone_size, |_| self.color.varied(self.rng, 0.08));
            return;
        }
        for sideways in [-0.75_f32, 0.0, 0.75] {
            let direction =
                normalize_or_zero(outward + right_of(outward) * sideways + up(-0.25 - sideways.abs() * 0.35));
            let to_tip = direction * size * (1.2 - sideways.abs() * 0.3);
            self.add_leaf(position - direction * size * 0.3, to_tip, 0.26, 0.1);
        }
    }

    /// Adds chains of narrow leaves that hang down, as on a willow.
    fn add_strands(&mut self) {
        let position = self.cluster.position;
        let size = self.cluster.size;
        let lowest = (position.y - size * 1.6).max(MIN_STRAND_HEIGHT);
        let count = if self.detail == TreeDetail::Near { 4 } else { 2 };
        for _ in 0..count {
            let mut base =
                position + Vec3::new(self.rng.plus_minus(0.25), 0.1, self.rng.plus_minus(0.25)) * size;
            while base.y > lowest {
                let to_tip = Vec3::new(self.rng.plus_minus(0.07), -0.7, self.rng.plus_minus(0.07));
                self.add_leaf(base, to_tip, 0.17, 0.14);
                base += to_tip * 0.75;
            }
        }
    }

    /// Adds single leaves all round the cluster. `spread` and `length` are shares of the cluster's size.
    fn scatter_leaves(&mut self, count: u32, spread: f32, length: f32) {
        let size = self.cluster.size;
        for _ in 0..count {
            let outward = normalize_or_zero(Vec3::new(
                self.rng.plus_minus(1.0),
                self.rng.plus_minus(0.7),
                self.rng.plus_minus(1.0),
            ));
            let base = self.cluster.position + outward * size * spread * self.rng.between(0.5, 1.0);
            let to_tip = normalize_or_zero(outward + up(self.rng.between(-0.7, 0.3))) * size * length;
            self.add_leaf(base, to_tip, 0.33, 0.16);
        }
    }

    /// Adds a diamond that is folded a little along its rib. `half_width` is a share of its length.
    fn add_leaf(&mut self, base: Vec3, to_tip: Vec3, half_width: f32, color_variation: f32) {
        let color = self.color.varied(self.rng, color_variation).glowing(0.16);
        let tilted_up = up(1.0) + heading(self.rng.between(0.0, TAU)) * 0.5;
        let side = normalize_or_zero(to_tip.cross(&tilted_up)) * to_tip.norm() * half_width;
        let middle = base + to_tip * 0.45 - up(side.norm() * 0.35);
        self.mesh.add_leaf([base, middle + side, base + to_tip, middle - side], color);
    }
}
