//! The commands of the console, the tutorial and the sandboxes. They act between two ticks, on the first player,
//! and each that succeeds makes the run unranked.

use super::{Floors, Run};
use crate::{
    bullet::Bullet,
    context::TickContext,
    event::Event,
    systems::{fights, floors, locks, offers, rooms, spawning::Spawner},
    world::{World, living_mut},
};
use ashroot_core::{
    ids::{Depth, PlayerId},
    math::Vec3,
    seed::Seed,
};
use ashroot_level::{
    dungeon::{EnemySpawn, FloorError, RoomId, RunSetup, look_up},
    loot::Offer,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Makes the floors again from a seed, and starts this one anew.
    Regenerate(Seed),
    /// Goes to the start of a floor.
    Floor(Depth),
    /// Takes the players to a room, opens the locks that guard it, and ends any fight. They stand in the doorway of
    /// a room that still has enemies, and at the center of any other.
    Warp(RoomId),
    /// Adds enemies to the player's room, and closes its doors.
    Spawn {
        kind: String,
        elite: Option<String>,
        positions: Vec<Vec3>,
    },
    /// Gives an offer, as if it had been taken from a pedestal.
    Give(Offer),
    Heal,
    /// Sets the health to this share of its maximum.
    SetHealth(f32),
    /// Removes the enemies and their attacks, and opens the doors. The room is not won.
    EndFight,
    /// Stands the player somewhere in their room, looking along a yaw.
    Teleport {
        feet: Vec3,
        yaw: f32,
    },
    /// Replaces the offers of the floor's pedestals, in order.
    SetOffers(Vec<Option<Offer>>),
    AddBullets(Vec<Bullet>),
}

impl Run {
    /// On failure, it says why and has changed nothing.
    pub fn command(&mut self, command: &Command) -> Result<(), String> {
        if self.world.outcome.is_some() {
            return Err("the run is over".to_owned());
        }
        let Self { scenario, world, events, .. } = self;
        let depth = world.floor_state.depth;
        let seed = scenario.setup.seed;
        let context = &scenario.context(depth, world.now);
        events.clear();
        match command {
            Command::Regenerate(seed) => self.restart_at(*seed, depth).map_err(|error| error.to_string())?,
            Command::Floor(depth) => self.restart_at(seed, *depth).map_err(|error| error.to_string())?,
            Command::Warp(room) => warp(*room, world, context, events)?,
            Command::Spawn { kind, elite, positions } => {
                spawn(kind, elite.as_deref(), positions, world, context, events)?
            }
            Command::Give(offer) => give(offer, world, context, events)?,
            Command::Heal => world.players[0].health = world.players[0].attributes.max_health,
            Command::SetHealth(share) => {
                world.players[0].health = world.players[0].attributes.max_health * share.clamp(0.01, 1.0)
            }
            Command::EndFight => {
                fights::end(&mut world.enemies, &mut world.projectiles, &mut world.floor_state)
            }
            Command::Teleport { feet, yaw } => {
                world.players[0].teleport(*feet);
                world.players[0].face(*yaw);
            }
            Command::SetOffers(offers) => set_offers(offers, world, context)?,
            Command::AddBullets(bullets) => {
                bullets.iter().for_each(|&bullet| world.projectiles.bullets.push(bullet))
            }
        }
        floors::note_progress(&mut self.world, &self.events);
        self.world.unranked = true;
        self.update_barriers();
        Ok(())
    }

    /// The run at the start of another of its floors, and so unranked. It is for a run that has not been ticked yet.
    pub fn with_floor(mut self, depth: Depth) -> Result<Self, FloorError> {
        self.restart_at(self.setup().seed, depth)?;
        self.update_barriers();
        Ok(self.into_unranked())
    }

