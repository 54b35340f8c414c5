//! The yards in which an attack is dodged from above and from below.

use super::result::StartPosition;
use ashroot_content::RoomTemplate;
use ashroot_core::{geometry::Solid, math::Vec3};

/// The height of a terrace, in metres. It is that of a gallery that can be walked under.
pub(super) const HEIGHT: f32 = 3.2;
const RAMP_LENGTH: f32 = 7.0;
const RAMP_WIDTH: f32 = 3.0;

/// The yard with a terrace across one end: the player's end for a start `Above`, and else the enemy's. The one who
/// stands on it is near its edge, so that the two see each other. A ramp leads up along one wall.
pub(super) fn terraced_yard(yard: &RoomTemplate, start: StartPosition) -> RoomTemplate {
    let (edge, back) = if start == StartPosition::Above { (7.0, 15.0) } else { (-2.0, -15.0_f32) };
    let foot = edge - back.signum() * RAMP_LENGTH;
    let ramp = [15.0 - RAMP_WIDTH, 15.0]
        .map(|x| [(foot, 0.0), (edge, 0.0), (edge, HEIGHT)].map(|(z, y)| Vec3::new(x, y, z)));

    let mut yard = yard.clone();
    yard.solids.push(Solid::block(Vec3::new(-15.0, 0.0, edge), Vec3::new(15.0, HEIGHT, back)));
    yard.solids.extend(Solid::hull(ramp.as_flattened(), |corner| corner));
    yard
}
