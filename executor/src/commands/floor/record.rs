//! A floor as `--json` prints it. The field names are part of that format, so they must not change.

use super::tiles::tile_rows;
use ashroot_content::{Generator, RoomKind};
use ashroot_core::{math::Vec3, seed::Seed};
use ashroot_level::{
    dungeon::{Floor, Link, Lock, PedestalSpawn, Room},
    loot::{ContainerKind, Item, Offer, Price},
    space::Tile,
};
use serde::Serialize;

/// A column and a row in `tiles`.
pub type TilePosition = [i32; 2];

#[derive(Serialize)]
pub struct FloorRecord {
    pub seed: u64,
    pub generator: String,
    pub realm: String,
    depth: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid_size: Option<[u32; 2]>,
    /// See [`tile_rows`].
    pub tiles: Vec<String>,
    pub rooms: Vec<RoomRecord>,
    pub links: Vec<LinkRecord>,
    pub exit: ExitRecord,
}

#[derive(Serialize)]
pub struct RoomRecord {
    pub id: usize,
    pub kind: RoomKind,
    pub scene: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<[i32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<[i32; 2]>,
    pub at: TilePosition,
    size: [u32; 2],
    pub spawn_points: Vec<TilePosition>,
    /// The enemies of the first wave, as indices into `spawn_points`.
    pub enemies: Vec<usize>,
    enemy_kinds: Vec<String>,
    /// The kinds of enemy in each wave.
    pub waves: Vec<Vec<String>>,
    pub hazards: Vec<HazardRecord>,
    pub trees: usize,
    boughs: usize,
    pub keys: u32,
    pub runes: u32,
    pub chests: usize,
    pots: usize,
    crates: usize,
    pub augments: Vec<String>,
    /// What the room's pedestals offer besides augments.
    pub wares: Vec<OfferRecord>,
}

#[derive(Serialize)]
pub struct OfferRecord {
    pub kind: &'static str,
    /// The id of the offer's definition, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The price, which is 0 unless the offer is for sale.
    pub amber: u32,
    at: TilePosition,
}

#[derive(Serialize)]
pub struct HazardRecord {
    pub kind: String,
    pub route: Vec<TilePosition>,
    pub radius: f32,
}

#[derive(Serialize)]
pub struct LinkRecord {
    pub a: usize,
    pub b: usize,
    locked: bool,
    pub lock: Lock,
    /// The doorway that has the lock, if there is one.
    pub at: TilePosition,
}

#[derive(Serialize)]
pub struct ExitRecord {
    room: usize,
    pub at: TilePosition,
    pub stairs: bool,
}

impl FloorRecord {
    pub fn new(floor: &Floor, seed: Seed, generator: &Generator) -> Self {
        let (corner, ..) = floor.nav_grid.extent();
        let position = |point: Vec3| [Tile::at(point).x - corner.x, Tile::at(point).z - corner.z];
        let link_record = |link: &Link| LinkRecord {
            a: link.a.0,
            b: link.b.0,
            locked: link.lock == Lock::Key,
            lock: link.lock,
            at: position(link.lock_door.position),
        };
        Self {
            seed: seed.0,
            generator: generator.name(),
            realm: floor.realm.clone(),
            depth: floor.depth.0,
            grid_size: floor.grid_size,
            tiles: tile_rows(&floor.nav_grid),
            rooms: floor.rooms.iter().map(|room| RoomRecord::new(room, position)).collect(),
            links: floor.links.iter().map(link_record).collect(),
            exit: ExitRecord {
                room: floor.exit.room.0,
                at: position(floor.exit.position),
                stairs: floor.exit.is_stairs,
            },
        }
    }
}

impl RoomRecord {
    fn new(room: &Room, position: impl Fn(Vec3) -> TilePosition + Copy) -> Self {
        let spawns_in_wave = |wave: u32| room.enemies.iter().filter(move |spawn| spawn.wave == wave);
        let kinds_in_wave = |wave: u32| spawns_in_wave(wave).map(|spawn| spawn.kind.clone()).collect();
        let count_containers =
            |kind| room.containers.iter().filter(|container| container.kind == kind).count();
        let hazards = room.hazards.iter().map(|hazard| HazardRecord {
            kind: hazard.kind.clone(),
            route: hazard.route.iter().copied().map(position).collect(),
            radius: hazard.radius,
        });
        Self {
            id: room.id.0,
            kind: room.kind,
            scene: room.scene.clone().unwrap_or_default(),
            cell: room.cells.first().map(|cell| [cell.x, cell.y]),
            cells: room.cells.iter().map(|cell| [cell.x, cell.y]).collect(),
            at: position(room.center),
            size: [room.half_size.x, room.half_size.z].map(|half| half as u32 * 2),
            spawn_points: room.spawn_points.iter().copied().map(position).collect(),
            enemies: spawns_in_wave(0).map(|spawn| spawn.point).collect(),
            enemy_kinds: kinds_in_wave(0),
            waves: (0..room.wave_count()).map(kinds_in_wave).collect(),
            hazards: hazards.collect(),
            trees: room.trees.len(),
            boughs: room.boughs.len(),
            keys: room.count(&Item::Key),
            runes: room.count(&Item::Rune),
            chests: count_containers(ContainerKind::Chest),
            pots: count_containers(ContainerKind::Pot),
            crates: room.crates.len(),
            augments: room
                .pedestals
                .iter()
                .filter_map(|pedestal| Some(pedestal.offer.augment()?.name.clone()))
                .collect(),
            wares: room
                .pedestals
                .iter()
                .filter_map(|pedestal| OfferRecord::new(pedestal, position(pedestal.position)))
                .collect(),
        }
    }
}

impl OfferRecord {
    /// Returns `None` for an augment, because those are listed by themselves.
    fn new(pedestal: &PedestalSpawn, position: TilePosition) -> Option<Self> {
        let (kind, name) = match &pedestal.offer {
            Offer::Relic(name) => ("relic", Some(name.as_str())),
            Offer::Weapon(weapon) => ("weapon", Some(weapon.id.as_str())),
            Offer::Companion(name) => ("companion", Some(name.as_str())),
            Offer::Item(item) => ("item", Some(item.name())),
            Offer::Health(_) => ("health", None),
            Offer::RerollBane => ("reroll", None),
            Offer::RaiseRarity => ("raise", None),
            Offer::Engrave => ("engrave", None),
            Offer::Challenge => ("challenge", None),
            Offer::Augment(_) => return None,
        };
        let amber = if let Price::Amber(amber) = pedestal.price { amber } else { 0 };
        Some(Self { kind, name: name.map(str::to_owned), amber, at: position })
    }
}
