//! Adds enemies to a fight: in waves, in packs, and as minions that are summoned or split off.

use crate::{
    context::TickContext,
    event::Event,
    world::{Enemies, Enemy, Player, choose_target, living},
};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, yaw_of},
    seed::Seed,
};
use ashroot_level::{
    dungeon::{EnemySpawn, Room},
    space::Tile,
};
use std::f32::consts::PI;

/// No enemy of a later wave appears nearer to a player than this many metres, if there is another spawn point.
const WAVE_CLEARANCE: f32 = 6.0;
/// No minion appears in a room that has this many enemies.
const MAX_ENEMIES: usize = 48;

/// What it takes to add enemies to the room of a fight.
pub struct Spawner<'a> {
    pub enemies: &'a mut Enemies,
    pub players: &'a [Player],
    pub room: &'a Room,
    pub context: &'a TickContext<'a>,
    pub events: &'a mut Vec<Event>,
}

impl Spawner<'_> {
    /// Spawns one of the room's waves, counted from 0.
    pub fn spawn_wave(&mut self, wave: u32) {
        let room = self.room;
        let spawns = room.enemies.iter().filter(|spawn| spawn.wave == wave);
        let mut taken: Vec<Vec3> = spawns.clone().map(|spawn| room.spawn_points[spawn.point]).collect();
        for spawn in spawns {
            let mut position = room.spawn_points[spawn.point];
            if wave > 0 && self.distance_to_players(position) < WAVE_CLEARANCE {
                let is_free = |point: &Vec3| taken.iter().all(|&other| distance_xz(other, *point) > 2.5);
                let free = room.spawn_points.iter().copied().filter(is_free).chain([position]);
                let furthest =
                    free.max_by(|a, b| self.distance_to_players(*a).total_cmp(&self.distance_to_players(*b)));
                position = furthest.unwrap_or(position);
                taken.push(position);
            }
            self.spawn_with_pack(spawn, position);
        }
        if wave > 0 {
            self.events.push(Event::WaveSpawned);
        }
    }

    /// Spawns one enemy, and the pack that comes with it.
    pub fn spawn_with_pack(&mut self, spawn: &EnemySpawn, position: Vec3) {
        let context = self.context;
        let seed = (context.setup.seed.derive("fights", context.floor.depth.0.into()))
            .derive("room", self.room.id.0 as u64)
            .derive("enemy", u64::from(spawn.wave) << 32 | spawn.point as u64);
        let enemy = self.spawn(&spawn.kind, spawn.elite.as_deref(), position, seed);
        if !spawn.patrol.is_empty() {
            enemy.patrol.waypoints.clone_from(&spawn.patrol);
        }
        for index in 0..context.content.enemies[&spawn.kind].pack {
            self.spawn_minion(&spawn.kind, position, seed.derive("pack", index.into()));
        }
    }

    /// Spawns a minion on free, walkable ground near a point, if there is any.
    pub fn spawn_minion(&mut self, kind: &str, near: Vec3, seed: Seed) {
        if self.enemies.len() >= MAX_ENEMIES {
            return;
        }
        let nav_grid = &self.context.floor.nav_grid;
        let radius = self.context.content.enemies[kind].radius;
        let is_free = |point: Vec3| {
            self.room.distance_inside(point) > 2.0
                && self.distance_to_players(point) > 3.0
                && nav_grid.has_clearance(Tile::at(point))
                && self.enemies.iter().all(|other| other.distance_to(point) > radius + 0.5)
        };
        let wanted = near + heading(seed.rng().plus_minus(PI)) * 2.0;
        if let Some(tile) = nav_grid.nearest_walkable_where(wanted, 10, is_free) {
            self.spawn(kind, None, nav_grid.ground_position(tile), seed).is_minion = true;
        }
    }

    pub fn spawn(&mut self, kind: &str, elite: Option<&str>, position: Vec3, seed: Seed) -> &mut Enemy {
        let TickContext { content, floor, .. } = self.context;
        let id = self.enemies.new_id();
        let mut enemy = Enemy::new(id, kind, content, position, seed);
        enemy.elite = elite.map(str::to_owned);
        enemy.apply_definition(content, self.context.enemy_health_factor());
        enemy.yaw =
            choose_target(self.players, position).map_or(0.0, |player| yaw_of(player.body.feet - position));
        enemy.patrol.lay_out(content.enemies[kind].round, position, self.room, &floor.nav_grid);
        self.events.push(Event::EnemyAppeared { id, position });
        let index = self.enemies.len();
        self.enemies.all.push(enemy);
        &mut self.enemies[index]
    }

    fn distance_to_players(&self, point: Vec3) -> f32 {
        living(self.players).map(|player| distance_xz(point, player.body.feet)).fold(f32::MAX, f32::min)
    }
}
