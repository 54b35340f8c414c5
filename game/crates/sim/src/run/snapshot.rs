//! A run between two ticks, as a save stores it, and the checks that one from a file has to pass.

use super::{Audit, Floors, Run, Scenario};
use crate::{
    event::Event,
    threat::MAX_PLAYERS,
    world::{Enemy, Player, World},
};
use ashroot_content::Content;
use ashroot_level::dungeon::{Floor, RunSetup};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Raise this with any change after which the same content and inputs give another hash.
pub const RULES_VERSION: u32 = 2;

/// All of a run but its content and its floors.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    pub setup: RunSetup,
    pub world: World,
    single_room: Option<String>,
    /// The bot reads the last tick's events before the next.
    events: Vec<Event>,
    audit: Option<Audit>,
}

impl Snapshot {
    /// Fails, naming the part that is wrong, if an id or an index in it leads nowhere in the content or the floors.
    pub fn check(&self, content: &Content, floors: &[Arc<Floor>]) -> Result<(), String> {
        let require = |holds: bool, part: &str| {
            if holds { Ok(()) } else { Err(format!("a snapshot does not fit its {part}")) }
        };
        let World { players, enemies, projectiles, floor_state, loot, .. } = &self.world;
        let Some(floor) = floors.iter().find(|floor| floor.depth == floor_state.depth) else {
            return require(false, "floors");
        };
        require(content.modes.contains_key(&self.setup.mode), "mode")?;
        require(content.difficulties.contains_key(&self.setup.difficulty), "difficulty")?;
        require(self.setup.hero_id(content).is_ok(), "hero")?;
        require(
            projectiles.death_emitters.iter().all(|dead| content.enemies.contains_key(&dead.kind)),
            "enemies",
        )?;
        require(floor_state.rooms.len() == floor.rooms.len(), "rooms")?;
        require(floor_state.fight.is_none_or(|fight| fight.room.0 < floor.rooms.len()), "rooms")?;
        require(players.iter().all(|player| player.room.0 < floor.rooms.len()), "rooms")?;
        require(floor_state.unlocked.len() == floor.links.len(), "locks")?;
        require(loot.opened.len() == floor.containers().count(), "chests")?;
        require(loot.pedestals.len() == floor.pedestals().count(), "pedestals")?;
        require(loot.pedestals.iter().all(|pedestal| pedestal.room.0 < floor.rooms.len()), "pedestals")?;
        require(
            loot.pedestals
                .iter()
                .flat_map(|pedestal| &pedestal.offer)
                .all(|offer| offer.is_valid_for(content)),
            "offers",
        )?;
        require((1..=MAX_PLAYERS).contains(&players.len()), "players")?;
        require(
            players.iter().enumerate().all(|(index, player)| player_fits(player, index, floor, content)),
            "players",
        )?;
        require(enemies.iter().all(|enemy| enemy_fits(enemy, content)), "enemies")?;
        require(projectiles.bullets.is_consistent(), "bullets")?;
        let mut owners = (enemies.iter().map(|enemy| enemy.last_attacker))
            .chain(projectiles.shots.iter().map(|shot| shot.owner))
            .chain(projectiles.bombs.iter().map(|bomb| bomb.owner))
            .chain(projectiles.patches.iter().map(|patch| patch.owner));
        require(owners.all(|owner| owner.index() < players.len()), "players")
    }
}

fn player_fits(player: &Player, index: usize, floor: &Floor, content: &Content) -> bool {
    player.id.index() == index
        && player.is_consistent()
        && player.hazard_warnings.len() == floor.room(player.room).hazards.len()
        && player.companion.iter().all(|companion| content.companions.contains_key(&companion.kind))
}

fn enemy_fits(enemy: &Enemy, content: &Content) -> bool {
    let elite_fits = |id: &String| {
        let Some(elite) = content.elites.get(id) else { return false };
        enemy
            .elite_brains
            .iter()
            .zip(&elite.behaviors)
            .all(|(brain, tree)| brain.fits(&content.behaviors[tree]))
    };
    content.enemies.get(&enemy.kind).is_some_and(|definition| enemy.phase < definition.phases.len())
        && enemy.brain.fits(enemy.behavior(content))
        && enemy.elite.iter().all(elite_fits)
}

impl Run {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            setup: self.setup().clone(),
            world: self.world.clone(),
            single_room: self.scenario.single_room.clone(),
            events: self.events.clone(),
            audit: self.audit.clone(),
        }
    }

    /// The run that a snapshot was taken of. A snapshot from a file must have passed [`Snapshot::check`].
    pub fn restore(snapshot: Snapshot, content: Arc<Content>, floors: Vec<Arc<Floor>>) -> Self {
        let Snapshot { setup, mut world, single_room, events, audit } = snapshot;
        let floors = Floors::new(floors, content.modes[&setup.mode].endless && single_room.is_none());
        let scenario = Scenario::new(content, setup, floors, single_room);
        for player in &mut world.players {
            player.restore_effects(&scenario.content.heroes[scenario.hero_id()], &scenario.content);
        }
        let mut run = Self { scenario, world, events, audit };
        run.update_barriers();
        run
    }
}
