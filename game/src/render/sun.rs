//! Where the sun stands. The sky, the light and the materials all follow it.

use ashroot_content::Look;
use ashroot_core::math::{Vec3, direction};

/// The sun stands to the left of Yggdrasil, the great tree that the sky shows due north.
const SUN_YAW: f32 = -2.05;

/// The direction towards the sun.
pub(crate) fn sun_direction(look: &Look) -> Vec3 {
    direction(SUN_YAW, look.sun_height.to_radians())
}
