//! Random draws that several generators and furnishing passes share.

use ashroot_content::Side;
use ashroot_core::{math::Vec3, rng::Rng};

pub(super) fn random_side(rng: &mut Rng) -> Side {
    rng.pick(&Side::ALL).copied().unwrap_or_default()
}

/// A horizontal vector whose X and Z are each between `-range` and `range`.
pub(super) fn random_offset(rng: &mut Rng, range: f32) -> Vec3 {
    let x = rng.plus_minus(range);
    let z = rng.plus_minus(range);
    Vec3::new(x, 0.0, z)
}
