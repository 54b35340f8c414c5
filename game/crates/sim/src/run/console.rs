//! Turns a line that is typed into the console into a [`Command`].

use super::{Command, PlayerView, Run};
use ashroot_content::{Content, augment::Augment};
use ashroot_core::{
    ids::Depth,
    math::{Vec3, heading},
};
use ashroot_level::{
    dungeon::RoomId,
    loot::{Item, Offer},
};

const MAX_SPAWN_COUNT: u32 = 20;
const MAX_FLOOR: u32 = 50;
/// Metres ahead of the player at which `spawn` puts its enemies, and the radians between two of them.
const SPAWN_DISTANCE: f32 = 9.0;
const SPAWN_SPACING: f32 = 0.25;

impl Command {
    /// A line for each command that can be typed.
    pub const HELP: &str = "regenerate [SEED]: make this floor again, from the next seed if none is given\n\
        floor N: go to a floor, counted from 1\n\
        warp ROOM: go to a room by its number, or to the first new one of a kind, such as boss\n\
        spawn ENEMY [COUNT [ELITE]]: add enemies ahead of you\n\
        give NAME: key, rune, amber, or any item, weapon, relic, companion or stat\n\
        engrave: engrave the first boon and bane of your augment\n\
        heal";

    /// What a typed line asks of a run as it stands.
    pub fn parse(line: &str, run: &Run) -> Result<Self, String> {
        let view = run.first_view();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["regenerate"] => Ok(Self::Regenerate(run.setup().seed.offset(1))),
            ["regenerate", ref words @ ..] => {
                Ok(Self::Regenerate(words.join(" ").parse().unwrap_or_default()))
            }
            ["floor", floor] => Ok(Self::Floor(Depth(parse_number(floor, MAX_FLOOR)? - 1))),
            ["warp", room] => find_room(room, run).map(Self::Warp),
            ["spawn", kind] => Ok(spawn_ahead(kind, 1, None, view)),
            ["spawn", kind, count] => {
                Ok(spawn_ahead(kind, parse_number(count, MAX_SPAWN_COUNT)?, None, view))
            }
            ["spawn", kind, count, elite] => {
                Ok(spawn_ahead(kind, parse_number(count, MAX_SPAWN_COUNT)?, Some(elite), view))
            }
            ["give", id] => find_offer(id, run.content()).map(Self::Give),
            ["engrave"] => Ok(Self::Give(Offer::Engrave)),
            ["heal"] => Ok(Self::Heal),
            _ => Err(format!("\"{}\" is not a whole command; type help", line.trim())),
        }
    }
}

fn parse_number(text: &str, max: u32) -> Result<u32, String> {
    let number = text.parse().ok().filter(|number| (1..=max).contains(number));
    number.ok_or(format!("expected a number from 1 to {max}, not \"{text}\""))
}

/// The room with this number, or of this kind. One that has not been visited comes first.
fn find_room(name: &str, run: &Run) -> Result<RoomId, String> {
    let rooms = &run.floor().rooms;
    let matching = rooms.iter().filter(|room| room.id.0.to_string() == name || room.kind.to_string() == name);
    if let Some(room) = matching.min_by_key(|room| run.world().floor_state.has_visited(room.id)) {
        return Ok(room.id);
    }
    let mut kinds: Vec<String> = rooms.iter().map(|room| room.kind.to_string()).collect();
    kinds.sort();
    kinds.dedup();
    Err(format!("this floor has rooms 0 to {}, of the kinds {}", rooms.len() - 1, kinds.join(", ")))
}

fn find_offer(wanted: &str, content: &Content) -> Result<Offer, String> {
    let items = [Item::Key, Item::Rune, Item::Amber(100)]
        .into_iter()
        .chain(content.items.keys().map(|id| Item::named(id)));
    let mut offers: Vec<(String, Offer)> =
        items.map(|item| (item.name().to_owned(), Offer::Item(item))).collect();
    offers.extend(content.weapons.keys().map(|id| (id.clone(), Offer::weapon(id))));
    offers.extend(content.companions.keys().map(|id| (id.clone(), Offer::Companion(id.clone()))));
    offers.extend(content.relics.keys().map(|id| (id.clone(), Offer::Relic(id.clone()))));
    offers.extend(
        content
            .stats
            .iter()
            .map(|(id, stat)| (id.clone(), Offer::Augment(Augment::sample_of_stat(id, stat)))),
    );
    match offers.iter().find(|(id, _)| id == wanted) {
        Some((_, offer)) => Ok(offer.clone()),
        None => {
            let ids: Vec<&str> = offers.iter().map(|(id, _)| id.as_str()).collect();
            let hint = ashroot_content::suggestion(wanted, ids.iter().copied());
            Err(format!("there is no \"{wanted}\"{hint} There are: {}", ids.join(", ")))
        }
    }
}

/// Puts the enemies in an arc ahead of the player, on free ground.
fn spawn_ahead(kind: &str, count: u32, elite: Option<&str>, view: PlayerView) -> Command {
    let player = view.player();
    let nav_grid = view.nav_grid();
    let room = view.room();
    let mut positions: Vec<Vec3> = Vec::new();
    for index in 0..count {
        let yaw = player.yaw + (index as f32 - (count - 1) as f32 / 2.0) * SPAWN_SPACING;
        let is_free = |point: Vec3| {
            room.distance_inside(point) > 2.0 && positions.iter().all(|other| (other - point).norm() > 1.8)
        };
        let ground =
            nav_grid.nearest_walkable_where(player.body.feet + heading(yaw) * SPAWN_DISTANCE, 12, is_free);
        positions.push(ground.unwrap_or(room.center));
    }
    Command::Spawn { kind: kind.to_owned(), elite: elite.map(str::to_owned), positions }
}
