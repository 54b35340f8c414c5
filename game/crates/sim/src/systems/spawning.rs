//! Adds enemies to a fight: in waves, in packs, and as minions that are summoned or split off.

use super::heat;
use crate::{
    context::TickContext,
    event::Event,
    world::{Enemies, Enemy, Player, choose_target, living},
};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, yaw_of},
    seed::Seed,
};
use ashroot_level::dungeon::{EnemySpawn, Room};
use std::f32::consts::PI;

/// No enemy of a later wave appears nearer to a player than this many metres, if there is another spawn point.
const WAVE_CLEARANCE: f32 = 6.0;
/// How many enemies come when one of them is of a new kind.
const INTRODUCTION_SIZE: usize = 2;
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
    /// Begins one of the room's waves, counted from 0.
    pub fn spawn_wave(&mut self, wave: u32) {
        let spawns = &self.room.enemies;
        self.enemies.held_back = (0..spawns.len()).filter(|&index| spawns[index].wave == wave).collect();
        self.spawn_next_group(wave == 0);
        let copies = self
            .enemies
            .iter()
            .filter(|enemy| !enemy.is_boss())
            .cycle()
            .take(self.context.heat.extra_enemies as usize);
        for (index, original) in (0..).zip(Vec::from_iter(copies.cloned())) {
            self.spawn_minion(&original.kind, original.body.feet, original.seed.derive("crowd", index));
        }
    }

    /// Spawns what is left of the wave. If that has a kind that is new to the run, only it and one more enemy come.
    pub fn spawn_next_group(&mut self, is_start_of_fight: bool) {
        let room = self.room;
        let mut group = std::mem::take(&mut self.enemies.held_back);
        group.retain(|&index| index < room.enemies.len());
        let kind_of = |index: &usize| &room.enemies[*index].kind;
        let is_new = |kind: &String| !self.enemies.kinds_met.contains(kind);
        let has_ramp = self.context.mode.ramp.enabled && self.context.floor.rooms.len() > 1;
        let new_kind = group.iter().map(kind_of).find(|kind| has_ramp && is_new(kind));
        if let Some(new_kind) = new_kind {
            group.sort_by_key(|index| (kind_of(index) != new_kind, is_new(kind_of(index))));
            let may_come = |index: &&usize| kind_of(index) == new_kind || !is_new(kind_of(index));
            let size = group.iter().take(INTRODUCTION_SIZE).take_while(may_come).count();
            self.enemies.held_back = group.split_off(size);
            self.enemies.kinds_met.insert(new_kind.clone());
        }
        let first_id = self.enemies.next_id;
        self.spawn_group(group.iter().map(|&index| &room.enemies[index]), is_start_of_fight);
        if new_kind.is_some() {
            self.events.push(Event::EnemyIntroduced { id: first_id });
        }
    }

    fn spawn_group<'s>(
        &mut self,
        spawns: impl Iterator<Item = &'s EnemySpawn> + Clone,
        is_start_of_fight: bool,
    ) {
        let room = self.room;
        let mut taken: Vec<Vec3> = spawns.clone().map(|spawn| room.spawn_points[spawn.point]).collect();
        for spawn in spawns {
            let mut position = room.spawn_points[spawn.point];
            if !is_start_of_fight && self.distance_to_players(position) < WAVE_CLEARANCE {
                let is_free = |point: &Vec3| taken.iter().all(|&other| distance_xz(other, *point) > 2.5);
                let free = room.spawn_points.iter().copied().filter(is_free).chain([position]);
                let furthest =
                    free.max_by(|a, b| self.distance_to_players(*a).total_cmp(&self.distance_to_players(*b)));
                position = furthest.unwrap_or(position);
                taken.push(position);
            }
            self.spawn_with_pack(spawn, position);
        }
        if !is_start_of_fight {
            self.events.push(Event::WaveSpawned);
        }
    }

    /// Spawns one enemy, and the pack that comes with it.
    pub fn spawn_with_pack(&mut self, spawn: &EnemySpawn, position: Vec3) {
        let context = self.context;
        let seed = (context.setup.seed.derive("fights", context.floor.depth.0.into()))
            .derive("room", self.room.id.0 as u64)
            .derive("enemy", u64::from(spawn.wave) << 32 | spawn.point as u64);
        let is_boss = self.room.boss().is_some();
        let elite = spawn.elite.as_deref().or_else(|| heat::draw_elite(seed, context).filter(|_| !is_boss));
        let enemy = self.spawn(&spawn.kind, elite, position, seed);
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
        let nav_grid = self.context.nav_grid();
        let radius = self.context.content.enemies[kind].radius;
        let is_free = |point: Vec3| {
            self.room.distance_inside(point) > 2.0
                && self.distance_to_players(point) > 3.0
                && nav_grid.has_clearance(point)
                && self.enemies.iter().all(|other| other.distance_to(point) > radius + 0.5)
        };
        let wanted = near + heading(seed.rng().plus_minus(PI)) * 2.0;
        if let Some(position) = nav_grid.nearest_walkable_where(wanted, 10, is_free) {
            self.spawn(kind, None, position, seed).is_minion = true;
        }
    }

    pub fn spawn(&mut self, kind: &str, elite: Option<&str>, position: Vec3, seed: Seed) -> &mut Enemy {
        let TickContext { content, .. } = self.context;
        let id = self.enemies.new_id();
        let mut enemy = Enemy::new(id, kind, content, position, seed);
        enemy.elite = elite.map(str::to_owned);
        enemy.arena = (self.room.boss() == Some(kind)).then_some(self.room.placement);
        enemy.apply_definition(content, self.context.enemy_health_factor());
        heat::strengthen(&mut enemy, self.context);
        enemy.yaw =
            choose_target(self.players, position).map_or(0.0, |player| yaw_of(player.body.feet - position));
        enemy.patrol.lay_out(content.enemies[kind].round, position, self.room, self.context.nav_grid());
        self.events.push(Event::EnemyAppeared { id, position });
        let index = self.enemies.len();
        self.enemies.all.push(enemy);
        &mut self.enemies[index]
    }

    fn distance_to_players(&self, point: Vec3) -> f32 {
        living(self.players).map(|player| distance_xz(point, player.body.feet)).fold(f32::MAX, f32::min)
    }
}
