//! What a player has met and killed in one run, for the journal and the feats.

use crate::{event::Event, run::PlayerView};
use ashroot_core::ids::EnemyId;
use ashroot_level::loot::Offer;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Discoveries {
    /// Paths inside `data/` without their extensions, such as `enemies/wisp`.
    pub found: BTreeSet<String>,
    /// The ids of the kinds of enemy that have been killed.
    pub killed: BTreeSet<String>,
    /// The ids of those of which one appeared and died with no hit taken in between.
    pub killed_unhurt: BTreeSet<String>,
    /// For each enemy of the fight, its kind and the hits that the player had taken when it appeared.
    enemies_in_fight: BTreeMap<EnemyId, (String, u32)>,
}

impl Discoveries {
    /// Takes note of the tick that has just run. An unranked run discovers nothing.
    pub fn observe(&mut self, view: PlayerView) {
        if view.world().unranked {
            return;
        }
        let hits = view.player().run_stats.hits_taken;
        let mut find = |folder: &str, id: &str| {
            self.found.insert(format!("{folder}/{id}"));
        };
        for event in view.events() {
            if matches!(event, Event::TookOffer { .. }) {
                view.synergies().into_iter().for_each(|(id, _)| find("synergies", id));
            }
            match event {
                Event::EnteredRoom { room, .. } => {
                    find("realms", &view.floor().realm);
                    find("weapons", view.weapon_id());
                    for hazard in &view.floor().room(*room).hazards {
                        find("hazards", &hazard.kind);
                    }
                }
                Event::EnemyAppeared { id, .. } => {
                    let Some(enemy) = view.world().enemies.by_id(*id) else { continue };
                    find("enemies", &enemy.kind);
                    if let Some(elite) = &enemy.elite {
                        find("elites", elite);
                    }
                    self.enemies_in_fight.entry(*id).or_insert_with(|| (enemy.kind.clone(), hits));
                }
                Event::EnemyDied { id, .. } => {
                    let Some((kind, hits_before)) = self.enemies_in_fight.remove(id) else { continue };
                    if hits == hits_before {
                        self.killed_unhurt.insert(kind.clone());
                    }
                    self.killed.insert(kind);
                }
                Event::WindUp { pattern, .. } => find("patterns", pattern),
                Event::PickedUp { item, .. } | Event::TookOffer { offer: Offer::Item(item), .. }
                    if view.content().items.contains_key(item.name()) =>
                {
                    find("items", item.name())
                }
                Event::TookOffer { offer: Offer::Relic(id), .. } => find("relics", id),
                Event::TookOffer { offer: Offer::Weapon(weapon), .. } => find("weapons", &weapon.id),
                Event::TookOffer { offer: Offer::Companion(id), .. } => find("companions", id),
                _ => {}
            }
        }
    }
}
