//! How enemies come to a fight: in waves, in packs, out of the dead, or at a call.

use super::{Event, Rules, World};
use crate::{
    dungeon::{Room, Spawn},
    enemy::{Enemy, natural_round},
    math::{Vec3, distance_xz, heading, yaw_of},
    seed::Seed,
};

/// No enemy of a later wave appears nearer to the player than this, in metres, if it has another place.
const BREATHING_SPACE: f32 = 6.0;
/// No more appear beside others once a room has this many.
const THRONG: usize = 48;

impl World {
    pub(super) fn begin_fight(&mut self, room: &Room, rules: Rules, events: &mut Vec<Event>) {
        self.shut_doors(room, events);
        self.send_wave(room, rules, events);
    }

    /// One enemy, and its pack.
    pub(super) fn summon(&mut self, spawn: &Spawn, at: Vec3, rules: Rules, events: &mut Vec<Event>) {
        let seed = rules.setup.seed.derive("fights", self.depth.0.into()).derive("room", self.room.0 as u64);
        let seed = seed.derive("enemy", u64::from(spawn.wave) << 32 | spawn.point as u64);
        let enemy = self.add_enemy((&spawn.kind, spawn.elite.as_deref()), at, seed, rules, events);
        if !spawn.patrol.is_empty() {
            enemy.patrol.waypoints.clone_from(&spawn.patrol);
        }
        for index in 0..rules.content.enemies[&spawn.kind].pack {
            self.summon_near(&spawn.kind, at, seed.derive("pack", index.into()), rules, events);
        }
    }

    /// A minion, on free, walkable ground near a point.
    pub(super) fn summon_near(
        &mut self,
        kind: &str,
        near: Vec3,
        seed: Seed,
        rules: Rules,
        events: &mut Vec<Event>,
    ) {
        let (ground, room, radius) =
            (&rules.floor.nav_grid, rules.floor.room(self.room), rules.content.enemies[kind].radius);
        let is_free = |at: Vec3| {
            room.distance_inside(at) > 2.0
                && distance_xz(at, self.player.body.feet) > 3.0
                && ground.is_roomy(crate::space::Tile::at(at))
                && self.enemies.iter().all(|other| other.distance_to(at) > radius + 0.5)
        };
        let aim = near + heading(seed.rng().plus_minus(std::f32::consts::PI)) * 2.0;
        if let Some(tile) =
            ground.nearest_walkable_where(aim, 10, is_free).filter(|_| self.enemies.len() < THRONG)
        {
            self.add_enemy((kind, None), ground.footing(tile), seed, rules, events).is_minion = true;
        }
    }

    pub(super) fn send_wave(&mut self, room: &Room, rules: Rules, events: &mut Vec<Event>) {
        let (wave, feet) = (self.wave, self.player.body.feet);
        let spawns = room.enemies.iter().filter(|spawn| spawn.wave == wave);
        let mut taken: Vec<Vec3> = spawns.clone().map(|spawn| room.spawn_points[spawn.point]).collect();
        for spawn in spawns {
            let mut at = room.spawn_points[spawn.point];
            if wave > 0 && distance_xz(at, feet) < BREATHING_SPACE {
                let is_free = |point: &&Vec3| taken.iter().all(|&other| distance_xz(other, **point) > 2.5);
                let free = room.spawn_points.iter().filter(is_free).chain([&at]);
                at = free.max_by(|a, b| distance_xz(**a, feet).total_cmp(&distance_xz(**b, feet))).copied().unwrap_or(at);
                taken.push(at);
            }
            self.summon(spawn, at, rules, events);
        }
        events.extend((wave > 0).then_some(Event::WaveSpawned));
        self.wave += 1;
    }

    fn add_enemy(
        &mut self,
        make: (&str, Option<&str>),
        at: Vec3,
        seed: Seed,
        rules: Rules,
        events: &mut Vec<Event>,
    ) -> &mut Enemy {
        let (id, index) = (self.next_enemy, self.enemies.len());
        let mut enemy = Enemy::new(id, rules.content, make, at, rules.toughness(), seed);
        enemy.yaw = yaw_of(self.player.body.feet - at);
        enemy.patrol.waypoints = natural_round(
            rules.content.enemies[make.0].round,
            at,
            rules.floor.room(self.room),
            &rules.floor.nav_grid,
        );
        self.enemies.push(enemy);
        self.next_enemy.0 += 1;
        events.push(Event::EnemyAppeared { id, position: at });
        &mut self.enemies[index]
    }
}
