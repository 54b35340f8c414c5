//! A floor as `--json` prints it.

use ashroot_sim::{
    content::Generator,
    dungeon::{self, Floor, Lock, RoomKind},
    loot::{ContainerKind, Item, Price, Offer},
    math::Vec3,
    seed::Seed,
    space::{Reach, Tile},
};
use serde::Serialize;

/// A column and a row of `tiles`.
pub type Position = [i32; 2];

#[derive(Serialize)]
pub struct Record {
    pub seed: u64,
    pub generator: String,
    pub realm: String,
    depth: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid_size: Option<[u32; 2]>,
    pub tiles: Vec<String>,
    pub rooms: Vec<Room>,
    pub links: Vec<Link>,
    pub exit: Exit,
}

#[derive(Serialize)]
pub struct Room {
    pub id: usize,
    pub kind: RoomKind,
    pub scene: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<[i32; 2]>,
    pub at: Position,
    size: [u32; 2],
    pub spawn_points: Vec<Position>,
    pub enemies: Vec<usize>,
    enemy_kinds: Vec<String>,
    /// The kinds of enemy in each wave.
    pub waves: Vec<Vec<String>>,
    pub hazards: Vec<Hazard>,
    pub trees: usize,
    pub keys: u32,
    pub runes: u32,
    pub chests: usize,
    pots: usize,
    crates: usize,
    pub augments: Vec<String>,
    /// All else that its stands offer.
    pub wares: Vec<PedestalSpawn>,
}

#[derive(Serialize)]
pub struct PedestalSpawn {
    pub kind: &'static str,
    /// The stem of its file, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// 0 unless it is for sale.
    pub amber: u32,
    at: Position,
}

#[derive(Serialize)]
pub struct Hazard {
    pub kind: String,
    pub route: Vec<Position>,
    pub radius: f32,
}

#[derive(Serialize)]
pub struct Link {
    pub a: usize,
    pub b: usize,
    locked: bool,
    pub lock: Lock,
    /// The doorway that any lock is in.
    pub at: Position,
}

#[derive(Serialize)]
pub struct Exit {
    room: usize,
    pub at: Position,
    pub stairs: bool,
}

impl Record {
    pub(super) fn of(floor: &Floor, seed: Seed, generator: &Generator) -> Self {
        let (corner, columns, rows) = floor.nav_grid.extent();
        let position = |point: Vec3| [Tile::at(point).x - corner.x, Tile::at(point).z - corner.z];
        let glyph = |tile: Tile| match floor.nav_grid.reach(tile) {
            Reach::Jumping => 'o',
            Reach::Walking if floor.nav_grid.footing(tile).y > 0.5 => ':',
            Reach::Walking => '.',
            _ => '#',
        };
        let link = |link: &dungeon::Link| Link {
            a: link.a.0,
            b: link.b.0,
            locked: link.lock == Lock::Key,
            lock: link.lock,
            at: position(link.guarded.position),
        };
        Self {
            seed: seed.0,
            generator: generator.name(),
            realm: floor.realm.clone(),
            depth: floor.depth.0,
            grid_size: floor.grid_size,
            tiles: (0..rows)
                .map(|z| (0..columns).map(|x| glyph(Tile { x: corner.x + x, z: corner.z + z })).collect())
                .collect(),
            rooms: floor.rooms.iter().map(|room| Room::of(room, position)).collect(),
            links: floor.links.iter().map(link).collect(),
            exit: Exit { room: floor.exit.room.0, at: position(floor.exit.position), stairs: floor.exit.is_stairs },
        }
    }
}

impl Room {
    fn of(room: &dungeon::Room, position: impl Fn(Vec3) -> Position + Copy) -> Self {
        let wave = |wave: u32| room.enemies.iter().filter(move |spawn| spawn.wave == wave);
        let kinds = |number: u32| wave(number).map(|spawn| spawn.kind.clone()).collect();
        let caches = |kind| room.containers.iter().filter(|cache| cache.kind == kind).count();
        let hazards = room.hazards.iter().map(|hazard| Hazard {
            kind: hazard.kind.clone(),
            route: hazard.route.iter().copied().map(position).collect(),
            radius: hazard.radius,
        });
        Self {
            id: room.id.0,
            kind: room.kind,
            scene: room.scene.clone().unwrap_or_default(),
            cell: room.cell.map(|cell| [cell.x, cell.y]),
            at: position(room.center),
            size: [room.half_size.x, room.half_size.z].map(|half| half as u32 * 2),
            spawn_points: room.spawn_points.iter().copied().map(position).collect(),
            enemies: wave(0).map(|spawn| spawn.point).collect(),
            enemy_kinds: kinds(0),
            waves: (0..room.waves()).map(kinds).collect(),
            hazards: hazards.collect(),
            trees: room.trees.len(),
            keys: room.count(&Item::Key),
            runes: room.count(&Item::Rune),
            chests: caches(ContainerKind::Chest),
            pots: caches(ContainerKind::Pot),
            crates: room.crates.len(),
            augments: room
                .pedestals
                .iter()
                .filter_map(|offer| Some(offer.offer.augment()?.name.clone()))
                .collect(),
            wares: room.pedestals.iter().filter_map(|offer| PedestalSpawn::of(offer, position(offer.position))).collect(),
        }
    }
}

impl PedestalSpawn {
    fn of(offer: &dungeon::PedestalSpawn, at: Position) -> Option<Self> {
        let (kind, name) = match &offer.offer {
            Offer::Relic(name) => ("relic", Some(name.as_str())),
            Offer::Weapon(name) => ("weapon", Some(name.as_str())),
            Offer::Companion(name) => ("companion", Some(name.as_str())),
            Offer::Item(item) => ("item", Some(item.name())),
            Offer::Health(_) => ("health", None),
            Offer::Reroll => ("reroll", None),
            Offer::Raise => ("raise", None),
            Offer::Challenge => ("challenge", None),
            _ => return None,
        };
        let amber = if let Price::Amber(amber) = offer.price { amber } else { 0 };
        Some(Self { kind, name: name.map(str::to_owned), amber, at })
    }
}
