//! Look-ups that need the tables of [`Content`].

use crate::{
    augment::Pool,
    presentation::{DialogueCondition, DialoguePool, Exchange},
    presentation::{FALLBACK_MOOD, Mood},
    rules::{HeatRank, ItemEffect, Realm},
    tables::Content,
};
use ashroot_core::{ids::Depth, rng::Rng};
use std::sync::LazyLock;

/// A boss of a realm, by its id and that of the scene of its room. A room that is carved from rock has no scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BossFight<'a> {
    pub boss: &'a str,
    pub arena: Option<&'a str>,
}

impl Content {
    /// Each boss that a realm can have, in its likeliest room. The realm's own `boss` comes first.
    pub fn boss_fights<'a>(&'a self, realm: &'a Realm) -> Vec<BossFight<'a>> {
        let mut fights = vec![BossFight { boss: &realm.boss, arena: None }];
        let Some(list) = self.room_lists.get(&realm.rooms) else { return fights };
        let mut entries: Vec<_> = list.boss.iter().filter(|entry| entry.weight > 0.0).collect();
        entries.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        for entry in entries {
            let Some(template) = self.rooms.get(&entry.name) else { continue };
            let named = template.named_bosses();
            for boss in if named.is_empty() { std::slice::from_ref(&realm.boss) } else { named } {
                match fights.iter_mut().find(|fight| fight.boss == boss) {
                    Some(fight) => drop(fight.arena.get_or_insert(&entry.name)),
                    None => fights.push(BossFight { boss, arena: Some(&entry.name) }),
                }
            }
        }
        fights
    }

    /// The index of the exchange that carries the plot for a hero: the first that can play for them.
    pub fn plot_index(&self, pool: &DialoguePool, hero_id: &str) -> Option<usize> {
        pool.exchanges.iter().position(|exchange| self.suits_hero(exchange, hero_id))
    }

    /// Whether no other hero speaks in an exchange, or is asked for by its conditions.
    pub fn suits_hero(&self, exchange: &Exchange, hero_id: &str) -> bool {
        let is_other_hero = |id: &String| id != hero_id && self.heroes.contains_key(id);
        let asks_for_other =
            |condition: &_| matches!(condition, DialogueCondition::Playing(id) if is_other_hero(id));
        !exchange.lines.iter().any(|line| is_other_hero(&line.by))
            && !exchange.when.iter().any(asks_for_other)
    }

    /// The ranks of Heat that a list of conditions stands for. Each time that one is named is its next rank.
    pub fn heat_ranks<'a>(&'a self, conditions: &'a [String]) -> impl Iterator<Item = &'a HeatRank> {
        self.heat.iter().flat_map(|(id, condition)| {
            condition.ranks.iter().take(conditions.iter().filter(|other| *other == id).count())
        })
    }

    pub fn heat_points(&self, conditions: &[String]) -> u32 {
        self.heat_ranks(conditions).map(|rank| rank.points).sum()
    }

    /// Whether some realm can have this enemy as its boss.
    pub fn is_boss(&self, enemy: &str) -> bool {
        self.realms.values().flat_map(|realm| self.boss_fights(realm)).any(|fight| fight.boss == enemy)
    }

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
