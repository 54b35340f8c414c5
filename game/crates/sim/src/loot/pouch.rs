//! What the player carries.

use super::Item;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Keys and runes are left behind with their floor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory {
    pub keys: u32,
    pub runes: u32,
    pub amber: u32,
    /// The inventory: how many of each item that waits to be used. No count is 0.
    pub items: BTreeMap<String, u32>,
    /// The item that would be used.
    pub selected: Option<String>,
}

impl Inventory {
    pub fn count(&self, item: &str) -> u32 {
        self.items.get(item).copied().unwrap_or_default()
    }

    pub(crate) fn add(&mut self, item: &str) {
        *self.items.entry(item.to_owned()).or_default() += 1;
        self.selected.get_or_insert_with(|| item.to_owned());
    }

    pub(crate) fn select_next(&mut self) {
        let later = self.items.keys().find(|name| Some(*name) > self.selected.as_ref());
        self.selected = later.or(self.items.keys().next()).cloned();
    }

    /// Takes out one of the selected item.
    pub(crate) fn take(&mut self) -> Option<String> {
        let name = self.selected.clone()?;
        *self.items.get_mut(&name)? -= 1;
        if self.count(&name) == 0 {
            self.items.remove(&name);
            self.select_next();
        }
        Some(name)
    }

    /// Takes out everything but the amber.
    pub(crate) fn empty(&mut self) -> Vec<Item> {
        let Self { keys, runes, amber, items, .. } = std::mem::take(self);
        self.amber = amber;
        let counts = items.into_iter().map(|(name, count)| (Item::Kind(name), count));
        let counts = counts.chain([(Item::Key, keys), (Item::Rune, runes)]);
        counts.flat_map(|(item, count)| std::iter::repeat_n(item, count as usize)).collect()
    }
}
