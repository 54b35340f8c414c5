//! The steps of a tick in which enemies act and are shot.

use super::{Event, Rules, State};
use crate::{
    behavior::{Orders, Senses},
    bullet::Fate,
    dungeon::Room,
    enemy::Enemy,
    loot::{CacheKind, POT_RADIUS},
    math::{Vec3, heading, level, unit},
    sight::WARNING,
    space::{Body, Figure, Ground, Reach, Tile},
};

/// Whatever falls this far has left the world, and is put back.
const ABYSS: f32 = -30.0;
/// Metres a second towards an enemy that count as a rush.
const RUSH: f32 = 1.5;
/// Metres that a usual volley covers before it may hurt, and a body's width.
const POINT_BLANK: f32 = 4.0;

impl State {
    /// Keeps the player out of enemies and pots, and in the world.
    pub(super) fn keep_player_clear(&mut self, rules: Rules) {
        let terrain = self.terrain(rules);
        let player = &mut self.player.body;
        let pots = rules
            .floor
            .caches()
            .zip(&self.opened)
            .filter(|((_, pot), broken)| pot.kind == CacheKind::Pot && !**broken);
        let pots = pots.map(|((_, pot), _)| Body::new(Figure { radius: POT_RADIUS, height: 0.7 }, pot.at));
        for Body { feet, figure, .. } in self.enemies.iter().map(|enemy| enemy.body).chain(pots) {
            let away = level(player.feet - feet);
            let overlap = figure.radius + player.figure.radius - away.norm();
            let side_by_side = (-player.figure.height..figure.height).contains(&(player.feet.y - feet.y));
            if overlap > 0.0 && side_by_side {
                player.slide(terrain, unit(away) * overlap.min(0.5));
            }
        }
        if player.feet.y < ABYSS {
            self.player.place(rules.floor.room(self.room).centre);
        }
    }

    pub(super) fn move_enemies(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let Some(room) = self.fight.map(|room| rules.floor.room(room)) else { return };
        let Rules { content, difficulty, floor, .. } = rules;
        let (terrain, player) = (self.terrain(rules), self.player.footing());
        let facing = heading(self.player.yaw);
        let is_behind = |enemy: &Enemy| (enemy.body.feet - player).dot(&facing) < 0.0;
        let mut others = Vec::with_capacity(self.enemies.len());
        for index in 0..self.enemies.len() {
            others.clear();
            others.extend(
                self.enemies.iter().enumerate().filter(|(other, _)| *other != index).map(|(_, e)| e.body),
            );
            let behind = self.enemies.iter().filter(|enemy| enemy.charge > 0.0 && is_behind(enemy)).count();
            let enemy = &mut self.enemies[index];
            let may_attack =
                enemy.charge > 0.0 || !is_behind(enemy) || behind < difficulty.attackers_behind as usize;
            let (kind, id, body) = (&content.enemies[&enemy.kind], enemy.id, enemy.body);
            let (now, health_share, ground) = (self.now, enemy.health_share(), &floor.ground);
            let senses = Senses {
                content,
                difficulty,
                terrain,
                ground,
                room,
                now,
                body,
                health_share,
                player,
                may_attack,
                is_rushed: rushes(&self.player.body, &body),
            };
            let mut orders = Orders {
                dice: &mut enemy.dice,
                swarm: &mut self.bullets,
                walk: Vec3::zeros(),
                charge: 0.0,
                began_wind_up: false,
                fired: false,
            };
            if enemy.dormant.count_down() {
                enemy.brain.think(
                    &content.behaviors[&kind.phases[enemy.phase].behavior],
                    &senses,
                    &mut orders,
                );
            }
            let Orders { walk, charge, began_wind_up, fired, .. } = orders;
            events.extend(began_wind_up.then_some(Event::WindUp { id, at: body.middle() }));
            events.extend(fired.then_some(Event::Volley { id, at: body.middle() }));
            enemy.charge = charge;
            enemy.face(player);
            // One that patrols keeps to its round whatever its tree says, and stops only to attack.
            let is_free = charge == 0.0 && !enemy.dormant.is_running();
            let walk = enemy.patrol.follow(ground, body.feet).map_or(walk, |way| way * f32::from(is_free));
            enemy.walk(walk * kind.speed, kind.speed, terrain, &others);
            if is_out_of_bounds(enemy.body.feet, room, ground) {
                enemy.put_back(room.centre);
                events.push(Event::EnemyAppeared { id, at: room.centre });
            }
        }
    }

    pub(super) fn move_shots(&mut self, rules: Rules, events: &mut Vec<Event>) {
        self.tally.shots += events.iter().filter(|event| matches!(event, Event::Fired { .. })).count() as u32;
        self.shots.advance(self.terrain(rules), |shot, stretch, met_solid| {
            let struck = self.enemies.iter_mut().filter(|enemy| enemy.health > 0.0).filter_map(|enemy| {
                Some((enemy.body.figure.struck(enemy.body.feet, shot.at, stretch, shot.radius)?, enemy))
            });
            let Some((share, enemy)) = struck.min_by(|a, b| a.0.total_cmp(&b.0)) else {
                events.extend(met_solid.then_some(Event::Missed { at: shot.at + stretch }));
                return Fate::FliesOn;
            };
            enemy.health -= shot.damage;
            self.tally.last_progress = self.now;
            events.push(Event::EnemyHurt {
                id: enemy.id,
                at: shot.at + stretch * share,
                damage: shot.damage,
            });
            Fate::Spent
        });
        self.enemies.retain_mut(|enemy| {
            let (id, at) = (enemy.id, enemy.body.middle());
            if enemy.health <= 0.0 {
                self.tally.kills += 1;
                events.push(Event::EnemyDied { id, at });
            } else if enemy.change_phase(rules.content) {
                self.bullets.clear();
                events.push(Event::PhaseChanged { id, at });
            }
            enemy.health > 0.0
        });
    }
}

/// Whether an enemy is where it might not be reached, and so could keep its room shut.
fn is_out_of_bounds(feet: Vec3, room: &Room, ground: &Ground) -> bool {
    let footing = || ground.nearest_walkable(feet, 3).map(|tile| ground.footing(tile));
    let is_astray = || footing().is_none_or(|footing| feet.y - footing.y > 8.0);
    let is_grounded = ground.reach(Tile::at(feet)) != Reach::Never;
    room.depth_inside(feet) < 0.0 || feet.y < ABYSS || (!is_grounded && is_astray())
}

/// Whether the player is closing on an enemy so fast that a volley now would be point-blank. One who
/// has arrived is not, or hugging an enemy would silence it.
fn rushes(player: &Body, enemy: &Body) -> bool {
    let line = level(enemy.feet - player.feet);
    let (closing, gap) =
        (player.velocity.dot(&unit(line)), line.norm() - enemy.figure.radius - player.figure.radius);
    closing > RUSH && gap > 0.3 && line.norm() - closing * WARNING.seconds() < POINT_BLANK
}
