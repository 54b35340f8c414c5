//! What the death and victory screens say about a run, besides its last state. No rule reads it.

use ashroot_core::time::Ticks;
use ashroot_sim::{
    event::{EnemyDamageSource, Event, ThreatKind},
    run::PlayerView,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunRecap {
    /// The health that the player has lost to each thing, by its path inside `data/`, such as `enemies/wisp`.
    pub damage_taken: BTreeMap<String, f32>,
    pub damage_dealt: BTreeMap<EnemyDamageSource, f32>,
    /// By depth. A run that was saved before recaps were kept lacks its first floors.
    pub floors: BTreeMap<u32, FloorRecap>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FloorRecap {
    pub time: Ticks,
    pub hits_taken: u32,
}

impl RunRecap {
    /// Takes note of the tick that has just run.
    pub fn observe(&mut self, view: PlayerView) {
        let floor = self.floors.entry(view.world().floor_state.depth.0).or_default();
        if view.world().outcome.is_none() {
            floor.time = Ticks(floor.time.0.saturating_add(1));
        }
        for event in view.own_events() {
            match event {
                Event::PlayerHurt { damage, cause, .. } => {
                    let folder = match cause.kind {
                        ThreatKind::Bullet | ThreatKind::SpecialAttack(_) => "enemies",
                        ThreatKind::Hazard => "hazards",
                        ThreatKind::OwnBomb => "items",
                        ThreatKind::Fall => "hud",
                    };
                    *self.damage_taken.entry(format!("{folder}/{}", cause.source_id)).or_default() += damage;
                    floor.hits_taken = floor.hits_taken.saturating_add(1);
                }
                Event::EnemyHurt { damage, source, .. } => {
                    *self.damage_dealt.entry(*source).or_default() += damage
                }
                _ => {}
            }
        }
    }
}
