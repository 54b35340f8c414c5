//! `ashroot floor`

use crate::{
    cli::{self, Shared},
    output::{Failure, print, sweep},
    plot, source,
};
use ashroot_sim::{
    dungeon::{Depth, Floor, Plan, RoomKind},
    math::Vec3,
    seed::Seed,
    space::{Reach, Tile},
};
use serde::Serialize;
use std::fmt;

/// A floor as it is printed. A position is a column and a row of `tiles`.
#[derive(Serialize)]
pub struct Record {
    pub seed: u64,
    generator: String,
    realm: String,
    grid_size: [u32; 2],
    pub tiles: Vec<String>,
    pub rooms: Vec<Room>,
    links: Vec<Link>,
}

#[derive(Serialize)]
pub struct Room {
    id: usize,
    pub kind: RoomKind,
    scene: String,
    cell: [i32; 2],
    pub at: [i32; 2],
    pub spawn_points: Vec<[i32; 2]>,
    pub enemies: Vec<usize>,
    enemy_kinds: Vec<String>,
    trees: usize,
    keys: u32,
    augments: Vec<String>,
}

#[derive(Serialize)]
struct Link {
    a: usize,
    b: usize,
    locked: bool,
}

pub fn run(shared: &Shared, options: &cli::Floor) -> Result<(), Failure> {
    let content = source::content(shared)?;
    let plan = |seed| Plan::new(&content, &shared.setup(seed), Depth(options.depth));
    let mut generator = plan(shared.first_seed())?.generator;
    options
        .set
        .iter()
        .try_for_each(|(name, value)| generator.set(name, value))
        .map_err(|cause| Failure::Usage(format!("--set: {cause}")))?;
    let generate = |seed| {
        let mut plan = plan(seed)?;
        plan.generator = generator.clone();
        Ok(Record::of(&plan.generate()?, seed, &options.generator))
    };
    let mut to_plot = options.plot.as_deref();
    sweep(shared.first_seed(), options.count, generate, |record| {
        to_plot.take().map_or(Ok(()), |file| plot::floor(&record, file))?;
        print(shared.json, &record)
    })
}

impl Record {
    fn of(floor: &Floor, seed: Seed, generator: &str) -> Self {
        let (corner, columns, rows) = floor.ground.extent();
        let position = |point: Vec3| [Tile::at(point).x - corner.x, Tile::at(point).z - corner.z];
        let glyph = |tile: Tile| match floor.ground.reach(tile) {
            Reach::Jumping => 'o',
            Reach::Walking if floor.ground.footing(tile).y > 0.5 => ':',
            Reach::Walking => '.',
            _ => '#',
        };
        let rooms = floor.rooms.iter().map(|room| Room {
            id: room.id.0,
            kind: room.kind,
            scene: room.scene.clone(),
            cell: [room.cell.x, room.cell.y],
            at: position(room.centre),
            spawn_points: room.spawn_points.iter().copied().map(position).collect(),
            enemies: room.enemies.iter().map(|spawn| spawn.point).collect(),
            enemy_kinds: room.enemies.iter().map(|spawn| spawn.kind.clone()).collect(),
            trees: room.trees.len(),
            keys: 0,
            augments: room.offers.iter().map(|offer| offer.augment.name.clone()).collect(),
        });
        Self {
            seed: seed.0,
            generator: generator.to_owned(),
            realm: floor.realm.clone(),
            grid_size: floor.grid_size,
            tiles: (0..rows)
                .map(|z| (0..columns).map(|x| glyph(Tile { x: corner.x + x, z: corner.z + z })).collect())
                .collect(),
            rooms: rooms.collect(),
            links: floor.links.iter().map(|link| Link { a: link.a.0, b: link.b.0, locked: false }).collect(),
        }
    }

    /// The rooms as letters, with a stroke for each door.
    fn sketch(&self) -> Vec<String> {
        let least = |axis: usize| self.rooms.iter().map(|room| room.cell[axis]).min().unwrap_or_default();
        let spot = |id: usize| [0, 1].map(|axis| (self.rooms[id].cell[axis] - least(axis)) as usize * 2);
        let mut lines: Vec<Vec<char>> = Vec::new();
        let mut put = |[x, y]: [usize; 2], glyph| {
            lines.resize(lines.len().max(y + 1), Vec::new());
            let line = &mut lines[y];
            line.resize(line.len().max(x + 1), ' ');
            line[x] = glyph;
        };
        for room in &self.rooms {
            put(spot(room.id), room.kind.to_string().to_uppercase().chars().next().unwrap_or('?'));
        }
        for (a, b) in self.links.iter().map(|link| (spot(link.a), spot(link.b))) {
            put([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], if a[1] == b[1] { '-' } else { '|' });
        }
        lines.into_iter().map(String::from_iter).collect()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Seed {}: {} rooms in {}", self.seed, self.rooms.len(), self.realm)?;
        self.sketch().iter().try_for_each(|line| writeln!(f, "    {line}"))?;
        self.rooms.iter().try_for_each(
            |Room { id, kind, scene, cell: [x, y], trees, enemy_kinds, augments, .. }| {
                let holds = [&enemy_kinds[..], augments].concat().join(", ");
                writeln!(
                    f,
                    "{}",
                    format!("{id:>4} {kind:<8} {x:>2},{y:<2} {scene:<16} {trees:>2} trees  {holds}")
                        .trim_end()
                )
            },
        )
    }
}
