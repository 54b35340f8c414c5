//! Which files of content a run has put to use.

use ashroot_sim::{event::{DamageSource, Event}, run::Run};
use ashroot_content::Content;
use ashroot_level::loot::Offer;
use std::collections::BTreeSet;

/// Paths inside `data/`, without their endings.
///
/// A weapon or a type of shot counts once it is fired, an item once it acts, a pattern once it is wound up,
/// a companion once it hits, and a relic once it is taken or, if it has reactions, once it reacts.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Usage(BTreeSet<String>);

impl Usage {
    /// Takes note of the tick that has just run.
    pub fn observe(&mut self, run: &Run) {
        let (state, content) = (run.world(), run.content());
        let mut note = |folder: &str, stem: &str| self.0.extend([format!("{folder}/{stem}")]);
        for event in run.events() {
            match event {
                Event::Fired { .. } => {
                    note("weapons", run.weapon_id());
                    state
                        .shots
                        .last()
                        .iter()
                        .flat_map(|shot| &shot.shot_type)
                        .for_each(|name| note("shot_types", name));
                }
                Event::UsedItem { item } => note("items", item),
                Event::RelicTriggered { relic } => note("relics", relic),
                Event::TookOffer { offer: Offer::Relic(name), .. } if content.relics[name].reactions.is_empty() => {
                    note("relics", name)
                }
                Event::WindUp { pattern, .. } => note("patterns", pattern),
                Event::EnemyHurt { source: DamageSource::Companion, .. } => {
                    state.companion.iter().for_each(|it| note("companions", &it.kind))
                }
                Event::EnemyAppeared { id, .. } | Event::PhaseChanged { id, .. } => {
                    let Some(enemy) = state.enemies.iter().find(|enemy| enemy.id == *id) else { continue };
                    note("enemies", &enemy.kind);
                    note("behaviors", &content.enemies[&enemy.kind].phases[enemy.phase].behavior);
                    for elite in enemy.elite.iter() {
                        note("elites", elite);
                        content.elites[elite].behaviors.iter().for_each(|tree| note("behaviors", tree));
                    }
                }
                Event::EnteredRoom { room } => {
                    let room = run.floor().room(*room);
                    note("realms", &run.floor().realm);
                    room.scene.iter().for_each(|scene| note("rooms", scene));
                    room.hazards.iter().for_each(|hazard| note("hazards", &hazard.kind));
                }
                _ => {}
            }
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.0.extend(other.0.iter().cloned());
    }

    /// The files of those folders that have not been used.
    pub fn unused(&self, content: &Content) -> Vec<String> {
        macro_rules! files {
            ($($shelf:ident)*) => {
                [$(content.$shelf.keys().map(|stem| format!("{}/{stem}", stringify!($shelf))).collect::<Vec<_>>()),*].concat()
            };
        }
        let all = files!(weapons shot_types items relics companions patterns behaviors enemies elites hazards rooms realms);
        all.into_iter().filter(|file| !self.0.contains(file)).collect()
    }
}
