//! All that a run takes over from the runs before it. The rules never see the profile itself.

use super::Run;
use ashroot_content::{Content, RoomTemplate};
use ashroot_level::dungeon::{FloorError, RunSetup};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// Items, weapons and relics are named by their ids. The default is a clean start, which is the same for everyone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carryover {
    /// How many of each boost item are in effect from the start.
    pub boosts: BTreeMap<String, u32>,
    /// The weapon to start with, in the place of the hero's own.
    pub weapon: Option<String>,
    /// The relics that are not offered.
    pub locked_relics: BTreeSet<String>,
    /// The bosses whose rooms are not drawn.
    pub locked_bosses: BTreeSet<String>,
}

impl Carryover {
    /// As many of some boosts as outlast a death.
    pub fn boosts_kept_after_death(
        boosts: &BTreeMap<String, u32>,
        content: &Content,
    ) -> BTreeMap<String, u32> {
        let limit = |id: &str| content.items.get(id).map_or(0, |item| item.kept.min(item.most));
        let limited = boosts.iter().map(|(id, &count)| (id.clone(), count.min(limit(id))));
        limited.filter(|(_, count)| *count > 0).collect()
    }

    pub fn start_run(&self, content: &Arc<Content>, setup: RunSetup) -> Result<Run, FloorError> {
        let mut run = Run::new(self.apply_to_content(content), setup)?;
        let context = run.scenario.context(run.world.floor_state.depth, run.world.now);
        for player in &mut run.world.players {
            player.gear.boosts.clone_from(&self.boosts);
            player.gear.weapon.clone_from(&self.weapon);
            player.update_effects(context.hero, context.content);
        }
        Ok(run)
    }

    /// The content that the run is played with, and that [`Run::reload`] needs.
    pub fn apply_to_content(&self, content: &Arc<Content>) -> Arc<Content> {
        let mut content = content.clone();
        for id in &self.locked_relics {
            if let Some(relic) = Arc::make_mut(&mut content).relics.get_mut(id) {
                relic.weight = 0.0;
            }
        }
        let is_locked =
            |room: &RoomTemplate| room.named_bosses().iter().any(|boss| self.locked_bosses.contains(boss));
        for list in Arc::clone(&content).room_lists.values() {
            let (locked, open): (Vec<_>, Vec<_>) = list
                .boss
                .iter()
                .filter(|entry| entry.weight > 0.0)
                .partition(|entry| is_locked(&content.rooms[&entry.name]));
            // A floor has to have a boss, even if a mod has left it only a locked one.
            for entry in locked.into_iter().filter(|_| !open.is_empty()) {
                Arc::make_mut(&mut content).rooms.entry(entry.name.clone()).or_default().options.weight = 0.0;
            }
        }
        content
    }
}
