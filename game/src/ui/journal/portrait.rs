//! Pictures of models, painted without the renderer: flat facets need only a depth buffer.

use crate::{
    mesh::{Facets, Palette, Tint},
    ui::{Icons, Scene, canvas::texture},
};
use ashroot_sim::{
    content::Look,
    loot::Offer,
    math::{Vec3, normalize_or_zero},
};
use fyrox::{
    core::algebra::{Rotation3, Vector4},
    resource::texture::TextureResource,
};

/// Pixels across. Each is the mean of four samples.
const SIDE: usize = 320;

#[derive(Clone, PartialEq)]
pub(super) enum Sitter {
    /// The stem of a prefab.
    Model(String),
    /// An augment or a relic, which has an icon.
    Ware(Offer),
}

#[derive(Default)]
pub(super) struct Portraits(Vec<(Sitter, Option<TextureResource>)>);

impl Portraits {
    pub fn of(&mut self, sitter: &Sitter, scene: &Scene) -> Option<TextureResource> {
        if let Some((_, picture)) = self.0.iter().find(|(known, _)| known == sitter) {
            return picture.clone();
        }
        let picture = match sitter {
            Sitter::Ware(ware) => Icons::default().of_ware(ware, scene.run.content()),
            Sitter::Model(name) => {
                Some(paint(&scene.library.prefab(name).whole(&Palette::of(&Look::default()))))
            }
        };
        self.0.push((sitter.clone(), picture.clone()));
        picture
    }
}

fn paint(model: &Facets) -> TextureResource {
    let bounds = |points: &mut dyn Iterator<Item = Vec3>| {
        points.fold((Vec3::repeat(f32::MAX), Vec3::repeat(f32::MIN)), |(min, max), it| {
            (min.inf(&it), max.sup(&it))
        })
    };
    let (min, max) = bounds(&mut model.triangles().flat_map(|it| it.0));
    // What is long, as a gun or a wolf is, shows its side.
    let yaw = if max.z - min.z > 1.3 * (max.x - min.x) { -1.05 } else { -0.45 };
    let turn = Rotation3::new(Vec3::x() * 0.22) * Rotation3::new(Vec3::y() * yaw);
    let (min, max) = bounds(&mut model.triangles().flat_map(|it| it.0).map(|point| turn * point));
    let samples = 2 * SIDE;
    let scale = samples as f32 * 0.94 / (max - min).xy().max().max(1e-3);
    let place = |point: Vec3| {
        ((turn * point - (min + max) / 2.0) * scale)
            .component_mul(&Vec3::new(1.0, -1.0, 1.0))
            .add_scalar(SIDE as f32)
    };
    let mut seen = vec![(f32::MIN, Vector4::zeros()); samples * samples];
    for (corners, tint) in model.triangles() {
        let [a, b, c] = corners.map(place);
        let normal = (b - a).cross(&(c - a));
        let lit = normalize_or_zero(normal * normal.z.signum()).dot(&normalize_or_zero(Vec3::new(-0.5, -0.7, 0.6))).max(0.0);
        let color = (tint.rgb * (0.6 + 0.75 * lit).max(0.6 + 0.6 * tint.glow)).push(1.0);
        let span = |axis: usize| {
            a.inf(&b).inf(&c)[axis] as usize..(a.sup(&b).sup(&c)[axis] as usize + 1).min(samples)
        };
        for (x, y) in span(1).flat_map(|y| span(0).map(move |x| (x, y))) {
            let (across, down) = (x as f32 + 0.5, y as f32 + 0.5);
            let [u, v, w] = [(b, c), (c, a), (a, b)]
                .map(|(p, q)| ((q.x - p.x) * (down - p.y) - (q.y - p.y) * (across - p.x)) / normal.z);
            let (depth, sample) = (u * a.z + v * b.z + w * c.z, &mut seen[y * samples + x]);
            if u >= 0.0 && v >= 0.0 && w >= 0.0 && depth > sample.0 {
                *sample = (depth, color);
            }
        }
    }
    let pixel = |index: usize| {
        let first = index / SIDE * 2 * samples + index % SIDE * 2;
        let sum: Vector4<f32> = [0, 1, samples, samples + 1].iter().map(|step| seen[first + step].1).sum();
        Tint::of(sum.xyz() / sum.w.max(1.0)).glowing(sum.w / 4.0).bytes()
    };
    texture(SIDE as u32, SIDE as u32, (0..SIDE * SIDE).flat_map(pixel).collect())
}
