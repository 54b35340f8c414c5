//! Items that lie on the ground, and the bombs that the player has lit.

use super::{
    colors::{AMBER_COLOR, LOOT_GLOW_COLOR, LOOT_SHADOW_COLOR},
    instance_pool::InstancePool,
    mesh_cache::MeshCache,
    prefab_instance::SMALL_OBJECT_DRAW_DISTANCE,
    shared_effects::{draw_blast_ring, draw_fountain},
};
use crate::{
    assets::AssetLibrary,
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
};
use ashroot_content::Content;
use ashroot_core::math::{Vec3, distance_xz, up};
use ashroot_level::loot::Item;
use ashroot_sim::{run::Run, world::Pickup};

/// There may be a lot of amber, so beyond this many metres it is only a glow, with no model.
const AMBER_MODEL_DISTANCE: f32 = 12.0;
/// How long a lit bomb takes to fly from the player to where it lies.
const BOMB_FLIGHT_SECONDS: f32 = 0.4;

pub(super) struct PickupViews {
    time: f32,
}

impl PickupViews {
    pub fn new(library: &AssetLibrary, meshes: &mut MeshCache, content: &Content) -> Self {
        for definition in content.items.values() {
            meshes.load(library, &definition.prefab);
        }
        for prefab in ["key", "rune", "amber"] {
            meshes.load(library, prefab);
        }
        Self { time: 0.0 }
    }

    pub fn update(
        &mut self,
        loot_models: &mut InstancePool,
        run: &Run,
        dt: f32,
        camera_position: Vec3,
        billboards: &mut Vec<Billboard>,
    ) {
        self.time += dt;
        let hover_height = 0.8 + 0.08 * (self.time * 2.5).sin();
        for pickup in &run.world().loot.pickups {
            let distance = distance_xz(pickup.position, camera_position);
            if distance >= SMALL_OBJECT_DRAW_DISTANCE {
                continue;
            }
            let flight_progress = 1.0 - pickup.air_timer.seconds() / Pickup::FLIGHT_TIME.seconds();
            let position = point_on_arc(pickup.from, pickup.position + up(hover_height), flight_progress);
            let has_model = !matches!(pickup.item, Item::Amber(_)) || distance < AMBER_MODEL_DISTANCE;
            if has_model && let Some(prefab) = item_prefab(&pickup.item, run.content()) {
                loot_models.request(prefab, position, 1.0);
            }
            billboards.push(Billboard::new(
                BillboardKind::FlatDisc,
                pickup.position + up(0.05),
                0.3,
                LOOT_SHADOW_COLOR,
                0.35,
            ));
            match pickup.item {
                Item::Amber(_) => {
                    billboards.push(Billboard::new(BillboardKind::Glow, position, 0.25, AMBER_COLOR, 0.7))
                }
                Item::Key => draw_fountain(pickup.position, 0.9, AMBER_COLOR, self.time, billboards),
                Item::Rune => draw_fountain(pickup.position, 0.9, LOOT_GLOW_COLOR, self.time, billboards),
                Item::Kind(_) => {}
            }
        }
    }
}

/// Shows each lit bomb, and the ring that its blast will fill.
pub(super) fn draw_lit_bombs(
    loot_models: &mut InstancePool,
    run: &Run,
    threat_color: DrawColor,
    billboards: &mut Vec<Billboard>,
) {
    for bomb in &run.world().projectiles.bombs {
        let seconds_lit = bomb.full_fuse.since(bomb.fuse).seconds();
        if let Some(definition) = run.content().items.get(&bomb.item) {
            let flight_progress = (seconds_lit / BOMB_FLIGHT_SECONDS).min(1.0);
            let position = point_on_arc(bomb.from, bomb.position + up(0.3), flight_progress);
            loot_models.request(&definition.prefab, position, 1.0);
        }
        draw_blast_ring(
            bomb.position,
            bomb.radius,
            seconds_lit / bomb.full_fuse.seconds(),
            threat_color,
            billboards,
        );
    }
}

/// Returns `None` for an item whose content file is gone.
pub(super) fn item_prefab<'a>(item: &'a Item, content: &'a Content) -> Option<&'a str> {
    match item {
        Item::Kind(id) => content.items.get(id).map(|definition| definition.prefab.as_str()),
        Item::Key | Item::Rune | Item::Amber(_) => Some(item.name()),
    }
}

/// A point on a throw that is one metre high. `progress` runs from 0 to 1.
fn point_on_arc(from: Vec3, to: Vec3, progress: f32) -> Vec3 {
    from.lerp(&to, progress) + up(progress * (1.0 - progress) * 4.0)
}
