//! The enemy or the hero whose body a prefab is.

use crate::store::{ContentStore, disk_path, new_enemy_text};
use ashroot_content::Content;
use ashroot_level::space::Cylinder;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;

pub struct Body {
    /// The file of the enemy or the hero.
    pub file: String,
    pub hitbox: Cylinder,
}

impl Body {
    /// Of several enemies, the one with the prefab's own id counts.
    pub fn of_prefab(content: &Content, prefab: &str) -> Option<Self> {
        let enemies = content.enemies.iter().filter(|(_, enemy)| enemy.prefab == prefab);
        if let Some((id, enemy)) = enemies.min_by_key(|(id, _)| *id != prefab) {
            return Some(Self {
                file: format!("enemies/{id}.ron"),
                hitbox: Cylinder { radius: enemy.radius, height: enemy.height },
            });
        }
        let (id, _) = content.heroes.iter().find(|(_, hero)| hero.prefab == prefab)?;
        Some(Self { file: format!("heroes/{id}.ron"), hitbox: Cylinder::PLAYER })
    }

    pub fn is_enemy(&self) -> bool {
        self.file.starts_with("enemies/")
    }
}

/// Creates an enemy with the prefab's id and the size of its model, and returns its file.
pub fn create_enemy(
    store: &ContentStore,
    prefab: &str,
    bounds: Option<AxisAlignedBoundingBox>,
) -> Result<String, String> {
    let file = format!("enemies/{prefab}.ron");
    if disk_path(&file).exists() {
        return Err(format!("{file} exists already. Choose this prefab in its Prefab field."));
    }
    let size = bounds.map_or([1.2, 1.4, 1.2].into(), |bounds| bounds.max - bounds.min);
    let hitbox =
        Cylinder { radius: ((size.x + size.z) / 4.0).clamp(0.3, 2.5), height: size.y.clamp(0.8, 10.0) };
    store.create(&file, new_enemy_text(&store.known_ids, prefab, prefab, hitbox).as_bytes()).map(|()| file)
}