    fn restart_at(&mut self, seed: Seed, depth: Depth) -> Result<(), FloorError> {
        let scenario = &mut self.scenario;
        let setup = RunSetup { seed, ..scenario.setup.clone() };
        let new_floors = Floors::generate(&scenario.content, &setup, scenario.single_room.as_deref(), depth)?;
        if new_floors.get(depth).is_none() {
            return Err(FloorError::TooDeep { mode: setup.mode, floors: new_floors.held().len() });
        }
        scenario.floors = new_floors;
        scenario.setup = setup;
        let context = scenario.context(depth, self.world.now);
        floors::arrive(&mut self.world, &context);
        for realm in context.mode.floors.iter().take(depth.0 as usize) {
            let kinds = context.content.realms[realm].enemies.iter().map(|choice| choice.name.clone());
            self.world.enemies.kinds_met.extend(kinds);
        }
        Ok(())
    }
}

fn warp(
    room: RoomId,
    world: &mut World,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> Result<(), String> {
    let World { players, enemies, projectiles, floor_state, .. } = world;
    let room = context.floor.rooms.get(room.0).ok_or("there is no such room")?;
    fights::end(enemies, projectiles, floor_state);
    for door in &room.doors {
        // A lock's doorway leads away from the room that it guards.
        if context.floor.link(door.link).lock_door.to != room.id {
            locks::unlock(door.link, floor_state, context, events);
        }
    }
    for player in living_mut(players) {
        if rooms::starts_fight_on_entry(room) && !floor_state.has_cleared(room.id) {
            rooms::place_in_doorway(player, room, floor_state, context);
        } else {
            rooms::place_at_center(player, room, floor_state, context);
        }
    }
    Ok(())
}

fn spawn(
    kind: &str,
    elite: Option<&str>,
    positions: &[Vec3],
    world: &mut World,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> Result<(), String> {
    let World { players, enemies, projectiles, floor_state, .. } = world;
    if let Some(elite) = elite {
        look_up(&context.content.elites, "elites", elite).map_err(|error| error.to_string())?;
    }
    look_up(&context.content.enemies, "enemies", kind).map_err(|error| error.to_string())?;
    let room = context.fight_room(floor_state).unwrap_or(context.floor.room(players[0].room));
    if room.distance_inside(players[0].body.feet) < 2.0 {
        return Err("stand inside a room first".to_owned());
    }
    if floor_state.fight.is_none() {
        // The room's own waves do not come.
        fights::close_doors(PlayerId::FIRST, players, projectiles, floor_state, context, events)
            .waves_spawned = room.wave_count();
    }
    // The spawn point is part of an enemy's seed, so each of these gets a number of its own.
    let first_point = enemies.next_id.0 as usize;
    let mut spawner = Spawner { enemies, players, room, context, events };
    for (point, &position) in (first_point..).zip(positions) {
        let spawn = EnemySpawn {
            kind: kind.to_owned(),
            elite: elite.map(str::to_owned),
            point,
            wave: 0,
            patrol: Vec::new(),
        };
        spawner.spawn_with_pack(&spawn, position);
    }
    Ok(())
}

fn give(
    offer: &Offer,
    world: &mut World,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> Result<(), String> {
    let World { players, enemies, projectiles, floor_state, .. } = world;
    check_exists(offer, context)?;
    offers::give(&mut players[0], offer, 0, context, events);
    if *offer == Offer::Challenge {
        offers::start_challenge(PlayerId::FIRST, players, enemies, projectiles, floor_state, context, events);
    }
    Ok(())
}

fn set_offers(offers: &[Option<Offer>], world: &mut World, context: &TickContext) -> Result<(), String> {
    offers.iter().flatten().try_for_each(|offer| check_exists(offer, context))?;
    for (pedestal, offer) in world.loot.pedestals.iter_mut().zip(offers) {
        pedestal.offer.clone_from(offer);
    }
    Ok(())
}

fn check_exists(offer: &Offer, context: &TickContext) -> Result<(), String> {
    if offer.is_valid_for(context.content) {
        Ok(())
    } else {
        Err(format!("the content has no file for {offer:?}"))
    }
}
