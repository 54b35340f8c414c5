//! The models of what a player has set down or thrown: a wall, a decoy, a sword or a weapon that comes back.

use super::{
    colors::SHOT_COLOR,
    frame_info::FrameInfo,
    instance_pool::InstancePool,
    mesh_cache::{MeshCache, WITHOUT_HAND_SUFFIX},
};
use crate::{
    assets::AssetLibrary,
    render::{Billboard, BillboardKind},
};
use ashroot_core::{math::up, time::DT};
use ashroot_sim::{event::EnemyDamageSource, run::PlayerView, world::Leg};

/// Radians a second.
const SPIN_SPEED: f32 = 22.0;
/// A wall or a decoy shrinks away in this many seconds.
const FADE_SECONDS: f32 = 0.25;
/// A decoy is hidden within this many metres of the camera, and a thrown model is smaller.
const NEAR_DISTANCE: f32 = 1.3;

/// Builds the meshes now, so that the first use has no hitch.
pub(super) fn preload(library: &AssetLibrary, meshes: &mut MeshCache, view: PlayerView) {
    for prefab in &view.hero().shield.prefabs {
        meshes.load(library, prefab);
    }
}

pub(super) fn request(
    models: &mut InstancePool,
    view: PlayerView,
    frame: FrameInfo,
    billboards: &mut Vec<Billboard>,
) {
    let player = view.player();
    if let Some(shield) = player.placed_shield {
        let scale = (player.shield_timer.seconds() / FADE_SECONDS).clamp(0.01, 1.0);
        if shield.is_decoy {
            billboards.push(Billboard::new(
                BillboardKind::FlatRing,
                shield.feet + up(0.1),
                scale,
                SHOT_COLOR,
                0.8,
            ));
        }
        let hides_view = shield.is_decoy && (shield.feet - player.body.feet).norm() < NEAR_DISTANCE;
        for prefab in view.hero().shield.prefabs.iter().filter(|_| !hides_view) {
            models.request_turned(prefab, shield.feet, scale, shield.yaw);
        }
    }
    for shot in view.world().projectiles.shots.iter().filter(|shot| shot.flight.leg != Leg::OneWay) {
        let prefab = if shot.source == EnemyDamageSource::Sword {
            &view.hero().sword.prefab
        } else {
            &view.weapon().prefab
        };
        let position = shot.position - shot.velocity * DT * (1.0 - frame.tick_fraction);
        let scale = ((position - player.eye()).norm() / NEAR_DISTANCE - 1.0).clamp(0.01, 1.5);
        models.request_turned(
            format!("{prefab}{WITHOUT_HAND_SUFFIX}"),
            position,
            scale,
            frame.run_seconds(view.run()) * SPIN_SPEED,
        );
    }
}
