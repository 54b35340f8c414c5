//! A player's companion. It follows them, throws things at enemies, and heals. Nothing hurts it.

use ashroot_content::CompanionDef;
use ashroot_core::{math::Vec3, time::Ticks};
use ashroot_level::space::{Body, Cylinder, Route};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Companion {
    /// The id of its file in `companions/`.
    pub kind: String,
    pub body: Body,
    pub yaw: f32,
    /// Where it has chosen to sit while its player stands still.
    pub rest_spot: Option<Vec3>,
    pub(crate) throw_cooldown: Ticks,
    pub(crate) heal_cooldown: Ticks,
    /// For how long its player has stood still.
    pub(crate) player_still_for: Ticks,
    pub(crate) route: Route,
    pub(crate) replan_timer: Ticks,
}

impl Companion {
    pub(crate) const SHAPE: Cylinder = Cylinder { radius: 0.25, height: 0.6 };

    pub(crate) fn new(kind: &str, definition: &CompanionDef, feet: Vec3) -> Self {
        Self {
            kind: kind.to_owned(),
            body: Body::new(Self::SHAPE, feet),
            yaw: 0.0,
            rest_spot: None,
            throw_cooldown: Ticks(0),
            heal_cooldown: Ticks::from_seconds(definition.heal_interval),
            player_still_for: Ticks(0),
            route: Route::default(),
            replan_timer: Ticks(0),
        }
    }
}
