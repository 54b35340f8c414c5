//! The developer's commands. They act between ticks, and each that succeeds unranks the run.

use super::{Floors, Pedestal, Rules, Run};
use crate::{
    content::Content,
    dungeon::{Depth, FloorError, RoomId, RoomKind, Setup, Spawn, look_up},
    loot::{Item, Offer},
    math::{Vec3, heading},
    seed::Seed,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const MOST_SPAWNED: u32 = 20;
const DEEPEST: u32 = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Makes the floors again from a seed, and starts this one anew.
    Regenerate(Seed),
    /// Goes to the start of a floor.
    Floor(Depth),
    /// Goes to a room, and opens the locks that guard it. A fight that is going on is given up. The player
    /// stands in the doorway of a room that has enemies still, and in the middle of any other.
    Warp(RoomId),
    /// Adds enemies to the player's room, and shuts its doors.
    Spawn {
        kind: String,
        elite: Option<String>,
        positions: Vec<Vec3>,
    },
    /// As if it had been taken from a stand.
    Give(Offer),
    Heal,
}

impl Command {
    /// A line for each.
    pub const HELP: &str = "regenerate [SEED]: make this floor anew, from the next seed if none is given\n\
        floor N: go to a floor, counted from 1\n\
        warp ROOM: go to a room by its number, or to the first new one of a kind, such as boss\n\
        spawn ENEMY [COUNT [ELITE]]: add enemies ahead of you\n\
        give NAME: key, rune, amber, or any item, weapon, relic or companion\n\
        heal";

    /// What a typed line asks of a run as it stands.
    pub fn parse(line: &str, run: &Run) -> Result<Self, String> {
        let number = |text: &str, most: u32| {
            let number = text.parse().ok().filter(|number| (1..=most).contains(number));
            number.ok_or(format!("expected a number from 1 to {most}, not \"{text}\""))
        };
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["regenerate"] => Ok(Self::Regenerate(run.setup.seed.offset(1))),
            ["regenerate", ref words @ ..] => {
                Ok(Self::Regenerate(words.join(" ").parse().unwrap_or_default()))
            }
            ["floor", floor] => Ok(Self::Floor(Depth(number(floor, DEEPEST)? - 1))),
            ["warp", room] => room_named(room, run).map(Self::Warp),
            ["spawn", kind] => Ok(spawn_ahead(kind, 1, None, run)),
            ["spawn", kind, count] => Ok(spawn_ahead(kind, number(count, MOST_SPAWNED)?, None, run)),
            ["spawn", kind, count, elite] => {
                Ok(spawn_ahead(kind, number(count, MOST_SPAWNED)?, Some(elite), run))
            }
            ["give", name] => ware_named(name, &run.content).map(Self::Give),
            ["heal"] => Ok(Self::Heal),
            _ => Err(format!("\"{}\" is not a whole command; type help", line.trim())),
        }
    }
}

impl Run {
    /// On failure nothing has changed.
    pub fn command(&mut self, command: &Command) -> Result<(), String> {
        if self.world.outcome.is_some() {
            return Err("the run is over".to_owned());
        }
        self.events.clear();
        match *command {
            Command::Regenerate(seed) => {
                self.start_floor(seed, self.world.depth).map_err(|error| error.to_string())?
            }
            Command::Floor(depth) => {
                self.start_floor(self.setup.seed, depth).map_err(|error| error.to_string())?
            }
            _ => self.command_on_floor(command)?,
        }
        self.world.unranked = true;
        self.barriers = self.world.barriers(self.floor());
        Ok(())
    }

    pub(crate) fn call_off_fight(&mut self) {
        self.world.give_up_fight();
    }

    pub(crate) fn stand_player(&mut self, at: Vec3, yaw: f32) {
        self.world.player.place(at);
        (self.world.player.yaw, self.world.player.pitch) = (yaw, 0.0);
    }

    pub(crate) fn stands_mut(&mut self) -> &mut [Pedestal] {
        &mut self.world.pedestals
    }

    pub(crate) fn start_floor(&mut self, seed: Seed, depth: Depth) -> Result<(), FloorError> {
        let setup = Setup { seed, ..self.setup.clone() };
        let floors = Floors::generate(&self.content, &setup, self.trial_room.as_deref(), depth)?;
        let too_deep = || FloorError::TooDeep { mode: setup.mode.clone(), floors: floors.held().len() };
        let floor = Arc::clone(floors.get(depth).ok_or_else(too_deep)?);
        self.world.arrive(&floor, &self.content);
        self.world.unranked = true;
        (self.barriers, self.floors, self.setup) = (self.world.barriers(&floor), floors, setup);
        Ok(())
    }

