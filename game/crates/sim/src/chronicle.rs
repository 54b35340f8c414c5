//! What the player has met and done in one run.

use crate::{
    enemy::EnemyId,
    loot::Offer,
    run::{Event, Run},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// It is kept beside a run, and no rule reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Discoveries {
    /// Paths inside `data/` without their endings, such as `enemies/wisp`.
    pub found: BTreeSet<String>,
    /// The kinds of enemy that have been killed, and those of which one came and fell with no hit taken between.
    pub killed: BTreeSet<String>,
    pub killed_unhurt: BTreeSet<String>,
    /// The kind of each enemy of the fight, and the hits that the player had taken when it came.
    foes: BTreeMap<EnemyId, (String, u32)>,
}

impl Discoveries {
    /// Takes note of the tick that has just run. An unranked run finds nothing.
    pub fn observe(&mut self, run: &Run) {
        let state = run.world();
        if state.unranked {
            return;
        }
        let mut find = |folder: &str, stem: &str| self.found.extend([format!("{folder}/{stem}")]);
        for event in run.events() {
            match event {
                Event::EnteredRoom { room } => {
                    find("realms", &run.floor().realm);
                    find("weapons", run.weapon_id());
                    run.floor().room(*room).hazards.iter().for_each(|hazard| find("hazards", &hazard.kind));
                }
                Event::EnemyAppeared { id, .. } => {
                    let Some(enemy) = state.enemies.iter().find(|enemy| enemy.id == *id) else { continue };
                    find("enemies", &enemy.kind);
                    enemy.elite.iter().for_each(|elite| find("elites", elite));
                    self.foes.entry(*id).or_insert_with(|| (enemy.kind.clone(), state.stats.hits));
                }
                Event::EnemyDied { id, .. } => {
                    let Some((kind, hits)) = self.foes.remove(id) else { continue };
                    self.killed_unhurt.extend((hits == state.stats.hits).then(|| kind.clone()));
                    self.killed.insert(kind);
                }
                Event::WindUp { pattern, .. } => find("patterns", pattern),
                Event::PickedUp { item, .. } | Event::TookOffer { offer: Offer::Item(item), .. }
                    if run.content().items.contains_key(item.name()) =>
                {
                    find("items", item.name())
                }
                Event::TookOffer { offer: Offer::Relic(name), .. } => find("relics", name),
                Event::TookOffer { offer: Offer::Weapon(name), .. } => find("weapons", name),
                Event::TookOffer { offer: Offer::Companion(name), .. } => find("companions", name),
                _ => {}
            }
        }
    }
}
