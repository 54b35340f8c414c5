//! What a player carries.

use ashroot_level::loot::Item;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, iter::repeat_n};

/// Keys and runes are lost on leaving their floor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory {
    pub keys: u32,
    pub runes: u32,
    pub amber: u32,
    /// How many of each usable item there are, by id. No count is 0.
    pub items: BTreeMap<String, u32>,
    /// The id of the item that the use button would use.
    pub selected: Option<String>,
}

impl Inventory {
    pub fn count(&self, item: &str) -> u32 {
        self.items.get(item).copied().unwrap_or_default()
    }

    pub(super) fn is_consistent(&self) -> bool {
        self.items.values().all(|&count| count > 0)
    }

    pub(crate) fn add(&mut self, item: &str) {
        *self.items.entry(item.to_owned()).or_default() += 1;
        self.selected.get_or_insert_with(|| item.to_owned());
    }

    pub(crate) fn select_next(&mut self) {
        let later = self.items.keys().find(|id| Some(*id) > self.selected.as_ref());
        self.selected = later.or(self.items.keys().next()).cloned();
    }

    /// Takes out one of the selected item, and returns its id.
    pub(crate) fn take_selected(&mut self) -> Option<String> {
        let id = self.selected.clone()?;
        *self.items.get_mut(&id)? -= 1;
        if self.count(&id) == 0 {
            self.items.remove(&id);
            self.select_next();
        }
        Some(id)
    }

    /// Takes out everything but the amber.
    pub(crate) fn take_all(&mut self) -> Vec<Item> {
        let Self { keys, runes, amber, items, .. } = std::mem::take(self);
        self.amber = amber;
        let counts = items.into_iter().map(|(id, count)| (Item::Kind(id), count));
        let counts = counts.chain([(Item::Key, keys), (Item::Rune, runes)]);
        counts.flat_map(|(item, count)| repeat_n(item, count as usize)).collect()
    }
}
