//! Look-ups that need the tables of [`Content`].

use crate::{
    augment::Pool,
    presentation::{FALLBACK_MOOD, Mood},
    rules::ItemEffect,
    tables::Content,
};
use ashroot_core::{ids::Depth, rng::Rng};
use std::sync::LazyLock;

impl Content {
    /// The mood of the realm with this id.
    pub fn mood(&self, realm: &str) -> &Mood {
        static BLANK: LazyLock<Mood> = LazyLock::new(Mood::default);
        self.moods.get(realm).or(self.moods.get(FALLBACK_MOOD)).unwrap_or(&BLANK)
    }

    /// The id of the first mode that has a realm, and the realm's depth in it. `preferred_mode` is tried first.
    pub fn home_realm(&self, realm: &str, preferred_mode: &str) -> Option<(&str, Depth)> {
        let mut modes = self.modes.get_key_value(preferred_mode).into_iter().chain(&self.modes);
        modes.find_map(|(id, mode)| {
            let depth = mode.floors.iter().position(|floor| floor == realm)?;
            Some((id.as_str(), Depth(depth as u32)))
        })
    }

    /// Whether weapons roll their affixes from the pool with this id, and no realm its augments.
    pub fn is_affix_pool(&self, id: &str) -> bool {
        self.weapons.values().flat_map(|weapon| &weapon.affix_pools).any(|pool| pool == id)
            && self.realms.values().all(|realm| realm.treasure_pool != id && realm.boss_pool != id)
    }

    /// Puts one pool in the place of all that are not affix pools.
    pub fn replace_augment_pools(&mut self, pool: &Pool) {
        let replaced: Vec<String> = self.pools.keys().filter(|id| !self.is_affix_pool(id)).cloned().collect();
        self.pools.extend(replaced.into_iter().map(|id| (id, pool.clone())));
    }

    /// The id of the item that floors supply for opening pots and cracked walls. It is the first that is a bomb.
    pub fn bomb_item_id(&self) -> Option<&str> {
        let bomb = self.items.iter().find(|(_, item)| matches!(item.effect, ItemEffect::Bomb { .. }));
        bomb.map(|(id, _)| id.as_str())
    }

    /// The id of a random item, drawn by `chest_weight` or by `weight`.
    pub fn draw_item(&self, is_from_chest: bool, rng: &mut Rng) -> Option<&str> {
        rng.weighted_id(&self.items, |_, item| if is_from_chest { item.chest_weight } else { item.weight })
    }
}
