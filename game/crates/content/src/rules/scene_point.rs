//! A point in a scene, as a designer writes it.

use crate::prelude::*;
use ashroot_core::math::Vec3;

/// A point in the coordinates that the editor shows for a scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6b66bba2-d39b-4cd9-a4fb-ccc4c5a69369")]
#[serde(deny_unknown_fields, default)]
pub struct ScenePoint {
    /// The metres along X.
    #[reflect(min_value = -48.0, max_value = 48.0)]
    pub x: f32,
    /// The metres upwards.
    #[reflect(min_value = -48.0, max_value = 48.0)]
    pub y: f32,
    /// The metres along Z.
    #[reflect(min_value = -48.0, max_value = 48.0)]
    pub z: f32,
}

impl From<ScenePoint> for Vec3 {
    fn from(ScenePoint { x, y, z }: ScenePoint) -> Self {
        Self::new(x, y, z)
    }
}
