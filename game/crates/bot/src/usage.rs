//! Records which files of content a player's run has put to use.

use ashroot_content::Content;
use ashroot_level::{dungeon::Room, loot::Offer};
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    run::PlayerView,
    world::Enemy,
};
use std::collections::{BTreeMap, BTreeSet};

/// A set of paths inside `data/`, without their extensions.
///
/// A weapon or a shot type counts once it is fired, an item once it takes effect, a pattern once it is wound up,
/// a companion once it hits, and a relic or a synergy once it is taken or, if it has reactions, once it reacts.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Usage(BTreeSet<String>);

impl Usage {
    /// Records the tick that has just run.
    pub fn observe(&mut self, view: PlayerView) {
        let content = view.content();
        for event in view.own_events() {
            match event {
                Event::Fired { .. } => self.record_shot(view),
                Event::UsedItem { item, .. } => self.record("items", item),
                Event::Reacted { source, .. }
                    if source.starts_with("relics/") || source.starts_with("synergies/") =>
                {
                    self.0.insert(source.clone());
                }
                Event::TookOffer { offer: Offer::Relic(id), .. }
                    if content.relics[id].reactions.is_empty() =>
                {
                    self.record("relics", id)
                }
                Event::WindUp { pattern, .. } => self.record("patterns", pattern),
                Event::EnemyHurt { source: EnemyDamageSource::Companion, .. } => {
                    if let Some(companion) = &view.player().companion {
                        self.record("companions", &companion.kind);
                    }
                }
                Event::EnemyAppeared { id, .. } | Event::PhaseChanged { id, .. } => {
                    if let Some(enemy) = view.world().enemies.by_id(*id) {
                        self.record_enemy(enemy, content);
                    }
                }
                Event::EnteredRoom { room, .. } => {
                    self.record("heroes", view.hero_id());
                    for (id, _) in
                        view.synergies().into_iter().filter(|(_, synergy)| synergy.reactions.is_empty())
                    {
                        self.record("synergies", id);
                    }
                    self.record("realms", &view.floor().realm);
                    self.record_room(view.floor().room(*room));
                }
                _ => {}
            }
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.0.extend(other.0.iter().cloned());
    }

    /// The files that have not been used, of the folders that are recorded.
    pub fn unused(&self, content: &Content) -> Vec<String> {
        let all = [
            paths("weapons", &content.weapons),
            paths("shot_types", &content.shot_types),
            paths("items", &content.items),
            paths("relics", &content.relics),
            paths("synergies", &content.synergies),
            paths("heroes", &content.heroes),
            paths("companions", &content.companions),
            paths("patterns", &content.patterns),
            paths("behaviors", &content.behaviors),
            paths("enemies", &content.enemies),
            paths("elites", &content.elites),
            paths("hazards", &content.hazards),
            paths("rooms", &content.rooms),
            paths("realms", &content.realms),
        ];
        all.into_iter().flatten().filter(|path| !self.0.contains(path)).collect()
    }

    fn record(&mut self, folder: &str, id: &str) {
        self.0.insert(format!("{folder}/{id}"));
    }

    fn record_shot(&mut self, view: PlayerView) {
        self.record("weapons", view.weapon_id());
        let newest = view.world().projectiles.shots.iter().rfind(|shot| shot.owner == view.player().id);
        if let Some(shot_type) = newest.and_then(|shot| shot.shot_type.as_ref()) {
            self.record("shot_types", shot_type);
        }
    }

    fn record_enemy(&mut self, enemy: &Enemy, content: &Content) {
        self.record("enemies", &enemy.kind);
        self.record("behaviors", &content.enemies[&enemy.kind].phases[enemy.phase].behavior);
        if let Some(elite) = &enemy.elite {
            self.record("elites", elite);
            for behavior in &content.elites[elite].behaviors {
                self.record("behaviors", behavior);
            }
        }
    }

    fn record_room(&mut self, room: &Room) {
        if let Some(scene) = &room.scene {
            self.record("rooms", scene);
        }
        for hazard in &room.hazards {
            self.record("hazards", &hazard.kind);
        }
    }
}

fn paths<T>(folder: &str, table: &BTreeMap<String, T>) -> Vec<String> {
    table.keys().map(|id| format!("{folder}/{id}")).collect()
}