    fn command_on_floor(&mut self, command: &Command) -> Result<(), String> {
        let rules = Rules::new(&self.content, &self.setup, &self.floors, &self.barriers, self.world.depth);
        let (state, events) = (&mut self.world, &mut self.events);
        match command {
            Command::Warp(room) => {
                let room = rules.floor.rooms.get(room.0).ok_or("there is no such room")?;
                state.give_up_fight();
                let locks =
                    room.doors.iter().filter(|door| rules.floor.link(door.link).guarded.to != room.id);
                locks.for_each(|door| state.unlock(door.link.0, rules, events));
                if room.enemies.is_empty() || room.kind == RoomKind::Challenge || state.has_cleared(room.id) {
                    state.stand_in(room);
                } else {
                    state.stand_in_doorway(room, rules.floor);
                }
            }
            Command::Spawn { kind, elite, positions: places } => {
                elite
                    .iter()
                    .try_for_each(|elite| look_up(&rules.content.elites, "elites", elite).map(drop))
                    .map_err(|error| error.to_string())?;
                look_up(&rules.content.enemies, "enemies", kind).map_err(|error| error.to_string())?;
                let room = rules.floor.room(state.room);
                if room.distance_inside(state.player.body.feet) < 2.0 {
                    return Err("stand inside a room first".to_owned());
                }
                if state.fight.is_none() {
                    state.shut_doors(room, events);
                    state.wave = room.waves();
                }
                let spawn = Spawn {
                    kind: kind.clone(),
                    point: state.next_enemy.0 as usize,
                    wave: 0,
                    elite: elite.clone(),
                    patrol: Vec::new(),
                };
                for (index, &at) in places.iter().enumerate() {
                    state.summon(&Spawn { point: spawn.point + index, ..spawn.clone() }, at, rules, events);
                }
            }
            Command::Give(ware) if !ware.is_in(rules.content) => {
                return Err("there is no such thing".to_owned());
            }
            Command::Give(ware) => drop(state.acquire(ware, 0, rules, events)),
            _ => state.player.health = state.player.stats.max_health,
        }
        Ok(())
    }
}

fn room_named(name: &str, run: &Run) -> Result<RoomId, String> {
    let rooms = &run.floor().rooms;
    let named = rooms.iter().filter(|room| room.id.0.to_string() == name || room.kind.to_string() == name);
    named.min_by_key(|room| run.world.has_visited(room.id)).map(|room| room.id).ok_or_else(|| {
        let mut kinds: Vec<String> = rooms.iter().map(|room| room.kind.to_string()).collect();
        kinds.sort();
        kinds.dedup();
        format!("this floor has rooms 0 to {}, of the kinds {}", rooms.len() - 1, kinds.join(", "))
    })
}

fn ware_named(name: &str, content: &Content) -> Result<Offer, String> {
    let items = [Item::Key, Item::Rune, Item::Amber(100)]
        .into_iter()
        .chain(content.items.keys().map(|name| Item::named(name)));
    let mut wares: Vec<(String, Offer)> =
        items.map(|item| (item.name().to_owned(), Offer::Item(item))).collect();
    wares.extend(content.weapons.keys().map(|name| (name.clone(), Offer::Weapon(name.clone()))));
    wares.extend(content.companions.keys().map(|name| (name.clone(), Offer::Companion(name.clone()))));
    wares.extend(content.relics.keys().map(|name| (name.clone(), Offer::Relic(name.clone()))));
    let known = || format!("there are: {}", wares.iter().map(|ware| &*ware.0).collect::<Vec<_>>().join(", "));
    wares.iter().find(|ware| ware.0 == name).map(|ware| ware.1.clone()).ok_or_else(known)
}

/// In an arc, 9 m off.
fn spawn_ahead(kind: &str, count: u32, elite: Option<&str>, run: &Run) -> Command {
    let (player, ground, room) = (&run.world.player, &run.floor().nav_grid, run.room());
    let mut places: Vec<Vec3> = Vec::new();
    for index in 0..count {
        let aim =
            player.body.feet + heading(player.yaw + (index as f32 - (count - 1) as f32 / 2.0) * 0.25) * 9.0;
        let is_free =
            |at: Vec3| room.distance_inside(at) > 2.0 && places.iter().all(|other| (other - at).norm() > 1.8);
        places.push(
            ground.nearest_walkable_where(aim, 12, is_free).map_or(room.center, |tile| ground.footing(tile)),
        );
    }
    Command::Spawn { kind: kind.to_owned(), elite: elite.map(str::to_owned), positions: places }
}
